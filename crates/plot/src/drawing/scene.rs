//! A drawing whose inputs are checked, whose edges are listed and whose nodes have places.

use graphent_core::internal::memory;
use nalgebra::DMatrix;

use super::layout::layout;
use super::{Drawing, Edges, FAINTEST_EDGE, Point};
use crate::Error;
use crate::error::{check_finite, check_length, check_positions};
use crate::spread::usual_extent;

/// With more nodes than this, only [`FEW_NAMES`] and the marked ones are named.
const MOST_NAMES: usize = 200;
const FEW_NAMES: usize = 25;

pub(super) struct Edge<'a> {
    pub ends: [usize; 2],
    pub probability: f64,
    pub label: Option<&'a str>,
}

pub(super) struct Scene<'a> {
    pub drawing: &'a Drawing,
    /// Sorted by their ends.
    pub edges: Vec<Edge<'a>>,
    /// In the square from −1 to 1.
    pub places: Vec<Point>,
    /// Whether a far node was moved to the border.
    pub is_cropped: bool,
}

impl<'a> Scene<'a> {
    pub fn new(drawing: &'a Drawing) -> Result<Self, Error> {
        drawing.check()?;
        let edge = |(u, v): (usize, usize), probability| {
            let label = |u, v| drawing.edge_labels.get(&(u as u32, v as u32));
            let label = label(u, v).or(label(v, u).filter(|_| !drawing.directed));
            Edge { ends: [u, v], probability, label: label.map(String::as_str) }
        };
        let edges: Vec<Edge> = match &drawing.edges {
            Edges::Certain(edges) => {
                edges.iter().map(|&(u, v)| edge((u as usize, v as usize), 1.0)).collect()
            }
            Edges::Probable(matrix) => (drawing.pairs())
                .filter(|&pair| matrix[pair] >= FAINTEST_EDGE)
                .map(|pair| edge(pair, matrix[pair]))
                .collect(),
        };
        let (places, is_cropped) = match &drawing.positions {
            Some(positions) => centered(positions),
            None => {
                let missing = drawing.missing_edges.iter();
                let missing = missing.map(|&(u, v)| ([u as usize, v as usize], 1.0));
                let links = edges.iter().map(|edge| (edge.ends, edge.probability)).chain(missing);
                centered(&layout(drawing.nodes.len(), links)?)
            }
        };
        Ok(Self { drawing, edges, places, is_cropped })
    }

    /// The side in pixels that leaves room for the nodes' texts.
    pub fn side(&self, least: u32) -> u32 {
        let has_text = self.drawing.names.is_some() || self.drawing.labels.is_some();
        let nodes = if has_text { self.places.len().min(MOST_NAMES) } else { 0 };
        least.max((100.0 * (nodes as f64).sqrt()) as u32)
    }

    pub fn has_edge(&self, ends: [usize; 2]) -> bool {
        self.edges.binary_search_by_key(&ends, |edge| edge.ends).is_ok()
    }

    /// The nodes that get a text beside them, the most important first.
    pub fn named_nodes(&self) -> Vec<usize> {
        let (drawing, count) = (self.drawing, self.places.len());
        let mut weights = vec![0.0; count];
        match &drawing.values {
            Some((_, values)) => weights = values.iter().map(|value| value.abs()).collect(),
            None => self.edges.iter().flat_map(|edge| edge.ends).for_each(|u| weights[u] += 1.0),
        }
        let marked = drawing.marked_nodes();
        marked.for_each(|node| weights[node] = f64::INFINITY);
        let marked = weights.iter().filter(|weight| weight.is_infinite()).count();
        let mut nodes: Vec<usize> = (0..count).collect();
        nodes.sort_by(|&u, &v| weights[v].total_cmp(&weights[u]));
        if count > MOST_NAMES {
            nodes.truncate(marked.clamp(FEW_NAMES, MOST_NAMES));
        }
        nodes
    }
}

impl Drawing {
    pub(super) fn check(&self) -> Result<(), Error> {
        let count = self.nodes.len();
        check_length("names", count, self.names.as_ref().map_or(count, Vec::len))?;
        check_length("labels", count, self.labels.as_ref().map_or(count, Vec::len))?;
        check_positions("a marked node", count, self.marked_nodes())?;
        if let Some((_, values)) = &self.values {
            check_length("values", count, values.len())?;
            check_finite("a node's value", values.iter().copied())?;
        }
        if let Some(positions) = &self.positions {
            check_length("rows of positions", count, positions.nrows())?;
            check_length("columns of positions", 2, positions.ncols())?;
            memory::check_finite(positions)?;
        }
        let Edges::Probable(edges) = &self.edges else { return Ok(()) };
        check_length("rows of edge probabilities", count, edges.nrows())?;
        check_length("columns of edge probabilities", count, edges.ncols())?;
        check_probabilities("a node probability", &self.nodes)?;
        check_probabilities("an edge probability", edges.as_slice())?;
        match self.pairs().find(|&(u, v)| (edges[(u, v)] - edges[(v, u)]).abs() > 1e-9) {
            Some((row, column)) if !self.directed => {
                Err(graphent_core::Error::NotSymmetric { row, column }.into())
            }
            _ => Ok(()),
        }
    }

    pub(super) fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        let nodes = 0..self.nodes.len();
        (nodes.clone().flat_map(move |u| nodes.clone().map(move |v| (u, v))))
            .filter(|(u, v)| if self.directed { u != v } else { u < v })
    }

    /// The kinds of mark take turns, so that the first of each kind come early.
    pub(super) fn marked_nodes(&self) -> impl Iterator<Item = usize> {
        let (nodes, edges) =
            (&self.unexpected_nodes, [&self.unexpected_edges, &self.missing_edges]);
        let turn = move |rank: usize| {
            let ends = edges.into_iter().filter_map(move |edges| edges.get(rank));
            nodes.get(rank).copied().into_iter().chain(ends.flat_map(|&(u, v)| [u, v]))
        };
        let turns = nodes.len().max(edges[0].len()).max(edges[1].len());
        (0..turns).flat_map(turn).map(|node| node as usize)
    }
}

/// The positions scaled to fill the square, and whether an outlier had to be moved to its border.
fn centered(positions: &DMatrix<f64>) -> (Vec<Point>, bool) {
    let [x, y] = [0, 1].map(|axis| usual_extent(positions.column(axis).iter().copied()));
    let middle = Point::new(x.0.midpoint(x.1), y.0.midpoint(y.1));
    let ends = [Point::new(x.0, y.0), Point::new(x.1, y.1)];
    let reach = ends.iter().map(|end| (end - middle).amax()).fold(f64::MIN_POSITIVE, f64::max);
    let places = positions.row_iter().map(|row| (Point::new(row[0], row[1]) - middle) / reach);
    let places: Vec<Point> = places.collect();
    let is_cropped = places.iter().any(|place| place.amax() > 1.25);
    let border = places.iter().map(Point::amax).fold(1.0, f64::max).min(1.25);
    (
        places.iter().map(|place| place.map(|at| (at / border).clamp(-1.0, 1.0))).collect(),
        is_cropped,
    )
}

fn check_probabilities(name: &'static str, values: &[f64]) -> Result<(), Error> {
    let Some(value) = values.iter().find(|value| !(0.0..=1.0).contains(*value)) else {
        return Ok(());
    };
    Err(Error::InvalidParameter { name, value: format!("{value:?}"), expected: "from 0 to 1" })
}
