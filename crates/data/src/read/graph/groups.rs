//! The group of each graph, for folds that keep related graphs together.

use std::io::Cursor;
use std::path::Path;

use foldhash::{HashMap, HashSet};
use graphent_core::{Collection, Record};

use crate::Limits;
use crate::error::{Error, Result};
use crate::read::source::location::Location;
use crate::read::source::table::{Delimiter, Row, Rows};
use crate::read::source::text::{Place, lines, read_whole};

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
    let plain = rows.iter().all(|row| row.len() == 1);
    if !plain || rows.first().is_some_and(|header| header.position("group").is_some()) {
        return column_of(&rows, "group", graphs, file);
    }
    check_count(rows.len(), graphs, file)?;
    Ok(rows.iter().map(|row| text(row, 0).to_owned()).collect())
}

/// Reads the group of each of `graphs` from one column of a CSV or TSV table with a header.
///
/// Rows are in the order of the graphs, unless a column `graph` or `name` names them or their files.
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

fn read_rows(file: &Path) -> Result<Vec<Row>> {
    let text = read_whole(Location::file(file).open(Limits::new())?, file)?;
    if let Err(error) = str::from_utf8(&text) {
        return Err(Error::malformed(
            file,
            Place::After(&text[..error.valid_up_to()]),
            "not UTF-8 text",
        ));
    }
    let filled = || lines(&text).filter(|line| !line.trim_ascii().is_empty());
    let everywhere = |delimiter: &u8| filled().all(|line| line.contains(delimiter));
    let delimiter = [b'\t', b';', b','].into_iter().find(everywhere).unwrap_or(b'\t');
    let mut rows =
        Rows::new(Box::new(Cursor::new(text)), Delimiter::Csv(delimiter), 0).with_comments();
    let (mut all, mut row) = (Vec::new(), Row::default());
    while rows.next(&mut row, file)? {
        all.push(row.clone());
    }
    Ok(all)
}

fn text(row: &Row, at: usize) -> &str {
    str::from_utf8(row.cell(at)).unwrap_or_default()
}

fn column_of(rows: &[Row], column: &str, graphs: &Collection, file: &Path) -> Result<Vec<String>> {
    let (header, rows) =
        rows.split_first().ok_or_else(|| Error::malformed(file, None, "the file is empty"))?;
    let position = header.position(column).ok_or_else(|| {
        let problem =
            format!("no column is called {column:?}; the columns are {}", header.listed());
        Error::malformed(file, header.line, problem)
    })?;
    check_count(rows.len(), graphs, file)?;
    let keys = ["graph", "name"].into_iter().filter_map(|key| header.position(key));
    let by_name = keys.filter_map(|key| in_graph_order(rows, key, graphs, file)).next();
    let ordered = by_name.unwrap_or_else(|| Ok(rows.iter().collect()))?;
    let group = |row: &Row| {
        let group = Some(text(row, position).to_owned()).filter(|group| !group.is_empty());
        group.ok_or_else(|| Error::malformed(file, row.line, format!("the row has no {column:?}")))
    };
    ordered.into_iter().map(group).collect()
}

/// The row of each graph, unless column `key` names none of them. It may hold file names.
fn in_graph_order<'r>(
    rows: &'r [Row],
    key: usize,
    graphs: &Collection,
    file: &Path,
) -> Option<Result<Vec<&'r Row>>> {
    let names: HashSet<&str> = graphs.iter().map(|record| record.name()).collect();
    let mut named: HashMap<&str, Vec<&Row>> = HashMap::default();
    // Graphs of one name take their rows in order.
    for row in rows.iter().rev() {
        let cell = text(row, key);
        let stem = Path::new(cell).file_stem().and_then(|stem| stem.to_str());
        if let Some(name) = names.get(cell).or_else(|| names.get(stem?)) {
            named.entry(name).or_default().push(row);
        }
    }
    let is_key = !named.is_empty();
    let row_of = |record: &Record| {
        let missing =
            || Error::malformed(file, None, format!("no row names the graph {:?}", record.name()));
        named.get_mut(record.name()).and_then(Vec::pop).ok_or_else(missing)
    };
    is_key.then(|| graphs.iter().map(row_of).collect())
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
