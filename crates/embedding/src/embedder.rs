use std::sync::Arc;

use graphent_core::internal::memory::{self, DEFAULT_DENSE_LIMIT};
use graphent_core::internal::{DataUse, borrow_graphs};
use graphent_core::{DegreeCounts, Direction, Graph, Observer, Schema};
use nalgebra::DMatrix;

use crate::embedding::Model;
use crate::histogram::HistogramModel;
use crate::multiscale::{MultiscaleModel, Recipe};
use crate::{Block, Description, Descriptor, Embedding, Error, Mass, Rows, Scaling};

/// The highest that the limit on bins can be set, which bounds what a model file can ask for.
pub(crate) const MOST_BINS: usize = 1 << 24;

/// Which vector describes a graph.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Features {
    /// Entropy mass binned by local, global and spectral descriptors: about 1,000 columns, or 1,500
    /// for directed graphs. Rows are scaled so that their L1 distance compares graphs well.
    ///
    /// Graphs of up to 512 nodes are described exactly. Larger ones get seeded estimates, in time
    /// near linear in the edges.
    #[default]
    Multiscale,
    /// The histogram of Ye, Wilson and Hancock (equations 8 and 9): m⁴ bins over the out- and
    /// in-degree quantiles of an arc's two ends. An undirected edge counts as an arc each way.
    Full,
    /// Their form for graphs with few two-way arcs: m³ bins, without the target's out-degree.
    StronglyDirected,
}

graphent_core::named_enum!(Features { Multiscale => "multiscale", Full => "full", StronglyDirected => "strongly-directed" });

/// The multi-scale rows of `graphs`, one per graph, with every option at its default.
///
/// Use an [`Embedder`] to embed later graphs in the same space.
///
/// ```
/// # use graphent_core::UndirectedGraph;
/// let graphs = [UndirectedGraph::from_edges(3, [(0, 1)])?, UndirectedGraph::from_edges(1, [])?];
/// assert_eq!(graphent_embedding::embed(&graphs)?.nrows(), 2);
/// # Ok::<(), graphent_embedding::Error>(())
/// ```
///
/// # Errors
/// As for [`Embedder::fit`].
pub fn embed<'a, G: AsRef<Graph> + 'a>(
    graphs: impl IntoIterator<Item = &'a G>,
) -> Result<DMatrix<f64>, Error> {
    Ok(Embedder::new().fit_transform(graphs)?.1)
}

/// The options of an embedding. [`fit`](Self::fit) learns quantiles from training graphs.
///
/// ```
/// # use graphent_core::DirectedGraph;
/// use graphent_embedding::{Embedder, Features};
///
/// let graphs = [DirectedGraph::from_edges(3, [(0, 1), (1, 2), (2, 0), (0, 2)])?];
/// let embedding = Embedder::new().features(Features::Full).quantiles(2).fit(&graphs)?;
/// assert_eq!(embedding.columns()[1], "source_out1.source_in1.target_out1.target_in2");
/// assert_eq!(embedding.transform(&graphs)?.shape(), (1, 16));
/// # Ok::<(), graphent_embedding::Error>(())
/// ```
#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub struct Embedder {
    pub(crate) features: Features,
    quantiles: Option<usize>,
    scaling: Option<Scaling>,
    pub(crate) uses: DataUse,
    descriptors: Vec<Descriptor>,
    blocks: Option<Vec<Block>>,
    mass: Mass,
    max_bins: usize,
    dense_limit: usize,
    #[cfg_attr(feature = "serde", serde(skip))]
    observer: Observer,
}

impl Default for Embedder {
    fn default() -> Self {
        Self {
            features: Features::default(),
            quantiles: None,
            scaling: None,
            uses: DataUse::default(),
            descriptors: Vec::new(),
            blocks: None,
            mass: Mass::default(),
            max_bins: 1 << 20,
            dense_limit: DEFAULT_DENSE_LIMIT,
            observer: Observer::default(),
        }
    }
}

impl Embedder {
    /// Multi-scale features of structure alone.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses the vector.
    #[must_use]
    pub fn features(self, features: Features) -> Self {
        Self { features, ..self }
    }

    /// Sets m, the bins per axis: by default 3 for the paper's histograms and 5 for multi-scale.
    #[must_use]
    pub fn quantiles(self, quantiles: usize) -> Self {
        Self { quantiles: Some(quantiles), ..self }
    }

