//! The columns that describe node attributes.

use graphent_core::internal::parallel;
use graphent_core::{Direction, Schema};

use super::binning::{EdgeHistogram, Tails, grid_columns};
use super::block::{Block, take};
use super::describe::Description;
use crate::cuts::Cuts;

/// Each attribute becomes one of this many ranks, which the histograms below coarsen.
const RANKS: usize = 64;
const TAILS: Tails = Tails { bins: 16 };
/// The order of an arc's ends is ignored, so that these columns suit both directions.
const EDGES: EdgeHistogram = EdgeHistogram { bins: 8, direction: Direction::Undirected };
const GRID_SIDES: [usize; 3] = [4, 8, 16];

/// The quantiles of each attribute.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct AttributeBins(Vec<Cuts>);

/// Two or three attributes are likely to be coordinates, whose joint distribution matters.
fn grid_pairs(count: usize) -> &'static [(usize, usize)] {
    match count {
        2 => &[(0, 1)],
        3 => &[(0, 1), (0, 2), (1, 2)],
        _ => &[],
    }
}

fn column<'a>(graph: &'a Description<'_>, attribute: usize) -> impl Iterator<Item = f64> + 'a {
    let attributes = graph.graph.attributes();
    attributes.into_iter().flat_map(|attributes| attributes.iter()).map(move |row| row[attribute])
}

impl AttributeBins {
    pub(super) fn fit(graphs: &[&Description<'_>], count: usize) -> Self {
        Self(parallel::map(count, |attribute| {
            Cuts::from_values(
                graphs.iter().flat_map(|graph| column(graph, attribute)).collect(),
                RANKS,
            )
        }))
    }

    pub(super) fn blocks(count: usize) -> impl Iterator<Item = (Block, usize)> {
        let cells: usize = GRID_SIDES.iter().map(|side| side * side).sum();
        let blocks = [
            (Block::AttributeTails, count * TAILS.width()),
            (Block::AttributeEdges, count * EDGES.width()),
            (Block::AttributeGrids, grid_pairs(count).len() * cells),
        ];
        blocks.into_iter().filter(|&(_, width)| width > 0)
    }

    pub(super) fn fill(&self, graph: &Description<'_>, rest: &mut &mut [f64]) {
        let rank = |(attribute, cuts): (usize, &Cuts)| {
            column(graph, attribute).map(|x| cuts.bin(x)).collect()
        };
        let ranks: Vec<Vec<usize>> = self.0.iter().enumerate().map(rank).collect();
        // Nodes count as 1 here, because an isolated node has attributes but no entropy mass.
        for ranks in &ranks {
            TAILS.fill(
                ranks.iter().map(|rank| (rank * TAILS.bins / RANKS, 1.0)),
                take(rest, TAILS.width()),
            );
        }
        for ranks in &ranks {
            let bins: Vec<u32> =
                ranks.iter().map(|rank| (rank * EDGES.bins / RANKS) as u32).collect();
            EDGES.fill(&graph.edges, &bins, take(rest, EDGES.width()));
        }
        for &(first, second) in grid_pairs(ranks.len()) {
            for side in GRID_SIDES {
                let cells = take(rest, side * side);
                for (&x, &y) in ranks[first].iter().zip(&ranks[second]) {
                    for (row, row_share) in nearest_cells(x, side) {
                        for (column, column_share) in nearest_cells(y, side) {
                            cells[row * side + column] += row_share * column_share;
                        }
                    }
                }
            }
        }
    }

    pub(super) fn columns(schema: &Schema) -> Vec<String> {
        let count = schema.attribute_count();
        let name = |index: usize| {
            schema.attribute_names().map_or((index + 1).to_string(), |names| names[index].clone())
        };
        let tails =
            (0..count).flat_map(|index| TAILS.columns(format!("attribute_tails.{}", name(index))));
        let edges =
            (0..count).flat_map(|index| EDGES.columns(format!("attribute_edges.{}", name(index))));
        let grids = grid_pairs(count).iter().flat_map(|&(first, second)| {
            GRID_SIDES.map(|side| {
                grid_columns(format!("attribute_grid{side}.{}.{}", name(first), name(second)), side)
            })
        });
        tails.chain(edges).chain(grids.flatten()).collect()
    }

    #[cfg(feature = "serde")]
    pub(super) fn is_valid(&self, count: usize) -> bool {
        self.0.len() == count && self.0.iter().all(|cuts| cuts.is_valid(RANKS))
    }
}

/// Shares a node between the two nearest cells, so that a small move makes a small change.
fn nearest_cells(rank: usize, side: usize) -> [(usize, f64); 2] {
    let position = ((rank as f64 + 0.5) * side as f64 / RANKS as f64 - 0.5).max(0.0);
    let lower = position as usize;
    [(lower, 1.0 - position.fract()), ((lower + 1).min(side - 1), position.fract())]
}
