//! The first supergraph: the union of the graphs, each matched to those before it.

use graphent_core::Graph;
use graphent_core::internal::Stage;
use nalgebra::DMatrix;

use crate::edit::overlap_costs;
use crate::error::Result;
use crate::random::Random;
use crate::search::{Effort, Map, extend_to_all, matched, matched_edges, search};

/// The edges that most graphs agree on, and each graph's map, starting from graph `first`.
pub(super) fn union(
    graphs: &[&Graph],
    first: usize,
    effort: Effort,
    stage: &Stage,
    random: &mut Random,
) -> Result<(DMatrix<f64>, Vec<Map>)> {
    let mut order: Vec<usize> = (0..graphs.len()).collect();
    let size_gap = |index: usize| graphs[index].node_count().abs_diff(graphs[first].node_count());
    order.sort_by_key(|&index| (index != first, size_gap(index)));
    // Chance mismatches add a few nodes with every graph, so a long list needs a ceiling.
    let most_nodes = 2 * graphs.iter().map(|graph| graph.node_count()).max().unwrap_or(0);
    let mut maps = vec![Map::new(); graphs.len()];
    let (mut edges, mut together) = (DMatrix::<u32>::zeros(0, 0), DMatrix::<u32>::zeros(0, 0));
    let majority = |edges: &DMatrix<u32>, together: &DMatrix<u32>| {
        edges.zip_map(together, |edges, together| f64::from(edges > 0 && 2 * edges >= together))
    };
    for index in order {
        let graph = graphs[index];
        let costs = overlap_costs(graph, &majority(&edges, &together));
        let mut map = search(&costs, None, effort, stage, random)?;
        if edges.nrows() < most_nodes {
            let size = extend_to_all(&mut map, edges.nrows());
            edges.resize_mut(size, size, 0);
            together.resize_mut(size, size, 0);
        }
        for (_, a) in matched(&map) {
            matched(&map).for_each(|(_, b)| together[(b, a)] += 1);
        }
        for (a, b) in matched_edges(graph, &map) {
            edges[(a, b)] += 1;
            edges[(b, a)] += 1;
        }
        maps[index] = map;
    }
    Ok((majority(&edges, &together), maps))
}
