//! The table of Han, Hancock and Wilson, with the default prototype and the size baseline beside it.

use graphent::prelude::*;
use graphent::prototype::Method;

use crate::{FOUR_OBJECTS, Lab, Result, evaluate, header, percent, row, with_error};

pub fn table(lab: &Lab) -> Result {
    let reader = || Reader::new().node_attributes(true);
    let objects = [&["4", "13"], &["8", "16"], FOUR_OBJECTS];
    let tasks: Vec<Collection> = lab
        .some(&objects)
        .iter()
        .map(|classes| lab.tu(reader(), "COIL20-DEL", classes))
        .collect::<Result<_>>()?;
    let (train, test) = (
        lab.iam(reader(), "Letter-HIGH", &["train"])?,
        lab.iam(reader(), "Letter-HIGH", &["test"])?,
    );
    let learner = || Learner::new().effort(if lab.quick { 0.1 } else { 1.0 });
    let methods = [
        ("Supergraph with MDL", learner().method(Method::Supergraph), Some(1)),
        ("Supergraph without MDL", learner().method(Method::SupergraphNoMdl), Some(1)),
        ("Set median", learner().method(Method::Median), Some(1)),
        ("Prototype", learner(), Some(3)),
        ("Prototype, coordinates", learner().node_attributes(true), Some(3)),
        ("Auto", learner().method(Method::Auto), None),
        ("Auto, coordinates", learner().method(Method::Auto).node_attributes(true), None),
    ];
    header(
        &[&["Method"], lab.some(&["Cat and pig", "Two bottles", "All four"]), &["Letter HIGH"]]
            .concat(),
    );
    let mut baselines = Vec::new();
    for (name, learner, components) in lab.some(&methods) {
        // An object looks different from each side; a letter has one shape.
        let mixture = components.iter().fold(learner.clone(), |all, &count| all.components(count));
        let trainer = Trainer::prototypes(mixture);
        let mut scores: Vec<_> = tasks
            .iter()
            .map(|graphs| evaluate(&lab.folds(), &trainer, graphs))
            .collect::<Result<_>>()?;
        let trainer = Trainer::prototypes(learner.clone());
        scores.push(trainer.evaluate(&train, train.classes()?, &test, test.classes()?)?);
        row(name, &scores.iter().map(with_error).collect::<Vec<_>>());
        baselines = scores.iter().map(|score| percent(score.baseline_accuracy())).collect();
    }
    row("Size baseline", &baselines);
    Ok(())
}
