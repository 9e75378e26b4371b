//! The automatic method on published splits, and what entropy adds to it.

use graphent::data::read_groups;
use graphent::embedding::{Block, Mass};
use graphent::prelude::*;

use crate::{Lab, Result, accuracy, evaluate, header, percent, row, with_error};

/// The name of the folds, the collection, and whether it has labels and attributes.
const PUBLISHED: [(&str, &str, bool, bool); 5] = [
    ("ENZYMES", "ENZYMES-ATTRIBUTES.zip", true, true),
    ("DD", "DD.zip", true, false),
    ("PROTEINS", "PROTEINS", true, false),
    ("NCI1", "NCI1", true, false),
    ("IMDB-BINARY", "IMDB-BINARY", false, false),
];

pub fn published_folds(lab: &Lab) -> Result {
    header(&["Task", "auto", "Calibration error"]);
    for &(name, collection, labels, attributes) in lab.some(&PUBLISHED) {
        let graphs =
            lab.tu(Reader::new().node_labels(labels).node_attributes(attributes), collection, &[])?;
        let folds = read_groups(lab.data.join(format!("folds/{name}.txt")), &graphs)?;
        let trainer = Trainer::auto().node_labels(labels).node_attributes(attributes);
        let score = evaluate(&lab.folds().groups(folds), &trainer, &graphs)?;
        row(
            name,
            &[with_error(&score), format!("{:.3}", score.calibration_error().unwrap_or(1.0))],
        );
    }
    Ok(())
}

pub fn molecules(lab: &Lab) -> Result {
    let read = |reader: Reader, name: &str, parts: &[&str]| {
        let paths = parts.iter().map(|part| lab.data.join(format!("molecules/{name}/{part}.csv")));
        reader.skip_invalid(true).read_all(paths)
    };
    header(&["Task", "Validation", "Test"]);
    for name in lab.some(&["bace", "hiv"]) {
        let read = |part| read(Reader::new().class_column("y"), name, &[part]);
        let train = read("train")?;
        let auc = |part| -> Result<String> {
            let test = read(part)?;
            let score =
                Trainer::auto().evaluate(&train, train.classes()?, &test, test.classes()?)?;
            Ok(score.auc().map_or(String::new(), percent))
        };
        row(&format!("{name}, AUC"), &[auc("valid")?, auc("test")?]);
    }
    let read = |parts| read(Reader::new().value_column("y"), "esol", parts);
    let (train, all) = (read(&["train"])?, read(&["train", "valid", "test"])?);
    let rmse = |test: Collection| -> Result<String> {
        let score =
            Trainer::auto().evaluate_values(&train, train.values()?, &test, test.values()?)?;
        Ok(format!("{:.2}", score.rmse()))
    };
    row("esol, RMSE", &[rmse(read(&["valid"])?)?, rmse(read(&["test"])?)?]);
    println!(
        "\nesol in random folds:\n{}",
        lab.folds().evaluate_values(&Trainer::auto(), &all, all.values()?)?
    );
    Ok(())
}

pub fn ablation(lab: &Lab) -> Result {
    let auto = Embedder::new().features(Features::Auto);
    let spectral = [Block::Spectrum, Block::Eigenvalues, Block::Connectivity, Block::Thermal];
    let variants = [
        ("Everything", auto.clone()),
        (
            "Plain counts for entropy weights, and no `thermal`",
            accuracy::without(auto.clone().mass(Mass::Count), &[Block::Thermal]),
        ),
        (
            "The same, and no spectra at all",
            accuracy::without(auto.clone().mass(Mass::Count), &spectral),
        ),
        ("Thermal entropies alone", auto.blocks([Block::Thermal])),
    ];
    accuracy::compare(lab, &variants)
}
