//! How rows become distances, and distances become kernel values.

use super::distances::{Metric, Points, Table};

#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case", deny_unknown_fields))]
pub(crate) enum Geometry {
    /// L1 distances over the structure columns and over the node-data columns that follow them.
    Manhattan { structure: usize, node_data: usize },
    /// Euclidean distances, after each column's training range is scaled to `[0, 1]`.
    UnitCube { least: Vec<f64>, scale: Vec<f64> },
}

/// The share of node data in the distance. Whether it helps varies too much to be fixed.
#[derive(Debug, Clone, Copy)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Mix(f32);

#[derive(Debug, Clone, Copy)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case", deny_unknown_fields))]
pub(super) enum Kernel {
    Exponential {
        rate: f32,
    },
    /// ω is a power of two, which makes the power a few squarings.
    PearsonVii {
        omega: u8,
        sigma: f32,
    },
}

impl Geometry {
    pub(crate) fn unit_cube(rows: &[&[f64]]) -> Self {
        let (mut least, mut most) = (rows[0].to_vec(), rows[0].to_vec());
        for row in rows {
            for ((least, most), &value) in least.iter_mut().zip(&mut most).zip(*row) {
                (*least, *most) = (least.min(value), most.max(value));
            }
        }
        // A column that varies by rounding alone is constant.
        let scale = |(least, most): (&f64, f64)| {
            if most - least > 1e-12 * most.abs() { 1.0 / (most - least) } else { 0.0 }
        };
        Self::UnitCube { scale: least.iter().zip(most).map(scale).collect(), least }
    }

    pub(super) fn metric(&self) -> Metric {
        match self {
            Self::Manhattan { .. } => Metric::Manhattan,
            Self::UnitCube { .. } => Metric::Euclidean,
        }
    }

    pub(super) fn part_widths(&self) -> Vec<usize> {
        match *self {
            Self::Manhattan { structure, node_data: 0 } => vec![structure],
            Self::Manhattan { structure, node_data } => vec![structure, node_data],
            Self::UnitCube { ref least, .. } => vec![least.len()],
        }
    }

    pub(crate) fn scaled(&self, column: usize, value: f64) -> f64 {
        match self {
            Self::Manhattan { .. } => value,
            Self::UnitCube { least, scale } => (value - least[column]) * scale[column],
        }
    }

    pub(super) fn points(&self, rows: &[&[f64]]) -> Vec<Points> {
        let mut start = 0;
        let part = |width: usize| {
            let first = start;
            start += width;
            Points::from_fn(rows.len(), width, |row, at| self.scaled(at, rows[row][first + at]))
        };
        self.part_widths().into_iter().map(part).collect()
    }

    pub(super) fn mixes(&self) -> &'static [Mix] {
        match self {
            Self::Manhattan { node_data: 1.., .. } => &[Mix(0.75), Mix(0.4), Mix(0.95)],
            _ => &[Mix(0.0)],
        }
    }

    /// The kernels to try, given the distances between training rows.
    pub(super) fn kernels(&self, distances: &Table) -> Vec<Kernel> {
        if let Self::Manhattan { .. } = self {
            // The embedding has already scaled its rows.
            return vec![Kernel::Exponential { rate: 0.8 }];
        }
        let typical = distances.mean().max(1e-6);
        let with_omega = |omega| {
            [4.0, 1.5, 0.5].map(|width| Kernel::PearsonVii { omega, sigma: width * typical })
        };
        [1, 4].map(with_omega).concat()
    }

    #[cfg(feature = "serde")]
    pub(super) fn is_valid(&self, width: usize) -> bool {
        match self {
            Self::Manhattan { structure, node_data } => {
                structure.checked_add(*node_data) == Some(width)
            }
            Self::UnitCube { least, scale } => {
                least.len() == width
                    && scale.len() == width
                    && least.iter().chain(scale).all(|x| x.abs() < 1e150)
            }
        }
    }
}

impl Mix {
    /// Replaces `mixed` by the distances from `row`.
    pub(super) fn distances(self, parts: &[Table], row: usize, mixed: &mut Vec<f32>) {
        mixed.clear();
        mixed.extend_from_slice(parts[0].row(row));
        if let Some(node_data) = parts.get(1) {
            let pairs = mixed.iter_mut().zip(node_data.row(row));
            pairs.for_each(|(mixed, data)| *mixed = (1.0 - self.0) * *mixed + self.0 * data);
        }
    }

    #[cfg(feature = "serde")]
    pub(super) fn is_valid(self) -> bool {
        (0.0..=1.0).contains(&self.0)
    }
}

impl Kernel {
    /// Turns distances into kernel values.
    pub(super) fn apply(self, values: &mut [f32]) {
        match self {
            Self::Exponential { rate } => {
                values.iter_mut().for_each(|value| *value = (-rate * *value).exp())
            }
            Self::PearsonVii { omega, sigma } => {
                let factor = 4.0 * ((1.0 / f32::from(omega)).exp2() - 1.0) / (sigma * sigma);
                values.iter_mut().for_each(|value| *value = 1.0 / (1.0 + factor * *value * *value));
                for _ in 0..omega.ilog2() {
                    values.iter_mut().for_each(|value| *value *= *value);
                }
            }
        }
    }

    #[cfg(feature = "serde")]
    pub(super) fn is_valid(self) -> bool {
        match self {
            Self::Exponential { rate } => (1e-9..1e9).contains(&rate),
            Self::PearsonVii { omega, sigma } => {
                omega.is_power_of_two() && (1e-9..1e9).contains(&sigma)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pearson_kernel_halves_at_half_of_sigma() {
        for omega in [1, 4] {
            let mut values = [0.0, 1.5, 3.0];
            Kernel::PearsonVii { omega, sigma: 3.0 }.apply(&mut values);
            let at_sigma =
                (1.0 + 4.0 * (2_f32.powf(1.0 / f32::from(omega)) - 1.0)).powi(-i32::from(omega));
            approx::assert_relative_eq!(
                &values[..],
                &[1.0, 0.5, at_sigma][..],
                max_relative = 1e-5
            );
        }
    }
}
