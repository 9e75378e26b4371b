//! One graph file: picks its parser, and names its graphs.

use graphent_core::Record;

use crate::Format;
use crate::error::{Error, Result};
use crate::format::extension;
use crate::read::draft::{Batch, Batches};
use crate::read::format::{
    edge_list, gml, graph6, matrix, matrix_market, metis, molecules, node_link, pajek, sif, xml,
};
use crate::read::source::location::{Bytes, Location};
use crate::read::source::table::{Row, Table};
use crate::read::source::text::{Blocks, read_whole};
use crate::read::source::{Session, Source};

#[derive(Clone)]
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
        "dot" | "gv" | "adjlist" | "lgl" | "tgf" | "gdf" | "vna" | "dl" | "xlsx" | "xls"
        | "npz" | "mat" | "mol2" | "pdb" | "bz2" | "xz" | "zst" | "tar" | "tgz" | "7z" => {
            Kind::Foreign
        }
        other => Kind::Known(other.parse().unwrap_or(Format::EdgeList)),
    }
}

/// A file that is being read.
pub struct OpenFile {
    pub file: GraphFile,
    batches: Option<Batches>,
    ready: Batch,
    /// Whether the file holds just one graph.
    alone: bool,
    count: usize,
}

impl OpenFile {
    /// The next few graphs, with their names.
    pub fn next(&mut self, session: &Session) -> Result<Option<Vec<Record>>> {
        let source = session.source(&self.file.location.path);
        let mut batch = std::mem::take(&mut self.ready);
        if let Some(batches) = self.batches.as_mut().filter(|_| batch.is_empty()) {
            batch = batches(source)?;
        }
        if batch.is_empty() {
            return Ok(None);
        }
        let numbers = self.count + 1..;
        self.count += batch.len();
        let (stem, options) = (self.file.stem(), source.options);
        let by_file = self.file.listed && !options.splits_tables();
        let name = |(record, number): (Option<Record>, usize)| {
            let mut record = record?;
            if self.alone && (by_file || record.name().is_empty()) {
                record = record.with_name(&stem);
            } else if record.name().is_empty() {
                record = record.with_name(format!("{stem}#{number}"));
            }
            let class = self.file.class.iter().filter(|_| options.fact_columns[0].is_none());
            Some(class.fold(record, Record::with_class))
        };
        Ok(Some(batch.into_iter().zip(numbers).filter_map(name).collect()))
    }
}

impl GraphFile {
    pub fn read(self, session: &Session) -> Result<Vec<Record>> {
        let (mut file, mut records) = (self.open(session)?, Vec::new());
        while let Some(mut batch) = file.next(session)? {
            records.append(&mut batch);
        }
        Ok(records)
    }

    /// Reads as far as the first graphs. A file that is skipped as invalid gives none.
    pub fn open(self, session: &Session) -> Result<OpenFile> {
        let source = session.source(&self.location.path);
        let start = || {
            let (mut ready, mut batches) = self.parse(source)?;
            while let Some(next) = batches.as_mut().filter(|_| ready.len() < 2) {
                let mut more = next(source)?;
                batches.take_if(|_| more.is_empty());
                ready.append(&mut more);
            }
            if ready.is_empty() {
                return Err(source.malformed(None, "the file holds no graph"));
            }
            Ok((ready, batches))
        };
        let started = start().map_err(|error| match error {
            Error::Io { cause, .. } if self.listed && source.options.skip_invalid => {
                source.malformed(None, cause)
            }
            other => other,
        });
        let (ready, batches) = source.or_skip(started)?.unwrap_or_default();
        Ok(OpenFile { file: self, batches, alone: ready.len() == 1, ready, count: 0 })
    }

    /// All the graphs, or a way to get them a few at a time.
    fn parse(&self, source: Source) -> Result<(Batch, Option<Batches>)> {
        let bytes = self.location.open(source.options.limits)?;
        // The files of a list go by their own extensions.
        let asked = source.options.format.filter(|&format| !(self.listed && format == Format::Cxl));
        let batches = match kind(&self.location, asked) {
            Kind::Known(format @ (Format::EdgeList | Format::Csv)) => {
                table(bytes, self.location.plain_size(), format, source)
            }
            Kind::Known(Format::Smiles) => molecules::smiles_file(bytes, source),
            Kind::Known(Format::Sdf) => molecules::sdf_file(bytes, source),
            _ if source.options.splits_tables() => Err(source
                .malformed(None, "only a table of edges can be split by a graph or time column")),
            Kind::Known(format @ (Format::Adjacency | Format::Incidence)) => {
                matrix::parse(bytes, format, &extension(self.location.plain_name()), source)
            }
            Kind::Known(Format::Graph6) => graph6::parse(read_whole(bytes, source.file)?, source),
            kind => return Ok((self.parse_whole(kind, bytes, source)?, None)),
        };
        Ok((Vec::new(), Some(batches?)))
    }

    fn parse_whole(&self, kind: Kind, bytes: Bytes, source: Source) -> Result<Batch> {
        let refuse = |problem: &str| Err(source.malformed(None, problem));
        match kind {
            Kind::Known(Format::Gxl | Format::GraphMl | Format::Gexf) | Kind::Xml => {
                xml::parse(&read_whole(bytes, source.file)?, source)
            }
            Kind::Known(Format::NodeLink) => {
                node_link::parse(&read_whole(bytes, source.file)?, source)
            }
            Kind::Known(Format::Sif) => {
                Ok(vec![Some(sif::parse(&read_whole(bytes, source.file)?, source)?)])
            }
            Kind::Known(Format::Metis) => {
                Ok(vec![Some(metis::parse(&read_whole(bytes, source.file)?, source)?)])
            }
            Kind::Known(Format::Gml) => gml::parse(&read_whole(bytes, source.file)?, source),
            Kind::Known(Format::Pajek) => pajek::parse(Blocks::new(bytes), source),
            Kind::Known(Format::MatrixMarket) => {
                Ok(vec![Some(matrix_market::parse(Blocks::new(bytes), source)?)])
            }
            Kind::Known(Format::Cxl) => {
                refuse("a list of files can only be read from its own path")
            }
            Kind::Known(_) => refuse("a TU or OGB collection is a folder or a .zip, not one file"),
            Kind::Foreign => {
                let extension = extension(self.location.plain_name());
                refuse(&format!(".{extension} files are not read: convert or unpack it first"))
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

/// A table holds molecules if its header says so, and otherwise edges.
fn table(bytes: Bytes, size: u64, format: Format, source: Source) -> Result<Batches> {
    let options = source.options;
    let is_header =
        |row: &Row| edge_list::names_columns(row, options) || molecules::is_header(row, options);
    let table = Table::open(bytes, format == Format::Csv, is_header, source)?;
    if molecules::are_in(&table, format, source) {
        molecules::table(table, source)
    } else {
        edge_list::parse(table, size, source)
    }
}
