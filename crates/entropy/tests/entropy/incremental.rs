use std::collections::BTreeSet;

use graphent_core::{Direction, Graph, GraphBuilder};
use graphent_entropy::{Density, Entropy, Error, Form, Incremental, Method};

use crate::families::*;
use crate::{DENSITIES, assert_close, each_density, value};

fn assert_describes(live: &Incremental, graph: &Graph) {
    assert_eq!(&live.to_graph().unwrap(), graph);
    assert_eq!(live.edge_count(), graph.edge_count());
    let fresh = Incremental::new(graph);
    for form in [Form::Full, Form::StronglyDirected] {
        assert_close(
            live.edge_sum(form),
            value(&Entropy::new().form(form), Method::EdgeSum, graph),
        );
        assert_eq!(live.edge_sum(form), fresh.edge_sum(form), "the history must leave no trace");
    }
    for (options, density) in each_density(graph).zip(DENSITIES) {
        assert_close(live.quadratic(density).unwrap(), value(&options, Method::Quadratic, graph));
        if !graph.is_directed() {
            let expected = options.method(Method::Bounds).measure(graph).unwrap().bounds().unwrap();
            let found = live.bounds(density).unwrap();
            assert_close(found.lower(), expected.lower());
            assert_close(found.upper(), expected.upper());
            assert_eq!(fresh.bounds(density), Ok(found));
        }
    }
}

#[test]
fn long_edit_sequences_equal_recomputed_values() {
    for direction in [Direction::Undirected, Direction::Directed] {
        let build = |edges: &BTreeSet<(u32, u32)>| {
            let mut builder = GraphBuilder::new(direction, 30);
            edges.iter().fold(&mut builder, |builder, &(u, v)| builder.add_edge(u, v));
            builder.build().unwrap()
        };
        let mut edges = BTreeSet::new();
        let mut live = Incremental::new(&build(&edges));
        for (step, (u, v)) in random_pairs(30, 200_000, 5).into_iter().enumerate() {
            let key = if direction == Direction::Directed { (u, v) } else { (u.min(v), u.max(v)) };
            // The share of insertions drifts, so the graph is by turns empty, sparse and dense.
            if step % 7 < step / 5000 % 7 {
                assert_eq!(live.insert_edge(u, v), Ok(u != v && edges.insert(key)));
            } else {
                assert_eq!(live.remove_edge(u, v), Ok(edges.remove(&key)));
            }
            if step % 997 == 0 {
                assert_describes(&live, &build(&edges));
            }
        }
        assert_describes(&live, &build(&edges));
    }
}

#[test]
fn nodes_must_be_added_before_use() {
    let mut live = Incremental::new(&path(2));
    let missing = graphent_core::Error::NodeOutOfRange { node: 2, node_count: 2 };
    assert_eq!(live.insert_edge(1, 2), Err(Error::Graph(missing)));
    assert_eq!(live.add_node(), Ok(2));
    assert_eq!(live.insert_edge(1, 2), Ok(true));
    assert_describes(&live, &path(3));
}

#[test]
fn directed_graphs_have_no_bounds_from_degrees() {
    let live = Incremental::new(&digraph(2, [(0, 1)]));
    assert!(live.bounds(Density::Normalized).is_err());
    assert_eq!(
        live.quadratic(Density::Half),
        Err(Error::DirectedDensity { density: Density::Half })
    );
}
