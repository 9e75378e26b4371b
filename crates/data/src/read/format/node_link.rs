//! Node-link JSON, as networkx, D3, Cytoscape and graphology write it: one graph, a list of them,
//! or one after another.

use std::borrow::Cow;

use graphent_core::{Direction, NodeIds};
use serde_json::Value;

use crate::Limit;
use crate::error::Result;
use crate::read::draft::edges::{Edge, Edges, Stated};
use crate::read::draft::fields::Fields;
use crate::read::draft::node_index::NodeIndex;
use crate::read::draft::{Batch, Draft, finish_all};
use crate::read::source::Source;
use crate::read::source::text::Place;

const END_NAMES: [[&str; 2]; 2] = [["source", "target"], ["from", "to"]];

pub fn parse(text: &[u8], source: Source) -> Result<Batch> {
    let text = checked(text, source)?;
    let mut batch = Batch::new();
    for value in serde_json::Deserializer::from_slice(&text).into_iter::<Value>() {
        let value = value.map_err(|error| {
            source.malformed(error.line() as u64, format!("invalid JSON: {error}"))
        })?;
        let graphs = value
            .as_array()
            .or(value["graphs"].as_array())
            .map_or(std::slice::from_ref(&value), Vec::as_slice);
        batch.append(&mut finish_all(graphs.iter().map(|value| graph(value, source)), source)?);
    }
    Ok(batch)
}

/// Refuses deep nesting, and puts quotes around Python's `NaN` and `Infinity`, which JSON lacks.
fn checked(text: &[u8], source: Source) -> Result<Vec<u8>> {
    let (mut valid, mut rest, mut depth, mut in_string) =
        (Vec::with_capacity(text.len()), text, 0_u64, false);
    while let [byte, ..] = rest {
        let mut length = 1;
        match (byte, in_string) {
            (b'\\', true) => length = rest.len().min(2),
            (b'"', _) => in_string = !in_string,
            (b'[' | b'{', false) => {
                depth += 1;
                source.check(Limit::Nesting, depth)?;
            }
            (b']' | b'}', false) => depth = depth.saturating_sub(1),
            (b'N' | b'I' | b'-', false) => {
                if let Some(word) = ["NaN", "Infinity", "-Infinity"]
                    .into_iter()
                    .find(|word| rest.starts_with(word.as_bytes()))
                {
                    valid.extend(format!("\"{word}\"").bytes());
                    rest = &rest[word.len()..];
                    continue;
                }
            }
            _ => {}
        }
        valid.extend_from_slice(&rest[..length]);
        rest = &rest[length..];
    }
    Ok(valid)
}

