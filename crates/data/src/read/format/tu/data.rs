//! The weights, labels, attributes and ids of a TU collection.

use std::sync::Arc;

use foldhash::HashMap;
use graphent_core::{Attributes, Graph, Labels};

use super::Parts;
use super::rows::{TextRows, cells, text};
use crate::error::Result;
use crate::read::draft::edges::weight;
use crate::read::source::Source;
use crate::read::source::location::Location;
use crate::read::source::text::{count, number, quoted};
use crate::tu_part::Part;
use crate::{Limits, Note};

pub struct Data {
    weights: Option<TextRows>,
    labels: Option<TextRows>,
    edge_labels: Option<TextRows>,
    label_names: LabelNames,
    edge_label_names: LabelNames,
    attributes: Option<TextRows>,
    ids: Option<TextRows>,
    /// The attribute columns to keep, from 0; all of them if there is no list.
    columns: Option<Vec<usize>>,
    width: Option<usize>,
}

/// The distinct labels, and the position among them of each row's.
type Coded = (Arc<[String]>, Vec<u32>);

/// The text behind the numbers that our writer gives to classes and labels.
pub struct LabelNames(HashMap<String, String>);

impl LabelNames {
    /// Each row is a number, a space and the text.
    pub fn read(file: Option<&Location>, limits: Limits) -> Result<Self> {
        let mut names = HashMap::default();
        let Some(file) = file else { return Ok(Self(names)) };
        let mut rows = TextRows::open(file, "label", limits)?;
        while !rows.is_finished()? {
            rows.take(1, |row| {
                let row = text(row)?;
                let (code, name) = row.split_once(' ').unwrap_or((row, ""));
                names.insert(code.to_owned(), name.to_owned());
                Ok(())
            })?;
        }
        Ok(Self(names))
    }

    pub fn of(&self, code: String) -> String {
        self.0.get(&code).cloned().unwrap_or(code)
    }
}

/// The data of a batch's nodes, in file order.
pub struct NodeData {
    labels: Option<Coded>,
    attributes: Option<(usize, Vec<f64>)>,
    attribute_names: Option<Vec<String>>,
    pub ids: Option<Vec<String>>,
}

impl Data {
    pub fn open(parts: &Parts, source: Source) -> Result<Self> {
        let options = source.options;
        let open = |part: Part, unit, wanted, what, unused| match (parts.get(part), wanted) {
            (Some(file), true) => TextRows::open(file, unit, options.limits).map(Some),
            (None, true) => Err(source.missing(what, format!("no file ends in {}", part.suffix()))),
            (file, false) => {
                if file.is_some() {
                    source.note(unused);
                }
                Ok(None)
            }
        };
        if options.edge_label_key.is_some() && !options.for_model {
            return Err(source.missing("named edge labels", "TU labels have no name"));
        }
        if options.node_labels && options.label_key.is_some() && !options.for_model {
            return Err(source.missing("named node labels", "TU labels have no name"));
        }
        let (labelled, attributed) = (options.node_labels, options.node_attributes);
        let ids = parts.get(Part::NodeIds).map(|file| TextRows::open(file, "node", options.limits));
        Ok(Self {
            weights: open(
                Part::EdgeAttributes,
                "edge",
                options.reads_weights(),
                "edge weights",
                Note::UnusedWeights,
            )?,
            labels: open(Part::NodeLabels, "node", labelled, "node labels", Note::UnusedLabels)?,
            attributes: open(
                Part::NodeAttributes,
                "node",
                attributed,
                "node attributes",
                Note::UnusedAttributes,
            )?,
            edge_labels: open(
                Part::EdgeLabels,
                "edge",
                options.edge_labels,
                "edge labels",
                Note::UnusedEdgeLabels,
            )?,
            label_names: LabelNames::read(parts.get(Part::NodeLabelNames), options.limits)?,
            edge_label_names: LabelNames::read(parts.get(Part::EdgeLabelNames), options.limits)?,
            ids: ids.transpose()?,
            columns: attribute_columns(source)?,
            width: None,
        })
    }

    pub fn take_weights(
        &mut self,
        arcs: &[(u32, u32)],
        source: Source,
    ) -> Result<Option<Vec<f64>>> {
        let Some(rows) = &mut self.weights else { return Ok(None) };
        let mut weights = Vec::with_capacity(arcs.len());
        rows.take(arcs.len(), |row| {
            if cells(row).nth(1).is_some() {
                return Err("the edge has several attributes, so its weight is unclear".to_owned());
            }
            weights.push(weight(row, arcs[weights.len()], source.options)?);
            Ok(())
        })?;
        Ok(Some(weights))
    }

