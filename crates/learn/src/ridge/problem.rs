//! What a fit knows about its graphs, in an order that does not depend on the caller's.

use std::collections::HashMap;
use std::ops::Range;

use super::algebra::Matrix;
use crate::examples::Examples;
use crate::folds::pick;

/// What is to be predicted.
#[derive(Debug, Clone)]
pub(crate) enum Response {
    Classes { codes: Vec<usize>, count: usize, balanced: bool },
    Values(Vec<f64>),
}

#[derive(Clone)]
pub(crate) struct Problem<'a> {
    pub(crate) examples: Examples<'a>,
    pub(crate) response: Response,
    pub(crate) groups: Option<Vec<usize>>,
}

/// A problem in canonical order. The graphs of a unit are held out together.
pub(super) struct Arranged<'a> {
    pub(super) problem: Problem<'a>,
    /// Where the caller had each graph.
    pub(super) origins: Vec<usize>,
    /// For each graph, a number that rises from one unit to the next.
    units: Vec<usize>,
}

/// How responses are centred, scaled and weighted.
#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(super) struct Scale {
    /// One per column of targets.
    pub(super) means: Vec<f64>,
    pub(super) unit: f64,
}

impl Scale {
    pub(super) fn restore(&self, targets: impl Iterator<Item = f64>) -> Vec<f64> {
        targets.zip(&self.means).map(|(target, mean)| mean + self.unit * target).collect()
    }
}

/// Two classes need one column: the second's.
pub(crate) fn class_columns(count: usize) -> Range<usize> {
    usize::from(count == 2)..count
}

impl Response {
    fn select(&self, graphs: &[usize]) -> Self {
        match *self {
            Self::Classes { ref codes, count, balanced } => {
                Self::Classes { codes: pick(codes, graphs), count, balanced }
            }
            Self::Values(ref values) => Self::Values(pick(values, graphs)),
        }
    }

    fn columns(&self) -> Range<usize> {
        match self {
            Self::Classes { count, .. } => class_columns(*count),
            Self::Values(_) => 0..1,
        }
    }

    fn get(&self, graph: usize, column: usize) -> f64 {
        match self {
            Self::Classes { codes, .. } => f64::from(codes[graph] == column),
            Self::Values(values) => values[graph],
        }
    }

    /// Numbers are all of one class.
    pub(super) fn class(&self, graph: usize) -> usize {
        match self {
            Self::Classes { codes, .. } => codes[graph],
            Self::Values(_) => 0,
        }
    }

    pub(super) fn class_sizes(&self) -> Vec<usize> {
        match self {
            Self::Classes { codes, count, .. } => crate::categories::counts(codes, *count),
            Self::Values(values) => vec![values.len()],
        }
    }

    /// The weight of a graph of each class; 1 on average.
    pub(super) fn class_weights(&self) -> Vec<f64> {
        match self {
            Self::Classes { balanced: true, .. } => crate::categories::balance(&self.class_sizes()),
            _ => vec![1.0; self.columns().end],
        }
    }
}

impl<'a> Problem<'a> {
    pub(super) fn len(&self) -> usize {
        self.examples.graphs.len()
    }

    pub(crate) fn select(&self, graphs: &[usize]) -> Self {
        Self {
            examples: self.examples.select(graphs),
            response: self.response.select(graphs),
            groups: self.groups.as_ref().map(|groups| pick(groups, graphs)),
        }
    }

    /// The groups, if there are two or more: a single one cannot be held out.
    pub(super) fn distinct_groups(&self) -> Option<&[usize]> {
        self.groups.as_deref().filter(|all| all.iter().any(|group| *group != all[0]))
    }

    pub(super) fn weights(&self, class_weights: &[f64]) -> Vec<f32> {
        (0..self.len()).map(|graph| class_weights[self.response.class(graph)] as f32).collect()
    }

    pub(super) fn scale(&self) -> Scale {
        let (weights, response) = (self.weights(&self.response.class_weights()), &self.response);
        let total: f64 = weights.iter().copied().map(f64::from).sum();
        let mean = |value: &dyn Fn(usize) -> f64| {
            let terms = weights.iter().zip(0..).map(|(&weight, at)| f64::from(weight) * value(at));
            terms.sum::<f64>() / total
        };
        let means: Vec<f64> =
            response.columns().map(|column| mean(&|at| response.get(at, column))).collect();
        let unit = match response {
            Response::Values(values) => mean(&|at| (values[at] - means[0]).abs()),
            Response::Classes { .. } => 1.0,
        };
        Scale { means, unit }
    }

