//! What a [`Reader`](crate::Reader) was told. Its setters document the fields.

use std::path::PathBuf;

use graphent_core::Direction;

use crate::error::{Error, Result};
use crate::note::Listener;
use crate::{Format, Limits, Window};

#[derive(Debug, Clone, Default)]
pub struct Options {
    pub format: Option<Format>,
    pub direction: Option<Direction>,
    pub mixed_directions: bool,
    pub weighted: bool,
    pub weight_key: Option<String>,
    pub node_labels: bool,
    pub label_key: Option<String>,
    pub node_attributes: bool,
    pub attribute_keys: Option<Vec<String>>,
    pub edge_labels: bool,
    pub edge_label_key: Option<String>,
    pub aligned: bool,
    pub threshold: Option<f64>,
    pub absolute: bool,
    pub delimiter: Option<char>,
    pub header: Option<bool>,
    pub source_column: Option<String>,
    pub target_column: Option<String>,
    pub smiles_column: Option<String>,
    pub graph_column: Option<String>,
    pub time_column: Option<String>,
    pub window: Option<Window>,
    pub graph_table: Option<PathBuf>,
    pub name_column: Option<String>,
    /// The columns of the class, the value and the group.
    pub fact_columns: [Option<String>; 3],
    pub skip_invalid: bool,
    /// The choices are a model's, so a format whose fields have no names need not honour its keys.
    pub for_model: bool,
    pub limits: Limits,
    pub listener: Listener,
}

impl Options {
    pub fn check(&self) -> Result<()> {
        let invalid = |name, value: &dyn std::fmt::Debug, expected| {
            Err(Error::parameter(name, format!("{value:?}"), expected))
        };
        if let Some(mark) = self.delimiter.filter(|&c| !c.is_ascii() || "\"\r\n\0".contains(c)) {
            let expected = "one ASCII character other than a quote or a line end";
            return invalid("delimiter", &mark, expected);
        }
        if let Some(threshold) = self.threshold.filter(|threshold| !threshold.is_finite()) {
            return invalid("threshold", &threshold, "finite");
        }
        match (&self.time_column, &self.graph_column, self.window) {
            (Some(_), Some(key), _) => invalid("the graph column", key, "unset with a time column"),
            (None, _, Some(window)) => {
                Err(Error::parameter("the window", window, "given with a time column"))
            }
            _ => Ok(()),
        }
    }

    /// Whether weights are parsed, if only to be compared with the threshold.
    #[inline]
    pub fn reads_weights(&self) -> bool {
        self.weighted || self.threshold.is_some()
    }

    /// Whether a column of each table says which graph a row belongs to.
    pub fn splits_tables(&self) -> bool {
        self.graph_column.is_some() || self.time_column.is_some()
    }

    /// The columns of the class, value and group, unless a separate table holds them.
    pub fn own_facts(&self) -> [Option<&str>; 3] {
        self.fact_columns
            .each_ref()
            .map(|key| key.as_deref().filter(|_| self.graph_table.is_none()))
    }

    /// The columns of an edge table that are asked for.
    pub fn edge_columns(&self) -> impl Iterator<Item = &str> {
        let data = [&self.weight_key, &self.edge_label_key, &self.graph_column, &self.time_column];
        [&self.source_column, &self.target_column]
            .into_iter()
            .chain(data)
            .flat_map(Option::as_deref)
    }

    /// A caller who asks for undirected graphs knows that arcs are joined; a model's user may not.
    pub fn for_undirected_model(&self) -> bool {
        self.for_model && self.direction == Some(Direction::Undirected)
    }
}