    /// Chooses the scaling of the paper's histograms.
    #[must_use]
    pub fn scaling(self, scaling: Scaling) -> Self {
        Self { scaling: Some(scaling), ..self }
    }

    /// Uses edge weights (multi-scale only).
    #[must_use]
    pub fn weighted(self, weights: bool) -> Self {
        Self { uses: DataUse { weights, ..self.uses }, ..self }
    }

    /// Uses node labels (multi-scale only).
    #[must_use]
    pub fn node_labels(self, labels: bool) -> Self {
        Self { uses: DataUse { labels, ..self.uses }, ..self }
    }

    /// Uses node attributes (multi-scale only).
    #[must_use]
    pub fn node_attributes(self, attributes: bool) -> Self {
        Self { uses: DataUse { attributes, ..self.uses }, ..self }
    }

    /// Adds a node descriptor to the built-in ones (multi-scale only).
    #[must_use]
    pub fn descriptor(mut self, descriptor: Descriptor) -> Self {
        self.descriptors.push(descriptor);
        self
    }

    /// Keeps only these of the blocks that the features have (multi-scale only).
    #[must_use]
    pub fn blocks(self, blocks: impl IntoIterator<Item = Block>) -> Self {
        Self { blocks: Some(blocks.into_iter().collect()), ..self }
    }

    /// Chooses what is binned (multi-scale only).
    #[must_use]
    pub fn mass(self, mass: Mass) -> Self {
        Self { mass, ..self }
    }

    /// Limits the number of columns: 2²⁰ by default, and at most 2²⁴.
    #[must_use]
    pub fn max_bins(self, max_bins: usize) -> Self {
        Self { max_bins, ..self }
    }

    /// Refuses a result with more than `side`² entries. The default is 20,000.
    #[must_use]
    pub fn dense_limit(self, side: usize) -> Self {
        Self { dense_limit: side, ..self }
    }

    /// Reports each graph to `observer`.
    #[must_use]
    pub fn observer(self, observer: Observer) -> Self {
        Self { observer, ..self }
    }

    /// The vector that was chosen. The `serde` feature gives every option.
    pub fn get_features(&self) -> Features {
        self.features
    }

    /// The data that the embedder was told to use.
    pub fn get_data_use(&self) -> DataUse {
        self.uses
    }

