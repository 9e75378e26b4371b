use graphent_core::Graph;

use crate::error::check_limit;
use crate::{Error, MAX_ATOMS, perception};

/// Room for a bracket atom with its bond and ring closures, many times over.
const MAX_LENGTH: usize = 20 * MAX_ATOMS;

/// Reads one SMILES string. Surrounding space and a CXSMILES extension (` |...|`) are ignored.
///
/// ```
/// let salt = graphent_molecules::from_smiles("CC(=O)[O-].[K+]")?;
/// let atoms: Vec<&str> = salt.labels().unwrap().iter().collect();
/// assert_eq!(atoms, ["C H3", "C H0", "O H0", "O H0 -1", "K H0 +1"]);
/// # Ok::<(), graphent_molecules::Error>(())
/// ```
///
/// # Errors
/// The text is not SMILES, or the molecule is impossible, empty or past a limit.
pub fn from_smiles(text: &str) -> Result<Graph, Error> {
    let smiles = match text.trim().split_once(char::is_whitespace) {
        Some((smiles, rest)) if rest.trim_start().starts_with('|') => smiles,
        _ => text.trim(),
    };
    if smiles.is_empty() {
        return Err(Error::Empty);
    }
    check_limit("characters", smiles.len(), MAX_LENGTH)?;
    // This is the plain grammar. `parse` adds a valence check that perception repeats.
    let invalid = |error: chematic_smiles::SmilesError| Error::Smiles { reason: error.to_string() };
    perception::graph_of(|| chematic_smiles::parse_template(smiles).map_err(invalid))
}
