//! The maximum mean discrepancy of every split, from one pass over the pairs of graphs.

use std::ops::Range;

use graphent_core::Observer;
use graphent_core::internal::parallel;
use graphent_embedding::Point;
use nalgebra::DMatrix;

use super::splits::{Splits, spans};
use crate::Error;
use crate::metric::Metric;

/// The rows of the kernel that one task holds.
const BAND: usize = 96;

/// The bands whose sums are held before they are added in order.
const ROUND: usize = 32;

/// The unbiased estimate of MMD² under the kernel exp(−distance).
pub(super) fn discrepancies(
    metric: &Metric,
    points: &[Point],
    splits: &Splits,
    observer: &Observer,
) -> Result<Vec<f64>, Error> {
    let [a, b] = splits.sizes.map(|size| size as f64);
    let (in_first, in_second) = (2.0 / (a * (a - 1.0)), 2.0 / (b * (b - 1.0)));
    let across = -2.0 / (a * b);
    let stage = observer.stage("comparing graphs", points.len() * (points.len() - 1) / 2);
    let of_band = |band: &Range<usize>| {
        let mut kernel = DMatrix::zeros(band.len(), band.end);
        metric.for_each_earlier(points, band.clone(), &stage, |row, distances| {
            for (column, distance) in distances.iter().enumerate() {
                kernel[(row - band.start, column)] = f64::from((-distance).exp());
            }
        })?;
        let totals = kernel.column_sum();
        Ok::<_, Error>(splits.map_sums(&kernel, |members, sums| {
            let term = |((&is_first, &sum), total): ((&bool, &f64), &f64)| match is_first {
                true => in_first * sum + across * (total - sum),
                false => across * sum + in_second * (total - sum),
            };
            members[band.clone()].iter().zip(sums).zip(&totals).map(term).sum()
        }))
    };
    let mut statistics = vec![0.0; splits.count()];
    for bands in spans(points.len(), BAND).collect::<Vec<_>>().chunks(ROUND) {
        for part in parallel::try_map(bands.len(), |index| of_band(&bands[index]))? {
            statistics.iter_mut().zip(part).for_each(|(sum, term)| *sum += term);
        }
    }
    Ok(statistics)
}
