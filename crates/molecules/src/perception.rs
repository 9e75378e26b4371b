//! From a molecule as it was written to its hydrogen counts and aromatic rings.

use std::panic::{UnwindSafe, catch_unwind};

use chematic_core::{BondOrder, Element, Molecule, MoleculeBuilder};
use chematic_smiles::{RdkitSmilesError, rdkit_sanitized_model};
use graphent_core::Graph;

use crate::Error;
use crate::limits::{check_shape, check_wildcards};
use crate::structure::{Atom, Bond, Structure};

/// The graph of the molecule that `read` gives. The chemistry crates are young, so a panic of
/// theirs fails this molecule and not the program.
pub fn graph_of(
    read: impl FnOnce() -> Result<Molecule, Error> + UnwindSafe,
) -> Result<Graph, Error> {
    let failed = |_| Error::Chemistry { reason: "its structure could not be worked out".into() };
    catch_unwind(|| perceive(&read()?)).map_err(failed)??.into_graph()
}

fn perceive(written: &Molecule) -> Result<Structure, Error> {
    check_shape(written)?;
    check_wildcards(written)?;
    let mut model = rdkit_sanitized_model(written);
    if model.is_err() {
        let relaxed = without_valence_rules_for_complexes(written);
        check_wildcards(&relaxed)?;
        model = rdkit_sanitized_model(&relaxed).or(model);
    }
    let model = model.map_err(|error| {
        let (RdkitSmilesError::Sanitization(reason) | RdkitSmilesError::Unsupported(reason)) =
            error;
        Error::Chemistry { reason }
    })?;
    let atoms = written.atoms().zip(&model.atoms).map(|((_, atom), perceived)| {
        let (aromatic, charge, hydrogens) = perceived.unwrap_or_default();
        let element = (!atom.wildcard).then_some(atom.element);
        Atom { element, hydrogens: Some(hydrogens.into()), charge: Some(charge), aromatic }
    });
    let bonds = written.bonds().zip(&model.bonds).map(|((_, bond), order)| {
        let kind = match order {
            Some(BondOrder::Double) => Bond::Double,
            Some(BondOrder::Triple) => Bond::Triple,
            Some(BondOrder::Quadruple) => Bond::Quadruple,
            Some(BondOrder::Aromatic) => Bond::Aromatic,
            _ => Bond::Single,
        };
        (bond.atom1.0, bond.atom2.0, kind)
    });
    let mut structure = Structure { atoms: atoms.collect(), bonds: bonds.collect() };
    structure.retain(&model.atoms.iter().map(Option::is_some).collect::<Vec<_>>());
    Ok(structure)
}

/// Databases draw the centre of a complex, such as aluminium oxalate, with more bonds than its
/// valence allows. That is no mistake, so such atoms stand in as wildcards, which have no rules.
fn without_valence_rules_for_complexes(written: &Molecule) -> Molecule {
    let mut builder = MoleculeBuilder::new();
    for (index, atom) in written.atoms() {
        let is_organic = atom.element.is_organic_subset() && atom.element != Element::B;
        let mut atom = atom.clone();
        let (degree, hydrogens) = (written.degree(index), atom.hydrogen_count.unwrap_or(0));
        atom.wildcard |= !is_organic && degree >= 3 && degree + usize::from(hydrogens) >= 4;
        builder.add_atom(atom);
    }
    for (_, bond) in written.bonds() {
        builder.add_bond(bond.atom1, bond.atom2, bond.order).expect("the bonds of a molecule");
    }
    builder.build()
}
