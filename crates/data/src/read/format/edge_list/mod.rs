//! Edge lists and edge tables: text with one edge per row.
//!
//! The first rows of a file settle its header and columns. Then each row is one edge.

mod columns;
mod comments;
mod doubts;
mod header;
mod lookalikes;
mod rows;
mod split;

use graphent_core::internal::parallel;

pub use self::doubts::note_odd_ids;
pub use self::header::{known_ends, names_columns};
use self::rows::{Layout, Listing};
use super::pairs::Pairs;
use crate::error::{Error, Result};
use crate::read::draft::Batches;
use crate::read::source::Source;
use crate::read::source::table::{Delimiter, Row, Table, is_comment_or_blank};
use crate::read::source::text::lines;

/// `size` is the number of bytes, or 0 if that is not known.
pub fn parse(mut table: Table, size: u64, source: Source) -> Result<Batches> {
    let mut layout = Layout::of(&mut table, source)?;
    let mut listing = layout.start(source)?;
    if let Delimiter::Csv(_) = table.delimiter {
        let (mut rows, mut row) = (table.into_rows(), Row::default());
        while rows.next(&mut row, source.file)? {
            layout.add(&row, &mut listing, source)?;
        }
    } else {
        read_list(table, size, &mut layout, &mut listing, source)?;
    }
    layout.finish(listing, source)
}

#[derive(Default)]
struct Chunk {
    text: Vec<u8>,
    pairs: Pairs,
    scanned: bool,
}

/// Reads and scans one round of blocks while the round before it is being numbered.
fn read_list(
    table: Table,
    size: u64,
    layout: &mut Layout,
    listing: &mut Listing,
    source: Source,
) -> Result<()> {
    let (shape, delimiter) = (layout.shape(source), table.delimiter);
    let (first, mut blocks, mut line) = table.into_text();
    let scan = |chunk: &mut Chunk| {
        chunk.scanned = shape.is_some_and(|shape| chunk.pairs.scan(&chunk.text, shape).is_some());
    };
    let (mut bytes_taken, mut sample_size) = (0, Some(size / 16).filter(|&bytes| bytes > 0));
    let mut take = |round: &mut [Chunk]| {
        for chunk in round {
            // One allocation for all edges saves copying them as they grow.
            if sample_size.take_if(|&mut bytes| bytes_taken >= bytes).is_some() {
                listing.edges.expect(1.03 * size as f64 / bytes_taken as f64);
            }
            bytes_taken += chunk.text.len() as u64;
            if chunk.scanned {
                line += chunk.pairs.ends.len() as u64;
                layout.add_pairs(&mut chunk.pairs, listing, source)?;
                continue;
            }
            let mut row = Row::default();
            for text in lines(&chunk.text) {
                line += 1;
                if !is_comment_or_blank(text) {
                    row.line = line;
                    row.split(text, delimiter);
                    layout.add(&row, listing, source)?;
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
        width = (2 * width).min(3 * parallel::thread_count());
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
