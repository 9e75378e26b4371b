//! All eigenvalues, one connected component at a time.

use graphent_core::internal::{eigen, memory};

use super::Laplacian;
use crate::Error;
use crate::network::Rows;

/// The eigenvalues in ascending order, without those of isolated nodes.
pub(crate) fn spectrum(laplacian: &Laplacian, dense_limit: usize) -> Result<Vec<f64>, Error> {
    let mut place = vec![0; laplacian.rows.len()];
    let mut spectrum = Vec::new();
    for nodes in components(laplacian.rows) {
        if nodes.len() > dense_limit {
            return Err(Error::TooLargeForExact { rows: nodes.len(), limit: dense_limit });
        }
        nodes.iter().enumerate().for_each(|(index, &node)| place[node] = index);
        let mut matrix = memory::zeros(nodes.len(), nodes.len(), dense_limit)?;
        for (column, &node) in nodes.iter().enumerate() {
            matrix[(column, column)] = laplacian.diagonal[node];
            for (other, coupling) in laplacian.couplings(node) {
                matrix[(place[other], column)] = -coupling;
            }
        }
        let mut values = eigen::eigenvalues(matrix)?;
        values[0] = 0.0;
        spectrum.extend(values.into_iter().map(|value| value.max(0.0)));
    }
    spectrum.sort_unstable_by(f64::total_cmp);
    Ok(spectrum)
}

fn components(rows: Rows) -> Vec<Vec<usize>> {
    let mut seen = vec![false; rows.len()];
    (0..rows.len())
        .filter(|&node| rows.degree(node) > 0)
        .map(|node| rows.reach(node, &mut seen))
        .filter(|nodes| !nodes.is_empty())
        .collect()
}
