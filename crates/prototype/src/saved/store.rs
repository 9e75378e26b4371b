use nalgebra::{DMatrix, Scalar};

use super::{SavedBernoulli, SavedClassifier, SavedComponent, SavedNode, SavedPrototype};
use crate::bernoulli::{Model, NodeCounts};
use crate::component::Kind;
use crate::math::pairs;
use crate::{Prototype, PrototypeClassifier};

impl From<PrototypeClassifier> for SavedClassifier {
    fn from(classifier: PrototypeClassifier) -> Self {
        Self { prototypes: classifier.prototypes.into_iter().map(Into::into).collect() }
    }
}

impl From<Prototype> for SavedPrototype {
    fn from(Prototype { schema, method, settings, components, training, .. }: Prototype) -> Self {
        let (density, attributes, labels) = match &components[0].kind {
            Kind::Bernoulli(Model { frame, .. }) => {
                let columns = frame.encoding.columns.iter().map(|c| (c.mean, c.deviation));
                (frame.density, columns.collect(), frame.encoding.labels.counts.clone())
            }
            Kind::Supergraph(model) => (model.density, Vec::new(), Vec::new()),
        };
        Self {
            method,
            schema,
            seed: settings.seed,
            effort: settings.effort,
            max_nodes: settings.max_nodes,
            density,
            attributes,
            labels,
            components: components.into_iter().map(|component| component.kind.into()).collect(),
            placements: training.placements.into_iter().map(|p| (p.component, p.map)).collect(),
            trace: training.trace.iter().map(|i| (i.code_length, i.data_cost, i.entropy)).collect(),
            null_code_length: training.null_code_length,
            converged: training.converged,
        }
    }
}

impl From<Kind> for SavedComponent {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Bernoulli(Model { frame, hyper, counts }) => Self::Bernoulli(SavedBernoulli {
                concentration: hyper.concentration,
                clutter: hyper.clutter,
                clutter_density: hyper.clutter_density,
                variances: hyper.variances,
                together: listed(&counts.together, false),
                edges: listed(&counts.edges, frame.directed),
                nodes: counts.nodes.into_iter().map(Into::into).collect(),
            }),
            Kind::Supergraph(model) => {
                Self::Supergraph { nodes: model.size(), strengths: listed(&model.strengths, false) }
            }
        }
    }
}

impl From<NodeCounts> for SavedNode {
    fn from(NodeCounts { sums, squares, labels, .. }: NodeCounts) -> Self {
        Self { sums, squares, labels: labels.into_iter().collect() }
    }
}

fn listed<T: Scalar + Copy>(matrix: &DMatrix<T>, directed: bool) -> Vec<T> {
    pairs(matrix.nrows(), directed).map(|ends| matrix[ends]).collect()
}
