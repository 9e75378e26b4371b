//! Degree sums that follow a changing graph.

use graphent_core::{Direction, Graph, GraphBuilder};

use crate::degree_sums::{CombinatorialSums, DegreeSums, NormalizedSums};
use crate::shannon::x_ln_x;
use crate::{Bounds, Density, Error, Form};

/// Sums are integers in units of 2⁻⁶⁴, so taking a term away undoes adding it, exactly.
const ONE: f64 = (1u128 << 64) as f64;

/// The degree-based entropies of a graph whose edges come and go.
///
/// An edit costs time in proportion to the degrees of its two ends, and reading a value costs
/// O(1). The values depend only on the present graph, so they do not drift, however long the
/// history. Weights play no part.
///
/// ```
/// use graphent_core::UndirectedGraph;
/// use graphent_entropy::{Density, Incremental};
///
/// let path = UndirectedGraph::from_edges(3, [(0, 1), (1, 2)])?;
/// let mut live = Incremental::new(&path);
/// live.insert_edge(2, 0)?;
/// assert_eq!(live.quadratic(Density::Normalized)?, 0.5);
/// assert!(live.bounds(Density::Normalized)?.lower() < 2f64.ln());
/// # Ok::<(), graphent_entropy::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Incremental {
    direction: Direction,
    nodes: Vec<Node>,
    sums: Sums,
}

#[derive(Debug, Clone, Default)]
struct Node {
    /// Sorted by the other node.
    links: Vec<Link>,
    out_degree: u32,
    in_degree: u32,
}

/// The arcs between a node and one other. An undirected edge is both.
#[derive(Debug, Clone, Copy)]
struct Link {
    other: u32,
    leaves: bool,
    enters: bool,
}

#[derive(Debug, Clone, Copy, Default)]
struct Sums {
    active_nodes: i128,
    arcs: i128,
    squared_degrees: i128,
    /// This and the two below are in fixed point.
    degree_logs: i128,
    one_way: i128,
    two_way: i128,
}

impl Incremental {
    /// Starts from the nodes, edges and direction of `graph`.
    pub fn new(graph: &impl AsRef<Graph>) -> Self {
        let graph = graph.as_ref();
        let nodes = vec![Node::default(); graph.node_count()];
        let mut live = Self { direction: graph.direction(), nodes, sums: Sums::default() };
        graph.edges().for_each(|(from, to)| live.set_edge(from, to, true));
        graph.nodes().for_each(|node| live.tally(node, 1, |other| other > node));
        live
    }

    /// The number of nodes, isolated ones included.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// The number of arcs, or of undirected edges.
    pub fn edge_count(&self) -> usize {
        self.sums.arcs as usize / if self.direction == Direction::Directed { 1 } else { 2 }
    }

    /// Whether an edge leads from `from` to `to`.
    pub fn has_edge(&self, from: u32, to: u32) -> bool {
        let node = self.nodes.get(from as usize);
        node.is_some_and(|node| node.find(to).is_ok_and(|at| node.links[at].leaves))
    }

    /// Adds an isolated node, and gives its index.
    ///
    /// # Errors
    /// There are `u32::MAX` nodes already.
    pub fn add_node(&mut self) -> Result<u32, Error> {
        let node_count = self.nodes.len() + 1;
        let count = u32::try_from(node_count)
            .map_err(|_| graphent_core::Error::TooManyNodes { node_count })?;
        self.nodes.push(Node::default());
        Ok(count - 1)
    }

    /// Adds an edge, and says whether the graph changed. A repeat or a self-loop changes nothing.
    ///
    /// # Errors
    /// One of the nodes does not exist.
    pub fn insert_edge(&mut self, from: u32, to: u32) -> Result<bool, Error> {
        self.edit(from, to, true)
    }

    /// Removes an edge, and says whether it was there.
    ///
    /// # Errors
    /// One of the nodes does not exist.
    pub fn remove_edge(&mut self, from: u32, to: u32) -> Result<bool, Error> {
        self.edit(from, to, false)
    }

    /// The [quadratic entropy](crate::quadratic) of the present graph.
    ///
    /// # Errors
    /// The graph is directed and the density is not the normalized one.
    pub fn quadratic(&self, density: Density) -> Result<f64, Error> {
        if self.direction == Direction::Directed && density != Density::Normalized {
            return Err(Error::DirectedDensity { density });
        }
        Ok(self.degree_sums(density).quadratic())
    }

    /// [Bounds](crate::bounds) on the exact entropy of the present graph.
    ///
    /// # Errors
    /// The graph is directed: degrees alone do not bound its entropy.
    pub fn bounds(&self, density: Density) -> Result<Bounds, Error> {
        let (expected, found) = (Direction::Undirected, self.direction);
        if found != expected {
            return Err(graphent_core::Error::WrongDirection { expected, found }.into());
        }
        Ok(self.degree_sums(density).bounds())
    }

