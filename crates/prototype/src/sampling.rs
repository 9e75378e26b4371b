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

#[cfg(test)]
mod tests {
    use graphent_core::strategies::{either, seeded};
    use proptest::prelude::*;

    use super::*;
    use crate::math::pairs;
    use crate::random::stream;
    use crate::{Learner, Method};

    const DRAWS: usize = 3000;

    fn assert_frequency(hits: f64, trials: f64, probability: f64) {
        let spread = (trials * probability * (1.0 - probability)).sqrt();
        assert!((hits - trials * probability).abs() <= 5.0 * spread + 1.0, "{hits} of {trials}");
    }

    proptest! {
        #![proptest_config(seeded(12))]

        #[test]
        fn samples_have_the_frequencies_of_the_model(graph in either(6..=8), supergraph: bool) {
            let supergraph = supergraph && !graph.is_directed();
            let method = if supergraph { Method::Supergraph } else { Method::Prototype };
            let prototype = Learner::new().method(method).fit([&graph; 9]).unwrap();
            let component = &prototype.components()[0];
            let (sampler, size) = (Sampler::new(component), component.node_count());
            let (mut together, mut edges) = (DMatrix::zeros(size, size), DMatrix::zeros(size, size));
            let mut clutter = 0.0;
            for draw in 0..DRAWS {
                let (sample, origins) = sampler.draw(&mut stream(1, draw));
                clutter += origins.iter().filter(|origin| origin.is_none()).count() as f64;
                for (a, b) in sample.nodes().flat_map(|a| sample.nodes().map(move |b| (a, b))) {
                    if let Some(ends) = origins[a as usize].zip(origins[b as usize]) {
                        together[ends] += 1.0;
                        edges[ends] += f64::from(sample.has_edge(a, b));
                    }
                }
            }
            for (node, &probability) in component.node_probabilities().iter().enumerate() {
                assert_frequency(together[(node, node)], DRAWS as f64, probability);
            }
            let probabilities = component.edge_probabilities();
            for ends in pairs(size, true) {
                assert_frequency(edges[ends], together[ends], probabilities[ends]);
            }
            let expected = DRAWS as f64 * component.bernoulli().map_or(0.0, |m| m.hyper.clutter);
            prop_assert!((clutter - expected).abs() <= 5.0 * expected.sqrt());
        }
    }
}
