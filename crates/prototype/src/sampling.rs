//! Draws new graphs from a prototype.

use graphent_core::Graph;
use nalgebra::DVector;
use rand::RngExt;
use rand::seq::SliceRandom;

use crate::bernoulli::Model;
use crate::math::pairs;
use crate::random::{Random, poisson, weighted};
use crate::{Component, Placement};

/// A new graph, and where its nodes came from.
pub(crate) struct Drawn {
    pub graph: Graph,
    pub origin: Placement,
}

#[derive(Clone)]
pub(crate) struct Sampler<'a> {
    components: &'a [Component],
    node_probabilities: Vec<DVector<f64>>,
}

impl<'a> Sampler<'a> {
    pub fn new(components: &'a [Component]) -> Self {
        let node_probabilities = components.iter().map(Component::node_probabilities).collect();
        Self { components, node_probabilities }
    }

    pub fn draw(&self, random: &mut Random) -> Drawn {
        let index = weighted(self.components.iter().map(Component::weight), random);
        let (component, presence) = (&self.components[index], &self.node_probabilities[index]);
        let kept = (0..presence.len()).filter(|&node| random.random::<f64>() < presence[node]);
        let kept: Vec<usize> = kept.collect();
        let mut origins: Vec<Option<usize>> = kept.iter().copied().map(Some).collect();
        let model = component.bernoulli();
        let edges = match model.filter(|model| model.frame.is_aligned()) {
            Some(model) => (model.counts.roster())
                .map_or_else(Vec::new, |roster| model.draw_aligned_edges(roster, &kept, random)),
            None => shuffle_and_join(component, &mut origins, random),
        };
        let mut graph = component.build(origins.len(), edges);
        if let Some(model) = model {
            graph = with_data(graph, model, &origins, random);
        }
        let map = origins.into_iter().map(|origin| origin.map(|node| node as u32)).collect();
        Drawn { graph, origin: Placement { component: index, map } }
    }
}

/// Adds clutter to `origins` and shuffles them, and draws the edges.
fn shuffle_and_join(
    component: &Component,
    origins: &mut Vec<Option<usize>>,
    random: &mut Random,
) -> Vec<(usize, usize)> {
    let (clutter, clutter_density) = (component.bernoulli())
        .map_or((0.0, 0.0), |model| (model.hyper.clutter, model.hyper.clutter_density));
    origins.resize(origins.len() + poisson(clutter, random), None);
    origins.shuffle(random);
    let is_joined = |&(from, to): &(usize, usize)| {
        let ends = origins[from].zip(origins[to]);
        random.random::<f64>() < ends.map_or(clutter_density, |e| component.edge_probability(e))
    };
    pairs(origins.len(), component.is_directed()).filter(is_joined).collect()
}

/// Draws the labels and attributes that are modelled.
fn with_data(graph: Graph, model: &Model, origins: &[Option<usize>], random: &mut Random) -> Graph {
    let encoding = &model.frame.encoding;
    let (mut labels, mut values) = (Vec::new(), Vec::new());
    for origin in origins {
        let (row, label) = model.draw_node_data(origin.map(|u| &model.counts.nodes[u]), random);
        values.extend(row);
        labels.extend(label);
    }
    let graph = encoding.label_edges(graph, |from, to| {
        let seen = origins[from].zip(origins[to]).map(|ends| model.counts.seen_edge_labels(ends));
        encoding.edge_labels.draw(seen, random)
    });
    encoding.decorate(encoding.name_nodes(graph, origins.iter().flatten().copied()), labels, values)
}

#[cfg(test)]
mod tests {
    use graphent_core::Record;
    use graphent_core::strategies::{either, seeded};
    use nalgebra::DMatrix;
    use proptest::prelude::*;

    use super::*;
    use crate::random::stream;
    use crate::{Learner, Method};

    const DRAWS: usize = 3000;

    fn assert_frequency(hits: f64, trials: f64, probability: f64) {
        let spread = (trials * probability * (1.0 - probability)).sqrt();
        assert!((hits - trials * probability).abs() <= 5.0 * spread + 1.0, "{hits} of {trials}");
    }

    proptest! {
        #![proptest_config(seeded(18))]

        #[test]
        fn samples_have_the_frequencies_of_the_model(graph in either(6..=8), kind in 0..3) {
            let (supergraph, aligned) = (kind == 1 && !graph.is_directed(), kind == 2);
            let method = if supergraph { Method::Supergraph } else { Method::Prototype };
            // Aligned graphs that differ leave pairs that were seldom together.
            let small = Graph::from_edges(graph.direction(), 5, [(0, 1), (3, 2)]).unwrap();
            let [graph, small] = [graph, small].map(|graph| Record::new("", graph).aligned());
            let graphs = if aligned { vec![&graph, &small, &small] } else { vec![&graph; 9] };
            let prototype = Learner::new().method(method).aligned(aligned).fit(graphs).unwrap();
            let component = &prototype.components()[0];
            let (sampler, size) = (Sampler::new(prototype.components()), component.node_count());
            let (mut together, mut edges) = (DMatrix::zeros(size, size), DMatrix::zeros(size, size));
            let mut clutter = 0.0;
            for draw in 0..DRAWS {
                let Drawn { graph: sample, origin } = sampler.draw(&mut stream(1, draw));
                let origins: Vec<_> = origin.map.iter().map(|to| to.map(|to| to as usize)).collect();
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
            let expected = DRAWS as f64 * component.bernoulli().filter(|_| !aligned).map_or(0.0, |m| m.hyper.clutter);
            prop_assert!((clutter - expected).abs() <= 5.0 * expected.sqrt());
        }
    }
}
