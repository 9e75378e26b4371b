//! How far values reach, with and without their outliers.

/// An outlier is this many times farther from the other values than those are spread.
const FAR: f64 = 2.5;
/// Among fewer values, none can be called unusual.
const FEWEST_VALUES: usize = 6;

/// The least and the greatest of `values`.
pub(crate) fn extent(values: impl Iterator<Item = f64>) -> (f64, f64) {
    values.fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), x| (low.min(x), high.max(x)))
}

/// The [`extent`] without the few values that would squash the rest into a corner.
pub(crate) fn usual_extent(values: impl Iterator<Item = f64>) -> (f64, f64) {
    let mut sorted: Vec<f64> = values.collect();
    sorted.sort_by(f64::total_cmp);
    let (count, all) = (sorted.len(), extent(sorted.iter().copied()));
    if count < FEWEST_VALUES {
        return all;
    }
    let trimmed = count.div_ceil(20);
    let (low, high) = (sorted[trimmed], sorted[count - 1 - trimmed]);
    let reach = FAR * (high - low);
    sorted.retain(|value| (low - reach..=high + reach).contains(value));
    if low < high && count - sorted.len() <= count.div_ceil(10) {
        extent(sorted.into_iter())
    } else {
        all
    }
}
