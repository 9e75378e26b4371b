use std::sync::OnceLock;

use graphent_core::internal::{borrow_graphs, parallel};
use graphent_core::{Graph, Observer, Schema, Stage};

use crate::calibration::{Calibration, Misfit};
use crate::error::{Error, check_sizes, require};
use crate::math::{argmin, log_sum_exp};
use crate::random::stream;
use crate::sampling::Sampler;
use crate::settings::Settings;
use crate::surprises::Surprises;
use crate::training::Training;
use crate::{Component, Iteration, Method, Placement, Score};

/// Samples are drawn this many at a time, if they are small.
const BATCH_NODES: usize = 1 << 14;
/// The samples that stand in for the training graphs where a file has no record of their fit.
const STAND_INS: usize = 60;

/// A generative model of a set of graphs, made by [`Learner::fit`](crate::Learner::fit).
///
/// It scores, matches and samples graphs. With the `serde` feature it can be saved; loading checks
/// every value, and gives the same scores as before.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(try_from = "crate::saved::SavedPrototype", into = "crate::saved::SavedPrototype")
)]
pub struct Prototype {
    pub(crate) schema: Schema,
    pub(crate) method: Method,
    pub(crate) settings: Settings,
    pub(crate) components: Vec<Component>,
    pub(crate) training: Training,
    pub(crate) calibration: Unsaved<OnceLock<Calibration>>,
    pub(crate) observer: Unsaved<Observer>,
}

/// What is no part of a model, and so never makes two models differ.
#[derive(Debug, Clone, Default)]
pub(crate) struct Unsaved<T>(pub(crate) T);

impl<T> PartialEq for Unsaved<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Prototype {
    /// What a graph must have to be scored.
    pub fn schema(&self) -> &Schema {
        &self.schema
    }

    /// How the prototype was learned.
    pub fn method(&self) -> Method {
        self.method
    }

    /// The components: one, unless a mixture was asked for.
    pub fn components(&self) -> &[Component] {
        &self.components
    }

    /// The component and map of each training graph, in the order given.
    pub fn placements(&self) -> &[Placement] {
        &self.training.placements
    }

    /// The state at the start, and after each iteration.
    pub fn trace(&self) -> &[Iteration] {
        &self.training.trace
    }

    /// Whether the code length had settled when learning stopped.
    pub fn converged(&self) -> bool {
        self.training.converged
    }

    /// The final code length of the training graphs, as the [`Method`] defines it.
    pub fn code_length(&self) -> f64 {
        self.trace().last().map_or(0.0, Iteration::code_length)
    }

    /// Their code length under a prototype without nodes, which joins nodes at random.
    pub fn null_code_length(&self) -> f64 {
        self.training.null_code_length
    }

    /// Whether the prototype describes its graphs more briefly than the null model does.
    ///
    /// If not, the graphs are too few, too small or too unlike to pay for it. Unless it
    /// [is unanimous](Self::is_unanimous), its nodes and maps should then not be trusted.
    pub fn beats_null(&self) -> bool {
        // A prototype without nodes is the null model, and differs from it only by rounding.
        self.code_length() < self.null_code_length() - 1e-6
    }

    /// Whether every training graph has exactly the nodes and edges of its component.
    ///
    /// Always false for the supergraph methods and the median, which keep no counts.
    pub fn is_unanimous(&self) -> bool {
        let agreed = |component: &Component| {
            component.bernoulli().is_some_and(|model| model.counts.are_unanimous())
        };
        self.placements().iter().all(|placement| !placement.map.contains(&None))
            && self.components.iter().all(agreed)
    }

    /// Reports scoring to `observer`, which can stop it. This setting is not saved.
    #[must_use]
    pub fn observer(self, observer: Observer) -> Self {
        Self { observer: Unsaved(observer), ..self }
    }

    /// Matches `graph` to the prototype and gives its code length, its p-value and its surprises.
    ///
    /// The result depends only on the prototype and the graph. For n nodes, e edges and m
    /// prototype nodes, the time is O(m·(m + n + e)) per component.
    ///
    /// # Errors
    /// The graph does not meet the [`schema`](Self::schema), or is over the node limit.
    pub fn score(&self, graph: &impl AsRef<Graph>) -> Result<Score, Error> {
        let graph = graph.as_ref();
        self.check_sizes(&[graph])?;
        self.schema.check(graph)?;
        self.score_checked(graph, &self.observer.0.stage("scoring a graph", 1))
    }

