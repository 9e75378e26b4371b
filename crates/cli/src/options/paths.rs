//! Checks on the files that a command will write, made before any work is done.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use clap::ArgMatches;
use graphent_files::{check_output, is_standard_output, is_stream};

use crate::failure::Usage;
use crate::output::{self, interrupt};

/// The arguments, by field name, through which any command writes. Every other path is an input.
const OUTPUTS: [&str; 5] = ["output", "out", "save_model", "plot", "trace_plot"];
/// The commands whose output may be a folder.
const FOLDER_WRITERS: [&str; 4] = ["convert", "demo", "generate", "sample"];

pub fn check_paths(mut matches: &ArgMatches) -> Result<()> {
    let mut writes_folders = false;
    while let Some((command, inner)) = matches.subcommand() {
        writes_folders |= FOLDER_WRITERS.contains(&command);
        matches = inner;
    }
    let (outputs, inputs): (Vec<_>, Vec<_>) =
        paths(matches).partition(|(name, _)| OUTPUTS.contains(name));
    let mut taken: Vec<PathBuf> = inputs.iter().map(|(_, path)| resolved(source(path))).collect();
    let mut replaced = Vec::new();
    for &(name, output) in &outputs {
        let shown = output.display();
        let is_svg = output.extension().is_none_or(|found| found.eq_ignore_ascii_case("svg"));
        ensure!(
            is_svg || !name.ends_with("plot"),
            Usage(format!("plots are SVG, so {shown} must end in .svg"))
        );
        ensure!(
            output != Path::new("-"),
            Usage("an output needs a file name, not - (try /dev/stdout)".into())
        );
        if is_standard_output(output) {
            output::yield_standard_output();
        }
        if is_stream(output) {
            continue;
        }
        let target = resolved(output);
        ensure!(
            !taken.contains(&target),
            Usage(format!("{shown} is also an input or another output, and would be overwritten"))
        );
        let is_folder = name == "out" || (writes_folders && names_a_folder(output));
        let files = if is_folder { check_folder(&target) } else { check_file(output) };
        replaced.extend(files.with_context(|| format!("cannot write {shown}"))?);
        taken.push(target);
    }
    graphent_files::reserve_outputs(replaced);
    if !outputs.is_empty() {
        interrupt::remove_drafts_on_signal()?;
    }
    Ok(())
}

/// Every path on the command line, with its argument's name.
fn paths(matches: &ArgMatches) -> impl Iterator<Item = (&str, &Path)> {
    matches.ids().map(clap::Id::as_str).flat_map(|name| {
        let values = matches.try_get_many::<PathBuf>(name).ok().flatten();
        values.into_iter().flatten().map(move |path| (name, path.as_path()))
    })
}

/// Standard input may be redirected from a file.
fn source(input: &Path) -> &Path {
    if input == Path::new("-") { Path::new("/dev/stdin") } else { input }
}

fn names_a_folder(path: &Path) -> bool {
    path.extension().is_none() || path.is_dir() || path.to_string_lossy().ends_with('/')
}

/// Returns the files that will be replaced.
fn check_file(path: &Path) -> io::Result<Vec<PathBuf>> {
    if path.to_string_lossy().ends_with('/') {
        return Err(io::Error::other("it names a folder"));
    }
    check_output(path).map(|()| vec![path.to_owned()])
}

/// A folder is created with its parents. Returns the parts of a TU collection already in it.
fn check_folder(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let existing = folder.ancestors().find(|path| path.exists()).unwrap_or(folder);
    check_output(&existing.join(".graphent"))?;
    let prefix = format!("{}_", folder.file_name().unwrap_or_default().to_string_lossy());
    let is_part = |name: &str| name.starts_with(&prefix) && name.ends_with(".txt");
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let parts = entries.filter(|entry| is_part(&entry.file_name().to_string_lossy()));
    Ok(parts.map(|entry| entry.path()).collect())
}

/// One name for each file, even for one that does not exist yet.
fn resolved(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let beside = || Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(beside).unwrap_or(path)
}
