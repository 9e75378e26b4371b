use std::f64::consts::{LN_2, PI};

use graphent_core::{DirectedGraph, Graph, UndirectedGraph};
use graphent_entropy::{Density, Entropy, Error, Form, Method};
use graphent_entropy::{edge_sum, exact, quadratic, spectrum};

use crate::families::*;
use crate::{assert_close, each_density, value};

#[track_caller]
fn assert_spectrum(graph: &Graph, density: Density, expected: impl IntoIterator<Item = f64>) {
    let mut expected: Vec<f64> = expected.into_iter().collect();
    expected.sort_by(f64::total_cmp);
    let options = Entropy::new().density(density);
    approx::assert_abs_diff_eq!(options.spectrum(graph).unwrap()[..], expected, epsilon = 1e-10);
    let divisor = if density == Density::Half { 2.0 } else { expected.iter().sum() };
    let masses = expected.iter().map(|value| value / divisor).filter(|&p| p > 0.0);
    assert_close(value(&options, Method::Exact, graph), masses.map(|p| -p * p.ln()).sum());
}

const SIZES: [u32; 6] = [3, 4, 9, 40, 131, 300];

#[test]
fn complete_graphs() {
    for n in SIZES {
        let size = f64::from(n);
        let values = |value: f64| (0..n).map(move |k| if k == 0 { 0.0 } else { value });
        assert_spectrum(&complete(n), Density::Half, values(size / (size - 1.0)));
        assert_spectrum(&complete(n), Density::Combinatorial, values(size));
        assert_close(exact(&complete(n)).unwrap(), (size - 1.0).ln());
        assert_close(quadratic(&complete(n)), 1.0 - 1.0 / (size - 1.0));
    }
}

#[test]
fn stars() {
    for n in SIZES {
        let values = |largest: f64| (2..n).map(|_| 1.0).chain([0.0, largest]);
        assert_spectrum(&star(n), Density::Normalized, values(2.0));
        assert_spectrum(&star(n), Density::Combinatorial, values(n.into()));
    }
}

#[test]
fn cycles() {
    for n in SIZES {
        let values = (0..n).map(|k| 1.0 - (2.0 * PI * f64::from(k) / f64::from(n)).cos());
        assert_spectrum(&cycle(n), Density::Normalized, values.clone());
        assert_spectrum(&cycle(n), Density::Combinatorial, values.clone().map(|value| 2.0 * value));
        // The walk is periodic, and must not be damped.
        let one_way = digraph(n, (0..n).map(|u| (u, (u + 1) % n)));
        assert_spectrum(&one_way, Density::Normalized, values);
    }
}

#[test]
fn paths() {
    for n in SIZES {
        let waves =
            |span: u32| (0..n).map(move |k| 1.0 - (PI * f64::from(k) / f64::from(span)).cos());
        assert_spectrum(&path(n), Density::Normalized, waves(n - 1));
        assert_spectrum(&path(n), Density::Combinatorial, waves(n).map(|value| 2.0 * value));
    }
}

#[test]
fn edge_sums_of_a_small_digraph() {
    let graph = digraph(4, [(0, 1), (1, 0), (1, 2)]);
    let (one_way, two_way) = (1.0 + 0.25 + 0.25, 0.5 + 0.5);
    assert_close(edge_sum(&graph), (one_way + two_way) / 8.0);
    let strongly_directed = Entropy::new().form(Form::StronglyDirected);
    assert_close(value(&strongly_directed, Method::EdgeSum, &graph), one_way / 8.0);
    assert_close(quadratic(&graph), 1.0 - 1.0 / 3.0 - (one_way + two_way) / 18.0);
}

#[test]
fn graphs_without_edges_give_positive_zero() {
    use Method::*;
    for n in [0, 1, 5] {
        for graph in [Graph::from(graph(n, [])), digraph(n, []).into()] {
            for options in each_density(&graph) {
                for method in [Auto, Exact, Estimate, Bounds, Quadratic] {
                    assert_eq!(value(&options, method, &graph).to_bits(), 0, "{method}");
                }
            }
            assert_eq!(edge_sum(&graph).to_bits(), 0);
            assert_eq!(Entropy::new().weighted(true).spectrum(&graph), Ok(vec![]));
        }
    }
}

#[test]
fn one_edge_gives_positive_zero() {
    for options in each_density(&path(2)) {
        assert_eq!(value(&options, Method::Exact, &path(2)).to_bits(), 0);
        assert!(value(&options, Method::Estimate, &path(2)) < 1e-6);
    }
}

