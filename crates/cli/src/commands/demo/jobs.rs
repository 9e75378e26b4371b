//! A user's jobs, on graphs in which the answer was planted.

use anyhow::Result;
use graphent::data::{ScaleFree, SmallWorld};
use graphent::explore::{AnomalyDetector, ChangeMonitor};
use graphent::learn::Trainer;
use graphent::plot::{Drawing, Series};
use graphent::{Direction, Graph, Record};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Demo;

const MOTIF: u32 = 5;
const WEEKS: u64 = 40;
const CHANGE: u64 = 25;

pub fn run(demo: &mut Demo) -> Result<()> {
    explain_a_class(demo)?;
    find_the_odd_one(demo)?;
    find_the_change(demo)
}

/// A random tree that hangs from a ring on the first five nodes. A house has one chord more.
fn tree_with_motif(is_house: bool, rng: &mut ChaCha8Rng) -> Result<Graph> {
    let nodes = rng.random_range(16..=26);
    let mut edges: Vec<(u32, u32)> = (0..MOTIF).map(|u| (u, (u + 1) % MOTIF)).collect();
    edges.extend(is_house.then_some((1, 4)));
    edges.push((rng.random_range(0..MOTIF), MOTIF));
    edges.extend((MOTIF + 1..nodes).map(|u| (rng.random_range(MOTIF..u), u)));
    Ok(Graph::from_edges(Direction::Undirected, nodes as usize, edges)?)
}

fn explain_a_class(demo: &mut Demo) -> Result<()> {
    let rng = &mut ChaCha8Rng::seed_from_u64(demo.seed);
    let classes = ["ring", "house"].repeat(40);
    let graphs: Vec<Graph> = classes
        .iter()
        .map(|&class| tree_with_motif(class == "house", rng))
        .collect::<Result<_>>()?;
    let (classifier, new) =
        (Trainer::auto().fit(&graphs, classes)?, Record::new("new", tree_with_motif(true, rng)?));
    let probability = classifier.predictions([&new])?[0].probability("house").unwrap_or_default();
    let why = classifier.explain_class(&new, "house")?;
    let mut nodes: Vec<usize> = (0..why.contributions().len()).collect();
    nodes.sort_by(|&a, &b| why.contributions()[b].total_cmp(&why.contributions()[a]));
    demo.findings.push(format!(
        "A tree with a house on nodes 0 to 4 is a house with probability {probability:.3}, mostly for its nodes {:?}",
        &nodes[..3]
    ));
    let drawing = Drawing::record(&new).values("contribution", why.contributions());
    demo.plot("explanation", &drawing.title("Why this is a house").to_svg()?)
}

fn ring_lattice(seed: u64) -> Result<Graph> {
    Ok(SmallWorld::new().nodes(60).mean_degree(6).seed(seed).generate()?)
}

fn with_hubs(seed: u64) -> Result<Graph> {
    Ok(ScaleFree::new().nodes(60).mean_degree(6).seed(seed).generate()?)
}

fn find_the_odd_one(demo: &mut Demo) -> Result<()> {
    let usual: Vec<Graph> =
        (1..100).map(|at| ring_lattice(demo.seed ^ at)).collect::<Result<_>>()?;
    let new = [ring_lattice(demo.seed)?, with_hubs(demo.seed)?];
    let scores = AnomalyDetector::new().fit(&usual)?.score(&new)?;
    demo.findings.push(format!(
        "Beside 99 small worlds, another has a p-value of {:.2}, and a graph with hubs has {:.2}",
        scores[0].p_value(),
        scores[1].p_value()
    ));
    Ok(())
}

fn find_the_change(demo: &mut Demo) -> Result<()> {
    let (mut monitor, mut scores) = (ChangeMonitor::new(), Vec::new());
    for week in 0..WEEKS {
        let graph = if week < CHANGE { ring_lattice } else { with_hubs }(demo.seed ^ week)?;
        scores.push(
            monitor.push(&Record::new("week", graph).aligned())?.map(|change| change.score()),
        );
    }
    let score = |week: &usize| scores[*week].unwrap_or(f64::MIN);
    let highest =
        (0..scores.len()).max_by(|a, b| score(a).total_cmp(&score(b))).unwrap_or_default();
    demo.findings.push(format!(
        "A network grows hubs in week {CHANGE} of {WEEKS}; the highest score is in week {highest}"
    ));
    let plot =
        Series::new(scores.iter().copied()).marks([highest]).title("When did the network change?");
    demo.plot("changes", &plot.to_svg()?)
}
