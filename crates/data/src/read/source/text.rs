//! Lines, words and numbers. Lines end in LF, CRLF or a bare CR.

use std::io::Read;
use std::path::Path;

use memchr::{memchr2, memrchr2};
use unicode_normalization::UnicodeNormalization;

use super::location::Bytes;
use crate::error::{Error, Result};

/// Small enough to stay in the cache between being read and being parsed.
const BLOCK_SIZE: usize = 1 << 18;

/// Text in blocks of whole lines.
pub struct Blocks {
    bytes: Bytes,
    carried: Vec<u8>,
}

impl Blocks {
    pub fn new(bytes: Bytes) -> Self {
        Self { bytes, carried: Vec::new() }
    }

    /// Refills `block`, which is left empty at the end of the text.
    pub fn fill(&mut self, block: &mut Vec<u8>, file: &Path) -> Result<()> {
        block.clear();
        if !self.carried.is_empty() {
            // The text is long, and growing to a full block would leave many smaller ones behind.
            block.reserve(BLOCK_SIZE + self.carried.len().max(1 << 10));
        }
        block.append(&mut self.carried);
        loop {
            let start = block.len();
            let mut next = self.bytes.by_ref().take(BLOCK_SIZE as u64);
            if next.read_to_end(block).map_err(|cause| Error::io(file, cause))? < BLOCK_SIZE {
                return Ok(());
            }
            // A final CR may be half of a CRLF.
            let end = block.len() - usize::from(block.ends_with(b"\r"));
            if let Some(at) = memrchr2(b'\n', b'\r', &block[start..end]) {
                self.carried.extend(block.drain(start + at + 1..));
                return Ok(());
            }
        }
    }

    /// The text that no block has held yet.
    pub fn into_rest(self) -> impl Read {
        std::io::Cursor::new(self.carried).chain(self.bytes)
    }

    /// Calls `visit` with the number and trimmed text of each line that is not blank.
    pub fn for_each_line(
        mut self,
        file: &Path,
        mut visit: impl FnMut(u64, &[u8]) -> Result<()>,
    ) -> Result<()> {
        let (mut block, mut number) = (Vec::new(), 0);
        loop {
            self.fill(&mut block, file)?;
            if block.is_empty() {
                return Ok(());
            }
            for line in lines(&block).map(<[u8]>::trim_ascii) {
                number += 1;
                if !line.is_empty() {
                    visit(number, line)?;
                }
            }
        }
    }
}

pub fn read_whole(mut bytes: Bytes, file: &Path) -> Result<Vec<u8>> {
    let mut text = Vec::new();
    bytes.read_to_end(&mut text).map_err(|cause| Error::io(file, cause))?;
    Ok(text)
}

/// The first line without its ending, and what follows the ending.
#[inline]
pub fn split_line(text: &[u8]) -> (&[u8], &[u8]) {
    let Some(end) = memchr2(b'\n', b'\r', text) else { return (text, &[]) };
    (&text[..end], &text[end + 1 + usize::from(text[end..].starts_with(b"\r\n"))..])
}

pub fn lines(mut text: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        (!text.is_empty()).then(|| {
            let line;
            (line, text) = split_line(text);
            line
        })
    })
}

/// A place in a file, which becomes a line number only if there is an error to report.
#[derive(Clone, Copy)]
pub enum Place<'a> {
    Line(u64),
    After(&'a [u8]),
    Unknown,
}

impl From<Place<'_>> for Option<u64> {
    fn from(place: Place) -> Self {
        Some(match place {
            Place::Line(line) => line,
            Place::Unknown => return None,
            Place::After(text) => {
                let at_line_start = matches!(text.last(), None | Some(b'\n' | b'\r'));
                lines(text).count() as u64 + u64::from(at_line_start)
            }
        })
    }
}

/// The words of a line. Double quotes keep a word together, and are removed.
pub fn words(mut line: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    std::iter::from_fn(move || {
        let word;
        (word, line) = split_word(line)?;
        Some(word)
    })
}

/// The first of the [`words`], and what follows it.
#[inline]
pub fn split_word(line: &[u8]) -> Option<(&[u8], &[u8])> {
    let line = line.trim_ascii_start();
    if let Some(quoted) = line.strip_prefix(b"\"")
        && let Some(end) = memchr::memchr(b'"', quoted)
    {
        return Some((&quoted[..end], &quoted[end + 1..]));
    }
    let end = line.iter().position(u8::is_ascii_whitespace).unwrap_or(line.len());
    (end > 0).then(|| line.split_at(end))
}

/// A count in decimal digits. One too large for `u64` saturates, and so fails any limit.
#[inline]
pub fn count(text: &[u8]) -> Option<u64> {
    let add = |sum: u64, digit: &u8| {
        digit.is_ascii_digit().then(|| sum.saturating_mul(10).saturating_add((digit - b'0').into()))
    };
    text.iter().try_fold(0, add).filter(|_| !text.is_empty())
}

#[inline]
pub fn number(text: &[u8]) -> Option<f64> {
    str::from_utf8(text).ok()?.trim().parse().ok()
}

/// A number whose decimal mark may be a comma.
pub fn decimal(text: &[u8]) -> Option<f64> {
    number(text).or_else(|| str::from_utf8(text).ok()?.replace(',', ".").trim().parse().ok())
}

/// The start of `text` in quotes, for a message.
pub fn quoted(text: &[u8]) -> String {
    let shown = &text[..text.len().min(60)];
    let cut = if shown.len() < text.len() { "..." } else { "" };
    format!("{:?}{cut}", String::from_utf8_lossy(shown))
}

/// An id that reads back as the same text: `7`, but not `07`.
#[inline]
pub fn integer_id(id: &[u8]) -> Option<u64> {
    count(id).filter(|&value| value < u64::MAX && (id[0] != b'0' || id.len() == 1))
}

/// A name without what people overlook: letter case, spacing, Unicode form, a final stop, and the
/// spelling of a number.
pub fn folded(name: &str) -> String {
    match name.parse::<f64>() {
        // Larger integers would round to the same value.
        Ok(value) if value.abs() < 1e15 => value.to_string(),
        _ => {
            let lower = name.trim_end_matches('.').nfkc().collect::<String>().to_lowercase();
            lower.split_whitespace().collect::<Vec<_>>().join(" ")
        }
    }
}
