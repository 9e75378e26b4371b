use std::f64::consts::LN_2;

use graphent_core::strategies::{seeded, undirected};
use graphent_core::{Graph, Labels, Record, UndirectedGraph};
use graphent_entropy::{Density, Entropy, Error, Measurement, Method, aligned_js, spectral_js};
use proptest::prelude::*;

use crate::families::*;
use crate::{assert_close, assert_covered};

/// Names the nodes `first`, `first` + 1, and so on.
fn named_from(first: u32, graph: impl Into<Graph>) -> Graph {
    let graph = graph.into();
    let names = Labels::new(graph.nodes().map(|node| node + first));
    graph.with_node_names(names).unwrap()
}

fn divergence(options: &Entropy, a: &Graph, b: &Graph) -> Measurement {
    options.aligned(a).unwrap().jensen_shannon(&options.aligned(b).unwrap()).unwrap()
}

/// Two edges with one end in common mix to a path, whose density has eigenvalues 1/4 and 3/4.
#[test]
fn single_edges_that_share_two_ends_one_or_none() {
    let js =
        |shift| aligned_js(&named_from(0, path(2)), &named_from(shift, path(2))).unwrap().value();
    assert_close(js(0), 0.0);
    assert_close(js(1), -0.25 * 0.25f64.ln() - 0.75 * 0.75f64.ln());
    assert_close(js(2), LN_2);
}

#[test]
fn moved_edges_show_though_the_spectrum_stays() {
    let moved = star(6).renumbered(&[5, 1, 2, 3, 4, 0]).unwrap();
    let (a, b) = (named_from(0, star(6)), named_from(0, moved));
    assert_close(spectral_js(&a, &b).unwrap(), 0.0);
    assert!(aligned_js(&a, &b).unwrap().value() > 0.1);
}

#[test]
fn the_unit_of_the_weights_plays_no_part() {
    let scaled = |unit: f64| {
        let edges = [(0, 1, unit), (1, 2, 3.0 * unit)];
        named_from(0, UndirectedGraph::from_weighted_edges(3, edges).unwrap())
    };
    assert_close(
        divergence(&Entropy::new().weighted(true), &scaled(1e-300), &scaled(1e300)).value(),
        0.0,
    );
}

#[test]
fn graphs_need_names_and_no_direction() {
    assert_eq!(aligned_js(&path(3), &path(3)), Err(Error::Unaligned));
    let arcs = Record::new("arcs", slippery_chain(3)).aligned();
    assert_eq!(
        aligned_js(&arcs, &arcs),
        Err(Error::DirectedDensity { density: Density::Combinatorial })
    );
}

#[test]
fn estimates_lie_within_their_errors_whichever_graph_comes_first() {
    let hubs = preferential_pairs(300, 3);
    let pairs = [
        (named_from(0, graph(300, hubs.clone())), named_from(0, graph(300, hubs[20..].to_vec()))),
        (named_from(0, graph(300, hubs)), named_from(100, communities(4))),
        (named_from(0, wide_weights(200, 1.0)), named_from(0, wide_weights(200, 30.0))),
    ];
    let (mut estimates, mut errors, mut exact) = (Vec::new(), Vec::new(), Vec::new());
    for (a, b) in &pairs {
        let options = Entropy::new().weighted(a.is_weighted()).tolerance(1e-3);
        exact.extend([divergence(&options, a, b).value(); 8]);
        for seed in 0..8 {
            let options = options.clone().method(Method::Estimate).seed(seed);
            let found = divergence(&options, a, b);
            assert!((found.value() - divergence(&options, b, a).value()).abs() < 1e-5);
            estimates.push(found.value());
            errors.push(found.standard_error().unwrap());
        }
    }
    assert_covered(&estimates, &errors, &exact);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_root_is_a_metric(graphs in prop::array::uniform3((0..3u32, undirected(0..=7)))) {
        let [a, b, c] = graphs.map(|(first, graph)| named_from(first, graph));
        let js = |x: &Graph, y: &Graph| aligned_js(x, y).unwrap().value();
        assert_close(js(&a, &b), js(&b, &a));
        assert_close(js(&a, &a.renumbered(&a.nodes().rev().collect::<Vec<_>>())?), 0.0);
        prop_assert!((0.0..=LN_2).contains(&js(&a, &b)));
        prop_assert!(js(&a, &c).sqrt() <= js(&a, &b).sqrt() + js(&b, &c).sqrt() + 1e-7);
    }
}
