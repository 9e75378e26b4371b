//! Entropies against the reference tables, and estimates against exact values on large graphs.

use graphent::data::{Reader, ScaleFree, read};
use graphent::entropy::{Density, Entropy, Form, Method};
use graphent::{Direction, Graph, UndirectedGraph};

use crate::{data_path, table};

const DENSITIES: [Density; 3] = [Density::Normalized, Density::Half, Density::Combinatorial];

/// The value that a column of a reference table holds.
fn measure(column: &str, graph: &Graph) -> f64 {
    let named = DENSITIES.into_iter().find(|density| column.starts_with(&density.to_string()));
    let options = Entropy::new().weighted(graph.is_weighted()).density(named.unwrap_or_default());
    let by = |options: Entropy, method| options.method(method).measure(graph).unwrap();
    match column.rsplit('_').next().unwrap() {
        "exact" => by(options, Method::Exact).value(),
        "quadratic" => by(options, Method::Quadratic).value(),
        "lower" => by(options, Method::Bounds).bounds().unwrap().lower(),
        "upper" => by(options, Method::Bounds).bounds().unwrap().upper(),
        "full" => by(options, Method::EdgeSum).value(),
        "directed" => by(options.form(Form::StronglyDirected), Method::EdgeSum).value(),
        _ => panic!("unknown column {column}"),
    }
}

fn assert_meets_table<'a>(name: &str, graphs: impl ExactSizeIterator<Item = &'a Graph>) {
    let (columns, rows) = table(&format!("reference/entropy-{name}.tsv"));
    assert_eq!(rows.len(), graphs.len());
    let mut worst = 0.0_f64;
    for (row, graph) in rows.iter().zip(graphs) {
        for (column, expected) in columns.iter().zip(row).skip(1) {
            let error = (measure(column, graph) - expected.parse::<f64>().unwrap()).abs();
            assert!(error <= 1e-9, "{name}, graph {}, {column}: off by {error:e}", row[0]);
            worst = worst.max(error);
        }
    }
    println!("{name}: largest difference {worst:.1e}");
}

fn read_graph(path: &str, reader: Reader) -> Graph {
    reader.read(data_path(path)).unwrap()[0].graph().clone()
}

fn network(name: &str, direction: Direction) -> Graph {
    read_graph(&format!("data/networks/{name}"), Reader::new().direction(direction))
}

/// The error and the standard error of an estimate for each seed, relative to the `exact` value.
fn relative_errors(options: &Entropy, graph: &Graph, exact: f64, seeds: u64) -> Vec<(f64, f64)> {
    let errors = |seed| {
        let measured = options.clone().method(Method::Estimate).seed(seed).measure(graph).unwrap();
        assert!(measured.converged());
        (measured.value() / exact - 1.0, measured.standard_error().unwrap() / exact)
    };
    (0..seeds).map(errors).collect()
}

/// Checks the default estimate on a few seeds, and with enough of them its standard error too.
fn assert_estimates(name: &str, graph: &Graph, density: Density, exact: f64, seeds: u64) {
    let errors = relative_errors(&Entropy::new().density(density), graph, exact, seeds);
    let worst = errors.iter().map(|(error, _)| error.abs()).fold(0.0, f64::max);
    let real: f64 = errors.iter().map(|(error, _)| error * error).sum();
    let ratio = (real / errors.iter().map(|(_, stated)| stated * stated).sum::<f64>()).sqrt();
    println!("{name}, {density}, {seeds} seeds: worst {worst:.1e}, real/stated error {ratio:.2}");
    assert!(worst <= 3e-4, "{name}, {density}: off by {worst:e}");
    assert!(seeds < 30 || (0.6..1.5).contains(&ratio), "{name}, {density}: ratio {ratio}");
}

#[test]
#[ignore = "needs GRAPHENT_DATA"]
fn collections_meet_their_tables() {
    for name in ["MUTAG", "PROTEINS", "COIL20-3NN", "FOODWEBS"] {
        assert_meets_table(name, read(data_path(&format!("data/tu/{name}"))).unwrap().graphs());
    }
}

#[test]
#[ignore = "needs GRAPHENT_DATA"]
fn weighted_graphs_meet_their_tables() {
    for direction in [Direction::Undirected, Direction::Directed] {
        // The file declares itself undirected, and the directed table takes each line as one arc.
        let text = std::fs::read_to_string(data_path("data/formats/konect/out.moreno_lesmis"));
        let text = text.unwrap();
        let lines: Vec<&str> = text.lines().filter(|line| !line.starts_with('%')).collect();
        let reader = Reader::new().weighted(true).direction(direction);
        let graphs = reader.read_bytes("lesmis.txt", lines.join("\n").as_bytes()).unwrap();
        assert_meets_table(&format!("weighted-{direction}"), graphs.graphs());
    }
}

#[test]
#[ignore = "needs GRAPHENT_DATA"]
fn networks_meet_their_table() {
    let graphs = ["CA-GrQc.txt", "wiki-Vote.txt"].map(|name| network(name, Direction::Undirected));
    assert_meets_table("networks-undirected", graphs.iter());
}

#[test]
#[ignore = "needs GRAPHENT_DATA"]
fn estimates_meet_the_networks_table() {
    let (columns, rows) = table("reference/entropy-networks-undirected.tsv");
    for row in rows {
        let graph = network(&row[0], Direction::Undirected);
        for density in DENSITIES {
            let column = columns.iter().position(|name| *name == format!("{density}_exact"));
            let exact = row[column.unwrap()].parse().unwrap();
            assert_estimates(&row[0], &graph, density, exact, 1);
        }
    }
}

#[test]
#[ignore = "needs GRAPHENT_DATA"]
fn a_directed_network_is_estimated() {
    let graph = network("polblogs.gml", Direction::Directed);
    assert_estimates("polblogs", &graph, Density::Normalized, measure("exact", &graph), 30);
}

#[test]
#[ignore = "slow"]
fn estimates_match_exact_values_on_3000_nodes() {
    let from_edges =
        |edges: Vec<(u32, u32)>| UndirectedGraph::from_edges(3000, edges).unwrap().into();
    let across = (0..3000).filter(|node| node % 60 > 0).map(|node| (node - 1, node));
    let scale_free = |degree| ScaleFree::new().nodes(3000).mean_degree(degree).generate().unwrap();
    let graphs: [(&str, Graph); 6] = [
        ("path", from_edges((1..3000).map(|node| (node - 1, node)).collect())),
        ("binary tree", from_edges((1..3000).map(|node| ((node - 1) / 2, node)).collect())),
        ("scale-free tree", scale_free(2)),
        ("mesh", from_edges(across.chain((60..3000).map(|node| (node - 60, node))).collect())),
        ("scale-free", scale_free(10)),
        (
            "three hubs on a ring",
            from_edges((3..3000).flat_map(|n| [(n % 7 % 3, n), (n - 1, n)]).collect()),
        ),
    ];
    for (name, graph) in graphs {
        let normalized = measure("normalized_exact", &graph);
        assert_estimates(name, &graph, Density::Normalized, normalized, 30);
        // The same eigenvalues, divided by 2 instead of 3,000.
        assert_estimates(name, &graph, Density::Half, 1500.0 * (normalized - 1500f64.ln()), 1);
        let combinatorial = measure("combinatorial_exact", &graph);
        assert_estimates(name, &graph, Density::Combinatorial, combinatorial, 1);
    }
}
