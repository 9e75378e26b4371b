//! Text with one record per row: its delimiter, its comments and its first rows.

mod delimiter;
mod row;
mod rows;

use std::io::{Cursor, Read};

pub use self::delimiter::Delimiter;
pub use self::row::{Row, means_missing, simplified};
pub use self::rows::Rows;
use super::Source;
use super::location::Bytes;
use super::text::{Blocks, lines, split_line};
use crate::Note;
use crate::error::Result;

/// The most lines of titles above a header.
pub const MOST_TITLES: usize = 8;
/// The rows that are looked at to tell what a table is.
const SAMPLE_ROWS: usize = 2000;
const VOTING_LINES: usize = 25;

pub struct Table {
    /// The start of the text, in whole lines.
    pub head: Vec<u8>,
    rest: Blocks,
    pub delimiter: Delimiter,
    /// The first rows.
    pub sample: Vec<Row>,
    /// The lines above the first row.
    skipped: u64,
}

pub fn is_comment_or_blank(line: &[u8]) -> bool {
    matches!(line.trim_ascii_start(), [] | [b'#' | b'%', ..] | [b'/', b'/', b' ', ..])
}

impl Table {
    /// The delimiter is the stated one, else the one that reveals a header, else the usual one.
    pub fn open(
        bytes: Bytes,
        is_csv: bool,
        is_header: impl Fn(&Row) -> bool,
        source: Source,
    ) -> Result<Self> {
        let (mut rest, mut head, mut more) = (Blocks::new(bytes), Vec::new(), Vec::new());
        // Comments may fill any number of blocks.
        loop {
            rest.fill(&mut more, source.file)?;
            head.extend_from_slice(&more);
            if more.is_empty() || lines(&more).any(|line| !is_comment_or_blank(line)) {
                break;
            }
        }
        // In a CSV file, `#a,#b` is a row.
        let is_row = |line: &&[u8]| {
            let tagged = line.get(1).is_some_and(|byte| !b" \t#%".contains(byte));
            !is_comment_or_blank(line)
                || (is_csv && tagged && line.iter().any(|b| b",;".contains(b)))
        };
        let comments = lines(&head).take_while(|line| !is_row(line)).count();
        let first: Vec<&[u8]> = lines(&head).filter(is_row).take(VOTING_LINES).collect();
        let revealing = first.iter().take(MOST_TITLES + 1).enumerate().find_map(|(at, line)| {
            let reveals = |byte: &u8| {
                line.contains(byte) && is_header(&row_of(line, Delimiter::Csv(*byte), source))
            };
            Some(match b",;|\t".iter().copied().find(reveals)? {
                b'\t' => Delimiter::tabs(&first[at..], is_csv),
                byte => Delimiter::Csv(byte),
            })
        });
        let delimiter = match source.options.delimiter {
            // The writer of edge lists quotes only what white space would split.
            _ if head.starts_with(b"# graphent ") => Delimiter::Spaces,
            Some(' ') => Delimiter::Spaces,
            Some(stated) => Delimiter::Csv(stated as u8),
            None => revealing.unwrap_or_else(|| Delimiter::of(&first, is_csv)),
        };
        let text = Box::new(Cursor::new(after_lines(&head, comments as u64).to_vec()));
        let (mut rows, mut row) = (Rows::new(text, delimiter, comments as u64), Row::default());
        let mut sample = Vec::new();
        loop {
            match rows.next(&mut row, source.file) {
                Ok(true) if sample.len() < SAMPLE_ROWS => sample.push(row.clone()),
                // The head may end inside quotes. A true fault is met again when all rows are read.
                Err(error) if sample.is_empty() => return Err(error),
                _ => return Ok(Self { head, rest, delimiter, sample, skipped: comments as u64 }),
            }
        }
    }

    /// The lines above the first row, with their numbers.
    pub fn comments(&self) -> impl Iterator<Item = (&[u8], u64)> {
        let end = self.sample.first().map_or(u64::MAX, |row| row.line);
        let above = lines(&self.head).map(<[u8]>::trim_ascii).zip(1..);
        above.take_while(move |line| line.1 < end).filter(|line| !line.0.is_empty())
    }

    /// A comment as a row, without its mark.
    pub fn uncommented(&self, (text, line): (&[u8], u64), source: Source) -> Row {
        let delimiter = match self.delimiter {
            Delimiter::Csv(byte) if !text.contains(&byte) => Delimiter::Spaces,
            delimiter => delimiter,
        };
        Row { line, ..row_of(text[1..].trim_ascii_start(), delimiter, source) }
    }

    /// Drops the first `count` rows, which are titles or the header.
    pub fn skip(&mut self, count: usize) {
        if let Some(last) = self.sample.drain(..count).next_back() {
            let inner_lines = memchr::memchr_iter(b'\n', last.cells.as_slice()).count();
            self.skipped = last.line + inner_lines as u64;
        }
    }

    /// Drops the first `count` rows with a note for each.
    pub fn skip_titles(&mut self, count: usize, source: Source) {
        for row in &self.sample[..count] {
            source.note(Note::SkippedLine { file: source.file.to_owned(), line: row.line });
        }
        self.skip(count);
    }

    /// Takes the first row that `is_header` knows, below any titles, or else the very first.
    /// The table must have a row.
    pub fn take_header(&mut self, is_header: impl Fn(&Row) -> bool, source: Source) -> Row {
        let known = self.sample.iter().take(MOST_TITLES + 1).position(&is_header);
        let commented = self.comments().last().map(|comment| self.uncommented(comment, source));
        if let Some(header) = commented.filter(|row| known.is_none() && is_header(row)) {
            return header;
        }
        self.skip_titles(known.unwrap_or(0), source);
        let header = self.sample[0].clone();
        self.skip(1);
        // R writes no name for its column of row names.
        let is_short = |row: &Row| row.width() == header.len() + 1;
        let numbered = self.sample.first().is_some_and(|row| row.cell(0) == b"1");
        if numbered && self.sample.iter().all(is_short) { header.shifted() } else { header }
    }

    /// The text from the first row on, in two parts, and the number of lines before it.
    pub fn into_text(self) -> (Vec<u8>, Blocks, u64) {
        (after_lines(&self.head, self.skipped).to_vec(), self.rest, self.skipped)
    }

    pub fn into_rows(self) -> Rows {
        let delimiter = self.delimiter;
        let (first, rest, lines_before) = self.into_text();
        Rows::new(Box::new(Cursor::new(first).chain(rest.into_rest())), delimiter, lines_before)
    }
}

fn after_lines(text: &[u8], count: u64) -> &[u8] {
    (0..count).fold(text, |rest, _| split_line(rest).1)
}

/// One line as a row, which is empty if the line cannot be split.
fn row_of(line: &[u8], delimiter: Delimiter, source: Source) -> Row {
    let mut row = Row::default();
    match delimiter {
        // Setting up the csv crate costs more than reading a small file.
        Delimiter::Csv(byte) if !line.contains(&b'"') => Row::of(line.split(|&b| b == byte)),
        _ => match Rows::new(Box::new(Cursor::new(line.to_vec())), delimiter, 0)
            .next(&mut row, source.file)
        {
            Ok(true) => row,
            _ => Row::default(),
        },
    }
}
