//! The DOT language of Graphviz.

use std::io::Write;

use graphent_core::Collection;

use super::{Written, attribute_names, spelled_ids};

pub fn write(out: &mut dyn Write, graphs: &Collection) -> Written {
    for record in graphs {
        let (graph, ids) = (record.graph(), spelled_ids(record, |id| Ok(quoted(id)))?);
        let (keyword, link) = if graph.is_directed() { ("digraph", "->") } else { ("graph", "--") };
        writeln!(out, "{keyword} {} {{", quoted(record.name()))?;
        if let Some(class) = record.class() {
            writeln!(out, "  class={};", quoted(class))?;
        }
        let names = graph.attributes().map(attribute_names).unwrap_or_default();
        for (node, id) in graph.nodes().zip(&ids) {
            let label = graph.labels().and_then(|labels| labels.get(node));
            let values = graph.attributes().and_then(|all| all.get(node)).unwrap_or_default();
            let numbers =
                names.iter().zip(values).map(|(name, x)| format!("{}=\"{x:?}\"", quoted(name)));
            let label = label.map(|label| format!("label={}", quoted(label)));
            match label.into_iter().chain(numbers).collect::<Vec<_>>().join(", ") {
                fields if fields.is_empty() => writeln!(out, "  {id};")?,
                fields => writeln!(out, "  {id} [{fields}];")?,
            }
        }
        for (from, to, weight) in graph.weighted_edges() {
            write!(out, "  {} {link} {}", ids[from as usize], ids[to as usize])?;
            if graph.is_weighted() {
                write!(out, " [weight=\"{weight:?}\"]")?;
            }
            writeln!(out, ";")?;
        }
        writeln!(out, "}}")?;
    }
    Ok(())
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}
