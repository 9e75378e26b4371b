use graphent_core::strategies::*;
use graphent_core::{Direction, Graph};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

/// Graphs, and the same with shuffled nodes. The last few have no node, one, and two.
pub(crate) fn samples(runner: &mut TestRunner, direction: Direction) -> (Vec<Graph>, Vec<Graph>) {
    let draw = |nodes| {
        let bare = match direction {
            Direction::Directed => directed(nodes).prop_map(Graph::from).boxed(),
            Direction::Undirected => undirected(nodes).prop_map(Graph::from).boxed(),
        };
        let full = with_node_names(with_edge_labels(with_node_data(weighted(bare))));
        renumbered(full).new_tree(runner).expect("no value is rejected").current()
    };
    std::iter::repeat_n(3..=12, 9).chain([0..=0, 1..=1, 2..=2]).map(draw).unzip()
}
