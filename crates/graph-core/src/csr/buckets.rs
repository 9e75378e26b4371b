//! The sort for large graphs. Arcs are first scattered into buckets of consecutive rows, and each
//! bucket is then radix-sorted within the cache. It needs two bytes per arc beyond the result.

use super::{Arcs, Payload, adjacency, counts_to_starts};
use crate::internal::parallel;
use crate::{Adjacency, Error};

/// The arcs of a bucket that the second-level cache holds twice over.
const BUCKET_ARCS: usize = 1 << 14;
/// With more buckets than this, scattering would miss the cache and the page table.
const MOST_BUCKETS: usize = 1 << 10;
const MOST_DIGIT_BITS: u32 = 12;

pub struct Buckets<P> {
    node_count: usize,
    /// A bucket has `1 << shift` rows.
    shift: u32,
    sizes: Vec<usize>,
    /// Each arc's row within its bucket.
    rows: Vec<u16>,
    targets: Vec<u32>,
    payloads: Vec<P>,
}

/// A run of slots in the three arrays of [`Buckets`].
struct Slots<'a, P> {
    rows: &'a mut [u16],
    targets: &'a mut [u32],
    payloads: &'a mut [P],
}

impl<'a, P> Slots<'a, P> {
    fn split_off(&mut self, count: usize) -> Slots<'a, P> {
        Slots {
            rows: self.rows.split_off_mut(..count).unwrap_or_default(),
            targets: self.targets.split_off_mut(..count).unwrap_or_default(),
            payloads: self.payloads.split_off_mut(..count).unwrap_or_default(),
        }
    }
}

pub(super) fn scatter<P: Payload>(arcs: Arcs<P>, node_count: usize) -> Result<Buckets<P>, Error> {
    let wanted = (2 * arcs.ends.len() / BUCKET_ARCS).clamp(1, MOST_BUCKETS);
    let shift = node_count.div_ceil(wanted).next_power_of_two().ilog2().min(u16::BITS);
    let bucket_count = node_count.div_ceil(1 << shift);

    // Each share of the list fills a run of its own in every bucket.
    let size = arcs.ends.len().div_ceil(parallel::thread_count());
    let shares = arcs.ends.chunks(size).zip(arcs.payloads.chunks(size));
    let shares: Vec<_> = shares.map(|(ends, payloads)| Arcs { ends, payloads, ..arcs }).collect();
    let counts = parallel::map(shares.len(), |share| {
        let mut counts = vec![0; bucket_count];
        shares[share].for_each(|row, _, _| counts[(row >> shift) as usize] += 1);
        counts
    });
    let size_of = |bucket: usize| counts.iter().map(|counts| counts[bucket]).sum();
    let sizes: Vec<usize> = (0..bucket_count).map(size_of).collect();
    let total = sizes.iter().sum();
    let (mut rows, mut targets, mut payloads) = (zeroed(total)?, zeroed(total)?, zeroed(total)?);

    let mut free = Slots { rows: &mut rows, targets: &mut targets, payloads: &mut payloads };
    let mut runs: Vec<Vec<_>> = shares.iter().map(|_| Vec::with_capacity(bucket_count)).collect();
    for bucket in 0..bucket_count {
        for (runs, counts) in runs.iter_mut().zip(&counts) {
            runs.push((0, free.split_off(counts[bucket])));
        }
    }
    parallel::map_owned(runs, |share, mut runs| {
        let within = (1 << shift) - 1;
        shares[share].for_each(|row, neighbor, payload| {
            let (filled, run) = &mut runs[(row >> shift) as usize];
            let slot = *filled;
            run.rows[slot] = (row & within) as u16;
            run.targets[slot] = neighbor;
            run.payloads[slot] = payload;
            *filled = slot + 1;
        });
    });
    Ok(Buckets { node_count, shift, sizes, rows, targets, payloads })
}

