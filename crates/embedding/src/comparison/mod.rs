mod nearest;
mod summary;

use graphent_core::internal::memory::{self, DEFAULT_DENSE_LIMIT};
use graphent_core::internal::{DataUse, borrow_graphs, parallel};
use graphent_core::{Graph, Observer};
use nalgebra::DMatrix;

pub use self::nearest::Neighbor;
#[cfg(doc)]
use crate::{Embedder, Features};
use crate::{Error, mds};

/// What to compute for a pair of graphs. Each kernel is positive semi-definite.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Measure {
    /// The Jensen-Shannon divergence, in `[0, ln 2]`, between Laplacian spectra sorted downwards.
    /// Its square root is a metric on spectra. Cubic in the nodes of each graph. Kernel: ln 2 − JS.
    #[default]
    SpectralJs,
    /// The same divergence between the [`Features::Full`] entropy histograms. Kernel: ln 2 − JS.
    HistogramJs,
    /// The Euclidean distance between those histograms. Kernel: their inner product.
    Histogram,
    /// The L1 distance between [`Features::Multiscale`] rows. Kernel: exp(−distance).
    Multiscale,
    /// [`graphent_entropy::product_entropy`], for undirected graphs. It is not a distance: it grows
    /// with size, and is not 0 for equal graphs. It has no kernel.
    ProductEntropy,
    /// [`graphent_entropy::aligned_js`], for undirected graphs with [named](Graph::node_names)
    /// nodes. It sees which edges moved. Its square root is a metric. It has no kernel.
    AlignedJs,
    /// The L1 distance between [`Features::Auto`] rows, which a later version may improve. It alone
    /// can use edge labels. Kernel: exp(−distance).
    Auto,
}

graphent_core::named_enum!(Measure {
    SpectralJs => "spectral-js", HistogramJs => "histogram-js", Histogram => "histogram",
    Multiscale => "multiscale", ProductEntropy => "product-entropy", AlignedJs => "aligned-js",
    Auto => "auto",
});

/// Matrices of a [`Measure`] over pairs of graphs, and the nearest graphs under it.
///
/// ```
/// # use graphent_core::UndirectedGraph;
/// use graphent_embedding::{Comparison, Measure};
///
/// let path = UndirectedGraph::from_edges(3, [(0, 1), (1, 2)])?;
/// let triangle = UndirectedGraph::from_edges(3, [(0, 1), (1, 2), (2, 0)])?;
/// let kernel = Comparison::new().measure(Measure::Multiscale).kernel(true);
/// let similarity = kernel.between([&path, &triangle], [&triangle])?;
/// assert!(similarity[(0, 0)] < 1.0 && similarity[(1, 0)] == 1.0);
/// # Ok::<(), graphent_embedding::Error>(())
/// ```
#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub struct Comparison {
    measure: Measure,
    kernel: bool,
    quantiles: Option<usize>,
    max_bins: Option<usize>,
    uses: DataUse,
    seed: u64,
    dense_limit: usize,
    #[cfg_attr(feature = "serde", serde(skip))]
    observer: Observer,
}

/// The place and the standard error of each entry that is an estimate.
type Estimates = Vec<((usize, usize), f64)>;

impl Default for Comparison {
    fn default() -> Self {
        Self {
            measure: Measure::default(),
            kernel: false,
            quantiles: None,
            max_bins: None,
            uses: DataUse::default(),
            seed: 0,
            dense_limit: DEFAULT_DENSE_LIMIT,
            observer: Observer::default(),
        }
    }
}

impl Comparison {
    /// The spectral Jensen-Shannon divergence, ignoring weights.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses the measure.
    #[must_use]
    pub fn measure(self, measure: Measure) -> Self {
        Self { measure, ..self }
    }

    /// Gives the measure's kernel, a similarity, in place of the measure.
    #[must_use]
    pub fn kernel(self, kernel: bool) -> Self {
        Self { kernel, ..self }
    }

    /// Sets [`Embedder::quantiles`] for the measures that embed.
    #[must_use]
    pub fn quantiles(self, quantiles: usize) -> Self {
        Self { quantiles: Some(quantiles), ..self }
    }

    /// Sets [`Embedder::max_bins`] for the measures that embed.
    #[must_use]
    pub fn max_bins(self, max_bins: usize) -> Self {
        Self { max_bins: Some(max_bins), ..self }
    }

    /// Uses edge weights (not with the paper's histograms).
    #[must_use]
    pub fn weighted(self, weights: bool) -> Self {
        Self { uses: DataUse { weights, ..self.uses }, ..self }
    }

    /// Uses node labels (multi-scale and auto only).
    #[must_use]
    pub fn node_labels(self, labels: bool) -> Self {
        Self { uses: DataUse { labels, ..self.uses }, ..self }
    }

    /// Uses node attributes (multi-scale and auto only).
    #[must_use]
    pub fn node_attributes(self, attributes: bool) -> Self {
        Self { uses: DataUse { attributes, ..self.uses }, ..self }
    }

    /// Uses edge labels (auto only).
    #[must_use]
    pub fn edge_labels(self, edge_labels: bool) -> Self {
        Self { uses: DataUse { edge_labels, ..self.uses }, ..self }
    }

