//! Turns rows into edges.

use graphent_core::{Direction, Record};

use super::columns::Columns;
use super::comments::Declarations;
use super::{doubts, header, lookalikes};
use crate::error::Result;
use crate::read::draft::Draft;
use crate::read::draft::edges::{Edge, Edges, weight_field};
use crate::read::draft::node_index::NodeIndex;
use crate::read::format::dictionary::entries;
use crate::read::format::pairs::{Pairs, Shape};
use crate::read::source::Source;
use crate::read::source::table::{Delimiter, Row, Table};
use crate::read::source::text::{Place, decimal, number, quoted};
use crate::{Limit, Note};

/// How the rows of one file are read.
pub struct Layout {
    declared: Declarations,
    delimiter: Delimiter,
    columns: Columns,
    /// A row whose `Type` is not a direction, such as a kind of relation.
    other_type: Option<u64>,
    any_direction: bool,
}

/// The nodes and edges of one graph so far.
#[derive(Default)]
pub struct Listing {
    index: NodeIndex,
    edges: Edges,
}

impl Layout {
    /// Leaves `table` at its first edge.
    pub fn of(table: &mut Table, source: Source) -> Result<Self> {
        let declared = Declarations::of(table.comments().map(|comment| comment.0));
        // Our own files need no guessing, whatever their ids look like.
        let mut header = None;
        if declared.nodes.is_none() {
            lookalikes::refuse_other_formats(&table.head, source)?;
            if table.sample.is_empty() {
                return Err(source.malformed(None, "the file holds no edges"));
            }
            header = header::take(table, source)?;
        }
        let mut columns = Columns::of(header, &table.sample, source)?;
        // Text in the third column is no weight to report as unused.
        let is_text =
            |at: &mut usize| table.sample.iter().all(|row| decimal(row.cell(*at)).is_none());
        columns
            .weight
            .take_if(|at| declared.unweighted || (!source.options.weighted && is_text(at)));
        Ok(Self {
            declared,
            delimiter: table.delimiter,
            columns,
            other_type: None,
            any_direction: false,
        })
    }

    pub fn start(&self, source: Source) -> Result<Listing> {
        source.check(Limit::Nodes, self.declared.node_count.unwrap_or(0))?;
        source.check(Limit::Edges, self.declared.edge_count.unwrap_or(0))?;
        let mut listing = Listing::default();
        for id in self.declared.nodes.iter().flatten() {
            listing.index.intern(id, source)?;
        }
        Ok(listing)
    }

    pub fn shape(&self, source: Source) -> Option<Shape> {
        self.columns.shape(self.delimiter, source).filter(|_| !self.declared.bipartite)
    }

    /// Adds a block from the fast path.
    pub fn add_pairs(
        &self,
        pairs: &mut Pairs,
        listing: &mut Listing,
        source: Source,
    ) -> Result<()> {
        listing.index.intern_pairs(&mut pairs.ends, source)?;
        listing.edges.extend(&pairs.ends, self.columns.weight.map(|_| &pairs.weights[..]), source)
    }

