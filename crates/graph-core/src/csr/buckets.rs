//! The sort for large graphs. Arcs are first scattered into buckets of consecutive rows, and each
//! bucket is then sorted within the cache. It needs two bytes per arc beyond the result.

use super::rows::{merge, place};
use super::{Arcs, Payload, adjacency, counts_to_starts};
use crate::internal::parallel;
use crate::internal::simd::prefetch;
use crate::{Adjacency, Error};

/// A core's own cache holds this many arcs while they are sorted.
const BUCKET_ARCS: usize = 1 << 16;
/// With more buckets than this, the waiting arcs would outgrow the cache.
const MOST_BUCKETS: usize = 1 << 11;
/// The arcs that wait for each bucket, so that its distant pages are not looked up for every one.
const WAITING: usize = 32;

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

/// Fills slots in batches.
struct Run<'a, P> {
    free: Slots<'a, P>,
    count: usize,
    rows: [u16; WAITING],
    targets: [u32; WAITING],
    payloads: [P; WAITING],
}

impl<'a, P: Payload> Run<'a, P> {
    fn new(free: Slots<'a, P>) -> Self {
        Self { free, count: 0, rows: [0; _], targets: [0; _], payloads: [P::default(); _] }
    }

    #[inline(always)]
    fn push(&mut self, row: u16, target: u32, payload: P) {
        let at = self.count % WAITING;
        (self.rows[at], self.targets[at], self.payloads[at]) = (row, target, payload);
        self.count = at + 1;
        if self.count == WAITING {
            self.flush_full();
        }
    }

    /// With its size known, the copy is a few vector moves.
    #[inline(never)]
    fn flush_full(&mut self) {
        self.flush(WAITING);
        prefetch(self.free.rows, WAITING - 1);
        prefetch(self.free.targets, WAITING / 2 - 1);
        prefetch(self.free.targets, WAITING - 1);
    }

    #[inline(always)]
    fn flush(&mut self, count: usize) {
        self.count = 0;
        let slots = self.free.split_off(count);
        slots.rows.copy_from_slice(&self.rows[..count]);
        slots.targets.copy_from_slice(&self.targets[..count]);
        slots.payloads.copy_from_slice(&self.payloads[..count]);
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
            runs.push(Run::new(free.split_off(counts[bucket])));
        }
    }
    parallel::map_owned(runs, |share, mut runs| {
        let within = (1 << shift) - 1;
        let runs = &mut runs[..];
        shares[share].for_each(
            #[inline(always)]
            |row, neighbor, payload| {
                runs[(row >> shift) as usize].push((row & within) as u16, neighbor, payload);
            },
        );
        runs.iter_mut().for_each(|run| run.flush(run.count));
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
        let task_size = sizes.len().div_ceil(16 * parallel::thread_count());
        let outcomes = parallel::map_chunks(&mut buckets, task_size, |_, buckets| {
            let mut by_row = Vec::new();
            let sort = |(slots, degrees): &mut (Slots<P>, &mut [usize])| {
                slots.rows.iter().for_each(|&row| degrees[usize::from(row)] += 1);
                by_row.resize(counts_to_starts(degrees), (0, P::default()));
                for ((&row, &target), &payload) in
                    slots.rows.iter().zip(&*slots.targets).zip(&*slots.payloads)
                {
                    place(&mut by_row, &mut degrees[usize::from(row)], (target, payload));
                }
                merge(&mut by_row, degrees, slots.targets, slots.payloads)
            };
            buckets.iter_mut().map(sort).collect::<Vec<_>>()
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

        Ok((adjacency(offsets, targets, payloads), conflicts))
    }
}

/// Zeros whose pages are first touched by the threads that fill them.
fn zeroed<T: Clone + Default>(len: usize) -> Result<Vec<T>, Error> {
    // `vec!` aborts when memory is short, so ask for as much in a way that can fail.
    let refused = Error::OutOfMemory { bytes: len.saturating_mul(size_of::<T>()) };
    std::hint::black_box(&mut Vec::<T>::new()).try_reserve_exact(len).map_err(|_| refused)?;
    Ok(vec![T::default(); len])
}
