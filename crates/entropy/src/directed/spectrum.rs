//! All eigenvalues, from a dense matrix.

use graphent_core::Observer;
use graphent_core::internal::{eigen, memory};
use nalgebra::DMatrix;

use super::{Walk, elimination};
use crate::Error;

/// The eigenvalues in ascending order, without those of isolated nodes.
pub(crate) fn spectrum(
    walk: &Walk,
    dense_limit: usize,
    observer: &Observer,
) -> Result<Vec<f64>, Error> {
    if walk.nodes.is_empty() {
        return Ok(Vec::new());
    }
    let matrix = dense_laplacian(walk, dense_limit, observer)?;
    let mut values = eigen::watched_eigenvalues(matrix, observer)?;
    values[0] = 0.0;
    values.iter_mut().for_each(|value| *value = value.clamp(0.0, 2.0));
    Ok(values)
}

/// One row for each node of the walk, which has some.
pub(crate) fn dense_laplacian(
    walk: &Walk,
    dense_limit: usize,
    observer: &Observer,
) -> Result<DMatrix<f64>, Error> {
    let size = walk.nodes.len();
    if size > dense_limit {
        return Err(Error::TooLargeForExact { rows: size, limit: dense_limit });
    }
    let mut matrix = memory::zeros(size, size, dense_limit)?;
    write_transitions(walk, &mut matrix);
    let mut roots = elimination::stationary(matrix.as_mut_slice(), size, observer)?;
    roots.iter_mut().for_each(|mass| *mass = mass.sqrt());
    write_transitions(walk, &mut matrix);
    for u in 0..size {
        matrix[(u, u)] = 1.0 - matrix[(u, u)];
        for v in u + 1..size {
            let ratio = roots[u] / roots[v];
            let entry = -0.5 * (matrix[(v, u)] * ratio + matrix[(u, v)] / ratio);
            (matrix[(v, u)], matrix[(u, v)]) = (entry, entry);
        }
    }
    Ok(matrix)
}

/// Column u gets the chances of moving from the u-th node to each node.
fn write_transitions(walk: &Walk, matrix: &mut DMatrix<f64>) {
    let mut place = vec![0; walk.network.graph.node_count()];
    walk.nodes.iter().enumerate().for_each(|(index, &node)| place[node] = index);
    for (column, &source) in matrix.as_mut_slice().chunks_mut(walk.nodes.len()).zip(&walk.nodes) {
        column.fill(walk.jump(source));
        for (target, weight) in walk.network.outgoing.arcs(source) {
            column[place[target]] += walk.step(source, weight);
        }
    }
}
