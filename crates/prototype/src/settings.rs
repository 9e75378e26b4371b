use crate::error::{Result, require};

/// The most nodes that a graph may have unless `max_nodes` says otherwise.
pub const DEFAULT_MAX_NODES: usize = 1000;

/// The options that learning, scoring and pairwise matching share.
#[derive(Debug, Clone, Copy, PartialEq)]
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
