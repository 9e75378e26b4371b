//! What happens to records once they are built.

pub mod groups;
mod pattern;
mod table;

use std::path::Path;

use graphent_core::{Collection, Record};

use self::pattern::Pattern;
use self::table::GraphTable;
use crate::error::Result;
use crate::read::source::Session;

/// Makes the records of one read into parts of one collection.
pub struct Assembly {
    pattern: Pattern,
    table: Option<GraphTable>,
}

impl Assembly {
    pub fn new(session: &Session) -> Result<Self> {
        let table =
            session.options.graph_table.as_ref().map(|path| GraphTable::read(path, session));
        Ok(Self { pattern: Pattern::default(), table: table.transpose()? })
    }

    /// The next `records`, which come from `file`.
    pub fn add(
        &mut self,
        records: Vec<Record>,
        file: &Path,
        session: &Session,
    ) -> Result<Vec<Record>> {
        let (source, mut added) = (session.source(file), Vec::with_capacity(records.len()));
        for record in records {
            let joined = match &mut self.table {
                Some(table) => table.join(record, source, session)?,
                None => Some(record),
            };
            if let Some(record) = joined {
                let record = self.pattern.conform(record, source)?;
                added.push(if source.options.aligned { record.aligned() } else { record });
            }
        }
        Ok(added)
    }

    /// The checks that need every graph to have been seen.
    pub fn finish(&self, session: &Session) -> Result<()> {
        self.table.iter().try_for_each(|table| table.finish(session))
    }

    pub fn into_collection(self, records: Vec<Record>, session: &Session) -> Result<Collection> {
        self.finish(session)?;
        let directed = records.into_iter().map(|record| self.pattern.direct(record));
        Ok(Collection::new(directed.collect::<Result<Vec<_>>>()?)?)
    }
}
