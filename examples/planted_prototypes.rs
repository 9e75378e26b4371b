//! Measures how well a known prototype is recovered from noisy, shuffled copies of it.
//!
//! Run with `cargo run --release --example planted_prototypes [FIRST_SEED]`.

use std::error::Error;

use graphent::data::{ErdosRenyi, delaunay_graph};
use graphent::prototype::{Learner, Prototype};
use graphent::{Attributes, Graph, UndirectedGraph};

const NODES: usize = 30;
const COPIES: usize = 40;
const SEEDS: u64 = 5;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The SplitMix64 generator, so that the example needs no other crate.
struct Random(u64);

impl Random {
    fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    fn uniform(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }
}

/// A noisy copy, and the true node behind each of its nodes.
struct Observation {
    graph: UndirectedGraph,
    origins: Vec<u32>,
}

fn main() -> Result<()> {
    let first_seed: u64 = std::env::args().nth(1).map_or(Ok(1000), |seed| seed.parse())?;
    println!("prototype  node loss  edge loss  mean edge F1  each seed");
    for (node_loss, edge_loss) in [(0.1, 0.05), (0.2, 0.1)] {
        for family in ["random", "Delaunay"] {
            let scores = (0..SEEDS)
                .map(|run| recover(family, node_loss, edge_loss, first_seed.wrapping_add(run)))
                .collect::<Result<Vec<f64>>>()?;
            let mean = scores.iter().sum::<f64>() / SEEDS as f64;
            println!("{family:9}  {node_loss:9}  {edge_loss:9}  {mean:12.3}  {scores:.2?}");
        }
    }
    Ok(())
}

fn recover(family: &str, node_loss: f64, edge_loss: f64, seed: u64) -> Result<f64> {
    let random = &mut Random(seed);
    let truth: Graph = if family == "Delaunay" {
        let points = (0..2 * NODES).map(|_| random.uniform()).collect();
        delaunay_graph(&Attributes::new(2, points)?)?.into()
    } else {
        ErdosRenyi::new().nodes(NODES).probability(0.2).seed(random.bits()).generate()?
    };
    let copies = (0..COPIES).map(|_| observe(&truth, node_loss, edge_loss, random));
    let copies = copies.collect::<Result<Vec<_>>>()?;
    let prototype = Learner::new().fit(copies.iter().map(|copy| &copy.graph))?;

    let origins = align(&prototype, &copies);
    let learned = prototype.components()[0].to_graph();
    let true_ends = |(a, b): (u32, u32)| origins[a as usize].zip(origins[b as usize]);
    let right = learned.edges().filter_map(true_ends).filter(|&(a, b)| truth.has_edge(a, b));
    Ok(2.0 * right.count() as f64 / (learned.edge_count() + truth.edge_count()) as f64)
}

/// Loses nodes and edges, gains as many false edges on average, and shuffles the nodes.
fn observe(
    truth: &Graph,
    node_loss: f64,
    edge_loss: f64,
    random: &mut Random,
) -> Result<Observation> {
    let non_edges = NODES * (NODES - 1) / 2 - truth.edge_count();
    let edge_gain = edge_loss * truth.edge_count() as f64 / non_edges as f64;
    let mut origins: Vec<u32> = truth.nodes().filter(|_| random.uniform() >= node_loss).collect();
    origins.sort_by_cached_key(|_| random.bits());
    let pairs = (0..origins.len() as u32).flat_map(|a| (0..a).map(move |b| (a, b)));
    let edges = pairs.filter(|&(a, b)| {
        let joined = truth.has_edge(origins[a as usize], origins[b as usize]);
        random.uniform() < if joined { 1.0 - edge_loss } else { edge_gain }
    });
    Ok(Observation { graph: UndirectedGraph::from_edges(origins.len(), edges)?, origins })
}

/// Pairs learned nodes with true ones, one to one, most frequent coincidence first.
fn align(prototype: &Prototype, copies: &[Observation]) -> Vec<Option<u32>> {
    let mut coincidences = std::collections::BTreeMap::new();
    for (placement, copy) in prototype.placements().iter().zip(copies) {
        for (node, &origin) in placement.map().iter().zip(&copy.origins) {
            if let Some(node) = node {
                *coincidences.entry((*node as usize, origin)).or_insert(0) += 1;
            }
        }
    }
    let mut ranked: Vec<_> = coincidences.into_iter().collect();
    ranked.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    let mut origins = vec![None; prototype.components()[0].node_count()];
    for ((node, origin), _) in ranked {
        if origins[node].is_none() && !origins.contains(&Some(origin)) {
            origins[node] = Some(origin);
        }
    }
    origins
}
