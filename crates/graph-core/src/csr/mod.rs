//! Sorts a list of edges into rows, dropping self-loops and merging repeats.
//!
//! Sorting is stable, so repeated weights add in the order listed, at any thread count.

mod buckets;
mod network;
mod rows;
#[cfg(test)]
mod tests;

use crate::internal::memory;
use crate::{Adjacency, Direction, Error};

/// From this many edges on, sorting all arcs at once would miss the cache.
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
    let side = if directed { Side::Sources } else { Side::Both };
    let (incoming, (outgoing, conflicts)) = if ends.len() < LARGE {
        let outgoing = sort_directly(arcs(side), node_count)?;
        (directed.then(|| transposed(&outgoing.0)).transpose()?, outgoing)
    } else {
        let scatter = |side| buckets::scatter(arcs(side), node_count);
        let incoming = directed.then(|| scatter(Side::Targets)?.sort()).transpose()?;
        let outgoing = scatter(side)?;
        drop((ends, payloads));
        (incoming.map(|sorted| sorted.0), outgoing.sort()?)
    };
    // Each conflict shows in the rows of both its ends.
    Ok((outgoing, incoming, conflicts / 2))
}

fn sort_directly<P: Payload>(
    arcs: Arcs<P>,
    node_count: usize,
) -> Result<(Adjacency, usize), Error> {
    let mut offsets = memory::filled(0, node_count + 1)?;
    let cursors = &mut offsets[..node_count];
    arcs.for_each(|row, _, _| cursors[row as usize] += 1);
    let total = counts_to_starts(cursors);
    let mut slots = vec![(0, P::default()); total];
    arcs.for_each(|row, neighbor, payload| {
        rows::place(&mut slots, &mut cursors[row as usize], (neighbor, payload));
    });
    let (mut targets, mut payloads) = (vec![0; total], vec![P::default(); total]);
    let (_, conflicts) = rows::merge(&mut slots, cursors, &mut targets, &mut payloads);
    Ok((adjacency(offsets, targets, payloads), conflicts))
}

fn transposed(rows: &Adjacency) -> Result<Adjacency, Error> {
    // The entry after each row's own serves as its cursor, and so finishes at the row's end.
    let mut offsets = memory::filled(0, rows.offsets.len())?;
    let cursors = &mut offsets[1..];
    rows.targets.iter().for_each(|&target| cursors[target as usize] += 1);
    counts_to_starts(cursors);
    let (mut targets, mut weights) = (rows.targets.clone(), rows.weights.clone());
    for (source, row) in rows.offsets.windows(2).enumerate() {
        for position in row[0]..row[1] {
            let cursor = &mut cursors[rows.targets[position] as usize];
            let slot = std::mem::replace(cursor, *cursor + 1);
            targets[slot] = source as u32;
            if let (Some(weights), Some(listed)) = (&mut weights, &rows.weights) {
                weights[slot] = listed[position];
            }
        }
    }
    Ok(Adjacency { offsets, targets, weights })
}

/// Rows from their degrees, followed by a zero, and from arrays that may be too long.
fn adjacency<P: Payload>(
    mut degrees: Vec<usize>,
    mut targets: Vec<u32>,
    mut payloads: Vec<P>,
) -> Adjacency {
    let total = counts_to_starts(&mut degrees);
    targets.truncate(total);
    targets.shrink_to_fit();
    payloads.truncate(total);
    payloads.shrink_to_fit();
    Adjacency { offsets: degrees, targets, weights: P::into_weights(payloads) }
}

/// Replaces each count by the sum of those before it, and returns the sum of all.
fn counts_to_starts(counts: &mut [usize]) -> usize {
    counts.iter_mut().fold(0, |start, count| start + std::mem::replace(count, start))
}
