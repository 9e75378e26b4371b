use std::sync::Arc;

use graphent_core::internal::parallel;
use graphent_core::{Graph, Observer, Schema};

use crate::Error;
use crate::multiscale::{Profile, Recipe};

/// A graph with all that an embedding computes from it alone.
///
/// Describing is most of the work and pools nothing, so one description serves every fold.
///
/// ```
/// use graphent_core::{Direction, Graph};
/// use graphent_embedding::Embedder;
///
/// let path = |n: u32| Graph::from_edges(Direction::Undirected, n as usize, (1..n).map(|u| (u - 1, u)));
/// let (graphs, embedder) = ([path(3)?, path(4)?, path(5)?], Embedder::new());
/// let described = embedder.describe(&graphs)?;
/// assert_eq!(described[0].values("degree"), Some(&[1.0, 2.0, 1.0][..]));
///
/// let (embedding, _training_rows) = embedder.fit_described(&described[..2])?;
/// let rows = embedding.transform_described(&described[2..])?;
/// assert_eq!(rows.to_matrix(), embedding.transform(&graphs[2..])?);
/// # Ok::<(), graphent_embedding::Error>(())
/// ```
#[derive(Debug)]
pub struct Description<'a> {
    graph: &'a Graph,
    /// The paper's histograms need none.
    profile: Option<Profile<'a>>,
}

impl<'a> Description<'a> {
    pub(crate) fn new(
        graph: &'a Graph,
        schema: &Schema,
        recipe: Option<&Arc<Recipe>>,
    ) -> Result<Self, Error> {
        Ok(Self {
            graph,
            profile: recipe.map(|recipe| Profile::new(graph, schema, recipe)).transpose()?,
        })
    }

    pub(crate) fn all(
        graphs: &[&'a Graph],
        schema: &Schema,
        recipe: Option<Arc<Recipe>>,
        observer: &Observer,
    ) -> Result<Vec<Self>, Error> {
        let stage = observer.stage("describing graphs", graphs.len());
        parallel::try_map(graphs.len(), |index| {
            stage.advance(1)?;
            Self::new(graphs[index], schema, recipe.as_ref())
        })
    }

    /// The graph described.
    pub fn graph(&self) -> &'a Graph {
        self.graph
    }

    /// Each node's value of the named [`Descriptor`](crate::Descriptor), if the embedder uses it.
    pub fn values(&self, descriptor: &str) -> Option<&[f64]> {
        self.profile.as_ref()?.named(descriptor)
    }

    /// The profile, provided that it was made in the way that a model expects.
    pub(crate) fn profile(&self, schema: &Schema, recipe: &Recipe) -> Result<&Profile<'a>, Error> {
        let profile = self.profile.as_ref().filter(|profile| profile.follows(schema, recipe));
        profile.ok_or(Error::Unsupported { what: "a description", with: "another embedder" })
    }
}

impl AsRef<Graph> for Description<'_> {
    fn as_ref(&self) -> &Graph {
        self.graph
    }
}
