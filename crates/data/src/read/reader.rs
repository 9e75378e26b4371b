use std::path::Path;

use graphent_core::{Collection, Direction, Record, Schema};

use super::input::Input;
use crate::error::{Error, Result};
use crate::note::Listener;
use crate::read::graph::Assembly;
use crate::read::source::location::Location;
use crate::read::source::{Options, Session};
use crate::{Format, Limits, Note, Window};

/// Reads the structure of the graphs at `path`, with the defaults of [`Reader`].
///
/// `path` is a TU folder or its `.zip`, a `.cxl` list, a graph file (perhaps gzipped), or a folder
/// of graph files whose sub-folders are classes.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// let path = folder.path().join("triangle.txt");
/// std::fs::write(&path, "a b\nb c\nc a\n")?;
/// let graphs = graphent_data::read(&path)?;
/// assert_eq!((graphs[0].name(), graphs[0].graph().edge_count()), ("triangle", 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As [`Reader::read`].
pub fn read(path: impl AsRef<Path>) -> Result<Collection> {
    Reader::new().read(path)
}

/// Reads graphs, with options. Weights, labels and attributes are loaded only when asked for.
///
/// Graphs and their nodes keep the order of the input. Time and memory are linear in its size.
///
/// ```
/// use graphent_core::Direction;
/// use graphent_data::Reader;
///
/// let reader = Reader::new().direction(Direction::Directed).weighted(true);
/// let graphs = reader.read_bytes("flows.csv", b"source,target,weight\nsea,cloud,2.5\n")?;
/// assert_eq!(graphs[0].graph().outgoing().weight(0, 1), Some(2.5));
/// assert_eq!(graphs[0].node_id(1).as_deref(), Some("cloud"));
/// # Ok::<(), graphent_data::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Reader {
    options: Options,
}

impl Reader {
    /// A reader of structure alone, which takes the format and direction from the input.
    pub fn new() -> Self {
        Self::default()
    }

    /// Overrides the format that the extension implies.
    #[must_use]
    pub fn format(mut self, format: Format) -> Self {
        self.options.format = Some(format);
        self
    }

    /// Overrides the direction. An edge that the file declares undirected becomes an arc each way.
    ///
    /// By default the file's declaration holds. A TU collection is undirected if every arc has its
    /// reverse, and a plain edge list is undirected.
    #[must_use]
    pub fn direction(mut self, direction: Direction) -> Self {
        self.options.direction = Some(direction);
        self
    }

    /// Loads edge weights, which must then be present, positive and finite.
    #[must_use]
    pub fn weighted(mut self, weighted: bool) -> Self {
        self.options.weighted = weighted;
        self
    }

    /// Loads weights from this edge field or column, and not from `weight` or else `value`.
    #[must_use]
    pub fn weight_key(mut self, key: impl Into<String>) -> Self {
        self.options.weighted = true;
        self.options.weight_key = Some(key.into());
        self
    }

    /// Loads one label per node, which must then be present.
    #[must_use]
    pub fn node_labels(mut self, node_labels: bool) -> Self {
        self.options.node_labels = node_labels;
        self
    }

    /// Loads labels from this node field, and not from `label`, `type` or the only text field.
    #[must_use]
    pub fn label_key(mut self, key: impl Into<String>) -> Self {
        self.options.node_labels = true;
        self.options.label_key = Some(key.into());
        self
    }

    /// Loads one row of numbers per node, which must then be present and finite.
    #[must_use]
    pub fn node_attributes(mut self, node_attributes: bool) -> Self {
        self.options.node_attributes = node_attributes;
        self
    }

    /// Loads attributes from these node fields, and not from every numeric one.
    ///
    /// The columns of a TU collection are called `1`, `2` and so on.
    #[must_use]
    pub fn attribute_keys(mut self, keys: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let keys: Vec<String> = keys.into_iter().map(Into::into).collect();
        self.options.node_attributes = true;
        self.options.attribute_keys = (!keys.is_empty()).then_some(keys);
        self
    }

    /// Loads one label per edge, which must then be present. Molecules always have theirs.
    #[must_use]
    pub fn edge_labels(mut self, edge_labels: bool) -> Self {
        self.options.edge_labels = edge_labels;
        self
    }

    /// Loads edge labels from this field or column, and not from `label`, `type` and the like.
    #[must_use]
    pub fn edge_label_key(mut self, key: impl Into<String>) -> Self {
        self.options.edge_labels = true;
        self.options.edge_label_key = Some(key.into());
        self
    }

