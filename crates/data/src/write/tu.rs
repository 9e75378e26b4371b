//! A TU folder. All parts are written beside it first, so a failure leaves the old one whole.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use graphent_core::{Attributes, Collection, Graph, Labels, NodeIds, Record};
use graphent_files::Draft;

use super::{Written, not_written, spelled_ids, unfit};
use crate::Note;
use crate::tu_part::Part;

pub fn write(folder: &Path, graphs: &Collection) -> Written<Vec<Note>> {
    let parts = needed_parts(graphs)?;
    let is_new = !folder.exists();
    fs::create_dir_all(folder)?;
    let written = replace_parts(&fs::canonicalize(folder)?, &parts, graphs);
    if written.is_err() && is_new {
        // The error to report is the first one.
        let _ = fs::remove_dir(folder);
    }
    written?;
    Ok(not_written([
        (
            graphs.graphs().any(|g| g.labels().and_then(Labels::key).is_some()),
            "the name of the label field",
        ),
        (
            graphs.graphs().any(|g| g.attributes().and_then(Attributes::names).is_some()),
            "the names of attributes",
        ),
    ]))
}

fn replace_parts(folder: &Path, parts: &[Part], graphs: &Collection) -> Written {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    // A leading dot would hide the parts from the reader.
    let file_name = |part: Part| format!("{}{}", name.trim_start_matches('.'), part.suffix());
    for entry in fs::read_dir(folder)? {
        let found = entry?.file_name().to_string_lossy().into_owned();
        let indicator = Part::GraphIndicator;
        if found.contains(indicator.suffix())
            && found != file_name(indicator)
            && !found.starts_with('.')
        {
            return unfit(format!("it holds another TU collection, with {found}"));
        }
    }
    let path = |part| folder.join(file_name(part));
    let stale = |part: &Part| !parts.contains(part) && path(*part).is_file();
    let stale: Vec<_> = Part::ALL.into_iter().filter(stale).map(path).collect();
    stale.iter().try_for_each(|path| graphent_files::check_output(path))?;
    let draft = |&part: &Part| Draft::write(&path(part), |out| write_part(out, part, graphs));
    Draft::commit_all(&parts.iter().map(draft).collect::<Result<Vec<_>, _>>()?)?;
    Ok(stale.iter().try_for_each(fs::remove_file)?)
}

fn needed_parts(graphs: &Collection) -> Written<Vec<Part>> {
    let with_nodes = || graphs.iter().filter(|record| record.graph().node_count() > 0);
    let width = |record: &Record| record.graph().attributes().map_or(0, Attributes::width);
    let names = |record: &Record| {
        record.graph().attributes().and_then(Attributes::names).map(<[_]>::to_vec)
    };
    shared(with_nodes(), "attribute names", names)?;
    let labelled = |record: &Record| record.graph().labels().is_some();
    let numbered =
        graphs.iter().zip(1..).all(|(record, number)| record.name() == number.to_string());
    let counting = |record: &Record| matches!(record.node_ids(), NodeIds::CountingFrom(_));
    let looks_undirected = graphs.graphs().all(|graph| graph.is_directed() && graph.is_symmetric());
    let parts = [
        (Part::Arcs, true),
        (Part::GraphIndicator, true),
        (
            Part::GraphLabels,
            shared(graphs.iter(), "having a class", |record| record.class().is_some())?,
        ),
        (Part::NodeLabels, shared(with_nodes(), "having node labels", labelled)?),
        (Part::NodeAttributes, shared(with_nodes(), "number of attributes", width)? > 0),
        (Part::EdgeAttributes, graphs.graphs().any(Graph::is_weighted)),
        (Part::GraphNames, !numbered || with_nodes().count() < graphs.len()),
        (Part::NodeIds, !graphs.iter().all(counting)),
        (Part::Direction, looks_undirected),
    ];
    Ok(parts.into_iter().filter(|part| part.1).map(|part| part.0).collect())
}

/// The `property` that all `records` must share, since each part has rows for all or none.
fn shared<'a, T: PartialEq + Default>(
    mut records: impl Iterator<Item = &'a Record>,
    what: &str,
    property: impl Fn(&Record) -> T,
) -> Written<T> {
    let Some(first) = records.next() else { return Ok(T::default()) };
    match records.find(|record| property(record) != property(first)) {
        Some(other) => unfit(format!(
            "graphs {:?} and {:?} differ in {what}: use GraphML",
            first.name(),
            other.name()
        )),
        None => Ok(property(first)),
    }
}

fn write_part(out: &mut dyn Write, part: Part, graphs: &Collection) -> Written {
    if part == Part::Direction {
        return row(out, &graphs.direction().to_string());
    }
    let mut first_node = 1;
    for (record, number) in graphs.iter().zip(1_usize..) {
        let graph = record.graph();
        match part {
            Part::Arcs => write_arcs(out, graph, first_node)?,
            Part::GraphIndicator => {
                out.write_all(format!("{number}\n").repeat(graph.node_count()).as_bytes())?;
            }
            Part::GraphLabels => row(out, record.class().unwrap_or_default())?,
            Part::GraphNames => row(out, record.name())?,
            Part::NodeIds => {
                spelled_ids(record, |id| Ok(id.to_owned()))?
                    .iter()
                    .try_for_each(|id| row(out, id))?;
            }
            Part::NodeLabels => {
                graph
                    .labels()
                    .into_iter()
                    .flat_map(Labels::iter)
                    .try_for_each(|text| row(out, text))?;
            }
            Part::NodeAttributes => {
                let mut rows = graph.attributes().into_iter().flat_map(Attributes::iter);
                rows.try_for_each(|values| numbers(out, values))?;
            }
            Part::EdgeAttributes => {
                let mut arcs =
                    graph.nodes().flat_map(|node| graph.outgoing().weighted_neighbors(node));
                arcs.try_for_each(|(_, weight)| numbers(out, &[weight]))?;
            }
            _ => {}
        }
        first_node += graph.node_count() as u64;
    }
    Ok(())
}

fn write_arcs(out: &mut dyn Write, graph: &Graph, first_node: u64) -> io::Result<()> {
    let (mut text, mut digits) = (String::new(), (itoa::Buffer::new(), itoa::Buffer::new()));
    for node in graph.nodes() {
        let from = digits.0.format(first_node + u64::from(node));
        text.clear();
        for &to in graph.outgoing().neighbors(node) {
            text.extend([from, ", ", digits.1.format(first_node + u64::from(to)), "\n"]);
        }
        out.write_all(text.as_bytes())?;
    }
    Ok(())
}

fn numbers(out: &mut dyn Write, values: &[f64]) -> io::Result<()> {
    let mut digits = ryu::Buffer::new();
    for (index, &value) in values.iter().enumerate() {
        out.write_all(digits.format(value).as_bytes())?;
        out.write_all(if index + 1 < values.len() { b", " } else { b"\n" })?;
    }
    Ok(())
}

fn row(out: &mut dyn Write, text: &str) -> Written {
    if text.is_empty() || text.trim_ascii() != text || text.contains(['\n', '\r', '\u{feff}']) {
        return unfit(format!("a line of a TU file cannot hold {text:?}: use GraphML"));
    }
    Ok(writeln!(out, "{text}")?)
}
