//! Version 1.0 of NumPy's format, for a matrix of little-endian `f64` in row order.

use std::io::{self, Write};

use nalgebra::DMatrix;

/// A multiple of 64, as the format asks, with room for any shape. So it can be rewritten in place.
const HEADER_SIZE: usize = 128;

pub fn header(rows: usize, columns: usize) -> Vec<u8> {
    let mut header = b"\x93NUMPY\x01\x00".to_vec();
    header.extend((HEADER_SIZE as u16 - 10).to_le_bytes());
    let shape = format!("({rows}, {columns})");
    header
        .extend(format!("{{'descr': '<f8', 'fortran_order': False, 'shape': {shape}, }}").bytes());
    header.resize(HEADER_SIZE - 1, b' ');
    header.push(b'\n');
    header
}

pub fn write(out: &mut dyn Write, matrix: &DMatrix<f64>) -> io::Result<()> {
    // The matrix is stored by columns. A band of rows uses whole cache lines of each.
    const BAND: usize = 16;
    let (rows, columns) = matrix.shape();
    out.write_all(&header(rows, columns))?;
    let mut band = vec![[0; 8]; BAND.min(rows) * columns];
    for first in (0..rows).step_by(BAND) {
        let height = BAND.min(rows - first);
        for (column, values) in matrix.as_slice().chunks_exact(rows).enumerate() {
            for (row, value) in values[first..first + height].iter().enumerate() {
                band[row * columns + column] = value.to_le_bytes();
            }
        }
        out.write_all(band[..height * columns].as_flattened())?;
    }
    out.flush()
}
