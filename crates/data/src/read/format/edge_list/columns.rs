//! Which column of an edge list is which.

use graphent_core::Direction;

use super::header::{Header, columns, known_ends, numbered_ends};
use crate::error::Result;
use crate::read::draft::edge_labels::USUAL_NAMES;
use crate::read::draft::facts::{self, Asked};
use crate::read::format::pairs::Shape;
use crate::read::source::Source;
use crate::read::source::table::{Delimiter, Row, simplified};
use crate::read::source::text::{count, decimal};

pub struct Columns {
    pub from: usize,
    pub to: usize,
    pub weight: Option<usize>,
    pub label: Option<usize>,
    /// The graph or time column.
    pub part: Option<usize>,
    pub facts: Asked<usize>,
    /// Gephi's `Type`.
    pub direction: Option<usize>,
    /// The number of fields in the header or else the first edge, and that line.
    pub count: usize,
    pub line: u64,
    pub header: Option<Header>,
}

impl Columns {
    /// A column is the one that the options say, else the one with its usual name. Without names,
    /// the ends come first and the weight third.
    pub fn of(
        header: Option<Header>,
        sample: &[Row],
        is_ragged: bool,
        source: Source,
    ) -> Result<Self> {
        let (options, no_row) = (source.options, Row::default());
        let names = header.as_ref().map(|header| &header.names);
        let widest =
            sample.iter().filter(|row| is_ragged && row.len() <= 4).max_by_key(|row| row.len());
        let model = names.or(widest).or(sample.first()).unwrap_or(&no_row);
        let stated =
            |key: &Option<String>| key.as_ref().map(|key| model.find(key, source)).transpose();
        let called = |name: &str| names.map_or(Ok(None), |names| names.only(name, source));
        let usual = names.and_then(|names| known_ends(names).or(numbered_ends(names)));
        for at in usual.into_iter().flat_map(|(from, to)| [from, to]) {
            model.only(&String::from_utf8_lossy(model.cell(at)), source)?;
        }
        let (from, to) = (stated(&options.source_column)?, stated(&options.target_column)?);
        let is_guess = usual.is_none() && (from.is_none() || to.is_none());
        let part = stated(&options.graph_column)?.or(stated(&options.time_column)?);
        let facts = facts::each(options.own_facts(), |key| {
            let names = names.into_iter().flat_map(Row::cells).map(String::from_utf8_lossy);
            model.find(key, source).map_err(|_| facts::absent(key, names, source))
        })?;
        let place =
            |nth| (0..).filter(|&at| Some(at) != part && !facts.contains(&Some(at))).nth(nth);
        let usual = usual.or(place(0).zip(place(1))).unwrap_or((0, 1));
        let (from, to) = (from.unwrap_or(usual.0), to.unwrap_or(usual.1));
        if from == to {
            return Err(source.ambiguous(
                model.line,
                "both ends are in one column",
                "source_column",
            ));
        }
        let count = if names.is_some() { model.len() } else { columns(model).max(2) };
        let is_free =
            |at: &usize| ![Some(from), Some(to), part].contains(&Some(*at)) && *at < count;
        let is_unnamed = header.as_ref().is_none_or(|header| header.is_comment);
        let by_place = |nth| place(nth).filter(|_| is_unnamed && Some(from.max(to)) == place(1));
        // A key that names no column may be one of networkx's dictionaries.
        let has_dictionary = sample.iter().any(|row| columns(row) < row.len());
        let keyed = |key: &String| match self::count(key.as_bytes()) {
            None if has_dictionary => called(key),
            _ => model.find(key, source).map(Some),
        };
        let mut label = options.edge_label_key.as_ref().map(keyed).transpose()?.flatten();
        let weight = match &options.weight_key {
            Some(key) => keyed(key)?,
            None => {
                let unlabelled = by_place(2).filter(|&at| Some(at) != label);
                let unlabelled =
                    unlabelled.filter(|_| options.reads_weights() || !options.edge_labels);
                called("weight")?.or(called("value")?).or(unlabelled).filter(is_free)
            }
        };
        let direction = called("type")?.filter(is_free);
        if options.edge_labels && options.edge_label_key.is_none() {
            let is_direction =
                |at| sample.iter().any(|row| direction_called(row.cell(at)).is_some());
            let named = USUAL_NAMES.iter().filter_map(|name| names?.position(name));
            let placed = by_place(if weight.is_some() { 3 } else { 2 });
            label = named.chain(placed).find(|&at| is_free(&at) && !is_direction(at));
        }
        let line = model.line;
        let columns = Self { from, to, weight, label, part, facts, direction, count, line, header };
        if is_guess {
            columns.check_guess(sample, source)?;
        }
        Ok(columns)
    }

    /// Under unknown names, the first two columns are the ends only if no others could be.
    fn check_guess(&self, sample: &[Row], source: Source) -> Result<()> {
        let Some(Header { names, is_comment }) = &self.header else { return Ok(()) };
        let is_other = |name| {
            [&b"type"[..], b"weight", b"label", b""]
                .contains(&&simplified(name).collect::<Vec<_>>()[..])
        };
        let numeric = |at| sample.iter().all(|row| decimal(row.cell(at)).is_some());
        let doubtful = if *is_comment {
            self.count > 2 && numeric(0) && !numeric(1) && !numeric(2)
        } else {
            self.unused().next().is_some()
                || [self.from, self.to].map(|at| names.cell(at)).into_iter().any(is_other)
        };
        if !doubtful {
            return Ok(());
        }
        let problem = format!(
            "the header {} names no source and target: say which columns they are",
            names.listed()
        );
        Err(source.ambiguous(names.line, problem, "source_column"))
    }

    /// Whether a row of its own names the columns.
    pub fn are_named(&self) -> bool {
        self.header.as_ref().is_some_and(|header| !header.is_comment)
    }

    pub fn unused(&self) -> impl Iterator<Item = usize> {
        let used = [Some(self.from), Some(self.to), self.weight, self.label, self.part];
        (0..self.count)
            .filter(move |&at| !used.contains(&Some(at)) && !self.facts.contains(&Some(at)))
    }

    /// Whether some column is about graphs, not edges.
    pub fn describe_graphs(&self) -> bool {
        self.part.is_some() || self.facts != [None; 3]
    }

    /// The lines that the fast path can take, if any.
    pub fn shape(&self, delimiter: Delimiter, source: Source) -> Option<Shape> {
        let plain = (self.from, self.to, self.direction) == (0, 1, None)
            && !self.describe_graphs()
            && !source.options.edge_labels;
        (plain && self.count >= 2 && matches!(self.weight, None | Some(2))).then(|| Shape {
            separator: if delimiter == Delimiter::Tabs { b'\t' } else { b' ' },
            extra_fields: self.count - 2,
            weighted: source.options.reads_weights() && self.weight.is_some(),
        })
    }
}

/// The direction that Gephi means by a cell of its column `Type`.
pub fn direction_called(cell: &[u8]) -> Option<Direction> {
    let is = |name: &[u8]| cell.eq_ignore_ascii_case(name);
    let undirected = (is(b"undirected") || is(b"mutual")).then_some(Direction::Undirected);
    undirected.or(is(b"directed").then_some(Direction::Directed))
}
