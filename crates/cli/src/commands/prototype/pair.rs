use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use graphent::Record;
use graphent::prototype::{Edit, Matching};
use serde::Serialize;

use crate::options::{EditOptions, Global, ReadOptions};
use crate::output::{TextTable, print_summary};

#[derive(clap::Args)]
pub struct Args {
    /// A file with one graph
    a: PathBuf,
    /// A file with the graph to find its nodes in
    b: PathBuf,
    #[command(flatten)]
    edit: EditOptions,
    #[command(flatten)]
    options: ReadOptions,
}

#[derive(Serialize)]
struct Report<'a> {
    map: &'a [Option<u32>],
    cost: f64,
    lower: f64,
    exact: bool,
    /// The same map, by the ids in the files.
    pairs: Vec<(String, Option<String>)>,
    edits: Vec<Step<'a>>,
}

/// An insertion names nodes of the second graph, and any other edit those of the first.
#[derive(Serialize)]
struct Step<'a> {
    edit: &'static str,
    nodes: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    to: Option<&'a str>,
    cost: f64,
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    let matcher = args.edit.matcher(&args.options, global)?;
    let reader = args.options.reader(global);
    let read_one = |path: &Path| -> Result<Record> {
        let graphs = reader.read(path)?;
        ensure!(
            graphs.len() == 1,
            "{} holds {} graphs, but matching takes one",
            path.display(),
            graphs.len()
        );
        Ok(graphs[0].clone())
    };
    let (a, b) = (read_one(&args.a)?, read_one(&args.b)?);
    let matching = matcher.match_graphs(&a, &b)?;
    let report = Report::new(&a, &b, &matching);
    print_summary(global, &report, &report.to_text(&a, &b))
}

impl<'a> Report<'a> {
    fn new(a: &'a Record, b: &'a Record, matching: &'a Matching) -> Self {
        let map = matching.map();
        let ids = a.graph().nodes().filter_map(|node| a.node_id(node));
        let step = |&(edit, cost): &(Edit, f64)| {
            let partners = edit.nodes().filter_map(|node| *map.get(node as usize)?);
            let (before, after) = match (edit.is_insertion(), edit.is_deletion()) {
                (true, _) => (Vec::new(), edit.nodes().collect()),
                (_, true) => (edit.nodes().collect(), Vec::new()),
                _ => (edit.nodes().collect(), partners.collect()),
            };
            let owner = if edit.is_insertion() { b } else { a };
            let nodes = edit.nodes().filter_map(|node| owner.node_id(node)).collect();
            Step { edit: edit.name(), nodes, from: label(a, &before), to: label(b, &after), cost }
        };
        Self {
            map,
            cost: matching.cost(),
            lower: matching.lower_bound(),
            exact: matching.is_exact(),
            pairs: ids.zip(map.iter().map(|partner| b.node_id((*partner)?))).collect(),
            edits: matching.edits().iter().map(step).collect(),
        }
    }

    fn to_text(&self, a: &Record, b: &Record) -> String {
        let short = |cost: f64| ((cost * 1e6).round() / 1e6).to_string();
        let pairs = self.pairs.iter().map(|(id, to)| [id, to.as_deref().unwrap_or("(none)")]);
        let mut text = TextTable::render([[a.name(), b.name()]].into_iter().chain(pairs));
        if !self.edits.is_empty() {
            let link = if a.graph().is_directed() { " -> " } else { " - " };
            let has_labels = self.edits.iter().any(|step| step.from.or(step.to).is_some());
            let header = ["edit", "nodes", "cost", if has_labels { "label" } else { "" }];
            let rows = self.edits.iter().map(|step| {
                let labels: Vec<&str> = step.from.into_iter().chain(step.to).collect();
                [
                    step.edit.replace('_', " "),
                    step.nodes.join(link),
                    short(step.cost),
                    labels.join(" to "),
                ]
            });
            text += "\n";
            text += &TextTable::render([header.map(String::from)].into_iter().chain(rows));
        }
        let proof = match self.exact {
            true => "proved to be the least".to_owned(),
            false => format!("and no edit costs under {}", short(self.lower)),
        };
        format!("{text}\ncost {}, {proof}", short(self.cost))
    }
}

/// The label of one node, or of the edge between two.
fn label<'a>(record: &'a Record, nodes: &[u32]) -> Option<&'a str> {
    match *nodes {
        [node] => record.graph().labels()?.get(node),
        [from, to] => record.graph().edge_label(from, to),
        _ => None,
    }
}
