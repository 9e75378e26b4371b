use graphent_core::Graph;

/// The share of each node's pairs of neighbours that are joined.
///
/// Each edge points to its end of higher degree, so no hub's neighbours are paired up.
pub(crate) fn clustering(skeleton: &Graph) -> Vec<f64> {
    let adjacency = skeleton.outgoing();
    let rank = |node: u32| (adjacency.degree(node), node);
    let mut offsets = Vec::with_capacity(skeleton.node_count() + 1);
    let mut higher = Vec::with_capacity(skeleton.edge_count());
    offsets.push(0);
    for node in skeleton.nodes() {
        higher.extend(
            adjacency.neighbors(node).iter().filter(|&&neighbor| rank(neighbor) > rank(node)),
        );
        offsets.push(higher.len());
    }
    let above =
        |node: u32| -> &[u32] { &higher[offsets[node as usize]..offsets[node as usize + 1]] };

    let mut triangles = vec![0_u64; skeleton.node_count()];
    let mut marked_by = vec![u32::MAX; skeleton.node_count()];
    for first in skeleton.nodes() {
        above(first).iter().for_each(|&node| marked_by[node as usize] = first);
        for &second in above(first) {
            let mut closed = 0;
            for &third in above(second).iter().filter(|&&third| marked_by[third as usize] == first)
            {
                triangles[third as usize] += 1;
                closed += 1;
            }
            triangles[first as usize] += closed;
            triangles[second as usize] += closed;
        }
    }
    let share = |(node, triangles): (u32, u64)| {
        let degree = adjacency.degree(node) as f64;
        if triangles == 0 { 0.0 } else { 2.0 * triangles as f64 / (degree * (degree - 1.0)) }
    };
    skeleton.nodes().zip(triangles).map(share).collect()
}
