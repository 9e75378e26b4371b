//! The trace of L ln L without eigenvalues, where L is sparse.
//!
//! For any λ ≥ 0, λ − λ ln λ = ∫₀^∞ ln(1 + λ/t) − λ/(1 + t) dt, and the sum of ln(1 + λ/t) over
//! the eigenvalues is the logarithm of a determinant. With λ halved, so that it is at most 1, and
//! with t = r/(1 − r) and r = x⁸, Gauss's rule on 44 points errs by at most 4·10⁻¹³, and by
//! 3·10⁻¹⁵ where λ is over 10⁻³.

use std::f64::consts::{LN_2, PI};
use std::sync::LazyLock;

use graphent_core::Observer;
use graphent_core::internal::parallel;

use super::component::Component;
use super::elimination::Elimination;
use crate::Error;

const POINTS: usize = 44;
const POWER: f64 = 8.0;

/// A smaller shift would be lost in the rounding of the pivots.
const LEAST_SHIFT: f64 = 1e-14;

/// The eigenvalues of a smaller matrix take about a millisecond.
const FROM: usize = 200;

/// The eigenvalues of n rows take as long as n³ times this many steps of a dense product.
const EIGENVALUE_COST: f64 = 1.0;

/// The points of Gauss's rule on (0, 1), with their weights.
static RULE: LazyLock<[(f64, f64); POINTS]> = LazyLock::new(|| {
    let legendre = |x: f64| {
        let next = |(before, last): (f64, f64), k: f64| {
            (last, ((2.0 * k + 1.0) * x * last - k * before) / (k + 1.0))
        };
        let (before, value) = (0..POINTS).map(|k| k as f64).fold((0.0, 1.0), next);
        (value, POINTS as f64 * (before - x * value) / (1.0 - x * x))
    };
    std::array::from_fn(|index| {
        let guess = (PI * (index as f64 + 0.75) / (POINTS as f64 + 0.5)).cos();
        let root = (0..5).fold(guess, |x, _| x - legendre(x).0 / legendre(x).1);
        (root.midpoint(1.0), 1.0 / ((1.0 - root * root) * legendre(root).1.powi(2)))
    })
});

/// Σ λ ln λ over the rows of `component`, unless its eigenvalues are the quicker way.
pub(super) fn trace_of_x_ln_x(
    component: &Component,
    observer: &Observer,
) -> Result<Option<f64>, Error> {
    if component.size() < FROM {
        return Ok(None);
    }
    let size = component.size() as f64;
    let budget = EIGENVALUE_COST * size.powi(3) / POINTS as f64;
    let Some(elimination) = Elimination::plan(component, budget)? else { return Ok(None) };
    let half_trace = component.diagonal.iter().sum::<f64>() / 2.0;
    let stage = observer.stage("finding determinants", POINTS);
    let term = |(x, weight): (f64, f64)| {
        let (r, rest) = (x.powf(POWER), -(POWER * x.ln()).exp_m1());
        let shift = (r / rest).max(LEAST_SHIFT);
        let logarithms =
            elimination.ln_determinant(2.0 * shift)? + size * (shift / (r / rest)).ln();
        stage.advance(1)?;
        Ok::<_, Error>(weight * POWER * r / x * (logarithms / rest - half_trace) / rest)
    };
    // Together they hold no more than the dense matrix would.
    let at_once = (component.size().pow(2) / elimination.entry_count().max(1)).max(1);
    let mut integral = 0.0;
    for points in RULE.chunks(at_once) {
        for term in parallel::try_map(points.len(), |index| term(points[index]))? {
            integral += term;
        }
    }
    Ok(Some(2.0 * (half_trace * (1.0 + LN_2) - integral)))
}
