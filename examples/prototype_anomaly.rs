//! Learns the prototype of some noisy networks, and finds the one that does not belong.
//!
//! Run with `cargo run --release --example prototype_anomaly`.

use std::error::Error;

use graphent::Graph;
use graphent::data::SmallWorld;
use graphent::prototype::Learner;

fn main() -> Result<(), Box<dyn Error>> {
    // Rings of 24 nodes with a few edges rewired at random, and one with half of them rewired.
    let ring = |rewiring, seed| {
        SmallWorld::new().nodes(24).mean_degree(4).rewiring(rewiring).seed(seed).generate()
    };
    let usual: Vec<Graph> = (0..35).map(|seed| ring(0.05, seed)).collect::<Result<_, _>>()?;
    let (training, unseen) = usual.split_at(30);

    let prototype = Learner::new().fit(training)?;
    let shape = prototype.components()[0].to_graph();
    println!("prototype: {} nodes, {} edges", shape.node_count(), shape.edge_count());
    let (length, null) = (prototype.code_length(), prototype.null_code_length());
    println!("training graphs: {length:.0} nats, against {null:.0} as random graphs");

    for graph in unseen {
        println!("usual graph:   {:6.1} nats", prototype.score(graph)?.code_length());
    }
    println!("rewired graph: {:6.1} nats", prototype.score(&ring(0.5, 99)?)?.code_length());

    let sample = &prototype.sample(1, 0)?[0];
    println!("a new graph: {} nodes, {} edges", sample.node_count(), sample.edge_count());
    Ok(())
}
