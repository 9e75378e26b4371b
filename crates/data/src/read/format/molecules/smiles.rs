//! SMILES, in a column of a table or at the start of each line.

use std::io::{Cursor, Read};

use graphent_core::Record;

use super::{BATCH_SIZE, build_all, check_options, chemistry, record};
use crate::Format;
use crate::error::Result;
use crate::read::draft::Batches;
use crate::read::draft::facts::{self, Asked};
use crate::read::format::edge_list::known_ends;
use crate::read::source::location::Bytes;
use crate::read::source::table::{
    Delimiter, MOST_TITLES, Row, Table, is_comment_or_blank, simplified,
};
use crate::read::source::text::{Blocks, lines, quoted};
use crate::read::source::{Options, Source};

const SMILES_NAMES: &[&str] = &["smiles", "canonical smiles", "isomeric smiles"];
/// The columns that name the molecules, the likeliest first.
const NAME_COLUMNS: &[&str] = &[
    "name",
    "id",
    "title",
    "molecule name",
    "compound name",
    "molecule id",
    "compound id",
    "mol id",
    "molecule chembl id",
    "chembl id",
    "zinc id",
    "cid",
    "compound",
    "molecule",
    "drug name",
    "drug",
];

/// Which column is which.
struct Layout {
    header: Option<Row>,
    smiles: usize,
    name: Option<usize>,
    facts: Asked<usize>,
    delimiter: Delimiter,
}

/// The column with a usual name for SMILES, else the only one that mentions them.
fn smiles_column(row: &Row) -> Option<usize> {
    let mentions = |&at: &usize| {
        row.cell(at).len() >= 6
            && simplified(row.cell(at)).collect::<Vec<_>>().windows(6).any(|part| part == b"smiles")
    };
    let mut found = (0..row.len()).filter(mentions);
    let first = found.next()?;
    if found.next().is_none() {
        Some(first)
    } else {
        SMILES_NAMES.iter().find_map(|name| row.position(name))
    }
}

pub fn is_header(row: &Row, options: &Options) -> bool {
    let is_stated = options.smiles_column.as_ref().is_some_and(|key| row.is_header_for(key));
    is_stated || smiles_column(row).is_some()
}

/// Whether a table of no stated kind holds molecules. "Smiles" may also be a node of an edge list.
pub fn are_in(table: &Table, format: Format, source: Source) -> bool {
    let options = source.options;
    if options.smiles_column.is_some() {
        return true;
    }
    let is_edges = options.format == Some(Format::EdgeList)
        || options.source_column.is_some()
        || options.header == Some(false);
    let top = table.sample.iter().take(MOST_TITLES + 1);
    if is_edges || top.clone().any(|row| known_ends(row).is_some()) {
        return false;
    }
    let commented = table.comments().last().map(|comment| table.uncommented(comment, source));
    let is_molecule =
        |cell| str::from_utf8(cell).is_ok_and(|text| chemistry::from_smiles(text).is_ok());
    let has_molecules = |at| {
        let (count, cells) = (table.sample.len().min(30), table.sample.iter().take(30));
        3 * cells.filter(|row| is_molecule(row.cell(at))).count() >= count.max(1)
    };
    let is_named = |row: &Row| {
        format == Format::Csv
            && row.position("smiles").is_some()
            && row.line == table.sample[0].line
    };
    top.chain(&commented).any(|row| {
        smiles_column(row)
            .is_some_and(|at| (!table.sample.is_empty() && is_named(row)) || has_molecules(at))
    })
}

/// A `.smi` file: a table if it has columns to name or a delimiter, else a name after each SMILES.
pub fn smiles_file(bytes: Bytes, source: Source) -> Result<Batches> {
    check_options(source)?;
    let (options, mut blocks, mut block) = (source.options, Blocks::new(bytes), Vec::new());
    blocks.fill(&mut block, source.file)?;
    let first =
        lines(&block).find(|line| !is_comment_or_blank(line)).map(plain_row).unwrap_or_default();
    let has_header = options.header.unwrap_or_else(|| {
        let is_bare = |cell: &[u8]| cell.len() < 20 && !cell.contains(&b' ');
        simplified(first.cell(0)).eq(*b"smiles")
            || (is_bare(first.cell(1)) && is_header(&first, options))
    });
    let is_delimited =
        first.cell(0).iter().any(|byte| b",;".contains(byte)) && !first.cell(0).contains(&b'|');
    let is_stated = options.delimiter.is_some() || options.smiles_column.is_some();
    let has_columns = has_header
        && (first.cell(1).contains(&b' ') || first.len() > 2 || smiles_column(&first) != Some(0));
    if is_delimited || is_stated || has_columns {
        let text = Box::new(Cursor::new(block).chain(blocks.into_rest()));
        return table(
            Table::open(text, is_delimited, |row| is_header(row, options), source)?,
            source,
        );
    }
    let mut layout =
        Layout::of(has_header.then(|| first.clone()), &first, Delimiter::Tabs, source)?;
    (layout.name, layout.header) = (layout.name.or(Some(1)), None);
    let (mut line, mut skipped) = (0, usize::from(has_header));
    Ok(Box::new(move |source| {
        let mut rows = Vec::new();
        while rows.is_empty() && !block.is_empty() {
            for text in lines(&block) {
                line += 1;
                if !is_comment_or_blank(text) {
                    let mut row = plain_row(text);
                    row.line = line;
                    rows.push(row);
                }
            }
            let header = skipped.min(rows.len());
            rows.drain(..header);
            skipped -= header;
            blocks.fill(&mut block, source.file)?;
        }
        build_all(&rows, source, |row| layout.record(row, source))
    }))
}

