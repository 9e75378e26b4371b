//! Saving and loading, damaged files, and the files that every later version must open.
#![cfg(feature = "serde")]

use graphent_core::strategies::*;
use graphent_core::{Attributes, Labels, UndirectedGraph};
use graphent_embedding::{Embedder, Embedding, Features, Pca};
use graphent_learn::*;
use graphent_prototype::{Learner, Prototype};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::Value;

/// A ring, or a wheel if it has a hub, with weights, labels and coordinates.
fn shape(rim: u32, hub: bool) -> UndirectedGraph {
    let n = rim + u32::from(hub);
    let ring = (0..rim).map(|u| (u, (u + 1) % rim, 1.0 + f64::from(u % 2)));
    let spokes = (0..rim).filter(|_| hub).map(|u| (u, rim, 0.5));
    let graph = UndirectedGraph::from_weighted_edges(n as usize, ring.chain(spokes)).unwrap();
    let labels = Labels::new((0..n).map(|u| if u == rim { "hub" } else { "rim" }));
    let points =
        Attributes::from_rows((0..n).map(|u| [f64::from(u), f64::from(u * u % 5)])).unwrap();
    graph.with_labels(labels).unwrap().with_attributes(points).unwrap()
}

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/v1/{name}.json", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

const CLASSIFIERS: [&str; 4] =
    ["multiscale-svm", "histogram-svm", "histogram-knn", "prototype-classifier"];

#[test]
fn version_1_classifiers_open_and_predict() {
    for name in CLASSIFIERS {
        let classifier = Classifier::from_json(&fixture(name)).unwrap();
        assert_eq!(
            classifier.predict(&[shape(6, true), shape(6, false)]).unwrap(),
            ["wheel", "ring"],
            "{name}"
        );
        assert_eq!(classifier.to_json().unwrap(), fixture(name).trim_end());
    }
}

#[test]
fn version_1_embeddings_open_and_give_the_same_rows() {
    let multiscale = Embedding::from_json(&fixture("multiscale-embedding")).unwrap();
    let projected = Embedding::from_json(&fixture("histogram-pca-embedding")).unwrap();
    let digest = |embedding: &Embedding, rim| {
        let row = embedding.transform([&shape(rim, true)]).unwrap();
        row.iter().zip(1..).map(|(value, column)| value * f64::from(column).sqrt()).sum::<f64>()
    };
    // The wheel of 600 takes the estimates' path.
    let digests = [digest(&multiscale, 6), digest(&multiscale, 600), digest(&projected, 6)];
    approx::assert_relative_eq!(
        &digests[..],
        &[233.81743172136083, 1364.1812502295936, -0.017700663729642113][..],
        max_relative = 1e-9
    );
}

#[test]
fn version_1_prototypes_open_and_give_the_same_code_lengths() {
    let lengths = ["prototype", "supergraph"].map(|name| {
        let prototype = Prototype::from_json(&fixture(name)).unwrap();
        assert_eq!(prototype.to_json().unwrap(), fixture(name).trim_end());
        prototype.score(&shape(6, true)).unwrap().code_length()
    });
    approx::assert_relative_eq!(
        &lengths[..],
        &[-45.676844329752996, 25.22920232574523][..],
        max_relative = 1e-9
    );
}

