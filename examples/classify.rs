//! Measures a classifier, trains it, saves it, and asks the saved copy about a new graph.
//!
//! For your own graphs, start from `data::read(path)?` and its `classes()?`.

use graphent::data::SmallWorld;
use graphent::prelude::*;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let ring =
        |rewiring, seed| SmallWorld::new().nodes(60).rewiring(rewiring).seed(seed).generate();
    let (mut graphs, mut classes) = (Vec::new(), Vec::new());
    for seed in 0..40 {
        for (class, rewiring) in [("orderly", 0.05), ("mixed", 0.2), ("random", 0.5)] {
            graphs.push(ring(rewiring, seed + 100 * graphs.len() as u64)?);
            classes.push(class);
        }
    }

    let trainer = Trainer::new();
    let score = CrossValidation::new().evaluate(&trainer, &graphs, &classes)?;
    println!("accuracy {:.3}; by size alone {:.3}", score.accuracy(), score.baseline_accuracy());
    println!("{}", score.confusion());

    let folder = tempfile::tempdir()?;
    let path = folder.path().join("classifier.json");
    trainer.fit(&graphs, &classes)?.save(&path)?;
    let classifier = Classifier::load(&path)?;
    println!("a ring with 45% of its edges moved is {}", classifier.predict([&ring(0.45, 7)?])?[0]);
    Ok(())
}
