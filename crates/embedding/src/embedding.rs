use graphent_core::internal::borrow_graphs;
use graphent_core::internal::memory::DEFAULT_DENSE_LIMIT;
use graphent_core::{Graph, Observer, Schema};
use nalgebra::DMatrix;

use crate::embedder::Prepared;
use crate::histogram::HistogramModel;
use crate::multiscale::{Ablation, Description, MultiscaleModel};
use crate::rows::Rows;
use crate::{Error, Projection};

/// A fitted [`Embedder`](crate::Embedder): it maps any graph to one row of named columns.
///
/// A graph's row depends on that graph and the training graphs alone, so a collection can be
/// embedded in any order, in shards, or one graph at a time.
#[derive(Debug, Clone)]
pub struct Embedding {
    fitted: Fitted,
    dense_limit: usize,
    observer: Observer,
}

/// All that is saved.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
struct Fitted {
    schema: Schema,
    features: Model,
    projection: Option<Projection>,
}

#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub(crate) enum Model {
    Histogram(HistogramModel),
    Multiscale(MultiscaleModel),
}

impl Embedding {
    pub(crate) fn new(schema: Schema, features: Model) -> Self {
        let fitted = Fitted { schema, features, projection: None };
        Self { fitted, dense_limit: DEFAULT_DENSE_LIMIT, observer: Observer::default() }
    }

    /// The direction and data that graphs must have.
    pub fn schema(&self) -> &Schema {
        &self.fitted.schema
    }

    /// The name of each column. Bins count from 1.
    pub fn columns(&self) -> Vec<String> {
        match (&self.fitted.projection, &self.fitted.features) {
            (Some(projection), _) => {
                (1..=projection.variances().len()).map(|k| format!("pc{k}")).collect()
            }
            (None, Model::Histogram(model)) => model.columns(),
            (None, Model::Multiscale(model)) => model.columns(self.schema()),
        }
    }

    /// The rows of `graphs`, in their order. A value beyond the training range joins the end bin.
    ///
    /// # Errors
    /// A graph does not meet the [`schema`](Self::schema), or the result is over the dense limit.
    pub fn transform<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
    ) -> Result<DMatrix<f64>, Error> {
        Ok(self.transform_rows(&borrow_graphs(graphs))?.to_matrix())
    }

    /// Makes [`transform`](Self::transform) return principal components, in place of any earlier ones.
    ///
    /// ```
    /// # use graphent_core::UndirectedGraph;
    /// # use graphent_embedding::{Embedder, Pca};
    /// let graphs = [UndirectedGraph::from_edges(3, [(0, 1)])?, UndirectedGraph::from_edges(2, [])?];
    /// let (embedding, rows) = Embedder::new().fit_transform(&graphs)?;
    /// let plane = embedding.with_projection(Pca::new(2).fit(&rows)?)?;
    /// assert_eq!(plane.columns(), ["pc1", "pc2"]);
    /// # Ok::<(), graphent_embedding::Error>(())
    /// ```
    ///
    /// # Errors
    /// The projection was fitted on rows of another width.
    pub fn with_projection(mut self, projection: Projection) -> Result<Self, Error> {
        projection.check_width(self.feature_count())?;
        self.fitted.projection = Some(projection);
        Ok(self)
    }

    /// Refuses a result with more than `side`² entries. This setting is not saved.
    #[must_use]
    pub fn dense_limit(self, side: usize) -> Self {
        Self { dense_limit: side, ..self }
    }

    /// Reports each transformed graph to `observer`. This setting is not saved.
    #[must_use]
    pub fn observer(self, observer: Observer) -> Self {
        Self { observer, ..self }
    }

    /// The number of columns.
    #[doc(hidden)]
    pub fn width(&self) -> usize {
        self.fitted
            .projection
            .as_ref()
            .map_or(self.feature_count(), |projection| projection.variances().len())
    }

    /// For multi-scale rows, how many columns describe structure. Node data follows them.
    #[doc(hidden)]
    pub fn structure_width(&self) -> Option<usize> {
        match (&self.fitted.features, &self.fitted.projection) {
            (Model::Multiscale(model), None) => Some(model.structure_width(self.schema())),
            _ => None,
        }
    }

    /// [`transform`](Self::transform), stored row by row.
    #[doc(hidden)]
    pub fn transform_rows(&self, graphs: &[&Graph]) -> Result<Rows, Error> {
        self.schema().check_all(graphs)?;
        let stage = self.observer.stage("embedding graphs", graphs.len());
        Rows::fill(graphs.len(), self.width(), self.dense_limit, |index, row| {
            stage.advance(1)?;
            self.fill(graphs[index], None, row)
        })
    }

    /// The rows of graphs that the same embedder prepared.
    #[doc(hidden)]
    pub fn transform_prepared(&self, prepared: &[&Prepared<'_>]) -> Result<Rows, Error> {
        Rows::fill(prepared.len(), self.width(), self.dense_limit, |index, row| {
            self.fill(prepared[index].graph, prepared[index].description.as_ref(), row)
        })
    }

    fn feature_count(&self) -> usize {
        match &self.fitted.features {
            Model::Histogram(model) => model.width(),
            Model::Multiscale(model) => model.width(self.schema()),
        }
    }

    fn fill(
        &self,
        graph: &Graph,
        description: Option<&Description<'_>>,
        row: &mut [f64],
    ) -> Result<(), Error> {
        let Some(projection) = &self.fitted.projection else {
            return self.fill_features(graph, description, row);
        };
        let mut features = vec![0.0; self.feature_count()];
        self.fill_features(graph, description, &mut features)?;
        projection.project(&features, row);
        Ok(())
    }

    fn fill_features(
        &self,
        graph: &Graph,
        description: Option<&Description<'_>>,
        row: &mut [f64],
    ) -> Result<(), Error> {
        let schema = self.schema();
        match (&self.fitted.features, description) {
            (Model::Histogram(model), _) => model.fill(graph, row),
            (Model::Multiscale(model), Some(description)) => model.fill(description, schema, row),
            (Model::Multiscale(model), None) => {
                model.fill(&Description::new(graph, schema, Ablation::None)?, schema, row);
            }
        }
        Ok(())
    }
}

impl PartialEq for Embedding {
    fn eq(&self, other: &Self) -> bool {
        self.fitted == other.fitted
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Embedding {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.fitted.serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Embedding {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Fitted { schema, features, projection } = Fitted::deserialize(deserializer)?;
        let checked = match &features {
            Model::Histogram(model) => model.validate(),
            Model::Multiscale(model) => model.validate(&schema),
        };
        checked
            .and_then(|()| {
                projection.into_iter().try_fold(Self::new(schema, features), Self::with_projection)
            })
            .map_err(serde::de::Error::custom)
    }
}
