//! Flags that choose and tune a prototype learner.

use anyhow::{Result, ensure};
use clap::ValueEnum;
use graphent::prototype::{self, Learner};

use super::{Global, Optionally, ReadOptions, at_least, positive};

#[derive(Clone, Copy, ValueEnum)]
pub enum PrototypeMethod {
    /// Node and edge probabilities with the shortest code
    Prototype,
    /// The same model, with slower and better learning
    #[value(name = "prototype-auto", alias = "auto")]
    Auto,
    /// The supergraph of Han, Hancock and Wilson
    Supergraph,
    /// That supergraph without its entropy term and pruning
    SupergraphNoMdl,
    /// The training graph nearest to all others
    Median,
}

#[derive(clap::Args)]
pub struct LearnOptions {
    /// Prototypes in the mixture [default: 1]
    #[arg(long, value_name = "K", value_parser = at_least::<1>)]
    components: Option<usize>,
    /// Multiplies the search for correspondences [default: 1]
    #[arg(long, value_name = "X", value_parser = positive)]
    effort: Option<f64>,
    /// Starts per prototype [default: as many as the graphs prove to need]
    #[arg(long, value_name = "N", value_parser = at_least::<1>)]
    restarts: Option<usize>,
    /// Update the supergraph's correspondences by soft-assign instead of search
    #[arg(long)]
    soft_assign: bool,
}

impl LearnOptions {
    /// Whether any of these flags was given.
    pub fn any(&self) -> bool {
        !matches!(self, Self { components: None, effort: None, restarts: None, soft_assign: false })
    }

    pub fn learner(
        &self,
        method: PrototypeMethod,
        input: &ReadOptions,
        global: &Global,
    ) -> Result<Learner> {
        ensure!(!input.weighted(), "prototypes do not support edge weights");
        let method = match method {
            PrototypeMethod::Prototype => prototype::Method::Prototype,
            PrototypeMethod::Auto => prototype::Method::Auto,
            PrototypeMethod::Supergraph => prototype::Method::Supergraph,
            PrototypeMethod::SupergraphNoMdl => prototype::Method::SupergraphNoMdl,
            PrototypeMethod::Median => prototype::Method::Median,
        };
        Ok(Learner::new()
            .method(method)
            .node_labels(input.node_labels())
            .node_attributes(input.node_attributes())
            .edge_labels(input.edge_labels())
            .aligned(input.aligned())
            .soft_assign(self.soft_assign)
            .seed(global.seed)
            .optionally(self.components, Learner::components)
            .optionally(self.effort, Learner::effort)
            .optionally(self.restarts, Learner::restarts)
            .optionally(global.max_prototype_nodes, Learner::max_nodes))
    }
}
