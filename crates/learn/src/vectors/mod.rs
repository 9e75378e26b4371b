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
use self::svm::Svm;
use crate::categories::most_votes;
use crate::folds::Targets;
use crate::{ClassifierKind, Error};

const INNER_FOLDS: usize = 3;
const MAX_SVM_CLASSES: usize = 1000;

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

/// What a classifier makes of one graph.
#[derive(Debug, Clone)]
pub(crate) struct Verdict {
    pub(crate) class: usize,
    /// One per class.
    pub(crate) scores: Vec<f64>,
}

impl VectorModel {
    pub(crate) fn fit_rows(
        rows: &Rows,
        targets: &Targets,
        settings: &Settings,
    ) -> Result<Self, Error> {
        let structure = rows.blocks().iter().filter(|b| b.0.is_structure()).map(|b| b.1).sum();
        let (width, values) = (rows.width(), rows.iter().collect::<Vec<_>>());
        let geometry = match structure {
            _ if rows.blocks().is_empty() => Geometry::unit_cube(&values),
            0 => Geometry::Manhattan { structure: width, node_data: 0 },
            _ => Geometry::Manhattan { structure, node_data: width - structure },
        };
        Self::fit(&values, geometry, targets, settings)
    }

    pub(crate) fn fit(
        rows: &[&[f64]],
        geometry: Geometry,
        targets: &Targets,
        settings: &Settings,
    ) -> Result<Self, Error> {
        let classes = targets.classes.names.len();
        if settings.kind == ClassifierKind::Svm && classes > MAX_SVM_CLASSES {
            return Err(Error::TooManyClasses { classes, limit: MAX_SVM_CLASSES });
        }
        let mut points = geometry.points(rows);
        let parts = points
            .iter()
            .map(|points| points.pairwise(geometry.metric()))
            .collect::<Result<Vec<_>, _>>()?;
        let (mix, decision) = match settings.kind {
            ClassifierKind::Knn => tune_knn(&geometry, &parts, targets),
            ClassifierKind::Svm => {
                let (mix, kernel, mut machines) = tune_svm(&geometry, &parts, targets, settings)?;
                let support = machines.keep_support_only();
                points = points.iter().map(|points| points.select(&support)).collect();
                (mix, Decision::Svm { kernel, machines })
            }
        };
        Ok(Self { geometry, mix, points, decision })
    }

    pub(crate) fn predict(&self, rows: &[&[f64]], class_count: usize) -> Vec<usize> {
        self.judge(rows, class_count).iter().map(|verdict| verdict.class).collect()
    }

    pub(crate) fn judge(&self, rows: &[&[f64]], class_count: usize) -> Vec<Verdict> {
        const BATCH: usize = 32;
        let predict_batch = |batch: usize| {
            let queries =
                self.geometry.points(&rows[batch * BATCH..rows.len().min((batch + 1) * BATCH)]);
            let pairs = queries.iter().zip(&self.points);
            let parts: Vec<Table> = pairs
                .map(|(queries, known)| queries.distances_to(known, self.geometry.metric()))
                .collect();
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
            (0..queries[0].len()).map(decide).collect::<Vec<_>>()
        };
        parallel::map(rows.len().div_ceil(BATCH), predict_batch).concat()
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

fn tune_knn(geometry: &Geometry, parts: &[Table], targets: &Targets) -> (Mix, Decision) {
    let mixes = geometry.mixes();
    let scores: Vec<usize> = mixes
        .iter()
        .flat_map(|mix| {
            knn::leave_one_out(targets, |row, distances| mix.distances(parts, row, distances))
        })
        .collect();
    let best = most_votes(&scores);
    let k = knn::NEIGHBOR_COUNTS[best % knn::NEIGHBOR_COUNTS.len()];
    (
        mixes[best / knn::NEIGHBOR_COUNTS.len()],
        Decision::Knn(Knn::new(k, targets.classes.codes.clone())),
    )
}

/// Tries every mix, kernel and C on the inner folds. A tie goes to the earlier, milder choice.
fn tune_svm(
    geometry: &Geometry,
    parts: &[Table],
    targets: &Targets,
    settings: &Settings,
) -> Result<(Mix, Kernel, Svm), Error> {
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

    let mut scores = Vec::new();
    for &candidate in &candidates {
        fill(&mut gram, candidate);
        let by_fold = parallel::try_map(splits.len(), |fold| {
            let split = &splits[fold];
            let correct = |machines: Svm| {
                split
                    .test
                    .iter()
                    .filter(|&&row| machines.judge(gram.row(row)).class == classes[row])
                    .count()
            };
            let counts: Vec<usize> = Svm::fit_path(&gram, classes, &split.train, &svm::COSTS)
                .into_iter()
                .map(correct)
                .collect();
            stage.advance(1).map(|()| counts)
        })?;
        scores.extend(
            (0..svm::COSTS.len())
                .map(|cost| by_fold.iter().map(|counts| counts[cost]).sum::<usize>()),
        );
    }

    let best = most_votes(&scores);
    let (candidate, cost) = (best / svm::COSTS.len(), best % svm::COSTS.len());
    if candidate + 1 != candidates.len() {
        fill(&mut gram, candidates[candidate]);
    }
    let everything: Vec<usize> = (0..classes.len()).collect();
    let machines = Svm::fit_path(&gram, classes, &everything, &svm::COSTS[cost..=cost]).remove(0);
    Ok((candidates[candidate].0, candidates[candidate].1, machines))
}
