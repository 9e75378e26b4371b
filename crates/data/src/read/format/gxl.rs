//! GXL 1.0.

use graphent_core::Direction;
use roxmltree::Node;

use super::xml::{self, attribute, children, members, place};
use crate::error::Result;
use crate::read::draft::edges::{Edge, Edges};
use crate::read::draft::{Batch, Draft, finish_all};
use crate::read::source::Source;

pub fn parse(root: Node, source: Source) -> Result<Batch> {
    let several = children(root, "graph").nth(1).is_some();
    let draft = |element: Node| {
        // The id of a file's only graph is often a serial number, and says less than the file name.
        let name = attribute(element, "id").filter(|_| several).unwrap_or_default().to_owned();
        Ok(Draft { name, ..graph(element, source)? })
    };
    finish_all(children(root, "graph").map(draft), source)
}

fn graph(graph: Node, source: Source) -> Result<Draft> {
    if let Some(relation) = members(graph, "rel").next() {
        return Err(source.malformed(place(relation), "hyperedges (<rel>) are not supported"));
    }
    let (index, fields) = xml::nodes(members(graph, "node"), source, |element, node, fields| {
        for (name, value) in attrs(element) {
            let leaves = value.descendants().filter(|&part| part.is_element() && is_simple(part));
            let items: Vec<&str> = leaves.map(|leaf| xml::text(leaf).trim()).collect();
            fields.set_list(node, name, &items);
        }
    })?;
    let usual = edge_mode(graph, source)?.unwrap_or(Direction::Directed);
    let mut edges = Edges::default();
    for element in members(graph, "edge") {
        let nested = element.parent().filter(|&parent| parent != graph);
        let inherited = nested.map(|parent| edge_mode(parent, source)).transpose()?.flatten();
        let direction = xml::own_direction(element, "isdirected", source)?.or(inherited);
        let ends = xml::ends(element, ["from", "to"], &index, source)?;
        let named = values(element).map(|(name, value)| (name.as_bytes(), value.as_bytes()));
        let edge = Edge::with_fields(ends, named, place(element), source);
        edges.push(Edge { direction, ..edge }, source)?;
    }
    let about = values(graph).map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
    Ok(Draft {
        about,
        fields,
        ..Draft::new(index.len(), index.into_ids(source), edges, usual.into())
    })
}

fn edge_mode(graph: Node, source: Source) -> Result<Option<Direction>> {
    match attribute(graph, "edgemode").map(str::to_ascii_lowercase).as_deref() {
        None => Ok(None),
        Some("directed" | "defaultdirected") => Ok(Some(Direction::Directed)),
        Some("undirected" | "defaultundirected") => Ok(Some(Direction::Undirected)),
        Some(other) => Err(source.malformed(place(graph), format!("unknown edgemode {other:?}"))),
    }
}

/// The name and value element of each `<attr>`. Type tags are not relied on: files misuse them.
fn attrs<'a, 'input>(
    element: Node<'a, 'input>,
) -> impl Iterator<Item = (&'a str, Node<'a, 'input>)> + Clone {
    children(element, "attr")
        .filter_map(|attr| attribute(attr, "name").zip(attr.last_element_child()))
}

/// The name and text of each `<attr>` that holds one value.
fn values<'a>(element: Node<'a, '_>) -> impl Iterator<Item = (&'a str, &'a str)> + Clone {
    attrs(element)
        .filter(|attr| is_simple(attr.1))
        .map(|(name, value)| (name, xml::text(value).trim()))
}

fn is_simple(value: Node) -> bool {
    value.first_element_child().is_none()
}
