use std::fmt;
use std::io::Write;
use std::path::Path;

use super::Kind;
use crate::error::{Error, Result};

/// One cell of a [`Table`](crate::Table).
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Cell<'a> {
    /// Text, which a `.npy` file leaves out. An empty text is an empty cell.
    Text(&'a str),
    /// A number.
    Number(f64),
    /// A number that is written without a decimal point.
    Count(usize),
}

/// Takes the rows of a [`Table`](crate::Table) that is being written.
pub struct Rows<'a> {
    sink: Sink<'a>,
    file: &'a Path,
    columns: usize,
    rows: usize,
    numbers_per_row: Option<usize>,
}

enum Sink<'a> {
    Delimited(Box<csv::Writer<&'a mut dyn Write>>),
    Npy(&'a mut dyn Write, Vec<u8>),
}

impl<'a> Rows<'a> {
    pub(super) fn start(
        out: &'a mut dyn Write,
        kind: Kind,
        columns: &[String],
        file: &'a Path,
    ) -> Result<Self> {
        let sink = match kind {
            Kind::Npy => Sink::Npy(out, Vec::new()),
            Kind::Delimited(delimiter) => {
                let mut builder = csv::WriterBuilder::new();
                let mut writer = builder.delimiter(delimiter).flexible(true).from_writer(out);
                let header = columns.iter().map(|name| Cell::Text(name));
                write_delimited(&mut writer, header).map_err(|error| failure(file, error))?;
                Sink::Delimited(Box::new(writer))
            }
        };
        Ok(Self { sink, file, columns: columns.len(), rows: 0, numbers_per_row: None })
    }

    /// Writes a row.
    ///
    /// # Errors
    /// There is not one cell per column, rows of a `.npy` file differ in how many numbers they
    /// hold, or writing fails.
    pub fn push<'c>(&mut self, cells: impl IntoIterator<Item = Cell<'c>>) -> Result<()> {
        let mut count = 0;
        let cells = cells.into_iter().inspect(|_| count += 1);
        self.rows += 1;
        match &mut self.sink {
            Sink::Delimited(writer) => {
                write_delimited(writer, cells).map_err(|error| failure(self.file, error))?;
            }
            Sink::Npy(out, bytes) => {
                bytes.clear();
                cells.for_each(|cell| match cell {
                    Cell::Text(_) => {}
                    Cell::Number(value) => bytes.extend(value.to_le_bytes()),
                    Cell::Count(value) => bytes.extend((value as f64).to_le_bytes()),
                });
                out.write_all(bytes).map_err(|cause| Error::io(self.file, cause))?;
                let numbers = bytes.len() / 8;
                if numbers == 0 || *self.numbers_per_row.get_or_insert(numbers) != numbers {
                    return Err(self.unfit("has no numbers, or not as many as the first: use .csv"));
                }
            }
        }
        if count != self.columns {
            return Err(self.unfit(&format!("has {count} cells for {} columns", self.columns)));
        }
        Ok(())
    }

    fn unfit(&self, reason: &str) -> Error {
        Error::Unwritable {
            file: self.file.to_owned(),
            reason: format!("row {} {reason}", self.rows),
        }
    }

    /// The shape of the numbers written to a `.npy` file.
    pub(super) fn finish(self) -> Result<(usize, usize)> {
        if let Sink::Delimited(mut writer) = self.sink {
            writer.flush().map_err(|cause| Error::io(self.file, cause))?;
        }
        Ok((self.rows, self.numbers_per_row.unwrap_or(0)))
    }
}

impl fmt::Debug for Rows<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rows").field("file", &self.file).field("rows", &self.rows).finish()
    }
}

fn write_delimited<'c>(
    writer: &mut csv::Writer<&mut dyn Write>,
    cells: impl Iterator<Item = Cell<'c>>,
) -> csv::Result<()> {
    for cell in cells {
        match cell {
            Cell::Text(text) if is_formula(text) => writer.write_field(format!("'{text}")),
            Cell::Text(text) => writer.write_field(text),
            Cell::Number(value) => writer.write_field(ryu::Buffer::new().format(value)),
            Cell::Count(value) => writer.write_field(itoa::Buffer::new().format(value)),
        }?;
    }
    writer.write_record(None::<&[u8]>)
}

/// A signed number, such as the class -1, is harmless and must come back unchanged.
fn is_formula(text: &str) -> bool {
    text.trim_start().starts_with(['=', '+', '-', '@'])
        && !text.parse::<f64>().is_ok_and(f64::is_finite)
}

fn failure(file: &Path, error: csv::Error) -> Error {
    match error.into_kind() {
        csv::ErrorKind::Io(cause) => Error::io(file, cause),
        other => Error::Unwritable { file: file.to_owned(), reason: format!("{other:?}") },
    }
}