    #[inline]
    pub fn add(&mut self, row: &Row, listing: &mut Listing, source: Source) -> Result<()> {
        let is_table = matches!(self.delimiter, Delimiter::Csv(_)) && self.columns.are_named();
        let count = if is_table { row.len() } else { header::columns(row) };
        let cell = |at: usize| Some(row.cell(at)).filter(|cell| at < count && !cell.is_empty());
        let fail = |problem: &str| Err(source.malformed(row.line, problem));
        let (Some(from), Some(to)) = (cell(self.columns.from), cell(self.columns.to)) else {
            let problem =
                format!("an edge needs a source and a target, but the row is {}", row.listed());
            return Err(source.ambiguous(row.line, problem, "delimiter"));
        };
        let split_tuple = from.starts_with(b"(") && !from.contains(&b')');
        let extra_words = count < row.len() && cell(2).is_some_and(|word| number(word).is_none());
        if !self.columns.are_named() && (split_tuple || extra_words) {
            return fail(
                "an id seems to hold a space or comma: quote such ids, or separate the fields by tabs",
            );
        }
        // A table may leave out empty cells at the end of a row, or add some.
        if count != self.columns.count && !(is_table && row.width() <= self.columns.count) {
            let Columns { count: expected, line: first, .. } = self.columns;
            return fail(&format!(
                "the row has {count} fields, but line {first} has {expected}: \
                 quote names that hold the separator, and start other text with #"
            ));
        }
        if let Some(header) = self.columns.header.as_ref().filter(|header| !header.is_comment)
            && from == header.names.cell(self.columns.from)
            && row.cells().eq(header.names.cells())
            && number(from).is_none()
        {
            return fail("the header is repeated among the edges");
        }
        let mut node = |id: &[u8], side: &[u8]| match self.declared.bipartite {
            true => listing.index.intern(&[side, id].concat(), source),
            false => listing.index.intern(id, source),
        };
        let ends = (node(from, b"left:")?, node(to, b"right:")?);
        let direction =
            self.columns.direction.and_then(cell).and_then(|kind| self.direction(kind, row.line));
        let mut weight = self.columns.weight.and_then(cell);
        // networkx does not quote its dictionaries, so their commas may have split them.
        let dictionary = row.cells().skip(count).collect::<Vec<_>>().join(&b',');
        if !dictionary.is_empty() {
            if !dictionary.contains(&b'}') {
                return fail("the attribute dictionary is not closed");
            }
            weight = weight_field(entries(&dictionary), source).or(weight);
        }
        let pointed;
        if let Some(text) = weight.filter(|text| source.options.weighted && text.contains(&b',')) {
            pointed = self
                .delimiter
                .number(text)
                .map_err(|why| source.malformed(row.line, why))?
                .to_string();
            weight = Some(pointed.as_bytes());
        }
        listing.edges.push(Edge { ends, weight, direction, place: Place::Line(row.line) }, source)
    }

    fn direction(&mut self, kind: &[u8], line: u64) -> Option<Direction> {
        let is = |name: &[u8]| kind.eq_ignore_ascii_case(name);
        let direction = if is(b"directed") {
            Some(Direction::Directed)
        } else if is(b"undirected") || is(b"mutual") {
            Some(Direction::Undirected)
        } else {
            self.other_type.get_or_insert(line);
            None
        };
        self.any_direction |= direction.is_some();
        direction
    }

    pub fn finish(&self, Listing { index, edges }: Listing, source: Source) -> Result<Record> {
        let Self { declared, columns, .. } = self;
        if let Some(line) = self.other_type.filter(|_| self.any_direction) {
            return Err(source.malformed(line, "the type is neither Directed nor Undirected"));
        }
        if declared.bipartite {
            source.note(Note::Bipartite);
        }
        let name = |at: usize| match &columns.header {
            Some(header) => quoted(header.names.cell(at)),
            None => (at + 1).to_string(),
        };
        let unused =
            columns.unused().filter(|&at| !self.any_direction || Some(at) != columns.direction);
        let unused: Vec<String> = unused.map(name).collect();
        if !unused.is_empty() {
            source.note(Note::UnusedColumns { columns: unused });
        }
        let counts = [
            ("nodes", declared.node_count, index.len()),
            ("edges", declared.edge_count, edges.len()),
        ];
        for (what, declared, found) in counts {
            if let Some(declared) = declared.filter(|&declared| declared != found as u64) {
                let file = source.file.to_owned();
                source.note(Note::CountMismatch { file, what, declared, found: found as u64 });
            }
        }
        let listed = edges.len();
        let record = Draft::new(index.len(), index.into_ids(source), edges, declared.stated)
            .finish(source)?;
        if declared.nodes.is_none() {
            doubts::note_similar_ids(&record, source);
            if !matches!(self.delimiter, Delimiter::Csv(_)) {
                doubts::note_ids_like_comments(&record, source);
            }
            if columns.header.is_none() && columns.count == 2 {
                doubts::note_possible_counts(&record, listed, source);
            }
        }
        Ok(record)
    }
}
