//! Tracing an answer back to nodes, by asking again without each.

use graphent_core::internal::parallel;
use graphent_core::{Graph, Observer};

use crate::Error;

/// Each node of a graph up to this size is left out alone.
const MAX_TRIALS: usize = 512;
const MIN_TRIALS: usize = 32;
/// The nodes and edges that the trials of a larger graph may have together.
const TRIAL_BUDGET: usize = 1 << 20;
const BATCH: usize = 32;

/// Why a model answered as it did for one graph.
#[derive(Debug, Clone, PartialEq)]
pub struct Explanation {
    class: Option<String>,
    score: f64,
    contributions: Vec<f64>,
    similar: Vec<Similar>,
}

/// A training graph that resembles the one explained.
#[derive(Debug, Clone, PartialEq)]
pub struct Similar {
    pub(crate) index: usize,
    pub(crate) name: Option<String>,
    pub(crate) distance: f64,
}

impl Similar {
    /// Its position among the training graphs.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Its name, if the model was [given names](crate::Classifier::with_names).
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// Its distance as the model sees it: 0 for a copy.
    pub fn distance(&self) -> f64 {
        self.distance
    }
}

impl Explanation {
    /// The class explained. A regressor has none.
    pub fn class(&self) -> Option<&str> {
        self.class.as_deref()
    }

    /// What is explained: the predicted value, or the log-odds of the class. A classifier that is
    /// not calibrated has its raw scores in the place of logarithms.
    pub fn score(&self) -> f64 {
        self.score
    }

    /// For each node, how much the score falls when it is left out. They need not sum to the score.
    ///
    /// A graph of over 512 nodes is cut into patches of nearby nodes, 32 to 512 of them, and the
    /// nodes of a patch share its contribution equally.
    pub fn contributions(&self) -> &[f64] {
        &self.contributions
    }

    /// Up to five of the training graphs that the model keeps, nearest first. Prototypes and models
    /// of format version 1 have none.
    pub fn similar(&self) -> &[Similar] {
        &self.similar
    }

    pub(crate) fn new(
        graph: &Graph,
        class: Option<String>,
        similar: Vec<Similar>,
        observer: &Observer,
        scores: impl Fn(&[&Graph]) -> Result<Vec<f64>, Error>,
    ) -> Result<Self, Error> {
        let (score, order) = (scores(&[graph])?[0], depth_first_order(graph));
        let affordable = TRIAL_BUDGET / (order.len() + graph.edge_count()).max(1);
        let trials = if order.len() <= MAX_TRIALS {
            MAX_TRIALS
        } else {
            affordable.clamp(MIN_TRIALS, MAX_TRIALS)
        };
        let patches: Vec<&[u32]> = order.chunks(order.len().div_ceil(trials).max(1)).collect();
        let stage = observer.stage("leaving out nodes", patches.len());
        let mut contributions = vec![0.0; order.len()];
        for batch in patches.chunks(BATCH) {
            let without = parallel::try_map(batch.len(), |at| {
                let mut is_kept = vec![true; order.len()];
                batch[at].iter().for_each(|&node| is_kept[node as usize] = false);
                graph.subgraph(
                    &graph.nodes().filter(|&node| is_kept[node as usize]).collect::<Vec<_>>(),
                )
            })?;
            for (patch, lower) in batch.iter().zip(scores(&without.iter().collect::<Vec<_>>())?) {
                let share = (score - lower) / patch.len() as f64;
                patch.iter().for_each(|&node| contributions[node as usize] = share);
            }
            stage.advance(batch.len())?;
        }
        Ok(Self { class, score, contributions, similar })
    }
}

/// The nodes in an order that mostly keeps neighbours together.
fn depth_first_order(graph: &Graph) -> Vec<u32> {
    let (mut order, mut seen) = (Vec::new(), vec![false; graph.node_count()]);
    let mut stack: Vec<u32> = graph.nodes().rev().collect();
    while let Some(node) = stack.pop() {
        if !std::mem::replace(&mut seen[node as usize], true) {
            order.push(node);
            let neighbors = [graph.outgoing(), graph.incoming()].map(|side| side.neighbors(node));
            stack.extend(neighbors.into_iter().flatten().filter(|&&next| !seen[next as usize]));
        }
    }
    order
}
