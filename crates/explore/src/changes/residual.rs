//! The difference between the density matrix of a graph and that of its history.
//!
//! An arc joins the sending end of one node to the receiving end of another, so a directed graph is
//! an undirected one on twice the nodes.

use foldhash::HashMap;
use graphent_core::{Graph, Labels, Observer};

use super::lanczos::{Extreme, SparseMatrix};
use crate::Error;

/// The largest of many degrees scatters more than the largest eigenvalue does. Over this factor,
/// its noise stays under the eigenvalue's.
const DEGREE_SCATTER: f64 = 1.4;

/// What is kept of a graph with an edge.
#[derive(Debug, Clone)]
pub(super) struct Window {
    names: Labels,
    is_directed: bool,
    /// Each edge with its entry in A / Σ d.
    edges: Vec<(u32, u32, f64)>,
    /// The Σ d of a graph without weights that is as noisy.
    samples: f64,
    ln_volume: f64,
}

impl Window {
    pub fn new(graph: &Graph, weighted: bool) -> Option<Self> {
        let weigh = |(from, to, weight)| (from, to, if weighted { weight } else { 1.0 });
        let mut edges: Vec<_> = graph.weighted_edges().map(weigh).collect();
        let largest = edges.iter().map(|edge| edge.2).reduce(f64::max)?;
        let volume: f64 = edges.iter().map(|edge| 2.0 * (edge.2 / largest)).sum();
        edges.iter_mut().for_each(|edge| edge.2 = edge.2 / largest / volume);
        Some(Self {
            names: graph.node_names()?.clone(),
            is_directed: graph.is_directed(),
            samples: 0.5 / edges.iter().map(|edge| edge.2 * edge.2).sum::<f64>(),
            ln_volume: largest.ln() + volume.ln(),
            edges,
        })
    }
}

pub(super) struct Residual<'a> {
    ends: Vec<End<'a>>,
    /// The difference of the adjacency parts, with each end scaled to about the same noise.
    matrix: SparseMatrix,
    /// The samples of the graph, but no more than is usual: being busy adds no evidence.
    samples: f64,
    /// The variance of a difference of shares, per unit of share.
    variance: f64,
    /// The usual Σ d over that of the graph.
    quietness: f64,
}

struct End<'a> {
    name: &'a str,
    is_receiving: bool,
    /// Its share of the degrees, now and in the history.
    shares: [f64; 2],
}

pub(super) struct Pattern {
    pub strength: f64,
    /// The eigenvalue, unless the pattern is in the degrees.
    among_edges: Option<Extreme>,
}

impl<'a> Residual<'a> {
    pub fn new(now: &'a Window, past: impl ExactSizeIterator<Item = &'a Window> + Clone) -> Self {
        let (count, past_samples) =
            (past.len() as f64, past.clone().map(|w| w.samples).sum::<f64>());
        let (mut ends, mut entries) = (Vec::<End>::new(), Vec::new());
        let mut known: HashMap<(&str, bool), u32> = HashMap::default();
        let weighed = past.clone().map(|window| (window, 1, window.samples / past_samples));
        for (window, side, weight) in [(now, 0, 1.0)].into_iter().chain(weighed) {
            let names: Vec<&str> = window.names.iter().collect();
            let mut places = vec![[None; 2]; names.len()];
            for &(from, to, entry) in &window.edges {
                let entry = weight * entry;
                let pair = [(from, false), (to, window.is_directed)].map(|(node, is_receiving)| {
                    let name = names[node as usize];
                    let place = places[node as usize][usize::from(is_receiving)]
                        .get_or_insert_with(|| {
                            *known.entry((name, is_receiving)).or_insert_with(|| {
                                ends.push(End { name, is_receiving, shares: [0.0; 2] });
                                ends.len() as u32 - 1
                            })
                        });
                    ends[*place as usize].shares[side] += entry;
                    *place
                });
                entries.push((pair, if side == 0 { entry } else { -entry }));
            }
        }
        // Adding the mean share keeps the nodes with few edges from being the noisiest.
        let (own, mean) = (now.samples / (now.samples + past_samples), 1.0 / ends.len() as f64);
        let scale =
            |end: &End| (own * end.shares[0] + (1.0 - own) * end.shares[1] + mean).sqrt().recip();
        let matrix = SparseMatrix::new(entries, &ends.iter().map(scale).collect::<Vec<_>>());
        let samples = now.samples.min(past_samples / count);
        let ratios = past.map(|window| (window.ln_volume - now.ln_volume).min(100.0).exp());
        let (variance, quietness) =
            (1.0 / samples + 1.0 / past_samples, ratios.sum::<f64>() / count);
        Self { ends, matrix, samples, variance, quietness }
    }

