use anyhow::{Result, ensure};
use graphent::Record;
use graphent::data::Reader;
use graphent::entropy::{Density, Entropy, Error, Form, Measurement, Method};

use crate::options::{Global, Input, Optionally, named, positive, probability};
use crate::output::{Destination, Field, Lists, progress, write_records};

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
    /// Measure the thermal state exp(-B L)/Z: a small B sees degrees, and a large B communities
    #[arg(long, value_name = "B", allow_negative_numbers = true)]
    beta: Option<f64>,
    /// Give each node's share of the entropy
    #[arg(long)]
    per_node: bool,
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
            .optionally(self.beta, Entropy::beta)
            .optionally(self.tolerance, Entropy::tolerance)
            .optionally(self.damping, Entropy::damping)
            .optionally(global.dense_limit, Entropy::dense_limit)
            .observer(progress::observer())
    }

    fn reader(&self, global: &Global) -> Reader {
        self.input.options.reader(global).mixed_directions(true)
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
    ensure!(!options.edge_labels(), "entropy does not use edge labels");
    args.note_unused_flags();
    let entropy = args.entropy(global);
    let extra_columns: &[&str] = match args.method {
        Method::Bounds => &["lower", "upper"],
        Method::Auto | Method::Estimate => &["standard_error"],
        _ => &[],
    };
    let columns =
        [&["name", "class", "nodes", "edges", "method", "entropy"], extra_columns].concat();
    if args.per_node {
        return write_shares(&args, &entropy, &columns, global);
    }
    write_records(&args.destination, global, &columns, |push| {
        args.input.for_each_batch(&args.reader(global), |records| {
            let measurements =
                entropy.measure_all(records).map_err(|error| naming(error, records))?;
            records.iter().zip(&measurements).try_for_each(|(record, measurement)| {
                explain(record, measurement.method(), measurement.converged(), args.method);
                let method = measurement.method().to_string();
                push(&fields(record, &method, measurement)[..columns.len()])
            })
        })
    })
}

fn write_shares(args: &Args, entropy: &Entropy, columns: &[&str], global: &Global) -> Result<()> {
    let width = if matches!(args.method, Method::Auto | Method::Estimate) { 3 } else { 2 };
    let header = &["name", "node", "share", "standard_error"][..=width];
    let lists =
        Lists { graph_keys: columns, list_key: "node_shares", item_keys: &header[1..], header };
    lists.write(&args.destination, global, |push| {
        args.input.for_each_batch(&args.reader(global), |records| {
            let splits =
                entropy.node_shares_all(records).map_err(|error| naming(error, records))?;
            records.iter().zip(&splits).try_for_each(|(record, split)| {
                let total = split.total();
                explain(record, total.method(), split.converged(), args.method);
                let ids: Vec<_> =
                    record.graph().nodes().filter_map(|node| record.node_id(node)).collect();
                let item = |node: usize| {
                    let error = split
                        .standard_errors()
                        .map_or(Field::Absent, |all| Field::Number(all[node]));
                    [Field::Text(&ids[node]), Field::Number(split.shares()[node]), error]
                        .into_iter()
                        .take(width)
                };
                let items: Vec<_> = (0..ids.len()).flat_map(item).collect();
                push(&fields(record, &total.method().to_string(), &total), &items)
            })
        })
    })
}

/// The last two are the bounds, or the standard error and nothing.
fn fields<'a>(record: &'a Record, method: &'a str, measurement: &Measurement) -> [Field<'a>; 8] {
    let number = |value: Option<f64>| value.map_or(Field::Absent, Field::Number);
    let bounds = measurement.bounds();
    [
        Field::Text(record.name()),
        record.class().map_or(Field::Absent, Field::Text),
        Field::Count(record.graph().node_count()),
        Field::Count(record.graph().edge_count()),
        Field::Text(method),
        Field::Number(measurement.value()),
        number(bounds.map(|bounds| bounds.lower()).or(measurement.standard_error())),
        number(bounds.map(|bounds| bounds.upper())),
    ]
}

pub(super) fn naming(error: Error, records: &[Record]) -> anyhow::Error {
    match error {
        Error::InGraph { index, cause } if !matches!(*cause, Error::InvalidParameter { .. }) => {
            anyhow::Error::new(*cause).context(format!("graph {:?}", records[index].name()))
        }
        Error::InGraph { cause, .. } => (*cause).into(),
        error => error.into(),
    }
}

fn explain(record: &Record, used: Method, converged: bool, asked: Method) {
    if asked == Method::Auto && used == Method::Estimate {
        progress::note("the entropy of large graphs is an estimate (see --method exact)");
    }
    if !converged {
        progress::warn(&format!(
            "graph {:?}: the estimate did not reach the tolerance",
            record.name()
        ));
    }
}
