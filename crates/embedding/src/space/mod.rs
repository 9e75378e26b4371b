//! The automatic features in the form that learners and searches use.

mod index;
mod loops;
mod part;
mod points;
mod quantizer;
mod sums;

use std::ops::Range;
use std::sync::Arc;

use graphent_core::internal::{borrow_graphs, parallel};
use graphent_core::{Graph, Observer, Schema};

pub use self::index::Index;
pub use self::part::Part;
use self::part::Storage;
pub use self::points::{Point, Points};
use self::quantizer::Quantizer;
use self::sums::Sums;
use crate::auto::{self, AutoModel, Bags, Portrait};
use crate::{Description, Descriptor, Embedder, Error, Features};

/// Typical distances are measured among this many graphs.
const GAUGE_SAMPLE: usize = 256;

/// [`Features::Auto`] as compact points, with a distance for each [`Part`].
///
/// Unlike an [`Embedding`](crate::Embedding), it has no cap on labelled patterns, and its memory
/// is a few kB per graph. Each part's mean distance between training graphs is 1.
///
/// ```
/// use graphent_core::{Direction, Graph};
/// use graphent_embedding::{Embedder, Index, Space};
///
/// let path = |n: u32| Graph::from_edges(Direction::Undirected, n as usize, (1..n).map(|u| (u - 1, u)));
/// let graphs = [path(5)?, path(6)?, path(30)?];
/// let space = Space::fit(&Embedder::new(), &graphs)?;
/// let points = space.points(&graphs)?;
///
/// let weights = vec![1.0; space.parts().len()];
/// let distances = Index::new(&space, &points)?.distances(&[&points[0]], &weights)?;
/// assert!(distances[0] == 0.0 && distances[1] < distances[2]);
/// # Ok::<(), graphent_embedding::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Space {
    fitted: Fitted,
    layout: Layout,
    observer: Observer,
}

/// All that is saved.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
struct Fitted {
    schema: Schema,
    model: AutoModel,
    /// One for each part that is stored in bytes.
    quantizers: Vec<Quantizer>,
    sums: Sums,
    /// The mean distance of each part, before it is scaled.
    units: Vec<f32>,
}

/// Where a point keeps one part.
#[derive(Debug, Clone)]
enum Place {
    /// `excess` is the real that holds what did not fit in the bytes.
    Bytes {
        bytes: Range<usize>,
        excess: usize,
    },
    Reals(Range<usize>),
    Bag(usize),
}

#[derive(Debug, Clone, Default)]
struct Layout {
    parts: Vec<Part>,
    places: Vec<Place>,
    /// The columns of a row that each part comes from.
    columns: Vec<Range<usize>>,
    sums: Range<usize>,
    /// The bytes, reals and bags of a point.
    lengths: [usize; 3],
}

/// Each part, with its columns in the model's rows.
fn parts_of(model: &AutoModel) -> Vec<(Part, Range<usize>)> {
    let (mut parts, mut start) = (Vec::<(Part, Range<usize>)>::new(), 0);
    for &(block, width) in &model.blocks {
        for &part in Part::of(block) {
            match parts.iter_mut().find(|known| known.0 == part) {
                Some((_, columns)) => columns.end = start + width,
                None => parts.push((part, start..start + width)),
            }
        }
        start += width;
    }
    parts
}

impl Layout {
    fn new(model: &AutoModel, quantizers: &[Quantizer], sums: &Sums) -> Self {
        let (parts, columns): (Vec<_>, Vec<_>) = parts_of(model).into_iter().unzip();
        let (mut widths, mut places) =
            (quantizers.iter().map(Quantizer::width), Vec::<Place>::new());
        let [mut bytes, mut reals, mut bags] = [0; 3];
        let advance = |end: &mut usize, by: usize| std::mem::replace(end, *end + by)..*end;
        for (part, columns) in parts.iter().zip(&columns) {
            places.push(match (part.storage(), places.last()) {
                (_, Some(shape)) if *part == Part::ShapeSquared => shape.clone(),
                (Storage::Bytes, _) => Place::Bytes {
                    bytes: advance(&mut bytes, widths.next().unwrap_or(0)),
                    excess: advance(&mut reals, 1).start,
                },
                (Storage::Reals, _) => Place::Reals(advance(&mut reals, columns.len())),
                (Storage::Bag, _) => Place::Bag(advance(&mut bags, 1).start),
            });
        }
        let sums = advance(&mut reals, sums.width());
        Self { parts, places, columns, sums, lengths: [bytes, reals, bags] }
    }