    /// States that a node id means the same node in every graph. See [`Record::aligned`].
    #[must_use]
    pub fn aligned(mut self, aligned: bool) -> Self {
        self.options.aligned = aligned;
        self
    }

    /// Keeps only the edges whose weight is over `threshold`, once repeats are added up. All nodes
    /// stay, and the graph is weighted only if that is asked for too.
    #[must_use]
    pub fn threshold(mut self, threshold: f64) -> Self {
        self.options.threshold = Some(threshold);
        self
    }

    /// Takes the magnitude of each weight, as for signed correlations.
    #[must_use]
    pub fn absolute(mut self, absolute: bool) -> Self {
        self.options.absolute = absolute;
        self
    }

    /// States what separates the cells of a table. A space stands for any white space.
    #[must_use]
    pub fn delimiter(mut self, delimiter: char) -> Self {
        self.options.delimiter = Some(delimiter);
        self
    }

    /// States whether a table has a row that names its columns.
    #[must_use]
    pub fn header(mut self, header: bool) -> Self {
        self.options.header = Some(header);
        self
    }

    /// States the column where edges start. Here and elsewhere, a column is a name or a position
    /// from 1.
    #[must_use]
    pub fn source_column(mut self, column: impl Into<String>) -> Self {
        self.options.source_column = Some(column.into());
        self
    }

    /// States the column where edges end.
    #[must_use]
    pub fn target_column(mut self, column: impl Into<String>) -> Self {
        self.options.target_column = Some(column.into());
        self
    }

    /// States the column of a table that holds molecules, if it is not called `smiles`.
    #[must_use]
    pub fn smiles_column(mut self, column: impl Into<String>) -> Self {
        self.options.smiles_column = Some(column.into());
        self
    }

    /// Splits each edge table into graphs named by this column, in order of first appearance.
    ///
    /// ```
    /// let table = b"patient,source,target,ill\nA,x,y,no\nB,x,z,yes\nA,y,z,no\n";
    /// let reader = graphent_data::Reader::new().graph_column("patient").class_column("ill");
    /// let graphs = reader.read_bytes("scans.csv", table)?;
    /// assert_eq!((graphs[1].name(), graphs[1].class()), ("B", Some("yes")));
    /// # Ok::<(), graphent_data::Error>(())
    /// ```
    #[must_use]
    pub fn graph_column(mut self, column: impl Into<String>) -> Self {
        self.options.graph_column = Some(column.into());
        self
    }

    /// Splits each edge table into one graph per time, or per [`window`](Self::window), in time
    /// order. Times are numbers, or ISO 8601 dates and times, in UTC unless they have an offset.
    #[must_use]
    pub fn time_column(mut self, column: impl Into<String>) -> Self {
        self.options.time_column = Some(column.into());
        self
    }

    /// Gathers times into windows, each named by its start. An empty window is an empty graph.
    #[must_use]
    pub fn window(mut self, window: Window) -> Self {
        self.options.window = Some(window);
        self
    }

    /// Takes classes, values and groups from a table with a header and one row per graph, joined
    /// by name. Without it they come from the input's own columns or graph fields.
    #[must_use]
    pub fn graph_table(mut self, path: impl AsRef<Path>) -> Self {
        self.options.graph_table = Some(path.as_ref().to_owned());
        self
    }

    /// States the column that names the graphs, in a graph table or a table of molecules.
    #[must_use]
    pub fn name_column(mut self, column: impl Into<String>) -> Self {
        self.options.name_column = Some(column.into());
        self
    }

    /// Loads each graph's class from this column. An empty cell gives a record without one.
    #[must_use]
    pub fn class_column(mut self, column: impl Into<String>) -> Self {
        self.options.fact_columns[0] = Some(column.into());
        self
    }

    /// Loads each graph's value from this column. An empty cell gives a record without one.
    #[must_use]
    pub fn value_column(mut self, column: impl Into<String>) -> Self {
        self.options.fact_columns[1] = Some(column.into());
        self
    }

    /// Loads each graph's group from this column.
    #[must_use]
    pub fn group_column(mut self, column: impl Into<String>) -> Self {
        self.options.fact_columns[2] = Some(column.into());
        self
    }

    /// Leaves out the graphs and files that are invalid, each with a [`Note::SkippedGraph`].
    #[must_use]
    pub fn skip_invalid(mut self, skip_invalid: bool) -> Self {
        self.options.skip_invalid = skip_invalid;
        self
    }

