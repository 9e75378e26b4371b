//! The columns that summarise the eigenvalues of the normalised Laplacian.

use std::f64::consts::PI;

use graphent_core::Graph;
use graphent_entropy::Entropy;

use super::order::NodeOrder;
use super::walk::{LANES, Lanes, Walk, dot, multiply};
use crate::Error;

pub(in crate::multiscale) const SPECTRUM_BINS: usize = 25;
pub(in crate::multiscale) const SMALLEST_EIGENVALUES: usize = 8;

/// An eigenvalue spreads over the bins within this many of it.
const SMOOTHING_RADIUS: f64 = 2.5;
const REACHED_BINS: usize = 5;
/// The Chebyshev moments that estimate the spectrum of a large graph.
const MOMENTS: usize = 96;

/// An eigenvalue, and how many times it occurs. Estimated counts are fractions.
type Line = (f64, f64);

/// The smoothed histogram, then the smallest eigenvalues. A graph with too few is padded with 2.
pub(super) fn summary(
    skeleton: &Graph,
    weighted: bool,
    walk: &Walk<'_>,
    order: &NodeOrder,
) -> Result<Vec<f64>, Error> {
    let lines: Vec<Line> = if order.is_exact() {
        let values = Entropy::new().weighted(weighted).spectrum(skeleton)?;
        // The root that is taken later would magnify rounding noise around 0.
        values.into_iter().map(|value| (if value < 1e-9 { 0.0 } else { value }, 1.0)).collect()
    } else {
        density(&chebyshev_moments(skeleton, walk, order))
    };
    let mut summary = Vec::with_capacity(SPECTRUM_BINS + SMALLEST_EIGENVALUES);
    summary.resize(SPECTRUM_BINS, 0.0);
    for &(value, count) in &lines {
        let position = value / 2.0 * (SPECTRUM_BINS - 1) as f64;
        let first =
            ((position - SMOOTHING_RADIUS + 1.0) as usize).min(SPECTRUM_BINS - REACHED_BINS);
        for (bin, mass) in (first as i32..).zip(&mut summary[first..][..REACHED_BINS]) {
            *mass += count
                * (1.0 - ((f64::from(bin) - position) / SMOOTHING_RADIUS).powi(2)).max(0.0).powi(2);
        }
    }
    let mut passed = 0.0;
    for &(value, count) in &lines {
        passed += count;
        // The eigenvalue of rank k is where the count passes k - 1/2.
        let known = (passed.round() as usize).min(SMALLEST_EIGENVALUES);
        summary.resize(SPECTRUM_BINS + known, value);
    }
    summary.resize(SPECTRUM_BINS + SMALLEST_EIGENVALUES, 2.0);
    Ok(summary)
}

/// Estimates tr T_k(S) with one random sign vector per lane. Each product gives two moments.
fn chebyshev_moments(skeleton: &Graph, walk: &Walk<'_>, order: &NodeOrder) -> Vec<f64> {
    let signs = |node: u32| -> Lanes {
        let bits = order.random(node as usize, 2);
        let size = if skeleton.degree(node).is_isolated() { 0.0 } else { 1.0 };
        std::array::from_fn(|lane| if bits >> lane & 1 == 0 { size } else { -size })
    };
    let mean_dot = |a: &[Lanes], b: &[Lanes]| {
        a.iter().zip(b).map(|(a, b)| dot(a, b)).sum::<f64>() / LANES as f64
    };
    let mut previous: Vec<Lanes> = skeleton.nodes().map(signs).collect();
    let (mut current, mut product) = (previous.clone(), previous.clone());
    multiply(walk, &previous, &mut current);
    let mut moments = vec![mean_dot(&previous, &previous), mean_dot(&current, &previous)];
    while moments.len() < MOMENTS {
        moments.push(2.0 * mean_dot(&current, &current) - moments[0]);
        multiply(walk, &current, &mut product);
        let pairs = previous.as_flattened_mut().iter_mut().zip(product.as_flattened());
        pairs.for_each(|(next, product)| *next = 2.0 * product - *next);
        moments.push(2.0 * mean_dot(&previous, &current) - moments[1]);
        std::mem::swap(&mut previous, &mut current);
    }
    moments
}

/// The kernel polynomial method: a non-negative density with Jackson's damping, in ascending order.
fn density(moments: &[f64]) -> Vec<Line> {
    let step = PI / (MOMENTS + 1) as f64;
    let damped = |(k, moment): (usize, &f64)| {
        let angle = step * k as f64;
        let jackson = ((MOMENTS + 1 - k) as f64 * angle.cos() + angle.sin() / step.tan())
            / (MOMENTS + 1) as f64;
        moment * jackson * if k == 0 { 1.0 } else { 2.0 }
    };
    let coefficients: Vec<f64> = moments.iter().enumerate().map(damped).collect();
    let points = 2 * MOMENTS;
    let line = |point: usize| {
        let x = (PI * (point as f64 + 0.5) / points as f64).cos();
        let (first, second) = coefficients
            .iter()
            .rev()
            .fold((0.0, 0.0), |(b1, b2), coefficient| (coefficient + 2.0 * x * b1 - b2, b1));
        (1.0 - x, ((first - x * second) / points as f64).max(0.0))
    };
    (0..points).map(line).collect()
}

#[cfg(test)]
mod tests {
    use graphent_core::UndirectedGraph;

    use super::*;

    #[test]
    fn the_estimate_follows_the_exact_spectrum_of_a_large_ring() {
        let n = 2000;
        let ring =
            UndirectedGraph::from_edges(n, (0..n as u32).map(|u| (u, (u + 1) % n as u32))).unwrap();
        let moments = chebyshev_moments(
            &ring,
            &Walk::new(&ring, false),
            &NodeOrder::new(&ring, &ring, false),
        );
        let lines = density(&moments);
        for limit in [0.1, 0.5, 1.0, 1.7, 2.0] {
            let estimated: f64 =
                lines.iter().filter(|line| line.0 <= limit).map(|line| line.1).sum();
            let exact =
                (0..n).filter(|&k| 1.0 - (2.0 * PI * k as f64 / n as f64).cos() <= limit).count();
            assert!(
                (estimated - exact as f64).abs() < 0.02 * n as f64,
                "{limit}: {estimated} against {exact}"
            );
        }
    }
}
