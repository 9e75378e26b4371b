//! Classifiers of plain vectors, each tuned on its own training rows.

mod distances;
mod geometry;
mod knn;
mod svm;

use graphent_core::Observer;
use graphent_core::internal::parallel;
use graphent_embedding::Rows;

use self::distances::{Points, Table};
pub(crate) use self::geometry::Geometry;
use self::geometry::{Kernel, Mix};
use self::knn::Knn;
pub(crate) use self::knn::{NEIGHBOR_COUNTS, nearest};
use self::svm::Svm;
use crate::categories::most_votes;
use crate::folds::Targets;
use crate::verdict::Verdict;
use crate::{ClassifierKind, Error};

const INNER_FOLDS: usize = 3;
/// The most classes of any learner but nearest neighbours.
pub(crate) const MAX_CLASSES: usize = 1000;
/// Nearest neighbours are calibrated on about this many rows.
const CALIBRATION_ROWS: usize = 1000;

#[derive(Debug, Clone, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub(crate) struct Settings {
    pub(crate) kind: ClassifierKind,
    pub(crate) seed: u64,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) observer: Observer,
}

#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct VectorModel {
    geometry: Geometry,
    mix: Mix,
    /// The training rows that the decision refers to, one `Points` per part of the geometry.
    points: Vec<Points>,
    decision: Decision,
}

#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase", deny_unknown_fields))]
enum Decision {
    Svm { kernel: Kernel, machines: Svm },
    Knn(Knn),
}

/// A model, with what else its training gives.
pub(crate) struct Fit {
    pub(crate) model: VectorModel,
    /// The training rows that the model keeps.
    pub(crate) origins: Vec<usize>,
    pub(crate) held_out: HeldOut,
}

/// The true class and the scores of training rows, from models that had not seen them.
type HeldOut = Vec<(usize, Vec<f64>)>;

impl VectorModel {
    pub(crate) fn fit_rows(
        rows: &Rows,
        targets: &Targets,
        settings: &Settings,
    ) -> Result<Fit, Error> {
        let structure = rows.blocks().iter().filter(|b| b.0.is_structure()).map(|b| b.1).sum();
        let (width, values) = (rows.width(), rows.iter().collect::<Vec<_>>());
        let geometry = match structure {
            _ if rows.blocks().is_empty() => Geometry::unit_cube(&values),
            0 => Geometry::Manhattan { structure: width, node_data: 0 },
            _ => Geometry::Manhattan { structure, node_data: width - structure },
        };
        Self::fit(&values, geometry, targets, settings)
    }

    fn fit(
        rows: &[&[f64]],
        geometry: Geometry,
        targets: &Targets,
        settings: &Settings,
    ) -> Result<Fit, Error> {
        let classes = targets.classes.names.len();
        if settings.kind == ClassifierKind::Svm && classes > MAX_CLASSES {
            return Err(Error::TooManyClasses { classes, limit: MAX_CLASSES });
        }
        let mut points = geometry.points(rows);
        let parts = points
            .iter()
            .map(|points| points.pairwise(geometry.metric()))
            .collect::<Result<Vec<_>, _>>()?;
        let mut origins: Vec<usize> = (0..rows.len()).collect();
        let (mix, decision, held_out) = match settings.kind {
            ClassifierKind::Knn => tune_knn(&geometry, &parts, targets),
            ClassifierKind::Svm => {
                let (mix, kernel, mut machines, held_out) =
                    tune_svm(&geometry, &parts, targets, settings)?;
                origins = machines.keep_support_only();
                points = points.iter().map(|points| points.select(&origins)).collect();
                (mix, Decision::Svm { kernel, machines }, held_out)
            }
        };
        Ok(Fit { model: Self { geometry, mix, points, decision }, origins, held_out })
    }

    /// For each part of the geometry, the distances from `rows` to those that the model keeps.
    fn tables(&self, rows: &[&[f64]]) -> Vec<Table> {
        let pairs = self.geometry.points(rows).into_iter().zip(&self.points);
        pairs.map(|(queries, known)| queries.distances_to(known, self.geometry.metric())).collect()
    }

    pub(crate) fn distances(&self, row: &[f64]) -> Vec<f32> {
        let mut distances = Vec::new();
        self.mix.distances(&self.tables(&[row]), 0, &mut distances);
        distances
    }

    pub(crate) fn judge(&self, rows: &[&[f64]], class_count: usize) -> Vec<Verdict> {
        const BATCH: usize = 32;
        let predict_batch = |batch: usize| {
            let queries = &rows[batch * BATCH..rows.len().min((batch + 1) * BATCH)];
            let parts = self.tables(queries);
            let mut values = Vec::new();
            let decide = |query: usize| {
                self.mix.distances(&parts, query, &mut values);
                match &self.decision {
                    Decision::Knn(knn) => knn.judge(&values, class_count),
                    Decision::Svm { kernel, machines } => {
                        kernel.apply(&mut values);
                        machines.judge(&values)
                    }
                }
            };
            (0..queries.len()).map(decide).collect::<Vec<_>>()
        };
        parallel::map(rows.len().div_ceil(BATCH), predict_batch).concat()
    }

