use graphent_core::internal::{borrow_graphs, parallel};
use graphent_core::{Graph, Observer, Schema, Stage};

use crate::bernoulli::Model;
use crate::error::{Error, check_sizes, require};
use crate::math::{argmin, log_sum_exp};
use crate::random::{stream, weighted};
use crate::sampling::Sampler;
use crate::settings::Settings;
use crate::training::Training;
use crate::{Component, Iteration, Method, Placement};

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
    pub(crate) observer: Unsaved,
}

/// An observer is no part of a model, so it never makes two models differ.
#[derive(Debug, Clone, Default)]
pub(crate) struct Unsaved(pub(crate) Observer);

impl PartialEq for Unsaved {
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
        let agreed = |model: &Model| {
            let counts = &model.counts;
            counts.nodes.iter().all(|node| node.uses == counts.graphs)
                && counts.edges.iter().all(|&edges| edges == 0 || edges == counts.graphs)
        };
        self.placements().iter().all(|placement| !placement.map.contains(&None))
            && self.components.iter().all(|component| component.bernoulli().is_some_and(agreed))
    }

    /// Reports scoring to `observer`, which can stop it. This setting is not saved.
    #[must_use]
    pub fn observer(self, observer: Observer) -> Self {
        Self { observer: Unsaved(observer), ..self }
    }

    /// Matches `graph` to the prototype and gives its code length, an anomaly score.
    ///
    /// The result depends only on the prototype and the graph. Larger graphs take more nats, so
    /// compare graphs of like size, or divide by the node count. For n nodes, e edges and m
    /// prototype nodes, the time is O(m·(m + n + e)) per component.
    ///
    /// # Errors
    /// The graph does not meet the [`schema`](Self::schema), or is over the node limit.
    pub fn score(&self, graph: &impl AsRef<Graph>) -> Result<Score, Error> {
        let graph = graph.as_ref();
        check_sizes(&[graph], self.settings.max_nodes)?;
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
    /// quadratic in its nodes.
    ///
    /// # Errors
    /// `count` is over ten million.
    pub fn sample(&self, count: usize, seed: u64) -> Result<Vec<Graph>, Error> {
        require(count <= 10_000_000, "count", count, "at most 10000000")?;
        let samplers: Vec<_> = self.components.iter().map(Sampler::new).collect();
        Ok(parallel::map(count, |index| {
            let random = &mut stream(seed, index);
            let component = weighted(self.components.iter().map(Component::weight), random);
            samplers[component].draw(random).0
        }))
    }

    /// Checks that all `graphs` can be scored, and then does `work` on each.
    pub(crate) fn for_each_checked<R: Send>(
        &self,
        graphs: &[&Graph],
        work: impl Fn(&Graph, &Stage) -> Result<R, Error> + Sync,
    ) -> Result<Vec<R>, Error> {
        check_sizes(graphs, self.settings.max_nodes)?;
        self.schema.check_all(graphs)?;
        let stage = self.observer.0.stage("scoring graphs", graphs.len());
        parallel::try_map(graphs.len(), |index| {
            let result = work(graphs[index], &stage)?;
            stage.advance(1)?;
            Ok(result)
        })
    }

    pub(crate) fn score_checked(&self, graph: &Graph, stage: &Stage) -> Result<Score, Error> {
        let mut found = parallel::try_map(self.components.len(), |index| {
            let component = &self.components[index];
            let found = component.score(graph, &self.settings, stage);
            found.map(|(cost, map)| (cost - component.weight().ln(), map))
        })?;
        let code_length = -log_sum_exp(found.iter().map(|(cost, _)| -cost));
        let component = argmin(found.iter().map(|(cost, _)| *cost));
        let placement = Placement { component, map: found.swap_remove(component).1 };
        Ok(Score { code_length, placement })
    }
}

/// How well a graph fits a [`Prototype`].
#[derive(Debug, Clone, PartialEq)]
pub struct Score {
    code_length: f64,
    placement: Placement,
}

impl Score {
    /// −ln Σₖ weightₖ · P(graph, its best map | component k), in nats. Lower is more typical.
    ///
    /// With attributes P is a density, so the length may be negative. For the supergraph
    /// methods and the median it is a pseudo-likelihood.
    pub fn code_length(&self) -> f64 {
        self.code_length
    }

    /// The position of the component that fits best.
    pub fn component(&self) -> usize {
        self.placement.component()
    }

    /// For each node of the graph, its node in that component, or `None` for clutter.
    pub fn map(&self) -> &[Option<u32>] {
        self.placement.map()
    }
}