    pub fn is_disjoint(&self) -> bool {
        !self.ends.iter().any(|end| end.shares[0] > 0.0 && end.shares[1] > 0.0)
    }

    pub fn strongest_pattern(&self, observer: &Observer) -> Result<Pattern, Error> {
        let size = self.ends.len() as f64;
        let extreme = self.matrix.extreme(self.start(), observer)?;
        // Noise alone has a semicircle of eigenvalues, whose squared radius is also about the entry
        // of a single edge. In a quiet graph, those entries are the larger.
        let squared_radius = size * self.variance;
        let edges = extreme.magnitude / squared_radius.sqrt().hypot(squared_radius);
        // The largest of n normal deviates is about √(2 ln 2n).
        let largest_jump = self.jumps().fold(0.0, f64::max);
        let degrees = largest_jump / (2.0 * (2.0 * size).ln()).sqrt() / DEGREE_SCATTER;
        Ok(Pattern {
            strength: edges.max(degrees),
            among_edges: (edges >= degrees).then_some(extreme),
        })
    }

    /// Up to `most` names of nodes that are at least half as involved as the first.
    pub fn nodes(&self, pattern: &Pattern, most: usize) -> Result<Vec<String>, Error> {
        let parts: Vec<f64> = match &pattern.among_edges {
            Some(extreme) => self.matrix.vector(self.start(), extreme)?,
            None => self.jumps().collect(),
        };
        let top = parts.iter().fold(0.0, |top, part| part.abs().max(top));
        // Nodes that differ by rounding alone go by name.
        let rank =
            |(part, end): (&f64, &End<'a>)| (-(1e6 * part.abs() / top).round() as i32, end.name);
        let mut ranked: Vec<_> =
            parts.iter().zip(&self.ends).map(rank).filter(|r| r.0 <= -500_000).collect();
        ranked.sort_unstable();
        let mut names: Vec<String> = Vec::new();
        for (_, name) in ranked {
            if names.len() < most && !names.iter().any(|known| known == name) {
                names.push(name.to_owned());
            }
        }
        Ok(names)
    }

    /// How far the degree of each end has moved, in standard deviations. A node that keeps either
    /// its share or its number of edges has not moved.
    fn jumps(&self) -> impl Iterator<Item = f64> + '_ {
        // Anscombe's root gives counts of any mean the same variance.
        let root = |share: f64| 2.0 * (share + 0.375 / self.samples).sqrt();
        self.ends.iter().map(move |&End { shares: [now, before], .. }| {
            let same_count = before * self.quietness;
            let nearest = now.clamp(before.min(same_count), before.max(same_count));
            (root(now) - root(nearest)).abs() / self.variance.sqrt()
        })
    }

    /// An irregular vector that follows the names, so that the order of the nodes plays no part.
    fn start(&self) -> Vec<f64> {
        let entry = |end: &End| {
            let bytes = end.name.bytes().chain([u8::from(end.is_receiving)]);
            let code =
                bytes.fold(1u32, |code, byte| code.wrapping_mul(257).wrapping_add(byte.into()));
            f64::from(code.wrapping_mul(code | 1)).sin()
        };
        self.ends.iter().map(entry).collect()
    }
}
