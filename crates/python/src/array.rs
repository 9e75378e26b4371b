//! Hands numbers to NumPy without copying them.

use graphent::embedding::Rows;
use graphent::nalgebra::DMatrix;
use pyo3::prelude::*;

/// A table in row order, which becomes a NumPy array.
pub struct Table {
    values: Vec<f64>,
    shape: (usize, usize),
}

impl Table {
    pub fn of_rows<R: AsRef<[f64]>>(width: usize, rows: impl ExactSizeIterator<Item = R>) -> Self {
        let mut table = Self { shape: (rows.len(), width), values: Vec::new() };
        rows.for_each(|row| table.values.extend_from_slice(row.as_ref()));
        table
    }
}

impl From<Rows> for Table {
    fn from(rows: Rows) -> Self {
        Self { shape: (rows.iter().len(), rows.width()), values: rows.into_values() }
    }
}

impl From<&DMatrix<f64>> for Table {
    fn from(matrix: &DMatrix<f64>) -> Self {
        Self { shape: matrix.shape(), values: matrix.transpose().data.into() }
    }
}

/// The base object of an array. From here on, only NumPy reads or writes the values.
#[pyclass(frozen)]
struct Owner {
    _values: Vec<f64>,
    #[pyo3(get, name = "__array_interface__")]
    interface: Py<PyAny>,
}

#[derive(IntoPyObject)]
struct Interface {
    version: u8,
    shape: (usize, usize),
    typestr: &'static str,
    /// The address, and whether it is read-only.
    data: (usize, bool),
}

impl<'py> IntoPyObject<'py> for Table {
    type Target = PyAny;
    type Output = Bound<'py, PyAny>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        let Self { mut values, shape } = self;
        // NumPy trusts the shape.
        assert_eq!(values.len(), shape.0 * shape.1);
        let data = (values.as_mut_ptr().expose_provenance(), false);
        let typestr = if cfg!(target_endian = "little") { "<f8" } else { ">f8" };
        let interface = Interface { version: 3, shape, typestr, data }.into_pyobject(py)?;
        let owner = Owner { _values: values, interface: interface.into_any().unbind() };
        py.import("numpy")?.call_method1("asarray", (owner,))
    }
}
