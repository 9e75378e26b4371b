//! Whether two groups of graphs come from one source.

mod descriptors;
mod differences;
mod discrepancy;
mod splits;

use graphent_core::internal::{borrow_graphs, parallel};
use graphent_core::{Graph, Observer};
use graphent_embedding::{Embedder, Point, Space};

use self::descriptors::Column;
pub use self::differences::Difference;
use self::splits::Splits;
use crate::Error;
use crate::metric::Metric;

/// Tests whether two groups of graphs differ. See [`TwoSampleTest`].
///
/// ```
/// # use graphent_core::UndirectedGraph;
/// let ring = |n: u32| UndirectedGraph::from_edges(n as usize, (0..n).map(|u| (u, (u + 1) % n)));
/// let star = |n: u32| UndirectedGraph::from_edges(n as usize, (1..n).map(|u| (0, u)));
/// let rings = (10..20).map(ring).collect::<Result<Vec<_>, _>>()?;
/// let stars = (10..20).map(star).collect::<Result<Vec<_>, _>>()?;
/// assert!(graphent_explore::compare(&rings, &stars)?.p_value() < 0.01);
/// # Ok::<(), graphent_explore::Error>(())
/// ```
///
/// # Errors
/// As for [`TwoSampleTest::run`].
pub fn compare<'a, G: AsRef<Graph> + 'a, H: AsRef<Graph> + 'a>(
    first: impl IntoIterator<Item = &'a G>,
    second: impl IntoIterator<Item = &'a H>,
) -> Result<GroupComparison, Error> {
    TwoSampleTest::new().run(first, second)
}

/// Whether two groups differ, and in what.
#[derive(Debug, Clone, PartialEq)]
pub struct GroupComparison {
    statistic: f64,
    p_value: f64,
    differences: Vec<Difference>,
}

impl GroupComparison {
    /// The squared maximum mean discrepancy, at most 2. The estimate is unbiased, so for groups from
    /// one source it scatters on both sides of 0.
    pub fn statistic(&self) -> f64 {
        self.statistic
    }

    /// The chance of so large a statistic if both groups are independent draws from one source. It
    /// is at least 1 / (permutations + 1).
    pub fn p_value(&self) -> f64 {
        self.p_value
    }

    /// Every descriptor that varies among the graphs, with the clearest difference first.
    pub fn differences(&self) -> &[Difference] {
        &self.differences
    }
}

/// A permutation test of the maximum mean discrepancy (Gretton et al. 2012), under the kernel
/// exp(−distance) in a [`Space`] that is fitted on both groups together.
///
/// Time is quadratic in the number of graphs, and memory is linear.
#[derive(Debug, Clone)]
pub struct TwoSampleTest {
    embedder: Embedder,
    permutations: usize,
    seed: u64,
    observer: Observer,
}

impl Default for TwoSampleTest {
    fn default() -> Self {
        Self {
            embedder: Embedder::new(),
            permutations: 999,
            seed: 0,
            observer: Observer::default(),
        }
    }
}

impl TwoSampleTest {
    /// A test of structure alone, or of molecules with their atoms and bonds, with 999 permutations.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes the data, descriptors and blocks to use from `embedder`, as [`Space::fit`] does.
    #[must_use]
    pub fn embedder(self, embedder: Embedder) -> Self {
        Self { embedder, ..self }
    }

    /// Sets the number of times that the graphs are dealt into two groups at random.
    #[must_use]
    pub fn permutations(self, permutations: usize) -> Self {
        Self { permutations, ..self }
    }

    /// Seeds the permutations. The default is 0.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Watches the work, and can stop it.
    #[must_use]
    pub fn observer(self, observer: Observer) -> Self {
        Self { observer, ..self }
    }

    /// Compares the two groups.
    ///
    /// # Errors
    /// A group has fewer than two graphs, there are no permutations or over 400 million divided by
    /// the number of graphs, [`Space::fit`] fails, or the observer asks to stop. The index of a graph
    /// in an error counts through both groups.
    pub fn run<'a, G: AsRef<Graph> + 'a, H: AsRef<Graph> + 'a>(
        &self,
        first: impl IntoIterator<Item = &'a G>,
        second: impl IntoIterator<Item = &'a H>,
    ) -> Result<GroupComparison, Error> {
        let groups = [borrow_graphs(first), borrow_graphs(second)];
        let sizes = groups.each_ref().map(Vec::len);
        Error::check_count("each group", 2, sizes[0].min(sizes[1]))?;
        let (graphs, splits) = (groups.concat(), Splits::new(sizes, self.permutations, self.seed)?);
        let embedder = self.embedder.clone().observer(self.observer.clone());
        let space = Space::fit(&embedder, graphs.iter().copied())?;
        let (points, mut columns) = self.describe(&space, &graphs)?;
        columns.extend(descriptors::data_columns(&graphs, space.schema()));
        let metric = Metric::new(&space, &points)?;
        let statistics = discrepancy::discrepancies(&metric, &points, &splits, &self.observer)?;
        Ok(GroupComparison {
            statistic: statistics[0],
            p_value: splits::p_value(&statistics, statistics[0]),
            differences: differences::differences(columns, &splits, &self.observer)?,
        })
    }

    fn describe(
        &self,
        space: &Space,
        graphs: &[&Graph],
    ) -> Result<(Vec<Point>, Vec<Column>), Error> {
        let stage = self.observer.stage("embedding graphs", graphs.len());
        let described = parallel::try_map(graphs.len(), |index| {
            stage.advance(1)?;
            let description = space.describe(graphs[index])?;
            let summary = descriptors::summary(&description, space.schema())?;
            let names = summary.iter().filter(|_| index == 0).map(|entry| entry.0.to_owned());
            let values: Vec<f64> = summary.iter().map(|entry| entry.1).collect();
            Ok::<_, Error>((space.points_described(&[&description])?, values, names.collect()))
        })?;
        let names: &Vec<String> = &described[0].2;
        let column = |(at, name): (usize, &String)| Column {
            name: name.clone(),
            values: described.iter().map(|graph| graph.1[at]).collect(),
        };
        let columns = names.iter().enumerate().map(column).collect();
        Ok((described.into_iter().flat_map(|graph| graph.0).collect(), columns))
    }
}
