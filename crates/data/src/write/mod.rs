//! Writers of graphs.

mod dot;
mod edge_list;
mod graphml;
mod tu;

use std::borrow::Cow;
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
/// | none, or an existing folder | TU folder | the names of label and attribute fields |
/// | `.graphml`, `.xml`, or a device or pipe with none | GraphML | |
/// | `.dot`, `.gv` | DOT, which is not read back | |
/// | `.txt`, `.edges`, `.edgelist`, `.el` | edge list of one graph | class, labels, attributes |
///
/// A further `.gz` compresses a file. Direction, isolated nodes and node order always survive.
/// Files are replaced atomically. In a TU folder, parts left from an earlier collection of the
/// same name are removed, and other files stay.
///
/// # Errors
/// The extension is unknown, the format cannot hold the graphs, or writing fails.
pub fn write(path: impl AsRef<Path>, graphs: &Collection) -> Result<Vec<Note>> {
    let path = path.as_ref();
    write_any(path, graphs).map_err(|failure| match failure {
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

fn unfit<T>(reason: impl Into<String>) -> Written<T> {
    Err(Failure::Unfit(reason.into()))
}

fn write_any(path: &Path, graphs: &Collection) -> Written<Vec<Note>> {
    if graphs.is_empty() {
        return unfit("there are no graphs");
    }
    graphs.iter().try_for_each(check_distinct_ids)?;
    if path.extension().is_none() && graphent_files::is_stream(path) {
        return graphent_files::replace(path, |out| graphml::write(out, graphs))
            .map(|()| Vec::new());
    }
    if path.extension().is_none() || path.is_dir() || path.to_string_lossy().ends_with('/') {
        return tu::write(path, graphs);
    }
    let gzipped = extension(path) == "gz";
    let plain = if gzipped { path.with_extension("") } else { path.to_owned() };
    let (write, notes): (fn(&mut dyn Write, &Collection) -> Written, _) =
        match extension(&plain).as_str() {
            "graphml" | "xml" => (graphml::write, Vec::new()),
            "dot" | "gv" => (dot::write, Vec::new()),
            "txt" | "edges" | "edgelist" | "el" => (edge_list::write, edge_list::losses(graphs)),
            _ => {
                return unfit(
                    "graphs are written as .graphml, .dot, an edge list (.txt, .edges, .edgelist) \
                     or a TU folder (no extension)",
                );
            }
        };
    graphent_files::replace(path, |file| {
        if !gzipped {
            return write(file, graphs);
        }
        let mut compressed = BufWriter::new(GzEncoder::new(file, Compression::default()));
        write(&mut compressed, graphs)?;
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
    record.graph().nodes().map(|node| spell(&record.node_id(node).unwrap_or_default())).collect()
}

/// The names of the attribute columns, made up if there are none.
fn attribute_names(attributes: &Attributes) -> Cow<'_, [String]> {
    let made_up = || (1..=attributes.width()).map(|column| format!("attribute_{column}")).collect();
    attributes.names().map_or_else(made_up, Cow::Borrowed)
}

fn not_written(losses: impl IntoIterator<Item = (bool, &'static str)>) -> Vec<Note> {
    losses.into_iter().filter(|loss| loss.0).map(|(_, what)| Note::NotWritten { what }).collect()
}
