//! The binary as scripts use it: flags, JSON keys, files and exit codes.

use std::process::Stdio;

use crate::desk::{Desk, assert_near};
use serde_json::{Value, json};

#[test]
fn info_counts_what_was_cleaned_and_notes_what_was_assumed() {
    let desk = Desk::new();
    desk.write("triangle.txt", "a b 2\nb c 1\nc a 1\na b 2\nc c 1\n");
    let expected = json!({
        "graphs": 1, "directed": false, "nodes": 3, "edges": 3,
        "self_loops_dropped": 1, "duplicates_merged": 1, "classes": {},
    });
    assert_eq!(desk.json("info triangle.txt"), expected);
    let notes = desk.run("info triangle.txt", 0).1;
    assert!(notes.contains("--directed") && notes.contains("--weighted"), "{notes}");
    assert_eq!(desk.run("info triangle.txt --quiet", 0).1, "");
}

#[test]
fn entropy_has_the_keys_of_its_method() {
    let desk = Desk::new();
    desk.write("triangle.txt", "1 2 2\n2 3 1\n3 1 1\n");
    let first =
        |flags: &str| desk.json(&format!("entropy triangle.txt{flags}"))["graphs"][0].take();
    let exact = first("");
    assert_eq!(
        [&exact["nodes"], &exact["edges"], &exact["method"]],
        [&json!(3), &json!(3), &json!("exact")]
    );
    assert_near(&exact["entropy"], 2_f64.ln());
    assert_near(&first(" --weighted")["entropy"], 0.686962);
    assert_near(&first(" --method quadratic")["entropy"], 0.5);
    assert_near(&first(" --method edge-sum --directed --form strongly-directed")["entropy"], 0.5);
    assert_near(&first(" --method bounds")["lower"], 3_f64.ln() - 0.5);
    assert!(
        first(" --method estimate")["standard_error"].is_number()
            && exact.get("standard_error").is_none()
    );
    assert!(desk.text("entropy triangle.txt").contains("0.693147181"));
}

#[test]
fn shards_embedded_with_one_model_give_the_rows_of_one_run() {
    let desk = Desk::with_classes();
    for flags in ["--pca 3", "--features full --quantiles 2 --scaling sum"] {
        let whole = desk
            .json(&format!("embed lattice hubs {flags} --save-model model.json --plot plot.svg"));
        let rows =
            |shard: &str| desk.json(&format!("embed {shard} --model model.json"))["rows"].take();
        let shards = [rows("lattice"), rows("hubs")].map(|rows| rows.as_array().unwrap().clone());
        assert_eq!(whole["rows"], Value::from(shards.concat()));
        assert_eq!(
            whole["columns"].as_array().unwrap().len(),
            shards[0][0].as_array().unwrap().len()
        );
        assert!(desk.read("plot.svg").contains("scale-free"));
    }
}

#[test]
fn the_thread_count_changes_no_result() {
    let desk = Desk::with_classes();
    for command in
        ["embed lattice hubs", "evaluate lattice hubs --folds 3", "entropy hubs --method estimate"]
    {
        assert_eq!(
            desk.json(&format!("{command} --threads 1")),
            desk.json(&format!("{command} --threads 5"))
        );
    }
}

#[test]
fn distance_gives_matrices_kernels_and_coordinates() {
    let desk = Desk::with_classes();
    assert_near(&desk.json("distance hubs")["rows"][3][3], 0.0);
    assert_near(
        &desk.json("distance hubs --measure histogram-js --kernel")["rows"][3][3],
        2_f64.ln(),
    );
    assert!(
        desk.json("distance hubs --measure product-entropy")["rows"][3][3].as_f64() > Some(1.0)
    );
    assert_eq!(
        desk.json("distance hubs lattice --mds 2 --plot mds.svg")["columns"],
        json!(["mds1", "mds2"])
    );
    assert_eq!(
        desk.json("distance hubs lattice --test hubs")["rows"][23].as_array().unwrap().len(),
        12
    );
}

