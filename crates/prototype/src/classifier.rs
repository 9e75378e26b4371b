use graphent_core::internal::borrow_graphs;
use graphent_core::{Graph, Observer, Schema, Stage};

use crate::blend::Blend;
use crate::math::argmin;
use crate::{Error, Prototype};

/// One prototype per class, made by [`Learner::fit_classes`](crate::Learner::fit_classes).
///
/// With the `serde` feature it can be saved, and is checked when loaded.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(try_from = "crate::saved::SavedClassifier", into = "crate::saved::SavedClassifier")
)]
pub struct PrototypeClassifier {
    /// Never empty. All have the same schema, method and settings.
    pub(crate) prototypes: Vec<Prototype>,
    pub(crate) blend: Option<Blend>,
}

impl PrototypeClassifier {
    /// The prototype of each class.
    pub fn prototypes(&self) -> &[Prototype] {
        &self.prototypes
    }

    /// What a graph must have to be classified.
    pub fn schema(&self) -> &Schema {
        self.prototypes[0].schema()
    }

    /// Reports each predicted graph to `observer`. This setting is not saved.
    #[must_use]
    pub fn observer(mut self, observer: Observer) -> Self {
        self.prototypes[0].observer.0 = observer;
        self
    }

    /// For each graph, the class with the least code length − ln(share of the training graphs).
    ///
    /// [`Method::Auto`](crate::Method::Auto) first blends each code length with how usual the
    /// graph's size, entropy and lowest eigenvalues are in that class. A tie goes to the lowest class.
    ///
    /// # Errors
    /// A graph does not meet the [`schema`](Self::schema), or is over the node limit.
    pub fn predict<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
    ) -> Result<Vec<usize>, Error> {
        let best =
            |scores: Vec<f64>| argmin(scores.into_iter().map(|score| -score).collect::<Vec<_>>());
        Ok(self.scores(graphs)?.into_iter().map(best).collect())
    }

    /// For each graph and class, ln(training graphs of the class) − the code length, or its blend.
    ///
    /// # Errors
    /// As for [`predict`](Self::predict).
    pub fn scores<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
    ) -> Result<Vec<Vec<f64>>, Error> {
        self.prototypes[0].for_each_checked(&borrow_graphs(graphs), |graph, stage| {
            let mut costs = code_lengths(&self.prototypes, graph, stage)?;
            if let Some(blend) = &self.blend {
                blend.apply(graph, self.schema().aligned(), &mut costs)?;
            }
            let priors = self.prototypes.iter().map(|class| (class.placements().len() as f64).ln());
            Ok(priors.zip(costs).map(|(prior, cost)| prior - cost).collect())
        })
    }
}

pub(crate) fn code_lengths(
    prototypes: &[Prototype],
    graph: &Graph,
    stage: &Stage,
) -> Result<Vec<f64>, Error> {
    prototypes.iter().map(|prototype| Ok(prototype.place(graph, stage)?.0)).collect()
}
