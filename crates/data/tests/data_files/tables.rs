//! Results as CSV and `.npy`.

use graphent_data::{Cell, Error, MatrixTable, Table};
use nalgebra::DMatrix;

use crate::*;

#[test]
fn csv_keeps_text_as_text_and_numbers_exact() {
    let matrix = DMatrix::from_row_slice(3, 1, &[-0.1, 1e-300, 1.0 / 3.0]);
    let table = MatrixTable::new(&matrix, ["@x"]).names(["=1+1", "<b>&, \"c\"", "-a"]);
    let mut text = Vec::new();
    table.classes(["-1", "+cmd", ""]).write_csv(&mut text).unwrap();
    let expected = "name,class,'@x\n'=1+1,-1,-0.1\n\"<b>&, \"\"c\"\"\",'+cmd,1e-300\n'-a,,0.3333333333333333\n";
    assert_eq!(String::from_utf8(text).unwrap(), expected);
}

#[test]
fn npy_is_in_row_order_whether_whole_or_streamed() {
    let (root, matrix) =
        (folder(&[]), DMatrix::from_fn(37, 2, |row, column| (2 * row + column) as f64));
    let (whole, streamed) = (root.path().join("whole.npy"), root.path().join("rows.npy"));
    MatrixTable::new(&matrix, ["a", "b"]).write(&whole).unwrap();
    let row = |row: usize| [Cell::Text("g"), Cell::Count(2 * row), Cell::Number(matrix[(row, 1)])];
    Table::new(["name", "a", "b"])
        .write(&streamed, |rows| (0..37).try_for_each(|at| rows.push(row(at))))
        .unwrap();

    let bytes = fs::read(whole).unwrap();
    assert_eq!(fs::read(streamed).unwrap(), bytes);
    let header = "{'descr': '<f8', 'fortran_order': False, 'shape': (37, 2), }";
    assert_eq!(
        bytes[..128],
        [b"\x93NUMPY\x01\0\x76\0", format!("{header:117}\n").as_bytes()].concat()
    );
    assert!(
        bytes[128..].iter().copied().eq((0..74).flat_map(|value| f64::from(value).to_le_bytes()))
    );
}

#[test]
fn a_failed_table_leaves_the_old_file() {
    let root = folder(&[("t.csv", "old")]);
    let (path, table) = (root.path().join("t.csv"), Table::new(["a", "b"]));
    assert_says(
        table.write(&path, |rows| rows.push([Cell::Count(1)])).unwrap_err(),
        &["1 cells for 2"],
    );
    assert_says(
        table.write(root.path().join("t.xls"), |_| Ok::<_, Error>(())).unwrap_err(),
        &[".npy"],
    );
    let matrix = DMatrix::zeros(2, 1);
    assert_says(
        MatrixTable::new(&matrix, ["a"]).names(["g"]).write(&path).unwrap_err(),
        &["names"],
    );
    assert_eq!(fs::read_to_string(path).unwrap(), "old");
}
