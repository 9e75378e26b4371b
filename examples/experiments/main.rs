//! Reruns both sources' experiments and the accuracy tables of `docs/results.md` on public data.
//!
//! `cargo run --release --example experiments -- DATA [--quick] [TABLE...]`
//!
//! The default is every table in `TABLES`.
//! `--quick` runs a small corner of each. `docs/results.md` describes the folder `DATA`.

mod accuracy;
mod auto;
mod histograms;
mod prototypes;

use std::path::PathBuf;

use graphent::learn::Evaluation;
use graphent::prelude::*;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// The cat, the two bottles and the pig of COIL-20.
const FOUR_OBJECTS: &[&str] = &["4", "8", "13", "16"];
const FIRST_EIGHT: &[&str] = &["1", "2", "3", "4", "5", "6", "7", "8"];

type Table = fn(&Lab) -> Result;

const TABLES: [(&str, Table); 7] = [
    ("molecules", auto::molecules),
    ("folds", auto::published_folds),
    ("accuracy", accuracy::table),
    ("entropy", auto::ablation),
    ("ablation", accuracy::ablation),
    ("histograms", histograms::table),
    ("prototypes", prototypes::table),
];

struct Lab {
    data: PathBuf,
    quick: bool,
}

impl Lab {
    /// A TU collection, or only the given classes of it.
    fn tu(&self, reader: Reader, name: &str, classes: &[&str]) -> Result<Collection> {
        let graphs = reader.read(self.data.join("tu").join(name))?;
        Ok(if classes.is_empty() { graphs } else { graphs.select_classes(classes)? })
    }

    fn iam(&self, reader: Reader, name: &str, lists: &[&str]) -> Result<Collection> {
        Ok(reader
            .read_all(lists.iter().map(|list| self.data.join(format!("iam/{name}/{list}.cxl"))))?)
    }

    fn folds(&self) -> CrossValidation {
        CrossValidation::new().folds(if self.quick { 2 } else { 10 })
    }

    /// All of `items`, or the first in a quick run.
    fn some<'a, T>(&self, items: &'a [T]) -> &'a [T] {
        if self.quick { &items[..1] } else { items }
    }
}

fn evaluate(folds: &CrossValidation, trainer: &Trainer, graphs: &Collection) -> Result<Evaluation> {
    Ok(folds.evaluate(trainer, graphs, graphs.classes()?)?)
}

fn percent(share: f64) -> String {
    format!("{:.1}", 100.0 * share)
}

fn with_error(score: &Evaluation) -> String {
    format!("{} ± {}", percent(score.accuracy()), percent(score.standard_error()))
}

/// Starts a Markdown table.
fn header(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

fn row(name: &str, cells: &[String]) {
    println!("| {name} | {} |", cells.join(" | "));
}

fn main() -> Result {
    let (flags, mut words): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|word| word == "--quick");
    let names = TABLES.map(|table| table.0.to_owned());
    if words.is_empty() {
        return Err(format!("usage: experiments DATA [--quick] [{}]...", names.join("|")).into());
    }
    let lab = Lab { data: words.remove(0).into(), quick: !flags.is_empty() };
    let run = |name: &String| match TABLES.iter().find(|table| table.0 == name) {
        Some((_, table)) => table(&lab),
        None => Err(format!("there is no table {name:?}").into()),
    };
    if words.is_empty() { &names[..] } else { &words }.iter().try_for_each(run)
}
