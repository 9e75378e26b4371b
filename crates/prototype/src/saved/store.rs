use nalgebra::{DMatrix, Scalar};

use super::{SavedBernoulli, SavedClassifier, SavedComponent, SavedNode, SavedPrototype};
use crate::bernoulli::{Model, NodeCounts, Pairs};
use crate::component::Kind;
use crate::math::pairs;
use crate::{Prototype, PrototypeClassifier};

impl From<PrototypeClassifier> for SavedClassifier {
    fn from(classifier: PrototypeClassifier) -> Self {
        let prototypes = classifier.prototypes.into_iter().map(Into::into).collect();
        Self { prototypes, blend: classifier.blend }
    }
}

impl From<Prototype> for SavedPrototype {
    fn from(Prototype { schema, method, settings, components, training, .. }: Prototype) -> Self {
        let density = match &components[0].kind {
            Kind::Bernoulli(model) => model.frame.density,
            Kind::Supergraph(model) => model.density,
        };
        let encoding = components[0].bernoulli().map(|model| &model.frame.encoding);
        let columns = encoding.iter().flat_map(|encoding| &encoding.columns);
        Self {
            method,
            schema,
            seed: settings.seed,
            effort: settings.effort,
            max_nodes: settings.max_nodes,
            density,
            attributes: columns.map(|column| (column.mean, column.deviation)).collect(),
            labels: encoding.map_or_else(Vec::new, |known| known.labels.counts.clone()),
            edge_labels: encoding.map_or_else(Vec::new, |known| known.edge_labels.counts.clone()),
            names: components[0].node_names().unwrap_or_default().to_vec(),
            components: components.into_iter().map(|component| component.kind.into()).collect(),
            placements: training.placements.into_iter().map(|p| (p.component, p.map)).collect(),
            trace: training.trace.iter().map(|i| (i.code_length, i.data_cost, i.entropy)).collect(),
            null_code_length: training.null_code_length,
            converged: training.converged,
            reference: training.reference.iter().map(|m| (m.nodes as u32, m.excess)).collect(),
        }
    }
}

impl From<Kind> for SavedComponent {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Bernoulli(model) => Self::Bernoulli(model.into()),
            Kind::Supergraph(model) => {
                Self::Supergraph { nodes: model.size(), strengths: listed(&model.strengths, false) }
            }
        }
    }
}

impl From<Model> for SavedBernoulli {
    fn from(Model { frame, hyper, counts }: Model) -> Self {
        let (together, edges, joined) = match &counts.pairs {
            Pairs::Dense { together, edges } => {
                (listed(together, false), listed(edges, frame.directed), Vec::new())
            }
            Pairs::Aligned(roster) => {
                let joined = roster.joined().map(|((a, b), edges, _)| (a as u32, b as u32, edges));
                (Vec::new(), Vec::new(), joined.collect())
            }
        };
        let edge_labels = counts.edge_labels.into_iter();
        Self {
            concentration: hyper.concentration,
            clutter: hyper.clutter,
            clutter_density: hyper.clutter_density,
            variances: hyper.variances,
            nodes: counts.nodes.into_iter().map(Into::into).collect(),
            together,
            edges,
            joined,
            edge_labels: edge_labels.map(|(((a, b), label), n)| (a, b, label, n)).collect(),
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
