use graphent_core::strategies::{either, seeded};
use graphent_entropy::{Density, Entropy, Error, Method, thermal};
use proptest::prelude::*;

use crate::families::*;
use crate::{assert_close, assert_covered, each_density, value};

/// Besides 0, the one eigenvalue is n/(n − 1), or n for D − A.
#[test]
fn complete_graphs() {
    let (n, beta) = (7.0, 0.4);
    for (density, eigenvalue) in [(Density::Normalized, n / (n - 1.0)), (Density::Combinatorial, n)]
    {
        let excited = (n - 1.0) * f64::exp(-beta * eigenvalue);
        let expected = beta * eigenvalue * excited / (1.0 + excited) + excited.ln_1p();
        let options = Entropy::new().density(density).beta(beta);
        assert_close(value(&options, Method::Exact, &complete(7)), expected);
    }
}

#[test]
fn estimates_lie_within_their_errors_at_every_temperature() {
    let (mut estimates, mut errors, mut exact) = (Vec::new(), Vec::new(), Vec::new());
    for graph in awkward() {
        for beta in [0.0, 0.3, 3.0, 30.0] {
            for options in each_density(&graph).filter(|o| o.get_density() != Density::Half) {
                let options = options.beta(beta).tolerance(2e-3).seed(exact.len() as u64);
                let found = options.clone().method(Method::Estimate).measure(&graph).unwrap();
                assert!(found.converged(), "{options:?}");
                estimates.push(found.value());
                errors.push(found.standard_error().unwrap());
                exact.push(value(&options, Method::Exact, &graph));
            }
        }
    }
    assert_covered(&estimates, &errors, &exact);
}

#[test]
fn temperatures_without_an_answer_are_refused() {
    for beta in [-1.0, f64::NAN, f64::INFINITY] {
        assert!(matches!(
            thermal(&path(3), beta),
            Err(Error::InvalidParameter { name: "beta", .. })
        ));
    }
    let frozen = |method| Entropy::new().beta(1e300).method(method).measure(&path(3));
    assert!(matches!(
        frozen(Method::Quadratic),
        Err(Error::InvalidParameter { name: "method", .. })
    ));
    assert!(matches!(frozen(Method::Estimate), Err(Error::TooColdToEstimate { .. })));
    assert_eq!(frozen(Method::Auto).unwrap().value(), 0.0);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn cooling_lowers_the_entropy_from_ln_n(graph in either(0..=10), beta in 0.0..20.0) {
        let active = graphent_entropy::spectrum(&graph)?.len().max(1) as f64;
        for options in each_density(&graph) {
            let [hot, mild, cold] = [0.0, beta, 2.0 * beta].map(|b| value(&options.clone().beta(b), Method::Auto, &graph));
            assert_close(hot, active.ln());
            prop_assert!(hot + 1e-12 >= mild && mild + 1e-12 >= cold && cold >= 0.0);
        }
    }
}
