//! Brendan McKay's graph6, sparse6 and digraph6: one graph per line, six bits per byte.

use graphent_core::NodeIds;

use crate::error::Result;
use crate::read::draft::edges::{Edge, Edges, Stated};
use crate::read::draft::{Batches, Draft, finish_all};
use crate::read::source::Source;
use crate::read::source::text::{Place, lines, quoted, split_line};
use crate::{Limit, Note};

const HEADERS: [&[u8]; 3] = [b">>graph6<<", b">>sparse6<<", b">>digraph6<<"];
/// What is added to six bits to make them a printable byte.
const BIAS: u8 = 63;

/// A batch ends at this many bytes of text.
const BATCH_BYTES: usize = 1 << 14;

pub fn parse(text: Vec<u8>, source: Source) -> Result<Batches> {
    // Two bytes make a graph, which takes a hundred times as much, so they are counted first.
    let count = lines(&text).filter(|line| !without_header(line.trim_ascii()).is_empty()).count();
    source.check(Limit::Graphs, count as u64)?;
    let (mut position, mut number) = (0, 0);
    Ok(Box::new(move |source| {
        let (mut graphs, start) = (Vec::new(), position);
        while position < text.len() && (graphs.is_empty() || position - start < BATCH_BYTES) {
            let (line, rest) = split_line(&text[position..]);
            (position, number) = (text.len() - rest.len(), number + 1);
            graphs.extend(
                Some((without_header(line.trim_ascii()), number))
                    .filter(|graph| !graph.0.is_empty()),
            );
        }
        finish_all(graphs.into_iter().map(|(line, number)| graph(line, number, source)), source)
    }))
}

fn without_header(line: &[u8]) -> &[u8] {
    HEADERS.iter().find_map(|header| line.strip_prefix(*header)).unwrap_or(line)
}

fn graph(line: &[u8], number: u64, source: Source) -> Result<Draft> {
    let (kind, body) = match line {
        [b';', ..] => {
            let problem = "incremental sparse6 is not supported: expand it with nauty's copyg";
            return Err(source.malformed(number, problem));
        }
        [kind @ (b':' | b'&'), body @ ..] => (Some(*kind), body),
        body => (None, body),
    };
    if let Some(at) = body.iter().position(|byte| !(BIAS..=126).contains(byte)) {
        let problem = format!("{} is not a graph6 character", quoted(&body[at..=at]));
        return Err(source.malformed(number, problem));
    }
    let (nodes, data) = split_size(body)
        .ok_or_else(|| source.malformed(number, "the number of nodes is cut off"))?;
    source.check(Limit::Nodes, nodes)?;
    let mut edges = Edges::default();
    let mut add = |from: u64, to: u64| {
        edges.push(Edge::new((from as u32, to as u32), None, Place::Line(number)), source)
    };
    let mut matrix = |cells: u64, positions: &mut dyn Iterator<Item = (u64, u64)>| {
        if data.len() as u64 != cells.div_ceil(6) {
            let (needed, found) = (cells.div_ceil(6), data.len());
            let problem = format!("{nodes} nodes need {needed} characters of edges, not {found}");
            return Err(source.malformed(number, problem));
        }
        positions.zip(bits(data)).filter(|cell| cell.1).try_for_each(|((a, b), _)| add(a, b))
    };
    match kind {
        None => {
            let mut upper = (1..nodes).flat_map(|column| (0..column).map(move |row| (row, column)));
            matrix(nodes * nodes.saturating_sub(1) / 2, &mut upper)
        }
        Some(b'&') => {
            let mut all = (0..nodes).flat_map(|row| (0..nodes).map(move |column| (row, column)));
            matrix(nodes * nodes, &mut all)
        }
        Some(_) => sparse_edges(nodes, data, add).map(|unused_bits| {
            // Some writers pad with whole bytes of ones.
            if data[data.len() - unused_bits / 6..].iter().any(|&byte| byte != 126) {
                source.note(Note::Ignored {
                    what: "characters after the last edge of a sparse6 line",
                });
            }
        }),
    }?;
    let stated = if kind == Some(b'&') { Stated::Directed } else { Stated::Undirected };
    Ok(Draft::new(nodes as usize, NodeIds::CountingFrom(0), edges, stated))
}

/// The number of nodes, in one, three or six bytes, and the bytes after it.
fn split_size(body: &[u8]) -> Option<(u64, &[u8])> {
    let (digits, data) = match body {
        [126, 126, rest @ ..] => rest.split_at_checked(6),
        [126, rest @ ..] => rest.split_at_checked(3),
        _ => body.split_at_checked(1),
    }?;
    Some((digits.iter().fold(0, |size, digit| size << 6 | u64::from(digit - BIAS)), data))
}

fn bits(data: &[u8]) -> impl Iterator<Item = bool> {
    data.iter().flat_map(|byte| (0..6).rev().map(move |bit| (byte - BIAS) >> bit & 1 == 1))
}

/// Decodes pairs of a step bit and a node, and returns the number of bits that gave no edge.
fn sparse_edges(
    nodes: u64,
    data: &[u8],
    mut add: impl FnMut(u64, u64) -> Result<()>,
) -> Result<usize> {
    let width = (u64::BITS - nodes.saturating_sub(1).leading_zeros()) as usize;
    let (mut bits, mut left, mut current) = (bits(data), 6 * data.len(), 0);
    while left > width {
        current += u64::from(bits.next() == Some(true));
        let other = bits.by_ref().take(width).fold(0, |node, bit| node << 1 | u64::from(bit));
        if other.max(current) >= nodes {
            break;
        }
        left -= width + 1;
        if other > current {
            current = other;
        } else {
            add(other, current)?;
        }
    }
    Ok(left)
}
