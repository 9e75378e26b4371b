//! What the files of a folder or archive are: a TU or OGB collection, or graphs in class folders.

use std::path::Path;

use walkdir::WalkDir;

use super::Input;
use super::file::{GraphFile, Kind, kind};
use crate::error::{Error, Result};
use crate::format::extension;
use crate::read::format::ogb;
use crate::read::format::tu::Parts;
use crate::read::source::Source;
use crate::read::source::location::Location;
use crate::{Format, Note};

/// The files under `source`, down to `depth` and sorted by path. Hidden ones are left out.
pub fn list(source: Source, depth: usize) -> Result<Vec<Location>> {
    let walk = WalkDir::new(source.file).follow_links(true).max_depth(depth).sort_by_file_name();
    let mut files = Vec::new();
    let visible =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !is_hidden(entry.file_name().as_ref());
    for entry in walk.into_iter().filter_entry(visible) {
        let entry = entry.map_err(|cause| Error::io(source.file, cause.into()))?;
        if entry.file_type().is_file() {
            files.push(Location::file(entry.path()));
        }
    }
    Ok(files)
}

/// Interprets `files`, which lie under `source`.
pub fn interpret(mut files: Vec<Location>, source: Source) -> Result<Input> {
    let inside =
        |file: &Location| file.path.strip_prefix(source.file).unwrap_or(&file.path).to_owned();
    files.retain(|file| !is_hidden(&inside(file)));
    let skip = |file: &Location| source.note(Note::SkippedFile { file: file.path.clone() });
    if let Some(parts) = Parts::among(&files, source)? {
        files.iter().filter(|file| file.path.parent() != parts.folder()).for_each(skip);
        return Ok(Input::Tu(parts));
    }
    if let Some(parts) = ogb::Parts::among(&files, source)? {
        return Ok(Input::Ogb(parts));
    }
    if source.options.format == Some(Format::Tu) {
        return Err(
            source.malformed(None, "no file ends in _graph_indicator.txt, as in a TU collection")
        );
    }
    if let Some(table) =
        source.options.graph_table.as_ref().and_then(|path| path.canonicalize().ok())
    {
        let is_table = |path: &Path| {
            path.file_name() == table.file_name()
                && path.canonicalize().is_ok_and(|path| path == table)
        };
        files.retain(|file| !is_table(&file.path));
    }
    let konect = files.iter().any(|file| lower_name(file).starts_with("out."));
    // Beside other graph files, JSON describes them.
    let is_json = |file: &Location| kind(file, None) == Kind::Known(Format::NodeLink);
    let reads_json = match source.options.format {
        Some(format) => format == Format::NodeLink,
        None => files.iter().all(|file| is_json(file) || !is_graph(file, konect)),
    };
    let (graphs, others): (Vec<_>, Vec<_>) = files
        .into_iter()
        .partition(|file| is_graph(file, konect) && (reads_json || !is_json(file)));
    others.iter().for_each(skip);
    if graphs.is_empty() {
        return Err(source.malformed(None, "it holds no graph files"));
    }
    // Archives usually wrap everything in one folder, which is not a class.
    let top = |file: &Location| inside(file).parent()?.iter().next().map(ToOwned::to_owned);
    let wrapped = !graphs[0].is_on_disk() && graphs.iter().all(|file| top(file) == top(&graphs[0]));
    let with_class = |location: Location| {
        let path = inside(&location);
        let folders = path.parent().into_iter().flatten().skip(wrapped.into());
        let class = folders.map(|name| name.to_string_lossy()).collect::<Vec<_>>().join("/");
        GraphFile { location, class: (!class.is_empty()).then_some(class), listed: true }
    };
    let files: Vec<GraphFile> = graphs.into_iter().map(with_class).collect();
    if files.iter().any(|file| file.class.is_some()) {
        for stray in files.iter().filter(|file| file.class.is_none()) {
            source.note(Note::NoClass { file: stray.location.path.clone() });
        }
    }
    Ok(Input::Files(files))
}

fn is_hidden(path: &Path) -> bool {
    path.iter().any(|name| name.as_encoded_bytes().starts_with(b".") || name == "__MACOSX")
}

fn lower_name(file: &Location) -> String {
    file.plain_name().to_string_lossy().to_lowercase()
}

/// Any file may be an edge list, so only those that are plainly something else are passed over.
fn is_graph(file: &Location, konect: bool) -> bool {
    const NAMES: &[&str] = &["readme", "license", "licence", "copying", "citation", "changelog"];
    const KONECT_NAMES: &[&str] = &["meta", "ent", "rel"];
    const EXTENSIONS: &[&str] = &[
        "md", "rst", "pdf", "html", "png", "jpg", "jpeg", "gif", "svg", "py", "ipynb", "r", "sh",
        "bib", "cff", "dtd", "xsd", "db", "ini", "log", "yaml", "yml", "toml", "clu", "vec",
    ];
    let name = lower_name(file);
    let start = name.split('.').next().unwrap_or_default();
    // `citation.graphml` is a network of papers.
    let is_typed = extension(file.plain_name()).parse::<Format>().is_ok();
    !((NAMES.contains(&start) && (konect || !is_typed))
        || (konect && KONECT_NAMES.contains(&start))
        || EXTENSIONS.contains(&extension(file.plain_name()).as_str())
        || kind(file, None) == Kind::Known(Format::Cxl))
}
