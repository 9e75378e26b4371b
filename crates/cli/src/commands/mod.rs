//! One module per command: its flags, and the library calls that they stand for.

mod anomalies;
mod changes;
mod compare;
mod convert;
mod demo;
mod distance;
mod embed;
mod entropy;
mod evaluate;
mod explain;
mod generate;
mod info;
mod neighbors;
mod predict;
mod prototype;
mod train;

use crate::options::Global;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Show what graphent does on generated graphs, with plots
    Demo(demo::Args),
    /// Count graphs, nodes, edges and classes
    Info(info::Args),
    /// Compute the entropy of each graph
    Entropy(entropy::Args),
    /// Turn each graph into a row of numbers
    Embed(embed::Args),
    /// Compare every pair of graphs
    Distance(distance::Args),
    /// Find the graphs that are nearest to each
    Neighbors(neighbors::Args),
    /// Find the graphs that are unlike the others, or unlike a reference
    Anomalies(anomalies::Args),
    /// Test whether two groups of graphs differ, and say in what
    Compare(compare::Args),
    /// Find when a network changed, in a sequence of graphs
    Changes(changes::Args),
    /// Measure how well a method predicts classes or numbers
    Evaluate(evaluate::Args),
    /// Train a model of classes or numbers, and save it
    Train(train::Args),
    /// Predict with a saved model: classes with probabilities, or numbers with intervals
    Predict(predict::Args),
    /// Say which nodes led a saved model to its answer, and which training graphs are similar
    Explain(explain::Args),
    /// Learn, score against, sample from and match graph prototypes
    #[command(subcommand)]
    Prototype(prototype::Command),
    /// Generate random graphs
    Generate(generate::Args),
    /// Write graphs in another format, or rebuild their edges from coordinates
    Convert(convert::Args),
}

impl Command {
    pub fn run(self, global: &Global) -> anyhow::Result<()> {
        match self {
            Self::Demo(args) => demo::run(args, global),
            Self::Info(args) => info::run(args, global),
            Self::Entropy(args) => entropy::run(args, global),
            Self::Embed(args) => embed::run(args, global),
            Self::Distance(args) => distance::run(args, global),
            Self::Neighbors(args) => neighbors::run(args, global),
            Self::Anomalies(args) => anomalies::run(args, global),
            Self::Compare(args) => compare::run(args, global),
            Self::Changes(args) => changes::run(args, global),
            Self::Evaluate(args) => evaluate::run(args, global),
            Self::Train(args) => train::run(args, global),
            Self::Predict(args) => predict::run(args, global),
            Self::Explain(args) => explain::run(args, global),
            Self::Prototype(command) => command.run(global),
            Self::Generate(args) => generate::run(args, global),
            Self::Convert(args) => convert::run(args, global),
        }
    }
}
