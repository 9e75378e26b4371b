//! Everything that the automatic features need of one graph, before any fitting.

use std::sync::Arc;

use graphent_core::internal::parallel;
use graphent_core::{Direction, Graph, Schema};

use super::bags::{Bag, Finder};
use super::spectrum::{self, Density};
use crate::descriptor::Source;
use crate::multiscale::describe::channel::Channels;
use crate::multiscale::describe::order::NodeOrder;
use crate::multiscale::describe::walk::Walk;
use crate::multiscale::describe::{Edge, MAX_HOPS};
use crate::multiscale::{Channel, Recipe};
use crate::{Block, Error, Mass, Part};

/// The descriptors that only these features have, in the order in which they are computed.
pub(super) const FURTHER: [&str; 5] =
    ["return12", "return24", "growth", "min_neighbor_degree", "triangle_count"];
const LOWEST_NORMALIZED: usize = 8;
const LOWEST_COMBINATORIAL: usize = 12;
const LARGEST_COMPONENTS: usize = 4;

#[derive(Debug)]
pub(crate) struct Portrait<'a> {
    pub(crate) graph: &'a Graph,
    recipe: Arc<Recipe>,
    schema: Arc<Schema>,
    channels: Channels,
    /// For each of the `descriptor_names`, where `channels` keeps it.
    slots: Vec<usize>,
    /// The edges with direction ignored.
    pub(super) edges: Vec<Edge>,
    /// Empty unless the graph is directed.
    arcs: Vec<Edge>,
    pub(super) node_mass: Vec<f64>,
    /// The columns that need no quantiles.
    summaries: Vec<(Block, Vec<f64>)>,
    pub(crate) bags: Vec<(Part, Bag)>,
}

fn follows_direction(name: &str) -> bool {
    let blind = Channel::all(Direction::Undirected).len();
    Channel::all(Direction::Directed)[blind..].iter().any(|channel| channel.name() == name)
}

/// The descriptors, with those that follow direction last; and how many come before those.
pub(super) fn descriptor_names(recipe: &Recipe) -> (Vec<&str>, usize) {
    let names = FURTHER.into_iter().chain(recipe.descriptors.iter().map(|each| each.name()));
    let (directed, blind): (Vec<&str>, Vec<&str>) = names.partition(|name| follows_direction(name));
    ([&blind[..], &directed].concat(), blind.len())
}

/// The names of the columns of a block that needs no quantiles, after the block's own name.
pub(super) fn summary_columns(block: Block) -> Option<Vec<String>> {
    let numbered = |range: std::ops::RangeInclusive<usize>| range.map(|k| k.to_string()).collect();
    Some(match block {
        Block::Spectrum => numbered(1..=spectrum::BINS),
        Block::Eigenvalues => numbered(1..=LOWEST_NORMALIZED),
        Block::Connectivity => numbered(1..=LOWEST_COMBINATORIAL),
        Block::Components => numbered(1..=LARGEST_COMPONENTS),
        Block::Hops => numbered(0..=MAX_HOPS),
        Block::Thermal => spectrum::BETAS.iter().map(|beta| format!("beta{beta}")).collect(),
        Block::Size => vec!["nodes".to_owned(), "edges".to_owned()],
        _ => return None,
    })
}

impl<'a> Portrait<'a> {
    pub(crate) fn new(
        graph: &'a Graph,
        schema: &Arc<Schema>,
        recipe: &Arc<Recipe>,
    ) -> Result<Self, Error> {
        let weighted = schema.weighted() && graph.is_weighted();
        let symmetrized = graph.is_directed().then(|| graph.to_undirected());
        let skeleton = symmetrized.as_deref().unwrap_or(graph);
        let walk = Walk::new(skeleton, weighted);
        let order = NodeOrder::new(graph, skeleton, weighted).gradual();

        let describe_nodes = || node_channels(graph, skeleton, weighted, &walk, &order);
        let describe_spectra = || spectral_summaries(&walk, &order, &recipe.blocks);
        let ((mut channels, further, hops), summaries) = match order.is_exact() {
            true => (describe_nodes(), describe_spectra()),
            false => parallel::join(describe_nodes, describe_spectra),
        };
        let mut slots = further;
        for descriptor in &recipe.descriptors {
            slots.push(match &descriptor.source {
                Source::BuiltIn(channel) => *channel as usize,
                _ => channels.push_custom(descriptor, graph)?,
            });
        }
        let directed =
            Channel::all(Direction::Undirected).len()..Channel::all(graph.direction()).len();
        slots.sort_by_key(|slot| directed.contains(slot));

        let mut summaries = summaries?;
        summaries.extend([
            (Block::Hops, hops.into_iter().map(|count| count.max(0.0).sqrt()).collect()),
            (
                Block::Components,
                component_sizes(skeleton).map(|size| (size as f64).sqrt()).to_vec(),
            ),
            (
                Block::Size,
                [graph.node_count(), graph.edge_count()]
                    .map(|count| (count as f64).ln_1p())
                    .to_vec(),
            ),
        ]);

        let plain = recipe.mass == Mass::Count;
        let edge = |(from, to)| Edge {
            from,
            to,
            mass: if plain { 1.0 } else { walk.entropy_term(from, to) },
        };
        let mut portrait = Self {
            graph,
            recipe: recipe.clone(),
            schema: schema.clone(),
            channels,
            slots,
            edges: skeleton.edges().map(edge).collect(),
            arcs: if graph.is_directed() { graph.edges().map(edge).collect() } else { Vec::new() },
            node_mass: if plain { vec![1.0; graph.node_count()] } else { walk.two_step_returns() },
            summaries,
            bags: Vec::new(),
        };
        let finder = Finder::new(graph, skeleton, portrait.arcs(), schema);
        let parts = recipe.blocks.iter().flat_map(|&block| Part::bags_of(block));
        portrait.bags = parts.map(|&part| (part, finder.bag(part))).collect();
        Ok(portrait)
    }

