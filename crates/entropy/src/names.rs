//! Probes that follow node names, so that a node gets the same signs in every graph.

use graphent_core::{Graph, Labels};

use crate::Error;

/// The node names of a graph. One without nodes needs none.
pub(crate) fn node_names(graph: &Graph) -> Result<impl Iterator<Item = &str>, Error> {
    if graph.node_names().is_none() && graph.node_count() > 0 {
        return Err(Error::Unaligned);
    }
    Ok(graph.node_names().into_iter().flat_map(Labels::iter))
}

/// A hash that is the same on every platform (FNV-1a).
pub(crate) fn key(name: &str) -> u64 {
    let add = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    name.bytes().fold(0xcbf2_9ce4_8422_2325, add)
}

/// The signs of one batch of probes at the node with this `key`.
pub(crate) fn signs(key: u64, seed: u64, batch: usize) -> u32 {
    scrambled(scrambled(key) ^ scrambled(scrambled(seed).wrapping_add(batch as u64))) as u32
}

/// One step of SplitMix64.
fn scrambled(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}
