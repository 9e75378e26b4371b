use std::ops::ControlFlow;

use graphent_core::strategies::{either, seeded};
use graphent_core::{DirectedGraph, Graph, GraphBuilder, Observer, UndirectedGraph};
use graphent_entropy::{Density, Entropy, Error, Form, Method, jensen_shannon};
use proptest::prelude::*;

use crate::each_density;
use crate::families::*;

#[test]
fn options_out_of_range_are_named() {
    for bad in [0.0, 1.0, -0.5, f64::NAN, f64::INFINITY] {
        let both = [
            ("tolerance", Entropy::new().tolerance(bad)),
            ("damping", Entropy::new().damping(bad)),
        ];
        for (name, options) in both {
            assert!(options.measure(&path(3)).unwrap_err().to_string().starts_with(name));
            assert!(matches!(options.measure_all([&path(3)]), Err(Error::InvalidParameter { .. })));
        }
    }
}

#[test]
fn combinations_without_meaning_are_refused() {
    let arcs = DirectedGraph::from_weighted_edges(2, [(0, 1, 2.0)]).unwrap();
    let refusal = |options: Entropy, graph: &Graph| options.measure(graph).unwrap_err();
    let (density, form) = (Density::Half, Form::StronglyDirected);
    assert_eq!(refusal(Entropy::new().density(density), &arcs), Error::DirectedDensity { density });
    assert_eq!(
        refusal(Entropy::new().form(form), &arcs),
        Error::FormNeedsEdgeSum { form, method: Method::Auto }
    );
    assert_eq!(
        refusal(Entropy::new().method(Method::EdgeSum).density(density), &path(3)),
        Error::EdgeSumDensity { density }
    );
    assert_eq!(
        refusal(Entropy::new().method(Method::Quadratic).weighted(true), &arcs),
        Error::WeightedDirectedQuadratic
    );
    assert_eq!(
        refusal(Entropy::new().weighted(true), &path(3)).to_string(),
        "the graph has no edge weights"
    );
}

#[test]
fn large_graphs_are_refused_or_estimated() {
    assert_eq!(
        graphent_entropy::exact(&cycle(30_000)),
        Err(Error::TooLargeForExact { rows: 30_000, limit: 20_000 })
    );
    let method = |options: Entropy, n| options.measure(&star(n)).unwrap().method();
    assert_eq!(method(Entropy::new(), 2000), Method::Exact);
    assert_eq!(method(Entropy::new(), 2001), Method::Estimate);
    assert_eq!(method(Entropy::new().dense_limit(10), 11), Method::Estimate);
}

#[test]
fn a_batch_names_the_first_graph_that_fails() {
    let options = Entropy::new().method(Method::Exact).dense_limit(10);
    let error = options.measure_all(&[path(5), path(11), path(12)]).unwrap_err();
    let cause = Box::new(Error::TooLargeForExact { rows: 11, limit: 10 });
    assert_eq!(error, Error::InGraph { index: 1, cause });
}

#[test]
fn an_observer_can_stop_the_work() {
    let options = Entropy::new().observer(Observer::new(|_| ControlFlow::Break(())));
    for method in [Method::Exact, Method::Estimate] {
        let stopped = options.clone().method(method).measure_all([&path(5)]);
        assert!(matches!(stopped, Err(Error::Graph(graphent_core::Error::Stopped { .. }))));
    }
}

#[test]
fn an_observer_can_stop_one_large_spectrum() {
    let options = Entropy::new().observer(Observer::new(|_| ControlFlow::Break(())));
    for stopped in [options.spectrum(&path(300)), options.spectrum(&slippery_chain(40))] {
        assert!(matches!(stopped, Err(Error::Graph(graphent_core::Error::Stopped { .. }))));
    }
}

#[test]
fn bad_masses_are_named() {
    for bad in [-1.0, f64::NAN, f64::INFINITY] {
        let refused = jensen_shannon(&[1.0], &[1.0, bad]);
        assert!(matches!(refused, Err(Error::InvalidMass { index: 1, .. })));
    }
}

#[test]
fn results_beyond_the_range_of_a_float_are_errors() {
    let heavy = UndirectedGraph::from_weighted_edges(2, [(0, 1, f64::MAX)]).unwrap();
    let options = Entropy::new().weighted(true);
    let spectrum = options.clone().density(Density::Combinatorial).spectrum(&heavy);
    assert_eq!(spectrum, Err(Error::Overflow { what: "spectrum" }));
    let steep = DirectedGraph::from_weighted_edges(3, [(0, 1, 1e300), (1, 2, 1e-300)]).unwrap();
    assert_eq!(
        options.method(Method::EdgeSum).measure(&steep),
        Err(Error::Overflow { what: "edge sum" })
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn wild_weights_give_consistent_values_or_an_error(
        shape in either(2..=9),
        exponents in prop::collection::vec(prop::sample::select(&[-320, -300, -20, 0, 20, 300, 308][..]), 1..9),
    ) {
        let mut builder = GraphBuilder::new(shape.direction(), shape.node_count());
        for ((u, v), exponent) in shape.edges().zip(exponents.iter().cycle()) {
            builder.add_weighted_edge(u, v, format!("1e{exponent}").parse()?);
        }
        let graph = builder.build()?;
        for options in each_density(&graph).map(|options| options.tolerance(1e-2)) {
            let results = [Method::Exact, Method::Bounds, Method::Estimate]
                .map(|method| options.clone().method(method).measure(&graph));
            for error in results.iter().filter_map(|result| result.as_ref().err()) {
                prop_assert!(matches!(error, Error::StationaryUnderflow | Error::SlowMixing { .. }), "{}", error);
            }
            if let [Ok(exact), Ok(bounds), Ok(estimate)] = results {
                let (exact, bounds) = (exact.value(), bounds.bounds().unwrap());
                prop_assert!(bounds.lower() - 1e-7 <= exact && exact <= bounds.upper() + 1e-7);
                prop_assert!((estimate.value() - exact).abs() <= 6.0 * estimate.standard_error().unwrap() + 1e-5);
            }
        }
    }
}
