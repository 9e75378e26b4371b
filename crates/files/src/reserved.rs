//! Keeps a command from reading a file that it will then overwrite.
//!
//! Only the readers know which files a folder or a list stands for, so they ask here.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

static OUTPUTS: OnceLock<Vec<PathBuf>> = OnceLock::new();

/// Names, once, the files that this process will replace. Libraries never call it.
pub fn reserve_outputs(paths: impl IntoIterator<Item = PathBuf>) {
    OUTPUTS.get_or_init(|| paths.into_iter().filter_map(|path| path.canonicalize().ok()).collect());
}

/// Call this before reading `path`.
///
/// # Errors
/// It is one of the [reserved](reserve_outputs) files.
pub fn check_input(path: &Path) -> io::Result<()> {
    let is_path = |output: &PathBuf| path.canonicalize().is_ok_and(|input| input == *output);
    if OUTPUTS.get().is_some_and(|outputs| outputs.iter().any(is_path)) {
        return Err(io::Error::other("it is an input, and an output would overwrite it"));
    }
    Ok(())
}
