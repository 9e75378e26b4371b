//! GEXF 1.1 to 1.3. Hierarchies are flattened, and a dynamic graph is read as all its times at once.

use foldhash::HashMap;
use graphent_core::Direction;
use roxmltree::Node;

use super::xml::{self, attribute, children, is, place};
use crate::Note;
use crate::error::Result;
use crate::read::draft::edges::{Edge, Edges, Stated};
use crate::read::draft::{Batch, Draft, finish_all};
use crate::read::source::Source;

/// The attributes that are declared for nodes, or for edges.
#[derive(Default)]
struct Declared<'a> {
    titles: HashMap<&'a str, &'a str>,
    defaults: Vec<(&'a str, &'a str)>,
}

pub fn parse(root: Node, source: Source) -> Result<Batch> {
    finish_all(children(root, "graph").map(|element| graph(element, source)), source)
}

fn graph(graph: Node, source: Source) -> Result<Draft> {
    if attribute(graph, "mode") == Some("dynamic") {
        source.note(Note::Ignored { what: "the times of a dynamic graph" });
    }
    let (of_nodes, of_edges) =
        (Declared::of(graph, "node", source)?, Declared::of(graph, "edge", source)?);
    let members = |name, list| {
        graph.descendants().filter(move |&found| {
            is(found, name) && found.parent().is_some_and(|parent| is(parent, list))
        })
    };
    // networkx repeats each id as a label, which then is no field.
    let has_labels =
        members("node", "nodes").any(|node| attribute(node, "label") != attribute(node, "id"));
    let (index, mut fields) =
        xml::nodes(members("node", "nodes"), source, |element, node, fields| {
            let label = own(element, &["label"]).filter(|_| has_labels);
            let position =
                children(element, "position").flat_map(|position| own(position, &["x", "y", "z"]));
            label
                .chain(position)
                .chain(of_nodes.values(element))
                .for_each(|(name, value)| fields.set(node, name, value));
        })?;
    of_nodes.defaults.iter().for_each(|(name, default)| fields.set_default(name, default));
    let mut edges = Edges::default();
    edges.parallel = true;
    for element in members("edge", "edges") {
        let ends = xml::ends(element, ["source", "target"], &index, source)?;
        let named = own(element, &["weight", "label", "kind"])
            .chain(of_edges.values(element))
            .chain(of_edges.defaults.iter().copied());
        let named = named.map(|(name, value)| (name.as_bytes(), value.as_bytes()));
        let mut edge = Edge::with_fields(ends, named, place(element), source);
        // Gephi leaves out a weight of 1.
        if source.options.reads_weights() && source.options.weight_key.is_none() {
            edge.weight = edge.weight.or(Some(b"1"));
        }
        edges.push(Edge { direction: direction(element, "type", source)?, ..edge }, source)?;
    }
    let stated = direction(graph, "defaultedgetype", source)?
        .map_or(Stated::UndirectedByDefault, Stated::from);
    let name = attribute(graph, "name").unwrap_or_default().to_owned();
    Ok(Draft { name, fields, ..Draft::new(index.len(), index.into_ids(source), edges, stated) })
}

/// The XML attributes of `element` that have these names.
fn own<'a>(
    element: Node<'a, '_>,
    names: &'static [&'static str],
) -> impl Iterator<Item = (&'a str, &'a str)> + Clone {
    names.iter().filter_map(move |&name| Some((name, attribute(element, name)?)))
}

fn direction(element: Node, name: &str, source: Source) -> Result<Option<Direction>> {
    match attribute(element, name).map(str::to_ascii_lowercase).as_deref() {
        None | Some("mixed") => Ok(None),
        Some("directed") => Ok(Some(Direction::Directed)),
        Some("undirected" | "mutual") => Ok(Some(Direction::Undirected)),
        Some(other) => Err(source.malformed(
            place(element),
            format!("{name} is {other:?}, not directed, undirected or mutual"),
        )),
    }
}

impl<'a> Declared<'a> {
    fn of(graph: Node<'a, '_>, class: &str, source: Source) -> Result<Self> {
        let mut declared = Self::default();
        let lists =
            children(graph, "attributes").filter(|&list| attribute(list, "class") == Some(class));
        for element in lists.flat_map(|list| children(list, "attribute")) {
            let id = xml::required(element, "id", source)?;
            let title = attribute(element, "title").unwrap_or(id);
            declared.titles.insert(id, title);
            declared
                .defaults
                .extend(children(element, "default").map(|default| (title, xml::text(default))));
        }
        Ok(declared)
    }

    fn values(&self, element: Node<'a, '_>) -> impl Iterator<Item = (&'a str, &'a str)> + Clone {
        children(element, "attvalues").flat_map(|list| children(list, "attvalue")).filter_map(
            |value| {
                let id = attribute(value, "for").or(attribute(value, "id"))?;
                Some((self.titles.get(id).copied().unwrap_or(id), attribute(value, "value")?))
            },
        )
    }
}
