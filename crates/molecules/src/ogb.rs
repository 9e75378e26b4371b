use chematic_core::Element;
use graphent_core::Graph;

use crate::error::check_limit;
use crate::structure::{Atom, Bond, Structure};
use crate::{Error, MAX_ATOMS};

/// Builds a molecule from the Open Graph Benchmark's codes.
///
/// `atoms` are rows of `node-feat.csv`. A bond is a row of `edge.csv` with the first column of
/// `edge-feat.csv`; it may be listed once or each way. The codes do not tell a charge beyond 5 or
/// more than 8 hydrogens, which are labelled `charged` and `H?`.
///
/// ```
/// let atoms = [[5, 0, 4, 5, 3, 0, 2, 0, 0], [7, 0, 2, 5, 1, 0, 2, 0, 0]];
/// let methanol = graphent_molecules::from_ogb(&atoms, &[(0, 1, 0)])?;
/// assert_eq!(methanol, graphent_molecules::from_smiles("CO")?);
/// # Ok::<(), graphent_molecules::Error>(())
/// ```
///
/// # Errors
/// A code is unknown, a bond cannot exist, or there are no atoms or too many.
pub fn from_ogb(atoms: &[[u32; 9]], bonds: &[(u32, u32, u32)]) -> Result<Graph, Error> {
    if atoms.is_empty() {
        return Err(Error::Empty);
    }
    check_limit("atoms", atoms.len(), MAX_ATOMS)?;
    let mut bonds: Vec<_> =
        bonds.iter().map(|&listed| bond(listed, atoms.len())).collect::<Result<_, _>>()?;
    bonds.sort_unstable_by_key(|&(from, to, _)| (from, to));
    bonds.dedup();
    if let Some(&[(from, to, _), _]) =
        bonds.windows(2).find(|pair| (pair[0].0, pair[0].1) == (pair[1].0, pair[1].1))
    {
        return Err(Error::Bond { from, to, fault: "is listed with two types" });
    }
    Structure { atoms: atoms.iter().map(atom).collect::<Result<_, _>>()?, bonds }.into_graph()
}

fn atom(&[element, _, _, charge, hydrogens, _, _, aromatic, _]: &[u32; 9]) -> Result<Atom, Error> {
    Ok(Atom {
        element: known("an element", element, 118)?
            .and_then(|code| Element::from_atomic_number(code + 1)),
        hydrogens: known("a hydrogen count", hydrogens, 9)?.map(u32::from),
        charge: known("a charge", charge, 11)?.map(|code| code.cast_signed() - 5),
        aromatic: known("aromaticity", aromatic, 1)?.is_none(),
    })
}

fn bond((from, to, code): (u32, u32, u32), atom_count: usize) -> Result<(u32, u32, Bond), Error> {
    if from == to {
        return Err(Error::Bond { from, to, fault: "joins an atom to itself" });
    }
    if from.max(to) as usize >= atom_count {
        return Err(Error::Bond { from, to, fault: "names an atom that is not listed" });
    }
    // The remaining code, "other", is given to dative bonds.
    let kinds = [Bond::Single, Bond::Double, Bond::Triple, Bond::Aromatic, Bond::Single];
    let kind = kinds.get(code as usize).ok_or(Error::OgbCode { feature: "a bond type", code })?;
    Ok((from.min(to), from.max(to), *kind))
}

/// A code below `last`, or `None` for `last` itself, which most features keep for "other".
fn known(feature: &'static str, code: u32, last: u8) -> Result<Option<u8>, Error> {
    match u8::try_from(code) {
        Ok(code) if code <= last => Ok((code < last).then_some(code)),
        _ => Err(Error::OgbCode { feature, code }),
    }
}
