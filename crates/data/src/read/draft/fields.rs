//! Named node fields, and the choice of labels and attributes among them.

use std::borrow::Borrow;

use foldhash::HashMap;
use graphent_core::{Attributes, Labels, NodeIds, Record};

use crate::Note;
use crate::error::{Error, Result};
use crate::read::source::Source;
use crate::read::source::text::number;

const LABELS: &str = "node labels";
const ATTRIBUTES: &str = "node attributes";

#[derive(Default)]
pub struct Fields {
    columns: Vec<Column>,
    positions: HashMap<String, usize>,
}

struct Column {
    name: String,
    /// Only the nodes that have a value, so that memory follows the size of the file.
    values: Vec<(u32, String)>,
    default: Option<String>,
}

impl Fields {
    /// Gives `node` a value. A later value replaces an earlier one.
    pub fn set(&mut self, node: u32, name: &str, value: impl Into<String>) {
        self.column(name).values.push((node, value.into()));
    }

    /// Gives `node` a list: numbers as the fields `name.1`, `name.2` and so on, text joined by commas.
    pub fn set_list(&mut self, node: u32, name: &str, items: &[impl Borrow<str>]) {
        if items.len() < 2 || items.iter().any(|item| number(item.borrow().as_bytes()).is_none()) {
            return self.set(node, name, items.join(","));
        }
        for (item, position) in items.iter().zip(1..) {
            self.set(node, &format!("{name}.{position}"), item.borrow());
        }
    }

    /// Sets the value of the nodes that have none of their own.
    pub fn set_default(&mut self, name: &str, default: &str) {
        self.column(name).default = Some(default.to_owned());
    }

    fn column(&mut self, name: &str) -> &mut Column {
        if !self.positions.contains_key(name) {
            self.positions.insert(name.to_owned(), self.columns.len());
            self.columns.push(Column { name: name.to_owned(), values: Vec::new(), default: None });
        }
        &mut self.columns[self.positions[name]]
    }

    /// The values of a field, if they could serve as node ids: one for each node, all different.
    pub fn distinct(&self, name: &str, node_count: usize) -> Option<Vec<String>> {
        let values = self.columns[*self.positions.get(name)?].complete(node_count).ok()?;
        let different: foldhash::HashSet<&str> = values.iter().copied().collect();
        (different.len() == node_count && !different.contains(""))
            .then(|| values.into_iter().map(str::to_owned).collect())
    }

    /// The labels of the nodes of `record`, if they were asked for.
    pub fn labels(&self, record: &Record, source: Source) -> Result<Option<Labels>> {
        let named = |name: &str| self.columns.iter().find(|column| column.is_called(name));
        let only = |text: bool| {
            let usable = |column: &&Column| !(column.is_blank() || (text && column.is_numeric()));
            let mut columns = self.columns.iter().filter(usable);
            columns.next().filter(|_| columns.next().is_none())
        };
        let usual = || named("label").or_else(|| named("type"));
        if !source.options.node_labels {
            if usual().is_some() || self.columns.iter().any(|column| !column.is_numeric()) {
                source.note(Note::UnusedLabels);
            }
            return Ok(None);
        }
        if record.graph().node_count() == 0 {
            return Ok(None);
        }
        let column = match &source.options.label_key {
            Some(key) => self.find(key, LABELS, source)?,
            None => {
                let chosen = self
                    .beside_ids(record)
                    .or_else(usual)
                    .or_else(|| only(false))
                    .or_else(|| only(true));
                let chosen = chosen.ok_or_else(|| self.lacks("\"label\"", LABELS, source))?;
                source.note(Note::ChosenLabel { field: chosen.name.clone() });
                chosen
            }
        };
        let values = column.required(record, LABELS, source)?;
        if let Some(value) = values.iter().find(|value| value.contains('\u{fffd}')) {
            return Err(source.malformed(None, format!("the label {value:?} is not UTF-8 text")));
        }
        Ok(Some(Labels::new(values).with_key(&column.name)))
    }

    /// Where `label` merely names the nodes, as in networkx's GML: `type`, or the only other text.
    fn beside_ids(&self, record: &Record) -> Option<&Column> {
        let NodeIds::Names(ids) = record.node_ids() else { return None };
        self.distinct("label", ids.len()).filter(|labels| labels == ids)?;
        let others = || {
            self.columns.iter().filter(|column| !column.is_called("label") && !column.is_blank())
        };
        let mut texts = others().filter(|column| !column.is_numeric());
        let only_text = texts.next().filter(|_| texts.next().is_none());
        others().find(|column| column.is_called("type")).or(only_text)
    }

