//! Shared by graphent's own crates, which pin each other's version. Not part of the public API.

use std::cmp::Ordering;

use crate::Graph;

pub mod eigen;
pub mod memory;
pub mod parallel;
pub mod simd;

pub use crate::observer::Stage;
pub use crate::schema::DataUse;

/// Borrows the graphs that a `fit` or `transform` was given.
pub fn borrow_graphs<'a, G: AsRef<Graph> + 'a>(
    graphs: impl IntoIterator<Item = &'a G>,
) -> Vec<&'a Graph> {
    graphs.into_iter().map(AsRef::as_ref).collect()
}

/// The order of classes and labels: numbers by value, then other names by code point.
pub fn natural_order(a: &str, b: &str) -> Ordering {
    let value = |name: &str| {
        name.parse::<f64>().ok().filter(|value| value.is_finite()).unwrap_or(f64::INFINITY)
    };
    value(a).total_cmp(&value(b)).then_with(|| a.cmp(b))
}
