//! Content that could pass for an edge list, and would then give the wrong graph.

use crate::error::Result;
use crate::read::source::Source;
use crate::read::source::table::{Row, is_comment_or_blank};
use crate::read::source::text::{count, decimal, lines};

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
    } else if head.starts_with(b"\x93NUMPY") {
        "a NumPy array: name the format adjacency"
    } else if head[..head.len().min(4096)].contains(&0) {
        "binary data, or UTF-16 without a byte-order mark"
    } else if head.get(..14).is_some_and(|start| start.eq_ignore_ascii_case(b"%%matrixmarket")) {
        "Matrix Market: name that format"
    } else if starts(&["<?xml", "<graphml", "<gxl", "<gexf", "<!doctype", "<html"]) {
        "XML or HTML: name its format"
    } else if starts(&["{\"", "[{"]) || first == b"{" {
        "JSON: name the format node-link"
    } else if lines(head).nth(3).is_some_and(|line| {
        line.trim_ascii().ends_with(b" V2000") || line.trim_ascii().ends_with(b" V3000")
    }) {
        "a MOL file: name the format sdf"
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

/// Refuses what has the shape of a matrix.
pub fn refuse_matrix(rows: &[Row], source: Source) -> Result<()> {
    let (first, others, width) = (&rows[0], &rows[1..], rows[0].len());
    let is_square = rows.len() == width;
    let is_filled =
        |row: &Row| row.cells().skip(1).all(|cell| cell.is_empty() || decimal(cell).is_some());
    let names_both_axes = is_square
        && others.iter().all(is_filled)
        && first.cells().skip(1).eq(others.iter().map(|row| row.cell(0)));
    let zero_diagonal = rows.iter().enumerate().all(|(at, row)| decimal(row.cell(at)) == Some(0.0));
    // KONECT's lists have up to four columns.
    let is_wide = width > MOST_COLUMNS || (width > 4 && rows.len() <= width);
    let numeric = || rows.iter().flat_map(Row::cells).all(|cell| decimal(cell).is_some());
    if width < 3
        || others.iter().any(|row| row.len() != width)
        || !((names_both_axes && first.cell(0).is_empty())
            || ((is_wide || (is_square && zero_diagonal)) && numeric()))
    {
        return Ok(());
    }
    let problem = "this looks like an adjacency matrix, an incidence matrix or a transposed list: name its format";
    Err(source.ambiguous(first.line, problem, "format"))
}

/// R writes a header without a name for its first column, which numbers the rows.
pub fn has_row_names(rows: &[Row]) -> bool {
    let (header, rows) = (&rows[0], &rows[1..]);
    // In a path or ring from node 1, the second column follows the first.
    let is_chain = rows.windows(2).all(|pair| pair[0].cell(1) == pair[1].cell(0));
    let is_numbered =
        |(row, n): (&Row, u64)| row.len() == header.len() + 1 && count(row.cell(0)) == Some(n);
    header.len() >= 2
        && header.cells().all(|name| decimal(name).is_none())
        && rows.iter().zip(1..).all(is_numbered)
        && !is_chain
}
