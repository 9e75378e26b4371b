use std::fmt;

use crate::categories::Categories;

/// A class with fewer graphs than this is rare in any training set.
const FEW_GRAPHS: usize = 5;
/// The names that a message lists.
const LISTED: usize = 5;

/// Something that does not stop the work, but bears on how far its result can be trusted.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Warning {
    /// Of all `graphs`, `copies` have an identical one that can be on the other side of a split.
    Copies { copies: usize, graphs: usize },
    /// Of all test `graphs`, `copies` are identical to a training graph.
    CopiesInTest { copies: usize, graphs: usize },
    /// These classes, with their numbers of graphs, are too small to learn, or to be in each of the
    /// `folds` if there are any.
    RareClasses { classes: Vec<(String, usize)>, folds: Option<usize> },
    /// The largest class has this `share` of the graphs, so plain accuracy flatters.
    UnevenClasses { largest: String, share: f64 },
    /// The `classes` are many and all numbers, so they may be measurements.
    NumericClasses { classes: usize, graphs: usize },
    /// This many `graphs` have `labels` that training never saw. `what` says of which kind.
    UnseenLabels { what: &'static str, labels: Vec<String>, graphs: usize },
}

impl Warning {
    /// What the classes alone give cause for, so that it can be said before a long run. `folds` is
    /// the number of folds, if they are to be cross-validated.
    pub fn for_classes(
        classes: impl IntoIterator<Item = impl ToString>,
        folds: Option<usize>,
    ) -> Vec<Self> {
        Self::of_categories(&Categories::new(classes), folds)
    }

    /// Adds the warnings about one more batch of graphs to those about the batches before it.
    pub fn merge(all: &mut Vec<Self>, more: Vec<Self>) {
        for mut warning in more {
            if let Self::UnseenLabels { what, labels, graphs } = &mut warning {
                let is_same = |known: &Self| matches!(known, Self::UnseenLabels { what: kind, .. } if kind == what);
                let known = all.iter().position(is_same).map(|at| all.remove(at));
                if let Some(Self::UnseenLabels { labels: earlier, graphs: count, .. }) = known {
                    labels.extend(earlier);
                    labels.sort();
                    labels.dedup();
                    *graphs += count;
                }
            }
            all.push(warning);
        }
    }

    pub(crate) fn of_categories(classes: &Categories, folds: Option<usize>) -> Vec<Self> {
        let (names, graphs) = (&classes.names, classes.codes.len());
        let numbers: Option<Vec<f64>> = names.iter().map(|name| name.parse().ok()).collect();
        let look_measured = numbers.is_some_and(|numbers| {
            let has_fractions = numbers.iter().any(|number| number.fract() != 0.0);
            names.len() > if has_fractions { 5 } else { 10.max(graphs / 5) }
        });
        if look_measured {
            return vec![Self::NumericClasses { classes: names.len(), graphs }];
        }
        let sizes = names.iter().cloned().zip(classes.counts());
        let rare: Vec<_> = sizes.filter(|class| class.1 < folds.unwrap_or(FEW_GRAPHS)).collect();
        Vec::from_iter((!rare.is_empty()).then_some(Self::RareClasses { classes: rare, folds }))
    }

    pub(crate) fn of_imbalance(classes: &Categories) -> Option<Self> {
        let sizes = classes.counts();
        let largest = crate::categories::most_votes(&sizes);
        let share = sizes[largest] as f64 / classes.codes.len() as f64;
        (share > 0.8)
            .then(|| Self::UnevenClasses { largest: classes.names[largest].clone(), share })
    }

    pub(crate) fn of_copies(copies: usize, graphs: usize) -> Option<Self> {
        (copies > 0).then_some(Self::Copies { copies, graphs })
    }
}

fn list(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().saturating_sub(LISTED);
    let listed = items.take(LISTED).collect::<Vec<_>>().join(", ");
    if more == 0 { listed } else { format!("{listed} and {more} more") }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Copies { copies, graphs } => write!(
                f,
                "{copies} of {graphs} graphs have an identical copy in the data that the method uses; duplicates can make a score look better than it is"
            ),
            Self::CopiesInTest { copies, graphs } => write!(
                f,
                "{copies} of {graphs} test graphs are identical to a training graph; duplicates can make a score look better than it is"
            ),
            Self::RareClasses { classes, folds } => {
                let named =
                    list(classes.iter().map(|(class, graphs)| format!("{class:?} has {graphs}")));
                match folds {
                    Some(folds) => write!(
                        f,
                        "a rare class has fewer graphs than the {folds} folds, so its scores are unsure: {named}"
                    ),
                    None => {
                        write!(f, "a rare class has too few graphs to be learned well: {named}")
                    }
                }
            }
            Self::UnevenClasses { largest, share } => write!(
                f,
                "{:.1}% of the graphs have class {largest:?}, so the others will seldom be predicted; rank by probability, or balance the classes",
                100.0 * share
            ),
            Self::NumericClasses { classes, graphs } => write!(
                f,
                "{graphs} graphs have {classes} classes that are all numbers; if they are measurements, predict them as values"
            ),
            Self::UnseenLabels { what, labels, graphs } => {
                let (subject, named) = (
                    if *graphs == 1 { "graph has" } else { "graphs have" },
                    labels.iter().map(|label| format!("{label:?}")),
                );
                write!(f, "{graphs} {subject} {what} unseen in training: {}", list(named))
            }
        }
    }
}
