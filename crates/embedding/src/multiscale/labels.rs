//! The columns that describe node labels: counts of frequent labelled neighbourhoods.

use std::collections::BTreeSet;

use graphent_core::Graph;
use graphent_core::internal::{natural_order, parallel};

use super::block::take;
use super::describe::Profile;
use super::hash;

/// Neighbourhoods have radius 0 (the label itself) to 3.
const RADII: usize = 4;
const PATTERNS_PER_RADIUS: usize = 512;

/// For each radius, the hash of each node's labelled neighbourhood, in ascending order.
pub(super) fn patterns(graph: &Graph) -> Vec<Vec<u64>> {
    let labels = graph.labels().into_iter().flat_map(|labels| labels.iter());
    let mut patterns = vec![labels.map(hash::of_text).collect::<Vec<_>>()];
    for radius in 1..RADII {
        patterns.push(hash::refine(graph, &patterns[radius - 1], false));
    }
    patterns.iter_mut().for_each(|hashes| hashes.sort_unstable());
    patterns
}

/// The patterns that get a column. Each radius has one more column for all other patterns.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(super) struct Vocabulary {
    /// Labels in natural order.
    names: Vec<String>,
    /// Ascending hashes for radius 1 and up.
    neighborhoods: Vec<Vec<u64>>,
}

impl Vocabulary {
    pub(super) fn fit(graphs: &[&Profile<'_>]) -> Self {
        let mut neighborhoods = parallel::map(RADII, |radius| most_frequent(graphs, radius));
        let frequent_labels = neighborhoods.remove(0);
        let labels =
            graphs.iter().filter_map(|graph| graph.graph.labels()).flat_map(|labels| labels.iter());
        let mut distinct = BTreeSet::new();
        distinct.extend(labels);
        distinct.retain(|name| frequent_labels.binary_search(&hash::of_text(name)).is_ok());
        let mut names: Vec<String> = distinct.into_iter().map(str::to_owned).collect();
        names.sort_unstable_by(|a, b| natural_order(a, b));
        Self { names, neighborhoods }
    }

    pub(super) fn width(&self) -> usize {
        self.names.len() + self.neighborhoods.iter().map(Vec::len).sum::<usize>() + RADII
    }

    pub(super) fn fill(&self, graph: &Profile<'_>, rest: &mut &mut [f64]) {
        let columns = take(rest, self.names.len() + 1);
        for label in graph.graph.labels().into_iter().flat_map(|labels| labels.iter()) {
            columns
                [self.names.iter().position(|name| name == label).unwrap_or(self.names.len())] +=
                1.0;
        }
        for (known, hashes) in self.neighborhoods.iter().zip(&graph.patterns[1..]) {
            let columns = take(rest, known.len() + 1);
            for hash in hashes {
                columns[known.binary_search(hash).unwrap_or(known.len())] += 1.0;
            }
        }
    }

    pub(super) fn columns(&self) -> Vec<String> {
        let mut columns: Vec<String> =
            self.names.iter().map(|name| format!("label.{name}")).collect();
        columns.push("other_labels".to_owned());
        for (hashes, radius) in self.neighborhoods.iter().zip(1..) {
            columns.extend(hashes.iter().map(|hash| format!("neighborhood{radius}.{hash:016x}")));
            columns.push(format!("other_neighborhoods{radius}"));
        }
        columns
    }

    #[cfg(feature = "serde")]
    pub(super) fn is_valid(&self) -> bool {
        self.neighborhoods.len() == RADII - 1
            && self.neighborhoods.iter().all(|hashes| hashes.is_sorted())
    }
}

/// The patterns found in most graphs, in ascending order. Ties go to the lower hash.
fn most_frequent(graphs: &[&Profile<'_>], radius: usize) -> Vec<u64> {
    let distinct =
        graphs.iter().flat_map(|graph| graph.patterns[radius].chunk_by(u64::eq).map(|run| run[0]));
    let mut hashes: Vec<u64> = distinct.collect();
    hashes.sort_unstable();
    let mut runs: Vec<&[u64]> = hashes.chunk_by(u64::eq).collect();
    runs.sort_by_key(|run| std::cmp::Reverse(run.len()));
    let mut frequent: Vec<u64> = runs.iter().take(PATTERNS_PER_RADIUS).map(|run| run[0]).collect();
    frequent.sort_unstable();
    frequent
}
