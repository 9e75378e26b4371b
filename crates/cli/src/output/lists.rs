//! Results with a list for each graph, such as its nodes or its neighbours.

use std::collections::BTreeMap;

use anyhow::Result;

use super::records::{Field, Object, owned, write_table};
use super::{Destination, JsonArray, print_arrays};
use crate::options::Global;

/// JSON nests each list in its graph. A table has a row for each item, after the graph's name.
pub struct Lists<'a> {
    /// The JSON keys of a graph, with its name first.
    pub graph_keys: &'a [&'a str],
    pub list_key: &'a str,
    pub item_keys: &'a [&'a str],
    /// The table's names for the graph's name and the fields of an item.
    pub header: &'a [&'a str],
}

/// Takes the fields of a graph, and those of its items one item after another.
type ListSink<'a> = dyn FnMut(&[Field<'_>], &[Field<'_>]) -> Result<()> + 'a;

#[derive(serde::Serialize)]
struct Nested<'a> {
    #[serde(flatten)]
    graph: Object<'a>,
    #[serde(flatten)]
    list: BTreeMap<&'a str, Vec<Object<'a>>>,
}

impl Lists<'_> {
    pub fn write(
        &self,
        destination: &Destination,
        global: &Global,
        fill: impl FnOnce(&mut ListSink<'_>) -> Result<()>,
    ) -> Result<()> {
        let (graph_keys, item_keys) = (owned(self.graph_keys), owned(self.item_keys));
        let mut json = global.json.then(JsonArray::new);
        write_table(destination, global, &owned(self.header), |push| {
            fill(&mut |graph, items| {
                let mut items = items.chunks(item_keys.len());
                if let Some(json) = &mut json {
                    let list = items.clone().map(|item| Object(&item_keys, item)).collect();
                    let graph = Object(&graph_keys, graph);
                    json.push(&Nested { graph, list: [(self.list_key, list)].into() })?;
                }
                items.try_for_each(|item| push(&[&graph[..1], item].concat()))
            })
        })?;
        json.map(|graphs| print_arrays([("graphs", graphs)])).transpose()?;
        Ok(())
    }
}
