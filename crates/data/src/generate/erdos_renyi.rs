use graphent_core::Graph;
use rand::RngExt;

use super::{Common, check_probability, common_setters};
use crate::error::{Error, Result};

/// The Erdős-Rényi model: each pair of nodes is joined with the same probability.
///
/// In a directed graph, a one-way pair points either way with equal chance.
///
/// ```
/// # use graphent_data::ErdosRenyi;
/// let graph = ErdosRenyi::new().nodes(1000).mean_degree(8.0).seed(1).generate()?;
/// assert!((3800..4200).contains(&graph.edge_count()));
/// # Ok::<(), graphent_data::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct ErdosRenyi {
    common: Common,
    density: Density,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Density {
    MeanDegree(f64),
    Probability(f64),
}

impl Default for ErdosRenyi {
    fn default() -> Self {
        Self { common: Common::default(), density: Density::MeanDegree(6.0) }
    }
}

impl ErdosRenyi {
    common_setters!();

    /// Sets the expected number of nodes that a node is joined to, in place of a probability.
    #[must_use]
    pub fn mean_degree(self, mean_degree: f64) -> Self {
        Self { density: Density::MeanDegree(mean_degree), ..self }
    }

    /// Sets the chance that a pair is joined, in place of a mean degree.
    #[must_use]
    pub fn probability(self, probability: f64) -> Self {
        Self { density: Density::Probability(probability), ..self }
    }

    /// Draws a graph in O(nodes + edges), by skipping from one joined pair to the next.
    ///
    /// # Errors
    /// A parameter is out of range, or the graph would be over a limit.
    pub fn generate(&self) -> Result<Graph> {
        let nodes = self.common.nodes as u64;
        let others = nodes.saturating_sub(1) as f64;
        let probability = match self.density {
            Density::Probability(probability) => check_probability("probability", probability)?,
            Density::MeanDegree(degree) if (0.0..=others).contains(&degree) => {
                degree / others.max(1.0)
            }
            Density::MeanDegree(degree) => {
                let expected = "at least 0 and less than the number of nodes";
                return Err(Error::parameter("mean_degree", degree, expected));
            }
        };
        let (mut rng, mut pairs) = self.common.start(probability * nodes as f64 * others / 2.0)?;
        // libm gives every platform the same logarithms, and so the same graph.
        let log_miss = libm::log1p(-probability);
        let (mut high, mut low) = (1, 0_u64);
        while probability > 0.0 && high < nodes {
            let misses = libm::log1p(-rng.random::<f64>()) / log_miss;
            low = low.saturating_add(misses as u64);
            while low >= high && high < nodes {
                (low, high) = (low - high, high + 1);
            }
            if high < nodes {
                let pair = (low as u32, high as u32);
                pairs.push(if rng.random() { pair } else { (pair.1, pair.0) });
                low += 1;
            }
        }
        self.common.finish(pairs, &mut rng)
    }
}
