//! A matrix as a table, whose first row and first column may hold names.

use foldhash::{HashMap, HashSet};

use super::{Matrix, not_square};
use crate::error::Result;
use crate::read::source::Source;
use crate::read::source::location::Bytes;
use crate::read::source::table::{Delimiter, MOST_TITLES, Row, Table, means_missing, simplified};
use crate::read::source::text::{count, decimal, quoted};
use crate::{Format, Limit, Note};

/// A table whose first row and first column are still text.
struct Cells {
    top: Row,
    /// The first cell of each later row, with its line.
    side: Vec<(Vec<u8>, u64)>,
    /// All other cells, row by row.
    inner: Vec<f64>,
    /// The cells in a later row.
    width: usize,
    delimiter: Delimiter,
}

pub fn parse(bytes: Bytes, format: Format, is_csv: bool, source: Source) -> Result<Matrix> {
    let cells = Cells::read(Table::open(bytes, is_csv, |_| false, source)?, source)?;
    let (has_header, has_side) = cells.name_places(format, source);
    let Cells { top, side, inner, width, delimiter } = &cells;
    let (rows, columns) = (side.len() + usize::from(!has_header), width - usize::from(has_side));
    if format == Format::Adjacency && rows != columns {
        return Err(not_square(rows, columns, source));
    }
    let first = usize::from(has_side);
    let mut entries = Vec::with_capacity(rows * columns);
    for at in (first..*width).filter(|_| !has_header) {
        entries.push(entry(top.cell(at), top.line, *delimiter, source)?);
    }
    for (row, (cell, line)) in side.iter().enumerate() {
        if !has_side {
            entries.push(entry(cell, *line, *delimiter, source)?);
        }
        entries.extend(&inner[row * (width - 1)..][..width - 1]);
    }
    let across: Option<Vec<String>> =
        has_header.then(|| (first..*width).map(|at| source.name(top.cell(at))).collect());
    let down =
        (!has_header).then(|| top.cell(0)).into_iter().chain(side.iter().map(|cell| &cell.0[..]));
    let down = has_side.then(|| down.map(|cell| source.name(cell)).collect());
    for names in [&across, &down].into_iter().flatten() {
        check_distinct(names, source)?;
        let is_total = |name: &String| {
            ["total", "totals", "grand total", "sum", "all"].contains(&&*name.to_lowercase())
        };
        if names.last().is_some_and(is_total) {
            source.note(Note::Assumed {
                what: "the last row or column is read as a node, though it may hold totals",
            });
        }
    }
    let matrix = Matrix { rows, columns, entries, names: None };
    match (format, down, across) {
        (_, None, None) => Ok(matrix),
        (Format::Adjacency, Some(down), Some(across)) => align(matrix, down, across, source),
        (Format::Adjacency, down, across) => Ok(Matrix { names: down.or(across), ..matrix }),
        (_, down, across) => Ok(Matrix { names: Some(two_sides(&matrix, down, across)), ..matrix }),
    }
}

