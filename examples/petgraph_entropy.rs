//! The von Neumann entropy of petgraph graphs: undirected, weighted and directed.

use graphent::entropy::{self, Entropy};
use graphent::petgraph::graph::{DiGraph, UnGraph};
use graphent::{DirectedGraph, UndirectedGraph};

fn main() -> Result<(), entropy::Error> {
    let roads =
        UnGraph::<(), f64>::from_edges([(0, 1, 5.0), (1, 2, 1.0), (2, 0, 1.0), (2, 3, 0.5)]);
    let (graph, _ids) = UndirectedGraph::from_weighted_petgraph(&roads, |&traffic| traffic)?;
    let bounds = entropy::bounds(&graph);
    println!("exact:    {:.4} nats", entropy::exact(&graph)?);
    println!("bounds:   {:.4} to {:.4} nats", bounds.lower(), bounds.upper());
    println!("weighted: {:.4} nats", Entropy::new().weighted(true).measure(&graph)?.value());

    let links = DiGraph::<(), ()>::from_edges([(0, 1), (1, 0), (1, 2), (2, 3), (3, 0)]);
    let (graph, ids) = DirectedGraph::from_petgraph(&links)?;
    println!("directed: {:.4} nats", entropy::exact(&graph)?);
    println!("edge sum: {:.4}, from these terms:", entropy::edge_sum(&graph));
    for term in entropy::edge_terms(&graph) {
        let (from, to) = (ids[term.source() as usize], ids[term.target() as usize]);
        println!("  {from:?} -> {to:?}: {:.3}", term.one_way() + term.two_way());
    }
    Ok(())
}