    pub(crate) fn follows(&self, schema: &Schema, recipe: &Recipe) -> bool {
        let uses = |of: &Schema| [of.weighted(), of.node_labels(), of.edge_labels(), of.aligned()];
        uses(&self.schema) == uses(schema) && *self.recipe == *recipe
    }

    /// The edges as the graph has them.
    pub(super) fn arcs(&self) -> &[Edge] {
        if self.graph.is_directed() { &self.arcs } else { &self.edges }
    }

    /// The values of the descriptor at `position` among the `descriptor_names`.
    pub(super) fn values(&self, position: usize) -> &[f64] {
        self.channels.get(self.slots[position])
    }

    pub(crate) fn names(&self) -> Vec<&str> {
        descriptor_names(&self.recipe).0
    }

    pub(crate) fn named(&self, descriptor: &str) -> Option<&[f64]> {
        let position = self.names().iter().position(|&name| name == descriptor);
        position.map(|position| self.values(position))
    }

    pub(super) fn summary(&self, block: Block) -> Option<&[f64]> {
        self.summaries.iter().find(|summary| summary.0 == block).map(|summary| &summary.1[..])
    }

    pub(crate) fn bag(&self, part: Part) -> Option<&Bag> {
        self.bags.iter().find(|bag| bag.0 == part).map(|bag| &bag.1)
    }

    pub(super) fn with_finder<R>(&self, work: impl FnOnce(&Finder<'_>) -> R) -> R {
        let symmetrized = self.graph.is_directed().then(|| self.graph.to_undirected());
        work(&Finder::new(
            self.graph,
            symmetrized.as_deref().unwrap_or(self.graph),
            self.arcs(),
            &self.schema,
        ))
    }
}

/// The channels, the slots of the `FURTHER` ones, and the mean number of nodes at each distance.
fn node_channels(
    graph: &Graph,
    skeleton: &Graph,
    weighted: bool,
    walk: &Walk<'_>,
    order: &NodeOrder,
) -> (Channels, Vec<usize>, Vec<f64>) {
    let mut channels = Channels::new(graph);
    channels.add_local(skeleton, walk, order);
    if graph.is_directed() {
        channels.add_directed(graph, weighted, order);
    }
    let hops = channels.add_distances(skeleton, order);

    let (adjacency, get) = (skeleton.outgoing(), |channel: Channel| channels.get(channel as usize));
    let [return12, return24] = walk.longer_returns(order, [12, 24]);
    let growth =
        get(Channel::Ball4).iter().zip(get(Channel::Ball2)).map(|(far, near)| far / near).collect();
    let least_neighbor = |node| {
        let degrees =
            adjacency.neighbors(node).iter().map(|&other| get(Channel::Degree)[other as usize]);
        degrees.reduce(f64::min).unwrap_or(0.0)
    };
    let triangles = |(node, share): (u32, &f64)| {
        let degree = adjacency.degree(node) as f64;
        (share * degree * (degree - 1.0) / 2.0).round().abs()
    };
    let further: [Vec<f64>; FURTHER.len()] = [
        return12,
        return24,
        growth,
        skeleton.nodes().map(least_neighbor).collect(),
        skeleton.nodes().zip(get(Channel::Clustering)).map(triangles).collect(),
    ];
    let slots = further.iter().map(|values| channels.push(values)).collect();
    (channels, slots, hops)
}

fn spectral_summaries(
    walk: &Walk<'_>,
    order: &NodeOrder,
    blocks: &[Block],
) -> Result<Vec<(Block, Vec<f64>)>, Error> {
    let density = Density::normalized(walk, order)?;
    let mut summaries = vec![
        // The offset keeps the root from magnifying rounding noise in an empty bin.
        (Block::Spectrum, density.histogram().map(|count| (count + 1e-3).sqrt()).to_vec()),
        (Block::Eigenvalues, density.lowest_roots(LOWEST_NORMALIZED)),
        (Block::Thermal, density.thermal_entropies().collect()),
    ];
    if blocks.contains(&Block::Connectivity) {
        let (density, bound) = Density::combinatorial(walk, order)?;
        let roots = density.lowest_roots(LOWEST_COMBINATORIAL).into_iter();
        summaries.push((Block::Connectivity, roots.map(|root| root * bound.sqrt()).collect()));
    }
    Ok(summaries)
}

fn component_sizes(skeleton: &Graph) -> [usize; LARGEST_COMPONENTS] {
    let (mut seen, mut stack, mut sizes) =
        (vec![false; skeleton.node_count()], Vec::new(), Vec::new());
    for start in skeleton.nodes() {
        let mut size = 0;
        stack.push(start);
        while let Some(node) = stack.pop() {
            if !std::mem::replace(&mut seen[node as usize], true) {
                size += 1;
                stack.extend_from_slice(skeleton.outgoing().neighbors(node));
            }
        }
        sizes.extend(Some(size).filter(|&size| size > 0));
    }
    sizes.sort_unstable_by(|a, b| b.cmp(a));
    std::array::from_fn(|rank| sizes.get(rank).copied().unwrap_or(0))
}
