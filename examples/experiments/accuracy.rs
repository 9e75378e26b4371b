//! The accuracy of the two best methods, and what entropy adds to the multi-scale embedding.

use graphent::data::read_group_column;
use graphent::embedding::{Block, Mass};
use graphent::prelude::*;

use crate::{FIRST_EIGHT, FOUR_OBJECTS, Lab, Result, evaluate, header, percent, row, with_error};

/// The name, collection and classes of the tasks that the defaults were chosen on.
const TASKS: [(&str, &str, &[&str]); 9] = [
    ("MUTAG", "MUTAG", &[]),
    ("ENZYMES", "ENZYMES", &[]),
    ("PROTEINS", "PROTEINS", &[]),
    ("IMDB-BINARY", "IMDB-BINARY", &[]),
    ("NCI1", "NCI1", &[]),
    ("COIL 3NN-20", "COIL20-3NN", &[]),
    ("COIL 3NN-8", "COIL20-3NN", FIRST_EIGHT),
    ("COIL 3NN-4", "COIL20-3NN", FOUR_OBJECTS),
    ("COIL DEL-4", "COIL20-DEL", FOUR_OBJECTS),
];

pub fn table(lab: &Lab) -> Result {
    let folds = lab.folds().repeats(3);
    header(&["Task", "auto", "multiscale", "Size"]);
    let run =
        |name: &str, graphs: &Collection, folds: &CrossValidation, embedder: Embedder| -> Result {
            let auto = evaluate(
                folds,
                &Trainer::embedding(embedder.clone().features(Features::Auto)),
                graphs,
            )?;
            let score = evaluate(folds, &Trainer::embedding(embedder), graphs)?;
            row(name, &[with_error(&auto), with_error(&score), percent(score.baseline_accuracy())]);
            Ok(())
        };
    for (name, collection, classes) in lab.some(&TASKS) {
        run(name, &lab.tu(Reader::new(), collection, classes)?, &folds, Embedder::new())?;
    }

    let ten_times = lab.folds().repeats(if lab.quick { 1 } else { 10 });
    let webs = lab.tu(Reader::new(), "FOODWEBS", &[])?;
    let studies = read_group_column(lab.data.join("tu/FOODWEBS/graphs.tsv"), &webs, "study")?;
    run("FOODWEBS, grouped by study", &webs, &ten_times.clone().groups(studies), Embedder::new())?;
    if lab.quick {
        return Ok(());
    }
    run("UPFD-POL", &lab.tu(Reader::new(), "UPFD-POL", &[])?, &ten_times, Embedder::new())?;
    for (name, collection, classes) in [TASKS[6], TASKS[8]] {
        let graphs = lab.tu(Reader::new(), collection, classes)?;
        // Each object has 72 views in order, so a block is 60 degrees of its turn.
        let blocks =
            CrossValidation::new().folds(6).groups((0..graphs.len()).map(|view| view % 72 / 12));
        run(&format!("{name}, blocked views"), &graphs, &blocks, Embedder::new())?;
    }
    for name in ["ENZYMES", "NCI1"] {
        let graphs = lab.tu(Reader::new().node_labels(true), name, &[])?;
        run(&format!("{name}, node labels"), &graphs, &folds, Embedder::new().node_labels(true))?;
    }
    let graphs = lab.tu(Reader::new().node_attributes(true), "COIL20-3NN", &[])?;
    run("COIL 3NN-20, coordinates", &graphs, &folds, Embedder::new().node_attributes(true))
}

pub fn without(embedder: Embedder, blocks: &[Block]) -> Embedder {
    let all = Block::NAMES.iter().filter_map(|name| name.parse().ok());
    embedder.blocks(all.filter(|block| !blocks.contains(block)))
}

pub fn ablation(lab: &Lab) -> Result {
    let without = |block| without(Embedder::new(), &[block]);
    let variants = [
        ("Everything", Embedder::new()),
        ("Plain counts for entropy weights", Embedder::new().mass(Mass::Count)),
        ("Without `edges`", without(Block::Edges)),
        ("Without `tails`", without(Block::Tails)),
        ("Without `joint`", without(Block::Joint)),
        ("Without `spectrum`", without(Block::Spectrum)),
        ("Without `eigenvalues`", without(Block::Eigenvalues)),
        ("Without `hops`", without(Block::Hops)),
    ];
    compare(lab, &variants)
}

/// One row for each variant, over the nine tasks.
pub fn compare(lab: &Lab, variants: &[(&str, Embedder)]) -> Result {
    let tasks = lab.some(&TASKS);
    let collections: Vec<Collection> = tasks
        .iter()
        .map(|(_, name, classes)| lab.tu(Reader::new(), name, classes))
        .collect::<Result<_>>()?;
    header(&[vec!["Features"], tasks.iter().map(|task| task.0).collect(), vec!["Mean"]].concat());
    for (name, embedder) in variants {
        let trainer = Trainer::embedding(embedder.clone());
        let accuracy = |graphs| Ok(evaluate(&lab.folds(), &trainer, graphs)?.accuracy());
        let mut scores: Vec<f64> = collections.iter().map(accuracy).collect::<Result<_>>()?;
        scores.push(scores.iter().sum::<f64>() / scores.len() as f64);
        row(name, &scores.into_iter().map(percent).collect::<Vec<_>>());
    }
    Ok(())
}
