use graphent_core::{DataUse, Graph};

use crate::error::{Result, require};

/// The most nodes that a graph may have unless `max_nodes` says otherwise.
pub const DEFAULT_MAX_NODES: usize = 1000;

/// The options that learning, scoring and pairwise matching share.
#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub(crate) struct Settings {
    pub seed: u64,
    pub effort: f64,
    pub max_nodes: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self { seed: 0, effort: 1.0, max_nodes: DEFAULT_MAX_NODES }
    }
}

impl Settings {
    pub fn validate(&self) -> Result<()> {
        let Self { effort, max_nodes, .. } = *self;
        require(effort > 0.0 && effort <= 100.0, "effort", effort, "above 0 and at most 100")?;
        require((1..=5000).contains(&max_nodes), "max_nodes", max_nodes, "from 1 to 5000")
    }
}

/// `uses`, and the atoms and bonds if all of `graphs` are molecules.
pub(crate) fn with_chemistry(mut uses: DataUse, graphs: &[&Graph]) -> DataUse {
    if graphs.iter().all(|graph| graph.is_molecule()) {
        (uses.labels, uses.edge_labels) = (true, true);
    }
    uses
}

/// The options of a builder that has the fields `uses` and `settings`, and a getter for each.
macro_rules! shared_options {
    ($($setter:ident, $getter:ident: $($field:ident).+ -> $type:ty;)*) => {
        crate::settings::shared_options! { @getters
            $($setter, $getter: $($field).+ -> $type;)*
            node_labels, get_node_labels: uses.labels -> bool;
            node_attributes, get_node_attributes: uses.attributes -> bool;
            edge_labels, get_edge_labels: uses.edge_labels -> bool;
            aligned, get_aligned: uses.aligned -> bool;
            effort, get_effort: settings.effort -> f64;
            max_nodes, get_max_nodes: settings.max_nodes -> usize;
            seed, get_seed: settings.seed -> u64;
        }

        /// Whether to use node labels. Default: only those of molecules.
        #[must_use]
        pub fn node_labels(mut self, used: bool) -> Self {
            self.uses.labels = used;
            self
        }

        /// Whether to use node attributes. Coordinates must share a frame. Default: no.
        #[must_use]
        pub fn node_attributes(mut self, used: bool) -> Self {
            self.uses.attributes = used;
            self
        }

        /// Whether to use edge labels. Default: only those of molecules.
        #[must_use]
        pub fn edge_labels(mut self, used: bool) -> Self {
            self.uses.edge_labels = used;
            self
        }

        /// Whether nodes correspond by their [names](graphent_core::Graph::node_names), so that
        /// nothing is searched and [`max_nodes`](Self::max_nodes) does not apply. Default: no.
        #[must_use]
        pub fn aligned(mut self, aligned: bool) -> Self {
            self.uses.aligned = aligned;
            self
        }

        /// Multiplies the work of each match: above 0 and at most 100. Default: 1.
        #[must_use]
        pub fn effort(mut self, effort: f64) -> Self {
            self.settings.effort = effort;
            self
        }

        /// Refuses graphs with more nodes than this, which is at most 5,000. Default: 1,000.
        #[must_use]
        pub fn max_nodes(mut self, max_nodes: usize) -> Self {
            self.settings.max_nodes = max_nodes;
            self
        }

        /// Seeds the search. Default: 0.
        #[must_use]
        pub fn seed(mut self, seed: u64) -> Self {
            self.settings.seed = seed;
            self
        }

        /// Reports progress to `observer`, which can stop the work. It is not serialised.
        #[must_use]
        pub fn observer(self, observer: graphent_core::Observer) -> Self {
            Self { observer, ..self }
        }
    };
    (@getters $($setter:ident, $getter:ident: $($field:ident).+ -> $type:ty;)*) => {$(
        #[doc = concat!("The value of [`", stringify!($setter), "`](Self::", stringify!($setter), ").")]
        pub fn $getter(&self) -> $type {
            self.$($field).+
        }
    )*};
}
pub(crate) use shared_options;
