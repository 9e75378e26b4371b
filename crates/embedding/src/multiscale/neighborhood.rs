//! Turns the hash in a column's name back into a neighbourhood.

use graphent_core::Graph;

use super::hash;

/// The neighbourhood that a column `neighborhoodR.HASH` counts, if one of `graphs` has it.
///
/// The text is the centre's label, then in brackets what is seen from each neighbour, one step less
/// far. Neighbours include the way back. In a directed graph they are marked `>` or `<`.
///
/// ```
/// use graphent_core::{Labels, UndirectedGraph};
/// use graphent_embedding::{Embedder, decode_column};
///
/// let water = [UndirectedGraph::from_edges(3, [(0, 1), (0, 2)])?.with_labels(Labels::new(["O", "H", "H"]))?];
/// let columns = Embedder::new().node_labels(true).fit(&water)?.columns();
/// let decoded: Vec<String> = columns.iter().filter_map(|name| decode_column(name, &water)).collect();
/// assert!(decoded.contains(&"O(H, H)".to_owned()) && decoded.contains(&"H(O(H, H))".to_owned()));
/// # Ok::<(), graphent_embedding::Error>(())
/// ```
pub fn decode_column<'a, G: AsRef<Graph> + 'a>(
    column: &str,
    graphs: impl IntoIterator<Item = &'a G>,
) -> Option<String> {
    let (radius, wanted) = column.strip_prefix("neighborhood")?.split_once('.')?;
    let (radius, wanted) = (radius.parse::<u8>().ok()?, u64::from_str_radix(wanted, 16).ok()?);
    graphs.into_iter().map(AsRef::as_ref).find_map(|graph: &Graph| {
        let labels = graph.labels()?.iter().map(hash::of_text).collect();
        let colors: Vec<u64> =
            (0..radius).fold(labels, |colors, _| hash::refine(graph, &colors, false));
        Some(unfold(graph, colors.iter().position(|&color| color == wanted)? as u32, radius))
    })
}

fn unfold(graph: &Graph, node: u32, radius: u8) -> String {
    let label = graph.labels().and_then(|labels| labels.get(node)).unwrap_or_default();
    let Some(radius) = radius.checked_sub(1) else { return label.to_owned() };
    let sides = match graph.is_directed() {
        true => vec![(">", graph.outgoing()), ("<", graph.incoming())],
        false => vec![("", graph.outgoing())],
    };
    let branches = sides.into_iter().flat_map(|(mark, side)| {
        side.neighbors(node)
            .iter()
            .map(move |&next| format!("{mark}{}", unfold(graph, next, radius)))
    });
    let mut branches: Vec<String> = branches.collect();
    branches.sort_unstable();
    format!("{label}({})", branches.join(", "))
}
