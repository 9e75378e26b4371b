//! All eigenvalues, or just their entropy, one connected component at a time.

use graphent_core::Observer;
use graphent_core::internal::{eigen, parallel};
use nalgebra::DMatrix;

use super::Laplacian;
use super::component::Component;
use super::determinants::trace_of_x_ln_x;
use crate::Error;
use crate::network::Rows;
use crate::shannon::shannon;

/// The components of a smaller graph are not worth handing to other threads.
const PARALLEL_FROM: usize = 200;

/// The eigenvalues in ascending order, without those of isolated nodes.
pub(crate) fn spectrum(
    laplacian: &Laplacian,
    dense_limit: usize,
    observer: &Observer,
) -> Result<Vec<f64>, Error> {
    let solve = |component: &Component| eigenvalues(component, observer);
    let mut spectrum = map_components(laplacian, dense_limit, solve)?.concat();
    spectrum.sort_unstable_by(f64::total_cmp);
    Ok(spectrum)
}

/// The entropy of the eigenvalues over `divisor(their sum)`.
pub(crate) fn entropy(
    laplacian: &Laplacian,
    divisor: impl Fn(f64) -> f64,
    dense_limit: usize,
    observer: &Observer,
) -> Result<f64, Error> {
    // Some eigenvalues, and the sums of λ and λ ln λ over the rest.
    let solve = |component: &Component| match trace_of_x_ln_x(component, observer)? {
        Some(sum) => Ok((component.known.clone(), component.diagonal.iter().sum(), sum)),
        None => Ok((eigenvalues(component, observer)?, 0.0, 0.0)),
    };
    let (mut values, mut trace, mut sum) = (Vec::new(), 0.0, 0.0);
    for part in map_components(laplacian, dense_limit, solve)? {
        values.extend(part.0);
        (trace, sum) = (trace + part.1, sum + part.2);
    }
    values.sort_unstable_by(f64::total_cmp);
    let divisor = divisor(values.iter().sum::<f64>() + trace);
    let rest = if trace > 0.0 { (trace * divisor.ln() - sum) / divisor } else { 0.0 };
    Ok((shannon(&values, divisor) + rest).max(0.0))
}

/// Solves each component that has an edge, with its twins folded.
fn map_components<R: Send>(
    laplacian: &Laplacian,
    dense_limit: usize,
    solve: impl Fn(&Component) -> Result<R, Error> + Sync + Send,
) -> Result<Vec<R>, Error> {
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
    if place.len() < PARALLEL_FROM {
        components.iter().map(solve).collect()
    } else {
        parallel::try_map(components.len(), |index| solve(&components[index]))
    }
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
