use graphent_core::strategies::{seeded, undirected, weighted};
use graphent_core::{DirectedGraph, Direction, Graph, UndirectedGraph};
use graphent_explore::{Change, ChangeMonitor, Error, changes};
use proptest::prelude::*;

use crate::{named, random_graph};

const HUB: u32 = 5;

/// Four communities. Two swap half their members on day 20, two merge on day 45, a hub appears on
/// day 70, days 30 and 85 are twice as busy, and days 10 and 60 are very quiet.
fn day(direction: Direction, (inside, between): (f64, f64), day: u64) -> Graph {
    let community = |node: u32| match node / 30 {
        0 | 1 if day >= 20 => node % 2,
        3 if day >= 45 => 2,
        community => community,
    };
    random_graph(direction, 120, day, |a, b| {
        let busy = match day {
            30 | 85 => 2.0,
            10 => 0.05,
            60 => 0.005,
            _ => 1.0,
        };
        match (a, b) {
            (HUB, _) | (_, HUB) if day >= 70 => 0.8,
            _ if community(a) == community(b) => busy * inside,
            _ => busy * between,
        }
    })
}

fn scores(found: &[Option<Change>]) -> Vec<Option<f64>> {
    found.iter().map(|change| change.as_ref().map(Change::score)).collect()
}

#[test]
fn planted_changes_come_first_and_busy_or_quiet_days_do_not() {
    for direction in [Direction::Undirected, Direction::Directed] {
        for chances in [(0.4, 0.02), (0.3, 0.05)] {
            let days: Vec<_> = (0..100).map(|at| day(direction, chances, at)).collect();
            let found = changes(&days).unwrap();
            let scores = scores(&found);
            let mut order: Vec<usize> = (0..100).collect();
            order.sort_by(|&a, &b| scores[b].partial_cmp(&scores[a]).unwrap());
            order[..3].sort_unstable();
            assert_eq!(order[..3], [20, 45, 70], "{direction}, {chances:?}");
            let nodes = |day: usize| found[day].as_ref().unwrap().nodes();
            assert_eq!(nodes(70)[0], HUB.to_string());
            assert!(nodes(45).iter().all(|name| name.parse::<u32>().unwrap() >= 60));
        }
    }
}

/// Two perfect matchings on four nodes differ by a cycle of alternating signs. Its entries are
/// ±1/4 over a share of 1/2, so its norm is 1, and the noise is √(r + r²) with r = 4 (1/4 + 1/4).
#[test]
fn one_matching_against_another() {
    let matching = |edges| named(UndirectedGraph::from_edges(4, edges).unwrap());
    let found = changes(&[matching([(0, 1), (2, 3)]), matching([(0, 2), (1, 3)])]).unwrap();
    assert!((found[1].as_ref().unwrap().departure() - 6f64.sqrt().recip()).abs() < 1e-12);
}

#[test]
fn arcs_that_turn_round_are_a_change() {
    let arcs = |out: bool| (1..30).map(move |leaf| if out { (0, leaf) } else { (leaf, 0) });
    let days = [true, true, true, false]
        .map(|out| named(DirectedGraph::from_edges(30, arcs(out)).unwrap()));
    let last = changes(&days).unwrap().remove(3).unwrap();
    assert!(last.score() > 1.0 && last.nodes()[0] == "0", "{last:?}");
}

#[test]
fn graphs_without_edges_leave_the_history_alone() {
    let days = [18, 19, 20].map(|at| day(Direction::Undirected, (0.4, 0.02), at));
    let empty = Graph::from_edges(Direction::Undirected, 0, []).unwrap();
    let with_gaps = changes([&empty, &days[0], &days[1], &empty, &days[2]]).unwrap();
    let last = scores(&changes(&days).unwrap())[2];
    assert!(last > Some(0.0));
    assert_eq!(scores(&with_gaps), [None, None, Some(0.0), Some(0.0), last]);
}

#[test]
fn unusable_graphs_and_options_are_named() {
    let edge = |direction| Graph::from_edges(direction, 2, [(0, 1)]).unwrap();
    let message = |result: Result<_, Error>| result.map(drop).unwrap_err().to_string();
    assert!(message(changes([&edge(Direction::Directed)])).contains("node names"));
    let mixed =
        [Direction::Directed, Direction::Undirected].map(|direction| named(edge(direction)));
    assert!(message(changes(&mixed)).contains("undirected"));
    let refused = ChangeMonitor::new().history(0).push(&mixed[0]);
    assert!(matches!(refused, Err(Error::InvalidParameter { name: "history", .. })));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn neither_numbering_nor_the_unit_of_weight_plays_a_part(
        days in prop::collection::vec(weighted(undirected(0..=9)), 1..6),
    ) {
        let (mut plain, mut other) = (ChangeMonitor::new().weighted(true), ChangeMonitor::new().weighted(true));
        for day in days {
            let edges = day.weighted_edges().map(|(a, b, weight)| (a, b, weight * 1e200));
            let heavy = named(UndirectedGraph::from_weighted_edges(day.node_count(), edges)?);
            let heavy = heavy.renumbered(&day.nodes().rev().collect::<Vec<_>>())?;
            let [a, b] = [plain.push(&named(day))?, other.push(&heavy)?]
                .map(|change| change.map_or(-1.0, |change| change.departure()));
            prop_assert!((a - b).abs() < 1e-9, "{a} and {b}");
        }
    }
}
