//! Results with a few named fields per graph.

use anyhow::Result;
use graphent::data::Cell;
use serde::ser::{Serialize, Serializer};

use super::{Destination, JsonArray, TextTable, print_arrays, text};
use crate::options::Global;

#[derive(Clone, Copy, serde::Serialize)]
#[serde(untagged)]
pub enum Field<'a> {
    Text(&'a str),
    /// An array in JSON, and words in a table.
    Texts(&'a [String]),
    /// Edges by the ids of their ends.
    Pairs(&'a [[String; 2]]),
    Count(usize),
    Number(f64),
    /// A partner or none for each node.
    Map(&'a [Option<u32>]),
    /// Not known yet: null in JSON, and empty in a table.
    Null,
    /// Left out of JSON, and empty in a table.
    Absent,
}

impl Field<'_> {
    fn text(&self) -> String {
        match *self {
            Self::Text(text) => text.to_owned(),
            Self::Texts(texts) => texts.join(" "),
            Self::Pairs(pairs) => {
                Vec::from_iter(pairs.iter().map(|ends| ends.join(" - "))).join("; ")
            }
            Self::Count(count) => count.to_string(),
            Self::Number(value) => text::number(value),
            Self::Map(map) => {
                let partners = map
                    .iter()
                    .map(|partner| partner.map_or("_".to_owned(), |node| node.to_string()));
                partners.collect::<Vec<_>>().join(" ")
            }
            Self::Null | Self::Absent => String::new(),
        }
    }
}

pub(super) struct Object<'a>(pub &'a [String], pub &'a [Field<'a>]);

impl Serialize for Object<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(
            self.0.iter().zip(self.1).filter(|(_, field)| !matches!(field, Field::Absent)),
        )
    }
}

pub(super) type RecordSink<'a> = dyn FnMut(&[Field<'_>]) -> Result<()> + 'a;

/// Writes the records that `fill` pushes. In JSON they are the list `graphs`.
pub fn write_records(
    destination: &Destination,
    global: &Global,
    columns: &[&str],
    fill: impl FnOnce(&mut RecordSink<'_>) -> Result<()>,
) -> Result<()> {
    let columns = owned(columns);
    write_results(destination, global, &columns, |results| {
        fill(&mut |fields| {
            results.object(&Object(&columns, fields)).and_then(|()| results.row(fields))
        })
    })
}

/// Takes results whose shape in JSON is not their shape in a table.
pub struct Results<'a> {
    json: Option<&'a mut JsonArray>,
    table: &'a mut RecordSink<'a>,
}

impl Results<'_> {
    pub fn object(&mut self, object: &impl Serialize) -> Result<()> {
        Ok(self.json.as_mut().map_or(Ok(()), |json| json.push(object))?)
    }

    pub fn row(&mut self, fields: &[Field<'_>]) -> Result<()> {
        (self.table)(fields)
    }
}

/// Writes the rows that `fill` gives to the table, and its objects to the JSON list `graphs`.
pub fn write_results(
    destination: &Destination,
    global: &Global,
    header: &[String],
    fill: impl FnOnce(&mut Results<'_>) -> Result<()>,
) -> Result<()> {
    let mut json = global.json.then(JsonArray::new);
    write_table(destination, global, header, |table| {
        fill(&mut Results { json: json.as_mut(), table })
    })?;
    json.map(|graphs| print_arrays([("graphs", graphs)])).transpose()?;
    Ok(())
}

/// Writes rows as text or to a file, where either is wanted.
pub(super) fn write_table(
    destination: &Destination,
    global: &Global,
    columns: &[String],
    fill: impl FnOnce(&mut RecordSink<'_>) -> Result<()>,
) -> Result<()> {
    let mut table = destination.prints_text(global).then(|| TextTable::new(columns));
    destination.with_file(columns, |mut file| {
        fill(&mut |fields| {
            if let Some(table) = &mut table {
                table.push(fields.iter().map(Field::text))?;
            }
            if let Some(file) = &mut file {
                let texts: Vec<String> = fields.iter().map(Field::text).collect();
                file.push(fields.iter().zip(&texts).map(|(field, text)| match *field {
                    Field::Count(count) => Cell::Count(count),
                    Field::Number(value) => Cell::Number(value),
                    _ => Cell::Text(text),
                }))?;
            }
            Ok(())
        })
    })?;
    table.map(TextTable::print).transpose()?;
    Ok(())
}

pub(super) fn owned(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.to_owned()).collect()
}
