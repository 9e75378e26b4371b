//! GraphML 1.0. Nested graphs are flattened, ports are ignored and hyperedges are refused.

use foldhash::HashMap;
use graphent_core::Direction;
use roxmltree::Node;

use super::xml::{self, attribute, children, members, place};
use crate::error::Result;
use crate::read::draft::edges::{Edge, Edges, Stated};
use crate::read::draft::fields::Fields;
use crate::read::draft::{Batch, Draft, finish_all};
use crate::read::source::Source;

/// The keys that can apply to graphs, to nodes or to edges.
#[derive(Default)]
struct Keys<'a> {
    /// networkx declares a key for each type that a field takes, so several ids may share a name.
    names: HashMap<&'a str, &'a str>,
    defaults: Vec<(&'a str, &'a str)>,
}

pub fn parse(root: Node, source: Source) -> Result<Batch> {
    let of = |domain| Keys::of(root, domain, source);
    let keys = [of("graph")?, of("node")?, of("edge")?];
    finish_all(children(root, "graph").map(|element| graph(element, &keys, source)), source)
}

impl<'a> Keys<'a> {
    fn of(root: Node<'a, '_>, domain: &str, source: Source) -> Result<Self> {
        let mut keys = Self::default();
        for key in children(root, "key") {
            let id = xml::required(key, "id", source)?;
            if attribute(key, "for").is_none_or(|found| found == domain || found == "all") {
                let name = attribute(key, "attr.name").unwrap_or(id);
                keys.names.insert(id, name);
                let default = children(key, "default").find_map(|default| default.text());
                keys.defaults.extend(default.map(|default| (name, default)));
            }
        }
        Ok(keys)
    }

    /// The name and text of each `<data>`. Those that hold markup, such as drawings, are left out.
    fn data(&self, element: Node<'a, '_>) -> impl Iterator<Item = (&'a str, &'a str)> + Clone {
        let plain = children(element, "data").filter(|data| data.first_element_child().is_none());
        plain.filter_map(|data| {
            // Files written by hand often leave their keys undeclared.
            let id = attribute(data, "key")?;
            Some((self.names.get(id).copied().unwrap_or(id), xml::text(data)))
        })
    }
}

fn graph<'a>(graph: Node<'a, '_>, keys: &[Keys<'a>; 3], source: Source) -> Result<Draft> {
    let [graph_keys, node_keys, edge_keys] = keys;
    for (name, what) in [("hyperedge", "hyperedges"), ("locator", "graphs in other files")] {
        if let Some(element) = members(graph, name).next() {
            return Err(source.malformed(place(element), format!("{what} are not supported")));
        }
    }
    let (index, mut fields) =
        xml::nodes(members(graph, "node"), source, |element, node, fields| {
            read_drawing(element, node, fields);
            node_keys.data(element).for_each(|(name, value)| fields.set(node, name, value));
        })?;
    for (name, default) in &node_keys.defaults {
        fields.set_default(name, default);
    }
    let usual = edge_default(graph, source)?;
    let mut edges = Edges::default();
    edges.parallel = true;
    let mut own = Vec::new();
    for element in members(graph, "edge") {
        let nested = element.parent().filter(|&parent| parent != graph);
        let inherited = nested.map(|parent| edge_default(parent, source)).transpose()?.flatten();
        let direction = xml::own_direction(element, "directed", source)?.or(inherited);
        own.clear();
        own.extend(
            edge_keys
                .data(element)
                .chain(drawn(element, "EdgeLabel").map(|label| ("label", xml::text(label).trim()))),
        );
        let named = own
            .iter()
            .chain(&edge_keys.defaults)
            .map(|(name, value)| (name.as_bytes(), value.as_bytes()));
        let ends = xml::ends(element, ["source", "target"], &index, source)?;
        edges.push(
            Edge { direction, ..Edge::with_fields(ends, named, place(element), source) },
            source,
        )?;
    }
    let declared = graph_keys.names.values().map(|&name| (name, ""));
    let about = graph_keys.data(graph).chain(graph_keys.defaults.iter().copied());
    let field = |name| {
        about
            .clone()
            .find(|field| field.0 == name)
            .map(|field| field.1)
            .filter(|value| !value.is_empty())
    };
    // Most programs call every graph G.
    let name = field("name").or(attribute(graph, "id").filter(|&id| id != "G")).unwrap_or_default();
    let class = field("class").map(str::to_owned);
    let about =
        about.chain(declared).map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
    let stated = usual.map_or(Stated::Nothing, Stated::from);
    let draft = Draft::new(index.len(), index.into_ids(source), edges, stated);
    Ok(Draft { name: name.to_owned(), class, about, fields, ..draft })
}

/// yEd keeps a node's label and place inside its drawing.
fn read_drawing(element: Node, node: u32, fields: &mut Fields) {
    if let Some(label) = drawn(element, "NodeLabel") {
        fields.set(node, "label", xml::text(label).trim());
    }
    for axis in ["x", "y"] {
        if let Some(value) = drawn(element, "Geometry").and_then(|place| attribute(place, axis)) {
            fields.set(node, axis, value);
        }
    }
}

fn drawn<'a, 'input>(element: Node<'a, 'input>, name: &str) -> Option<Node<'a, 'input>> {
    children(element, "data").flat_map(|data| data.descendants()).find(|&part| xml::is(part, name))
}

fn edge_default(graph: Node, source: Source) -> Result<Option<Direction>> {
    match attribute(graph, "edgedefault").map(str::to_ascii_lowercase).as_deref() {
        None => Ok(None),
        Some("directed") => Ok(Some(Direction::Directed)),
        Some("undirected") => Ok(Some(Direction::Undirected)),
        Some(other) => {
            Err(source.malformed(place(graph), format!("unknown edgedefault {other:?}")))
        }
    }
}
