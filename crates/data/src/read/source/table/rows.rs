//! The rows of a text, one at a time. Blank lines and comments are not rows.

use std::io::{self, BufRead, BufReader, Chain, Read};
use std::path::Path;

use csv::{ReaderBuilder, Terminator};

use super::{Delimiter, Row, is_comment_or_blank};
use crate::error::{Error, Result};
use crate::read::source::location::Bytes;

/// Appended to the text. It is a row of its own, unless an open quote swallows it.
const END: &[u8] = b"\n\0\n";

pub struct Rows {
    splitter: Splitter,
    lines_before: u64,
    with_comments: bool,
    with_empty_rows: bool,
}

enum Splitter {
    Csv(Box<csv::Reader<Chain<LineFeeds<Bytes>, &'static [u8]>>>),
    Lines(BufReader<LineFeeds<Bytes>>, Delimiter, Vec<u8>),
}

impl Rows {
    pub fn new(text: Bytes, delimiter: Delimiter, lines_before: u64) -> Self {
        let text = LineFeeds { text, after_return: false };
        let Delimiter::Csv(byte) = delimiter else {
            let splitter = Splitter::Lines(BufReader::new(text), delimiter, Vec::new());
            return Self { splitter, lines_before, with_comments: false, with_empty_rows: false };
        };
        let mut builder = ReaderBuilder::new();
        builder.delimiter(byte).terminator(Terminator::Any(b'\n'));
        let reader = builder.has_headers(false).flexible(true).from_reader(text.chain(END));
        Self {
            splitter: Splitter::Csv(Box::new(reader)),
            lines_before,
            with_comments: false,
            with_empty_rows: false,
        }
    }

    /// Takes the lines of a CSV text that start with `#` for rows too.
    pub fn with_comments(self) -> Self {
        Self { with_comments: true, ..self }
    }

    /// Takes the lines of a CSV text that hold only delimiters for rows too.
    pub fn with_empty_rows(self, with_empty_rows: bool) -> Self {
        Self { with_empty_rows, ..self }
    }

    /// Fills `row` with the next one, if there is any.
    pub fn next(&mut self, row: &mut Row, file: &Path) -> Result<bool> {
        let failure = |cause| Error::io(file, cause);
        match &mut self.splitter {
            Splitter::Lines(lines, delimiter, text) => loop {
                text.clear();
                if lines.read_until(b'\n', text).map_err(failure)? == 0 {
                    return Ok(false);
                }
                self.lines_before += 1;
                if !is_comment_or_blank(text) {
                    row.line = self.lines_before;
                    row.split(text, *delimiter);
                    return Ok(true);
                }
            },
            Splitter::Csv(reader) => loop {
                match reader.read_byte_record(&mut row.cells).map_err(csv::Error::into_kind) {
                    Ok(true) => {}
                    Ok(false) => return Ok(false),
                    Err(csv::ErrorKind::Io(cause)) => return Err(failure(cause)),
                    Err(other) => return Err(Error::malformed(file, None, format!("{other:?}"))),
                }
                let text = row.cells.as_slice();
                let inner_lines = memchr::memchr_iter(b'\n', text).count() as u64;
                let line = self.lines_before + reader.position().line() - inner_lines;
                if text.ends_with(END) {
                    return Err(Error::malformed(file, line, "a quotation mark is never closed"));
                }
                (row.line, row.padded) = (line - 1, true);
                // A name may begin with #, so a comment needs a space after that, or a row to itself.
                let is_comment = is_comment_or_blank(row.cell(0))
                    && (row.width() <= 1 || row.cells[0].starts_with(b"# "));
                let is_blank = row.cells().all(<[u8]>::is_empty) || text == END.trim_ascii();
                let is_kept = is_blank && self.with_empty_rows && row.len() > 1;
                if is_kept || (!is_blank && (self.with_comments || !is_comment)) {
                    return Ok(true);
                }
            },
        }
    }
}

/// Turns CRLF and bare CR into LF, the only line end that the csv crate counts.
struct LineFeeds<R> {
    text: R,
    after_return: bool,
}

impl<R: Read> Read for LineFeeds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let (count, mut kept) = (self.text.read(buffer)?, 0);
            for at in 0..count {
                let byte = buffer[at];
                buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                kept += usize::from(!(self.after_return && byte == b'\n'));
                self.after_return = byte == b'\r';
            }
            if kept > 0 || count == 0 {
                return Ok(kept);
            }
        }
    }
}
