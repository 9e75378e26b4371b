//! Nearest neighbours. Rows tied with the k-th all vote, so training order never matters.

use graphent_core::internal::parallel;

use crate::categories::most_votes;
use crate::folds::Targets;
use crate::verdict::Verdict;

pub(crate) const NEIGHBOR_COUNTS: [usize; 8] = [1, 3, 5, 9, 15, 25, 41, 65];

#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(super) struct Knn {
    k: usize,
    classes: Vec<usize>,
}

impl Knn {
    pub(super) fn new(k: usize, classes: Vec<usize>) -> Self {
        Self { k, classes }
    }

    pub(super) fn judge(&self, distances: &[f32], class_count: usize) -> Verdict {
        let [verdict] = vote(distances, &self.classes, class_count, [self.k]);
        verdict
    }

    #[cfg(feature = "serde")]
    pub(super) fn is_valid(&self, row_count: usize, class_count: usize) -> bool {
        (1..=1 << 16).contains(&self.k)
            && row_count > 0
            && self.classes.len() == row_count
            && self.classes.iter().all(|&class| class < class_count)
    }
}

/// For each k, how many rows are classified correctly without the rows of their own group.
pub(super) fn leave_one_out(
    targets: &Targets,
    distances: impl Fn(usize, &mut Vec<f32>) + Sync + Send,
) -> [usize; NEIGHBOR_COUNTS.len()] {
    let classes = &targets.classes.codes;
    let answers = parallel::map_with(classes.len(), Vec::new, |row_distances, row| {
        distances(row, row_distances);
        targets.for_each_tied(row, |other| row_distances[other] = f32::INFINITY);
        vote(row_distances, classes, targets.classes.names.len(), NEIGHBOR_COUNTS).map(|v| v.class)
    });
    std::array::from_fn(|k| {
        answers.iter().zip(classes).filter(|(answers, class)| answers[k] == **class).count()
    })
}

/// The shares of the votes for each of the ascending `counts`. Rows at infinity do not vote.
fn vote<const N: usize>(
    distances: &[f32],
    classes: &[usize],
    class_count: usize,
    counts: [usize; N],
) -> [Verdict; N] {
    let nearest = nearest(distances, counts[N - 1]);
    let mut votes = vec![0; class_count];
    let mut ties = nearest.chunk_by(|a, b| a.0 == b.0);
    let mut voters = 0;
    counts.map(|k| {
        while voters < k
            && let Some(tied) = ties.next()
        {
            tied.iter().for_each(|&(_, row)| votes[classes[row]] += 1);
            voters += tied.len();
        }
        let scores = votes.iter().map(|&votes| votes as f64 / voters.max(1) as f64).collect();
        Verdict::new(most_votes(&votes), scores)
    })
}

/// At least the `k` nearest rows and all tied with them, nearest first.
pub(crate) fn nearest(distances: &[f32], k: usize) -> Vec<(f32, usize)> {
    let by_distance = |a: &(f32, usize), b: &(f32, usize)| a.0.total_cmp(&b.0);
    let mut nearest = Vec::with_capacity(distances.len().min(4 * k));
    let (mut bound, mut capacity) = (f32::MAX, 4 * k);
    for (row, &distance) in distances.iter().enumerate() {
        if distance <= bound {
            nearest.push((distance, row));
            if nearest.len() == capacity {
                bound = nearest.select_nth_unstable_by(k - 1, by_distance).1.0;
                nearest.retain(|candidate| candidate.0 <= bound);
                capacity = 2 * nearest.len() + 1;
            }
        }
    }
    nearest.sort_unstable_by(by_distance);
    nearest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tied_rows_all_vote_and_tied_classes_go_to_the_first() {
        assert_eq!(
            vote(&[1.0, 1.0, 1.0, 0.5, 9.0], &[1, 0, 1, 2, 0], 3, [1, 2, 5]).map(|v| v.class),
            [2, 1, 0]
        );
        let descending: Vec<f32> = (0..100).rev().map(|row| (row / 2) as f32).collect();
        assert_eq!(
            nearest(&descending, 3).iter().map(|n| n.0).take(4).collect::<Vec<_>>(),
            [0.0, 0.0, 1.0, 1.0]
        );
    }
}
