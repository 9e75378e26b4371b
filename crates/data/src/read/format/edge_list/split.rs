//! Many graphs in one table, told apart by a column of names or times.
//!
//! Rows may come in any order, so all edges are listed first. Graphs are then built a few at a time.

use std::collections::BTreeMap;

use foldhash::HashMap;
use graphent_core::internal::parallel;
use graphent_core::{NodeIds, Record};

use super::columns::Columns;
use crate::error::Result;
use crate::read::draft::edges::{Edges, Stated};
use crate::read::draft::facts::{Asked, category};
use crate::read::draft::{Batches, Draft};
use crate::read::source::Source;
use crate::read::source::table::{Delimiter, Row};
use crate::read::source::text::quoted;
use crate::window::Time;
use crate::{Limit, Note, Window};

/// A batch ends at this many graphs and edges.
const BATCH_SIZE: usize = 1 << 14;

#[derive(Default)]
pub struct Split {
    /// By order of first appearance, by time, or by the number of the window.
    parts: BTreeMap<i128, Part>,
    names: Vec<String>,
    numbers: HashMap<Vec<u8>, i128>,
    has_dates: Option<bool>,
    /// The last cell and its part, since rows of one graph usually come together.
    last: Option<(Vec<u8>, i128)>,
}

#[derive(Default)]
struct Part {
    edges: Vec<usize>,
    facts: Asked<String>,
}

impl Split {
    /// Gives edge number `edge` to the graph that `row` names.
    pub fn add(
        &mut self,
        edge: usize,
        row: &Row,
        columns: &Columns,
        delimiter: Delimiter,
        source: Source,
    ) -> Result<()> {
        let cell = columns.part.map_or(&[][..], |at| row.cell(at));
        let key = match &self.last {
            Some((last, key)) if last == cell => *key,
            _ if source.options.time_column.is_some() => {
                self.time_key(cell, row.line, delimiter, source)?
            }
            _ if cell.is_empty() && columns.part.is_some() => {
                return Err(source.malformed(row.line, "the row names no graph"));
            }
            _ => *self.numbers.entry(cell.to_vec()).or_insert_with(|| {
                self.names.push(source.name(cell));
                self.names.len() as i128 - 1
            }),
        };
        if self.last.as_ref().is_none_or(|last| last.0 != cell) {
            self.last = Some((cell.to_vec(), key));
        }
        let part = self.parts.entry(key).or_default();
        part.edges.push(edge);
        for (known, column) in part.facts.iter_mut().zip(columns.facts) {
            let Some(cell) = column.map(|at| row.cell(at)).filter(|cell| !cell.is_empty()) else {
                continue;
            };
            let found = category(&source.name(cell));
            if *known.get_or_insert_with(|| found.clone()) != found {
                let problem = format!(
                    "the row says {found:?}, but an earlier one of its graph says {:?}",
                    known.as_deref().unwrap_or_default()
                );
                return Err(source.malformed(row.line, problem));
            }
        }
        Ok(())
    }

    fn time_key(
        &mut self,
        cell: &[u8],
        line: u64,
        delimiter: Delimiter,
        source: Source,
    ) -> Result<i128> {
        let fail =
            |problem: &str| source.malformed(line, format!("the time {} {problem}", quoted(cell)));
        let with_comma = || Time::parse(&delimiter.number(cell).ok()?.to_string());
        // With a span for a window, 20240501 is a date unless an earlier row had seconds.
        let has_span = source.options.window.is_some_and(Window::has_unit);
        let compact =
            Time::compact_date(cell).filter(|_| has_span && self.has_dates != Some(false));
        let time = compact.or_else(|| Time::parse(&String::from_utf8_lossy(cell))).or_else(with_comma).ok_or_else(|| {
            fail("is neither a number nor an ISO 8601 date, such as 2024-05-01 or 2024-05-01T08:00:00Z")
        })?;
        if *self.has_dates.get_or_insert(time.is_date) != time.is_date {
            return Err(fail("mixes dates with numbers"));
        }
        let Some(window) = source.options.window else { return Ok(time.ticks) };
        if time.is_date && !window.has_unit() {
            let problem = "the times are dates, so the window needs a unit, as in 1h or 1d";
            return Err(source.ambiguous(line, problem, "window"));
        }
        if !time.is_date && window.has_unit() && self.last.is_none() {
            source.note(Note::Assumed {
                what: "the times are numbers, and are read as seconds since 1970",
            });
        }
        window.number_of(time.ticks).ok_or_else(|| {
            fail("is not a number of seconds since 1970: give the window as a plain number")
        })
    }