    /// Takes a [node's name](Graph::node_names) to mean the same node in every graph. That is an
    /// option of [`Measure::Auto`], and [`Measure::AlignedJs`] always does.
    #[must_use]
    pub fn aligned(self, aligned: bool) -> Self {
        Self { uses: DataUse { aligned, ..self.uses }, ..self }
    }

    /// The seed of [`Measure::AlignedJs`], which is an estimate for large graphs. The default is 0.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Refuses a matrix with more than `side`² entries. The default is 20,000.
    #[must_use]
    pub fn dense_limit(self, side: usize) -> Self {
        Self { dense_limit: side, ..self }
    }

    /// Reports progress to `observer`.
    #[must_use]
    pub fn observer(self, observer: Observer) -> Self {
        Self { observer, ..self }
    }

    /// The symmetric matrix over all pairs of `graphs`. Quantiles are fitted on these graphs.
    ///
    /// # Errors
    /// There are no graphs, their directions differ, one lacks data that was asked for, the options
    /// do not go together, or a matrix is over the dense limit.
    pub fn pairwise<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
    ) -> Result<DMatrix<f64>, Error> {
        self.pairwise_matrix(&borrow_graphs(graphs))
    }

    /// One row per training graph and one column per test graph. Quantiles are fitted on the
    /// training graphs alone, so the values extend [`pairwise`](Self::pairwise) on those.
    ///
    /// # Errors
    /// As for [`pairwise`](Self::pairwise).
    pub fn between<'a, G: AsRef<Graph> + 'a, H: AsRef<Graph> + 'a>(
        &self,
        train: impl IntoIterator<Item = &'a G>,
        test: impl IntoIterator<Item = &'a H>,
    ) -> Result<DMatrix<f64>, Error> {
        let (train, test) = (borrow_graphs(train), borrow_graphs(test));
        Ok(self.matrix(&train, Some(&test))?.0)
    }

    /// [`between`](Self::between), or without `test` graphs [`pairwise`](Self::pairwise), and the
    /// standard error of each entry. That is 0 but for [`Measure::AlignedJs`] of large graphs.
    ///
    /// # Errors
    /// As for [`pairwise`](Self::pairwise).
    pub fn with_standard_errors<'a, G: AsRef<Graph> + 'a, I: IntoIterator<Item = &'a G>>(
        &self,
        train: I,
        test: Option<I>,
    ) -> Result<[DMatrix<f64>; 2], Error> {
        let test = test.map(borrow_graphs);
        let (values, estimates) = self.matrix(&borrow_graphs(train), test.as_deref())?;
        let mut errors = memory::zeros(values.nrows(), values.ncols(), self.dense_limit)?;
        estimates.into_iter().for_each(|(place, error)| errors[place] = error);
        let mut both = [values, errors];
        if test.is_none() {
            both.iter_mut().for_each(DMatrix::fill_upper_triangle_with_lower_triangle);
        }
        Ok(both)
    }

    /// Classical [`mds`](crate::mds) of the graphs, one row each. Every measure but
    /// [`Measure::Histogram`] is taken as a squared distance, under which each that has a kernel is
    /// exactly Euclidean.
    ///
    /// # Errors
    /// As for [`pairwise`](Self::pairwise); also with a kernel, or more dimensions than graphs.
    pub fn mds<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
        dimensions: usize,
    ) -> Result<DMatrix<f64>, Error> {
        if self.kernel {
            return Err(Error::Unsupported { what: "MDS", with: "a kernel" });
        }
        let graphs = borrow_graphs(graphs);
        mds::check_dimensions(dimensions, graphs.len().max(1))?;
        let mut squared = self.pairwise_matrix(&graphs)?;
        if self.measure == Measure::Histogram {
            squared.apply(|distance| *distance *= *distance);
        }
        mds::from_squared(squared, dimensions)
    }

    fn pairwise_matrix(&self, graphs: &[&Graph]) -> Result<DMatrix<f64>, Error> {
        let mut matrix = self.matrix(graphs, None)?.0;
        matrix.fill_upper_triangle_with_lower_triangle();
        Ok(matrix)
    }

    /// Without test graphs, only the lower triangle is filled.
    fn matrix(
        &self,
        train: &[&Graph],
        test: Option<&[&Graph]>,
    ) -> Result<(DMatrix<f64>, Estimates), Error> {
        let columns = test.unwrap_or(train).len();
        memory::check_dense(train.len(), columns, self.dense_limit)?;
        let summaries = self.summarize(train, test.unwrap_or_default(), usize::MAX)?;
        let summaries = summaries.get(0..train.len() + test.map_or(0, <[_]>::len))?;
        let mut matrix = memory::zeros(train.len(), columns, self.dense_limit)?;
        let stage = self.observer.stage("comparing graphs", columns);
        let outcomes =
            parallel::map_chunks(matrix.as_mut_slice(), train.len(), |column, entries| {
                stage.advance(1)?;
                let (first_row, other) =
                    if test.is_some() { (0, train.len() + column) } else { (column, column) };
                let mut estimates = Estimates::new();
                for (row, entry) in entries.iter_mut().enumerate().skip(first_row) {
                    let error;
                    (*entry, error) = self.value_and_error(&summaries[row], &summaries[other])?;
                    estimates.extend(error.map(|error| ((row, column), error)));
                }
                Ok(estimates)
            });
        Ok((matrix, outcomes.into_iter().collect::<Result<Vec<_>, Error>>()?.concat()))
    }
}
