//! The edges of one graph as a file lists them.

use graphent_core::{Direction, Graph, GraphBuilder};

use crate::error::Result;
use crate::read::source::Source;
use crate::read::source::text::{Place, number, quoted};
use crate::{Limit, Note};

/// What a file says about the direction of the edges that do not state their own.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Stated {
    #[default]
    Nothing,
    /// The format's default, which a caller's choice replaces outright.
    UndirectedByDefault,
    Undirected,
    Directed,
    /// SNAP's header calls a graph directed also when it lists undirected edges both ways.
    DirectedUnlessSymmetric,
}

impl From<Direction> for Stated {
    fn from(direction: Direction) -> Self {
        match direction {
            Direction::Directed => Self::Directed,
            Direction::Undirected => Self::Undirected,
        }
    }
}

/// One edge as listed.
pub struct Edge<'a> {
    pub ends: (u32, u32),
    pub weight: Option<&'a [u8]>,
    pub direction: Option<Direction>,
    pub place: Place<'a>,
}

impl<'a> Edge<'a> {
    pub fn new(ends: (u32, u32), weight: Option<&'a [u8]>, place: Place<'a>) -> Self {
        Self { ends, weight, direction: None, place }
    }
}

#[derive(Default)]
pub struct Edges {
    ends: Vec<(u32, u32)>,
    /// Filled only if weights were asked for.
    weights: Vec<f64>,
    with_weight: usize,
    /// Each edge's own direction, up to the last edge that has one.
    directions: Vec<Option<Direction>>,
}

impl Edges {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    #[inline]
    pub fn push(&mut self, edge: Edge, source: Source) -> Result<()> {
        self.reserve(1, source)?;
        if edge.direction.is_some() {
            self.directions.resize(self.ends.len(), None);
            self.directions.push(edge.direction);
        }
        self.ends.push(edge.ends);
        self.with_weight += usize::from(edge.weight.is_some());
        if source.options.weighted {
            self.weights.push(match edge.weight {
                Some(text) => {
                    weight(text, edge.ends).map_err(|why| source.malformed(edge.place, why))?
                }
                None => 1.0,
            });
        }
        Ok(())
    }

    /// Adds edges that all have a weight, or all have none. `weights` is empty unless asked for.
    pub fn extend(
        &mut self,
        ends: &[(u32, u32)],
        weights: Option<&[f64]>,
        source: Source,
    ) -> Result<()> {
        self.reserve(ends.len(), source)?;
        self.ends.extend_from_slice(ends);
        self.with_weight += weights.map_or(0, |_| ends.len());
        if source.options.weighted {
            self.weights.extend_from_slice(weights.unwrap_or_default());
            self.weights.resize(self.ends.len(), 1.0);
        }
        Ok(())
    }

    /// Calls node `u` `new_index[u]` from now on.
    pub fn renumber(&mut self, new_index: &[u32]) {
        for (from, to) in &mut self.ends {
            (*from, *to) = (new_index[*from as usize], new_index[*to as usize]);
        }
    }

    /// Makes the two listings of a pair repeats, whose weights add, as a multigraph means them.
    pub fn ignore_order_of_ends(&mut self) {
        self.ends
            .iter_mut()
            .for_each(|(from, to)| (*from, *to) = (u32::min(*from, *to), u32::max(*from, *to)));
    }

    #[inline]
    fn reserve(&mut self, more: usize, source: Source) -> Result<()> {
        let total = self.ends.len() + more;
        source.check(Limit::Edges, total as u64)?;
        let refused = |_| graphent_core::Error::OutOfMemory { bytes: total.saturating_mul(16) };
        self.ends.try_reserve(more).map_err(refused)?;
        Ok(self
            .weights
            .try_reserve(if source.options.weighted { more } else { 0 })
            .map_err(refused)?)
    }

