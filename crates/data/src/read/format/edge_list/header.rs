//! Finds the header of an edge list, if it has one, by three rules:
//!
//! 1. A row or comment that names the columns is the header, and the rows above it are titles.
//! 2. Otherwise, text above numbers is a header or title, unless its words occur again as ids.
//! 3. Otherwise, the first row is an edge. If nothing shows that it is one, the user is asked.

use super::lookalikes::{has_row_names, refuse_matrix};
use crate::Note;
use crate::error::Result;
use crate::read::source::table::{Delimiter, MOST_TITLES, Row, Table, simplified};
use crate::read::source::text::{count, decimal};
use crate::read::source::{Options, Source};

/// Names for the two ends.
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

pub struct Header {
    pub names: Row,
    pub is_comment: bool,
}

pub fn known_ends(row: &Row) -> Option<(usize, usize)> {
    END_NAMES.iter().find_map(|(from, to)| row.position(from).zip(row.position(to)))
}

/// Two columns such as `gene1` and `gene2`. They could be ids, so they alone prove no header.
pub fn numbered_ends(row: &Row) -> Option<(usize, usize)> {
    let partner = |(at, name): (usize, &[u8])| {
        let stem = match &simplified(name).collect::<Vec<_>>()[..] {
            b"nodea" => return Some((at, row.position("nodeb")?)),
            [stem @ .., b'1'] if [&b"node"[..], b"id"].contains(&stem) => stem.to_vec(),
            [stem @ .., b'1'] if at == 0 && stem.first().is_some_and(u8::is_ascii_alphabetic) => {
                stem.to_vec()
            }
            _ => return None,
        };
        // Further numbers make them the columns of a matrix.
        let numbered = |last: &str| row.position(&(String::from_utf8_lossy(&stem) + last));
        Some((at, numbered("2").filter(|_| numbered("0").or(numbered("3")).is_none())?))
    };
    row.cells().enumerate().take(16).find_map(partner)
}

/// Whether `row` has the usual names of the ends, or a name that the options ask for.
pub fn names_columns(row: &Row, options: &Options) -> bool {
    known_ends(row).is_some() || options.edge_columns().any(|key| row.is_header_for(key))
}

/// The header, if there is one. The table is left at its first edge.
pub fn take(table: &mut Table, source: Source) -> Result<Option<Header>> {
    let (rows, stated) = (&table.sample, source.options.header);
    if stated == Some(false) {
        return Ok(None);
    }
    if let Some(at) = named_row(table, source.options) {
        table.skip_titles(at, source);
        let names = table.sample[0].clone();
        table.skip(1);
        return Ok(Some(Header { names, is_comment: false }));
    }
    if has_row_names(rows) {
        if stated.is_none() {
            let problem = "the header is one field short, so the first column may hold row names: \
                           say whether it is a header";
            return Err(source.ambiguous(rows[0].line, problem, "header"));
        }
        let names = rows[0].shifted();
        table.skip(1);
        return Ok(Some(Header { names, is_comment: false }));
    }
    let above = rows_above_edges(rows);
    let comment = named_comment(table, source).filter(|_| above == 0);
    let above = above.max(usize::from(stated.is_some() && comment.is_none()));
    if stated.is_none() && source.options.source_column.is_none() && !source.options.splits_tables()
    {
        refuse_matrix(rows, source)?;
    }
    let Some(last) = above.checked_sub(1) else {
        if comment.is_none() {
            question_first_row(table, source)?;
        }
        return Ok(comment.map(|names| Header { names, is_comment: true }));
    };
    let fits = rows.get(above).is_none_or(|next| columns(next) == rows[last].len());
    let names = (fits || stated.is_some()).then(|| rows[last].clone());
    table.skip_titles(if stated.is_some() { last } else { above }, source);
    table.skip(usize::from(stated.is_some()));
    Ok(names.map(|names| Header { names, is_comment: false }))
}

