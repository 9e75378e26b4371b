use crate::Direction;

/// Why a graph could not be built or used.
///
/// Nodes and graphs are numbered from 0.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum Error {
    /// An edge names a node that the graph does not have.
    #[error("an edge names node {node}, but the graph has {node_count} nodes, numbered from 0")]
    NodeOutOfRange { node: u32, node_count: usize },

    /// Node indices are `u32`.
    #[error("{node_count} nodes is more than the limit of {}", u32::MAX)]
    TooManyNodes { node_count: usize },

    /// A weight, or the sum of a repeated edge's weights, is zero, negative, infinite or NaN.
    #[error("edge {from} -> {to} has weight {weight}; weights must be positive and finite")]
    InvalidWeight { from: u32, to: u32, weight: f64 },

    /// Node data does not have one entry per node.
    #[error("{found} {what} were given for {node_count} nodes")]
    WrongLength { what: &'static str, found: usize, node_count: usize },

    /// A label code points past the list of names.
    #[error("label code {code} is out of range: there are {name_count} label names")]
    UnknownLabelCode { code: u32, name_count: usize },

    /// Attribute rows differ in length, or do not match their names.
    #[error("expected {expected} attributes per node, found {found}")]
    AttributeWidth { expected: usize, found: usize },

    /// An attribute is infinite or NaN.
    #[error("attribute {column} of node {node} is {value}; attributes must be finite")]
    NonFiniteAttribute { node: usize, column: usize, value: f64 },

    /// A new numbering does not list every node exactly once.
    #[error("a renumbering must list each of the {node_count} nodes once")]
    NotAPermutation { node_count: usize },

    /// An adjacency matrix is not square.
    #[error("an adjacency matrix must be square, but this one is {rows} x {columns}")]
    NotSquare { rows: usize, columns: usize },

    /// The adjacency matrix of an undirected graph is not symmetric.
    #[error(
        "entries ({row}, {column}) and ({column}, {row}) of an undirected graph's matrix differ"
    )]
    NotSymmetric { row: usize, column: usize },

    /// A matrix entry is infinite or NaN.
    #[error("matrix entry ({row}, {column}) is not finite")]
    NonFiniteEntry { row: usize, column: usize },

    /// A dense matrix would have more entries than a square one with `limit` rows.
    #[error("a dense {rows} x {columns} matrix is over the dense limit of {limit} x {limit}")]
    DenseLimit { rows: usize, columns: usize, limit: usize },

    /// The system refused an allocation.
    #[error("not enough memory for {bytes} bytes")]
    OutOfMemory { bytes: usize },

    /// The eigensolver's result failed its checks.
    #[error("the eigensolver did not converge on a {size} x {size} matrix")]
    NoConvergence { size: usize },

    /// A graph is directed where an undirected one is needed, or the reverse.
    #[error("the graph is {found}, but {expected} is needed")]
    WrongDirection { expected: Direction, found: Direction },

    /// Weights, labels, attributes or node names were asked for and are absent.
    #[error("the graph has no {what}")]
    MissingData { what: &'static str },

    /// A graph's attributes are not the ones that a model was fitted on.
    #[error("the graph's attributes are {found:?}, but {expected:?} are needed")]
    WrongAttributes { expected: Vec<String>, found: Vec<String> },

    /// A graph has no class, and the task needs one.
    #[error("graph {name:?} has no class")]
    MissingClass { name: String },

    /// No graph of the collection has this class.
    #[error("no graph has class {class:?}; the classes are {known:?}")]
    UnknownClass { class: String, known: Vec<String> },

    /// Fitting needs at least one graph.
    #[error("no graphs were given")]
    NoGraphs,

    /// One graph of several is at fault.
    #[error("graph {index} (counting from 0): {cause}")]
    InGraph { index: usize, cause: Box<Error> },

    /// An [`Observer`](crate::Observer) asked to stop.
    #[error("stopped by the observer while {stage}")]
    Stopped { stage: &'static str },

    /// Text does not name any variant of an enum of options.
    #[error("{name:?} is not one of: {}", known.join(", "))]
    UnknownName { name: String, known: &'static [&'static str] },

    /// Edge labels do not have one entry per edge.
    #[error("{found} edge labels were given for {edge_count} edges")]
    EdgeLabelCount { found: usize, edge_count: usize },

    /// A node was asked for that the graph does not have.
    #[error("there is no node {node}: the graph has {node_count} nodes, numbered from 0")]
    NoSuchNode { node: u32, node_count: usize },

    /// Nodes or their names must be distinct, and are not.
    #[error("node {name:?} is listed twice")]
    RepeatedNode { name: String },

    /// A graph's value is infinite or NaN.
    #[error("graph {name:?} has the value {value}; values must be finite")]
    NonFiniteValue { name: String, value: f64 },

    /// A graph has no value, and the task needs one.
    #[error("graph {name:?} has no value")]
    MissingValue { name: String },

    /// A graph has no group, and the task needs one.
    #[error("graph {name:?} has no group")]
    MissingGroup { name: String },
}

impl Error {
    pub(crate) fn in_graph(self, index: usize) -> Self {
        Self::InGraph { index, cause: Box::new(self) }
    }
}
