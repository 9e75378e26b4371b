//! The entropy of exp(−βL)/Z, from probes cooled to y = exp(−βL/2) z.
//!
//! The mean of yᵀy is Z, that of β yᵀLy is an energy E, and the entropy is E/Z + ln Z. A cold state
//! has few directions, and each makes probes noisy. So the ground is counted exactly, and if that
//! is not enough, so is the span of some cooled probes (Hutch++, by Meyer, Musco, Musco and Woodruff).

use graphent_core::internal::Stage;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::chebyshev::Series;
use super::deflation::{Basis, Ground};
use super::diagonal::{FEWEST_BATCHES, SLACK};
use super::lanes::{LANES, Lanes, dot, map_runs};
use super::operator::Operator;
use super::{MARGIN, ROUNDING, Sampling};
use crate::{Error, Measurement, NodeShares};

/// Beyond this, single precision blurs the eigenvalues that matter.
const LARGEST_BETA: f64 = 1e5;

/// The size of the span that is counted exactly.
const BASIS_BATCHES: usize = 4;

/// A thermal state, in the form that products with it need.
pub(crate) struct Thermal<'a> {
    operator: Operator<'a>,
    ground: Ground,
    /// In the unit of the operator.
    beta: f64,
    cooling: Series,
}

impl<'a> Thermal<'a> {
    pub fn new(operator: Operator<'a>, ground: Ground, beta: f64) -> Result<Self, Error> {
        if beta > LARGEST_BETA {
            return Err(Error::TooColdToEstimate { scaled_beta: beta, limit: LARGEST_BETA });
        }
        Ok(Self { operator, ground, beta, cooling: Series::decay(beta / 2.0) })
    }

    pub fn estimate(&self, sampling: Sampling) -> Result<Measurement, Error> {
        Ok(self.sample(sampling, false)?.0)
    }

    pub fn node_shares(&self, sampling: Sampling) -> Result<NodeShares, Error> {
        let (total, Sums { whole, nodes, probes }) = self.sample(sampling, true)?;
        let [partition, _] = whole.means(probes);
        let relative_error = whole.error([1.0, 0.0], probes) / partition;
        let share = |node: &Tally| {
            let [mass, energy] = node.means(probes).map(|mean| mean / partition);
            let share = energy + mass * partition.ln();
            let own = node.error([partition.ln(), 1.0], probes) / partition;
            let rounding = self.rounding(partition) * mass.max(share).max(ROUNDING * mass.sqrt());
            (share, (own + (mass - share).abs() * relative_error).hypot(rounding))
        };
        let (shares, errors) = nodes.iter().map(share).unzip();
        Ok(NodeShares::estimated(total, shares, errors, SLACK * sampling.allowed(total.value())))
    }

    fn sample(&self, sampling: Sampling, by_node: bool) -> Result<(Measurement, Sums), Error> {
        let work = self.operator.entry_count().saturating_mul(self.cooling.degree() + 8);
        let fewest = if by_node { 2 * FEWEST_BATCHES } else { ((1 << 26) / work).clamp(2, 4) };
        let most = ((1 << 31) / work).clamp(2 * FEWEST_BATCHES, 1024);
        let stage = sampling.observer.stage("estimating the entropy", most * LANES);
        let mut random = ChaCha8Rng::seed_from_u64(sampling.seed);
        let mut basis: Option<Basis> = None;
        let mut sums = self.ground_sums(by_node);
        loop {
            let mut probes = self.excited_probes(|_| random.next_u32())?;
            basis.iter().for_each(|basis| basis.remove_from_lanes(&mut probes));
            self.add(probes, &mut sums, Tally::add_sampled, &stage)?;
            sums.probes += LANES;
            stage.advance(LANES)?;
            let batches = sums.probes / LANES;
            if batches < fewest {
                continue;
            }
            let [partition, energy] = sums.whole.means(sums.probes);
            let entropy = (energy / partition + partition.ln()).max(0.0);
            let noise = sums.whole.error([1.0 - energy / partition, 1.0], sums.probes) / partition;
            let (allowed, rounding) = (sampling.allowed(entropy), self.rounding(partition));
            let wanted = rounding.max(MARGIN * allowed);
            let node_noise = |node: &Tally| node.error([partition.ln(), 1.0], sums.probes);
            let by_nodes = sums.nodes.iter().map(node_noise).sum::<f64>() / partition / SLACK;
            let shortfall = noise.max(by_nodes) / wanted;
            if basis.is_none() && shortfall > 2.0 {
                let cooled = |_| {
                    let once = self.cool(self.excited_probes(|_| random.next_u32())?, &stage)?;
                    self.cool(once, &stage)
                };
                let span = (0..BASIS_BATCHES).map(cooled).collect::<Result<Vec<_>, _>>()?;
                sums = self.ground_sums(by_node);
                for batch in basis.insert(Basis::spanning(&span, &self.ground)?).batches() {
                    self.add(batch, &mut sums, Tally::add_exact, &stage)?;
                }
            } else if shortfall <= 1.0 || batches >= most {
                return Ok((Measurement::estimated(entropy, noise.hypot(rounding), allowed), sums));
            }
        }
    }

