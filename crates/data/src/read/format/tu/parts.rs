//! Finds the files of a TU collection.

use std::path::Path;

use crate::error::Result;
use crate::read::source::Source;
use crate::read::source::location::Location;
use crate::tu_part::Part;

pub struct Parts {
    pub arcs: Location,
    pub indicator: Location,
    optional: Vec<(Part, Location)>,
}

impl Parts {
    /// The one collection that `files` hold, if they hold any.
    pub fn among(files: &[Location], source: Source) -> Result<Option<Self>> {
        let prefix = |file: &Location, part: Part| {
            let name = file.plain_name().to_string_lossy();
            Some(file.path.with_file_name(format!("{}_", name.strip_suffix(part.suffix())?)))
        };
        // A name like graph_A.txt alone may well be an edge list.
        let telling = [Part::GraphIndicator, Part::GraphLabels];
        let mut prefixes: Vec<_> = files
            .iter()
            .flat_map(|file| telling.map(|part| prefix(file, part)))
            .flatten()
            .collect();
        prefixes.dedup();
        let name = match &prefixes[..] {
            [] => return Ok(None),
            [name] => name,
            [a, b, ..] => {
                let (a, b) = (a.display(), b.display());
                let problem = format!("it holds several TU collections, such as {a}* and {b}*");
                return Err(source.malformed(None, problem));
            }
        };
        let find =
            |part| files.iter().find(|file| prefix(file, part).as_ref() == Some(name)).cloned();
        let required = |part: Part| {
            let problem = || format!("{}{} is missing", name.display(), &part.suffix()[1..]);
            find(part).ok_or_else(|| source.malformed(None, problem()))
        };
        // A part that is not asked for still belongs to the collection.
        for Location { path, .. } in Part::ALL.into_iter().filter_map(find) {
            graphent_files::check_input(&path).map_err(|cause| crate::Error::io(&path, cause))?;
        }
        Ok(Some(Self {
            arcs: required(Part::Arcs)?,
            indicator: required(Part::GraphIndicator)?,
            optional: Part::ALL.into_iter().filter_map(|part| Some((part, find(part)?))).collect(),
        }))
    }

    /// Whether `file` is the arcs of a collection, which as an edge list would be one large graph.
    pub fn includes(file: &Path) -> bool {
        let name = file.to_string_lossy();
        let prefix = name.strip_suffix(Part::Arcs.suffix());
        prefix.is_some_and(|prefix| {
            Path::new(&format!("{prefix}{}", Part::GraphIndicator.suffix())).exists()
        })
    }

    pub fn get(&self, part: Part) -> Option<&Location> {
        self.optional.iter().find(|found| found.0 == part).map(|found| &found.1)
    }

    pub fn folder(&self) -> Option<&Path> {
        self.arcs.path.parent()
    }
}
