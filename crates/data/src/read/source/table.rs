//! The rows of a CSV text, with their line numbers.

use std::io::{self, Read};
use std::path::Path;

use csv::{ByteRecord, ReaderBuilder, Terminator};

use crate::error::{Error, Result};

/// Appended to the text. It is a row of its own, unless an open quote swallows it.
const END: &[u8] = b"\n\0\n";

/// Calls `visit` with each row that is not blank, and the line that it starts on.
pub fn for_each_row(
    text: impl Read,
    delimiter: u8,
    lines_before: u64,
    file: &Path,
    mut visit: impl FnMut(&ByteRecord, u64) -> Result<()>,
) -> Result<()> {
    let text = LineFeeds { text, after_return: false }.chain(END);
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).terminator(Terminator::Any(b'\n'));
    let mut reader = builder.has_headers(false).flexible(true).from_reader(text);
    let mut record = ByteRecord::new();
    let failure = |error: csv::Error| match error.into_kind() {
        csv::ErrorKind::Io(cause) => Error::io(file, cause),
        other => Error::malformed(file, None, format!("{other:?}")),
    };
    while reader.read_byte_record(&mut record).map_err(failure)? {
        let inner_lines = memchr::memchr_iter(b'\n', record.as_slice()).count() as u64;
        let line = lines_before + reader.position().line() - inner_lines;
        if record.as_slice().ends_with(END) {
            return Err(Error::malformed(file, line, "a quotation mark is never closed"));
        }
        if !record.as_slice().trim_ascii().is_empty() && record.as_slice() != END.trim_ascii() {
            visit(&record, line - 1)?;
        }
    }
    Ok(())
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
