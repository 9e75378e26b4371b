//! Draws new graphs from a component.

use graphent_core::Graph;
use nalgebra::{DMatrix, DVector};
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::component::Component;
use crate::random::{Random, poisson};

pub(crate) struct Sampler<'a> {
    component: &'a Component,
    nodes: DVector<f64>,
    edges: DMatrix<f64>,
}

impl<'a> Sampler<'a> {
    pub fn new(component: &'a Component) -> Self {
        let (nodes, edges) = (component.node_probabilities(), component.edge_probabilities());
        Self { component, nodes, edges }
    }

    /// A new graph, and the prototype node that each of its nodes came from.
    pub fn draw(&self, random: &mut Random) -> (Graph, Vec<Option<usize>>) {
        let model = self.component.bernoulli();
        let (clutter, clutter_density) =
            model.map_or((0.0, 0.0), |model| (model.hyper.clutter, model.hyper.clutter_density));
        let kept = (0..self.nodes.len()).filter(|&node| random.random::<f64>() < self.nodes[node]);
        let mut origins: Vec<Option<usize>> = kept.map(Some).collect();
        origins.resize(origins.len() + poisson(clutter, random), None);
        origins.shuffle(random);

        let graph = self.component.build(origins.len(), |from, to| {
            let ends = origins[from].zip(origins[to]);
            random.random::<f64>() < ends.map_or(clutter_density, |ends| self.edges[ends])
        });
        let (mut labels, mut values) = (Vec::new(), Vec::new());
        if let Some(model) = model {
            for origin in &origins {
                let node = origin.map(|node| &model.counts.nodes[node]);
                let (row, label) = model.draw_node_data(node, random);
                values.extend(row);
                labels.extend(label);
            }
        }
        (self.component.decorate(graph, labels, values), origins)
    }
}
