//! What the fuzz targets share.

use std::io::{Cursor, Write};

use arbitrary::{Result, Unstructured};
use graphent::data::{Limits, Reader};
use graphent::{Attributes, Direction, Graph, GraphBuilder, Labels};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// A reader with small limits.
pub fn reader() -> Reader {
    Reader::new().limits(Limits::new().graphs(500).nodes(5000).edges(50_000)).on_note(|_| ())
}

/// Readers for structure alone, for each kind of data, and for each forced direction.
fn readers() -> [Reader; 4] {
    [
        reader(),
        reader().weighted(true).direction(Direction::Undirected),
        reader().node_labels(true).node_attributes(true).direction(Direction::Directed),
        reader().edge_labels(true),
    ]
}

/// `reader` gives an error, or sound graphs.
pub fn check_with(reader: Reader, name: &str, bytes: &[u8]) {
    reader.read_bytes(name, bytes).iter().flat_map(|graphs| graphs.graphs()).for_each(check_graph);
}

/// An archive of the parts of `bytes` between bars. A part that is only `-` is left out.
pub fn zipped(names: &[String], bytes: &[u8]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, text) in names.iter().zip(bytes.split(|&byte| byte == b'|')) {
        if text != b"-" {
            archive.start_file(name, stored).unwrap();
            archive.write_all(text).unwrap();
        }
    }
    archive.finish().unwrap().into_inner()
}

/// Reads `bytes` as the file `name`. Each reader gives an error, or sound graphs on the same nodes.
pub fn check_reading(name: &str, bytes: &[u8]) {
    let mut shapes = Vec::new();
    for graphs in readers().iter().filter_map(|reader| reader.read_bytes(name, bytes).ok()) {
        graphs.graphs().for_each(check_graph);
        let shape = |graph: &Graph| (graph.node_count(), graph.to_undirected().edge_count());
        shapes.push(graphs.graphs().map(shape).collect::<Vec<_>>());
    }
    assert!(shapes.windows(2).all(|pair| pair[0] == pair[1]), "options changed the structure");
    check_with(reader().threshold(0.5).absolute(true).skip_invalid(true), name, bytes);
}

fn check_graph(graph: &Graph) {
    for (from, to, weight) in graph.weighted_edges() {
        assert!(from != to && weight > 0.0 && weight.is_finite());
        assert_eq!(graph.incoming().weight(to, from), Some(weight));
    }
}

/// A graph of up to `most_nodes` nodes with labels, and weights and attributes of any size.
pub fn graph(input: &mut Unstructured, direction: Direction, most_nodes: u32) -> Result<Graph> {
    let nodes = input.int_in_range(0..=most_nodes)?;
    let extreme: bool = input.arbitrary()?;
    let number = |input: &mut Unstructured| -> Result<f64> {
        let (digit, exponent): (u8, i8) = input.arbitrary()?;
        let scale = if extreme { 10_f64.powi(i32::from(exponent) * 300 / 128) } else { 1.0 };
        Ok((f64::from(digit) + 1.0) * scale)
    };
    let mut builder = GraphBuilder::new(direction, nodes as usize);
    for _ in 0..input.int_in_range(0..=4 * nodes)? {
        let (from, to) = (input.int_in_range(0..=nodes - 1)?, input.int_in_range(0..=nodes - 1)?);
        builder.add_weighted_edge(from, to, number(input)?);
    }
    let labels = (0..nodes).map(|_| input.int_in_range(0..=3_u8)).collect::<Result<Vec<_>>>()?;
    let values =
        (0..2 * nodes).map(|_| Ok(number(input)? - number(input)?)).collect::<Result<_>>()?;
    let built = builder.build().and_then(|graph| {
        graph.with_labels(Labels::new(labels))?.with_attributes(Attributes::new(2, values)?)
    });
    Ok(built.expect("the parts are valid"))
}

/// Either direction.
pub fn direction(input: &mut Unstructured) -> Result<Direction> {
    input.choose(&[Direction::Undirected, Direction::Directed]).copied()
}
