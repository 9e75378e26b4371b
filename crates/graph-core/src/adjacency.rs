use std::ops::Range;

/// Sorted neighbour lists in compressed sparse row form.
///
/// As in petgraph, a node that does not exist has no neighbours.
///
/// ```
/// # use graphent_core::DirectedGraph;
/// let graph = DirectedGraph::from_weighted_edges(3, [(0, 2, 0.5), (0, 1, 2.0)])?;
/// assert_eq!(graph.outgoing().neighbors(0), [1, 2]);
/// assert_eq!(graph.outgoing().strength(0), 2.5);
/// assert_eq!(graph.incoming().neighbors(2), [0]);
/// # Ok::<(), graphent_core::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Adjacency {
    pub(crate) offsets: Vec<usize>,
    pub(crate) targets: Vec<u32>,
    pub(crate) weights: Option<Vec<f64>>,
}

impl Adjacency {
    /// The neighbours of `node`, in ascending order.
    #[inline]
    pub fn neighbors(&self, node: u32) -> &[u32] {
        &self.targets[self.row(node)]
    }

    /// The weights that go with [`neighbors`](Self::neighbors), if the graph has any.
    #[inline]
    pub fn weights(&self, node: u32) -> Option<&[f64]> {
        self.weights.as_ref().map(|weights| &weights[self.row(node)])
    }

    /// Each neighbour of `node` with its weight, which is 1 in an unweighted graph.
    #[inline]
    pub fn weighted_neighbors(&self, node: u32) -> impl ExactSizeIterator<Item = (u32, f64)> + '_ {
        self.row(node).map(|position| (self.targets[position], self.weight_at(position)))
    }

    /// The number of neighbours of `node`.
    #[inline]
    pub fn degree(&self, node: u32) -> usize {
        self.row(node).len()
    }

    /// The summed weights of `node`; its degree in an unweighted graph.
    #[inline]
    pub fn strength(&self, node: u32) -> f64 {
        match self.weights(node) {
            Some(weights) => weights.iter().fold(0.0, |sum, weight| sum + weight),
            None => self.degree(node) as f64,
        }
    }

    /// The weight from `node` to `neighbor`, or `None` if they are not joined. O(log degree).
    #[inline]
    pub fn weight(&self, node: u32, neighbor: u32) -> Option<f64> {
        self.position(node, neighbor).map(|position| self.weight_at(position))
    }

    /// Row offsets, targets and weights, for inner loops. The row of `u` is
    /// `offsets[u]..offsets[u + 1]`.
    #[inline]
    pub fn parts(&self) -> (&[usize], &[u32], Option<&[f64]>) {
        (&self.offsets, &self.targets, self.weights.as_deref())
    }

    #[inline]
    pub(crate) fn node_count(&self) -> usize {
        self.offsets.len() - 1
    }

    #[inline]
    pub(crate) fn row(&self, node: u32) -> Range<usize> {
        match self.offsets.get(node as usize..node as usize + 2) {
            Some(&[start, end]) => start..end,
            _ => 0..0,
        }
    }

    /// The row and neighbour of every entry, in order.
    pub(crate) fn arcs(&self) -> impl Iterator<Item = (u32, u32)> + '_ {
        let row = |node| self.neighbors(node).iter().map(move |&neighbor| (node, neighbor));
        (0..self.node_count() as u32).flat_map(row)
    }

    #[inline]
    pub(crate) fn position(&self, node: u32, neighbor: u32) -> Option<usize> {
        Some(self.row(node).start + self.neighbors(node).binary_search(&neighbor).ok()?)
    }

    #[inline]
    fn weight_at(&self, position: usize) -> f64 {
        self.weights.as_ref().map_or(1.0, |weights| weights[position])
    }

    /// The arcs of `self` and of its transpose `reversed`, and the number of node pairs whose two
    /// weights disagree. Such a pair keeps the larger.
    pub(crate) fn symmetrized(&self, reversed: &Self) -> (Self, usize) {
        let mut offsets = Vec::with_capacity(self.offsets.len());
        let mut targets = Vec::with_capacity(self.targets.len());
        let mut weights = self.weights.as_ref().map(|weights| Vec::with_capacity(weights.len()));
        let mut conflicts = 0;
        offsets.push(0);
        for node in 0..self.node_count() as u32 {
            let mut forward = self.weighted_neighbors(node).peekable();
            let mut backward = reversed.weighted_neighbors(node).peekable();
            while let Some(target) =
                forward.peek().into_iter().chain(backward.peek()).map(|arc| arc.0).min()
            {
                let there = forward.next_if(|arc| arc.0 == target).map(|arc| arc.1);
                let back = backward.next_if(|arc| arc.0 == target).map(|arc| arc.1);
                conflicts += usize::from(there.zip(back).is_some_and(|(a, b)| a != b));
                targets.push(target);
                if let Some(weights) = &mut weights {
                    weights.push(there.unwrap_or(0.0).max(back.unwrap_or(0.0)));
                }
            }
            offsets.push(targets.len());
        }
        (Self { offsets, targets, weights }, conflicts / 2)
    }
}
