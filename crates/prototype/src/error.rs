use graphent_core::Graph;

use crate::Method;

/// Why a prototype could not be learned, used or loaded, or two graphs could not be matched.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum Error {
    /// A graph does not suit the model, there are no graphs, or an observer stopped the work.
    #[error(transparent)]
    Graph(#[from] graphent_core::Error),

    /// An option is out of range.
    #[error("{name} is {value}, but must be {expected}")]
    InvalidParameter { name: &'static str, value: String, expected: &'static str },

    /// The method lacks a feature that was asked for.
    #[error("the {method} method does not support {feature}")]
    Unsupported { method: Method, feature: &'static str },

    /// A graph is too large to match. `index` is its position among the graphs given.
    #[error(
        "graph {index} (counting from 0) has {node_count} nodes, over the limit of {limit} \
         (max_nodes) for matching and prototypes; use the embedding for large graphs"
    )]
    TooManyNodes { index: usize, node_count: usize, limit: usize },

    /// Aligned graphs have too many nodes between them.
    #[error(
        "the graphs have {name_count} different node ids, over the limit of {limit} for an \
         aligned prototype; does an id mean the same node in every graph?"
    )]
    TooManyNames { name_count: usize, limit: usize },

    /// There is not one class per graph.
    #[error("{class_count} classes were given for {graph_count} graphs")]
    ClassCount { class_count: usize, graph_count: usize },

    /// A class index below the largest is not used.
    #[error("class {class} has no graphs; classes must be numbered from 0 without gaps")]
    EmptyClass { class: usize },
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

pub(crate) fn require(
    valid: bool,
    name: &'static str,
    value: impl std::fmt::Debug,
    expected: &'static str,
) -> Result<()> {
    if valid {
        Ok(())
    } else {
        Err(Error::InvalidParameter { name, value: format!("{value:?}"), expected })
    }
}

pub(crate) fn check_sizes(graphs: &[&Graph], limit: usize) -> Result<()> {
    match graphs.iter().position(|graph| graph.node_count() > limit) {
        Some(index) => {
            Err(Error::TooManyNodes { index, node_count: graphs[index].node_count(), limit })
        }
        None => Ok(()),
    }
}
