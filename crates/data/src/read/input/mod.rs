//! What a path turns out to be, and reading all of it or a part at a time.

mod file;
mod folder;
mod list;

use std::path::Path;
use std::sync::Arc;

use graphent_core::Record;
use graphent_core::internal::parallel;

use self::file::{GraphFile, Kind, kind};
use crate::Format;
use crate::error::Result;
use crate::format::extension;
use crate::read::format::tu::{self, Parts};
use crate::read::graph::pattern::Pattern;
use crate::read::source::Session;
use crate::read::source::archive;
use crate::read::source::location::Location;

pub enum Input {
    Tu(Parts),
    Files(Vec<GraphFile>),
}

type Batches = Box<dyn FnMut(&Session) -> Result<Vec<Record>> + Send>;

impl Input {
    pub fn find(location: Location, session: &Session) -> Result<Self> {
        let source = session.source(&location.path);
        let format = source.options.format;
        if location.is_on_disk() && location.path.is_dir() {
            // A TU folder may hold any other folders, which need not be walked.
            return match Parts::among(&folder::list(source, 1)?, source)? {
                Some(parts) => Ok(Self::Tu(parts)),
                None => folder::interpret(folder::list(source, usize::MAX)?, source),
            };
        }
        if extension(&location.path) == "zip" || format == Some(Format::Tu) {
            return folder::interpret(archive::list(&location, source)?, source);
        }
        if format.is_none() && location.is_on_disk() && Parts::includes(&location.path) {
            return Err(
                source.malformed(None, "this is one part of a TU collection: name its folder")
            );
        }
        let is_list = match kind(&location, format) {
            Kind::Known(format) => format == Format::Cxl,
            Kind::Xml => location.is_on_disk() && list::is_list(&location, source)?,
            Kind::Foreign => false,
        };
        if is_list && location.is_on_disk() {
            return list::files(&location, source).map(Self::Files);
        }
        Ok(Self::Files(vec![GraphFile { location, class: None, listed: false }]))
    }

    pub fn read(self, session: &Session, pattern: &mut Pattern) -> Result<Vec<Record>> {
        match self {
            Self::Tu(parts) => {
                pattern.conform(tu::read(&parts, session)?, parts.folder().unwrap_or(Path::new("")))
            }
            Self::Files(files) => {
                let parsed = parallel::try_map(files.len(), |index| files[index].read(session))?;
                let mut records = Vec::new();
                for (parsed, file) in parsed.into_iter().zip(&files) {
                    records.append(&mut pattern.conform(parsed, &file.location.path)?);
                }
                Ok(records)
            }
        }
    }

    pub fn stream(self, session: Arc<Session>) -> Result<Stream> {
        let batches: Batches = match self {
            Self::Tu(parts) => Box::new(tu::batches(&parts, &session)?),
            Self::Files(files) => {
                let (mut files, mut pattern) = (files.into_iter(), Pattern::default());
                Box::new(move |session| {
                    let Some(file) = files.next() else { return Ok(Vec::new()) };
                    Self::Files(vec![file]).read(session, &mut pattern)
                })
            }
        };
        Ok(Stream { session, batches: Some(batches), ready: Vec::new().into_iter() })
    }
}

/// Records from batches, which end at the first empty one or error.
pub struct Stream {
    session: Arc<Session>,
    batches: Option<Batches>,
    ready: std::vec::IntoIter<Record>,
}

impl Iterator for Stream {
    type Item = Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.len() == 0 {
            let mut batches = self.batches.take()?;
            self.session.release();
            match batches(&self.session) {
                Ok(records) => self.ready = records.into_iter(),
                Err(error) => return Some(Err(error)),
            }
            self.batches = (self.ready.len() > 0).then_some(batches);
        }
        self.ready.next().map(Ok)
    }
}
