//! The state that the files of one read share.

use std::borrow::Cow;
use std::fmt::Display;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Options;
use crate::error::{Error, Result};
use crate::note::Notes;
use crate::{Limit, Note};

pub struct Session {
    pub options: Options,
    pub notes: Notes,
    graphs: AtomicU64,
    nodes: AtomicU64,
    edges: AtomicU64,
}

impl Session {
    pub fn new(options: &Options) -> Self {
        let notes = options.listener.start();
        Self { options: options.clone(), notes, graphs: 0.into(), nodes: 0.into(), edges: 0.into() }
    }

    pub fn source<'a>(&'a self, file: &'a Path) -> Source<'a> {
        Source { session: self, options: &self.options, file }
    }

    /// Stops counting the graphs read so far against the limits.
    pub fn release(&self) {
        self.graphs.store(0, Relaxed);
        self.nodes.store(0, Relaxed);
        self.edges.store(0, Relaxed);
    }
}

/// What a parser knows besides its bytes: the options, and the file to name in errors.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    session: &'a Session,
    pub options: &'a Options,
    pub file: &'a Path,
}

impl Source<'_> {
    pub fn malformed(self, line: impl Into<Option<u64>>, problem: impl Display) -> Error {
        Error::malformed(self.file, line, problem)
    }

    /// The file could mean two things, and the [`Reader`](crate::Reader)'s `setter` says which.
    pub fn ambiguous(
        self,
        line: impl Into<Option<u64>>,
        problem: impl Display,
        setter: &'static str,
    ) -> Error {
        Error::ambiguous(self.file, line, problem, setter)
    }

    pub fn invalid(self, line: impl Into<Option<u64>>, name: &str, problem: impl Display) -> Error {
        let (file, line, name) = (self.file.to_owned(), line.into(), name.to_owned());
        Error::InvalidGraph { file, line, name, problem: problem.to_string() }
    }

    /// `None`, with a note, if the graph is at fault and such graphs are to be skipped.
    pub fn or_skip<T>(self, outcome: Result<T>) -> Result<Option<T>> {
        match outcome {
            Err(
                error @ (Error::InvalidGraph { .. }
                | Error::Malformed { .. }
                | Error::MissingData { .. }),
            ) if self.options.skip_invalid => {
                self.note(Note::SkippedGraph { reason: error.to_string() });
                Ok(None)
            }
            other => other.map(Some),
        }
    }

    pub fn missing(self, what: &'static str, reason: impl Display) -> Error {
        Error::MissingData { file: self.file.to_owned(), what, reason: reason.to_string() }
    }

    /// Names the file in an error of the graph builder.
    pub fn in_file(self, error: graphent_core::Error) -> Error {
        match error {
            graphent_core::Error::OutOfMemory { .. } => error.into(),
            _ => self.malformed(None, error),
        }
    }

    pub fn note(self, note: Note) {
        self.session.notes.give(note);
    }

    #[inline]
    pub fn check(self, limit: Limit, found: u64) -> Result<()> {
        self.options.limits.check(limit, found, Some(self.file))
    }

    /// Counts graphs against the limits of the whole read.
    pub fn admit(self, graphs: usize, nodes: usize, edges: usize) -> Result<()> {
        let add = |limit, total: &AtomicU64, more: usize| {
            self.check(limit, total.fetch_add(more as u64, Relaxed) + more as u64)
        };
        add(Limit::Graphs, &self.session.graphs, graphs)?;
        add(Limit::Nodes, &self.session.nodes, nodes)?;
        add(Limit::Edges, &self.session.edges, edges)
    }

    /// A name for display. Names are compared as bytes, so nothing merges if it is not UTF-8.
    pub fn name(self, bytes: &[u8]) -> String {
        let name = String::from_utf8_lossy(bytes);
        if matches!(name, Cow::Owned(_)) {
            self.note(Note::InvalidText);
        }
        name.into_owned()
    }
}
