//! The blocks that bin nodes and edges by the ranks of their descriptors.

use std::ops::Range;

use graphent_core::Direction;
use graphent_core::internal::parallel;

use super::portrait::Portrait;
use crate::Block;
use crate::cuts::Cuts;
use crate::multiscale::binning::{EdgeHistogram, Tails};
use crate::multiscale::block::take;
use crate::multiscale::hash::mix;

/// Each value becomes one of this many ranks.
const RANKS: usize = 15;
const EDGE_BINS: usize = 5;
const TAILS: Tails = Tails { bins: RANKS };
const SPLITS_PER_GRID: usize = 5;
const GRIDS: usize = 32;
const DIRECTED_GRIDS: usize = 16;
const CONTRASTS: usize = 24;
const CONTRAST_TAILS: Tails = Tails { bins: 8 };
/// Quantiles are taken from about this many values, evenly spaced in rank within each graph.
const MAX_POOLED: usize = 1 << 20;

/// The descriptors and ranks at which one grid of cells splits the nodes.
type Grid = [(usize, u8); SPLITS_PER_GRID];

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(super) struct Histograms {
    /// Each descriptor with its quantiles.
    descriptors: Vec<(String, Cuts)>,
    /// This many of the first descriptors ignore direction.
    blind: usize,
    grids: Vec<Grid>,
    directed_grids: Vec<Grid>,
    /// The ranks of the first two descriptors less those of the other two, with their quantiles.
    contrasts: Vec<([usize; 4], Cuts)>,
}

/// The rank of each node, one descriptor after another.
pub(super) struct Ranks {
    nodes: usize,
    values: Vec<u8>,
}

impl Ranks {
    fn of(&self, descriptor: usize) -> &[u8] {
        &self.values[descriptor * self.nodes..][..self.nodes]
    }

    fn contrast(&self, descriptors: [usize; 4]) -> impl Iterator<Item = f64> {
        let [a, b, c, d] = descriptors.map(|descriptor| self.of(descriptor));
        (0..self.nodes)
            .map(move |node| f64::from(i16::from(a[node] + b[node]) - i16::from(c[node] + d[node])))
    }
}

/// `N` distinct descriptors out of `count`, the same for the same `seed`.
fn choose<const N: usize>(count: usize, seed: u64) -> [usize; N] {
    let mut deck: Vec<usize> = (0..count).collect();
    deck.sort_unstable_by_key(|&index| mix(seed << 16 | index as u64));
    std::array::from_fn(|k| deck[k])
}

fn grid(descriptors: [usize; SPLITS_PER_GRID], seed: u64) -> Grid {
    descriptors
        .map(|descriptor| (descriptor, 2 + (mix(!seed << 16 | descriptor as u64) % 10) as u8))
}

fn pooled_cuts<I: Iterator<Item = f64>>(
    values: impl Iterator<Item = I>,
    stride: usize,
    bins: usize,
) -> Cuts {
    let mut pooled = Vec::new();
    for of_graph in values {
        let start = pooled.len();
        pooled.extend(of_graph);
        if stride > 1 {
            let mut all = pooled.split_off(start);
            all.sort_unstable_by(f64::total_cmp);
            pooled.extend(all.chunks(stride).map(|run| run[run.len() / 2]));
        }
    }
    Cuts::from_values(pooled, bins)
}

