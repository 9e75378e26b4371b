//! Sorts arcs that the cache can hold: by row, and then each row by neighbour.

use std::hint::black_box;

use multiversion::multiversion;

use super::{Payload, network};

/// Puts an arc in the next slot of its row. Each cursor starts at its row's start.
#[inline(always)]
pub fn place<P>(slots: &mut [(u32, P)], cursor: &mut usize, arc: (u32, P)) {
    slots[std::mem::replace(cursor, *cursor + 1)] = arc;
}

/// Sorts and merges the rows of `slots` into the front of `targets` and `payloads`, and replaces
/// the `ends` of rows by their degrees. Returns the number of arcs, and of weight conflicts.
#[multiversion(targets("x86_64+avx2"))]
pub fn merge<P: Payload>(
    slots: &mut [(u32, P)],
    ends: &mut [usize],
    targets: &mut [u32],
    payloads: &mut [P],
) -> (usize, usize) {
    // The network is not stable, which only weights would show. It pays for many rows in disorder.
    let descents =
        || slots.iter().zip(&slots[1..]).map(|(a, b)| usize::from(a.0 > b.0)).sum::<usize>();
    let is_presorted = size_of::<P>() == 0 && slots.len() >= 1 << 14 && descents() > 4 * ends.len();
    if is_presorted {
        network::sort_short_rows(slots, ends);
    }
    let (mut start, mut kept, mut conflicts) = (0, 0, 0);
    for end in ends {
        let row = &mut slots[start..*end];
        match row.len() {
            ..=network::LONGEST if is_presorted => {}
            _ if row.is_sorted_by_key(|arc| arc.0) => {}
            0..=8 => sort_by_rank::<8, P>(row),
            9..=32 => sort_by_rank::<32, P>(row),
            33..=64 => sort_by_rank::<64, P>(row),
            _ if size_of::<P>() == 0 => row.sort_unstable_by_key(|arc| arc.0),
            _ => row.sort_by_key(|arc| arc.0),
        }
        let first = kept;
        if size_of::<P>() == 0 {
            let mut last = u32::MAX;
            for arc in row {
                targets[kept] = arc.0;
                kept += usize::from(std::mem::replace(&mut last, arc.0) != arc.0);
            }
        } else {
            for repeats in row.chunk_by(|a, b| a.0 == b.0) {
                let (payload, conflict) = P::merge(repeats.iter().map(|arc| arc.1));
                (targets[kept], payloads[kept]) = (repeats[0].0, payload);
                kept += 1;
                conflicts += usize::from(conflict);
            }
        }
        start = std::mem::replace(end, kept - first);
    }
    (kept, conflicts)
}

/// A stable sort of up to `N` arcs that counts the smaller neighbours of each. It compares all
/// pairs, but in vectors and with no branch to mispredict.
#[inline(always)]
fn sort_by_rank<const N: usize, P: Payload>(row: &mut [(u32, P)]) {
    let mut arcs = [(0, P::default()); N];
    arcs[..row.len()].copy_from_slice(row);
    // Vectors compare signed numbers. No node is u32::MAX, so adding one cannot overflow.
    let signed = |neighbor: u32| (neighbor ^ 1 << 31).cast_signed();
    let mut ranks = [0_u32; N];
    for (arc, index) in row.iter().zip(0_i32..) {
        // Without the barriers the compiler vectorises this loop, and not the one inside it.
        let (key, index) = (black_box(signed(arc.0)), black_box(index));
        for lane in 0..N {
            let comes_later = i32::from(lane as i32 > index);
            ranks[lane] += u32::from(key < signed(arcs[lane].0).wrapping_add(comes_later));
        }
    }
    for (&arc, &rank) in arcs[..row.len()].iter().zip(&ranks) {
        row[rank as usize] = arc;
    }
}
