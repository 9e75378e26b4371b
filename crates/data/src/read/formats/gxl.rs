//! GXL 1.0, and the `.cxl` lists of the IAM graph database.

use std::path::Path;

use graphent_core::Record;
use roxmltree::Node;

use super::xml::{self, children, members, place};
use crate::error::Result;
use crate::read::draft::Draft;
use crate::read::edges::{Edge, Edges, Stated, weight_field};
use crate::read::file::GraphFile;
use crate::read::location::Location;
use crate::read::session::Source;
use crate::read::text::read_whole;

pub fn parse(root: Node, source: Source) -> Result<Vec<Record>> {
    let several = children(root, "graph").nth(1).is_some();
    let record = |element: Node| {
        // The id of a file's only graph is often a serial number, and says less than the file name.
        let name = element.attribute("id").filter(|_| several).unwrap_or_default().to_owned();
        Draft { name, ..graph(element, source)? }.finish(source)
    };
    children(root, "graph").map(record).collect()
}

fn graph(graph: Node, source: Source) -> Result<Draft> {
    if let Some(relation) = members(graph, "rel").next() {
        return Err(source.malformed(place(relation), "hyperedges (<rel>) are not supported"));
    }
    let (index, fields) = xml::nodes(graph, source, |element, node, fields| {
        values(element).for_each(|(name, value)| fields.set(node, name, value));
    })?;
    let stated = edge_mode(graph, source)?;
    let mut edges = Edges::default();
    for element in members(graph, "edge") {
        let direction = xml::own_direction(element, "isdirected", source)?;
        let ends = xml::ends(element, ["from", "to"], &index, source)?;
        let named = values(element).map(|(name, value)| (name.as_bytes(), value.as_bytes()));
        let weight = weight_field(named, source);
        edges.push(Edge { ends, weight, direction, place: place(element) }, source)?;
    }
    Ok(Draft { fields, ..Draft::new(index.len(), index.into_ids(source), edges, stated) })
}

fn edge_mode(graph: Node, source: Source) -> Result<Stated> {
    match graph.attribute("edgemode").unwrap_or("directed").to_ascii_lowercase().as_str() {
        "directed" | "defaultdirected" => Ok(Stated::Directed),
        "undirected" | "defaultundirected" => Ok(Stated::Undirected),
        other => Err(source.malformed(place(graph), format!("unknown edgemode {other:?}"))),
    }
}

/// The name and text of each simple `<attr>`. Type tags are not relied on: files misuse them.
fn values<'a>(element: Node<'a, '_>) -> impl Iterator<Item = (&'a str, &'a str)> + Clone {
    children(element, "attr").filter_map(|attr| {
        let value =
            attr.last_element_child().filter(|value| value.first_element_child().is_none())?;
        Some((attr.attribute("name")?, xml::text(value).trim()))
    })
}

/// Whether an XML file is a list of graph files, without parsing what may be a large graph.
pub fn is_list(location: &Location, source: Source) -> Result<bool> {
    let start = std::io::Read::take(location.open(source.options.limits)?, 4096);
    let start = read_whole(Box::new(start), source.file)?;
    Ok(memchr::memmem::find(&start, b"<GraphCollection").is_some())
}

/// The files of a `.cxl` list, which lie beside it.
pub fn list(location: &Location, source: Source) -> Result<Vec<GraphFile>> {
    let text = read_whole(location.open(source.options.limits)?, source.file)?;
    let folder = source.file.parent().unwrap_or(Path::new(""));
    let files: Vec<GraphFile> = xml::with_root(&text, source, |root| {
        let is_entry =
            |element: &Node| element.has_attribute("file") || element.has_attribute("class");
        let entry = |element: Node| {
            let location = Location::file(&folder.join(xml::required(element, "file", source)?));
            if !location.path.is_file() {
                let problem =
                    format!("the list names {}, which is not a file", location.path.display());
                return Err(source.malformed(place(element), problem));
            }
            let class = element.attribute("class").map(str::to_owned);
            Ok(GraphFile { location, class, listed: true })
        };
        root.descendants().filter(is_entry).map(entry).collect()
    })?;
    if files.is_empty() {
        return Err(source.malformed(None, "the list names no files"));
    }
    Ok(files)
}
