//! Sets a builder's options from a dict whose keys are the names of its setters.

use std::fmt::Display;
use std::str::FromStr;

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyDict;

pub type Options<'py> = Bound<'py, PyDict>;

/// The option `name`, unless it is absent or `None`.
pub fn get<'py, T: FromPyObjectOwned<'py>>(
    options: &Options<'py>,
    name: &str,
) -> PyResult<Option<T>> {
    let Some(value) = options.get_item(name)?.filter(|value| !value.is_none()) else {
        return Ok(None);
    };
    value.extract().map(Some).map_err(|error: T::Error| {
        let (error, py): (PyErr, _) = (error.into(), options.py());
        let message = format!("{name} is {value:?}: {}", error.value(py));
        match error.is_instance_of::<PyTypeError>(py) {
            true => PyTypeError::new_err(message),
            false => PyValueError::new_err(message),
        }
    })
}

/// [`get`], for an option that is given as text.
pub fn parse<T: FromStr<Err: Display>>(options: &Options<'_>, name: &str) -> PyResult<Option<T>> {
    let parsed = get::<String>(options, name)?.map(|text| text.parse()).transpose();
    parsed.map_err(|error| PyValueError::new_err(format!("{name}: {error}")))
}

/// Calls each listed setter whose option is given. Those after `parsed` take it from text.
macro_rules! configure {
    ($builder:expr, $options:expr; $($setter:ident: $type:ty),* $(; parsed $($named:ident),*)?) => {{
        let mut builder = $builder;
        $(if let Some(value) = $crate::options::get::<$type>($options, stringify!($setter))? {
            builder = builder.$setter(value);
        })*
        $($(if let Some(value) = $crate::options::parse($options, stringify!($named))? {
            builder = builder.$named(value);
        })*)?
        builder
    }};
}

/// [`configure`], with the choice of labels, attributes and names, and the observer.
macro_rules! configure_method {
    ($builder:expr, $options:expr; $($rest:tt)*) => {
        $crate::options::configure!(
            $builder.observer($crate::work::observer()), $options;
            node_labels: bool, node_attributes: bool, edge_labels: bool, aligned: bool, $($rest)*
        )
    };
}

pub(crate) use {configure, configure_method};
