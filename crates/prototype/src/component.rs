use graphent_core::{Direction, Graph, Stage};
use nalgebra::{DMatrix, DVector};

use crate::bernoulli::{Model, NodeCounts};
use crate::entropy::{entropy, entropy_by_products};
use crate::error::Result;
use crate::math::pairs;
use crate::random::stream;
use crate::search::{Effort, Map, search};
use crate::settings::Settings;
use crate::supergraph::Supergraph;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Kind {
    Bernoulli(Model),
    Supergraph(Supergraph),
}

impl Kind {
    fn graph_count(&self) -> u32 {
        match self {
            Self::Bernoulli(model) => model.counts.graphs,
            Self::Supergraph(model) => model.graphs,
        }
    }
}

/// One probabilistic graph of a [`Prototype`](crate::Prototype).
///
/// Its nodes are numbered as in the maps of training and scored graphs.
#[derive(Debug, Clone, PartialEq)]
pub struct Component {
    weight: f64,
    pub(crate) kind: Kind,
}

impl Component {
    /// Weighs each model by its training graphs, plus one.
    pub(crate) fn mixture(kinds: Vec<Kind>) -> Vec<Self> {
        let share = |kind: &Kind| f64::from(kind.graph_count()) + 1.0;
        let total: f64 = kinds.iter().map(share).sum();
        kinds.into_iter().map(|kind| Self { weight: share(&kind) / total, kind }).collect()
    }

    /// The probability that a graph comes from this component.
    pub fn weight(&self) -> f64 {
        self.weight
    }

    /// The number of nodes. It is 0 if the graphs share nothing that is worth describing.
    pub fn node_count(&self) -> usize {
        match &self.kind {
            Kind::Bernoulli(model) => model.counts.size(),
            Kind::Supergraph(model) => model.size(),
        }
    }

    /// The probability that a graph has each node.
    pub fn node_probabilities(&self) -> DVector<f64> {
        match &self.kind {
            Kind::Bernoulli(model) => DVector::from_iterator(
                self.node_count(),
                model.counts.nodes.iter().map(|node| model.node_probability(node)),
            ),
            Kind::Supergraph(model) => model.node_probabilities(),
        }
    }

    /// The probability of an edge from each row's node to each column's, in a graph that has both.
    ///
    /// The diagonal is 0. The matrix is symmetric for undirected graphs.
    pub fn edge_probabilities(&self) -> DMatrix<f64> {
        let entry = |from, to| if from == to { 0.0 } else { self.edge_probability((from, to)) };
        DMatrix::from_fn(self.node_count(), self.node_count(), entry)
    }

    pub(crate) fn edge_probability(&self, ends: (usize, usize)) -> f64 {
        match &self.kind {
            Kind::Bernoulli(model) => {
                let (edges, together) = model.counts.pair(ends);
                model.edge_probability(edges, together)
            }
            Kind::Supergraph(model) => model.edge_probability(ends),
        }
    }

    /// The pairs whose edge has a probability over ½.
    pub(crate) fn likely_pairs(&self) -> Vec<(usize, usize)> {
        let is_likely = |&ends: &(usize, usize)| self.edge_probability(ends) > 0.5;
        match self.bernoulli().and_then(|model| model.counts.roster()) {
            Some(roster) => roster.joined().map(|(ends, ..)| ends).filter(is_likely).collect(),
            None => pairs(self.node_count(), self.is_directed()).filter(is_likely).collect(),
        }
    }

    /// The name of each node, if graphs are [aligned](crate::Learner::aligned).
    pub fn node_names(&self) -> Option<&[String]> {
        Some(&self.bernoulli()?.frame.encoding.names.as_ref()?.list)
    }

    /// The mean attributes in their own units, one row per node, if attributes are modelled.
    pub fn mean_attributes(&self) -> Option<DMatrix<f64>> {
        let model = self.bernoulli().filter(|model| !model.frame.encoding.columns.is_empty())?;
        let encoding = &model.frame.encoding;
        let means = model.counts.nodes.iter().flat_map(|node| {
            encoding.decode(model.attribute_moments(Some(node)).map(|(mean, _)| mean))
        });
        Some(DMatrix::from_row_iterator(self.node_count(), encoding.columns.len(), means))
    }

