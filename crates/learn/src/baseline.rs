//! How well graphs can be predicted from their node and edge counts alone: by nearest neighbours,
//! with k chosen by leave-one-out. Graphs of one size share one search.

use std::collections::BTreeMap;

use graphent_core::Graph;

use crate::categories::most_votes;
use crate::folds::Targets;
use crate::vectors::{Geometry, NEIGHBOR_COUNTS, nearest};

const CHOICES: usize = NEIGHBOR_COUNTS.len();
/// More training graphs than this are thinned evenly.
const MAX_GRAPHS: usize = 20_000;

type Size = (usize, usize);

/// The graphs of each size.
fn by_size<'a>(graphs: impl Iterator<Item = (usize, &'a &'a Graph)>) -> BTreeMap<Size, Vec<usize>> {
    let mut members = BTreeMap::<Size, Vec<usize>>::new();
    graphs.for_each(|(at, graph)| {
        members.entry((graph.node_count(), graph.edge_count())).or_default().push(at)
    });
    members
}

/// Edges per node say what the edge count adds; the two counts themselves are nearly proportional.
fn coordinates(&(nodes, edges): &Size) -> [f64; 2] {
    [(nodes as f64).ln_1p(), (edges as f64 / (nodes as f64).max(1.0)).ln_1p()]
}

/// Counts the voters that it is given, and answers for all so far.
trait Tally: Clone {
    type Answer: Copy + Default;
    fn add(&mut self, graph: usize);
    fn answer(&self) -> Self::Answer;
    fn loss(&self, graph: usize, answer: Self::Answer) -> f64;
}

#[derive(Clone)]
struct Votes<'a>(&'a [usize], Vec<usize>);

impl Tally for Votes<'_> {
    type Answer = usize;

    fn add(&mut self, graph: usize) {
        self.1[self.0[graph]] += 1;
    }

    fn answer(&self) -> usize {
        most_votes(&self.1)
    }

    fn loss(&self, graph: usize, answer: usize) -> f64 {
        f64::from(self.0[graph] != answer)
    }
}

#[derive(Clone)]
struct Mean<'a>(&'a [f64], f64, usize);

impl Tally for Mean<'_> {
    type Answer = f64;

    fn add(&mut self, graph: usize) {
        (self.1, self.2) = (self.1 + self.0[graph], self.2 + 1);
    }

    fn answer(&self) -> f64 {
        self.1 / self.2.max(1) as f64
    }

    fn loss(&self, graph: usize, answer: f64) -> f64 {
        (self.0[graph] - answer).powi(2)
    }
}

struct Sizes {
    geometry: Geometry,
    places: Vec<[f32; 2]>,
    members: Vec<Vec<usize>>,
}

impl Sizes {
    fn place(geometry: &Geometry, size: &Size) -> [f32; 2] {
        std::array::from_fn(|axis| geometry.scaled(axis, coordinates(size)[axis]) as f32)
    }

    /// The sizes nearest to `place` that hold at least `graphs` graphs, and all tied with them.
    fn around(&self, [x, y]: [f32; 2], graphs: usize) -> Vec<(f32, usize)> {
        let distance = |[a, b]: &[f32; 2]| ((x - a) * (x - a) + (y - b) * (y - b)).sqrt();
        nearest(&self.places.iter().map(distance).collect::<Vec<_>>(), graphs)
    }

    /// The answer for each k. Graphs tied with the k-th all vote.
    fn poll<T: Tally>(
        &self,
        around: &[(f32, usize)],
        mut tally: T,
        may_vote: impl Fn(usize) -> bool,
    ) -> [T::Answer; CHOICES] {
        let (mut ties, mut voters) = (around.chunk_by(|a, b| a.0 == b.0), 0);
        NEIGHBOR_COUNTS.map(|k| {
            while voters < k
                && let Some(tied) = ties.next()
            {
                for &graph in
                    tied.iter().flat_map(|size| &self.members[size.1]).filter(|&&at| may_vote(at))
                {
                    tally.add(graph);
                    voters += 1;
                }
            }
            tally.answer()
        })
    }
}

fn predict<T: Tally>(
    train: &[&Graph],
    groups: Option<&[usize]>,
    tally: &T,
    test: &[&Graph],
) -> Vec<T::Answer> {
    let known = by_size(train.iter().enumerate().step_by(train.len().div_ceil(MAX_GRAPHS)));
    let rows: Vec<[f64; 2]> = known.keys().map(coordinates).collect();
    let geometry = Geometry::unit_cube(&rows.iter().map(|row| &row[..]).collect::<Vec<_>>());
    let places = known.keys().map(|size| Sizes::place(&geometry, size)).collect();
    let sizes = Sizes { geometry, places, members: known.into_values().collect() };

    let group = |graph: usize| groups.map_or(graph, |groups| groups[graph]);
    let group_sizes = groups.map(|groups| {
        crate::categories::counts(groups, groups.iter().max().map_or(0, |last| last + 1))
    });
    let mut losses = [0.0; CHOICES];
    for (&place, members) in sizes.places.iter().zip(&sizes.members) {
        let barred =
            group_sizes.as_ref().and_then(|all| members.iter().map(|&at| all[group(at)]).max());
        let around = sizes.around(place, NEIGHBOR_COUNTS[CHOICES - 1] + barred.unwrap_or(1));
        for &graph in members {
            let answers = sizes.poll(&around, tally.clone(), |other| group(other) != group(graph));
            losses
                .iter_mut()
                .zip(answers)
                .for_each(|(sum, answer)| *sum += tally.loss(graph, answer));
        }
    }
    let best = crate::verdict::highest(&losses.map(|loss| -loss));

    let mut answers = vec![T::Answer::default(); test.len()];
    for (size, members) in by_size(test.iter().enumerate()) {
        let around = sizes.around(Sizes::place(&sizes.geometry, &size), NEIGHBOR_COUNTS[best]);
        let answer = sizes.poll(&around, tally.clone(), |_| true)[best];
        members.into_iter().for_each(|graph| answers[graph] = answer);
    }
    answers
}

pub(crate) fn classes(train: &[&Graph], targets: &Targets, test: &[&Graph]) -> Vec<usize> {
    let votes = Votes(&targets.classes.codes, vec![0; targets.classes.names.len()]);
    predict(train, targets.group_codes(), &votes, test)
}

pub(crate) fn values(
    train: &[&Graph],
    values: &[f64],
    groups: Option<&[usize]>,
    test: &[&Graph],
) -> Vec<f64> {
    predict(train, groups, &Mean(values, 0.0, 0), test)
}