/// The SMILES with any CXSMILES extension, then the name, which may hold spaces, and any cells
/// after tabs.
fn plain_row(line: &[u8]) -> Row {
    let line = line.trim_ascii();
    let mut end = line.iter().position(u8::is_ascii_whitespace).unwrap_or(line.len());
    if let Some(extension) = line[end..].strip_prefix(b" |")
        && let Some(length) = memchr::memchr(b'|', extension)
    {
        end += length + 3;
    }
    let rest = line.get(end + 1..).unwrap_or_default();
    Row::of([&line[..end]].into_iter().chain(rest.split(|&byte| byte == b'\t')))
}

pub fn table(mut table: Table, source: Source) -> Result<Batches> {
    check_options(source)?;
    let (options, Some(first)) = (source.options, table.sample.first().cloned()) else {
        return Err(source.malformed(None, "the file holds no molecules"));
    };
    let is_known = |row: &Row| is_header(row, options);
    let has_header = options.header.unwrap_or_else(|| {
        let commented = table.comments().last().map(|comment| table.uncommented(comment, source));
        let is_asked =
            |row: &Row| options.own_facts().iter().flatten().any(|key| row.is_header_for(key));
        table
            .sample
            .iter()
            .take(MOST_TITLES + 1)
            .chain(&commented)
            .any(|row| is_known(row) || is_asked(row))
    });
    // A title may mention SMILES too.
    let is_wide = table.sample.last().is_some_and(|row| row.width() > 1);
    let is_titled = |row: &Row| is_known(row) && (row.width() > 1 || !is_wide);
    let header = has_header.then(|| table.take_header(is_titled, source));
    let layout = Layout::of(header, &first, table.delimiter, source)?;
    let mut rows = table.into_rows();
    let mut batch = vec![Row::default(); 1];
    Ok(Box::new(move |source| {
        let mut count = 0;
        while count < BATCH_SIZE && rows.next(&mut batch[count], source.file)? {
            count += 1;
            batch.resize_with(batch.len().max(count + 1), Row::default);
        }
        build_all(&batch[..count], source, |row| layout.record(row, source))
    }))
}

impl Layout {
    fn of(header: Option<Row>, first: &Row, delimiter: Delimiter, source: Source) -> Result<Self> {
        let (options, model) = (source.options, header.as_ref().unwrap_or(first));
        let find = |key: &String| model.find(key, source);
        let facts = facts::each(options.own_facts(), |key| model.find(key, source))?;
        let smiles = match (&options.smiles_column, &header) {
            (Some(key), _) => find(key)?,
            (None, None) => 0,
            (None, Some(header)) => smiles_column(header).ok_or_else(|| {
                let problem =
                    format!("say which of the columns {} holds the SMILES", header.listed());
                source.ambiguous(header.line, problem, "smiles_column")
            })?,
        };
        let own_names = options.name_column.as_ref().filter(|_| options.graph_table.is_none());
        let stated = options.graph_column.as_ref().or(own_names).map(find).transpose()?;
        let named = options.name_column.as_deref().into_iter().chain(NAME_COLUMNS.iter().copied());
        let named = named.filter_map(|name| header.as_ref()?.position(name));
        let mut usual = named.chain(header.is_none().then_some(usize::from(smiles == 0)));
        let name =
            stated.or_else(|| usual.find(|&at| at != smiles && !facts[..2].contains(&Some(at))));
        Ok(Self { header, smiles, name, facts, delimiter })
    }

    /// A molecule without a name goes by its SMILES.
    fn record(&self, row: &Row, source: Source) -> Result<Record> {
        self.header.iter().try_for_each(|header| row.check_width(header, source))?;
        let smiles = String::from_utf8_lossy(row.cell(self.smiles));
        let name = self.name.map(|at| row.cell(at)).filter(|name| !name.is_empty());
        let name = name.map_or_else(|| smiles.to_string(), |name| source.name(name));
        let graph = chemistry::from_smiles(&smiles).map_err(|error| {
            let shown = if name == smiles || smiles.is_empty() {
                String::new()
            } else {
                format!(", in {}", quoted(smiles.as_bytes()))
            };
            source.invalid(row.line, &name, format!("{error}{shown}"))
        })?;
        facts::from_row(record(&name, graph, source)?, row, self.facts, self.delimiter, source)
    }
}
