//! Measuring a method on graphs that it was not trained on.

mod classes;
mod confusion;
mod cross_validation;
mod hold_out;
mod values;

pub use self::classes::Evaluation;
pub use self::confusion::Confusion;
pub use self::cross_validation::CrossValidation;
pub use self::values::ValueEvaluation;
use crate::Warning;

/// What bears on a score, beside the answers.
#[derive(Debug, Clone, PartialEq)]
struct Caveats {
    duplicates: usize,
    warnings: Vec<Warning>,
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    sum / f64::from(count)
}

/// The spread of `scores` over the root of the number that are `independent`.
fn standard_error(scores: &[f64], independent: usize) -> f64 {
    let center = mean(scores.iter().copied());
    let squares: f64 = scores.iter().map(|score| (score - center).powi(2)).sum();
    (squares / (scores.len() - 1).max(1) as f64 / independent as f64).sqrt()
}
