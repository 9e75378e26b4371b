//! Turns rows into edges.

use foldhash::HashMap;
use graphent_core::Direction;

use super::columns::{Columns, direction_called};
use super::comments::Declarations;
use super::split::Split;
use super::{doubts, header, lookalikes};
use crate::error::Result;
use crate::read::draft::edge_labels::label_field;
use crate::read::draft::edges::{Edge, Edges, Stated, weight_field};
use crate::read::draft::node_index::NodeIndex;
use crate::read::draft::{Batches, Draft, only};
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
    /// Whether the first rows show that `Type` is a direction.
    is_gephi: bool,
}

/// The nodes and edges so far.
#[derive(Default)]
pub struct Listing {
    index: NodeIndex,
    pub edges: Edges,
    split: Option<Split>,
    /// In a dynamic network: when each edge is listed, and whether that adds it.
    events: Vec<(f64, bool)>,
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
        let mut columns = Columns::of(header, &table.sample, declared.konect, source)?;
        // Text in the third column is no weight to report as unused.
        let is_text =
            |at: &mut usize| table.sample.iter().all(|row| decimal(row.cell(*at)).is_none());
        columns.weight.take_if(|at| {
            declared.unweighted
                || declared.dynamic
                || (!source.options.reads_weights() && is_text(at))
        });
        if declared.dynamic && columns.part.is_some() {
            return Err(
                source.malformed(None, "a network that removes edges cannot be split by a column")
            );
        }
        let has_direction =
            |at| table.sample.iter().any(|row| direction_called(row.cell(at)).is_some());
        let is_gephi = columns.direction.is_some_and(has_direction);
        Ok(Self {
            declared,
            delimiter: table.delimiter,
            columns,
            other_type: None,
            any_direction: false,
            is_gephi,
        })
    }

    pub fn start(&self, source: Source) -> Result<Listing> {
        source.check(Limit::Nodes, self.declared.node_count.unwrap_or(0))?;
        source.check(Limit::Edges, self.declared.edge_count.unwrap_or(0))?;
        let split = self.columns.describe_graphs().then(Split::default);
        let mut listing = Listing { split, ..Listing::default() };
        // Each row is a tie or an event of its own, whichever end comes first.
        listing.edges.parallel = self.declared.konect || source.options.time_column.is_some();
        for id in self.declared.nodes.iter().flatten() {
            listing.index.intern(id, source)?;
        }
        Ok(listing)
    }

    pub fn shape(&self, source: Source) -> Option<Shape> {
        self.columns
            .shape(self.delimiter, source)
            .filter(|_| !self.declared.bipartite && !self.declared.dynamic)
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
        // KONECT's weights and times are optional in each row.
        let is_ragged =
            (is_table && row.width() <= self.columns.count) || (self.declared.konect && count <= 4);
        if count != self.columns.count && !is_ragged {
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
        let (mut weight, mut label) =
            (self.columns.weight.and_then(cell), self.columns.label.and_then(cell));
        if self.declared.dynamic {
            let (Some(change), Some(time)) =
                (cell(2).map_or(Some(1.0), number), cell(3).map_or(Some(0.0), number))
            else {
                return fail("expected 1 to add the edge or -1 to remove it, and then a time");
            };
            listing.events.push((time, change > 0.0));
        }
        if let Some(split) = &mut listing.split {
            split.add(listing.edges.len(), row, &self.columns, self.delimiter, source)?;
        }
        // Without a column of weights, events are counted.
        if source.options.time_column.is_some()
            && self.columns.weight.is_none()
            && source.options.reads_weights()
        {
            weight = Some(b"1");
        }
        // networkx does not quote its dictionaries, so their commas may have split them.
        let dictionary = row.cells().skip(count).collect::<Vec<_>>().join(&b',');
        if !dictionary.is_empty() {
            if !dictionary.contains(&b'}') {
                return fail("the attribute dictionary is not closed");
            }
            weight = weight_field(entries(&dictionary), source).or(weight);
            label = label_field(entries(&dictionary), source).or(label);
        }
        let pointed;
        if let Some(text) =
            weight.filter(|text| source.options.reads_weights() && text.contains(&b','))
        {
            pointed = self
                .delimiter
                .number(text)
                .map_err(|why| source.malformed(row.line, why))?
                .to_string();
            weight = Some(pointed.as_bytes());
        }
        listing
            .edges
            .push(Edge { ends, weight, label, direction, place: Place::Line(row.line) }, source)
    }

    fn direction(&mut self, kind: &[u8], line: u64) -> Option<Direction> {
        // Gephi reads its third type, which belongs to whole graphs, as directed.
        let is_mixed = self.is_gephi && kind.eq_ignore_ascii_case(b"mixed");
        let direction = direction_called(kind).or(is_mixed.then_some(Direction::Directed));
        if direction.is_none() {
            self.other_type.get_or_insert(line);
        }
        self.any_direction |= direction.is_some();
        direction
    }

    pub fn finish(&self, listing: Listing, source: Source) -> Result<Batches> {
        let Listing { index, mut edges, split, events } = listing;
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
        let unused = columns.unused().filter(|&at| {
            !(declared.dynamic || (self.any_direction && Some(at) == columns.direction))
        });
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
        let (listed, node_count, ids) = (edges.len(), index.len(), index.into_ids(source));
        if declared.nodes.is_none() {
            doubts::note_odd_ids(&ids, source);
            if !matches!(self.delimiter, Delimiter::Csv(_)) {
                doubts::note_ids_like_comments(&ids, source);
            }
        }
        if declared.dynamic {
            edges.check(source)?;
            edges = edges.select(&survivors(edges.ends(), &events, declared.stated), |node| node);
        }
        if let Some(split) = split {
            return split.finish(ids, edges, declared.stated, source);
        }
        let record = Draft::new(node_count, ids, edges, declared.stated).finish(source)?;
        if declared.nodes.is_none() && columns.header.is_none() && columns.count == 2 {
            doubts::note_possible_counts(&record, listed, source);
        }
        Ok(only(record))
    }
}

/// The rows of a dynamic network that add an edge, and are the latest about it.
fn survivors(ends: &[(u32, u32)], events: &[(f64, bool)], stated: Stated) -> Vec<usize> {
    let mut latest: HashMap<(u32, u32), usize> = HashMap::default();
    for (row, &(from, to)) in ends.iter().enumerate() {
        let pair =
            if stated == Stated::Directed { (from, to) } else { (from.min(to), from.max(to)) };
        let known = latest.entry(pair).or_insert(row);
        if events[row].0 >= events[*known].0 {
            *known = row;
        }
    }
    let mut rows: Vec<usize> = latest.into_values().filter(|&row| events[row].1).collect();
    rows.sort_unstable();
    rows
}
