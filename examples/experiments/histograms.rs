//! Figures 2 and 3 of Ye, Wilson and Hancock: accuracy and time against the number of quantiles.

use std::time::Instant;

use graphent::learn::ClassifierKind;
use graphent::prelude::*;

use crate::{FIRST_EIGHT, Lab, Result, evaluate, header, percent, row};

pub fn table(lab: &Lab) -> Result {
    let as_listed = Reader::new().direction(Direction::Directed);
    let tasks = [
        ("COIL objects 1-4", lab.tu(Reader::new(), "COIL20-3NN", &FIRST_EIGHT[..4])?),
        ("COIL objects 1-8", lab.tu(Reader::new(), "COIL20-3NN", FIRST_EIGHT)?),
        ("IAM Protein", lab.iam(as_listed, "Protein", &["train", "valid", "test"])?),
    ];
    header(&[
        "Task",
        "m",
        "Full, SVM",
        "Full, k-NN",
        "Strongly directed, SVM",
        "Strongly directed, k-NN",
        "Size",
        "Embedding, ms",
    ]);
    for (name, graphs) in lab.some(&tasks) {
        for &quantiles in lab.some(&[2, 3, 4, 6]) {
            let embedder = |features| Embedder::new().features(features).quantiles(quantiles);
            let mut cells = vec![quantiles.to_string()];
            let mut baseline = 0.0;
            for features in [Features::Full, Features::StronglyDirected] {
                for kind in [ClassifierKind::Svm, ClassifierKind::Knn] {
                    let score = evaluate(
                        &lab.folds(),
                        &Trainer::embedding(embedder(features)).classifier(kind),
                        graphs,
                    )?;
                    cells.push(percent(score.accuracy()));
                    baseline = score.baseline_accuracy();
                }
            }
            let start = Instant::now();
            embedder(Features::Full).fit_transform(graphs)?;
            cells
                .extend([percent(baseline), format!("{:.1}", 1e3 * start.elapsed().as_secs_f64())]);
            row(name, &cells);
        }
    }
    Ok(())
}
