use std::sync::Arc;

use graphent_core::internal::{DataUse, borrow_graphs, parallel};
use graphent_core::{Direction, Graph, Observer, Schema};
use rand::seq::SliceRandom;

use crate::bernoulli::{self, Frame};
use crate::blend::{Blend, HeldOut};
use crate::classifier::code_lengths;
use crate::error::{Error, check_sizes, require};
use crate::names::MOST_NAMES;
use crate::random::stream;
use crate::settings::{Settings, shared_options, with_chemistry};
use crate::{Method, Prototype, PrototypeClassifier, supergraph};

/// [`Method::Auto`] gives the classes a component for this many graphs of the smallest class.
const GRAPHS_PER_COMPONENT: usize = 20;
const MOST_AUTO_COMPONENTS: usize = 3;
/// It holds out graphs only if each class has this many, and holds out about so many at most.
const FEWEST_TO_HALVE: usize = 8;
const MOST_HELD_OUT: usize = 800;
/// The weights that those settle are coarse, and need less search.
const HELD_OUT_EFFORT: f64 = 0.125;

/// Learns a [`Prototype`] from graphs whose nodes come in no particular order.
///
/// Node attributes are modelled as independent Gaussians, and one that is constant in training is
/// ignored. Edge weights are not used. The effort, the node limit and the seed also hold for later
/// scoring. One seed gives the same prototype at any thread count.
#[derive(Debug, Clone, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub struct Learner {
    method: Method,
    components: Option<usize>,
    restarts: Option<usize>,
    soft_assign: bool,
    uses: DataUse,
    settings: Settings,
    #[cfg_attr(feature = "serde", serde(skip))]
    observer: Observer,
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

    /// Learns a mixture of this many prototypes, up to 1,000. Default: 1, but [`Method::Auto`]
    /// gives classes up to three.
    ///
    /// Each needs two graphs, so a smaller set or class gets fewer.
    #[must_use]
    pub fn components(self, components: usize) -> Self {
        Self { components: Some(components), ..self }
    }

    /// Starts each component from this many graphs, up to 1,000, and drops the weaker starts as
    /// they grow. Not for the supergraph methods and the median.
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
        components, get_components: components -> Option<usize>;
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
        let (schema, frame) = self.frame(&graphs)?;
        Ok(self.fit_groups(&schema, &frame, &[graphs])?.swap_remove(0))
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
        let groups = group_by_class(&graphs, classes)?;
        let (schema, frame) = self.frame(&graphs)?;
        if self.method != Method::Auto {
            let prototypes = self.fit_groups(&schema, &frame, &groups)?;
            return Ok(PrototypeClassifier { prototypes, blend: None });
        }
        // Classes with different numbers of components would not compete fairly.
        let fewest = groups.iter().map(Vec::len).min().unwrap_or(0);
        let chosen = (fewest / GRAPHS_PER_COMPONENT).clamp(1, MOST_AUTO_COMPONENTS);
        let learner = self.clone().components(self.components.unwrap_or(chosen));
        let prototypes = learner.fit_groups(&schema, &frame, &groups)?;
        let is_blended = groups.len() > 1 && fewest >= FEWEST_TO_HALVE;
        let blend =
            || Blend::fit(&groups, &learner.hold_out(&schema, &frame, &groups)?, schema.aligned());
        Ok(PrototypeClassifier { prototypes, blend: is_blended.then(blend).transpose()? })
    }

    /// Halves each class, and scores either half by the prototypes of the other.
    fn hold_out(
        &self,
        schema: &Schema,
        frame: &Arc<Frame>,
        groups: &[Vec<&Graph>],
    ) -> Result<Vec<HeldOut>, Error> {
        let quick = self.clone().method(Method::Prototype).restarts(1);
        let quick = quick.effort(HELD_OUT_EFFORT * self.settings.effort);
        let total: usize = groups.iter().map(Vec::len).sum();
        let mut halves = [Vec::new(), Vec::new()];
        for (class, group) in groups.iter().enumerate() {
            let mut members: Vec<usize> = (0..group.len()).collect();
            members.shuffle(&mut stream(self.settings.seed, class));
            members.truncate((group.len() * MOST_HELD_OUT / total).max(FEWEST_TO_HALVE));
            halves[0].push(members.split_off(members.len() / 2));
            halves[1].push(members);
        }
        let mut held_out = Vec::new();
        for (seen, unseen) in halves.iter().zip(halves.iter().rev()) {
            let graphs = |(members, group): (&Vec<usize>, &Vec<_>)| {
                members.iter().map(|&member| group[member]).collect()
            };
            let seen: Vec<Vec<&Graph>> = seen.iter().zip(groups).map(graphs).collect();
            let prototypes = quick.fit_groups(schema, frame, &seen)?;
            let cases = unseen
                .iter()
                .zip(0..)
                .flat_map(|(all, class)| all.iter().map(move |&at| (class, at)));
            let cases: Vec<(usize, usize)> = cases.collect();
            let stage = self.observer.stage("scoring held-out graphs", cases.len());
            held_out.extend(parallel::try_map(cases.len(), |index| {
                let (class, member) = cases[index];
                let code_lengths = code_lengths(&prototypes, groups[class][member], &stage)?;
                stage.advance(1)?;
                Ok::<_, Error>(HeldOut { class, member, code_lengths })
            })?);
        }
        Ok(held_out)
    }

    /// Checks the options and the graphs, and measures what all their prototypes share.
    fn frame(&self, graphs: &[&Graph]) -> Result<(Schema, Arc<Frame>), Error> {
        let schema = self.check(graphs)?;
        let frame = Frame::fit(graphs, &schema);
        if frame.name_count() > MOST_NAMES {
            return Err(Error::TooManyNames { name_count: frame.name_count(), limit: MOST_NAMES });
        }
        Ok((schema, Arc::new(frame)))
    }

    fn fit_groups(
        &self,
        schema: &Schema,
        frame: &Arc<Frame>,
        groups: &[Vec<&Graph>],
    ) -> Result<Vec<Prototype>, Error> {
        let Self { method, restarts, soft_assign, settings, .. } = *self;
        let supergraph = supergraph::Plan { method, soft_assign, density: frame.density, settings };
        let mixture = |group: &[&Graph]| {
            let components = self.components.unwrap_or(1).min(group.len() / 2).max(1);
            bernoulli::Plan { components, restarts, is_careful: method == Method::Auto, settings }
        };
        let steps = |group: &Vec<&Graph>| match method {
            Method::Prototype | Method::Auto => mixture(group).steps(),
            _ => supergraph.steps(),
        };
        let stage = self.observer.stage("learning prototypes", groups.iter().map(steps).sum());
        parallel::try_map(groups.len(), |index| {
            let group = &groups[index];
            let (components, training) = match method {
                Method::Prototype | Method::Auto => {
                    bernoulli::learn(group, frame, mixture(group), &stage)?
                }
                _ => supergraph::learn(group, supergraph, &stage)?,
            };
            let (schema, (calibration, observer)) = (schema.clone(), Default::default());
            Ok(Prototype { schema, method, settings, components, training, calibration, observer })
        })
    }

    fn check(&self, graphs: &[&Graph]) -> Result<Schema, Error> {
        let Self { method, restarts, .. } = *self;
        let components = self.components.unwrap_or(1);
        self.settings.validate()?;
        for (name, count) in [("components", components), ("restarts", restarts.unwrap_or(1))] {
            require((1..=1000).contains(&count), name, count, "from 1 to 1000")?;
        }
        let plain = !method.is_bernoulli();
        let directed = graphs.first().is_some_and(|g| g.direction() == Direction::Directed);
        let unsupported = [
            (plain && components > 1, "more than one component"),
            (plain && restarts.is_some_and(|restarts| restarts > 1), "restarts"),
            (plain && self.uses.labels, "node labels"),
            (plain && self.uses.attributes, "node attributes"),
            (plain && self.uses.edge_labels, "edge labels"),
            (plain && self.uses.aligned, "aligned graphs"),
            (plain && directed, "directed graphs"),
            (
                self.soft_assign
                    && matches!(method, Method::Prototype | Method::Auto | Method::Median),
                "soft-assign",
            ),
        ];
        if let Some(&(_, feature)) = unsupported.iter().find(|(asked, _)| *asked) {
            return Err(Error::Unsupported { method, feature });
        }
        if !self.uses.aligned {
            check_sizes(graphs, self.settings.max_nodes)?;
        }
        Ok(Schema::of(graphs, if plain { self.uses } else { with_chemistry(self.uses, graphs) })?)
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
