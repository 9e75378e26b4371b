use graphent_core::strategies::{either, seeded, weighted};
use graphent_entropy::{Density, Entropy, Error, Method, node_shares};
use proptest::prelude::*;

use crate::families::*;
use crate::{assert_close, assert_covered, each_density};

/// The normalized spectrum is 0, 2 and n − 2 ones. The hub has half of the first two vectors.
#[test]
fn the_hub_and_leaves_of_a_star() {
    for n in [3, 10, 50] {
        let (size, split) = (f64::from(n), node_shares(&star(n)).unwrap());
        let hub = (size / 2.0).ln() / size;
        assert_close(split.shares()[0], hub);
        assert_close(split.shares()[1], (hub + (size - 2.0) * size.ln() / size) / (size - 1.0));
    }
}

#[test]
fn like_nodes_share_alike_and_isolated_ones_get_nothing() {
    let triangle = graph(4, [(0, 1), (1, 3), (3, 0)]);
    let split = Entropy::new().density(Density::Combinatorial).node_shares(&triangle).unwrap();
    [0, 1, 3].into_iter().for_each(|node| assert_close(split.shares()[node], 2f64.ln() / 3.0));
    assert_eq!(split.shares()[2], 0.0);
}

#[test]
fn bounds_have_no_shares() {
    let refused = Entropy::new().method(Method::Bounds).node_shares(&path(3));
    assert!(matches!(refused, Err(Error::InvalidParameter { name: "method", .. })));
}

#[test]
fn estimated_shares_lie_within_their_errors_and_sum_to_the_total() {
    for graph in awkward() {
        for options in each_density(&graph).flat_map(|plain| [plain.clone().beta(3.0), plain]) {
            let exact = options.node_shares(&graph).unwrap();
            let options = options.method(Method::Estimate).tolerance(3e-3);
            let found = options.node_shares(&graph).unwrap();
            assert_covered(found.shares(), found.standard_errors().unwrap(), exact.shares());
            assert_close(found.shares().iter().sum(), found.total().value());
            assert!(found.converged(), "{options:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn shares_sum_to_the_entropy_and_follow_their_nodes(graph in weighted(either(0..=9))) {
        let reversed = graph.renumbered(&graph.nodes().rev().collect::<Vec<_>>())?;
        for options in each_density(&graph) {
            let formulas = [Method::Exact, Method::Quadratic, Method::EdgeSum].map(|m| options.clone().method(m));
            let unweighted = options.clone().weighted(false).method(Method::Quadratic);
            for options in formulas.into_iter().chain([unweighted, options.beta(0.7)]) {
                let split = options.node_shares(&graph);
                let Ok(whole) = options.measure(&graph) else {
                    prop_assert!(split.is_err());
                    continue;
                };
                let (split, mirror) = (split?, options.node_shares(&reversed)?);
                assert_close(split.shares().iter().sum(), whole.value());
                split.shares().iter().zip(mirror.shares().iter().rev()).for_each(|(a, b)| assert_close(*a, *b));
            }
        }
    }
}
