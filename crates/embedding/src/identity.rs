//! Telling which graphs are copies of each other.

use graphent_core::{Graph, Schema};

use crate::auto::{Coloring, fold_hash};
use crate::multiscale::hash::{mix, of_text};

const MAX_ROUNDS: usize = 16;
/// The nodes and arcs that the searches of one graph may visit.
const SEARCH_BUDGET: usize = 1 << 22;

/// A hash that two graphs share when they differ only in how their nodes are numbered.
///
/// It covers the data that `schema` uses. Other graphs share it only if colour refinement and the
/// distances from symmetric nodes cannot tell them apart, as with some strongly regular graphs.
///
/// ```
/// use graphent_core::{Direction, Graph, Schema};
/// use graphent_embedding::identity;
///
/// let of = |edges: [(u32, u32); 6]| {
///     let graph = Graph::from_edges(Direction::Undirected, 6, edges)?;
///     Ok::<_, graphent_core::Error>(identity(&graph, &Schema::structure(Direction::Undirected)))
/// };
/// let ring = of([(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (5, 0)])?;
/// assert_eq!(ring, of([(0, 2), (2, 1), (1, 3), (3, 5), (5, 4), (4, 0)])?);
/// assert_ne!(ring, of([(0, 1), (1, 2), (2, 0), (3, 4), (4, 5), (5, 3)])?);
/// # Ok::<(), graphent_core::Error>(())
/// ```
pub fn identity(graph: &Graph, schema: &Schema) -> u64 {
    let coloring = Coloring::new(graph, schema).weighted(schema.weighted());
    let mut colors = coloring.labels().unwrap_or_else(|| vec![0; graph.node_count()]);
    if let Some(names) = graph.node_names().filter(|_| schema.aligned()) {
        colors
            .iter_mut()
            .zip(names.iter())
            .for_each(|(color, name)| *color = mix(*color) ^ of_text(name));
    }
    if let Some(attributes) = graph.attributes().filter(|_| schema.attribute_count() > 0) {
        for (color, values) in colors.iter_mut().zip(attributes.iter()) {
            *color = values.iter().fold(*color, |hash, value| mix(hash ^ (value + 0.0).to_bits()));
        }
    }
    let (mut sorted, mut class_count) = (Vec::new(), 0);
    for _ in 0..MAX_ROUNDS {
        colors = coloring.refine(&colors);
        sorted.clone_from(&colors);
        sorted.sort_unstable();
        let before = std::mem::replace(&mut class_count, sorted.chunk_by(u64::eq).count());
        if class_count == before || class_count == colors.len() {
            break;
        }
    }
    let affordable = SEARCH_BUDGET / (graph.node_count() + 2 * graph.edge_count()).max(1);
    let symmetric =
        sorted.chunk_by(u64::eq).filter(|class| (2..=affordable).contains(&class.len()));
    let rarest = symmetric.min_by_key(|class| class.len()).map(|class| class[0]);
    let starts = graph.nodes().filter(|&node| Some(colors[node as usize]) == rarest);
    mix(fold_hash(starts.map(|start| seen_from(graph, &colors, start)))) ^ fold_hash(sorted)
}

/// Hashes every node's colour with its distance from `start` and the distances of its neighbours.
fn seen_from(graph: &Graph, colors: &[u64], start: u32) -> u64 {
    let (mut hops, mut queue) = (vec![u32::MAX; colors.len()], vec![start]);
    hops[start as usize] = 0;
    let (mut next, mut sum) = (0, 0_u64);
    while let Some(&node) = queue.get(next) {
        next += 1;
        let (distance, mut around) = (hops[node as usize], 0);
        for &neighbor in graph.outgoing().neighbors(node) {
            if hops[neighbor as usize] == u32::MAX {
                hops[neighbor as usize] = distance + 1;
                queue.push(neighbor);
            }
            around += u64::from(hops[neighbor as usize] + 1).pow(2) & 0xffff;
        }
        sum = sum.wrapping_add(mix(mix(colors[node as usize] ^ u64::from(distance)) ^ around));
    }
    sum
}
