//! How much each part of the distance counts towards being odd.

use graphent_core::Graph;
use graphent_core::internal::parallel;
use graphent_embedding::{Point, Space, identity};

use crate::Error;
use crate::metric::{Metric, QUERIES};

/// Usual gaps are measured from this many graphs.
const SAMPLE: usize = 256;

/// Keeps a part in which every graph has a twin, as is usual for size, from deciding alone.
const LEAST_GAP: f32 = 0.1;

/// Divides each weight by the usual gap, in that part alone, from a graph to its nearest. Where the
/// references lie close together, a small difference says more.
pub(super) fn weigh_by_gaps(
    metric: &mut Metric,
    space: &Space,
    graphs: &[&Graph],
    points: &[Point],
) -> Result<(), Error> {
    // A sample by identity does not depend on the order of the graphs.
    let mut sample = parallel::map(graphs.len(), |at| (identity(graphs[at], space.schema()), at));
    sample.sort_unstable();
    sample.truncate(SAMPLE);
    let queries: Vec<Point> = sample.iter().map(|&(_, at)| points[at].clone()).collect();
    let mut weights = metric.weights.clone();
    for (part, weight) in weights.iter_mut().enumerate().filter(|entry| *entry.1 > 0.0) {
        metric.weights.fill(0.0);
        metric.weights[part] = 1.0;
        let bands: Vec<_> = queries.chunks(QUERIES).zip(sample.chunks(QUERIES)).collect();
        let sums = parallel::try_map(bands.len(), |band| {
            let rows = metric.rows(bands[band].0, |_| points.len())?;
            let gap = |(mut row, &(_, own)): (Vec<f32>, &(u64, usize))| {
                row.swap_remove(own);
                row.into_iter().fold(f32::INFINITY, f32::min)
            };
            Ok::<f32, Error>(rows.into_iter().zip(bands[band].1).map(gap).sum())
        })?;
        *weight /= LEAST_GAP + sums.iter().sum::<f32>() / sample.len() as f32;
    }
    let total: f32 = weights.iter().sum();
    metric.weights = weights.into_iter().map(|weight| weight / total).collect();
    Ok(())
}
