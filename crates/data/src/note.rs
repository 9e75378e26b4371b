use std::collections::HashSet;
use std::fmt;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

/// Something that a reader or writer assumed or left out. It is not an error.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum Note {
    /// The input does not state a direction, and was read as undirected.
    AssumedUndirected,
    /// A comment calls the graph directed, but every arc has its reverse.
    SymmetricArcs,
    /// Undirected edges became an arc each way in a directed graph.
    EdgesAsArcs,
    /// The input is directed, but the model that it is read for is not.
    ArcsAsEdges,
    /// A `general` matrix is read as directed, though its pattern is symmetric.
    SymmetricMatrix,
    /// A matrix is read as directed, though it may be one half of a symmetric one.
    TriangularMatrix,
    /// The first column of an incidence matrix is read as entries, though it may number the rows.
    FirstColumnAsEntries,
    /// No label field was named, so this one was chosen.
    ChosenLabel { field: String },
    /// A file lies beside the class folders.
    NoClass { file: PathBuf },
    /// The input has edge weights that were not asked for.
    UnusedWeights,
    /// The input has node labels that were not asked for.
    UnusedLabels,
    /// The input has node attributes that were not asked for.
    UnusedAttributes,
    /// The input has edge labels that were not asked for.
    UnusedEdgeLabels,
    /// A TU or OGB collection has numbers for each graph that were not asked for.
    UnusedGraphColumns { count: usize },
    /// An invalid graph was left out, as asked.
    SkippedGraph { reason: String },
    /// A cell of a graph table, such as `NA`, was taken to be empty.
    MissingCell { text: String },
    /// A node has an id, such as `NA`, that programs write for a missing value.
    MissingId { id: String },
    /// Two classes differ only in letter case or spacing.
    SimilarClasses { first: String, second: String },
    /// A graph table was joined by a column with an unusual name, or else in the order of its rows.
    JoinedBy { column: Option<String> },
    /// The input leaves something open, which was settled as stated.
    Assumed { what: &'static str },
    /// No graph of a collection has an edge.
    NoEdges { file: PathBuf },
    /// Some edges have no weight and were given 1.
    DefaultWeights,
    /// Some undirected edges are listed each way with unequal weights.
    WeightConflicts,
    /// A sparse matrix stores zeros, which count as edges.
    StoredZeros,
    /// The two sides of a bipartite graph, which the file numbers separately, became one node set.
    Bipartite,
    /// Some names are not UTF-8. They stay distinct nodes, but show replacement characters.
    InvalidText,
    /// Two ids differ only in letter case, spacing, Unicode form, a final stop or the spelling of a number.
    SimilarIds { first: String, second: String },
    /// The first edge may be a line that gives the numbers of nodes and edges.
    PossibleCounts { file: PathBuf },
    /// The first edge may be a header, since its ids never occur again.
    PossibleHeader { file: PathBuf },
    /// These columns of an edge table are not read.
    UnusedColumns { columns: Vec<String> },
    /// A numeric node field is not an attribute, because some nodes lack a finite value.
    IncompleteField { field: String },
    /// Part of the input has no place in a graph.
    Ignored { what: &'static str },
    /// A file in a folder or archive is not a graph.
    SkippedFile { file: PathBuf },
    /// A line above the edges was taken for a title or header.
    SkippedLine { file: PathBuf, line: u64 },
    /// A header comment gives another size than the file has.
    CountMismatch { file: PathBuf, what: &'static str, declared: u64, found: u64 },
    /// The output format has no place for this.
    NotWritten { what: &'static str },
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AssumedUndirected => {
                write!(f, "the input states no direction, and is read as undirected")
            }
            Self::SymmetricArcs => write!(
                f,
                "the header says directed, but every arc has its reverse: read as undirected"
            ),
            Self::SymmetricMatrix => {
                write!(f, "the matrix is read as directed, though every arc has its reverse")
            }
            Self::TriangularMatrix => {
                write!(f, "the matrix is triangular, and is read as directed")
            }
            Self::FirstColumnAsEntries => write!(
                f,
                "the first column is read as entries, though its numbers may name the rows"
            ),
            Self::ChosenLabel { field } => {
                write!(f, "node labels are taken from the field {field:?}")
            }
            Self::NoClass { file } => {
                write!(f, "{} is read as a graph without a class", file.display())
            }
            Self::EdgesAsArcs => write!(f, "each undirected edge is read as an arc each way"),
            Self::ArcsAsEdges => write!(f, "the model is undirected, so arcs are read as edges"),
            Self::UnusedWeights => write!(f, "the input has edge weights, which are not used"),
            Self::UnusedLabels => write!(f, "the input has node labels, which are not used"),
            Self::UnusedAttributes => {
                write!(f, "the input has node attributes, which are not used")
            }
            Self::UnusedEdgeLabels => write!(f, "the input has edge labels, which are not used"),
            Self::UnusedGraphColumns { count } => {
                write!(
                    f,
                    "the input has numbers for each graph, which are not used; columns: {count}"
                )
            }
            Self::SkippedGraph { reason } => write!(f, "skipped {reason}"),
            Self::MissingCell { text } => write!(f, "cells that say {text:?} are read as empty"),
            Self::MissingId { id } => {
                write!(f, "{id:?} is read as a node, though it may stand for a missing value")
            }
            Self::SimilarClasses { first, second } => {
                write!(f, "{first:?} and {second:?} look alike, but are read as two classes")
            }
            Self::JoinedBy { column: Some(column) } => {
                write!(f, "the graph table is joined by its column {column}")
            }
            Self::JoinedBy { column: None } => {
                write!(f, "the graphs have no names, so the graph table is joined in row order")
            }
            Self::Assumed { what } => f.write_str(what),
            Self::NoEdges { file } => write!(f, "{}: no graph has any edges", file.display()),
            Self::DefaultWeights => write!(f, "some edges have no weight, and are given weight 1"),
            Self::WeightConflicts => {
                write!(f, "some edges are listed each way with unequal weights: the larger is kept")
            }
            Self::StoredZeros => write!(f, "the matrix stores zeros, which are read as edges"),
            Self::Bipartite => {
                write!(f, "the graph is bipartite: the nodes of its two sides are kept apart")
            }
            Self::InvalidText => write!(f, "some names are not UTF-8, and are shown with \u{fffd}"),
            Self::SimilarIds { first, second } => {
                write!(f, "the ids {first:?} and {second:?} look alike, but are read as two nodes")
            }
            Self::PossibleCounts { file } => write!(
                f,
                "{}: the first row is read as an edge; if it counts nodes and edges, start it with #",
                file.display()
            ),
            Self::PossibleHeader { file } => write!(
                f,
                "{}: the first row is read as an edge, though its ids never occur again",
                file.display()
            ),
            Self::UnusedColumns { columns } => {
                let more = if columns.len() > 8 { ", ..." } else { "" };
                write!(
                    f,
                    "these columns are not read: {}{more}",
                    columns[..columns.len().min(8)].join(", ")
                )
            }
            Self::IncompleteField { field } => {
                write!(
                    f,
                    "node field {field:?} is not an attribute: some nodes lack a finite value"
                )
            }
            Self::Ignored { what } => write!(f, "{what} are not read"),
            Self::SkippedFile { file } => write!(f, "{} is skipped: not a graph", file.display()),
            Self::SkippedLine { file, line } => {
                write!(f, "{}, line {line}: skipped as a title or header", file.display())
            }
            Self::CountMismatch { file, what, declared, found } => {
                write!(
                    f,
                    "{}: the header gives {declared} {what}, but {found} are listed",
                    file.display()
                )
            }
            Self::NotWritten { what } => write!(f, "the output format has no place for {what}"),
        }
    }
}

type Callback = dyn Fn(&Note) + Send + Sync;

/// The caller's callback for notes.
#[derive(Clone, Default)]
pub(crate) struct Listener(Option<Arc<Callback>>);

impl Listener {
    pub fn new(callback: impl Fn(&Note) + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(callback)))
    }

    pub fn start(&self) -> Notes {
        Notes { listener: self.clone(), given: Mutex::default() }
    }
}

impl fmt::Debug for Listener {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Listener").field("listening", &self.0.is_some()).finish()
    }
}

/// Passes on each distinct note of one read or write once.
pub(crate) struct Notes {
    listener: Listener,
    given: Mutex<HashSet<Note>>,
}

impl Notes {
    pub fn give(&self, note: Note) {
        let Some(callback) = &self.listener.0 else { return };
        if self.given.lock().unwrap_or_else(PoisonError::into_inner).insert(note.clone()) {
            callback(&note);
        }
    }
}
