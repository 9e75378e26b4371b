//! A separate table with one row per graph, joined by name.

use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};
use graphent_core::Record;
use unicode_normalization::UnicodeNormalization;

use crate::Note;
use crate::error::Result;
use crate::read::draft::facts::{self, Asked};
use crate::read::source::location::Location;
use crate::read::source::table::{Delimiter, Row, Table};
use crate::read::source::text::{count, quoted};
use crate::read::source::{Options, Session, Source};

/// The columns that are tried first for the names of the graphs.
const NAME_COLUMNS: &[&str] = &["name", "graph", "graph id", "file", "file name", "id"];

pub struct GraphTable {
    file: PathBuf,
    header: Row,
    rows: Vec<Row>,
    delimiter: Delimiter,
    columns: Asked<usize>,
    /// Settled by the first graph that has a row.
    key: Option<Key>,
    /// The columns that may hold the names, the likeliest first, until then.
    candidates: Vec<Names>,
}

enum Key {
    Names(Names),
    /// The highest number of a graph so far.
    Order(usize),
}

/// The rows of each name in one column.
struct Names {
    column: usize,
    is_expected: bool,
    exact: HashMap<String, Vec<usize>>,
    /// By the name without its folder and extension.
    by_stem: HashMap<String, Vec<usize>>,
}

impl GraphTable {
    pub fn read(file: &Path, session: &Session) -> Result<Self> {
        let options = &session.options;
        // What was stated about tables is about those of the graphs.
        let plain = Session::new(&Options { delimiter: None, ..options.clone() });
        let source = plain.source(file);
        let mut keys = options.fact_columns.each_ref().map(Option::as_deref);
        let is_default = keys == [None; 3];
        keys[0] = keys[0].or(is_default.then_some("class"));
        let is_header =
            |row: &Row| row.width() > 1 && keys.iter().flatten().any(|key| row.is_header_for(key));
        let mut table =
            Table::open(Location::file(file).open(options.limits)?, true, is_header, source)?;
        if table.sample.is_empty() {
            return Err(source.malformed(None, "the graph table is empty"));
        }
        let header = table.take_header(is_header, source);
        if is_default && header.position("class").is_none() {
            let problem = format!("say which of the columns {} is wanted", header.listed());
            return Err(source.ambiguous(header.line, problem, "class_column"));
        }
        let columns = facts::each(keys, |key| header.find(key, source))?;
        let (delimiter, mut rows) = (table.delimiter, Vec::new());
        let (mut reader, mut row) = (table.into_rows(), Row::default());
        while reader.next(&mut row, file)? {
            row.check_width(&header, source)?;
            rows.push(row.clone());
            source.check(crate::Limit::Graphs, rows.len() as u64)?;
        }
        let candidates = candidates(&header, &rows, columns, source)?;
        Ok(Self { file: file.to_owned(), header, rows, delimiter, columns, key: None, candidates })
    }

    /// The record with the facts of its row, unless it is skipped. `origin` is where it came from.
    pub fn join(
        &mut self,
        record: Record,
        origin: Source,
        session: &Session,
    ) -> Result<Option<Record>> {
        let stem = origin.file.file_name().map(|name| stem(&name.to_string_lossy()));
        let names = [spelling(record.name()), self::stem(record.name()), stem.unwrap_or_default()];
        // A file's name is a graph's too, but not if the graph is one of many rows.
        let is_row = origin.options.splits_tables() || number(record.name()).is_some();
        let names = &names[..if is_row { 2 } else { 3 }];
        let file = self.file.clone();
        let source = session.source(&file);
        if self.key.is_none() {
            self.choose_key(names, source);
        }
        let found = match &mut self.key {
            None => Vec::new(),
            Some(Key::Names(column)) => column.rows(names).to_vec(),
            Some(Key::Order(highest)) => {
                let next = number(record.name()).filter(|n| n > highest && *n <= self.rows.len());
                *highest = next.unwrap_or(*highest);
                next.map(|number| number - 1).into_iter().collect()
            }
        };
        let cells = |at: usize| self.columns.map(|column| Some(self.rows[at].cell(column?)));
        let Some(&first) = found.first() else {
            let problem = format!("it has no row; the columns are {}", self.header.listed());
            return source.or_skip(Err(source.invalid(None, record.name(), problem)));
        };
        if let Some(&other) = found.iter().find(|&&other| cells(other) != cells(first)) {
            let problem = format!("this row and line {} disagree about it", self.rows[first].line);
            return source.or_skip(Err(source.invalid(
                self.rows[other].line,
                record.name(),
                problem,
            )));
        }
        source.or_skip(facts::from_row(
            record,
            &self.rows[first],
            self.columns,
            self.delimiter,
            source,
        ))
    }

