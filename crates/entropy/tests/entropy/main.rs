//! Tests of the public API.

mod aligned;
mod bad_input;
mod closed_forms;
mod divergences;
mod estimates;
mod families;
mod incremental;
mod properties;
mod shares;
mod thermal;

use graphent_core::Graph;
use graphent_entropy::{Density, Entropy, Method};

const DENSITIES: [Density; 3] = [Density::Normalized, Density::Half, Density::Combinatorial];

/// Options for each density that `graph` has, with its weights if it has any.
fn each_density(graph: &Graph) -> impl Iterator<Item = Entropy> + use<> {
    let options = Entropy::new().weighted(graph.is_weighted());
    let count = if graph.is_directed() { 1 } else { DENSITIES.len() };
    DENSITIES.into_iter().take(count).map(move |density| options.clone().density(density))
}

fn value(options: &Entropy, method: Method, graph: &Graph) -> f64 {
    options.clone().method(method).measure(graph).unwrap().value()
}

/// Asserts that estimates lie within their standard errors about as often as they should.
#[track_caller]
fn assert_covered(estimates: &[f64], errors: &[f64], exact: &[f64]) {
    let misses = |width: f64| {
        (0..exact.len()).filter(|&i| (estimates[i] - exact[i]).abs() > width * errors[i]).count()
    };
    assert!(misses(3.0) <= 1 + exact.len() / 100, "{} of {} miss", misses(3.0), exact.len());
    assert_eq!(misses(5.5), 0);
}

#[track_caller]
fn assert_close(found: f64, expected: f64) {
    approx::assert_relative_eq!(found, expected, epsilon = 1e-10, max_relative = 1e-10);
}

#[cfg(feature = "serde")]
#[test]
fn options_are_saved_under_their_names() {
    let text = serde_json::to_string(&Entropy::new().method(Method::EdgeSum).seed(7)).unwrap();
    assert!(text.contains(r#""method":"edge-sum""#));
    let again: Entropy = serde_json::from_str(&text).unwrap();
    assert_eq!((again.get_method(), again.get_seed()), ("edge-sum".parse().unwrap(), 7));
}