    /// Learns the quantiles, and for multi-scale features the scales and frequent label patterns.
    ///
    /// Graphs without edges or nodes are allowed, and get finite rows of the usual length.
    ///
    /// # Errors
    /// There are no graphs, their directions differ, one lacks data that was asked for, an option
    /// is out of range or does not suit the features, or a limit is passed.
    pub fn fit<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
    ) -> Result<Embedding, Error> {
        Ok(self.fit_described(&self.describe(graphs)?)?.0)
    }

    /// [`fit`](Self::fit), and the rows of the same graphs at no further cost.
    ///
    /// # Errors
    /// As for [`fit`](Self::fit).
    pub fn fit_transform<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
    ) -> Result<(Embedding, DMatrix<f64>), Error> {
        let (embedding, rows) = self.fit_described(&self.describe(graphs)?)?;
        Ok((embedding, rows.to_matrix()))
    }

    /// Fits one of the paper's histograms from pooled degree counts, which need one graph at a time
    /// and merge across shards. The result equals [`fit`](Self::fit) on the same graphs.
    ///
    /// ```
    /// # use graphent_core::{DegreeCounts, DirectedGraph, Direction};
    /// # use graphent_embedding::{Embedder, Features};
    /// let graph = DirectedGraph::from_edges(3, [(0, 1), (0, 2)])?;
    /// let mut counts = DegreeCounts::new();
    /// counts.add(&graph);
    /// let embedder = Embedder::new().features(Features::Full);
    /// assert_eq!(embedder.fit_counts(&counts, Direction::Directed)?, embedder.fit([&graph])?);
    /// # Ok::<(), graphent_embedding::Error>(())
    /// ```
    ///
    /// # Errors
    /// The features are multi-scale, or an option is invalid.
    pub fn fit_counts(
        &self,
        counts: &DegreeCounts,
        direction: Direction,
    ) -> Result<Embedding, Error> {
        if self.features == Features::Multiscale {
            return Err(Error::Unsupported { what: "degree counts", with: "multi-scale features" });
        }
        let schema = Schema::structure(direction);
        self.check_options(&schema, 0)?;
        let strongly_directed = self.features == Features::StronglyDirected;
        let scaling = self.scaling.unwrap_or_default();
        let model = HistogramModel::fit(counts, self.quantile_count(), strongly_directed, scaling);
        Ok(Embedding::new(schema, Model::Histogram(model)).dense_limit(self.dense_limit))
    }

    /// Does all that needs no fitting, graph by graph.
    ///
    /// # Errors
    /// As for [`fit`](Self::fit).
    pub fn describe<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
    ) -> Result<Vec<Description<'a>>, Error> {
        self.check_support()?;
        let graphs = borrow_graphs(graphs);
        let schema = Schema::of(&graphs, self.uses)?;
        let recipe = self.check_options(&schema, graphs.len())?;
        Description::all(&graphs, &schema, recipe.map(Arc::new), &self.observer)
    }

    /// Fits on any of the graphs that [`describe`](Self::describe) returned, and gives their rows.
    ///
    /// # Errors
    /// As for [`fit`](Self::fit); also if an embedder with other options described the graphs.
    pub fn fit_described<'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a Description<'a>>,
    ) -> Result<(Embedding, Rows), Error> {
        let graphs: Vec<&Description<'_>> = graphs.into_iter().collect();
        let schema = Schema::of(&borrow_graphs(graphs.iter().copied()), self.uses)?;
        let Some(recipe) = self.check_options(&schema, graphs.len())? else {
            let mut counts = DegreeCounts::new();
            graphs.iter().for_each(|described| counts.add(described.graph()));
            let embedding = self.fit_counts(&counts, schema.direction())?;
            return embedding.transform_described(graphs).map(|rows| (embedding, rows));
        };
        let profiles = graphs.iter().map(|graph| graph.profile(&schema, &recipe));
        let profiles: Vec<_> = profiles.collect::<Result<_, _>>()?;
        let (model, rows) = MultiscaleModel::fit(
            &profiles,
            recipe,
            &schema,
            self.quantile_count(),
            self.dense_limit,
        )?;
        Ok((Embedding::new(schema, Model::Multiscale(model)).dense_limit(self.dense_limit), rows))
    }

    fn recipe(&self, schema: &Schema) -> Recipe {
        let mut recipe = Recipe { mass: self.mass, ..Recipe::released(schema) };
        recipe.descriptors.extend_from_slice(&self.descriptors);
        recipe.blocks.retain(|block| self.blocks.as_ref().is_none_or(|kept| kept.contains(block)));
        recipe
    }

    fn quantile_count(&self) -> usize {
        self.quantiles.unwrap_or(if self.features == Features::Multiscale { 5 } else { 3 })
    }

    fn check_support(&self) -> Result<(), Error> {
        let histogram = |what| Err(Error::Unsupported { what, with: "the paper's histograms" });
        match self.features {
            Features::Multiscale if self.scaling.is_some() => {
                Err(Error::Unsupported { what: "a scaling", with: "multi-scale features" })
            }
            Features::Multiscale => Ok(()),
            _ if self.uses.weights => histogram("edge weights"),
            _ if self.uses.labels => histogram("node labels"),
            _ if self.uses.attributes => histogram("node attributes"),
            _ if !self.descriptors.is_empty()
                || self.blocks.is_some()
                || self.mass != Mass::Entropy =>
            {
                histogram("a choice of descriptors, blocks or mass")
            }
            _ => Ok(()),
        }
    }

    /// Returns the recipe of multi-scale features.
    fn check_options(&self, schema: &Schema, graphs: usize) -> Result<Option<Recipe>, Error> {
        self.check_support()?;
        let quantiles = self.quantile_count();
        Error::check_range("quantiles", quantiles, 1..=usize::MAX)?;
        Error::check_range("max_bins", self.max_bins, 1..=MOST_BINS)?;
        let recipe = (self.features == Features::Multiscale).then(|| self.recipe(schema));
        let bins = match &recipe {
            Some(recipe) => recipe
                .check(schema)
                .map(|()| MultiscaleModel::bin_count(recipe, schema, quantiles))?,
            None => {
                HistogramModel::bin_count(quantiles, self.features == Features::StronglyDirected)
            }
        };
        if bins > self.max_bins as u128 {
            return Err(Error::TooManyBins { bins, limit: self.max_bins });
        }
        memory::check_dense(graphs, bins as usize, self.dense_limit)?;
        Ok(recipe)
    }
}