    fn check(&self, points: &[&Point]) -> Result<(), Error> {
        let fits = |point: &&Point| {
            [point.bytes.len(), point.reals.len(), point.bags.len()] == self.lengths
        };
        match points.iter().all(fits) {
            true => Ok(()),
            false => Err(Error::Unsupported { what: "a point", with: "another space" }),
        }
    }
}

impl Space {
    /// Learns quantiles and scales from a sample of `graphs` that does not depend on their order.
    /// The `embedder` says which data, descriptors and blocks to use; its features are ignored.
    ///
    /// # Errors
    /// As for [`Embedder::fit`].
    pub fn fit<'a, G: AsRef<Graph> + 'a>(
        embedder: &Embedder,
        graphs: impl IntoIterator<Item = &'a G>,
    ) -> Result<Self, Error> {
        let (graphs, embedder) = (borrow_graphs(graphs), embedder.clone().features(Features::Auto));
        let plan = embedder.plan(&graphs)?;
        let sample: Vec<&Graph> =
            auto::sample(&graphs, &plan.schema).into_iter().map(|at| graphs[at]).collect();
        let described = Description::all(&sample, &plan, &embedder.observer)?;
        Self::fit_sample(&embedder, &plan, &described.iter().collect::<Vec<_>>())
    }

    /// [`fit`](Self::fit), on graphs that the embedder has described with [`Features::Auto`].
    ///
    /// # Errors
    /// As for [`Embedder::fit_described`].
    pub fn fit_described(embedder: &Embedder, graphs: &[&Description<'_>]) -> Result<Self, Error> {
        let plain = borrow_graphs(graphs.iter().copied());
        let plan = embedder.clone().features(Features::Auto).plan(&plain)?;
        let sample: Vec<_> =
            auto::sample(&plain, &plan.schema).into_iter().map(|at| graphs[at]).collect();
        Self::fit_sample(embedder, &plan, &sample)
    }

    fn fit_sample(
        embedder: &Embedder,
        plan: &crate::embedder::Plan,
        graphs: &[&Description<'_>],
    ) -> Result<Self, Error> {
        let (schema, recipe) =
            (Schema::clone(&plan.schema), crate::multiscale::Recipe::clone(&plan.recipe));
        let portraits = graphs.iter().map(|graph| graph.portrait(&schema, &recipe));
        let portraits: Vec<&Portrait<'_>> = portraits.collect::<Result<_, _>>()?;
        let (model, rows) =
            AutoModel::fit(&portraits, recipe, &schema, Bags::LeftOut, embedder.dense_limit)?;
        let parts = parts_of(&model);
        let in_bytes = parts.iter().filter(|part| part.0.storage() == Storage::Bytes);
        let quantizers =
            in_bytes.map(|(_, columns)| Quantizer::fit(&rows, columns.clone())).collect();
        let fitted = Fitted {
            schema,
            model,
            quantizers,
            sums: Sums::fit(&portraits),
            units: vec![1.0; parts.len()],
        };
        let mut space = Self::new(fitted).observer(embedder.observer.clone());

        let gauge = portraits.iter().zip(rows.iter()).take(GAUGE_SAMPLE);
        let gauge: Points = gauge.map(|(graph, row)| space.point_of_row(graph, row)).collect();
        let (index, queries) = (Index::new(&space, &gauge)?, gauge.iter().collect::<Vec<_>>());
        let unit = |part: usize| {
            let weights: Vec<f32> =
                (0..parts.len()).map(|other| f32::from(other == part)).collect();
            let total: f64 = index.distances(&queries, &weights)?.into_iter().map(f64::from).sum();
            let mean = total / (gauge.len() * (gauge.len() - 1)).max(1) as f64;
            // Where the training graphs all agree, their rounding noise must not be blown up.
            let any_difference = if parts[part].0.storage() == Storage::Bytes { 1e4 } else { 1.0 };
            Ok::<_, Error>(if mean > 1e-9 { mean as f32 } else { any_difference })
        };
        space.fitted.units = parallel::try_map(parts.len(), unit)?;
        Ok(space)
    }

    fn new(fitted: Fitted) -> Self {
        let layout = Layout::new(&fitted.model, &fitted.quantizers, &fitted.sums);
        Self { fitted, layout, observer: Observer::default() }
    }

    /// Reports each graph to `observer`. This setting is not saved.
    #[must_use]
    pub fn observer(self, observer: Observer) -> Self {
        Self { observer, ..self }
    }

    /// The direction and data that graphs must have.
    pub fn schema(&self) -> &Schema {
        &self.fitted.schema
    }

    /// The parts that this space measures. Weights are given in this order.
    pub fn parts(&self) -> &[Part] {
        &self.layout.parts
    }

    /// As [`Embedding::with_descriptors`](crate::Embedding::with_descriptors).
    ///
    /// # Errors
    /// It uses a descriptor that is not among `known`.
    pub fn with_descriptors(mut self, known: &[Descriptor]) -> Result<Self, Error> {
        self.fitted.model.recipe.resolve(known)?;
        Ok(self)
    }

    /// The point of each graph, which depends on no other graph given here.
    ///
    /// # Errors
    /// A graph does not meet the [`schema`](Self::schema).
    pub fn points<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
    ) -> Result<Points, Error> {
        let graphs = borrow_graphs(graphs);
        self.schema().check_all(&graphs)?;
        let (schema, recipe) =
            (Arc::new(self.schema().clone()), Arc::new(self.fitted.model.recipe.clone()));
        let stage = self.observer.stage("embedding graphs", graphs.len());
        let points = parallel::try_map(graphs.len(), |index| {
            stage.advance(1)?;
            Ok::<_, Error>(self.point(&Portrait::new(graphs[index], &schema, &recipe)?))
        });
        Ok(points?.into_iter().collect())
    }

    /// What the point of `graph` is made from, with the values of its node descriptors.
    ///
    /// # Errors
    /// As for [`points`](Self::points).
    pub fn describe<'a>(&self, graph: &'a Graph) -> Result<Description<'a>, Error> {
        self.schema().check(graph)?;
        let (schema, recipe) =
            (Arc::new(self.schema().clone()), Arc::new(self.fitted.model.recipe.clone()));
        Description::new(graph, &crate::embedder::Plan { features: Features::Auto, schema, recipe })
    }

    /// [`points`](Self::points), for graphs that are already described.
    ///
    /// # Errors
    /// As for [`Embedding::transform_described`](crate::Embedding::transform_described).
    pub fn points_described(&self, graphs: &[&Description<'_>]) -> Result<Points, Error> {
        self.schema().check_all(&borrow_graphs(graphs.iter().copied()))?;
        let points = parallel::try_map(graphs.len(), |index| {
            graphs[index]
                .portrait(self.schema(), &self.fitted.model.recipe)
                .map(|graph| self.point(graph))
        });
        Ok(points?.into_iter().collect())
    }

    fn point(&self, graph: &Portrait<'_>) -> Point {
        let mut row = vec![0.0; self.fitted.model.width()];
        self.fitted.model.fill(graph, &mut row);
        self.point_of_row(graph, &row)
    }

    fn point_of_row(&self, graph: &Portrait<'_>, row: &[f64]) -> Point {
        let [bytes, reals, _] = self.layout.lengths;
        let (mut bytes, mut reals) = (Vec::with_capacity(bytes), Vec::with_capacity(reals));
        let mut quantizers = self.fitted.quantizers.iter();
        for (part, columns) in self.layout.parts.iter().zip(&self.layout.columns) {
            let values = &row[columns.clone()];
            match part.storage() {
                Storage::Bytes => {
                    reals.extend(quantizers.next().map(|each| each.push(values, &mut bytes)))
                }
                Storage::Reals if *part != Part::ShapeSquared => {
                    reals.extend(values.iter().map(|&value| value.min(1e12) as f32))
                }
                _ => {}
            }
        }
        reals.extend(self.fitted.sums.of(graph));
        Point { bytes, reals, bags: graph.bags.iter().map(|bag| bag.1.clone()).collect() }
    }
}

impl PartialEq for Space {
    fn eq(&self, other: &Self) -> bool {
        self.fitted == other.fitted
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Space {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.fitted.serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl Fitted {
    fn validate(&self) -> Result<(), Error> {
        self.model.validate(&self.schema)?;
        let parts = parts_of(&self.model);
        let in_bytes: Vec<_> =
            parts.iter().filter(|part| part.0.storage() == Storage::Bytes).collect();
        let each_fits =
            in_bytes.iter().zip(&self.quantizers).all(|(part, each)| each.is_valid(part.1.len()));
        Error::check_saved("steps", in_bytes.len() == self.quantizers.len() && each_fits)?;
        Error::check_saved("sums", self.sums.is_valid())?;
        let in_range = self.units.iter().all(|unit| (1e-10..1e30).contains(unit));
        Error::check_saved("units", self.units.len() == parts.len() && in_range)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Space {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fitted = Fitted::deserialize(deserializer)?;
        fitted.validate().map_err(serde::de::Error::custom)?;
        Ok(Self::new(fitted))
    }
}
