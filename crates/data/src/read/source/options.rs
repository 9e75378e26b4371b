//! What a [`Reader`](crate::Reader) was told. Its setters document the fields.

use graphent_core::Direction;

use crate::error::{Error, Result};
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
    pub delimiter: Option<char>,
    pub header: Option<bool>,
    pub source_column: Option<String>,
    pub target_column: Option<String>,
    /// The choices are a model's, so a format whose fields have no names need not honour its keys.
    pub for_model: bool,
    pub limits: Limits,
    pub listener: Listener,
}

impl Options {
    pub fn check(&self) -> Result<()> {
        match self.delimiter {
            Some(mark) if !mark.is_ascii() || "\"\r\n\0".contains(mark) => {
                let expected = "one ASCII character other than a quote or a line end";
                Err(Error::parameter("delimiter", format!("{mark:?}"), expected))
            }
            _ => Ok(()),
        }
    }

    /// The columns of an edge table that are asked for.
    pub fn edge_columns(&self) -> impl Iterator<Item = &str> {
        [&self.source_column, &self.target_column, &self.weight_key]
            .into_iter()
            .flat_map(Option::as_deref)
    }

    /// A caller who asks for undirected graphs knows that arcs are joined; a model's user may not.
    pub fn for_undirected_model(&self) -> bool {
        self.for_model && self.direction == Some(Direction::Undirected)
    }
}
