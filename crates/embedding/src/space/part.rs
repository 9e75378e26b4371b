use crate::Block;

/// One way in which two graphs can differ. A [`Space`](crate::Space) measures each apart.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Part {
    /// Entropy mass by one descriptor at a time, with direction ignored.
    Structure,
    /// Nodes by several descriptors at once, with direction ignored.
    Cells,
    /// What direction adds.
    Direction,
    /// Spectra, thermal entropies, distances and components, by the sum of the differences.
    Shape,
    /// The same, by the sum of their squares, which makes more of one large difference.
    ShapeSquared,
    /// The numbers of nodes and edges.
    Size,
    /// Node attributes.
    Attributes,
    /// Node labels, or degrees where there are none.
    Labels,
    /// Labelled neighbourhoods of radius 1.
    Neighbors,
    /// Labelled neighbourhoods of radius 2 and 3.
    Neighborhoods,
    /// Pairs of labels by distance.
    Pairs,
    /// The entropy shares of named nodes and edges.
    Aligned,
}

graphent_core::named_enum!(Part {
    Structure => "structure", Cells => "cells", Direction => "direction", Shape => "shape",
    ShapeSquared => "shape_squared", Size => "size", Attributes => "attributes", Labels => "labels",
    Neighbors => "neighbors", Neighborhoods => "neighborhoods", Pairs => "pairs", Aligned => "aligned",
});

/// How a point holds a part.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Storage {
    Bytes,
    Reals,
    Bag,
}

impl Part {
    /// The parts with an open vocabulary that `block` stands for.
    pub(crate) fn bags_of(block: Block) -> &'static [Self] {
        match block {
            Block::Neighborhoods => &[Self::Labels, Self::Neighbors, Self::Neighborhoods],
            Block::Pairs => &[Self::Pairs],
            Block::Aligned => &[Self::Aligned],
            _ => &[],
        }
    }

    /// The parts that `block` belongs to. The blocks of a part are next to each other in a row.
    pub(super) fn of(block: Block) -> &'static [Self] {
        use Block::*;
        match block {
            Edges | Tails | Contrasts => &[Self::Structure],
            Cells => &[Self::Cells],
            Arcs | DirectedTails | DirectedCells => &[Self::Direction],
            Spectrum | Eigenvalues | Connectivity | Thermal | Hops | Components => {
                &[Self::Shape, Self::ShapeSquared]
            }
            Size => &[Self::Size],
            AttributeTails | AttributeEdges | AttributeGrids => &[Self::Attributes],
            _ => Self::bags_of(block),
        }
    }

    pub(super) fn storage(self) -> Storage {
        match self {
            Self::Structure | Self::Cells | Self::Direction | Self::Attributes => Storage::Bytes,
            Self::Shape | Self::ShapeSquared | Self::Size => Storage::Reals,
            _ => Storage::Bag,
        }
    }
}
