//! Edit distances within and between collections.

use graphent_core::Graph;
use graphent_core::internal::{borrow_graphs, memory, parallel};
use nalgebra::DMatrix;

use crate::edit::{Budget, Editor, Shape};
use crate::error::require;
use crate::{Error, Matcher};

const STAGE: &str = "measuring edit distances";
/// A column of the matrix is shared between threads in pieces of this many pairs.
const PIECE: usize = 64;

/// Edit costs from each of some graphs (rows) to each of others (columns), with lower bounds.
#[derive(Debug, Clone, PartialEq)]
pub struct EditDistances {
    costs: DMatrix<f64>,
    lower_bounds: DMatrix<f64>,
}

impl EditDistances {
    /// The cost of the cheapest edit found for each pair.
    pub fn costs(&self) -> &DMatrix<f64> {
        &self.costs
    }

    /// No edit costs less than these. Where one equals its cost, that is the exact distance.
    pub fn lower_bounds(&self) -> &DMatrix<f64> {
        &self.lower_bounds
    }

    /// The number of entries that are proved exact.
    pub fn exact_count(&self) -> usize {
        self.costs.iter().zip(&self.lower_bounds).filter(|(cost, bound)| cost == bound).count()
    }
}

/// A graph that is few edits from a query.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct EditNeighbor {
    index: usize,
    cost: f64,
    lower_bound: f64,
}

impl EditNeighbor {
    /// Its position among the graphs that were searched.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The cost of the cheapest edit found from the query to it.
    pub fn cost(&self) -> f64 {
        self.cost
    }

    /// No edit costs less than this.
    pub fn lower_bound(&self) -> f64 {
        self.lower_bound
    }
}

/// Queries and the references that they are compared with. Without queries, those are both.
struct Pairs<'a> {
    editor: Editor,
    queries: Option<Vec<Shape<'a>>>,
    references: Vec<Shape<'a>>,
}

impl Pairs<'_> {
    fn queries(&self) -> &[Shape<'_>] {
        self.queries.as_ref().unwrap_or(&self.references)
    }
}

