//! Checks a saved model, so that no file can lead to a panic, a NaN or a huge allocation.

use std::ops::RangeInclusive;
use std::sync::Arc;

use graphent_core::Direction;
use nalgebra::{DMatrix, Scalar};

use super::{SavedBernoulli, SavedClassifier, SavedComponent, SavedNode, SavedPrototype};
use crate::bernoulli::{Counts, Frame, Hyperparameters, Model, NodeCounts};
use crate::component::Kind;
use crate::encoding::{Column, Encoding, FARTHEST};
use crate::math::{pair_count, pairs};
use crate::search::{MOST_TARGETS, matched};
use crate::settings::Settings;
use crate::supergraph::Supergraph;
use crate::training::Training;
use crate::vocabulary::Vocabulary;
use crate::{Component, Iteration, Method, Placement, Prototype, PrototypeClassifier};

/// Densities keep this far from 0 and 1, so that every edge has a finite cost either way.
const DENSITIES: RangeInclusive<f64> = 1e-15..=1.0 - 1e-15;

#[derive(Debug, thiserror::Error)]
#[error("the saved prototype is invalid: {0}")]
pub(crate) struct Invalid(String);

fn ensure(valid: bool, fault: &str) -> Result<(), Invalid> {
    if valid { Ok(()) } else { Err(Invalid(fault.to_owned())) }
}

impl TryFrom<SavedClassifier> for PrototypeClassifier {
    type Error = Invalid;

    fn try_from(saved: SavedClassifier) -> Result<Self, Invalid> {
        let prototypes: Vec<Prototype> =
            saved.prototypes.into_iter().map(TryInto::try_into).collect::<Result<_, _>>()?;
        ensure(!prototypes.is_empty(), "there are no classes")?;
        let alike = prototypes.windows(2).all(|two| {
            let (a, b) = (&two[0], &two[1]);
            a.schema == b.schema && a.method == b.method && a.settings == b.settings
        });
        ensure(alike, "the classes differ in schema, method or settings")?;
        Ok(Self { prototypes })
    }
}

impl TryFrom<SavedPrototype> for Prototype {
    type Error = Invalid;

    fn try_from(saved: SavedPrototype) -> Result<Self, Invalid> {
        let SavedPrototype { method, seed, effort, max_nodes, .. } = saved;
        let settings = Settings { seed, effort, max_nodes };
        settings.validate().map_err(|error| Invalid(error.to_string()))?;
        let frame = Arc::new(saved.frame()?);
        let training = saved.training()?;

        let count = saved.components.len();
        ensure(count == 1 || (count > 1 && method == Method::Prototype), "wrong component count")?;
        let mut maps = vec![Vec::new(); count];
        for (component, map) in &saved.placements {
            ensure(*component < count, "a graph's component does not exist")?;
            ensure(map.len() <= max_nodes, "a map is over the node limit")?;
            maps[*component].push(map.as_slice());
        }
        let load = |(component, maps): (SavedComponent, Vec<&[Option<u32>]>)| {
            ensure(!maps.is_empty(), "a component has no graphs")?;
            match (component, method == Method::Prototype) {
                (SavedComponent::Bernoulli(saved), true) => saved.load(&frame, &maps),
                (SavedComponent::Supergraph { nodes, strengths }, false) => {
                    load_supergraph(nodes, &strengths, frame.density, &maps)
                }
                _ => Err(Invalid("a component does not suit the method".to_owned())),
            }
        };
        let kinds = saved.components.into_iter().zip(maps).map(load).collect::<Result<_, _>>()?;
        let components = Component::mixture(kinds);
        Ok(Self {
            schema: saved.schema,
            method,
            settings,
            components,
            training,
            observer: Default::default(),
        })
    }
}

impl SavedPrototype {
    fn frame(&self) -> Result<Frame, Invalid> {
        let schema = &self.schema;
        let directed = schema.direction() == Direction::Directed;
        let extras = directed || schema.node_labels() || schema.attribute_count() > 0;
        let supported = !schema.weighted() && (self.method == Method::Prototype || !extras);
        ensure(supported, "the schema does not suit the method")?;
        ensure(DENSITIES.contains(&self.density), "the density is out of range")?;

        let width = self.attributes.len();
        let named = schema.attribute_names().is_none_or(|names| names.len() == width);
        ensure(named && schema.attribute_count() == width, "attributes do not match the schema")?;
        let columns: Vec<Column> =
            self.attributes.iter().map(|&(mean, deviation)| Column { mean, deviation }).collect();
        let in_range = |c: &Column| c.mean.is_finite() && (0.0..=f64::MAX).contains(&c.deviation);
        ensure(columns.iter().all(in_range), "an attribute's scale is out of range")?;

        ensure(schema.node_labels() || self.labels.is_empty(), "labels do not match the schema")?;
        ensure(self.labels.is_sorted_by(|a, b| a.0 < b.0), "the labels are not sorted")?;
        let encoding = Encoding::new(
            schema,
            columns,
            [Vocabulary::new(self.labels.clone()), Vocabulary::default()],
        );
        Ok(Frame { directed, density: self.density, encoding })
    }

