use std::path::PathBuf;

use anyhow::Result;
use graphent::learn::ModelFile;
use graphent::prototype::{Component, Iteration, Placement, Prototype};
use serde::Serialize;

use crate::options::{Global, Input, LearnOptions, PrototypeMethod};
use crate::output::{TextTable, plots, print_summary, progress};

#[derive(clap::Args)]
pub struct Args {
    /// Where to save the prototype
    #[arg(short, long, value_name = "MODEL")]
    output: PathBuf,
    #[arg(long, default_value = "prototype")]
    method: PrototypeMethod,
    #[command(flatten)]
    options: LearnOptions,
    /// Draw the prototype, with opacity by probability
    #[arg(long, value_name = "F.svg")]
    plot: Option<PathBuf>,
    /// Draw the code length by iteration
    #[arg(long, value_name = "F.svg")]
    trace_plot: Option<PathBuf>,
    #[command(flatten)]
    input: Input,
}

#[derive(Serialize, Clone)]
struct Shape<'a> {
    weight: f64,
    nodes: usize,
    edges: Vec<(u32, u32)>,
    node_probabilities: Vec<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    node_names: Option<&'a [String]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    node_labels: Option<Vec<&'a str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    edge_labels: Option<Vec<String>>,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    only_component: Option<Shape<'a>>,
    components: Vec<Shape<'a>>,
    code_length: Vec<f64>,
    data_cost: Vec<f64>,
    entropy: Vec<f64>,
    null_code_length: f64,
    converged: bool,
    names: Vec<&'a str>,
    assignments: Vec<usize>,
    maps: Vec<&'a [Option<u32>]>,
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    let learner = args.options.learner(args.method, &args.input.options, global)?;
    let graphs = args.input.read(global)?;
    let prototype = learner.observer(progress::observer()).fit(&graphs)?;
    prototype.save(&args.output)?;
    if let Some(path) = &args.plot {
        plots::save(path, &plots::prototype(&prototype)?)?;
    }
    if let Some(path) = &args.trace_plot {
        plots::save(path, &plots::code_length(&prototype)?)?;
    }
    let is_exact = graphs.len() > 1 && prototype.is_unanimous();
    if !prototype.beats_null() && !is_exact {
        progress::warn(
            "the prototype does not beat the null model: the graphs are too few, too small or too unlike",
        );
    }
    let report = Report::new(&prototype, graphs.iter().map(|record| record.name()).collect());
    print_summary(global, &report, &report.to_text())
}

impl<'a> Report<'a> {
    fn new(prototype: &'a Prototype, names: Vec<&'a str>) -> Self {
        let shape = |component: &'a Component| {
            let graph = component.to_graph();
            Shape {
                weight: component.weight(),
                nodes: component.node_count(),
                edges: graph.edges().collect(),
                node_probabilities: component.node_probabilities().as_slice().to_vec(),
                node_names: component.node_names(),
                node_labels: component.labels(),
                edge_labels: graph.edge_labels().map(|all| all.iter().map(Into::into).collect()),
            }
        };
        let components: Vec<Shape> = prototype.components().iter().map(shape).collect();
        let series = |part: fn(&Iteration) -> f64| prototype.trace().iter().map(part).collect();
        Self {
            only_component: (components.len() == 1).then(|| components[0].clone()),
            components,
            code_length: series(Iteration::code_length),
            data_cost: series(Iteration::data_cost),
            entropy: series(Iteration::entropy),
            null_code_length: prototype.null_code_length(),
            converged: prototype.converged(),
            names,
            assignments: prototype.placements().iter().map(Placement::component).collect(),
            maps: prototype.placements().iter().map(Placement::map).collect(),
        }
    }

    fn to_text(&self) -> String {
        let nats = |value: f64| format!("{value:.2}");
        let shapes = self.components.iter().enumerate().map(|(index, shape)| {
            [
                index.to_string(),
                format!("{:.2}", shape.weight),
                shape.nodes.to_string(),
                shape.edges.len().to_string(),
            ]
        });
        let steps = (0..self.code_length.len()).map(|step| {
            [
                step.to_string(),
                nats(self.code_length[step]),
                nats(self.data_cost[step]),
                nats(self.entropy[step]),
            ]
        });
        let null =
            ["null model".to_owned(), nats(self.null_code_length), String::new(), String::new()];
        let header = |titles: [&str; 4]| [titles.map(str::to_owned)].into_iter();
        let shapes =
            TextTable::render(header(["component", "weight", "nodes", "edges"]).chain(shapes));
        let steps =
            header(["iteration", "code length", "data cost", "entropy"]).chain(steps).chain([null]);
        format!("{shapes}\n{}", TextTable::render(steps))
    }
}
