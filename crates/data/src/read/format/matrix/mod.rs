//! Dense adjacency and incidence matrices, as tables or NumPy arrays. Zero is no edge.

mod npy;
mod table;

use std::io::{Cursor, Read};

use graphent_core::{Direction, NodeIds};

use self::npy::Array;
use crate::error::Result;
use crate::read::draft::edges::{Edges, Stated};
use crate::read::draft::{Batches, Draft, finish_all, only};
use crate::read::source::Source;
use crate::read::source::location::Bytes;
use crate::read::source::text::read_whole;
use crate::{Error, Format, Limit, Note};

/// A batch from a stack has about this many entries.
const BATCH_ENTRIES: usize = 1 << 20;
/// Correlations in single precision differ from their mirror images by up to this share.
const ROUNDING: f64 = 1e-6;

struct Matrix {
    rows: usize,
    columns: usize,
    /// Row by row.
    entries: Vec<f64>,
    /// The names of the nodes: one list for a square matrix, or the rows and then the columns.
    names: Option<Vec<String>>,
}

pub fn parse(mut bytes: Bytes, format: Format, extension: &str, source: Source) -> Result<Batches> {
    let mut start = Vec::new();
    let peeked = bytes.by_ref().take(npy::MAGIC.len() as u64).read_to_end(&mut start);
    peeked.map_err(|cause| Error::io(source.file, cause))?;
    let is_array = start == npy::MAGIC || extension == "npy";
    let bytes = Box::new(Cursor::new(start).chain(bytes));
    if is_array {
        return stack(Array::parse(read_whole(bytes, source.file)?, source)?, format, source);
    }
    let matrix = table::parse(bytes, format, matches!(extension, "csv" | "tsv"), source)?;
    let is_symmetric = format == Format::Adjacency && matrix.is_symmetric(source);
    Ok(only(matrix.into_draft(format, is_symmetric, source)?.finish(source)?))
}

/// The matrices of an array, which is directed if any of them is not symmetric.
fn stack(array: Array, format: Format, source: Source) -> Result<Batches> {
    let [count, rows, columns] = array.shape;
    if format == Format::Adjacency && rows != columns {
        return Err(match count {
            1 => not_square(rows, columns, source),
            _ => source.malformed(None, format!("the shape is ({count}, {rows}, {columns}), but a stack of matrices must be (k, n, n)")),
        });
    }
    source.check(Limit::Graphs, count as u64)?;
    source.check(Limit::Nodes, rows.max(columns) as u64)?;
    let matrix = move |at| Matrix { rows, columns, entries: array.matrix(at), names: None };
    let is_symmetric =
        format == Format::Adjacency && (0..count).all(|at| matrix(at).is_symmetric(source));
    let (mut positions, batch) = (0..count, BATCH_ENTRIES.div_ceil(256 + rows * columns));
    Ok(Box::new(move |source| {
        let draft = |at: usize| {
            matrix(at).into_draft(format, is_symmetric, source).map_err(|error| match error {
                Error::Malformed { problem, .. } if count > 1 => {
                    source.invalid(None, &format!("#{}", at + 1), problem)
                }
                other => other,
            })
        };
        finish_all(positions.by_ref().take(batch).map(draft), source)
    }))
}

fn not_square(rows: usize, columns: usize, source: Source) -> Error {
    let problem = format!(
        "an adjacency matrix is square, but this has {rows} rows and {columns} columns, as an incidence matrix may"
    );
    source.ambiguous(None, problem, "format")
}

impl Matrix {
    fn entry(&self, row: usize, column: usize, source: Source) -> f64 {
        let entry = self.entries[row * self.columns + column];
        if source.options.absolute { entry.abs() } else { entry }
    }

    fn is_symmetric(&self, source: Source) -> bool {
        let agree = |a: f64, b: f64| {
            let is_rounded = || {
                (a.fract() != 0.0 || b.fract() != 0.0)
                    && (a - b).abs() <= ROUNDING * a.abs().max(b.abs())
            };
            // An entry that is not a number fails its own matrix, and says nothing of the others.
            a == b || is_rounded() || a.is_nan() || b.is_nan()
        };
        (0..self.rows).all(|row| {
            (0..row).all(|column| {
                agree(self.entry(row, column, source), self.entry(column, row, source))
            })
        })
    }

    fn into_draft(self, format: Format, is_symmetric: bool, source: Source) -> Result<Draft> {
        let options = source.options;
        let offset = if format == Format::Incidence { self.rows } else { 0 };
        source.check(Limit::Nodes, (offset + self.columns) as u64)?;
        let is_halved = is_symmetric && options.direction != Some(Direction::Directed);
        let (mut edges, mut ends, mut weights) = (Edges::default(), Vec::new(), Vec::new());
        let (mut above, mut below) = (false, false);
        for row in 0..self.rows {
            ends.clear();
            weights.clear();
            for column in 0..self.columns {
                let (entry, to) = (self.entry(row, column, source), offset + column);
                // Fisher's transform puts infinities on the diagonal, which is dropped anyway.
                let is_wrong = !entry.is_finite() || (entry < 0.0 && options.threshold.is_none());
                if is_wrong && row != to {
                    return Err(wrong_entry(entry, row, column, source));
                }
                let is_edge = entry != 0.0
                    && !is_wrong
                    && options.threshold.is_none_or(|least| entry > least);
                if is_edge && entry < 0.0 && options.weighted && row != to {
                    return Err(wrong_entry(entry, row, column, source));
                }
                if is_edge && (row <= to || !is_halved) {
                    (above, below) = (above || row < to, below || row > to);
                    ends.push((row as u32, to as u32));
                    weights.push(entry);
                }
            }
            let has_weights =
                options.reads_weights() || weights.iter().any(|&weight| weight != 1.0);
            edges.extend(&ends, has_weights.then_some(&weights), source)?;
        }
        let is_directed = format == Format::Adjacency && !is_halved;
        if is_directed && above != below && options.direction.is_none() {
            source.note(Note::TriangularMatrix);
        }
        if format == Format::Incidence {
            source.note(Note::Bipartite);
        }
        let stated = if is_directed { Stated::Directed } else { Stated::UndirectedByDefault };
        let ids = self.names.map_or(NodeIds::CountingFrom(0), NodeIds::Names);
        Ok(Draft::new(offset + self.columns, ids, edges, stated))
    }
}

fn wrong_entry(entry: f64, row: usize, column: usize, source: Source) -> Error {
    let place =
        format!("the entry in row {}, column {} of the matrix is {entry}", row + 1, column + 1);
    match entry.is_finite() {
        true => source.ambiguous(
            None,
            format!("{place}: take magnitudes, or keep the entries over a threshold of 0 or more"),
            "absolute",
        ),
        false => source.malformed(None, format!("{place}: write 0 where there is no edge")),
    }
}
