//! Results with a row of numbers per graph.

use anyhow::Result;
use graphent::Record;
use graphent::data::Cell;
use graphent::nalgebra::DMatrix;

use super::{Destination, JsonArray, TextTable, print_arrays, text};
use crate::options::Global;

/// Takes a graph and its row.
type RowSink<'a> = dyn FnMut(&Record, &[f64]) -> Result<()> + 'a;

/// Writes a row per graph, and a `further` matrix under its own key, which only JSON has room for.
pub fn write_matrix(
    destination: &Destination,
    global: &Global,
    columns: &[String],
    (records, matrix): (&[Record], &DMatrix<f64>),
    further: Option<(&'static str, &DMatrix<f64>)>,
) -> Result<()> {
    write(destination, global, columns, further, |push| {
        for_each_row(matrix, |index, row| push(&records[index], row))
    })
}

/// Writes the rows that `fill` pushes, each after its graph's name and class.
pub fn write_rows(
    destination: &Destination,
    global: &Global,
    columns: &[String],
    fill: impl FnOnce(&mut RowSink<'_>) -> Result<()>,
) -> Result<()> {
    write(destination, global, columns, None, fill)
}

fn write(
    destination: &Destination,
    global: &Global,
    columns: &[String],
    further: Option<(&'static str, &DMatrix<f64>)>,
    fill: impl FnOnce(&mut RowSink<'_>) -> Result<()>,
) -> Result<()> {
    let header = [&["name".to_owned(), "class".to_owned()], columns].concat();
    let mut json = global
        .json
        .then(|| ["columns", "names", "classes", "rows"].map(|key| (key, JsonArray::new())));
    let mut table = destination.prints_text(global).then(|| TextTable::new(&header));
    destination.with_file(&header, |mut file| {
        fill(&mut |record, values| {
            let labels = [record.name(), record.class().unwrap_or_default()];
            if let Some([_, (_, names), (_, classes), (_, rows)]) = &mut json {
                names.push(record.name())?;
                classes.push(&record.class())?;
                rows.push(values)?;
            }
            if let Some(table) = &mut table {
                table.push(
                    labels
                        .map(str::to_owned)
                        .into_iter()
                        .chain(values.iter().copied().map(text::number)),
                )?;
            }
            if let Some(file) = &mut file {
                file.push(
                    labels
                        .map(Cell::Text)
                        .into_iter()
                        .chain(values.iter().copied().map(Cell::Number)),
                )?;
            }
            Ok(())
        })
    })?;
    if let Some(mut arrays) = json {
        columns.iter().try_for_each(|column| arrays[0].1.push(column))?;
        let mut arrays = Vec::from(arrays);
        if let Some((key, matrix)) = further {
            let mut rows = JsonArray::new();
            for_each_row(matrix, |_, values| Ok(rows.push(values)?))?;
            arrays.push((key, rows));
        }
        print_arrays(arrays)?;
    }
    table.map(TextTable::print).transpose()?;
    Ok(())
}

/// The matrix is stored by columns, so rows are copied out a band at a time.
fn for_each_row(
    matrix: &DMatrix<f64>,
    mut visit: impl FnMut(usize, &[f64]) -> Result<()>,
) -> Result<()> {
    const BAND: usize = 16;
    let (count, width) = matrix.shape();
    let mut band = vec![0.0; BAND.min(count) * width];
    for first in (0..count).step_by(BAND) {
        let rows = first..count.min(first + BAND);
        for (column, values) in matrix.as_slice().chunks_exact(count).enumerate() {
            values[rows.clone()]
                .iter()
                .enumerate()
                .for_each(|(row, &value)| band[row * width + column] = value);
        }
        rows.zip(band.chunks_exact(width)).try_for_each(|(index, values)| visit(index, values))?;
    }
    Ok(())
}
