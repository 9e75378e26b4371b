use graphent_core::internal::DataUse;
use graphent_core::{Graph, Observer, Schema};

use crate::edit::cheapest_edit;
use crate::encoding::Encoding;
use crate::error::{Error, check_sizes};
use crate::random::stream;
use crate::search::{Effort, Map};
use crate::settings::{Settings, shared_options};

/// Matches the nodes of `a` to those of `b` by structure alone. See [`Matcher`] for options.
///
/// ```
/// use graphent_core::UndirectedGraph;
///
/// let a = UndirectedGraph::from_edges(7, [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (2, 6)])?;
/// let b = a.renumbered(&[3, 0, 6, 1, 5, 2, 4])?;
/// let matching = graphent_prototype::match_graphs(&a, &b)?;
/// assert_eq!(matching.map(), [3, 0, 6, 1, 5, 2, 4].map(Some));
/// assert_eq!(matching.cost(), 0.0);
/// # Ok::<(), graphent_prototype::Error>(())
/// ```
///
/// # Errors
/// One graph is directed and the other is not, or either has over
/// [`DEFAULT_MAX_NODES`](crate::DEFAULT_MAX_NODES) nodes.
pub fn match_graphs(a: &impl AsRef<Graph>, b: &impl AsRef<Graph>) -> Result<Matching, Error> {
    Matcher::new().match_graphs(a, b)
}

/// Finds a one-to-one correspondence between the nodes of two graphs, of any two sizes.
///
/// It looks for the cheapest way to edit one graph into the other. Adding or deleting a node or an
/// edge costs 1. If asked for, changing a label costs 1, and changing attributes costs their
/// Euclidean distance, in standard deviations over both graphs. Edge weights are not used.
///
/// The problem is NP-hard and the search is heuristic, so the cost is an upper bound on the graph
/// edit distance. Time grows with nodes × (nodes + edges), and memory with nodes².
#[derive(Debug, Clone, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub struct Matcher {
    uses: DataUse,
    settings: Settings,
    #[cfg_attr(feature = "serde", serde(skip))]
    observer: Observer,
}

impl Matcher {
    /// A matcher that uses structure alone.
    pub fn new() -> Self {
        Self::default()
    }

    shared_options! {}

    /// Matches the nodes of `a` to those of `b`. Either may have no nodes.
    ///
    /// # Errors
    /// An option is out of range, the graphs differ in direction, or one is over the node limit or
    /// lacks the data asked for.
    pub fn match_graphs(
        &self,
        a: &impl AsRef<Graph>,
        b: &impl AsRef<Graph>,
    ) -> Result<Matching, Error> {
        let (a, b) = (a.as_ref(), b.as_ref());
        self.settings.validate()?;
        check_sizes(&[a, b], self.settings.max_nodes)?;
        let encoding = Encoding::fit(&[a, b], &Schema::of(&[a, b], self.uses)?);
        let (first, second) = (encoding.encode(a), encoding.encode(b));
        let substitution = |x: usize, y: usize| {
            let gaps = first.values(x).iter().zip(second.values(y)).map(|(p, q)| (p - q) * (p - q));
            gaps.sum::<f64>().sqrt() + f64::from(first.label(x) != second.label(y))
        };
        let effort = Effort::PAIRWISE.times(self.settings.effort);
        let random = &mut stream(self.settings.seed, 0);
        let stage = self.observer.stage("matching graphs", 1);
        let (cost, map) = cheapest_edit(a, b, substitution, effort, &stage, random)?;
        Ok(Matching { map, cost })
    }
}

/// A correspondence between the nodes of two graphs.
#[derive(Debug, Clone, PartialEq)]
pub struct Matching {
    map: Map,
    cost: f64,
}

impl Matching {
    /// For each node of the first graph, its node in the second, or `None` if it is deleted.
    pub fn map(&self) -> &[Option<u32>] {
        &self.map
    }

    /// The cost of the edits that this map implies. It is 0 only for an isomorphism.
    pub fn cost(&self) -> f64 {
        self.cost
    }
}
