//! The graph files of METIS: a header, then one line of neighbours for each node, counted from 1.

use graphent_core::{NodeIds, Record};

use crate::Limit;
use crate::error::Result;
use crate::read::draft::Draft;
use crate::read::draft::edges::{Edge, Edges, Stated};
use crate::read::draft::fields::Fields;
use crate::read::source::Source;
use crate::read::source::text::{Place, count, lines, quoted, words};

struct Header {
    nodes: u64,
    edges: u64,
    has_size: bool,
    node_weights: u64,
    has_edge_weights: bool,
}

impl Header {
    /// `nodes edges [format [constraints]]`, where the format's three digits are switches.
    fn parse(text: &[u8]) -> Option<Self> {
        let (nodes, edges, format, constraints) =
            match words(text).map(count).collect::<Option<Vec<_>>>()?[..] {
                [nodes, edges] => (nodes, edges, 0, 1),
                [nodes, edges, format] => (nodes, edges, format, 1),
                [nodes, edges, format, constraints] => (nodes, edges, format, constraints),
                _ => return None,
            };
        let switches = [format / 100, format / 10 % 10, format % 10];
        switches.iter().all(|&digit| digit <= 1).then(|| Self {
            nodes,
            edges,
            has_size: switches[0] == 1,
            node_weights: switches[1] * constraints.max(1),
            has_edge_weights: switches[2] == 1,
        })
    }
}

pub fn parse(text: &[u8], source: Source) -> Result<Record> {
    // A blank line is a node without neighbours.
    let mut rows =
        lines(text).map(<[u8]>::trim_ascii).zip(1..).filter(|row| !row.0.starts_with(b"%"));
    let (first, line) = rows.find(|row| !row.0.is_empty()).unwrap_or((b"", 1));
    let header = Header::parse(first).ok_or_else(|| {
        source.malformed(
            line,
            format!("expected the numbers of nodes and edges, found {}", quoted(first)),
        )
    })?;
    source.check(Limit::Nodes, header.nodes)?;
    source.check(Limit::Edges, header.edges)?;
    let (mut edges, mut fields, mut reverses) = (Edges::default(), Fields::default(), Vec::new());
    let mut listed = 0;
    for (node, (row, line)) in (0..header.nodes as u32).zip(&mut rows) {
        listed += 1;
        let mut words = words(row);
        let cut_off =
            || source.malformed(line, "the line lacks a weight that the header announces");
        if header.has_size {
            fields.set(node, "size", source.name(words.next().ok_or_else(cut_off)?));
        }
        for at in 1..=header.node_weights {
            let name =
                if header.node_weights == 1 { "weight".to_owned() } else { format!("weight.{at}") };
            fields.set(node, &name, source.name(words.next().ok_or_else(cut_off)?));
        }
        while let Some(word) = words.next() {
            let other =
                count(word).filter(|other| (1..=header.nodes).contains(other)).ok_or_else(|| {
                    source.malformed(
                        line,
                        format!("{} is not a node from 1 to {}", quoted(word), header.nodes),
                    )
                })? as u32
                    - 1;
            let weight =
                header.has_edge_weights.then(|| words.next().ok_or_else(cut_off)).transpose()?;
            if other < node {
                reverses.push((other, node));
                source.check(Limit::Edges, reverses.len() as u64)?;
            } else {
                edges.push(Edge::new((node, other), weight, Place::Line(line)), source)?;
            }
        }
    }
    if let Some((_, line)) = rows.find(|row| !row.0.is_empty()) {
        return Err(source.malformed(
            line,
            format!("the header gives {} nodes, but there are more lines", header.nodes),
        ));
    }
    // Editors drop the blank lines at the end, so only the edges can show that lines are missing.
    if listed < header.nodes && (header.has_size || header.node_weights > 0) {
        return Err(source.malformed(
            None,
            format!("the file ends after {listed} of its {} nodes", header.nodes),
        ));
    }
    check_pairs(edges.ends(), reverses, header.edges, source)?;
    let draft =
        Draft::new(header.nodes as usize, NodeIds::CountingFrom(1), edges, Stated::Undirected);
    Draft { fields, ..draft }.finish(source)
}

/// Each edge must be listed at both of its ends, and counted once in the header.
fn check_pairs(
    ends: &[(u32, u32)],
    mut reverses: Vec<(u32, u32)>,
    declared: u64,
    source: Source,
) -> Result<()> {
    let mut forward: Vec<_> = ends.iter().copied().filter(|(from, to)| from != to).collect();
    forward.sort_unstable();
    reverses.sort_unstable();
    let shared = forward.iter().zip(&reverses).take_while(|(a, b)| a == b).count();
    if let Some((a, b)) = forward.get(shared).into_iter().chain(reverses.get(shared)).min() {
        let problem = format!(
            "the edge between nodes {} and {} is listed at only one of its ends",
            a + 1,
            b + 1
        );
        return Err(source.malformed(None, problem));
    }
    if !(forward.len() as u64..=ends.len() as u64).contains(&declared) {
        return Err(source.malformed(
            None,
            format!("the header gives {declared} edges, but {} are listed", ends.len()),
        ));
    }
    Ok(())
}