#[test]
fn damaged_files_name_their_fault() {
    let text = fixture("histogram-knn");
    let error = |text: &str| Classifier::from_json(text).unwrap_err();
    for length in [0, 10, text.len() / 2, text.trim_end().len() - 1] {
        assert!(matches!(error(&text[..length]), Error::NotAModel { .. }));
    }
    assert!(matches!(error(&text.replace("wheel", "whale")), Error::Checksum));
    assert!(matches!(
        error(r#"{"format":"graphent-model","version":2}"#),
        Error::UnknownVersion { found: 2, .. }
    ));
    assert!(matches!(error(&fixture("prototype")), Error::WrongKind { .. }));
    let folder = tempfile::tempdir().unwrap();
    let missing = Classifier::load(folder.path().join("absent.json")).unwrap_err();
    assert!(missing.to_string().contains("absent.json"));
}

#[test]
fn indenting_is_no_edit_but_a_space_in_a_name_is() {
    let text = fixture("histogram-knn");
    let indented = Classifier::from_json(&text.replace(',', ",\r\n  ")).unwrap();
    assert_eq!(indented.to_json().unwrap(), text.trim_end());
    assert!(matches!(
        Classifier::from_json(&text.replace("wheel", "whe el")),
        Err(Error::Checksum)
    ));
}

/// Calls `visit` with each copy of `root` in which one value under `pointer` is replaced.
fn for_each_edit(root: &Value, pointer: &str, visit: &mut dyn FnMut(Value)) {
    let (children, edits): (Vec<String>, Vec<Value>) = match root.pointer(pointer).unwrap() {
        Value::Object(fields) => (fields.keys().cloned().collect(), vec![Value::Null]),
        Value::Array(items) if !items.is_empty() => {
            (vec!["0".into()], vec![items[1..].into(), items[..0].into()])
        }
        Value::Number(_) => {
            (vec![], vec![0.into(), (-1).into(), 999.into(), u64::MAX.into(), 1e300.into()])
        }
        Value::Bool(flag) => (vec![], vec![(!flag).into()]),
        _ => (vec![], vec!["directed".into()]),
    };
    for edit in edits {
        let mut copy = root.clone();
        *copy.pointer_mut(pointer).unwrap() = edit;
        visit(copy);
    }
    children.iter().for_each(|child| for_each_edit(root, &format!("{pointer}/{child}"), visit));
}

#[test]
fn an_edit_behind_a_right_checksum_is_refused_or_harmless() {
    for name in CLASSIFIERS {
        let file: Value = serde_json::from_str(&fixture(name)).unwrap();
        let mut refused = 0;
        for_each_edit(&file["model"], "", &mut |model| {
            let checksum = crc32fast::hash(model.to_string().as_bytes());
            let header = r#""format":"graphent-model","version":1,"kind":"classifier""#;
            match Classifier::from_json(&format!(
                r#"{{{header},"checksum":{checksum},"model":{model}}}"#
            )) {
                Ok(classifier) => {
                    assert!(classifier.predict([&shape(5, true)]).map_or(true, |c| c.len() == 1))
                }
                Err(Error::InvalidModel { .. }) => refused += 1,
                Err(other) => panic!("{other}"),
            }
        });
        assert!(refused > 20, "{name}");
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn saving_changes_no_prediction(graphs in vec(with_node_data(directed(0..=8)), 12)) {
        let (train, classes) = (&graphs[..6], ["a", "b", "c"].repeat(2));
        let trainers = [
            Trainer::embedding(Embedder::new().node_labels(true).node_attributes(true)),
            Trainer::embedding(Embedder::new().features(Features::Full)),
            Trainer::new().classifier(ClassifierKind::Knn),
            Trainer::prototypes(Learner::new().node_labels(true).effort(0.1)),
        ];
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("model.json");
        for trainer in trainers {
            let model = trainer.fit(train, &classes)?;
            model.save(&path)?;
            let loaded = Classifier::load(&path)?;
            prop_assert_eq!(loaded.predict(&graphs)?, model.predict(&graphs)?);
            // Neither predicting nor refitting changes a byte of the model.
            prop_assert_eq!(loaded.to_json()?, model.to_json()?);
            prop_assert_eq!(trainer.fit(train, &classes)?.to_json()?, model.to_json()?);
        }
    }

    #[test]
    fn saving_changes_no_row(graphs in vec(weighted(undirected(0..=8)), 4)) {
        let (embedding, rows) = Embedder::new().weighted(true).fit_transform(&graphs[..3])?;
        let embedding = embedding.with_projection(Pca::new(2).fit(&rows)?)?;
        prop_assert_eq!(Embedding::from_json(&embedding.to_json()?)?.transform(&graphs)?, embedding.transform(&graphs)?);
    }
}
