//! Writers of graphs.

mod dot;
mod edge_list;
mod graphml;
mod tu;

use std::borrow::{Borrow, Cow};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use flate2::Compression;
use flate2::write::GzEncoder;
use foldhash::HashSet;
use graphent_core::{Attributes, Collection, NodeIds, Record};

use crate::Note;
use crate::error::{Error, Result};
use crate::format::extension;

/// Writes `graphs` in the format of the extension, and returns notes on what it has no place for.
///
/// | Extension | Format | Has no place for |
/// |---|---|---|
/// | none, or an existing folder | TU folder | groups, and the names of fields |
/// | `.graphml`, `.xml`, or a device or pipe with none | GraphML | |
/// | `.dot`, `.gv` | DOT, which is not read back | |
/// | `.txt`, `.edges`, `.edgelist`, `.el` | edge list of one graph | class, value, group, labels, attributes |
///
/// A further `.gz` compresses a file. Direction, isolated nodes and node order always survive.
/// Files are replaced atomically. In a TU folder, parts left from an earlier collection of the
/// same name are removed, and other files stay.
///
/// # Errors
/// The extension is unknown, the format cannot hold the graphs, or writing fails.
pub fn write(path: impl AsRef<Path>, graphs: &Collection) -> Result<Vec<Note>> {
    write_stream(path, graphs.iter())
}

/// As [`write()`], holding one graph at a time. `graphs` is cloned and walked a few times, and must
/// give the same records each time.
///
/// ```
/// use graphent_core::Record;
///
/// # let folder = tempfile::tempdir()?;
/// let ring = graphent_data::SmallWorld::new().nodes(30).generate()?;
/// let copies = (1..=100).map(|number| Record::new(number.to_string(), ring.clone()));
/// graphent_data::write_stream(folder.path(), copies)?;
/// assert_eq!(graphent_data::read(folder.path())?.len(), 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As [`write()`], or a TU folder would mix directed and undirected graphs.
pub fn write_stream(
    path: impl AsRef<Path>,
    graphs: impl Iterator<Item: Borrow<Record>> + Clone,
) -> Result<Vec<Note>> {
    let path = path.as_ref();
    let walk = |visit: &mut Visit| graphs.clone().try_for_each(|record| visit(record.borrow()));
    let written = match graphs.clone().next() {
        Some(_) => write_any(path, &walk),
        None => unfit("there are no graphs"),
    };
    written.map_err(|failure| match failure {
        Failure::Io(cause) => Error::io(path, cause),
        Failure::Unfit(reason) => Error::Unwritable { file: path.to_owned(), reason },
    })
}

enum Failure {
    Io(io::Error),
    /// Why the format cannot hold the graphs.
    Unfit(String),
}

impl From<io::Error> for Failure {
    fn from(cause: io::Error) -> Self {
        Self::Io(cause)
    }
}

type Written<T = ()> = Result<T, Failure>;

type Visit<'a> = dyn FnMut(&Record) -> Written + 'a;

/// Passes each record to a visitor, as often as it is called.
type Walk<'a> = &'a dyn Fn(&mut Visit) -> Written;

/// Writes a file, and returns what it has no place for.
type Writer = fn(&mut dyn Write, Walk) -> Written<Vec<Note>>;

fn unfit<T>(reason: impl Into<String>) -> Written<T> {
    Err(Failure::Unfit(reason.into()))
}

fn write_any(path: &Path, graphs: Walk) -> Written<Vec<Note>> {
    let is_stream = path.extension().is_none() && graphent_files::is_stream(path);
    let is_folder =
        path.extension().is_none() || path.is_dir() || path.to_string_lossy().ends_with('/');
    if is_folder && !is_stream {
        return tu::write(path, graphs);
    }
    let gzipped = extension(path) == "gz";
    let plain = if gzipped { path.with_extension("") } else { path.to_owned() };
    let write: Writer = match extension(&plain).as_str() {
        "graphml" | "xml" => graphml::write,
        "" if is_stream => graphml::write,
        "dot" | "gv" => dot::write,
        "txt" | "edges" | "edgelist" | "el" => edge_list::write,
        _ => {
            return unfit(
                "graphs are written as .graphml, .dot, an edge list (.txt, .edges, .edgelist) \
                 or a TU folder (no extension)",
            );
        }
    };
    let mut notes = Vec::new();
    graphent_files::replace(path, |file| -> Written {
        if !gzipped {
            return write(file, graphs).map(|losses| notes = losses);
        }
        let mut compressed = BufWriter::new(GzEncoder::new(file, Compression::default()));
        notes = write(&mut compressed, graphs)?;
        Ok(compressed.into_inner().map_err(io::Error::from)?.try_finish()?)
    })?;
    Ok(notes)
}

/// Two nodes with one id would read back as one node.
fn check_distinct_ids(record: &Record) -> Written {
    fn repeated<T: Eq + std::hash::Hash + ToString>(ids: &[T]) -> Option<String> {
        let mut seen = HashSet::default();
        ids.iter().find(|&id| !seen.insert(id)).map(T::to_string)
    }
    let id = match record.node_ids() {
        NodeIds::Integers(ids) => repeated(ids),
        NodeIds::Names(ids) => repeated(ids),
        _ => None,
    };
    id.map_or(Ok(()), |id| {
        unfit(format!("two nodes of graph {:?} have the id {id:?}", record.name()))
    })
}

/// The id of each node, as `spell` writes it.
fn spelled_ids(record: &Record, spell: impl Fn(&str) -> Written<String>) -> Written<Vec<String>> {
    check_distinct_ids(record)?;
    record.graph().nodes().map(|node| spell(&record.node_id(node).unwrap_or_default())).collect()
}

/// The class, value and group that a record has, each with the name of its field.
fn facts(record: &Record) -> impl Iterator<Item = (&'static str, String)> {
    let value = record.value().map(|value| format!("{value:?}"));
    let facts = [record.class().map(str::to_owned), value, record.group().map(str::to_owned)];
    ["class", "value", "group"]
        .into_iter()
        .zip(facts)
        .filter_map(|(name, fact)| Some((name, fact?)))
}

/// The names of the attribute columns, made up if there are none.
fn attribute_names(attributes: &Attributes) -> Cow<'_, [String]> {
    let made_up = || (1..=attributes.width()).map(|column| format!("attribute_{column}")).collect();
    attributes.names().map_or_else(made_up, Cow::Borrowed)
}

fn not_written(losses: impl IntoIterator<Item = (bool, &'static str)>) -> Vec<Note> {
    losses.into_iter().filter(|loss| loss.0).map(|(_, what)| Note::NotWritten { what }).collect()
}
