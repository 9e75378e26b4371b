//! The columns that describe node attributes.

use graphent_core::internal::parallel;
use graphent_core::{Direction, Graph, Schema};

use super::binning::{EdgeHistogram, Tails, grid_columns};
use super::block::{Block, take};
use super::describe::Edge;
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
pub(crate) struct AttributeBins(Vec<Cuts>);

/// Two or three attributes are likely to be coordinates, whose joint distribution matters.
pub(crate) fn grid_pairs(count: usize) -> &'static [(usize, usize)] {
    match count {
        2 => &[(0, 1)],
        3 => &[(0, 1), (0, 2), (1, 2)],
        _ => &[],
    }
}

fn column(graph: &Graph, attribute: usize) -> impl Iterator<Item = f64> {
    let attributes = graph.attributes();
    attributes.into_iter().flat_map(|attributes| attributes.iter()).map(move |row| row[attribute])
}

impl AttributeBins {
    pub(crate) fn fit(graphs: &[&Graph], count: usize) -> Self {
        Self(parallel::map(count, |attribute| {
            Cuts::from_values(
                graphs.iter().flat_map(|graph| column(graph, attribute)).collect(),
                RANKS,
            )
        }))
    }

    pub(crate) fn width(block: Block, count: usize) -> usize {
        match block {
            Block::AttributeTails => count * TAILS.width(),
            Block::AttributeEdges => count * EDGES.width(),
            _ => grid_pairs(count).len() * GRID_SIDES.iter().map(|side| side * side).sum::<usize>(),
        }
    }

    /// For each attribute, the rank of each node.
    pub(crate) fn ranks(&self, graph: &Graph) -> Vec<Vec<usize>> {
        let rank =
            |(index, cuts): (usize, &Cuts)| column(graph, index).map(|x| cuts.bin(x)).collect();
        self.0.iter().enumerate().map(rank).collect()
    }

    /// Nodes count as 1 here, because an isolated node has attributes but no entropy mass.
    pub(crate) fn fill(block: Block, edges: &[Edge], ranks: &[Vec<usize>], rest: &mut &mut [f64]) {
        match block {
            Block::AttributeTails => ranks.iter().for_each(|ranks| {
                let nodes = ranks.iter().map(|rank| (rank * TAILS.bins / RANKS, 1.0));
                TAILS.fill(nodes, take(rest, TAILS.width()));
            }),
            Block::AttributeEdges => ranks.iter().for_each(|ranks| {
                let bins: Vec<u32> =
                    ranks.iter().map(|rank| (rank * EDGES.bins / RANKS) as u32).collect();
                EDGES.fill(edges, &bins, take(rest, EDGES.width()));
            }),
            _ => grid_pairs(ranks.len())
                .iter()
                .for_each(|&(x, y)| fill_grids(&ranks[x], &ranks[y], rest)),
        }
    }

    pub(crate) fn columns(block: Block, schema: &Schema) -> Vec<String> {
        let count = schema.attribute_count();
        let name = |index: usize| {
            schema.attribute_names().map_or((index + 1).to_string(), |names| names[index].clone())
        };
        let prefixes = (0..count).map(|index| format!("{block}.{}", name(index)));
        let grids = |&(x, y): &(usize, usize)| {
            GRID_SIDES.map(|side| {
                grid_columns(format!("attribute_grid{side}.{}.{}", name(x), name(y)), side)
            })
        };
        match block {
            Block::AttributeTails => prefixes.flat_map(|prefix| TAILS.columns(prefix)).collect(),
            Block::AttributeEdges => prefixes.flat_map(|prefix| EDGES.columns(prefix)).collect(),
            _ => grid_pairs(count).iter().flat_map(grids).flatten().collect(),
        }
    }

    #[cfg(feature = "serde")]
    pub(crate) fn validate(bins: Option<&Self>, schema: &Schema) -> Result<(), crate::Error> {
        let (count, cuts) = (schema.attribute_count(), bins.map_or(&[][..], |bins| &bins.0));
        let has_names = schema.attribute_names().is_none_or(|names| names.len() == count);
        crate::Error::check_saved("attribute names", has_names)?;
        crate::Error::check_saved(
            "attributes",
            cuts.len() == count && cuts.iter().all(|cuts| cuts.is_valid(RANKS)),
        )
    }
}

fn fill_grids(xs: &[usize], ys: &[usize], rest: &mut &mut [f64]) {
    for side in GRID_SIDES {
        let cells = take(rest, side * side);
        for (&x, &y) in xs.iter().zip(ys) {
            for (row, row_share) in nearest_cells(x, side) {
                for (column, column_share) in nearest_cells(y, side) {
                    cells[row * side + column] += row_share * column_share;
                }
            }
        }
    }
}

/// Shares a node between the two nearest cells, so that a small move makes a small change.
fn nearest_cells(rank: usize, side: usize) -> [(usize, f64); 2] {
    let position = ((rank as f64 + 0.5) * side as f64 / RANKS as f64 - 0.5).max(0.0);
    let lower = position as usize;
    [(lower, 1.0 - position.fract()), ((lower + 1).min(side - 1), position.fract())]
}
