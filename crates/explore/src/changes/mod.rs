//! Change in a sequence of graphs on named nodes.

mod lanczos;
mod residual;

use std::collections::VecDeque;

use graphent_core::{DataUse, Graph, Observer, Schema};

use self::residual::{Residual, Window};
use crate::Error;

/// The most nodes that a change names.
const MOST_NODES: usize = 5;

/// Scores each graph against the five before it. See [`ChangeMonitor`].
///
/// ```
/// # use graphent_core::{Record, UndirectedGraph};
/// let star = |hub: u32| {
///     let graph = UndirectedGraph::from_edges(20, (0..20).map(|node| (hub, node)));
///     graph.map(|graph| Record::new("", graph).aligned())
/// };
/// let found = graphent_explore::changes(&[star(0)?, star(0)?, star(0)?, star(7)?, star(7)?])?;
/// let scores: Vec<_> = found.iter().flatten().map(|change| change.score() > 0.0).collect();
/// assert_eq!(scores, [false, false, true, false]);
/// # Ok::<(), graphent_explore::Error>(())
/// ```
///
/// # Errors
/// As for [`ChangeMonitor::push`].
pub fn changes<'a, G: AsRef<Graph> + 'a>(
    graphs: impl IntoIterator<Item = &'a G>,
) -> Result<Vec<Option<Change>>, Error> {
    let mut monitor = ChangeMonitor::new();
    graphs.into_iter().map(|graph| monitor.push(graph)).collect()
}

/// How one graph departs from those before it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Change {
    score: f64,
    departure: f64,
    nodes: Vec<String>,
    is_disjoint: bool,
}

impl Change {
    /// How far the [`departure`](Self::departure) rose over those in the history, or 0 if it did
    /// not. A lasting change peaks at its first graph.
    pub fn score(&self) -> f64 {
        self.score
    }

    /// The strongest pattern in the difference from the history, in units of what drawing the edges
    /// afresh would leave. Under about 1, the graph could be another sample of its history.
    pub fn departure(&self) -> f64 {
        self.departure
    }

    /// Up to five nodes that carry that pattern, the most involved first. None if the score is 0.
    pub fn nodes(&self) -> &[String] {
        &self.nodes
    }

    /// Whether the graph has edges, but none at a node with an edge in the history. If that is the
    /// rule, the node names probably do not mean the same in every graph.
    pub fn is_disjoint(&self) -> bool {
        self.is_disjoint
    }
}

/// Takes graphs in time order, and scores each against the few before it.
///
/// Each graph is scaled to a density matrix (D − A) / Σ d, so that more edges of the same kind are
/// no change. The difference from the history is searched for a pattern among the edges, such as
/// communities that merge or swap members, and for one node whose degree has jumped.
///
/// A step takes time linear in the edges of the history, and nothing older is kept.
///
/// ```
/// # use graphent_core::{Record, UndirectedGraph};
/// # let ring = UndirectedGraph::from_edges(9, (0..9).map(|u| (u, (u + 1) % 9)))?;
/// let monday = Record::new("Monday", ring).aligned();
/// let mut monitor = graphent_explore::ChangeMonitor::new().history(7);
/// assert!(monitor.push(&monday)?.is_none());
/// assert_eq!(monitor.push(&monday)?.map(|change| change.departure()), Some(0.0));
/// # Ok::<(), graphent_explore::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct ChangeMonitor {
    history: usize,
    weighted: bool,
    observer: Observer,
    schema: Option<Schema>,
    /// The latest first, each with its own departure if it had a history.
    past: VecDeque<(Window, Option<f64>)>,
}

impl Default for ChangeMonitor {
    fn default() -> Self {
        let (observer, past) = Default::default();
        Self { history: 5, weighted: false, observer, schema: None, past }
    }
}

impl ChangeMonitor {
    /// A history of five graphs, without weights.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the number of earlier graphs that each is scored against.
    #[must_use]
    pub fn history(self, history: usize) -> Self {
        Self { history, ..self }
    }

    /// Uses edge weights.
    #[must_use]
    pub fn weighted(self, weighted: bool) -> Self {
        Self { weighted, schema: None, ..self }
    }

    /// Watches the work on each graph, and can stop it.
    #[must_use]
    pub fn observer(self, observer: Observer) -> Self {
        Self { observer, ..self }
    }

    /// Scores the next graph and adds it to the history. There is no score until a graph with edges
    /// has come before, and the first score is 0, having nothing to rise over. A graph without
    /// edges scores 0 and leaves the history as it was.
    ///
    /// # Errors
    /// The graph lacks [node names](Graph::node_names) or weights that were asked for, its
    /// direction is not that of the first, the history is 0, or the observer asks to stop.
    pub fn push(&mut self, graph: &impl AsRef<Graph>) -> Result<Option<Change>, Error> {
        let graph = graph.as_ref();
        Error::check_positive("history", self.history)?;
        let uses = DataUse { weights: self.weighted, aligned: true, ..DataUse::default() };
        match &self.schema {
            Some(schema) => schema.check(graph)?,
            None => self.schema = Some(Schema::of(&[graph], uses).map_err(without_index)?),
        }
        let Some(window) = Window::new(graph, self.weighted) else {
            return Ok((!self.past.is_empty()).then(Change::default));
        };
        let change = (!self.past.is_empty()).then(|| self.judge(&window)).transpose()?;
        self.past.push_front((window, change.as_ref().map(Change::departure)));
        self.past.truncate(self.history);
        Ok(change)
    }

    fn judge(&self, window: &Window) -> Result<Change, Error> {
        let residual = Residual::new(window, self.past.iter().map(|past| &past.0));
        let pattern = residual.strongest_pattern(&self.observer)?;
        let rise = self.expected().map_or(0.0, |expected| pattern.strength - expected);
        // Graphs that repeat their history differ from it by rounding.
        let score = if rise > 1e-9 { rise } else { 0.0 };
        Ok(Change {
            score,
            departure: pattern.strength,
            nodes: if score > 0.0 { residual.nodes(&pattern, MOST_NODES)? } else { Vec::new() },
            is_disjoint: residual.is_disjoint(),
        })
    }

    /// The departure that the history leads one to expect. After a lasting change, departures fall
    /// back to the usual level as the new graphs fill the history, so each one counts for as much
    /// as is left of it. A second change soon after the first then still shows.
    fn expected(&self) -> Option<f64> {
        let recent: Vec<f64> = self.past.iter().filter_map(|past| past.1).collect();
        let mut sorted = recent.clone();
        sorted.sort_by(f64::total_cmp);
        let usual = sorted.get(sorted.len() / 2)?.midpoint(sorted[(sorted.len() - 1) / 2]);
        let left = |(age, departure): (usize, &f64)| {
            usual + (departure - usual) * (1.0 - age as f64 / self.history as f64)
        };
        recent.iter().enumerate().map(left).reduce(f64::max)
    }
}

fn without_index(error: graphent_core::Error) -> graphent_core::Error {
    match error {
        graphent_core::Error::InGraph { cause, .. } => *cause,
        error => error,
    }
}
