//! Fitting on a collection that is never in one place.

use graphent_core::internal::{borrow_graphs, parallel};
use graphent_core::{DegreeCounts, Graph, Schema};

use crate::multiscale::hash::{mix, of_text};
use crate::{Embedder, Embedding, Error, Features, identity};

/// As many as the auto features are fitted on.
const MOST_GRAPHS: usize = 1024;
/// A sample ends once it has this many nodes and edges, and at least `FEWEST_GRAPHS`.
const MOST_SIZE: usize = 1 << 23;
const FEWEST_GRAPHS: usize = 16;

/// All that an [`Embedder`] needs of some graphs. Its size does not grow with their number.
///
/// Summaries [merge](Self::merge), and the result depends neither on how a collection was divided
/// nor on the order of its graphs. With the `serde` feature they can be sent between machines.
///
/// | Features | A summary holds | Beside [`Embedder::fit`] on all the graphs |
/// |---|---|---|
/// | The paper's histograms | [`DegreeCounts`] | The same |
/// | [`Features::Auto`] | The 1,024 distinct graphs of lowest [`identity`] | The same |
/// | [`Features::Multiscale`] | That sample too | Quantiles and scales come from the sample |
///
/// A sample of large graphs ends sooner, once it has 16 graphs and 2²³ nodes and edges.
///
/// ```
/// # use graphent_core::UndirectedGraph;
/// use graphent_embedding::{Embedder, Features, Summary};
///
/// let ring = |n: u32| UndirectedGraph::from_edges(n as usize, (0..n).map(|u| (u, (u + 1) % n)));
/// let graphs = (3..30).map(ring).collect::<Result<Vec<_>, _>>()?;
/// let embedder = Embedder::new().features(Features::Auto);
///
/// let mut summary = Summary::new();
/// for shard in graphs.chunks(10) {
///     summary.merge(embedder.summarize(shard)?)?;
/// }
/// assert_eq!(embedder.fit_summary(&summary)?, embedder.fit(&graphs)?);
/// # Ok::<(), graphent_embedding::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Summary {
    graph_count: u64,
    /// None until there is a graph.
    plan: Option<(Features, Schema)>,
    counts: DegreeCounts,
    /// In ascending rank.
    sample: Vec<(Rank, Graph)>,
}

/// A graph's identity, then a hash that tells its differently numbered copies apart.
type Rank = (u64, u64);

pub(crate) fn rank(graph: &Graph, schema: &Schema) -> Rank {
    let ends = graph.edges().map(|(from, to)| u64::from(from) << 32 | u64::from(to));
    let weights = graph.weighted_edges().map(|edge| edge.2.to_bits());
    let texts = [
        graph.labels().filter(|_| schema.node_labels()),
        graph.edge_labels().filter(|_| schema.edge_labels()),
        graph.node_names().filter(|_| schema.aligned()),
    ];
    let attributes = graph.attributes().filter(|_| schema.attribute_count() > 0);
    let numbering = ends
        .chain(weights.take_while(|_| schema.weighted()))
        .chain(texts.into_iter().flatten().flat_map(|labels| labels.iter().map(of_text)))
        .chain(attributes.into_iter().flat_map(|all| all.iter().flatten().map(|x| x.to_bits())))
        .fold(0, |hash, word| mix(hash ^ word).wrapping_add(1));
    (identity(graph, schema), numbering)
}

/// Keeps a start of the distinct graphs by rank, so that what a shard drops, the whole drops too.
fn keep_sample<G: AsRef<Graph>>(graphs: &mut Vec<(Rank, G)>) {
    graphs.sort_by_key(|(rank, _)| *rank);
    graphs.dedup_by_key(|((identity, _), _)| *identity);
    let (mut kept, mut size) = (0, 0);
    for (_, graph) in graphs.iter().take(MOST_GRAPHS) {
        if size >= MOST_SIZE && kept >= FEWEST_GRAPHS {
            break;
        }
        size += graph.as_ref().node_count() + graph.as_ref().edge_count();
        kept += 1;
    }
    graphs.truncate(kept);
}

/// Checks that two sets of graphs get the same features of the same data.
fn check_alike(a: &(Features, Schema), b: &(Features, Schema)) -> Result<(), Error> {
    let (expected, found) = (a.1.direction(), b.1.direction());
    if expected != found {
        return Err(graphent_core::Error::WrongDirection { expected, found }.into());
    }
    let uses = |(features, schema): &(Features, Schema)| {
        let flags =
            [schema.weighted(), schema.node_labels(), schema.edge_labels(), schema.aligned()];
        (*features, flags, schema.attribute_count(), schema.attribute_names().map(<[_]>::to_vec))
    };
    if uses(a) != uses(b) {
        return Err(Error::Unsupported { what: "a summary", with: "other features or other data" });
    }
    Ok(())
}

impl Summary {
    /// The summary of no graphs.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of graphs that it stands for.
    pub fn graph_count(&self) -> u64 {
        self.graph_count
    }

    /// Makes this the summary of both sets of graphs.
    ///
    /// # Errors
    /// The two differ in direction, features or data; `self` is then unchanged.
    pub fn merge(&mut self, other: Self) -> Result<(), Error> {
        if let Some((own, others)) = self.plan.as_ref().zip(other.plan.as_ref()) {
            check_alike(own, others)?;
        }
        self.plan = self.plan.take().or(other.plan);
        self.graph_count = self.graph_count.saturating_add(other.graph_count);
        self.counts.merge(&other.counts);
        self.sample.extend(other.sample);
        keep_sample(&mut self.sample);
        Ok(())
    }
}

impl Embedder {
    /// The [`Summary`] of one shard of a collection, which may be empty.
    ///
    /// # Errors
    /// Directions differ, a graph lacks data that was asked for, or an option does not suit the
    /// features.
    pub fn summarize<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
    ) -> Result<Summary, Error> {
        let graphs = borrow_graphs(graphs);
        let mut summary = Summary { graph_count: graphs.len() as u64, ..Summary::new() };
        if graphs.is_empty() {
            return Ok(summary);
        }
        let (features, schema) = (self.features_for(&graphs), self.schema_for(&graphs)?);
        if matches!(features, Features::Full | Features::StronglyDirected) {
            graphs.iter().for_each(|graph| summary.counts.add(graph));
        } else {
            let mut ranked =
                parallel::map(graphs.len(), |at| (rank(graphs[at], &schema), graphs[at]));
            keep_sample(&mut ranked);
            summary.sample =
                ranked.into_iter().map(|(rank, graph)| (rank, graph.clone())).collect();
        }
        Ok(Summary { plan: Some((features, schema)), ..summary })
    }

    /// Fits on the graphs that `summary` stands for.
    ///
    /// # Errors
    /// As for [`fit`](Self::fit); also if an embedder with other options made the summary.
    pub fn fit_summary(&self, summary: &Summary) -> Result<Embedding, Error> {
        let plan = summary.plan.as_ref().ok_or(graphent_core::Error::NoGraphs)?;
        let embedder = self.clone().features(self.get_features().unwrap_or(plan.0));
        let sample: Vec<&Graph> = summary.sample.iter().map(|(_, graph)| graph).collect();
        let features = embedder.features_for(&sample);
        if sample.is_empty() {
            check_alike(plan, &(features, plan.1.clone()))?;
            return embedder.fit_counts(&summary.counts, plan.1.direction());
        }
        check_alike(plan, &(features, embedder.schema_for(&sample)?))?;
        embedder.fit(sample)
    }
}
