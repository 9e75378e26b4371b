use graphent_core::internal::memory;
use nalgebra::{DMatrix, DVector, Vector2};
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use crate::Error;
use crate::axis::extent;
use crate::canvas::{Area, Drawn, INK, Pixel, TEXT_SIZE, fitted, page, write};
use crate::error::check_length;
use crate::layout::layout;

/// Less likely edges are left out: there are so many that together they would hide the rest.
const FAINTEST_EDGE: f64 = 0.05;

const NODE_COLOUR: RGBColor = RGBColor(0, 105, 180);
const SIDE: u32 = 680;
const MARGIN: f64 = 36.0;
pub(crate) const KEY_HEIGHT: u32 = 56;

type Point = Vector2<f64>;

/// A graph whose nodes and edges are as opaque as they are probable, with a key.
///
/// Edges with a probability under 0.05 are left out, and so is the diagonal.
///
/// ```
/// use nalgebra::{DMatrix, DVector};
///
/// let nodes = DVector::from_vec(vec![1.0, 1.0, 0.4]);
/// let edges = DMatrix::from_row_slice(3, 3, &[0.0, 0.9, 0.0, 0.9, 0.0, 0.5, 0.0, 0.5, 0.0]);
/// let svg = graphent_plot::Drawing::new(&nodes, &edges).labels(["C", "C", "Cl"]).to_svg()?;
/// assert!(svg.contains("Cl"));
/// # Ok::<(), graphent_plot::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Drawing {
    nodes: DVector<f64>,
    edges: DMatrix<f64>,
    directed: bool,
    positions: Option<DMatrix<f64>>,
    labels: Option<Vec<String>>,
    pub(crate) title: String,
}

impl Drawing {
    /// A drawing with one probability for each node, and one for each pair of nodes.
    pub fn new(node_probabilities: &DVector<f64>, edge_probabilities: &DMatrix<f64>) -> Self {
        Self {
            nodes: node_probabilities.clone(),
            edges: edge_probabilities.clone(),
            directed: false,
            positions: None,
            labels: None,
            title: String::new(),
        }
    }

    /// Whether entry (u, v) is an arrow from u to v. By default the matrix must be symmetric.
    #[must_use]
    pub fn directed(self, directed: bool) -> Self {
        Self { directed, ..self }
    }

    /// One row for each node, whose first two columns are x and y, on one scale and with y upwards.
    /// By default the nodes are laid out along the likely edges, in O(n³) time.
    #[must_use]
    pub fn positions(self, positions: &DMatrix<f64>) -> Self {
        let positions = positions.columns(0, positions.ncols().min(2)).into_owned();
        Self { positions: Some(positions), ..self }
    }

    /// A short text beside each node.
    #[must_use]
    pub fn labels(self, labels: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let labels = labels.into_iter().map(|label| label.as_ref().to_owned()).collect();
        Self { labels: Some(labels), ..self }
    }

    /// The heading. There is none by default.
    #[must_use]
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// The text of the SVG file. A graph without nodes gives a page that says so.
    ///
    /// # Errors
    /// The inputs differ in size, a probability is outside [0, 1], a position is not finite, an
    /// undirected graph's matrix is not symmetric, or over 2,000 nodes have no positions.
    pub fn to_svg(&self) -> Result<String, Error> {
        let places = self.places()?;
        page(&self.title, (SIDE, SIDE + KEY_HEIGHT), |body| {
            let (graph, key) = body.split_vertically(SIDE);
            self.draw(&graph, &places)?;
            draw_key(&key)
        })
    }

    /// Checks the inputs, and gives each node a place in the square from −1 to 1.
    pub(crate) fn places(&self) -> Result<Vec<Point>, Error> {
        self.check()?;
        match &self.positions {
            Some(positions) => Ok(centered(positions)),
            None => Ok(centered(&layout(&self.edges, FAINTEST_EDGE)?)),
        }
    }

    fn check(&self) -> Result<(), Error> {
        let count = self.nodes.len();
        check_length("rows of edge probabilities", count, self.edges.nrows())?;
        check_length("columns of edge probabilities", count, self.edges.ncols())?;
        check_length("labels", count, self.labels.as_ref().map_or(count, Vec::len))?;
        if let Some(positions) = &self.positions {
            check_length("rows of positions", count, positions.nrows())?;
            check_length("columns of positions", 2, positions.ncols())?;
            memory::check_finite(positions)?;
        }
        check_probabilities("a node probability", self.nodes.as_slice())?;
        check_probabilities("an edge probability", self.edges.as_slice())?;
        let differs =
            |&(u, v): &(usize, usize)| (self.edges[(u, v)] - self.edges[(v, u)]).abs() > 1e-9;
        match self.pairs().find(differs) {
            Some((row, column)) if !self.directed => {
                Err(graphent_core::Error::NotSymmetric { row, column }.into())
            }
            _ => Ok(()),
        }
    }

    fn pairs(&self) -> impl Iterator<Item = (usize, usize)> {
        let nodes = 0..self.nodes.len();
        (nodes.clone().flat_map(move |u| nodes.clone().map(move |v| (u, v))))
            .filter(|(u, v)| if self.directed { u != v } else { u < v })
    }

