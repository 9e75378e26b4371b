//! What each graph contributes to a pair, and the value of a pair.

use std::borrow::Cow;
use std::f64::consts::LN_2;
use std::ops::Range;

use graphent_core::internal::parallel;
use graphent_core::internal::simd::one_vector_per_iteration;
use graphent_core::{Graph, Schema};
use graphent_entropy::{AlignedDensity, Distribution, Entropy, ProductFactor};
use multiversion::multiversion;

use super::{Comparison, Measure};
use crate::{Description, Embedder, Embedding, Error, Features, Rows};

#[derive(Clone)]
pub(super) enum Summary<'a> {
    Distribution(Distribution),
    Vector(Vec<f64>),
    Factor(ProductFactor),
    Density(Box<AlignedDensity<'a>>),
}

/// Those of the training graphs, then those of the test graphs.
pub(super) enum Summaries<'a> {
    Held(Vec<Summary<'a>>),
    /// The rows of many graphs take several times the memory of their descriptions, which only the
    /// first graphs may have.
    OnDemand {
        embedding: Box<Embedding>,
        described: Vec<Description<'a>>,
        graphs: Vec<&'a Graph>,
    },
}

impl<'a> Summaries<'a> {
    pub fn get(&self, range: Range<usize>) -> Result<Cow<'_, [Summary<'a>]>, Error> {
        let rows = match self {
            Self::Held(all) => return Ok(all[range].into()),
            Self::OnDemand { embedding, described, graphs } => match described.get(range.clone()) {
                Some(described) => embedding.transform_described(described)?,
                None => embedding.rows(graphs[range].iter().copied())?,
            },
        };
        Ok(rows.iter().map(|row| Summary::Vector(row.to_vec())).collect())
    }
}

impl Comparison {
    pub(super) fn value_and_error(
        &self,
        a: &Summary,
        b: &Summary,
    ) -> Result<(f64, Option<f64>), Error> {
        let (Summary::Density(a), Summary::Density(b)) = (a, b) else {
            return Ok((self.value(a, b, f64::INFINITY)?, None));
        };
        Ok(a.jensen_shannon(b).map(|found| (found.value(), found.standard_error()))?)
    }

    /// A multi-scale distance that passes `cutoff` may be given as any number above that.
    pub(super) fn value(&self, a: &Summary, b: &Summary, cutoff: f64) -> Result<f64, Error> {
        use Summary::{Density, Distribution, Factor, Vector};
        Ok(match (a, b, self.measure, self.kernel) {
            (Factor(a), Factor(b), ..) => a.product_entropy(b),
            (Density(a), Density(b), ..) => a.jensen_shannon(b)?.value(),
            (Distribution(a), Distribution(b), _, false) => a.jensen_shannon(b),
            (Distribution(a), Distribution(b), _, true) => LN_2 - a.jensen_shannon(b),
            (Vector(a), Vector(b), Measure::Histogram, true) => {
                sum_over(a, b, f64::INFINITY, |x, y| x * y)
            }
            (Vector(a), Vector(b), Measure::Histogram, false) => {
                sum_over(a, b, f64::INFINITY, |x, y| (x - y) * (x - y)).sqrt()
            }
            (Vector(a), Vector(b), _, false) => l1(a, b, cutoff),
            (Vector(a), Vector(b), _, true) => (-l1(a, b, f64::INFINITY)).exp(),
            _ => unreachable!("one measure made both summaries"),
        })
    }

