//! Groups of columns, and the scales that give each its share of the distance between rows.

use graphent_core::{Direction, Schema};

use super::attributes::grid_pairs;
use crate::Rows;

/// A run of columns with one meaning and one scale.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Block {
    /// Edge mass by the bins of its two ends.
    Edges,
    /// Node mass below and above each quantile.
    Tails,
    /// Node mass by the bins of two descriptors.
    Joint,
    /// The smoothed eigenvalue histogram.
    Spectrum,
    /// The smallest eigenvalues.
    Eigenvalues,
    /// Node pairs by distance.
    Hops,
    /// Frequent labels and labelled neighbourhoods.
    Labels,
    /// Nodes below and above each attribute quantile.
    AttributeTails,
    /// Edge mass by the attribute bins of its two ends.
    AttributeEdges,
    /// Nodes on grids over pairs of attributes.
    AttributeGrids,
    /// Nodes by which side of a quantile they are on, for five descriptors at once. This block and
    /// those below belong to [`Features::Auto`](crate::Features::Auto).
    Cells,
    /// Nodes below and above quantiles of a sum of two descriptors less two others.
    Contrasts,
    /// The smallest eigenvalues of the combinatorial Laplacian.
    Connectivity,
    /// The entropy at several temperatures.
    Thermal,
    /// The sizes of the largest components.
    Components,
    /// The numbers of nodes and edges.
    Size,
    /// Arc mass by the bins of its source and its target.
    Arcs,
    /// As `Tails`, for the descriptors that follow direction.
    DirectedTails,
    /// As `Cells`, with the descriptors that follow direction.
    DirectedCells,
    /// Labelled neighbourhoods, with edge labels. Degrees stand in for missing node labels.
    Neighborhoods,
    /// Pairs of node labels by distance.
    Pairs,
    /// The entropy share of each named node and edge.
    Aligned,
}

graphent_core::named_enum!(Block {
    Edges => "edges", Tails => "tails", Joint => "joint", Spectrum => "spectrum",
    Eigenvalues => "eigenvalues", Hops => "hops", Labels => "labels",
    AttributeTails => "attribute_tails", AttributeEdges => "attribute_edges",
    AttributeGrids => "attribute_grids", Cells => "cells", Contrasts => "contrasts",
    Connectivity => "connectivity", Thermal => "thermal", Components => "components",
    Size => "size", Arcs => "arcs", DirectedTails => "directed_tails",
    DirectedCells => "directed_cells", Neighborhoods => "neighborhoods", Pairs => "pairs",
    Aligned => "aligned",
});

impl Block {
    /// Whether the block sees edges alone, and not labels or attributes. Such blocks come first.
    pub fn is_structure(self) -> bool {
        use Block::*;
        !matches!(
            self,
            Labels
                | AttributeTails
                | AttributeEdges
                | AttributeGrids
                | Neighborhoods
                | Pairs
                | Aligned
        )
    }

    pub(crate) fn suits(self, schema: &Schema) -> bool {
        match self {
            Self::Labels => schema.node_labels(),
            Self::AttributeGrids => !grid_pairs(schema.attribute_count()).is_empty(),
            Self::AttributeTails | Self::AttributeEdges => schema.attribute_count() > 0,
            Self::Arcs | Self::DirectedTails | Self::DirectedCells => {
                schema.direction() == Direction::Directed
            }
            Self::Aligned => schema.aligned(),
            _ => true,
        }
    }

    /// The block's weight among the structure blocks, or among the node-data blocks.
    fn weight(self) -> f64 {
        match self {
            Self::Edges => 3.0,
            Self::Tails => 2.0,
            Self::Joint => 1.5,
            Self::Spectrum | Self::Eigenvalues => 1.0,
            Self::Hops => 0.5,
            Self::Labels | Self::AttributeGrids => 2.0,
            Self::AttributeTails | Self::AttributeEdges => 1.0,
            Self::Cells => 5.0,
            Self::Arcs => 3.0,
            Self::Contrasts | Self::Neighborhoods | Self::Pairs => 2.0,
            Self::Connectivity | Self::Size | Self::DirectedTails | Self::DirectedCells => 1.0,
            Self::Thermal => 0.5,
            Self::Components => 0.25,
            Self::Aligned => 12.0,
        }
    }
}

/// Scales under which the structure columns lie at a mean L1 distance of 1 from the mean row, and
/// the node-data columns do too.
pub(crate) fn fit_scales(blocks: &[(Block, usize)], rows: &Rows) -> Vec<f64> {
    fit_scales_in_passes(blocks, rows.iter().len(), |visit| rows.iter().for_each(visit))
}

/// The same, from two passes over `count` rows.
pub(super) fn fit_scales_in_passes(
    blocks: &[(Block, usize)],
    count: usize,
    for_each_row: impl Fn(&mut dyn FnMut(&[f64])),
) -> Vec<f64> {
    let (count, width) = (count as f64, blocks.iter().map(|(_, width)| width).sum());
    let mut mean = vec![0.0; width];
    for_each_row(&mut |row| {
        mean.iter_mut().zip(row).for_each(|(mean, value)| *mean += value);
    });
    mean.iter_mut().for_each(|sum| *sum /= count);
    let mut deviation = vec![0.0; width];
    for_each_row(&mut |row| {
        deviation
            .iter_mut()
            .zip(row)
            .zip(&mean)
            .for_each(|((sum, value), mean)| *sum += (value - mean).abs());
    });
    let mut start = 0;
    let scale = |&(block, width): &(Block, usize)| {
        let columns = start..start + width;
        start += width;
        let peers = blocks.iter().filter(|(other, _)| other.is_structure() == block.is_structure());
        let share = block.weight() / peers.map(|(other, _)| other.weight()).sum::<f64>();
        let size = mean[columns.clone()].iter().sum::<f64>().max(1.0);
        let spread = deviation[columns].iter().sum::<f64>() / count;
        // When the training rows agree, their rounding noise must not be blown up.
        share / if spread > 1e-6 * size { spread } else { size }
    };
    blocks.iter().map(scale).collect()
}

pub(crate) fn apply_scales(blocks: &[(Block, usize)], scales: &[f64], mut row: &mut [f64]) {
    for (&(_, width), scale) in blocks.iter().zip(scales) {
        take(&mut row, width).iter_mut().for_each(|value| *value *= scale);
    }
}

/// Splits the next `width` columns off the unwritten part of a row.
pub(crate) fn take<'a>(rest: &mut &'a mut [f64], width: usize) -> &'a mut [f64] {
    rest.split_off_mut(..width).expect("the row is as wide as its blocks")
}

#[cfg(feature = "serde")]
pub(crate) fn validate_scales(scales: &[f64], blocks: usize) -> Result<(), crate::Error> {
    let in_range = scales.iter().all(|scale| (0.0..1e20).contains(scale));
    crate::Error::check_saved("scales", in_range && scales.len() == blocks)
}
