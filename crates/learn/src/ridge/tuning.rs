//! Choosing the weight of each part, the trend and the ridge by the leave-one-out error.
//!
//! The logarithm of each has a normal prior, so a small training set stays near the usual values
//! and a large one may leave them far behind. The search follows the exact gradient.

use std::ops::Range;

use graphent_core::{Observer, Schema};
use graphent_embedding::{Part, Space};

use super::algebra::{self, Matrix};
use super::exact::Solution;
use super::kernel::{self, Kernel, Triangle};
use super::problem::Arranged;
use crate::Error;
use crate::minimize::minimize;

const EVALUATIONS: usize = 12;
/// A gain of fewer nats than this ends the search.
const TOLERANCE: f64 = 0.1;
/// Single precision cannot resolve a smaller ridge.
const LEAST_NOISE: f64 = 1e-3;

// The usual values, and the standard deviations of their logarithms. Parts are at a mean distance
// of 1, so their weights together say how fast the kernel decays.
const USUAL_DECAY: f64 = 1.2;
const WEIGHT_SPREAD: f64 = 0.7;
const DATA_SPREAD: f64 = 0.75;
const USUAL_TREND: f64 = 0.01;
const TREND_SPREAD: f64 = 2.0;
const USUAL_NOISE: f64 = 0.1;
const NOISE_SPREAD: f64 = 1.5;

/// A new group differs from the known ones in ways that no kernel explains.
const USUAL_NOISE_WITH_GROUPS: f64 = 0.3;
/// The graphs of a group are not independent, so each counts as this much of one.
const EVIDENCE_WITH_GROUPS: f64 = 0.4;

/// The searched numbers are standard normal under the prior. These come first, then one per part.
#[derive(Clone, Copy)]
enum Knob {
    Noise,
    Trend,
    AllParts,
    DataAgainstStructure,
}
const KNOBS: usize = 4;

#[derive(Debug, Clone)]
pub(super) struct Tuned {
    pub(super) kernel: Kernel,
    pub(super) noise: f32,
}

/// A positive setting: its usual value, and how far each knob moves its logarithm.
struct Setting {
    usual: f64,
    spreads: Vec<(usize, f64)>,
}

impl Setting {
    fn at(&self, knobs: &[f64]) -> f64 {
        let shift: f64 = self.spreads.iter().map(|&(knob, spread)| spread * knobs[knob]).sum();
        self.usual * shift.clamp(-12.0, 12.0).exp()
    }
}

/// A part's usual share of the distance, and whether it is about the data on nodes and edges.
fn share(part: Part, schema: &Schema) -> (f64, bool) {
    let labeled = schema.node_labels() || schema.edge_labels();
    let bag = |with_labels, without| if labeled { (with_labels, true) } else { (without, false) };
    match part {
        Part::Structure | Part::Cells | Part::Direction | Part::ShapeSquared => (1.0, false),
        Part::Labels | Part::Neighbors => bag(1.0, 0.1),
        Part::Neighborhoods | Part::Pairs => bag(2.0, 0.2),
        Part::Attributes => (6.0, true),
        Part::Aligned => (8.0, true),
        _ => (0.3, false),
    }
}

/// The weights of the parts, then the trend, then the noise.
fn settings(space: &Space, usual_noise: f64) -> Vec<Setting> {
    let shares: Vec<_> = space.parts().iter().map(|&part| share(part, space.schema())).collect();
    let total: f64 = shares.iter().map(|share| share.0).sum();
    let part = |(&(share, is_data), own): (&(f64, bool), usize)| Setting {
        usual: USUAL_DECAY * share / total,
        spreads: vec![
            (Knob::AllParts as usize, WEIGHT_SPREAD),
            (Knob::DataAgainstStructure as usize, if is_data { DATA_SPREAD } else { -DATA_SPREAD }),
            (own, WEIGHT_SPREAD),
        ],
    };
    let trend = Setting { usual: USUAL_TREND, spreads: vec![(Knob::Trend as usize, TREND_SPREAD)] };
    let noise = Setting { usual: usual_noise, spreads: vec![(Knob::Noise as usize, NOISE_SPREAD)] };
    shares.iter().zip(KNOBS..).map(part).chain([trend, noise]).collect()
}

