//! The columns that describe structure.

use graphent_core::Direction;
use graphent_core::internal::parallel;

use super::binning::{EdgeHistogram, Tails, grid_columns};
use super::block::{Block, take};
use super::describe::{Channel, Description, MAX_HOPS, SMALLEST_EIGENVALUES, SPECTRUM_BINS};
use crate::cuts::Cuts;

/// Tails use this many bins for each bin of the other histograms.
const FINER: usize = 3;

/// Local descriptors against global ones: what kind of node sits where in the graph.
const JOINT: [(Channel, Channel); 8] = [
    (Channel::Degree, Channel::Remoteness),
    (Channel::Clustering, Channel::Remoteness),
    (Channel::Return6, Channel::Remoteness),
    (Channel::NeighborDegree, Channel::Remoteness),
    (Channel::Degree, Channel::Ball3),
    (Channel::Clustering, Channel::Ball3),
    (Channel::Return4, Channel::Ball6),
    (Channel::Degree, Channel::Clustering),
];

/// The fine quantiles of each channel.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct StructureBins(Vec<Cuts>);

impl StructureBins {
    pub(super) fn fit(graphs: &[&Description<'_>], direction: Direction, quantiles: usize) -> Self {
        let channels = Channel::all(direction);
        Self(parallel::map(channels.len(), |index| {
            let parts: Vec<&[f64]> =
                graphs.iter().map(|graph| graph.channel(channels[index])).collect();
            Cuts::from_values(parts.concat(), FINER * quantiles)
        }))
    }

    pub(super) fn quantiles(&self) -> usize {
        self.0[0].bin_count() / FINER
    }

    pub(super) fn blocks(direction: Direction, bins: usize) -> Vec<(Block, usize)> {
        let channels = Channel::all(direction).len();
        vec![
            (Block::Edges, channels * EdgeHistogram { bins, direction }.width()),
            (Block::Tails, channels * Tails { bins: FINER * bins }.width()),
            (Block::Joint, JOINT.len() * bins * bins),
            (Block::Spectrum, SPECTRUM_BINS),
            (Block::Eigenvalues, SMALLEST_EIGENVALUES),
            (Block::Hops, MAX_HOPS + 1),
        ]
    }

    pub(super) fn fill(&self, graph: &Description<'_>, rest: &mut &mut [f64]) {
        let (bins, direction) = (self.quantiles(), graph.graph.direction());
        let node_count = graph.graph.node_count();
        let mut fine = Vec::with_capacity(self.0.len() * node_count);
        for (cuts, &channel) in self.0.iter().zip(Channel::all(direction)) {
            fine.extend(graph.channel(channel).iter().map(|&value| cuts.bin(value) as u32));
        }
        let coarse: Vec<u32> = fine.iter().map(|bin| bin / FINER as u32).collect();
        let nodes_of = |channel: usize| channel * node_count..(channel + 1) * node_count;

        let histogram = EdgeHistogram { bins, direction };
        for channel in 0..self.0.len() {
            histogram.fill(&graph.edges, &coarse[nodes_of(channel)], take(rest, histogram.width()));
        }
        let tails = Tails { bins: FINER * bins };
        for channel in 0..self.0.len() {
            let masses = fine[nodes_of(channel)].iter().zip(&graph.node_mass);
            tails.fill(masses.map(|(&bin, &mass)| (bin as usize, mass)), take(rest, tails.width()));
        }
        for (first, second) in JOINT {
            let columns = take(rest, bins * bins);
            let cells =
                coarse[nodes_of(first as usize)].iter().zip(&coarse[nodes_of(second as usize)]);
            for ((&row, &column), mass) in cells.zip(&graph.node_mass) {
                columns[row as usize * bins + column as usize] += mass;
            }
        }
        take(rest, graph.summary.len()).copy_from_slice(&graph.summary);
    }

    pub(super) fn columns(&self, direction: Direction) -> Vec<String> {
        let bins = self.quantiles();
        let names = || Channel::all(direction).iter().map(|channel| channel.name());
        let edges = names()
            .flat_map(|name| EdgeHistogram { bins, direction }.columns(format!("edges.{name}")));
        let tails =
            names().flat_map(|name| Tails { bins: FINER * bins }.columns(format!("tails.{name}")));
        let joint = JOINT
            .iter()
            .flat_map(|(a, b)| grid_columns(format!("joint.{}.{}", a.name(), b.name()), bins));
        (edges.chain(tails).chain(joint))
            .chain((1..=SPECTRUM_BINS).map(|bin| format!("spectrum.{bin}")))
            .chain((1..=SMALLEST_EIGENVALUES).map(|rank| format!("eigenvalues.{rank}")))
            .chain((0..=MAX_HOPS).map(|hops| format!("hops.{hops}")))
            .collect()
    }

    #[cfg(feature = "serde")]
    pub(super) fn is_valid(&self, direction: Direction) -> bool {
        self.0.len() == Channel::all(direction).len()
            && self.0.iter().all(|cuts| cuts.is_valid(FINER * self.quantiles()))
    }
}
