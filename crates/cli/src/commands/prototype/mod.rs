mod drawings;
mod learn;
mod pair;
mod sample;
mod score;

use crate::options::Global;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Learn a prototype of some graphs and save it
    Learn(learn::Args),
    /// Say how well each graph fits a prototype, and which of its nodes and edges surprise
    Score(score::Args),
    /// Draw new graphs from a prototype
    Sample(sample::Args),
    /// Match the nodes of two graphs, and list the edits from one to the other
    Match(pair::Args),
}

impl Command {
    pub fn run(self, global: &Global) -> anyhow::Result<()> {
        match self {
            Self::Learn(args) => learn::run(args, global),
            Self::Score(args) => score::run(args, global),
            Self::Sample(args) => sample::run(args, global),
            Self::Match(args) => pair::run(args, global),
        }
    }
}
