use std::io::Write;
use std::path::Path;

use graphent_core::Record;
use nalgebra::DMatrix;

use super::{Cell, Kind, OUTPUT, Rows, Table, npy};
use crate::error::{Error, Result};

/// Writes a matrix with one row per graph, in the formats of [`Table`].
///
/// CSV begins with the columns `name` and `class`, if they are given. `.npy` has only the matrix.
///
/// ```
/// # use graphent_data::MatrixTable;
/// let features = nalgebra::DMatrix::from_row_slice(2, 2, &[1.0, 0.5, 0.0, 2.0]);
/// let mut text = Vec::new();
/// MatrixTable::new(&features, ["x", "y"]).names(["a", "b"]).write_csv(&mut text)?;
/// assert_eq!(text, b"name,x,y\na,1.0,0.5\nb,0.0,2.0\n");
/// # Ok::<(), graphent_data::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct MatrixTable<'a> {
    matrix: &'a DMatrix<f64>,
    columns: Vec<String>,
    names: Option<Vec<String>>,
    classes: Option<Vec<String>>,
}

impl<'a> MatrixTable<'a> {
    /// A table of `matrix`, with a name for each of its columns.
    pub fn new(
        matrix: &'a DMatrix<f64>,
        columns: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        Self { matrix, columns: texts(columns), names: None, classes: None }
    }

    /// Names the rows.
    #[must_use]
    pub fn names(self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { names: Some(texts(names)), ..self }
    }

    /// Gives each row a class.
    #[must_use]
    pub fn classes(self, classes: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { classes: Some(texts(classes)), ..self }
    }

    /// Takes the names of the rows from `records`, and their classes if any has one.
    #[must_use]
    pub fn records(self, records: &[Record]) -> Self {
        let classes = || texts(records.iter().map(|record| record.class().unwrap_or_default()));
        let classes = records.iter().any(|record| record.class().is_some()).then(classes);
        Self { classes, ..self.names(records.iter().map(Record::name)) }
    }

    /// Replaces the file at `path`, in the format of its extension: `.csv`, `.tsv` or `.npy`.
    ///
    /// # Errors
    /// The extension is unknown, names do not fit the matrix, or writing fails.
    pub fn write(&self, path: impl AsRef<Path>) -> Result<()> {
        let (path, table) = (path.as_ref(), self.table()?);
        if Kind::of(path)? != Kind::Npy {
            return table.write(path, |rows| self.fill(rows));
        }
        graphent_files::replace(path, |out| npy::write(out, self.matrix))
            .map_err(|cause| Error::io(path, cause))
    }

    /// Writes CSV to `out`.
    ///
    /// # Errors
    /// Names do not fit the matrix, or writing fails.
    pub fn write_csv(&self, out: impl Write) -> Result<()> {
        self.table()?.write_csv(out, |rows| self.fill(rows))
    }

    /// Writes a `.npy` file's bytes to `out`.
    ///
    /// # Errors
    /// Writing fails.
    pub fn write_npy(&self, mut out: impl Write) -> Result<()> {
        npy::write(&mut out, self.matrix).map_err(|cause| Error::io(Path::new(OUTPUT), cause))
    }

    fn text_columns(&self) -> impl Iterator<Item = (&'static str, &Vec<String>)> {
        let columns = [("name", &self.names), ("class", &self.classes)];
        columns.into_iter().filter_map(|(title, cells)| Some((title, cells.as_ref()?)))
    }

    fn table(&self) -> Result<Table> {
        if self.columns.len() != self.matrix.ncols() {
            let expected = "that of the matrix's columns";
            return Err(Error::parameter(
                "the number of column names",
                self.columns.len(),
                expected,
            ));
        }
        if let Some((_, cells)) =
            self.text_columns().find(|text| text.1.len() != self.matrix.nrows())
        {
            let expected = "that of the matrix's rows";
            return Err(Error::parameter("the number of names or classes", cells.len(), expected));
        }
        let titles = self.text_columns().map(|text| text.0);
        Ok(Table::new(titles.chain(self.columns.iter().map(String::as_str))))
    }

    fn fill(&self, rows: &mut Rows) -> Result<()> {
        self.matrix.row_iter().enumerate().try_for_each(|(index, row)| {
            let text = self.text_columns().map(|text| Cell::Text(&text.1[index]));
            rows.push(text.chain(row.iter().copied().map(Cell::Number)))
        })
    }
}

fn texts(items: impl IntoIterator<Item = impl Into<String>>) -> Vec<String> {
    items.into_iter().map(Into::into).collect()
}
