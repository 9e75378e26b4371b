use foldhash::HashSet;
use graphent_core::Graph;
use rand::RngExt;

use super::{Common, check_probability, common_setters};
use crate::error::Result;

/// The Watts-Strogatz model: a ring of near neighbours, with some edges moved to random nodes.
///
/// In a directed graph, a one-way arc leaves the node that kept its end.
///
/// ```
/// # use graphent_data::SmallWorld;
/// let graph = SmallWorld::new().nodes(50).mean_degree(4).rewiring(0.2).generate()?;
/// assert_eq!(graph.edge_count(), 100);
/// # Ok::<(), graphent_data::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct SmallWorld {
    common: Common,
    mean_degree: usize,
    rewiring: f64,
}

impl Default for SmallWorld {
    fn default() -> Self {
        Self { common: Common::default(), mean_degree: 6, rewiring: 0.1 }
    }
}

impl SmallWorld {
    common_setters!();

    /// Sets the number of neighbours on the ring, half on each side. It must be even.
    #[must_use]
    pub fn mean_degree(self, mean_degree: usize) -> Self {
        Self { mean_degree, ..self }
    }

    /// Sets the chance that an edge is moved: 0.1 by default.
    #[must_use]
    pub fn rewiring(self, rewiring: f64) -> Self {
        Self { rewiring, ..self }
    }

    /// Draws a graph with exactly `nodes * mean_degree / 2` joined pairs, in time linear in them.
    ///
    /// An edge stays if a few dozen draws find no free node, as happens in a nearly complete graph.
    ///
    /// # Errors
    /// A parameter is out of range, or the graph would be over a limit.
    pub fn generate(&self) -> Result<Graph> {
        const DRAWS: usize = 64;
        let rewiring = check_probability("rewiring", self.rewiring)?;
        let (nodes, reach) = (self.common.nodes, self.common.half_degree(self.mean_degree)?);
        let (mut rng, mut pairs) = self.common.start(nodes as f64 * reach as f64)?;
        let ring = |node: usize| {
            (1..=reach).map(move |step| (node as u32, ((node + step) % nodes) as u32))
        };
        pairs.extend((0..nodes).flat_map(ring));
        // The ring edge between two nodes has a known slot, so only moved edges need a set.
        let slot = |from: u32, to: u32| {
            let step = (to as usize + nodes - from as usize) % nodes;
            (step <= reach).then(|| from as usize * reach + step - 1)
        };
        let mut moved = HashSet::default();
        for index in 0..pairs.len() {
            if !rng.random_bool(rewiring) {
                continue;
            }
            let from = pairs[index].0;
            let on_ring = |a, b| slot(a, b).is_some_and(|slot| pairs[slot] == (a, b));
            let free = |&to: &u32| {
                to != from
                    && !on_ring(from, to)
                    && !on_ring(to, from)
                    && moved.insert((from.min(to), from.max(to)))
            };
            if let Some(to) = (0..DRAWS).map(|_| rng.random_range(0..nodes as u32)).find(free) {
                pairs[index].1 = to;
            }
        }
        self.common.finish(pairs, &mut rng)
    }
}
