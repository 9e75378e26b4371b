//! The DOT language of Graphviz.

use std::io::Write;

use graphent_core::Graph;

use super::{Walk, Written, attribute_names, facts, spelled_ids};
use crate::Note;

/// Weights that are not small whole numbers are scaled to this one for the layout.
const HEAVIEST: f64 = 100.0;

pub fn write(out: &mut dyn Write, graphs: Walk) -> Written<Vec<Note>> {
    graphs(&mut |record| {
        let (graph, ids) = (record.graph(), spelled_ids(record, |id| Ok(quoted(id)))?);
        let (keyword, link) = if graph.is_directed() { ("digraph", "->") } else { ("graph", "--") };
        writeln!(out, "{keyword} {} {{", quoted(record.name()))?;
        for (name, fact) in facts(record) {
            writeln!(out, "  {name}={};", quoted(&fact))?;
        }
        let names = graph.attributes().map(attribute_names).unwrap_or_default();
        for (node, id) in graph.nodes().zip(&ids) {
            let label = graph.labels().and_then(|labels| labels.get(node));
            let values = graph.attributes().and_then(|all| all.get(node)).unwrap_or_default();
            let numbers =
                names.iter().zip(values).map(|(name, x)| format!("{}=\"{x:?}\"", quoted(name)));
            let label = label.map(|label| format!("label={}", quoted(label)));
            writeln!(out, "  {id}{};", bracketed(label.into_iter().chain(numbers)))?;
        }
        let (scale, labels) = (weight_scale(graph), graph.edge_labels());
        for ((from, to, weight), at) in graph.weighted_edges().zip(0..) {
            let weight = graph.is_weighted().then(|| match scale {
                None => format!("weight={weight}"),
                Some(most) => format!(
                    "weight={}, value=\"{weight:?}\"",
                    (weight / most * HEAVIEST).round().max(1.0)
                ),
            });
            let label = labels
                .and_then(|labels| labels.get(at))
                .map(|label| format!("label={}", quoted(label)));
            let fields = bracketed(weight.into_iter().chain(label));
            writeln!(out, "  {} {link} {}{fields};", ids[from as usize], ids[to as usize])?;
        }
        Ok(writeln!(out, "}}")?)
    })?;
    Ok(Vec::new())
}

/// The largest weight, unless all are whole numbers that `dot` can add up.
fn weight_scale(graph: &Graph) -> Option<f64> {
    let weights = || graph.weighted_edges().map(|edge| edge.2);
    weights()
        .any(|weight| weight.fract() != 0.0 || weight > 1e4)
        .then(|| weights().fold(0.0, f64::max))
}

fn bracketed(fields: impl Iterator<Item = String>) -> String {
    let fields = fields.collect::<Vec<_>>().join(", ");
    if fields.is_empty() { fields } else { format!(" [{fields}]") }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}
