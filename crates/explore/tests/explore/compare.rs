use graphent_core::strategies::{seeded, undirected};
use graphent_core::{Direction, Graph, Labels};
use graphent_embedding::Embedder;
use graphent_explore::{Error, GroupComparison, TwoSampleTest, compare};
use proptest::prelude::*;

use crate::{plain_graphs, random_graph, stop_at_once};

fn first_descriptor(found: &GroupComparison) -> &str {
    found.differences()[0].descriptor()
}

#[test]
fn groups_from_one_source_rarely_differ() {
    let (graphs, test) = (plain_graphs(0..1600), TwoSampleTest::new().permutations(99));
    let found: Vec<_> =
        graphs.chunks(16).map(|all| test.run(&all[..6], &all[6..]).unwrap()).collect();
    let count =
        |has: &dyn Fn(&GroupComparison) -> bool| found.iter().filter(|each| has(each)).count();
    assert!(count(&|each| each.p_value() <= 0.05) <= 11);
    assert!((35..=65).contains(&count(&|each| each.p_value() <= 0.5)));
    assert!(count(&|each| each.differences()[0].p_value() <= 0.05) <= 11);
}

/// With copies of two graphs at distance d, the discrepancy is 2 − 2 exp(−d), and the only two graphs
/// of a space are 1 apart. Of the 20 ways to deal three and three, two are as extreme.
#[test]
fn copies_of_two_graphs() {
    let two = [20, 21].map(|size| random_graph(Direction::Undirected, size, 0, |_, _| 0.3));
    for sizes in [[3, 3], [500, 130]] {
        let test = TwoSampleTest::new().permutations(3999);
        let found = test.run(vec![&two[0]; sizes[0]], vec![&two[1]; sizes[1]]).unwrap();
        assert!((found.statistic() - (2.0 - 2.0 * (-1_f64).exp())).abs() < 1e-6);
        let expected = if sizes[0] == 3 { 0.1 } else { 1.0 / 4000.0 };
        assert!((found.p_value() / expected - 1.0).abs() < 0.15, "{}", found.p_value());
        assert!(found.differences().iter().all(|each| each.auc() == 0.0 || each.auc() == 1.0));
    }
    let same = compare([&two[0]; 3], [&two[0]; 4]).unwrap();
    assert!(
        same.statistic().abs() < 1e-12 && same.p_value() == 1.0 && same.differences().is_empty()
    );
}

#[test]
fn the_label_that_differs_is_named() {
    let label = |(graph, index): (Graph, u32)| {
        let label = |node: u32| match node {
            0 if index >= 15 => "iron",
            _ if node < 3 + index % 10 => "carbon",
            _ => "oxygen",
        };
        graph.with_labels(Labels::new((0..20).map(label))).unwrap()
    };
    let graphs: Vec<_> = plain_graphs(0..30).into_iter().zip(0..).map(label).collect();
    let test = TwoSampleTest::new().embedder(Embedder::new().node_labels(true));
    let found = test.run(&graphs[..15], &graphs[15..]).unwrap();
    let first = &found.differences()[0];
    assert_eq!((first.descriptor(), first.auc(), first.p_value()), ("label.iron", 1.0, 0.001));
    assert!(first.means()[0] == 0.0 && (first.means()[1] - 0.05).abs() < 1e-12);
}

#[test]
fn edges_that_moved_show_in_aligned_graphs() {
    let group = |extra: (u32, u32), first: u64| -> Vec<Graph> {
        let chance = |a, b| {
            if (a, b) == extra {
                1.0
            } else if a / 5 == b / 5 {
                0.8
            } else {
                0.02
            }
        };
        (first..first + 25)
            .map(|seed| random_graph(Direction::Undirected, 20, seed, chance))
            .collect()
    };
    let (a, b) = (group((2, 7), 0), group((12, 17), 100));
    let found = TwoSampleTest::new().embedder(Embedder::new().aligned(true)).run(&a, &b).unwrap();
    assert!(found.p_value() < 0.01 && compare(&a, &b).unwrap().p_value() > 0.05);
    assert!(["edge.2.7", "edge.12.17"].contains(&first_descriptor(&found)));
}

#[test]
fn bad_options_and_small_groups_are_named() {
    let graphs = plain_graphs(0..4);
    assert!(matches!(
        compare(&graphs[..3], &graphs[3..]),
        Err(Error::TooFewGraphs { found: 1, .. })
    ));
    let run = |test: TwoSampleTest| test.run(&graphs[..2], &graphs[2..]).unwrap_err();
    for count in [0, usize::MAX] {
        assert!(matches!(
            run(TwoSampleTest::new().permutations(count)),
            Error::Permutations { .. }
        ));
    }
    assert!(run(TwoSampleTest::new().observer(stop_at_once())).to_string().contains("stopped"));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn swapping_the_groups_mirrors_the_result(graphs in prop::collection::vec(undirected(0..=8), 5..30)) {
        let (a, b) = graphs.split_at(2);
        let test = TwoSampleTest::new().permutations(9);
        let (forth, back) = (test.run(a, b)?, test.run(b, a)?);
        prop_assert!((forth.statistic() - back.statistic()).abs() < 1e-6);
        for difference in forth.differences().iter().filter(|each| each.descriptor() == "edges") {
            let pairs = a.iter().flat_map(|a| b.iter().map(|b| b.edge_count().cmp(&a.edge_count())));
            let wins: f64 = pairs.map(|order| f64::from(order as i8 + 1) / 2.0).sum();
            prop_assert!((difference.auc() - wins / (2 * b.len()) as f64).abs() < 1e-12);
        }
    }
}
