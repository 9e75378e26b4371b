//! Pictures of graphs. A [`Drawing`] is checked and laid out as a scene, which is then painted.

mod excerpt;
mod key;
mod layout;
mod paint;
mod panels;
mod scene;

use std::collections::BTreeMap;

use graphent_core::{Graph, Record};
use nalgebra::{DMatrix, DVector};

use self::key::Key;
pub use self::panels::Panels;
use self::scene::Scene;
use crate::Error;
use crate::canvas::page;

/// Less likely edges are left out: there are so many that together they would hide the rest.
const FAINTEST_EDGE: f64 = 0.05;
const SIDE: u32 = 680;

type Point = nalgebra::Vector2<f64>;

#[derive(Debug, Clone)]
enum Edges {
    Certain(Vec<(u32, u32)>),
    Probable(DMatrix<f64>),
}

/// A picture of a graph, with a key. The page grows with the number of named nodes.
///
/// ```
/// use graphent_core::UndirectedGraph;
/// use graphent_plot::Drawing;
///
/// let path = UndirectedGraph::from_edges(3, [(0, 1), (1, 2)])?;
/// let drawing = Drawing::graph(&path).names(["Oslo", "Bern", "Rome"]);
/// let svg = drawing.values("contribution", &[0.4, -0.1, 0.0]).to_svg()?;
/// assert!(svg.contains("Bern") && svg.contains("contribution"));
/// # Ok::<(), graphent_plot::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Drawing {
    nodes: Vec<f64>,
    edges: Edges,
    directed: bool,
    positions: Option<DMatrix<f64>>,
    names: Option<Vec<String>>,
    labels: Option<Vec<String>>,
    edge_labels: BTreeMap<(u32, u32), String>,
    values: Option<(String, Vec<f64>)>,
    unexpected_nodes: Vec<u32>,
    unexpected_edges: Vec<(u32, u32)>,
    missing_edges: Vec<(u32, u32)>,
    /// The nodes that there were before an excerpt was taken.
    whole_count: Option<usize>,
    title: String,
}

fn texts(texts: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<String> {
    texts.into_iter().map(|text| text.as_ref().to_owned()).collect()
}

/// Symbols, if all the labels are those of atoms.
fn shortened(labels: Vec<String>) -> Vec<String> {
    labels.iter().map(|label| atom_symbol(label)).collect::<Option<_>>().unwrap_or(labels)
}

/// `N+` for the label `N H3 +1 ring`.
fn atom_symbol(label: &str) -> Option<String> {
    let mut words = label.split(' ');
    let element = words.next().filter(|element| element.len() <= 2)?;
    words.next()?.strip_prefix('H').filter(|count| *count == "?" || count.parse::<u8>().is_ok())?;
    let sign = words.find(|word| word.starts_with(['+', '-'])).map_or("", |charge| &charge[..1]);
    Some(format!("{element}{sign}"))
}

impl Drawing {
    /// Nodes and edges that are as opaque as they are probable: one probability for each node, and
    /// one for each pair of nodes. Edges under 0.05 are left out, and so is the diagonal.
    pub fn new(node_probabilities: &DVector<f64>, edge_probabilities: &DMatrix<f64>) -> Self {
        Self::of(node_probabilities.as_slice().into(), Edges::Probable(edge_probabilities.clone()))
    }

    /// A plain graph, with the node names, node labels and edge labels that it has.
    pub fn graph(graph: &impl AsRef<Graph>) -> Self {
        let graph = graph.as_ref();
        let edge_labels = graph.edge_labels().into_iter().flat_map(|labels| labels.iter());
        Self {
            directed: graph.is_directed(),
            names: graph.node_names().map(|names| texts(names.iter())),
            labels: graph.labels().map(|labels| shortened(texts(labels.iter()))),
            ..Self::of(vec![1.0; graph.node_count()], Edges::Certain(graph.edges().collect()))
        }
        .edge_labels(graph.edges().zip(edge_labels))
    }

    /// The [`graph`](Self::graph) of a record, with its ids as names and its name as the title.
    pub fn record(record: &Record) -> Self {
        let ids = record.graph().nodes().filter_map(|node| record.node_id(node));
        Self::graph(record.graph()).names(ids).title(record.name())
    }

    fn of(nodes: Vec<f64>, edges: Edges) -> Self {
        Self {
            nodes,
            edges,
            directed: false,
            positions: None,
            names: None,
            labels: None,
            edge_labels: BTreeMap::new(),
            values: None,
            unexpected_nodes: Vec::new(),
            unexpected_edges: Vec::new(),
            missing_edges: Vec::new(),
            whole_count: None,
            title: String::new(),
        }
    }

    /// Whether (u, v) is an arrow from u to v. By default a matrix must be symmetric.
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

    /// A name beside each node. Of over 200 nodes, only those that stand out are named: by a mark,
    /// by their value or else by their degree.
    #[must_use]
    pub fn names(self, names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self { names: Some(texts(names)), ..self }
    }

    /// The category of each node. It is written in the node if it fits, and otherwise beside it.
    /// Up to ten categories also get a colour each, unless there are [`values`](Self::values).
    /// The atoms of a molecule show their element and the sign of their charge.
    #[must_use]
    pub fn labels(self, labels: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self { labels: Some(shortened(texts(labels))), ..self }
    }

    /// The category of each edge, by its ends. Up to eight are shown as colours, and more as text.
    #[must_use]
    pub fn edge_labels(
        self,
        labels: impl IntoIterator<Item = ((u32, u32), impl AsRef<str>)>,
    ) -> Self {
        let owned = labels.into_iter().map(|(ends, label)| (ends, label.as_ref().to_owned()));
        Self { edge_labels: owned.collect(), ..self }
    }

    /// Colours each node by a signed value, from blue through white at 0 to red. The key calls
    /// the values `name`. Its scale stops short of outliers, which are darker still.
    #[must_use]
    pub fn values(self, name: impl Into<String>, values: &[f64]) -> Self {
        Self { values: Some((name.into(), values.to_vec())), ..self }
    }

    /// Rings these nodes in red.
    #[must_use]
    pub fn unexpected_nodes(self, nodes: impl IntoIterator<Item = u32>) -> Self {
        Self { unexpected_nodes: nodes.into_iter().collect(), ..self }
    }

    /// Highlights these edges in red.
    #[must_use]
    pub fn unexpected_edges(self, edges: impl IntoIterator<Item = (u32, u32)>) -> Self {
        Self { unexpected_edges: edges.into_iter().collect(), ..self }
    }

    /// Joins these pairs by a dashed red line.
    #[must_use]
    pub fn missing_edges(self, pairs: impl IntoIterator<Item = (u32, u32)>) -> Self {
        Self { missing_edges: pairs.into_iter().collect(), ..self }
    }

    /// The heading. There is none by default.
    #[must_use]
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// The text of the SVG file. A graph without nodes gives a page that says so.
    ///
    /// # Errors
    /// The inputs differ in size, a probability is outside [0, 1], a position or value is not
    /// finite, a marked node does not exist, an undirected graph's matrix is not symmetric, or over
    /// 2,000 nodes have no positions.
    pub fn to_svg(&self) -> Result<String, Error> {
        let scenes = [Scene::new(self)?];
        let (key, side) = (Key::new(&scenes), scenes[0].side(SIDE));
        page(&self.title, (side, side + key.height(side)), |body| {
            let (graph, below) = body.split_vertically(side);
            scenes[0].paint(&graph, &key)?;
            key.draw(&below)
        })
    }
}
