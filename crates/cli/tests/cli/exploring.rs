//! The commands for graphs without classes.

use std::f64::consts::LN_2;

use serde_json::{Value, json};

use crate::desk::{Desk, assert_near};

fn column(list: &Value, key: &str) -> Vec<f64> {
    list.as_array().unwrap().iter().map(|item| item[key].as_f64().unwrap()).collect()
}

#[test]
fn entropy_is_split_among_named_nodes_and_each_file_keeps_its_direction() {
    let desk = Desk::new();
    desk.write("pair.txt", "ann bo\n");
    desk.write("triangle.txt", "ann bo\nbo cy\ncy ann\n");
    let graph = &desk.json("entropy triangle.txt --per-node")["graphs"][0];
    assert_eq!(graph["node_shares"][2]["node"], "cy");
    assert_near(&graph["node_shares"][2]["share"], LN_2 / 3.0);
    assert_near(&desk.json("entropy pair.txt --beta 0")["graphs"][0]["entropy"], LN_2);
    desk.assert_fails("entropy pair.txt --beta -1", 2, "beta");

    let nodes = "node [id 1] node [id 2] node [id 3]";
    let edges = "edge [source 1 target 2] edge [source 2 target 3]";
    desk.write("mixed/a.gml", &format!("graph [directed 1 {nodes} {edges}]"));
    desk.write("mixed/b.gml", &format!("graph [{nodes} {edges}]"));
    let alone =
        |name| column(&desk.json(&format!("entropy mixed/{name}.gml"))["graphs"], "entropy");
    assert_ne!(alone("a"), alone("b"));
    let together = column(&desk.json("entropy mixed")["graphs"], "entropy");
    assert_eq!(together, [alone("a"), alone("b")].concat());
}

#[test]
fn moved_edges_have_an_aligned_and_an_edit_distance() {
    let desk = Desk::new();
    desk.write("g/a.txt", "ann bo\n");
    desk.write("g/b.txt", "cy di\n");
    desk.write("path.txt", "ann bo\nbo cy\n");
    assert_near(&desk.json("distance g --measure aligned-js")["rows"][0][1], LN_2);
    let estimate = desk.json("distance path.txt g/a.txt --measure aligned-js --dense-limit 2");
    assert!(estimate["standard_errors"][0][1].as_f64() > Some(0.0));
    assert!(desk.json("distance g --aligned")["rows"][0][1].as_f64() > Some(0.0));
    let edits = desk.json("distance g --test path.txt --measure edit");
    assert_eq!([&edits["rows"], &edits["lower"]], [&json!([[2.0], [2.0]]); 2]);
    let points = desk.json("distance g path.txt --measure edit --mds 1");
    assert_near(&points["rows"][2][0], 4.0 / 3.0);
    desk.assert_fails("distance g --measure edit --kernel", 2, "no kernel");
    desk.assert_fails("distance g --node-cost 2", 2, "--measure edit");
}

#[test]
fn neighbours_are_the_least_distances() {
    let desk = Desk::new();
    desk.text("generate erdos-renyi --nodes 5-8 --count 9 --mean-degree 3 -o known");
    desk.text("generate erdos-renyi --nodes 5-8 --count 2 --mean-degree 3 --seed 50 -o new");
    for measure in ["multiscale", "auto", "spectral-js", "aligned-js", "edit --node-cost 1,3"] {
        let table = desk.json(&format!("distance known --test new --measure {measure}"));
        let found = desk.json(&format!("neighbors known --test new -k 4 --measure {measure}"));
        let rows = table["rows"].as_array().unwrap();
        let mut distances: Vec<f64> = rows.iter().map(|row| row[1].as_f64().unwrap()).collect();
        distances.sort_by(f64::total_cmp);
        assert_eq!(column(&found["graphs"][1]["neighbors"], "distance"), distances[..4]);
    }
    assert_eq!(desk.text("neighbors known").lines().count(), 1 + 9 * 8);
}

#[test]
fn odd_graphs_are_found_by_a_reference_a_saved_detector_or_each_other() {
    let desk = Desk::with_classes();
    desk.text(
        "generate small-world --nodes 14-18 --count 39 --mean-degree 4 --rewiring 0.02 -o normal",
    );
    let found = desk.json("anomalies hubs --reference normal --save-model m.json --plot p.svg");
    assert_eq!(column(&found["graphs"], "p_value"), [1.0 / 40.0; 12]);
    assert_eq!(desk.json("anomalies hubs --model m.json"), found);
    assert!(desk.read("p.svg").contains("Odd graphs"));

    desk.text("generate scale-free --nodes 16 --mean-degree 4 -o odd.graphml");
    assert_eq!(desk.json("anomalies normal odd.graphml")["graphs"][39]["p_value"], 1.0 / 40.0);
    assert!(desk.run("anomalies hubs", 0).1.contains("no p-value can be under 0.05"));
    desk.assert_fails("anomalies odd.graphml", 1, "at least 2 graphs");
    desk.assert_fails("anomalies hubs --model m.json --weighted", 1, "without edge weights");
}

#[test]
fn groups_are_two_inputs_or_two_classes() {
    let desk = Desk::with_classes();
    let found = desk.json("compare hubs lattice --permutations 99 --top 3");
    assert_eq!(found["p_value"], 0.01);
    assert_eq!(column(&found["differences"], "p_value"), [0.01; 3]);
    assert!(desk.json("compare hubs hubs")["p_value"].as_f64() > Some(0.9));

    desk.text("convert hubs lattice -o both");
    let by_class = desk.json("compare both");
    assert_near(&by_class["statistic"], found["statistic"].as_f64().unwrap());
    assert!(desk.text("compare both").contains("descriptor"));
    desk.assert_fails("compare hubs", 2, "two classes");
}

#[test]
fn a_change_shows_in_its_first_window() {
    let desk = Desk::new();
    let mut table = "time,source,target\n".to_owned();
    for day in (1..=9).rev().filter(|&day| day != 4) {
        let hub = if day < 7 { "ann" } else { "bo" };
        table.extend((0..20).map(|leaf| format!("2024-03-0{day} 12:00,{hub},p{leaf}\n")));
    }
    desk.write("mail.csv", &table);
    let found = desk.json("changes mail.csv --time-column time --window 1d --plot p.svg");
    let days = found["graphs"].as_array().unwrap();
    assert_eq!((days.len(), &days[0]["score"], &days[3]["edges"]), (9, &Value::Null, &json!(0)));
    let changed: Vec<_> = days.iter().filter(|day| day["score"].as_f64() > Some(0.0)).collect();
    assert_eq!((changed.len(), &changed[0]["name"]), (1, &days[6]["name"]));
    assert_eq!(changed[0]["involved"][0], "ann");
    assert!(desk.read("p.svg").contains("2024-03-07"));
    desk.write("one.txt", "ann bo\n");
    desk.assert_fails("changes one.txt", 1, "--time-column");
}
