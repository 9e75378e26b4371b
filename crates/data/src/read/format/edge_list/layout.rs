//! Works out, from the first lines, where the edges start and which column is which.

use super::comments::{Declarations, is_comment_or_blank};
use super::lookalikes::{
    Fields, refuse_other_formats, refuse_other_tables, starts_with_numbered_names,
};
use super::split::{Separator, sample, with_decimal_point};
use crate::error::Result;
use crate::read::draft::edges::weight_field;
use crate::read::format::pairs::Shape;
use crate::read::source::Source;
use crate::read::source::text::{count, lines, number, quoted, split_line};
use crate::{Format, Note};

/// The most lines of titles above a header.
const MOST_TITLES: usize = 8;
/// The rows that are looked at to tell an unfamiliar header from an edge.
const SAMPLE_ROWS: usize = 2000;

/// Names for the two ends, in lower case without punctuation.
const END_NAMES: &[(&str, &str)] = &[
    ("source", "target"),
    ("from", "to"),
    ("source", "destination"),
    ("origin", "destination"),
    ("src", "dst"),
    ("src", "dest"),
    ("src", "trg"),
    ("sourceid", "targetid"),
    ("sourcenode", "targetnode"),
    ("fromid", "toid"),
    ("fromnode", "tonode"),
    ("fromnodeid", "tonodeid"),
];
/// Names that mark a header only in a table or above numbers, since they could be ids.
const WEAK_END_NAMES: &[(&str, &str)] = &[("node1", "node2"), ("id1", "id2"), ("nodea", "nodeb")];

pub struct Layout<'a> {
    pub declared: Declarations<'a>,
    pub separator: Separator,
    pub columns: Columns,
    /// The offset and the number of lines before the first edge.
    pub body_start: usize,
    pub lines_before: u64,
}

#[derive(Clone, Copy)]
pub struct Columns {
    pub from: usize,
    pub to: usize,
    pub weight: Option<usize>,
    /// Gephi's `Type`.
    pub direction: Option<usize>,
    /// The number of fields in the header or else the first edge, and that line.
    pub count: usize,
    pub line: u64,
    pub named: bool,
}

#[derive(Clone, Copy)]
struct Line<'a> {
    text: &'a [u8],
    number: u64,
    start: usize,
    end: usize,
}

impl<'a> Layout<'a> {
    pub fn of(head: &'a [u8], format: Format, source: Source) -> Result<Self> {
        let declared = Declarations::of(lines(head).take_while(|line| is_comment_or_blank(line)));
        if declared.nodes.is_some() {
            // Our own files need no guessing, whatever their ids look like.
            let first = lines(head).zip(1..).find(|(line, _)| !is_comment_or_blank(line));
            let (separator, (text, line)) = (Separator::Spaces, first.unwrap_or_default());
            let columns = Columns::unnamed(sample(text, separator).len().max(2), line, source);
            return Ok(Self { declared, separator, columns, body_start: 0, lines_before: 0 });
        }
        refuse_other_formats(head, source)?;
        let table = format == Format::Csv;
        let rows = rows(head, table);
        let last = *rows.last().ok_or_else(|| source.malformed(None, "the file holds no edges"))?;
        let (separator, mut columns, start) = match find_header(&rows, table, source)? {
            Some(found) => found,
            None => without_known_header(&rows, table, source)?,
        };
        if !columns.named
            && let Some(named) = header_in_comment(head, columns, source)
        {
            columns = named;
        }
        if declared.unweighted {
            columns.weight = None;
        }
        let (body_start, lines_before) =
            rows.get(start).map_or((last.end, last.number), |row| (row.start, row.number - 1));
        Ok(Self { declared, separator, columns, body_start, lines_before })
    }

    /// The lines that the fast path can take, if any.
    pub fn shape(&self, source: Source) -> Option<Shape> {
        let Columns { from, to, weight, direction, count, .. } = self.columns;
        let plain = (from, to, direction) == (0, 1, None) && matches!(weight, None | Some(2));
        (plain && count >= 2 && !self.declared.bipartite).then(|| Shape {
            separator: if self.separator == Separator::Tabs { b'\t' } else { b' ' },
            extra_fields: count - 2,
            weighted: source.options.weighted && weight.is_some(),
        })
    }
}

