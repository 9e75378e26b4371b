//! Small files of the kinds that people report, each with its flags and its right result.
//! Set `GRAPHENT_DATA` and pass `--ignored` to run it.

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

#[test]
#[ignore = "needs GRAPHENT_DATA"]
fn every_case_gives_its_result() {
    let root = std::env::var_os("GRAPHENT_DATA").expect("GRAPHENT_DATA must name the data folder");
    let folder = PathBuf::from(root).join("data/cases");
    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert!(table.lines().count() > 1);
    for case in table.lines().skip(1) {
        let cells: Vec<&str> = case.split('\t').collect();
        let [file, flags, graphs, nodes, edges, entropy, classes, says, _] = cells[..] else {
            panic!("{case}")
        };
        let run = |command: &[&str]| {
            let mut program = Command::new(env!("CARGO_BIN_EXE_graphent"));
            program.current_dir(&folder).args(command).args([file, "--json"]).args(words(flags));
            let output = program.output().unwrap();
            let message = String::from_utf8(output.stderr).unwrap();
            assert!(message.contains(says), "{case}: {message}");
            serde_json::from_slice(&output.stdout).unwrap_or(Value::Null)
        };
        let (info, measured) = (run(&["info"]), run(&["entropy", "--method", "exact"]));
        if graphs.is_empty() {
            continue;
        }
        assert_eq!(
            ["graphs", "nodes", "edges"].map(|key| info[key].to_string()),
            [graphs, nodes, edges],
            "{case}"
        );
        let each = measured["graphs"].as_array().unwrap().iter();
        let total: f64 = each.map(|graph| graph["entropy"].as_f64().unwrap()).sum();
        assert!((total - entropy.parse::<f64>().unwrap()).abs() < 1e-8, "{case}: {total}");
        if !classes.is_empty() {
            assert_eq!(info["classes"], serde_json::from_str::<Value>(classes).unwrap(), "{case}");
        }
    }
}

/// The words of `flags`, where single quotes keep one together.
fn words(flags: &str) -> impl Iterator<Item = &str> {
    flags.split('\'').enumerate().flat_map(|(at, part)| match at % 2 {
        0 => part.split_whitespace().collect(),
        _ => vec![part],
    })
}
