//! NumPy's `.npy`, versions 1 to 3, for arrays of real numbers with two or three axes.

use crate::error::Result;
use crate::read::format::dictionary::entries;
use crate::read::source::Source;
use crate::read::source::text::{count, quoted};

pub const MAGIC: &[u8] = b"\x93NUMPY";

pub struct Array {
    /// Matrices, rows and columns.
    pub shape: [usize; 3],
    bytes: Vec<u8>,
    start: usize,
    is_fortran: bool,
    item: Item,
}

struct Item {
    size: usize,
    is_big_endian: bool,
    /// From the item's bits, in the low end of a word.
    decode: fn(u64) -> f64,
}

impl Array {
    pub fn parse(bytes: Vec<u8>, source: Source) -> Result<Self> {
        let fail = |problem: String| source.malformed(None, problem);
        let (start, header) = header(&bytes)
            .ok_or_else(|| fail("this is not a NumPy array, or it is cut off".into()))?;
        let field = |name: &[u8]| {
            entries(header).find(|entry| entry.0 == name).map_or(&b""[..], |entry| entry.1)
        };
        let item = Item::of(field(b"descr")).ok_or_else(|| {
            fail(format!(
                "the array holds {}, not real numbers: save it with astype(float)",
                quoted(field(b"descr"))
            ))
        })?;
        let axes =
            field(b"shape").split(|byte| b"(), L".contains(byte)).filter(|axis| !axis.is_empty());
        let axes: Option<Vec<usize>> = axes.map(|axis| count(axis)?.try_into().ok()).collect();
        let shape = match axes.as_deref() {
            Some(&[rows, columns]) => [1, rows, columns],
            Some(&[count, rows, columns]) => [count, rows, columns],
            _ => {
                return Err(fail(format!(
                    "the shape is {}, not (n, n) or (k, n, n)",
                    quoted(field(b"shape"))
                )));
            }
        };
        if shape.contains(&0) {
            return Err(fail("the array is empty".into()));
        }
        let (needed, found) = (
            shape.iter().fold(item.size, |size, &axis| size.saturating_mul(axis)),
            bytes.len() - start,
        );
        if needed != found {
            return Err(fail(format!(
                "the shape needs {needed} bytes of data, but there are {found}"
            )));
        }
        let is_fortran = field(b"fortran_order") == b"True";
        Ok(Self { shape, bytes, start, is_fortran, item })
    }

    /// The entries of one matrix, row by row.
    pub fn matrix(&self, at: usize) -> Vec<f64> {
        let [count, rows, columns] = self.shape;
        let steps =
            if self.is_fortran { [1, count, count * rows] } else { [rows * columns, columns, 1] };
        let entry = |row: usize, column: usize| {
            let position = at * steps[0] + row * steps[1] + column * steps[2];
            self.item.value(&self.bytes[self.start + position * self.item.size..][..self.item.size])
        };
        (0..rows).flat_map(|row| (0..columns).map(move |column| entry(row, column))).collect()
    }
}

/// Where the data starts, and the dictionary that describes it.
fn header(bytes: &[u8]) -> Option<(usize, &[u8])> {
    let (length, rest) = match bytes.strip_prefix(MAGIC)? {
        [1, _, a, b, rest @ ..] => (u32::from_le_bytes([*a, *b, 0, 0]), rest),
        [2 | 3, _, a, b, c, d, rest @ ..] => (u32::from_le_bytes([*a, *b, *c, *d]), rest),
        _ => return None,
    };
    let (header, data) = rest.split_at_checked(length as usize)?;
    header.starts_with(b"{").then_some((bytes.len() - data.len(), header))
}

impl Item {
    fn of(description: &[u8]) -> Option<Self> {
        let &[order @ (b'<' | b'>' | b'|'), kind, size] = description else { return None };
        let decode: fn(u64) -> f64 = match (kind, size) {
            (b'f', b'8') => f64::from_bits,
            (b'f', b'4') => |bits| f32::from_bits(bits as u32).into(),
            (b'f', b'2') => half,
            (b'i', b'8') => |bits| bits as i64 as f64,
            (b'i', b'4') => |bits| (bits as i32).into(),
            (b'i', b'2') => |bits| (bits as i16).into(),
            (b'i', b'1') => |bits| (bits as i8).into(),
            (b'u', b'8' | b'4' | b'2' | b'1') | (b'b', b'1') => |bits| bits as f64,
            _ => return None,
        };
        Some(Self { size: (size - b'0').into(), is_big_endian: order == b'>', decode })
    }

    fn value(&self, bytes: &[u8]) -> f64 {
        let append = |bits: u64, &byte: &u8| bits << 8 | u64::from(byte);
        (self.decode)(if self.is_big_endian {
            bytes.iter().fold(0, append)
        } else {
            bytes.iter().rfold(0, append)
        })
    }
}

/// IEEE 754's 16-bit number.
fn half(bits: u64) -> f64 {
    let (exponent, fraction) = ((bits >> 10 & 31) as i32, (bits & 1023) as f64);
    let magnitude = match exponent {
        0 => fraction * 2_f64.powi(-24),
        31 if fraction == 0.0 => f64::INFINITY,
        31 => f64::NAN,
        _ => (1024.0 + fraction) * 2_f64.powi(exponent - 25),
    };
    if bits >> 15 == 1 { -magnitude } else { magnitude }
}
