//! Moments of the spectrum, from degrees alone.

use super::Laplacian;
use crate::Density;
use crate::degree_sums::{CombinatorialSums, DegreeSums, NormalizedSums};
use crate::network::{Network, Rows, sum_over_nodes};
use crate::shannon::shannon;

pub(crate) fn degree_sums(network: Network, density: Density) -> DegreeSums {
    match density {
        Density::Combinatorial => DegreeSums::Combinatorial(combinatorial_sums(network)),
        _ => DegreeSums::Normalized(normalized_sums(network), density),
    }
}

pub(crate) fn normalized_sums(network: Network) -> NormalizedSums {
    let returns = if network.is_weighted() {
        squared_couplings(&Laplacian::new(network.outgoing, Density::Normalized))
    } else {
        inverse_degree_products(network.outgoing)
    };
    NormalizedSums::without_loops(network.active_nodes().count(), returns)
}

fn combinatorial_sums(network: Network) -> CombinatorialSums {
    if network.graph.edge_count() == 0 {
        return CombinatorialSums::EDGELESS;
    }
    let laplacian = Laplacian::new(network.outgoing, Density::Combinatorial);
    let off_diagonal = if network.is_weighted() {
        squared_couplings(&laplacian)
    } else {
        network.outgoing.targets.len() as f64 / laplacian.root_unit.powi(4)
    };
    let volume: f64 = laplacian.diagonal.iter().sum();
    let on_diagonal: f64 = laplacian.diagonal.iter().map(|degree| degree * degree).sum();
    CombinatorialSums {
        purity: (on_diagonal + off_diagonal) / (volume * volume),
        degree_entropy: shannon(&laplacian.diagonal, volume),
    }
}

fn squared_couplings(laplacian: &Laplacian) -> f64 {
    sum_over_nodes(laplacian.rows.len(), |nodes| {
        let row = |node| laplacian.couplings(node).map(|(_, entry)| entry * entry).sum::<f64>();
        nodes.map(row).sum()
    })
}

/// Σ 1 / (d_u d_v) over ordered adjacent pairs.
///
/// The time goes into looking up the far end's degree. At one byte per node, the table for a
/// million nodes stays in the second-level cache; only hubs need the offsets.
fn inverse_degree_products(rows: Rows) -> f64 {
    const HUB: u8 = u8::MAX;
    let small: Vec<u8> =
        rows.offsets.windows(2).map(|ends| (ends[1] - ends[0]).min(HUB.into()) as u8).collect();
    let inverse = |node: usize| match small[node] {
        HUB => 1.0 / rows.degree(node) as f64,
        degree => SMALL_INVERSES[usize::from(degree)],
    };
    let each_edge_once = sum_over_nodes(rows.len(), |nodes| {
        let row = |node: usize| {
            let neighbors = rows.neighbors(node).iter().map(|&other| other as usize);
            let earlier = neighbors.take_while(|&other| other < node);
            inverse(node) * earlier.fold(0.0, |sum, other| sum + inverse(other))
        };
        nodes.map(row).fold(0.0, |sum, term| sum + term)
    });
    2.0 * each_edge_once
}

static SMALL_INVERSES: [f64; 256] = {
    let mut inverses = [0.0; 256];
    let mut degree = 1;
    while degree < inverses.len() {
        inverses[degree] = 1.0 / degree as f64;
        degree += 1;
    }
    inverses
};
