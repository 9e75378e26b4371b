//! GXL 1.0.

use graphent_core::Record;
use roxmltree::Node;

use super::xml::{self, children, members, place};
use crate::error::Result;
use crate::read::draft::Draft;
use crate::read::draft::edges::{Edge, Edges, Stated, weight_field};
use crate::read::source::Source;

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
