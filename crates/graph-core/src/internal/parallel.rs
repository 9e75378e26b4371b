//! Loops that use rayon when that feature is on. Results never depend on the thread count.

use std::sync::atomic::{AtomicUsize, Ordering};

#[cfg(feature = "rayon")]
use rayon::prelude::*;

/// The number of threads that the loops below can use.
pub fn thread_count() -> usize {
    #[cfg(feature = "rayon")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "rayon"))]
    1
}

/// `work(0)`, `work(1)`, ... in order.
pub fn map<R: Send>(count: usize, work: impl Fn(usize) -> R + Sync + Send) -> Vec<R> {
    map_with(count, || (), |(), index| work(index))
}

/// Like [`map`], with scratch space that is reused from one item to the next.
pub fn map_with<S, R: Send>(
    count: usize,
    scratch: impl Fn() -> S + Sync + Send,
    work: impl Fn(&mut S, usize) -> R + Sync + Send,
) -> Vec<R> {
    #[cfg(feature = "rayon")]
    return (0..count).into_par_iter().map_init(scratch, work).collect();
    #[cfg(not(feature = "rayon"))]
    {
        let mut scratch = scratch();
        (0..count).map(|index| work(&mut scratch, index)).collect()
    }
}

/// Like [`map`], but gives the error of the lowest index that fails, and skips work after it.
pub fn try_map<R: Send, E: Send>(
    count: usize,
    work: impl Fn(usize) -> Result<R, E> + Sync + Send,
) -> Result<Vec<R>, E> {
    let first_failure = AtomicUsize::new(usize::MAX);
    let results = map(count, |index| {
        (index < first_failure.load(Ordering::Relaxed)).then(|| {
            work(index).inspect_err(|_| {
                first_failure.fetch_min(index, Ordering::Relaxed);
            })
        })
    });
    results.into_iter().flatten().collect()
}

/// Runs `work(index, item)` on each of `items`, which it consumes.
pub fn map_owned<T: Send, R: Send>(
    items: Vec<T>,
    work: impl Fn(usize, T) -> R + Sync + Send,
) -> Vec<R> {
    #[cfg(feature = "rayon")]
    let items = items.into_par_iter();
    #[cfg(not(feature = "rayon"))]
    let items = items.into_iter();
    items.enumerate().map(|(index, item)| work(index, item)).collect()
}

/// Runs `work(index, chunk)` on each run of `size` values.
pub fn map_chunks<T: Send, R: Send>(
    values: &mut [T],
    size: usize,
    work: impl Fn(usize, &mut [T]) -> R + Sync + Send,
) -> Vec<R> {
    map_owned(values.chunks_mut(size.max(1)).collect(), work)
}

/// Runs two jobs side by side.
pub fn join<A: Send, B: Send>(
    a: impl FnOnce() -> A + Send,
    b: impl FnOnce() -> B + Send,
) -> (A, B) {
    #[cfg(feature = "rayon")]
    return rayon::join(a, b);
    #[cfg(not(feature = "rayon"))]
    (a(), b())
}
