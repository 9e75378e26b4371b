//! The raw files of an Open Graph Benchmark collection: tables without headers, in which the rows
//! of one graph follow those of the last.

use std::path::PathBuf;

use graphent_core::{NodeIds, Record};

use super::molecules::{self, build_all, chemistry};
use super::tu::{GraphColumns, TextRows, cells, position};
use crate::error::Result;
use crate::read::draft::edges::{Edge, Edges, Stated};
use crate::read::draft::{Batch, Draft};
use crate::read::source::Source;
use crate::read::source::location::Location;
use crate::read::source::text::{Place, count, quoted};
use crate::{Format, Limit, Note};

/// A batch ends at this many graphs, nodes and edges.
const BATCH_SIZE: usize = 1 << 16;

pub struct Parts {
    pub folder: PathBuf,
    files: Vec<Location>,
}

impl Parts {
    /// The one collection that `files` hold, if they hold any.
    pub fn among(files: &[Location], source: Source) -> Result<Option<Self>> {
        let mut lists =
            files.iter().filter(|file| file.plain_name().as_os_str() == "num-node-list.csv");
        let Some(folder) = lists.next().and_then(|list| list.path.parent()) else {
            if source.options.format == Some(Format::Ogb) {
                return Err(source.malformed(
                    None,
                    "no file is called num-node-list.csv, as in an OGB collection",
                ));
            }
            return Ok(None);
        };
        if let Some(other) = lists.find(|list| list.path.parent() != Some(folder)) {
            let problem =
                format!("it holds several OGB collections, one with {}", other.path.display());
            return Err(source.malformed(None, problem));
        }
        let files = files.iter().filter(|file| file.path.parent() == Some(folder));
        Ok(Some(Self { folder: folder.to_owned(), files: files.cloned().collect() }))
    }

    fn get(&self, name: &str) -> Option<&Location> {
        self.files.iter().find(|file| file.plain_name().as_os_str() == name)
    }
}

pub struct Cursor {
    node_counts: TextRows,
    edge_counts: TextRows,
    edges: TextRows,
    node_features: Option<TextRows>,
    /// Open only for molecules, whose first edge feature is the bond.
    bonds: Option<TextRows>,
    labels: GraphColumns,
    graphs_done: usize,
}

/// The rows of one graph.
struct Listed {
    /// The position from 0, by which OGB's splits know the graph.
    name: String,
    node_count: usize,
    edges: Vec<(u32, u32, u32)>,
    features: Vec<Vec<u8>>,
    facts: Vec<u8>,
}

impl Cursor {
    pub fn open(parts: &Parts, source: Source) -> Result<Self> {
        let (options, limits) = (source.options, source.options.limits);
        let open =
            |name, unit| parts.get(name).map(|file| TextRows::open(file, unit, limits)).transpose();
        let required = |name, unit| {
            open(name, unit)?.ok_or_else(|| source.malformed(None, format!("{name} is missing")))
        };
        let has_codes = |name, width| -> Result<bool> {
            let Some(mut rows) = open(name, "row")? else { return Ok(false) };
            Ok(rows.next()?.is_some_and(|row| {
                cells(row).count() == width && cells(row).all(|cell| count(cell).is_some())
            }))
        };
        let are_molecules = has_codes("node-feat.csv", 9)? && has_codes("edge-feat.csv", 3)?;
        if are_molecules {
            molecules::check_options(source)?;
        } else if parts.get("edge-feat.csv").is_some() {
            source.note(Note::Ignored { what: "the edge features of graphs other than molecules" });
        }
        let labels = parts.get("graph-label.csv");
        Ok(Self {
            node_counts: required("num-node-list.csv", "graph")?,
            edge_counts: required("num-edge-list.csv", "graph")?,
            edges: required("edge.csv", "edge")?,
            node_features: open("node-feat.csv", "node")?,
            bonds: open("edge-feat.csv", "edge")?.filter(|_| are_molecules),
            labels: match labels.filter(|_| {
                options.fact_columns == [None, None, None] && options.graph_table.is_none()
            }) {
                Some(file) => GraphColumns::as_target(file, source)?,
                None => GraphColumns::open(labels, source)?,
            },
            graphs_done: 0,
        })
    }

