//! The columns that describe structure.

use graphent_core::Direction;
use graphent_core::internal::parallel;

use super::Recipe;
use super::binning::{EdgeHistogram, Tails, grid_columns};
use super::block::{Block, take};
use super::describe::{Channel, MAX_HOPS, Profile, SMALLEST_EIGENVALUES, SPECTRUM_BINS};
use crate::cuts::Cuts;

/// Tails use this many bins for each bin of the other histograms.
const FINER: usize = 3;

/// Local descriptors against global ones: what kind of node sits where in the graph.
pub(super) const JOINT: [[Channel; 2]; 8] = [
    [Channel::Degree, Channel::Remoteness],
    [Channel::Clustering, Channel::Remoteness],
    [Channel::Return6, Channel::Remoteness],
    [Channel::NeighborDegree, Channel::Remoteness],
    [Channel::Degree, Channel::Ball3],
    [Channel::Clustering, Channel::Ball3],
    [Channel::Return4, Channel::Ball6],
    [Channel::Degree, Channel::Clustering],
];

/// The fine quantiles of each descriptor.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct StructureBins(Vec<Cuts>);

/// The fine and coarse bin of each node, one descriptor after another.
pub(super) struct NodeBins {
    bins: usize,
    fine: Vec<u32>,
    coarse: Vec<u32>,
}

impl StructureBins {
    pub(super) fn fit(graphs: &[&Profile<'_>], recipe: &Recipe, quantiles: usize) -> Self {
        Self(parallel::map(recipe.descriptors.len(), |index| {
            let parts: Vec<&[f64]> = graphs.iter().map(|graph| graph.values(index)).collect();
            Cuts::from_values(parts.concat(), FINER * quantiles)
        }))
    }

    pub(super) fn quantiles(&self) -> usize {
        self.0[0].bin_count() / FINER
    }

    pub(super) fn width(block: Block, recipe: &Recipe, direction: Direction, bins: usize) -> usize {
        match block {
            Block::Edges => recipe.descriptors.len() * EdgeHistogram { bins, direction }.width(),
            Block::Tails => recipe.descriptors.len() * Tails { bins: FINER * bins }.width(),
            Block::Joint => JOINT.len() * bins * bins,
            Block::Spectrum => SPECTRUM_BINS,
            Block::Eigenvalues => SMALLEST_EIGENVALUES,
            _ => MAX_HOPS + 1,
        }
    }

    pub(super) fn of_nodes(&self, graph: &Profile<'_>) -> NodeBins {
        let mut fine = Vec::with_capacity(self.0.len() * graph.graph.node_count());
        let mut bytes = vec![0; graph.graph.node_count()];
        for (index, cuts) in self.0.iter().enumerate() {
            if cuts.bin_count() <= 64 {
                cuts.bin_all(graph.values(index), &mut bytes);
                fine.extend(bytes.iter().map(|&bin| u32::from(bin)));
            } else {
                fine.extend(graph.values(index).iter().map(|&value| cuts.bin(value) as u32));
            }
        }
        let coarse = fine.iter().map(|bin| bin / FINER as u32).collect();
        NodeBins { bins: self.quantiles(), fine, coarse }
    }

    pub(super) fn columns(
        &self,
        block: Block,
        recipe: &Recipe,
        direction: Direction,
    ) -> Vec<String> {
        let bins = self.quantiles();
        let prefixes = recipe.descriptors.iter().map(|each| format!("{block}.{}", each.name()));
        let joint = |[a, b]: [Channel; 2]| format!("joint.{}.{}", a.name(), b.name());
        match block {
            Block::Edges => {
                prefixes.flat_map(|name| EdgeHistogram { bins, direction }.columns(name)).collect()
            }
            Block::Tails => {
                prefixes.flat_map(|name| Tails { bins: FINER * bins }.columns(name)).collect()
            }
            Block::Joint => {
                JOINT.into_iter().flat_map(|pair| grid_columns(joint(pair), bins)).collect()
            }
            Block::Hops => (0..=MAX_HOPS).map(|hops| format!("hops.{hops}")).collect(),
            _ => (1..=Self::width(block, recipe, direction, bins))
                .map(|k| format!("{block}.{k}"))
                .collect(),
        }
    }

    #[cfg(feature = "serde")]
    pub(super) fn is_valid(&self, recipe: &Recipe) -> bool {
        self.0.len() == recipe.descriptors.len()
            && self.0.iter().all(|cuts| cuts.is_valid(FINER * self.quantiles()))
    }
}

impl NodeBins {
    pub(super) fn fill(&self, block: Block, graph: &Profile<'_>, rest: &mut &mut [f64]) {
        let Self { bins, ref fine, ref coarse } = *self;
        let (recipe, node_count) = (&graph.recipe, graph.graph.node_count());
        let nodes_of = |descriptor: usize| descriptor * node_count..(descriptor + 1) * node_count;
        let descriptors = (0..recipe.descriptors.len()).map(nodes_of);
        let (histogram, tails) = (
            EdgeHistogram { bins, direction: graph.graph.direction() },
            Tails { bins: FINER * bins },
        );
        let mut copy = |values: &[f64]| take(rest, values.len()).copy_from_slice(values);
        match block {
            Block::Edges => descriptors.for_each(|nodes| {
                histogram.fill(&graph.edges, &coarse[nodes], take(rest, histogram.width()));
            }),
            Block::Tails => descriptors.for_each(|nodes| {
                let masses = fine[nodes].iter().zip(&graph.node_mass);
                tails.fill(
                    masses.map(|(&bin, &mass)| (bin as usize, mass)),
                    take(rest, tails.width()),
                );
            }),
            Block::Joint => JOINT.into_iter().for_each(|pair| {
                let columns = take(rest, bins * bins);
                let [rows, others] = pair.map(|channel| &coarse[nodes_of(graph.position(channel))]);
                for ((&row, &column), mass) in rows.iter().zip(others).zip(&graph.node_mass) {
                    columns[row as usize * bins + column as usize] += mass;
                }
            }),
            Block::Spectrum => copy(&graph.spectrum[..SPECTRUM_BINS]),
            Block::Eigenvalues => copy(&graph.spectrum[SPECTRUM_BINS..]),
            _ => copy(&graph.hops),
        }
    }
}