impl<P: Payload> Buckets<P> {
    /// The rows, and the number of arcs whose two directions disagree in weight.
    pub fn sort(self) -> Result<(Adjacency, usize), Error> {
        let Self { node_count, shift, sizes, mut rows, mut targets, mut payloads } = self;
        let mut offsets = zeroed(node_count + 1)?;
        let mut rest = Slots { rows: &mut rows, targets: &mut targets, payloads: &mut payloads };
        let degrees = offsets[..node_count].chunks_mut(1 << shift);
        let mut buckets: Vec<_> =
            sizes.iter().map(|&size| rest.split_off(size)).zip(degrees).collect();
        let target_bits = node_count.next_power_of_two().ilog2();
        let task_size = sizes.len().div_ceil(16 * parallel::thread_count());
        let outcomes = parallel::map_chunks(&mut buckets, task_size, |_, buckets| {
            let mut sorter = Sorter::new(shift, target_bits);
            buckets
                .iter_mut()
                .map(|(slots, degrees)| sorter.sort(slots, degrees))
                .collect::<Vec<_>>()
        });

        // Merged repeats leave a gap after each bucket.
        let (mut start, mut end, mut conflicts) = (0, 0, 0);
        for (size, (kept, conflicting)) in sizes.into_iter().zip(outcomes.into_iter().flatten()) {
            if start > end {
                targets.copy_within(start..start + kept, end);
                payloads.copy_within(start..start + kept, end);
            }
            (start, end, conflicts) = (start + size, end + kept, conflicts + conflicting);
        }
        targets.truncate(end);
        payloads.truncate(end);
        counts_to_starts(&mut offsets);
        Ok((adjacency(offsets, targets, payloads), conflicts))
    }
}

/// Sorts buckets by the key `row << target_bits | target`, least significant digit first.
struct Sorter<P> {
    target_bits: u32,
    passes: u32,
    digit_bits: u32,
    keyed: Vec<(u64, P)>,
    spare: Vec<(u64, P)>,
    cursors: Vec<usize>,
}

impl<P: Payload> Sorter<P> {
    fn new(row_bits: u32, target_bits: u32) -> Self {
        let passes = (row_bits + target_bits).div_ceil(MOST_DIGIT_BITS).max(1);
        let digit_bits = (row_bits + target_bits).div_ceil(passes);
        let cursors = vec![0; 1 << digit_bits];
        Self { target_bits, passes, digit_bits, keyed: Vec::new(), spare: Vec::new(), cursors }
    }

    /// Leaves the merged arcs at the front of `slots`, and returns their number and conflicts.
    fn sort(&mut self, slots: &mut Slots<P>, degrees: &mut [usize]) -> (usize, usize) {
        let target_bits = self.target_bits;
        let key = |(&row, &target): (&u16, &u32)| u64::from(row) << target_bits | u64::from(target);
        let keys = slots.rows.iter().zip(&*slots.targets).map(key);
        self.keyed.clear();
        self.keyed.extend(keys.zip(slots.payloads.iter().copied()));
        if !self.keyed.is_sorted_by_key(|arc| arc.0) {
            self.spare.resize(self.keyed.len(), (0, P::default()));
            (0..self.passes).for_each(|pass| self.sort_by_digit(pass * self.digit_bits));
        }
        let (mut kept, mut conflicts) = (0, 0);
        for repeats in self.keyed.chunk_by(|a, b| a.0 == b.0) {
            let (payload, conflict) = P::merge(repeats.iter().map(|arc| arc.1));
            let key = repeats[0].0;
            slots.targets[kept] = (key & ((1 << target_bits) - 1)) as u32;
            slots.payloads[kept] = payload;
            kept += 1;
            // Storing the row's end, and not counting, spares a chain of dependent additions.
            degrees[(key >> target_bits) as usize] = kept;
            conflicts += usize::from(conflict);
        }
        let mut start = 0;
        for degree in degrees {
            let end = start.max(*degree);
            (*degree, start) = (end - start, end);
        }
        (kept, conflicts)
    }

    fn sort_by_digit(&mut self, shift: u32) {
        let (cursors, spare) = (&mut self.cursors[..], &mut self.spare[..]);
        let mask = cursors.len() - 1;
        let digit = |arc: &(u64, P)| (arc.0 >> shift) as usize & mask;
        cursors.fill(0);
        self.keyed.iter().for_each(|arc| cursors[digit(arc)] += 1);
        counts_to_starts(cursors);
        for arc in &self.keyed {
            let slot = cursors[digit(arc)];
            cursors[digit(arc)] = slot + 1;
            spare[slot] = *arc;
        }
        std::mem::swap(&mut self.keyed, &mut self.spare);
    }
}

/// Zeros whose pages are first touched by the threads that fill them.
fn zeroed<T: Clone + Default>(len: usize) -> Result<Vec<T>, Error> {
    // `vec!` aborts when memory is short, so ask for as much in a way that can fail.
    let refused = Error::OutOfMemory { bytes: len.saturating_mul(size_of::<T>()) };
    std::hint::black_box(&mut Vec::<T>::new()).try_reserve_exact(len).map_err(|_| refused)?;
    Ok(vec![T::default(); len])
}
