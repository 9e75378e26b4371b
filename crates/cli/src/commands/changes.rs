use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use graphent::entropy::Entropy;
use graphent::explore::{Change, ChangeMonitor};

use super::entropy::naming;
use crate::failure::Usage;
use crate::options::{Global, Input, Optionally, at_least};
use crate::output::{Destination, Field, Highlights, plots, progress, write_records};

#[derive(clap::Args)]
pub struct Args {
    /// Score each graph against this many before it
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = at_least::<1>)]
    history: usize,
    /// Draw the scores over time
    #[arg(long, value_name = "F.svg")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    input: Input,
}

const COLUMNS: [&str; 7] = ["name", "nodes", "edges", "entropy", "score", "departure", "involved"];

pub fn run(args: Args, global: &Global) -> Result<()> {
    let options = &args.input.options;
    ensure!(
        !options.node_labels() && !options.node_attributes() && !options.edge_labels(),
        Usage("changes does not use labels or attributes".into())
    );
    let entropy = Entropy::new()
        .weighted(options.weighted())
        .seed(global.seed)
        .optionally(global.dense_limit, Entropy::dense_limit);
    let monitor = ChangeMonitor::new().history(args.history).weighted(options.weighted());
    let mut monitor = monitor.observer(progress::observer());
    let mut highlights = Highlights::new(args.plot.is_some());
    let (mut scored, mut disjoint) = (0, 0);
    write_records(&args.destination, global, &COLUMNS, |push| {
        args.input.for_each_batch(&options.reader(global), |records| {
            let entropies = entropy.measure_all(records).map_err(|error| naming(error, records))?;
            for (record, entropy) in records.iter().zip(entropies) {
                let (name, graph) = (record.name(), record.graph());
                let change = monitor
                    .push(&record.clone().aligned())
                    .with_context(|| format!("graph {name:?}"))?;
                let change = change.as_ref();
                scored += usize::from(change.is_some() && graph.edge_count() > 0);
                disjoint += usize::from(change.is_some_and(Change::is_disjoint));
                highlights.push(name, change.map(Change::score));
                push(&[
                    Field::Text(name),
                    Field::Count(graph.node_count()),
                    Field::Count(graph.edge_count()),
                    Field::Number(entropy.value()),
                    change.map_or(Field::Null, |change| Field::Number(change.score())),
                    change.map_or(Field::Null, |change| Field::Number(change.departure())),
                    Field::Texts(change.map_or(&[], Change::nodes)),
                ])?;
            }
            Ok(())
        })?;
        ensure!(
            scored > 0,
            "a change needs two graphs with edges (see --time-column and --window)"
        );
        args.plot.iter().try_for_each(|path| {
            let series = highlights.series().line(true).title("Change over time").y_label("score");
            plots::save(path, &series.to_svg()?)
        })
    })?;
    if 2 * disjoint > scored {
        progress::warn("most graphs share no node id with those before, so the scores mean little");
    }
    highlights.note("largest changes");
    Ok(())
}
