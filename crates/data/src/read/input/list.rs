//! The `.cxl` lists of the IAM graph database.

use std::path::Path;

use roxmltree::Node;

use super::file::GraphFile;
use crate::error::Result;
use crate::read::format::xml::{self, place};
use crate::read::source::Source;
use crate::read::source::location::Location;
use crate::read::source::text::read_whole;

/// Whether an XML file is a list of graph files, without parsing what may be a large graph.
pub fn is_list(location: &Location, source: Source) -> Result<bool> {
    let start = std::io::Read::take(location.open(source.options.limits)?, 4096);
    let start = read_whole(Box::new(start), source.file)?;
    Ok(memchr::memmem::find(&start, b"<GraphCollection").is_some())
}

/// The files of a `.cxl` list, which lie beside it.
pub fn files(location: &Location, source: Source) -> Result<Vec<GraphFile>> {
    let text = read_whole(location.open(source.options.limits)?, source.file)?;
    let folder = source.file.parent().unwrap_or(Path::new(""));
    let files: Vec<GraphFile> = xml::with_root(&text, source, |root| {
        let is_entry =
            |element: &Node| element.has_attribute("file") || element.has_attribute("class");
        let entry = |element: Node| {
            let location = Location::file(&folder.join(xml::required(element, "file", source)?));
            if !location.path.is_file() {
                let problem =
                    format!("the list names {}, which is not a file", location.path.display());
                return Err(source.malformed(place(element), problem));
            }
            let class = xml::attribute(element, "class").map(str::to_owned);
            Ok(GraphFile { location, class, listed: true })
        };
        root.descendants().filter(is_entry).map(entry).collect()
    })?;
    if files.is_empty() {
        return Err(source.malformed(None, "the list names no files"));
    }
    Ok(files)
}