struct Objective {
    /// The lower triangle of each part's distances.
    distances: Vec<Matrix>,
    products: Matrix,
    targets: Matrix,
    weights: Vec<f32>,
    units: Vec<Range<usize>>,
}

/// Tunes on all of `sample`.
pub(super) fn tune(
    space: &Space,
    sample: &Arranged<'_>,
    observer: &Observer,
) -> Result<Tuned, Error> {
    let (usual_noise, evidence) = match sample.problem.distinct_groups() {
        Some(_) => (USUAL_NOISE_WITH_GROUPS, EVIDENCE_WITH_GROUPS),
        None => (USUAL_NOISE, 1.0),
    };
    let (settings, objective) = (settings(space, usual_noise), Objective::new(space, sample)?);
    let at = |knobs: &[f64]| {
        let mut values: Vec<f32> = settings.iter().map(|each| each.at(knobs) as f32).collect();
        let last = values.split_off(space.parts().len());
        let kernel = Kernel { weights: values, trend: last[0] };
        Tuned { kernel, noise: LEAST_NOISE as f32 + last[1] }
    };
    let stage = observer.stage("tuning the kernel", EVALUATIONS);
    let knobs = minimize(KNOBS + space.parts().len(), EVALUATIONS, TOLERANCE, |knobs| {
        stage.advance(1)?;
        let (cost, slopes) = objective.cost(&at(knobs))?;
        let mut gradient = vec![0.0; knobs.len()];
        for (setting, slope) in settings.iter().zip(slopes) {
            for &(knob, spread) in &setting.spreads {
                gradient[knob] += evidence * slope * setting.at(knobs) * spread;
            }
        }
        Ok::<_, Error>((evidence * cost, gradient))
    })?;
    Ok(at(&knobs))
}

impl Objective {
    fn new(space: &Space, sample: &Arranged<'_>) -> Result<Self, Error> {
        let (problem, parts) = (&sample.problem, space.parts().len());
        let points = problem.examples.points(space)?;
        let points: Vec<_> = points.iter().collect();
        let triangle = Triangle::new(space, &points)?;
        let distances = |part: usize| {
            let alone: Vec<f32> = (0..parts).map(|other| f32::from(other == part)).collect();
            triangle.fill(|index, queries, rows| Ok(index.add_distances(queries, &alone, rows)?))
        };
        Ok(Self {
            distances: (0..parts).map(distances).collect::<Result<_, _>>()?,
            products: triangle
                .fill(|index, queries, rows| Ok(index.add_products(queries, 1.0, rows)?))?,
            targets: problem.targets(&problem.scale()),
            weights: problem.weights(&problem.response.class_weights()),
            units: sample.units(),
        })
    }

    /// Fills `column`, from the diagonal down, with the kernel before its trend.
    fn decayed(&self, weights: &[f32], at: usize, column: &mut [f32]) {
        column.fill(0.0);
        for (part, &weight) in self.distances.iter().zip(weights) {
            add_multiple(column, weight, &part.col_as_slice(at)[at..]);
        }
        kernel::decay(column);
    }

    /// The negative log-likelihood of the held-out residuals, and its slope along each setting.
    fn cost(&self, Tuned { kernel, noise }: &Tuned) -> Result<(f64, Vec<f64>), Error> {
        let count = self.weights.len();
        let mut matrix = Matrix::zeros(count, count);
        for (at, column) in algebra::columns(&mut matrix).into_iter().enumerate() {
            self.decayed(&kernel.weights, at, &mut column[at..]);
            add_multiple(&mut column[at..], kernel.trend, &self.products.col_as_slice(at)[at..]);
        }
        let solution = Solution::new(
            matrix.as_ref(),
            *noise,
            &self.weights,
            self.targets.as_ref(),
            &self.units,
        )?;
        let residuals = solution.residuals();
        // The floor keeps a task that is already solved from asking for ever more.
        let floor = 1e-3 * self.squares(&self.targets) + 1e-12;
        let squares = self.squares(&residuals) + floor;

        let mut sensitivity = self.sensitivity(&solution, &residuals);
        let (mut slopes, mut trend, mut ridge) = (vec![0.0; self.distances.len()], 0.0, 0.0);
        for (at, column) in algebra::columns(&mut sensitivity).into_iter().enumerate() {
            let (column, products) = (&mut column[at..], &self.products.col_as_slice(at)[at..]);
            ridge += f64::from(column[0] / self.weights[at]);
            // An entry below the diagonal stands for its mirror image too.
            column[0] /= 2.0;
            trend += 2.0 * algebra::dot(column, products);
            let decayed = &mut matrix.col_as_slice_mut(at)[at..];
            add_multiple(decayed, -kernel.trend, products);
            column.iter_mut().zip(decayed).for_each(|(entry, decayed)| *entry *= *decayed);
            for (slope, part) in slopes.iter_mut().zip(&self.distances) {
                *slope -= 2.0 * algebra::dot(column, &part.col_as_slice(at)[at..]);
            }
        }
        let slopes = slopes.into_iter().chain([trend, ridge]);
        Ok((
            count as f64 / 2.0 * squares.ln(),
            slopes.map(|slope| slope * count as f64 / squares).collect(),
        ))
    }

