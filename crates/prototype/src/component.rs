use graphent_core::{Direction, Graph, GraphBuilder, Stage};
use nalgebra::{DMatrix, DVector};

use crate::bernoulli::Model;
use crate::entropy::entropy;
use crate::error::Result;
use crate::math::{argmin, pairs};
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
        let mut probabilities = match &self.kind {
            Kind::Bernoulli(model) => {
                let counts = &model.counts;
                counts.edges.zip_map(&counts.together, |e, t| model.edge_probability(e, t))
            }
            Kind::Supergraph(model) => model.edge_probabilities(),
        };
        probabilities.fill_diagonal(0.0);
        probabilities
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
        let likeliest = |node| {
            let label = argmin(model.label_probabilities(Some(node)).map(|p| -p));
            model.frame.encoding.labels.name(label as u32)
        };
        Some(model.counts.nodes.iter().map(likeliest).collect())
    }

    /// The quadratic von Neumann entropy m/4 − Σ M_αβ / (4 T_α T_β), over ordered pairs.
    ///
    /// M holds a supergraph's edge strengths, or else the edge probabilities, averaged over both
    /// directions. T holds its row sums, raised to at least 1.
    pub fn entropy(&self) -> f64 {
        match &self.kind {
            Kind::Bernoulli(_) => {
                let probabilities = self.edge_probabilities();
                entropy(&((probabilities.transpose() + probabilities) / 2.0))
            }
            Kind::Supergraph(model) => entropy(&model.strengths),
        }
    }

    /// Every node, joined by the pairs whose probability is over ½.
    ///
    /// It carries the likeliest labels and mean attributes, if those are modelled.
    pub fn to_graph(&self) -> Graph {
        let probabilities = self.edge_probabilities();
        let graph = self.build(self.node_count(), |from, to| probabilities[(from, to)] > 0.5);
        let values = self.mean_attributes().map(|means| means.transpose().as_slice().to_vec());
        self.decorate(graph, self.labels().unwrap_or_default(), values.unwrap_or_default())
    }

    pub(crate) fn bernoulli(&self) -> Option<&Model> {
        match &self.kind {
            Kind::Bernoulli(model) => Some(model),
            Kind::Supergraph(_) => None,
        }
    }

    /// A graph of this component's direction, with the edges that `joined` picks.
    pub(crate) fn build(
        &self,
        nodes: usize,
        mut joined: impl FnMut(usize, usize) -> bool,
    ) -> Graph {
        let directed = self.bernoulli().is_some_and(|model| model.frame.directed);
        let direction = if directed { Direction::Directed } else { Direction::Undirected };
        let mut builder = GraphBuilder::new(direction, nodes);
        for (from, to) in pairs(nodes, directed).filter(|&(from, to)| joined(from, to)) {
            builder.add_edge(from as u32, to as u32);
        }
        builder.build().expect("the edges join existing nodes")
    }

    /// Attaches those of `labels` and attribute `values` that are modelled.
    pub(crate) fn decorate(&self, graph: Graph, labels: Vec<&str>, values: Vec<f64>) -> Graph {
        match self.bernoulli() {
            Some(model) => model.frame.encoding.decorate(graph, labels, values),
            None => graph,
        }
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
