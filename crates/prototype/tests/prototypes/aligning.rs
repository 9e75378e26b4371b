use graphent_core::Direction::Undirected;
use graphent_core::{Graph, Labels};
use graphent_prototype::{Error, Learner};

use crate::{random_graph, shuffled};

/// A copy of `graph` with a few more edges. Its nodes are shuffled, and keep their names.
fn observed(graph: &Graph, seed: u64) -> Graph {
    let noise = random_graph(Undirected, graph.node_count(), 5, 100 + seed);
    let copy =
        Graph::from_edges(Undirected, graph.node_count(), graph.edges().chain(noise.edges()));
    shuffled(&named(copy.unwrap()), seed)
}

fn named(graph: Graph) -> Graph {
    let names = Labels::new(graph.nodes());
    graph.with_node_names(names).unwrap()
}

#[test]
fn networks_of_thousands_of_nodes_are_learned_scored_and_sampled() {
    let truth = random_graph(Undirected, 6000, 15_000, 0);
    let graphs: Vec<Graph> = (0..8).map(|seed| observed(&truth, seed)).collect();
    let prototype = Learner::new().aligned(true).fit(&graphs).unwrap();
    assert!(prototype.beats_null());
    assert!(prototype.components()[0].to_graph().edges().eq(truth.edges()));

    let lost = truth.edges().next().unwrap();
    let changed = Graph::from_edges(Undirected, 6001, truth.edges().skip(1).chain([(5, 5999)]));
    let score = prototype.score(&named(changed.unwrap())).unwrap();
    assert_eq!((score.unexpected_edges(), score.missing_edges()), (&[(5, 5999)][..], &[lost][..]));
    assert_eq!(score.unexpected_nodes(), [6000]);

    // The same shape on other nodes is foreign.
    let p_value = |graph: &Graph| prototype.score(graph).unwrap().p_value().unwrap();
    assert!(p_value(&observed(&truth, 9)) > 0.05 && p_value(&named(shuffled(&truth, 1))) < 1e-3);

    let sample = prototype.samples(0).next().unwrap();
    let node = |at| sample.node_names().unwrap().get(at).unwrap().parse().unwrap();
    let true_edges = sample.edges().filter(|&(u, v)| truth.has_edge(node(u), node(v))).count();
    assert!(true_edges > 10_000 && true_edges * 100 > sample.edge_count() * 97);
}

#[test]
fn classes_and_components_that_differ_only_in_their_names_are_told_apart() {
    let first = random_graph(Undirected, 30, 60, 0);
    let families = [shuffled(&first, 1), first];
    let classes: Vec<usize> = (0..20).map(|index| usize::from(index % 3 == 0)).collect();
    let graphs: Vec<Graph> =
        (classes.iter().zip(0..)).map(|(&c, i)| observed(&families[c], i)).collect();
    let learner = Learner::new().aligned(true);
    let classifier = learner.fit_classes(&graphs[..12], &classes[..12]).unwrap();
    assert_eq!(classifier.predict(&graphs[12..]).unwrap(), classes[12..]);

    let mixture = learner.components(2).fit(&graphs).unwrap();
    let parts: Vec<usize> = mixture.placements().iter().map(|place| place.component()).collect();
    assert!(parts.iter().zip(&classes).all(|(&part, &class)| (part == parts[0]) == (class == 1)));
}

#[test]
fn too_many_names_are_refused() {
    let graph = named(random_graph(Undirected, 20_001, 0, 0));
    assert!(matches!(Learner::new().aligned(true).fit([&graph]), Err(Error::TooManyNames { .. })));
}
