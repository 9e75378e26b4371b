//! What a path turns out to be, and reading all of it or a part at a time.

mod file;
mod folder;
mod list;

use std::path::{Path, PathBuf};

use graphent_core::Record;
use graphent_core::internal::parallel;

use self::file::{GraphFile, Kind, OpenFile, kind};
use crate::Format;
use crate::error::Result;
use crate::format::extension;
use crate::read::format::ogb;
use crate::read::format::tu::{self, Parts};
use crate::read::graph::Assembly;
use crate::read::source::Session;
use crate::read::source::archive;
use crate::read::source::location::Location;

pub enum Input {
    Tu(Parts),
    Ogb(ogb::Parts),
    Files(Vec<GraphFile>),
}

/// Gives the next few records and their file, until there are no more.
type Feed = Box<dyn FnMut(&Session) -> Result<Option<(Vec<Record>, PathBuf)>> + Send>;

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
        if extension(&location.path) == "zip" || matches!(format, Some(Format::Tu | Format::Ogb)) {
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

    pub fn read(self, session: &Session, assembly: &mut Assembly) -> Result<Vec<Record>> {
        let mut records = Vec::new();
        match self {
            Self::Tu(parts) => {
                let folder = parts.folder().unwrap_or(Path::new(""));
                records = assembly.add(tu::read(&parts, session)?, folder, session)?;
            }
            Self::Ogb(_) => {
                let mut feed = self.feed(session)?;
                while let Some((batch, folder)) = feed(session)? {
                    records.append(&mut assembly.add(batch, &folder, session)?);
                }
            }
            Self::Files(files) => {
                let parsed = parallel::try_map(files.len(), |at| files[at].clone().read(session))?;
                for (parsed, file) in parsed.into_iter().zip(&files) {
                    records.append(&mut assembly.add(parsed, &file.location.path, session)?);
                }
            }
        }
        Ok(records)
    }

    pub fn stream(self, session: Session, assembly: Assembly) -> Result<Stream> {
        let feed = Some(self.feed(&session)?);
        Ok(Stream { session, assembly, feed, ready: Vec::new().into_iter() })
    }

    fn feed(self, session: &Session) -> Result<Feed> {
        Ok(match self {
            Self::Tu(parts) => {
                let folder = parts.folder().map(PathBuf::from).unwrap_or_default();
                let mut next = tu::batches(&parts, session)?;
                Box::new(move |session| {
                    let batch = next(session)?;
                    Ok((!batch.is_empty()).then(|| (batch, folder.clone())))
                })
            }
            Self::Ogb(parts) => {
                let mut cursor = ogb::Cursor::open(&parts, session.source(&parts.folder))?;
                Box::new(move |session| {
                    let batch = cursor.next_batch(session.source(&parts.folder))?;
                    let is_filled = !batch.is_empty();
                    Ok(is_filled
                        .then(|| (batch.into_iter().flatten().collect(), parts.folder.clone())))
                })
            }
            Self::Files(files) => {
                let (mut files, mut current) = (files.into_iter(), None::<OpenFile>);
                Box::new(move |session| {
                    loop {
                        if let Some(open) = &mut current
                            && let Some(batch) = open.next(session)?
                        {
                            return Ok(Some((batch, open.file.location.path.clone())));
                        }
                        let Some(file) = files.next() else { return Ok(None) };
                        current = Some(file.open(session)?);
                    }
                })
            }
        })
    }
}

/// The records of a feed, which ends at the first error.
pub struct Stream {
    session: Session,
    assembly: Assembly,
    feed: Option<Feed>,
    ready: std::vec::IntoIter<Record>,
}

impl Stream {
    fn refill(&mut self) -> Result<()> {
        while let Some(mut feed) = self.feed.take_if(|_| self.ready.len() == 0) {
            self.session.release();
            let Some((batch, file)) = feed(&self.session)? else {
                return self.assembly.finish(&self.session);
            };
            self.ready = self.assembly.add(batch, &file, &self.session)?.into_iter();
            self.feed = Some(feed);
        }
        Ok(())
    }
}

impl Iterator for Stream {
    type Item = Result<Record>;

    fn next(&mut self) -> Option<Self::Item> {
        self.refill().map(|()| self.ready.next()).transpose()
    }
}
