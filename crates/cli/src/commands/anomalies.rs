use std::path::PathBuf;

use anyhow::Result;
use graphent::Record;
use graphent::explore::{Anomaly, AnomalyDetector, AnomalyModel};
use graphent::plot::Series;

use crate::options::{Global, Input, Optionally, at_least};
use crate::output::{Destination, Field, Highlights, plots, progress, write_records};

#[derive(clap::Args)]
pub struct Args {
    /// Graphs that are known to be normal [default: each graph of INPUT is judged against the others]
    #[arg(long, value_name = "INPUT", num_args = 1..)]
    reference: Vec<PathBuf>,
    /// Score by the mean distance to this many nearest graphs; raise it if odd graphs come in
    /// groups [default: 1]
    #[arg(short, long = "neighbors", value_name = "K", value_parser = at_least::<1>)]
    k: Option<usize>,
    /// Save the detector, which is fitted on the reference, or else on INPUT
    #[arg(long, value_name = "FILE")]
    save_model: Option<PathBuf>,
    /// Use a saved detector as the reference
    #[arg(long, value_name = "FILE", conflicts_with_all = ["reference", "k", "save_model"])]
    model: Option<PathBuf>,
    /// Draw the scores, and mark the graphs with a p-value under 0.05
    #[arg(long, value_name = "F.svg")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    input: Input,
}

const LEVEL: f64 = 0.05;

pub fn run(args: Args, global: &Global) -> Result<()> {
    let (model, judged) = args.model(global)?;
    let mut highlights = Highlights::new(args.plot.is_some());
    let mut flagged = Vec::new();
    let columns = ["name", "class", "score", "p_value", "nearest"];
    write_records(&args.destination, global, &columns, |push| {
        let mut write = |records: &[Record], found: &[Anomaly]| {
            records.iter().zip(found).try_for_each(|(record, anomaly)| {
                flagged.extend((anomaly.p_value() < LEVEL).then_some(highlights.count()));
                highlights.push(record.name(), Some(anomaly.score()));
                let nearest = anomaly.nearest();
                push(&[
                    Field::Text(record.name()),
                    record.class().map_or(Field::Absent, Field::Text),
                    Field::Number(anomaly.score()),
                    Field::Number(anomaly.p_value()),
                    model.names().map_or(Field::Count(nearest), |all| Field::Text(&all[nearest])),
                ])
            })
        };
        if let Some((graphs, found)) = &judged {
            write(graphs, found)?;
        } else {
            let reader = args.input.options.reader_for(model.schema(), global)?;
            args.input.for_each_batch(&reader, |batch| write(batch, &model.score(batch)?))?;
        }
        if let Some(path) = &args.plot {
            let series: Series = highlights.series().marks(flagged.iter().copied());
            let series = series.title("Odd graphs").y_label("distance to the nearest graphs");
            plots::save(path, &series.to_svg()?)?;
        }
        args.save_model.iter().try_for_each(|path| Ok(graphent::model::save(&model, path)?))
    })?;

    let references = model.reference_count() - usize::from(judged.is_some());
    if (references + 1) as f64 * LEVEL <= 1.0 {
        progress::warn(&format!(
            "with {references} graphs to judge by, no p-value can be under {LEVEL}"
        ));
    } else if judged.is_none() {
        let (count, all) = (flagged.len(), highlights.count());
        let expected = LEVEL * all as f64;
        progress::note(&format!(
            "p is under {LEVEL} for {count} of {all} graphs; chance would give {expected:.1}"
        ));
    }
    highlights.note("oddest");
    Ok(())
}

/// The graphs of the input with their scores, where they are their own reference.
type Judged = Option<(graphent::Collection, Vec<Anomaly>)>;

impl Args {
    fn model(&self, global: &Global) -> Result<(AnomalyModel, Judged)> {
        if let Some(path) = &self.model {
            let model: AnomalyModel = graphent::model::load(path, &[])?;
            return Ok((model.observer(progress::observer()), None));
        }
        let references = match &self.reference[..] {
            [] => self.input.read(global)?,
            paths => self.input.read_other(paths, &self.input.options.reader(global))?,
        };
        let (model, found) = AnomalyDetector::new()
            .embedder(self.input.options.embedder(global))
            .optionally(self.k, AnomalyDetector::neighbors)
            .observer(progress::observer())
            .fit_score(&references)?;
        let model = model.with_names(references.iter().map(Record::name))?;
        Ok((model, self.reference.is_empty().then_some((references, found))))
    }
}