    /// Multi-scale and auto rows are made on demand if there are more than `most_rows`.
    pub(super) fn summarize<'a>(
        &self,
        train: &[&'a Graph],
        test: &[&'a Graph],
        most_rows: usize,
    ) -> Result<Summaries<'a>, Error> {
        let features = match self.measure {
            Measure::Multiscale => Features::Multiscale,
            Measure::Auto => Features::Auto,
            Measure::Histogram | Measure::HistogramJs => Features::Full,
            _ => return self.summarize_spectra(train, test).map(Summaries::Held),
        };
        let mut embedder = Embedder::new()
            .features(features)
            .dense_limit(self.dense_limit)
            .observer(self.observer.clone());
        embedder.uses = self.uses;
        let embedder = self.quantiles.into_iter().fold(embedder, Embedder::quantiles);
        let embedder = self.max_bins.into_iter().fold(embedder, Embedder::max_bins);
        if features != Features::Full && train.len() + test.len() > most_rows {
            let (embedding, described) = if features == Features::Auto {
                (embedder.fit(train.iter().copied())?, Vec::new())
            } else {
                let described = embedder.describe(train.iter().copied())?;
                (embedder.fit_without_rows(&described)?, described)
            };
            embedding.schema().check_all(test)?;
            let (embedding, graphs) = (Box::new(embedding), [train, test].concat());
            return Ok(Summaries::OnDemand { embedding, described, graphs });
        }
        let described = embedder.describe(train.iter().copied())?;
        let (embedding, train_rows) = embedder.fit_described(&described)?;
        drop(described);
        let rows = [train_rows, embedding.rows(test.iter().copied())?];
        let summary = |row: &[f64]| match self.measure {
            Measure::HistogramJs => Distribution::new(row).map(Summary::Distribution),
            _ => Ok(Summary::Vector(row.to_vec())),
        };
        Ok(Summaries::Held(
            rows.iter().flat_map(Rows::iter).map(summary).collect::<Result<_, _>>()?,
        ))
    }

    fn summarize_spectra<'a>(
        &self,
        train: &[&'a Graph],
        test: &[&'a Graph],
    ) -> Result<Vec<Summary<'a>>, Error> {
        let is_aligned = self.measure == Measure::AlignedJs;
        let refused = [
            (self.uses.labels, "node labels"),
            (self.uses.attributes, "node attributes"),
            (self.uses.edge_labels, "edge labels"),
            (self.uses.aligned && !is_aligned, "aligned nodes"),
            (self.quantiles.is_some(), "quantiles"),
        ];
        if let Some((_, what)) = refused.into_iter().find(|refusal| refusal.0) {
            return Err(Error::Unsupported { what, with: "a spectral measure" });
        }
        let schema = Schema::of(train, self.uses)?;
        schema.check_all(test)?;
        let graphs = [train, test].concat();
        let entropy = Entropy::new().weighted(self.uses.weights).dense_limit(self.dense_limit);
        if self.measure == Measure::SpectralJs {
            let stage = self.observer.stage("computing spectra", graphs.len());
            return parallel::try_map(graphs.len(), |index| {
                let distribution = Distribution::from_spectrum(&entropy.spectrum(graphs[index])?)?;
                stage.advance(1)?;
                Ok(Summary::Distribution(distribution))
            });
        }
        let with = if is_aligned { "the aligned divergence" } else { "the product entropy" };
        if self.kernel {
            return Err(Error::Unsupported { what: "a kernel", with });
        }
        let factor = if self.uses.weights { ProductFactor::weighted } else { ProductFactor::new };
        let entropy = entropy.seed(self.seed);
        let summary = |graph: &'a Graph| match graph.as_undirected() {
            None => Err(Error::Unsupported { what: "directed graphs", with }),
            Some(_) if is_aligned => Ok(Summary::Density(Box::new(entropy.aligned(graph)?))),
            Some(graph) => Ok(Summary::Factor(factor(graph))),
        };
        graphs.into_iter().map(summary).collect()
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn l1(a: &[f64], b: &[f64], cutoff: f64) -> f64 {
    sum_over(a, b, cutoff, |x, y| (x - y).abs())
}

/// Stops once the sum passes `cutoff`. Separate partial sums let the compiler use vector
/// instructions.
#[inline(always)]
fn sum_over(a: &[f64], b: &[f64], cutoff: f64, term: impl Fn(f64, f64) -> f64) -> f64 {
    const VECTORS_PER_CHECK: usize = 16;
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<8>(), b.as_chunks::<8>());
    let mut sums = [0.0; 8];
    for (a, b) in a.chunks(VECTORS_PER_CHECK).zip(b.chunks(VECTORS_PER_CHECK)) {
        for (a, b) in a.iter().zip(b) {
            one_vector_per_iteration();
            (0..8).for_each(|lane| sums[lane] += term(a[lane], b[lane]));
        }
        if sums.iter().sum::<f64>() > cutoff {
            break;
        }
    }
    let rest = a_rest.iter().zip(b_rest).map(|(&a, &b)| term(a, b));
    rest.chain(sums).fold(0.0, |total, sum| total + sum)
}
