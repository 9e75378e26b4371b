//! The entropy histogram of Ye, Wilson and Hancock.

use graphent_core::{DegreeCounts, Graph};
use graphent_entropy::edge_terms;

use crate::cuts::Cuts;

/// How the paper's histogram divides each arc's entropy term.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Scaling {
    /// Equations 5 and 6 as printed: by 2|V|, and by the number of arcs or of two-way arcs.
    #[default]
    PerEdge,
    /// By 2|V| alone, so that the bins add up to equation 3 (equation 4 when strongly directed).
    Sum,
}

graphent_core::named_enum!(Scaling { PerEdge => "per-edge", Sum => "sum" });

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct HistogramModel {
    strongly_directed: bool,
    scaling: Scaling,
    out_cuts: Cuts,
    in_cuts: Cuts,
}

impl HistogramModel {
    pub(crate) fn fit(
        counts: &DegreeCounts,
        quantiles: usize,
        strongly_directed: bool,
        scaling: Scaling,
    ) -> Self {
        let out_cuts = Cuts::from_counts(counts.outgoing(), quantiles);
        let in_cuts = Cuts::from_counts(counts.incoming(), quantiles);
        Self { strongly_directed, scaling, out_cuts, in_cuts }
    }

    pub(crate) fn bin_count(quantiles: usize, strongly_directed: bool) -> u128 {
        (quantiles as u128).saturating_pow(Self::axes(strongly_directed).len() as u32)
    }

    fn axes(strongly_directed: bool) -> &'static [&'static str] {
        match strongly_directed {
            true => &["source_out", "source_in", "target_in"],
            false => &["source_out", "source_in", "target_out", "target_in"],
        }
    }

    pub(crate) fn width(&self) -> usize {
        Self::bin_count(self.in_cuts.bin_count(), self.strongly_directed) as usize
    }

    pub(crate) fn columns(&self) -> Vec<String> {
        let bins = 1..=self.in_cuts.bin_count();
        Self::axes(self.strongly_directed).iter().fold(vec![String::new()], |names, axis| {
            let extend = |name: String| {
                let separator = if name.is_empty() { "" } else { "." };
                bins.clone().map(move |bin| format!("{name}{separator}{axis}{bin}"))
            };
            names.into_iter().flat_map(extend).collect()
        })
    }

    /// Adds the histogram of `graph` to a row of zeros.
    pub(crate) fn fill(&self, graph: &Graph, row: &mut [f64]) {
        let m = self.in_cuts.bin_count();
        let bins: Vec<(usize, usize)> = graph
            .nodes()
            .map(|node| graph.degree(node))
            .map(|degree| {
                (
                    self.out_cuts.bin(degree.outgoing() as f64),
                    self.in_cuts.bin(degree.incoming() as f64),
                )
            })
            .collect();
        let (mut two_way, mut arcs, mut two_way_arcs) = (vec![0.0; row.len()], 0, 0);
        edge_terms(graph).for_each(|term| {
            let (source, target) = (bins[term.source() as usize], bins[term.target() as usize]);
            let mut bin = source.0 * m + source.1;
            if !self.strongly_directed {
                bin = bin * m + target.0;
            }
            row[bin * m + target.1] += term.one_way();
            two_way[bin * m + target.1] += term.two_way();
            arcs += 1;
            two_way_arcs += usize::from(term.is_two_way());
        });
        let mut one_way_scale = 0.5 / graph.node_count().max(1) as f64;
        let mut two_way_scale = if self.strongly_directed { 0.0 } else { one_way_scale };
        if self.scaling == Scaling::PerEdge {
            one_way_scale /= usize::max(arcs, 1) as f64;
            two_way_scale /= usize::max(two_way_arcs, 1) as f64;
        }
        for (mass, two_way) in row.iter_mut().zip(two_way) {
            *mass = *mass * one_way_scale + two_way * two_way_scale;
        }
    }

    #[cfg(feature = "serde")]
    pub(crate) fn validate(&self) -> Result<(), crate::Error> {
        let m = self.in_cuts.bin_count();
        let fits = Self::bin_count(m, self.strongly_directed) <= crate::embedder::MOST_BINS as u128;
        crate::Error::check_saved(
            "quantiles",
            fits && self.in_cuts.is_valid(m) && self.out_cuts.is_valid(m),
        )
    }
}