    /// The likeliest label of each node, if labels are modelled.
    pub fn labels(&self) -> Option<Vec<&str>> {
        let model = self.bernoulli().filter(|model| !model.frame.encoding.labels.is_empty())?;
        let labels = &model.frame.encoding.labels;
        let likeliest = |node: &NodeCounts| labels.name(labels.likeliest(node.seen_labels()));
        Some(model.counts.nodes.iter().map(likeliest).collect())
    }

    /// The likeliest label of each edge that a training graph has, by its ends. Empty unless edge
    /// labels are modelled.
    pub fn edge_labels(&self) -> Vec<((u32, u32), &str)> {
        let Some(model) = self.bernoulli() else { return Vec::new() };
        let labeled =
            |(from, to)| ((from as u32, to as u32), model.likeliest_edge_label((from, to)));
        model.counts.labeled_pairs().into_iter().map(labeled).collect()
    }

    /// The quadratic von Neumann entropy m/4 − Σ M_αβ / (4 T_α T_β), over ordered pairs.
    ///
    /// M holds a supergraph's edge strengths, or else the edge probabilities, averaged over both
    /// directions. T holds its row sums, raised to at least 1.
    pub fn entropy(&self) -> f64 {
        match &self.kind {
            Kind::Bernoulli(model) => match model.counts.roster() {
                Some(roster) => {
                    entropy_by_products(self.node_count(), |x| model.aligned_product(roster, x))
                }
                None => {
                    let probabilities = self.edge_probabilities();
                    entropy(&((probabilities.transpose() + probabilities) / 2.0))
                }
            },
            Kind::Supergraph(model) => entropy(&model.strengths),
        }
    }

    /// Every node, joined by the pairs whose probability is over ½.
    ///
    /// It carries the names, the likeliest labels and the mean attributes, if those are modelled.
    pub fn to_graph(&self) -> Graph {
        let graph = self.build(self.node_count(), self.likely_pairs());
        let Some(model) = self.bernoulli() else { return graph };
        let encoding = &model.frame.encoding;
        let values = self.mean_attributes().map(|means| means.transpose().as_slice().to_vec());
        let graph = encoding.name_nodes(graph, 0..self.node_count());
        let graph = encoding.label_edges(graph, |from, to| model.likeliest_edge_label((from, to)));
        encoding.decorate(graph, self.labels().unwrap_or_default(), values.unwrap_or_default())
    }

    pub(crate) fn is_directed(&self) -> bool {
        self.bernoulli().is_some_and(|model| model.frame.directed)
    }

    pub(crate) fn bernoulli(&self) -> Option<&Model> {
        match &self.kind {
            Kind::Bernoulli(model) => Some(model),
            Kind::Supergraph(_) => None,
        }
    }

    /// A graph of this component's direction.
    pub(crate) fn build(&self, nodes: usize, edges: Vec<(usize, usize)>) -> Graph {
        let direction =
            if self.is_directed() { Direction::Directed } else { Direction::Undirected };
        let edges = edges.into_iter().map(|(from, to)| (from as u32, to as u32));
        Graph::from_edges(direction, nodes, edges).expect("the edges join existing nodes")
    }

    /// The cheapest map found for `graph`, with its cost.
    pub(crate) fn score(
        &self,
        graph: &Graph,
        settings: &Settings,
        stage: &Stage,
    ) -> Result<(f64, Map)> {
        let effort = Effort::SCORING.times(settings.effort);
        let random = &mut stream(settings.seed, 0);
        Ok(match &self.kind {
            Kind::Bernoulli(model) => {
                let sample = model.frame.encoding.encode(graph);
                if let Some(map) = &sample.named_map {
                    return Ok((model.cost(&sample, map), map.clone()));
                }
                let costs = model.costs(&sample);
                let map = search(&costs, None, effort, stage, random)?;
                (model.unmatched_cost(&sample) + costs.total(&map), map)
            }
            Kind::Supergraph(model) => {
                let likelihood = model.likelihood();
                let map = search(&likelihood.costs(graph), None, effort, stage, random)?;
                (likelihood.cost(graph, &map), map)
            }
        })
    }
}
