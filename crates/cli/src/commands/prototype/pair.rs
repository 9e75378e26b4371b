use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use graphent::Record;
use graphent::prototype::Matcher;

use crate::options::{Global, Optionally, ReadOptions, positive};
use crate::output::{TextTable, print_summary, progress};

#[derive(clap::Args)]
pub struct Args {
    /// A file with one graph
    a: PathBuf,
    /// A file with the graph to find its nodes in
    b: PathBuf,
    /// Multiplies the search for correspondences [default: 1]
    #[arg(long, value_name = "X", value_parser = positive)]
    effort: Option<f64>,
    #[command(flatten)]
    options: ReadOptions,
}

#[derive(serde::Serialize)]
struct Report<'a> {
    map: &'a [Option<u32>],
    cost: f64,
    /// The same map, by the ids in the files.
    pairs: Vec<(String, Option<String>)>,
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    ensure!(!args.options.weighted(), "matching does not support edge weights");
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
    let matching = Matcher::new()
        .node_labels(args.options.node_labels())
        .node_attributes(args.options.node_attributes())
        .seed(global.seed)
        .observer(progress::observer())
        .optionally(args.effort, Matcher::effort)
        .optionally(global.max_prototype_nodes, Matcher::max_nodes)
        .match_graphs(a.graph(), b.graph())?;
    let ids = a.graph().nodes().filter_map(|node| a.node_id(node));
    let pairs = ids.zip(matching.map().iter().map(|partner| b.node_id((*partner)?))).collect();
    let report = Report { map: matching.map(), cost: matching.cost(), pairs };
    let rows = report
        .pairs
        .iter()
        .map(|(id, partner)| [id.as_str(), partner.as_deref().unwrap_or("(none)")]);
    print_summary(
        global,
        &report,
        &TextTable::render([[a.name(), b.name()]].into_iter().chain(rows)),
    )
}
