//! One graph file: picks its parser, and names its graphs.

use graphent_core::Record;

use crate::Format;
use crate::error::Result;
use crate::format::extension;
use crate::read::format::edge_list;
use crate::read::format::{gml, graph6, graphml, gxl, matrix_market, pajek, xml};
use crate::read::source::location::Location;
use crate::read::source::text::{Blocks, read_whole};
use crate::read::source::{Session, Source};

pub struct GraphFile {
    pub location: Location,
    /// The class that a sub-folder or a list gives it.
    pub class: Option<String>,
    /// Whether it is one of a folder or list, where the file name is what tells graphs apart.
    pub listed: bool,
}

/// How a file will be parsed.
#[derive(PartialEq)]
pub enum Kind {
    Known(Format),
    /// Its root element decides.
    Xml,
    /// A format that we know of and do not read. As an edge list it could be misread.
    Foreign,
}

pub fn kind(location: &Location, asked: Option<Format>) -> Kind {
    if let Some(format) = asked {
        return Kind::Known(format);
    }
    match extension(location.plain_name()).as_str() {
        "xml" => Kind::Xml,
        "dot" | "gv" | "gexf" | "json" | "adjlist" | "sif" | "lgl" | "metis" | "tgf" | "gdf"
        | "vna" | "dl" | "xlsx" | "xls" | "npy" | "npz" | "mat" | "bz2" | "xz" | "zst" | "tar"
        | "tgz" | "7z" => Kind::Foreign,
        other => Kind::Known(other.parse().unwrap_or(Format::EdgeList)),
    }
}

impl GraphFile {
    pub fn read(&self, session: &Session) -> Result<Vec<Record>> {
        let source = session.source(&self.location.path);
        let records = self.parse(source)?;
        if records.is_empty() {
            return Err(source.malformed(None, "the file holds no graph"));
        }
        let (stem, alone) = (self.stem(), records.len() == 1);
        let name = |(mut record, number): (Record, usize)| {
            if alone && (self.listed || record.name().is_empty()) {
                record = record.with_name(&stem);
            } else if record.name().is_empty() {
                record = record.with_name(format!("{stem}#{number}"));
            }
            match &self.class {
                Some(class) => record.with_class(class),
                None => record,
            }
        };
        Ok(records.into_iter().zip(1..).map(name).collect())
    }

    fn parse(&self, source: Source) -> Result<Vec<Record>> {
        let bytes = self.location.open(source.options.limits)?;
        // The files of a list go by their own extensions.
        let asked = source.options.format.filter(|&format| !(self.listed && format == Format::Cxl));
        match kind(&self.location, asked) {
            Kind::Known(format @ (Format::EdgeList | Format::Csv)) => {
                edge_list::parse(bytes, format, source).map(|record| vec![record])
            }
            Kind::Known(Format::Gxl | Format::GraphMl) | Kind::Xml => {
                xml::with_root(&read_whole(bytes, source.file)?, source, |root| {
                    match root.tag_name().name() {
                        "gxl" => gxl::parse(root, source),
                        "graphml" => graphml::parse(root, source),
                        other => {
                            let problem =
                                format!("the root element is <{other}>, not <graphml> or <gxl>");
                            Err(source.malformed(xml::place(root), problem))
                        }
                    }
                })
            }
            Kind::Known(Format::Gml) => gml::parse(&read_whole(bytes, source.file)?, source),
            Kind::Known(Format::Graph6) => graph6::parse(&read_whole(bytes, source.file)?, source),
            Kind::Known(Format::Pajek) => pajek::parse(Blocks::new(bytes), source),
            Kind::Known(Format::MatrixMarket) => {
                matrix_market::parse(Blocks::new(bytes), source).map(|record| vec![record])
            }
            Kind::Known(Format::Tu) => {
                Err(source.malformed(None, "a TU collection is a folder or a .zip, not one file"))
            }
            Kind::Known(Format::Cxl) => {
                Err(source.malformed(None, "a list of files can only be read from its own path"))
            }
            Kind::Foreign => {
                let extension = extension(self.location.plain_name());
                let problem =
                    format!(".{extension} files are not read: convert or unpack it first");
                Err(source.malformed(None, problem))
            }
        }
    }

    fn stem(&self) -> String {
        let name = self.location.plain_name();
        let whole = name.to_string_lossy();
        match whole.strip_prefix("out.") {
            // KONECT puts the name where the extension would be.
            Some(rest) if rest.parse::<Format>().is_err() && !["txt", "xml"].contains(&rest) => {
                rest.to_owned()
            }
            _ => name.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        }
    }
}
