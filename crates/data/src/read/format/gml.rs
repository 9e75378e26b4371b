//! The Graph Modelling Language. Nodes and edges may come in any order.

use graphent_core::{Direction, NodeIds};

use super::gml_tokens::{Tokens, Value, unescaped};
use crate::error::Result;
use crate::read::draft::edge_labels::label_field;
use crate::read::draft::edges::{Edge, Edges, Stated, weight_field};
use crate::read::draft::fields::Fields;
use crate::read::draft::node_index::NodeIndex;
use crate::read::draft::{Batch, Draft};
use crate::read::source::Source;
use crate::read::source::text::{Place, quoted};

type Entries<'a> = Vec<(&'a [u8], &'a [u8])>;

struct Graph<'a> {
    source: Source<'a>,
    nodes: NodeIndex,
    fields: Fields,
    /// The ids that edges name, which nodes may declare later, with where each first appears.
    named: NodeIndex,
    mentions: Vec<(&'a [u8], Place<'a>)>,
    edges: Edges,
}

pub fn parse(text: &[u8], source: Source) -> Result<Batch> {
    let (mut tokens, mut records) = (Tokens::new(text, source), Vec::new());
    while let Some((key, value)) = tokens.entry()? {
        match value {
            Value::List if is(key, "graph") => {
                records.push(source.or_skip(graph(&mut tokens, source)?.finish(source))?)
            }
            Value::List => tokens.skip_list()?,
            Value::Scalar(_) => {}
        }
    }
    Ok(records)
}

fn is(key: &[u8], name: &str) -> bool {
    key.eq_ignore_ascii_case(name.as_bytes())
}

fn graph<'a>(tokens: &mut Tokens<'a>, source: Source<'a>) -> Result<Draft> {
    let (nodes, fields, named, mentions, edges) = Default::default();
    let mut graph = Graph { source, nodes, fields, named, mentions, edges };
    let (mut own, mut entries, mut stated) =
        (Entries::new(), Entries::new(), Stated::UndirectedByDefault);
    while let Some((key, value)) = tokens.entry()? {
        let place = tokens.place();
        match value {
            Value::List if is(key, "node") => {
                graph.add_node(scalars(tokens, &mut entries)?, place)?
            }
            Value::List if is(key, "edge") => {
                graph.add_edge(scalars(tokens, &mut entries)?, place)?
            }
            Value::List => tokens.skip_list()?,
            Value::Scalar(_) if matches!(key, b"node" | b"edge") => {
                return Err(tokens.error("a node or edge must be a list in brackets"));
            }
            Value::Scalar(flag) if is(key, "directed") => {
                stated = direction(flag, place, source)?.into()
            }
            Value::Scalar(value) => own.push((key, value)),
        }
    }
    let text = |name| {
        own.iter().find(|entry| is(entry.0, name)).map(|entry| source.name(&unescaped(entry.1)))
    };
    let name = text("name").or_else(|| text("label")).unwrap_or_default();
    let spelled =
        |(key, value): &(&[u8], &[u8])| (source.name(key), source.name(&unescaped(value)));
    let about = own.iter().map(spelled).collect();
    let mut draft = Draft { name, class: text("class"), about, ..graph.finish(stated)? };
    draft.edges.parallel = text("multigraph").is_some_and(|flag| flag == "1");
    Ok(draft)
}

/// The scalar entries of the current list, and the coordinates in its `graphics`.
fn scalars<'a, 'e>(
    tokens: &mut Tokens<'a>,
    entries: &'e mut Entries<'a>,
) -> Result<&'e Entries<'a>> {
    entries.clear();
    let mut coordinates = Entries::new();
    while let Some((key, value)) = tokens.entry()? {
        match value {
            Value::Scalar(value) => entries.push((key, value)),
            Value::List if is(key, "graphics") => {
                while let Some((key, value)) = tokens.entry()? {
                    match value {
                        Value::Scalar(value) if matches!(key, b"x" | b"y" | b"z") => {
                            coordinates.push((key, value))
                        }
                        Value::Scalar(_) => {}
                        Value::List => tokens.skip_list()?,
                    }
                }
            }
            Value::List => tokens.skip_list()?,
        }
    }
    coordinates.retain(|axis| entries.iter().all(|own| own.0 != axis.0));
    entries.splice(..0, coordinates);
    Ok(entries)
}

