//! Readers, writers, generators and graphs from points, through the public API.

mod edge_lists;
mod folders;
mod formats;
mod generators;
mod graph_tables;
mod limits;
mod many_graphs;
mod matrices;
#[cfg(feature = "molecules")]
mod molecules;
mod network_formats;
mod other_programs;
mod points;
mod round_trips;
mod specifications;
mod tables;
mod tu;

use std::fs;
use std::io::{Cursor, Write};
use std::sync::{Arc, Mutex};

use graphent_core::{Collection, Record};
use graphent_data::{Error, Note, Reader};
use tempfile::TempDir;

/// A graph in one line: its ids in order, then its edges, with weights if it has them.
fn sketch(record: &Record) -> String {
    let (graph, id) = (record.graph(), |node| record.node_id(node).unwrap());
    let link = if graph.is_directed() { ">" } else { "-" };
    let edge = |(from, to, weight)| {
        let weight = if graph.is_weighted() { format!("={weight}") } else { String::new() };
        format!("{}{link}{}{weight}", id(from), id(to))
    };
    let edges: Vec<_> = graph.weighted_edges().map(edge).collect();
    format!("{}: {}", graph.nodes().map(id).collect::<Vec<_>>().join(","), edges.join(" "))
}

fn sketches(graphs: &Collection) -> String {
    graphs.iter().map(sketch).collect::<Vec<_>>().join(" | ")
}

/// The sketches of a file's graphs, or the error message.
fn outcome(reader: &Reader, name: &str, text: impl AsRef<[u8]>) -> String {
    reader
        .read_bytes(name, text.as_ref())
        .map_or_else(|error| error.to_string(), |graphs| sketches(&graphs))
}

/// Each graph's name with any class, value and group, or the error message.
fn facts(graphs: Result<Collection, Error>) -> String {
    let describe = |record: &Record| {
        let class = record.class().map(|class| format!(":{class}"));
        let value = record.value().map(|value| format!("={value}"));
        let group = record.group().map(|group| format!("@{group}"));
        [class, value, group]
            .into_iter()
            .flatten()
            .fold(record.name().to_owned(), |all, fact| all + &fact)
    };
    graphs.map_or_else(
        |error| error.to_string(),
        |graphs| graphs.iter().map(describe).collect::<Vec<_>>().join(" "),
    )
}

/// The edge labels of a file's first graph.
fn edge_labels(reader: Reader, name: &str, text: impl AsRef<[u8]>) -> String {
    let graphs = reader.edge_labels(true).read_bytes(name, text.as_ref()).unwrap();
    graphs[0].graph().edge_labels().unwrap().iter().collect::<Vec<_>>().join(" ")
}

fn said(reader: Reader, name: &str, text: impl AsRef<[u8]>) -> String {
    let notes = notes_of(reader, |reader| reader.read_bytes(name, text.as_ref()));
    notes.iter().map(Note::to_string).collect::<Vec<_>>().join("\n")
}

fn plain(name: &str, text: impl AsRef<[u8]>) -> String {
    outcome(&Reader::new(), name, text)
}

fn weighted(name: &str, text: impl AsRef<[u8]>) -> String {
    outcome(&Reader::new().weighted(true), name, text)
}

#[track_caller]
fn assert_says(message: impl ToString, parts: &[&str]) {
    let message = message.to_string();
    assert!(parts.iter().all(|part| message.contains(part)), "{message:?} lacks one of {parts:?}");
}

fn notes_of(reader: Reader, read: impl FnOnce(Reader) -> Result<Collection, Error>) -> Vec<Note> {
    let notes = Arc::new(Mutex::new(Vec::new()));
    let sink = notes.clone();
    read(reader.on_note(move |note| sink.lock().unwrap().push(note.clone()))).unwrap();
    notes.lock().unwrap().clone()
}

fn notes(name: &str, text: impl AsRef<[u8]>) -> Vec<Note> {
    notes_of(Reader::new(), |reader| reader.read_bytes(name, text.as_ref()))
}

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn gzipped(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn streamed(reader: &Reader, path: &std::path::Path) -> Result<Collection, Error> {
    Ok(Collection::new(reader.stream(path)?.collect::<Result<Vec<_>, _>>()?)?)
}
