//! Fitting, with the training graphs' rows handed over a few at a time.

use graphent_core::Graph;
use graphent_core::internal::borrow_graphs;

use crate::{Description, Embedder, Embedding, Error, Features, Rows};

/// Holding the rows of this many graphs is cheaper than making them again.
const HELD: usize = 1 << 14;
const BATCH: usize = 1 << 10;

/// The rows of consecutive training graphs, from [`Embedder::fit_in_batches`].
#[derive(Debug)]
pub struct Batches<'a> {
    embedding: Embedding,
    rest: Rest<'a>,
}

#[derive(Debug)]
enum Rest<'a> {
    Rows(Option<Rows>),
    Described(std::vec::IntoIter<Description<'a>>),
    Graphs(std::vec::IntoIter<&'a Graph>),
}

impl Embedder {
    /// [`fit_transform`](Self::fit_transform) for more rows than memory should hold at once.
    ///
    /// ```
    /// # use graphent_core::UndirectedGraph;
    /// let graphs = [UndirectedGraph::from_edges(3, [(0, 1)])?, UndirectedGraph::from_edges(2, [])?];
    /// let (embedding, batches) = graphent_embedding::Embedder::new().fit_in_batches(&graphs)?;
    /// for rows in batches {
    ///     assert!(rows?.iter().all(|row| row.len() == embedding.width()));
    /// }
    /// # Ok::<(), graphent_embedding::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`fit`](Self::fit), here or from the iterator.
    pub fn fit_in_batches<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
    ) -> Result<(Embedding, Batches<'a>), Error> {
        self.fit_holding(borrow_graphs(graphs), HELD)
    }

    fn fit_holding<'a>(
        &self,
        graphs: Vec<&'a Graph>,
        held: usize,
    ) -> Result<(Embedding, Batches<'a>), Error> {
        let features = self.features_for(&graphs);
        // Their rows are about four times as wide.
        let held = if features == Features::Auto { held / 4 } else { held };
        let (embedding, rest) = if graphs.len() <= held {
            let (embedding, rows) = self.fit_described(&self.describe(graphs)?)?;
            (embedding, Rest::Rows(Some(rows)))
        } else if features == Features::Multiscale {
            let described = self.describe(graphs)?;
            (self.fit_without_rows(&described)?, Rest::Described(described.into_iter()))
        } else {
            (self.fit(graphs.iter().copied())?, Rest::Graphs(graphs.into_iter()))
        };
        Ok((embedding.clone(), Batches { embedding, rest }))
    }
}

impl Iterator for Batches<'_> {
    type Item = Result<Rows, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        match &mut self.rest {
            Rest::Rows(rows) => rows.take().map(Ok),
            Rest::Described(rest) => (rest.len() > 0)
                .then(|| self.embedding.transform_described(&rest.take(BATCH).collect::<Vec<_>>())),
            Rest::Graphs(rest) => (rest.len() > 0).then(|| self.embedding.rows(rest.take(BATCH))),
        }
    }
}

#[cfg(test)]
mod tests {
    use graphent_core::Direction;

    use super::*;

    #[test]
    fn batches_hold_the_rows_of_one_call() {
        let graph = |k: u32| {
            let edges = (1..3 + k % 7).map(|node| (k / 7 % node, node));
            Graph::from_edges(Direction::Undirected, 9, edges).unwrap()
        };
        let graphs: Vec<Graph> = (0..BATCH as u32 + 5).map(graph).collect();
        for name in Features::NAMES {
            let embedder = Embedder::new().features(name.parse().unwrap());
            let (whole, mut rows) = embedder.fit_in_batches(&graphs).unwrap();
            let (embedding, batches) = embedder.fit_holding(graphs.iter().collect(), 0).unwrap();
            let batches: Vec<Rows> = batches.map(Result::unwrap).collect();
            assert!(embedding == whole && batches.len() == 2, "{name}");
            let rows = rows.next().unwrap().unwrap();
            assert!(batches.iter().flat_map(Rows::iter).eq(rows.iter()), "{name}");
        }
    }
}
