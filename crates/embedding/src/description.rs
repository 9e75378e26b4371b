use graphent_core::internal::parallel;
use graphent_core::{Graph, Observer, Schema};

use crate::auto::Portrait;
use crate::embedder::Plan;
use crate::multiscale::{Profile, Recipe};
use crate::{Error, Features};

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
    details: Details<'a>,
}

#[derive(Debug)]
enum Details<'a> {
    /// The paper's histograms need none.
    None,
    Multiscale(Profile<'a>),
    Auto(Portrait<'a>),
}

const FOREIGN: Error = Error::Unsupported { what: "a description", with: "another embedder" };

impl<'a> Description<'a> {
    pub(crate) fn new(graph: &'a Graph, plan: &Plan) -> Result<Self, Error> {
        let details = match plan.features {
            Features::Multiscale => {
                Details::Multiscale(Profile::new(graph, &plan.schema, &plan.recipe)?)
            }
            Features::Auto => Details::Auto(Portrait::new(graph, &plan.schema, &plan.recipe)?),
            Features::Full | Features::StronglyDirected => Details::None,
        };
        Ok(Self { graph, details })
    }

    pub(crate) fn all(
        graphs: &[&'a Graph],
        plan: &Plan,
        observer: &Observer,
    ) -> Result<Vec<Self>, Error> {
        let stage = observer.stage("describing graphs", graphs.len());
        parallel::try_map(graphs.len(), |index| {
            stage.advance(1)?;
            Self::new(graphs[index], plan)
        })
    }

    /// The graph described.
    pub fn graph(&self) -> &'a Graph {
        self.graph
    }

    /// The names of the descriptors that have [`values`](Self::values).
    pub fn descriptors(&self) -> Vec<&str> {
        match &self.details {
            Details::None => Vec::new(),
            Details::Multiscale(profile) => profile.names(),
            Details::Auto(portrait) => portrait.names(),
        }
    }

    /// Each node's value of the named [`Descriptor`](crate::Descriptor), if the embedder uses it.
    pub fn values(&self, descriptor: &str) -> Option<&[f64]> {
        match &self.details {
            Details::None => None,
            Details::Multiscale(profile) => profile.named(descriptor),
            Details::Auto(portrait) => portrait.named(descriptor),
        }
    }

    /// The profile, provided that it was made in the way that a model expects.
    pub(crate) fn profile(&self, schema: &Schema, recipe: &Recipe) -> Result<&Profile<'a>, Error> {
        match &self.details {
            Details::Multiscale(profile) if profile.follows(schema, recipe) => Ok(profile),
            _ => Err(FOREIGN),
        }
    }

    /// The portrait, on the same condition.
    pub(crate) fn portrait(
        &self,
        schema: &Schema,
        recipe: &Recipe,
    ) -> Result<&Portrait<'a>, Error> {
        match &self.details {
            Details::Auto(portrait) if portrait.follows(schema, recipe) => Ok(portrait),
            _ => Err(FOREIGN),
        }
    }
}

impl AsRef<Graph> for Description<'_> {
    fn as_ref(&self) -> &Graph {
        self.graph
    }
}
