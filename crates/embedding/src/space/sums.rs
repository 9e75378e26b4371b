//! Counts that grow with a graph, for targets that add up over its nodes.

use foldhash::HashMap;

use crate::Part;
use crate::auto::Portrait;

const MAX_LABELS: usize = 62;

/// The nodes, the edges and the nodes of each frequent label, less their means and in one unit.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(super) struct Sums {
    labels: Vec<u32>,
    means: Vec<f32>,
    scale: f32,
}

impl Sums {
    pub(super) fn fit(graphs: &[&Portrait<'_>]) -> Self {
        let mut frequency = HashMap::<u32, usize>::default();
        for key in
            graphs.iter().filter_map(|graph| graph.bag(Part::Labels)).flat_map(|bag| &bag.keys)
        {
            *frequency.entry(*key).or_default() += 1;
        }
        let mut labels: Vec<u32> = frequency.keys().copied().collect();
        labels.sort_unstable_by_key(|key| (std::cmp::Reverse(frequency[key]), *key));
        labels.truncate(MAX_LABELS);
        let mut sums = Self { means: vec![0.0; labels.len() + 2], labels, scale: 1.0 };
        let rows: Vec<Vec<f32>> = graphs.iter().map(|graph| sums.of(graph).collect()).collect();
        let count = rows.len() as f32;
        sums.means = (0..sums.width())
            .map(|column| rows.iter().map(|row| row[column]).sum::<f32>() / count)
            .collect();
        let squares = rows
            .iter()
            .flat_map(|row| row.iter().zip(&sums.means))
            .map(|(value, mean)| f64::from(value - mean).powi(2));
        sums.scale = (squares.sum::<f64>() / f64::from(count)).max(1.0).sqrt().recip() as f32;
        sums
    }

    pub(super) fn width(&self) -> usize {
        self.means.len()
    }

    pub(super) fn of(&self, graph: &Portrait<'_>) -> impl Iterator<Item = f32> {
        let count = |key| {
            graph
                .bag(Part::Labels)
                .and_then(|bag| Some(bag.amounts[bag.keys.binary_search(key).ok()?]))
        };
        let sizes =
            [graph.graph.node_count(), graph.graph.edge_count()].map(|count| count as f32 / 2.0);
        let counts = sizes
            .into_iter()
            .chain(self.labels.iter().map(move |key| count(key).map_or(0.0, f32::from)));
        // A graph far larger than any in training must not swamp a kernel of single precision.
        counts
            .zip(&self.means)
            .map(|(count, mean)| ((count - mean) * self.scale).clamp(-30.0, 30.0))
    }

    #[cfg(feature = "serde")]
    pub(super) fn is_valid(&self) -> bool {
        self.means.len() == self.labels.len() + 2
            && self.means.iter().chain([&self.scale]).all(|x| x.abs() < 1e15)
    }
}
