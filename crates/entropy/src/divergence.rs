//! Jensen-Shannon divergences between distributions, and between the spectra of graphs.

use std::f64::consts::LN_2;

use graphent_core::Graph;

use crate::shannon::x_ln_x;
use crate::{Error, spectrum};

/// The Jensen-Shannon divergence H((p + q)/2) − (H(p) + H(q))/2, in nats.
///
/// Each list of masses is scaled to sum 1, and the shorter is padded with zeros. The result lies in
/// [0, ln 2], and its square root is a metric that embeds in Euclidean space. A list without any
/// mass counts as certain of an outcome of its own, which keeps that true: it is at 0 from another
/// such list, and at ln 2 from all others. Takes linear time.
///
/// # Errors
/// A mass is negative, infinite or NaN.
///
/// ```
/// use graphent_entropy::jensen_shannon;
///
/// assert_eq!(jensen_shannon(&[1.0, 3.0], &[2.0, 6.0, 0.0])?, 0.0);
/// assert_eq!(jensen_shannon(&[1.0], &[0.0, 1.0])?, 2f64.ln());
/// # Ok::<(), graphent_entropy::Error>(())
/// ```
pub fn jensen_shannon(p: &[f64], q: &[f64]) -> Result<f64, Error> {
    Ok(Distribution::new(p)?.jensen_shannon(&Distribution::new(q)?))
}

/// The [`jensen_shannon`] divergence between the [spectra](spectrum) of two graphs, each in
/// descending order.
///
/// The graphs may differ in size, and their numbering plays no part. The result is 0 for graphs
/// with the same spectrum. A graph without edges is at ln 2 from any graph that has one. Takes
/// O(n³) time.
///
/// # Errors
/// As for [`spectrum`].
///
/// ```
/// # use graphent_core::UndirectedGraph;
/// let path = UndirectedGraph::from_edges(3, [(0, 1), (1, 2)])?;
/// let triangle = UndirectedGraph::from_edges(3, [(0, 1), (1, 2), (2, 0)])?;
/// assert!(graphent_entropy::spectral_js(&path, &triangle)? > 0.01);
/// # Ok::<(), graphent_entropy::Error>(())
/// ```
pub fn spectral_js(a: &impl AsRef<Graph>, b: &impl AsRef<Graph>) -> Result<f64, Error> {
    let (a, b) = (a.as_ref(), b.as_ref());
    let of_graph = |graph| Distribution::from_spectrum(&spectrum(graph)?);
    Ok(of_graph(a)?.jensen_shannon(&of_graph(b)?))
}

/// Masses that are checked and scaled once, to be compared many times.
#[derive(Debug, Clone, PartialEq)]
pub struct Distribution {
    /// Each p with p ln p. Empty if there is no mass.
    terms: Vec<(f64, f64)>,
}

impl Distribution {
    /// Scales `masses` to sum 1. Fails on one that is negative, infinite or NaN.
    pub fn new(masses: &[f64]) -> Result<Self, Error> {
        if let Some(index) = masses.iter().position(|mass| !(0.0..f64::INFINITY).contains(mass)) {
            return Err(Error::InvalidMass { index, value: masses[index] });
        }
        let used = masses.iter().rposition(|&mass| mass > 0.0).map_or(0, |last| last + 1);
        let largest = masses.iter().copied().fold(0.0, f64::max);
        let scaled = masses[..used].iter().map(|mass| mass / largest);
        let total: f64 = scaled.clone().sum();
        Ok(Self { terms: scaled.map(|mass| mass / total).map(|p| (p, x_ln_x(p))).collect() })
    }

    /// What [`spectral_js`] compares, from eigenvalues in ascending order.
    pub fn from_spectrum(ascending: &[f64]) -> Result<Self, Error> {
        Self::new(&ascending.iter().rev().copied().collect::<Vec<_>>())
    }

    /// See [`jensen_shannon`].
    pub fn jensen_shannon(&self, other: &Self) -> f64 {
        if self.terms.is_empty() != other.terms.is_empty() {
            return LN_2;
        }
        let shared = self.terms.len().min(other.terms.len());
        let mut unshared: f64 =
            self.terms[shared..].iter().chain(&other.terms[shared..]).map(|term| term.0).sum();
        let mut mixing = 0.0;
        for (&(p, p_ln_p), &(q, q_ln_q)) in self.terms.iter().zip(&other.terms) {
            if p > 0.0 && q > 0.0 {
                mixing += 0.5 * (p_ln_p + q_ln_q) - x_ln_x(0.5 * (p + q));
            } else {
                unshared += p + q;
            }
        }
        (mixing + 0.5 * LN_2 * unshared).clamp(0.0, LN_2)
    }
}
