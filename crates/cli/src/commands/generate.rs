use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::ValueEnum;
use graphent::data::{self, ErdosRenyi, Limit, ScaleFree, SmallWorld};
use graphent::{Collection, Direction, Graph, Record};

use crate::failure::Usage;
use crate::options::{Global, Optionally, at_least, probability};
use crate::output::{progress, write_graphs};

#[derive(clap::Args)]
pub struct Args {
    model: Model,
    /// A .graphml, .dot or edge-list file; without an extension, a TU folder
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Number of graphs
    #[arg(long, default_value_t = 1, value_parser = at_least::<1>)]
    count: usize,
    /// Nodes per graph, or a range such as 100-150 that the graphs cover evenly
    #[arg(long, value_name = "N", default_value = "100", value_parser = node_range)]
    nodes: RangeInclusive<usize>,
    /// Mean number of nodes that a node is joined to; even, except for erdos-renyi
    #[arg(long, value_name = "D", default_value_t = 6.0)]
    mean_degree: f64,
    /// erdos-renyi: the chance that a pair is joined, instead of a mean degree
    #[arg(long, value_name = "P", value_parser = probability, conflicts_with = "mean_degree")]
    probability: Option<f64>,
    /// small-world: the chance that an edge is moved [default: 0.1]
    #[arg(long, value_name = "P", value_parser = probability)]
    rewiring: Option<f64>,
    /// Make directed graphs
    #[arg(long)]
    directed: bool,
    /// Make undirected graphs, as is the default
    #[arg(long, conflicts_with_all = ["directed", "reciprocity"])]
    undirected: bool,
    /// The chance that a joined pair has an arc each way; implies --directed [default: 0]
    #[arg(long, value_name = "P", value_parser = probability)]
    reciprocity: Option<f64>,
    /// The class of every graph [default: the model's name]
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    class: Option<String>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Model {
    ErdosRenyi,
    SmallWorld,
    ScaleFree,
}

/// One random graph, in the terms that the three models share.
pub struct Recipe {
    pub model: Model,
    pub nodes: usize,
    pub mean_degree: f64,
    pub probability: Option<f64>,
    pub rewiring: Option<f64>,
    /// `None` for an undirected graph.
    pub reciprocity: Option<f64>,
    pub seed: u64,
}

impl Model {
    pub fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }
}

impl Recipe {
    pub fn generate(&self, global: &Global) -> Result<Graph, data::Error> {
        macro_rules! generate {
            ($model:expr) => {
                ($model.nodes(self.nodes).seed(self.seed).limits(global.limits()))
                    .optionally(self.reciprocity, |model, share| {
                        model.direction(Direction::Directed).reciprocity(share)
                    })
                    .generate()
            };
        }
        let whole_degree = self.mean_degree as usize;
        match self.model {
            Model::ErdosRenyi => {
                generate!(
                    ErdosRenyi::new()
                        .mean_degree(self.mean_degree)
                        .optionally(self.probability, ErdosRenyi::probability)
                )
            }
            Model::SmallWorld => {
                generate!(
                    SmallWorld::new()
                        .mean_degree(whole_degree)
                        .optionally(self.rewiring, SmallWorld::rewiring)
                )
            }
            Model::ScaleFree => generate!(ScaleFree::new().mean_degree(whole_degree)),
        }
    }
}

fn node_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    match (least.parse(), most.parse()) {
        (Ok(least), Ok(most)) if least <= most => Ok(least..=most),
        _ => Err("expected a number of nodes, or a range such as 100-150"),
    }
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    check(&args, global)?;
    let class = args.class.clone().unwrap_or_else(|| args.model.name());
    let counter = progress::counter("graphs");
    let (least, span) = (*args.nodes.start(), (args.nodes.end() - args.nodes.start()) as f64);
    let record = |index: usize| {
        let recipe = Recipe {
            model: args.model,
            nodes: least + (span * index as f64 / (args.count - 1).max(1) as f64).round() as usize,
            mean_degree: args.mean_degree,
            probability: args.probability,
            rewiring: args.rewiring,
            reciprocity: args.reciprocity.or(args.directed.then_some(0.0)),
            // Runs with neighbouring seeds must not share graphs.
            seed: global.seed.wrapping_add((index as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)),
        };
        counter.inc(1);
        Ok(Record::new((index + 1).to_string(), recipe.generate(global)?).with_class(&class))
    };
    let graphs = Collection::new((0..args.count).map(record).collect::<Result<Vec<_>>>()?)?;
    drop(counter);
    write_graphs(&args.output, &graphs, global)
}

fn check(args: &Args, global: &Global) -> Result<()> {
    if args.probability.is_some() && args.model != Model::ErdosRenyi {
        bail!(Usage("--probability belongs to erdos-renyi".into()));
    }
    if args.rewiring.is_some() && args.model != Model::SmallWorld {
        bail!(Usage("--rewiring belongs to small-world".into()));
    }
    if args.model != Model::ErdosRenyi && args.mean_degree != args.mean_degree as usize as f64 {
        bail!(Usage(format!("--mean-degree must be an even number for {}", args.model.name())));
    }
    // Each generator checks its own graph; these are the totals.
    let nodes = (*args.nodes.end()).max(1) as f64;
    let degree = args.probability.map_or(args.mean_degree.min(nodes), |chance| chance * nodes);
    let all_nodes = args.count as f64 * nodes;
    global.limits().allow(Limit::Graphs, args.count as u64)?;
    global.limits().allow(Limit::Nodes, all_nodes as u64)?;
    Ok(global.limits().allow(Limit::Edges, (all_nodes * degree / 2.0) as u64)?)
}
