use std::path::PathBuf;

use anyhow::Result;
use graphent::Record;

use crate::options::{Global, Input, MeasureOptions, at_least};
use crate::output::{Destination, plots, write_matrix};

#[derive(clap::Args)]
#[command(mut_arg("measure", |arg| arg.default_value("spectral-js")))]
pub struct Args {
    #[command(flatten)]
    measure: MeasureOptions,
    /// Give the measure's positive semi-definite kernel instead
    #[arg(long)]
    kernel: bool,
    /// Give K coordinates per graph, by classical multidimensional scaling
    #[arg(long, value_name = "K", value_parser = at_least::<1>, conflicts_with = "kernel")]
    mds: Option<usize>,
    /// Draw the first two of those coordinates
    #[arg(long, value_name = "F.svg")]
    plot: Option<PathBuf>,
    /// Compare INPUT (rows) with these graphs (columns), fitting on INPUT alone
    #[arg(long, value_name = "INPUT", num_args = 1.., conflicts_with_all = ["mds", "plot"])]
    test: Vec<PathBuf>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    input: Input,
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    let comparison = args.measure.comparison(&args.input, global);
    let (graphs, test) = args.measure.read(&args.input, &args.test, global)?;
    let names =
        |records: &[Record]| records.iter().map(|record| record.name().to_owned()).collect();

    let (columns, rows): (Vec<String>, _) = if let Some(dimensions) = args.mds {
        (
            (1..=dimensions.min(graphs.len())).map(|k| format!("mds{k}")).collect(),
            comparison.mds(&graphs, dimensions)?,
        )
    } else if let Some(test) = &test {
        (names(test), comparison.clone().kernel(args.kernel).between(&graphs, test)?)
    } else {
        (names(&graphs), comparison.clone().kernel(args.kernel).pairwise(&graphs)?)
    };
    if let Some(path) = &args.plot {
        let points = if args.mds.is_some() {
            &rows
        } else {
            &comparison.mds(&graphs, graphs.len().min(2))?
        };
        plots::save(path, &plots::mds(points, &graphs)?)?;
    }
    write_matrix(&args.destination, global, &columns, |push| push(&graphs, &rows))
}
