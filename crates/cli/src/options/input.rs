use std::collections::BTreeSet;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use graphent::data::{self, Format, Note, Reader};
use graphent::{Collection, Direction, Record, Schema};

use super::tables::TableOptions;
use super::{Global, Optionally};
use crate::failure::Usage;
use crate::output::progress;

/// A streamed batch ends at this many graphs, or at this many nodes and edges.
const BATCH_GRAPHS: usize = 512;
const BATCH_SIZE: usize = 1 << 20;
const SMALL_INPUT_BYTES: u64 = 16 << 20;

#[derive(clap::Args)]
pub struct Input {
    /// TU folders or .zip files, .cxl lists, graph files, folders of graph files, or - for standard input
    #[arg(required = true, value_name = "INPUT")]
    paths: Vec<PathBuf>,
    /// Keep only these classes
    #[arg(
        long,
        value_name = "A,B",
        value_delimiter = ',',
        allow_hyphen_values = true,
        help_heading = "Input"
    )]
    classes: Vec<String>,
    #[command(flatten)]
    pub options: ReadOptions,
}

#[derive(clap::Args)]
pub struct ReadOptions {
    /// tu, edge-list, csv, graphml, gml, gxl, cxl, matrix-market, pajek, graph6, adjacency, incidence, node-link, gexf, sif, metis, smiles, sdf or ogb [default: by extension]
    #[arg(long, help_heading = "Input")]
    format: Option<Format>,
    /// Read edges as arcs, whatever the file says
    #[arg(long, conflicts_with = "undirected", help_heading = "Input")]
    directed: bool,
    /// Ignore direction, whatever the file says
    #[arg(long, help_heading = "Input")]
    undirected: bool,
    /// Use edge weights
    #[arg(long, help_heading = "Input")]
    weighted: bool,
    /// Use node labels
    #[arg(long, help_heading = "Input")]
    node_labels: bool,
    /// Use node attributes
    #[arg(long, help_heading = "Input")]
    node_attributes: bool,
    /// The edge field to use as the weight
    #[arg(long, value_name = "K", help_heading = "Input")]
    weight_key: Option<String>,
    /// The node field to use as the label
    #[arg(long, value_name = "K", help_heading = "Input")]
    label_key: Option<String>,
    /// The node fields to use as attributes [default: all numeric ones]
    #[arg(long, value_name = "A,B", value_delimiter = ',', help_heading = "Input")]
    attribute_keys: Option<Vec<String>>,
    /// Use one label per edge
    #[arg(long, help_heading = "Input")]
    edge_labels: bool,
    /// The edge field to use as the label
    #[arg(long, value_name = "K", help_heading = "Input")]
    edge_label_key: Option<String>,
    /// A node id means the same node in every graph: brain regions, people, airports
    #[arg(long, help_heading = "Input")]
    aligned: bool,
    /// Keep only the edges whose weight is over T
    #[arg(long, value_name = "T", allow_negative_numbers = true, help_heading = "Input")]
    threshold: Option<f64>,
    /// Take the magnitude of each weight, before any threshold
    #[arg(long, help_heading = "Input")]
    absolute: bool,
    /// Leave out the graphs that cannot be read, naming each
    #[arg(long, help_heading = "Input")]
    skip_invalid: bool,
    #[command(flatten)]
    table: TableOptions,
}

impl ReadOptions {
    pub fn weighted(&self) -> bool {
        self.weighted || self.weight_key.is_some()
    }

    pub fn node_labels(&self) -> bool {
        self.node_labels || self.label_key.is_some()
    }

    pub fn node_attributes(&self) -> bool {
        self.node_attributes || self.attribute_keys.is_some()
    }

    pub fn edge_labels(&self) -> bool {
        self.edge_labels || self.edge_label_key.is_some()
    }

    pub fn aligned(&self) -> bool {
        self.aligned
    }

    /// Whether a column of numbers to predict is named.
    #[allow(dead_code, reason = "for the commands that predict numbers")]
    pub fn has_values(&self) -> bool {
        self.table.value_column.is_some()
    }

    /// The column of groups, for a command that looks it up in a file of its own.
    pub fn take_group_column(&mut self) -> Option<String> {
        self.table.group_column.take()
    }

    pub fn direction(&self) -> Option<Direction> {
        self.directed
            .then_some(Direction::Directed)
            .or(self.undirected.then_some(Direction::Undirected))
    }

