//! The group of each graph, for folds that keep related graphs together.

use std::path::Path;

use foldhash::HashMap;
use graphent_core::Collection;

use super::location::Location;
use super::table::for_each_row;
use super::text::{lines, read_whole};
use crate::Limits;
use crate::error::{Error, Result};

/// Reads the group of each of `graphs`: one per line, or the column `group` of a table.
///
/// A table is as for [`read_group_column`].
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("groups.txt");
/// let graphs = graphent_data::Reader::new().read_bytes("three.g6", b"A_\nA?\nA_\n")?;
/// std::fs::write(&path, "north\nsouth\nnorth\n")?;
/// assert_eq!(graphent_data::read_groups(&path, &graphs)?, ["north", "south", "north"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// The file cannot be read, has no such column, or does not give one group for each graph.
pub fn read_groups(path: impl AsRef<Path>, graphs: &Collection) -> Result<Vec<String>> {
    let file = path.as_ref();
    let rows = read_rows(file)?;
    let plain = rows.iter().all(|row| row.cells.len() == 1);
    if !plain || rows.first().is_some_and(|header| header.position("group").is_some()) {
        return column_of(&rows, "group", graphs, file);
    }
    check_count(rows.len(), graphs, file)?;
    Ok(rows.into_iter().flat_map(|row| row.cells).collect())
}

/// Reads the group of each of `graphs` from one column of a CSV or TSV table with a header.
///
/// Rows are in the order of the graphs, unless a column `graph` or `name` holds exactly their names.
///
/// # Errors
/// The file cannot be read, has no such column, or does not give one group for each graph.
pub fn read_group_column(
    path: impl AsRef<Path>,
    graphs: &Collection,
    column: &str,
) -> Result<Vec<String>> {
    column_of(&read_rows(path.as_ref())?, column, graphs, path.as_ref())
}

struct Row {
    line: u64,
    cells: Vec<String>,
}

impl Row {
    fn position(&self, name: &str) -> Option<usize> {
        self.cells.iter().position(|cell| cell.eq_ignore_ascii_case(name))
    }
}

fn read_rows(file: &Path) -> Result<Vec<Row>> {
    let text = read_whole(Location::file(file).open(Limits::new())?, file)?;
    let filled = || lines(&text).filter(|line| !line.trim_ascii().is_empty());
    let everywhere = |delimiter: &u8| filled().all(|line| line.contains(delimiter));
    let delimiter = [b'\t', b';', b','].into_iter().find(everywhere).unwrap_or(b'\t');
    let mut rows = Vec::new();
    for_each_row(&text[..], delimiter, 0, file, |record, line| {
        let cells =
            record.iter().map(|cell| str::from_utf8(cell).map(|cell| cell.trim().to_owned()));
        let cells = cells.collect::<Result<_, _>>();
        rows.push(Row {
            line,
            cells: cells.map_err(|_| Error::malformed(file, line, "not UTF-8 text"))?,
        });
        Ok(())
    })?;
    Ok(rows)
}

fn column_of(rows: &[Row], column: &str, graphs: &Collection, file: &Path) -> Result<Vec<String>> {
    let (header, rows) =
        rows.split_first().ok_or_else(|| Error::malformed(file, None, "the file is empty"))?;
    let position = header.position(column).ok_or_else(|| {
        let problem = format!("no column is called {column:?}; the columns are {:?}", header.cells);
        Error::malformed(file, header.line, problem)
    })?;
    check_count(rows.len(), graphs, file)?;
    let by_name = |key| {
        let key = header.position(key)?;
        let named = rows.iter().map(|row| Some((row.cells.get(key)?.as_str(), row)));
        let mut named: HashMap<&str, &Row> = named.collect::<Option<_>>()?;
        graphs.iter().map(|record| named.remove(record.name())).collect::<Option<Vec<_>>>()
    };
    let ordered =
        by_name("graph").or_else(|| by_name("name")).unwrap_or_else(|| rows.iter().collect());
    let group = |row: &Row| {
        let group = row.cells.get(position).filter(|group| !group.is_empty()).cloned();
        group.ok_or_else(|| Error::malformed(file, row.line, format!("the row has no {column:?}")))
    };
    ordered.into_iter().map(group).collect()
}

fn check_count(found: usize, graphs: &Collection, file: &Path) -> Result<()> {
    if found == graphs.len() {
        return Ok(());
    }
    Err(Error::malformed(
        file,
        None,
        format!("it gives {found} groups for {} graphs", graphs.len()),
    ))
}
