//! A stable radix sort of as many arcs as the cache holds, and the merging of their repeats.

use super::{Payload, counts_to_starts};

const MOST_DIGIT_BITS: u32 = 11;

/// Holds arcs under the key `row << target_bits | target`.
pub struct Sorter<P> {
    row_bits: u32,
    target_bits: u32,
    arcs: Vec<(u64, P)>,
    spare: Vec<(u64, P)>,
    counts: Vec<usize>,
}

impl<P: Payload> Sorter<P> {
    pub fn new(rows: usize, node_count: usize, capacity: usize) -> Self {
        let [row_bits, target_bits] =
            [rows, node_count].map(|count| count.next_power_of_two().ilog2());
        let arcs = Vec::with_capacity(capacity);
        Self { row_bits, target_bits, arcs, spare: Vec::new(), counts: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.arcs.len()
    }

    #[inline(always)]
    pub fn push(&mut self, row: u32, target: u32, payload: P) {
        self.arcs.push((key(row, target, self.target_bits), payload));
    }

    pub fn extend(&mut self, rows: &[u16], targets: &[u32], payloads: &[P]) {
        let bits = self.target_bits;
        let keys = rows.iter().zip(targets).map(|(&row, &target)| key(row.into(), target, bits));
        self.arcs.extend(keys.zip(payloads.iter().copied()));
    }

    /// Moves the merged arcs to the front of `targets` and `payloads`, and fills in the `degrees`,
    /// which must be zero. Returns the number of arcs, and of those with conflicting weights.
    pub fn drain(
        &mut self,
        targets: &mut [u32],
        payloads: &mut [P],
        degrees: &mut [usize],
    ) -> (usize, usize) {
        if !self.arcs.is_sorted_by_key(|arc| arc.0) {
            self.sort();
        }
        let (mut kept, mut conflicts, bits) = (0, 0, self.target_bits);
        for repeats in self.arcs.chunk_by(|a, b| a.0 == b.0) {
            let (payload, conflict) = P::merge(repeats.iter().map(|arc| arc.1));
            let key = repeats[0].0;
            targets[kept] = (key & ((1 << bits) - 1)) as u32;
            payloads[kept] = payload;
            kept += 1;
            // Storing the row's end, and not counting, spares a chain of dependent additions.
            degrees[(key >> bits) as usize] = kept;
            conflicts += usize::from(conflict);
        }
        let mut start = 0;
        for degree in degrees {
            let end = start.max(*degree);
            (*degree, start) = (end - start, end);
        }
        self.arcs.clear();
        (kept, conflicts)
    }

    /// Least significant digit first. Each pass also counts the digits of the next.
    fn sort(&mut self) {
        let bits = self.row_bits + self.target_bits;
        // More counters than arcs would cost more than they save.
        let passes = bits.div_ceil((self.arcs.len().ilog2() + 1).clamp(4, MOST_DIGIT_BITS));
        let digit_bits = bits.div_ceil(passes);
        let size = 1 << digit_bits;
        self.spare.resize(self.arcs.len(), (0, P::default()));
        self.counts.clear();
        self.counts.resize(size * passes as usize, 0);
        let (mut cursors, mut later) = self.counts.split_at_mut(size);
        self.arcs.iter().for_each(|arc| cursors[arc.0 as usize & (size - 1)] += 1);
        for shift in (0..passes).map(|pass| pass * digit_bits) {
            counts_to_starts(cursors);
            let next = later.split_off_mut(..size).unwrap_or_default();
            let (cursors_now, spare, mask) = (&mut cursors[..size], &mut self.spare[..], size - 1);
            let mut place = |arc: &(u64, P)| {
                let digits = (arc.0 >> shift) as usize;
                let cursor = &mut cursors_now[digits & mask];
                spare[std::mem::replace(cursor, *cursor + 1)] = *arc;
                digits >> digit_bits
            };
            match next.get_mut(..size) {
                Some(next) => self.arcs.iter().for_each(|arc| next[place(arc) & mask] += 1),
                None => self.arcs.iter().for_each(|arc| _ = place(arc)),
            }
            cursors = next;
            std::mem::swap(&mut self.arcs, &mut self.spare);
        }
    }
}

#[inline(always)]
fn key(row: u32, target: u32, target_bits: u32) -> u64 {
    u64::from(row) << target_bits | u64::from(target)
}
