//! Models saved by release 0.1.0 give the results that it recorded, and so do its commands.

use std::fs;
use std::path::{Path, PathBuf};

use crate::desk::Desk;
use serde::Deserialize;
use serde_json::Value;

/// The release ran `fit` to save the model, and then `apply` with `--json` to print `result`.
#[derive(Deserialize)]
struct Recording {
    fit: String,
    apply: String,
    result: Value,
}

fn files(folder: &str) -> Vec<PathBuf> {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../learn/tests/fixtures/v1");
    fs::read_dir(fixtures.join(folder)).unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// Calls `check` with each recording, at a desk that holds the graphs and its `model.json`.
fn for_each_recording(check: impl Fn(&Desk, &Recording, &str)) {
    let desk = Desk::new();
    for graphs in files("graphs") {
        fs::copy(&graphs, desk.0.path().join(graphs.file_name().unwrap())).unwrap();
    }
    let models = files("models");
    assert!(models.len() >= 20);
    for model in models {
        let name = model.file_name().unwrap().to_str().unwrap();
        let recording = fs::read_to_string(model.with_file_name("../results").join(name)).unwrap();
        desk.write("model.json", &fs::read_to_string(&model).unwrap());
        check(&desk, &serde_json::from_str(&recording).unwrap(), name);
    }
}

/// Objects may have gained keys.
fn assert_same(recorded: &Value, found: &Value, place: &str) {
    match (recorded, found) {
        (Value::Object(fields), _) => {
            fields.iter().for_each(|(key, value)| assert_same(value, &found[key], place));
        }
        (Value::Array(recorded), Value::Array(found)) => {
            assert_eq!(recorded.len(), found.len(), "{place}");
            recorded.iter().zip(found).for_each(|(a, b)| assert_same(a, b, place));
        }
        (Value::Number(a), Value::Number(b)) => {
            let [a, b] = [a, b].map(|number| number.as_f64().unwrap());
            assert!((a - b).abs() <= 1e-9 * a.abs().max(1.0), "{place}: {a} became {b}");
        }
        _ => assert_eq!(recorded, found, "{place}"),
    }
}

#[test]
fn released_models_give_their_recorded_results() {
    for_each_recording(|desk, recording, name| {
        assert_same(&recording.result, &desk.json(&recording.apply), name);
    });
}

#[test]
fn released_commands_fit_models_that_give_the_same_results() {
    for_each_recording(|desk, recording, name| {
        desk.text(&recording.fit);
        assert_same(&recording.result, &desk.json(&recording.apply), name);
    });
}
