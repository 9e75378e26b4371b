//! Dividing graphs into folds.

use graphent_core::Stage;
use graphent_core::internal::parallel;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::Error;
use crate::categories::Categories;

/// Folds run side by side only while their distance tables together stay under this many entries.
const TABLE_BUDGET: usize = 1 << 27;

/// The graphs on each side of one fold, in ascending order.
#[derive(Debug, Clone)]
pub(crate) struct Split {
    pub(crate) train: Vec<usize>,
    pub(crate) test: Vec<usize>,
}

/// What a fit knows about its graphs.
#[derive(Debug, Clone)]
pub(crate) struct Targets {
    pub(crate) classes: Categories,
    pub(crate) groups: Option<Categories>,
}

impl Targets {
    pub(crate) fn select(&self, graphs: &[usize]) -> Self {
        Self {
            classes: self.classes.select(graphs),
            groups: self.groups.as_ref().map(|g| g.select(graphs)),
        }
    }

    pub(crate) fn group_codes(&self) -> Option<&[usize]> {
        self.groups.as_ref().map(|groups| &groups.codes[..])
    }

    /// Visits the graphs that must stay on the same side of a split as `graph`, itself included.
    pub(crate) fn for_each_tied(&self, graph: usize, mut visit: impl FnMut(usize)) {
        match self.group_codes() {
            Some(codes) => {
                (0..codes.len()).filter(|&other| codes[other] == codes[graph]).for_each(visit)
            }
            None => visit(graph),
        }
    }

    /// The fold of each graph, with the classes spread as evenly as the groups allow.
    pub(crate) fn assign(&self, folds: usize, seed: u64, repeat: usize) -> Vec<usize> {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(repeat as u64);
        match &self.groups {
            None => deal_graphs(&self.classes, folds, &mut rng),
            Some(groups) => place_groups(&self.classes, groups, folds, &mut rng),
        }
    }

    /// The folds that have graphs on both sides.
    pub(crate) fn splits(&self, folds: usize, seed: u64, repeat: usize) -> Vec<Split> {
        let fold_of = self.assign(folds, seed, repeat);
        let split = |fold: usize| {
            let (test, train) = (0..fold_of.len()).partition(|&graph| fold_of[graph] == fold);
            Split { train, test }
        };
        (0..folds)
            .map(split)
            .filter(|split| !split.train.is_empty() && !split.test.is_empty())
            .collect()
    }
}

fn deal_graphs(classes: &Categories, folds: usize, rng: &mut ChaCha8Rng) -> Vec<usize> {
    let mut deck: Vec<usize> = (0..classes.codes.len()).collect();
    deck.shuffle(rng);
    deck.sort_by_key(|&graph| classes.codes[graph]);
    let mut fold_of = vec![0; deck.len()];
    deck.into_iter().enumerate().for_each(|(position, graph)| fold_of[graph] = position % folds);
    fold_of
}

/// Largest group first, each into the fold that so far holds least of that group's classes.
fn place_groups(
    classes: &Categories,
    groups: &Categories,
    folds: usize,
    rng: &mut ChaCha8Rng,
) -> Vec<usize> {
    let mut members = vec![Vec::new(); groups.names.len()];
    groups.codes.iter().enumerate().for_each(|(graph, &group)| members[group].push(graph));
    members.shuffle(rng);
    members.sort_by_key(|graphs| std::cmp::Reverse(graphs.len()));

    let class_sizes = classes.counts();
    let mut held = vec![vec![0_usize; class_sizes.len()]; folds];
    let mut fold_sizes = vec![0_usize; folds];
    let mut fold_of = vec![0; classes.codes.len()];
    for graphs in members {
        let crowding = |fold: usize| -> f64 {
            let share =
                |class: usize| held[fold][class] as f64 / (class_sizes[class] as f64).powi(2);
            graphs.iter().map(|&graph| share(classes.codes[graph])).sum()
        };
        let best = (0..folds).min_by(|&a, &b| {
            crowding(a).total_cmp(&crowding(b)).then(fold_sizes[a].cmp(&fold_sizes[b]))
        });
        let fold = best.unwrap_or(0);
        fold_sizes[fold] += graphs.len();
        for graph in graphs {
            held[fold][classes.codes[graph]] += 1;
            fold_of[graph] = fold;
        }
    }
    fold_of
}

pub(crate) fn pick<T: Copy>(items: &[T], indices: &[usize]) -> Vec<T> {
    indices.iter().map(|&index| items[index]).collect()
}

/// Runs each split, as many at once as tables of `side`² entries allow.
pub(crate) fn in_waves<R: Send>(
    splits: &[Split],
    side: usize,
    stage: &Stage<'_>,
    run: impl Fn(&Split) -> Result<R, Error> + Sync,
) -> Result<Vec<R>, Error> {
    let mut results = Vec::with_capacity(splits.len());
    for wave in splits.chunks((TABLE_BUDGET / side.pow(2)).max(1)) {
        results.extend(parallel::try_map(wave.len(), |index| {
            let result = run(&wave[index])?;
            stage.advance(1)?;
            Ok::<_, Error>(result)
        })?);
    }
    Ok(results)
}