#[test]
fn triangles() {
    let triangle = |at: u32| [(at, at + 1), (at + 1, at + 2), (at + 2, at)];
    assert_close(exact(&graph(6, [triangle(0), triangle(3)].concat())).unwrap(), 4f64.ln());
    assert_close(exact(&graph(4, triangle(0))).unwrap(), LN_2);
    assert_close(exact(&graph(4, triangle(1))).unwrap(), LN_2);
    assert_close(exact(&graph(3, [(0, 1), (0, 1), (1, 2), (2, 0)])).unwrap(), LN_2);
    let heavy = UndirectedGraph::from_weighted_edges(3, [(0, 1, 2.0), (1, 2, 1.0), (2, 0, 1.0)]);
    let heavy = heavy.unwrap();
    assert_close(exact(&heavy).unwrap(), LN_2);
    assert!((value(&Entropy::new().weighted(true), Method::Exact, &heavy) - 0.686962).abs() < 1e-6);
}

#[test]
fn scattered_isolated_nodes_change_nothing() {
    let pairs = random_pairs(66, 200, 3);
    let scattered = graph(200, pairs.iter().map(|&(u, v)| (u * 37 % 200, v * 37 % 200)));
    assert_close(exact(&scattered).unwrap(), exact(&graph(66, pairs)).unwrap());
}

#[test]
fn tiny_stationary_masses_stay_accurate() {
    let chain = slippery_chain(200);
    let backwards = chain.renumbered(&(0..200).rev().collect::<Vec<_>>()).unwrap();
    for graph in [&*chain, &backwards] {
        assert!((exact(graph).unwrap() - 5.160037290).abs() < 1e-9);
        assert_close(spectrum(graph).unwrap().iter().sum(), 200.0);
        assert!((value(&Entropy::new(), Method::Estimate, graph) - 5.160037290).abs() < 2e-3);
    }
}

#[test]
fn underflowing_stationary_masses_are_an_error() {
    let chain = slippery_chain(1100);
    let backwards = chain.renumbered(&(0..1100).rev().collect::<Vec<_>>()).unwrap();
    for graph in [&*chain, &backwards] {
        assert_eq!(exact(graph), Err(Error::StationaryUnderflow));
        assert_eq!(graphent_entropy::estimate(graph), Err(Error::StationaryUnderflow));
    }
}

#[test]
fn damping_applies_only_without_strong_connection() {
    let light = Entropy::new().damping(0.5);
    let ring: DirectedGraph = digraph(5, [(0, 1), (1, 2), (2, 3), (3, 0), (0, 2)]);
    assert_eq!(value(&light, Method::Exact, &ring), exact(&ring).unwrap());
    // The walk leaves node 0 with chance 3/4 and the sink with chance 1/2.
    approx::assert_abs_diff_eq!(
        light.spectrum(&digraph(2, [(0, 1)])).unwrap()[..],
        [0.0, 1.25],
        epsilon = 1e-12
    );
}

/// These are sparse enough to be measured by determinants, the last ones with a dense core.
#[test]
fn determinants_agree_with_eigenvalues() {
    let mesh = (0..600).flat_map(|node| [(node, (node + 1) % 600), (node, (node + 24) % 600)]);
    let shapes = [
        cycle(400),
        graph(600, mesh),
        graph(500, preferential_pairs(500, 1)),
        graph(900, preferential_pairs(900, 3)),
        graph(900, random_pairs(900, 2000, 0)),
    ];
    for shape in shapes {
        for decades in [0.0, 3.0, 30.0, 150.0] {
            let weight = |a: u32, b: u32| 10_f64.powf(decades * f64::from(a * 31 + b * b).sin());
            let edges = shape.edges().map(|(a, b)| (a, b, weight(a, b)));
            let graph = UndirectedGraph::from_weighted_edges(shape.node_count(), edges).unwrap();
            for density in [Density::Normalized, Density::Combinatorial] {
                let options = Entropy::new().weighted(true).density(density);
                let values = options.spectrum(&graph).unwrap();
                let total: f64 = values.iter().sum();
                let masses = values.iter().map(|value| value / total).filter(|&p| p > 0.0);
                let expected: f64 = masses.map(|p| -p * p.ln()).sum();
                assert_close(value(&options, Method::Exact, &graph), expected);
            }
        }
    }
}