    fn squares(&self, rows: &Matrix) -> f64 {
        let terms = (0..rows.ncols())
            .flat_map(|column| rows.col_as_slice(column).iter().zip(&self.weights));
        terms.map(|(&value, &weight)| f64::from(weight) * f64::from(value).powi(2)).sum()
    }

    /// The lower triangle of the derivative of ½ Σ w r² by the entries of K + Λ.
    ///
    /// With u_g = (P_gg)⁻¹ w r_g it is the symmetric part of P B P − P u αᵀ, where B has the blocks
    /// u_g r_gᵀ.
    fn sensitivity(&self, solution: &Solution<'_>, residuals: &Matrix) -> Matrix {
        let (count, columns) = residuals.shape();
        let weighted =
            Matrix::from_fn(count, columns, |at, k| self.weights[at] * residuals[(at, k)]);
        let (pulls, precision) =
            (solution.by_unit(&weighted), algebra::square_of_lower(&solution.inverse_factor));
        let mut half = Matrix::zeros(count, count);
        for unit in &self.units {
            let [pulls, residuals] = [&pulls, residuals].map(|rows| rows.get(unit.clone(), ..));
            let mut block = algebra::product(pulls, residuals.transpose());
            algebra::add_product(block.as_mut(), 1.0, residuals, pulls.transpose());
            let columns = precision.get(.., unit.clone());
            algebra::add_product(half.get_mut(.., unit.clone()), 0.5, columns, block.as_ref());
        }
        let mut sensitivity = Matrix::zeros(count, count);
        algebra::add_lower_product(&mut sensitivity, 1.0, half.as_ref(), precision.as_ref());
        let (spread, alpha) =
            (algebra::product(precision.as_ref(), pulls.as_ref()), &solution.coefficients);
        algebra::add_lower_product(&mut sensitivity, -0.5, spread.as_ref(), alpha.transpose());
        algebra::add_lower_product(&mut sensitivity, -0.5, alpha.as_ref(), spread.transpose());
        sensitivity
    }
}

#[multiversion::multiversion(targets("x86_64+avx2"))]
fn add_multiple(sums: &mut [f32], factor: f32, values: &[f32]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += factor * value);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_slopes_are_those_of_the_cost() {
        let place = |at: usize, axis: usize| ((at * at + 3 * axis * at) as f32).sin();
        let along = |axis| Matrix::from_fn(9, 9, |a, b| (place(a, axis) - place(b, axis)).abs());
        let objective = Objective {
            distances: vec![along(0), along(1)],
            products: Matrix::from_fn(9, 9, |a, b| place(a, 2) * place(b, 2)),
            targets: Matrix::from_fn(9, 2, |at, column| place(at, column) + 0.3 * place(at, 5)),
            weights: (0..9).map(|at| 1.0 + 0.5 * place(at, 7)).collect(),
            units: vec![0..1, 1..4, 4..5, 5..7, 7..8, 8..9],
        };
        let cost = |[first, second, trend, noise]: [f32; 4]| {
            objective
                .cost(&Tuned { kernel: Kernel { weights: vec![first, second], trend }, noise })
                .unwrap()
        };
        let start = [0.7, 0.4, 0.3, 0.5];
        for (setting, slope) in cost(start).1.into_iter().enumerate() {
            let moved =
                |by: f32| cost(std::array::from_fn(|k| start[k] + by * f32::from(k == setting))).0;
            approx::assert_relative_eq!(
                slope,
                (moved(0.01) - moved(-0.01)) / 0.02,
                max_relative = 0.01
            );
        }
    }
}
