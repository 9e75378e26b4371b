use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use graphent::Record;
use graphent::learn::{Explanation, Similar};
use graphent::plot::{Drawing, Panels};
use serde::Serialize;

use crate::failure::Usage;
use crate::options::{Global, Input, Predictor};
use crate::output::{
    Destination, Field, TextTable, plots, print_summary, progress, rounded, write_results,
};

const DRAWN_GRAPHS: usize = 12;
/// Of a larger graph, the nodes that matter most are drawn, with their surroundings.
const DRAWN_NODES: usize = 150;
const PRINTED_NODES: usize = 8;

#[derive(clap::Args)]
pub struct Args {
    /// A model that `train` saved
    model: PathBuf,
    /// The class to explain [default: the predicted one]
    #[arg(long, value_name = "C", allow_hyphen_values = true)]
    class: Option<String>,
    /// Draw the first twelve graphs, with their nodes coloured by contribution
    #[arg(long, value_name = "F.svg")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    input: Input,
}

#[derive(Serialize)]
struct Report<'a> {
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    class: Option<&'a str>,
    score: f64,
    nodes: Vec<Node<'a>>,
    similar: Vec<Neighbor>,
}

#[derive(Serialize)]
struct Node<'a> {
    node: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'a str>,
    contribution: f64,
}

#[derive(Serialize)]
struct Neighbor {
    name: String,
    distance: f64,
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    let model = Predictor::load(&args.model)?.observer(progress::observer());
    if matches!((&model, &args.class), (Predictor::Values(_), Some(_))) {
        bail!(Usage("--class needs a classifier, but this model predicts numbers".into()));
    }
    let graphs = args.input.read_with(&args.input.options.reader_for(model.schema(), global)?)?;
    progress::warn_all(&model.warnings_for(&graphs));
    let counter = progress::counter("graphs explained");
    let explain = |record: &Record| {
        let explanation = match (&model, &args.class) {
            (Predictor::Classes(model), Some(class)) => model.explain_class(record, class),
            (Predictor::Classes(model), None) => model.explain(record),
            (Predictor::Values(model), _) => model.explain(record),
        };
        counter.inc(1);
        explanation.with_context(|| format!("graph {:?}", record.name()))
    };
    let explanations: Vec<Explanation> = graphs.iter().map(explain).collect::<Result<_>>()?;
    drop(counter);
    args.plot.as_ref().map(|path| draw(path, &graphs, &explanations)).transpose()?;

    let mut reports =
        graphs.iter().zip(&explanations).map(|(record, why)| Report::new(record, why));
    if args.destination.prints_text(global) {
        return print_summary(
            global,
            &(),
            &reports.map(Report::text).collect::<Vec<_>>().join("\n"),
        );
    }
    let header = ["name", "node", "label", "contribution"].map(String::from);
    write_results(&args.destination, global, &header, |results| {
        reports.try_for_each(|report| {
            results.object(&report)?;
            report.nodes.iter().try_for_each(|Node { node, label, contribution }| {
                let label = label.map_or(Field::Absent, Field::Text);
                results.row(&[
                    Field::Text(report.name),
                    Field::Text(node),
                    label,
                    Field::Number(*contribution),
                ])
            })
        })
    })
}

fn title(name: &str, class: Option<&str>, score: f64) -> String {
    let title = match class {
        Some(class) => format!("{name}: class {class}, score {score:+.2}"),
        None => format!("{name}: value {}", rounded(score)),
    };
    title.replace(char::is_control, " ")
}

impl<'a> Report<'a> {
    fn new(record: &'a Record, why: &'a Explanation) -> Self {
        let node = |(node, &contribution): (u32, &f64)| Node {
            node: record.node_id(node).unwrap_or_default(),
            label: record.graph().labels().and_then(|labels| labels.get(node)),
            contribution,
        };
        let neighbor = |similar: &Similar| Neighbor {
            name: similar
                .name()
                .map_or_else(|| format!("training graph {}", similar.index()), str::to_owned),
            distance: similar.distance(),
        };
        Self {
            name: record.name(),
            class: why.class(),
            score: why.score(),
            nodes: (0..).zip(why.contributions()).map(node).collect(),
            similar: why.similar().iter().map(neighbor).collect(),
        }
    }

    /// The nodes that matter most, and the similar graphs.
    fn text(mut self) -> String {
        self.nodes.sort_by(|a, b| b.contribution.abs().total_cmp(&a.contribution.abs()));
        let nodes =
            self.nodes.iter().take(PRINTED_NODES).map(|Node { node, label, contribution }| {
                [
                    format!("  node {node} {}", label.unwrap_or_default()),
                    format!("{contribution:+.3}"),
                ]
            });
        let similar = self.similar.iter().map(|each| {
            [format!("  similar to {}", each.name), format!("at {:.3}", each.distance)]
        });
        format!(
            "{}\n{}",
            title(self.name, self.class, self.score),
            TextTable::render(nodes.chain(similar))
        )
    }
}

fn draw(path: &Path, graphs: &[Record], explanations: &[Explanation]) -> Result<()> {
    if graphs.len() > DRAWN_GRAPHS {
        progress::note(&format!(
            "the plot shows the first {DRAWN_GRAPHS} of {} graphs",
            graphs.len()
        ));
    }
    let drawing = |(record, why): (&Record, &Explanation)| {
        Drawing::record(record)
            .values("contribution", why.contributions())
            .excerpt(DRAWN_NODES)
            .title(title(record.name(), why.class(), why.score()))
    };
    let drawings: Vec<Drawing> =
        graphs.iter().zip(explanations).take(DRAWN_GRAPHS).map(drawing).collect();
    let svg = match &drawings[..] {
        [only] => only.to_svg(),
        _ => Panels::new(drawings).to_svg(),
    };
    plots::save(path, &svg?)
}
