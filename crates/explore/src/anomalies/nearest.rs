//! The few least distances of each graph.

use graphent_core::Observer;
use graphent_core::internal::{memory, parallel};
use graphent_embedding::Point;

use crate::Error;
use crate::metric::{Metric, QUERIES};

/// A distance, and the position of the reference graph at it. Ties go to the earlier one.
type Entry = (f32, usize);

const NONE: Entry = (f32::INFINITY, usize::MAX);

/// For each graph, its `count` nearest references in order.
pub(super) struct Nearest {
    count: usize,
    entries: Vec<Entry>,
}

impl Nearest {
    fn new(graphs: usize, count: usize) -> Result<Self, Error> {
        memory::check_dense(graphs, 2 * count, memory::DEFAULT_DENSE_LIMIT)?;
        Ok(Self { count, entries: memory::filled(NONE, graphs * count)? })
    }

    /// Those of `queries` among the `references` points of `metric`, on this thread.
    pub fn of(
        queries: &[Point],
        metric: &Metric,
        references: usize,
        count: usize,
    ) -> Result<Self, Error> {
        let mut nearest = Self::new(queries.len(), count)?;
        for (graph, row) in metric.rows(queries, |_| references)?.into_iter().enumerate() {
            row.into_iter().zip(0..).for_each(|entry| nearest.offer(graph, entry));
        }
        Ok(nearest)
    }

    /// Those of each of the metric's own `points` among the others. Each pair is measured once.
    pub fn among_each_other(
        points: &[Point],
        metric: &Metric,
        count: usize,
        observer: &Observer,
    ) -> Result<Self, Error> {
        let (graphs, tasks) = (points.len(), parallel::thread_count());
        let stage = observer.stage("comparing graphs", graphs * (graphs - 1) / 2);
        let parts = parallel::try_map(tasks, |task| {
            let mut part = Self::new(graphs, count)?;
            for first in (task * QUERIES..graphs).step_by(tasks * QUERIES) {
                let band = first..graphs.min(first + QUERIES);
                metric.for_each_earlier(points, band, &stage, |graph, distances| {
                    for (other, &distance) in distances.iter().enumerate() {
                        part.offer(graph, (distance, other));
                        part.offer(other, (distance, graph));
                    }
                })?;
            }
            Ok::<_, Error>(part)
        })?;
        let mut nearest = Self::new(graphs, count)?;
        for (at, &entry) in parts.iter().flat_map(|part| part.entries.iter().enumerate()) {
            nearest.offer(at / count, entry);
        }
        Ok(nearest)
    }

    #[inline]
    fn offer(&mut self, graph: usize, entry: Entry) {
        let list = &mut self.entries[graph * self.count..][..self.count];
        if entry < list[self.count - 1] {
            let rank = list.partition_point(|known| *known < entry);
            list[rank..].rotate_right(1);
            list[rank] = entry;
        }
    }

    /// For each graph, its mean distance to those references and the position of the nearest.
    pub fn scores(&self) -> impl Iterator<Item = (f64, usize)> + '_ {
        self.entries.chunks(self.count).map(|list| {
            let sum: f64 = list.iter().map(|entry| f64::from(entry.0)).sum();
            (sum / list.len() as f64, list[0].1)
        })
    }
}