    fn training(&self) -> Result<Training, Invalid> {
        let lengths = self.trace.iter().flat_map(|&(a, b, c)| [a, b, c]);
        let finite = lengths.chain([self.null_code_length]).all(f64::is_finite);
        ensure(finite && !self.trace.is_empty(), "the trace is empty or not finite")?;
        let iteration =
            |&(code_length, data_cost, entropy)| Iteration { code_length, data_cost, entropy };
        let placement = |(component, map)| Placement { component, map };
        Ok(Training {
            trace: self.trace.iter().map(iteration).collect(),
            converged: self.converged,
            null_code_length: self.null_code_length,
            placements: self.placements.iter().cloned().map(placement).collect(),
        })
    }
}

impl SavedBernoulli {
    fn load(self, frame: &Arc<Frame>, maps: &[&[Option<u32>]]) -> Result<Kind, Invalid> {
        let Self { concentration, clutter, clutter_density, variances, .. } = self;
        let largest = maps.iter().map(|map| map.len()).max().unwrap_or(0).max(1) as f64;
        let in_range = (1e-3..=1e6).contains(&concentration)
            && (1e-12..=largest).contains(&clutter)
            && DENSITIES.contains(&clutter_density)
            && variances.len() == frame.encoding.dimensions()
            && variances.iter().all(|variance| (1e-12..=1e3).contains(variance));
        ensure(in_range, "a hyperparameter is out of range")?;

        let size = self.nodes.len();
        let together = matrix(size, &self.together, false, 0)?;
        let edges = matrix(size, &self.edges, frame.directed, 0)?;
        let uses = uses(size, maps)?;
        let possible = pairs(size, true).all(|(a, b)| {
            edges[(a, b)] <= together[(a, b)] && together[(a, b)] <= uses[a].min(uses[b])
        });
        ensure(possible, "a pair is counted more often than its nodes")?;
        let nodes = self.nodes.into_iter().zip(uses);
        let nodes = nodes.map(|(node, uses)| node.load(uses, &frame.encoding, variances.len()));
        let nodes = nodes.collect::<Result<_, _>>()?;
        let model = Model {
            frame: frame.clone(),
            hyper: Hyperparameters { concentration, clutter, clutter_density, variances },
            counts: Counts { graphs: maps.len() as u32, nodes, together, edges },
        };
        let finite = pairs(size, frame.directed).all(|ends| {
            model.edge_probability(model.counts.edges[ends], model.counts.together[ends]) < 1.0
        });
        ensure(finite, "an edge is certain")?;
        Ok(Kind::Bernoulli(model))
    }
}

impl SavedNode {
    fn load(self, uses: u32, encoding: &Encoding, width: usize) -> Result<NodeCounts, Invalid> {
        let Self { sums, squares, labels } = self;
        let within = |values: &[f64], each: f64| {
            values.len() == width && values.iter().all(|sum| sum.abs() <= each * f64::from(uses))
        };
        let in_range = within(&sums, FARTHEST) && within(&squares, FARTHEST * FARTHEST);
        ensure(in_range, "a node's attribute sums are out of range")?;
        let total: u64 = labels.iter().map(|label| u64::from(label.1)).sum();
        let counted = labels.is_sorted_by(|a, b| a.0 < b.0)
            && labels.iter().all(|label| (label.0 as usize) < encoding.labels.len())
            && (encoding.labels.is_empty() || total == u64::from(uses));
        ensure(counted, "a node's label counts do not add up")?;
        Ok(NodeCounts { uses, sums, squares, labels: labels.into_iter().collect() })
    }
}

fn load_supergraph(
    size: usize,
    strengths: &[f64],
    density: f64,
    maps: &[&[Option<u32>]],
) -> Result<Kind, Invalid> {
    let in_range = strengths.iter().all(|strength| (0.0..=1.0).contains(strength));
    ensure(in_range, "an edge strength is out of range")?;
    let strengths = matrix(size, strengths, false, 0.0)?;
    let uses = uses(size, maps)?;
    Ok(Kind::Supergraph(Supergraph { strengths, uses, graphs: maps.len() as u32, density }))
}

fn matrix<T: Scalar + Copy>(
    size: usize,
    listed: &[T],
    directed: bool,
    zero: T,
) -> Result<DMatrix<T>, Invalid> {
    let complete = size <= MOST_TARGETS && listed.len() == pair_count(size, directed);
    ensure(complete, "there is not one value per pair of nodes")?;
    let mut matrix = DMatrix::from_element(size, size, zero);
    for ((from, to), &value) in pairs(size, directed).zip(listed) {
        matrix[(from, to)] = value;
        if !directed {
            matrix[(to, from)] = value;
        }
    }
    Ok(matrix)
}

/// The number of maps that use each node.
fn uses(size: usize, maps: &[&[Option<u32>]]) -> Result<Vec<u32>, Invalid> {
    let (mut uses, mut last_user) = (vec![0; size], vec![None; size]);
    for (user, map) in maps.iter().enumerate() {
        for (_, target) in matched(map) {
            ensure(target < size, "a map names a node that does not exist")?;
            ensure(last_user[target].replace(user) != Some(user), "a map uses a node twice")?;
            uses[target] += 1;
        }
    }
    Ok(uses)
}
