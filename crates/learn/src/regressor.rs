use graphent_core::internal::borrow_graphs;
use graphent_core::{Graph, Observer, Schema};

use crate::provenance::Provenance;
use crate::ridge::{HeldOut, Ridge};
use crate::{Error, Explanation, Warning};

/// The share of true values that an interval is made to hold.
const COVERAGE: f64 = 0.9;
/// Larger magnitudes would overflow when squared and summed.
const LARGEST_VALUE: f64 = 1e100;

/// What [`Trainer::fit_values`](crate::Trainer::fit_values) gives: it predicts a number for any graph.
///
/// ```
/// use graphent_core::UndirectedGraph;
/// use graphent_learn::Trainer;
///
/// let path = |n: u32| UndirectedGraph::from_edges(n as usize, (1..n).map(|u| (u - 1, u)));
/// let sizes = || (4..60).step_by(2);
/// let graphs = sizes().map(path).collect::<Result<Vec<_>, _>>()?;
/// let regressor = Trainer::new().fit_values(&graphs, sizes().map(|n| 1.5 * f64::from(n)))?;
///
/// let estimate = regressor.predictions([&path(31)?])?[0];
/// assert!((estimate.value() - 46.5).abs() < 1.5);
/// assert!(estimate.interval().contains(&estimate.value()));
/// # Ok::<(), graphent_learn::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Regressor {
    fitted: Fitted,
    warnings: Vec<Warning>,
    observer: Observer,
}

/// All that is saved.
#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
struct Fitted {
    ridge: Ridge,
    /// Half the width of an interval.
    margin: f64,
    provenance: Provenance,
}

/// A predicted number, with its uncertainty.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Estimate {
    pub(crate) value: f64,
    pub(crate) margin: f64,
}

impl Estimate {
    /// The best guess.
    pub fn value(&self) -> f64 {
        self.value
    }

    /// It holds the true value for 90% of graphs that are drawn like the training graphs.
    ///
    /// Its width comes from the errors on training graphs that were held out. With fewer than nine
    /// of those it is the largest error, and holds less often.
    pub fn interval(&self) -> std::ops::RangeInclusive<f64> {
        self.value - self.margin..=self.value + self.margin
    }
}

/// The conformal quantile of the held-out errors; without any, the range of the `values`.
pub(crate) fn margin(
    held_out: &HeldOut,
    values: &[f64],
    range: impl Iterator<Item = f64> + Clone,
) -> f64 {
    let mut errors: Vec<f64> =
        held_out.iter().map(|(graph, outputs)| (values[*graph] - outputs[0]).abs()).collect();
    errors.sort_unstable_by(f64::total_cmp);
    let rank = ((errors.len() + 1) as f64 * COVERAGE).ceil() as usize;
    let spread = || range.clone().fold(f64::MIN, f64::max) - range.clone().fold(f64::MAX, f64::min);
    errors.get(rank - 1).or(errors.last()).copied().unwrap_or_else(spread)
}

pub(crate) fn checked_values(
    what: &'static str,
    values: impl IntoIterator<Item = f64>,
    graphs: usize,
) -> Result<Vec<f64>, Error> {
    let values: Vec<f64> = values.into_iter().collect();
    if values.len() != graphs {
        return Err(Error::WrongLength { what, found: values.len(), graphs });
    }
    if graphs == 0 {
        return Err(graphent_core::Error::NoGraphs.into());
    }
    match values.iter().position(|value| !(-LARGEST_VALUE..=LARGEST_VALUE).contains(value)) {
        Some(index) => Err(Error::InvalidValue { index, value: values[index] }),
        None => Ok(values),
    }
}

impl Regressor {
    pub(crate) fn new(
        ridge: Ridge,
        margin: f64,
        provenance: Provenance,
        warnings: Vec<Warning>,
    ) -> Self {
        Self {
            fitted: Fitted { ridge, margin, provenance },
            warnings,
            observer: Observer::default(),
        }
    }

    /// The direction and data that graphs must have.
    pub fn schema(&self) -> &Schema {
        self.fitted.ridge.schema()
    }

    /// Reports predicted graphs to `observer`. This setting is not saved.
    #[must_use]
    pub fn observer(self, observer: Observer) -> Self {
        Self { observer, ..self }
    }

    /// As [`Classifier::with_names`](crate::Classifier::with_names).
    ///
    /// # Errors
    /// There is not one name per training graph.
    pub fn with_names(
        mut self,
        names: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, Error> {
        self.fitted.provenance.name(names).map(|()| self)
    }

    /// What training noticed. They are not saved.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// What should lower trust in the answers for `graphs`: labels that training never saw.
    pub fn warnings_for<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
    ) -> Vec<Warning> {
        self.fitted.provenance.unseen_labels(&borrow_graphs(graphs))
    }

    /// The value of each graph. It does not depend on the other graphs given.
    ///
    /// # Errors
    /// A graph does not meet the [`schema`](Self::schema).
    pub fn predict<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
    ) -> Result<Vec<f64>, Error> {
        self.values(&borrow_graphs(graphs), &self.observer)
    }

    /// The value of each graph, with its interval.
    ///
    /// # Errors
    /// As for [`predict`](Self::predict).
    pub fn predictions<'a, G: AsRef<Graph> + 'a>(
        &self,
        graphs: impl IntoIterator<Item = &'a G>,
    ) -> Result<Vec<Estimate>, Error> {
        let estimate = |value| Estimate { value, margin: self.fitted.margin };
        Ok(self.predict(graphs)?.into_iter().map(estimate).collect())
    }

    /// What each node adds to the value, and the most similar training graphs. It costs one
    /// prediction per node.
    ///
    /// # Errors
    /// As for [`predict`](Self::predict).
    pub fn explain(&self, graph: &impl AsRef<Graph>) -> Result<Explanation, Error> {
        let graph = graph.as_ref();
        self.schema().check(graph)?;
        let similar = self.fitted.provenance.similar(&self.fitted.ridge.distances(graph)?);
        Explanation::new(graph, None, similar, &self.observer, |graphs| {
            self.values(graphs, &Observer::default())
        })
    }

    fn values(&self, graphs: &[&Graph], observer: &Observer) -> Result<Vec<f64>, Error> {
        self.schema().check_all(graphs)?;
        Ok(self.fitted.ridge.outputs(graphs, observer)?.concat())
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Regressor {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.fitted.serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Regressor {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Fitted { ridge, margin, provenance } = Fitted::deserialize(deserializer)?;
        if ridge.output_count() != 1
            || !(0.0..1e150).contains(&margin)
            || !provenance.is_valid(ridge.landmark_count())
        {
            return Err(serde::de::Error::custom(
                "the parts of the regressor do not fit each other",
            ));
        }
        Ok(Self::new(ridge, margin, provenance, Vec::new()))
    }
}

#[cfg(feature = "serde")]
impl graphent_model::Model for Regressor {
    const KIND: &'static str = "regressor";

    fn resolve(
        mut self,
        known: &[graphent_embedding::Descriptor],
    ) -> Result<Self, graphent_embedding::Error> {
        self.fitted.ridge.resolve(known).map(|()| self)
    }
}
