//! The edges of one graph as a file lists them.

use foldhash::HashMap;
use graphent_core::{Direction, Graph, GraphBuilder};

use super::edge_labels::{EdgeLabels, label_field};
use crate::error::Result;
use crate::read::source::text::{Place, number, quoted};
use crate::read::source::{Options, Source};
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
    pub label: Option<&'a [u8]>,
    pub direction: Option<Direction>,
    pub place: Place<'a>,
}

impl<'a> Edge<'a> {
    pub fn new(ends: (u32, u32), weight: Option<&'a [u8]>, place: Place<'a>) -> Self {
        Self { ends, weight, label: None, direction: None, place }
    }

    /// An edge that finds its weight and label among named fields.
    pub fn with_fields(
        ends: (u32, u32),
        fields: impl Iterator<Item = (&'a [u8], &'a [u8])> + Clone,
        place: Place<'a>,
        source: Source,
    ) -> Self {
        let label = label_field(fields.clone(), source);
        Self { label, ..Self::new(ends, weight_field(fields, source), place) }
    }
}

#[derive(Default)]
pub struct Edges {
    ends: Vec<(u32, u32)>,
    /// Filled only if weights were asked for.
    weights: Vec<f64>,
    with_weight: usize,
    labels: EdgeLabels,
    /// Whether an undirected pair that is listed each way is two edges, whose weights add.
    pub parallel: bool,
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
        if source.options.reads_weights() {
            let parsed =
                edge.weight.map_or(Ok(1.0), |text| weight(text, edge.ends, source.options));
            self.weights.push(parsed.map_err(|why| source.malformed(edge.place, why))?);
        }
        self.labels.push(edge.label, edge.place, source)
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
        if source.options.reads_weights() {
            self.weights.extend_from_slice(weights.unwrap_or_default());
            self.weights.resize(self.ends.len(), 1.0);
        }
        Ok(())
    }

    /// Makes room, if there is any, for `factor` times the edges so far.
    pub fn expect(&mut self, factor: f64) {
        let more = |now: usize| (now as f64 * (factor - 1.0)) as usize;
        // The guess may be too high, so only a later `reserve` can tell that memory is short.
        let _ = self.ends.try_reserve_exact(more(self.ends.len()));
        let _ = self.weights.try_reserve_exact(more(self.weights.len()));
    }

    /// Calls node `u` `new_index[u]` from now on.
    pub fn renumber(&mut self, new_index: &[u32]) {
        for (from, to) in &mut self.ends {
            (*from, *to) = (new_index[*from as usize], new_index[*to as usize]);
        }
    }

    pub fn ends(&self) -> &[(u32, u32)] {
        &self.ends
    }

    pub fn has_arcs(&self) -> bool {
        self.directions.contains(&Some(Direction::Directed))
    }

    /// Some of the edges, with new numbers for their ends, once all have been [checked](Self::check).
    pub fn select(&self, edges: &[usize], mut renumber: impl FnMut(u32) -> u32) -> Self {
        let ends = edges.iter().map(|&edge| self.ends[edge]);
        let weights: Vec<f64> = picked(&self.weights, edges);
        Self {
            ends: ends.map(|(from, to)| (renumber(from), renumber(to))).collect(),
            with_weight: if self.with_weight > 0 { weights.len() } else { 0 },
            weights,
            labels: self.labels.select(edges),
            parallel: self.parallel,
            directions: picked(&self.directions, edges),
        }
    }

    #[inline]
    fn reserve(&mut self, more: usize, source: Source) -> Result<()> {
        let total = self.ends.len() + more;
        source.check(Limit::Edges, total as u64)?;
        let refused = |_| graphent_core::Error::OutOfMemory { bytes: total.saturating_mul(16) };
        self.ends.try_reserve(more).map_err(refused)?;
        Ok(self
            .weights
            .try_reserve(if source.options.reads_weights() { more } else { 0 })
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
        self.check(source)?;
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
        if self.parallel && direction == Direction::Undirected && stated != Stated::Directed {
            self.ends.iter_mut().for_each(|ends| *ends = (ends.0.min(ends.1), ends.0.max(ends.1)));
        }
        if let Some(threshold) = source.options.threshold.filter(|_| self.with_weight > 0) {
            let kept = over_threshold(&self.ends, &self.weights, threshold);
            self.ends = picked(&self.ends, &kept);
            self.weights = picked(&self.weights, &kept);
            self.labels.codes = picked(&self.labels.codes, &kept);
        }
        let weights = source.options.weighted.then_some(self.weights);
        let builder = GraphBuilder::from_parts(direction, node_count, self.ends, weights);
        let graph = match self.labels.finish(source)? {
            Some(labels) => builder.build_labeled(&labels),
            None => builder.build(),
        };
        let mut graph = graph.map_err(|error| source.in_file(error))?;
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
        Ok(graph.with_cut(source.options.threshold, source.options.absolute))
    }

    /// Fails if the edges lack what was asked for, and notes what they have besides.
    pub fn check(&self, source: Source) -> Result<()> {
        self.labels.check(self.len(), source)?;
        if !source.options.reads_weights() {
            if self.with_weight > 0 {
                source.note(Note::UnusedWeights);
            }
        } else if self.with_weight == 0 && self.len() > 0 {
            if source.options.for_model && !source.options.weighted {
                source.note(Note::Assumed { what: "edges without weights all pass the threshold" });
                return Ok(());
            }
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
                self.labels.codes.extend(self.labels.codes.get(index).copied());
            }
        }
        if self.ends.len() > listed {
            source.note(Note::EdgesAsArcs);
        }
        Stated::Directed
    }
}

