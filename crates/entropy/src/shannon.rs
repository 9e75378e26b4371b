/// x ln x, continued by 0 at 0 and at the negative values that rounding leaves.
#[inline]
pub(crate) fn x_ln_x(x: f64) -> f64 {
    if x > 0.0 { x * x.ln() } else { 0.0 }
}

/// −Σ p ln p over p = mass / total. Never negative, and never −0.
pub(crate) fn shannon(masses: &[f64], total: f64) -> f64 {
    let entropy = masses.iter().fold(0.0, |sum, mass| sum - x_ln_x(mass / total));
    if entropy > 0.0 { entropy } else { 0.0 }
}