    fn excited_probes(&self, signs: impl FnMut(usize) -> u32) -> Result<Vec<Lanes>, Error> {
        let mut probes = self.operator.probes(signs)?;
        self.ground.remove_from_lanes(&mut probes);
        Ok(probes)
    }

    fn cool(&self, vectors: Vec<Lanes>, stage: &Stage) -> Result<Vec<Lanes>, Error> {
        self.cooling.apply(&self.operator, vectors, stage)
    }

    /// Single precision moves each eigenvalue a little, and leaves a trace of every hot direction.
    fn rounding(&self, partition: f64) -> f64 {
        let hot = (self.operator.nodes.len() * self.cooling.degree()) as f64 / partition;
        ROUNDING * (10.0 + self.beta + ROUNDING * self.beta * hot)
    }

    fn ground_sums(&self, by_node: bool) -> Sums {
        let mut sums = Sums::default();
        sums.whole.add_exact([self.ground.vectors.len() as f64, 0.0]);
        if by_node {
            sums.nodes.resize(self.operator.diagonal.len(), Tally::default());
            for &(node, entry) in self.ground.vectors.iter().flatten() {
                sums.nodes[node].add_exact([entry * entry, 0.0]);
            }
        }
        sums
    }

    /// Cools `vectors`, and records the mass and energy of each.
    fn add(
        &self,
        vectors: Vec<Lanes>,
        sums: &mut Sums,
        record: fn(&mut Tally, [f64; 2]),
        stage: &Stage,
    ) -> Result<(), Error> {
        let cooled = self.cool(vectors, stage)?;
        let image = self.operator.times(&cooled)?;
        let record_rows = |tally: &mut Tally, rows: &[Lanes], image: &[Lanes]| {
            for (mass, energy) in dot(rows, rows).into_iter().zip(dot(rows, image)) {
                record(tally, [mass, self.beta * energy]);
            }
        };
        record_rows(&mut sums.whole, &cooled, &image);
        map_runs(&mut sums.nodes, |first, run| {
            for (node, tally) in (first..).zip(run) {
                record_rows(tally, &cooled[node..=node], &image[node..=node]);
            }
        });
        Ok(())
    }
}

#[derive(Default)]
struct Sums {
    whole: Tally,
    /// Empty unless shares are wanted.
    nodes: Vec<Tally>,
    probes: usize,
}

/// A mass and an energy, each with an exact part and a sampled one.
#[derive(Clone, Default)]
struct Tally {
    exact: [f64; 2],
    sampled: [f64; 2],
    products: [[f64; 2]; 2],
}

impl Tally {
    fn add_exact(&mut self, pair: [f64; 2]) {
        self.exact = [0, 1].map(|i| self.exact[i] + pair[i]);
    }

    fn add_sampled(&mut self, pair: [f64; 2]) {
        self.sampled = [0, 1].map(|i| self.sampled[i] + pair[i]);
        self.products = [0, 1].map(|i| [0, 1].map(|j| self.products[i][j] + pair[i] * pair[j]));
    }

    fn means(&self, probes: usize) -> [f64; 2] {
        [0, 1].map(|i| self.exact[i] + self.sampled[i] / probes as f64)
    }

    /// The standard error of a × mass + b × energy.
    fn error(&self, [a, b]: [f64; 2], probes: usize) -> f64 {
        let (count, [[masses, both], [_, energies]]) = (probes as f64, self.products);
        let sum = a * self.sampled[0] + b * self.sampled[1];
        let squares = a * a * masses + 2.0 * a * b * both + b * b * energies;
        ((squares - sum * sum / count).max(0.0) / (count * (count - 1.0))).sqrt()
    }
}
