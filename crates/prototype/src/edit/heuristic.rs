//! A cheap edit of graphs of any size, found by the beam search.

use graphent_core::{Graph, Stage};
use nalgebra::DMatrix;

use super::EditCosts;
use crate::encoding::Sample;
use crate::error::Result;
use crate::random::Random;
use crate::search::{Costs, Effort, Map, degrees, inverted, search};

/// What one edit of an edge counts as in the search, which is tuned for nats.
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

/// Unit edit costs that leave out the edges of unused targets.
///
/// A target edge that the graph lacks is then charged as soon as both its ends are matched, which
/// tells a partial map from a wrong one much sooner than the edit distance does.
pub(crate) fn overlap_costs<'a>(graph: &'a Graph, targets: &DMatrix<f64>) -> Costs<'a> {
    let joined = if graph.is_directed() { targets + targets.transpose() } else { targets.clone() };
    Costs {
        graph,
        node: DMatrix::from_element(targets.nrows(), graph.node_count(), -2.0 * NATS_PER_EDIT),
        pair: joined * NATS_PER_EDIT,
        edge: targets * (-2.0 * NATS_PER_EDIT),
        labels: Default::default(),
        degrees: degrees(targets),
    }
}

/// The map of the cheapest edit found from `a` to `b`.
pub(crate) fn cheap_map(
    a: &Sample,
    b: &Sample,
    prices: &EditCosts,
    effort: Effort,
    stage: &Stage,
    random: &mut Random,
) -> Result<Map> {
    if a.node_count() > b.node_count() {
        return Ok(inverted(&cheap_map(b, a, prices, effort, stage, random)?, a.node_count()));
    }
    let edit = (prices.edge_saving() / 2.0).max(prices.node_saving() / 200.0).max(1e-200);
    let nats = |cost: f64| NATS_PER_EDIT * cost / edit;
    let mut costs = overlap_costs(a.graph, &adjacency(b.graph));
    costs.node = costs.node.map_with_location(|y, x, _| {
        let change = prices.attribute_change * a.attribute_distance(x, b, y)
            + prices.node_relabeling * f64::from(a.label(x) != b.label(y));
        nats(change - prices.node_saving())
    });
    let relabeling = if b.edge_labels.is_empty() { 0.0 } else { prices.edge_change() };
    costs.pair *= prices.edge_saving() / 2.0 / edit;
    costs.edge *= (prices.edge_saving() - relabeling) / 2.0 / edit;
    if relabeling > 0.0 {
        let same_label = b.labeled_edges().map(|(ends, label)| (ends, label, -nats(relabeling)));
        costs.price_labels(a.edge_labels.clone(), same_label);
    }
    let overlap = search(&costs, None, effort, stage, random)?;
    costs.pair.fill(0.0);
    search(&costs, Some(&overlap), effort.times(0.125), stage, random)
}
