//! What the first two moments of a spectrum say about its entropy.

use std::f64::consts::LN_2;

use crate::{Bounds, Density};

/// The moments of a normalized Laplacian, whose eigenvalues are λ = 1 − μ with μ in [−1, 1].
#[derive(Debug, Clone, Copy)]
pub(crate) struct NormalizedSums {
    /// The number of eigenvalues.
    pub nodes: f64,
    /// Σ μ, which is 0 unless the walk can stay where it is.
    pub loops: f64,
    /// Σ μ², the chance of returning in two steps, summed over nodes.
    pub returns: f64,
}

impl NormalizedSums {
    pub fn without_loops(nodes: usize, returns: f64) -> Self {
        Self { nodes: nodes as f64, loops: 0.0, returns }
    }

    /// The number that divides each eigenvalue.
    pub fn divisor(&self, density: Density) -> f64 {
        if density == Density::Half { 2.0 } else { self.trace() }
    }

    pub fn trace(&self) -> f64 {
        self.nodes - self.loops
    }

    pub fn trace_of_square(&self) -> f64 {
        self.nodes - 2.0 * self.loops + self.returns
    }

    pub fn quadratic(&self, density: Density) -> f64 {
        if self.nodes == 0.0 {
            return 0.0;
        }
        let divisor = self.divisor(density);
        self.trace() / divisor - self.trace_of_square() / (divisor * divisor)
    }

    /// λ ln λ = −μ + g μ², where g rises from 2 ln 2 − 1 to 1 as μ goes from −1 to 1.
    pub fn bounds(&self, density: Density) -> Bounds {
        if self.nodes == 0.0 {
            return Bounds::ZERO;
        }
        let divisor = self.divisor(density);
        let entropy =
            |g: f64| (self.trace() * divisor.ln() + self.loops - g * self.returns) / divisor;
        Bounds::new(entropy(1.0), entropy(2.0 * LN_2 - 1.0))
    }
}

/// The moments of (D − A) / Σ d.
#[derive(Debug, Clone, Copy)]
pub(crate) struct CombinatorialSums {
    /// Σ p², which is at most 1.
    pub purity: f64,
    /// The Shannon entropy of the diagonal, d / Σ d.
    pub degree_entropy: f64,
}

impl CombinatorialSums {
    pub const EDGELESS: Self = Self { purity: 1.0, degree_entropy: 0.0 };

    pub fn quadratic(&self) -> f64 {
        (1.0 - self.purity).max(0.0)
    }

    /// Rényi's entropy of order 2 lies below, and a spectrum majorizes its diagonal.
    pub fn bounds(&self) -> Bounds {
        Bounds::new(self.purity.min(1.0).recip().ln(), self.degree_entropy)
    }
}

/// The sums behind the quadratic entropy and the bounds of one density.
#[derive(Debug, Clone, Copy)]
pub(crate) enum DegreeSums {
    Normalized(NormalizedSums, Density),
    Combinatorial(CombinatorialSums),
}

impl DegreeSums {
    pub fn quadratic(&self) -> f64 {
        match self {
            Self::Normalized(sums, density) => sums.quadratic(*density),
            Self::Combinatorial(sums) => sums.quadratic(),
        }
    }

    pub fn bounds(&self) -> Bounds {
        match self {
            Self::Normalized(sums, density) => sums.bounds(*density),
            Self::Combinatorial(sums) => sums.bounds(),
        }
    }
}
