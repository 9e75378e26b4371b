//! One edge per line. Comments carry the direction and, where the edges do not show it, the nodes.

use std::io::Write;

use graphent_core::{Collection, Graph};

use super::{Written, not_written, spelled_ids, unfit};
use crate::Note;

pub fn write(out: &mut dyn Write, graphs: &Collection) -> Written {
    let [record] = &graphs[..] else {
        let count = graphs.len();
        return unfit(format!(
            "an edge list holds one graph, not {count}: use GraphML or a TU folder"
        ));
    };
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

pub fn losses(graphs: &Collection) -> Vec<Note> {
    not_written([
        (graphs.iter().any(|record| record.class().is_some()), "classes"),
        (graphs.graphs().any(|graph| graph.labels().is_some()), "node labels"),
        (graphs.graphs().any(|graph| graph.attributes().is_some()), "node attributes"),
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
