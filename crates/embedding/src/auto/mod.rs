//! The automatic features: the best that this version has, and free to improve in the next.
//!
//! A [`Portrait`] holds what depends on one graph alone. [`AutoModel`] holds what is learned from
//! a sample of the training graphs, and makes the rows.

mod bags;
mod coloring;
mod histograms;
mod portrait;
mod spectrum;
mod vocabulary;

use graphent_core::internal::parallel;
use graphent_core::{Graph, Schema};

pub(crate) use self::bags::Bag;
pub(crate) use self::coloring::{Coloring, fold_hash};
use self::histograms::Histograms;
pub(crate) use self::portrait::Portrait;
use self::portrait::{FURTHER, descriptor_names, summary_columns};
use self::vocabulary::Vocabulary;
use crate::multiscale::Recipe;
use crate::multiscale::attributes::AttributeBins;
use crate::multiscale::block::{self, take};
use crate::summary::rank;
use crate::{Block, Error, Part, Rows};

/// Quantiles, scales and vocabularies are learned from at most this many graphs.
const SAMPLE: usize = 1024;

/// The graphs to fit on, chosen and ordered by their identity, so that input order cannot matter.
pub(crate) fn sample(graphs: &[&Graph], schema: &Schema) -> Vec<usize> {
    let mut chosen = parallel::map(graphs.len(), |index| (rank(graphs[index], schema), index));
    chosen.sort_unstable();
    chosen.dedup_by_key(|((identity, _), _)| *identity);
    chosen.into_iter().take(SAMPLE).map(|graph| graph.1).collect()
}

impl Recipe {
    pub(crate) fn auto(schema: &Schema) -> Self {
        use Block::*;
        let structure = [
            Edges,
            Tails,
            Contrasts,
            Cells,
            Arcs,
            DirectedTails,
            DirectedCells,
            Spectrum,
            Eigenvalues,
            Connectivity,
            Thermal,
            Hops,
            Components,
            Size,
        ];
        let node_data =
            [AttributeTails, AttributeEdges, AttributeGrids, Neighborhoods, Pairs, Aligned];
        let blocks = structure.into_iter().chain(node_data).filter(|block| block.suits(schema));
        Self { blocks: blocks.collect(), ..Self::released(schema) }
    }

    pub(crate) fn check_auto(&self, schema: &Schema) -> Result<(), Error> {
        let usual = Self::auto(schema);
        if let Some(taken) = self.descriptors.iter().find(|each| FURTHER.contains(&each.name())) {
            return Err(taken.invalid("has the name of another"));
        }
        Error::check_saved("descriptors", self.descriptors.starts_with(&usual.descriptors))?;
        self.check_against(&usual, schema)
    }
}

/// Whether a model gives columns to the frequent keys of its bags.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Bags {
    AsColumns,
    LeftOut,
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct AutoModel {
    pub(crate) recipe: Recipe,
    histograms: Histograms,
    attributes: Option<AttributeBins>,
    vocabularies: Vec<Vocabulary>,
    /// Each block with its number of columns, in column order.
    pub(crate) blocks: Vec<(Block, usize)>,
    /// One factor per block.
    scales: Vec<f64>,
}

/// How the columns of a block are made.
enum Kind {
    Histogram,
    Attribute,
    Bag,
    Summary,
}

fn kind(block: Block) -> Kind {
    use Block::*;
    match block {
        Edges | Tails | Contrasts | Cells | Arcs | DirectedTails | DirectedCells => Kind::Histogram,
        AttributeTails | AttributeEdges | AttributeGrids => Kind::Attribute,
        Neighborhoods | Pairs | Aligned => Kind::Bag,
        _ => Kind::Summary,
    }
}