impl Columns {
    fn unnamed(count: usize, line: u64, source: Source) -> Self {
        let weight = (count > 2 && source.options.weight_key.is_none()).then_some(2);
        Self { from: 0, to: 1, weight, direction: None, count, line, named: false }
    }

    fn named(header: &Fields, (from, to): (usize, usize), line: u64, source: Source) -> Self {
        let names = header.iter().map(Vec::as_slice).zip(0..).filter(|f| f.1 != from && f.1 != to);
        let direction = names.clone().find(|name| name.0.eq_ignore_ascii_case(b"type"));
        let (weight, direction) = (weight_field(names, source), direction.map(|name| name.1));
        Self { from, to, weight, direction, count: header.len(), line, named: true }
    }
}

/// The first lines that are neither blank nor comments. In a table, `#a,#b` is not a comment.
fn rows(head: &[u8], table: bool) -> Vec<Line<'_>> {
    let (mut rows, mut rest, mut number) = (Vec::new(), head, 0);
    while !rest.is_empty() && rows.len() < SAMPLE_ROWS {
        let (start, text) = (head.len() - rest.len(), split_line(rest).0);
        (rest, number) = (split_line(rest).1, number + 1);
        let blank = text.iter().all(|byte| b",;\"".contains(byte) || byte.is_ascii_whitespace());
        let delimited = |separator| known_ends(&sample(text, separator), END_NAMES).is_some();
        let is_row = !is_comment_or_blank(text)
            || [b',', b';'].into_iter().map(Separator::Table).any(delimited)
            || (table
                && text.get(1).is_some_and(|byte| !b" \t#%".contains(byte))
                && text.iter().any(|byte| b",;".contains(byte)));
        if !blank && is_row {
            rows.push(Line { text, number, start, end: head.len() - rest.len() });
        }
    }
    rows
}

fn simplified(name: &[u8]) -> Vec<u8> {
    name.iter().filter(|byte| !b" _-.#:".contains(byte)).map(u8::to_ascii_lowercase).collect()
}

fn known_ends(fields: &Fields, known: &[(&str, &str)]) -> Option<(usize, usize)> {
    let names: Fields = fields.iter().map(|name| simplified(name)).collect();
    let position = |wanted: &str| names.iter().position(|name| name == wanted.as_bytes());
    known.iter().find_map(|(from, to)| position(from).zip(position(to)))
}

/// A header with familiar names, and the row after it.
fn find_header(
    rows: &[Line],
    table: bool,
    source: Source,
) -> Result<Option<(Separator, Columns, usize)>> {
    let tabs = if table { Separator::Table(b'\t') } else { Separator::Tabs };
    let delimiters = [b',', b';', b'|'].map(Separator::Table);
    for (index, row) in rows.iter().enumerate().take(MOST_TITLES + 1) {
        let blank = if row.text.contains(&b'\t') { tabs } else { Separator::Spaces };
        for separator in delimiters.into_iter().chain([blank]) {
            let header = sample(row.text, separator);
            let Some(ends) = known_ends(&header, END_NAMES) else { continue };
            // Between spaces, "from" and "to" may be words of a title, or ids below other edges.
            let width = |row: &Line| sample(row.text, separator).len();
            let fits = rows.get(index + 1).is_none_or(|next| width(next) == header.len());
            let below_edges =
                index > 1 && rows[..index].iter().all(|row| width(row) == header.len());
            if separator == Separator::Spaces && (!fits || below_edges) {
                continue;
            }
            let uses = |at: usize| {
                header.iter().filter(|name| simplified(name) == simplified(&header[at])).count()
            };
            let columns = Columns::named(&header, ends, row.number, source);
            if let Some(at) =
                [ends.0, ends.1].into_iter().chain(columns.weight).find(|&at| uses(at) > 1)
            {
                let problem = format!("two columns are called {}", quoted(&header[at]));
                return Err(source.malformed(row.number, problem));
            }
            note_skipped(&rows[..index], source);
            return Ok(Some((separator, columns, index + 1)));
        }
    }
    Ok(None)
}

/// A comment such as `# source target time weight` tells which further column is the weight.
fn header_in_comment(head: &[u8], columns: Columns, source: Source) -> Option<Columns> {
    lines(head).take_while(|line| is_comment_or_blank(line)).find_map(|comment| {
        let names = sample(comment.trim_ascii().get(1..)?, Separator::Spaces);
        let ends = known_ends(&names, END_NAMES).filter(|_| names.len() == columns.count)?;
        Some(Columns::named(&names, ends, columns.line, source))
            .filter(|named| named.weight.is_some())
    })
}

