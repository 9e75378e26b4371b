use anyhow::Result;
use graphent::{Direction, Graph};
use serde::{Serialize, Serializer};

use crate::options::{Global, Input};
use crate::output::{TextTable, print_summary};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    input: Input,
}

#[derive(Serialize)]
struct Info<'a> {
    graphs: usize,
    directed: bool,
    nodes: usize,
    edges: usize,
    self_loops_dropped: usize,
    duplicates_merged: usize,
    #[serde(serialize_with = "as_object")]
    classes: Vec<(&'a str, usize)>,
}

fn as_object<S: Serializer>(pairs: &[(&str, usize)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().copied())
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    let graphs = args.input.read(global)?;
    let info = Info {
        graphs: graphs.len(),
        directed: graphs.direction() == Direction::Directed,
        nodes: graphs.graphs().map(Graph::node_count).sum(),
        edges: graphs.graphs().map(Graph::edge_count).sum(),
        self_loops_dropped: graphs.cleaning().self_loops_dropped(),
        duplicates_merged: graphs.cleaning().duplicates_merged(),
        classes: graphs.class_counts(),
    };
    let counts = [
        ("graphs", info.graphs),
        ("nodes", info.nodes),
        ("edges", info.edges),
        ("self-loops dropped", info.self_loops_dropped),
        ("duplicates merged", info.duplicates_merged),
    ];
    let rows = ([["direction".to_owned(), graphs.direction().to_string()]].into_iter())
        .chain(counts.map(|(name, count)| [name.to_owned(), count.to_string()]))
        .chain(
            info.classes.iter().map(|(class, count)| [format!("class {class}"), count.to_string()]),
        );
    print_summary(global, &info, &TextTable::render(rows))
}