/// The entries called `name`, or if there are none, those that are but for letter case.
fn called<'a, 'e>(
    entries: &'e Entries<'a>,
    name: &'e str,
) -> impl Iterator<Item = &'e (&'a [u8], &'a [u8])> {
    let is_exact = entries.iter().any(|entry| entry.0 == name.as_bytes());
    entries
        .iter()
        .filter(move |entry| if is_exact { entry.0 == name.as_bytes() } else { is(entry.0, name) })
}

fn direction(flag: &[u8], place: Place, source: Source) -> Result<Direction> {
    match &flag.to_ascii_lowercase()[..] {
        b"1" | b"true" => Ok(Direction::Directed),
        b"0" | b"false" => Ok(Direction::Undirected),
        _ => Err(source.malformed(place, format!("directed is {}, not 0 or 1", quoted(flag)))),
    }
}

impl<'a> Graph<'a> {
    /// The value of a key that may appear at most once. Beside `id`, `ID` is a field like any other.
    fn single(&self, entries: &Entries<'a>, name: &str, place: Place) -> Result<Option<&'a [u8]>> {
        let mut values = called(entries, name).map(|entry| entry.1);
        match (values.next(), values.next()) {
            (first, None) => Ok(first),
            _ => Err(self.source.malformed(place, format!("{name} is given twice"))),
        }
    }

    fn add_node(&mut self, entries: &Entries<'a>, place: Place) -> Result<()> {
        let source = self.source;
        // An isolated node needs no id.
        let made_up = format!("node {}", self.nodes.len() + 1);
        let id = self.single(entries, "id", place)?.unwrap_or(made_up.as_bytes());
        if self.nodes.get(id).is_some() {
            return Err(source.malformed(place, format!("a second node has the id {}", quoted(id))));
        }
        let node = self.nodes.intern(id, source)?;
        let id_key = called(entries, "id").next().map(|entry| entry.0);
        // A repeated key is a list. networkx starts a list of one item with a marker.
        let is_field =
            |entry: &&(&[u8], &[u8])| Some(entry.0) != id_key && entry.1 != b"_networkx_list_start";
        let mut lists: Vec<(&[u8], Vec<String>)> = Vec::new();
        let mut positions = foldhash::HashMap::default();
        for (key, value) in entries.iter().filter(is_field) {
            let at = *positions.entry(key).or_insert(lists.len());
            if at == lists.len() {
                lists.push((key, Vec::new()));
            }
            lists[at].1.push(source.name(&unescaped(value)));
        }
        lists.iter().for_each(|(key, items)| self.fields.set_list(node, &source.name(key), items));
        Ok(())
    }

    fn add_edge(&mut self, entries: &Entries<'a>, place: Place<'a>) -> Result<()> {
        let source = self.source;
        let mut end = |name| {
            let id = self.single(entries, name, place)?;
            let id =
                id.ok_or_else(|| source.malformed(place, format!("the edge has no {name}")))?;
            let mention = self.named.intern(id, source)?;
            if mention as usize == self.mentions.len() {
                self.mentions.push((id, place));
            }
            Ok::<_, crate::Error>(mention)
        };
        let ends = (end("source")?, end("target")?);
        // Gephi gives each edge its own direction.
        let flag = self.single(entries, "directed", place)?;
        let direction = flag.map(|flag| direction(flag, place, source)).transpose()?;
        let keys = || entries.iter().map(|entry| (entry.0, entry.0));
        let options = source.options;
        let weight = weight_field(keys(), source).filter(|_| options.reads_weights());
        for key in
            weight.into_iter().chain(label_field(keys(), source).filter(|_| options.edge_labels))
        {
            self.single(entries, &source.name(key), place)?;
        }
        let edge = Edge::with_fields(ends, entries.iter().copied(), place, source);
        let label = edge.label.map(unescaped);
        self.edges.push(Edge { direction, label: label.as_deref(), ..edge }, source)
    }

    fn finish(self, stated: Stated) -> Result<Draft> {
        let Self { source, nodes, fields, mentions, mut edges, .. } = self;
        let declared = |&(id, place): &(&[u8], Place)| {
            let problem = || format!("the edge names node {}, which is not declared", quoted(id));
            nodes.get(id).ok_or_else(|| source.malformed(place, problem()))
        };
        edges.renumber(&mentions.iter().map(declared).collect::<Result<Vec<_>>>()?);
        let count = nodes.len();
        let ids =
            fields.distinct("label", count).map_or_else(|| nodes.into_ids(source), NodeIds::Names);
        Ok(Draft { fields, ..Draft::new(count, ids, edges, stated) })
    }
}
