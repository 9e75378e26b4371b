//! The members of a zip archive.
//!
//! The zip crate lends out one member at a time, and a TU stream reads several side by side. So
//! it only tells us where they are, and each gets a decoder of its own.

use std::io::{self, Read};
use std::sync::Arc;

use flate2::CrcReader;
use flate2::read::DeflateDecoder;
use zip::{CompressionMethod, ZipArchive};

use super::Source;
use super::location::{Bytes, Location};
use crate::Limit;
use crate::error::{Error, Result};

#[derive(Clone, Copy)]
pub struct Member {
    pub start: u64,
    pub stored_size: u64,
    size: u64,
    deflated: bool,
    checksum: u32,
}

/// The files in `archive`, sorted by path.
pub fn list(archive: &Location, source: Source) -> Result<Vec<Location>> {
    let broken = |cause| source.malformed(None, cause);
    let (bytes, size) = archive.seekable().map_err(|cause| Error::io(source.file, cause))?;
    let limits = source.options.limits.for_compressed(size);
    let mut zip = ZipArchive::new(bytes).map_err(broken)?;
    let archive = Arc::new(archive.clone());
    let (mut files, mut inflated) = (Vec::new(), 0_u64);
    for index in 0..zip.len() {
        let file = zip.by_index_raw(index).map_err(broken)?;
        if file.is_dir() {
            continue;
        }
        let name = file.name().map_err(broken)?;
        let deflated = file.compression() == CompressionMethod::DEFLATE;
        let plain = deflated || file.compression() == CompressionMethod::STORE;
        let Some(start) = file.data_start().filter(|_| plain && !file.encrypted()) else {
            let problem = format!("{name} is encrypted, or not compressed by deflate: unpack it");
            return Err(source.malformed(None, problem));
        };
        let (stored_size, size, checksum) = (file.compressed_size(), file.size(), file.crc32());
        inflated = inflated.saturating_add(size);
        limits.check(Limit::InflatedBytes, inflated, Some(source.file))?;
        let member = Member { start, stored_size, size, deflated, checksum };
        files.push(Location::archived(&archive, &name, member));
    }
    files.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(files)
}

impl Member {
    /// The content, given the archive's bytes from `start` on.
    pub fn inflate(self, bytes: Bytes) -> Bytes {
        let stored = bytes.take(self.stored_size);
        let content: Bytes =
            if self.deflated { Box::new(DeflateDecoder::new(stored)) } else { Box::new(stored) };
        Box::new(Verified { content: CrcReader::new(content), count: 0, member: self })
    }
}

/// Holds a member to its declared size and checksum.
struct Verified {
    content: CrcReader<Bytes>,
    count: u64,
    member: Member,
}

impl Read for Verified {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.content.read(buffer)?;
        self.count += count as u64;
        if self.count > self.member.size {
            return Err(io::Error::other("it inflates past its declared size, which is its limit"));
        }
        if count == 0 && !buffer.is_empty() && self.content.crc().sum() != self.member.checksum {
            return Err(io::Error::other("wrong checksum: the archive is damaged"));
        }
        Ok(count)
    }
}
