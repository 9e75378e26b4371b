//! The numbers that describe each node.

use graphent_core::{Adjacency, Direction, Graph};

use super::clustering::clustering;
use super::order::NodeOrder;
use super::reach::{MAX_HOPS, for_each_radius};
use super::walk::{Walk, relative_weights};
use crate::descriptor::Source;
use crate::{Descriptor, Error};

macro_rules! channels {
    ($($(#[$doc:meta])* $variant:ident $name:literal,)*) => {
        /// One number per node. Channels before `OutDegree` ignore direction.
        #[derive(Debug, Clone, Copy)]
        pub(crate) enum Channel {
            $($(#[$doc])* $variant,)*
        }

        const ALL: &[Channel] = &[$(Channel::$variant,)*];

        impl Channel {
            pub(crate) fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

channels! {
    Degree "degree",
    NeighborDegree "neighbor_degree",
    /// The expected degree after three steps of a random walk.
    Walk3Degree "walk3_degree",
    MaxNeighborDegree "max_neighbor_degree",
    /// The chance that a walk is back after two steps. Returns are the terms of the entropy's series.
    Return2 "return2",
    Return4 "return4",
    Return6 "return6",
    Clustering "clustering",
    NeighborClustering "neighbor_clustering",
    /// The nodes within two hops.
    Ball2 "ball2",
    Ball3 "ball3",
    Ball4 "ball4",
    Ball6 "ball6",
    Eccentricity "eccentricity",
    MeanDistance "mean_distance",
    Harmonic "harmonic",
    /// The mean distance, over its mean in the graph.
    Remoteness "remoteness",
    OutDegree "out_degree",
    InDegree "in_degree",
    TwoWayDegree "two_way_degree",
    /// The walkers that arrive after two steps, when one starts at each node.
    Inflow "inflow",
    OutBall2 "out_ball2",
    OutBall3 "out_ball3",
    InBall2 "in_ball2",
    InBall3 "in_ball3",
}

impl Channel {
    pub(crate) fn all(direction: Direction) -> &'static [Self] {
        match direction {
            Direction::Directed => ALL,
            Direction::Undirected => &ALL[..Self::OutDegree as usize],
        }
    }
}

/// The values of every channel, one channel after another.
#[derive(Debug)]
pub(crate) struct Channels {
    node_count: usize,
    slots: usize,
    values: Vec<f64>,
}

impl Channels {
    pub(crate) fn new(graph: &Graph) -> Self {
        let (node_count, slots) = (graph.node_count(), Channel::all(graph.direction()).len());
        Self { node_count, slots, values: vec![0.0; node_count * slots] }
    }

    pub(crate) fn get(&self, slot: usize) -> &[f64] {
        &self.values[slot * self.node_count..][..self.node_count]
    }

    /// Adds a channel after the built-in ones, and returns its slot.
    pub(crate) fn push(&mut self, values: &[f64]) -> usize {
        self.values.extend(values.iter().map(|value| rounded(value.abs()).copysign(*value)));
        self.slots += 1;
        self.slots - 1
    }

    /// Adds the channel of a descriptor that is not built in.
    pub(crate) fn push_custom(
        &mut self,
        descriptor: &Descriptor,
        graph: &Graph,
    ) -> Result<usize, Error> {
        let Source::Function(describe) = &descriptor.source else {
            return Err(descriptor.unknown());
        };
        let values = describe(graph);
        if values.len() != self.node_count || !values.iter().all(|value| value.is_finite()) {
            return Err(descriptor.invalid("must give one finite number per node"));
        }
        Ok(self.push(&values))
    }

    fn set(&mut self, channel: Channel, values: impl IntoIterator<Item = f64>) {
        let slots = &mut self.values[channel as usize * self.node_count..][..self.node_count];
        slots.iter_mut().zip(values).for_each(|(slot, value)| *slot = rounded(value));
    }

    pub(crate) fn add_local(&mut self, skeleton: &Graph, walk: &Walk<'_>, order: &NodeOrder) {
        let degree = walk.strengths();
        let neighbor_degree = walk.average(&degree);
        let largest_neighbor = |node| {
            let neighbors = skeleton.outgoing().neighbors(node).iter();
            neighbors.fold(0.0, |largest: f64, &neighbor| largest.max(degree[neighbor as usize]))
        };
        self.set(Channel::MaxNeighborDegree, skeleton.nodes().map(largest_neighbor));
        self.set(Channel::Walk3Degree, walk.average(&walk.average(&neighbor_degree)));
        self.set(Channel::NeighborDegree, neighbor_degree);
        self.set(Channel::Degree, degree);

        let [return4, return6] = walk.longer_returns(order, [4, 6]);
        self.set(Channel::Return2, walk.two_step_returns());
        self.set(Channel::Return4, return4);
        self.set(Channel::Return6, return6);

        let clustering = clustering(skeleton);
        self.set(Channel::NeighborClustering, walk.average(&clustering));
        self.set(Channel::Clustering, clustering);
    }

    /// Returns the number of nodes, then the mean number of nodes at each distance from a node.
    pub(crate) fn add_distances(&mut self, skeleton: &Graph, order: &NodeOrder) -> Vec<f64> {
        const BALLS: [(usize, Channel); 4] =
            [(2, Channel::Ball2), (3, Channel::Ball3), (4, Channel::Ball4), (6, Channel::Ball6)];
        let n = self.node_count;
        let mut hops = vec![0.0; MAX_HOPS + 1];
        hops[0] = n as f64;
        let mut reached = vec![1.0; n];
        let [mut eccentricity, mut distance_sum, mut harmonic] = [(); 3].map(|()| vec![0.0; n]);
        for_each_radius(skeleton.outgoing(), order, 6..=MAX_HOPS, |radius, balls| {
            let sums = [&mut eccentricity[..], &mut distance_sum, &mut harmonic];
            hops[radius] = add_rings(radius as f64, balls, &mut reached, sums) / n.max(1) as f64;
            if let Some(&(_, channel)) = BALLS.iter().find(|ball| ball.0 == radius) {
                self.set(channel, balls.iter().copied());
            }
        });
        let mean_distance: Vec<f64> =
            distance_sum.iter().zip(&reached).map(|(sum, count)| sum / count).collect();
        let overall = (mean_distance.iter().sum::<f64>() / n as f64).max(f64::MIN_POSITIVE);
        self.set(Channel::Remoteness, mean_distance.iter().map(|mean| mean / overall));
        self.set(Channel::MeanDistance, mean_distance);
        self.set(Channel::Eccentricity, eccentricity);
        self.set(Channel::Harmonic, harmonic);
        hops
    }

    pub(crate) fn add_directed(&mut self, graph: &Graph, weighted: bool, order: &NodeOrder) {
        let (outgoing, incoming) = (graph.outgoing(), graph.incoming());
        let size = |side: &Adjacency, node| {
            if weighted { side.strength(node) } else { side.degree(node) as f64 }
        };
        self.set(Channel::OutDegree, graph.nodes().map(|node| size(outgoing, node)));
        self.set(Channel::InDegree, graph.nodes().map(|node| size(incoming, node)));
        let two_way = |node| {
            outgoing.neighbors(node).iter().filter(|&&to| graph.has_edge(to, node)).count() as f64
        };
        self.set(Channel::TwoWayDegree, graph.nodes().map(two_way));
        self.set(Channel::Inflow, inflow(outgoing, weighted));
        let sides = [
            (outgoing, [Channel::OutBall2, Channel::OutBall3]),
            (incoming, [Channel::InBall2, Channel::InBall3]),
        ];
        for (side, channels) in sides {
            for_each_radius(side, order, 3..=3, |radius, balls| {
                if radius >= 2 {
                    self.set(channels[radius - 2], balls.iter().copied());
                }
            });
        }
    }
}

/// Counts the nodes that each ball gained at `distance`, and returns their total.
#[multiversion::multiversion(targets("x86_64+avx2"))]
fn add_rings(distance: f64, balls: &[f64], reached: &mut [f64], sums: [&mut [f64]; 3]) -> f64 {
    let [eccentricity, distance_sum, harmonic] = sums;
    let before = sum(reached);
    let sums = eccentricity.iter_mut().zip(distance_sum).zip(harmonic);
    for ((&ball, reached), ((furthest, sum), harmonic)) in balls.iter().zip(reached).zip(sums) {
        let ring = ball - std::mem::replace(reached, ball);
        *furthest = if ring > 0.0 { distance } else { *furthest };
        *sum += ring * distance;
        *harmonic += ring / distance;
    }
    sum(balls) - before
}

/// The sum of whole numbers, which is exact in any order.
#[inline(always)]
fn sum(counts: &[f64]) -> f64 {
    let (fours, rest) = counts.as_chunks::<4>();
    let add = |sums: [f64; 4], four: &[f64; 4]| std::array::from_fn(|at| sums[at] + four[at]);
    fours.iter().fold([0.0; 4], add).iter().chain(rest).sum()
}

fn inflow(outgoing: &Adjacency, weighted: bool) -> Vec<f64> {
    let (offsets, targets, _) = outgoing.parts();
    let (weights, _) = relative_weights(outgoing, weighted);
    let step = |walkers: Vec<f64>| {
        let mut next = vec![0.0; walkers.len()];
        for (row, walkers) in offsets.windows(2).map(|ends| ends[0]..ends[1]).zip(walkers) {
            let strength: f64 = weights[row.clone()].iter().sum();
            row.for_each(|arc| next[targets[arc] as usize] += walkers * (weights[arc] / strength));
        }
        next
    };
    step(step(vec![1.0; offsets.len() - 1]))
}

/// Keeps 24 bits, or the order of a sum would decide on which side of a quantile a value falls.
fn rounded(value: f64) -> f64 {
    // Walks give many short binary fractions. The nudge moves them off the rounding boundaries.
    let nudged = (value * (1.0 + 1e-10)).min(f64::MAX / 2.0);
    f64::from_bits((nudged.to_bits() + (1 << 28)) & !((1 << 29) - 1))
}
