use std::path::PathBuf;

use anyhow::Result;

use crate::options::{Global, Input, MeasureOptions, at_least};
use crate::output::{Destination, Field, Lists};

#[derive(clap::Args)]
#[command(mut_arg("measure", |arg| arg.default_value("multiscale")))]
pub struct Args {
    /// Find the neighbours of these graphs in INPUT [default: of each graph of INPUT, among the others]
    #[arg(long, value_name = "INPUT", num_args = 1..)]
    test: Vec<PathBuf>,
    /// Neighbours per graph
    #[arg(short, value_name = "K", default_value_t = 10, value_parser = at_least::<1>)]
    k: usize,
    #[command(flatten)]
    measure: MeasureOptions,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    input: Input,
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    let comparison = args.measure.comparison(&args.input, global);
    let (graphs, test) = args.measure.read(&args.input, &args.test, global)?;
    let nearest = match &test {
        Some(test) => comparison.nearest_among(test, &graphs, args.k)?,
        None => comparison.nearest(&graphs, args.k)?,
    };
    let lists = Lists {
        graph_keys: &["name"],
        list_key: "neighbors",
        item_keys: &["name", "class", "distance"],
        header: &["name", "neighbor", "class", "distance"],
    };
    lists.write(&args.destination, global, |push| {
        test.as_ref().unwrap_or(&graphs).iter().zip(&nearest).try_for_each(|(query, nearest)| {
            let items = nearest.iter().flat_map(|near| {
                let record = &graphs[near.index()];
                let class = record.class().map_or(Field::Absent, Field::Text);
                [Field::Text(record.name()), class, Field::Number(near.distance())]
            });
            push(&[Field::Text(query.name())], &items.collect::<Vec<_>>())
        })
    })
}
