//! All eigenvalues, one connected component at a time.

use graphent_core::Observer;
use graphent_core::internal::{eigen, parallel};
use nalgebra::DMatrix;

use super::Laplacian;
use super::component::Component;
use crate::Error;
use crate::network::Rows;

/// The components of a smaller graph are not worth handing to other threads.
const PARALLEL_FROM: usize = 200;

/// The eigenvalues in ascending order, without those of isolated nodes.
pub(crate) fn spectrum(
    laplacian: &Laplacian,
    dense_limit: usize,
    observer: &Observer,
) -> Result<Vec<f64>, Error> {
    let mut place = vec![0; laplacian.rows.len()];
    let mut components = Vec::new();
    for nodes in connected_nodes(laplacian.rows) {
        (0..).zip(&nodes).for_each(|(index, &node)| place[node] = index);
        let component = Component::new(laplacian, &nodes, &place).folded();
        if component.size() > dense_limit {
            return Err(Error::TooLargeForExact { rows: component.size(), limit: dense_limit });
        }
        components.push(component);
    }
    let solve = |index: usize| eigenvalues(&components[index], observer);
    let parts = if place.len() < PARALLEL_FROM {
        (0..components.len()).map(solve).collect()
    } else {
        parallel::try_map(components.len(), solve)
    };
    let mut spectrum = parts?.concat();
    spectrum.sort_unstable_by(f64::total_cmp);
    Ok(spectrum)
}

/// The nodes of each component that has an edge, with its part of the Laplacian.
pub(crate) fn blocks<'a>(
    laplacian: &'a Laplacian,
    dense_limit: usize,
) -> impl Iterator<Item = Result<(Vec<usize>, DMatrix<f64>), Error>> + 'a {
    let mut place = vec![0; laplacian.rows.len()];
    connected_nodes(laplacian.rows).map(move |nodes| {
        if nodes.len() > dense_limit {
            return Err(Error::TooLargeForExact { rows: nodes.len(), limit: dense_limit });
        }
        (0..).zip(&nodes).for_each(|(index, &node)| place[node] = index);
        let matrix = Component::new(laplacian, &nodes, &place).to_dense()?;
        Ok((nodes, matrix))
    })
}

fn eigenvalues(component: &Component, observer: &Observer) -> Result<Vec<f64>, Error> {
    let mut values = eigen::watched_eigenvalues(component.to_dense()?, observer)?;
    // Each component has one eigenvalue of 0. Its vector is positive, so folding leaves it in.
    values[0] = 0.0;
    values.extend(&component.known);
    values.iter_mut().for_each(|value| *value = value.max(0.0));
    Ok(values)
}

/// The nodes of each component that has an edge, in ascending order.
pub(super) fn connected_nodes(rows: Rows<'_>) -> impl Iterator<Item = Vec<usize>> + '_ {
    let mut seen = vec![false; rows.len()];
    (0..rows.len()).filter(move |&node| rows.degree(node) > 0).filter_map(move |node| {
        let mut nodes = rows.reach(node, &mut seen);
        nodes.sort_unstable();
        (!nodes.is_empty()).then_some(nodes)
    })
}
