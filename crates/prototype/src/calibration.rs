//! Turns a code length into a p-value, whatever the size of the graph.
//!
//! Small and sparse graphs always cost few nats. So a graph is judged by what it costs per node
//! beyond a random graph of its own density, and that is compared with training graphs of its size.

use graphent_core::Graph;

use crate::math::{erdos_renyi_cost, pooled_density};

/// A heavy-tailed curve counts as this many graphs beside the reference. It gives small p-values
/// where graphs are too few to rank, and fades as they grow in number.
const CURVE_WEIGHT: f64 = 40.0;
/// Graphs are assumed to differ by this many nats, with the weight of [`PRIOR_GRAPHS`].
const PRIOR_NATS: f64 = 2.0;
const PRIOR_GRAPHS: f64 = 2.0;
/// Fewer graphs than this show no trend with size.
const FEWEST_FOR_TREND: usize = 10;
/// Sizes within this ratio are those of one shape. Lacking nodes is then a misfit, not an excuse.
const WIDE_RANGE: f64 = 2.0;
/// Misfits this many interquartile ranges above the median do not shape the curve.
const OUTLYING: f64 = 6.0;

/// How badly a graph fits, in nats per node.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Misfit {
    /// At least 1.
    pub nodes: f64,
    pub excess: f64,
}

impl Misfit {
    pub fn new(graph: &Graph, code_length: f64) -> Self {
        let nodes = graph.node_count().max(1) as f64;
        let random = erdos_renyi_cost(graph, pooled_density(&[graph]));
        Self { nodes, excess: (code_length - random) / nodes }
    }
}

/// The usual misfit as a line in the logarithm of size. Past the sizes seen, it is level.
#[derive(Debug, Clone)]
struct Trend {
    mean: f64,
    slope: f64,
    center: f64,
    sizes: (f64, f64),
}

impl Trend {
    fn fit(misfits: &[Misfit]) -> Self {
        // A mean over more nodes is more certain.
        let sum = |term: &dyn Fn(&Misfit) -> f64| -> f64 {
            misfits.iter().map(|misfit| misfit.nodes * term(misfit)).sum()
        };
        let weight = sum(&|_| 1.0);
        let (center, mean) = (sum(&|m| m.nodes.ln()) / weight, sum(&|m| m.excess) / weight);
        let nodes = || misfits.iter().map(|misfit| misfit.nodes);
        let sizes = (nodes().fold(f64::MAX, f64::min), nodes().fold(1.0, f64::max));
        let slope = if misfits.len() >= FEWEST_FOR_TREND && sizes.1 >= WIDE_RANGE * sizes.0 {
            sum(&|m| (m.nodes.ln() - center) * (m.excess - mean))
                / sum(&|m| (m.nodes.ln() - center).powi(2))
        } else {
            0.0
        };
        Self { mean, slope, center, sizes }
    }

    /// The distance above the line, on a scale that all sizes share.
    fn residual(&self, misfit: &Misfit) -> f64 {
        let size = misfit.nodes.clamp(self.sizes.0, self.sizes.1).ln();
        (misfit.excess - self.mean - self.slope * (size - self.center)) * misfit.nodes.sqrt()
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Calibration {
    trend: Trend,
    deviation: f64,
    /// Those of the reference, ascending.
    residuals: Vec<f64>,
}

impl Calibration {
    /// `reference` is not empty.
    pub fn new(reference: &[Misfit]) -> Self {
        let mut usual = reference.to_vec();
        usual.sort_by(|a, b| a.excess.total_cmp(&b.excess));
        let [low, median, high] = [1, 2, 3].map(|quarter| usual[quarter * usual.len() / 4]);
        let range = high.excess - low.excess + PRIOR_NATS / median.nodes;
        usual.retain(|misfit| misfit.excess <= median.excess + OUTLYING * range);

        let (trend, count) = (Trend::fit(&usual), usual.len() as f64);
        let fitted = if trend.slope == 0.0 { 1.0 } else { 2.0 };
        let squares = usual.iter().map(|misfit| trend.residual(misfit).powi(2)).sum::<f64>()
            + PRIOR_GRAPHS * PRIOR_NATS.powi(2) / median.nodes;
        let variance = squares / (count - fitted + PRIOR_GRAPHS) * (1.0 + fitted / count);
        let mut residuals: Vec<f64> = reference.iter().map(|m| trend.residual(m)).collect();
        residuals.sort_by(f64::total_cmp);
        Self { trend, deviation: variance.sqrt(), residuals }
    }

    pub fn p_value(&self, misfit: Misfit) -> f64 {
        let (residual, count) = (self.trend.residual(&misfit), self.residuals.len());
        // Equal graphs differ by rounding, and must tie.
        let worse = count - self.residuals.partition_point(|&other| other < residual - 1e-9);
        (worse as f64 + CURVE_WEIGHT * student_tail(residual / self.deviation))
            / (count as f64 + CURVE_WEIGHT)
    }
}

/// The chance that Student's t with four degrees of freedom exceeds `t`.
fn student_tail(t: f64) -> f64 {
    let length = t.hypot(2.0);
    // This is 1 − |t| / length, in a form that keeps its digits.
    let gap = 4.0 / (length * (length + t.abs()));
    let beyond = gap * gap * (3.0 - gap) / 4.0;
    if t < 0.0 { 1.0 - beyond } else { beyond }
}

#[cfg(test)]
mod tests {
    use approx::assert_abs_diff_eq;

    use super::*;
    use crate::random::{normal, stream};

    #[test]
    fn the_tail_equals_the_tables() {
        for (t, tail) in [(0.0, 0.5), (2.131847, 0.05), (7.173182, 0.001), (-3.746947, 0.99)] {
            assert_abs_diff_eq!(student_tail(t), tail, epsilon = 1e-7);
        }
    }

    #[test]
    fn a_narrow_range_of_sizes_excuses_no_misfit() {
        let misfit = |lost: u32| Misfit { nodes: (30 - lost).into(), excess: f64::from(lost) };
        let reference: Vec<_> = (0..40).map(|index| misfit(index % 3)).chain([misfit(7)]).collect();
        assert!(Calibration::new(&reference).p_value(misfit(7)) < 0.05);
    }

    #[test]
    fn small_and_large_graphs_are_flagged_alike() {
        let random = &mut stream(0, 0);
        let mut draw =
            |nodes: f64| Misfit { nodes, excess: normal(random) / nodes.sqrt() - nodes.ln() };
        let mut reference: Vec<_> = (0..1000).map(|i| draw(f64::from(10 + i % 90))).collect();
        reference.push(Misfit { nodes: 2.0, excess: 500.0 });
        let calibration = Calibration::new(&reference);
        for nodes in [12.0, 95.0] {
            let flagged = (0..2000).filter(|_| calibration.p_value(draw(nodes)) < 0.05).count();
            assert!((60..140).contains(&flagged), "{flagged} of {nodes} nodes");
        }
    }
}
