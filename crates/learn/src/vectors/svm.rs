//! One-against-one support vector machines on a precomputed kernel, solved by libsvm-rs.

use graphent_core::internal::parallel;
use libsvm_rs::qmatrix::QMatrix;
use libsvm_rs::solver::{Solver, SolverVariant};

use super::distances::Table;
use crate::categories::most_votes;
use crate::verdict::Verdict;

/// The values of C to try, in ascending order.
pub(super) const COSTS: [f64; 3] = [1.0, 3.0, 30.0];
/// The score of a class that training did not see, and so has no machine.
pub(super) const UNSEEN_SCORE: f64 = -1.0;
const TOLERANCE: f64 = 1e-3;

#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(super) struct Svm {
    class_count: usize,
    machines: Vec<Machine>,
}

/// Votes for the first of its classes when the weighted kernel values reach the threshold.
#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
struct Machine {
    classes: [usize; 2],
    /// Rows with their signed coefficients.
    support: Vec<(usize, f64)>,
    threshold: f64,
}

impl Svm {
    /// Trains on `rows` of the kernel matrix, once for each of the ascending `costs`.
    pub(super) fn fit_path(
        gram: &Table,
        classes: &[usize],
        rows: &[usize],
        costs: &[f64],
    ) -> Vec<Self> {
        // The solver would otherwise report to standard error.
        libsvm_rs::set_quiet(true);
        let class_count = rows.iter().map(|&row| classes[row] + 1).max().unwrap_or(0);
        let mut members = vec![Vec::new(); class_count];
        rows.iter().for_each(|&row| members[classes[row]].push(row));
        let present: Vec<usize> =
            (0..class_count).filter(|&class| !members[class].is_empty()).collect();
        let pairs: Vec<[usize; 2]> = (0..present.len())
            .flat_map(|j| (0..j).map(move |i| [i, j]))
            .map(|pair| pair.map(|k| present[k]))
            .collect();
        let paths =
            parallel::map(pairs.len(), |pair| solve_path(gram, pairs[pair], &members, costs));
        let mut models = vec![Self { class_count, machines: Vec::new() }; costs.len()];
        for path in paths {
            models.iter_mut().zip(path).for_each(|(model, machine)| model.machines.push(machine));
        }
        models
    }

    /// The class with most votes and each class's least margin, given the kernel values against
    /// the training rows.
    pub(super) fn judge(&self, kernel: &[f32]) -> Verdict {
        let (mut votes, mut scores) = (vec![0; self.class_count], vec![f64::NAN; self.class_count]);
        for Machine { classes, support, threshold } in &self.machines {
            let sum: f64 =
                support.iter().map(|&(row, weight)| weight * f64::from(kernel[row])).sum();
            votes[classes[usize::from(sum < *threshold)]] += 1;
            scores[classes[0]] = scores[classes[0]].min(sum - threshold);
            scores[classes[1]] = scores[classes[1]].min(threshold - sum);
        }
        scores.iter_mut().filter(|score| score.is_nan()).for_each(|score| *score = UNSEEN_SCORE);
        // Without machines, training saw one class, and that is the last one counted.
        let class =
            if self.machines.is_empty() { self.class_count - 1 } else { most_votes(&votes) };
        Verdict::new(class, scores)
    }

    /// Renumbers the rows so that only support vectors count, and returns their old numbers.
    pub(super) fn keep_support_only(&mut self) -> Vec<usize> {
        let mut kept: Vec<usize> =
            self.machines.iter().flat_map(|m| &m.support).map(|&(row, _)| row).collect();
        kept.sort_unstable();
        kept.dedup();
        for (row, _) in self.machines.iter_mut().flat_map(|machine| &mut machine.support) {
            *row = kept.partition_point(|other| other < row);
        }
        kept
    }

    #[cfg(feature = "serde")]
    pub(super) fn is_valid(&self, row_count: usize, class_count: usize) -> bool {
        let is_valid = |machine: &Machine| {
            machine.classes.iter().all(|&class| class < class_count)
                && machine.threshold.is_finite()
                && machine
                    .support
                    .iter()
                    .all(|&(row, weight)| row < row_count && weight.abs() < 1e12)
        };
        self.class_count == class_count && self.machines.iter().all(is_valid)
    }
}

/// Each solve starts from the one before. Once no coefficient is at its bound, a higher C changes
/// nothing.
fn solve_path(
    gram: &Table,
    classes: [usize; 2],
    members: &[Vec<usize>],
    costs: &[f64],
) -> Vec<Machine> {
    let [first, second] = classes.map(|class| &members[class][..]);
    let rows = [first, second].concat();
    let signs: Vec<i8> =
        (0..rows.len()).map(|index| if index < first.len() { 1 } else { -1 }).collect();
    let linear = vec![-1.0; rows.len()];
    let mut alpha = vec![0.0; rows.len()];
    let (mut threshold, mut is_bounded) = (0.0, true);
    let solve = |&cost: &f64| {
        if is_bounded {
            let matrix = Box::new(SignedKernel::new(gram, &rows, &signs));
            let variant = SolverVariant::Standard;
            threshold = Solver::solve(
                variant,
                rows.len(),
                matrix,
                &linear,
                &signs,
                &mut alpha,
                cost,
                cost,
                TOLERANCE,
                true,
            )
            .rho;
            is_bounded = alpha.iter().any(|&alpha| alpha >= cost);
        }
        let terms = rows.iter().zip(&alpha).zip(&signs).filter(|((_, alpha), _)| **alpha > 0.0);
        let support = terms.map(|((&row, alpha), &sign)| (row, alpha * f64::from(sign))).collect();
        Machine { classes, support, threshold }
    };
    costs.iter().map(solve).collect()
}

/// Serves y_i y_j K_ij straight from the kernel matrix, so the solver needs no copy or cache.
struct SignedKernel<'a> {
    gram: &'a Table,
    rows: Vec<(u32, f32)>,
    diagonal: Vec<f64>,
    column: Vec<f32>,
    /// The solver asks for each chosen column twice in a row.
    column_index: Option<usize>,
}

impl<'a> SignedKernel<'a> {
    fn new(gram: &'a Table, rows: &[usize], signs: &[i8]) -> Self {
        Self {
            gram,
            rows: rows
                .iter()
                .zip(signs)
                .map(|(&row, &sign)| (row as u32, f32::from(sign)))
                .collect(),
            diagonal: rows.iter().map(|&row| f64::from(gram.row(row)[row])).collect(),
            column: Vec::with_capacity(rows.len()),
            column_index: None,
        }
    }
}

impl QMatrix for SignedKernel<'_> {
    fn get_q(&mut self, i: usize, len: usize) -> &[f32] {
        if self.column_index.replace(i) == Some(i) && self.column.len() == len {
            return &self.column;
        }
        let (row, sign) = self.rows[i];
        let kernel = self.gram.row(row as usize);
        self.column.clear();
        self.column.extend(
            self.rows[..len]
                .iter()
                .map(|&(other, other_sign)| sign * other_sign * kernel[other as usize]),
        );
        &self.column
    }

    fn get_qd(&self) -> &[f64] {
        &self.diagonal
    }

    fn swap_index(&mut self, i: usize, j: usize) {
        self.column_index = None;
        self.rows.swap(i, j);
        self.diagonal.swap(i, j);
    }
}
