//! GraphML, with one `<graph>` for each record.

use std::io::Write;

use graphent_core::{Collection, Graph, Record};

use super::{Written, attribute_names, spelled_ids, unfit};

/// A node field: its name, and its GraphML type.
type Key = (String, &'static str);

pub fn write(out: &mut dyn Write, graphs: &Collection) -> Written {
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, r#"<graphml xmlns="http://graphml.graphdrawing.org/xmlns">"#)?;
    let mut declare = |id: &str, domain: &str, name: &str, kind: &str| {
        writeln!(out, r#"  <key id="{id}" for="{domain}" attr.name="{name}" attr.type="{kind}"/>"#)
    };
    declare("name", "graph", "name", "string")?;
    if graphs.iter().any(|record| record.class().is_some()) {
        declare("class", "graph", "class", "string")?;
    }
    if graphs.graphs().any(Graph::is_weighted) {
        declare("weight", "edge", "weight", "double")?;
    }
    let (mut keys, mut keys_of_graphs) = (Vec::new(), Vec::new());
    for graph in graphs.graphs() {
        let mut positions = Vec::new();
        for key in node_keys(graph)? {
            let position = keys.iter().position(|known| *known == key).unwrap_or(keys.len());
            if position == keys.len() {
                declare(&format!("d{position}"), "node", &escaped(&key.0)?, key.1)?;
                keys.push(key);
            }
            positions.push(position);
        }
        keys_of_graphs.push(positions);
    }
    for (record, keys) in graphs.iter().zip(keys_of_graphs) {
        write_graph(out, record, &keys)?;
    }
    Ok(writeln!(out, "</graphml>")?)
}

/// The attribute fields of `graph`, and then its label field.
fn node_keys(graph: &Graph) -> Written<Vec<Key>> {
    let names = graph.attributes().map(attribute_names).unwrap_or_default();
    let mut keys: Vec<Key> = names.iter().map(|name| (name.clone(), "double")).collect();
    if let Some(labels) = graph.labels() {
        let free = labels.key().filter(|&key| names.iter().all(|name| name != key));
        keys.push((free.unwrap_or("label").to_owned(), "string"));
    }
    let mut seen = foldhash::HashSet::default();
    if let Some((name, _)) = keys.iter().find(|key| !seen.insert(&key.0)) {
        return unfit(format!("two node fields are called {name:?}"));
    }
    Ok(keys)
}

fn write_graph(out: &mut dyn Write, record: &Record, keys: &[usize]) -> Written {
    let (graph, ids) = (record.graph(), spelled_ids(record, escaped)?);
    writeln!(out, r#"  <graph edgedefault="{}">"#, graph.direction())?;
    writeln!(out, r#"    <data key="name">{}</data>"#, escaped(record.name())?)?;
    if let Some(class) = record.class() {
        writeln!(out, r#"    <data key="class">{}</data>"#, escaped(class)?)?;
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
    for (from, to, weight) in graph.weighted_edges() {
        write!(out, r#"    <edge source="{}" target="{}""#, ids[from as usize], ids[to as usize])?;
        if graph.is_weighted() {
            writeln!(out, r#"><data key="weight">{weight:?}</data></edge>"#)?;
        } else {
            writeln!(out, "/>")?;
        }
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
