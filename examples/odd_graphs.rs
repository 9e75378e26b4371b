//! Work on a collection without classes: the odd graphs, the nearest ones, and whether a new batch
//! is like the old.

use graphent::data::{ScaleFree, SmallWorld};
use graphent::explore::{self, AnomalyDetector};
use graphent::prelude::*;

fn main() -> graphent::Result<()> {
    let ring = |rewiring, seed| {
        SmallWorld::new().nodes(40).mean_degree(4).rewiring(rewiring).seed(seed).generate()
    };
    let normal = (0..200).map(|seed| ring(0.1, seed)).collect::<Result<Vec<_>, _>>()?;

    // The last of these has as many nodes and nearly as many edges as the others.
    let hubs = ScaleFree::new().nodes(40).mean_degree(4).generate()?;
    let new = [ring(0.1, 200)?, ring(0.1, 201)?, hubs];
    let found = AnomalyDetector::new().fit(&normal)?.score(&new)?;
    for (index, anomaly) in found.iter().enumerate() {
        println!("new graph {index}: score {:.2}, p = {:.3}", anomaly.score(), anomaly.p_value());
    }
    assert!(found[2].p_value() < 0.01);

    let search = Comparison::new().measure(Measure::Multiscale);
    for near in &search.nearest_among(&new[..1], &normal, 3)?[0] {
        println!("new graph 0 is {:.2} from normal graph {}", near.distance(), near.index());
    }

    // Few of these are odd alone, but together they show that more edges are rewired.
    let drifted = (300..340).map(|seed| ring(0.13, seed)).collect::<Result<Vec<_>, _>>()?;
    let comparison = explore::compare(&normal, &drifted)?;
    println!("the batches differ with p = {}", comparison.p_value());
    for difference in &comparison.differences()[..3] {
        let [before, after] = difference.means();
        println!("  {}: from {before:.3} to {after:.3}", difference.descriptor());
    }
    assert!(comparison.p_value() < 0.05);
    Ok(())
}
