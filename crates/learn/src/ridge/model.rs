//! A fitted ridge regression: a weighted sum of kernel values with its landmarks.

use graphent_core::internal::parallel;
use graphent_core::{Graph, Observer, Schema};
use graphent_embedding::{Index, Point, Points, Space};

use super::algebra::{self, Matrix};
use super::kernel::{BAND, Kernel};
use super::problem::Scale;
use crate::Error;

const BATCH: usize = 1024;

#[derive(Debug, Clone)]
pub(crate) struct Ridge {
    fitted: Fitted,
    index: Index,
}

/// All that is saved.
#[derive(Debug, Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
struct Fitted {
    space: Space,
    kernel: Kernel,
    landmarks: Points,
    /// For each output in turn, one per landmark.
    #[cfg_attr(feature = "serde", serde(with = "graphent_embedding::packed"))]
    coefficients: Vec<f32>,
    scale: Scale,
}

impl Ridge {
    pub(super) fn new(
        space: Space,
        kernel: Kernel,
        landmarks: Points,
        coefficients: &Matrix,
        scale: Scale,
    ) -> Result<Self, Error> {
        let columns =
            (0..coefficients.ncols()).flat_map(|column| coefficients.col_as_slice(column));
        Self::indexed(Fitted {
            space,
            kernel,
            landmarks,
            coefficients: columns.copied().collect(),
            scale,
        })
    }

    fn indexed(fitted: Fitted) -> Result<Self, Error> {
        Ok(Self { index: Index::new(&fitted.space, &fitted.landmarks)?, fitted })
    }

    pub(crate) fn schema(&self) -> &Schema {
        self.fitted.space.schema()
    }

    /// The outputs for each graph, which must meet the schema.
    pub(crate) fn outputs(
        &self,
        graphs: &[&Graph],
        observer: &Observer,
    ) -> Result<Vec<Vec<f64>>, Error> {
        let stage = observer.stage("predicting", graphs.len());
        let mut outputs = Vec::with_capacity(graphs.len());
        for batch in graphs.chunks(BATCH) {
            stage.advance(0)?;
            outputs.extend(self.outputs_at(&self.fitted.space.points(batch.iter().copied())?)?);
            stage.advance(batch.len())?;
        }
        Ok(outputs)
    }

    pub(super) fn space(&self) -> &Space {
        &self.fitted.space
    }

    pub(super) fn outputs_at(&self, points: &[Point]) -> Result<Vec<Vec<f64>>, Error> {
        let Fitted { kernel, coefficients, scale, .. } = &self.fitted;
        let bands: Vec<&[Point]> = points.chunks(BAND).collect();
        let bands = parallel::try_map(bands.len(), |band| {
            let values = kernel.between(&self.index, &bands[band].iter().collect::<Vec<_>>())?;
            let outputs = |query: usize| {
                let columns = coefficients.chunks(self.index.len());
                scale
                    .restore(columns.map(|column| algebra::dot(column, values.col_as_slice(query))))
            };
            Ok::<_, Error>((0..values.ncols()).map(outputs).collect::<Vec<_>>())
        });
        Ok(bands?.concat())
    }

    /// The distance to each landmark, on a scale where two training graphs are about 1 apart.
    pub(crate) fn distances(&self, graph: &Graph) -> Result<Vec<f32>, Error> {
        let weights = &self.fitted.kernel.weights;
        let shares: Vec<f32> = weights.iter().map(|w| w / weights.iter().sum::<f32>()).collect();
        Ok(self.index.distances(&[&self.fitted.space.points([graph])?[0]], &shares)?)
    }
}

#[cfg(feature = "serde")]
mod saved {
    use graphent_embedding::Descriptor;
    use serde::de::Error;

    use super::{Fitted, Ridge};

    impl Ridge {
        pub(crate) fn output_count(&self) -> usize {
            self.fitted.scale.means.len()
        }

        pub(crate) fn landmark_count(&self) -> usize {
            self.index.len()
        }

        pub(crate) fn resolve(
            &mut self,
            known: &[Descriptor],
        ) -> Result<(), graphent_embedding::Error> {
            self.fitted.space = self.fitted.space.clone().with_descriptors(known)?;
            Ok(())
        }
    }

    impl serde::Serialize for Ridge {
        fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            self.fitted.serialize(serializer)
        }
    }

    impl<'de> serde::Deserialize<'de> for Ridge {
        fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let fitted = Fitted::deserialize(deserializer)?;
            let Fitted { space, kernel, landmarks, coefficients, scale } = &fitted;
            let is_valid = kernel.is_valid(space.parts().len())
                && !coefficients.is_empty()
                && coefficients.len() == landmarks.len() * scale.means.len()
                && coefficients.iter().all(|coefficient| coefficient.is_finite())
                && scale.means.iter().chain([&scale.unit]).all(|number| number.abs() < 1e150);
            match is_valid {
                true => Self::indexed(fitted).map_err(D::Error::custom),
                false => Err(D::Error::custom("the coefficients do not fit the landmarks")),
            }
        }
    }
}
