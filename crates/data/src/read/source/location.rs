//! Where a file's bytes are, and how they become UTF-8 text.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::GzDecoder;

use super::archive::Member;
use crate::error::{Error, Result};
use crate::format::extension;
use crate::{Limit, Limits};

pub type Bytes = Box<dyn Read + Send>;

pub trait Seekable: Read + Seek + Send {}
impl<T: Read + Seek + Send> Seekable for T {}

/// A file on disk, in memory or in an archive.
#[derive(Clone)]
pub struct Location {
    pub path: PathBuf,
    content: Content,
}

#[derive(Clone)]
enum Content {
    Disk,
    Memory(Arc<[u8]>),
    Archived(Arc<Location>, Member),
}

impl Location {
    pub fn file(path: &Path) -> Self {
        Self { path: path.to_owned(), content: Content::Disk }
    }

    pub fn bytes(name: &Path, bytes: &[u8]) -> Self {
        Self { path: name.to_owned(), content: Content::Memory(bytes.into()) }
    }

    pub fn archived(archive: &Arc<Self>, name: &str, member: Member) -> Self {
        // Some Windows programs separate folders by backslashes.
        let path = archive.path.join(name.replace('\\', "/").trim_start_matches('/'));
        Self { path, content: Content::Archived(archive.clone(), member) }
    }

    pub fn is_on_disk(&self) -> bool {
        matches!(self.content, Content::Disk)
    }

    /// The bytes of a plain file on disk, and 0 for any other.
    pub fn plain_size(&self) -> u64 {
        let is_plain = self.is_on_disk() && !self.is_gzipped();
        is_plain.then(|| self.path.metadata().ok()).flatten().map_or(0, |found| found.len())
    }

    /// The file name without `.gz`.
    pub fn plain_name(&self) -> &Path {
        let name = if self.is_gzipped() { self.path.file_stem() } else { self.path.file_name() };
        Path::new(name.unwrap_or_default())
    }

    /// The text, inflated if the name ends in `.gz`, and decoded as its byte-order mark says.
    pub fn open(&self, limits: Limits) -> Result<Bytes> {
        let (mut bytes, size) = self.stored().map_err(|cause| Error::io(&self.path, cause))?;
        if self.is_gzipped() {
            let (limits, file) = (limits.for_compressed(size), self.path.clone());
            bytes = Box::new(Capped {
                inner: Gzip(Some(GzDecoder::new(BufReader::new(bytes)))),
                count: 0,
                limits,
                file,
            });
        }
        let mut decoder = DecodeReaderBytesBuilder::new();
        Ok(Box::new(decoder.utf8_passthru(true).strip_bom(true).build(bytes)))
    }

    /// The bytes as stored, with random access, and their number.
    pub fn seekable(&self) -> io::Result<(Box<dyn Seekable>, u64)> {
        match &self.content {
            Content::Disk => {
                graphent_files::check_input(&self.path)?;
                let file = File::open(&self.path)?;
                let size = file.metadata()?.len();
                Ok((Box::new(BufReader::new(file)), size))
            }
            Content::Memory(bytes) => {
                Ok((Box::new(Cursor::new(bytes.clone())), bytes.len() as u64))
            }
            Content::Archived(..) => Err(io::Error::other("an archive inside an archive")),
        }
    }

    fn stored(&self) -> io::Result<(Bytes, u64)> {
        let Content::Archived(archive, member) = &self.content else {
            return self.seekable().map(|(bytes, size)| (bytes as Bytes, size));
        };
        let (mut bytes, _) = archive.seekable()?;
        bytes.seek(SeekFrom::Start(member.start))?;
        Ok((member.inflate(bytes), member.stored_size))
    }

    fn is_gzipped(&self) -> bool {
        extension(&self.path) == "gz"
    }
}

/// The members of a gzip file, one after another. Tapes and some tools pad the last with zeros.
struct Gzip(Option<GzDecoder<BufReader<Bytes>>>);

impl Read for Gzip {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.0 {
            let count = member.read(buffer)?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            let rest = member.get_mut();
            while rest.fill_buf()?.starts_with(&[0]) {
                rest.consume(1);
            }
            let is_last = rest.fill_buf()?.is_empty();
            self.0 = self
                .0
                .take()
                .filter(|_| !is_last)
                .map(|member| GzDecoder::new(member.into_inner()));
        }
        Ok(0)
    }
}

/// Fails once more bytes have passed than the limit on inflated size allows.
struct Capped<R> {
    inner: R,
    count: u64,
    limits: Limits,
    file: PathBuf,
}

impl<R: Read> Read for Capped<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.inner.read(buffer)?;
        self.count += count as u64;
        let within = self.limits.check(Limit::InflatedBytes, self.count, Some(&self.file));
        within.map(|()| count).map_err(io::Error::other)
    }
}