/// Many pairs at once. Each gets less work than in [`match_graphs`](Self::match_graphs), and
/// attributes are measured in standard deviations over the references.
impl Matcher {
    /// The edit distance from each of `graphs` to each other.
    ///
    /// ```
    /// use graphent_core::UndirectedGraph;
    ///
    /// let path = UndirectedGraph::from_edges(4, [(0, 1), (1, 2), (2, 3)])?;
    /// let star = UndirectedGraph::from_edges(4, [(0, 1), (0, 2), (0, 3)])?;
    /// let distances = graphent_prototype::Matcher::new().distances([&path, &star])?;
    /// assert_eq!((distances.costs()[(0, 1)], distances.exact_count()), (2.0, 4));
    /// # Ok::<(), graphent_prototype::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for `match_graphs`; or there are no graphs, or too many for the
    /// [`dense_limit`](Self::dense_limit).
    pub fn distances<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
    ) -> Result<EditDistances, Error> {
        self.fill(&self.pairs(None, &borrow_graphs(graphs))?)
    }

    /// The edit distance from each of `queries` (rows) to each of `references` (columns).
    ///
    /// # Errors
    /// As for [`distances`](Self::distances).
    pub fn distances_between<'a, G: AsRef<Graph> + 'a, H: AsRef<Graph> + 'a>(
        &self,
        queries: impl IntoIterator<Item = &'a G>,
        references: impl IntoIterator<Item = &'a H>,
    ) -> Result<EditDistances, Error> {
        self.fill(&self.pairs(Some(&borrow_graphs(queries)), &borrow_graphs(references))?)
    }

    /// For each of `graphs`, the `count` others that it is fewest edits from, nearest first.
    ///
    /// These are the least entries of its row of [`distances`](Self::distances), with ties in the
    /// order of the graphs. Lower bounds rule out most pairs, and memory is linear in the graphs.
    ///
    /// # Errors
    /// As for `match_graphs`; or there are no graphs, or `count` is 0.
    pub fn nearest<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
        count: usize,
    ) -> Result<Vec<Vec<EditNeighbor>>, Error> {
        self.search(&self.pairs(None, &borrow_graphs(graphs))?, count)
    }

    /// For each of `queries`, the `count` [`nearest`](Self::nearest) of `references`.
    ///
    /// # Errors
    /// As for `nearest`.
    pub fn nearest_among<'a, G: AsRef<Graph> + 'a, H: AsRef<Graph> + 'a>(
        &self,
        queries: impl IntoIterator<Item = &'a G>,
        references: impl IntoIterator<Item = &'a H>,
        count: usize,
    ) -> Result<Vec<Vec<EditNeighbor>>, Error> {
        self.search(&self.pairs(Some(&borrow_graphs(queries)), &borrow_graphs(references))?, count)
    }

    fn pairs<'a>(
        &self,
        queries: Option<&[&'a Graph]>,
        references: &[&'a Graph],
    ) -> Result<Pairs<'a>, Error> {
        let editor = self.editor(queries.unwrap_or_default(), references, Budget::MANY_PAIRS)?;
        let queries = queries.map(|queries| editor.shapes(queries));
        Ok(Pairs { queries, references: editor.shapes(references), editor })
    }

    fn fill(&self, pairs: &Pairs) -> Result<EditDistances, Error> {
        let Pairs { editor, references, .. } = pairs;
        let (rows, columns) = (pairs.queries().len(), references.len());
        let mut costs = memory::zeros(rows, columns, self.get_dense_limit())?;
        let mut lower_bounds = memory::zeros(rows, columns, self.get_dense_limit())?;
        let is_square = pairs.queries.is_none();
        let total = if is_square { rows * (rows - 1) / 2 } else { rows * columns };
        let stage = self.observer.stage(STAGE, total);
        let mut pieces = Vec::new();
        let by_column = costs.as_mut_slice().chunks_mut(rows.max(1));
        let by_column = by_column.zip(lower_bounds.as_mut_slice().chunks_mut(rows.max(1)));
        for (column, (costs, bounds)) in by_column.enumerate() {
            let end = if is_square { column } else { rows };
            let parts = costs[..end].chunks_mut(PIECE).zip(bounds.chunks_mut(PIECE));
            pieces.extend(parts.zip(pairs.queries().chunks(PIECE)).map(|part| (column, part)));
        }
        let done = parallel::map_owned(pieces, |_, (column, ((costs, bounds), queries))| {
            stage.advance(0)?;
            for ((cost, bound), query) in costs.iter_mut().zip(bounds).zip(queries) {
                let found = editor.solve(query, &references[column], f64::INFINITY, &stage)?;
                (*cost, *bound) = (found.cost, found.lower_bound);
            }
            Ok(stage.advance(costs.len())?)
        });
        done.into_iter().collect::<Result<(), Error>>()?;
        for (row, column) in crate::math::pairs(if is_square { rows } else { 0 }, false) {
            let extra = editor.extra_backwards(&references[row], &references[column]);
            for matrix in [&mut costs, &mut lower_bounds] {
                matrix[(column, row)] = (matrix[(row, column)] + extra).max(0.0);
            }
        }
        Ok(EditDistances { costs, lower_bounds })
    }

    fn search(&self, pairs: &Pairs, count: usize) -> Result<Vec<Vec<EditNeighbor>>, Error> {
        require(count > 0, "the number of neighbours", count, "at least 1")?;
        let Pairs { editor, references, .. } = pairs;
        let stage = self.observer.stage(STAGE, pairs.queries().len());
        parallel::try_map(pairs.queries().len(), |own| {
            let query = &pairs.queries()[own];
            let others = (0..references.len()).filter(|&at| pairs.queries.is_some() || at != own);
            let mut candidates: Vec<(f64, usize)> =
                others.map(|at| (editor.quick_bound(query, &references[at]), at)).collect();
            candidates.sort_by(|a, b| a.0.total_cmp(&b.0));
            let mut nearest: Vec<EditNeighbor> = Vec::new();
            for (bound, index) in candidates {
                let cutoff = nearest.get(count - 1).map_or(f64::INFINITY, |last| last.cost);
                if bound > cutoff + editor.rounding(query, &references[index]) {
                    continue;
                }
                let found = editor.solve(query, &references[index], cutoff, &stage)?;
                let (cost, lower_bound) = (found.cost, found.lower_bound);
                let rank = nearest.partition_point(|near| (near.cost, near.index) < (cost, index));
                nearest.insert(rank, EditNeighbor { index, cost, lower_bound });
                nearest.truncate(count);
            }
            stage.advance(1)?;
            Ok(nearest)
        })
    }
}