#[test]
fn evaluate_train_and_predict_agree() {
    let desk = Desk::with_classes();
    desk.write("groups.txt", &"a\nb\nc\n".repeat(8));
    for flags in ["--folds 4 --repeats 1", "--folds 3 --groups groups.txt", "--test lattice hubs"] {
        let score = desk.json(&format!("evaluate lattice hubs {flags}"));
        assert_eq!(score["classes"], json!(["scale-free", "small-world"]));
        assert_eq!(score["confusion"], json!([[12, 0], [0, 12]]));
        assert_eq!([&score["accuracy"], &score["standard_error"]], [1.0, 0.0]);
        assert!(score["baseline_accuracy"].as_f64() < Some(0.7));
    }
    for method in ["multiscale", "strongly-directed --classifier knn", "prototype --effort 0.2"] {
        desk.text(&format!("train lattice hubs --method {method} -o model.json"));
        let first = &desk.json("predict model.json lattice")["graphs"][0];
        assert_eq!([&first["name"], &first["class"]], ["1", "small-world"]);
    }
    desk.assert_fails("predict model.json lattice --directed", 1, "fitted on undirected graphs");
    desk.assert_fails("embed lattice --model model.json", 1, "\"classifier\"");
}

#[test]
fn a_prototype_is_learned_scored_sampled_and_matched() {
    let desk = Desk::new();
    let edges = ["a b", "b c", "c d", "d e", "e f", "c g"];
    for copy in 0..8 {
        let rotated: Vec<&str> = edges.iter().cycle().skip(copy).take(6).copied().collect();
        desk.write(&format!("trees/{copy}.txt"), &rotated.join("\n"));
    }
    let learned =
        desk.json("prototype learn trees -o model.json --plot shape.svg --trace-plot trace.svg");
    assert_eq!((&learned["nodes"], learned["edges"].as_array().unwrap().len()), (&json!(7), 6));
    assert!(
        learned["code_length"].as_array().unwrap().last().unwrap().as_f64()
            < learned["null_code_length"].as_f64()
    );
    assert_eq!(
        desk.json("prototype score model.json trees")["graphs"][2]["map"],
        learned["maps"][2]
    );
    desk.text("prototype sample model.json --count 5 -o samples");
    assert_eq!(desk.json("info samples")["graphs"], 5);
    let matched = desk.json("prototype match trees/0.txt trees/3.txt");
    assert!(matched["pairs"].as_array().unwrap().iter().all(|pair| pair[0] == pair[1]));
    assert_eq!(matched["map"][3], 0);
    desk.write("path.txt", "a b\nb c\n");
    assert!(desk.run("prototype learn trees/0.txt path.txt -o 2.json", 0).1.contains("null model"));
}

#[test]
fn convert_rebuilds_edges_from_coordinates() {
    let desk = Desk::new();
    desk.write("P/P_A.txt", "1, 2\n2, 1\n");
    desk.write("P/P_graph_indicator.txt", &"1\n".repeat(4));
    desk.write("P/P_node_attributes.txt", "0, 0\n3, 0\n0, 3\n1, 1\n");
    desk.text("convert P --delaunay -o mesh.graphml");
    assert_eq!(desk.json("info mesh.graphml")["edges"], 6);
    desk.text("convert P --knn 1 --undirected -o star.txt");
    assert_eq!(desk.json("info star.txt")["edges"], 3);
    desk.text("convert P --knn 2 -o near");
    let near = desk.json("info near");
    assert_eq!([&near["edges"], &near["directed"]], [&json!(8), &json!(true)]);
}

#[test]
fn names_stay_text_in_tables_and_plots() {
    let desk = Desk::new();
    desk.text("generate erdos-renyi --count 3 --class <b>& -o a.graphml");
    desk.text("generate scale-free --count 3 --class =1+1 -o b.graphml");
    desk.text("embed a.graphml b.graphml --pca 2 -o rows.csv --plot plot.svg");
    assert!(desk.read("rows.csv").contains(",'=1+1,"));
    assert!(desk.read("plot.svg").contains("&lt;b&gt;&amp;"));
}

#[test]
fn bad_input_exits_with_1_and_bad_usage_with_2() {
    let desk = Desk::with_classes();
    desk.write("broken.txt", "1 2\n3\n");
    desk.write("old.csv", "kept");
    desk.assert_fails("entropy hubs broken.txt --json -o old.csv", 1, "line 2");
    assert_eq!(desk.read("old.csv"), "kept");
    desk.assert_fails("info absent", 1, "absent");
    desk.assert_fails("entropy hubs --weighted", 1, "weights");
    desk.assert_fails("entropy hubs --classes 7", 1, "\"7\"");
    desk.assert_fails("evaluate hubs lattice --folds 25", 1, "\"scale-free\" has 12 graphs");
    desk.assert_fails("entropy hubs --tolerance NaN", 2, "positive");
    desk.assert_fails("entropy hubs --form strongly-directed", 2, "edge-sum");
    desk.assert_fails("info hubs -", 2, "other inputs");
    desk.assert_fails("embed hubs -o rows.xlsx", 2, ".npy");
    desk.assert_fails("evaluate hubs lattice --components 2", 2, "prototype");
    desk.assert_fails("generate scale-free --rewiring 0.5 -o out", 2, "small-world");
}