    /// Loads graphs as a fitted model needs them: its direction, weights, threshold, labels and
    /// attributes.
    #[must_use]
    pub fn schema(mut self, schema: &Schema) -> Self {
        let options = &mut self.options;
        options.direction = Some(schema.direction());
        options.weighted = schema.weighted();
        options.weight_key = schema.weight_key().map(str::to_owned).or(options.weight_key.take());
        options.node_labels = schema.node_labels();
        options.label_key = schema.label_key().map(str::to_owned).or(options.label_key.take());
        options.node_attributes = schema.attribute_count() > 0;
        options.attribute_keys =
            schema.attribute_names().map(<[_]>::to_vec).or(options.attribute_keys.take());
        options.edge_labels = schema.edge_labels();
        options.edge_label_key =
            schema.edge_label_key().map(str::to_owned).or(options.edge_label_key.take());
        options.aligned = schema.aligned();
        options.threshold = schema.threshold().or(options.threshold);
        options.absolute |= schema.absolute();
        options.for_model = true;
        self
    }

    /// Sets the sizes past which input is refused.
    #[must_use]
    pub fn limits(mut self, limits: Limits) -> Self {
        self.options.limits = limits;
        self
    }

    /// Calls `callback`, on any thread, once for each distinct [`Note`] of a read.
    #[must_use]
    pub fn on_note(mut self, callback: impl Fn(&Note) + Send + Sync + 'static) -> Self {
        self.options.listener = Listener::new(callback);
        self
    }

    /// Reads a TU folder or `.zip`, a `.cxl` list, a graph file, or a folder of graph files.
    ///
    /// # Errors
    /// The input cannot be opened, is malformed or ambiguous, holds no graph, mixes directed and
    /// undirected graphs, lacks data that was asked for, or is over a limit.
    pub fn read(&self, path: impl AsRef<Path>) -> Result<Collection> {
        self.read_all([path])
    }

    /// Reads several inputs, in order, as one collection.
    ///
    /// # Errors
    /// As [`read`](Self::read).
    pub fn read_all(
        &self,
        paths: impl IntoIterator<Item = impl AsRef<Path>>,
    ) -> Result<Collection> {
        let paths: Vec<_> = paths.into_iter().collect();
        self.collect(paths.iter().map(|path| Location::file(path.as_ref())))
    }

    /// Reads `bytes` as if they were the file `name`, whose extension picks the format.
    ///
    /// # Errors
    /// As [`read`](Self::read). A `.cxl` list is refused, since its files lie elsewhere.
    pub fn read_bytes(&self, name: impl AsRef<Path>, bytes: &[u8]) -> Result<Collection> {
        self.collect([Location::bytes(name.as_ref(), bytes)])
    }

    /// Lets [`stream`](Self::stream) give directed and undirected graphs side by side, each as its
    /// file has it. A collection still has one direction.
    #[must_use]
    pub fn mixed_directions(mut self, mixed_directions: bool) -> Self {
        self.options.mixed_directions = mixed_directions;
        self
    }

    /// Gives the records of [`read`](Self::read) one at a time, holding only a few in memory.
    ///
    /// A TU collection is first scanned once, to find its direction and check its order. A folder
    /// or `.cxl` list keeps its file names in memory. Molecules and OGB collections are read a few
    /// at a time. A table of many graphs is held as its edges, and any other file is read whole.
    ///
    /// # Errors
    /// As `read`, here or from the iterator, which then ends. If the lines of a TU collection are
    /// not grouped by graph, this call gives [`Error::Interleaved`](crate::Error::Interleaved).
    pub fn stream<P: AsRef<Path>>(
        &self,
        path: P,
    ) -> Result<impl Iterator<Item = Result<Record>> + Send + use<P>> {
        self.options.check()?;
        let session = Session::new(&self.options);
        let assembly = Assembly::new(&session)?;
        Input::find(Location::file(path.as_ref()), &session)?.stream(session, assembly)
    }

    fn collect(&self, locations: impl IntoIterator<Item = Location>) -> Result<Collection> {
        self.options.check()?;
        let session = Session::new(&self.options);
        let mut assembly = Assembly::new(&session)?;
        let (mut records, mut last) = (Vec::new(), None);
        for location in locations {
            last = Some(location.path.clone());
            records.append(&mut Input::find(location, &session)?.read(&session, &mut assembly)?);
        }
        if let Some(file) = last.filter(|_| records.is_empty()) {
            return Err(Error::malformed(&file, None, "every graph was skipped as invalid"));
        }
        assembly.into_collection(records, &session)
    }
}
