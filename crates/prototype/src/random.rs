//! Seeded streams and the few distributions that sampling needs.

use std::f64::consts::TAU;

use rand::{RngExt, SeedableRng};

pub(crate) type Random = rand_chacha::ChaCha8Rng;

/// One of a seed's independent streams. Parallel jobs take one each, by their index.
pub(crate) fn stream(seed: u64, index: usize) -> Random {
    let mut random = Random::seed_from_u64(seed);
    random.set_stream(index as u64);
    random
}

pub(crate) fn exponential(random: &mut Random) -> f64 {
    -(1.0 - random.random::<f64>()).ln()
}

/// A standard normal variate, by the Box-Muller transform.
pub(crate) fn normal(random: &mut Random) -> f64 {
    (2.0 * exponential(random)).sqrt() * (TAU * random.random::<f64>()).cos()
}

/// The number of unit-rate arrivals before time `mean`.
pub(crate) fn poisson(mean: f64, random: &mut Random) -> usize {
    let mut time = 0.0;
    let arrives = |_: &usize| {
        time += exponential(random);
        time < mean
    };
    (0..).take_while(arrives).count()
}

/// An index drawn in proportion to `weights`.
pub(crate) fn weighted(weights: impl Iterator<Item = f64> + Clone, random: &mut Random) -> usize {
    let mut remaining = weights.clone().sum::<f64>() * random.random::<f64>();
    let mut chosen = 0;
    for (index, weight) in weights.enumerate() {
        chosen = index;
        remaining -= weight;
        if remaining < 0.0 {
            break;
        }
    }
    chosen
}
