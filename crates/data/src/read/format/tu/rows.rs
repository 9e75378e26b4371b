//! The rows of one TU file, parsed a few blocks ahead. Blank lines are not rows.

use std::collections::VecDeque;
use std::fmt::Display;

use graphent_core::internal::parallel;

use crate::Limits;
use crate::error::{Error, Result};
use crate::read::format::pairs::{Pairs, Shape, integer};
use crate::read::source::location::Location;
use crate::read::source::text::{Blocks, lines, number, quoted};

/// The content of one line.
pub trait Row: Sized + Send {
    /// The row, or what the line should have held.
    fn parse(line: &[u8]) -> Result<Self, &'static str>;

    /// All rows of a block in the usual layout, quickly.
    fn scan(_block: &[u8]) -> Option<Vec<Self>> {
        None
    }
}

pub fn cells(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    let comma = line.contains(&b',');
    line.split(move |&byte| if comma { byte == b',' } else { byte.is_ascii_whitespace() })
        .filter(move |cell| comma || !cell.is_empty())
        .map(<[u8]>::trim_ascii)
}

/// A position that counts from 1. NumPy writes these as floats unless told otherwise.
pub fn position(cell: &[u8]) -> Option<u32> {
    let whole = |value: &f64| value.fract() == 0.0 && (0.0..=f64::from(u32::MAX)).contains(value);
    number(cell).filter(whole).map(|value| value as u32)
}

impl Row for u32 {
    fn parse(line: &[u8]) -> Result<Self, &'static str> {
        position(line).ok_or("a graph number within the limit of 4294967295")
    }

    fn scan(mut block: &[u8]) -> Option<Vec<Self>> {
        let mut rows = Vec::with_capacity(block.len() / 4);
        while !block.is_empty() {
            let (row, [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) = integer(block)? else {
                return None;
            };
            rows.push(row);
            block = rest;
        }
        Some(rows)
    }
}

impl Row for (u32, u32) {
    fn parse(line: &[u8]) -> Result<Self, &'static str> {
        let mut cells = cells(line).map(position);
        match (cells.next(), cells.next(), cells.next()) {
            (Some(Some(from)), Some(Some(to)), None) => Ok((from, to)),
            _ => Err("two node numbers with a comma between them"),
        }
    }

    fn scan(block: &[u8]) -> Option<Vec<Self>> {
        let mut pairs = Pairs::default();
        pairs.ends.reserve(block.len() / 10);
        pairs.scan(block, Shape { separator: b',', extra_fields: 0, weighted: false })?;
        Some(pairs.ends)
    }
}

/// An open file, for errors that name a row's line.
struct File {
    location: Location,
    limits: Limits,
    blocks: Blocks,
}

impl File {
    fn open(location: &Location, limits: Limits) -> Result<Self> {
        Ok(Self { location: location.clone(), limits, blocks: Blocks::new(location.open(limits)?) })
    }

    /// The line of row `row`, from 0, or the line after the last row. It reads the file again.
    fn line_of(&self, row: usize) -> u64 {
        let (mut rows, mut line) = (0, 1);
        let mut visit = |number, _: &[u8]| {
            if rows <= row {
                line = if rows == row { number } else { number + 1 };
            }
            rows += 1;
            Ok(())
        };
        // The caller has an error to report already, so another one here only blurs its line.
        let _ = Self::open(&self.location, self.limits)
            .and_then(|file| file.blocks.for_each_line(&self.location.path, &mut visit));
        line
    }

    fn error(&self, row: usize, problem: impl Display) -> Error {
        Error::malformed(&self.location.path, self.line_of(row), problem)
    }
}

/// Rows of numbers, parsed in parallel.
pub struct Rows<T> {
    file: File,
    buffers: Vec<Vec<u8>>,
    ready: VecDeque<Vec<T>>,
    parsed: usize,
    /// The rows handed out so far.
    pub taken: usize,
}

impl<T: Row + Copy> Rows<T> {
    pub fn open(location: &Location, limits: Limits) -> Result<Self> {
        let buffers = vec![Vec::new(); parallel::thread_count().min(16)];
        let file = File::open(location, limits)?;
        Ok(Self { file, buffers, ready: VecDeque::new(), parsed: 0, taken: 0 })
    }

    /// The next rows while `wanted` holds. `check` sees their number grow, and may refuse it.
    pub fn take_while(
        &mut self,
        mut wanted: impl FnMut(T) -> bool,
        check: impl Fn(usize) -> Result<()>,
    ) -> Result<Vec<T>> {
        let mut rows = Vec::new();
        while let Some(mut block) = self.next_block()? {
            let count = block.iter().position(|&row| !wanted(row)).unwrap_or(block.len());
            check(rows.len() + count)?;
            let bytes = (rows.len() + count) * size_of::<T>();
            rows.try_reserve(count).map_err(|_| graphent_core::Error::OutOfMemory { bytes })?;
            rows.extend_from_slice(&block[..count]);
            if count < block.len() {
                block.drain(..count);
                self.ready.push_front(block);
                break;
            }
        }
        self.taken += rows.len();
        Ok(rows)
    }

