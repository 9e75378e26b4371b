use graphent_core::Graph;
use graphent_core::internal::memory;
use rand::RngExt;

use super::{Common, common_setters};
use crate::error::Result;

/// The Barabási-Albert model: each new node joins old ones, chosen in proportion to their degree.
///
/// In a directed graph, a one-way arc points from the newer node to the older.
///
/// ```
/// # use graphent_data::ScaleFree;
/// let graph = ScaleFree::new().nodes(50).mean_degree(4).generate()?;
/// assert_eq!(graph.edge_count(), 100);
/// # Ok::<(), graphent_data::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct ScaleFree {
    common: Common,
    mean_degree: usize,
}

impl Default for ScaleFree {
    fn default() -> Self {
        Self { common: Common::default(), mean_degree: 6 }
    }
}

impl ScaleFree {
    common_setters!();

    /// Sets the mean degree, which is twice the edges that each new node brings. It must be even.
    #[must_use]
    pub fn mean_degree(self, mean_degree: usize) -> Self {
        Self { mean_degree, ..self }
    }

    /// Draws a graph with exactly `nodes * mean_degree / 2` joined pairs, in time linear in them.
    ///
    /// Growth starts from a complete graph on `mean_degree + 1` nodes, which keeps that count exact.
    ///
    /// # Errors
    /// A parameter is out of range, or the graph would be over a limit.
    pub fn generate(&self) -> Result<Graph> {
        let (nodes, brought) = (self.common.nodes, self.common.half_degree(self.mean_degree)?);
        let (mut rng, mut pairs) = self.common.start(nodes as f64 * brought as f64)?;
        let founders = (self.mean_degree + 1).min(nodes) as u32;
        pairs.extend((0..founders).flat_map(|new| (0..new).map(move |old| (new, old))));
        let mut last_chosen_by = memory::filled(0, nodes)?;
        for new in founders..nodes as u32 {
            let known = pairs.len();
            while pairs.len() < known + brought {
                // A random end of a random edge is a node drawn in proportion to its degree.
                let end = rng.random_range(0..2 * known as u64);
                let pair = pairs[(end / 2) as usize];
                let old = if end % 2 == 0 { pair.0 } else { pair.1 };
                if std::mem::replace(&mut last_chosen_by[old as usize], new) != new {
                    pairs.push((new, old));
                }
            }
        }
        self.common.finish(pairs, &mut rng)
    }
}
