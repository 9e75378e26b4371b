use std::sync::Arc;

use graphent_core::internal::{DataUse, borrow_graphs, parallel};
use graphent_core::{Direction, Graph, Observer, Schema};

use crate::bernoulli::{self, Frame};
use crate::error::{Error, check_sizes, require};
use crate::settings::{Settings, shared_options};
use crate::{Method, Prototype, PrototypeClassifier, supergraph};

/// Learns a [`Prototype`] from graphs whose nodes come in no particular order.
///
/// Node attributes are modelled as independent Gaussians, and one that is constant in training is
/// ignored. Edge weights are not used. The effort, the node limit and the seed also hold for later
/// scoring. One seed gives the same prototype at any thread count.
#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub struct Learner {
    method: Method,
    components: usize,
    restarts: Option<usize>,
    soft_assign: bool,
    uses: DataUse,
    settings: Settings,
    #[cfg_attr(feature = "serde", serde(skip))]
    observer: Observer,
}

impl Default for Learner {
    fn default() -> Self {
        Self {
            method: Method::default(),
            components: 1,
            restarts: None,
            soft_assign: false,
            uses: DataUse::default(),
            settings: Settings::default(),
            observer: Observer::default(),
        }
    }
}

impl Learner {
    /// A learner of one prototype, from structure alone.
    pub fn new() -> Self {
        Self::default()
    }

    /// The model and its algorithm. Default: [`Method::Prototype`].
    #[must_use]
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Learns a mixture of this many prototypes, up to 1,000. Default: 1.
    ///
    /// Each needs two graphs, so a smaller set or class gets fewer.
    #[must_use]
    pub fn components(self, components: usize) -> Self {
        Self { components, ..self }
    }

    /// Starts each component from this many graphs, up to 1,000, and drops the weaker starts as
    /// they grow. For [`Method::Prototype`] only.
    ///
    /// By default there are two starts, and up to 24 more if those leave doubt.
    #[must_use]
    pub fn restarts(self, restarts: usize) -> Self {
        Self { restarts: Some(restarts), ..self }
    }

    /// Whether the two supergraph methods update their maps by annealed soft-assign, as Han,
    /// Hancock and Wilson do, instead of by search. Default: no.
    #[must_use]
    pub fn soft_assign(self, soft_assign: bool) -> Self {
        Self { soft_assign, ..self }
    }

    shared_options! {
        method, get_method: method -> Method;
        components, get_components: components -> usize;
        restarts, get_restarts: restarts -> Option<usize>;
        soft_assign, get_soft_assign: soft_assign -> bool;
    }

    /// Learns the prototype of `graphs`, with the map of each.
    ///
    /// Graphs that are too few or too unlike still give a result: see [`Prototype::beats_null`].
    /// For N graphs of n nodes and e edges, time is O(N·n·(n + e)) and memory O(n² + N·n).
    ///
    /// # Errors
    /// An option is out of range or does not suit the method; there are no graphs; they differ in
    /// direction; one is over the node limit or lacks the data asked for; or the observer stops it.
    pub fn fit<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
    ) -> Result<Prototype, Error> {
        let graphs = borrow_graphs(graphs);
        Ok(self.fit_groups(&graphs, std::slice::from_ref(&graphs))?.swap_remove(0))
    }

    /// Learns one prototype per class. `classes` gives each graph's class, numbered from 0.
    ///
    /// The prototypes share their edge prior, label frequencies and attribute scales.
    ///
    /// # Errors
    /// As for [`fit`](Self::fit); or there is not one class per graph, or a class has no graphs.
    pub fn fit_classes<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
        classes: &[usize],
    ) -> Result<PrototypeClassifier, Error> {
        let graphs = borrow_graphs(graphs);
        let prototypes = self.fit_groups(&graphs, &group_by_class(&graphs, classes)?)?;
        Ok(PrototypeClassifier { prototypes })
    }

    fn fit_groups(&self, all: &[&Graph], groups: &[Vec<&Graph>]) -> Result<Vec<Prototype>, Error> {
        let schema = self.check(all)?;
        let frame = Arc::new(Frame::fit(all, &schema));
        let Self { method, restarts, soft_assign, settings, .. } = *self;
        let supergraph = supergraph::Plan { method, soft_assign, density: frame.density, settings };
        let mixture = |group: &[&Graph]| {
            let components = self.components.min(group.len() / 2).max(1);
            bernoulli::Plan { components, restarts, settings }
        };
        let steps = |group: &Vec<&Graph>| match method {
            Method::Prototype => mixture(group).steps(),
            _ => supergraph.steps(),
        };
        let stage = self.observer.stage("learning prototypes", groups.iter().map(steps).sum());
        parallel::try_map(groups.len(), |index| {
            let group = &groups[index];
            let (components, training) = match method {
                Method::Prototype => bernoulli::learn(group, &frame, mixture(group), &stage)?,
                _ => supergraph::learn(group, supergraph, &stage)?,
            };
            let (schema, observer) = (schema.clone(), Default::default());
            Ok(Prototype { schema, method, settings, components, training, observer })
        })
    }

    fn check(&self, graphs: &[&Graph]) -> Result<Schema, Error> {
        let Self { method, components, restarts, .. } = *self;
        self.settings.validate()?;
        for (name, count) in [("components", components), ("restarts", restarts.unwrap_or(1))] {
            require((1..=1000).contains(&count), name, count, "from 1 to 1000")?;
        }
        let plain = method != Method::Prototype;
        let directed = graphs.first().is_some_and(|g| g.direction() == Direction::Directed);
        let unsupported = [
            (plain && components > 1, "more than one component"),
            (plain && restarts.is_some_and(|restarts| restarts > 1), "restarts"),
            (plain && self.uses.labels, "node labels"),
            (plain && self.uses.attributes, "node attributes"),
            (plain && directed, "directed graphs"),
            (
                self.soft_assign && matches!(method, Method::Prototype | Method::Median),
                "soft-assign",
            ),
        ];
        if let Some(&(_, feature)) = unsupported.iter().find(|(asked, _)| *asked) {
            return Err(Error::Unsupported { method, feature });
        }
        check_sizes(graphs, self.settings.max_nodes)?;
        Ok(Schema::of(graphs, self.uses)?)
    }
}

fn group_by_class<'a>(
    graphs: &[&'a Graph],
    classes: &[usize],
) -> Result<Vec<Vec<&'a Graph>>, Error> {
    if classes.len() != graphs.len() {
        return Err(Error::ClassCount { class_count: classes.len(), graph_count: graphs.len() });
    }
    let mut groups = std::collections::BTreeMap::<usize, Vec<&Graph>>::new();
    for (&class, graph) in classes.iter().zip(graphs) {
        groups.entry(class).or_default().push(graph);
    }
    match (0..groups.len()).find(|class| !groups.contains_key(class)) {
        Some(class) => Err(Error::EmptyClass { class }),
        None => Ok(groups.into_values().collect()),
    }
}