impl AutoModel {
    /// The model, and the rows of the graphs.
    pub(crate) fn fit(
        graphs: &[&Portrait<'_>],
        recipe: Recipe,
        schema: &Schema,
        bags: Bags,
        dense_limit: usize,
    ) -> Result<(Self, Rows), Error> {
        let (names, blind) = descriptor_names(&recipe);
        let parts = recipe.blocks.iter().flat_map(|&block| Part::bags_of(block));
        let parts: Vec<Part> = parts.copied().filter(|_| bags == Bags::AsColumns).collect();
        let fit_attributes = |count| {
            AttributeBins::fit(&graphs.iter().map(|each| each.graph).collect::<Vec<_>>(), count)
        };
        let mut model = Self {
            histograms: Histograms::fit(graphs, &names, blind),
            attributes: Some(schema.attribute_count())
                .filter(|&count| count > 0)
                .map(fit_attributes),
            vocabularies: parallel::map(parts.len(), |index| Vocabulary::fit(graphs, parts[index])),
            blocks: Vec::new(),
            scales: vec![1.0; recipe.blocks.len()],
            recipe,
        };
        model.blocks = model.widths(schema);
        let mut rows =
            Rows::fill(graphs.len(), model.width().max(1), dense_limit, |index, row| {
                model.fill(graphs[index], row);
                Ok(())
            })?;
        model.scales = block::fit_scales(&model.blocks, &rows);
        rows.for_each_mut(|row| block::apply_scales(&model.blocks, &model.scales, row));
        Ok((model, rows))
    }

    fn vocabularies(&self, block: Block) -> impl Iterator<Item = &Vocabulary> {
        self.vocabularies.iter().filter(move |each| Part::bags_of(block).contains(&each.part))
    }

    fn widths(&self, schema: &Schema) -> Vec<(Block, usize)> {
        let width = |block: Block| match kind(block) {
            Kind::Histogram => self.histograms.width(block),
            Kind::Attribute => AttributeBins::width(block, schema.attribute_count()),
            Kind::Bag => self.vocabularies(block).map(Vocabulary::width).sum(),
            Kind::Summary => summary_columns(block).map_or(0, |columns| columns.len()),
        };
        self.recipe.blocks.iter().map(|&block| (block, width(block))).collect()
    }

    pub(crate) fn width(&self) -> usize {
        self.blocks.iter().map(|block| block.1).sum()
    }

    /// Writes the features of one graph to a row of zeros.
    pub(crate) fn fill(&self, graph: &Portrait<'_>, mut row: &mut [f64]) {
        let ranks = self.histograms.ranks(graph);
        let attribute_ranks =
            self.attributes.as_ref().map_or(Vec::new(), |bins| bins.ranks(graph.graph));
        for (&(block, width), &scale) in self.blocks.iter().zip(&self.scales) {
            let columns = take(&mut row, width);
            let mut rest = &mut *columns;
            match kind(block) {
                Kind::Histogram => self.histograms.fill(block, graph, &ranks, rest),
                Kind::Attribute => {
                    AttributeBins::fill(block, graph.arcs(), &attribute_ranks, &mut rest)
                }
                Kind::Bag => self
                    .vocabularies(block)
                    .for_each(|each| each.fill(graph, take(&mut rest, each.width()))),
                Kind::Summary => {
                    let values = graph.summary(block).unwrap_or_default();
                    columns
                        .iter_mut()
                        .zip(values)
                        .for_each(|(column, value)| *column = scale * value);
                    continue;
                }
            }
            scale_roots(columns, scale);
        }
    }

    pub(crate) fn columns(&self, schema: &Schema) -> Vec<String> {
        let columns = |&block: &Block| match kind(block) {
            Kind::Histogram => self.histograms.columns(block),
            Kind::Attribute => AttributeBins::columns(block, schema),
            Kind::Bag => self.vocabularies(block).flat_map(Vocabulary::columns).collect(),
            Kind::Summary => summary_columns(block)
                .into_iter()
                .flatten()
                .map(|name| format!("{block}.{name}"))
                .collect(),
        };
        self.recipe.blocks.iter().flat_map(columns).collect()
    }

    #[cfg(feature = "serde")]
    pub(crate) fn validate(&self, schema: &Schema) -> Result<(), Error> {
        self.recipe.check_auto(schema)?;
        let (names, blind) = descriptor_names(&self.recipe);
        Error::check_saved("quantiles", self.histograms.is_valid(&names, blind))?;
        AttributeBins::validate(self.attributes.as_ref(), schema)?;
        Error::check_saved("labels", self.vocabularies.iter().all(Vocabulary::is_valid))?;
        Error::check_saved("blocks", self.blocks == self.widths(schema))?;
        Error::check_saved("size", self.width() <= crate::embedder::MOST_BINS)?;
        block::validate_scales(&self.scales, self.blocks.len())
    }
}

/// The root evens out the noise of full and nearly empty bins.
#[multiversion::multiversion(targets("x86_64+avx2"))]
fn scale_roots(columns: &mut [f64], scale: f64) {
    columns.iter_mut().for_each(|mass| *mass = scale * mass.sqrt());
}