    pub fn peek(&mut self) -> Result<Option<T>> {
        let Some(block) = self.next_block()? else { return Ok(None) };
        let row = block[0];
        self.ready.push_front(block);
        Ok(Some(row))
    }

    fn next_block(&mut self) -> Result<Option<Vec<T>>> {
        while self.ready.is_empty() {
            for buffer in &mut self.buffers {
                self.file.blocks.fill(buffer, &self.file.location.path)?;
            }
            let filled = self.buffers.iter().take_while(|buffer| !buffer.is_empty()).count();
            if filled == 0 {
                break;
            }
            let buffers = &self.buffers;
            for block in parallel::map(filled, |index| parse_block::<T>(&buffers[index])) {
                let block =
                    block.map_err(|(row, problem)| self.error(self.parsed + row, problem))?;
                self.parsed += block.len();
                self.ready.extend((!block.is_empty()).then_some(block));
            }
        }
        Ok(self.ready.pop_front())
    }

    pub fn error(&self, row: usize, problem: impl Display) -> Error {
        self.file.error(row, problem)
    }

    pub fn interleaved(&self, row: usize) -> Error {
        Error::Interleaved { file: self.file.location.path.clone(), line: self.file.line_of(row) }
    }
}

fn parse_block<T: Row>(block: &[u8]) -> Result<Vec<T>, (usize, String)> {
    if let Some(rows) = T::scan(block) {
        return Ok(rows);
    }
    let filled = lines(block).map(<[u8]>::trim_ascii).filter(|line| !line.is_empty());
    let parse = |(row, line)| {
        T::parse(line)
            .map_err(|expected| (row, format!("expected {expected}, found {}", quoted(line))))
    };
    filled.enumerate().map(parse).collect()
}

/// Rows as text, one for each node, arc or graph.
pub struct TextRows {
    file: File,
    /// What there is a row for, in the singular.
    unit: &'static str,
    block: Vec<u8>,
    position: usize,
    taken: usize,
}

impl TextRows {
    pub fn open(location: &Location, unit: &'static str, limits: Limits) -> Result<Self> {
        let file = File::open(location, limits)?;
        Ok(Self { file, unit, block: Vec::new(), position: 0, taken: 0 })
    }

    /// Passes the next `count` rows to `visit`, which may say what is wrong with one.
    pub fn take(
        &mut self,
        count: usize,
        mut visit: impl FnMut(&[u8]) -> Result<(), String>,
    ) -> Result<()> {
        for _ in 0..count {
            let (row, unit) = (self.taken, self.unit);
            let visited = match self.next()? {
                Some(line) => visit(line),
                None => Err(format!("the file is too short: it has no row for {unit} {}", row + 1)),
            };
            visited.map_err(|problem| self.file.error(row, problem))?;
        }
        Ok(())
    }

    /// The next `count` rows, which must be UTF-8.
    pub fn take_text(&mut self, count: usize) -> Result<Vec<String>> {
        let mut rows = Vec::new();
        self.take(count, |line| text(line).map(|text| rows.push(text.to_owned())))?;
        Ok(rows)
    }

    /// Fails if rows are left.
    pub fn finish(&mut self) -> Result<()> {
        let (row, unit) = (self.taken, self.unit);
        if self.next()?.is_none() {
            return Ok(());
        }
        Err(self.file.error(row, format!("the file is too long: the last {unit} is number {row}")))
    }

    pub fn is_finished(&mut self) -> Result<bool> {
        while self.block[self.position..].trim_ascii_start().is_empty() {
            self.position = 0;
            self.file.blocks.fill(&mut self.block, &self.file.location.path)?;
            if self.block.is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn next(&mut self) -> Result<Option<&[u8]>> {
        while !self.is_finished()? {
            let start = self.position;
            let (line, rest) = crate::read::source::text::split_line(&self.block[start..]);
            let end = start + line.len();
            self.position = self.block.len() - rest.len();
            if !line.trim_ascii().is_empty() {
                self.taken += 1;
                return Ok(Some(self.block[start..end].trim_ascii()));
            }
        }
        Ok(None)
    }
}

pub fn text(line: &[u8]) -> Result<&str, String> {
    str::from_utf8(line).map_err(|_| format!("{} is not UTF-8 text", quoted(line)))
}
