//! Distances from a few points to many.

use std::ops::Range;

use foldhash::HashMap;
use graphent_core::internal::parallel;

use super::loops::{self, QUERIES, Term};
use super::{Layout, Part, Place, Point, Space};
use crate::Error;
use crate::auto::Bag;

/// A key gets a whole column if more than one point in this many has it.
const DENSE_SHARE: usize = 24;
/// The queries of one task, whose bytes stay in cache while all points pass.
const BAND: usize = 4 * QUERIES;

/// Points of a [`Space`], arranged for measuring the distances to all of them.
#[derive(Debug, Clone)]
pub struct Index {
    layout: Layout,
    units: Vec<f32>,
    count: usize,
    /// Point by point.
    bytes: Vec<u8>,
    /// Column by column.
    reals: Vec<f32>,
    bags: Vec<InvertedBags>,
}

/// For each key, the points that have it.
#[derive(Debug, Clone)]
struct InvertedBags {
    postings: HashMap<u32, Posting>,
    columns: Vec<u8>,
    entries: Vec<(u32, u8)>,
    totals: Vec<f32>,
}

#[derive(Debug, Clone)]
enum Posting {
    Column(usize),
    Entries(Range<usize>),
}

fn total(bag: &Bag) -> f32 {
    bag.amounts.iter().map(|&amount| u32::from(amount)).sum::<u32>() as f32
}

impl InvertedBags {
    fn new(bags: &[&Bag]) -> Self {
        let mut counts = HashMap::<u32, usize>::default();
        bags.iter().flat_map(|bag| &bag.keys).for_each(|&key| *counts.entry(key).or_default() += 1);
        let (mut columns, mut entries) = (0, 0);
        let place = |(key, count): (u32, usize)| {
            if count * DENSE_SHARE > bags.len() {
                columns += bags.len();
                (key, Posting::Column(columns - bags.len()))
            } else {
                entries += count;
                (key, Posting::Entries(entries - count..entries - count))
            }
        };
        let mut postings: HashMap<u32, Posting> = counts.into_iter().map(place).collect();
        let (mut columns, mut entries) = (vec![0; columns], vec![(0, 0); entries]);
        for (point, bag) in bags.iter().enumerate() {
            for (key, &amount) in bag.keys.iter().zip(&bag.amounts) {
                match postings.get_mut(key) {
                    Some(Posting::Column(start)) => columns[*start + point] = amount,
                    Some(Posting::Entries(filled)) => {
                        entries[filled.end] = (point as u32, amount);
                        filled.end += 1;
                    }
                    None => {}
                }
            }
        }
        Self { postings, columns, entries, totals: bags.iter().map(|bag| total(bag)).collect() }
    }

    /// Adds `weight` times one less the sum of the minima over the sum of the maxima.
    fn add_distances(&self, query: &Bag, weight: f32, sums: &mut [f32]) {
        let mut shared = vec![0_u32; sums.len()];
        let mut columns = Vec::new();
        for (key, &amount) in query.keys.iter().zip(&query.amounts) {
            match self.postings.get(key) {
                Some(Posting::Column(start)) => {
                    columns.push((&self.columns[*start..][..sums.len()], amount))
                }
                Some(Posting::Entries(entries)) => {
                    for &(point, other) in &self.entries[entries.clone()] {
                        let Some(shared) = shared.get_mut(point as usize) else { break };
                        *shared += u32::from(amount.min(other));
                    }
                }
                None => {}
            }
        }
        loops::add_minima(&columns, &mut shared);
        loops::add_min_max_distances(&shared, total(query), &self.totals, weight, sums);
    }
}

