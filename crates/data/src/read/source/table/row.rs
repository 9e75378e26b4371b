//! The cells of one row.

use csv::ByteRecord;

use super::Delimiter;
use crate::error::Result;
use crate::read::source::Source;
use crate::read::source::text::{count, number, quoted, split_word, words};

#[derive(Clone, Default)]
pub struct Row {
    pub(super) cells: ByteRecord,
    /// Whether the cells still have the spaces around them.
    pub(super) padded: bool,
    pub line: u64,
}

impl Row {
    pub fn of<'a>(cells: impl Iterator<Item = &'a [u8]>) -> Self {
        Self { cells: cells.collect(), padded: true, line: 0 }
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// The cell at `at`, which is empty past the end of the row.
    #[inline]
    pub fn cell(&self, at: usize) -> &[u8] {
        let cell = self.cells.get(at).unwrap_or_default();
        if !self.padded {
            return cell;
        }
        match cell.trim_ascii() {
            // CSV takes a quote after a space, as in `"a", "b"`, for text. People do not.
            [b'"', inner @ .., b'"'] if !inner.contains(&b'"') => inner,
            cell => cell,
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = &[u8]> + Clone {
        (0..self.len()).map(|at| self.cell(at))
    }

    /// The number of cells, without the empty ones at the end.
    pub fn width(&self) -> usize {
        (0..self.len()).rfind(|&at| !self.cell(at).is_empty()).map_or(0, |at| at + 1)
    }

    /// Splits `line` at white space or tabs. A trailing `{...}` is one cell.
    #[inline]
    pub fn split(&mut self, line: &[u8], delimiter: Delimiter) {
        self.cells.clear();
        let mut rest = line.trim_ascii();
        let spaced_numbers = || rest.contains(&b' ') && words(rest).all(|w| number(w).is_some());
        let tabbed = delimiter == Delimiter::Tabs && rest.contains(&b'\t') && !spaced_numbers();
        loop {
            rest = rest.trim_ascii_start();
            let cell;
            (cell, rest) = match rest {
                [b'#', ..] if self.len() >= 2 => return,
                [b'{', ..] if self.len() >= 2 => (rest, &[][..]),
                [first, ..] if tabbed && *first != b'"' => {
                    let end = memchr::memchr(b'\t', rest).unwrap_or(rest.len());
                    (rest[..end].trim_ascii(), &rest[end..])
                }
                _ => match split_word(rest) {
                    Some(parts) => parts,
                    None => return,
                },
            };
            self.cells.push_field(cell);
        }
    }

    /// The same header with an unnamed column in front.
    pub fn shifted(&self) -> Self {
        Self { cells: [&b""[..]].into_iter().chain(&self.cells).collect(), ..*self }
    }

    /// The column of this header that is called `name`, else the one that is but for its spelling.
    pub fn position(&self, name: &str) -> Option<usize> {
        let loose = |cell| simplified(cell).eq(simplified(name.as_bytes()));
        let exact = self.cells().position(|cell| cell == name.as_bytes());
        exact.or_else(|| self.cells().position(loose))
    }

    /// Whether `key` is a name, not a position, and this row has it.
    pub fn is_header_for(&self, key: &str) -> bool {
        count(key.as_bytes()).is_none() && self.position(key).is_some()
    }

    /// A row with more cells than the header has a delimiter inside one of them.
    pub fn check_width(&self, header: &Row, source: Source) -> Result<()> {
        let (found, expected) = (self.width(), header.len());
        if found > expected {
            let problem = format!(
                "the row has {found} fields, but line {} has {expected}: quote text that holds the separator",
                header.line
            );
            return Err(source.malformed(self.line, problem));
        }
        if self.cells().eq(header.cells()) && self.line != header.line {
            return Err(source.malformed(self.line, "the header is repeated among the rows"));
        }
        Ok(())
    }

    /// As [`position`](Self::position), but it is an error if two columns could be meant.
    pub fn only(&self, name: &str, source: Source) -> Result<Option<usize>> {
        let Some(at) = self.position(name) else { return Ok(None) };
        if self.cells().filter(|cell| cell.eq_ignore_ascii_case(self.cell(at))).count() > 1 {
            let problem = format!("two columns are called {}", quoted(self.cell(at)));
            return Err(source.malformed(self.line, problem));
        }
        Ok(Some(at))
    }

    /// The column that a user means by `key`: a position from 1, or else a name in this header.
    pub fn find(&self, key: &str, source: Source) -> Result<usize> {
        let found = match count(key.as_bytes()) {
            Some(0) => return Err(crate::Error::parameter("a column", 0, "a position from 1")),
            Some(position) if position <= self.len() as u64 => Some(position as usize - 1),
            _ => self.only(key, source)?,
        };
        found.ok_or_else(|| {
            let problem = format!("no column is called {key:?}; the columns are {}", self.listed());
            source.malformed(self.line, problem)
        })
    }

    /// The first cells, for a message.
    pub fn listed(&self) -> String {
        let shown: Vec<String> = self.cells().take(12).map(quoted).collect();
        shown.join(", ") + if self.len() > shown.len() { ", ..." } else { "" }
    }
}

/// A column's name in lower case, without spaces and punctuation.
pub fn simplified(name: &[u8]) -> impl Iterator<Item = u8> {
    name.iter().filter(|byte| !b" _-.#:".contains(byte)).map(u8::to_ascii_lowercase)
}

/// Whether a cell is what R, pandas, a database or a spreadsheet writes for a missing value.
pub fn means_missing(cell: &[u8]) -> bool {
    matches!(
        cell,
        b"NA" | b"<NA>" | b"N/A" | b"n/a" | b"#N/A" | b"NaN" | b"nan" | b"NULL" | b"null" | b"\\N"
    )
}