    pub(crate) fn draw(&self, area: &Area, places: &[Point]) -> Drawn {
        let (width, height) = area.dim_in_pixel();
        let center = Point::new(width.into(), height.into()) / 2.0;
        if places.is_empty() {
            return write(area, "no nodes", TEXT_SIZE, HPos::Center, pixel(center));
        }
        let reach = center.min() - MARGIN;
        let at: Vec<Point> =
            places.iter().map(|p| center + reach * Point::new(p.x, -p.y)).collect();
        let radius = (0.2 * reach / (places.len() as f64).sqrt()).clamp(3.0, 10.0).round();
        for (u, v) in self.pairs().filter(|&pair| self.edges[pair] >= FAINTEST_EDGE) {
            let ink = INK.mix(self.edges[(u, v)]);
            if self.directed {
                let is_two_way = self.edges[(v, u)] >= FAINTEST_EDGE;
                draw_arrow(area, [at[u], at[v]], radius, is_two_way, ink)?;
            } else {
                let width = if radius > 4.0 { 2 } else { 1 };
                area.draw(&PathElement::new([at[u], at[v]].map(pixel), ink.stroke_width(width)))?;
            }
        }
        for (&at, &probability) in at.iter().zip(&self.nodes) {
            draw_node(area, pixel(at), radius as i32, probability)?;
        }
        for (&at, label) in at.iter().zip(self.labels.iter().flatten()) {
            let above = pixel(at - Point::new(0.0, radius + 8.0));
            write(
                area,
                &fitted(label, TEXT_SIZE, 2 * MARGIN as u32),
                TEXT_SIZE,
                HPos::Center,
                above,
            )?;
        }
        Ok(())
    }
}

pub(crate) fn draw_key(area: &Area) -> Drawn {
    let middle = area.dim_in_pixel().0 as i32 / 2;
    write(area, "probability", TEXT_SIZE, HPos::Right, (middle - 160, 14))?;
    for (left, probability) in (middle - 140..).step_by(100).zip([0.25, 0.5, 0.75, 1.0]) {
        let edge = [(left, 14), (left + 36, 14)];
        area.draw(&PathElement::new(edge, INK.mix(probability).stroke_width(2)))?;
        draw_node(area, edge[1], 8, probability)?;
        write(area, &probability.to_string(), TEXT_SIZE, HPos::Left, (left + 50, 14))?;
    }
    let note = format!("edges under {FAINTEST_EDGE} are not drawn");
    write(area, &note, TEXT_SIZE - 2, HPos::Center, (middle, 40))
}

/// The white disc keeps edges from showing through and darkening the node.
fn draw_node(area: &Area, at: Pixel, radius: i32, probability: f64) -> Drawn {
    area.draw(&Circle::new(at, radius, WHITE.filled()))?;
    area.draw(&Circle::new(at, radius, NODE_COLOUR.mix(probability).filled()))?;
    area.draw(&Circle::new(at, radius, NODE_COLOUR.mix(0.35)))
}

/// The arrows of a two-way pair each keep to their own side.
fn draw_arrow(
    area: &Area,
    ends: [Point; 2],
    radius: f64,
    is_two_way: bool,
    ink: RGBAColor,
) -> Drawn {
    let Some(along) = (ends[1] - ends[0]).try_normalize(1.0) else { return Ok(()) };
    let across = Point::new(-along.y, along.x);
    let side = across * if is_two_way { 0.4 * radius } else { 0.0 };
    let head = radius.max(6.0) + 1.0;
    let tip = ends[1] + side - along * radius;
    let neck = tip - along * head;
    let width = if radius > 4.0 { 2 } else { 1 };
    area.draw(&PathElement::new([ends[0] + side, neck].map(pixel), ink.stroke_width(width)))?;
    let corners = [tip, neck + across * 0.4 * head, neck - across * 0.4 * head];
    area.draw(&Polygon::new(corners.map(pixel), ink.filled()))
}

fn pixel(point: Point) -> Pixel {
    (point.x.round() as i32, point.y.round() as i32)
}

fn centered(positions: &DMatrix<f64>) -> Vec<Point> {
    let middle = |axis: usize| {
        let (low, high) = extent(positions.column(axis).iter().copied());
        low.midpoint(high)
    };
    let middle = Point::new(middle(0), middle(1));
    let offsets = positions.row_iter().map(|row| Point::new(row[0], row[1]) - middle);
    let offsets: Vec<Point> = offsets.collect();
    let reach = offsets.iter().map(Point::amax).fold(f64::MIN_POSITIVE, f64::max);
    offsets.iter().map(|offset| offset / reach).collect()
}

fn check_probabilities(name: &'static str, values: &[f64]) -> Result<(), Error> {
    let Some(value) = values.iter().find(|value| !(0.0..=1.0).contains(*value)) else {
        return Ok(());
    };
    Err(Error::InvalidParameter { name, value: format!("{value:?}"), expected: "from 0 to 1" })
}
