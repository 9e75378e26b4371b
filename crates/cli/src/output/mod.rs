//! Results go to standard output or a file; notes and progress go to standard error.

mod file;
mod highlights;
pub mod interrupt;
mod lists;
mod matrix;
pub mod plots;
pub mod progress;
mod records;
mod text;

use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use graphent::Collection;
use graphent::data::{self, Table};
use tempfile::SpooledTempFile;

use self::file::TableFile;
pub use self::highlights::Highlights;
pub use self::lists::Lists;
pub use self::matrix::{write_matrix, write_rows};
pub use self::records::{Field, Results, write_records, write_results};
pub use self::text::{TextTable, rounded};
use crate::options::Global;

/// Where a table goes.
#[derive(clap::Args)]
pub struct Destination {
    /// Write the table to a .csv, .tsv or .npy file
    #[arg(short, long, value_name = "FILE", value_parser = table_path)]
    output: Option<PathBuf>,
}

fn table_path(text: &str) -> Result<PathBuf, data::Error> {
    Table::check_path(text).map(|()| text.into())
}

impl Destination {
    pub fn prints_text(&self, global: &Global) -> bool {
        !global.json && self.output.is_none()
    }

    /// Runs `fill`, with the rows of the output file if there is one.
    fn with_file(
        &self,
        columns: &[String],
        fill: impl FnOnce(Option<&mut TableFile<'_, '_>>) -> Result<()>,
    ) -> Result<()> {
        match &self.output {
            Some(path) => TableFile::write(path, columns, |file| fill(Some(file))),
            None => fill(None),
        }
    }
}

/// Output that is held back until the command has succeeded, on disk if it is large.
struct Spool(BufWriter<SpooledTempFile>);

impl Spool {
    fn new() -> Self {
        Self(BufWriter::new(SpooledTempFile::new(1 << 20)))
    }

    fn copy_to(self, out: &mut impl Write) -> io::Result<()> {
        let mut file = self.0.into_inner()?;
        file.rewind()?;
        io::copy(&mut file, out).map(drop)
    }
}

/// The items of a JSON array, added one at a time.
struct JsonArray {
    spool: Spool,
    is_empty: bool,
}

impl JsonArray {
    fn new() -> Self {
        Self { spool: Spool::new(), is_empty: true }
    }

    fn push(&mut self, item: &(impl serde::Serialize + ?Sized)) -> io::Result<()> {
        if !std::mem::take(&mut self.is_empty) {
            self.spool.0.write_all(b",")?;
        }
        Ok(serde_json::to_writer(&mut self.spool.0, item)?)
    }
}

/// Prints one object whose values are arrays.
fn print_arrays(arrays: impl IntoIterator<Item = (&'static str, JsonArray)>) -> io::Result<()> {
    print_with(|out| {
        for (index, (key, array)) in arrays.into_iter().enumerate() {
            write!(out, "{}\"{key}\":[", if index == 0 { '{' } else { ',' })?;
            array.spool.copy_to(out)?;
            write!(out, "]")?;
        }
        writeln!(out, "}}")
    })
}

fn print_with(
    write: impl FnOnce(&mut BufWriter<io::StdoutLock<'static>>) -> io::Result<()>,
) -> io::Result<()> {
    progress::clear();
    let mut out = BufWriter::new(io::stdout().lock());
    write(&mut out)?;
    out.flush()
}

static STANDARD_OUTPUT_IS_A_FILE: AtomicBool = AtomicBool::new(false);

/// Keeps standard output for a file that is written there, so that it can be read back.
pub fn yield_standard_output() {
    STANDARD_OUTPUT_IS_A_FILE.store(true, Ordering::Relaxed);
}

/// Prints a short result, as JSON or as text.
pub fn print_summary(global: &Global, json: &impl serde::Serialize, text: &str) -> Result<()> {
    let text = if global.json { &serde_json::to_string(json)? } else { text.trim_end() };
    if !global.json && STANDARD_OUTPUT_IS_A_FILE.load(Ordering::Relaxed) {
        progress::note(text);
        return Ok(());
    }
    Ok(print_with(|out| writeln!(out, "{text}"))?)
}

/// Writes graphs to a file or TU folder, and says how many.
pub fn write_graphs(path: &Path, graphs: &Collection, global: &Global) -> Result<()> {
    write_graph_stream(path, graphs.iter(), graphs.len(), global)
}

/// The same for `count` graphs that are never all in memory.
pub fn write_graph_stream(
    path: &Path,
    graphs: impl Iterator<Item: std::borrow::Borrow<graphent::Record>> + Clone,
    count: usize,
    global: &Global,
) -> Result<()> {
    data::write_stream(path, graphs)?.iter().for_each(|note| progress::note(&note.to_string()));
    let json = serde_json::json!({ "graphs": count });
    print_summary(global, &json, &format!("graphs written to {}: {count}", path.display()))
}
