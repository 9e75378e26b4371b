//! What the fuzz targets share.

use arbitrary::{Result, Unstructured};
use graphent::data::{Limits, Reader};
use graphent::{Attributes, Direction, Graph, GraphBuilder, Labels};

/// Readers for structure alone, for each kind of data, and for each forced direction.
pub fn readers() -> [Reader; 3] {
    let reader = Reader::new().limits(Limits::new().nodes(5000).edges(50_000)).on_note(|_| ());
    [
        reader.clone(),
        reader.clone().weighted(true).direction(Direction::Undirected),
        reader.node_labels(true).node_attributes(true).direction(Direction::Directed),
    ]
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
