//! Saving and loading, damaged files, and the files that every later version must open.
#![cfg(feature = "serde")]

use graphent_core::strategies::*;
use graphent_core::{Attributes, Labels, UndirectedGraph};
use graphent_embedding::{Descriptor, Embedder, Embedding, Pca};
use graphent_learn::*;
use graphent_prototype::Prototype;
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

/// Saving an old model again loses and changes nothing, though it may add fields.
fn assert_keeps(old: &str, new: &str) {
    fn keeps(old: &Value, new: &Value) -> bool {
        match (old, new) {
            (Value::Object(old), _) => old.iter().all(|(key, value)| keeps(value, &new[key])),
            (Value::Array(old), Value::Array(new)) => {
                old.len() == new.len() && old.iter().zip(new).all(|(old, new)| keeps(old, new))
            }
            (Value::Number(old), Value::Object(wide)) => wide["$u64"] == old.to_string(),
            _ => old == new,
        }
    }
    let [old, new] = [old, new].map(|text| serde_json::from_str::<Value>(text).unwrap());
    assert!(keeps(&old["model"], &new["model"]) && new["version"] == 2);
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
        assert_keeps(&fixture(name), &classifier.to_json().unwrap());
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
        assert_keeps(&fixture(name), &prototype.to_json().unwrap());
        prototype.score(&shape(6, true)).unwrap().code_length()
    });
    approx::assert_relative_eq!(
        &lengths[..],
        &[-45.676844329752996, 25.22920232574523][..],
        max_relative = 1e-9
    );
}

#[test]
fn a_migrated_model_lists_the_released_descriptors_and_blocks() {
    let migrated =
        Embedding::from_json(&fixture("multiscale-embedding")).unwrap().to_json().unwrap();
    let file: Value = serde_json::from_str(&migrated).unwrap();
    let recipe = &file["model"]["features"]["multiscale"]["recipe"];
    assert_eq!(recipe["descriptors"].as_array().unwrap().len(), 17);
    assert_eq!([&recipe["descriptors"][16], &recipe["blocks"][5]], ["remoteness", "hops"]);
}

#[test]
fn a_model_names_the_descriptor_that_it_lacks() {
    let size = Descriptor::new("size", |graph| vec![graph.node_count() as f64; graph.node_count()]);
    let graphs = [shape(5, false), shape(6, true)];
    let trainer = Trainer::embedding(Embedder::new().descriptor(size.clone()));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("model.json");
    trainer.fit(&graphs, ["ring", "wheel"]).unwrap().save(&path).unwrap();
    assert!(Classifier::load(&path).unwrap_err().to_string().contains("descriptor \"size\""));
    let loaded: Classifier = graphent_model::load(&path, &[size]).unwrap();
    assert_eq!(loaded.predict(&graphs).unwrap(), ["ring", "wheel"]);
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
        error(r#"{"format":"graphent-model","version":3}"#),
        Error::UnknownVersion { found: 3, .. }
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
    assert_keeps(&text, &indented.to_json().unwrap());
    // jq also drops the fraction of a whole number.
    for old in CLASSIFIERS.map(fixture) {
        for text in [Classifier::from_json(&old).unwrap().to_json().unwrap(), old] {
            let respelled = text.replace(".0,", ", ").replace(".0]", " ]");
            assert_ne!(respelled.replace(' ', ""), text);
            assert_keeps(&text, &Classifier::from_json(&respelled).unwrap().to_json().unwrap());
            assert!(matches!(
                Classifier::from_json(&text.replace(".0,", ".5,")),
                Err(Error::Checksum)
            ));
        }
    }
    assert!(matches!(
        Classifier::from_json(&text.replace("wheel", "whe el")),
        Err(Error::Checksum)
    ));
}

#[test]
fn a_tool_that_holds_every_number_as_a_double_changes_nothing() {
    let graphs = [shape(5, false), shape(6, true)];
    let embedding = Embedder::new().node_labels(true).fit(&graphs).unwrap();
    let text = embedding.to_json().unwrap();
    let starts_number = |c: char| "[,:".contains(c);
    let through_double = |piece: &str| {
        let (number, rest) = piece.split_at(piece.find([']', '}', ',']).unwrap_or(piece.len()));
        number.parse::<f64>().map_or(piece.to_owned(), |number| format!("{number}{rest}\n"))
    };
    let rewritten: String = text.split_inclusive(starts_number).map(through_double).collect();
    assert!(text.contains("$u64") && rewritten.contains('\n'));
    assert_eq!(Embedding::from_json(&rewritten).unwrap(), embedding);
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
        let migrated = Classifier::from_json(&fixture(name)).unwrap().to_json().unwrap();
        let file: Value = serde_json::from_str(&migrated).unwrap();
        let mut refused = 0;
        for_each_edit(&file["model"], "", &mut |model| {
            let checksum = crc32fast::hash(model.to_string().as_bytes());
            let header = r#""format":"graphent-model","version":2,"kind":"classifier""#;
            match Classifier::from_json(&format!(
                r#"{{{header},"checksum":{checksum},"model":{model}}}"#
            )) {
                // What loads is whole: it answers, or says what the graph lacks, and it saves.
                Ok(classifier) => {
                    match classifier.predict([&shape(5, true)]) {
                        Ok(classes) => assert!(classifier.classes().contains(&classes[0].into())),
                        Err(
                            Error::Graph(_)
                            | Error::Prototype(graphent_prototype::Error::TooManyNodes { .. }),
                        ) => {}
                        Err(other) => panic!("{other}"),
                    }
                    let saved = classifier.to_json().unwrap();
                    assert_eq!(Classifier::from_json(&saved).unwrap().to_json().unwrap(), saved);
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
    fn saving_changes_no_row(graphs in vec(weighted(undirected(0..=8)), 4)) {
        let (embedding, rows) = Embedder::new().weighted(true).fit_transform(&graphs[..3])?;
        let embedding = embedding.with_projection(Pca::new(2).fit(&rows)?)?;
        prop_assert_eq!(Embedding::from_json(&embedding.to_json()?)?.transform(&graphs)?, embedding.transform(&graphs)?);
    }
}
