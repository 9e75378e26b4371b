use graphent_core::strategies::*;
use graphent_core::{Graph, GraphBuilder, UndirectedGraph};
use graphent_entropy::{Density, Entropy, Method};
use graphent_entropy::{edge_sum, edge_terms, quadratic, spectrum, weighted_edge_terms};
use nalgebra::DMatrix;
use proptest::prelude::*;

use crate::{DENSITIES, assert_close, each_density, value};

fn any_graph() -> impl Strategy<Value = Graph> + Clone {
    prop_oneof![either(0..=14), weighted(either(0..=14))]
}

fn any_undirected() -> impl Strategy<Value = UndirectedGraph> + Clone {
    prop_oneof![undirected(0..=14), weighted(undirected(0..=14))]
}

fn spectral_quadratic(values: &[f64], density: Density) -> f64 {
    let divisor = if density == Density::Half { 2.0 } else { values.iter().sum() };
    values.iter().map(|value| value / divisor).map(|p| p * (1.0 - p)).sum()
}

/// The textbook matrix, solved with no shortcut.
fn plain_spectrum(graph: &Graph, density: Density) -> Vec<f64> {
    let nodes: Vec<u32> = graph.nodes().filter(|&u| !graph.degree(u).is_isolated()).collect();
    let strength = |i: usize| graph.outgoing().strength(nodes[i]);
    let matrix = DMatrix::from_fn(nodes.len(), nodes.len(), |i, j| {
        let weight = graph.outgoing().weight(nodes[i], nodes[j]).unwrap_or(0.0);
        let entry = if i == j { strength(i) } else { -weight };
        let is_plain = density == Density::Combinatorial;
        if is_plain { entry } else { entry / (strength(i) * strength(j)).sqrt() }
    });
    if nodes.is_empty() {
        return Vec::new();
    }
    let mut values: Vec<f64> = matrix.symmetric_eigenvalues().data.into();
    values.sort_by(f64::total_cmp);
    values
}

