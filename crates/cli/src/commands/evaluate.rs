use std::path::PathBuf;

use anyhow::Result;
use graphent::Observer;
use graphent::data::{read_group_column, read_groups};
use graphent::learn::{CrossValidation, Evaluation};

use crate::options::{Global, Input, MethodOptions, Optionally, at_least};
use crate::output::{print_summary, progress};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    method: MethodOptions,
    /// Stratified folds
    #[arg(long, default_value_t = 10, value_parser = at_least::<2>)]
    folds: usize,
    /// Times to repeat the cross-validation with fresh folds
    #[arg(long, default_value_t = 1, value_parser = at_least::<1>)]
    repeats: usize,
    /// Keep each group within one fold: a file with one group per graph, or a table
    #[arg(long, value_name = "FILE")]
    groups: Option<PathBuf>,
    /// With `groups`, --group-column is a column of that file.
    #[arg(skip)]
    groups_file_column: Option<String>,
    /// Train on INPUT and test on these graphs, instead of folds
    #[arg(long, value_name = "INPUT", num_args = 1.., conflicts_with_all = ["folds", "repeats", "groups"])]
    test: Vec<PathBuf>,
    #[command(flatten)]
    input: Input,
}

#[derive(serde::Serialize)]
struct Report<'a> {
    accuracy: f64,
    standard_error: f64,
    baseline_accuracy: f64,
    classes: &'a [String],
    confusion: &'a [Vec<usize>],
}

pub fn run(mut args: Args, global: &Global) -> Result<()> {
    if args.groups.is_some() {
        args.groups_file_column = args.input.options.take_group_column();
    }
    let evaluation = if args.test.is_empty() {
        cross_validate(&args, global)?
    } else {
        hold_out(&args, global)?
    };
    let report = Report {
        accuracy: evaluation.accuracy(),
        standard_error: evaluation.standard_error(),
        baseline_accuracy: evaluation.baseline_accuracy(),
        classes: evaluation.confusion().classes(),
        confusion: evaluation.confusion().rows(),
    };
    print_summary(global, &report, &evaluation.to_string())
}

fn cross_validate(args: &Args, global: &Global) -> Result<Evaluation> {
    let trainer = args.method.trainer(&args.input.options, global, Observer::default())?;
    // The groups file has a line for every graph, whichever classes are kept.
    let graphs = args.input.read_unselected(&args.input.options.reader(global))?;
    let groups = match (&args.groups, &args.groups_file_column) {
        (Some(path), Some(column)) => Some(read_group_column(path, &graphs, column)?),
        (Some(path), None) => Some(read_groups(path, &graphs)?),
        (None, _) if graphs.iter().any(|record| record.group().is_some()) => {
            Some(graphs.groups()?.into_iter().map(str::to_owned).collect())
        }
        (None, _) => None,
    };
    let validation = CrossValidation::new().optionally(groups, |validation, groups| {
        validation.groups(
            groups
                .iter()
                .zip(&graphs)
                .filter(|(_, record)| args.input.keeps(record))
                .map(|pair| pair.0),
        )
    });
    let validation = validation
        .folds(args.folds)
        .repeats(args.repeats)
        .seed(global.seed)
        .observer(progress::observer());
    let graphs = args.input.select(graphs)?;
    Ok(validation.evaluate(&trainer, &graphs, graphs.classes()?)?)
}

fn hold_out(args: &Args, global: &Global) -> Result<Evaluation> {
    let trainer = args.method.trainer(&args.input.options, global, progress::observer())?;
    let train = args.input.read(global)?;
    let test = args.input.read_beside(&train, &args.test, global)?;
    Ok(trainer.evaluate(&train, train.classes()?, &test, test.classes()?)?)
}
