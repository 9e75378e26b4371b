//! The most probable setting of numbers whose prior is standard normal, by L-BFGS.

use nalgebra::DVector;

type Vector = DVector<f64>;

/// No step is longer than this many standard deviations.
const LONGEST_STEP: f64 = 1.5;

/// Minimises `cost` + ½‖x‖² from x = 0. `cost` also gives its gradient, and is called at most
/// `evaluations` times: fewer, once two steps in a row each gain less than `tolerance`.
pub(crate) fn minimize<E>(
    dimension: usize,
    evaluations: usize,
    tolerance: f64,
    mut cost: impl FnMut(&[f64]) -> Result<(f64, Vec<f64>), E>,
) -> Result<Vec<f64>, E> {
    let mut evaluate = |at: &Vector| {
        let (value, gradient) = cost(at.as_slice())?;
        Ok((value + at.norm_squared() / 2.0, Vector::from_vec(gradient) + at))
    };
    let mut best = Vector::zeros(dimension);
    let (mut value, mut gradient) = evaluate(&best)?;
    let (mut history, mut reach, mut small_gains) = (Vec::new(), LONGEST_STEP, 0);
    for _ in 1..evaluations {
        let step = descent(&gradient, &history).cap_magnitude(reach);
        let (new_value, new_gradient) = evaluate(&(&best + &step))?;
        let change = &new_gradient - &gradient;
        small_gains = if (value - new_value).abs() < tolerance { small_gains + 1 } else { 0 };
        if new_value < value {
            (best, value, gradient) = (best + &step, new_value, new_gradient);
            reach = LONGEST_STEP.min(2.0 * reach);
        } else {
            reach = step.norm() / 2.0;
        }
        // A step that failed shows the curvature as well as one that did not.
        if step.dot(&change) > 1e-12 {
            history.push((step, change));
        }
        if small_gains == 2 {
            break;
        }
    }
    Ok(best.data.into())
}

/// The two-loop recursion over the earlier steps and the changes of gradient that they made.
fn descent(gradient: &Vector, history: &[(Vector, Vector)]) -> Vector {
    let (mut direction, mut factors) = (-gradient, Vec::new());
    for (step, change) in history.iter().rev() {
        factors.push(step.dot(&direction) / step.dot(change));
        direction -= factors[factors.len() - 1] * change;
    }
    let flatness = history.iter().map(|(step, change)| step.norm_squared() / step.dot(change));
    direction *= flatness.reduce(f64::max).unwrap_or(1.0).min(1.0);
    for ((step, change), factor) in history.iter().zip(factors.into_iter().rev()) {
        direction += (factor - change.dot(&direction) / step.dot(change)) * step;
    }
    direction
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_narrow_valley_is_followed_to_its_floor() {
        // With the prior, a cost of k (x − 2)² / 2 is least at 2k / (k + 1).
        let steepness = [1.0, 30.0, 900.0];
        let found = super::minimize(3, 40, 1e-9, |at| {
            let slopes: Vec<f64> = at.iter().zip(steepness).map(|(x, k)| k * (x - 2.0)).collect();
            Ok::<_, ()>((at.iter().zip(&slopes).map(|(x, s)| s * (x - 2.0) / 2.0).sum(), slopes))
        });
        let expected = steepness.map(|k| 2.0 * k / (k + 1.0));
        approx::assert_abs_diff_eq!(&found.unwrap()[..], &expected[..], epsilon = 1e-3);
    }
}
