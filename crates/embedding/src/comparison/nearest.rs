//! The nearest graphs, without a table of all distances.

use std::ops::Range;

use graphent_core::Graph;
use graphent_core::internal::{borrow_graphs, memory, parallel};

use super::{Comparison, Measure};
use crate::Error;

/// The most summaries that are held at once, of queries and of references.
const QUERIES: usize = 8192;
const REFERENCES: usize = 1024;

/// The rows of this many queries stay in the cache while the references pass by.
const TILE: usize = 16;

/// A graph that is near a query.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Neighbor {
    index: usize,
    distance: f64,
}

impl Neighbor {
    /// Its position among the graphs that were searched.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Its distance from the query.
    pub fn distance(&self) -> f64 {
        self.distance
    }
}

impl Comparison {
    /// For each of `graphs`, the `count` others that are nearest, or all if there are fewer.
    ///
    /// These are the least entries of [`pairwise`](Self::pairwise), nearest first, with ties in the
    /// order of the graphs. Memory is linear in the number of graphs.
    ///
    /// ```
    /// # use graphent_core::UndirectedGraph;
    /// use graphent_embedding::{Comparison, Measure};
    ///
    /// let ring = |n: u32| UndirectedGraph::from_edges(n as usize, (0..n).map(|u| (u, (u + 1) % n)));
    /// let star = UndirectedGraph::from_edges(9, (1..9).map(|u| (0, u)))?;
    /// let graphs = [ring(8)?, star, ring(9)?];
    /// let nearest = Comparison::new().measure(Measure::Multiscale).nearest(&graphs, 1)?;
    /// assert_eq!(nearest[0][0].index(), 2);
    /// # Ok::<(), graphent_embedding::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`pairwise`](Self::pairwise); also if `count` is 0, or the measure is a kernel or the
    /// product entropy, which are not distances.
    pub fn nearest<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
        count: usize,
    ) -> Result<Vec<Vec<Neighbor>>, Error> {
        self.search(None, &borrow_graphs(graphs), count)
    }

    /// For each of `queries`, the `count` [`nearest`](Self::nearest) of `references`. The distances
    /// are those of [`between`](Self::between), with the references as its training graphs.
    ///
    /// # Errors
    /// As for [`nearest`](Self::nearest).
    pub fn nearest_among<'a, G: AsRef<Graph> + 'a, H: AsRef<Graph> + 'a>(
        &self,
        queries: impl IntoIterator<Item = &'a G>,
        references: impl IntoIterator<Item = &'a H>,
        count: usize,
    ) -> Result<Vec<Vec<Neighbor>>, Error> {
        self.search(Some(&borrow_graphs(queries)), &borrow_graphs(references), count)
    }

    fn search(
        &self,
        queries: Option<&[&Graph]>,
        references: &[&Graph],
        count: usize,
    ) -> Result<Vec<Vec<Neighbor>>, Error> {
        Error::check_range("the number of neighbours", count, 1..=usize::MAX)?;
        if self.kernel || self.measure == Measure::ProductEntropy {
            let what = if self.kernel { "a kernel" } else { "the product entropy" };
            return Err(Error::Unsupported { what, with: "a search for neighbours" });
        }
        let known = references.len();
        let asked = queries.map_or(0..known, |queries| known..known + queries.len());
        memory::check_dense(asked.len(), 2 * count.min(known), self.dense_limit)?;
        let summaries = self.summarize(references, queries.unwrap_or_default(), QUERIES)?;
        let steps = asked.len() * known.div_ceil(REFERENCES);
        let stage = self.observer.stage("finding neighbours", steps);
        let mut lists = vec![Vec::<Neighbor>::new(); asked.len()];
        for (span, lists) in spans(asked, QUERIES).zip(lists.chunks_mut(QUERIES)) {
            let queries = summaries.get(span.clone())?;
            for among in spans(0..known, REFERENCES) {
                let references = summaries.get(among.clone())?;
                // A costly measure needs small tiles to keep every thread busy.
                let tile = if self.measure == Measure::AlignedJs { 1 } else { TILE };
                let outcomes = parallel::map_chunks(lists, tile, |at, lists| {
                    for (index, reference) in among.clone().zip(references.iter()) {
                        let tile = (span.start + at * tile..).zip(&queries[at * tile..]);
                        for ((own, query), list) in tile.zip(&mut *lists) {
                            let cutoff = list.get(count - 1).map_or(f64::INFINITY, |n| n.distance);
                            // The order of a pair is that of the matrices, as an estimate shows it.
                            let distance = match own {
                                _ if own == index => continue,
                                _ if own < known && own > index => {
                                    self.value(query, reference, cutoff)?
                                }
                                _ => self.value(reference, query, cutoff)?,
                            };
                            if distance < cutoff {
                                list.truncate(count - 1);
                                let rank = list.partition_point(|near| near.distance <= distance);
                                list.insert(rank, Neighbor { index, distance });
                            }
                        }
                    }
                    Ok(stage.advance(lists.len())?)
                });
                outcomes.into_iter().collect::<Result<(), Error>>()?;
            }
        }
        Ok(lists)
    }
}

fn spans(whole: Range<usize>, size: usize) -> impl Iterator<Item = Range<usize>> {
    whole.clone().step_by(size).map(move |start| start..whole.end.min(start + size))
}
