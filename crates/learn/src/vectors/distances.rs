//! Vectorised distances between rows, in single precision.

use graphent_core::Error;
use graphent_core::internal::{memory, parallel};

const LANES: usize = 16;
/// Distances are computed for this many rows by this many at once, to reuse each load.
const TILE: usize = 4;
/// The rows of one task, which stay in cache while all others pass.
const BAND: usize = 32;
/// Coordinates are clamped to this, so that no sum of squares overflows.
const LARGEST: f64 = 1e12;

#[derive(Debug, Clone, Copy, Default)]
#[repr(align(64))]
struct Lanes([f32; LANES]);

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Metric {
    Manhattan,
    Euclidean,
}

/// Rows padded with zeros to whole vectors.
#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "SavedPoints", into = "SavedPoints"))]
pub(super) struct Points {
    width: usize,
    lanes: Vec<Lanes>,
}

/// A dense table of distances or kernel values, row by row.
#[derive(Debug)]
pub(super) struct Table {
    columns: usize,
    values: Vec<f32>,
}

impl Points {
    /// `width` is at least 1.
    pub(super) fn from_fn(count: usize, width: usize, value: impl Fn(usize, usize) -> f64) -> Self {
        let mut lanes = vec![Lanes::default(); count * width.div_ceil(LANES)];
        for (row, lanes) in lanes.chunks_exact_mut(width.div_ceil(LANES)).enumerate() {
            let slots = lanes.iter_mut().flat_map(|lanes| &mut lanes.0).take(width);
            slots.enumerate().for_each(|(column, slot)| {
                *slot = value(row, column).clamp(-LARGEST, LARGEST) as f32
            });
        }
        Self { width, lanes }
    }

    pub(super) fn len(&self) -> usize {
        self.lanes.len() / self.width.div_ceil(LANES)
    }

    #[cfg(feature = "serde")]
    pub(super) fn width(&self) -> usize {
        self.width
    }

    #[inline]
    fn row(&self, row: usize) -> &[Lanes] {
        let length = self.width.div_ceil(LANES);
        &self.lanes[row * length..][..length]
    }

    pub(super) fn select(&self, rows: &[usize]) -> Self {
        Self {
            width: self.width,
            lanes: rows.iter().flat_map(|&row| self.row(row)).copied().collect(),
        }
    }

    pub(super) fn pairwise(&self, metric: Metric) -> Result<Table, Error> {
        let count = self.len();
        let mut table = Table::zeros(count, count)?;
        parallel::map_chunks(&mut table.values, BAND * count, |band, values| {
            fill_band(self, band * BAND, self, count.min((band + 1) * BAND), metric, values);
        });
        table.mirror_lower_triangle();
        Ok(table)
    }

    /// One row for each of a few points.
    pub(super) fn distances_to(&self, others: &Self, metric: Metric) -> Table {
        let mut values = vec![0.0; self.len() * others.len()];
        if !values.is_empty() {
            fill_band(self, 0, others, others.len(), metric, &mut values);
        }
        Table { columns: others.len(), values }
    }
}

/// Fills the first `columns` entries of each row of `values`. Every sum runs in one order, whatever
/// the instruction set and the place in the tile, so a distance is the same wherever it is computed.
#[multiversion::multiversion(targets("x86_64+avx512f+avx512dq+avx512vl", "x86_64+avx2"))]
fn fill_band(
    points: &Points,
    first: usize,
    others: &Points,
    columns: usize,
    metric: Metric,
    values: &mut [f32],
) {
    let stride = others.len();
    let rows = values.len() / stride;
    for column in (0..columns).step_by(TILE) {
        let b = std::array::from_fn(|j| others.row((column + j).min(columns - 1)));
        for row in (0..rows).step_by(TILE) {
            let a = std::array::from_fn(|i| points.row(first + (row + i).min(rows - 1)));
            let sums = match metric {
                Metric::Manhattan => tile(a, b, f32::abs),
                Metric::Euclidean => tile(a, b, |difference| difference * difference),
            };
            for (i, sums) in sums.iter().enumerate().take(rows - row) {
                for (j, &sum) in sums.iter().enumerate().take(columns - column) {
                    values[(row + i) * stride + column + j] =
                        if metric == Metric::Euclidean { sum.sqrt() } else { sum };
                }
            }
        }
    }
}

