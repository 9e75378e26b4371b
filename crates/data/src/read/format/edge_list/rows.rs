//! Turns rows of fields into edges.

use graphent_core::{Direction, Record};

use super::doubts;
use super::layout::{Columns, Layout};
use super::split::{Separator, entries};
use crate::error::Result;
use crate::read::draft::Draft;
use crate::read::draft::edges::{Edge, Edges, weight_field};
use crate::read::draft::node_index::NodeIndex;
use crate::read::format::pairs::Pairs;
use crate::read::source::Source;
use crate::read::source::text::{Place, number, quoted};
use crate::{Limit, Note};

pub struct EdgeRows<'a> {
    layout: &'a Layout<'a>,
    source: Source<'a>,
    index: NodeIndex,
    edges: Edges,
    /// A row whose `Type` is not a direction, such as a kind of relation.
    other_type: Option<u64>,
    any_direction: bool,
    text_column: bool,
    scratch: Vec<u8>,
}

impl<'a> EdgeRows<'a> {
    pub fn new(layout: &'a Layout<'a>, source: Source<'a>) -> Result<Self> {
        source.check(Limit::Nodes, layout.declared.node_count.unwrap_or(0))?;
        source.check(Limit::Edges, layout.declared.edge_count.unwrap_or(0))?;
        let mut index = NodeIndex::default();
        for id in layout.declared.nodes.iter().flatten() {
            index.intern(id, source)?;
        }
        Ok(Self {
            layout,
            source,
            index,
            edges: Edges::default(),
            other_type: None,
            any_direction: false,
            text_column: false,
            scratch: Vec::new(),
        })
    }

    /// Adds a block from the fast path.
    pub fn add_pairs(&mut self, pairs: &mut Pairs) -> Result<()> {
        self.index.intern_pairs(&mut pairs.ends, self.source)?;
        let weights = self.layout.columns.weight.map(|_| &pairs.weights[..]);
        self.edges.extend(&pairs.ends, weights, self.source)
    }

    /// Adds a row of `count` fields.
    #[inline]
    pub fn add<'f>(
        &mut self,
        count: usize,
        field: impl Fn(usize) -> &'f [u8],
        dictionary: Option<&'f [u8]>,
        line: u64,
    ) -> Result<()> {
        let (columns, source) = (self.layout.columns, self.source);
        let cell = |at: usize| (at < count).then(|| field(at)).filter(|cell| !cell.is_empty());
        let (Some(from), Some(to)) = (cell(columns.from), cell(columns.to)) else {
            let found = quoted(if count > 0 { field(0) } else { b"" });
            let problem =
                format!("an edge needs a source and a target, but the row at {found} lacks one");
            return Err(source.malformed(line, problem));
        };
        let split_tuple = from.starts_with(b"(") && !from.contains(&b')');
        let extra_words =
            dictionary.is_some() && cell(2).is_some_and(|word| number(word).is_none());
        if !columns.named && (split_tuple || extra_words) {
            let problem = "an id seems to hold a space or comma: quote such ids, or separate the fields by tabs";
            return Err(source.malformed(line, problem));
        }
        // A table may leave out empty cells at the end of a row, or add some.
        let is_table = matches!(self.layout.separator, Separator::Table(_));
        let padded =
            is_table && columns.named && (columns.count..count).all(|at| cell(at).is_none());
        if count != columns.count && !padded {
            let Columns { count: expected, line: first, .. } = columns;
            let problem = format!(
                "the row has {count} fields, but line {first} has {expected}: \
                 quote names that hold the separator, and start other text with #"
            );
            return Err(source.malformed(line, problem));
        }
        if columns.named && !is_id_like(from, to) {
            return Err(source.malformed(line, "the header is repeated among the edges"));
        }
        let ends = (self.node(from, b"left:")?, self.node(to, b"right:")?);
        let direction =
            columns.direction.and_then(cell).and_then(|kind| self.direction(kind, line));
        let mut weight = columns.weight.and_then(cell);
        if let Some(dictionary) = dictionary {
            if !dictionary.contains(&b'}') {
                return Err(source.malformed(line, "the attribute dictionary is not closed"));
            }
            weight = weight_field(entries(dictionary), source).or(weight);
        } else if !columns.named && !source.options.weighted {
            // Text in the third column is no weight to report as unused.
            let is_text = |text: &[u8]| !text[0].is_ascii_digit() && number(text).is_none();
            self.text_column |= weight.take_if(|text| is_text(text)).is_some();
        }
        if let Some(text) = weight.filter(|text| source.options.weighted && text.contains(&b',')) {
            let decimal = self.layout.separator == Separator::Table(b';');
            read_decimal_comma(text, decimal, &mut self.scratch)
                .map_err(|problem| source.malformed(line, problem))?;
            weight = Some(&self.scratch);
        }
        self.edges.push(Edge { ends, weight, direction, place: Place::Line(line) }, source)
    }

    #[inline]
    fn node(&mut self, id: &[u8], side: &[u8]) -> Result<u32> {
        if !self.layout.declared.bipartite {
            return self.index.intern(id, self.source);
        }
        self.scratch.clear();
        self.scratch.extend(side.iter().chain(id));
        self.index.intern(&self.scratch, self.source)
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

    pub fn finish(self) -> Result<Record> {
        let Self {
            layout: Layout { declared, columns, separator, .. }, source, index, edges, ..
        } = self;
        if let Some(line) = self.other_type.filter(|_| self.any_direction) {
            return Err(source.malformed(line, "the type is neither Directed nor Undirected"));
        }
        if declared.bipartite {
            source.note(Note::Bipartite);
        }
        let used = 2 + usize::from(columns.weight.is_some()) + usize::from(self.any_direction);
        if columns.count > used || self.text_column {
            source
                .note(Note::Ignored { what: "columns other than the ends, weight and direction" });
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
            if !matches!(separator, Separator::Table(_)) {
                doubts::note_ids_like_comments(&record, source);
            }
            if !columns.named && columns.count == 2 {
                doubts::note_possible_counts(&record, listed, source);
            }
        }
        Ok(record)
    }
}

/// False for the header of a second table that was appended to the first.
#[inline]
fn is_id_like(from: &[u8], to: &[u8]) -> bool {
    !(from.eq_ignore_ascii_case(b"source") && to.eq_ignore_ascii_case(b"target"))
}

/// Writes `text` with a decimal point. Unless commas are known to be `decimal`, 1,234 is refused.
fn read_decimal_comma(text: &[u8], decimal: bool, pointed: &mut Vec<u8>) -> Result<(), String> {
    pointed.clear();
    pointed.extend(text.iter().map(|&byte| if byte == b',' { b'.' } else { byte }));
    let grouped = (5..=7).contains(&text.len()) && text[text.len() - 4] == b',' && text[0] != b'0';
    if (grouped && !decimal) || number(pointed).is_none() {
        let weight = quoted(text);
        return Err(format!("the weight {weight} is unclear: use a decimal point and no grouping"));
    }
    Ok(())
}
