//! What a [`Reader`](crate::Reader) was told. Its setters document the fields.

use graphent_core::Direction;

use crate::note::Listener;
use crate::{Format, Limits};

#[derive(Debug, Clone, Default)]
pub struct Options {
    pub format: Option<Format>,
    pub direction: Option<Direction>,
    pub weighted: bool,
    pub weight_key: Option<String>,
    pub node_labels: bool,
    pub label_key: Option<String>,
    pub node_attributes: bool,
    pub attribute_keys: Option<Vec<String>>,
    /// The choices are a model's, so a format whose fields have no names need not honour its keys.
    pub for_model: bool,
    pub limits: Limits,
    pub listener: Listener,
}

impl Options {
    /// A caller who asks for undirected graphs knows that arcs are joined; a model's user may not.
    pub fn for_undirected_model(&self) -> bool {
        self.for_model && self.direction == Some(Direction::Undirected)
    }
}
