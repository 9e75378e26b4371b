//! What the automatic features see that the multi-scale ones do not.

use graphent_core::{Direction, Graph, GraphBuilder, Labels};
use graphent_embedding::{Embedder, Features, Index, Part, Space};

fn graph(nodes: u32, edges: impl Iterator<Item = (u32, u32)>) -> Graph {
    Graph::from_edges(Direction::Undirected, nodes as usize, edges).unwrap()
}

fn ring(n: u32) -> Graph {
    graph(n, (0..n).map(|u| (u, (u + 1) % n)))
}

fn scramble(u: u32) -> u32 {
    u.wrapping_mul(2_654_435_761) >> 8
}

#[test]
fn a_row_moves_no_more_past_512_nodes_than_before() {
    let tree = |n: u32| graph(n, (1..n).map(|u| (u, scramble(u) % u)));
    let mesh = |n: u32| graph(n, (1..n).flat_map(|u| [(u, u - 1), (u, u.saturating_sub(20))]));
    let hubs = |n: u32| graph(n, (1..n).flat_map(|u| [1, 2, 3].map(|k| (u, scramble(k * u) % u))));
    let families: [&dyn Fn(u32) -> Graph; 4] = [&ring, &tree, &mesh, &hubs];
    let training: Vec<Graph> = families.iter().flat_map(|make| [150, 300].map(make)).collect();
    let embedding = Embedder::new().features(Features::Auto).fit(&training).unwrap();
    for (family, make) in families.iter().enumerate() {
        let rows = embedding.transform(&[511, 512, 513].map(make)).unwrap();
        let [before, after] = [0, 1].map(|at| (rows.row(at) - rows.row(at + 1)).abs().sum());
        assert!(after < 2.0 * before + 0.01, "family {family}: {before} then {after}");
    }
}

/// The distance between the first two graphs in one part alone.
fn distance(embedder: &Embedder, graphs: &[Graph], part: Part) -> f32 {
    let space = Space::fit(embedder, graphs).unwrap();
    let points = space.points(graphs).unwrap();
    let weights: Vec<f32> = space.parts().iter().map(|&each| f32::from(each == part)).collect();
    Index::new(&space, &points).unwrap().distances(&[&points[0]], &weights).unwrap()[1]
}

#[test]
fn edge_labels_count_only_when_asked_for() {
    let chain = |bonds: [&str; 3]| {
        let mut builder = GraphBuilder::new(Direction::Undirected, 4);
        (0..).zip(bonds).for_each(|(u, bond)| _ = builder.add_labeled_edge(u, u + 1, bond));
        builder.build().unwrap()
    };
    let graphs = [chain(["a", "b", "a"]), chain(["b", "a", "a"])];
    assert_eq!(distance(&Embedder::new(), &graphs, Part::Neighbors), 0.0);
    assert!(distance(&Embedder::new().edge_labels(true), &graphs, Part::Neighbors) > 0.5);
    let columns =
        Embedder::new().edge_labels(true).fit(&[&graphs[..], &graphs].concat()).unwrap().columns();
    assert!(columns.iter().any(|name| name == "around.degree1(a:degree2)"), "{columns:?}");
}

#[test]
fn aligned_graphs_differ_by_which_nodes_are_joined() {
    let named = |names: [&str; 5]| ring(5).with_node_names(Labels::new(names)).unwrap();
    let (aligned, first) = (Embedder::new().aligned(true), named(["a", "b", "c", "d", "e"]));
    let (turned, rewired) = (named(["c", "b", "a", "e", "d"]), named(["a", "c", "e", "b", "d"]));
    assert_eq!(distance(&aligned, &[first.clone(), turned, rewired.clone()], Part::Aligned), 0.0);
    assert_eq!(distance(&aligned, &[first, rewired], Part::Aligned), 1.0);
}
