use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use graphent_core::{Direction, Graph, GraphBuilder, Observer};
use graphent_entropy::{Density, Entropy, Error, Method, estimate, exact};

use crate::families::*;
use crate::{each_density, value};

fn with_weights(direction: Direction, n: usize, pairs: &[(u32, u32)]) -> Graph {
    let mut builder = GraphBuilder::new(direction, n);
    for (index, &(u, v)) in pairs.iter().enumerate() {
        builder.add_weighted_edge(u, v, 1.0 + (index % 5) as f64);
    }
    builder.build().unwrap()
}

fn samples() -> Vec<(&'static str, Graph)> {
    let ring = (0..300).map(|u| (u, (u + 1) % 300));
    vec![
        ("tree", graph(300, preferential_pairs(300, 1)).into()),
        ("hubs", graph(300, preferential_pairs(300, 4)).into()),
        ("fragments", graph(400, random_pairs(400, 200, 1)).into()),
        ("weighted", with_weights(Direction::Undirected, 300, &random_pairs(300, 900, 2))),
        ("damped", digraph(330, preferential_pairs(300, 3)).into()),
        ("strongly connected", digraph(300, ring.chain(random_pairs(300, 300, 3))).into()),
        ("weighted arcs", with_weights(Direction::Directed, 300, &random_pairs(300, 700, 4))),
    ]
}

#[test]
fn defaults_reach_their_tolerance() {
    for (name, graph) in samples() {
        for options in each_density(&graph) {
            let exact = value(&options, Method::Exact, &graph);
            let measured = options.method(Method::Estimate).measure(&graph).unwrap();
            assert!(measured.converged(), "{name}");
            assert!(measured.standard_error().unwrap() <= 1e-4 * measured.value(), "{name}");
            assert!((measured.value() / exact - 1.0).abs() < 3e-4, "{name}: {measured:?}, {exact}");
        }
    }
}

#[test]
fn the_standard_error_matches_the_spread() {
    for (name, graph) in samples() {
        for options in each_density(&graph).step_by(2) {
            let exact = value(&options, Method::Exact, &graph);
            let options = options.method(Method::Estimate).tolerance(1e-3);
            let (mut real, mut reported) = (0.0, 0.0);
            for seed in 0..50 {
                let measured = options.clone().seed(seed).measure(&graph).unwrap();
                real += (measured.value() - exact).powi(2);
                reported += measured.standard_error().unwrap().powi(2);
            }
            let ratio = (real / reported).sqrt();
            assert!((0.7..1.4).contains(&ratio), "{name}: {ratio}");
        }
    }
}

#[test]
fn spectra_with_few_distinct_values_end_early_and_right() {
    let matching = graph(600, (0..300).map(|pair| (2 * pair, 2 * pair + 1)));
    for graph in [complete(3), complete(200), star(3), star(50_000), cycle(4), matching] {
        for options in each_density(&graph) {
            let exact = value(&options, Method::Exact, &graph);
            let measured = options.method(Method::Estimate).measure(&graph).unwrap();
            assert!(measured.converged());
            assert!((measured.value() - exact).abs() < 1e-4 * exact.max(1.0), "{measured:?}");
        }
    }
}

#[test]
fn a_long_cycle_with_a_chord_converges() {
    let arcs = (0..400).map(|u| (u * 7 % 400, (u + 1) * 7 % 400)).chain([(0, 200)]);
    let graph = digraph(400, arcs);
    assert!((estimate(&graph).unwrap().value() / exact(&graph).unwrap() - 1.0).abs() < 3e-4);
}

#[test]
fn a_walk_that_mixes_slowly_is_an_error() {
    let mut builder = GraphBuilder::new(Direction::Directed, 6);
    for (u, v) in [(0, 1), (1, 2), (2, 0), (3, 4), (4, 5), (5, 3)] {
        builder.add_edge(u, v);
    }
    let graph = builder.add_weighted_edge(0, 3, 1e-6).add_weighted_edge(3, 0, 3e-6).clone();
    let refused =
        Entropy::new().weighted(true).method(Method::Estimate).measure(&graph.build().unwrap());
    assert!(matches!(refused, Err(Error::SlowMixing { .. })));
}

#[test]
fn an_unreachable_tolerance_is_reported() {
    let measured = Entropy::new().method(Method::Estimate).tolerance(1e-12).measure(&path(12));
    assert!(!measured.unwrap().converged());
}

#[test]
fn a_seed_fixes_the_result_at_any_position_and_thread_count() {
    let large = graph(9000, random_pairs(9000, 30_000, 6));
    let options = Entropy::new().density(Density::Combinatorial).seed(7);
    let alone = options.measure(&large).unwrap();
    assert_eq!(options.measure_all([&path(4), &large]).unwrap()[1], alone);
    for threads in [1, 3] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        assert_eq!(pool.install(|| options.measure(&large)), Ok(alone));
    }
    assert_ne!(options.seed(8).measure(&large), Ok(alone));
    approx::assert_abs_diff_eq!(alone.value(), 8.951414505, epsilon = 1e-7);
}

#[test]
fn weights_of_every_size_need_few_probes() {
    let graph = wide_weights(1000, 30.0);
    let probes = Arc::new(AtomicUsize::new(0));
    let seen = Arc::clone(&probes);
    let observer = Observer::new(move |progress| {
        seen.store(progress.done(), Ordering::Relaxed);
        ControlFlow::Continue(())
    });
    let options = Entropy::new().weighted(true).density(Density::Combinatorial);
    let exact = options.measure(&graph).unwrap().value();
    let found = options.method(Method::Estimate).observer(observer).measure(&graph).unwrap();
    assert!(
        found.converged() && (found.value() - exact).abs() < 3.0 * found.standard_error().unwrap()
    );
    assert!(probes.load(Ordering::Relaxed) <= 128, "{probes:?}");
}
