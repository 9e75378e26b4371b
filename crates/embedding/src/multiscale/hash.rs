//! Hashes that are the same on every platform and in every version, since models store them.

use graphent_core::Graph;

/// The SplitMix64 step.
#[inline]
pub(crate) fn mix(value: u64) -> u64 {
    let mut z = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

pub(crate) fn of_text(text: &str) -> u64 {
    text.bytes().fold(0, |hash, byte| mix(hash ^ u64::from(byte)))
}

/// One Weisfeiler-Leman round: each node's colour, hashed with the multiset of its neighbours'.
pub(crate) fn refine(graph: &Graph, colors: &[u64], weighted: bool) -> Vec<u64> {
    let sides = [graph.outgoing(), graph.incoming()];
    let sides = &sides[..1 + usize::from(graph.is_directed())];
    let refined = |node: u32| {
        sides.iter().fold(mix(colors[node as usize]), |hash, side| {
            let neighbors = side.weighted_neighbors(node).map(|(neighbor, weight)| {
                mix(colors[neighbor as usize] ^ if weighted { weight.to_bits() } else { 1 })
            });
            mix(neighbors.fold(hash, u64::wrapping_add))
        })
    };
    graph.nodes().map(refined).collect()
}