/// The first two columns are the ends. Rows above the edges must show that they are not edges.
fn without_known_header(
    rows: &[Line],
    table: bool,
    source: Source,
) -> Result<(Separator, Columns, usize)> {
    let separator = usual_separator(rows, table);
    let mut fields: Vec<Fields> = rows.iter().map(|row| sample(row.text, separator)).collect();
    // The pieces of a trailing dictionary are not columns, but they do show that a row is an edge.
    let has_dictionary = |row: &Fields| row.get(2).is_some_and(|cell| cell.starts_with(b"{"));
    let starts_with_edge = has_dictionary(&fields[0]);
    fields.iter_mut().filter(|row| has_dictionary(row)).for_each(|row| row.truncate(2));
    refuse_other_tables(&fields, rows[0].number, source)?;
    let numbered = |row: &Fields| row.len() >= 2 && row[..2].iter().all(|id| count(id).is_some());
    let is_number = |text: &Vec<u8>| number(&with_decimal_point(text)).is_some();
    let recurs = |index: usize| {
        let others = fields.iter().enumerate().filter(|other| other.0 != index);
        let mut ids = others.flat_map(|other| other.1.iter().take(2));
        ids.any(|id| fields[index].iter().take(2).any(|own| own == id))
    };
    let mut start = fields.iter().take_while(|row| !numbered(row)).count();
    let above_numbers = start <= MOST_TITLES
        && start < fields.len()
        && fields[start..].iter().all(numbered)
        && (0..start).all(|index| !recurs(index) || fields[index].len() != fields[start].len());
    if !above_numbers {
        let third = |row: &Fields| row.get(2).map(is_number);
        let above_weights = fields.len() > 1
            && third(&fields[0]) == Some(false)
            && fields[1..].iter().all(|row| third(row) == Some(true));
        let is_table = matches!(separator, Separator::Table(_));
        let weakly_named = is_table && known_ends(&fields[0], WEAK_END_NAMES).is_some();
        let is_header = above_weights || weakly_named || starts_with_numbered_names(&fields);
        start = usize::from(is_header && !recurs(0));
        let weighted = third(&fields[0]) == Some(true) || starts_with_edge;
        if is_table
            && start == 0
            && fields.len() > 1
            && !weighted
            && !numbered(&fields[0])
            && !recurs(0)
        {
            return Err(unnamed_ends(rows[0], source));
        }
    }
    let count = fields.get(start).map_or(2, Vec::len);
    let mut columns = Columns::unnamed(count, rows[start.min(rows.len() - 1)].number, source);
    if let Some(header) = start.checked_sub(1).filter(|&header| fields[header].len() == count) {
        let ends = known_ends(&fields[header], WEAK_END_NAMES);
        columns =
            Columns::named(&fields[header], ends.unwrap_or((0, 1)), rows[header].number, source);
        // With further unknown columns, the ends could be any two.
        let unknown = count > 2 + usize::from(columns.weight == Some(2));
        let is_other = |name: &Vec<u8>| {
            ["type", "weight", "label"].map(str::as_bytes).contains(&&simplified(name)[..])
        };
        if ends.is_none() && (unknown || fields[header].iter().take(2).any(is_other)) {
            return Err(unnamed_ends(rows[header], source));
        }
    }
    note_skipped(&rows[..start], source);
    Ok((separator, columns, start))
}

/// The separator of most of the first rows, so that neither a title nor an odd name decides.
fn usual_separator(rows: &[Line], table: bool) -> Separator {
    let votes: Vec<Separator> =
        rows.iter().take(25).map(|row| Separator::of(row.text, table)).collect();
    let support = |choice: &&Separator| votes.iter().filter(|vote| vote == choice).count();
    votes.iter().max_by_key(support).copied().unwrap_or(Separator::Spaces)
}

fn unnamed_ends(row: Line, source: Source) -> crate::Error {
    let problem = format!(
        "{} names no source and target (or from and to) columns: give the table such a header",
        quoted(row.text)
    );
    source.malformed(row.number, problem)
}

fn note_skipped(rows: &[Line], source: Source) {
    for row in rows {
        source.note(Note::SkippedLine { file: source.file.to_owned(), line: row.number });
    }
}
