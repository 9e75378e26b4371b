//! What an output path stands for, once its links are followed.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

pub enum Target {
    /// A regular file, a folder, or nothing yet.
    File(PathBuf),
    Stream(Stream),
}

pub enum Stream {
    Output,
    Errors,
    Other(PathBuf),
}

impl Target {
    pub fn of(path: &Path) -> io::Result<Self> {
        let mut path = std::path::absolute(path)?;
        for _ in 0..MOST_LINKS {
            // A descriptor is a link to whatever the shell opened, which is not ours to replace.
            if let Some(stream) = descriptor(&path) {
                return Ok(Self::Stream(stream));
            }
            match fs::symlink_metadata(&path) {
                Ok(found) if found.is_symlink() => {
                    path = path.with_file_name(fs::read_link(&path)?);
                }
                Ok(found) if !found.is_file() && !found.is_dir() => {
                    return Ok(Self::Stream(Stream::Other(path)));
                }
                _ => return Ok(Self::File(path)),
            }
        }
        Err(io::Error::other("its symbolic links form a loop"))
    }
}

fn descriptor(path: &Path) -> Option<Stream> {
    let descriptors = fs::canonicalize("/dev/fd").ok()?;
    (fs::canonicalize(path.parent()?).ok()? == descriptors).then(|| {
        match path.file_name().and_then(|name| name.to_str()) {
            Some("1") => Stream::Output,
            Some("2") => Stream::Errors,
            _ => Stream::Other(path.to_owned()),
        }
    })
}

impl Stream {
    /// A standard stream is duplicated, so that it shares its position with all else printed there.
    pub fn open(&self) -> io::Result<File> {
        #[cfg(unix)]
        use std::os::fd::AsFd;
        match self {
            #[cfg(unix)]
            Self::Output => Ok(io::stdout().as_fd().try_clone_to_owned()?.into()),
            #[cfg(unix)]
            Self::Errors => Ok(io::stderr().as_fd().try_clone_to_owned()?.into()),
            #[cfg(not(unix))]
            Self::Output | Self::Errors => Err(io::ErrorKind::Unsupported.into()),
            Self::Other(path) => File::options().append(true).open(path),
        }
    }
}
