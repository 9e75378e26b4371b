//! The keys of a bag that get a column in a table.

use foldhash::HashMap;

use super::bags::Item;
use super::portrait::Portrait;
use crate::Part;

const MAX_PATTERNS: usize = 512;
const MAX_NAMED: usize = 1 << 16;
/// A wider neighbourhood is too long to be the name of a column.
const MAX_RADIUS: usize = 2;

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(super) struct Vocabulary {
    pub(super) part: Part,
    /// Ascending keys, each with its name and its column. One more column holds all other keys.
    keys: Vec<(u32, String)>,
}

impl Vocabulary {
    /// Keeps the keys that most graphs have. Ties go to the lower key.
    pub(super) fn fit(graphs: &[&Portrait<'_>], part: Part) -> Self {
        let mut found = HashMap::<u32, (usize, usize, Item)>::default();
        let mut first_graph = HashMap::default();
        for (index, graph) in graphs.iter().enumerate() {
            graph.with_finder(|finder| {
                finder.for_each(part, |key, _, item| {
                    if !matches!(item, Item::Neighborhood { radius, .. } if radius > MAX_RADIUS) {
                        let (count, last, _) = found.entry(key).or_insert_with(|| {
                            first_graph.insert(key, index);
                            (0, usize::MAX, item)
                        });
                        *count += usize::from(std::mem::replace(last, index) != index);
                    }
                });
            });
        }
        let mut frequent: Vec<u32> = found.keys().copied().collect();
        frequent.sort_unstable_by_key(|key| (std::cmp::Reverse(found[key].0), *key));
        frequent.truncate(if part == Part::Aligned { MAX_NAMED } else { MAX_PATTERNS });
        frequent.sort_unstable_by_key(|key| first_graph[key]);
        let mut keys = Vec::with_capacity(frequent.len());
        for of_graph in frequent.chunk_by(|a, b| first_graph[a] == first_graph[b]) {
            graphs[first_graph[&of_graph[0]]].with_finder(|finder| {
                keys.extend(of_graph.iter().map(|key| (*key, finder.name(found[key].2))));
            });
        }
        keys.sort_unstable();
        Self { part, keys }
    }

    pub(super) fn width(&self) -> usize {
        self.keys.len() + 1
    }

    pub(super) fn fill(&self, graph: &Portrait<'_>, columns: &mut [f64]) {
        let Some(bag) = graph.bag(self.part) else { return };
        for (key, &amount) in bag.keys.iter().zip(&bag.amounts) {
            let column = self.keys.binary_search_by_key(key, |known| known.0);
            columns[column.unwrap_or(self.keys.len())] += f64::from(amount);
        }
    }

    pub(super) fn columns(&self) -> impl Iterator<Item = String> {
        self.keys.iter().map(|known| known.1.clone()).chain([format!("other_{}", self.part)])
    }

    #[cfg(feature = "serde")]
    pub(super) fn is_valid(&self) -> bool {
        self.keys.is_sorted_by_key(|known| known.0)
    }
}