#[inline(always)]
fn tile(
    a: [&[Lanes]; TILE],
    b: [&[Lanes]; TILE],
    term: impl Fn(f32) -> f32,
) -> [[f32; TILE]; TILE] {
    let mut totals = [[0.0; TILE]; TILE];
    for (a, totals) in a.into_iter().zip(&mut totals) {
        let mut sums = [[0.0; LANES]; TILE];
        for ((((a, b0), b1), b2), b3) in a.iter().zip(b[0]).zip(b[1]).zip(b[2]).zip(b[3]) {
            for (sums, b) in sums.iter_mut().zip([b0, b1, b2, b3]) {
                for lane in 0..LANES {
                    sums[lane] += term(a.0[lane] - b.0[lane]);
                }
            }
        }
        for (total, sums) in totals.iter_mut().zip(&sums) {
            *total = fold_lanes(std::hint::black_box(sums));
        }
    }
    totals
}

#[inline(always)]
fn fold_lanes(lanes: &[f32; LANES]) -> f32 {
    let half: [f32; 8] = std::array::from_fn(|lane| lanes[lane] + lanes[lane + 8]);
    let quarter: [f32; 4] = std::array::from_fn(|lane| half[lane] + half[lane + 4]);
    (quarter[0] + quarter[2]) + (quarter[1] + quarter[3])
}

impl Table {
    pub(super) fn zeros(rows: usize, columns: usize) -> Result<Self, Error> {
        Ok(Self { columns, values: memory::filled(0.0, rows * columns)? })
    }

    #[inline]
    pub(super) fn row(&self, row: usize) -> &[f32] {
        &self.values[row * self.columns..][..self.columns]
    }

    pub(super) fn mean(&self) -> f32 {
        (self.values.iter().map(|&value| f64::from(value)).sum::<f64>() / self.values.len() as f64)
            as f32
    }

    /// Sets each row to what `compute(row, buffer)` leaves in the buffer.
    pub(super) fn fill_rows(&mut self, compute: impl Fn(usize, &mut Vec<f32>) + Sync + Send) {
        let columns = self.columns;
        parallel::map_chunks(&mut self.values, BAND * columns, |band, values| {
            let mut buffer = Vec::with_capacity(columns);
            for (row, values) in values.chunks_exact_mut(columns).enumerate() {
                compute(band * BAND + row, &mut buffer);
                values.copy_from_slice(&buffer);
            }
        });
    }

    fn mirror_lower_triangle(&mut self) {
        let size = self.columns;
        for first in (0..size).step_by(BAND) {
            for column in 0..first {
                for row in first..size.min(first + BAND) {
                    self.values[column * size + row] = self.values[row * size + column];
                }
            }
        }
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedPoints {
    width: usize,
    rows: Vec<Vec<f32>>,
}

#[cfg(feature = "serde")]
impl From<Points> for SavedPoints {
    fn from(points: Points) -> Self {
        let values =
            |row| points.row(row).iter().flat_map(|lanes| lanes.0).take(points.width).collect();
        Self { width: points.width, rows: (0..points.len()).map(values).collect() }
    }
}

#[cfg(feature = "serde")]
impl TryFrom<SavedPoints> for Points {
    type Error = &'static str;

    fn try_from(SavedPoints { width, rows }: SavedPoints) -> Result<Self, Self::Error> {
        if width == 0
            || rows.iter().any(|row| row.len() != width || row.iter().any(|x| !x.is_finite()))
        {
            return Err("the training rows are ragged or not finite");
        }
        Ok(Self::from_fn(rows.len(), width, |row, column| rows[row][column].into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_and_bands_agree_with_the_definition() {
        let (count, width) = (BAND + 7, LANES + 5);
        let value = |row: usize, column: usize| ((row * 31 + column * column) as f64).sin();
        let points = Points::from_fn(count, width, value);
        for metric in [Metric::Manhattan, Metric::Euclidean] {
            let table = points.pairwise(metric).unwrap();
            assert_eq!(table.values, points.distances_to(&points, metric).values);
            for (a, b) in (0..count).flat_map(|a| (0..count).map(move |b| (a, b))) {
                let differences =
                    (0..width).map(|column| (value(a, column) - value(b, column)).abs());
                let expected = match metric {
                    Metric::Manhattan => differences.sum(),
                    Metric::Euclidean => differences.map(|d| d * d).sum::<f64>().sqrt(),
                };
                assert!((f64::from(table.row(a)[b]) - expected).abs() < 1e-4);
            }
        }
    }
}
