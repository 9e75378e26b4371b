//! Adds a node descriptor from outside the library, tests it, and cross-validates with it.

use graphent::data::{ErdosRenyi, SmallWorld};
use graphent::embedding::Descriptor;
use graphent::invariants::Battery;
use graphent::prelude::*;

/// How many of each node's neighbours have a higher degree than it has.
fn higher_neighbors(graph: &Graph) -> Vec<f64> {
    let edges = graph.outgoing();
    let higher =
        |u| edges.neighbors(u).iter().filter(|&&v| edges.degree(v) > edges.degree(u)).count();
    graph.nodes().map(|node| higher(node) as f64).collect()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let descriptor = Descriptor::new("higher_neighbors", higher_neighbors);
    let embedder = Embedder::new().descriptor(descriptor.clone());
    Battery::new().descriptor(descriptor).embedder(&embedder)?;

    let mut graphs = Vec::new();
    for seed in 0..20 {
        graphs.extend([
            ErdosRenyi::new().seed(seed).generate()?,
            SmallWorld::new().seed(seed).generate()?,
        ]);
    }
    let classes = ["random", "small world"].repeat(20);
    println!(
        "{}",
        CrossValidation::new().evaluate(&Trainer::embedding(embedder), &graphs, classes)?
    );
    Ok(())
}
