//! Graph edit distance as an assignment problem. Adding or deleting a node or an edge costs 1.

use graphent_core::{Graph, Stage};
use nalgebra::DMatrix;

use crate::error::Result;
use crate::random::Random;
use crate::search::{Costs, Effort, Map, degrees, matched, matched_edges, search};

/// What one edit counts as in the search, which is tuned for nats.
const NATS_PER_EDIT: f64 = 2.0;

pub(crate) fn adjacency(graph: &Graph) -> DMatrix<f64> {
    let mut matrix = DMatrix::zeros(graph.node_count(), graph.node_count());
    for from in graph.nodes() {
        for &to in graph.outgoing().neighbors(from) {
            matrix[(from as usize, to as usize)] = 1.0;
        }
    }
    matrix
}

/// Edit costs that leave out the edges of unused targets.
///
/// A target edge that the graph lacks is then charged as soon as both its ends are matched, which
/// tells a partial map from a wrong one much sooner than the edit distance does.
pub(crate) fn overlap_costs<'a>(
    graph: &'a Graph,
    targets: &DMatrix<f64>,
    substitution: impl Fn(usize, usize) -> f64,
) -> Costs<'a> {
    let node = |target, node| NATS_PER_EDIT * (substitution(node, target) - 2.0);
    let joined = if graph.is_directed() { targets + targets.transpose() } else { targets.clone() };
    Costs {
        graph,
        node: DMatrix::from_fn(targets.nrows(), graph.node_count(), node),
        pair: joined * NATS_PER_EDIT,
        edge: targets * (-2.0 * NATS_PER_EDIT),
        degrees: degrees(targets),
    }
}

/// The cheapest edit found from `a` to `b`: its cost, and its map of the nodes of `a`.
pub(crate) fn cheapest_edit(
    a: &Graph,
    b: &Graph,
    substitution: impl Fn(usize, usize) -> f64,
    effort: Effort,
    stage: &Stage,
    random: &mut Random,
) -> Result<(f64, Map)> {
    if a.node_count() <= b.node_count() {
        return edit_into_larger(a, b, substitution, effort, stage, random);
    }
    let (cost, backwards) =
        edit_into_larger(b, a, |y, x| substitution(x, y), effort, stage, random)?;
    let mut map = vec![None; a.node_count()];
    matched(&backwards).for_each(|(y, x)| map[x] = Some(y as u32));
    Ok((cost, map))
}

fn edit_into_larger(
    small: &Graph,
    large: &Graph,
    substitution: impl Fn(usize, usize) -> f64,
    effort: Effort,
    stage: &Stage,
    random: &mut Random,
) -> Result<(f64, Map)> {
    let targets = adjacency(large);
    let mut costs = overlap_costs(small, &targets, &substitution);
    let overlap = search(&costs, None, effort, stage, random)?;
    costs.pair.fill(0.0);
    let map = search(&costs, Some(&overlap), effort.times(0.125), stage, random)?;

    let everything = |graph: &Graph| (graph.node_count() + graph.edge_count()) as f64;
    let nodes: f64 = matched(&map).map(|(node, target)| substitution(node, target) - 2.0).sum();
    let common_edges: f64 = matched_edges(small, &map).map(|ends| targets[ends]).sum();
    Ok(((everything(small) + everything(large) + nodes - 2.0 * common_edges).max(0.0), map))
}