fn graph(value: &Value, source: Source) -> Result<Draft> {
    let name = [&value["graph"], &value["data"], &value["attributes"], value]
        .into_iter()
        .find_map(|about| about["name"].as_str())
        .unwrap_or_default();
    let invalid = |problem: String| source.invalid(None, name, problem);
    let lists = value.get("elements").unwrap_or(value);
    let links = ["links", "edges"].into_iter().find_map(|key| lists[key].as_array());
    let nodes = lists["nodes"].as_array();
    // Cytoscape leaves out an empty list. networkx's other layouts have their edges elsewhere.
    if links.is_none() && (nodes.is_none() || value.get("elements").is_none()) {
        return Err(source.malformed(
            None,
            "this is not node-link JSON, which has the lists \"nodes\" and \"links\" or \"edges\"",
        ));
    }
    let (nodes, links) =
        (nodes.map_or(&[][..], Vec::as_slice), links.map_or(&[][..], Vec::as_slice));
    let (mut index, mut fields) = (NodeIndex::default(), Fields::default());
    let id_key = ["id", "key"]
        .into_iter()
        .find(|key| nodes.first().is_some_and(|node| field(node, key).is_some()));
    for (node, position) in nodes.iter().zip(0_u64..) {
        let id = match id_key {
            Some(key) => field(node, key)
                .map(text)
                .ok_or_else(|| invalid(format!("node {} has no {key:?}", position + 1)))?,
            None if node.is_object() => position.to_string().into(),
            None => text(node),
        };
        if index.get(id.as_bytes()).is_some() {
            return Err(invalid(format!("a second node has the id {id:?}")));
        }
        let at = index.intern(id.as_bytes(), source)?;
        for (key, value) in own_fields(node).filter(|field| Some(field.0) != id_key) {
            match value.as_array() {
                Some(items) => {
                    fields.set_list(at, key, &items.iter().map(text).collect::<Vec<_>>())
                }
                None => fields.set(at, key, text(value)),
            }
        }
    }
    let names = fields.distinct("name", index.len()).filter(|_| id_key.is_none());
    let by_name: foldhash::HashMap<&str, u32> =
        names.iter().flatten().map(String::as_str).zip(0..).collect();
    // Old versions of networkx and D3 give each end as a position in the list of nodes.
    let has_text_ids = nodes
        .iter()
        .all(|node| id_key.and_then(|key| field(node, key)).is_some_and(|id| !id.is_number()));
    let is_known = |end: &Value| index.get(text(end).as_bytes()).is_some();
    let by_position = has_text_ids && !links.iter().filter_map(ends).flatten().all(is_known);
    let mut edges = Edges::default();
    edges.parallel = value["multigraph"] == true || value["options"]["multi"] == true;
    for (link, number) in links.iter().zip(1..) {
        let mut node = |end: &Value| {
            let id = text(end);
            if nodes.is_empty() {
                return index.intern(id.as_bytes(), source);
            }
            let position = end
                .as_u64()
                .filter(|&at| by_position && at < nodes.len() as u64)
                .map(|at| at as u32);
            let named = || end.as_str().and_then(|name| by_name.get(name).copied());
            position.or_else(named).or_else(|| index.get(id.as_bytes())).ok_or_else(|| {
                invalid(format!("edge {number} names node {id:?}, which is not declared"))
            })
        };
        let [from, to] =
            ends(link).ok_or_else(|| invalid(format!("edge {number} has no source and target")))?;
        let named: Vec<_> = own_fields(link).map(|(key, value)| (key, text(value))).collect();
        let named = named.iter().map(|(key, value)| (key.as_bytes(), value.as_bytes()));
        let edge = Edge::with_fields((node(from)?, node(to)?), named, Place::Unknown, source);
        let direction = (link["undirected"] == true).then_some(Direction::Undirected);
        edges.push(Edge { direction, ..edge }, source)?;
    }
    let stated = match (value["directed"].as_bool(), value["options"]["type"].as_str()) {
        (Some(true), _) | (_, Some("directed" | "mixed")) => Stated::Directed,
        (Some(false), _) | (_, Some("undirected")) => Stated::Undirected,
        _ => Stated::Nothing,
    };
    let about =
        own_fields(&value["graph"]).chain(own_fields(value)).filter(|field| !field.1.is_array());
    let about: Vec<_> =
        about.map(|(key, value)| (key.to_owned(), text(value).into_owned())).collect();
    let class = about
        .iter()
        .find(|field| field.0 == "class" && !field.1.is_empty())
        .map(|field| field.1.clone());
    let count = index.len();
    let ids = names
        .filter(|names| names.len() == count)
        .map_or_else(|| index.into_ids(source), NodeIds::Names);
    Ok(Draft {
        name: name.to_owned(),
        class,
        about,
        fields,
        ..Draft::new(count, ids, edges, stated)
    })
}

/// The fields of a node or edge. Cytoscape nests them in `data`, and graphology in `attributes`.
fn own_fields(item: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let outer = Some(item).filter(|item| !item["data"].is_object());
    let objects = outer.into_iter().chain([&item["data"], &item["attributes"], &item["position"]]);
    let all = objects.filter_map(Value::as_object).flatten();
    all.filter(|field| !field.1.is_null() && !field.1.is_object())
        .map(|(key, value)| (key.as_str(), value))
}

fn field<'a>(item: &'a Value, key: &str) -> Option<&'a Value> {
    item["data"].get(key).or(item.get(key))
}

fn ends(link: &Value) -> Option<[&Value; 2]> {
    if let Some([from, to]) = link.as_array().map(Vec::as_slice) {
        return Some([from, to]);
    }
    // D3 replaces the ends by the nodes themselves.
    let end = |key| field(link, key).map(|end| end.get("id").unwrap_or(end));
    END_NAMES.into_iter().find_map(|[from, to]| Some([end(from)?, end(to)?]))
}

fn text(value: &Value) -> Cow<'_, str> {
    value.as_str().map_or_else(|| value.to_string().into(), Cow::Borrowed)
}
