//! Edits, surprises and aligned prototypes, by the ids in the files.

use serde_json::json;

use crate::desk::Desk;

const FRIENDS: &str =
    "ann bob\nbob cy\ncy dee\ndee eve\neve flo\nflo ann\nann gil\ngil hal\nbob eve\n";

#[test]
fn an_aligned_prototype_names_its_surprises_and_its_samples() {
    let desk = Desk::new();
    (0..20).for_each(|week| desk.write(&format!("weeks/{week}.txt"), FRIENDS));
    desk.write("odd.txt", &FRIENDS.replace("gil hal", "cy flo\ndee zed").replace("bob eve\n", ""));
    let learned =
        desk.json("prototype learn weeks --undirected --aligned -o model.json --plot p.svg");
    assert_eq!(learned["node_names"][7], "hal");
    assert!(desk.read("p.svg").contains("hal"));

    let scored = &desk.json("prototype score model.json odd.txt --plot odd.svg")["graphs"][0];
    assert!(scored["p_value"].as_f64().unwrap() < 0.01);
    assert_eq!(scored["unexpected_edges"], json!([["cy", "flo"], ["dee", "zed"]]));
    assert_eq!(scored["missing_edges"], json!([["bob", "eve"]]));
    assert_eq!(
        [&scored["unexpected_nodes"], &scored["missing_nodes"]],
        [&json!(["zed"]), &json!(["hal"])]
    );
    assert!(desk.read("odd.svg").contains("missing edge"));
    assert!(desk.text("prototype score model.json odd.txt").contains("bob-eve"));

    desk.text("prototype sample model.json --count 4 -o new.graphml --plot new.svg");
    assert!(desk.read("new.graphml").contains("dee") && desk.read("new.svg").contains("Sample 4"));
    desk.assert_fails(
        "prototype sample model.json --count 4 --max-graphs 3 -o more",
        1,
        "--max-graphs",
    );
}

#[test]
fn a_match_lists_its_edits_at_the_costs_given() {
    let desk = Desk::new();
    desk.write("ethanol.smi", "CCO\n");
    desk.write("ethanal.smi", "CC=O\n");
    let matched = desk
        .json("prototype match ethanol.smi ethanal.smi --node-label-cost 0 --edge-label-cost 0.5");
    assert_eq!([&matched["cost"], &matched["lower"]], [0.5, 0.5]);
    assert!(matched["edits"].as_array().unwrap().iter().any(|step| step["edit"] == "relabel_edge"));
}

#[test]
fn auto_learns_and_classifies() {
    let desk = Desk::with_classes();
    desk.text("prototype learn lattice --method auto --effort 0.1 -o model.json");
    let scores = desk.json("evaluate hubs lattice --method prototype-auto --effort 0.1 --folds 3");
    assert!(scores["accuracy"].as_f64().unwrap() > 0.9);
}
