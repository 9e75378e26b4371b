use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::Error;

/// One categorical label per node or per edge, such as an atom's element or a bond's order.
///
/// Labels compare by name, within a graph and between graphs.
///
/// ```
/// # use graphent_core::Labels;
/// let labels = Labels::new(["C", "O", "C"]);
/// assert_eq!(labels.get(2), Some("C"));
/// ```
#[derive(Debug, Clone)]
pub struct Labels {
    key: Option<Arc<str>>,
    names: Arc<[String]>,
    codes: Vec<u32>,
}

impl Labels {
    /// Labels in node or edge order. Numbers and other displayable values become their text.
    pub fn new(labels: impl IntoIterator<Item = impl ToString>) -> Self {
        let mut names = Vec::new();
        let mut code_of = HashMap::new();
        let mut encode = |name: String| {
            *code_of.entry(name).or_insert_with_key(|name| {
                names.push(name.clone());
                names.len() as u32 - 1
            })
        };
        let codes = labels.into_iter().map(|label| encode(label.to_string())).collect();
        Self { key: None, names: names.into(), codes }
    }

    /// Labels as positions in a list of names that many graphs can share. The names should differ.
    ///
    /// # Errors
    /// A code points past the list.
    pub fn from_codes(names: Arc<[String]>, codes: Vec<u32>) -> Result<Self, Error> {
        match codes.iter().find(|&&code| code as usize >= names.len()) {
            Some(&code) => Err(Error::UnknownLabelCode { code, name_count: names.len() }),
            None => Ok(Self { key: None, names, codes }),
        }
    }

    /// Records the name of the field that the labels came from.
    #[must_use]
    pub fn with_key(self, key: &str) -> Self {
        Self { key: Some(key.into()), ..self }
    }

    /// The name of the field that the labels came from, if it had one.
    pub fn key(&self) -> Option<&str> {
        self.key.as_deref()
    }

    /// The label of `node`, if that node exists.
    pub fn get(&self, node: u32) -> Option<&str> {
        self.codes.get(node as usize).map(|&code| self.names[code as usize].as_str())
    }

    /// The labels in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        self.codes.iter().map(|&code| self.names[code as usize].as_str())
    }

    /// Each label as its position in [`names`](Self::names). Codes mean nothing between graphs.
    #[inline]
    pub fn codes(&self) -> &[u32] {
        &self.codes
    }

    /// The names that [`codes`](Self::codes) point to. Some may be unused.
    #[inline]
    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub(crate) fn first_repeat(&self) -> Option<&str> {
        let mut seen = HashSet::with_capacity(self.len());
        self.iter().find(|&name| !seen.insert(name))
    }

    pub(crate) fn len(&self) -> usize {
        self.codes.len()
    }

    pub(crate) fn select(&self, nodes: &[u32]) -> Self {
        self.with_codes(nodes.iter().map(|&node| self.codes[node as usize]).collect())
    }

    pub(crate) fn with_codes(&self, codes: Vec<u32>) -> Self {
        Self { key: self.key.clone(), names: self.names.clone(), codes }
    }
}

impl PartialEq for Labels {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

/// One row of finite numbers per node, such as coordinates.
///
/// Attributes compare by value; their names play no part.
///
/// ```
/// # use graphent_core::Attributes;
/// let points = Attributes::from_rows([[0.0, 1.0], [2.0, 3.0]])?.with_names(["x", "y"])?;
/// assert_eq!(points.get(1), Some(&[2.0, 3.0][..]));
/// # Ok::<(), graphent_core::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Attributes {
    names: Option<Arc<[String]>>,
    width: usize,
    values: Vec<f64>,
}

impl Attributes {
    /// Attributes from `values`, which holds `width` numbers for each node in turn.
    ///
    /// # Errors
    /// `width` is 0, the last row is incomplete, or a value is not finite.
    pub fn new(width: usize, values: Vec<f64>) -> Result<Self, Error> {
        if width == 0 {
            return Err(Error::MissingData { what: "attribute columns" });
        }
        if !values.len().is_multiple_of(width) {
            return Err(Error::AttributeWidth { expected: width, found: values.len() % width });
        }
        match values.iter().position(|value| !value.is_finite()) {
            Some(at) => Err(Error::NonFiniteAttribute {
                node: at / width,
                column: at % width,
                value: values[at],
            }),
            None => Ok(Self { names: None, width, values }),
        }
    }

    /// Attributes from one row per node.
    ///
    /// # Errors
    /// There are no rows, they are empty or differ in length, or a value is not finite.
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<[f64]>>) -> Result<Self, Error> {
        let (mut width, mut values) = (None, Vec::new());
        for row in rows {
            let row = row.as_ref();
            let expected = *width.get_or_insert(row.len());
            if row.len() != expected {
                return Err(Error::AttributeWidth { expected, found: row.len() });
            }
            values.extend_from_slice(row);
        }
        Self::new(width.unwrap_or(0), values)
    }

    /// Names the columns.
    ///
    /// # Errors
    /// There is not one name per column.
    pub fn with_names(
        self,
        names: impl IntoIterator<Item = impl Into<String>>,
    ) -> Result<Self, Error> {
        let names: Arc<[String]> = names.into_iter().map(Into::into).collect();
        if names.len() != self.width {
            return Err(Error::AttributeWidth { expected: names.len(), found: self.width });
        }
        Ok(Self { names: Some(names), ..self })
    }

    /// The names of the columns, if they have any.
    pub fn names(&self) -> Option<&[String]> {
        self.names.as_deref()
    }

    /// The number of attributes per node, at least 1.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The row of `node`, if that node exists.
    #[inline]
    pub fn get(&self, node: u32) -> Option<&[f64]> {
        self.iter().nth(node as usize)
    }

    /// The rows in node order.
    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[f64]> + Clone {
        self.values.chunks_exact(self.width)
    }

    pub(crate) fn len(&self) -> usize {
        self.values.len() / self.width
    }

    pub(crate) fn select(&self, nodes: &[u32]) -> Self {
        let values = nodes.iter().filter_map(|&node| self.get(node)).flatten().copied().collect();
        Self { names: self.names.clone(), width: self.width, values }
    }
}

impl PartialEq for Attributes {
    fn eq(&self, other: &Self) -> bool {
        self.width == other.width && self.values == other.values
    }
}
