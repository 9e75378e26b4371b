//! Finds a planted change in a network whose edges come and go.
//!
//! Each day brings random contacts, which expire after ten days. On one day, 40 of them all involve
//! the same person. The number of edges shows nothing, but the entropy drops.

use std::collections::VecDeque;
use std::error::Error;

use graphent::UndirectedGraph;
use graphent::data::ErdosRenyi;
use graphent::entropy::{Density, Incremental};

const PEOPLE: usize = 1000;
const LIFETIME: usize = 10;
const PLANTED_DAY: u64 = 63;

fn main() -> Result<(), Box<dyn Error>> {
    let strangers = UndirectedGraph::from_edges(PEOPLE, [])?;
    let mut network = Incremental::new(&strangers);
    let mut recent = VecDeque::new();
    let mut history = Vec::new();
    for day in 0..100 {
        let mut added = Vec::new();
        for (from, to) in contacts(day)? {
            if network.insert_edge(from, to)? {
                added.push((from, to));
            }
        }
        recent.push_back(added);
        if recent.len() > LIFETIME {
            for (from, to) in recent.pop_front().into_iter().flatten() {
                network.remove_edge(from, to)?;
            }
            // The lower bound is the Rényi entropy, which is quick to notice a hub.
            let entropy = network.bounds(Density::Combinatorial)?.lower();
            history.push((day, network.edge_count(), entropy));
        }
    }

    let mut drops: Vec<_> = history.windows(2).map(|two| (two[0].2 - two[1].2, two[1])).collect();
    drops.sort_by(|a, b| b.0.total_cmp(&a.0));
    println!("day  edges  entropy  drop");
    for (drop, (day, edges, entropy)) in &drops[..3] {
        println!("{day:>3}  {edges:>5}  {entropy:>7.4}  {drop:.4}");
    }
    let (_, (found, ..)) = drops[0];
    println!("The largest drop is on day {found}; the change was planted on day {PLANTED_DAY}.");
    assert_eq!(found, PLANTED_DAY);
    Ok(())
}

fn contacts(day: u64) -> Result<Vec<(u32, u32)>, Box<dyn Error>> {
    let random = ErdosRenyi::new().nodes(PEOPLE).mean_degree(0.6).seed(day).generate()?;
    let mut contacts: Vec<_> = random.edges().collect();
    if day == PLANTED_DAY {
        contacts.iter_mut().take(40).for_each(|contact| contact.0 = 0);
    }
    Ok(contacts)
}