    /// The [`score`](Self::score) of each graph, found in parallel.
    ///
    /// # Errors
    /// As for `score`. The error names the graph.
    pub fn score_all<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
    ) -> Result<Vec<Score>, Error> {
        self.for_each_checked(&borrow_graphs(graphs), |graph, stage| {
            self.score_checked(graph, stage)
        })
    }

    /// Draws `count` new graphs, with labels and attributes if those are modelled.
    ///
    /// A graph picks a component by weight, keeps each node and then each edge with its
    /// probability, gains clutter nodes under [`Method::Prototype`], and has its nodes shuffled. It
    /// may have no nodes. Asking for more graphs does not change the earlier ones. Each takes time
    /// quadratic in its nodes. The samples of an aligned prototype have its names in its order and
    /// no clutter, and their time follows the edges.
    ///
    /// # Errors
    /// `count` is over ten million.
    pub fn sample(&self, count: usize, seed: u64) -> Result<Vec<Graph>, Error> {
        require(count <= 10_000_000, "count", count, "at most 10000000")?;
        let sampler = Sampler::new(&self.components);
        Ok(parallel::map(count, |index| sampler.draw(&mut stream(seed, index)).graph))
    }

    /// The graphs of [`sample`](Self::sample) without end, of which only a few are held at a time.
    pub fn samples(&self, seed: u64) -> impl Iterator<Item = Graph> + Clone {
        let sampler = Sampler::new(&self.components);
        let largest = self.components.iter().map(Component::node_count).max().unwrap_or(0);
        let most = BATCH_NODES.div_ceil(largest + 16);
        let mut drawn = 0;
        // Batches start small, so that taking a few graphs costs little.
        let batches = std::iter::repeat_with(move || {
            let (first, count) = (drawn, most.min(drawn + 1));
            drawn += count;
            parallel::map(count, |index| sampler.draw(&mut stream(seed, first + index)).graph)
        });
        batches.flatten()
    }

    fn check_sizes(&self, graphs: &[&Graph]) -> Result<(), Error> {
        if self.schema.aligned() { Ok(()) } else { check_sizes(graphs, self.settings.max_nodes) }
    }

    /// Checks that all `graphs` can be scored, and then does `work` on each.
    pub(crate) fn for_each_checked<R: Send>(
        &self,
        graphs: &[&Graph],
        work: impl Fn(&Graph, &Stage) -> Result<R, Error> + Sync,
    ) -> Result<Vec<R>, Error> {
        self.check_sizes(graphs)?;
        self.schema.check_all(graphs)?;
        let stage = self.observer.0.stage("scoring graphs", graphs.len());
        parallel::try_map(graphs.len(), |index| {
            let result = work(graphs[index], &stage)?;
            stage.advance(1)?;
            Ok(result)
        })
    }

    fn score_checked(&self, graph: &Graph, stage: &Stage) -> Result<Score, Error> {
        let (code_length, placement) = self.place(graph, stage)?;
        let p_value =
            self.calibration().map(|known| known.p_value(Misfit::new(graph, code_length)));
        let surprises =
            Surprises::new(&self.components[placement.component], graph, &placement.map);
        Ok(Score { code_length, p_value, placement, surprises })
    }

    fn calibration(&self) -> Option<&Calibration> {
        let calibrate = || match &self.training.reference[..] {
            [] => Calibration::new(&self.stand_ins()),
            reference => Calibration::new(reference),
        };
        self.method.is_bernoulli().then(|| self.calibration.0.get_or_init(calibrate))
    }

    /// A sample's own map costs no less than its best, so these give p-values that err upwards.
    fn stand_ins(&self) -> Vec<Misfit> {
        let sampler = Sampler::new(&self.components);
        let misfit = |index| {
            let drawn = sampler.draw(&mut stream(self.settings.seed, index));
            let (component, map) = (&self.components[drawn.origin.component], &drawn.origin.map);
            let model = component.bernoulli()?;
            let cost = model.cost(&model.frame.encoding.encode(&drawn.graph), map);
            Some(Misfit::new(&drawn.graph, cost - component.weight().ln()))
        };
        (0..STAND_INS).filter_map(misfit).collect()
    }

    /// The code length of `graph`, and where it fits best.
    pub(crate) fn place(&self, graph: &Graph, stage: &Stage) -> Result<(f64, Placement), Error> {
        let mut found = parallel::try_map(self.components.len(), |index| {
            let component = &self.components[index];
            let found = component.score(graph, &self.settings, stage);
            found.map(|(cost, map)| (cost - component.weight().ln(), map))
        })?;
        let code_length = -log_sum_exp(found.iter().map(|(cost, _)| -cost));
        let component = argmin(found.iter().map(|(cost, _)| *cost));
        Ok((code_length, Placement { component, map: found.swap_remove(component).1 }))
    }
}
