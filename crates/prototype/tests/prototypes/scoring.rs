use graphent_core::Direction::{Directed, Undirected};
use graphent_core::Graph;
use graphent_prototype::{Learner, Method};

use crate::{copies, noisy_copies, random_graph, tree};

#[test]
fn members_seldom_get_small_p_values_and_foreign_graphs_of_any_size_do() {
    let star = |nodes| Graph::from_edges(Undirected, nodes, (1..nodes as u32).map(|to| (0, to)));
    let mut false_alarms = 0;
    for family in 1..=4 {
        let graphs = noisy_copies(&random_graph(Undirected, 18, 45, family), 320);
        let (training, fresh) = graphs[80 * (family as usize - 1)..][..80].split_at(30);
        let prototype = Learner::new().effort(0.2).fit(training).unwrap();
        let flagged = |graphs: &[Graph]| {
            let scores = prototype.score_all(graphs).unwrap();
            scores.iter().filter(|score| score.p_value().unwrap() < 0.05).count()
        };
        false_alarms += flagged(fresh);
        for nodes in [1, 3, 9, 18, 40] {
            assert_eq!(flagged(&[star(nodes).unwrap(), random_graph(Undirected, nodes, 45, 9)]), 2);
        }
    }
    assert!(false_alarms <= 20, "{false_alarms} of 200");
}

#[test]
fn surprises_are_named_in_either_direction() {
    for direction in [Undirected, Directed] {
        let truth = random_graph(direction, 16, 50, 1);
        let prototype = Learner::new().fit(&noisy_copies(&truth, 20)).unwrap();
        let lost = truth.edges().nth(7).unwrap();
        let planted = (1..15).map(|to| (0, to)).find(|&(u, v)| !truth.has_edge(u, v)).unwrap();
        let edges = truth.edges().filter(|&edge| edge != lost).chain([planted, (3, 16)]);
        let score = prototype.score(&Graph::from_edges(direction, 17, edges).unwrap()).unwrap();
        assert_eq!(score.unexpected_edges(), [planted, (3, 16)]);
        assert_eq!((score.missing_edges(), score.unexpected_nodes()), (&[lost][..], &[16][..]));
        assert!(score.missing_nodes().is_empty());

        let fewer = Graph::from_edges(direction, 15, truth.edges().filter(|&(u, v)| u.max(v) < 15));
        let last = prototype.score(&truth).unwrap().map()[15].unwrap();
        assert_eq!(prototype.score(&fewer.unwrap()).unwrap().missing_nodes(), [last]);
    }
}

#[test]
fn a_supergraph_has_surprises_but_no_p_value() {
    let prototype = Learner::new().method(Method::Supergraph).fit(&copies(&tree(), 8)).unwrap();
    let ring = Graph::from_edges(Undirected, 7, tree().edges().chain([(3, 5)])).unwrap();
    let score = prototype.score(&ring).unwrap();
    assert_eq!((score.p_value(), score.unexpected_edges().len()), (None, 1));
}
