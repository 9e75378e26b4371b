//! Molecules as labelled graphs. These functions take text; `graphent::data` reads the files.
//!
//! One molecule is one labelled graph however it is written: in any atom order, in Kekulé or
//! aromatic form, with hydrogens drawn or implied, as SMILES or as a MOL file.
//!
//! ```
//! let pyridine = graphent_molecules::from_smiles("N1=CC=CC=C1")?;
//! assert_eq!(pyridine.labels().unwrap().get(0), Some("N H0 aromatic ring"));
//! assert_eq!(pyridine.edge_label(0, 1), Some("aromatic"));
//! assert_eq!(pyridine, graphent_molecules::from_smiles("n1ccccc1")?);
//! # Ok::<(), graphent_molecules::Error>(())
//! ```
//!
//! | Part | Meaning |
//! |---|---|
//! | Node | An atom, in the order written. A hydrogen on one other element is counted, not drawn |
//! | Node label, key `atom` | Words: the element (`*` if unknown), `H` with the hydrogen count, then any of a charge such as `+1`, `aromatic` and `ring` |
//! | Edge label, key `bond` | `single`, `double`, `triple`, `quadruple` or `aromatic`. A dative bond is `single` |
//!
//! Valence and aromaticity follow RDKit's rules, except that the centre of a complex may have any
//! number of bonds. Stereochemistry and isotopes are dropped. Tautomers,
//! salts and protonation states stay as they were written.

mod error;
mod limits;
mod molfile;
mod ogb;
mod perception;
mod sdf;
mod smiles;
mod structure;

pub use error::Error;
pub use molfile::from_molfile;
pub use ogb::from_ogb;
pub use sdf::{SdfRecord, sdf_records};
pub use smiles::from_smiles;

/// The most atoms that a molecule may list, hydrogens included.
pub const MAX_ATOMS: usize = 10_000;

/// The most independent rings in one molecule. The cost of finding aromatic ones grows steeply.
pub const MAX_RINGS: usize = 250;

/// The most wildcard atoms in one ring system that is written as aromatic. Each doubles the search
/// for a Kekulé form. The centre of a complex counts as one if the molecule breaks a valence rule.
pub const MAX_RING_WILDCARDS: usize = 12;
