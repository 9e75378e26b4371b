//! Sorts a list of edges into rows, dropping self-loops and merging repeats.
//!
//! Both sorts are stable, so repeated weights add in the order listed, at any thread count.

mod buckets;
#[cfg(test)]
mod tests;

use crate::internal::memory;
use crate::{Adjacency, Direction, Error};

/// From this many edges on, scattering arcs straight into their rows would miss the cache.
const LARGE: usize = 1 << 16;

/// What travels with an arc: nothing, or its weight.
pub trait Payload: Copy + Default + Send + Sync {
    /// The payload of the reverse arc that an undirected edge implies.
    fn implied(self) -> Self;

    /// One payload for the repeats of an arc, and whether its two directions disagree.
    fn merge(repeats: impl Iterator<Item = Self>) -> (Self, bool);

    fn into_weights(payloads: Vec<Self>) -> Option<Vec<f64>>;
}

impl Payload for () {
    fn implied(self) {}

    fn merge(_: impl Iterator<Item = ()>) -> ((), bool) {
        ((), false)
    }

    fn into_weights(_: Vec<()>) -> Option<Vec<f64>> {
        None
    }
}

/// Weights are positive, which leaves the sign to mark an implied arc.
impl Payload for f64 {
    fn implied(self) -> f64 {
        -self
    }

    fn merge(repeats: impl Iterator<Item = f64>) -> (f64, bool) {
        let add =
            |(listed, implied): (f64, f64), w: f64| (listed + w.max(0.0), implied - w.min(0.0));
        let (listed, implied) = repeats.fold((0.0, 0.0), add);
        (listed.max(implied), listed > 0.0 && implied > 0.0 && listed != implied)
    }

    fn into_weights(payloads: Vec<f64>) -> Option<Vec<f64>> {
        Some(payloads)
    }
}

/// Which ends of each edge get an arc in their row.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Sources,
    Targets,
    Both,
}

#[derive(Clone, Copy)]
struct Arcs<'a, P> {
    ends: &'a [(u32, u32)],
    payloads: &'a [P],
    side: Side,
}

impl<P: Payload> Arcs<'_, P> {
    /// Calls `visit` with the row, neighbour and payload of each arc.
    #[inline(always)]
    fn for_each(self, mut visit: impl FnMut(u32, u32, P)) {
        let edges = self.ends.iter().zip(self.payloads).filter(|(ends, _)| ends.0 != ends.1);
        for (&(from, to), &payload) in edges {
            if self.side != Side::Targets {
                visit(from, to, payload);
            }
            if self.side != Side::Sources {
                visit(to, from, if self.side == Side::Both { payload.implied() } else { payload });
            }
        }
    }
}

/// The outgoing rows, the incoming ones if directed, and the number of weight conflicts.
///
/// Every end must be less than `node_count`.
pub fn build<P: Payload>(
    direction: Direction,
    node_count: usize,
    ends: Vec<(u32, u32)>,
    payloads: Vec<P>,
) -> Result<(Adjacency, Option<Adjacency>, usize), Error> {
    let arcs = |side| Arcs { ends: &ends, payloads: &payloads, side };
    let directed = direction == Direction::Directed;
    let (outgoing, incoming) = (if directed { Side::Sources } else { Side::Both }, Side::Targets);
    let (incoming, (outgoing, conflicts)) = if ends.len() < LARGE {
        let sort = |side| sort_directly(arcs(side), node_count);
        (directed.then(|| sort(incoming)).transpose()?, sort(outgoing)?)
    } else {
        let scatter = |side| buckets::scatter(arcs(side), node_count);
        let incoming = directed.then(|| scatter(incoming)?.sort()).transpose()?;
        let outgoing = scatter(outgoing)?;
        drop((ends, payloads));
        (incoming, outgoing.sort()?)
    };
    // Each conflict shows in the rows of both its ends.
    Ok((outgoing, incoming.map(|sorted| sorted.0), conflicts / 2))
}

fn sort_directly<P: Payload>(
    arcs: Arcs<P>,
    node_count: usize,
) -> Result<(Adjacency, usize), Error> {
    let mut offsets = memory::filled(0, node_count + 1)?;
    arcs.for_each(|row, _, _| offsets[row as usize + 1] += 1);
    let total = counts_to_starts(&mut offsets);
    // The entry after each row's own serves as its cursor, and so finishes at the row's end.
    let mut slots = vec![(0, P::default()); total];
    arcs.for_each(|row, neighbor, payload| {
        let cursor = &mut offsets[row as usize + 1];
        slots[*cursor] = (neighbor, payload);
        *cursor += 1;
    });
    let (mut targets, mut payloads) = (Vec::with_capacity(total), Vec::with_capacity(total));
    let (mut start, mut conflicts) = (0, 0);
    for end in &mut offsets[1..] {
        let row = &mut slots[start..*end];
        row.sort_by_key(|slot| slot.0);
        for repeats in row.chunk_by(|a, b| a.0 == b.0) {
            let (payload, conflict) = P::merge(repeats.iter().map(|slot| slot.1));
            targets.push(repeats[0].0);
            payloads.push(payload);
            conflicts += usize::from(conflict);
        }
        start = std::mem::replace(end, targets.len());
    }
    Ok((adjacency(offsets, targets, payloads), conflicts))
}

fn adjacency<P: Payload>(
    offsets: Vec<usize>,
    mut targets: Vec<u32>,
    mut payloads: Vec<P>,
) -> Adjacency {
    targets.shrink_to_fit();
    payloads.shrink_to_fit();
    Adjacency { offsets, targets, weights: P::into_weights(payloads) }
}

/// Replaces each count by the sum of those before it, and returns the sum of all.
fn counts_to_starts(counts: &mut [usize]) -> usize {
    counts.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start))
}
