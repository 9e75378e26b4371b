use std::path::PathBuf;

use anyhow::Result;
use graphent::Record;
use graphent::learn::{self, Classifier, Regressor, Warning};
use serde::{Serialize, Serializer};

use crate::options::{Global, Input, Predictor};
use crate::output::{Destination, Field, Results, progress, write_results};

#[derive(clap::Args)]
pub struct Args {
    /// A model that `train` saved
    model: PathBuf,
    /// Give the table a column for each class's probability [default: for auto]
    #[arg(long)]
    probabilities: bool,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    input: Input,
}

#[derive(Serialize)]
struct ClassReport<'a> {
    name: &'a str,
    class: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    probabilities: Option<ByClass<'a>>,
    /// In their place, where there are none.
    #[serde(skip_serializing_if = "Option::is_none")]
    scores: Option<ByClass<'a>>,
}

struct ByClass<'a>(&'a [String], &'a [f64]);

impl Serialize for ByClass<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().zip(self.1))
    }
}

#[derive(Serialize)]
struct ValueReport<'a> {
    name: &'a str,
    value: f64,
    interval: [f64; 2],
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    let model = Predictor::load(&args.model)?;
    let header = match &model {
        Predictor::Classes(classifier) => class_header(classifier, args.probabilities)?,
        Predictor::Values(_) => ["name", "value", "low", "high"].map(String::from).to_vec(),
    };
    let (reader, mut warnings) =
        (args.input.options.reader_for(model.schema(), global)?, Vec::new());
    write_results(&args.destination, global, &header, |results| {
        args.input.for_each_batch(&reader, |graphs| {
            Warning::merge(&mut warnings, model.warnings_for(graphs));
            // An error names a graph by its place in the batch, which would mislead.
            for record in graphs {
                let named =
                    |error| anyhow::Error::new(error).context(format!("graph {:?}", record.name()));
                model.schema().check(record.graph()).map_err(named)?;
            }
            match &model {
                Predictor::Classes(classifier) => {
                    classify(classifier, graphs, header.len(), results)
                }
                Predictor::Values(regressor) => estimate(regressor, graphs, results),
            }
        })
    })?;
    progress::warn_all(&warnings);
    Ok(())
}

/// Scripts read two columns from the other methods, so those get more only on request.
fn class_header(classifier: &Classifier, asked: bool) -> Result<Vec<String>> {
    match classifier.is_calibrated() {
        false if asked => return Err(learn::Error::NotCalibrated.into()),
        false => progress::note(&learn::Error::NotCalibrated.to_string()),
        true => {}
    }
    let shown = classifier.classes().iter().filter(|_| asked || classifier.is_auto());
    let first = ["name", "class"].map(String::from);
    Ok(first.into_iter().chain(shown.map(|class| format!("probability_{class}"))).collect())
}

fn classify(
    model: &Classifier,
    graphs: &[Record],
    columns: usize,
    results: &mut Results<'_>,
) -> Result<()> {
    for (record, prediction) in graphs.iter().zip(model.predictions(graphs)?) {
        let (name, class, shares) = (record.name(), prediction.class(), prediction.probabilities());
        let probabilities = shares.map(|shares| ByClass(model.classes(), shares));
        let scores = shares.is_none().then(|| ByClass(model.classes(), prediction.scores()));
        results.object(&ClassReport { name, class, probabilities, scores })?;
        let numbers = shares.into_iter().flatten().map(|&share| Field::Number(share));
        let fields = [Field::Text(name), Field::Text(class)].into_iter().chain(numbers);
        results.row(&fields.take(columns).collect::<Vec<_>>())?;
    }
    Ok(())
}

fn estimate(model: &Regressor, graphs: &[Record], results: &mut Results<'_>) -> Result<()> {
    for (record, estimate) in graphs.iter().zip(model.predictions(graphs)?) {
        let (name, value, (low, high)) =
            (record.name(), estimate.value(), estimate.interval().into_inner());
        results.object(&ValueReport { name, value, interval: [low, high] })?;
        results.row(&[
            Field::Text(name),
            Field::Number(value),
            Field::Number(low),
            Field::Number(high),
        ])?;
    }
    Ok(())
}
