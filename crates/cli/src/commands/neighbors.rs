use std::path::PathBuf;

use anyhow::Result;
use graphent::Collection;
use graphent::embedding::Neighbor;
use graphent::prototype::EditNeighbor;

use crate::options::{Comparer, Global, Input, MeasureOptions, at_least, note_unproved};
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

struct Near {
    index: usize,
    distance: f64,
    lower: Option<f64>,
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    let comparer = args.measure.comparer(&args.input, global)?;
    let (graphs, test) = args.measure.read(&args.input, &args.test, global)?;
    let nearest = search(&comparer, &graphs, test.as_ref(), args.k)?;
    let width = if matches!(comparer, Comparer::Matcher(_)) { 4 } else { 3 };
    let lists = Lists {
        graph_keys: &["name"],
        list_key: "neighbors",
        item_keys: &["name", "class", "distance", "lower"][..width],
        header: &["name", "neighbor", "class", "distance", "lower"][..=width],
    };
    lists.write(&args.destination, global, |push| {
        test.as_ref().unwrap_or(&graphs).iter().zip(&nearest).try_for_each(|(query, nearest)| {
            let items = nearest.iter().flat_map(|near| {
                let record = &graphs[near.index];
                let class = record.class().map_or(Field::Absent, Field::Text);
                let fields = [Field::Text(record.name()), class, Field::Number(near.distance)];
                fields.into_iter().chain(near.lower.map(Field::Number))
            });
            push(&[Field::Text(query.name())], &items.collect::<Vec<_>>())
        })
    })?;
    let all = || nearest.iter().flatten();
    let is_unproved = |near: &&Near| near.lower.is_some_and(|lower| lower < near.distance);
    note_unproved(all().filter(is_unproved).count(), all().count());
    Ok(())
}

fn search(
    comparer: &Comparer,
    graphs: &Collection,
    test: Option<&Collection>,
    count: usize,
) -> Result<Vec<Vec<Near>>> {
    fn converted<T>(lists: Vec<Vec<T>>, near: fn(T) -> Near) -> Vec<Vec<Near>> {
        lists.into_iter().map(|list| list.into_iter().map(near).collect()).collect()
    }
    let measured =
        |near: Neighbor| Near { index: near.index(), distance: near.distance(), lower: None };
    let edited = |near: EditNeighbor| Near {
        index: near.index(),
        distance: near.cost(),
        lower: Some(near.lower_bound()),
    };
    use Comparer::{Comparison, Matcher};
    Ok(match (comparer, test) {
        (Comparison(by), Some(test)) => converted(by.nearest_among(test, graphs, count)?, measured),
        (Comparison(by), None) => converted(by.nearest(graphs, count)?, measured),
        (Matcher(by), Some(test)) => converted(by.nearest_among(test, graphs, count)?, edited),
        (Matcher(by), None) => converted(by.nearest(graphs, count)?, edited),
    })
}