    /// One row for each graph.
    pub(super) fn targets(&self, scale: &Scale) -> Matrix {
        let (columns, unit) = (self.response.columns(), scale.unit.max(f64::MIN_POSITIVE));
        Matrix::from_fn(self.len(), columns.len(), |graph, column| {
            let centred = self.response.get(graph, columns.start + column) - scale.means[column];
            (centred / unit).clamp(-1e9, 1e9) as f32
        })
    }

    /// A graph that is held out must take its group and its copies along, or they give it away.
    pub(super) fn arranged(&self) -> Arranged<'a> {
        let (identities, response) = (&self.examples.identities, &self.response);
        let key = |&graph: &usize| {
            let value = response.get(graph, 0).to_bits();
            (
                identities[graph],
                response.class(graph),
                value,
                self.groups.as_ref().map(|g| g[graph]),
            )
        };
        let mut origins: Vec<usize> = (0..self.len()).collect();
        origins.sort_by_key(key);

        let groups = self.distinct_groups();
        let (sizes, mut unit_of_group) = (response.class_sizes(), HashMap::new());
        let mut units = vec![0; self.len()];
        let mut position = 0;
        for copies in origins.chunk_by(|&a, &b| identities[a] == identities[b]) {
            // Where one graph makes up much of its class, new graphs will be copies too.
            let is_typical = copies.len() > 2.max(sizes[response.class(copies[0])] / 5);
            for (offset, &graph) in copies.iter().enumerate() {
                let (leader, unit) =
                    if is_typical { (graph, position + offset) } else { (copies[0], position) };
                units[graph] =
                    groups.map_or(unit, |all| *unit_of_group.entry(all[leader]).or_insert(unit));
            }
            position += copies.len();
        }
        origins.sort_by_key(|&graph| units[graph]);
        Arranged { problem: self.select(&origins), units: pick(&units, &origins), origins }
    }
}

impl Arranged<'_> {
    /// `graphs` are ascending.
    pub(super) fn select(&self, graphs: &[usize]) -> Self {
        Self {
            problem: self.problem.select(graphs),
            origins: pick(&self.origins, graphs),
            units: pick(&self.units, graphs),
        }
    }

    pub(super) fn units(&self) -> Vec<Range<usize>> {
        let mut end = 0;
        let range = |unit: &[usize]| {
            end += unit.len();
            end - unit.len()..end
        };
        self.units.chunk_by(usize::eq).map(range).collect()
    }

    /// Up to `count` graphs in ascending order: all of a rare class, and as many of each other one.
    /// Copies are chosen last.
    pub(super) fn sample(&self, count: usize) -> Vec<usize> {
        let (identities, response) = (&self.problem.examples.identities, &self.problem.response);
        let mut chosen: Vec<usize> = (0..identities.len()).collect();
        chosen.sort_by_key(|&graph| identities[graph]);
        let (mut taken, mut turns) = (vec![0; response.columns().end], vec![(0, 0); chosen.len()]);
        for copies in chosen.chunk_by(|&a, &b| identities[a] == identities[b]) {
            for (copy, &graph) in copies.iter().enumerate() {
                taken[response.class(graph)] += 1;
                turns[graph] = (copy, taken[response.class(graph)]);
            }
        }
        chosen.sort_by_key(|&graph| turns[graph]);
        chosen.truncate(count);
        chosen.sort_unstable();
        chosen
    }

    /// For each graph, whether its class is still known when its unit is held out.
    pub(super) fn can_be_judged(&self) -> Vec<bool> {
        let response = &self.problem.response;
        let (mut first, mut is_spread) = (HashMap::new(), vec![false; response.columns().end]);
        for (graph, unit) in self.units.iter().enumerate() {
            let class = response.class(graph);
            is_spread[class] |= *first.entry(class).or_insert(unit) != unit;
        }
        (0..self.units.len()).map(|graph| is_spread[response.class(graph)]).collect()
    }
}
