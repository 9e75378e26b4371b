//! Results as CSV or NumPy files.

mod matrix;
mod npy;
mod rows;

use std::io::{self, Seek, Write};
use std::path::Path;

pub use self::matrix::MatrixTable;
pub use self::rows::{Cell, Rows};
use crate::error::{Error, Result};
use crate::format::extension;

/// What errors call a destination that has no path.
const OUTPUT: &str = "output";

/// Writes rows of text and numbers one at a time, however many there turn out to be.
///
/// A `.csv` or `.tsv` file has a header and every cell. Numbers keep full precision. Text that a
/// spreadsheet would run as a formula gets a leading apostrophe. A `.npy` file has only the
/// numbers, as a matrix of `f64` in row order.
///
/// ```
/// use graphent_data::{Cell, Error, Table};
///
/// let mut text = Vec::new();
/// Table::new(["name", "nodes", "entropy"]).write_csv(&mut text, |rows| {
///     rows.push([Cell::Text("=1+1"), Cell::Count(3), Cell::Number(0.5)])
/// })?;
/// assert_eq!(text, b"name,nodes,entropy\n'=1+1,3,0.5\n");
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Table {
    columns: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Delimited(u8),
    Npy,
}

impl Kind {
    fn of(path: &Path) -> Result<Self> {
        match extension(path).as_str() {
            "csv" => Ok(Self::Delimited(b',')),
            "tsv" => Ok(Self::Delimited(b'\t')),
            "npy" => Ok(Self::Npy),
            "" if graphent_files::is_stream(path) => Ok(Self::Delimited(b',')),
            _ => {
                let reason = "a table is written as .csv, .tsv or .npy".to_owned();
                Err(Error::Unwritable { file: path.to_owned(), reason })
            }
        }
    }
}

/// Keeps the caller's error apart from those of the file system.
enum Failure<E> {
    Io(io::Error),
    Caller(E),
}

impl<E> From<io::Error> for Failure<E> {
    fn from(cause: io::Error) -> Self {
        Self::Io(cause)
    }
}

impl Table {
    /// A table with these column names, for text and numbers alike.
    pub fn new(columns: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { columns: columns.into_iter().map(Into::into).collect() }
    }

    /// Checks the extension of `path`, so that a wrong one shows before any long work.
    ///
    /// # Errors
    /// It is not `.csv`, `.tsv` or `.npy`.
    pub fn check_path(path: impl AsRef<Path>) -> Result<()> {
        Kind::of(path.as_ref()).map(drop)
    }

    /// Replaces the file at `path` by the rows that `fill` pushes, in the format of its extension.
    /// A device or pipe with none, such as `/dev/stdout`, gets CSV.
    ///
    /// # Errors
    /// The extension is unknown, `fill` fails, or writing does. The old file is then unchanged.
    pub fn write<E: From<Error>>(
        &self,
        path: impl AsRef<Path>,
        fill: impl FnOnce(&mut Rows) -> Result<(), E>,
    ) -> Result<(), E> {
        let path = path.as_ref();
        let kind = Kind::of(path)?;
        let written = graphent_files::replace_seekable(path, |file| {
            if kind == Kind::Npy {
                file.write_all(&npy::header(0, 0))?;
            }
            let (rows, columns) = self.fill(file, kind, path, fill).map_err(Failure::Caller)?;
            if kind == Kind::Npy {
                file.rewind()?;
                file.write_all(&npy::header(rows, columns))?;
            }
            Ok(())
        });
        written.map_err(|failure| match failure {
            Failure::Io(cause) => Error::io(path, cause).into(),
            Failure::Caller(error) => error,
        })
    }

    /// Writes the rows that `fill` pushes to `out`, as CSV.
    ///
    /// # Errors
    /// `fill` fails, or writing does.
    pub fn write_csv<E: From<Error>>(
        &self,
        mut out: impl Write,
        fill: impl FnOnce(&mut Rows) -> Result<(), E>,
    ) -> Result<(), E> {
        self.fill(&mut out, Kind::Delimited(b','), Path::new(OUTPUT), fill).map(drop)
    }

    /// Writes the rows, and returns the shape of their numbers.
    fn fill<E: From<Error>>(
        &self,
        out: &mut dyn Write,
        kind: Kind,
        file: &Path,
        fill: impl FnOnce(&mut Rows) -> Result<(), E>,
    ) -> Result<(usize, usize), E> {
        let mut rows = Rows::start(out, kind, &self.columns, file)?;
        fill(&mut rows)?;
        Ok(rows.finish()?)
    }
}
