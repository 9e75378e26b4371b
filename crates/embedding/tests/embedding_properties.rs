//! Properties of the embeddings, PCA, MDS and comparisons.

use approx::assert_abs_diff_eq;
use graphent_core::strategies::*;
use graphent_core::{DegreeCounts, DirectedGraph, Graph, Observer, UndirectedGraph};
use graphent_embedding::*;
use graphent_entropy::{Entropy, Form, Method};
use nalgebra::DMatrix;
use proptest::collection::vec;
use proptest::prelude::*;

const MEASURES: [Measure; 4] =
    [Measure::SpectralJs, Measure::HistogramJs, Measure::Histogram, Measure::Multiscale];

fn all_data() -> Embedder {
    Embedder::new().weighted(true).node_labels(true).node_attributes(true)
}

fn assert_same_rows(embedder: &Embedder, graph: &Graph, shuffled: &Graph) {
    // Fitting on the graph itself puts its own values on the quantile boundaries.
    let (embedding, row) = embedder.fit_transform([graph]).unwrap();
    let change = embedding.transform([shuffled]).unwrap() - &row;
    let column = &embedding.columns()[change.iamax_full().1];
    assert!(
        change.amax() <= 1e-9 * row.amax(),
        "{column} moved, with {} edges",
        graph.edge_count()
    );
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn sum_bins_add_up_to_the_edge_sum(graphs in vec(directed(0..=15), 1..4), quantiles in 1..5_usize) {
        for (features, form) in [(Features::Full, Form::Full), (Features::StronglyDirected, Form::StronglyDirected)] {
            let embedder = Embedder::new().features(features).quantiles(quantiles).scaling(Scaling::Sum);
            let (_, rows) = embedder.fit_transform(&graphs)?;
            for (graph, row) in graphs.iter().zip(rows.row_iter()) {
                let expected = Entropy::new().method(Method::EdgeSum).form(form).measure(graph)?.value();
                assert_abs_diff_eq!(row.sum(), expected, epsilon = 1e-12);
            }
        }
    }

    #[test]
    fn a_row_is_the_same_alone_and_in_a_batch(graphs in vec(with_node_data(weighted(directed(0..=10))), 1..5)) {
        let (embedding, rows) = all_data().fit_transform(&graphs)?;
        prop_assert!(rows.iter().all(|value| value.is_finite()));
        prop_assert_eq!(&all_data().fit(&graphs)?, &embedding);
        let mut names = embedding.columns();
        names.sort();
        names.dedup();
        prop_assert_eq!(names.len(), rows.ncols());
        for (index, graph) in graphs.iter().enumerate() {
            prop_assert_eq!(embedding.transform([graph])?, rows.rows(index, 1));
        }
    }

    #[test]
    fn unused_data_changes_nothing(graph in with_node_data(weighted(undirected(1..=12)))) {
        let bare = UndirectedGraph::from_edges(graph.node_count(), graph.edges())?;
        prop_assert_eq!(embed([&graph])?, embed([&bare])?);
    }

    #[test]
    fn merged_degree_counts_fit_the_same_model(graphs in vec(directed(0..=10), 2..6)) {
        let mut total = DegreeCounts::new();
        for graph in &graphs {
            let mut shard = DegreeCounts::new();
            shard.add(graph);
            total.merge(&shard);
        }
        let embedder = Embedder::new().features(Features::Full);
        prop_assert_eq!(embedder.fit_counts(&total, graphs[0].direction())?, embedder.fit(&graphs)?);
    }

    #[test]
    fn distances_meet_the_metric_axioms(graphs in vec(undirected(0..=10), 3..6)) {
        for measure in MEASURES {
            let comparison = Comparison::new().measure(measure);
            let values = comparison.pairwise(&graphs)?;
            prop_assert!((comparison.between(&graphs, &graphs[1..])? - values.columns(1, graphs.len() - 1)).amax() < 1e-12);
            let is_divergence = matches!(measure, Measure::SpectralJs | Measure::HistogramJs);
            let d = if is_divergence { values.map(f64::sqrt) } else { values };
            prop_assert!(d == d.transpose() && d.min() >= 0.0 && d.diagonal().amax() < 1e-7);
            for via in 0..d.nrows() {
                let slack = DMatrix::from_fn(d.nrows(), d.nrows(), |a, b| d[(a, via)] + d[(via, b)] - d[(a, b)]);
                prop_assert!(slack.min() > -1e-7, "{:?}", measure);
            }
        }
    }

    #[test]
    fn kernels_are_positive_semi_definite(graphs in vec(directed(0..=8), 2..10)) {
        for measure in MEASURES {
            let kernel = Comparison::new().measure(measure).kernel(true).pairwise(&graphs)?;
            let least = graphent_core::internal::eigen::eigenvalues(kernel)?[0];
            prop_assert!(least > -1e-10, "{:?}: {}", measure, least);
        }
    }

    #[test]
    fn full_mds_keeps_the_root_of_the_divergence(graphs in vec(undirected(0..=10), 2..7)) {
        let points = Comparison::new().mds(&graphs, graphs.len())?;
        let squared = DMatrix::from_fn(graphs.len(), graphs.len(), |a, b| (points.row(a) - points.row(b)).norm_squared());
        prop_assert!((squared - Comparison::new().pairwise(&graphs)?).amax() < 1e-9);
    }

    #[test]
    fn pca_keeps_all_variance_and_repeats_its_rows(graphs in vec(directed(0..=10), 1..8)) {
        let (embedding, rows) = Embedder::new().features(Features::Full).quantiles(5).fit_transform(&graphs)?;
        let projection = Pca::new(9).fit(&rows)?;
        let total = projection.total_variance();
        assert_abs_diff_eq!(projection.variances().iter().sum::<f64>(), total, epsilon = 1e-9 * total);
        prop_assert_eq!(&projection.variances()[graphs.len() - 1..], &[0.0; 9][graphs.len() - 1..]);
        let points = projection.transform(&rows)?;
        prop_assert_eq!(embedding.with_projection(projection)?.transform(&graphs[..1])?, points.rows(0, 1));
    }
}

