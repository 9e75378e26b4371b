//! Converts a petgraph graph.

use graphent::UndirectedGraph;
use graphent::petgraph::graph::UnGraph;

fn main() -> Result<(), graphent::Error> {
    let ring = UnGraph::<(), ()>::from_edges([(0, 1), (1, 2), (2, 3), (3, 0)]);
    let (graph, _ids) = UndirectedGraph::from_petgraph(&ring)?;
    println!("{} nodes, {} edges", graph.node_count(), graph.edge_count());
    Ok(())
}
