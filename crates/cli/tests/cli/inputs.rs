//! The flags that say how to read.

use serde_json::json;

use crate::desk::Desk;

#[test]
fn info_lists_each_graph() {
    let desk = Desk::new();
    desk.write("m.csv", "id,smiles,hit\na,CCO,1\nb,C1C,0\nc,C,\n");
    let message = desk.run("info m.csv", 1).1;
    assert!(message.contains("line 3") && message.contains("--skip-invalid"), "{message}");
    let info = desk.json("info m.csv --class-column hit --skip-invalid --per-graph");
    let rows = json!([
        { "name": "a", "class": "1", "nodes": 3, "edges": 2 },
        { "name": "c", "class": null, "nodes": 1, "edges": 0 },
    ]);
    assert_eq!((&info["per_graph"], &info["classes"]), (&rows, &json!({ "1": 1 })));
}

#[test]
fn a_doubt_names_its_flag() {
    let desk = Desk::new();
    desk.write("m.txt", "0 -1\n-1 0\n");
    assert!(desk.run("info m.txt --format adjacency", 1).1.contains("--absolute"));
    assert!(desk.run("info m.txt --class-column ill", 1).1.contains("--graph-table"));
    assert!(desk.run("info m.txt --time-column 1 --window 1x", 2).1.contains("1d"));
}
