use std::path::PathBuf;

use anyhow::Result;
use graphent::Observer;
use graphent::learn::{CrossValidation, Evaluation, Trainer, ValueEvaluation};

use crate::options::{
    ExampleOptions, Examples, Global, MethodOptions, Optionally, Target, at_least,
};
use crate::output::{print_summary, progress};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    method: MethodOptions,
    /// Folds, stratified by class
    #[arg(long, default_value_t = 10, value_parser = at_least::<2>)]
    folds: usize,
    /// Times to repeat the cross-validation with fresh folds
    #[arg(long, default_value_t = 1, value_parser = at_least::<1>)]
    repeats: usize,
    /// Train on INPUT and test on these graphs, instead of folds
    #[arg(long, value_name = "INPUT", num_args = 1.., conflicts_with_all = ["folds", "repeats", "groups"])]
    test: Vec<PathBuf>,
    #[command(flatten)]
    examples: ExampleOptions,
}

#[derive(serde::Serialize)]
struct ClassReport<'a> {
    accuracy: f64,
    standard_error: f64,
    baseline_accuracy: f64,
    balanced_accuracy: f64,
    auc: Option<f64>,
    log_loss: Option<f64>,
    calibration_error: Option<f64>,
    duplicates: usize,
    classes: &'a [String],
    confusion: &'a [Vec<usize>],
}

#[derive(serde::Serialize)]
struct ValueReport {
    rmse: f64,
    standard_error: f64,
    baseline_rmse: f64,
    mae: f64,
    r2: Option<f64>,
    coverage: f64,
    duplicates: usize,
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    if args.test.is_empty() { cross_validate(args, global) } else { hold_out(args, global) }
}

fn cross_validate(mut args: Args, global: &Global) -> Result<()> {
    let trainer = args.method.trainer(&args.examples.input.options, global, Observer::default())?;
    let Examples { graphs, target, groups } = args.examples.read(Some(args.folds), global)?;
    let validation = CrossValidation::new()
        .optionally(groups, CrossValidation::groups)
        .folds(args.folds)
        .repeats(args.repeats)
        .seed(global.seed)
        .observer(progress::observer());
    match target {
        Target::Class => {
            print_classes(&validation.evaluate(&trainer, &graphs, graphs.classes()?)?, global)
        }
        Target::Value => {
            print_values(&validation.evaluate_values(&trainer, &graphs, graphs.values()?)?, global)
        }
    }
}

fn hold_out(mut args: Args, global: &Global) -> Result<()> {
    let trainer =
        args.method.trainer(&args.examples.input.options, global, progress::observer())?;
    let Examples { graphs: train, target, groups } = args.examples.read(None, global)?;
    let trainer = trainer.optionally(groups, Trainer::groups);
    let test = target.known(args.examples.input.read_beside(&train, &args.test, global)?)?;
    match target {
        Target::Class => print_classes(
            &trainer.evaluate(&train, train.classes()?, &test, test.classes()?)?,
            global,
        ),
        Target::Value => print_values(
            &trainer.evaluate_values(&train, train.values()?, &test, test.values()?)?,
            global,
        ),
    }
}

fn print_classes(scores: &Evaluation, global: &Global) -> Result<()> {
    progress::warn_all(scores.warnings());
    let report = ClassReport {
        accuracy: scores.accuracy(),
        standard_error: scores.standard_error(),
        baseline_accuracy: scores.baseline_accuracy(),
        balanced_accuracy: scores.balanced_accuracy(),
        auc: scores.auc(),
        log_loss: scores.log_loss(),
        calibration_error: scores.calibration_error(),
        duplicates: scores.duplicates(),
        classes: scores.confusion().classes(),
        confusion: scores.confusion().rows(),
    };
    print_summary(global, &report, &scores.to_string())
}

fn print_values(scores: &ValueEvaluation, global: &Global) -> Result<()> {
    progress::warn_all(scores.warnings());
    let report = ValueReport {
        rmse: scores.rmse(),
        standard_error: scores.standard_error(),
        baseline_rmse: scores.baseline_rmse(),
        mae: scores.mae(),
        r2: scores.r2(),
        coverage: scores.coverage(),
        duplicates: scores.duplicates(),
    };
    print_summary(global, &report, &scores.to_string())
}
