//! Writing files without losing data, shared by graphent's writers and model files.
//!
//! This crate is a detail of graphent, outside its compatibility promise.
//!
//! ```
//! let folder = tempfile::tempdir()?;
//! let path = folder.path().join("note.txt");
//! graphent_files::replace(&path, |file| file.write_all(b"whole or not at all"))?;
//! assert_eq!(std::fs::read(path)?, b"whole or not at all");
//! # Ok::<(), std::io::Error>(())
//! ```

mod draft;
mod reserved;
mod target;

use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;

pub use self::draft::{Draft, abandon_drafts};
pub use self::reserved::{check_input, reserve_outputs};
use self::target::Target;

/// Writes a file beside `path` and renames it over `path` once `write` has succeeded.
///
/// A symbolic link is followed, even to a file that does not exist yet. An existing file keeps its
/// permissions. A [stream](is_stream) is written through.
///
/// # Errors
/// The file is read-only, or `write` or the file system fails. The old file is then unchanged.
pub fn replace<E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    match Target::of(path)? {
        Target::Stream(stream) => write_buffered(&stream.open()?, |file| write(file)),
        Target::File(_) => replace_seekable(path, |file| write(file)),
    }
}

/// As [`replace`], for a writer that goes back to complete a header. A stream gets its bytes once
/// `write` has succeeded.
///
/// # Errors
/// As [`replace`].
pub fn replace_seekable<E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> Result<(), E>,
) -> Result<(), E> {
    let Target::Stream(stream) = Target::of(path)? else {
        return Ok(Draft::write(path, write)?.commit()?);
    };
    let mut spool = tempfile::tempfile()?;
    write_buffered(&spool, write)?;
    spool.rewind()?;
    Ok(io::copy(&mut spool, &mut stream.open()?).map(drop)?)
}

/// Finds out whether [`replace`] could start, and changes nothing.
///
/// # Errors
/// `path` is a folder or a read-only file, or its folder is missing or read-only.
pub fn check_output(path: &Path) -> io::Result<()> {
    // Opening a pipe would wait for its reader, and closing it would send that reader away.
    if is_stream(path) { Ok(()) } else { Draft::write(path, |_| Ok(())).map(drop) }
}

/// Whether `path` is a device, a pipe, or an open descriptor such as `/dev/stdout`.
pub fn is_stream(path: &Path) -> bool {
    matches!(Target::of(path), Ok(Target::Stream(_)))
}

/// Whether `path` is a name of this process's standard output.
pub fn is_standard_output(path: &Path) -> bool {
    matches!(Target::of(path), Ok(Target::Stream(target::Stream::Output)))
}

fn write_buffered<E: From<io::Error>>(
    file: &File,
    write: impl FnOnce(&mut BufWriter<&File>) -> Result<(), E>,
) -> Result<(), E> {
    let mut buffer = BufWriter::with_capacity(1 << 18, file);
    write(&mut buffer)?;
    Ok(buffer.flush()?)
}
