use graphent_core::internal::borrow_graphs;
use graphent_core::{Graph, Observer, Schema};
use graphent_embedding::{Description, Embedding};
use graphent_prototype::PrototypeClassifier;

use crate::Error;
use crate::vectors::VectorModel;

/// Graphs are predicted this many at a time, which bounds memory and paces the observer.
const BATCH: usize = 256;

/// A fitted [`Trainer`](crate::Trainer): it names the class of any graph.
#[derive(Debug, Clone)]
pub struct Classifier {
    fitted: Fitted,
    observer: Observer,
}

/// All that is saved.
#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
struct Fitted {
    classes: Vec<String>,
    rule: Rule,
}

#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase", deny_unknown_fields))]
pub(crate) enum Rule {
    Vectors { embedding: Box<Embedding>, model: VectorModel },
    Prototypes(PrototypeClassifier),
}

impl Classifier {
    pub(crate) fn new(classes: Vec<String>, rule: Rule) -> Self {
        Self { fitted: Fitted { classes, rule }, observer: Observer::default() }
    }

    /// The classes: numbers first, by value, then names. A tie goes to the earlier class.
    pub fn classes(&self) -> &[String] {
        &self.fitted.classes
    }

    /// The direction and data that graphs must have.
    pub fn schema(&self) -> &Schema {
        match &self.fitted.rule {
            Rule::Vectors { embedding, .. } => embedding.schema(),
            Rule::Prototypes(prototypes) => prototypes.schema(),
        }
    }

    /// Reports predicted graphs to `observer`. This setting is not saved.
    #[must_use]
    pub fn observer(self, observer: Observer) -> Self {
        let rule = match self.fitted.rule {
            Rule::Prototypes(prototypes) => Rule::Prototypes(prototypes.observer(observer.clone())),
            vectors => vectors,
        };
        Self { fitted: Fitted { rule, ..self.fitted }, observer }
    }

    /// The class of each graph. It does not depend on the other graphs given.
    ///
    /// # Errors
    /// A graph does not meet the [`schema`](Self::schema), or is too large for prototypes.
    pub fn predict<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
    ) -> Result<Vec<&str>, Error> {
        let codes = self.predict_codes(&borrow_graphs(graphs))?;
        Ok(codes.into_iter().map(|code| self.classes()[code].as_str()).collect())
    }

    pub(crate) fn predict_codes(&self, graphs: &[&Graph]) -> Result<Vec<usize>, Error> {
        self.schema().check_all(graphs)?;
        let (embedding, model) = match &self.fitted.rule {
            Rule::Prototypes(prototypes) => {
                return Ok(prototypes.predict(graphs.iter().copied())?);
            }
            Rule::Vectors { embedding, model } => (embedding, model),
        };
        let stage = self.observer.stage("classifying graphs", graphs.len());
        let mut codes = Vec::with_capacity(graphs.len());
        for batch in graphs.chunks(BATCH) {
            codes.extend(model.predict(
                &embedding.rows(batch.iter().copied())?.iter().collect::<Vec<_>>(),
                self.classes().len(),
            ));
            stage.advance(batch.len())?;
        }
        Ok(codes)
    }

    /// Like `predict_codes`, for graphs that the trainer prepared.
    pub(crate) fn predict_prepared(
        &self,
        graphs: &[&Graph],
        prepared: &[&Description<'_>],
    ) -> Result<Vec<usize>, Error> {
        match &self.fitted.rule {
            Rule::Vectors { embedding, model } => Ok(model.predict(
                &embedding
                    .transform_described(prepared.iter().copied())?
                    .iter()
                    .collect::<Vec<_>>(),
                self.classes().len(),
            )),
            Rule::Prototypes(_) => self.predict_codes(graphs),
        }
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Classifier {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.fitted.serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Classifier {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Fitted { classes, rule } = Fitted::deserialize(deserializer)?;
        let agree = match &rule {
            Rule::Vectors { embedding, model } => model.is_valid(embedding.width(), classes.len()),
            Rule::Prototypes(prototypes) => prototypes.prototypes().len() == classes.len(),
        };
        if classes.len() < 2 || !agree {
            return Err(serde::de::Error::custom(
                "the classifier does not fit its classes or features",
            ));
        }
        Ok(Self::new(classes, rule))
    }
}

#[cfg(feature = "serde")]
impl graphent_model::Model for Classifier {
    const KIND: &'static str = "classifier";

    fn resolve(
        mut self,
        known: &[graphent_embedding::Descriptor],
    ) -> Result<Self, graphent_embedding::Error> {
        if let Rule::Vectors { embedding, .. } = &mut self.fitted.rule {
            **embedding = embedding.clone().with_descriptors(known)?;
        }
        Ok(self)
    }
}