    /// The [edge sum](crate::edge_sum) of the present graph.
    pub fn edge_sum(&self, form: Form) -> f64 {
        self.term_sum(form) / (2.0 * self.nodes.len().max(1) as f64)
    }

    /// A copy of the present graph, for example to take its exact entropy.
    ///
    /// # Errors
    /// There is not enough memory.
    pub fn to_graph(&self) -> Result<Graph, Error> {
        let mut builder = GraphBuilder::new(self.direction, self.nodes.len());
        let is_directed = self.direction == Direction::Directed;
        for (from, node) in (0..).zip(&self.nodes) {
            for link in node.links.iter().filter(|l| l.leaves && (is_directed || from < l.other)) {
                builder.add_edge(from, link.other);
            }
        }
        Ok(builder.build()?)
    }

    fn term_sum(&self, form: Form) -> f64 {
        let two_way = if form == Form::Full { self.sums.two_way } else { 0 };
        (self.sums.one_way + two_way) as f64 / ONE
    }

    fn degree_sums(&self, density: Density) -> DegreeSums {
        let Sums { active_nodes, arcs, squared_degrees, degree_logs, .. } = self.sums;
        if density != Density::Combinatorial {
            let returns = 0.5 * self.term_sum(Form::Full);
            let sums = NormalizedSums::without_loops(active_nodes as usize, returns);
            return DegreeSums::Normalized(sums, density);
        }
        let volume = arcs as f64;
        DegreeSums::Combinatorial(match arcs {
            0 => CombinatorialSums::EDGELESS,
            _ => CombinatorialSums {
                purity: (squared_degrees + arcs) as f64 / (volume * volume),
                degree_entropy: volume.ln() - degree_logs as f64 / ONE / volume,
            },
        })
    }

    fn edit(&mut self, from: u32, to: u32, present: bool) -> Result<bool, Error> {
        let (node, node_count) = (from.max(to), self.nodes.len());
        if node as usize >= node_count {
            return Err(graphent_core::Error::NodeOutOfRange { node, node_count }.into());
        }
        if from == to || self.has_edge(from, to) == present {
            return Ok(false);
        }
        let tally_both_ends = |live: &mut Self, sign| {
            live.tally(from, sign, |_| true);
            live.tally(to, sign, |other| other != from);
        };
        tally_both_ends(self, -1);
        self.set_edge(from, to, present);
        tally_both_ends(self, 1);
        Ok(true)
    }

    fn set_edge(&mut self, from: u32, to: u32, present: bool) {
        let both_ways = self.direction == Direction::Undirected;
        self.nodes[from as usize].set(Link { other: to, leaves: true, enters: both_ways }, present);
        self.nodes[to as usize].set(Link { other: from, leaves: both_ways, enters: true }, present);
    }

    /// Adds `sign` times the terms of one node, and of its links to the `wanted` nodes.
    fn tally(&mut self, index: u32, sign: i128, wanted: impl Fn(u32) -> bool) {
        let (node, sums) = (&self.nodes[index as usize], &mut self.sums);
        let fixed = |term: f64| sign * (term * ONE) as i128;
        sums.active_nodes += sign * i128::from(!node.links.is_empty());
        sums.arcs += sign * i128::from(node.out_degree);
        sums.squared_degrees += sign * i128::from(node.out_degree).pow(2);
        sums.degree_logs += fixed(x_ln_x(node.out_degree.into()));
        for link in node.links.iter().filter(|link| wanted(link.other)) {
            let other = &self.nodes[link.other as usize];
            if link.leaves {
                sums.one_way += fixed(node.one_way_term(other));
            }
            if link.enters {
                sums.one_way += fixed(other.one_way_term(node));
            }
            if link.leaves && link.enters {
                let degrees = f64::from(node.out_degree) * f64::from(other.out_degree);
                sums.two_way += fixed(2.0 / degrees);
            }
        }
    }
}

impl Node {
    fn find(&self, other: u32) -> Result<usize, usize> {
        self.links.binary_search_by_key(&other, |link| link.other)
    }

    /// Adds `arcs`, which must be absent, or removes them, which must be present.
    fn set(&mut self, arcs: Link, present: bool) {
        let step = |changed: bool| if present { i32::from(changed) } else { -i32::from(changed) };
        self.out_degree = self.out_degree.wrapping_add_signed(step(arcs.leaves));
        self.in_degree = self.in_degree.wrapping_add_signed(step(arcs.enters));
        match self.find(arcs.other) {
            Err(at) => self.links.insert(at, arcs),
            Ok(at) => {
                let link = &mut self.links[at];
                link.leaves ^= arcs.leaves;
                link.enters ^= arcs.enters;
                if !link.leaves && !link.enters {
                    self.links.remove(at);
                }
            }
        }
    }

    fn one_way_term(&self, target: &Self) -> f64 {
        let out_degree = f64::from(self.out_degree);
        f64::from(self.in_degree) / (f64::from(target.in_degree) * out_degree * out_degree)
    }
}
