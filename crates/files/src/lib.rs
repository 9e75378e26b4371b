//! Atomic file replacement, shared by graphent's writers and model files.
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

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

/// Writes a file beside `path` and renames it over `path` once `write` has succeeded.
///
/// A symbolic link keeps pointing at the new content, and an existing file keeps its permissions.
/// A device or pipe, such as `/dev/stdout`, is written directly.
///
/// # Errors
/// Those of `write` and of the file system. The old file is then unchanged.
pub fn replace<E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    replace_seekable(path, |file| write(file))
}

/// As [`replace`], for a writer that goes back to complete a header.
///
/// # Errors
/// As [`replace`]. A pipe cannot seek.
pub fn replace_seekable<E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<&File>) -> Result<(), E>,
) -> Result<(), E> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        return write_buffered(&File::create(path)?, write);
    }
    let target =
        if existing.is_some() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
    let folder = target.parent().unwrap_or(&target);
    // Creating the file ourselves gives it the usual permissions, not tempfile's private ones.
    let draft = tempfile::Builder::new()
        .prefix(".graphent-")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(metadata) = existing {
        draft.as_file().set_permissions(metadata.permissions())?;
    }
    write_buffered(draft.as_file(), write)?;
    draft.persist(&target).map_err(|failure| failure.error)?;
    Ok(())
}

fn write_buffered<E: From<io::Error>>(
    file: &File,
    write: impl FnOnce(&mut BufWriter<&File>) -> Result<(), E>,
) -> Result<(), E> {
    let mut buffer = BufWriter::with_capacity(1 << 16, file);
    write(&mut buffer)?;
    Ok(buffer.flush()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_interrupted_write_leaves_the_old_file_and_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("model.json");
        fs::write(&path, "old").unwrap();
        let interrupted = replace(&path, |file| {
            file.write_all(&[0; 1 << 20])?;
            Err(io::Error::other("disk full"))
        });
        assert!(interrupted.is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn links_and_permissions_survive() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let (real, link) = (folder.path().join("real"), folder.path().join("link"));
        fs::write(&real, "old").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&real, &link).unwrap();
        replace(&link, |file| file.write_all(b"new")).unwrap();
        assert_eq!(fs::read_to_string(&real).unwrap(), "new");
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
    }
}