    /// The attributes of the nodes of `record`, if they were asked for.
    pub fn attributes(&self, record: &Record, source: Source) -> Result<Option<Attributes>> {
        let node_count = record.graph().node_count();
        let is_name = |column: &Column| ["id", "label", "name"].iter().any(|n| column.is_called(n));
        let mut numeric =
            self.columns.iter().filter(|column| !is_name(column) && column.is_numeric());
        if !source.options.node_attributes {
            if numeric.next().is_some() {
                source.note(Note::UnusedAttributes);
            }
            return Ok(None);
        }
        if node_count == 0 {
            return Ok(None);
        }
        let usable = |column: &&Column| {
            let values = column.complete(node_count);
            let usable = values.is_ok_and(|values| values.into_iter().all(|v| finite(v).is_some()));
            if !usable {
                source.note(Note::IncompleteField { field: column.name.clone() });
            }
            usable
        };
        let columns: Vec<&Column> = match &source.options.attribute_keys {
            Some(keys) => keys.iter().map(|key| self.find(key, ATTRIBUTES, source)).collect(),
            None => Ok(numeric.filter(usable).collect()),
        }?;
        if columns.is_empty() {
            return Err(source.missing(ATTRIBUTES, "no field has a number for every node"));
        }
        let size = node_count.saturating_mul(columns.len());
        let mut rows = graphent_core::internal::memory::filled(0.0, size)?;
        for (position, column) in columns.iter().enumerate() {
            for (node, text) in column.required(record, ATTRIBUTES, source)?.into_iter().enumerate()
            {
                rows[node * columns.len() + position] = finite(text).ok_or_else(|| {
                    let (name, id) =
                        (&column.name, record.node_id(node as u32).unwrap_or_default());
                    let problem =
                        format!("{name:?} of node {id:?} is {text:?}, not a finite number");
                    source.malformed(None, problem)
                })?;
            }
        }
        let names = columns.iter().map(|column| &column.name);
        Ok(Some(Attributes::new(columns.len(), rows)?.with_names(names)?))
    }

    fn find(&self, key: &str, what: &'static str, source: Source) -> Result<&Column> {
        let column = self.positions.get(key).map(|&position| &self.columns[position]);
        column.ok_or_else(|| self.lacks(&format!("{key:?}"), what, source))
    }

    fn lacks(&self, key: &str, what: &'static str, source: Source) -> Error {
        let names: Vec<&str> = self.columns.iter().map(|column| column.name.as_str()).collect();
        if names.is_empty() {
            return source.missing(what, "the nodes have no fields");
        }
        source.missing(what, format!("no node field is called {key}; the keys are {names:?}"))
    }
}

impl Column {
    fn is_called(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    fn is_blank(&self) -> bool {
        self.values
            .iter()
            .map(|value| &value.1)
            .chain(&self.default)
            .all(|text| text.trim().is_empty())
    }

    fn is_numeric(&self) -> bool {
        let texts = self.values.iter().map(|value| &value.1).chain(&self.default);
        let mut filled = texts.filter(|text| !text.is_empty()).peekable();
        filled.peek().is_some() && filled.all(|text| number(text.as_bytes()).is_some())
    }

    /// The value of every node, or a node that has none.
    fn complete(&self, node_count: usize) -> Result<Vec<&str>, u32> {
        // Without a default, one of the first `values.len() + 1` nodes must show any gap.
        let checked = if self.default.is_some() { node_count } else { self.values.len() + 1 };
        let mut values = vec![self.default.as_deref(); checked.min(node_count)];
        for (node, value) in &self.values {
            if let Some(slot) = values.get_mut(*node as usize) {
                *slot = Some(value);
            }
        }
        values.into_iter().zip(0..).map(|(value, node)| value.ok_or(node)).collect()
    }

    fn required(&self, record: &Record, what: &'static str, source: Source) -> Result<Vec<&str>> {
        self.complete(record.graph().node_count()).map_err(|node| {
            let id = record.node_id(node).unwrap_or_default();
            source.missing(what, format!("node {id:?} has no {:?}", self.name))
        })
    }
}

fn finite(text: &str) -> Option<f64> {
    number(text.as_bytes()).filter(|value| value.is_finite())
}
