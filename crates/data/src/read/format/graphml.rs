//! GraphML 1.0. Nested graphs are flattened, ports are ignored and hyperedges are refused.

use foldhash::HashMap;
use graphent_core::{Direction, Record};
use roxmltree::Node;

use super::xml::{self, children, members, place};
use crate::error::Result;
use crate::read::draft::Draft;
use crate::read::draft::edges::{Edge, Edges, Stated, weight_field};
use crate::read::source::Source;

struct Key<'a> {
    id: &'a str,
    name: &'a str,
    domain: &'a str,
    default: Option<&'a str>,
}

struct Keys<'a> {
    /// The keys that can apply to nodes, with a default.
    node_defaults: Vec<(&'a str, &'a str)>,
    node_names: HashMap<&'a str, &'a str>,
    graph_names: HashMap<&'a str, &'a str>,
    /// networkx declares a key for each type that a field takes, so several may hold the weight.
    weight_ids: Vec<&'a str>,
    default_weight: Option<&'a str>,
}

pub fn parse(root: Node, source: Source) -> Result<Vec<Record>> {
    let keys = Keys::of(root, source)?;
    children(root, "graph").map(|element| graph(element, &keys, source)?.finish(source)).collect()
}

impl<'a> Keys<'a> {
    fn of(root: Node<'a, '_>, source: Source) -> Result<Self> {
        let key = |element: Node<'a, '_>| {
            let id = xml::required(element, "id", source)?;
            let name = element.attribute("attr.name").unwrap_or(id);
            let domain = element.attribute("for").unwrap_or("all");
            let default = children(element, "default").find_map(|default| default.text());
            Ok(Key { id, name, domain, default })
        };
        let keys: Vec<Key> = children(root, "key").map(key).collect::<Result<_>>()?;
        let of = |domain: &'static str| {
            keys.iter().filter(move |key| [domain, "all"].contains(&key.domain))
        };
        let weight = weight_field(of("edge").map(|key| (key.name.as_bytes(), key.name)), source);
        let weights = of("edge").filter(|key| Some(key.name) == weight);
        Ok(Self {
            node_defaults: of("node").filter_map(|key| Some((key.name, key.default?))).collect(),
            node_names: of("node").map(|key| (key.id, key.name)).collect(),
            graph_names: of("graph").map(|key| (key.id, key.name)).collect(),
            weight_ids: weights.clone().map(|key| key.id).collect(),
            default_weight: weights.clone().find_map(|key| key.default),
        })
    }
}

fn graph(graph: Node, keys: &Keys, source: Source) -> Result<Draft> {
    for (name, what) in [("hyperedge", "hyperedges"), ("locator", "graphs in other files")] {
        if let Some(element) = members(graph, name).next() {
            return Err(source.malformed(place(element), format!("{what} are not supported")));
        }
    }
    let (index, mut fields) = xml::nodes(graph, source, |element, node, fields| {
        for (id, value) in data(element) {
            // Files written by hand often leave their keys undeclared.
            fields.set(node, keys.node_names.get(id).unwrap_or(&id), value);
        }
    })?;
    for (name, default) in &keys.node_defaults {
        fields.set_default(name, default);
    }
    let usual = edge_default(graph, source)?;
    let mut edges = Edges::default();
    for element in members(graph, "edge") {
        let nested = element.parent().filter(|&parent| parent != graph);
        let inherited = nested.map(|parent| edge_default(parent, source)).transpose()?.flatten();
        let direction = xml::own_direction(element, "directed", source)?.or(inherited);
        let weight = if keys.weight_ids.is_empty() {
            weight_field(data(element).map(|(id, value)| (id.as_bytes(), value)), source)
        } else {
            data(element).find(|(id, _)| keys.weight_ids.contains(id)).map(|data| data.1)
        };
        let weight = weight.or(keys.default_weight).map(str::as_bytes);
        let ends = xml::ends(element, ["source", "target"], &index, source)?;
        edges.push(Edge { ends, weight, direction, place: place(element) }, source)?;
    }
    let field = |name: &str| {
        let named = data(graph).find(|(id, _)| keys.graph_names.get(id) == Some(&name));
        named.map(|data| data.1).filter(|value| !value.is_empty())
    };
    // Most programs call every graph G.
    let name = field("name").or(graph.attribute("id").filter(|&id| id != "G")).unwrap_or_default();
    let stated = usual.map_or(Stated::Nothing, Stated::from);
    let draft = Draft::new(index.len(), index.into_ids(source), edges, stated);
    Ok(Draft { name: name.to_owned(), class: field("class").map(str::to_owned), fields, ..draft })
}

fn edge_default(graph: Node, source: Source) -> Result<Option<Direction>> {
    match graph.attribute("edgedefault").map(str::to_ascii_lowercase).as_deref() {
        None => Ok(None),
        Some("directed") => Ok(Some(Direction::Directed)),
        Some("undirected") => Ok(Some(Direction::Undirected)),
        Some(other) => {
            Err(source.malformed(place(graph), format!("unknown edgedefault {other:?}")))
        }
    }
}

/// The key and text of each `<data>`. Those that hold markup, such as drawings, are left out.
fn data<'a>(element: Node<'a, '_>) -> impl Iterator<Item = (&'a str, &'a str)> + Clone {
    children(element, "data")
        .filter(|data| data.first_element_child().is_none())
        .filter_map(|data| Some((data.attribute("key")?, xml::text(data))))
}
