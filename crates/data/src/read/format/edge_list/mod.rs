//! Edge lists and edge tables: text with one edge per row.
//!
//! The first block of a file settles its `Layout`. Rows are then split by the csv crate if they
//! are a table, and at white space if not.

mod comments;
mod doubts;
mod layout;
mod lookalikes;
mod rows;
mod split;

use std::io::{Cursor, Read};

use graphent_core::Record;
use graphent_core::internal::parallel;

use self::layout::Layout;
use self::rows::EdgeRows;
use self::split::{Separator, split};
use crate::Format;
use crate::error::{Error, Result};
use crate::read::format::pairs::Pairs;
use crate::read::source::Source;
use crate::read::source::text::{Blocks, lines};

pub fn parse(mut blocks: Blocks, format: Format, source: Source) -> Result<Record> {
    let (mut head, mut more) = (Vec::new(), Vec::new());
    // Comments may fill any number of blocks before the first edge.
    loop {
        blocks.fill(&mut more, source.file)?;
        head.extend_from_slice(&more);
        if more.is_empty() || lines(&more).any(|line| !comments::is_comment_or_blank(line)) {
            break;
        }
    }
    let layout = Layout::of(&head, format, source)?;
    let mut rows = EdgeRows::new(&layout, source)?;
    let body = head[layout.body_start..].to_vec();
    match layout.separator {
        Separator::Table(delimiter) => {
            read_table(body, blocks, delimiter, &layout, &mut rows, source)
        }
        _ => read_list(body, blocks, &layout, &mut rows, source),
    }?;
    rows.finish()
}

#[derive(Default)]
struct Chunk {
    text: Vec<u8>,
    pairs: Pairs,
    scanned: bool,
}

/// Reads and scans one round of blocks while the round before it is being numbered.
fn read_list(
    first: Vec<u8>,
    mut blocks: Blocks,
    layout: &Layout,
    rows: &mut EdgeRows,
    source: Source,
) -> Result<()> {
    let shape = layout.shape(source);
    let scan = |chunk: &mut Chunk| {
        chunk.scanned = shape.is_some_and(|shape| chunk.pairs.scan(&chunk.text, shape).is_some());
    };
    let mut line = layout.lines_before;
    let mut take = |round: &mut [Chunk]| {
        for chunk in round {
            if chunk.scanned {
                line += chunk.pairs.ends.len() as u64;
                rows.add_pairs(&mut chunk.pairs)?;
                continue;
            }
            let mut fields = Vec::new();
            for text in lines(&chunk.text) {
                line += 1;
                if !comments::is_comment_or_blank(text) {
                    let dictionary = split(text, layout.separator, &mut fields);
                    rows.add(fields.len(), |at| fields[at], dictionary, line)?;
                }
            }
        }
        Ok::<(), Error>(())
    };
    let mut current = vec![Chunk { text: first, ..Chunk::default() }];
    scan(&mut current[0]);
    let mut next: Vec<Chunk> = Vec::new();
    // Rounds start small, so that a small file costs no more than its one block.
    let mut width = 1;
    while !current.is_empty() {
        next.resize_with(width, Chunk::default);
        width = (2 * width).min(4 * parallel::thread_count());
        let (taken, filled) = parallel::join(
            || take(&mut current),
            || {
                next.iter_mut().try_for_each(|chunk| blocks.fill(&mut chunk.text, source.file))?;
                next.retain(|chunk| !chunk.text.is_empty());
                parallel::map_chunks(&mut next, 1, |_, chunk| scan(&mut chunk[0]));
                Ok(())
            },
        );
        taken.and(filled)?;
        std::mem::swap(&mut current, &mut next);
    }
    Ok(())
}

fn read_table(
    first: Vec<u8>,
    blocks: Blocks,
    delimiter: u8,
    layout: &Layout,
    rows: &mut EdgeRows,
    source: Source,
) -> Result<()> {
    let text = Cursor::new(first).chain(blocks.into_rest());
    crate::read::source::table::for_each_row(
        text,
        delimiter,
        layout.lines_before,
        source.file,
        |record, line| {
            let field = |at: usize| split::unquoted(record[at].trim_ascii());
            // A name may begin with #, so a comment needs a space after that, or a row to itself.
            let alone = (1..record.len()).all(|at| field(at).is_empty());
            if (alone && comments::is_comment_or_blank(field(0))) || record[0].starts_with(b"# ") {
                return Ok(());
            }
            if !layout.columns.named && record.len() > 2 && field(2).starts_with(b"{") {
                // networkx does not quote its dictionaries, so their commas split them.
                let dictionary = record.iter().skip(2).collect::<Vec<_>>().join(&delimiter);
                let cells = [field(0), field(1)];
                return rows.add(2, |at| cells[at], Some(dictionary.trim_ascii()), line);
            }
            rows.add(record.len(), field, None, line)
        },
    )
}
