//! Reading files.

use std::path::PathBuf;
use std::sync::mpsc;

use graphent::NodeIds;
use graphent::data::{Limits, Reader};
use pyo3::prelude::*;

use crate::graph::Graph;
use crate::options::{Options, configure};
use crate::work::run;

#[derive(IntoPyObject)]
enum Ids {
    CountingFrom(u64),
    Integers(Vec<u64>),
    Names(Vec<String>),
}

#[derive(IntoPyObject)]
pub struct Record {
    name: String,
    ids: Ids,
    category: Option<String>,
    value: Option<f64>,
    group: Option<String>,
    graph: Graph,
}

impl From<graphent::Record> for Record {
    fn from(record: graphent::Record) -> Self {
        let ids = match record.node_ids() {
            NodeIds::CountingFrom(first) => Ids::CountingFrom(*first),
            NodeIds::Integers(ids) => Ids::Integers(ids.clone()),
            _ => {
                Ids::Names(record.graph().nodes().filter_map(|node| record.node_id(node)).collect())
            }
        };
        Self {
            name: record.name().to_owned(),
            ids,
            category: record.class().map(str::to_owned),
            value: record.value(),
            group: record.group().map(str::to_owned),
            graph: record.into_graph().into(),
        }
    }
}

/// The graphs, and the reader's notes.
#[pyfunction]
pub fn read(
    py: Python<'_>,
    paths: Vec<PathBuf>,
    options: &Options<'_>,
) -> PyResult<(Vec<Record>, Vec<String>)> {
    let limits = configure!(Limits::new(), options;
        graphs: usize, nodes: usize, edges: usize, inflated_bytes: u64, nesting: usize);
    let reader = configure!(Reader::new().limits(limits), options;
        weighted: bool, weight_key: String, threshold: f64, absolute: bool,
        node_labels: bool, label_key: String, node_attributes: bool, attribute_keys: Vec<String>,
        edge_labels: bool, edge_label_key: String, aligned: bool, skip_invalid: bool,
        delimiter: char, header: bool, source_column: String, target_column: String,
        smiles_column: String, graph_column: String, time_column: String, graph_table: PathBuf,
        name_column: String, class_column: String, value_column: String, group_column: String;
        parsed format, direction, window);
    run(py, move || {
        let (sender, notes) = mpsc::channel();
        let graphs =
            reader.on_note(move |note| _ = sender.send(note.to_string())).read_all(paths)?;
        Ok((graphs.into_iter().map(Record::from).collect(), notes.try_iter().collect()))
    })
}