    /// Builds the graph in the direction that the caller asked for, or else the file states.
    pub fn build(mut self, node_count: usize, stated: Stated, source: Source) -> Result<Graph> {
        source.options.limits.for_edges(self.len()).check(
            Limit::Nodes,
            node_count as u64,
            Some(source.file),
        )?;
        source.admit(1, node_count, self.len())?;
        self.check_weights(source)?;
        let asked = source.options.direction;
        let stated = self.settle_directions(stated, source);
        if stated == Stated::Directed && source.options.for_undirected_model() {
            source.note(Note::ArcsAsEdges);
        }
        let direction = match (asked, stated) {
            (Some(Direction::Undirected), _) | (_, Stated::Undirected) => Direction::Undirected,
            (None, Stated::UndirectedByDefault) => Direction::Undirected,
            (None, Stated::Nothing) => {
                source.note(Note::AssumedUndirected);
                Direction::Undirected
            }
            _ => Direction::Directed,
        };
        let weights = source.options.weighted.then_some(self.weights);
        let builder = GraphBuilder::from_parts(direction, node_count, self.ends, weights);
        let mut graph = builder.build().map_err(|error| source.in_file(error))?;
        if asked == Some(Direction::Directed) && !graph.is_directed() {
            source.note(Note::EdgesAsArcs);
            graph = graph.to_directed().into();
        }
        let doubtful = asked.is_none() && stated == Stated::DirectedUnlessSymmetric;
        if doubtful && graph.edge_count() > 0 && graph.is_symmetric() {
            source.note(Note::SymmetricArcs);
            let reverses = graph.edge_count() / 2;
            graph = graph.into_undirected().with_more_duplicates(reverses);
        }
        if let Some(key) = &source.options.weight_key {
            graph = graph.with_weight_key(key);
        }
        if graph.cleaning().weight_conflicts() > 0 {
            source.note(Note::WeightConflicts);
        }
        Ok(graph)
    }

    fn check_weights(&self, source: Source) -> Result<()> {
        if !source.options.weighted {
            if self.with_weight > 0 {
                source.note(Note::UnusedWeights);
            }
        } else if self.with_weight == 0 && self.len() > 0 {
            let reason = match &source.options.weight_key {
                Some(key) => format!("no edge has a field called {key:?}"),
                None => "no edge has a weight".to_owned(),
            };
            return Err(source.missing("edge weights", reason));
        } else if self.with_weight < self.len() {
            source.note(Note::DefaultWeights);
        }
        Ok(())
    }

    /// The direction of the whole graph. In a mixed one, undirected edges gain their reverses.
    fn settle_directions(&mut self, stated: Stated, source: Source) -> Stated {
        if self.directions.is_empty() {
            return stated;
        }
        let usual = match stated {
            Stated::Directed | Stated::DirectedUnlessSymmetric => Direction::Directed,
            _ => Direction::Undirected,
        };
        self.directions.resize(self.ends.len(), None);
        let two_way = |own: &Option<Direction>| own.unwrap_or(usual) == Direction::Undirected;
        if self.directions.iter().all(two_way) {
            return Stated::Undirected;
        }
        if source.options.direction == Some(Direction::Undirected) {
            return Stated::Directed;
        }
        let listed = self.ends.len();
        for index in (0..listed).filter(|&index| two_way(&self.directions[index])) {
            let (from, to) = self.ends[index];
            if from != to {
                self.ends.push((to, from));
                self.weights.extend(self.weights.get(index).copied());
            }
        }
        if self.ends.len() > listed {
            source.note(Note::EdgesAsArcs);
        }
        Stated::Directed
    }
}

/// A weight, or what is wrong with it. A self-loop is dropped, so any number will do for one.
pub fn weight(text: &[u8], (from, to): (u32, u32)) -> Result<f64, String> {
    match number(text) {
        Some(weight) if from == to || (weight > 0.0 && weight.is_finite()) => Ok(weight),
        Some(_) => {
            Err(format!("the weight is {}; weights must be positive and finite", quoted(text)))
        }
        None => Err(format!("the weight {} is not a number", quoted(text))),
    }
}

/// Which of an edge's named fields is its weight.
pub fn weight_field<'a, T>(
    fields: impl Iterator<Item = (&'a [u8], T)> + Clone,
    source: Source,
) -> Option<T> {
    let named = |wanted: &str| {
        let exact = fields.clone().find(|field| field.0 == wanted.as_bytes());
        let loose = || fields.clone().find(|field| field.0.eq_ignore_ascii_case(wanted.as_bytes()));
        exact.or_else(loose).map(|field| field.1)
    };
    match &source.options.weight_key {
        Some(key) => named(key),
        None => named("weight").or_else(|| named("value")),
    }
}
