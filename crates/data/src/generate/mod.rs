//! Random graphs. Each model chooses pairs of nodes, and `Common` gives them their directions.

mod erdos_renyi;
mod scale_free;
mod small_world;

use graphent_core::{Direction, Graph, GraphBuilder};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub use self::erdos_renyi::ErdosRenyi;
pub use self::scale_free::ScaleFree;
pub use self::small_world::SmallWorld;
use crate::error::{Error, Result};
use crate::{Limit, Limits};

type Pairs = Vec<(u32, u32)>;

/// The options that all models have.
#[derive(Debug, Clone, PartialEq)]
struct Common {
    nodes: usize,
    direction: Direction,
    reciprocity: f64,
    seed: u64,
    limits: Limits,
}

impl Default for Common {
    fn default() -> Self {
        let (direction, limits) = (Direction::Undirected, Limits::new());
        Self { nodes: 100, direction, reciprocity: 0.0, seed: 0, limits }
    }
}

/// The setters of the [`Common`] options.
macro_rules! common_setters {
    () => {
        /// An undirected model with 100 nodes, mean degree 6 and seed 0.
        pub fn new() -> Self {
            Self::default()
        }

        /// Sets the number of nodes.
        #[must_use]
        pub fn nodes(mut self, nodes: usize) -> Self {
            self.common.nodes = nodes;
            self
        }

        /// Sets the direction. One seed joins the same pairs of nodes in either.
        #[must_use]
        pub fn direction(mut self, direction: graphent_core::Direction) -> Self {
            self.common.direction = direction;
            self
        }

        /// Sets the chance that a joined pair of a directed graph has an arc each way: 0 by default.
        #[must_use]
        pub fn reciprocity(mut self, reciprocity: f64) -> Self {
            self.common.reciprocity = reciprocity;
            self
        }

        /// Sets the seed.
        #[must_use]
        pub fn seed(mut self, seed: u64) -> Self {
            self.common.seed = seed;
            self
        }

        /// Sets the numbers of nodes and of expected edges past which the model is refused.
        #[must_use]
        pub fn limits(mut self, limits: crate::Limits) -> Self {
            self.common.limits = limits;
            self
        }
    };
}
use common_setters;

impl Common {
    /// Checks the options, and makes room for about `pairs` joined pairs.
    fn start(&self, pairs: f64) -> Result<(ChaCha8Rng, Pairs)> {
        check_probability("reciprocity", self.reciprocity)?;
        if self.direction == Direction::Undirected && self.reciprocity > 0.0 {
            let expected = "left at 0 for an undirected graph";
            return Err(Error::parameter("reciprocity", self.reciprocity, expected));
        }
        let edges = (pairs * (1.0 + self.reciprocity)) as u64;
        self.limits.allow(Limit::Nodes, self.nodes as u64)?;
        self.limits.allow(Limit::Edges, edges)?;
        let room = (edges + edges / 64) as usize;
        let mut list = Pairs::new();
        let refused = graphent_core::Error::OutOfMemory { bytes: room.saturating_mul(8) };
        list.try_reserve_exact(room).map_err(|_| refused)?;
        Ok((ChaCha8Rng::seed_from_u64(self.seed), list))
    }

    /// Builds the graph. Each pair is an arc as given, and by chance its reverse too.
    fn finish(&self, mut pairs: Pairs, rng: &mut ChaCha8Rng) -> Result<Graph> {
        if self.reciprocity > 0.0 {
            for index in 0..pairs.len() {
                if rng.random_bool(self.reciprocity) {
                    pairs.push((pairs[index].1, pairs[index].0));
                }
            }
        }
        Ok(GraphBuilder::from_parts(self.direction, self.nodes, pairs, None).build()?)
    }

    /// Half of `mean_degree`, which must be even and less than the number of nodes.
    fn half_degree(&self, mean_degree: usize) -> Result<usize> {
        if mean_degree.is_multiple_of(2) && mean_degree < self.nodes.max(1) {
            return Ok(mean_degree / 2);
        }
        Err(Error::parameter("mean_degree", mean_degree, "even and less than the number of nodes"))
    }
}

fn check_probability(name: &'static str, value: f64) -> Result<f64> {
    if (0.0..=1.0).contains(&value) {
        return Ok(value);
    }
    Err(Error::parameter(name, value, "between 0 and 1"))
}
