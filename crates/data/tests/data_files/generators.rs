//! Random graphs.

use graphent_core::{Direction, Graph};
use graphent_data::{ErdosRenyi, ScaleFree, SmallWorld};

use crate::assert_says;

fn models(nodes: usize, direction: Direction, reciprocity: f64, seed: u64) -> [Graph; 3] {
    macro_rules! draw {
        ($model:ident) => {
            $model::new()
                .nodes(nodes)
                .direction(direction)
                .reciprocity(reciprocity)
                .seed(seed)
                .generate()
                .unwrap()
        };
    }
    [draw!(ErdosRenyi), draw!(SmallWorld), draw!(ScaleFree)]
}

#[test]
fn the_models_share_a_mean_degree_and_differ_in_their_largest() {
    let graphs = models(5000, Direction::Undirected, 0.0, 1);
    let edges = graphs.each_ref().map(Graph::edge_count);
    // The standard deviation of the first is 122.
    assert!(edges[0].abs_diff(15_000) < 500 && edges[1..] == [15_000; 2], "{edges:?}");
    assert!(graphs.iter().all(|graph| graph.cleaning() == Default::default()));
    let [random, ring, hubs] =
        graphs.map(|g| g.nodes().map(|node| g.outgoing().degree(node)).max().unwrap());
    assert!(ring < random && random < 25 && hubs > 100, "{random} {ring} {hubs}");
}

#[test]
fn reciprocity_is_the_share_of_two_way_pairs() {
    for share in [0.0, 0.3, 1.0] {
        let undirected = models(2000, Direction::Undirected, 0.0, 2);
        for (graph, pairs) in models(2000, Direction::Directed, share, 2).iter().zip(undirected) {
            assert_eq!(*graph.to_undirected(), pairs);
            let found = graph.edge_count() as f64 / pairs.edge_count() as f64 - 1.0;
            assert!((found - share).abs() <= 0.1 * share * (1.0 - share), "{found} for {share}");
        }
    }
}

#[test]
fn every_pair_is_equally_likely() {
    let mut counts = [[0_i32; 5]; 5];
    for seed in 0..4000 {
        let model = ErdosRenyi::new().nodes(5).probability(0.5).direction(Direction::Directed);
        model
            .seed(seed)
            .generate()
            .unwrap()
            .edges()
            .for_each(|(a, b)| counts[a as usize][b as usize] += 1);
    }
    let fair = |a: usize, b: usize| (counts[a][b] - if a == b { 0 } else { 1000 }).abs() < 110;
    assert!((0..25).all(|cell| fair(cell / 5, cell % 5)), "{counts:?}");
}

#[test]
fn rewiring_moves_its_share_of_the_ring() {
    for (rewiring, moved) in [(0.0, 0..1), (0.25, 900..1100), (1.0, 3950..4001)] {
        let graph =
            SmallWorld::new().nodes(2000).mean_degree(4).rewiring(rewiring).generate().unwrap();
        let far = graph.edges().filter(|(a, b)| (3..1998).contains(&(b - a))).count();
        assert!(moved.contains(&far) && graph.edge_count() == 4000, "{far} at {rewiring}");
    }
}

#[test]
fn extreme_parameters_give_a_graph_or_a_named_error() {
    let random =
        |nodes, probability| ErdosRenyi::new().nodes(nodes).probability(probability).generate();
    for (nodes, probability, edges) in
        [(0, 0.5, 0), (1, 1.0, 0), (9, 0.0, 0), (9, 1e-300, 0), (9, 1.0, 36)]
    {
        assert_eq!(random(nodes, probability).unwrap().edge_count(), edges);
    }
    assert_eq!(SmallWorld::new().nodes(7).rewiring(1.0).generate().unwrap().edge_count(), 21);
    assert_eq!(ScaleFree::new().nodes(7).generate().unwrap().edge_count(), 21);
    assert_eq!(ScaleFree::new().nodes(0).mean_degree(0).generate().unwrap().node_count(), 0);
    assert_says(random(9, f64::NAN).unwrap_err(), &["probability is NaN"]);
    assert_says(ErdosRenyi::new().mean_degree(100.0).generate().unwrap_err(), &["mean_degree"]);
    assert_says(SmallWorld::new().mean_degree(3).generate().unwrap_err(), &["even"]);
    assert_says(SmallWorld::new().rewiring(-0.1).generate().unwrap_err(), &["rewiring"]);
    assert_says(ScaleFree::new().reciprocity(0.5).generate().unwrap_err(), &["undirected"]);
}

#[test]
fn seeded_streams_are_pinned() {
    let digest = |graph: Graph| {
        graph.edges().fold(0_u32, |sum, (a, b)| sum.wrapping_mul(31).wrapping_add(100 * a + b))
    };
    assert_eq!(
        models(50, Direction::Directed, 0.5, 7).map(digest),
        [2_964_345_661, 471_892_812, 3_238_139_981]
    );
}
