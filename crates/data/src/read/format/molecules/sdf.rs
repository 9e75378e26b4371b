//! SDF and MOL files. The data items of an SDF are its graph table.

use std::collections::BTreeSet;

use graphent_core::Record;
use graphent_molecules::{SdfRecord, sdf_records};

use super::{build_all, check_options, record};
use crate::error::Result;
use crate::read::draft::{Batch, Batches, facts};
use crate::read::source::Source;
use crate::read::source::location::Bytes;
use crate::read::source::table::Delimiter;
use crate::read::source::text::{Blocks, lines};

struct File {
    blocks: Blocks,
    /// The start of a record whose end has not been read.
    carried: String,
    lines_before: usize,
    /// The names of the data items so far.
    items: BTreeSet<String>,
}

pub fn sdf_file(bytes: Bytes, source: Source) -> Result<Batches> {
    check_options(source)?;
    let mut file = File {
        blocks: Blocks::new(bytes),
        carried: String::new(),
        lines_before: 0,
        items: BTreeSet::new(),
    };
    Ok(Box::new(move |source| file.next_batch(source)))
}

impl File {
    fn next_batch(&mut self, source: Source) -> Result<Batch> {
        let text = self.whole_records(source)?;
        let shifted = |record| SdfRecord::after_lines(record, self.lines_before);
        let records: Vec<SdfRecord> = sdf_records(&text).map(shifted).collect();
        self.lines_before += text.lines().count();
        // An item may be absent from some molecules, but not from all.
        let is_known = |items: &BTreeSet<String>, key: &str| {
            items.iter().any(|item| item.eq_ignore_ascii_case(key))
        };
        for key in source.options.own_facts().into_iter().chain([name_item(source)]).flatten() {
            if !is_known(&self.items, key) {
                self.items.extend(
                    records.iter().flat_map(SdfRecord::items).map(|item| item.0.to_owned()),
                );
            }
            if records.is_empty() && !is_known(&self.items, key) {
                return Err(facts::absent(key, &self.items, source));
            }
        }
        build_all(&records, source, |entry| molecule(entry, source))
    }

    /// The text up to the end of some record, with line feeds for line ends.
    fn whole_records(&mut self, source: Source) -> Result<String> {
        let (mut text, mut block, mut end) = (std::mem::take(&mut self.carried), Vec::new(), 0);
        while end == 0 {
            self.blocks.fill(&mut block, source.file)?;
            if block.is_empty() {
                return Ok(text);
            }
            for line in lines(&block) {
                text.push_str(&String::from_utf8_lossy(line));
                text.push('\n');
                if line.trim_ascii_end() == b"$$$$" {
                    end = text.len();
                }
            }
        }
        self.carried = text.split_off(end);
        Ok(text)
    }
}

fn name_item<'a>(source: Source<'a>) -> Option<&'a str> {
    let own_names =
        source.options.name_column.as_deref().filter(|_| source.options.graph_table.is_none());
    source.options.graph_column.as_deref().or(own_names)
}

fn molecule(entry: &SdfRecord, source: Source) -> Result<Record> {
    let (items, line) = (entry.items(), Some(entry.line() as u64));
    let item = |key| facts::field(&items, key).unwrap_or_default();
    let name =
        name_item(source).map_or(entry.title().into(), |key| String::from_utf8_lossy(item(key)));
    let graph = entry.graph().map_err(|error| source.invalid(line, &name, error))?;
    let cells = source.options.own_facts().map(|key| key.map(item));
    facts::attach(record(&name, graph, source)?, cells, Delimiter::Spaces, line, source)
}
