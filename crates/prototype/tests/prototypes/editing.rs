use graphent_core::strategies::{directed, seeded, undirected, with_edge_labels, with_node_data};
use graphent_core::{Direction, Graph, Labels};
use graphent_prototype::{Edit, EditCosts, Matcher};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::{noisy_copies, random_graph, shuffled, tree};

/// Graphs of one direction, with labels on nodes and edges.
fn labeled(most_nodes: usize, count: usize) -> impl Strategy<Value = Vec<Graph>> {
    let edges = undirected(0..=most_nodes).prop_map(Graph::from);
    let arcs = directed(0..=most_nodes).prop_map(Graph::from);
    prop_oneof![
        vec(with_edge_labels(with_node_data(edges)), count),
        vec(with_edge_labels(with_node_data(arcs)), count)
    ]
}

fn matchers() -> impl Strategy<Value = Matcher> {
    let prices = vec(select(&[0.0, 0.1, 1.0, 1.0, 2.0, 7.0, std::f64::consts::E][..]), 6);
    (prices, any::<[bool; 3]>()).prop_map(|(price, [labels, edge_labels, attributes])| {
        let costs = EditCosts::new().node_insertion(price[0]).node_deletion(price[1]);
        let costs = costs.node_relabeling(price[2]).edge_relabeling(price[3]);
        let matcher = Matcher::new().costs(costs.edge_insertion(price[4]).edge_deletion(price[5]));
        matcher.node_labels(labels).edge_labels(edge_labels).node_attributes(attributes)
    })
}

/// The cost of a map, straight from the definition.
fn naive_cost(matcher: &Matcher, a: &Graph, b: &Graph, map: &[Option<u32>]) -> f64 {
    let costs = matcher.get_costs();
    let rows = || [a, b].into_iter().filter_map(Graph::attributes).flat_map(|rows| rows.iter());
    let variance = |column: usize| {
        let mean = rows().map(|row| row[column]).sum::<f64>() / rows().count() as f64;
        rows().map(|row| (row[column] - mean).powi(2)).sum::<f64>() / rows().count() as f64
    };
    let node = |(x, y): (u32, &Option<u32>)| {
        let Some(y) = *y else { return costs.get_node_deletion() };
        let differ = a.labels().unwrap().get(x) != b.labels().unwrap().get(y);
        let (p, q) =
            (a.attributes().unwrap().get(x).unwrap(), b.attributes().unwrap().get(y).unwrap());
        let moved = (0..p.len()).filter(|&k| matcher.get_node_attributes() && p[k] != q[k]);
        moved.map(|k| (p[k] - q[k]).powi(2) / variance(k)).sum::<f64>().sqrt()
            + f64::from(differ && matcher.get_node_labels()) * costs.get_node_relabeling()
            - costs.get_node_insertion()
    };
    let edge = |(x, y): (u32, u32)| match map[x as usize].zip(map[y as usize]) {
        Some((u, v)) if b.has_edge(u, v) => {
            let differ = matcher.get_edge_labels() && a.edge_label(x, y) != b.edge_label(u, v);
            let change = f64::from(differ) * costs.get_edge_relabeling();
            (change - costs.get_edge_insertion()).min(costs.get_edge_deletion())
        }
        _ => costs.get_edge_deletion(),
    };
    a.nodes().zip(map).map(node).chain(a.edges().map(edge)).sum::<f64>()
        + b.node_count() as f64 * costs.get_node_insertion()
        + b.edge_count() as f64 * costs.get_edge_insertion()
}

fn least_cost(matcher: &Matcher, a: &Graph, b: &Graph, map: &[Option<u32>]) -> f64 {
    if map.len() == a.node_count() {
        return naive_cost(matcher, a, b, map);
    }
    let free = b.nodes().map(Some).filter(|target| !map.contains(target)).chain([None]);
    free.map(|to| least_cost(matcher, a, b, &[map, &[to]].concat())).fold(f64::MAX, f64::min)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn small_pairs_are_solved_and_proved(graphs in labeled(5, 2), matcher in matchers()) {
        let (a, b) = (&graphs[0], &graphs[1]);
        let (found, least) = (matcher.match_graphs(a, b).unwrap(), least_cost(&matcher, a, b, &[]));
        prop_assert!(found.is_exact() && (found.cost() - least).abs() < 1e-8, "{found:?} {least}");
        prop_assert!((naive_cost(&matcher, a, b, found.map()) - least).abs() < 1e-8);
        let hurried = matcher.effort(1e-6).match_graphs(a, b).unwrap();
        prop_assert!(hurried.lower_bound() < least + 1e-8 && least < hurried.cost() + 1e-8);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn neighbours_are_the_least_of_the_matrix(graphs in labeled(7, 9), matcher in matchers()) {
        let square = matcher.distances(&graphs).unwrap();
        let between = matcher.distances_between(&graphs, &graphs).unwrap();
        prop_assert!((square.costs() - between.costs()).amax() < 1e-8);
        prop_assert_eq!(square.exact_count(), 81);
        for (own, found) in matcher.nearest(&graphs, 3).unwrap().into_iter().enumerate() {
            let row = between.costs().row(own);
            let mut others: Vec<_> = (0..9).filter(|&at| at != own).map(|at| (row[at], at)).collect();
            others.sort_by(|a, b| a.0.total_cmp(&b.0));
            let found: Vec<_> = found.iter().map(|near| (near.cost(), near.index())).collect();
            prop_assert_eq!(&found, &others[..3]);
        }
    }
}

#[test]
fn larger_graphs_get_a_cost_between_the_bound_and_the_planted_edits() {
    for nodes in [30, 64, 90] {
        let graph = random_graph(Direction::Undirected, nodes, 2 * nodes, 3);
        let fewer = Graph::from_edges(Direction::Undirected, nodes, graph.edges().skip(3)).unwrap();
        let found = Matcher::new().distances([&graph, &shuffled(&fewer, 1)]).unwrap();
        assert_eq!((found.costs()[(0, 1)], found.exact_count()), (3.0, 4));
        let found = Matcher::new().distances(&noisy_copies(&graph, 2)).unwrap();
        assert!(found.lower_bounds()[(1, 0)] <= found.costs()[(1, 0)]);
    }
}

#[test]
fn aligned_graphs_are_matched_by_name() {
    let named = |names| tree().with_node_names(Labels::new(names)).unwrap();
    let (a, b) = (named([0, 1, 2, 3, 4, 5, 6]), named([0, 1, 2, 3, 4, 5, 9]));
    let found = Matcher::new().aligned(true).match_graphs(&a, &b).unwrap();
    let edits =
        [Edit::DeleteEdge(2, 6), Edit::DeleteNode(6), Edit::InsertNode(6), Edit::InsertEdge(2, 6)];
    assert_eq!(found.edits(), edits.map(|edit| (edit, 1.0)));
}

#[test]
fn a_cost_out_of_range_is_named() {
    for cost in [-1.0, f64::NAN, f64::INFINITY] {
        let matcher = Matcher::new().costs(EditCosts::new().edge_deletion(cost));
        assert!(matcher.distances([&tree()]).unwrap_err().to_string().starts_with("edge_deletion"));
    }
}
