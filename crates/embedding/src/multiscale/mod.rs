//! The multi-scale embedding: entropy mass binned by the quantiles of many node descriptors.
//!
//! A [`Recipe`] names the descriptors and blocks. A [`Profile`] holds what depends on one graph
//! alone. [`MultiscaleModel`] holds what is learned from the training graphs, and makes the rows.

pub(crate) mod attributes;
pub(crate) mod binning;
pub(crate) mod block;
pub(crate) mod describe;
pub(crate) mod hash;
mod labels;
mod neighborhood;
mod recipe;
mod structure;

use graphent_core::Schema;
use graphent_core::internal::parallel;

use self::attributes::AttributeBins;
pub use self::block::Block;
pub(crate) use self::describe::{Channel, Profile};
use self::labels::Vocabulary;
pub use self::neighborhood::decode_column;
pub use self::recipe::Mass;
pub(crate) use self::recipe::Recipe;
use self::structure::StructureBins;
use crate::Error;
use crate::rows::Rows;

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct MultiscaleModel {
    structure: StructureBins,
    labels: Option<Vocabulary>,
    attributes: Option<AttributeBins>,
    /// One factor per block.
    scales: Vec<f64>,
    /// Format version 1 has none.
    #[cfg_attr(feature = "serde", serde(default))]
    pub(crate) recipe: Recipe,
}

/// The columns of a block, label patterns aside.
fn width(block: Block, recipe: &Recipe, schema: &Schema, quantiles: usize) -> usize {
    match block {
        Block::Labels => 0,
        _ if block.is_structure() => {
            StructureBins::width(block, recipe, schema.direction(), quantiles)
        }
        _ => AttributeBins::width(block, schema.attribute_count()),
    }
}

#[multiversion::multiversion(targets("x86_64+avx2"))]
fn take_roots(row: &mut [f64]) {
    row.iter_mut().for_each(|mass| *mass = mass.sqrt());
}

impl MultiscaleModel {
    /// The columns that the options imply, before any are allocated.
    pub(crate) fn bin_count(recipe: &Recipe, schema: &Schema, quantiles: usize) -> u128 {
        if quantiles > 1 << 16 {
            return (quantiles as u128).pow(2);
        }
        recipe.blocks.iter().map(|&block| width(block, recipe, schema, quantiles) as u128).sum()
    }

    /// The model, and the rows of the training graphs.
    pub(crate) fn fit(
        graphs: &[&Profile<'_>],
        recipe: Recipe,
        schema: &Schema,
        quantiles: usize,
        dense_limit: usize,
    ) -> Result<(Self, Rows), Error> {
        let mut model = Self::unscaled(graphs, recipe, schema, quantiles);
        let blocks = model.blocks(schema);
        let width = blocks.iter().map(|(_, width)| width).sum();
        let mut rows = Rows::fill(graphs.len(), width, dense_limit, |index, row| {
            model.fill_unscaled(graphs[index], row);
            Ok(())
        })?;
        model.scales = block::fit_scales(&blocks, &rows);
        rows.for_each_mut(|row| block::apply_scales(&blocks, &model.scales, row));
        Ok((model, rows.with_blocks(blocks)))
    }

    /// The same model, from rows that are made twice and never held together.
    pub(crate) fn fit_without_rows(
        graphs: &[&Profile<'_>],
        recipe: Recipe,
        schema: &Schema,
        quantiles: usize,
    ) -> Self {
        let mut model = Self::unscaled(graphs, recipe, schema, quantiles);
        let blocks = model.blocks(schema);
        let width = blocks.iter().map(|(_, width)| width).sum();
        model.scales = block::fit_scales_in_passes(&blocks, graphs.len(), |visit| {
            for graphs in graphs.chunks(256) {
                let rows = parallel::map(graphs.len(), |index| {
                    let mut row = vec![0.0; width];
                    model.fill_unscaled(graphs[index], &mut row);
                    row
                });
                rows.iter().for_each(|row| visit(row));
            }
        });
        model
    }

    fn unscaled(
        graphs: &[&Profile<'_>],
        recipe: Recipe,
        schema: &Schema,
        quantiles: usize,
    ) -> Self {
        let attributes = schema.attribute_count();
        Self {
            structure: StructureBins::fit(graphs, &recipe, quantiles),
            labels: recipe.blocks.contains(&Block::Labels).then(|| Vocabulary::fit(graphs)),
            attributes: (attributes > 0).then(|| {
                AttributeBins::fit(
                    &graphs.iter().map(|each| each.graph).collect::<Vec<_>>(),
                    attributes,
                )
            }),
            scales: Vec::new(),
            recipe,
        }
    }

    /// Writes the features of one graph to a row of zeros.
    pub(crate) fn fill(&self, graph: &Profile<'_>, schema: &Schema, row: &mut [f64]) {
        self.fill_unscaled(graph, row);
        block::apply_scales(&self.blocks(schema), &self.scales, row);
    }

    fn fill_unscaled(&self, graph: &Profile<'_>, row: &mut [f64]) {
        let (bins, rest) = (self.structure.of_nodes(graph), &mut &mut *row);
        let ranks = self.attributes.as_ref().map_or(Vec::new(), |bins| bins.ranks(graph.graph));
        for &block in &self.recipe.blocks {
            match (block, &self.labels) {
                (Block::Labels, Some(vocabulary)) => vocabulary.fill(graph, rest),
                _ if block.is_structure() => bins.fill(block, graph, rest),
                _ => AttributeBins::fill(block, &graph.edges, &ranks, rest),
            }
        }
        // The root evens out the noise of full and nearly empty bins.
        take_roots(row);
    }

    /// Each block with its number of columns, in column order.
    pub(crate) fn blocks(&self, schema: &Schema) -> Vec<(Block, usize)> {
        let with_width = |&block: &Block| match (block, &self.labels) {
            (Block::Labels, Some(vocabulary)) => (block, vocabulary.width()),
            _ => (block, width(block, &self.recipe, schema, self.structure.quantiles())),
        };
        self.recipe.blocks.iter().map(with_width).collect()
    }

    pub(crate) fn columns(&self, schema: &Schema) -> Vec<String> {
        let columns = |&block: &Block| match (block, &self.labels) {
            (Block::Labels, Some(vocabulary)) => vocabulary.columns(),
            _ if block.is_structure() => {
                self.structure.columns(block, &self.recipe, schema.direction())
            }
            _ => AttributeBins::columns(block, schema),
        };
        self.recipe.blocks.iter().flat_map(columns).collect()
    }

    #[cfg(feature = "serde")]
    pub(crate) fn validate(&self, schema: &Schema) -> Result<(), Error> {
        self.recipe.check(schema)?;
        Error::check_saved("quantiles", self.structure.is_valid(&self.recipe))?;
        AttributeBins::validate(self.attributes.as_ref(), schema)?;
        let labels = self.labels.as_ref().map(Vocabulary::is_valid);
        Error::check_saved(
            "labels",
            labels == self.recipe.blocks.contains(&Block::Labels).then_some(true),
        )?;
        let bins = Self::bin_count(&self.recipe, schema, self.structure.quantiles());
        Error::check_saved("size", bins <= crate::embedder::MOST_BINS as u128)?;
        block::validate_scales(&self.scales, self.recipe.blocks.len())
    }
}
