//! GraphML, with one `<graph>` for each record.

use std::io::Write;

use graphent_core::{Graph, Record};

use super::{Walk, Written, attribute_names, facts, spelled_ids, unfit};
use crate::Note;

#[derive(PartialEq)]
struct Key {
    domain: &'static str,
    name: String,
    kind: &'static str,
}

impl Key {
    fn new(domain: &'static str, name: &str, kind: &'static str) -> Self {
        Self { domain, name: name.to_owned(), kind }
    }
}

pub fn write(out: &mut dyn Write, graphs: Walk) -> Written<Vec<Note>> {
    // The ids of our own fields are their names. Those of the user's fields are numbered.
    let (mut own, mut numbered) = (vec![Key::new("graph", "name", "string")], Vec::new());
    graphs(&mut |record| {
        let kind = |name| if name == "value" { "double" } else { "string" };
        let facts = facts(record).map(|(name, _)| Key::new("graph", name, kind(name)));
        let weight = record.graph().is_weighted().then(|| Key::new("edge", "weight", "double"));
        add_new(&mut own, facts.chain(weight));
        add_new(
            &mut numbered,
            node_keys(record.graph())?.into_iter().chain(edge_key(record.graph())),
        );
        Ok(())
    })?;
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, r#"<graphml xmlns="http://graphml.graphdrawing.org/xmlns">"#)?;
    let ids = own.iter().map(|key| key.name.clone()).chain((0..).map(|at| format!("d{at}")));
    for (Key { domain, name, kind }, id) in own.iter().chain(&numbered).zip(ids) {
        let name = escaped(name)?;
        writeln!(
            out,
            r#"  <key id="{id}" for="{domain}" attr.name="{name}" attr.type="{kind}"/>"#
        )?;
    }
    graphs(&mut |record| write_graph(out, record, &numbered))?;
    writeln!(out, "</graphml>")?;
    Ok(Vec::new())
}

fn add_new(known: &mut Vec<Key>, keys: impl Iterator<Item = Key>) {
    for key in keys {
        if !known.contains(&key) {
            known.push(key);
        }
    }
}

/// The attribute fields of `graph`, and then its label field.
fn node_keys(graph: &Graph) -> Written<Vec<Key>> {
    let names = graph.attributes().map(attribute_names).unwrap_or_default();
    let mut keys: Vec<Key> = names.iter().map(|name| Key::new("node", name, "double")).collect();
    if let Some(labels) = graph.labels() {
        let free = labels.key().filter(|&key| names.iter().all(|name| name != key));
        keys.push(Key::new("node", free.unwrap_or("label"), "string"));
    }
    let mut seen = foldhash::HashSet::default();
    if let Some(key) = keys.iter().find(|key| !seen.insert(&key.name)) {
        return unfit(format!("two node fields are called {:?}", key.name));
    }
    Ok(keys)
}

fn edge_key(graph: &Graph) -> Option<Key> {
    // A column that was chosen by its position has no name to keep.
    let name =
        graph.edge_labels()?.key().filter(|&key| key != "weight" && key.parse::<usize>().is_err());
    Some(Key::new("edge", name.unwrap_or("label"), "string"))
}

fn write_graph(out: &mut dyn Write, record: &Record, known: &[Key]) -> Written {
    let (graph, ids) = (record.graph(), spelled_ids(record, escaped)?);
    let position = |key: Key| known.iter().position(|known| *known == key);
    let keys: Vec<usize> = node_keys(graph)?.into_iter().filter_map(position).collect();
    writeln!(out, r#"  <graph edgedefault="{}">"#, graph.direction())?;
    for (key, text) in [("name", record.name().to_owned())].into_iter().chain(facts(record)) {
        writeln!(out, r#"    <data key="{key}">{}</data>"#, escaped(&text)?)?;
    }
    for (node, id) in graph.nodes().zip(&ids) {
        write!(out, r#"    <node id="{id}">"#)?;
        let values = graph.attributes().and_then(|all| all.get(node)).unwrap_or_default();
        for (key, value) in keys.iter().zip(values) {
            write!(out, r#"<data key="d{key}">{value:?}</data>"#)?;
        }
        if let Some((key, label)) = keys.last().zip(graph.labels().and_then(|all| all.get(node))) {
            write!(out, r#"<data key="d{key}">{}</data>"#, escaped(label)?)?;
        }
        writeln!(out, "</node>")?;
    }
    let labels = edge_key(graph).and_then(position).zip(graph.edge_labels());
    for ((from, to, weight), at) in graph.weighted_edges().zip(0..) {
        write!(out, r#"    <edge source="{}" target="{}""#, ids[from as usize], ids[to as usize])?;
        if !graph.is_weighted() && labels.is_none() {
            writeln!(out, "/>")?;
            continue;
        }
        write!(out, ">")?;
        if graph.is_weighted() {
            write!(out, r#"<data key="weight">{weight:?}</data>"#)?;
        }
        if let Some((key, labels)) = labels {
            write!(
                out,
                r#"<data key="d{key}">{}</data>"#,
                escaped(labels.get(at).unwrap_or_default())?
            )?;
        }
        writeln!(out, "</edge>")?;
    }
    Ok(writeln!(out, "  </graph>")?)
}

fn escaped(text: &str) -> Written<String> {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => escaped.push_str("&amp;"),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '"' => escaped.push_str("&quot;"),
            // A parser would turn these into plain spaces or line feeds.
            '\t' | '\n' | '\r' => escaped.push_str(&format!("&#{};", u32::from(character))),
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => {
                return unfit(format!("XML cannot hold the control character in {text:?}"));
            }
            _ => escaped.push(character),
        }
    }
    Ok(escaped)
}
