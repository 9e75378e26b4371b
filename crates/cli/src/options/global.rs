use anyhow::Result;
use graphent::data::Limits;

use super::{Optionally, at_least};
use crate::output::progress;

#[derive(clap::Args)]
#[command(next_help_heading = "General")]
pub struct Global {
    /// Print one JSON document instead of a table
    #[arg(long, global = true)]
    pub json: bool,
    /// Seed of every random choice
    #[arg(long, global = true, default_value_t = 0)]
    pub seed: u64,
    /// Number of threads; results do not depend on it [default: all cores]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print no notes and no progress bars
    #[arg(short, long, global = true)]
    quiet: bool,

    /// Most graphs to hold at once [default: 5000000]
    #[arg(long, global = true, value_name = "N", help_heading = "Limits", hide_short_help = true)]
    max_graphs: Option<usize>,
    /// Most nodes to read or generate [default: 100000000; in one file, 4000000 plus 100 per edge]
    #[arg(long, global = true, value_name = "N", help_heading = "Limits", hide_short_help = true)]
    max_nodes: Option<usize>,
    /// Most edges to read or generate [default: 1000000000]
    #[arg(long, global = true, value_name = "N", help_heading = "Limits", hide_short_help = true)]
    max_edges: Option<usize>,
    /// Most bytes that a .zip or .gz may inflate to [default: 100 times its size, at least 128 MiB]
    #[arg(long, global = true, value_name = "N", help_heading = "Limits", hide_short_help = true)]
    max_inflated_bytes: Option<u64>,
    /// Deepest nesting in XML and GML [default: 100]
    #[arg(long, global = true, value_name = "N", help_heading = "Limits", hide_short_help = true)]
    max_nesting: Option<usize>,
    /// Side of the largest dense matrix [default: 20000]
    #[arg(long, global = true, value_name = "N", help_heading = "Limits", hide_short_help = true)]
    pub dense_limit: Option<usize>,
    /// Most columns of an embedding [default: 1048576]
    #[arg(long, global = true, value_name = "N", help_heading = "Limits", hide_short_help = true)]
    #[arg(value_parser = at_least::<1>)]
    pub max_bins: Option<usize>,
    /// Most nodes of a graph that is matched or learned from [default: 1000]
    #[arg(long, global = true, value_name = "N", help_heading = "Limits", hide_short_help = true)]
    pub max_prototype_nodes: Option<usize>,
}

impl Global {
    pub fn start(&self) -> Result<()> {
        if self.quiet {
            progress::silence();
        }
        if let Some(threads) = self.threads {
            rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global()?;
        }
        Ok(())
    }

    pub fn limits(&self) -> Limits {
        Limits::new()
            .optionally(self.max_graphs, Limits::graphs)
            .optionally(self.max_nodes, Limits::nodes)
            .optionally(self.max_edges, Limits::edges)
            .optionally(self.max_inflated_bytes, Limits::inflated_bytes)
            .optionally(self.max_nesting, Limits::nesting)
    }
}