#[test]
fn each_limit_names_its_flag() {
    let desk = Desk::with_classes();
    desk.write("nested.gml", "graph [ node [ id 1 graphics [ x 1 ] ] ]");
    for (command, flag) in [
        ("info hubs", "--max-graphs"),
        ("generate erdos-renyi --count 3 -o out", "--max-graphs"),
        ("info hubs", "--max-nodes"),
        ("info hubs", "--max-edges"),
        ("generate erdos-renyi --nodes 2 --mean-degree 1 --count 2 -o out", "--max-nodes"),
        ("info nested.gml", "--max-nesting"),
        ("distance hubs", "--dense-limit"),
        ("entropy hubs --method exact", "--dense-limit"),
        ("embed hubs", "--max-bins"),
        ("distance hubs --measure histogram", "--max-bins"),
        ("prototype learn hubs -o model.json", "--max-prototype-nodes"),
    ] {
        desk.assert_fails(&format!("{command} {flag} 2"), 1, flag);
    }
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let desk = Desk::with_classes();
    let mut child = desk.command("embed hubs lattice").stdout(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_demo_separates_the_random_models_and_draws_its_plots() {
    let desk = Desk::new();
    let report = desk.json("demo --count 60 --out plots");
    assert_eq!(report["scores"].as_array().unwrap().len(), 8);
    assert!(report["scores"][0]["accuracy"].as_f64() >= Some(0.95), "{report}");
    assert_eq!(report["plots"].as_array().unwrap().len(), 9);
    assert!(report["findings"][2].as_str().unwrap().ends_with("in week 25"), "{report}");
    assert!(desk.read("plots/prototype.svg").contains("<svg"));
}

#[test]
fn outputs_never_replace_inputs_or_each_other() {
    let desk = Desk::with_classes();
    desk.write("edges.csv", "source,target\na,b\n");
    desk.assert_fails("entropy edges.csv -o ./edges.csv", 2, "overwritten");
    desk.assert_fails("convert hubs -o hubs/", 2, "overwritten");
    desk.assert_fails("embed hubs -o rows.csv --save-model rows.csv", 2, "overwritten");
    desk.assert_fails("embed hubs --plot plot.png", 2, ".svg");
    desk.assert_fails("train hubs lattice -o absent/model.json", 1, "folder does not exist");
    assert_eq!(desk.read("edges.csv"), "source,target\na,b\n");
}

#[test]
fn a_model_remembers_the_field_of_its_weights() {
    let desk = Desk::new();
    desk.write("roads.csv", "from,to,weight,km\na,b,1,9\nb,c,1,2\nc,a,1,4\n");
    let fitted = desk.json("embed roads.csv --weight-key km --save-model model.json");
    assert_eq!(desk.json("embed roads.csv --model model.json")["rows"], fitted["rows"]);
}

#[test]
fn what_a_model_or_method_overrides_is_said() {
    let desk = Desk::with_classes();
    desk.text("prototype learn lattice -o model.json");
    desk.text("generate scale-free --nodes 12 --directed -o arcs");
    desk.text("convert arcs -o arcs.graphml");
    let notes = |arguments: &str| desk.run(arguments, 0).1;
    for (input, flattened) in [("arcs", true), ("arcs.graphml", true), ("hubs", false)] {
        let notes = notes(&format!("prototype score model.json {input}"));
        assert_eq!(notes.contains("arcs are read as edges"), flattened, "{input}: {notes}");
    }
    desk.assert_fails("prototype score model.json hubs --max-prototype-nodes 9", 2, "learning");
    assert!(notes("entropy hubs --method exact --tolerance 0.1").contains("--tolerance"));
    assert!(notes("entropy arcs --method edge-sum --damping 0.5").contains("--damping"));
}
