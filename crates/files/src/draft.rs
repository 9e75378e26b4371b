//! New content, kept in a hidden file until it is whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::target::Target;

static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes every draft, for a process that is about to die. No other is begun or committed until
/// `die` returns.
pub fn abandon_drafts(die: impl FnOnce()) {
    let mut drafts = unfinished();
    drafts.drain(..).for_each(|draft| drop(fs::remove_file(draft)));
    die();
}

/// The next content of a file. Dropping it leaves the old file as it was.
#[derive(Debug)]
pub struct Draft {
    hidden: PathBuf,
    target: PathBuf,
}

impl Draft {
    /// Writes a hidden file beside `path`, or beside the file that it links to.
    ///
    /// # Errors
    /// `path` is not a writable regular file or a free name, or writing fails.
    pub fn write<E: From<io::Error>>(
        path: &Path,
        write: impl FnOnce(&mut BufWriter<&File>) -> Result<(), E>,
    ) -> Result<Self, E> {
        let Target::File(target) = Target::of(path)? else {
            return Err(io::Error::other("it is a device or a pipe, not a file").into());
        };
        let permissions = existing_permissions(&target)?;
        let (draft, file) = Self::begin(target)?;
        permissions.map(|old| file.set_permissions(old)).transpose()?;
        crate::write_buffered(&file, write)?;
        Ok(draft)
    }

    fn begin(target: PathBuf) -> io::Result<(Self, File)> {
        let mut drafts = unfinished();
        // Creating the file ourselves gives it the usual permissions, not tempfile's private ones.
        let (file, hidden) = tempfile::Builder::new()
            .prefix(".graphent-")
            .make_in(target.parent().unwrap_or(&target), |path| File::create_new(path))
            .map_err(|cause| match cause.kind() {
                ErrorKind::NotFound => io::Error::new(cause.kind(), "its folder does not exist"),
                _ => cause,
            })?
            .keep()?;
        drafts.push(hidden.clone());
        Ok((Self { hidden, target }, file))
    }

    /// Puts the new content in place of the old.
    ///
    /// # Errors
    /// Renaming fails.
    pub fn commit(self) -> io::Result<()> {
        Self::commit_all(&[self])
    }

    /// Commits files that belong together. [`abandon_drafts`] cannot come between them.
    ///
    /// # Errors
    /// Renaming fails.
    pub fn commit_all(drafts: &[Self]) -> io::Result<()> {
        let _no_interruption = unfinished();
        drafts.iter().try_for_each(|draft| fs::rename(&draft.hidden, &draft.target))
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let mut drafts = unfinished();
        drafts.retain(|hidden| *hidden != self.hidden);
        // After a commit there is nothing left to remove.
        let _ = fs::remove_file(&self.hidden);
    }
}

/// Renaming asks only the folder for permission, so the file's own is checked here.
fn existing_permissions(path: &Path) -> io::Result<Option<fs::Permissions>> {
    match fs::metadata(path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        Err(cause) => Err(cause),
        Ok(found) if found.is_dir() => {
            Err(io::Error::new(ErrorKind::IsADirectory, "it is a folder"))
        }
        Ok(found) if found.permissions().readonly() => {
            Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"))
        }
        Ok(found) => File::options().write(true).open(path).map(|_| Some(found.permissions())),
    }
}
