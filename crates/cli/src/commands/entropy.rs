use anyhow::{Result, anyhow, ensure};
use graphent::Record;
use graphent::entropy::{Density, Entropy, Error, Form, Measurement, Method};

use crate::options::{Global, Input, Optionally, named, positive, probability};
use crate::output::{Destination, Field, progress, write_records};

#[derive(clap::Args)]
pub struct Args {
    /// auto is exact for small graphs and an estimate for large ones; bounds is a guaranteed range;
    /// quadratic and edge-sum are the papers' degree formulas, which are not in nats
    #[arg(long, default_value_t, value_parser = named::<Method>(Method::NAMES))]
    method: Method,
    /// The matrix whose eigenvalues are the probabilities: the normalised Laplacian over the number
    /// of nodes, half of that Laplacian, or D - A over its trace
    #[arg(long, default_value_t, value_parser = named::<Density>(Density::NAMES))]
    density: Density,
    /// The form of the edge sum
    #[arg(long, default_value_t, value_parser = named::<Form>(Form::NAMES))]
    form: Form,
    /// Relative standard error of an estimate [default: 1e-4]
    #[arg(long, value_parser = positive)]
    tolerance: Option<f64>,
    /// Damping of the walk on a directed graph that is not strongly connected [default: 0.95]
    #[arg(long, value_parser = probability)]
    damping: Option<f64>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    input: Input,
}

impl Args {
    fn entropy(&self, global: &Global) -> Entropy {
        Entropy::new()
            .method(self.method)
            .density(self.density)
            .form(self.form)
            .weighted(self.input.options.weighted())
            .seed(global.seed)
            .optionally(self.tolerance, Entropy::tolerance)
            .optionally(self.damping, Entropy::damping)
            .optionally(global.dense_limit, Entropy::dense_limit)
            .observer(progress::observer())
    }

    fn note_unused_flags(&self) {
        use Method::{Auto, EdgeSum, Estimate, Quadratic};
        if self.tolerance.is_some() && !matches!(self.method, Auto | Estimate) {
            progress::note("--tolerance has no effect: this method makes no estimate");
        }
        if self.damping.is_some() && matches!(self.method, EdgeSum | Quadratic) {
            progress::note("--damping has no effect: this method uses degrees alone");
        }
    }
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    let options = &args.input.options;
    ensure!(
        !options.node_labels() && !options.node_attributes(),
        "entropy does not use node labels or attributes"
    );
    args.note_unused_flags();
    let entropy = args.entropy(global);
    let extra_columns: &[&str] = match args.method {
        Method::Bounds => &["lower", "upper"],
        Method::Auto | Method::Estimate => &["standard_error"],
        _ => &[],
    };
    let columns =
        [&["name", "class", "nodes", "edges", "method", "entropy"], extra_columns].concat();
    write_records(&args.destination, global, &columns, |push| {
        args.input.for_each_batch(&options.reader(global), |records| {
            let measurements = entropy.measure_all(records).map_err(|error| match error {
                Error::InGraph { index, cause } => {
                    anyhow!("graph {:?}: {cause}", records[index].name())
                }
                error => error.into(),
            })?;
            for (record, measurement) in records.iter().zip(&measurements) {
                explain(record, measurement, args.method);
                let method = measurement.method().to_string();
                let mut fields = vec![
                    Field::Text(record.name()),
                    record.class().map_or(Field::Absent, Field::Text),
                    Field::Count(record.graph().node_count()),
                    Field::Count(record.graph().edge_count()),
                    Field::Text(&method),
                    Field::Number(measurement.value()),
                ];
                match (args.method, measurement.bounds()) {
                    (Method::Bounds, Some(bounds)) => {
                        fields.extend([bounds.lower(), bounds.upper()].map(Field::Number))
                    }
                    _ => fields.extend(measurement.standard_error().map(Field::Number)),
                }
                fields.resize_with(columns.len(), || Field::Absent);
                push(&fields)?;
            }
            Ok(())
        })
    })
}

fn explain(record: &Record, measurement: &Measurement, asked: Method) {
    if matches!(asked, Method::Auto) && measurement.method() == Method::Estimate {
        progress::note("the entropy of large graphs is an estimate (see --method exact)");
    }
    if !measurement.converged() {
        progress::warn(&format!(
            "graph {:?}: the estimate did not reach the tolerance",
            record.name()
        ));
    }
}
