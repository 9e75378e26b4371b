//! What a graph table says of one graph: its class, value and group, always in that order.

use graphent_core::Record;
use unicode_normalization::UnicodeNormalization;

use crate::Note;
use crate::error::{Error, Result};
use crate::read::source::Source;
use crate::read::source::table::{Delimiter, Row, means_missing};
use crate::read::source::text::{number, quoted};

/// One item for each fact that is asked for.
pub type Asked<T> = [Option<T>; 3];

/// What `find` gives for each item.
pub fn each<T, U>(asked: Asked<T>, mut find: impl FnMut(T) -> Result<U>) -> Result<Asked<U>> {
    let [class, value, group] = asked.map(|item| item.map(&mut find).transpose());
    Ok([class?, value?, group?])
}

/// Gives `record` the facts in the `columns` of `row`.
pub fn from_row(
    record: Record,
    row: &Row,
    columns: Asked<usize>,
    delimiter: Delimiter,
    source: Source,
) -> Result<Record> {
    attach(record, columns.map(|at| Some(row.cell(at?))), delimiter, Some(row.line), source)
}

/// Gives `record` the facts that are asked for among its own named `fields`.
pub fn from_fields(record: Record, fields: &[(String, String)], source: Source) -> Result<Record> {
    let cells = each(source.options.own_facts(), |key| {
        field(fields, key).ok_or_else(|| absent(key, fields.iter().map(|field| &field.0), source))
    })?;
    attach(record, cells, Delimiter::Spaces, None, source)
}

/// The field called `key`, else the one that is but for letter case.
pub fn field<'a>(fields: &'a [(impl AsRef<str>, String)], key: &str) -> Option<&'a [u8]> {
    let exact = fields.iter().find(|field| field.0.as_ref() == key);
    let loose = || fields.iter().find(|field| field.0.as_ref().eq_ignore_ascii_case(key));
    exact.or_else(loose).map(|field| field.1.as_bytes())
}

/// The error for a fact that the input does not hold.
pub fn absent(key: &str, known: impl IntoIterator<Item: AsRef<str>>, source: Source) -> Error {
    let known: Vec<_> =
        known.into_iter().take(20).map(|name| quoted(name.as_ref().as_bytes())).collect();
    let others =
        if known.is_empty() { String::new() } else { format!(", only {}", known.join(", ")) };
    source.ambiguous(None, format!("the graphs have no field {key:?}{others}"), "graph_table")
}

pub fn attach(
    mut record: Record,
    cells: Asked<&[u8]>,
    delimiter: Delimiter,
    line: Option<u64>,
    source: Source,
) -> Result<Record> {
    if cells[0].is_some() {
        record = record.without_class();
    }
    let [class, value, group] = cells.map(|cell| filled(cell?.trim_ascii(), source));
    let invalid = |problem: String| source.invalid(line, record.name(), problem);
    let category = |cell: &[u8]| match str::from_utf8(cell) {
        Ok(text @ ("#DIV/0!" | "#VALUE!" | "#REF!" | "#NUM!" | "#NAME?")) => {
            Err(invalid(format!("{text} is a spreadsheet's error, not a category")))
        }
        Ok(text) => Ok(category(text)),
        Err(_) => Err(invalid(format!("{} is not UTF-8 text", quoted(cell)))),
    };
    let finite = |cell| match delimiter.number(cell) {
        Ok(value) if value.is_finite() => Ok(value),
        Ok(value) => Err(invalid(format!("its value is {value}, but must be finite"))),
        Err(problem) => Err(invalid(format!("its value {problem}"))),
    };
    let (class, group) = (class.map(category).transpose()?, group.map(category).transpose()?);
    if let Some(value) = value.map(finite).transpose()? {
        record = record.with_value(value)?;
    }
    let record = class.into_iter().fold(record, Record::with_class);
    Ok(group.into_iter().fold(record, Record::with_group))
}

fn filled<'a>(cell: &'a [u8], source: Source) -> Option<&'a [u8]> {
    if means_missing(cell) {
        source.note(Note::MissingCell { text: source.name(cell) });
        return None;
    }
    (!cell.is_empty()).then_some(cell)
}

/// One spelling for a whole number, which pandas writes as `1.0` once its column has a gap.
pub fn category(text: &str) -> String {
    let plain: String = text.nfkc().collect();
    let pointed = plain.strip_suffix(",0").map_or(plain.clone(), |whole| format!("{whole}.0"));
    // `007` and `3E2` may be codes, so they stay as they are.
    let is_respelled = plain != text || [".", "E+", "e+"].iter().any(|mark| pointed.contains(mark));
    match number(pointed.as_bytes()).filter(|_| is_respelled) {
        Some(value) if value.fract() == 0.0 && value.abs() < 1e15 => (value as i64).to_string(),
        _ => text.trim().to_owned(),
    }
}