impl Index {
    /// Arranges `points`, which keep their order.
    ///
    /// # Errors
    /// A point comes from a space of another shape.
    pub fn new<'a>(
        space: &Space,
        points: impl IntoIterator<Item = &'a Point>,
    ) -> Result<Self, Error> {
        let points: Vec<&Point> = points.into_iter().collect();
        space.layout.check(&points)?;
        let [bytes, reals, bags] = space.layout.lengths;
        let mut index = Self {
            layout: space.layout.clone(),
            units: space.fitted.units.clone(),
            count: points.len(),
            bytes: Vec::with_capacity(bytes * points.len()),
            reals: (0..reals)
                .flat_map(|column| points.iter().map(move |point| point.reals[column]))
                .collect(),
            bags: parallel::map(bags, |bag| {
                InvertedBags::new(&points.iter().map(|point| &point.bags[bag]).collect::<Vec<_>>())
            }),
        };
        points.iter().for_each(|point| index.bytes.extend_from_slice(&point.bytes));
        Ok(index)
    }

    /// The number of points.
    pub fn len(&self) -> usize {
        self.count
    }

    /// Whether there are no points.
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// For each query in turn, its distance to every point: the sum over the space's
    /// [parts](Space::parts), each times its weight.
    ///
    /// # Errors
    /// There is not one weight per part, or a query comes from a space of another shape.
    pub fn distances(&self, queries: &[&Point], weights: &[f32]) -> Result<Vec<f32>, Error> {
        let mut distances =
            graphent_core::internal::memory::filled(0.0, queries.len() * self.count)?;
        let bands = parallel::map_chunks(&mut distances, BAND * self.count, |band, sums| {
            let mut rows: Vec<&mut [f32]> = sums.chunks_mut(self.count).collect();
            self.add_distances(&queries[band * BAND..][..rows.len()], weights, &mut rows)
        });
        bands.into_iter().collect::<Result<(), _>>().map(|()| distances)
    }

    /// Adds the [distances](Self::distances) of each query to its row, on this thread. A row that
    /// is shorter than the index gets the first points only. Sixteen queries at a time are fastest.
    ///
    /// # Errors
    /// As for [`distances`](Self::distances); also if a row is longer than the index.
    pub fn add_distances(
        &self,
        queries: &[&Point],
        weights: &[f32],
        rows: &mut [&mut [f32]],
    ) -> Result<(), Error> {
        self.check(queries, rows)?;
        Error::check_range(
            "the number of weights",
            weights.len(),
            self.units.len()..=self.units.len(),
        )?;
        let parts =
            self.layout.parts.iter().zip(&self.layout.places).zip(weights.iter().zip(&self.units));
        for ((&part, place), (weight, unit)) in parts.filter(|(_, (weight, _))| **weight != 0.0) {
            let weight = weight / unit;
            match place {
                Place::Bytes { bytes, excess } => {
                    let queries_bytes: Vec<&[u8]> =
                        queries.iter().map(|query| &query.bytes[bytes.clone()]).collect();
                    let point =
                        |index: usize| &self.bytes[index * self.layout.lengths[0]..][bytes.clone()];
                    loops::add_byte_distances(&queries_bytes, point, weight, rows);
                    self.add_terms(queries, *excess..*excess + 1, Term::Difference, weight, rows);
                }
                Place::Reals(columns) => {
                    let term =
                        if part == Part::ShapeSquared { Term::Square } else { Term::Difference };
                    self.add_terms(queries, columns.clone(), term, weight, rows);
                }
                Place::Bag(bag) => {
                    for (query, row) in queries.iter().zip(&mut *rows) {
                        self.bags[*bag].add_distances(&query.bags[*bag], weight, row);
                    }
                }
            }
        }
        Ok(())
    }

    /// Like [`add_distances`](Self::add_distances), with `weight` times the inner products of the
    /// counts that grow with a graph: its nodes, its edges, and its nodes of each frequent label.
    /// They are centred, and a training graph's product with itself is 1 on average.
    ///
    /// # Errors
    /// As for [`add_distances`](Self::add_distances).
    pub fn add_products(
        &self,
        queries: &[&Point],
        weight: f32,
        rows: &mut [&mut [f32]],
    ) -> Result<(), Error> {
        self.check(queries, rows)?;
        self.add_terms(queries, self.layout.sums.clone(), Term::Product, weight, rows);
        Ok(())
    }

    fn check(&self, queries: &[&Point], rows: &[&mut [f32]]) -> Result<(), Error> {
        Error::check_range("the number of rows", rows.len(), queries.len()..=queries.len())?;
        rows.iter().try_for_each(|row| {
            Error::check_range("the length of a row", row.len(), 0..=self.count)
        })?;
        self.layout.check(queries)
    }

    fn add_terms(
        &self,
        queries: &[&Point],
        columns: Range<usize>,
        term: Term,
        weight: f32,
        rows: &mut [&mut [f32]],
    ) {
        let queries: Vec<&[f32]> =
            queries.iter().map(|query| &query.reals[columns.clone()]).collect();
        let values = &self.reals[columns.start * self.count..columns.end * self.count];
        loops::add_terms(&queries, values, self.count, term, weight, rows);
    }
}