/// The items at `positions`, which ascend. A list that ends early gives fewer.
pub fn picked<T: Copy>(items: &[T], positions: &[usize]) -> Vec<T> {
    positions.iter().map_while(|&at| items.get(at).copied()).collect()
}

/// The positions of the edges whose weight, with that of their repeats, is over `threshold`.
pub fn over_threshold(ends: &[(u32, u32)], weights: &[f64], threshold: f64) -> Vec<usize> {
    // Edges in order, as those of a matrix are, have no repeats.
    if ends.is_sorted_by(|a, b| a < b) {
        return (0..ends.len()).filter(|&edge| weights[edge] > threshold).collect();
    }
    let mut sums: HashMap<(u32, u32), f64> = HashMap::default();
    ends.iter().zip(weights).for_each(|(&ends, weight)| *sums.entry(ends).or_default() += weight);
    (0..ends.len()).filter(|&edge| sums[&ends[edge]] > threshold).collect()
}

/// A weight, or what is wrong with it. A self-loop is dropped, so any number will do for one.
pub fn weight(text: &[u8], (from, to): (u32, u32), options: &Options) -> Result<f64, String> {
    let fits = |weight: f64| weight.is_finite() && (weight > 0.0 || options.threshold.is_some());
    match number(text).map(|weight| if options.absolute { weight.abs() } else { weight }) {
        Some(weight) if from == to || fits(weight) => Ok(weight),
        Some(weight) => Err(format!(
            "the weight is {}; weights must be positive and finite{}",
            quoted(text),
            if weight.is_finite() { ", unless a threshold drops them" } else { "" }
        )),
        None => Err(format!("the weight {} is not a number", quoted(text))),
    }
}

/// Which of an edge's named fields is its weight.
pub fn weight_field<'a, T>(
    fields: impl Iterator<Item = (&'a [u8], T)> + Clone,
    source: Source,
) -> Option<T> {
    match &source.options.weight_key {
        Some(key) => field_called(fields, &[key]),
        None => field_called(fields, &["weight", "value"]),
    }
}

/// The field with the first of `names` that any has. Letter case only breaks ties.
pub fn field_called<'a, T>(
    fields: impl Iterator<Item = (&'a [u8], T)> + Clone,
    names: &[&str],
) -> Option<T> {
    names.iter().find_map(|wanted| {
        let exact = fields.clone().find(|field| field.0 == wanted.as_bytes());
        let loose = || fields.clone().find(|field| field.0.eq_ignore_ascii_case(wanted.as_bytes()));
        exact.or_else(loose).map(|field| field.1)
    })
}
