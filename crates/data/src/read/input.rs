//! What a path turns out to be, and reading all of it or a part at a time.

use std::path::Path;
use std::sync::Arc;

use graphent_core::internal::parallel;
use graphent_core::{Direction, Record};

use super::file::{GraphFile, Kind, kind};
use super::formats::gxl;
use super::location::Location;
use super::session::Session;
use super::tu::{self, Parts};
use super::{archive, folder};
use crate::Format;
use crate::error::{Error, Result};
use crate::format::extension;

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
            Kind::Xml => location.is_on_disk() && gxl::is_list(&location, source)?,
            Kind::Foreign => false,
        };
        if is_list && location.is_on_disk() {
            return gxl::list(&location, source).map(Self::Files);
        }
        Ok(Self::Files(vec![GraphFile { location, class: None, listed: false }]))
    }

    pub fn read(self, session: &Session, direction: &mut SameDirection) -> Result<Vec<Record>> {
        match self {
            Self::Tu(parts) => {
                let records = tu::read(&parts, session)?;
                direction.check(&records, parts.folder().unwrap_or(Path::new("")))?;
                Ok(records)
            }
            Self::Files(files) => {
                let parsed = parallel::try_map(files.len(), |index| files[index].read(session))?;
                for (records, file) in parsed.iter().zip(&files) {
                    direction.check(records, &file.location.path)?;
                }
                Ok(parsed.into_iter().flatten().collect())
            }
        }
    }

    pub fn stream(self, session: Arc<Session>) -> Result<Stream> {
        let batches: Batches = match self {
            Self::Tu(parts) => Box::new(tu::batches(&parts, &session)?),
            Self::Files(files) => {
                let (mut files, mut direction) = (files.into_iter(), SameDirection::default());
                Box::new(move |session| {
                    let Some(file) = files.next() else { return Ok(Vec::new()) };
                    Self::Files(vec![file]).read(session, &mut direction)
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

/// Refuses a mix of directed and undirected graphs.
#[derive(Default)]
pub struct SameDirection(Option<(Direction, String)>);

impl SameDirection {
    fn check(&mut self, records: &[Record], file: &Path) -> Result<()> {
        for record in records {
            let (name, found) = (record.name(), record.graph().direction());
            let (expected, first) = self.0.get_or_insert_with(|| (found, name.to_owned()));
            if found != *expected {
                let problem = format!(
                    "graph {name:?} is {found}, but {first:?} is {expected}: choose one direction for all"
                );
                return Err(Error::malformed(file, None, problem));
            }
        }
        Ok(())
    }
}
