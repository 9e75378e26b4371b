use std::fmt;
use std::path::Path;

use crate::error::{Error, Result};

/// One of the [`Limits`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// See [`Limits::graphs`].
    Graphs,
    /// See [`Limits::nodes`].
    Nodes,
    /// See [`Limits::edges`].
    Edges,
    /// See [`Limits::inflated_bytes`].
    InflatedBytes,
    /// See [`Limits::nesting`].
    Nesting,
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Graphs => "graph",
            Self::Nodes => "node",
            Self::Edges => "edge",
            Self::InflatedBytes => "inflated size (bytes)",
            Self::Nesting => "nesting",
        })
    }
}

/// The sizes past which input is refused with [`Error::OverLimit`].
///
/// Graphs, nodes and edges are totals over one read. A stream applies them to the graphs that it
/// holds at one time.
///
/// ```
/// use graphent_data::{Error, Limit, Limits, Reader};
///
/// let reader = Reader::new().limits(Limits::new().nodes(2));
/// let refusal = reader.read_bytes("path.txt", b"a b\nb c\n");
/// assert!(matches!(refusal, Err(Error::OverLimit { limit: Limit::Nodes, .. })));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Limits {
    graphs: u64,
    nodes: Option<u64>,
    edges: u64,
    inflated_bytes: Option<u64>,
    nesting: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            graphs: 5_000_000,
            nodes: None,
            edges: 1_000_000_000,
            inflated_bytes: None,
            nesting: 100,
        }
    }
}

impl Limits {
    /// The default limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// The most graphs: 5 million by default. Even an empty one takes a few hundred bytes.
    #[must_use]
    pub fn graphs(self, graphs: usize) -> Self {
        Self { graphs: graphs as u64, ..self }
    }

    /// The most nodes, never more than `u32::MAX`. The default is 100 million in all, and for one
    /// file 4 million plus 100 per edge, so that a header alone cannot claim gigabytes.
    #[must_use]
    pub fn nodes(self, nodes: usize) -> Self {
        Self { nodes: Some((nodes as u64).min(u32::MAX.into())), ..self }
    }

    /// The most edges as listed, before repeats are merged: one billion by default.
    #[must_use]
    pub fn edges(self, edges: usize) -> Self {
        Self { edges: edges as u64, ..self }
    }

    /// The most bytes that one `.gz` or `.zip` file may inflate to.
    ///
    /// The default is 100 times the size of the file, and at least 128 MiB.
    #[must_use]
    pub fn inflated_bytes(self, bytes: u64) -> Self {
        Self { inflated_bytes: Some(bytes), ..self }
    }

    /// The deepest nesting of XML elements, GML lists or JSON: 100 by default.
    #[must_use]
    pub fn nesting(self, depth: usize) -> Self {
        Self { nesting: depth as u64, ..self }
    }

    /// Checks a size of the caller's own, such as a total over many generated graphs.
    ///
    /// # Errors
    /// `found` is over the limit.
    pub fn allow(&self, limit: Limit, found: u64) -> Result<()> {
        self.check(limit, found, None)
    }

    /// The limits for one graph, so that a header alone cannot claim gigabytes of isolated nodes.
    pub(crate) fn for_edges(self, edges: usize) -> Self {
        let scaled = (LEAST_NODES + 100 * edges as u64).min(MOST_NODES);
        Self { nodes: self.nodes.or(Some(scaled)), ..self }
    }

    /// The limits for a file of `size` compressed bytes.
    pub(crate) fn for_compressed(self, size: u64) -> Self {
        let scaled = size.saturating_mul(100).max(LEAST_INFLATED_BYTES);
        self.inflated_bytes(self.inflated_bytes.unwrap_or(scaled))
    }

    #[inline]
    pub(crate) fn check(&self, limit: Limit, found: u64, file: Option<&Path>) -> Result<()> {
        let allowed = match limit {
            Limit::Graphs => self.graphs,
            Limit::Nodes => self.nodes.unwrap_or(MOST_NODES),
            Limit::Edges => self.edges,
            Limit::InflatedBytes => self.inflated_bytes.unwrap_or(LEAST_INFLATED_BYTES),
            Limit::Nesting => self.nesting,
        };
        if found <= allowed {
            return Ok(());
        }
        Err(Error::OverLimit { file: file.map(Path::to_owned), limit, allowed })
    }
}

const LEAST_NODES: u64 = 4_000_000;
const MOST_NODES: u64 = 100_000_000;
const LEAST_INFLATED_BYTES: u64 = 128 << 20;
