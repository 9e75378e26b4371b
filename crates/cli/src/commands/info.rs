use std::collections::HashMap;

use anyhow::Result;
use graphent::data::Limit;
use graphent::{Collection, Direction, Graph, Record};
use serde::{Serialize, Serializer};

use crate::options::{Global, Input};
use crate::output::{TextTable, print_summary};

#[derive(clap::Args)]
pub struct Args {
    /// List each graph's name, class and size too
    #[arg(long)]
    per_graph: bool,
    #[command(flatten)]
    input: Input,
}

#[derive(Default, Serialize)]
struct Info {
    graphs: usize,
    directed: bool,
    nodes: usize,
    edges: usize,
    self_loops_dropped: usize,
    duplicates_merged: usize,
    #[serde(serialize_with = "as_object")]
    classes: Vec<(String, usize)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    values: Option<Values>,
    #[serde(skip_serializing_if = "Option::is_none")]
    per_graph: Option<Vec<Row>>,
}

#[derive(Serialize)]
struct Values {
    count: usize,
    least: f64,
    most: f64,
}

#[derive(Serialize)]
struct Row {
    name: String,
    class: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    group: Option<String>,
    nodes: usize,
    edges: usize,
}

fn as_object<S: Serializer>(pairs: &[(String, usize)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(class, count)| (class, count)))
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    let mut info = Info { per_graph: args.per_graph.then(Vec::new), ..Info::default() };
    let mut classes: HashMap<String, usize> = HashMap::new();
    let mut first: Option<(bool, String)> = None;
    let mut visit = |records: &[Record]| {
        for record in records {
            let graph = record.graph();
            // Each input is streamed on its own, so only here do their directions meet.
            if graph.edge_count() > 0 {
                let (directed, name) =
                    first.get_or_insert_with(|| (graph.is_directed(), record.name().to_owned()));
                anyhow::ensure!(
                    *directed == graph.is_directed(),
                    "graph {:?} is {}, but {name:?} is not: choose one direction for all (see --directed)",
                    record.name(),
                    graph.direction()
                );
            }
            info.add(record);
            if let Some(class) = record.class() {
                *classes.entry(class.to_owned()).or_default() += 1;
            }
        }
        let totals =
            [(Limit::Graphs, info.graphs), (Limit::Nodes, info.nodes), (Limit::Edges, info.edges)];
        Ok(totals
            .into_iter()
            .try_for_each(|(limit, total)| global.limits().allow(limit, total as u64))?)
    };
    if args.input.is_quicker_whole() {
        visit(&args.input.read(global)?)?;
    } else {
        args.input.for_each_batch(&args.input.options.reader(global), visit)?;
    }
    info.directed = first.map_or(info.directed, |first| first.0);
    info.classes = in_class_order(&classes)?;
    print_summary(global, &info, &if global.json { String::new() } else { info.to_text() })
}

/// The order in which the library lists classes.
fn in_class_order(counts: &HashMap<String, usize>) -> Result<Vec<(String, usize)>> {
    let empty = Graph::from_edges(Direction::Undirected, 0, [])?;
    let one_each = Collection::new(
        counts.keys().map(|class| Record::new("", empty.clone()).with_class(class)),
    )?;
    Ok(one_each
        .class_counts()
        .into_iter()
        .map(|(class, _)| (class.to_owned(), counts[class]))
        .collect())
}

impl Info {
    fn add(&mut self, record: &Record) {
        let (graph, value) = (record.graph(), record.value());
        let (nodes, edges, cleaning) = (graph.node_count(), graph.edge_count(), graph.cleaning());
        self.graphs += 1;
        self.directed |= graph.is_directed();
        self.nodes += nodes;
        self.edges += edges;
        self.self_loops_dropped += cleaning.self_loops_dropped();
        self.duplicates_merged += cleaning.duplicates_merged();
        if let Some(value) = value {
            let Values { count, least, most } =
                self.values.take().unwrap_or(Values { count: 0, least: value, most: value });
            self.values =
                Some(Values { count: count + 1, least: least.min(value), most: most.max(value) });
        }
        if let Some(rows) = &mut self.per_graph {
            let (class, group) =
                (record.class().map(str::to_owned), record.group().map(str::to_owned));
            rows.push(Row { name: record.name().to_owned(), class, value, group, nodes, edges });
        }
    }

    fn to_text(&self) -> String {
        let direction = if self.directed { Direction::Directed } else { Direction::Undirected };
        let counts = [
            ("graphs", self.graphs),
            ("nodes", self.nodes),
            ("edges", self.edges),
            ("self-loops dropped", self.self_loops_dropped),
            ("duplicates merged", self.duplicates_merged),
        ];
        let values = self.values.iter().map(|Values { count, least, most }| {
            [format!("values from {least} to {most}"), count.to_string()]
        });
        let rows = ([["direction".to_owned(), direction.to_string()]].into_iter())
            .chain(counts.map(|(name, count)| [name.to_owned(), count.to_string()]))
            .chain(
                self.classes
                    .iter()
                    .map(|(class, count)| [format!("class {class}"), count.to_string()]),
            )
            .chain(values);
        let summary = TextTable::render(rows);
        let Some(graphs) = &self.per_graph else { return summary };
        let target =
            if self.values.is_some() && self.classes.is_empty() { "value" } else { "class" };
        let cells = graphs.iter().map(|row| {
            let target = row.class.clone().or(row.value.map(|value| value.to_string()));
            [
                row.name.clone(),
                target.unwrap_or_default(),
                row.nodes.to_string(),
                row.edges.to_string(),
            ]
        });
        let header = ["name", target, "nodes", "edges"].map(str::to_owned);
        format!(
            "{}\n\n{}",
            TextTable::render([header].into_iter().chain(cells)).trim_end(),
            summary
        )
    }
}
