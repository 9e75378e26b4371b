//! Finds the day on which two teams swapped half their members.
//!
//! The network looks the same before and after, so its entropy shows nothing. Only a measure that
//! knows the nodes by name can see the change.

use graphent::data::ErdosRenyi;
use graphent::explore::ChangeMonitor;
use graphent::prelude::*;

const TEAM: u32 = 40;
const SWAP_DAY: u64 = 17;

fn main() -> graphent::Result<()> {
    let mut monitor = ChangeMonitor::new();
    let mut scores = Vec::new();
    for day in 0..30 {
        let contacts = contacts(day)?;
        let change = monitor.push(&contacts)?;
        if let Some(change) = change.as_ref().filter(|change| change.departure() > 1.5) {
            println!("day {day}: score {:.2}, around {:?}", change.score(), change.nodes());
        }
        scores.push(change.map_or(0.0, |change| change.score()));
    }
    assert!(scores.iter().all(|&score| score <= scores[SWAP_DAY as usize]));

    let days = [contacts(SWAP_DAY - 2)?, contacts(SWAP_DAY - 1)?, contacts(SWAP_DAY)?];
    for (pair, name) in days.windows(2).zip(["an ordinary day", "the day of the swap"]) {
        let aligned = entropy::aligned_js(&pair[0], &pair[1])?.value();
        let spectral = entropy::spectral_js(&pair[0], &pair[1])?;
        println!("{name}: aligned divergence {aligned:.4}, spectral divergence {spectral:.4}");
    }

    // A cold state counts communities: with two, its entropy is ln 2.
    let cold = Entropy::new().beta(20.0).measure(&days[2])?.value();
    println!("the thermal entropy sees {:.1} teams", cold.exp());
    let shares = Entropy::new().density(entropy::Density::Combinatorial).node_shares(&days[2])?;
    let largest = shares.shares().iter().copied().fold(0.0, f64::max);
    println!("the largest node share is {largest:.3} of {:.3} nats", shares.total().value());
    Ok(())
}

/// Random contacts within each of two teams.
fn contacts(day: u64) -> graphent::Result<Record> {
    let person = |team: u32, seat: u32| match day < SWAP_DAY {
        true => team * TEAM + seat,
        false => 2 * seat + team,
    };
    let mut edges = Vec::new();
    for team in 0..2 {
        let random = ErdosRenyi::new().nodes(TEAM as usize).mean_degree(12.0);
        let graph = random.seed(2 * day + u64::from(team)).generate()?;
        edges.extend(graph.edges().map(|(a, b)| (person(team, a), person(team, b))));
    }
    let graph = UndirectedGraph::from_edges(2 * TEAM as usize, edges)?;
    Ok(Record::new(format!("day {day}"), graph).aligned())
}
