//! The state that the files of one read share.

use std::borrow::Cow;
use std::fmt::Display;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Reader;
use crate::error::{Error, Result};
use crate::note::Notes;
use crate::{Limit, Note};

pub struct Session {
    pub options: Reader,
    pub notes: Notes,
    nodes: AtomicU64,
    edges: AtomicU64,
}

impl Session {
    pub fn new(options: &Reader) -> Self {
        let notes = options.listener.start();
        Self { options: options.clone(), notes, nodes: 0.into(), edges: 0.into() }
    }

    pub fn source<'a>(&'a self, file: &'a Path) -> Source<'a> {
        Source { session: self, options: &self.options, file }
    }

    /// Stops counting the graphs read so far against the limits.
    pub fn release(&self) {
        self.nodes.store(0, Relaxed);
        self.edges.store(0, Relaxed);
    }
}

/// What a parser knows besides its bytes: the options, and the file to name in errors.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    session: &'a Session,
    pub options: &'a Reader,
    pub file: &'a Path,
}

impl Source<'_> {
    pub fn malformed(self, line: impl Into<Option<u64>>, problem: impl Display) -> Error {
        Error::malformed(self.file, line, problem)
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

    /// Counts a graph against the limits of the whole read.
    pub fn admit(self, nodes: usize, edges: usize) -> Result<()> {
        let (nodes, edges) = (nodes as u64, edges as u64);
        self.check(Limit::Nodes, self.session.nodes.fetch_add(nodes, Relaxed) + nodes)?;
        self.check(Limit::Edges, self.session.edges.fetch_add(edges, Relaxed) + edges)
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
