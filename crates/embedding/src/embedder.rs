use std::sync::Arc;

use graphent_core::internal::memory::{self, DEFAULT_DENSE_LIMIT};
use graphent_core::internal::{DataUse, borrow_graphs};
use graphent_core::{DegreeCounts, Direction, Graph, Observer, Schema};
use nalgebra::DMatrix;

use crate::auto::{self, AutoModel, Bags};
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
    /// The best features that this version has; a later one may have better, though a saved model
    /// keeps its own. They add labelled neighbourhoods with edge labels, pairs of labels by
    /// distance, thermal entropies and named nodes, and see a directed graph both ways.
    ///
    /// A large graph's columns estimate the same quantities as a small one's, with no jump between.
    /// They are the default for molecules, edge labels and aligned graphs.
    Auto,
}

graphent_core::named_enum!(Features { Multiscale => "multiscale", Full => "full", StronglyDirected => "strongly-directed", Auto => "auto" });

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
    features: Option<Features>,
    quantiles: Option<usize>,
    scaling: Option<Scaling>,
    pub(crate) uses: DataUse,
    descriptors: Vec<Descriptor>,
    blocks: Option<Vec<Block>>,
    mass: Mass,
    max_bins: usize,
    pub(crate) dense_limit: usize,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) observer: Observer,
}

/// What the options come to for some graphs.
pub(crate) struct Plan {
    pub(crate) features: Features,
    pub(crate) schema: Arc<Schema>,
    /// Empty for the paper's histograms.
    pub(crate) recipe: Arc<Recipe>,
}

