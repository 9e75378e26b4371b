//! A fitted detector, and its file.

use graphent_core::internal::parallel;
use graphent_core::{Graph, Observer, Schema};
use graphent_embedding::{Points, Space};

use super::Anomaly;
use super::nearest::Nearest;
use crate::Error;
use crate::metric::{Metric, QUERIES};

/// A fitted [`AnomalyDetector`](crate::AnomalyDetector). With the `serde` feature,
/// `graphent_model` saves it.
#[derive(Debug, Clone)]
pub struct AnomalyModel {
    fitted: Fitted,
    metric: Metric,
    observer: Observer,
}

/// All that is saved.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
struct Fitted {
    space: Space,
    points: Points,
    weights: Vec<f32>,
    neighbors: usize,
    /// The score of each reference among the others, in ascending order.
    scores: Vec<f64>,
    names: Option<Vec<String>>,
}

impl AnomalyModel {
    pub(super) fn new(
        space: Space,
        points: Points,
        metric: Metric,
        neighbors: usize,
        mut scores: Vec<f64>,
    ) -> Self {
        scores.sort_unstable_by(f64::total_cmp);
        let weights = metric.weights.clone();
        let fitted = Fitted { space, points, weights, neighbors, scores, names: None };
        Self { fitted, metric, observer: Observer::default() }
    }

    /// The direction and data that graphs must have.
    pub fn schema(&self) -> &Schema {
        self.fitted.space.schema()
    }

    /// The number of reference graphs. No p-value is under 1 / (this + 1).
    pub fn reference_count(&self) -> usize {
        self.fitted.points.len()
    }

    /// Keeps a name for each reference graph, by which to show [`Anomaly::nearest`].
    ///
    /// # Errors
    /// There is not one name for each.
    pub fn with_names(
        mut self,
        names: impl IntoIterator<Item = impl Into<String>>,
    ) -> Result<Self, Error> {
        let names: Vec<String> = names.into_iter().map(Into::into).collect();
        if names.len() != self.reference_count() {
            let (name, value) = ("the number of names", names.len().to_string());
            return Err(Error::InvalidParameter { name, value, expected: "one per reference" });
        }
        self.fitted.names = Some(names);
        Ok(self)
    }

    /// The names of the reference graphs, if it was given any.
    pub fn names(&self) -> Option<&[String]> {
        self.fitted.names.as_deref()
    }

    /// Watches the scoring, and can stop it. This setting is not saved.
    #[must_use]
    pub fn observer(mut self, observer: Observer) -> Self {
        self.fitted.space = self.fitted.space.observer(observer.clone());
        Self { observer, ..self }
    }

    /// Judges each graph against the references. Its result depends on no other graph given here.
    ///
    /// # Errors
    /// A graph does not meet the [`schema`](Self::schema), or the observer asks to stop.
    pub fn score<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
    ) -> Result<Vec<Anomaly>, Error> {
        let (points, references) = (self.fitted.space.points(graphs)?, self.reference_count());
        let stage = self.observer.stage("scoring graphs", points.len());
        let bands: Vec<_> = points.chunks(QUERIES).collect();
        let found = parallel::try_map(bands.len(), |band| {
            stage.advance(bands[band].len())?;
            Nearest::of(bands[band], &self.metric, references, self.fitted.neighbors)
        })?;
        let judge = |(score, nearest)| {
            let p_value = (1 + self.count_reaching(score)) as f64 / (1 + references) as f64;
            Anomaly { score, p_value, nearest }
        };
        Ok(found.iter().flat_map(Nearest::scores).map(judge).collect())
    }

    /// The references whose own score is `score` or more.
    pub(super) fn count_reaching(&self, score: f64) -> usize {
        // Copies of one graph differ by rounding, which must not rank them.
        const ROUNDING: f64 = 1e-5;
        self.reference_count() - self.fitted.scores.partition_point(|own| own + ROUNDING < score)
    }
}

impl PartialEq for AnomalyModel {
    fn eq(&self, other: &Self) -> bool {
        self.fitted == other.fitted
    }
}

#[cfg(feature = "serde")]
mod saved {
    use graphent_embedding::Descriptor;
    use serde::de::Error;

    use super::{AnomalyModel, Fitted, Metric, Observer};

    impl Fitted {
        fn is_consistent(&self) -> bool {
            let count = self.points.len();
            (1..count).contains(&self.neighbors)
                && self.weights.len() == self.space.parts().len()
                && self.weights.iter().all(|weight| (0.0..=1.0).contains(weight))
                && self.scores.len() == count
                && self.scores.is_sorted()
                && self.names.as_ref().is_none_or(|names| names.len() == count)
        }
    }

    impl serde::Serialize for AnomalyModel {
        fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            self.fitted.serialize(serializer)
        }
    }

    impl<'de> serde::Deserialize<'de> for AnomalyModel {
        fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let fitted = Fitted::deserialize(deserializer)?;
            if !fitted.is_consistent() {
                return Err(D::Error::custom("the parts of the detector do not fit together"));
            }
            let metric = Metric::weighted(&fitted.space, &fitted.points, fitted.weights.clone());
            let metric = metric.map_err(D::Error::custom)?;
            Ok(Self { fitted, metric, observer: Observer::default() })
        }
    }

    impl graphent_model::Model for AnomalyModel {
        const KIND: &'static str = "anomaly-detector";

        fn resolve(mut self, known: &[Descriptor]) -> Result<Self, graphent_embedding::Error> {
            self.fitted.space = self.fitted.space.with_descriptors(known)?;
            Ok(self)
        }
    }
}
