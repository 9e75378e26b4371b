//! Content that could pass for an edge list, and would then give the wrong graph.

use super::comments::is_comment_or_blank;
use crate::error::Result;
use crate::read::source::Source;
use crate::read::source::text::{count, lines, number};

/// The cells of one row.
pub type Fields = Vec<Vec<u8>>;

/// An edge list without a header has no more columns than this.
const MOST_COLUMNS: usize = 16;

/// Gives a clear error for content that could otherwise pass for edges between odd names.
pub fn refuse_other_formats(head: &[u8], source: Source) -> Result<()> {
    let first = lines(head).find(|line| !is_comment_or_blank(line)).unwrap_or_default();
    let first = first.trim_ascii()[..first.trim_ascii().len().min(40)].to_ascii_lowercase();
    let starts = |prefixes: &[&str]| prefixes.iter().any(|text| first.starts_with(text.as_bytes()));
    let what = if head.starts_with(&[0x1f, 0x8b]) {
        "gzip data, which needs a name ending in .gz"
    } else if head.starts_with(b"PK\x03\x04") {
        "a zip archive, which needs a name ending in .zip"
    } else if head[..head.len().min(4096)].contains(&0) {
        "binary data, or UTF-16 without a byte-order mark"
    } else if head.get(..14).is_some_and(|start| start.eq_ignore_ascii_case(b"%%matrixmarket")) {
        "Matrix Market: name that format"
    } else if starts(&["<?xml", "<graphml", "<gxl", "<!doctype", "<html"]) {
        "XML or HTML: name its format"
    } else if starts(&["*vertices", "*network"]) {
        "Pajek: name that format"
    } else if starts(&["graph [", "graph[", "creator \""]) {
        "GML: name that format"
    } else if starts(&["graph ", "digraph ", "strict "]) && first.ends_with(b"{") {
        "DOT, which is not read"
    } else if starts(&["version https://git-lfs"]) {
        "a Git LFS pointer"
    } else {
        return Ok(());
    };
    Err(source.malformed(None, format!("this is not a list of edges; it looks like {what}")))
}

/// Refuses tables, without a known header, whose first two columns are not the ends of edges.
pub fn refuse_other_tables(rows: &[Fields], first_line: u64, source: Source) -> Result<()> {
    let problem = if is_matrix(rows) {
        "this looks like an adjacency matrix or a transposed list: write one edge per row, or use \
         Matrix Market"
    } else if has_row_names(rows) {
        "the header is one field short, so the first column may hold row names: leave them out \
         (in R, row.names = FALSE), or name every column"
    } else {
        return Ok(());
    };
    Err(source.malformed(first_line, problem))
}

fn is_matrix(rows: &[Fields]) -> bool {
    let Some((first, others)) = rows.split_first() else { return false };
    let width = first.len();
    if width < 3 || others.iter().any(|row| row.len() != width) {
        return false;
    }
    let is_square = rows.len() == width;
    let has_names_on_both_axes =
        is_square && first[0].is_empty() && first[1..].iter().eq(others.iter().map(|row| &row[0]));
    let zero_diagonal = || rows.iter().enumerate().all(|(at, row)| number(&row[at]) == Some(0.0));
    // KONECT's lists have up to four columns.
    let is_wide = width > MOST_COLUMNS || (width > 4 && rows.len() <= width);
    has_names_on_both_axes
        || (rows.iter().flatten().all(|cell| number(cell).is_some())
            && (is_wide || (is_square && zero_diagonal())))
}

/// R writes a header without a name for its first column, which numbers the rows.
fn has_row_names(rows: &[Fields]) -> bool {
    let Some((header, rows)) = rows.split_first() else { return false };
    let numbers: Option<Vec<u64>> = rows.iter().map(|row| count(row.first()?)).collect();
    // In a path or ring from node 1, the second column follows the first.
    let is_chain = rows.windows(2).all(|pair| pair[0].get(1) == pair[1].first());
    header.len() >= 2
        && header.iter().all(|name| number(name).is_none())
        && rows.iter().all(|row| row.len() == header.len() + 1)
        && numbers.is_some_and(|numbers| numbers.into_iter().eq(1..=rows.len() as u64))
        && !is_chain
}

/// Whether the first row, whose names do not occur again, is a header such as `gene1 gene2` or
/// pandas' `0,1` above other kinds of names.
pub fn starts_with_numbered_names(rows: &[Fields]) -> bool {
    let Some(([first, second, ..], others)) = rows.split_first().map(|rows| (&rows.0[..], rows.1))
    else {
        return false;
    };
    let stem = match (&first[..], &second[..]) {
        (b"0", b"1") => &[][..],
        ([stem @ .., b'1'], [same @ .., b'2']) if stem == same && !stem.is_empty() => stem,
        _ => return false,
    };
    let alike = |id: &Vec<u8>| id.strip_prefix(stem).and_then(count).is_some();
    others.len() > 1 && !others.iter().flat_map(|row| row.iter().take(2)).any(alike)
}
