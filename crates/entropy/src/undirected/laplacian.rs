use crate::Density;
use crate::network::Rows;

/// Either Laplacian in one form: `diagonal` − S A S, where S has `scales` on its diagonal.
///
/// No entry is larger than 1, whatever the weights.
pub(crate) struct Laplacian<'a> {
    pub rows: Rows<'a>,
    pub diagonal: Vec<f64>,
    pub scales: Vec<f64>,
    /// The true matrix is this one times the square of `root_unit`.
    pub root_unit: f64,
}

impl<'a> Laplacian<'a> {
    pub fn new(rows: Rows<'a>, density: Density) -> Self {
        let roots = rows.root_strengths();
        let inverse = |root: f64| if root > 0.0 { root.recip() } else { 0.0 };
        if density == Density::Combinatorial {
            let root_unit = roots.iter().copied().fold(0.0, f64::max);
            let scale = inverse(root_unit);
            let diagonal = roots.iter().map(|root| (root * scale).powi(2)).collect();
            Self { rows, diagonal, scales: vec![scale; roots.len()], root_unit }
        } else {
            let diagonal = roots.iter().map(|&root| f64::from(root > 0.0)).collect();
            Self {
                rows,
                diagonal,
                scales: roots.into_iter().map(inverse).collect(),
                root_unit: 1.0,
            }
        }
    }

    pub fn entry(&self, row: usize, column: usize) -> f64 {
        let Ok(rank) = self.rows.neighbors(row).binary_search(&(column as u32)) else {
            return if row == column { self.diagonal[row] } else { 0.0 };
        };
        let weight = self.rows.weights.map_or(1.0, |all| all[self.rows.offsets[row] + rank]);
        -weight * self.scales[row] * self.scales[column]
    }

    /// Each neighbour of `node`, with the negated entry that joins them.
    #[inline]
    pub fn couplings(&self, node: usize) -> impl Iterator<Item = (usize, f64)> + '_ {
        let scale = self.scales[node];
        self.rows
            .arcs(node)
            .map(move |(other, weight)| (other, weight * scale * self.scales[other]))
    }
}
