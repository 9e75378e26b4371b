//! Rounding columns to bytes, so that one instruction sums many absolute differences.

use std::ops::Range;

use crate::Rows;

/// The bytes of a part are padded to a multiple of this.
pub(super) const VECTOR: usize = 64;
/// The steps in the mean deviation of a typical column.
const STEPS: f64 = 4.0;

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(super) struct Quantizer {
    step: f32,
    /// For each column, the step that byte 0 stands for.
    lows: Vec<f32>,
    /// The columns that varied in training, which alone get a byte.
    varying: Vec<u32>,
}

impl Quantizer {
    pub(super) fn fit(rows: &Rows, columns: Range<usize>) -> Self {
        let count = rows.iter().len() as f64;
        let (mut means, mut deviations) = (vec![0.0; columns.len()], vec![0.0; columns.len()]);
        for row in rows.iter() {
            means
                .iter_mut()
                .zip(&row[columns.clone()])
                .for_each(|(mean, value)| *mean += value / count);
        }
        for row in rows.iter() {
            for ((deviation, mean), value) in
                deviations.iter_mut().zip(&means).zip(&row[columns.clone()])
            {
                *deviation += (value - mean).abs() / count;
            }
        }
        let varies = |column: usize| deviations[column] > 1e-7 * means[column];
        let varying: Vec<u32> =
            (0..columns.len() as u32).filter(|&at| varies(at as usize)).collect();
        let step = match varying.len() {
            0 => means.iter().sum::<f64>().max(1e-6) / (100 * columns.len()) as f64,
            count => deviations.iter().sum::<f64>() / count as f64 / STEPS,
        };
        let low = |(column, mean): (usize, &f64)| {
            (mean / step - if varies(column) { 127.0 } else { 0.0 }).max(0.0).round() as f32
        };
        Self { step: step as f32, lows: means.iter().enumerate().map(low).collect(), varying }
    }

    pub(super) fn width(&self) -> usize {
        self.varying.len().next_multiple_of(VECTOR)
    }

    /// Appends the bytes of `values`, and returns how many steps did not fit in them.
    pub(super) fn push(&self, values: &[f64], bytes: &mut Vec<u8>) -> f32 {
        let (mut steps, end) = (vec![0; values.len()], bytes.len() + self.width());
        let mut excess = round_to_steps(values, 1.0 / self.step, &self.lows, &mut steps);
        for &column in &self.varying {
            let byte = steps[column as usize].clamp(0, 255);
            excess -= byte as u64;
            bytes.push(byte as u8);
        }
        bytes.resize(end, 0);
        excess as f32
    }

    #[cfg(feature = "serde")]
    pub(super) fn is_valid(&self, columns: usize) -> bool {
        (1e-30..1e30).contains(&self.step)
            && self.lows.len() == columns
            && self.lows.iter().all(|low| low.is_finite())
            && self.varying.is_sorted_by(|a, b| a < b)
            && self.varying.iter().all(|&column| (column as usize) < columns)
    }
}

/// Returns the sum of the magnitudes of the steps.
#[multiversion::multiversion(targets("x86_64+avx2"))]
fn round_to_steps(values: &[f64], per_step: f32, lows: &[f32], steps: &mut [i32]) -> u64 {
    // Adding this leaves the nearest whole number in the low bits, which a vector can read off.
    const SHIFT: f32 = 12_582_912.0;
    let mut total = 0;
    for ((step, &value), low) in steps.iter_mut().zip(values).zip(lows) {
        let shifted = (value as f32 * per_step - low).clamp(-4e6, 4e6) + SHIFT;
        *step = shifted.to_bits() as i32 - SHIFT.to_bits() as i32;
        total += u64::from(step.unsigned_abs());
    }
    total
}
