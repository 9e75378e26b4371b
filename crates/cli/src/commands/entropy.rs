use anyhow::{Result, anyhow, ensure};
use clap::ValueEnum;
use graphent::Record;
use graphent::entropy::{Density, Entropy, Error, Form, Measurement, Method};

use crate::options::{Global, Input, Optionally, positive, probability};
use crate::output::{Destination, Field, progress, write_records};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value = "auto")]
    method: MethodArg,
    /// The matrix whose eigenvalues are the probabilities
    #[arg(long, default_value = "normalized")]
    density: DensityArg,
    /// The form of the edge sum
    #[arg(long, default_value = "full")]
    form: FormArg,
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

#[derive(Clone, Copy, ValueEnum)]
enum MethodArg {
    /// Exact for small graphs, the estimate for large ones
    Auto,
    /// From all eigenvalues
    Exact,
    /// From random probes, with a standard error
    Estimate,
    /// A guaranteed range, from degrees
    Bounds,
    /// The papers' quadratic value, which is not in nats
    Quadratic,
    /// Equation 3 or 4 of Ye, Wilson and Hancock
    EdgeSum,
}

#[derive(Clone, Copy, ValueEnum)]
enum DensityArg {
    /// The normalised Laplacian over the number of nodes
    Normalized,
    /// Half the normalised Laplacian
    Half,
    /// D - A over its trace
    Combinatorial,
}

#[derive(Clone, Copy, ValueEnum)]
enum FormArg {
    Full,
    StronglyDirected,
}

impl Args {
    fn entropy(&self, global: &Global) -> Entropy {
        Entropy::new()
            .method(match self.method {
                MethodArg::Auto => Method::Auto,
                MethodArg::Exact => Method::Exact,
                MethodArg::Estimate => Method::Estimate,
                MethodArg::Bounds => Method::Bounds,
                MethodArg::Quadratic => Method::Quadratic,
                MethodArg::EdgeSum => Method::EdgeSum,
            })
            .density(match self.density {
                DensityArg::Normalized => Density::Normalized,
                DensityArg::Half => Density::Half,
                DensityArg::Combinatorial => Density::Combinatorial,
            })
            .form(match self.form {
                FormArg::Full => Form::Full,
                FormArg::StronglyDirected => Form::StronglyDirected,
            })
            .weighted(self.input.options.weighted())
            .seed(global.seed)
            .optionally(self.tolerance, Entropy::tolerance)
            .optionally(self.damping, Entropy::damping)
            .optionally(global.dense_limit, Entropy::dense_limit)
            .observer(progress::observer())
    }

    fn note_unused_flags(&self) {
        use MethodArg::{Auto, EdgeSum, Estimate, Quadratic};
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
        MethodArg::Bounds => &["lower", "upper"],
        MethodArg::Auto | MethodArg::Estimate => &["standard_error"],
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
                    (MethodArg::Bounds, Some(bounds)) => {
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

fn explain(record: &Record, measurement: &Measurement, asked: MethodArg) {
    if matches!(asked, MethodArg::Auto) && measurement.method() == Method::Estimate {
        progress::note("the entropy of large graphs is an estimate (see --method exact)");
    }
    if !measurement.converged() {
        progress::warn(&format!(
            "graph {:?}: the estimate did not reach the tolerance",
            record.name()
        ));
    }
}
