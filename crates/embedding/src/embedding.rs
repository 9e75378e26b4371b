use std::sync::Arc;

use graphent_core::internal::borrow_graphs;
use graphent_core::internal::memory::DEFAULT_DENSE_LIMIT;
use graphent_core::{Graph, Observer, Schema};
use nalgebra::DMatrix;

use crate::auto::AutoModel;
use crate::embedder::Plan;
use crate::histogram::HistogramModel;
use crate::multiscale::{MultiscaleModel, Recipe};
use crate::{Block, Description, Descriptor, Error, Features, Projection, Rows};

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
    Auto(AutoModel),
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
            (None, Model::Auto(model)) => model.columns(self.schema()),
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
        Ok(self.rows(graphs)?.to_matrix())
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
    pub fn width(&self) -> usize {
        let projection = self.fitted.projection.as_ref();
        projection.map_or(self.feature_count(), |projection| projection.variances().len())
    }

    /// Each block with its number of columns, in column order. The paper's histograms and
    /// principal components have none.
    pub fn blocks(&self) -> Vec<(Block, usize)> {
        match (&self.fitted.features, &self.fitted.projection) {
            (Model::Multiscale(model), None) => model.blocks(self.schema()),
            (Model::Auto(model), None) => model.blocks.clone(),
            _ => Vec::new(),
        }
    }

    /// The node descriptors in use, in column order.
    pub fn descriptors(&self) -> &[Descriptor] {
        self.recipe().map_or(&[], |recipe| &recipe.descriptors)
    }

    /// Gives a deserialised embedding the definitions of the descriptors that are not built in.
    ///
    /// # Errors
    /// It uses one that is not among `known`.
    pub fn with_descriptors(mut self, known: &[Descriptor]) -> Result<Self, Error> {
        match &mut self.fitted.features {
            Model::Histogram(_) => {}
            Model::Multiscale(model) => model.recipe.resolve(known)?,
            Model::Auto(model) => model.recipe.resolve(known)?,
        }
        Ok(self)
    }

    /// [`transform`](Self::transform), stored row by row.
    ///
    /// # Errors
    /// As for [`transform`](Self::transform).
    pub fn rows<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
    ) -> Result<Rows, Error> {
        let features = match self.fitted.features {
            Model::Histogram(_) => Features::Full,
            Model::Multiscale(_) => Features::Multiscale,
            Model::Auto(_) => Features::Auto,
        };
        let (graphs, recipe) = (borrow_graphs(graphs), self.recipe().cloned().unwrap_or_default());
        let plan =
            Plan { features, schema: Arc::new(self.schema().clone()), recipe: Arc::new(recipe) };
        let stage = self.observer.stage("embedding graphs", graphs.len());
        self.fill_rows(&graphs, |index, row| {
            stage.advance(1)?;
            self.fill(&Description::new(graphs[index], &plan)?, row)
        })
    }

    /// The rows of graphs that [`Embedder::describe`](crate::Embedder::describe) returned.
    ///
    /// # Errors
    /// As for [`transform`](Self::transform); also if the embedder had other options.
    pub fn transform_described<'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a Description<'a>>,
    ) -> Result<Rows, Error> {
        let graphs: Vec<&Description<'_>> = graphs.into_iter().collect();
        self.fill_rows(&borrow_graphs(graphs.iter().copied()), |index, row| {
            self.fill(graphs[index], row)
        })
    }

    fn recipe(&self) -> Option<&Recipe> {
        match &self.fitted.features {
            Model::Histogram(_) => None,
            Model::Multiscale(model) => Some(&model.recipe),
            Model::Auto(model) => Some(&model.recipe),
        }
    }

    fn feature_count(&self) -> usize {
        match &self.fitted.features {
            Model::Histogram(model) => model.width(),
            Model::Multiscale(model) => model.blocks(self.schema()).iter().map(|b| b.1).sum(),
            Model::Auto(model) => model.width(),
        }
    }

    fn fill_rows(
        &self,
        graphs: &[&Graph],
        fill: impl Fn(usize, &mut [f64]) -> Result<(), Error> + Sync + Send,
    ) -> Result<Rows, Error> {
        self.schema().check_all(graphs)?;
        Ok(Rows::fill(graphs.len(), self.width(), self.dense_limit, fill)?
            .with_blocks(self.blocks()))
    }

    fn fill(&self, graph: &Description<'_>, row: &mut [f64]) -> Result<(), Error> {
        let Fitted { schema, features, projection } = &self.fitted;
        let mut unprojected = projection.as_ref().map(|_| vec![0.0; self.feature_count()]);
        let columns = unprojected.as_deref_mut().unwrap_or(row);
        match features {
            Model::Histogram(model) => model.fill(graph.graph(), columns),
            Model::Multiscale(model) => {
                model.fill(graph.profile(schema, &model.recipe)?, schema, columns)
            }
            Model::Auto(model) => model.fill(graph.portrait(schema, &model.recipe)?, columns),
        }
        if let Some((projection, features)) = projection.as_ref().zip(unprojected) {
            projection.project(&features, row);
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
        let Fitted { schema, mut features, projection } = Fitted::deserialize(deserializer)?;
        // From format version 1, which named neither descriptors nor blocks.
        if let Model::Multiscale(model) = &mut features
            && model.recipe == Recipe::default()
        {
            model.recipe = Recipe::released(&schema);
        }
        let checked = match &features {
            Model::Histogram(model) => model.validate(),
            Model::Multiscale(model) => model.validate(&schema),
            Model::Auto(model) => {
                model.validate(&schema).and(Error::check_saved("size", model.width() > 0))
            }
        };
        checked
            .and_then(|()| {
                projection.into_iter().try_fold(Self::new(schema, features), Self::with_projection)
            })
            .map_err(serde::de::Error::custom)
    }
}
