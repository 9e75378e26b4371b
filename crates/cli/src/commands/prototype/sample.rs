use std::path::PathBuf;

use anyhow::Result;
use graphent::data::Limit;
use graphent::learn::ModelFile;
use graphent::prototype::Prototype;
use graphent::{Graph, NodeIds, Record};

use super::drawings;
use crate::options::{Global, at_least};
use crate::output::{plots, write_graph_stream};

#[derive(clap::Args)]
pub struct Args {
    /// A prototype that `prototype learn` saved
    model: PathBuf,
    /// A .graphml, .dot or edge-list file; without an extension, a TU folder
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Number of graphs
    #[arg(long, default_value_t = 1, value_parser = at_least::<1>)]
    count: usize,
    /// Draw the first twelve
    #[arg(long, value_name = "F.svg")]
    plot: Option<PathBuf>,
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    global.limits().allow(Limit::Graphs, args.count as u64)?;
    let prototype = Prototype::load(&args.model)?;
    let records = || prototype.samples(global.seed).take(args.count).zip(1..).map(record);
    if let Some(path) = &args.plot {
        plots::save(path, &drawings::samples(records())?)?;
    }
    write_graph_stream(&args.output, records(), args.count, global)
}

/// The names of an aligned sample's nodes become their ids.
fn record((graph, number): (Graph, usize)) -> Record {
    let names = graph.node_names().map(|names| names.iter().map(Into::into).collect());
    let ids = names.map_or(NodeIds::CountingFrom(0), NodeIds::Names);
    Record::new(number.to_string(), graph).with_node_ids(ids).expect("each node has a name")
}
