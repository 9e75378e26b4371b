//! Maps values of any size and spread to a range in which ticks are short and distinct.

use std::ops::Range;

/// The share of the spread that is left free at each end.
const PADDING: f64 = 0.05;

/// A value is shown at (value − `origin`) / 10^`exponent`.
#[derive(Debug, Clone)]
pub(crate) struct Axis {
    origin: f64,
    exponent: i32,
    pub range: Range<f64>,
    /// Whether ticks belong at whole numbers only.
    is_count: bool,
}

impl Axis {
    /// `values` must be finite, and not empty.
    pub fn covering(values: impl Iterator<Item = f64> + Clone) -> Self {
        let (low, high) = extent(values.clone());
        let is_narrow = low < high && high - low < 1e-4 * high.abs();
        let origin = if is_narrow { short_origin(low, high - low) } else { 0.0 };
        let size = (low - origin).abs().max((high - origin).abs());
        let is_plain = size == 0.0 || (1e-2..1e6).contains(&size);
        let exponent = if is_plain { 0 } else { size.log10().floor() as i32 };
        let is_count = exponent == 0 && values.clone().all(|value| value.fract() == 0.0);
        let axis = Self { origin, exponent, range: 0.0..0.0, is_count };
        let (low, high) = (axis.position(low), axis.position(high));
        let padding = if low < high { PADDING * (high - low) } else { (0.1 * low.abs()).max(1.0) };
        Self { range: low - padding..high + padding, ..axis }
    }

    pub fn position(&self, value: f64) -> f64 {
        // One power of ten could overflow where two halves do not.
        let half = self.exponent / 2;
        (value - self.origin) / 10f64.powi(half) / 10f64.powi(self.exponent - half)
    }

    pub fn most_ticks(&self) -> usize {
        let whole_numbers = (self.range.end - self.range.start) as usize + 1;
        if self.is_count { whole_numbers.clamp(2, 10) } else { 10 }
    }

    pub fn tick(&self, position: f64) -> String {
        let rounded = (position * 1e9).round() / 1e9 + 0.0;
        if self.is_count && rounded.fract() != 0.0 { String::new() } else { rounded.to_string() }
    }

    /// `label`, with how to read the ticks if they are not the values themselves.
    pub fn describe(&self, label: &str) -> String {
        let scale =
            if self.exponent == 0 { String::new() } else { format!(" × 1e{}", self.exponent) };
        let origin =
            if self.origin == 0.0 { String::new() } else { format!(" + {:?}", self.origin) };
        if scale.is_empty() && origin.is_empty() {
            return label.to_owned();
        }
        format!("{label} (tick{scale}{origin})").replace("+ -", "− ")
    }
}

/// The least and the greatest of `values`.
pub(crate) fn extent(values: impl Iterator<Item = f64>) -> (f64, f64) {
    values.fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), x| (low.min(x), high.max(x)))
}

/// The number with the fewest digits that lies within a few `spread`s of `value`.
fn short_origin(value: f64, spread: f64) -> f64 {
    (0..17)
        .filter_map(|digits| format!("{value:.digits$e}").parse::<f64>().ok())
        .find(|origin| (origin - value).abs() <= 5.0 * spread)
        .unwrap_or(value)
}
