//! Matrix Market. Entry (i, j) is an edge from i to j.
//!
//! A `general` matrix is directed, and one with any symmetry is undirected. A matrix that is not
//! square is a bipartite graph of its rows and then its columns.

use graphent_core::{NodeIds, Record};

use crate::error::{Error, Result};
use crate::read::draft::Draft;
use crate::read::draft::edges::{Edge, Edges, Stated};
use crate::read::source::Source;
use crate::read::source::text::{Blocks, Place, count, number, quoted, words};
use crate::{Limit, Note};

#[derive(Clone, Copy, PartialEq)]
enum Symmetry {
    General,
    /// The lower triangle is stored.
    Mirrored,
    /// The lower triangle is stored, without the diagonal, and the upper is its negative.
    Skew,
}

#[derive(Clone, Copy)]
struct Banner {
    dense: bool,
    /// The numbers in each entry: none for a pattern, two if complex.
    values: usize,
    symmetry: Symmetry,
}

struct Matrix {
    banner: Banner,
    rows: u64,
    columns: u64,
    entries: u64,
    read: u64,
    /// The row and column of the next entry of a dense matrix.
    next: (u64, u64),
    edges: Edges,
    stored_zero: bool,
}

pub fn parse(blocks: Blocks, source: Source) -> Result<Record> {
    let (mut banner, mut matrix, mut last_line) = (None, None::<Matrix>, 0);
    blocks.for_each_line(source.file, |line, text| {
        last_line = line;
        match (banner, &mut matrix) {
            (None, _) => banner = Some(Banner::parse(text, line, source)?),
            _ if text[0] == b'%' => {}
            (Some(banner), None) => matrix = Some(Matrix::start(banner, text, line, source)?),
            (_, Some(matrix)) => matrix.add(text, line, source)?,
        }
        Ok(())
    })?;
    let cut_off = |problem: String| source.malformed(last_line.max(1), problem);
    let matrix = matrix.ok_or_else(|| cut_off("the file ends before the matrix's size".into()))?;
    let Matrix { banner, rows, columns, entries, read, edges, .. } = matrix;
    if read < entries {
        return Err(cut_off(format!("the file ends after {read} of its {entries} entries")));
    }
    if matrix.stored_zero {
        source.note(Note::StoredZeros);
    }
    let (nodes, stated) = if rows != columns {
        source.note(Note::Bipartite);
        (rows + columns, Stated::UndirectedByDefault)
    } else if banner.symmetry == Symmetry::General {
        (rows, Stated::Directed)
    } else {
        (rows, Stated::Undirected)
    };
    let record =
        Draft::new(nodes as usize, NodeIds::CountingFrom(1), edges, stated).finish(source)?;
    let (graph, chosen) = (record.graph(), source.options.direction.is_some());
    if !chosen && graph.is_directed() && graph.edge_count() > 0 && graph.is_symmetric() {
        source.note(Note::SymmetricMatrix);
    }
    Ok(record)
}

impl Banner {
    fn parse(text: &[u8], line: u64, source: Source) -> Result<Self> {
        let lower = text.to_ascii_lowercase();
        let unknown =
            |what: &str, word| source.malformed(line, format!("unknown {what} {}", quoted(word)));
        // Some collections write one percent sign.
        let [b"%%matrixmarket" | b"%matrixmarket", b"matrix", layout, field, symmetry, ..] =
            words(&lower).collect::<Vec<_>>()[..]
        else {
            let problem = "expected a banner such as %%MatrixMarket matrix coordinate real general";
            return Err(source.malformed(line, problem));
        };
        let dense = match layout {
            b"array" => true,
            b"coordinate" => false,
            _ => return Err(unknown("layout", layout)),
        };
        let values = match field {
            b"pattern" if !dense => 0,
            b"real" | b"double" | b"integer" | b"unsigned-integer" => 1,
            b"complex" => 2,
            _ => return Err(unknown("field", field)),
        };
        let symmetry = match symmetry {
            b"general" => Symmetry::General,
            b"symmetric" | b"hermitian" => Symmetry::Mirrored,
            b"skew-symmetric" => Symmetry::Skew,
            _ => return Err(unknown("symmetry", symmetry)),
        };
        if source.options.reads_weights()
            && (values == 2 || (symmetry == Symmetry::Skew && !source.options.absolute))
        {
            return Err(source.missing("edge weights", "the entries are complex or of both signs"));
        }
        Ok(Self { dense, values, symmetry })
    }
}