    pub fn next_batch(&mut self, source: Source) -> Result<Batch> {
        let (mut batch, mut size) = (Vec::new(), 0);
        while size < BATCH_SIZE
            && let Some(listed) = self.next_graph(source)?
        {
            size += 1 + listed.node_count + listed.edges.len();
            batch.push(listed);
        }
        if self.graphs_done == 0 {
            return Err(source.malformed(None, "the collection holds no graph"));
        }
        let (are_molecules, columns) = (self.bonds.is_some(), self.labels.columns);
        build_all(&batch, source, |listed| {
            let record = if are_molecules { listed.molecule(source) } else { listed.graph(source) };
            GraphColumns::attach(record?, &listed.facts, columns, source)
        })
    }

    fn next_graph(&mut self, source: Source) -> Result<Option<Listed>> {
        if self.node_counts.is_finished()? {
            let others = [
                Some(&mut self.edge_counts),
                Some(&mut self.edges),
                self.node_features.as_mut(),
                self.bonds.as_mut(),
            ];
            others.into_iter().flatten().try_for_each(TextRows::finish)?;
            return self.labels.finish().map(|()| None);
        }
        let size = |rows: &mut TextRows, limit| -> Result<usize> {
            let mut size = 0;
            rows.take(1, |row| code(row).map(|found| size = found))?;
            source.check(limit, size.into()).map(|()| size as usize)
        };
        let node_count = size(&mut self.node_counts, Limit::Nodes)?;
        let (mut edges, mut features) = (Vec::new(), Vec::new());
        self.edges.take(size(&mut self.edge_counts, Limit::Edges)?, |row| {
            match cells(row).map(code).collect::<Result<Vec<_>, _>>()?[..] {
                [from, to] if (from.max(to) as usize) < node_count => edges.push((from, to, 0)),
                _ => {
                    return Err(format!(
                        "expected two nodes below {node_count}, found {}",
                        quoted(row)
                    ));
                }
            }
            Ok(())
        })?;
        for edge in &mut edges {
            let bond =
                |row: &[u8]| code(cells(row).next().unwrap_or_default()).map(|bond| edge.2 = bond);
            self.bonds.as_mut().map(|rows| rows.take(1, bond)).transpose()?;
        }
        if let Some(rows) = &mut self.node_features {
            rows.take(node_count, |row| {
                features.push(row.to_vec());
                Ok(())
            })?;
        }
        let (name, facts) = (self.graphs_done.to_string(), self.labels.next_row()?);
        self.graphs_done += 1;
        Ok(Some(Listed { name, node_count, edges, features, facts }))
    }
}

impl Listed {
    fn molecule(&self, source: Source) -> Result<Record> {
        let invalid = |problem: String| source.invalid(None, &self.name, problem);
        let atom = |row: &Vec<u8>| {
            let codes = cells(row).map(code).collect::<Result<Vec<_>, _>>()?;
            codes.try_into().map_err(|_| format!("expected 9 atom features, found {}", quoted(row)))
        };
        let atoms =
            self.features.iter().map(atom).collect::<Result<Vec<_>, _>>().map_err(invalid)?;
        let graph =
            chemistry::from_ogb(&atoms, &self.edges).map_err(|error| invalid(error.to_string()))?;
        molecules::record(&self.name, graph, source)
    }

    /// The node features are fields called `1`, `2` and so on.
    fn graph(&self, source: Source) -> Result<Record> {
        let mut edges = Edges::default();
        for &(from, to, _) in &self.edges {
            edges.push(Edge::new((from, to), None, Place::Unknown), source)?;
        }
        let mut draft =
            Draft::new(self.node_count, NodeIds::CountingFrom(0), edges, Stated::Nothing);
        for (row, node) in self.features.iter().zip(0..) {
            for (cell, column) in cells(row).zip(1..) {
                draft.fields.set(node, &u32::to_string(&column), source.name(cell));
            }
        }
        let blank = source.options.own_facts().into_iter().flatten();
        draft.about = blank.map(|key| (key.to_owned(), String::new())).collect();
        Draft { name: self.name.clone(), ..draft }.finish(source)
    }
}

fn code(cell: &[u8]) -> Result<u32, String> {
    position(cell).ok_or_else(|| format!("{} is not a count", quoted(cell)))
}