/// Each node hangs from an earlier one, often from the first few: a discussion thread.
fn thread(nodes: u32, extra_arcs: u32) -> DirectedGraph {
    let scatter = |u: u32| u.wrapping_mul(2_654_435_761) >> 7;
    let tree = (1..nodes).map(|u| (scatter(u) % if u % 3 == 0 { u } else { u.min(4) }, u));
    let extra = (0..extra_arcs).map(|i| (scatter(i + 7) % nodes, scatter(i * i) % nodes));
    DirectedGraph::from_edges(nodes as usize, tree.chain(extra)).unwrap()
}

#[test]
fn renumbering_changes_no_estimate_of_a_large_graph() {
    let n = 900;
    let path = UndirectedGraph::from_edges(n as usize, (1..n).map(|u| (u - 1, u))).unwrap();
    let ring = UndirectedGraph::from_edges(n as usize, (0..n).map(|u| (u, (u + 1) % n))).unwrap();
    let steps = (0..n).flat_map(|u| [(u, u + 1), (u, u + 30)]);
    let inside = steps.filter(|&(u, v)| v < n && (v != u + 1 || v % 30 != 0));
    let grid = UndirectedGraph::from_edges(n as usize, inside).unwrap();
    let undirected = [thread(n, 0).to_undirected(), path, ring, grid].map(Graph::from);
    let graphs = [&undirected[..], &[thread(n, 0).into(), thread(n, 600).into()]].concat();
    let order: Vec<u32> = (0..n).map(|u| (u * 367 + 11) % n).collect();
    for graph in &graphs {
        assert_same_rows(&Embedder::new(), graph, &graph.renumbered(&order).unwrap());
    }
}

#[test]
fn estimates_continue_the_exact_rows() {
    let graphs =
        [(400, 0), (510, 0), (514, 0), (510, 300)].map(|(nodes, extra)| thread(nodes, extra));
    let distances = Comparison::new().measure(Measure::Multiscale).pairwise(&graphs).unwrap();
    assert!(
        distances[(1, 2)] < distances[(1, 0)] && distances[(1, 2)] < 0.5 * distances[(1, 3)],
        "{distances}"
    );
}

#[test]
fn tiny_graphs_get_finite_rows_of_the_usual_length() {
    let graphs = [(0, 0), (1, 0), (5, 0), (2, 1)]
        .map(|(n, m)| UndirectedGraph::from_edges(n, vec![(0, 1); m]).unwrap());
    for (features, width) in
        [(Features::Full, 81), (Features::StronglyDirected, 27), (Features::Multiscale, 997)]
    {
        for training in graphs.chunks(1).chain([&graphs[..]]) {
            let rows = Embedder::new()
                .features(features)
                .fit(training)
                .unwrap()
                .transform(&graphs)
                .unwrap();
            assert_eq!(rows.shape(), (4, width));
            assert!(rows.iter().all(|value| value.is_finite()));
        }
    }
}

