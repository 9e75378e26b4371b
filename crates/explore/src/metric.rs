//! The distance by which graphs are judged when no target says which parts matter.

use std::ops::Range;

use graphent_core::Stage;
use graphent_embedding::{Index, Part, Point, Space};

use crate::Error;

/// The queries that [`Index`] serves fastest at once.
pub(crate) const QUERIES: usize = 16;

/// The share of each part of `space` in the distance.
fn weights(space: &Space) -> Vec<f32> {
    let labeled = space.schema().node_labels() || space.schema().edge_labels();
    let weight = |part: &Part| match part {
        // With degrees in place of labels, they mostly repeat the structure.
        Part::Labels | Part::Neighbors | Part::Neighborhoods | Part::Pairs if !labeled => 0.2,
        Part::ShapeSquared => 0.0,
        // Whoever says that nodes are aligned asks about them, so they outweigh the rest.
        Part::Aligned => 4.0 * space.parts().len() as f32,
        _ => 1.0,
    };
    let total: f32 = space.parts().iter().map(weight).sum();
    space.parts().iter().map(|part| weight(part) / total).collect()
}

/// Distances to a list of points.
#[derive(Debug, Clone)]
pub(crate) struct Metric {
    index: Index,
    pub weights: Vec<f32>,
}

impl Metric {
    pub fn new(space: &Space, points: &[Point]) -> Result<Self, Error> {
        Self::weighted(space, points, weights(space))
    }

    pub fn weighted(space: &Space, points: &[Point], weights: Vec<f32>) -> Result<Self, Error> {
        Ok(Self { index: Index::new(space, points)?, weights })
    }

    /// The distances from each of `queries` to the first `length(its position)` points.
    pub fn rows(
        &self,
        queries: &[Point],
        length: impl Fn(usize) -> usize,
    ) -> Result<Vec<Vec<f32>>, Error> {
        let mut rows: Vec<Vec<f32>> = (0..queries.len()).map(|at| vec![0.0; length(at)]).collect();
        let mut slices: Vec<&mut [f32]> = rows.iter_mut().map(Vec::as_mut_slice).collect();
        self.index.add_distances(&Vec::from_iter(queries), &self.weights, &mut slices)?;
        Ok(rows)
    }

    /// Shows `visit` each position in `band`, with the distances to the points before it. `points`
    /// are those of the metric, and `stage` counts pairs.
    pub fn for_each_earlier(
        &self,
        points: &[Point],
        band: Range<usize>,
        stage: &Stage,
        mut visit: impl FnMut(usize, &[f32]),
    ) -> Result<(), Error> {
        for (first, queries) in band.clone().step_by(QUERIES).zip(points[band].chunks(QUERIES)) {
            let rows = self.rows(queries, |at| first + at)?;
            (first..).zip(&rows).for_each(|(position, row)| visit(position, row));
            stage.advance(rows.iter().map(Vec::len).sum())?;
        }
        Ok(())
    }
}