    /// Each part with its name, in order. Empty windows are parts too.
    fn into_parts(self, source: Source) -> Result<Box<dyn Iterator<Item = (String, Part)> + Send>> {
        let Self { mut parts, names, has_dates, .. } = self;
        let Some(is_date) = has_dates else {
            return Ok(Box::new(names.into_iter().zip(parts.into_values())));
        };
        let Some(window) = source.options.window else {
            let days = parts.keys().all(|&ticks| Time { ticks, is_date }.is_midnight());
            let named = move |(ticks, part)| (Time { ticks, is_date }.name(days), part);
            return Ok(Box::new(parts.into_iter().map(named)));
        };
        let (first, last) =
            (parts.keys().next().map_or(0, |&key| key), parts.keys().last().map_or(0, |&key| key));
        // One stray time would otherwise make empty graphs without end.
        source.check(Limit::Graphs, (last - first + 1).try_into().unwrap_or(u64::MAX))?;
        let named = move |key| (window.name(key), parts.remove(&key).unwrap_or_default());
        Ok(Box::new((first..=last).map(named)))
    }

    pub fn finish(
        self,
        ids: NodeIds,
        edges: Edges,
        stated: Stated,
        source: Source,
    ) -> Result<Batches> {
        edges.check(source)?;
        // One table has one direction, so the lack of reverses cannot be judged graph by graph.
        let stated =
            if stated == Stated::DirectedUnlessSymmetric { Stated::Directed } else { stated };
        let has_arcs = edges.has_arcs() && source.options.direction.is_none();
        let mut parts = self.into_parts(source)?;
        Ok(Box::new(move |source| {
            let (mut batch, mut size) = (Vec::new(), 0);
            while size < BATCH_SIZE
                && let Some(part) = parts.next()
            {
                size += 16 + part.1.edges.len();
                batch.push(part);
            }
            let build = |_, (name, part): (String, Part)| {
                let record =
                    Draft { name, ..part.draft(&ids, &edges, stated, source) }.finish(source)?;
                if has_arcs && !record.graph().is_directed() {
                    source.note(Note::EdgesAsArcs);
                    let graph = record.graph().to_directed();
                    return Ok(Record::with_graph(record, graph)?);
                }
                Ok(record)
            };
            parallel::map_owned(batch, build)
                .into_iter()
                .map(|record| source.or_skip(record))
                .collect()
        }))
    }
}

impl Part {
    /// The graph of these edges, on their own nodes.
    fn draft(self, ids: &NodeIds, edges: &Edges, stated: Stated, source: Source) -> Draft {
        let (mut nodes, mut local) = (Vec::new(), HashMap::default());
        let edges = edges.select(&self.edges, |node| {
            *local.entry(node).or_insert_with(|| {
                nodes.push(node as usize);
                nodes.len() as u32 - 1
            })
        });
        let ids = match ids {
            NodeIds::Names(names) => {
                NodeIds::Names(nodes.iter().map(|&at| names[at].clone()).collect())
            }
            NodeIds::Integers(ids) => NodeIds::Integers(nodes.iter().map(|&at| ids[at]).collect()),
            NodeIds::CountingFrom(first) => {
                NodeIds::Integers(nodes.iter().map(|&at| first + at as u64).collect())
            }
            _ => unreachable!("a node index gives no other ids"),
        };
        let keys = source.options.own_facts().into_iter().zip(self.facts);
        let about = keys
            .filter_map(|(key, cell)| Some((key?.to_owned(), cell.unwrap_or_default())))
            .collect();
        Draft { about, ..Draft::new(nodes.len(), ids, edges, stated) }
    }
}
