use graphent_core::internal::memory::DEFAULT_DENSE_LIMIT;
use graphent_core::{DataUse, Graph, Observer, Schema};

use crate::edit::{Budget, Edit, EditCosts, Editor, Solution, script};
use crate::error::{Error, check_sizes};
use crate::search::Map;
use crate::settings::{Settings, shared_options, with_chemistry};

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

/// Finds the cheapest way to edit one graph into another, and so matches their nodes.
///
/// Nodes and edges are added, deleted and changed at the given [`EditCosts`]. Edge weights are not
/// used. The problem is NP-hard, so each cost comes with a proved lower bound: where the two are
/// equal, the cost is the graph edit distance. That is the rule up to a dozen nodes, and for
/// similar graphs of up to 64. The work per pair is bounded, and does not depend on the machine.
///
/// ```
/// use graphent_core::UndirectedGraph;
/// use graphent_prototype::{Edit, EditCosts, Matcher};
///
/// let path = UndirectedGraph::from_edges(3, [(0, 1), (1, 2)])?;
/// let triangle = UndirectedGraph::from_edges(3, [(0, 1), (1, 2), (0, 2)])?;
/// let matcher = Matcher::new().costs(EditCosts::new().edge_insertion(0.5));
/// let matching = matcher.match_graphs(&path, &triangle)?;
/// assert!(matching.is_exact());
/// assert!(matches!(matching.edits(), [(Edit::InsertEdge(..), 0.5)]));
/// # Ok::<(), graphent_prototype::Error>(())
/// ```
#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub struct Matcher {
    uses: DataUse,
    costs: EditCosts,
    dense_limit: usize,
    settings: Settings,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) observer: Observer,
}

impl Default for Matcher {
    fn default() -> Self {
        let (uses, costs, settings, observer) = Default::default();
        Self { uses, costs, dense_limit: DEFAULT_DENSE_LIMIT, settings, observer }
    }
}

impl Matcher {
    /// A matcher that uses structure alone, at unit costs.
    pub fn new() -> Self {
        Self::default()
    }

    /// The price of each kind of edit. Default: 1.
    #[must_use]
    pub fn costs(self, costs: EditCosts) -> Self {
        Self { costs, ..self }
    }

    /// Refuses a matrix of distances with more entries than a square of this side. Default: 20,000.
    #[must_use]
    pub fn dense_limit(self, dense_limit: usize) -> Self {
        Self { dense_limit, ..self }
    }

    shared_options! {
        costs, get_costs: costs -> EditCosts;
        dense_limit, get_dense_limit: dense_limit -> usize;
    }

    /// Matches the nodes of `a` to those of `b`. Either may have no nodes.
    ///
    /// Attributes are measured in standard deviations over both graphs. Time grows with nodes ×
    /// (nodes + edges), and memory with nodes².
    ///
    /// # Errors
    /// An option is out of range, the graphs differ in direction, one is over the node limit or
    /// lacks the data asked for, or the observer stops the work.
    pub fn match_graphs(
        &self,
        a: &impl AsRef<Graph>,
        b: &impl AsRef<Graph>,
    ) -> Result<Matching, Error> {
        let graphs = [a.as_ref(), b.as_ref()];
        let editor = self.editor(&[], &graphs, Budget::ONE_PAIR)?;
        let shapes = editor.shapes(&graphs);
        let (a, b) = (&shapes[0], &shapes[1]);
        let stage = self.observer.stage("matching graphs", 1);
        let Solution { map, cost, lower_bound } = editor.solve_by_beam(a, b, &stage)?;
        let edits = script(&a.sample, &b.sample, &map, &self.costs);
        Ok(Matching { map, cost, lower_bound, edits })
    }

    /// Checks the options and the graphs.
    pub(crate) fn editor(
        &self,
        queries: &[&Graph],
        references: &[&Graph],
        budget: Budget,
    ) -> Result<Editor, Error> {
        self.settings.validate()?;
        self.costs.validate()?;
        if !self.uses.aligned {
            check_sizes(references, self.settings.max_nodes)?;
            check_sizes(queries, self.settings.max_nodes)?;
        }
        let uses = with_chemistry(self.uses, &[queries, references].concat());
        let schema = Schema::of(references, uses)?;
        schema.check_all(queries)?;
        Ok(Editor::new(references, &schema, self.costs, budget, self.settings))
    }
}

/// A correspondence between the nodes of two graphs.
#[derive(Debug, Clone, PartialEq)]
pub struct Matching {
    map: Map,
    cost: f64,
    lower_bound: f64,
    edits: Vec<(Edit, f64)>,
}

impl Matching {
    /// For each node of the first graph, its node in the second, or `None` if it is deleted.
    pub fn map(&self) -> &[Option<u32>] {
        &self.map
    }

    /// The cost of the edits that this map implies. Unless an edit is free, it is 0 only for an
    /// isomorphism.
    pub fn cost(&self) -> f64 {
        self.cost
    }

    /// No edit of the first graph into the second costs less than this.
    pub fn lower_bound(&self) -> f64 {
        self.lower_bound
    }

    /// Whether the cost is proved to be the least.
    pub fn is_exact(&self) -> bool {
        self.lower_bound == self.cost
    }

    /// The edits, each with its cost, in an order in which they can be made.
    pub fn edits(&self) -> &[(Edit, f64)] {
        &self.edits
    }
}
