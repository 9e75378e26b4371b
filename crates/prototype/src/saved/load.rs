//! Checks a saved model, so that no file can lead to a panic, a NaN or a huge allocation.

use std::ops::RangeInclusive;
use std::sync::Arc;

use graphent_core::Direction;
use graphent_core::internal::natural_order;

use super::counts::{matrix, uses};
use super::{SavedBernoulli, SavedClassifier, SavedComponent, SavedPrototype};
use crate::bernoulli::{Frame, Hyperparameters, Model};
use crate::calibration::Misfit;
use crate::component::Kind;
use crate::encoding::{Column, Encoding};
use crate::names::{MOST_NAMES, Names};
use crate::settings::Settings;
use crate::supergraph::Supergraph;
use crate::training::Training;
use crate::vocabulary::Vocabulary;
use crate::{Component, Iteration, Placement, Prototype, PrototypeClassifier};

/// Densities keep this far from 0 and 1, so that every edge has a finite cost either way.
const DENSITIES: RangeInclusive<f64> = 1e-15..=1.0 - 1e-15;

#[derive(Debug, thiserror::Error)]
#[error("the saved prototype is invalid: {0}")]
pub(crate) struct Invalid(String);

pub(super) fn ensure(valid: bool, fault: &str) -> Result<(), Invalid> {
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
        let is_valid = saved.blend.as_ref().is_none_or(|blend| blend.is_valid(prototypes.len()));
        ensure(is_valid, "the weights of code length and outline are out of range")?;
        Ok(Self { prototypes, blend: saved.blend })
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
        ensure(count == 1 || (count > 1 && method.is_bernoulli()), "wrong component count")?;
        let mut maps = vec![Vec::new(); count];
        for (component, map) in &saved.placements {
            ensure(*component < count, "a graph's component does not exist")?;
            ensure(
                map.len() <= if frame.is_aligned() { MOST_NAMES } else { max_nodes },
                "a map is over the node limit",
            )?;
            maps[*component].push(map.as_slice());
        }
        let load = |(component, maps): (SavedComponent, Vec<&[Option<u32>]>)| {
            ensure(!maps.is_empty(), "a component has no graphs")?;
            match (component, method.is_bernoulli()) {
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
            calibration: Default::default(),
            observer: Default::default(),
        })
    }
}

impl SavedPrototype {
    fn frame(&self) -> Result<Frame, Invalid> {
        let schema = &self.schema;
        let directed = schema.direction() == Direction::Directed;
        let extras = directed
            || schema.node_labels()
            || schema.attribute_count() > 0
            || schema.edge_labels()
            || schema.aligned();
        let supported = !schema.weighted() && (self.method.is_bernoulli() || !extras);
        ensure(supported, "the schema does not suit the method")?;
        ensure(DENSITIES.contains(&self.density), "the density is out of range")?;

        let width = self.attributes.len();
        let named = schema.attribute_names().is_none_or(|names| names.len() == width);
        ensure(named && schema.attribute_count() == width, "attributes do not match the schema")?;
        let columns: Vec<Column> =
            self.attributes.iter().map(|&(mean, deviation)| Column { mean, deviation }).collect();
        let in_range = |c: &Column| c.mean.is_finite() && (0.0..=f64::MAX).contains(&c.deviation);
        ensure(columns.iter().all(in_range), "an attribute's scale is out of range")?;

        let labels = vocabulary(&self.labels, schema.node_labels())?;
        let edge_labels = vocabulary(&self.edge_labels, schema.edge_labels())?;
        let mut encoding = Encoding::new(schema, columns, [labels, edge_labels]);
        let most_names = if schema.aligned() { MOST_NAMES } else { 0 };
        let is_sorted = self.names.is_sorted_by(|a, b| natural_order(a, b).is_lt());
        ensure(
            self.names.len() <= most_names && is_sorted,
            "the names are too many or not sorted",
        )?;
        encoding.names = schema.aligned().then(|| Names::new(self.names.clone()));
        Ok(Frame { directed, density: self.density, encoding })
    }

    fn training(&self) -> Result<Training, Invalid> {
        let lengths = self.trace.iter().flat_map(|&(a, b, c)| [a, b, c]);
        let finite = lengths.chain([self.null_code_length]).all(f64::is_finite);
        ensure(finite && !self.trace.is_empty(), "the trace is empty or not finite")?;
        let is_misfit = |&(nodes, excess): &(u32, f64)| nodes > 0 && excess.abs() <= 1e100;
        ensure(self.reference.iter().all(is_misfit), "the reference is out of range")?;
        let misfit = |&(nodes, excess): &(u32, f64)| Misfit { nodes: nodes.into(), excess };
        let iteration =
            |&(code_length, data_cost, entropy)| Iteration { code_length, data_cost, entropy };
        let placement = |(component, map)| Placement { component, map };
        Ok(Training {
            trace: self.trace.iter().map(iteration).collect(),
            converged: self.converged,
            null_code_length: self.null_code_length,
            placements: self.placements.iter().cloned().map(placement).collect(),
            reference: self.reference.iter().map(misfit).collect(),
        })
    }
}

impl SavedBernoulli {
    fn load(self, frame: &Arc<Frame>, maps: &[&[Option<u32>]]) -> Result<Kind, Invalid> {
        let Self { concentration, clutter, clutter_density, .. } = self;
        let variances = self.variances.clone();
        let largest = maps.iter().map(|map| map.len()).max().unwrap_or(0).max(1) as f64;
        let in_range = (1e-3..=1e6).contains(&concentration)
            && (1e-12..=largest).contains(&clutter)
            && DENSITIES.contains(&clutter_density)
            && variances.len() == frame.encoding.dimensions()
            && variances.iter().all(|variance| (1e-12..=1e3).contains(variance));
        ensure(in_range, "a hyperparameter is out of range")?;

        let hyper = Hyperparameters { concentration, clutter, clutter_density, variances };
        let model = Model { frame: frame.clone(), hyper, counts: self.counts(frame, maps)? };
        let graphs = model.counts.graphs;
        ensure(model.edge_probability(graphs, graphs) < 1.0, "an edge is certain")?;
        Ok(Kind::Bernoulli(model))
    }
}

fn vocabulary(counts: &[(String, u32)], is_used: bool) -> Result<Vocabulary, Invalid> {
    ensure(is_used || counts.is_empty(), "labels do not match the schema")?;
    ensure(counts.is_sorted_by(|a, b| a.0 < b.0), "the labels are not sorted")?;
    Ok(Vocabulary::new(counts.to_vec()))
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