impl Default for Embedder {
    fn default() -> Self {
        Self {
            features: None,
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
        Self { features: Some(features), ..self }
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

    /// Uses edge weights, which the paper's histograms cannot.
    #[must_use]
    pub fn weighted(self, weights: bool) -> Self {
        Self { uses: DataUse { weights, ..self.uses }, ..self }
    }

    /// Uses node labels, which the paper's histograms cannot.
    #[must_use]
    pub fn node_labels(self, labels: bool) -> Self {
        Self { uses: DataUse { labels, ..self.uses }, ..self }
    }

    /// Uses node attributes, which the paper's histograms cannot.
    #[must_use]
    pub fn node_attributes(self, attributes: bool) -> Self {
        Self { uses: DataUse { attributes, ..self.uses }, ..self }
    }

    /// Uses edge labels, which needs [`Features::Auto`].
    #[must_use]
    pub fn edge_labels(self, edge_labels: bool) -> Self {
        Self { uses: DataUse { edge_labels, ..self.uses }, ..self }
    }

    /// Takes a [node's name](Graph::node_names) to mean the same node in every graph, which needs
    /// [`Features::Auto`].
    #[must_use]
    pub fn aligned(self, aligned: bool) -> Self {
        Self { uses: DataUse { aligned, ..self.uses }, ..self }
    }

    /// Adds a node descriptor to the built-in ones, which the paper's histograms cannot.
    #[must_use]
    pub fn descriptor(mut self, descriptor: Descriptor) -> Self {
        self.descriptors.push(descriptor);
        self
    }

    /// Keeps only these of the blocks that the features have, which the paper's histograms cannot.
    #[must_use]
    pub fn blocks(self, blocks: impl IntoIterator<Item = Block>) -> Self {
        Self { blocks: Some(blocks.into_iter().collect()), ..self }
    }

    /// Chooses what is binned, which the paper's histograms cannot.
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

    /// The vector that was chosen, if one was. The `serde` feature gives every option.
    pub fn get_features(&self) -> Option<Features> {
        self.features
    }

    /// The vector that `graphs` would get: the one chosen, or else [`Features::Auto`] for molecules,
    /// edge labels and aligned graphs, and [`Features::Multiscale`] for the rest.
    pub fn features_for(&self, graphs: &[&Graph]) -> Features {
        let needs_auto = self.uses.edge_labels || self.uses.aligned || are_molecules(graphs);
        self.features.unwrap_or(if needs_auto { Features::Auto } else { Features::Multiscale })
    }

    /// What a model fitted on `graphs` would need of a graph. The atoms and bonds of molecules are
    /// used wherever the features can.
    ///
    /// # Errors
    /// As for [`fit`](Self::fit).
    pub fn schema_for(&self, graphs: &[&Graph]) -> Result<Schema, Error> {
        let features = self.features_for(graphs);
        self.check_support(features)?;
        let mut uses = self.uses;
        if are_molecules(graphs) {
            uses.labels |= matches!(features, Features::Auto | Features::Multiscale);
            uses.edge_labels |= features == Features::Auto;
        }
        Ok(Schema::of(graphs, uses)?)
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
        let graphs = borrow_graphs(graphs);
        let plan = self.plan(&graphs)?;
        match plan.features {
            Features::Auto => {}
            Features::Multiscale => return Ok(self.fit_described(&self.describe(graphs)?)?.0),
            Features::Full | Features::StronglyDirected => {
                return self.fit_histogram(&plan, &graphs);
            }
        }
        let sample: Vec<&Graph> =
            auto::sample(&graphs, &plan.schema).into_iter().map(|at| graphs[at]).collect();
        self.fit_auto(&plan, Description::all(&sample, &plan, &self.observer)?.iter())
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
        let Some(features @ (Features::Full | Features::StronglyDirected)) = self.features else {
            return Err(Error::Unsupported { what: "degree counts", with: "multi-scale features" });
        };
        let schema = Schema::structure(direction);
        self.check_support(features)?;
        self.recipe(features, &schema, 0)?;
        let strongly_directed = features == Features::StronglyDirected;
        let scaling = self.scaling.unwrap_or_default();
        let model =
            HistogramModel::fit(counts, self.quantile_count(features), strongly_directed, scaling);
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
        let graphs = borrow_graphs(graphs);
        Description::all(&graphs, &self.plan(&graphs)?, &self.observer)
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
        let plain = borrow_graphs(graphs.iter().copied());
        let plan = self.plan(&plain)?;
        let embedding = match plan.features {
            Features::Multiscale => return self.fit_multiscale(&plan, &graphs),
            Features::Auto => self.fit_auto(
                &plan,
                auto::sample(&plain, &plan.schema).into_iter().map(|at| graphs[at]),
            )?,
            Features::Full | Features::StronglyDirected => self.fit_histogram(&plan, &plain)?,
        };
        embedding.transform_described(graphs).map(|rows| (embedding, rows))
    }

    fn fit_histogram(&self, plan: &Plan, graphs: &[&Graph]) -> Result<Embedding, Error> {
        let mut counts = DegreeCounts::new();
        graphs.iter().for_each(|graph| counts.add(graph));
        self.fit_counts(&counts, plan.schema.direction())
    }

    fn fit_multiscale(
        &self,
        plan: &Plan,
        graphs: &[&Description<'_>],
    ) -> Result<(Embedding, Rows), Error> {
        let (schema, recipe) = (Schema::clone(&plan.schema), Recipe::clone(&plan.recipe));
        let profiles = graphs.iter().map(|graph| graph.profile(&schema, &recipe));
        let profiles: Vec<_> = profiles.collect::<Result<_, _>>()?;
        let quantiles = self.quantile_count(plan.features);
        let (model, rows) =
            MultiscaleModel::fit(&profiles, recipe, &schema, quantiles, self.dense_limit)?;
        Ok((Embedding::new(schema, Model::Multiscale(model)).dense_limit(self.dense_limit), rows))
    }

    /// [`fit_described`](Self::fit_described) for multi-scale features, in little more memory than
    /// the descriptions take.
    pub(crate) fn fit_without_rows(&self, graphs: &[Description<'_>]) -> Result<Embedding, Error> {
        let plan = self.plan(&borrow_graphs(graphs))?;
        let (schema, recipe) = (Schema::clone(&plan.schema), Recipe::clone(&plan.recipe));
        let profiles = graphs.iter().map(|graph| graph.profile(&schema, &recipe));
        let profiles: Vec<_> = profiles.collect::<Result<_, _>>()?;
        let quantiles = self.quantile_count(plan.features);
        let model = MultiscaleModel::fit_without_rows(&profiles, recipe, &schema, quantiles);
        Ok(Embedding::new(schema, Model::Multiscale(model)).dense_limit(self.dense_limit))
    }

    fn fit_auto<'a>(
        &self,
        plan: &Plan,
        sample: impl Iterator<Item = &'a Description<'a>>,
    ) -> Result<Embedding, Error> {
        let (schema, recipe) = (Schema::clone(&plan.schema), Recipe::clone(&plan.recipe));
        let portraits: Vec<_> =
            sample.map(|graph| graph.portrait(&schema, &recipe)).collect::<Result<_, _>>()?;
        let (model, _) =
            AutoModel::fit(&portraits, recipe, &schema, Bags::AsColumns, self.dense_limit)?;
        self.check_bins(model.width() as u128)?;
        Ok(Embedding::new(schema, Model::Auto(model)).dense_limit(self.dense_limit))
    }

    pub(crate) fn plan(&self, graphs: &[&Graph]) -> Result<Plan, Error> {
        let (features, schema) = (self.features_for(graphs), self.schema_for(graphs)?);
        let recipe = self.recipe(features, &schema, graphs.len())?;
        Ok(Plan { features, schema: Arc::new(schema), recipe: Arc::new(recipe) })
    }

    fn quantile_count(&self, features: Features) -> usize {
        self.quantiles.unwrap_or(if features == Features::Multiscale { 5 } else { 3 })
    }

    fn check_support(&self, features: Features) -> Result<(), Error> {
        let (is_auto, is_histogram) = (
            features == Features::Auto,
            matches!(features, Features::Full | Features::StronglyDirected),
        );
        let is_composed =
            !self.descriptors.is_empty() || self.blocks.is_some() || self.mass != Mass::Entropy;
        let refusals = [
            ("a scaling", self.scaling.is_some() && !is_histogram),
            ("a number of quantiles", self.quantiles.is_some() && is_auto),
            ("edge labels", self.uses.edge_labels && !is_auto),
            ("aligned nodes", self.uses.aligned && !is_auto),
            ("edge weights", self.uses.weights && is_histogram),
            ("node labels", self.uses.labels && is_histogram),
            ("node attributes", self.uses.attributes && is_histogram),
            ("a choice of descriptors, blocks or mass", is_composed && is_histogram),
        ];
        let with = match features {
            Features::Multiscale => "multi-scale features",
            Features::Auto => "the auto features",
            _ => "the paper's histograms",
        };
        refusals
            .iter()
            .find(|refusal| refusal.1)
            .map_or(Ok(()), |&(what, _)| Err(Error::Unsupported { what, with }))
    }

    fn check_bins(&self, bins: u128) -> Result<(), Error> {
        if bins > self.max_bins as u128 {
            Err(Error::TooManyBins { bins, limit: self.max_bins })
        } else {
            Ok(())
        }
    }

    /// Checks the sizes that the options imply for this many graphs.
    fn recipe(&self, features: Features, schema: &Schema, graphs: usize) -> Result<Recipe, Error> {
        let quantiles = self.quantile_count(features);
        Error::check_range("quantiles", quantiles, 1..=usize::MAX)?;
        Error::check_range("max_bins", self.max_bins, 1..=MOST_BINS)?;
        let composed = |usual: Recipe| {
            let mut recipe = Recipe { mass: self.mass, ..usual };
            recipe.descriptors.extend_from_slice(&self.descriptors);
            recipe
                .blocks
                .retain(|block| self.blocks.as_ref().is_none_or(|kept| kept.contains(block)));
            recipe
        };
        let (bins, recipe) = match features {
            Features::Auto => {
                let recipe = composed(Recipe::auto(schema));
                recipe.check_auto(schema)?;
                // The other columns are few, and a space holds no table of rows.
                let attributes = Recipe::released(schema)
                    .blocks
                    .into_iter()
                    .filter(|block| !block.is_structure());
                let attributes = Recipe { blocks: attributes.collect(), ..Recipe::default() };
                return self
                    .check_bins(MultiscaleModel::bin_count(&attributes, schema, 1))
                    .map(|()| recipe);
            }
            Features::Multiscale => {
                let recipe = composed(Recipe::released(schema));
                recipe.check(schema)?;
                (MultiscaleModel::bin_count(&recipe, schema, quantiles), recipe)
            }
            _ => (
                HistogramModel::bin_count(quantiles, features == Features::StronglyDirected),
                Recipe::default(),
            ),
        };
        self.check_bins(bins)?;
        memory::check_dense(graphs, bins as usize, self.dense_limit)?;
        Ok(recipe)
    }
}

fn are_molecules(graphs: &[&Graph]) -> bool {
    !graphs.is_empty() && graphs.iter().all(|graph| graph.is_molecule())
}
