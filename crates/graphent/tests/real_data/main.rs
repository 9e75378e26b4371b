//! Tests on real data and reference values. Set `GRAPHENT_DATA` and pass `--ignored` to run them.
#![cfg(all(feature = "data", feature = "learn"))]

use std::path::PathBuf;

mod embedding;
mod entropy;
mod formats;
#[cfg(feature = "molecules")]
mod molecules;
#[cfg(all(feature = "molecules", feature = "serde"))]
mod prediction;
mod prototype;

/// A path under `GRAPHENT_DATA`, which must exist.
fn data_path(relative: &str) -> PathBuf {
    let root = std::env::var_os("GRAPHENT_DATA").expect("GRAPHENT_DATA must name the data folder");
    let path = PathBuf::from(root).join(relative);
    assert!(path.exists(), "{} is missing", path.display());
    path
}

/// A tab-separated table under `GRAPHENT_DATA`: its header, and its rows.
fn table(relative: &str) -> (Vec<String>, Vec<Vec<String>>) {
    let text = std::fs::read_to_string(data_path(relative)).unwrap();
    let mut rows = text.lines().map(|line| line.split('\t').map(str::to_owned).collect());
    (rows.next().unwrap(), rows.collect())
}