/// Replaces each node by copies, which are joined to each other or not, and hangs equal branches
/// on them. With weights, some copies differ in one weight alone.
fn symmetric_graph() -> impl Strategy<Value = Graph> {
    let shapes = prop::collection::vec((1..4u32, any::<bool>(), 0..4u32, 1..4u32), 9);
    (any_undirected(), shapes, any::<bool>()).prop_map(|(base, shapes, spoil)| {
        let copies = |u: u32| (0..shapes[u as usize % 9].0).map(move |copy| 3 * u + copy);
        let mut edges = Vec::new();
        for (u, v, weight) in base.weighted_edges() {
            edges.extend(copies(u).flat_map(|a| copies(v).map(move |b| (a, b, weight))));
        }
        let mut next = 3 * base.node_count() as u32;
        for u in base.nodes() {
            let (_, joined, branches, length) = shapes[u as usize % 9];
            if joined {
                edges.extend(copies(u).flat_map(|a| (3 * u..a).map(move |b| (a, b, 2.0))));
            }
            for _ in 0..branches.saturating_sub(1) {
                edges.push((3 * u, next, 1.5));
                edges.extend((1..length).map(|step| (next + step - 1, next + step, 0.5)));
                next += length;
            }
        }
        let mut builder = GraphBuilder::new(base.direction(), next as usize);
        for (index, (u, v, weight)) in edges.into_iter().enumerate() {
            match base.is_weighted() {
                true if spoil && index % 7 == 0 => builder.add_weighted_edge(u, v, 3.0 * weight),
                true => builder.add_weighted_edge(u, v, weight),
                false => builder.add_edge(u, v),
            };
        }
        builder.build().unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn renumbering_changes_nothing((graph, shuffled) in renumbered(any_graph())) {
        for options in each_density(&graph) {
            assert_close(value(&options, Method::Exact, &graph), value(&options, Method::Exact, &shuffled));
            let [a, b] = [&graph, &shuffled].map(|graph| value(&options, Method::Bounds, graph));
            let slack = if graph.is_directed() { 1e-7 } else { 1e-12 };
            prop_assert!((a - b).abs() < slack);
        }
        assert_close(quadratic(&graph), quadratic(&shuffled));
        assert_close(edge_sum(&graph), edge_sum(&shuffled));
    }

    #[test]
    fn bounds_contain_the_exact_value(graph in any_graph()) {
        for options in each_density(&graph) {
            let exact = value(&options, Method::Exact, &graph);
            let bounds = options.method(Method::Bounds).measure(&graph)?.bounds().unwrap();
            prop_assert!(bounds.lower() - 1e-9 <= exact && exact <= bounds.upper() + 1e-9);
        }
    }

    #[test]
    fn directed_bounds_use_the_moments_of_the_spectrum(graph in weighted(directed(2..=14))) {
        prop_assume!(graph.edge_count() > 0);
        let options = Entropy::new().weighted(true).method(Method::Bounds);
        let values = options.spectrum(&graph)?;
        let squares: f64 = values.iter().map(|value| (1.0 - value).powi(2)).sum();
        let width = (2.0 - 2.0 * 2f64.ln()) * squares / values.iter().sum::<f64>();
        let bounds = options.measure(&graph)?.bounds().unwrap();
        prop_assert!((bounds.upper() - bounds.lower() - width).abs() < 1e-7);
    }

    #[test]
    fn quadratic_equals_its_spectral_definition(graph in any_undirected()) {
        for (options, density) in each_density(&graph).zip(DENSITIES) {
            let expected = spectral_quadratic(&options.spectrum(&graph)?, density);
            assert_close(value(&options, Method::Quadratic, &graph), expected);
        }
    }

    #[test]
    fn quadratic_equals_its_spectral_definition_when_balanced(graph in balanced(2..=14)) {
        assert_close(quadratic(&graph), spectral_quadratic(&spectrum(&graph)?, Density::Normalized));
    }

    #[test]
    fn directed_equals_undirected_on_symmetric_graphs(graph in weighted(connected(2..=40))) {
        let arcs = graph.to_directed();
        for options in [Entropy::new(), Entropy::new().weighted(true)] {
            for method in [Method::Exact, Method::Bounds, Method::EdgeSum] {
                assert_close(value(&options, method, &arcs), value(&options, method, &graph));
            }
        }
        assert_close(quadratic(&arcs), quadratic(&graph));
    }

    #[test]
    fn shortcuts_keep_the_spectrum((_, graph) in symmetric_graph().prop_flat_map(|graph| renumbered(Just(graph)))) {
        for (options, density) in each_density(&graph).zip(DENSITIES) {
            let expected = plain_spectrum(&graph, density);
            approx::assert_abs_diff_eq!(options.spectrum(&graph)?[..], expected, epsilon = 1e-9);
        }
    }

    #[test]
    fn edge_terms_follow_their_formula(graph in any_graph()) {
        let (outgoing, incoming) = (graph.outgoing(), graph.incoming());
        let terms: Vec<_> = weighted_edge_terms(&graph).collect();
        prop_assert!(terms.iter().map(|t| (t.source(), t.target())).eq(graph.to_directed().edges()));
        for term in &terms {
            let (u, v) = (term.source(), term.target());
            let step = outgoing.weight(u, v).unwrap() / outgoing.strength(u);
            let back = outgoing.weight(v, u).map(|weight| weight / outgoing.strength(v));
            assert_close(term.one_way(), step * step * incoming.strength(u) / incoming.strength(v));
            assert_close(term.two_way(), step * back.unwrap_or(0.0));
            prop_assert_eq!(term.is_two_way(), back.is_some());
        }
        if !graph.is_weighted() {
            prop_assert_eq!(edge_terms(&graph).count(), terms.len());
            for (plain, term) in edge_terms(&graph).zip(&terms) {
                assert_close(plain.one_way(), term.one_way());
                assert_close(plain.two_way(), term.two_way());
            }
        }
        let total: f64 = edge_terms(&graph).map(|term| term.one_way() + term.two_way()).sum();
        assert_close(edge_sum(&graph) * 2.0 * graph.node_count() as f64, total);
    }

    #[test]
    fn the_unit_of_the_weights_changes_nothing(graph in weighted(either(2..=10)), huge in any::<bool>()) {
        let unit = if huge { 1.7e307 } else { 1e-305 };
        let mut builder = GraphBuilder::new(graph.direction(), graph.node_count());
        for (u, v, weight) in graph.weighted_edges() {
            builder.add_weighted_edge(u, v, weight * unit);
        }
        let scaled = builder.build()?;
        for options in each_density(&graph).map(|options| options.tolerance(1e-2)) {
            for method in [Method::Exact, Method::Bounds, Method::Estimate] {
                prop_assert!((value(&options, method, &graph) - value(&options, method, &scaled)).abs() < 1e-5);
            }
        }
    }
}
