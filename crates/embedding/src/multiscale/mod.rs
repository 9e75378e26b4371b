//! The multi-scale embedding: entropy mass binned by the quantiles of many node descriptors.
//!
//! [`Description`] holds what depends on one graph alone. [`MultiscaleModel`] holds what is learned
//! from the training graphs, and turns a description into a row. Saved models rely on both, so
//! a change to either needs a new kind of model beside this one.

mod attributes;
mod binning;
mod block;
mod describe;
mod hash;
mod labels;
mod structure;

use graphent_core::Schema;

use self::attributes::AttributeBins;
pub use self::block::{Ablation, Block};
pub(crate) use self::describe::Description;
use self::labels::Vocabulary;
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
}

impl MultiscaleModel {
    /// The columns that the options imply, before any are allocated.
    pub(crate) fn bin_count(schema: &Schema, quantiles: usize) -> u128 {
        if quantiles > 1 << 16 {
            return (quantiles as u128).pow(2);
        }
        let structure = StructureBins::blocks(schema.direction(), quantiles);
        let attributes = AttributeBins::blocks(schema.attribute_count());
        structure.into_iter().chain(attributes).map(|(_, width)| width as u128).sum()
    }

    /// The model, and the rows of the training graphs.
    pub(crate) fn fit(
        graphs: &[&Description<'_>],
        schema: &Schema,
        quantiles: usize,
        ablation: Ablation,
        dense_limit: usize,
    ) -> Result<(Self, Rows), Error> {
        let mut model = Self {
            structure: StructureBins::fit(graphs, schema.direction(), quantiles),
            labels: schema.node_labels().then(|| Vocabulary::fit(graphs)),
            attributes: (schema.attribute_count() > 0)
                .then(|| AttributeBins::fit(graphs, schema.attribute_count())),
            scales: Vec::new(),
        };
        let mut rows = Rows::fill(graphs.len(), model.width(schema), dense_limit, |index, row| {
            model.fill_unscaled(graphs[index], row);
            Ok(())
        })?;
        let blocks = model.blocks(schema);
        model.scales = block::fit_scales(&blocks, &rows, ablation);
        rows.for_each_mut(|row| block::apply_scales(&blocks, &model.scales, row));
        Ok((model, rows))
    }

    /// Writes the features of one graph to a row of zeros.
    pub(crate) fn fill(&self, graph: &Description<'_>, schema: &Schema, row: &mut [f64]) {
        self.fill_unscaled(graph, row);
        block::apply_scales(&self.blocks(schema), &self.scales, row);
    }

    fn fill_unscaled(&self, graph: &Description<'_>, row: &mut [f64]) {
        let mut rest = &mut *row;
        self.structure.fill(graph, &mut rest);
        if let Some(vocabulary) = &self.labels {
            vocabulary.fill(graph, &mut rest);
        }
        if let Some(attributes) = &self.attributes {
            attributes.fill(graph, &mut rest);
        }
        // The root evens out the noise of full and nearly empty bins.
        row.iter_mut().for_each(|mass| *mass = mass.sqrt());
    }

    /// Each block with its number of columns, in column order.
    fn blocks(&self, schema: &Schema) -> Vec<(Block, usize)> {
        let mut blocks = StructureBins::blocks(schema.direction(), self.structure.quantiles());
        blocks.extend(self.labels.iter().map(|vocabulary| (Block::Labels, vocabulary.width())));
        blocks.extend(AttributeBins::blocks(schema.attribute_count()));
        blocks
    }

    pub(crate) fn width(&self, schema: &Schema) -> usize {
        self.blocks(schema).iter().map(|(_, width)| width).sum()
    }

    pub(crate) fn structure_width(&self, schema: &Schema) -> usize {
        self.blocks(schema)
            .iter()
            .filter(|(block, _)| block.is_structure())
            .map(|(_, width)| width)
            .sum()
    }

    pub(crate) fn columns(&self, schema: &Schema) -> Vec<String> {
        let mut columns = self.structure.columns(schema.direction());
        columns.extend(self.labels.iter().flat_map(Vocabulary::columns));
        columns.extend(AttributeBins::columns(schema));
        columns
    }

    #[cfg(feature = "serde")]
    pub(crate) fn validate(&self, schema: &Schema) -> Result<(), Error> {
        Error::check_saved("quantiles", self.structure.is_valid(schema.direction()))?;
        let attributes = self.attributes.as_ref();
        let count = schema.attribute_count();
        Error::check_saved(
            "attributes",
            attributes.map_or(count == 0, |bins| bins.is_valid(count)),
        )?;
        Error::check_saved(
            "attribute names",
            schema.attribute_names().is_none_or(|names| names.len() == count),
        )?;
        let labels = self.labels.as_ref();
        Error::check_saved(
            "labels",
            labels.map_or(!schema.node_labels(), |v| schema.node_labels() && v.is_valid()),
        )?;
        let bins = Self::bin_count(schema, self.structure.quantiles());
        Error::check_saved("size", bins <= crate::embedder::MOST_BINS as u128)?;
        let scales_in_range = self.scales.iter().all(|scale| (0.0..1e20).contains(scale));
        Error::check_saved(
            "scales",
            scales_in_range && self.scales.len() == self.blocks(schema).len(),
        )
    }
}