    pub fn take_edge_labels(&mut self, count: usize) -> Result<Option<Coded>> {
        self.edge_labels
            .as_mut()
            .map(|rows| take_labels(rows, count, &self.edge_label_names))
            .transpose()
    }

    pub fn take_nodes(&mut self, count: usize) -> Result<NodeData> {
        let names = |columns: &Vec<usize>| columns.iter().map(|at| (at + 1).to_string()).collect();
        Ok(NodeData {
            labels: self
                .labels
                .as_mut()
                .map(|rows| take_labels(rows, count, &self.label_names))
                .transpose()?,
            attributes: self.take_attributes(count)?,
            attribute_names: self.columns.as_ref().map(names),
            ids: self.ids.as_mut().map(|rows| rows.take_text(count)).transpose()?,
        })
    }

    fn take_attributes(&mut self, count: usize) -> Result<Option<(usize, Vec<f64>)>> {
        let Some(rows) = &mut self.attributes else { return Ok(None) };
        let (mut values, mut row) = (Vec::new(), Vec::new());
        rows.take(count, |line| {
            row.clear();
            for cell in cells(line) {
                row.push(number(cell).ok_or_else(|| format!("{} is not a number", quoted(cell)))?);
            }
            let (width, found) = (*self.width.get_or_insert(row.len()), row.len());
            if found != width {
                return Err(format!(
                    "expected {width} attributes as in the first row, found {found}"
                ));
            }
            let start = values.len();
            match &self.columns {
                None => values.extend_from_slice(&row),
                Some(columns) if columns.iter().all(|&column| column < width) => {
                    values.extend(columns.iter().map(|&column| row[column]));
                }
                Some(_) => return Err(format!("the attribute keys go past its {width} columns")),
            }
            match values[start..].iter().find(|value: &&f64| !value.is_finite()) {
                Some(value) => Err(format!("an attribute is {value}; attributes must be finite")),
                None => Ok(()),
            }
        })?;
        Ok(Some((values.len() / count.max(1), values)))
    }

    /// Fails if a file has rows left.
    pub fn finish(&mut self) -> Result<()> {
        let files = [
            &mut self.weights,
            &mut self.edge_labels,
            &mut self.labels,
            &mut self.attributes,
            &mut self.ids,
        ];
        files.into_iter().flatten().try_for_each(TextRows::finish)
    }
}

fn attribute_columns(source: Source) -> Result<Option<Vec<usize>>> {
    let options = source.options;
    let Some(keys) = options.attribute_keys.as_ref().filter(|_| options.node_attributes) else {
        return Ok(None);
    };
    let column = |key: &String| usize::try_from(count(key.as_bytes())?.checked_sub(1)?).ok();
    let columns: Option<Vec<usize>> = keys.iter().map(column).collect();
    if columns.is_none() && !options.for_model {
        return Err(source.missing("named node attributes", "TU columns are called 1, 2 and so on"));
    }
    Ok(columns)
}

fn take_labels(rows: &mut TextRows, count: usize, texts: &LabelNames) -> Result<Coded> {
    let (mut names, mut codes) = (Vec::new(), Vec::with_capacity(count));
    let mut code_of: HashMap<Vec<u8>, u32> = HashMap::default();
    rows.take(count, |row| {
        if !code_of.contains_key(row) {
            code_of.insert(row.to_vec(), names.len() as u32);
            names.push(texts.of(text(row)?.to_owned()));
        }
        codes.push(code_of[row]);
        Ok(())
    })?;
    Ok((names.into(), codes))
}

impl NodeData {
    pub fn has_values(&self) -> bool {
        self.labels.is_some() || self.attributes.is_some()
    }

    /// Gives the nodes of `graph` the labels and attributes of `rows`.
    pub fn attach(&self, mut graph: Graph, rows: &[usize]) -> Result<Graph> {
        if let Some((names, codes)) = &self.labels {
            let codes = rows.iter().map(|&row| codes[row]).collect();
            graph = graph.with_labels(Labels::from_codes(names.clone(), codes)?)?;
        }
        if let Some((width, values)) = &self.attributes {
            let values = rows.iter().flat_map(|&row| &values[row * width..][..*width]);
            let mut attributes = Attributes::new(*width, values.copied().collect())?;
            if let Some(names) = &self.attribute_names {
                attributes = attributes.with_names(names)?;
            }
            graph = graph.with_attributes(attributes)?;
        }
        Ok(graph)
    }
}
