//! What a model remembers of its training graphs, in order to explain itself and to warn.

use std::collections::{BTreeSet, HashSet};

use graphent_core::{Graph, Labels, Schema};

use crate::{Error, Similar, Warning};

/// A kind of label with more text than this is not remembered.
const MAX_LABEL_BYTES: usize = 1 << 19;
/// Longer names are cut, so that they cannot swell a model file.
const MAX_NAME_CHARS: usize = 200;
const SIMILAR: usize = 5;

const KINDS: [&str; 3] = ["node labels", "edge labels", "node names"];

#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct Provenance {
    graphs: usize,
    /// The position in training of each graph that the model keeps.
    origins: Vec<usize>,
    /// One per origin, or none.
    names: Vec<String>,
    /// For each of the `KINDS` that the model uses, all that were seen.
    labels: [Option<BTreeSet<String>>; 3],
}

fn labels_of(graph: &Graph, kind: usize) -> impl Iterator<Item = &str> {
    [graph.labels(), graph.edge_labels(), graph.node_names()][kind]
        .into_iter()
        .flat_map(Labels::iter)
}

impl Provenance {
    pub(crate) fn new(graphs: &[&Graph], schema: &Schema, origins: Vec<usize>) -> Self {
        let used = [schema.node_labels(), schema.edge_labels(), schema.aligned()];
        let seen = |kind: usize| {
            let graphs = graphs.iter().take_while(|_| used[kind]);
            let seen: foldhash::HashSet<&str> =
                graphs.flat_map(|graph| labels_of(graph, kind)).collect();
            let is_kept = used[kind]
                && seen.iter().map(|label| label.len() + 3).sum::<usize>() <= MAX_LABEL_BYTES;
            is_kept.then(|| seen.into_iter().map(str::to_owned).collect())
        };
        Self { graphs: graphs.len(), origins, names: Vec::new(), labels: std::array::from_fn(seen) }
    }

    pub(crate) fn name(
        &mut self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<(), Error> {
        let names: Vec<_> = names.into_iter().collect();
        if names.len() != self.graphs {
            return Err(Error::WrongLength {
                what: "names",
                found: names.len(),
                graphs: self.graphs,
            });
        }
        let cut = |&origin: &usize| names[origin].as_ref().chars().take(MAX_NAME_CHARS).collect();
        self.names = self.origins.iter().map(cut).collect();
        Ok(())
    }

    /// The nearest of the kept graphs, given the distance to each.
    pub(crate) fn similar(&self, distances: &[f32]) -> Vec<Similar> {
        let mut order: Vec<usize> = (0..self.origins.len()).collect();
        order.sort_by(|&a, &b| {
            distances[a].total_cmp(&distances[b]).then(self.origins[a].cmp(&self.origins[b]))
        });
        let similar = |kept: usize| Similar {
            index: self.origins[kept],
            name: self.names.get(kept).cloned(),
            distance: distances[kept].into(),
        };
        order.into_iter().take(SIMILAR).map(similar).collect()
    }

    pub(crate) fn unseen_labels(&self, graphs: &[&Graph]) -> Vec<Warning> {
        let warning = |kind: usize| {
            let seen: foldhash::HashSet<&str> =
                self.labels[kind].as_ref()?.iter().map(String::as_str).collect();
            let (mut labels, mut bearers) = (BTreeSet::new(), HashSet::new());
            for (at, graph) in graphs.iter().enumerate() {
                for label in labels_of(graph, kind).filter(|label| !seen.contains(label)) {
                    labels.insert(label);
                    bearers.insert(at);
                }
            }
            let labels = labels.into_iter().map(str::to_owned).collect();
            (!bearers.is_empty()).then(|| Warning::UnseenLabels {
                what: KINDS[kind],
                labels,
                graphs: bearers.len(),
            })
        };
        (0..KINDS.len()).filter_map(warning).collect()
    }

    #[cfg(feature = "serde")]
    pub(crate) fn is_valid(&self, kept: usize) -> bool {
        self.origins.len() == kept
            && [0, self.origins.len()].contains(&self.names.len())
            && self.origins.iter().all(|&origin| origin < self.graphs)
    }
}
