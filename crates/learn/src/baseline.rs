//! How well graphs can be classified from their node and edge counts alone.

use graphent_core::Graph;

use crate::folds::Targets;
use crate::vectors::{Geometry, Settings, VectorModel};
use crate::{ClassifierKind, Error};

/// Edges per node say what the edge count adds; the two counts themselves are nearly proportional.
fn size(graph: &&Graph) -> [f64; 2] {
    let (nodes, edges) = (graph.node_count() as f64, graph.edge_count() as f64);
    [nodes.ln_1p(), (edges / nodes.max(1.0)).ln_1p()]
}

/// The class of each test graph by its nearest training graphs in size.
pub(crate) fn predict(
    train: &[&Graph],
    targets: &Targets,
    test: &[&Graph],
    settings: &Settings,
) -> Result<Vec<usize>, Error> {
    let [train, test] = [train, test].map(|graphs| graphs.iter().map(size).collect::<Vec<_>>());
    let [train, test] =
        [&train, &test].map(|sizes| sizes.iter().map(|size| &size[..]).collect::<Vec<_>>());
    let settings = Settings { kind: ClassifierKind::Knn, ..settings.clone() };
    Ok(VectorModel::fit(&train, Geometry::unit_cube(&train), targets, &settings)?
        .predict(&test, targets.classes.names.len()))
}
