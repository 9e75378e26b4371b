//! A file with a row of numbers for each graph. It is the graph table of a TU or OGB collection,
//! and its columns are called `1`, `2` and so on.

use graphent_core::Record;

use super::rows::{TextRows, cells};
use crate::Note;
use crate::error::Result;
use crate::read::draft::facts::{self, Asked};
use crate::read::source::Source;
use crate::read::source::location::Location;
use crate::read::source::table::Delimiter;
use crate::read::source::text::{count, number};

pub struct GraphColumns {
    /// Open only if a column is wanted.
    rows: Option<TextRows>,
    pub columns: Asked<usize>,
}

impl GraphColumns {
    /// The columns that the options ask for.
    pub fn open(file: Option<&Location>, source: Source) -> Result<Self> {
        let open =
            || file.map(|file| TextRows::open(file, "graph", source.options.limits)).transpose();
        let width = match &mut open()? {
            Some(rows) => rows.next()?.map_or(0, |row| cells(row).count()),
            None => 0,
        };
        let columns = facts::each(source.options.own_facts(), |key| {
            let position = count(key.as_bytes()).filter(|at| (1..=width as u64).contains(at));
            let known = (1..=width).map(|at| at.to_string());
            position.map(|at| at as usize - 1).ok_or_else(|| facts::absent(key, known, source))
        })?;
        let is_wanted = columns != [None; 3];
        if width > 0 && !is_wanted {
            source.note(Note::UnusedGraphColumns { count: width });
        }
        Ok(Self { rows: open()?.filter(|_| is_wanted), columns })
    }

    /// The only column, as the class if it holds whole numbers and otherwise as the value.
    pub fn as_target(file: &Location, source: Source) -> Result<Self> {
        let open = || TextRows::open(file, "graph", source.options.limits);
        let (mut rows, mut is_whole) = (open()?, true);
        while let Some(row) = rows.next()? {
            if cells(row).nth(1).is_some() {
                return Self::open(Some(file), source);
            }
            is_whole &= !number(row).is_some_and(|value| value.fract().abs() > 0.0);
        }
        let columns = if is_whole { [Some(0), None, None] } else { [None, Some(0), None] };
        Ok(Self { rows: Some(open()?), columns })
    }

    /// The row of the next graph, which is empty if no column is wanted.
    pub fn next_row(&mut self) -> Result<Vec<u8>> {
        let mut next = Vec::new();
        if let Some(rows) = &mut self.rows {
            rows.take(1, |row| {
                next.extend(row);
                Ok(())
            })?;
        }
        Ok(next)
    }

    /// Fails if rows are left.
    pub fn finish(&mut self) -> Result<()> {
        self.rows.iter_mut().try_for_each(TextRows::finish)
    }

    pub fn attach(
        record: Record,
        row: &[u8],
        columns: Asked<usize>,
        source: Source,
    ) -> Result<Record> {
        // pandas writes a row whose only cell is empty as two quotes.
        let cell = |at| cells(row).nth(at).filter(|cell| cell != b"\"\"").unwrap_or_default();
        facts::attach(record, columns.map(|at| at.map(cell)), Delimiter::Spaces, None, source)
    }
}