    pub fn reader(&self, global: &Global) -> Reader {
        let reader = Reader::new()
            .weighted(self.weighted())
            .node_labels(self.node_labels())
            .node_attributes(self.node_attributes())
            .edge_labels(self.edge_labels())
            .aligned(self.aligned())
            .optionally(self.direction(), Reader::direction);
        self.with_names(reader, global)
            .on_note(|note| progress::note(&format!("{note}{}", flag_for(note))))
    }

    /// A reader of what a saved model needs. Flags may repeat that, but not contradict it.
    pub fn reader_for(&self, schema: &Schema, global: &Global) -> Result<Reader> {
        if global.max_prototype_nodes.is_some() {
            let problem =
                "a saved model keeps its own limit: give --max-prototype-nodes when learning it";
            bail!(Usage(problem.into()));
        }
        let direction = schema.direction();
        ensure!(
            self.direction().is_none_or(|asked| asked == direction),
            "the model was fitted on {direction} graphs"
        );
        ensure!(schema.weighted() || !self.weighted(), "the model was fitted without edge weights");
        ensure!(
            schema.node_labels() || !self.node_labels(),
            "the model was fitted without node labels"
        );
        ensure!(
            schema.attribute_count() > 0 || !self.node_attributes(),
            "the model was fitted without node attributes"
        );
        ensure!(
            schema.edge_labels() || !self.edge_labels(),
            "the model was fitted without edge labels"
        );
        ensure!(schema.aligned() || !self.aligned(), "the model was fitted without aligned nodes");
        Ok(self
            .with_names(Reader::new().schema(schema), global)
            .on_note(|note| progress::note(&note.to_string())))
    }

    fn with_names(&self, reader: Reader, global: &Global) -> Reader {
        self.table
            .apply(reader)
            .limits(global.limits())
            .optionally(self.format, Reader::format)
            .optionally(self.weight_key.clone(), Reader::weight_key)
            .optionally(self.label_key.clone(), Reader::label_key)
            .optionally(self.attribute_keys.clone(), Reader::attribute_keys)
            .optionally(self.edge_label_key.clone(), Reader::edge_label_key)
            .optionally(self.threshold, Reader::threshold)
            .optionally(self.absolute.then_some(true), Reader::absolute)
            .skip_invalid(self.skip_invalid)
    }
}

fn flag_for(note: &Note) -> &'static str {
    match note {
        Note::AssumedUndirected | Note::SymmetricArcs => " (see --directed)",
        Note::SymmetricMatrix | Note::TriangularMatrix => " (see --undirected)",
        Note::FirstColumnAsEntries => " (if so, pass --source-column 1)",
        Note::ChosenLabel { .. } => " (see --label-key)",
        Note::UnusedWeights => " (see --weighted)",
        Note::UnusedLabels => " (see --node-labels)",
        Note::UnusedAttributes => " (see --node-attributes)",
        Note::PossibleHeader { .. } => " (see --header)",
        Note::UnusedColumns { .. } => {
            " (see --weight-key, --edge-label-key, --graph-column and --time-column)"
        }
        Note::UnusedEdgeLabels => " (see --edge-labels)",
        Note::UnusedGraphColumns { .. } => " (see --value-column and --class-column)",
        Note::JoinedBy { .. } => " (see --name-column)",
        _ => "",
    }
}

impl Input {
    /// The graphs of the chosen classes, read as the flags say.
    pub fn read(&self, global: &Global) -> Result<Collection> {
        self.read_with(&self.options.reader(global))
    }

    pub fn read_with(&self, reader: &Reader) -> Result<Collection> {
        self.select(self.read_unselected(reader)?)
    }

    pub fn read_unselected(&self, reader: &Reader) -> Result<Collection> {
        let graphs = match &self.paths[..] {
            [path] if is_standard_input(path) => read_standard_input(reader)?,
            paths if paths.iter().any(|path| is_standard_input(path)) => {
                bail!(Usage("this command cannot read - together with other inputs".into()))
            }
            paths => reader.read_all(paths)?,
        };
        note_cleaning(graphs.cleaning());
        Ok(graphs)
    }

