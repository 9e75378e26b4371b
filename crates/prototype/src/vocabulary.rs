//! The labels of nodes or of edges in a set of graphs.

use std::collections::BTreeMap;

use graphent_core::Labels;

use crate::math::{ln_factorial, ln_gamma};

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

    /// The position of each label; one past the end for a label that is not here.
    pub fn encode(&self, labels: Option<&Labels>) -> Vec<u32> {
        let code = |name: &str| {
            let found = self.counts.binary_search_by(|label| label.0.as_str().cmp(name));
            found.unwrap_or(self.len()) as u32
        };
        labels.filter(|_| !self.is_empty()).into_iter().flat_map(Labels::iter).map(code).collect()
    }

    /// The pooled probability of a label. An unknown one is priced as if its count were 0.
    pub fn probability(&self, label: u32) -> f64 {
        let count = self.counts.get(label as usize).map_or(0, |label| label.1);
        (f64::from(count) + 0.5) / self.total
    }

    pub fn pooled_cost(&self, labels: &[u32]) -> f64 {
        -labels.iter().map(|&label| self.probability(label).ln()).sum::<f64>()
    }

    /// What the labels seen at one place cost with a distribution of their own, against pooling.
    pub fn own_length(&self, seen: impl Iterator<Item = (u32, u32)> + Clone) -> f64 {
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
