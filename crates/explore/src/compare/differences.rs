//! Rank tests of single descriptors, corrected for their number.

use graphent_core::Observer;
use graphent_core::internal::parallel;
use nalgebra::DMatrix;

use super::descriptors::Column;
use super::splits::{Splits, p_value};
use crate::Error;

/// The descriptors of one task.
const BAND: usize = 64;

/// Values that all agree to this many digits differ by rounding alone.
const CONSTANT: f64 = 1e-6;

/// How one number that describes a graph differs between two groups.
#[derive(Debug, Clone, PartialEq)]
pub struct Difference {
    descriptor: String,
    means: [f64; 2],
    auc: f64,
    p_value: f64,
}

impl Difference {
    /// What is measured in each graph.
    ///
    /// | Name | Value |
    /// |---|---|
    /// | `nodes`, `edges`, `entropy`, `mean_weight` | Of the whole graph |
    /// | `degree`, `clustering` and so on | The mean of that node [`Descriptor`](graphent_embedding::Descriptor) |
    /// | `label.X`, `edge_label.X` | The share of the nodes or edges with that label |
    /// | `attribute.X` | The mean over the nodes |
    /// | `node.X`, `edge.X.Y` | In aligned graphs, the degree of a node and the weight of an edge, or 0 |
    pub fn descriptor(&self) -> &str {
        &self.descriptor
    }

    /// Its mean in the first group and in the second.
    pub fn means(&self) -> [f64; 2] {
        self.means
    }

    /// The chance that a graph of the second group has a higher value than one of the first, with
    /// ties counted half. It is 1/2 where they do not differ.
    pub fn auc(&self) -> f64 {
        self.auc
    }

    /// The chance that any of the descriptors would differ this much between groups from one source.
    pub fn p_value(&self) -> f64 {
        self.p_value
    }
}

/// The descriptors that vary, with the clearest difference first. Each is held against the largest
/// statistic in every split, after Westfall and Young.
pub(super) fn differences(
    mut columns: Vec<Column>,
    splits: &Splits,
    observer: &Observer,
) -> Result<Vec<Difference>, Error> {
    columns.retain(|Column { values, .. }| {
        values.iter().any(|value| (value - values[0]).abs() > CONSTANT * values[0].abs())
    });
    let [first, second] = splits.sizes;
    let (mut found, mut largest) = (Vec::new(), vec![0.0; splits.count()]);
    let stage = observer.stage("comparing descriptors", columns.len());
    for columns in columns.chunks(BAND * parallel::thread_count()) {
        let ranks = parallel::map(columns.len(), |index| centered_ranks(&columns[index].values));
        let norms: Vec<f64> = ranks
            .iter()
            .map(|ranks| ranks.iter().map(|rank| rank * rank).sum::<f64>().sqrt())
            .collect();
        let bands: Vec<_> = ranks.chunks(BAND).zip(norms.chunks(BAND)).collect();
        let parts = parallel::map_owned(bands, |_, (ranks, norms)| {
            let rows = DMatrix::from_fn(ranks.len(), splits.graphs(), |row, at| ranks[row][at]);
            splits.map_sums(&rows, |_, sums| {
                sums.iter().zip(norms).fold(0.0, |most, (sum, norm)| most.max(sum.abs() / norm))
            })
        });
        for part in parts {
            largest.iter_mut().zip(part).for_each(|(most, value)| *most = value.max(*most));
        }
        for ((column, ranks), norm) in columns.iter().zip(&ranks).zip(&norms) {
            let sum: f64 = ranks[first..].iter().sum();
            found.push((sum.abs() / norm, 0.5 + sum / (first * second) as f64, column));
        }
        stage.advance(columns.len())?;
    }
    found.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mean = |values: &[f64]| values.iter().map(|value| value / values.len() as f64).sum();
    let difference = |(statistic, auc, column): (f64, f64, &Column)| Difference {
        descriptor: column.name.clone(),
        means: [mean(&column.values[..first]), mean(&column.values[first..])],
        auc,
        p_value: p_value(&largest, statistic),
    };
    Ok(found.into_iter().map(difference).collect())
}

/// Ranks less their mean. Values that agree in single precision share theirs.
fn centered_ranks(values: &[f64]) -> Vec<f64> {
    let largest = values.iter().fold(0.0, |most, value| value.abs().max(most));
    let unit = largest.log2().floor().exp2();
    let mut order: Vec<(f32, usize)> =
        values.iter().map(|value| (value / unit) as f32).zip(0..).collect();
    order.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
    let (mut ranks, mut below) = (vec![0.0; values.len()], 0);
    for tied in order.chunk_by(|a, b| a.0 == b.0) {
        let rank = ((2 * below + tied.len()) as f64 - values.len() as f64) / 2.0;
        tied.iter().for_each(|&(_, at)| ranks[at] = rank);
        below += tied.len();
    }
    ranks
}
