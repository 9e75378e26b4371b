//! Maps values of any size and spread to an axis whose ticks are short, distinct and alike.

use std::ops::Range;

use crate::spread::{extent, usual_extent};

/// The share of the spread that is left free at each end.
const PADDING: f64 = 0.05;
/// The share of an axis that the outliers at one end get.
const GUTTER: f64 = 0.1;
const MOST_TICKS: f64 = 9.0;
const LONGEST_TICK: usize = 9;

/// A value has the tick (value − `origin`) / 10^`exponent`. Outliers lie past a break.
#[derive(Debug, Clone)]
pub(crate) struct Axis {
    origin: f64,
    exponent: i32,
    /// The ticks at the two ends of the unbroken part.
    range: Range<f64>,
    /// The least and the greatest value that are no outliers, and the same of all values.
    usual: (f64, f64),
    all: (f64, f64),
    /// Whether ticks belong at whole numbers only.
    is_count: bool,
    /// Values with names, which stand in for the usual ticks.
    names: Option<Vec<(f64, String)>>,
}

impl Axis {
    /// `values` must be finite, and not empty.
    pub fn covering(values: impl Iterator<Item = f64> + Clone) -> Self {
        let (low, high) = usual_extent(values.clone());
        let is_narrow = low < high && high - low < 1e-4 * high.abs();
        let origin = if is_narrow { short_origin(low, high - low) } else { 0.0 };
        let size = (low - origin).abs().max((high - origin).abs());
        let is_plain = size == 0.0 || (1e-3..1e6).contains(&size);
        let exponent = if is_plain { 0 } else { size.log10().floor() as i32 };
        let is_count = exponent == 0 && values.clone().all(|value| value.fract() == 0.0);
        let (usual, all) = ((low, high), extent(values));
        let axis = Self { origin, exponent, range: 0.0..0.0, usual, all, is_count, names: None };
        let (low, high) = (axis.scaled(low), axis.scaled(high));
        let padding = if low < high { PADDING * (high - low) } else { (0.1 * low.abs()).max(1.0) };
        Self { range: low - padding..high + padding, ..axis }
    }

    pub fn with_names(self, names: Vec<(f64, String)>) -> Self {
        Self { names: Some(names), ..self }
    }

    fn scaled(&self, value: f64) -> f64 {
        // One power of ten could overflow where two halves do not.
        let half = self.exponent / 2;
        (value - self.origin) / 10f64.powi(half) / 10f64.powi(self.exponent - half)
    }

    /// Where the unbroken part lies, on an axis that runs from 0 to 1.
    pub fn unbroken(&self) -> Range<f64> {
        let gutter = |is_broken: bool| if is_broken { GUTTER } else { 0.0 };
        gutter(self.all.0 < self.usual.0)..1.0 - gutter(self.all.1 > self.usual.1)
    }

    fn tick_position(&self, tick: f64) -> f64 {
        let Range { start, end } = self.unbroken();
        start + (end - start) * (tick - self.range.start) / (self.range.end - self.range.start)
    }

    /// Where `value` lies, from 0 to 1. Outliers keep their order.
    pub fn position(&self, value: f64) -> f64 {
        let depth = |near: f64, far: f64| {
            GUTTER * (0.2 + 0.45 * (value / 2.0 - near / 2.0) / (far / 2.0 - near / 2.0))
        };
        if value < self.usual.0 {
            GUTTER - depth(self.usual.0, self.all.0)
        } else if value > self.usual.1 {
            1.0 - GUTTER + depth(self.usual.1, self.all.1)
        } else {
            self.tick_position(self.scaled(value))
        }
    }

    /// The position and text of each tick. All have the same number of decimals.
    pub fn ticks(&self) -> Vec<(f64, String)> {
        if let Some(names) = &self.names {
            return names.iter().map(|(at, name)| (self.position(*at), name.clone())).collect();
        }
        let least = (self.range.end - self.range.start) / MOST_TICKS;
        let least = if self.is_count { least.max(1.0) } else { least };
        let power = 10f64.powf(least.log10().floor());
        let step = power * [1.0, 2.0, 5.0].into_iter().find(|m| m * power >= least).unwrap_or(10.0);
        let decimals = (-(step.log10() + 1e-9).floor()).max(0.0) as usize;
        let text = |tick: f64| match format!("{:.decimals$}", tick + 0.0) {
            text if text.len() <= LONGEST_TICK => text,
            _ if tick.is_finite() => format!("{tick:.1e}"),
            _ => "…".to_owned(),
        };
        let steps =
            (self.range.start / step).ceil() as i64..=(self.range.end / step).floor() as i64;
        let usual = steps.map(|k| k as f64 * step).map(|at| (self.tick_position(at), text(at)));
        let ends = [(self.all.0, self.usual.0), (self.all.1, self.usual.1)].into_iter();
        let farthest = ends.filter(|(far, near)| far != near);
        usual.chain(farthest.map(|(far, _)| (self.position(far), text(self.scaled(far))))).collect()
    }

    /// `label`, with how to read the ticks if they are not the values themselves.
    pub fn describe(&self, label: &str) -> String {
        let scale =
            if self.exponent == 0 { String::new() } else { format!(" × 1e{}", self.exponent) };
        let origin =
            if self.origin == 0.0 { String::new() } else { format!(" + {:?}", self.origin) };
        if self.names.is_some() || (scale.is_empty() && origin.is_empty()) {
            return label.to_owned();
        }
        format!("{label} (tick{scale}{origin})").replace("+ -", "− ")
    }
}

/// The number with the fewest digits that lies within a few `spread`s of `value`.
fn short_origin(value: f64, spread: f64) -> f64 {
    (0..17)
        .filter_map(|digits| format!("{value:.digits$e}").parse::<f64>().ok())
        .find(|origin| (origin - value).abs() <= 5.0 * spread)
        .unwrap_or(value)
}