impl Cells {
    fn read(mut table: Table, source: Source) -> Result<Self> {
        let is_title = |row: &&Row| row.width() == 1 && is_text(row.cell(0));
        let titles = table.sample.iter().take(MOST_TITLES).take_while(is_title).count();
        if table.sample.get(titles).is_some_and(|row| row.len() > 2) {
            table.skip_titles(titles, source);
        }
        // A delimiter at the end of each line starts no column.
        let filled = table.sample.iter().map(Row::width).max().unwrap_or(0);
        let listed = table.sample.get(1).or(table.sample.first()).map_or(0, Row::len);
        let has_gaps =
            table.sample.iter().skip(1).any(|row| row.cells().take(filled).any(<[u8]>::is_empty));
        let (width, delimiter) =
            (if has_gaps { listed } else { filled.min(listed) }, table.delimiter);
        let (mut rows, mut top, mut row) =
            (table.into_rows().with_empty_rows(has_gaps), Row::default(), Row::default());
        if !rows.next(&mut top, source.file)? || width == 0 {
            return Err(source.malformed(None, "the file holds no matrix"));
        }
        // R names no column of row names, and an empty corner is lost between spaces.
        if top.width() + 1 == width && top.len() < listed {
            top = top.shifted();
        }
        source.check(Limit::Nodes, width as u64 - 1)?;
        let check_width = |row: &Row| match row.len() < width || row.width() > width {
            true => Err(source.malformed(
                row.line,
                format!("the row has {} cells, but others have {width}", row.len()),
            )),
            false => Ok(()),
        };
        check_width(&top)?;
        let (mut side, mut inner) = (Vec::new(), Vec::new());
        while rows.next(&mut row, source.file)? {
            check_width(&row)?;
            source.check(Limit::Nodes, side.len() as u64 + 1)?;
            side.push((row.cell(0).to_vec(), row.line));
            for at in 1..width {
                inner.push(entry(row.cell(at), row.line, delimiter, source)?);
            }
        }
        Ok(Self { top, side, inner, width, delimiter })
    }

    /// Whether the first row holds names, and whether the first column does.
    fn name_places(&self, format: Format, source: Source) -> (bool, bool) {
        let (corner, rows) = (self.top.cell(0), self.side.len() + 1);
        let text_across = self.top.cells().skip(1).any(is_text);
        let text_down = self.side.iter().any(|cell| is_text(&cell.0));
        // An empty corner may also be the start of an empty diagonal.
        let across = || self.top.cells().take(self.width).skip(1);
        let is_named = || {
            across().filter(|cell| !cell.is_empty()).collect::<HashSet<_>>().len() + 1 == self.width
        };
        let is_open =
            corner.is_empty() && is_named() && self.side.iter().all(|cell| !cell.0.is_empty());
        let has_header = source.options.header.unwrap_or(match format {
            Format::Adjacency if rows == self.width + 1 => true,
            _ => {
                text_across
                    || is_open
                    || (is_text(corner) && !text_down)
                    || (format == Format::Adjacency && text_down && rows == self.width)
            }
        });
        let body_rows = rows - usize::from(has_header);
        let is_numbered = || {
            let numbers = || self.side.iter().map(|cell| count(&cell.0));
            let distinct: Option<HashSet<u64>> = numbers().collect();
            is_text(corner)
                && body_rows > 2
                && distinct.is_some_and(|numbers| numbers.len() == body_rows)
        };
        let has_side = match format {
            _ if text_down || (!has_header && is_text(corner)) => true,
            Format::Adjacency => {
                self.width == body_rows + 1
                    && (has_header || source.options.header.is_some() || self.counts_rows())
            }
            _ if has_header && (corner.is_empty() || source.options.source_column.is_some()) => {
                true
            }
            _ => {
                if has_header && is_numbered() {
                    source.note(Note::FirstColumnAsEntries);
                }
                source.options.source_column.is_some()
            }
        };
        let is_entry = |cell: &[u8]| decimal(cell).is_some() && count(cell).is_none();
        let is_doubtful = across().any(is_entry) || (has_side && decimal(corner).is_some());
        if has_header && is_doubtful && source.options.header.is_none() {
            source.note(Note::Assumed {
                what: "the first row of the matrix is read as names, though it has numbers",
            });
        }
        (has_header, has_side)
    }

    /// Whether the first column counts up from 0 or 1.
    fn counts_rows(&self) -> bool {
        let start = count(self.top.cell(0)).filter(|&start| start <= 1);
        start.is_some_and(|start| {
            self.side.iter().zip(start + 1..).all(|(cell, number)| count(&cell.0) == Some(number))
        })
    }
}

/// A number that is misspelt, such as `1,200.5`, is no name.
fn is_text(cell: &[u8]) -> bool {
    String::from_utf8_lossy(cell)
        .contains(|c: char| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER)
        && decimal(cell).is_none()
        && truth(cell).is_none()
        && !means_missing(cell)
}

