//! The labels of nodes or of edges in a set of graphs.

use std::collections::BTreeMap;

use graphent_core::Labels;
use rand::RngExt;

use crate::math::{argmin, ln_factorial, ln_gamma};
use crate::random::{Random, weighted};

/// The labels seen at one node or between two, each with its count.
pub(crate) trait Seen: Iterator<Item = (u32, u32)> + Clone {}

impl<I: Iterator<Item = (u32, u32)> + Clone> Seen for I {}

/// Each label with its count, sorted by name. Empty if such labels are not used.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Vocabulary {
    pub counts: Vec<(String, u32)>,
    total: f64,
}

impl Vocabulary {
    pub fn new(counts: Vec<(String, u32)>) -> Self {
        Self { total: counts.iter().map(|label| f64::from(label.1) + 0.5).sum(), counts }
    }

    pub fn fit<'a>(labels: impl Iterator<Item = &'a Labels>) -> Self {
        let mut counts = BTreeMap::new();
        labels.flat_map(Labels::iter).for_each(|label| *counts.entry(label).or_insert(0) += 1);
        Self::new(counts.into_iter().map(|(name, count)| (name.to_owned(), count)).collect())
    }

    pub fn len(&self) -> usize {
        self.counts.len()
    }

    pub fn is_empty(&self) -> bool {
        self.counts.is_empty()
    }

    pub fn name(&self, label: u32) -> &str {
        &self.counts[label as usize].0
    }

    /// The position of a label; one past the end if it is not here.
    pub fn code(&self, name: &str) -> u32 {
        let found = self.counts.binary_search_by(|label| label.0.as_str().cmp(name));
        found.unwrap_or(self.len()) as u32
    }

    pub fn encode(&self, labels: Option<&Labels>) -> Vec<u32> {
        let names = labels.filter(|_| !self.is_empty()).into_iter().flat_map(Labels::iter);
        names.map(|name| self.code(name)).collect()
    }

    /// The pooled probability of a label. An unknown one is priced as if its count were 0.
    pub fn probability(&self, label: u32) -> f64 {
        let count = self.counts.get(label as usize).map_or(0, |label| label.1);
        (f64::from(count) + 0.5) / self.total
    }

    pub fn pooled_cost(&self, labels: &[u32]) -> f64 {
        -labels.iter().map(|&label| self.probability(label).ln()).sum::<f64>()
    }

    /// The probability of `label` at a place where these were `seen`.
    pub fn probability_after(&self, seen: impl Seen, label: u32) -> f64 {
        let count = seen.clone().find(|seen| seen.0 == label).map_or(0, |seen| seen.1);
        let total: u32 = seen.map(|seen| seen.1).sum();
        (f64::from(count) + self.probability(label)) / (f64::from(total) + 1.0)
    }

    /// The likeliest label at such a place. There must be labels.
    pub fn likeliest(&self, seen: impl Seen) -> u32 {
        let weight = |&(label, count): &(u32, u32)| -f64::from(count) - self.probability(label);
        let best = seen.min_by(|a, b| weight(a).total_cmp(&weight(b))).map(|seen| seen.0);
        best.unwrap_or_else(|| argmin(self.counts.iter().map(|l| -f64::from(l.1))) as u32)
    }

    /// Draws a label for such a place, or for clutter. There must be labels.
    pub fn draw(&self, seen: Option<impl Seen>, random: &mut Random) -> &str {
        // Nearly always a label that was seen here; scanning the whole list is the rare case.
        let total = seen.clone().map(|seen| seen.map(|(_, count)| count).sum::<u32>());
        let is_own = total.is_some_and(|total| random.random_range(0..=total) > 0);
        self.name(match seen.filter(|_| is_own) {
            Some(mut seen) => {
                let position = weighted(seen.clone().map(|seen| f64::from(seen.1)), random);
                seen.nth(position).map_or(0, |seen| seen.0)
            }
            None => weighted((0..self.len() as u32).map(|l| self.probability(l)), random) as u32,
        })
    }

    /// What the labels seen at one place cost with a distribution of their own, against pooling.
    pub fn own_length(&self, seen: impl Seen) -> f64 {
        let label = |(label, count): (u32, u32)| {
            let (pooled, count) = (self.probability(label), f64::from(count));
            ln_gamma(count + pooled) - ln_gamma(pooled) - count * pooled.ln()
        };
        match seen.clone().map(|(_, count)| count as usize).sum() {
            0 => 0.0,
            total => ln_factorial(total) - seen.map(label).sum::<f64>(),
        }
    }
}
