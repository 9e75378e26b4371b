//! Checks on the files that a command will write, made before any work is done.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::ArgMatches;

use crate::failure::Usage;

/// The arguments, by field name, through which any command reads or writes.
const INPUTS: [&str; 6] = ["paths", "test", "groups", "model", "a", "b"];
const OUTPUTS: [&str; 2] = ["output", "save_model"];
const PLOTS: [&str; 2] = ["plot", "trace_plot"];

pub fn check_paths(mut matches: &ArgMatches) -> Result<()> {
    while let Some((_, inner)) = matches.subcommand() {
        matches = inner;
    }
    let paths = |names: &[&str]| -> Vec<&PathBuf> {
        names
            .iter()
            .filter_map(|name| matches.try_get_many(name).ok().flatten())
            .flatten()
            .collect()
    };
    for plot in paths(&PLOTS) {
        let is_svg = plot.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("svg"));
        ensure!(is_svg, Usage(format!("plots are SVG, so {} must end in .svg", plot.display())));
    }
    let mut taken: Vec<PathBuf> = paths(&INPUTS).into_iter().map(|path| resolved(path)).collect();
    for output in [paths(&OUTPUTS), paths(&PLOTS)].concat() {
        let shown = output.display();
        ensure!(output != Path::new("-"), Usage("an output needs a file name, not -".into()));
        // A TU folder is created with its parents.
        let folder = output
            .parent()
            .filter(|folder| output.extension().is_some() && *folder != Path::new(""));
        ensure!(folder.is_none_or(Path::is_dir), "cannot write {shown}: its folder does not exist");
        let is_device = output.exists() && !output.is_file() && !output.is_dir();
        let target = resolved(output);
        ensure!(
            is_device || !taken.contains(&target),
            Usage(format!("{shown} is also an input or another output, and would be overwritten"))
        );
        taken.push(target);
    }
    Ok(())
}

fn resolved(path: &Path) -> PathBuf {
    path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.to_owned())
}