fn truth(cell: &[u8]) -> Option<f64> {
    [(&b"true"[..], 1.0), (b"false", 0.0)]
        .into_iter()
        .find(|word| cell.eq_ignore_ascii_case(word.0))
        .map(|word| word.1)
}

fn entry(cell: &[u8], line: u64, delimiter: Delimiter, source: Source) -> Result<f64> {
    match cell {
        [digit @ b'0'..=b'9'] => Ok((digit - b'0').into()),
        [] => {
            source.note(Note::Assumed { what: "empty cells of the matrix are read as zeros" });
            Ok(0.0)
        }
        _ if means_missing(cell) => Ok(f64::NAN),
        _ => delimiter.number(cell).or_else(|problem| {
            truth(cell).ok_or_else(|| {
                source.malformed(
                    line,
                    format!("{problem}; only the first row and column may hold names"),
                )
            })
        }),
    }
}

fn check_distinct(names: &[String], source: Source) -> Result<()> {
    let mut seen = HashSet::default();
    match names.iter().find(|&name| !seen.insert(name)) {
        Some(name) => {
            Err(source.malformed(None, format!("two rows or two columns are called {name:?}")))
        }
        None => Ok(()),
    }
}

/// Names the nodes of a square matrix, and puts its columns in the order of its rows.
fn align(
    mut matrix: Matrix,
    down: Vec<String>,
    across: Vec<String>,
    source: Source,
) -> Result<Matrix> {
    let positions: HashMap<&String, usize> = across.iter().zip(0..).collect();
    if let Some(order) =
        down.iter().map(|name| positions.get(name).copied()).collect::<Option<Vec<_>>>()
    {
        for row in matrix.entries.chunks_mut(order.len().max(1)) {
            let ordered: Vec<f64> = order.iter().map(|&at| row[at]).collect();
            row.copy_from_slice(&ordered);
        }
        return Ok(Matrix { names: Some(down), ..matrix });
    }
    // Programs number what has no names, and R respells those of columns.
    let is_numbering = |names: &[String]| {
        let number = |name: &String| count(name.trim_start_matches(['V', 'X']).as_bytes());
        [0, 1]
            .into_iter()
            .any(|start| names.iter().zip(start..).all(|(name, at)| number(name) == Some(at)))
    };
    let letters = |name: &str| {
        simplified(name.trim_start_matches('X').as_bytes())
            .filter(|byte| !byte.is_ascii_punctuation())
            .collect::<Vec<_>>()
    };
    match down.iter().zip(&across).find(|(row, column)| letters(row) != letters(column)) {
        None => Ok(Matrix { names: Some(down), ..matrix }),
        Some(_) if is_numbering(&across) => Ok(Matrix { names: Some(down), ..matrix }),
        Some(_) if is_numbering(&down) => Ok(Matrix { names: Some(across), ..matrix }),
        Some((row, column)) => {
            let (row, column) = (quoted(row.as_bytes()), quoted(column.as_bytes()));
            let problem = format!(
                "the rows and columns have other names, such as {row} and {column}, as in an incidence matrix"
            );
            Err(source.ambiguous(None, problem, "format"))
        }
    }
}

/// The names of the rows and then the columns, marked with their side if any could be confused.
fn two_sides(
    matrix: &Matrix,
    down: Option<Vec<String>>,
    across: Option<Vec<String>>,
) -> Vec<String> {
    let numbers = |count: usize| (0..count).map(|number| number.to_string()).collect();
    let (down, across) = (
        down.unwrap_or_else(|| numbers(matrix.rows)),
        across.unwrap_or_else(|| numbers(matrix.columns)),
    );
    let rows: HashSet<&String> = down.iter().collect();
    let (left, right) =
        if across.iter().any(|name| rows.contains(name)) { ("left:", "right:") } else { ("", "") };
    let down = down.iter().map(|name| format!("{left}{name}"));
    down.chain(across.iter().map(|name| format!("{right}{name}"))).collect()
}