    fn choose_key(&mut self, names: &[String], source: Source) {
        if let Some(at) = self.candidates.iter().position(|column| !column.rows(names).is_empty()) {
            let chosen = std::mem::take(&mut self.candidates).swap_remove(at);
            if !chosen.is_expected {
                let column = Some(quoted(self.header.cell(chosen.column)));
                source.note(Note::JoinedBy { column });
            }
            self.key = Some(Key::Names(chosen));
        } else if source.options.name_column.is_none() && !source.options.splits_tables() {
            // TU's plain numbers are names, so a column of names must have them.
            let has_names = self.candidates.iter().any(|column| column.is_expected);
            if number(&names[0]).is_some() && (names[0].contains('#') || !has_names) {
                source.note(Note::JoinedBy { column: None });
                self.key = Some(Key::Order(0));
            }
        }
    }

    /// Rows that are joined in order must be as many as the graphs.
    pub fn finish(&self, session: &Session) -> Result<()> {
        match self.key {
            Some(Key::Order(graphs)) if graphs != self.rows.len() => {
                let problem =
                    format!("it has {} rows for {graphs} unnamed graphs", self.rows.len());
                Err(session.source(&self.file).malformed(None, problem))
            }
            _ => Ok(()),
        }
    }
}

/// The stated column, else those with a usual name and then any other whose cells all differ.
fn candidates(
    header: &Row,
    rows: &[Row],
    facts: Asked<usize>,
    source: Source,
) -> Result<Vec<Names>> {
    if let Some(key) = &source.options.name_column {
        return Ok(vec![Names::of(rows, header.find(key, source)?, true)]);
    }
    let usual =
        source.options.graph_column.as_deref().into_iter().chain(NAME_COLUMNS.iter().copied());
    let usual: Vec<usize> = usual.filter_map(|name| header.position(name)).collect();
    let is_distinct = |&at: &usize| {
        let mut seen = HashSet::default();
        rows.iter().map(|row| row.cell(at)).all(|cell| cell.is_empty() || seen.insert(cell))
    };
    // The index that pandas and R write has no name, and comes last.
    let mut others: Vec<usize> = (0..header.len())
        .filter(|&at| !usual.contains(&at) && !facts[..2].contains(&Some(at)))
        .filter(|at| *at == 0 || is_distinct(at))
        .take(8)
        .collect();
    others.sort_by_key(|&at| header.cell(at).is_empty());
    let usual = usual.into_iter().map(|at| Names::of(rows, at, true));
    Ok(usual.chain(others.into_iter().map(|at| Names::of(rows, at, false))).collect())
}

impl Names {
    fn of(rows: &[Row], column: usize, is_expected: bool) -> Self {
        let (mut exact, mut by_stem) = <(HashMap<_, Vec<_>>, HashMap<_, Vec<_>>)>::default();
        for (at, row) in rows.iter().enumerate().filter(|(_, row)| !row.cell(column).is_empty()) {
            let cell = String::from_utf8_lossy(row.cell(column));
            let (name, stem) = (spelling(&cell), stem(&cell));
            if stem != name {
                by_stem.entry(stem).or_default().push(at);
            }
            exact.entry(name).or_default().push(at);
        }
        Self { column, is_expected, exact, by_stem }
    }

    /// The rows of the first of `names` that has any.
    fn rows(&self, names: &[String]) -> &[usize] {
        let found = names.iter().find_map(|name| self.exact.get(name).or(self.by_stem.get(name)));
        found.map_or(&[], Vec::as_slice)
    }
}

/// macOS spells the accents of file names in another Unicode form than spreadsheets do.
fn spelling(name: &str) -> String {
    facts::category(name).nfc().collect()
}

/// A file's name without its folder and extension. `1.5` and `scan.pre` have none.
fn stem(path: &str) -> String {
    let name = path.trim_end_matches(".gz");
    let is_extension = |text: &str| {
        let lower = text.to_ascii_lowercase();
        lower.parse::<crate::Format>().is_ok()
            || ["txt", "xml", "dat", "el", "graph"].contains(&&*lower)
    };
    match name.rsplit_once('.').filter(|(_, extension)| is_extension(extension)) {
        Some((stem, _)) => spelling(stem.rsplit(['/', '\\']).next().unwrap_or(stem)),
        None => spelling(name),
    }
}

/// The position of a graph that has no name but that: `7` in a TU collection, or `stack#7`.
fn number(name: &str) -> Option<usize> {
    count(name.rsplit('#').next()?.as_bytes())?.try_into().ok()
}
