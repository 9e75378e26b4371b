use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use graphent::data::{delaunay_graph, knn_graph};
use graphent::{Collection, Direction, Graph, Record};

use crate::options::{Global, Input, at_least};
use crate::output::write_graphs;

#[derive(clap::Args)]
pub struct Args {
    /// A .graphml, .dot or edge-list file; without an extension, a TU folder
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Replace the edges by arcs to each node's K nearest, by node attributes
    #[arg(long, value_name = "K", value_parser = at_least::<1>, conflicts_with = "delaunay")]
    knn: Option<usize>,
    /// Replace the edges by the Delaunay triangulation of two node attributes
    #[arg(long)]
    delaunay: bool,
    #[command(flatten)]
    input: Input,
}

pub fn run(args: Args, global: &Global) -> Result<()> {
    if args.knn.is_none() && !args.delaunay {
        return write_graphs(&args.output, &args.input.read(global)?, global);
    }
    ensure!(!args.input.options.weighted(), "rebuilt edges have no weights");
    let direction = args.input.options.direction();
    let reader =
        args.input.options.reader(global).node_attributes(true).direction(Direction::Undirected);
    let graphs = args.input.read_with(&reader)?;
    let rebuild = |record: Record| {
        let graph = rebuilt(record.graph(), args.knn)
            .with_context(|| format!("graph {:?}", record.name()))?;
        Ok(match direction {
            Some(Direction::Directed) => record.with_graph(graph.to_directed()),
            Some(Direction::Undirected) => record.with_graph(graph.to_undirected()),
            None => record.with_graph(graph),
        }?)
    };
    let records = graphs.into_iter().map(rebuild).collect::<Result<Vec<_>>>()?;
    write_graphs(&args.output, &Collection::new(records)?, global)
}

fn rebuilt(graph: &Graph, knn: Option<usize>) -> Result<Graph> {
    let points = graph.attributes().context("it has no node attributes")?;
    let edges: Graph = match knn {
        Some(k) => knn_graph(points, k)?.into(),
        None => delaunay_graph(points)?.into(),
    };
    Ok(graph.labels().cloned().into_iter().try_fold(edges, Graph::with_labels)?)
}