    #[cfg(feature = "serde")]
    pub(crate) fn row_count(&self) -> usize {
        self.points.first().map_or(0, Points::len)
    }

    #[cfg(feature = "serde")]
    pub(crate) fn is_valid(&self, width: usize, class_count: usize) -> bool {
        let Some(count) = self.points.first().map(Points::len) else { return false };
        let widths = self.geometry.part_widths();
        self.geometry.is_valid(width)
            && self.mix.is_valid()
            && self.points.len() == widths.len()
            && self
                .points
                .iter()
                .zip(widths)
                .all(|(points, width)| points.len() == count && points.width() == width)
            && match &self.decision {
                Decision::Svm { kernel, machines } => {
                    kernel.is_valid() && machines.is_valid(count, class_count)
                }
                Decision::Knn(knn) => knn.is_valid(count, class_count),
            }
    }
}

fn tune_knn(geometry: &Geometry, parts: &[Table], targets: &Targets) -> (Mix, Decision, HeldOut) {
    let mixes = geometry.mixes();
    let scores: Vec<usize> = mixes
        .iter()
        .flat_map(|mix| {
            knn::leave_one_out(targets, |row, distances| mix.distances(parts, row, distances))
        })
        .collect();
    let best = most_votes(&scores);
    let k = knn::NEIGHBOR_COUNTS[best % knn::NEIGHBOR_COUNTS.len()];
    let (mix, classes) = (mixes[best / knn::NEIGHBOR_COUNTS.len()], &targets.classes.codes);
    let (knn, stride) = (Knn::new(k, classes.clone()), classes.len().div_ceil(CALIBRATION_ROWS));
    let held_out = parallel::map_with(classes.len() / stride, Vec::new, |distances, at| {
        mix.distances(parts, at * stride, distances);
        targets.for_each_tied(at * stride, |other| distances[other] = f32::INFINITY);
        (classes[at * stride], knn.judge(distances, targets.classes.names.len()).scores)
    });
    (mix, Decision::Knn(knn), held_out)
}

/// Tries every mix, kernel and C on the inner folds. A tie goes to the earlier, milder choice.
fn tune_svm(
    geometry: &Geometry,
    parts: &[Table],
    targets: &Targets,
    settings: &Settings,
) -> Result<(Mix, Kernel, Svm, HeldOut), Error> {
    let kernels = geometry.kernels(&parts[0]);
    let candidates: Vec<(Mix, Kernel)> = geometry
        .mixes()
        .iter()
        .flat_map(|&mix| kernels.iter().map(move |&kernel| (mix, kernel)))
        .collect();
    let splits = targets.splits(INNER_FOLDS, settings.seed, 0);
    let stage = settings.observer.stage("tuning the classifier", candidates.len() * splits.len());
    let classes = &targets.classes.codes;
    let mut gram = Table::zeros(classes.len(), classes.len())?;
    let fill = |gram: &mut Table, (mix, kernel): (Mix, Kernel)| {
        gram.fill_rows(|row, values| {
            mix.distances(parts, row, values);
            kernel.apply(values);
        });
    };

    let (mut best, mut held_out) = (None::<(usize, usize, usize)>, Vec::new());
    for (candidate, &choice) in candidates.iter().enumerate() {
        fill(&mut gram, choice);
        let mut by_fold = parallel::try_map(splits.len(), |fold| {
            let split = &splits[fold];
            let judge = |machines: Svm| -> Vec<(usize, Verdict)> {
                split
                    .test
                    .iter()
                    .map(|&row| (classes[row], machines.judge(gram.row(row))))
                    .collect()
            };
            let path = Svm::fit_path(&gram, classes, &split.train, &svm::COSTS);
            let verdicts: Vec<_> = path.into_iter().map(judge).collect();
            stage.advance(1).map(|()| verdicts)
        })?;
        for cost in 0..svm::COSTS.len() {
            let verdicts: Vec<_> =
                by_fold.iter_mut().flat_map(|fold| fold[cost].drain(..)).collect();
            let correct =
                verdicts.iter().filter(|(truth, verdict)| verdict.class == *truth).count();
            if best.is_none_or(|(most, ..)| correct > most) {
                (best, held_out) = (Some((correct, candidate, cost)), verdicts);
            }
        }
    }
    // An inner fold may lack the last classes.
    let complete = |(truth, Verdict { mut scores, .. })| {
        scores.resize(targets.classes.names.len(), svm::UNSEEN_SCORE);
        (truth, scores)
    };
    let held_out = held_out.into_iter().map(complete).collect();

    let (_, candidate, cost) = best.unwrap_or_default();
    if candidate + 1 != candidates.len() {
        fill(&mut gram, candidates[candidate]);
    }
    let everything: Vec<usize> = (0..classes.len()).collect();
    let machines = Svm::fit_path(&gram, classes, &everything, &svm::COSTS[cost..=cost]).remove(0);
    Ok((candidates[candidate].0, candidates[candidate].1, machines, held_out))
}
