//! Two-sided bounds on qᵀ (L ln L) q for a unit probe q, from its Lanczos matrix T.
//!
//! The even derivatives of x ln x are positive and the odd ones from the third negative. So Gauss
//! quadrature lies below the true value, and Gauss-Radau quadrature with a node at 0 above it.
//!
//! Neither needs the eigenvalues of T. Since x ln x = ∫ x/(1 + t) − x/(x + t) dt over t > 0, it is
//! enough to know the first entry of (T + t)⁻¹ for a few shifts t. That is a continued fraction,
//! which each Lanczos step extends by one term.

use crate::shannon::x_ln_x;

/// The trapezoid rule in ln t with a spacing of 1 is exact to about 10⁻⁸.
const SHIFT_RATIO: f64 = std::f64::consts::E;

/// Relative to the mean eigenvalue.
const SMALLEST_SHIFT: f64 = 1e-8;
const LARGEST_SHIFT: f64 = 1e9;

#[derive(Debug, Clone)]
pub(super) struct Quadrature {
    /// qᵀ L q and qᵀ L² q, once a step is taken.
    moments: Option<[f64; 2]>,
    /// The diagonal entry that would give the next T an eigenvalue of 0.
    singular_diagonal: f64,
    fractions: Vec<Fraction>,
}

/// The first entry of (T + `shift`)⁻¹ is 1 / (T₁₁ + `shift` − `tail`).
#[derive(Debug, Clone, Copy)]
struct Fraction {
    shift: f64,
    tail: f64,
    /// The next term of the tail is `numerator` over the next pivot of T + `shift`.
    numerator: f64,
    /// What elimination takes from the next pivot.
    eliminated: f64,
}

impl Fraction {
    fn extended(self, alpha: f64, beta_squared: f64) -> Self {
        let pivot = alpha + self.shift - self.eliminated;
        if pivot <= 0.0 {
            // Only rounding makes T indefinite, and only at shifts too small to matter.
            return Self { numerator: 0.0, eliminated: 0.0, ..self };
        }
        let (term, eliminated) = (self.numerator / pivot, beta_squared / pivot);
        Self { tail: self.tail + term, numerator: term * eliminated, eliminated, ..self }
    }
}

impl Quadrature {
    pub fn new(mean_eigenvalue: f64) -> Self {
        let fractions = std::iter::successors(Some(SMALLEST_SHIFT * mean_eigenvalue), |t| {
            Some(t * SHIFT_RATIO)
        })
        .take_while(|&shift| shift < LARGEST_SHIFT)
        .map(|shift| Fraction { shift, tail: 0.0, numerator: 0.0, eliminated: 0.0 })
        .collect();
        Self { moments: None, singular_diagonal: 0.0, fractions }
    }

    /// Adds a diagonal entry of T and the entry below it.
    pub fn push(&mut self, alpha: f64, beta: f64) {
        let beta_squared = beta * beta;
        for fraction in &mut self.fractions {
            *fraction = match self.moments {
                Some(_) => fraction.extended(alpha, beta_squared),
                None => Fraction { numerator: beta_squared, ..*fraction },
            };
        }
        self.moments.get_or_insert([alpha, alpha * alpha + beta_squared]);
        let pivot = alpha - self.singular_diagonal;
        // Without a positive pivot T has its node at 0 already, and both rules agree.
        self.singular_diagonal = if pivot > 0.0 { beta_squared / pivot } else { f64::INFINITY };
    }

    pub fn moments(&self) -> [f64; 2] {
        self.moments.unwrap_or_default()
    }

    /// The Gauss and the Gauss-Radau value.
    pub fn bracket(&self) -> [f64; 2] {
        let mean = self.moments()[0].max(0.0);
        let mut sums = [x_ln_x(mean); 2];
        for &gauss in &self.fractions {
            let radau = gauss.extended(self.singular_diagonal, 0.0);
            for (sum, Fraction { shift, tail, .. }) in sums.iter_mut().zip([gauss, radau]) {
                let tail = tail.min(mean);
                *sum += shift * shift * tail / ((mean + shift) * (mean - tail + shift));
            }
        }
        sums
    }
}
