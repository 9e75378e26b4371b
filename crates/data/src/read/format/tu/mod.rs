//! TU collections: one file of arcs for all graphs, and files with a row per node, arc or graph.

mod batch;
mod data;
mod graph_columns;
mod parts;
mod rows;

use std::path::PathBuf;

use graphent_core::internal::parallel;
use graphent_core::{Direction, Record};

use self::batch::Cursor;
pub use self::graph_columns::GraphColumns;
pub use self::parts::Parts;
pub use self::rows::{TextRows, cells, position};
use crate::Note;
use crate::error::Result;
use crate::read::draft::facts::Asked;
use crate::read::source::{Options, Session};

/// About how many nodes a stream holds at a time.
const BATCH_NODES: usize = 1 << 14;

pub fn read(parts: &Parts, session: &Session) -> Result<Vec<Record>> {
    let mut cursor = Cursor::open(parts, session)?;
    let batch = cursor.next_batch(None, session)?;
    let direction = settle_direction(&cursor, session, || batch.is_symmetric());
    batch.into_records(direction, session)
}

/// Scans the structure once, then gives a function that returns the next few records.
pub fn batches(
    parts: &Parts,
    session: &Session,
) -> Result<impl FnMut(&Session) -> Result<Vec<Record>> + Send + use<>> {
    let mut cursor = Cursor::open(parts, session)?;
    let Options { limits, threshold, absolute, .. } = session.options;
    let structure = Options { limits, threshold, absolute, ..Options::default() };
    let symmetric = scan(parts, &Session::new(&structure))?;
    let direction = settle_direction(&cursor, session, || symmetric);
    Ok(move |session: &Session| {
        cursor.next_batch(Some(BATCH_NODES), session)?.into_records(direction, session)
    })
}

/// Whether every arc has its reverse. Fails if the lines are not grouped by graph.
fn scan(parts: &Parts, session: &Session) -> Result<bool> {
    let mut cursor = Cursor::open(parts, session)?;
    let mut symmetric = true;
    loop {
        session.release();
        let batch = cursor.next_batch(Some(BATCH_NODES), session)?;
        if batch.graphs.is_empty() {
            return Ok(symmetric);
        }
        symmetric = symmetric && batch.is_symmetric();
    }
}

/// The direction that the caller asked for, or the collection states, or its arcs suggest.
fn settle_direction(cursor: &Cursor, session: &Session, symmetric: impl Fn() -> bool) -> Direction {
    if session.options.for_undirected_model() && !symmetric() {
        session.notes.give(Note::ArcsAsEdges);
    }
    let by_symmetry = || if symmetric() { Direction::Undirected } else { Direction::Directed };
    session.options.direction.or(cursor.stated_direction()).unwrap_or_else(by_symmetry)
}

/// Consecutive graphs, still directed, with what their records need.
struct Batch {
    graphs: Vec<batch::Member>,
    /// Where each graph's row has its facts.
    columns: Asked<usize>,
    folder: PathBuf,
}

impl Batch {
    fn is_symmetric(&self) -> bool {
        self.graphs.iter().all(|member| member.graph.is_symmetric())
    }

    fn into_records(self, direction: Direction, session: &Session) -> Result<Vec<Record>> {
        let record = |_, member: batch::Member| {
            // Listing each edge both ways is the convention, so reverses are not counted as repeats.
            let graph = match direction {
                Direction::Directed => member.graph,
                Direction::Undirected => member.graph.into_undirected(),
            };
            if graph.cleaning().weight_conflicts() > 0 {
                session.notes.give(Note::WeightConflicts);
            }
            let record = Record::new(member.name, graph).with_node_ids(member.ids)?;
            let record = member.class.into_iter().fold(record, Record::with_class);
            GraphColumns::attach(record, &member.facts, self.columns, session.source(&self.folder))
        };
        parallel::map_owned(self.graphs, record).into_iter().collect()
    }
}
