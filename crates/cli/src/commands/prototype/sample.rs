use std::path::PathBuf;

use anyhow::Result;
use graphent::learn::ModelFile;
use graphent::prototype::Prototype;
use graphent::{Collection, Record};

use crate::options::{Global, at_least};
use crate::output::write_graphs;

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
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    let samples = Prototype::load(&args.model)?.sample(args.count, global.seed)?;
    let records = samples
        .into_iter()
        .zip(1_usize..)
        .map(|(graph, number)| Record::new(number.to_string(), graph));
    write_graphs(&args.output, &Collection::new(records)?, global)
}
