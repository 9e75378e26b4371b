use std::io::{self, Write};

use super::{Spool, print_with};

/// Column widths come from the first this many cells, so that a long table need not be held in memory.
const SAMPLE_CELLS: usize = 1 << 14;

/// A table for people: the first column to the left, the others to the right.
pub struct TextTable {
    sample: Vec<Vec<String>>,
    widths: Vec<usize>,
    spool: Option<Spool>,
}

impl TextTable {
    pub fn new(header: impl IntoIterator<Item = impl ToString>) -> Self {
        let mut table = Self { sample: Vec::new(), widths: Vec::new(), spool: None };
        table.hold(cells(header));
        table
    }

    pub fn push(&mut self, row: impl IntoIterator<Item = impl ToString>) -> io::Result<()> {
        let row = cells(row);
        if self.sample.len() * self.widths.len() < SAMPLE_CELLS {
            self.hold(row);
            return Ok(());
        }
        writeln!(self.spool.get_or_insert_with(Spool::new).0, "{}", line(&row, &self.widths))
    }

    pub fn print(self) -> io::Result<()> {
        print_with(|out| {
            self.sample.iter().try_for_each(|row| writeln!(out, "{}", line(row, &self.widths)))?;
            self.spool.map_or(Ok(()), |spool| spool.copy_to(out))
        })
    }

    /// A short table as text.
    pub fn render(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = impl ToString>>,
    ) -> String {
        let mut table = Self { sample: Vec::new(), widths: Vec::new(), spool: None };
        rows.into_iter().for_each(|row| table.hold(cells(row)));
        table.sample.iter().map(|row| line(row, &table.widths) + "\n").collect()
    }

    fn hold(&mut self, row: Vec<String>) {
        self.widths.resize(self.widths.len().max(row.len()), 0);
        for (width, cell) in self.widths.iter_mut().zip(&row) {
            *width = cell.chars().count().clamp(*width, 60);
        }
        self.sample.push(row);
    }
}

/// A name with a line break or an escape code must not disturb the table or the terminal.
fn cells(row: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    row.into_iter().map(|cell| cell.to_string().replace(char::is_control, " ")).collect()
}

fn line(row: &[String], widths: &[usize]) -> String {
    let pad = |(index, (cell, &width)): (usize, (&String, &usize))| match index {
        0 => format!("{cell:<width$}"),
        _ => format!("  {cell:>width$}"),
    };
    row.iter().zip(widths).enumerate().map(pad).collect::<String>().trim_end().to_owned()
}

/// Nine decimals, or an exponent where those would hide the value.
pub fn number(value: f64) -> String {
    if value == 0.0 || (1e-4..1e9).contains(&value.abs()) {
        format!("{value:.9}")
    } else {
        format!("{value:.5e}")
    }
}

/// To four digits.
pub fn rounded(value: f64) -> String {
    let value: f64 = format!("{value:.3e}").parse().unwrap_or(value);
    format!("{value:?}").trim_end_matches(".0").to_owned()
}