fn named_row(table: &Table, options: &Options) -> Option<usize> {
    let rows = &table.sample;
    let is_header = |&at: &usize| {
        let is_like = |row: &Row| row.width() == rows[at].width();
        // Between spaces, "from" and "to" may be words of a title.
        let fits = table.delimiter != Delimiter::Spaces
            || rows.get(at + 1).is_none_or(|next| columns(next) == rows[at].len());
        let below_edges = at > 0 && rows[..at].iter().all(is_like) && recurs(rows, 0);
        let spaced_edges =
            table.delimiter == Delimiter::Spaces && at > 1 && rows[..at].iter().all(is_like);
        names_columns(&rows[at], options) && fits && !below_edges && !spaced_edges
    };
    (0..rows.len().min(MOST_TITLES + 1)).find(is_header)
}

/// A comment with one name for each column: known names, or any right behind the last `#`.
fn named_comment(table: &Table, source: Source) -> Option<Row> {
    let (first, comments) = (&table.sample[0], table.comments().collect::<Vec<_>>());
    let is_meant = source.options.header.is_some() && is_numbered(first);
    comments.iter().rev().take(100).enumerate().find_map(|(distance, &comment)| {
        let names = table.uncommented(comment, source);
        let is_tight = comment.0.get(1).is_some_and(u8::is_ascii_alphabetic);
        let is_last = distance == 0 && comment.0[0] == b'#' && (is_tight || is_meant);
        (names.len() == columns(first) && (is_last || names_columns(&names, source.options)))
            .then_some(names)
    })
}

/// How many of the first rows are plainly not edges.
fn rows_above_edges(rows: &[Row]) -> usize {
    let texts = rows.iter().take_while(|row| !is_numbered(row)).count();
    let is_title = |at| !recurs(rows, at) || columns(&rows[at]) != columns(&rows[texts]);
    if (1..rows.len().min(MOST_TITLES + 1)).contains(&texts)
        && rows[texts..].iter().all(is_numbered)
        && (0..texts).all(is_title)
    {
        return texts;
    }
    let (first, others) = (&rows[0], &rows[1..]);
    let is_number = |row: &Row, at| decimal(row.cell(at)).is_some();
    let above_numbers = |at| {
        first.cell(at).first().is_some_and(u8::is_ascii_alphabetic)
            && !is_number(first, at)
            && others.iter().all(|row| is_number(row, at))
    };
    // `n1 n2` above `n3 n4` is an edge, and so is pandas' `0,1` above other numbers.
    let stem = match numbered_ends(first) {
        Some((at, _)) => first.cell(at).split_last().map(|parts| parts.1),
        None => (first.cell(0) == b"0" && first.cell(1) == b"1").then_some(&b""[..]),
    };
    let is_unlike = |stem| ids(others).all(|id| id.strip_prefix(stem).and_then(count).is_none());
    let is_header = (2..columns(first)).any(above_numbers) || stem.is_some_and(is_unlike);
    usize::from(!others.is_empty() && (first.cell(0).is_empty() || (is_header && !recurs(rows, 0))))
}

/// Most tables have a header, so there a doubt is an error. Most lists have none.
fn question_first_row(table: &Table, source: Source) -> Result<()> {
    let (rows, first) = (&table.sample, &table.sample[0]);
    let has_data =
        columns(first) < first.len() || first.cells().skip(2).any(|cell| decimal(cell).is_some());
    if rows.len() == 1 || is_numbered(first) || has_data || recurs(rows, 0) {
        return Ok(());
    }
    if matches!(table.delimiter, Delimiter::Csv(_)) && source.options.delimiter.is_none() {
        let problem =
            format!("{} names no source and target: say whether it is a header", first.listed());
        return Err(source.ambiguous(first.line, problem, "header"));
    }
    if rows.len() > 2 {
        source.note(Note::PossibleHeader { file: source.file.to_owned() });
    }
    Ok(())
}

/// The number of cells before networkx's dictionary, if there is one.
pub fn columns(row: &Row) -> usize {
    (2..row.len()).find(|&at| row.cell(at).starts_with(b"{")).unwrap_or(row.len())
}

fn is_numbered(row: &Row) -> bool {
    count(row.cell(0)).and(count(row.cell(1))).is_some()
}

fn ids(rows: &[Row]) -> impl Iterator<Item = &[u8]> {
    rows.iter().flat_map(|row| row.cells().take(2))
}

/// Whether an id of row `at` occurs in another row.
fn recurs(rows: &[Row], at: usize) -> bool {
    let mut others = ids(&rows[..at]).chain(ids(&rows[at + 1..]));
    others.any(|id| ids(&rows[at..=at]).any(|own| own == id))
}
