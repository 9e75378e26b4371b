//! The fast path for the commonest text: lines that begin with two small integers.
//!
//! It accepts only what the general parsers would read the same way, and gives up on a block at
//! the first thing it is unsure of. They then read that block, and report any error.

use crate::read::source::text::{integer_id, number, split_line};

/// What each line must look like.
#[derive(Clone, Copy)]
pub struct Shape {
    /// Stands between fields. More spaces may follow it.
    pub separator: u8,
    /// The fields after the two integers.
    pub extra_fields: usize,
    /// Whether the third field is loaded as a weight.
    pub weighted: bool,
}

/// The edges of one block, one per line.
#[derive(Default)]
pub struct Pairs {
    pub ends: Vec<(u32, u32)>,
    pub weights: Vec<f64>,
    later: Vec<(u32, u32)>,
}

impl Pairs {
    /// Replaces the content by that of `block`, if every line of it has the given shape.
    pub fn scan(&mut self, mut block: &[u8], shape: Shape) -> Option<()> {
        self.ends.clear();
        self.weights.clear();
        self.ends.reserve(block.len() / 10);
        while !block.is_empty() {
            if shape.extra_fields == 0 {
                block = self.scan_plain_lines(block, shape.separator);
                if block.is_empty() {
                    break;
                }
            }
            let (from, rest) = integer(block)?;
            let (to, rest) = integer(skip_separator(rest, shape.separator)?)?;
            self.ends.push((from, to));
            block = self.finish_line(rest, shape)?;
        }
        Some(())
    }

    /// Takes lines of two short integers while it can. Where a line starts depends on the line
    /// before, so the two halves of the block are read in step to keep the processor busy.
    #[inline(never)]
    fn scan_plain_lines<'a>(&mut self, block: &'a [u8], separator: u8) -> &'a [u8] {
        let middle = block.len() - split_line(&block[block.len() / 2..]).1.len();
        let (mut first, mut second, mut later) = (0, middle, std::mem::take(&mut self.later));
        later.clear();
        later.reserve(block.len() / 20);
        while first < middle
            && let Some((ends, length)) = plain_line(&block[first..], separator)
        {
            self.ends.push(ends);
            first += length;
            if let Some((ends, length)) = plain_line(&block[second..], separator) {
                later.push(ends);
                second += length;
            }
        }
        if first == middle {
            self.ends.append(&mut later);
            first = second;
        }
        self.later = later;
        &block[first..]
    }

    fn finish_line<'a>(&mut self, mut rest: &'a [u8], shape: Shape) -> Option<&'a [u8]> {
        let numeric = |byte: &u8| matches!(byte, b'0'..=b'9' | b'.' | b'-' | b'+' | b'e' | b'E');
        for index in 0..shape.extra_fields {
            rest = skip_separator(rest, shape.separator)?;
            let length = rest.iter().position(|byte| !numeric(byte)).unwrap_or(rest.len());
            if length == 0 {
                return None;
            }
            if index == 0 && shape.weighted {
                let weight = number(&rest[..length])?;
                self.weights.push((weight > 0.0 && weight.is_finite()).then_some(weight)?);
            }
            rest = &rest[length..];
        }
        if let [b'\n', next @ ..] = rest {
            return Some(next);
        }
        let (tail, next) = split_line(rest);
        tail.iter().all(|&byte| byte == b' ').then_some(next)
    }
}

/// The two short integers of a line, and its length. A fixed window spares all bounds checks.
#[inline(always)]
fn plain_line(text: &[u8], separator: u8) -> Option<((u32, u32), usize)> {
    let window: &[u8; 32] = text.first_chunk()?;
    let (from, end) = short_integer(window)?;
    let start = end + 1 + usize::from(window[end + 1] == b' ');
    let (to, length) = short_integer(&window[start..])?;
    let last = start + length + usize::from(window[start + length] == b'\r');
    (window[end] == separator && window[last] == b'\n').then_some(((from, to), last + 1))
}

#[inline(always)]
fn skip_separator(text: &[u8], separator: u8) -> Option<&[u8]> {
    let mut rest = text.strip_prefix(&[separator])?;
    while let [b' ', tail @ ..] = rest {
        rest = tail;
    }
    Some(rest)
}

/// The `u32` that `text` begins with, and the rest. Leading zeros make an id text, so they fail.
#[inline(always)]
pub fn integer(text: &[u8]) -> Option<(u32, &[u8])> {
    match short_integer(text) {
        Some((value, length)) => Some((value, &text[length..])),
        None => long_integer(text),
    }
}

/// The value and length of an integer of up to seven digits, all read at once.
#[inline(always)]
fn short_integer(text: &[u8]) -> Option<(u32, usize)> {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let word = text.first_chunk::<8>()?;
    // Digits become 0 to 9, and only other bytes reach the high bit when 118 is added.
    let digits = u64::from_le_bytes(*word) ^ (EACH_BYTE * u64::from(b'0'));
    let others = (digits.wrapping_add(EACH_BYTE * 118) | digits) & (EACH_BYTE * 0x80);
    let length = (others.trailing_zeros() as usize / 8) & 7;
    if length == 0 || (digits & 0xff == 0 && length > 1) {
        return None;
    }
    // Neighbouring digits combine into pairs, then fours, then the whole.
    let digits = digits << (64 - 8 * length);
    let twos = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    Some(((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32, length))
}

fn long_integer(text: &[u8]) -> Option<(u32, &[u8])> {
    let length = text.iter().position(|byte| !byte.is_ascii_digit()).unwrap_or(text.len());
    let value = integer_id(&text[..length])?;
    Some((value.try_into().ok()?, &text[length..]))
}