impl Matrix {
    fn start(banner: Banner, text: &[u8], line: u64, source: Source) -> Result<Self> {
        let sizes: Option<Vec<u64>> = words(text).map(count).collect();
        let (rows, columns, listed) = match (sizes.as_deref(), banner.dense) {
            (Some(&[rows, columns]), true) => (rows, columns, None),
            (Some(&[rows, columns, entries]), false) => (rows, columns, Some(entries)),
            _ => return Err(expected("the size of the matrix", text, line, source)),
        };
        source.check(
            Limit::Nodes,
            if rows == columns { rows } else { rows.saturating_add(columns) },
        )?;
        source.check(Limit::Edges, listed.unwrap_or(0))?;
        if rows != columns && banner.symmetry != Symmetry::General {
            return Err(source.malformed(line, "a symmetric matrix must be square"));
        }
        let entries = listed.unwrap_or(match banner.symmetry {
            Symmetry::General => rows * columns,
            Symmetry::Mirrored => rows * (rows + 1) / 2,
            Symmetry::Skew => rows * rows.saturating_sub(1) / 2,
        });
        let (next, edges) = ((banner.symmetry.first_row(0), 0), Edges::default());
        Ok(Self { banner, rows, columns, entries, read: 0, next, edges, stored_zero: false })
    }

    fn add(&mut self, text: &[u8], line: u64, source: Source) -> Result<()> {
        let mut words = words(text).peekable();
        // A dense matrix may put several entries on a line.
        loop {
            if self.read == self.entries {
                let problem =
                    format!("the header gives {} entries, but there are more", self.entries);
                return Err(source.malformed(line, problem));
            }
            self.read += 1;
            let (row, column) = if self.banner.dense {
                self.advance()
            } else {
                let mut index =
                    |size| words.next().and_then(count).filter(|at| (1..=size).contains(at));
                let position = index(self.rows).zip(index(self.columns));
                let wanted =
                    || format!("a row in 1..={} and a column in 1..={}", self.rows, self.columns);
                let (row, column) =
                    position.ok_or_else(|| expected(&wanted(), text, line, source))?;
                (row - 1, column - 1)
            };
            let weight = words.peek().copied().filter(|_| self.banner.values == 1);
            let mut zero = self.banner.values > 0;
            for _ in 0..self.banner.values {
                let value = words.next().and_then(number);
                zero &= value.ok_or_else(|| expected("a value", text, line, source))? == 0.0;
            }
            if !(zero && self.banner.dense) {
                self.stored_zero |= zero && row != column;
                let column = if self.rows == self.columns { column } else { self.rows + column };
                let edge = Edge::new((row as u32, column as u32), weight, Place::Line(line));
                self.edges.push(edge, source)?;
            }
            match words.peek() {
                None => return Ok(()),
                Some(_) if self.banner.dense => {}
                Some(_) if self.banner.values == 0 => {
                    source.note(Note::Ignored { what: "values in a pattern matrix" });
                    return Ok(());
                }
                Some(_) => return Err(expected("one entry", text, line, source)),
            }
        }
    }

    /// Dense entries run down each column.
    fn advance(&mut self) -> (u64, u64) {
        let (row, column) = self.next;
        self.next = if row + 1 < self.rows {
            (row + 1, column)
        } else {
            (self.banner.symmetry.first_row(column + 1), column + 1)
        };
        (row, column)
    }
}

impl Symmetry {
    fn first_row(self, column: u64) -> u64 {
        match self {
            Self::General => 0,
            Self::Mirrored => column,
            Self::Skew => column + 1,
        }
    }
}

fn expected(what: &str, text: &[u8], line: u64, source: Source) -> Error {
    source.malformed(line, format!("expected {what}, found {}", quoted(text)))
}
