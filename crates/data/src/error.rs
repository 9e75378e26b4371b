use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

use crate::Limit;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// Why graphs could not be read, written or generated. Lines are numbered from 1.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its fields")]
pub enum Error {
    /// A graph could not be built.
    #[error(transparent)]
    Graph(#[from] graphent_core::Error),

    /// A file could not be opened, read or written.
    #[error("{}: {cause}", file.display())]
    Io { file: PathBuf, cause: io::Error },

    /// A file breaks the rules of its format.
    #[error("{}{}: {problem}", file.display(), line.map_or(String::new(), |n| format!(", line {n}")))]
    Malformed { file: PathBuf, line: Option<u64>, problem: String },

    /// One graph of many cannot be read. [`Reader::skip_invalid`](crate::Reader::skip_invalid)
    /// leaves it out.
    #[error("{}{}: {}{problem}", file.display(), line.map_or(String::new(), |n| format!(", line {n}")),
        if name.is_empty() { String::new() } else { format!("graph {name:?}: ") })]
    InvalidGraph { file: PathBuf, line: Option<u64>, name: String, problem: String },

    /// A file could mean two things. The method `setter` of [`Reader`](crate::Reader) says which.
    #[error("{}{}: {problem}", file.display(), line.map_or(String::new(), |n| format!(", line {n}")))]
    Ambiguous { file: PathBuf, line: Option<u64>, problem: String, setter: &'static str },

    /// A file, or a graph to be generated, is larger than the [`Limits`](crate::Limits) allow.
    #[error("{}the {limit} limit of {allowed} is exceeded",
        file.as_ref().map_or(String::new(), |file| format!("{}: ", file.display())))]
    OverLimit { file: Option<PathBuf>, limit: Limit, allowed: u64 },

    /// Weights, labels or node attributes were asked for, and the file has none that fit.
    #[error("{}: {what} were asked for, but {reason}", file.display())]
    MissingData { file: PathBuf, what: &'static str, reason: String },

    /// A TU collection can be read whole, but not streamed.
    #[error("{}, line {line}: the lines are not grouped by graph, so they cannot be streamed",
        file.display())]
    Interleaved { file: PathBuf, line: u64 },

    /// The output format cannot hold what was given. Nothing was written.
    #[error("cannot write {}: {reason}", file.display())]
    Unwritable { file: PathBuf, reason: String },

    /// An option is out of range.
    #[error("{name} is {value}, but must be {expected}")]
    InvalidParameter { name: &'static str, value: String, expected: &'static str },
}

impl Error {
    /// An I/O failure, or the error of ours that travelled inside it.
    pub(crate) fn io(file: &Path, cause: io::Error) -> Self {
        cause.downcast().unwrap_or_else(|cause| Self::Io { file: file.to_owned(), cause })
    }

    pub(crate) fn malformed(
        file: &Path,
        line: impl Into<Option<u64>>,
        problem: impl Display,
    ) -> Self {
        Self::Malformed { file: file.to_owned(), line: line.into(), problem: problem.to_string() }
    }

    pub(crate) fn ambiguous(
        file: &Path,
        line: impl Into<Option<u64>>,
        problem: impl Display,
        setter: &'static str,
    ) -> Self {
        Self::Ambiguous {
            file: file.to_owned(),
            line: line.into(),
            problem: problem.to_string(),
            setter,
        }
    }

    pub(crate) fn parameter(
        name: &'static str,
        value: impl Display,
        expected: &'static str,
    ) -> Self {
        Self::InvalidParameter { name, value: value.to_string(), expected }
    }
}
