use std::fmt;
use std::sync::Arc;

use graphent_core::{Direction, Graph};

use crate::Error;
use crate::multiscale::Channel;

/// A named number for each node. The multi-scale embedding bins entropy mass by its quantiles.
///
/// ```
/// use graphent_core::{Direction, Graph};
/// use graphent_embedding::{Descriptor, Embedder};
///
/// let is_leaf = Descriptor::new("is_leaf", |graph| {
///     graph.nodes().map(|node| f64::from(graph.outgoing().degree(node) == 1)).collect()
/// });
/// let path = Graph::from_edges(Direction::Undirected, 3, [(0, 1), (1, 2)])?;
/// let embedding = Embedder::new().descriptor(is_leaf).fit([&path])?;
/// assert!(embedding.columns().contains(&"tails.is_leaf.above1".to_owned()));
/// # Ok::<(), graphent_embedding::Error>(())
/// ```
#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "String", into = "String"))]
pub struct Descriptor {
    name: Arc<str>,
    pub(crate) source: Source,
}

type Function = dyn Fn(&Graph) -> Vec<f64> + Send + Sync;

#[derive(Clone)]
pub(crate) enum Source {
    BuiltIn(Channel),
    Function(Arc<Function>),
    /// A saved model has the name alone.
    Unknown,
}

impl Descriptor {
    /// A descriptor whose `values` are one finite number per node, in node order. They must not
    /// depend on how the nodes are numbered, and are compared to seven digits.
    ///
    /// A saved model records the name, so give a new name to a changed definition.
    pub fn new(name: &str, values: impl Fn(&Graph) -> Vec<f64> + Send + Sync + 'static) -> Self {
        Self { name: name.into(), source: Source::Function(Arc::new(values)) }
    }

    /// The name in columns and model files.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn released(direction: Direction) -> Vec<Self> {
        Channel::all(direction).iter().map(|channel| channel.name().to_owned().into()).collect()
    }

    pub(crate) fn unknown(&self) -> Error {
        Error::UnknownDescriptor { name: self.name().to_owned() }
    }

    pub(crate) fn invalid(&self, problem: &'static str) -> Error {
        Error::InvalidDescriptor { name: self.name().to_owned(), problem }
    }
}

/// The built-in descriptor of that name. With any other name, it fails when it is used.
impl From<String> for Descriptor {
    fn from(name: String) -> Self {
        let channel = Channel::all(Direction::Directed).iter().find(|known| known.name() == name);
        Self {
            name: name.into(),
            source: channel.copied().map_or(Source::Unknown, Source::BuiltIn),
        }
    }
}

impl From<Descriptor> for String {
    fn from(descriptor: Descriptor) -> Self {
        descriptor.name().to_owned()
    }
}

impl PartialEq for Descriptor {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Descriptor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.name.fmt(f)
    }
}