#[test]
fn extreme_weights_give_finite_rows() {
    for weights in [[1e-320, 1e-320, 1e-320], [1e308, 1e308, 1e308], [1e-300, 1.0, 1e300]] {
        let arcs = [(0, 1, weights[0]), (1, 2, weights[1]), (1, 3, weights[2])];
        let graph = DirectedGraph::from_weighted_edges(4, arcs).unwrap();
        let (_, rows) = Embedder::new().weighted(true).fit_transform([&graph]).unwrap();
        assert!(rows.iter().all(|value| value.is_finite()), "{weights:?}");
    }
}

#[test]
fn an_isolated_node_may_come_first_or_last() {
    let first = UndirectedGraph::from_edges(4, [(1, 2), (2, 3), (3, 1)]).unwrap();
    let last = UndirectedGraph::from_edges(4, [(0, 1), (1, 2), (2, 0)]).unwrap();
    for measure in MEASURES {
        assert!(
            Comparison::new().measure(measure).pairwise([&first, &last]).unwrap().amax() < 1e-12
        );
    }
}

#[test]
fn a_histogram_worked_by_hand() {
    // Out-degrees 2, 1, 0 and in-degrees 1, 1, 1: only node 0 is above a median.
    let graph = DirectedGraph::from_edges(3, [(0, 1), (1, 0), (0, 2)]).unwrap();
    let (embedding, rows) =
        Embedder::new().features(Features::Full).quantiles(2).fit_transform([&graph]).unwrap();
    let bin =
        |name: &str| rows[embedding.columns().iter().position(|column| column == name).unwrap()];
    assert_abs_diff_eq!(
        bin("source_out2.source_in1.target_out1.target_in1"),
        (0.5 / 3.0 + 0.5 / 2.0) / 6.0
    );
    assert_abs_diff_eq!(
        bin("source_out1.source_in1.target_out2.target_in1"),
        (1.0 / 3.0 + 0.5 / 2.0) / 6.0
    );
    assert_eq!(rows.iter().filter(|&&mass| mass > 0.0).count(), 2);
}

#[test]
fn pca_of_identical_rows_is_zero_and_signs_follow_the_rule() {
    let same = DMatrix::from_element(3, 4, 0.1);
    let projection = Pca::new(2).fit(&same).unwrap();
    assert_eq!(projection.variances(), [0.0, 0.0]);
    assert_eq!(projection.transform(&same).unwrap(), DMatrix::zeros(3, 2));
    assert!(matches!(Pca::new(5).fit(&same), Err(Error::InvalidParameter { .. })));

    let line = DMatrix::from_row_slice(2, 2, &[3.0, -4.0, -3.0, 4.0]);
    assert_abs_diff_eq!(
        Pca::new(1).fit(&line).unwrap().transform(&line).unwrap()[1],
        5.0,
        epsilon = 1e-12
    );
}

#[test]
fn bad_requests_name_their_cause() {
    let graphs = [UndirectedGraph::from_edges(2, [(0, 1)]).unwrap()];
    let message = |embedder: Embedder| embedder.fit(&graphs).unwrap_err().to_string();
    let full = || Embedder::new().features(Features::Full);
    assert!(message(full().quantiles(0)).contains("quantiles is 0"));
    assert!(message(full().quantiles(1000)).contains("limit of 1048576"));
    assert!(message(full().quantiles(usize::MAX)).contains("limit"));
    assert!(message(Embedder::new().quantiles(usize::MAX)).contains("limit"));
    assert!(message(full().weighted(true)).contains("edge weights cannot"));
    assert!(message(Embedder::new().node_labels(true)).contains("no node labels"));
    assert!(message(Embedder::new().dense_limit(10)).contains("dense limit"));
    assert!(
        message(Embedder::new().observer(Observer::new(|_| std::ops::ControlFlow::Break(()))))
            .contains("stopped")
    );
    let directed = full().fit(&graphs).unwrap().transform([&graphs[0].to_directed()]);
    assert!(directed.unwrap_err().to_string().contains("is directed, but undirected"));
    assert!(
        Comparison::new().measure(Measure::ProductEntropy).kernel(true).pairwise(&graphs).is_err()
    );
    assert!(matches!(mds(&DMatrix::from_element(2, 2, -1.0), 1), Err(Error::NotADistance { .. })));
}
