//! Every built-in descriptor against its definition, computed naively on dense matrices.

use graphent_core::Graph;
use graphent_core::strategies::*;
use graphent_embedding::{Descriptor, Embedder, Error, Features};
use nalgebra::{DMatrix, DVector};
use proptest::prelude::*;

type Matrix = DMatrix<f64>;

/// Floyd and Warshall's distances; infinite where no path leads.
fn hops(weights: &Matrix) -> Matrix {
    let mut hops = weights.map(|weight| if weight > 0.0 { 1.0 } else { f64::INFINITY });
    hops.fill_diagonal(0.0);
    for via in 0..hops.nrows() {
        hops = hops.map_with_location(|u, v, direct| direct.min(hops[(u, via)] + hops[(via, v)]));
    }
    hops
}

fn transitions(weights: &Matrix) -> Matrix {
    weights.map_with_location(|u, _, w| if w > 0.0 { w / weights.row(u).sum() } else { 0.0 })
}

fn oracle(name: &str, graph: &Graph) -> DVector<f64> {
    let (n, arcs) = (graph.node_count(), graph.adjacency_matrix().unwrap());
    let edges = arcs.zip_map(&arcs.transpose(), f64::max);
    let joined = edges.map(|weight| f64::from(weight > 0.0));
    let (step, degree, distance) = (transitions(&edges), edges.column_sum(), hops(&edges));
    let each = |value: &dyn Fn(usize) -> f64| DVector::from_fn(n, |node, _| value(node));
    let within = |hops: &Matrix, radius| hops.map(|d| f64::from(d <= radius)).column_sum();
    let finite = distance.map(|d| if d.is_finite() { d } else { 0.0 });
    let digit: u32 = name.trim_start_matches(|c: char| !c.is_numeric()).parse().unwrap_or(0);
    match name.trim_end_matches(char::is_numeric) {
        "degree" => degree,
        "neighbor_degree" => step * degree,
        "walk3_degree" => step.pow(3) * degree,
        "max_neighbor_degree" => each(&|u| joined.column(u).component_mul(&degree).max()),
        "return" => step.pow(digit).diagonal(),
        "clustering" => joined
            .pow(3)
            .diagonal()
            .zip_map(&joined.column_sum(), |closed, k| closed / (k * (k - 1.0)).max(1.0)),
        "neighbor_clustering" => step * oracle("clustering", graph),
        "ball" => within(&distance, digit.into()),
        "eccentricity" => each(&|u| finite.row(u).max()),
        "mean_distance" => finite.column_sum().component_div(&within(&distance, n as f64)),
        "harmonic" => finite.map(|d| if d > 0.0 { 1.0 / d } else { 0.0 }).column_sum(),
        "remoteness" => {
            let means = oracle("mean_distance", graph);
            means.map(|mean| if mean > 0.0 { mean / means.mean() } else { 0.0 })
        }
        "growth" => within(&distance, 4.0).component_div(&within(&distance, 2.0)),
        "min_neighbor_degree" => each(&|u| {
            let neighbors = (0..n).filter(|&v| joined[(u, v)] > 0.0);
            neighbors.map(|v| degree[v]).reduce(f64::min).unwrap_or(0.0)
        }),
        "triangle_count" => joined.pow(3).diagonal() / 2.0,
        "out_degree" => arcs.column_sum(),
        "in_degree" => arcs.row_sum_tr(),
        "two_way_degree" => {
            arcs.zip_map(&arcs.transpose(), |a, b| f64::from(a * b > 0.0)).column_sum()
        }
        "inflow" => transitions(&arcs).pow(2).row_sum_tr(),
        "out_ball" => within(&hops(&arcs), digit.into()),
        "in_ball" => within(&hops(&arcs.transpose()), digit.into()),
        _ => panic!("the descriptor {name} has no oracle"),
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn every_descriptor_equals_its_definition(
        graph in prop_oneof![either(1..=14), weighted(either(1..=14))],
        features in prop_oneof![Just(Features::Multiscale), Just(Features::Auto)],
    ) {
        let embedder = Embedder::new().weighted(graph.is_weighted()).features(features);
        let described = embedder.describe([&graph])?;
        prop_assert!(described[0].descriptors().len() >= 17);
        for name in described[0].descriptors() {
            let (found, expected) = (described[0].values(name).unwrap(), oracle(name, &graph));
            let agree = approx::relative_eq!(found, expected.as_slice(), epsilon = 1e-12, max_relative = 1e-6);
            prop_assert!(agree, "{}: {:?} against {:?}", name, found, expected.as_slice());
        }
    }
}

#[test]
fn a_bad_descriptor_is_named() {
    let graphs = [Graph::from_edges(graphent_core::Direction::Undirected, 2, [(0, 1)]).unwrap()];
    let message =
        |descriptor| Embedder::new().descriptor(descriptor).fit(&graphs).unwrap_err().to_string();
    assert!(
        message(Descriptor::new("short", |_| vec![1.0])).contains("\"short\" must give one finite")
    );
    assert!(
        message(Descriptor::new("nan", |_| vec![f64::NAN; 2]))
            .contains("\"nan\" must give one finite")
    );
    assert!(
        message(Descriptor::new("in_degree", |_| vec![1.0; 2])).contains("the name of another")
    );
    assert!(message("in_degree".to_owned().into()).contains("needs directed graphs"));

    let extended = Embedder::new().descriptor(Descriptor::new("one", |_| vec![1.0; 2]));
    let foreign = Embedder::new().describe(&graphs).unwrap();
    assert!(matches!(extended.fit_described(&foreign), Err(Error::Unsupported { .. })));
}