impl Histograms {
    pub(super) fn fit(graphs: &[&Portrait<'_>], names: &[&str], blind: usize) -> Self {
        let stride =
            graphs.iter().map(|each| each.graph.node_count()).sum::<usize>().div_ceil(MAX_POOLED);
        let cuts = parallel::map(names.len(), |index| {
            pooled_cuts(
                graphs.iter().map(|graph| graph.values(index).iter().copied()),
                stride,
                RANKS,
            )
        });
        let directed_grid = |seed: u64| {
            let ([a, b], [c, d, e]) = (choose(blind, seed), choose(names.len() - blind, seed));
            grid([a, b, blind + c, blind + d, blind + e], seed)
        };
        let directed_grids = if names.len() > blind { DIRECTED_GRIDS as u64 } else { 0 };
        let mut fitted = Self {
            descriptors: names.iter().map(|&name| name.to_owned()).zip(cuts).collect(),
            blind,
            grids: (0..GRIDS as u64).map(|seed| grid(choose(blind, seed), seed)).collect(),
            directed_grids: (100..100 + directed_grids).map(directed_grid).collect(),
            contrasts: Vec::new(),
        };
        let ranks = parallel::map(graphs.len(), |index| fitted.ranks(graphs[index]));
        fitted.contrasts = parallel::map(CONTRASTS, |index| {
            let descriptors = choose(blind, 200 + index as u64);
            (
                descriptors,
                pooled_cuts(
                    ranks.iter().map(|ranks| ranks.contrast(descriptors)),
                    stride,
                    CONTRAST_TAILS.bins,
                ),
            )
        });
        fitted
    }

    pub(super) fn ranks(&self, graph: &Portrait<'_>) -> Ranks {
        let nodes = graph.graph.node_count();
        let mut values = vec![0; self.descriptors.len() * nodes];
        for (index, (_, cuts)) in self.descriptors.iter().enumerate() {
            cuts.bin_all(graph.values(index), &mut values[index * nodes..][..nodes]);
        }
        Ranks { nodes, values }
    }

    /// The descriptors of a block that has a histogram for each.
    fn descriptors_of(&self, block: Block) -> Range<usize> {
        match block {
            Block::Arcs => 0..self.descriptors.len(),
            Block::DirectedTails => self.blind..self.descriptors.len(),
            _ => 0..self.blind,
        }
    }

    fn grids_of(&self, block: Block) -> &[Grid] {
        if block == Block::Cells { &self.grids } else { &self.directed_grids }
    }

    pub(super) fn width(&self, block: Block) -> usize {
        match block {
            Block::Edges | Block::Arcs => {
                self.descriptors_of(block).len() * edge_histogram(block).width()
            }
            Block::Tails | Block::DirectedTails => self.descriptors_of(block).len() * TAILS.width(),
            Block::Contrasts => self.contrasts.len() * CONTRAST_TAILS.width(),
            _ => self.grids_of(block).len() << SPLITS_PER_GRID,
        }
    }

    pub(super) fn fill(
        &self,
        block: Block,
        graph: &Portrait<'_>,
        ranks: &Ranks,
        mut rest: &mut [f64],
    ) {
        let mut bins = vec![0_u8; ranks.nodes];
        match block {
            Block::Edges | Block::Arcs => {
                let histogram = edge_histogram(block);
                let edges = if block == Block::Arcs { graph.arcs() } else { &graph.edges };
                for descriptor in self.descriptors_of(block) {
                    bins.iter_mut()
                        .zip(ranks.of(descriptor))
                        .for_each(|(bin, rank)| *bin = rank / (RANKS / EDGE_BINS) as u8);
                    histogram.fill(edges, &bins, take(&mut rest, histogram.width()));
                }
            }
            Block::Tails | Block::DirectedTails => {
                for descriptor in self.descriptors_of(block) {
                    let masses = ranks.of(descriptor).iter().zip(&graph.node_mass);
                    TAILS.fill(
                        masses.map(|(&rank, &mass)| (rank.into(), mass)),
                        take(&mut rest, TAILS.width()),
                    );
                }
            }
            Block::Contrasts => {
                let mut values = Vec::new();
                for (descriptors, cuts) in &self.contrasts {
                    values.clear();
                    values.extend(ranks.contrast(*descriptors));
                    cuts.bin_all(&values, &mut bins);
                    CONTRAST_TAILS.fill(
                        bins.iter().map(|&bin| (bin.into(), 1.0)),
                        take(&mut rest, CONTRAST_TAILS.width()),
                    );
                }
            }
            _ => {
                for grid in self.grids_of(block) {
                    bins.fill(0);
                    for &(descriptor, split) in grid {
                        bins.iter_mut()
                            .zip(ranks.of(descriptor))
                            .for_each(|(cell, &rank)| *cell = *cell << 1 | u8::from(rank > split));
                    }
                    let cells = take(&mut rest, 1 << SPLITS_PER_GRID);
                    bins.iter().for_each(|&cell| cells[usize::from(cell)] += 1.0);
                }
            }
        }
    }

    pub(super) fn columns(&self, block: Block) -> Vec<String> {
        let name = |descriptor: usize| &self.descriptors[descriptor].0;
        let prefixes = self.descriptors_of(block).map(|index| format!("{block}.{}", name(index)));
        let cell = |grid: &Grid, cell: usize| {
            let sides =
                grid.iter().zip((0..SPLITS_PER_GRID).rev()).map(|(&(descriptor, split), bit)| {
                    format!(
                        ".{}_{}{}",
                        name(descriptor),
                        ["upto", "above"][cell >> bit & 1],
                        split + 1
                    )
                });
            block.to_string() + &sides.collect::<String>()
        };
        match block {
            Block::Edges | Block::Arcs => {
                prefixes.flat_map(|prefix| edge_histogram(block).columns(prefix)).collect()
            }
            Block::Tails | Block::DirectedTails => {
                prefixes.flat_map(|prefix| TAILS.columns(prefix)).collect()
            }
            Block::Contrasts => {
                let names = self.contrasts.iter().map(|(descriptors, _)| descriptors.map(name));
                names
                    .flat_map(|[a, b, c, d]| {
                        CONTRAST_TAILS.columns(format!("{block}.{a}+{b}-{c}-{d}"))
                    })
                    .collect()
            }
            _ => {
                let grids = self.grids_of(block).iter();
                grids
                    .flat_map(|grid| (0..1 << SPLITS_PER_GRID).map(|index| cell(grid, index)))
                    .collect()
            }
        }
    }

    #[cfg(feature = "serde")]
    pub(super) fn is_valid(&self, names: &[&str], blind: usize) -> bool {
        let mut splits = self.grids.iter().chain(&self.directed_grids).flatten();
        self.blind == blind
            && self.descriptors.iter().map(|each| &*each.0).eq(names.iter().copied())
            && self.descriptors.iter().all(|each| each.1.is_valid(RANKS))
            && splits
                .all(|&(descriptor, split)| descriptor < names.len() && usize::from(split) < RANKS)
            && self.contrasts.iter().all(|(descriptors, cuts)| {
                descriptors.iter().all(|&index| index < blind) && cuts.is_valid(CONTRAST_TAILS.bins)
            })
    }
}

fn edge_histogram(block: Block) -> EdgeHistogram {
    let direction = if block == Block::Arcs { Direction::Directed } else { Direction::Undirected };
    EdgeHistogram { bins: EDGE_BINS, direction }
}
