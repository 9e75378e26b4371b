//! Files of molecules. The chemistry is `graphent-molecules`'; this finds the records.

#[cfg(feature = "molecules")]
mod sdf;
mod smiles;

use graphent_core::internal::parallel;
use graphent_core::{Direction, Graph, Record};

#[cfg(feature = "molecules")]
pub use self::sdf::sdf_file;
pub use self::smiles::{are_in, is_header, smiles_file, table};
use crate::error::Result;
use crate::read::draft::Batch;
use crate::read::source::Source;

/// How many molecules are held as text at a time.
const BATCH_SIZE: usize = 2048;

/// Stands in for the chemistry, so that the files are still recognised and refused by name.
#[cfg(not(feature = "molecules"))]
pub mod chemistry {
    use graphent_core::Graph;

    const ABSENT: &str = "this build lacks the feature `molecules`";

    pub fn from_smiles(_: &str) -> Result<Graph, &'static str> {
        Err(ABSENT)
    }

    pub fn from_ogb(_: &[[u32; 9]], _: &[(u32, u32, u32)]) -> Result<Graph, &'static str> {
        Err(ABSENT)
    }
}

#[cfg(not(feature = "molecules"))]
pub use self::smiles::smiles_file as sdf_file;
#[cfg(feature = "molecules")]
pub use graphent_molecules as chemistry;

/// Refuses to read molecules with what they do not have.
pub fn check_options(source: Source) -> Result<()> {
    let options = source.options;
    let is_other = |key: &Option<String>, own| key.as_ref().is_some_and(|key| key != own);
    let lacking = if !cfg!(feature = "molecules") {
        return Err(
            source.malformed(None, "it holds molecules, which need the feature `molecules`")
        );
    } else if options.reads_weights() {
        "edge weights"
    } else if options.node_attributes {
        "node attributes"
    } else if is_other(&options.label_key, "atom") || is_other(&options.edge_label_key, "bond") {
        "other labels"
    } else if options.time_column.is_some() {
        "windows of time"
    } else {
        return Ok(());
    };
    Err(source.missing(lacking, "molecules have only the labels \"atom\" and \"bond\""))
}

/// A molecule as the options ask for it, counted against the limits.
pub fn record(name: &str, graph: Graph, source: Source) -> Result<Record> {
    source.admit(1, graph.node_count(), graph.edge_count())?;
    Ok(match source.options.direction {
        Some(Direction::Directed) => Record::new(name, graph.to_directed()),
        _ => Record::new(name, graph),
    })
}

/// Builds the records on all threads, and reports their faults in order.
pub fn build_all<T: Sync>(
    items: &[T],
    source: Source,
    build: impl Fn(&T) -> Result<Record> + Sync + Send,
) -> Result<Batch> {
    let built = parallel::map(items.len(), |at| build(&items[at]));
    built.into_iter().map(|record| source.or_skip(record)).collect()
}
