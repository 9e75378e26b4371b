//! Weighs what a graph's code lengths say about its class against what its outline says.
//!
//! Where prototypes fit loosely, code lengths differ by many nats of noise. Their independent nodes
//! and edges also blur a class's size and overall shape. Held-out graphs show how far to trust each.

use graphent_core::Graph;
use graphent_core::internal::parallel;

use crate::Error;
use crate::math::{argmin, log_sum_exp};
use crate::outline::{COUNTS, LENGTH, Outline, Whitening, outline};

const TRUSTS: [f64; 9] = [1.0, 0.7, 0.5, 0.35, 0.25, 0.17, 0.12, 0.08, 0.05];
const OUTLINE_WEIGHTS: [f64; 5] = [0.0, 0.25, 0.5, 1.0, 1.5];
/// In the units of whitened outlines.
const BANDWIDTHS: [f64; 4] = [0.7, 0.45, 0.3, 0.2];
/// Outlines get a say only if they lower the summed squared error by this much per unit of weight.
const OUTLINE_PENALTY: f64 = 0.5;

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct Blend {
    /// The weight of a code length.
    trust: f64,
    outline_weight: f64,
    bandwidth: f64,
    /// How many of the numbers of an outline are used, from the first.
    length: usize,
    whitening: Box<Whitening>,
    /// Those of the training graphs, whitened, by class.
    outlines: Vec<Vec<Outline>>,
}

/// A training graph, with its code lengths under prototypes that were learned without it.
pub(crate) struct HeldOut {
    pub class: usize,
    /// Its position in its class.
    pub member: usize,
    pub code_lengths: Vec<f64>,
}

impl Blend {
    /// The weights under which the classes of `held_out` are best foreseen.
    pub fn fit(
        classes: &[Vec<&Graph>],
        held_out: &[HeldOut],
        aligned: bool,
    ) -> Result<Self, Error> {
        let of_class =
            |all: &Vec<&Graph>| parallel::try_map(all.len(), |at| outline(all[at], aligned));
        let mut outlines: Vec<Vec<Outline>> =
            classes.iter().map(of_class).collect::<Result<_, _>>()?;
        let whitening = Box::new(Whitening::fit(&outlines.concat()));
        outlines.iter_mut().flatten().for_each(|each| *each = whitening.apply(each));
        let mut blend = Self {
            trust: 1.0,
            outline_weight: 0.0,
            bandwidth: 1.0,
            length: LENGTH,
            whitening,
            outlines,
        };
        let priors: Vec<f64> = classes.iter().map(|graphs| (graphs.len() as f64).ln()).collect();
        let mut trials = Vec::new();
        for (length, bandwidth) in [COUNTS, LENGTH].iter().flat_map(|&l| BANDWIDTHS.map(|b| (l, b)))
        {
            (blend.length, blend.bandwidth) = (length, bandwidth);
            let costs = |&HeldOut { class, member, .. }: &HeldOut| {
                blend.outline_costs(&blend.outlines[class][member], Some((class, member)))
            };
            let costs: Vec<Vec<f64>> = held_out.iter().map(costs).collect();
            for (weight, trust) in OUTLINE_WEIGHTS.iter().flat_map(|&w| TRUSTS.map(|t| (w, t))) {
                let error = |(case, costs): (&HeldOut, &Vec<f64>)| {
                    let odds =
                        |c: usize| priors[c] - trust * case.code_lengths[c] - weight * costs[c];
                    squared_error(&Vec::from_iter((0..priors.len()).map(odds)), case.class)
                };
                let errors: f64 = held_out.iter().zip(&costs).map(error).sum();
                trials
                    .push((errors + OUTLINE_PENALTY * weight, (trust, weight, bandwidth, length)));
            }
        }
        let (trust, outline_weight, bandwidth, length) =
            trials[argmin(trials.iter().map(|trial| trial.0))].1;
        Ok(Self { trust, outline_weight, bandwidth, length, ..blend })
    }

    /// Turns the code length of `graph` under each class into the cost of that class.
    pub fn apply(
        &self,
        graph: &Graph,
        aligned: bool,
        code_lengths: &mut [f64],
    ) -> Result<(), Error> {
        let costs = self.outline_costs(&self.whitening.apply(&outline(graph, aligned)?), None);
        for (length, cost) in code_lengths.iter_mut().zip(costs) {
            *length = self.trust * *length + self.outline_weight * cost;
        }
        Ok(())
    }

    /// −ln of each class's kernel density at `outline`, without the class and member `left_out`.
    fn outline_costs(&self, outline: &Outline, left_out: Option<(usize, usize)>) -> Vec<f64> {
        let kernel = |other: &Outline| {
            let squares = outline.iter().zip(other).take(self.length).map(|(a, b)| (a - b).powi(2));
            let square = squares.sum::<f64>() * LENGTH as f64 / self.length as f64;
            // Student's tails keep an outline that no class has had from deciding alone.
            (1.0 + (square / (6.0 * self.bandwidth.powi(2))).min(1e30))
                .powi(-3 - self.length as i32 / 2)
        };
        let cost = |(class, members): (usize, &Vec<Outline>)| {
            let others = (0..members.len()).filter(|&member| left_out != Some((class, member)));
            (others.clone().count() as f64 / others.map(|at| kernel(&members[at])).sum::<f64>())
                .ln()
        };
        self.outlines.iter().enumerate().map(cost).collect()
    }

    #[cfg(feature = "serde")]
    pub fn is_valid(&self, classes: usize) -> bool {
        let mut numbers = self.outlines.iter().flatten().chain(&self.whitening.0).flatten();
        [self.trust, self.bandwidth].iter().all(|value| (1e-3..=1e3).contains(value))
            && (0.0..=1e3).contains(&self.outline_weight)
            && (1..=LENGTH).contains(&self.length)
            && numbers.all(|number| number.abs() <= 1e30)
            && self.outlines.len() == classes
            && self.outlines.iter().all(|members| !members.is_empty())
    }
}

/// The Brier score, which one wild graph cannot swamp as it would the log loss.
fn squared_error(log_odds: &[f64], truth: usize) -> f64 {
    let total = log_sum_exp(log_odds.iter().copied());
    let error = |(class, odds): (usize, &f64)| (odds - total).exp() - f64::from(class == truth);
    log_odds.iter().enumerate().map(error).map(|error| error * error).sum()
}
