//! What is refused before perception, whose time could otherwise run away.

use chematic_core::{BondOrder, Molecule};
use petgraph::unionfind::UnionFind;

use crate::error::check_limit;
use crate::structure::ring_bonds;
use crate::{Error, MAX_ATOMS, MAX_RING_WILDCARDS, MAX_RINGS};

pub fn check_shape(molecule: &Molecule) -> Result<(), Error> {
    if molecule.atom_count() == 0 {
        return Err(Error::Empty);
    }
    check_limit("atoms", molecule.atom_count(), MAX_ATOMS)?;
    let (mut joined, mut rings) = (UnionFind::new(molecule.atom_count()), 0);
    for (_, bond) in molecule.bonds() {
        let (from, to) = (bond.atom1.0, bond.atom2.0);
        if from == to {
            return Err(Error::Bond { from, to, fault: "joins an atom to itself" });
        }
        rings += usize::from(!joined.union(from, to));
    }
    check_limit("rings", rings, MAX_RINGS)
}

/// The search for a Kekulé form may try every subset of the wildcards in a ring system.
pub fn check_wildcards(molecule: &Molecule) -> Result<(), Error> {
    let wildcards = || molecule.atoms().filter(|(_, atom)| atom.wildcard);
    if wildcards().count() <= MAX_RING_WILDCARDS {
        return Ok(());
    }
    let atom_count = molecule.atom_count();
    let ends: Vec<_> = molecule.bonds().map(|(_, bond)| (bond.atom1.0, bond.atom2.0)).collect();
    let mut systems = UnionFind::new(atom_count);
    for (from, to) in ring_bonds(atom_count, &ends) {
        systems.union(from, to);
    }
    let mut counts = vec![0; atom_count];
    wildcards().for_each(|(index, _)| counts[systems.find(index.0) as usize] += 1);
    let marked = molecule.atoms().filter(|(_, atom)| atom.aromatic).map(|(index, _)| index);
    let bonds = molecule.bonds().filter(|(_, bond)| bond.order == BondOrder::Aromatic);
    let aromatic = marked.chain(bonds.flat_map(|(_, bond)| [bond.atom1, bond.atom2]));
    let most = aromatic.map(|index| counts[systems.find(index.0) as usize]).max().unwrap_or(0);
    let what = "wildcards and centres of complexes in one aromatic ring system";
    check_limit(what, most, MAX_RING_WILDCARDS)
}
