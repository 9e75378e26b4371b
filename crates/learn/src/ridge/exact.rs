//! The fit on all graphs at once, which also tells what would happen without each unit.
//!
//! With P = (K + Λ)⁻¹ and α = P y, the residuals of a unit g that is left out are (P_gg)⁻¹ α_g.

use std::ops::Range;

use super::algebra::{self, Factor, Matrix, View};
use crate::Error;

pub(super) struct Solution<'a> {
    pub(super) coefficients: Matrix,
    pub(super) inverse_factor: Matrix,
    /// Each unit with the factor of its P_gg.
    blocks: Vec<(&'a Range<usize>, Factor)>,
}

impl<'a> Solution<'a> {
    /// A graph's ridge is `noise` over its weight.
    pub(super) fn new(
        kernel: View<'_>,
        noise: f32,
        weights: &[f32],
        targets: View<'_>,
        units: &'a [Range<usize>],
    ) -> Result<Self, Error> {
        let factor = Factor::new(kernel, |graph| noise / weights[graph])?;
        let inverse_factor = factor.inverse();
        let block = |unit: &'a Range<usize>| {
            let columns = inverse_factor.get(unit.start.., unit.clone());
            let block = algebra::product(columns.transpose(), columns);
            Ok((unit, Factor::new(block.as_ref(), |at| 1e-7 * block[(at, at)])?))
        };
        let blocks = units.iter().map(block).collect::<Result<_, Error>>()?;
        Ok(Self { coefficients: factor.solve(targets), inverse_factor, blocks })
    }

    /// Multiplies the rows of each unit by (P_gg)⁻¹.
    pub(super) fn by_unit(&self, rows: &Matrix) -> Matrix {
        let mut solved = rows.clone();
        for &(unit, ref block) in &self.blocks {
            solved.get_mut(unit.clone(), ..).copy_from(block.solve(rows.get(unit.clone(), ..)));
        }
        solved
    }

    /// By how much each target exceeds what the other units predict.
    pub(super) fn residuals(&self) -> Matrix {
        self.by_unit(&self.coefficients)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_residuals_are_those_of_a_fit_without_the_unit() {
        let kernel = Matrix::from_fn(7, 7, |a, b| (-0.3 * a.abs_diff(b) as f32).exp());
        let targets = Matrix::from_fn(7, 2, |row, column| ((3 * row + column) as f32).sin());
        let (weights, units) = ([1.0, 2.0, 1.0, 0.5, 1.0, 1.0, 3.0], [0..1, 1..4, 4..7]);
        let solution = Solution::new(kernel.as_ref(), 0.1, &weights, targets.as_ref(), &units);
        let residuals = solution.unwrap().residuals();

        let rest = Factor::new(kernel.get(..4, ..4), |graph| 0.1 / weights[graph]).unwrap();
        let predicted =
            algebra::product(kernel.get(4.., ..4), rest.solve(targets.get(..4, ..)).as_ref());
        for (row, column) in [(0, 0), (1, 1), (2, 0)] {
            let expected = targets[(4 + row, column)] - predicted[(row, column)];
            approx::assert_abs_diff_eq!(residuals[(4 + row, column)], expected, epsilon = 1e-4);
        }
    }
}
