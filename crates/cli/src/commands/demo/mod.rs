//! Both sources' experiments and a user's jobs, on graphs that are generated on the spot.

mod histograms;
mod jobs;
mod prototypes;

use std::path::PathBuf;

use anyhow::{Context, Result};
use graphent::Collection;
use graphent::learn::{CrossValidation, Trainer};
use serde::Serialize;

use crate::options::Global;
use crate::output::{TextTable, plots, print_summary, progress};

const FOLDS: usize = 5;

#[derive(clap::Args)]
pub struct Args {
    /// The folder for the plots
    #[arg(long, value_name = "DIR", default_value = "graphent-demo")]
    out: PathBuf,
    /// Random graphs per model; the paper has 500
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u16).range(5..=5000))]
    count: u16,
}

#[derive(Serialize)]
struct Score {
    graphs: &'static str,
    method: &'static str,
    accuracy: f64,
    baseline_accuracy: f64,
}

/// Collects what the experiments produce.
#[derive(Serialize)]
struct Demo {
    #[serde(skip)]
    folder: PathBuf,
    #[serde(skip)]
    seed: u64,
    scores: Vec<Score>,
    findings: Vec<String>,
    plots: Vec<String>,
}

impl Demo {
    fn score(
        &mut self,
        name: &'static str,
        graphs: &Collection,
        method: &'static str,
        trainer: &Trainer,
    ) -> Result<()> {
        let validation =
            CrossValidation::new().folds(FOLDS).seed(self.seed).observer(progress::observer());
        let result = validation.evaluate(trainer, graphs, graphs.classes()?)?;
        let (accuracy, baseline_accuracy) = (result.accuracy(), result.baseline_accuracy());
        self.scores.push(Score { graphs: name, method, accuracy, baseline_accuracy });
        Ok(())
    }

    fn plot(&mut self, name: &str, svg: &str) -> Result<()> {
        let path = self.folder.join(format!("{name}.svg"));
        self.plots.push(path.display().to_string());
        plots::save(&path, svg)
    }
}

fn table(scores: &[Score]) -> String {
    let percent = |share: f64| format!("{:.1}%", 100.0 * share);
    let row = |s: &Score| {
        [s.graphs.into(), s.method.into(), percent(s.accuracy), percent(s.baseline_accuracy)]
    };
    let header = ["graphs", "method", "accuracy", "size baseline"].map(String::from);
    TextTable::render([header].into_iter().chain(scores.iter().map(row)))
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    std::fs::create_dir_all(&args.out).with_context(|| args.out.display().to_string())?;
    let mut demo = Demo {
        folder: args.out,
        seed: global.seed,
        scores: Vec::new(),
        findings: Vec::new(),
        plots: Vec::new(),
    };
    histograms::run(&mut demo, args.count.into(), global)?;
    let first_half = demo.scores.len();
    prototypes::run(&mut demo)?;
    jobs::run(&mut demo)?;
    let text = format!(
        "Entropy histograms (Ye, Wilson and Hancock): three random models, {} graphs each, {FOLDS} folds\n\n{}\n\
         Prototypes (Han, Hancock and Wilson): noisy views of three point sets, {FOLDS} folds\n\n{}\n\
         Explaining a class, and finding an odd graph and a change:\n  {}\n\nPlots:\n  {}",
        args.count,
        table(&demo.scores[..first_half]),
        table(&demo.scores[first_half..]),
        demo.findings.join("\n  "),
        demo.plots.join("\n  "),
    );
    print_summary(global, &demo, &text)
}