    /// Test graphs, read with the direction and attribute columns of `train`.
    pub fn read_beside(
        &self,
        train: &Collection,
        paths: &[PathBuf],
        global: &Global,
    ) -> Result<Collection> {
        let columns = train.iter().find_map(|record| record.graph().attributes()?.names());
        let reader = self.options.reader(global).direction(train.direction());
        self.read_other(paths, &reader.optionally(columns, Reader::attribute_keys))
    }

    /// The graphs of the chosen classes in other files than the input.
    pub fn read_other(&self, paths: &[PathBuf], reader: &Reader) -> Result<Collection> {
        let graphs = reader.read_all(paths)?;
        Ok(Collection::new(graphs.into_iter().filter(|record| self.keeps(record)))?)
    }

    pub fn select(&self, graphs: Collection) -> Result<Collection> {
        Ok(if self.classes.is_empty() { graphs } else { graphs.select_classes(&self.classes)? })
    }

    pub fn keeps(&self, record: &Record) -> bool {
        self.classes.is_empty()
            || self.classes.iter().any(|class| Some(class.as_str()) == record.class())
    }

    /// Whether the input is a small collection of files. A stream takes those one at a time, and
    /// scans a TU collection twice.
    pub fn is_quicker_whole(&self) -> bool {
        let is_collection = |path: &PathBuf| {
            path.is_dir() || path.extension().is_some_and(|found| found == "zip" || found == "cxl")
        };
        let size = |path: &PathBuf| {
            let files = walkdir::WalkDir::new(path).follow_links(true).into_iter().flatten();
            files.filter_map(|file| file.metadata().ok()).map(|file| file.len()).sum::<u64>()
        };
        (self.paths.len() > 1 || self.paths.iter().any(is_collection))
            && self.paths.iter().map(size).sum::<u64>() <= SMALL_INPUT_BYTES
    }

    /// Passes on the graphs of the chosen classes a few at a time, so that memory stays bounded.
    pub fn for_each_batch(
        &self,
        reader: &Reader,
        mut visit: impl FnMut(&[Record]) -> Result<()>,
    ) -> Result<()> {
        let mut unseen: BTreeSet<&str> = self.classes.iter().map(String::as_str).collect();
        let (mut batch, mut size) = (Vec::new(), 0);
        let mut cleaning = graphent::Cleaning::default();
        let (counter, mut is_empty) = (progress::counter("graphs"), true);
        for path in &self.paths {
            for record in records(reader, path)? {
                let record = record?;
                counter.inc(1);
                is_empty = false;
                cleaning = [cleaning, record.graph().cleaning()].into_iter().sum();
                if !self.keeps(&record) {
                    continue;
                }
                unseen.remove(record.class().unwrap_or_default());
                size += record.graph().node_count() + record.graph().edge_count();
                batch.push(record);
                if batch.len() >= BATCH_GRAPHS || size >= BATCH_SIZE {
                    visit(&std::mem::take(&mut batch))?;
                    size = 0;
                }
            }
        }
        ensure!(!is_empty, "every graph was skipped as invalid");
        if let Some(class) = unseen.first() {
            bail!("no graph has class {class:?}");
        }
        note_cleaning(cleaning);
        if batch.is_empty() { Ok(()) } else { visit(&batch) }
    }
}

fn records(
    reader: &Reader,
    path: &Path,
) -> Result<Box<dyn Iterator<Item = Result<Record, data::Error>>>> {
    let whole = if is_standard_input(path) {
        read_standard_input(reader)?
    } else {
        match reader.stream(path.to_owned()) {
            Ok(stream) => return Ok(Box::new(stream)),
            Err(reason @ data::Error::Interleaved { .. }) => {
                progress::note(&format!("{reason}; reading them all at once"));
                reader.read(path)?
            }
            Err(error) => return Err(error.into()),
        }
    };
    Ok(Box::new(whole.into_iter().map(Ok)))
}

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

fn read_standard_input(reader: &Reader) -> Result<Collection> {
    let mut bytes = Vec::new();
    std::io::stdin().read_to_end(&mut bytes)?;
    Ok(reader.read_bytes("stdin", &bytes)?)
}

fn note_cleaning(cleaning: graphent::Cleaning) {
    let (loops, repeats) = (cleaning.self_loops_dropped(), cleaning.duplicates_merged());
    if loops + repeats > 0 {
        progress::note(&format!("self-loops dropped: {loops}; repeated edges merged: {repeats}"));
    }
}
