//! Vectorised distances between rows, in single precision.

use graphent_core::Error;
use graphent_core::internal::{memory, parallel};

/// The points of one panel.
const LANES: usize = 16;
/// The rows of one task, which stay in cache while all other panels pass.
const BAND: usize = 4 * LANES;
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

/// Rows in panels of sixteen. One vector holds one column of a panel, so each lane sums one distance.
#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "SavedPoints", into = "SavedPoints"))]
pub(super) struct Points {
    count: usize,
    width: usize,
    lanes: Vec<Lanes>,
    /// Rows from format version 1 are saved as they came, so that their checksum can be redone.
    #[cfg_attr(not(feature = "serde"), allow(dead_code))]
    is_packed: bool,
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
        let mut lanes = vec![Lanes::default(); count.div_ceil(LANES) * width];
        for row in 0..count {
            for (column, lanes) in lanes[row / LANES * width..][..width].iter_mut().enumerate() {
                lanes.0[row % LANES] = value(row, column).clamp(-LARGEST, LARGEST) as f32;
            }
        }
        Self { count, width, lanes, is_packed: true }
    }

    pub(super) fn len(&self) -> usize {
        self.count
    }

    #[cfg(feature = "serde")]
    pub(super) fn width(&self) -> usize {
        self.width
    }

    /// The panel that holds `row`.
    #[inline]
    fn panel(&self, row: usize) -> &[Lanes] {
        &self.lanes[row / LANES * self.width..][..self.width]
    }

    fn get(&self, row: usize, column: usize) -> f32 {
        self.panel(row)[column].0[row % LANES]
    }

    pub(super) fn select(&self, rows: &[usize]) -> Self {
        Self::from_fn(rows.len(), self.width, |row, column| self.get(rows[row], column).into())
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

/// Fills the first `columns` entries of each row of `values`, starting with point `first`.
fn fill_band(
    points: &Points,
    first: usize,
    others: &Points,
    columns: usize,
    metric: Metric,
    values: &mut [f32],
) {
    for column in (0..columns).step_by(LANES) {
        for (panel, rows) in values.chunks_mut(LANES * others.len()).enumerate() {
            let mut block = [Lanes::default(); LANES];
            between_panels(
                points.panel(first + panel * LANES),
                others.panel(column),
                metric,
                &mut block,
            );
            for (row, distances) in rows.chunks_exact_mut(others.len()).zip(&block) {
                row[column..columns]
                    .iter_mut()
                    .zip(distances.0)
                    .for_each(|(entry, distance)| *entry = distance);
            }
        }
    }
}

/// Every sum runs in column order, so a distance is the same on any processor and in any panel.
#[multiversion::multiversion(targets("x86_64+avx512f+avx512dq+avx512vl", "x86_64+avx2"))]
fn between_panels(a: &[Lanes], b: &[Lanes], metric: Metric, block: &mut [Lanes; LANES]) {
    for (quarter, sums) in block.as_chunks_mut::<4>().0.iter_mut().enumerate() {
        match metric {
            Metric::Manhattan => *sums = four_rows(a, 4 * quarter, b, f32::abs),
            Metric::Euclidean => {
                *sums = four_rows(a, 4 * quarter, b, |difference| difference * difference);
                sums.iter_mut()
                    .for_each(|sums| sums.0.iter_mut().for_each(|sum| *sum = sum.sqrt()));
            }
        }
    }
}

#[inline(always)]
fn four_rows(a: &[Lanes], first: usize, b: &[Lanes], term: impl Fn(f32) -> f32) -> [Lanes; 4] {
    let add = |sums: &mut Lanes, a: f32, b: &Lanes| {
        for lane in 0..LANES {
            sums.0[lane] += term(a - b.0[lane]);
        }
    };
    let [mut s0, mut s1, mut s2, mut s3] = [Lanes::default(); 4];
    for (a, b) in a.iter().zip(b) {
        add(&mut s0, a.0[first], b);
        add(&mut s1, a.0[first + 1], b);
        add(&mut s2, a.0[first + 2], b);
        add(&mut s3, a.0[first + 3], b);
    }
    [s0, s1, s2, s3]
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rows: Option<Vec<Vec<f32>>>,
    /// Column by column, where like values compress.
    #[serde(default, skip_serializing_if = "Vec::is_empty", with = "graphent_embedding::packed")]
    columns: Vec<f32>,
}

#[cfg(feature = "serde")]
impl From<Points> for SavedPoints {
    fn from(points: Points) -> Self {
        let (points, width, count) = (&points, points.width, points.len());
        let row = |row| (0..width).map(|column| points.get(row, column)).collect();
        let column = |column| (0..count).map(move |row| points.get(row, column));
        match points.is_packed {
            true => Self { width, rows: None, columns: (0..width).flat_map(column).collect() },
            false => Self { width, rows: Some((0..count).map(row).collect()), columns: Vec::new() },
        }
    }
}

#[cfg(feature = "serde")]
impl TryFrom<SavedPoints> for Points {
    type Error = &'static str;

    fn try_from(SavedPoints { width, rows, columns }: SavedPoints) -> Result<Self, Self::Error> {
        let is_even = columns.len().is_multiple_of(width)
            && rows.iter().flatten().all(|row| row.len() == width);
        if width == 0
            || !is_even
            || !rows.iter().flatten().flatten().chain(&columns).all(|x| x.is_finite())
        {
            return Err("the training rows are ragged or not finite");
        }
        let count = columns.len() / width;
        Ok(match rows {
            Some(rows) => Self {
                is_packed: false,
                ..Self::from_fn(rows.len(), width, |row, at| rows[row][at].into())
            },
            None => Self::from_fn(count, width, |row, at| columns[at * count + row].into()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn panels_and_bands_agree_with_the_definition() {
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
