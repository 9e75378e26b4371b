//! What a multi-scale model is made of, by name.

use graphent_core::{Direction, Schema};

use super::Block;
use super::structure::JOINT;
use crate::descriptor::Source;
use crate::{Descriptor, Error};

/// What each edge and node adds to its bin.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Mass {
    /// Its term in the quadratic entropy.
    #[default]
    Entropy,
    /// One.
    Count,
}

graphent_core::named_enum!(Mass { Entropy => "entropy", Count => "count" });

#[derive(Debug, Clone, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct Recipe {
    pub(crate) descriptors: Vec<Descriptor>,
    /// In column order.
    pub(crate) blocks: Vec<Block>,
    pub(crate) mass: Mass,
}

impl Recipe {
    /// The default, which is also what every model of format version 1 used.
    pub(crate) fn released(schema: &Schema) -> Self {
        use Block::*;
        let blocks = [
            Edges,
            Tails,
            Joint,
            Spectrum,
            Eigenvalues,
            Hops,
            Labels,
            AttributeTails,
            AttributeEdges,
            AttributeGrids,
        ];
        Self {
            descriptors: Descriptor::released(schema.direction()),
            blocks: blocks.into_iter().filter(|block| block.suits(schema)).collect(),
            mass: Mass::Entropy,
        }
    }

    /// Takes from `known` the definitions of the descriptors that are only named.
    pub(crate) fn resolve(&mut self, known: &[Descriptor]) -> Result<(), Error> {
        for named in
            self.descriptors.iter_mut().filter(|each| matches!(each.source, Source::Unknown))
        {
            *named = known.iter().find(|&known| known == named).ok_or(named.unknown())?.clone();
        }
        Ok(())
    }

    pub(super) fn position(&self, name: &str) -> Option<usize> {
        self.descriptors.iter().position(|descriptor| descriptor.name() == name)
    }

    pub(crate) fn check(&self, schema: &Schema) -> Result<(), Error> {
        self.check_against(&Self::released(schema), schema)
    }

    /// Checks that this differs from the `usual` recipe only by fewer blocks and more descriptors.
    pub(crate) fn check_against(&self, usual: &Self, schema: &Schema) -> Result<(), Error> {
        Error::check_range("the number of blocks", self.blocks.len(), 1..=Block::NAMES.len())?;
        let built_in = Descriptor::released(Direction::Directed);
        let usable = Descriptor::released(schema.direction());
        for (index, descriptor) in self.descriptors.iter().enumerate() {
            let is_built_in = matches!(descriptor.source, Source::BuiltIn(_));
            if self.descriptors[..index].contains(descriptor)
                || (!is_built_in && built_in.contains(descriptor))
            {
                return Err(descriptor.invalid("has the name of another"));
            } else if is_built_in && !usable.contains(descriptor) {
                return Err(descriptor.invalid("needs directed graphs"));
            }
        }
        let mut in_order = usual.blocks.iter();
        let mut paired = JOINT.as_flattened().iter();
        let is_whole = paired.all(|channel| self.position(channel.name()).is_some());
        Error::check_saved(
            "blocks",
            is_whole && self.blocks.iter().all(|block| in_order.any(|usual| usual == block)),
        )
    }
}
