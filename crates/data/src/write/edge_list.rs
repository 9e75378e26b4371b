//! One edge per line. Comments carry the direction and, where the edges do not show it, the nodes.

use std::io::Write;

use graphent_core::{Graph, Record};

use super::{Walk, Written, not_written, spelled_ids, unfit};
use crate::Note;

pub fn write(out: &mut dyn Write, graphs: Walk) -> Written<Vec<Note>> {
    let mut count = 0;
    graphs(&mut |_| {
        count += 1;
        Ok(())
    })?;
    if count > 1 {
        return unfit(format!(
            "an edge list holds one graph, not {count}: use GraphML or a TU folder"
        ));
    }
    let mut notes = Vec::new();
    graphs(&mut |record| write_graph(out, record).map(|()| notes = losses(record)))?;
    Ok(notes)
}

fn write_graph(out: &mut dyn Write, record: &Record) -> Written {
    let (graph, ids) = (record.graph(), spelled_ids(record, word)?);
    writeln!(out, "# graphent {} graph", graph.direction())?;
    if !edges_show_nodes_in_order(graph) {
        for ids in ids.chunks(20) {
            writeln!(out, "# nodes {}", ids.join(" "))?;
        }
    }
    let (mut line, mut digits) = (String::new(), ryu::Buffer::new());
    for (from, to, weight) in graph.weighted_edges() {
        line.clear();
        line.extend([&ids[from as usize], " ", &ids[to as usize]]);
        if graph.is_weighted() {
            line.extend([" ", digits.format(weight)]);
        }
        line.push('\n');
        out.write_all(line.as_bytes())?;
    }
    Ok(())
}

fn losses(record: &Record) -> Vec<Note> {
    not_written([
        (record.class().is_some(), "classes"),
        (record.value().is_some(), "values"),
        (record.group().is_some(), "groups"),
        (record.graph().labels().is_some(), "node labels"),
        (record.graph().attributes().is_some(), "node attributes"),
        (record.graph().edge_labels().is_some(), "edge labels"),
    ])
}

fn edges_show_nodes_in_order(graph: &Graph) -> bool {
    let mut nodes = graph.edges().flat_map(|(from, to)| [from, to]);
    let seen = nodes.try_fold(0, |seen, node| (node <= seen).then(|| seen.max(node + 1)));
    seen == Some(graph.node_count() as u32)
}

fn word(id: &str) -> Written<String> {
    let bare = !id.starts_with(['"', '#', '%', '{', '/']) && !id.contains(char::is_whitespace);
    if id.is_empty() || id.contains(['\n', '\r']) || (!bare && id.contains('"')) {
        return unfit(format!("an edge list cannot hold the node id {id:?}: use GraphML"));
    }
    Ok(if bare { id.to_owned() } else { format!("\"{id}\"") })
}
