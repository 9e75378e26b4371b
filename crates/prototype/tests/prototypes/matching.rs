use graphent_core::strategies::{either, renumbered, seeded, undirected};
use graphent_core::{Attributes, Direction, Graph, Labels, UndirectedGraph};
use graphent_prototype::{Matcher, match_graphs};
use proptest::prelude::*;

use crate::{random_graph, shuffled, tree};

#[test]
fn five_hundred_nodes_are_matched() {
    let graph = random_graph(Direction::Undirected, 500, 2000, 0);
    let matching = Matcher::new().effort(0.1).match_graphs(&graph, &shuffled(&graph, 1)).unwrap();
    assert_eq!(matching.cost(), 0.0);
}

#[test]
fn a_subgraph_is_found_from_either_side() {
    let path = UndirectedGraph::from_edges(6, (1..6).map(|node| (node - 1, node))).unwrap();
    assert_eq!(match_graphs(&path, &tree()).unwrap().cost(), 2.0);
    let backwards = match_graphs(&tree(), &path).unwrap();
    assert_eq!((backwards.cost(), backwards.map()[6]), (2.0, None));
}

#[test]
fn node_data_breaks_a_symmetry_only_when_asked() {
    let edge = |labels: [&str; 2], values: [f64; 2]| -> Graph {
        let graph = UndirectedGraph::from_edges(2, [(0, 1)]).unwrap();
        let graph = graph.with_labels(Labels::new(labels)).unwrap();
        graph.with_attributes(Attributes::new(1, values.to_vec()).unwrap()).unwrap().into()
    };
    let (a, b) = (edge(["C", "O"], [1.0, 2.0]), edge(["N", "C"], [1.0, 2.0]));
    assert_eq!(match_graphs(&a, &b).unwrap().cost(), 0.0);
    let by_label = Matcher::new().node_labels(true).match_graphs(&a, &b).unwrap();
    assert_eq!((by_label.map(), by_label.cost()), (&[Some(1), Some(0)][..], 1.0));
    let by_value = Matcher::new().node_attributes(true).match_graphs(&a, &b).unwrap();
    assert_eq!((by_value.map(), by_value.cost()), (&[Some(0), Some(1)][..], 0.0));
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_renumbered_graph_is_matched_exactly((a, b) in renumbered(either(0..=14))) {
        let matching = match_graphs(&a, &b).unwrap();
        let map: Vec<u32> = matching.map().iter().flatten().copied().collect();
        prop_assert_eq!(a.renumbered(&map).unwrap(), b);
        prop_assert_eq!(matching.cost(), 0.0);
    }

    #[test]
    fn the_cost_counts_the_edits_of_the_map(a in undirected(0..=6), b in undirected(0..=6)) {
        let matching = match_graphs(&a, &b).unwrap();
        let image = |(x, y): (u32, u32)| matching.map()[x as usize].zip(matching.map()[y as usize]);
        let common = a.edges().filter_map(image).filter(|&(x, y)| b.has_edge(x, y)).count();
        let edits = a.node_count().abs_diff(b.node_count()) + a.edge_count() + b.edge_count();
        prop_assert_eq!(matching.cost(), (edits - 2 * common) as f64);
        prop_assert_eq!(matching.cost(), match_graphs(&b, &a).unwrap().cost());
    }
}
