//! Graphs that are unlike the others.

mod model;
mod nearest;

use graphent_core::internal::borrow_graphs;
use graphent_core::{Graph, Observer};
use graphent_embedding::{Embedder, Space};

pub use self::model::AnomalyModel;
use self::nearest::Nearest;
use crate::Error;
use crate::metric::Metric;

/// Judges each graph against the others. See [`AnomalyDetector`].
///
/// ```
/// # use graphent_core::UndirectedGraph;
/// let ring = |n: u32| UndirectedGraph::from_edges(n as usize, (0..n).map(|u| (u, (u + 1) % n)));
/// let mut graphs = (10..34).map(ring).collect::<Result<Vec<_>, _>>()?;
/// graphs.push(UndirectedGraph::from_edges(20, (1..20).map(|leaf| (0, leaf)))?);
/// assert_eq!(graphent_explore::anomalies(&graphs)?[24].p_value(), 1.0 / 25.0);
/// # Ok::<(), graphent_explore::Error>(())
/// ```
///
/// # Errors
/// As for [`AnomalyDetector::fit`].
pub fn anomalies<'a, G: AsRef<Graph> + 'a>(
    graphs: impl IntoIterator<Item = &'a G>,
) -> Result<Vec<Anomaly>, Error> {
    Ok(AnomalyDetector::new().fit_score(graphs)?.1)
}

/// How odd one graph is beside the reference graphs.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Anomaly {
    score: f64,
    p_value: f64,
    nearest: usize,
}

impl Anomaly {
    /// The distance to the nearest reference graphs, where two that are drawn at random are 1
    /// apart on average. Higher is odder.
    pub fn score(&self) -> f64 {
        self.score
    }

    /// The share of the reference graphs, and this one, that are at least as far from the others.
    /// About 5% of new graphs from the source of the references get less than 0.05.
    pub fn p_value(&self) -> f64 {
        self.p_value
    }

    /// The position of the reference graph that is most like this one.
    pub fn nearest(&self) -> usize {
        self.nearest
    }
}

/// Learns what normal graphs are like. A graph's score is its distance from the nearest of them in
/// a [`Space`], and its p-value is the rank of that among their own scores.
///
/// Fitting takes time quadratic in the number of graphs, and linear memory.
///
/// ```
/// # use graphent_core::UndirectedGraph;
/// let ring = |n: u32| UndirectedGraph::from_edges(n as usize, (0..n).map(|u| (u, (u + 1) % n)));
/// let normal = (10..60).step_by(2).map(ring).collect::<Result<Vec<_>, _>>()?;
/// let model = graphent_explore::AnomalyDetector::new().fit(&normal)?;
///
/// let star = UndirectedGraph::from_edges(30, (1..30).map(|leaf| (0, leaf)))?;
/// let found = model.score([&ring(40)?, &star])?;
/// assert!(found[0].p_value() > 0.5 && found[1].p_value() < 0.05);
/// # Ok::<(), graphent_explore::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct AnomalyDetector {
    embedder: Embedder,
    neighbors: usize,
    observer: Observer,
}

impl Default for AnomalyDetector {
    fn default() -> Self {
        Self { embedder: Embedder::new(), neighbors: 1, observer: Observer::default() }
    }
}

impl AnomalyDetector {
    /// A detector of structure alone, or of molecules with their atoms and bonds.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the data, descriptors and blocks to use from `embedder`, as [`Space::fit`] does.
    #[must_use]
    pub fn embedder(self, embedder: Embedder) -> Self {
        Self { embedder, ..self }
    }

    /// Scores by the mean distance to this many reference graphs. The default is 1. With more, a few
    /// odd graphs among the references cannot vouch for each other.
    #[must_use]
    pub fn neighbors(self, neighbors: usize) -> Self {
        Self { neighbors, ..self }
    }

    /// Watches the work, and can stop it. The model keeps the observer, but does not save it.
    #[must_use]
    pub fn observer(self, observer: Observer) -> Self {
        Self { observer, ..self }
    }

    /// Takes `references` to be normal.
    ///
    /// # Errors
    /// The number of neighbours is 0 or not less than that of the graphs, [`Space::fit`] fails, or
    /// the observer asks to stop.
    pub fn fit<'a, G: AsRef<Graph> + 'a>(
        &self,
        references: impl IntoIterator<Item = &'a G>,
    ) -> Result<AnomalyModel, Error> {
        Ok(self.fit_score(references)?.0)
    }

    /// [`fit`](Self::fit), and each of the same graphs judged against the others at no further cost.
    /// These p-values are ranks: one graph in twenty gets 0.05 or less, however alike they are.
    ///
    /// # Errors
    /// As for [`fit`](Self::fit).
    pub fn fit_score<'a, G: AsRef<Graph> + 'a>(
        &self,
        references: impl IntoIterator<Item = &'a G>,
    ) -> Result<(AnomalyModel, Vec<Anomaly>), Error> {
        let graphs = borrow_graphs(references);
        Error::check_positive("the number of neighbours", self.neighbors)?;
        Error::check_count("the reference", self.neighbors.saturating_add(1), graphs.len())?;
        let embedder = self.embedder.clone().observer(self.observer.clone());
        let space = Space::fit(&embedder, graphs.iter().copied())?;
        let points = space.points(graphs)?;
        let metric = Metric::new(&space, &points)?;
        let nearest = Nearest::among_each_other(&points, &metric, self.neighbors, &self.observer)?;
        let scores = nearest.scores().map(|found| found.0).collect();
        let model = AnomalyModel::new(space, points, metric, self.neighbors, scores);
        let judge = |(score, nearest)| {
            let p_value = model.count_reaching(score) as f64 / model.reference_count() as f64;
            Anomaly { score, p_value, nearest }
        };
        let found = nearest.scores().map(judge).collect();
        Ok((model.observer(self.observer.clone()), found))
    }
}
