//! The form that every source is brought to, and its labels.

use std::fmt;
use std::sync::{Arc, LazyLock};

use chematic_core::Element;
use graphent_core::{Direction, Graph, GraphBuilder, Labels};
use petgraph::graph::UnGraph;
use petgraph::visit::EdgeRef;

use crate::Error;

#[derive(Clone, Copy, PartialEq)]
pub struct Atom {
    /// `None` where the source does not say, as for the two below.
    pub element: Option<Element>,
    pub hydrogens: Option<u32>,
    pub charge: Option<i8>,
    pub aromatic: bool,
}

/// The discriminants are positions in `BOND_NAMES`.
#[derive(Clone, Copy, PartialEq)]
pub enum Bond {
    Single,
    Double,
    Triple,
    Quadruple,
    Aromatic,
}

static BOND_NAMES: LazyLock<Arc<[String]>> = LazyLock::new(|| {
    ["single", "double", "triple", "quadruple", "aromatic"].map(String::from).into()
});

pub struct Structure {
    pub atoms: Vec<Atom>,
    /// Each once, between two different atoms that exist.
    pub bonds: Vec<(u32, u32, Bond)>,
}

impl Structure {
    pub fn into_graph(mut self) -> Result<Graph, Error> {
        self.fold_hydrogens();
        let ends: Vec<_> = self.bonds.iter().map(|&(from, to, _)| (from, to)).collect();
        let atoms = self.atom_labels(&ring_members(self.atoms.len(), &ends))?.with_key("atom");
        let codes = self.bonds.iter().map(|&(_, _, bond)| bond as u32).collect();
        let bonds = Labels::from_codes(BOND_NAMES.clone(), codes)?.with_key("bond");
        let builder = GraphBuilder::from_parts(Direction::Undirected, self.atoms.len(), ends, None);
        Ok(builder.build_labeled(&bonds)?.with_labels(atoms)?.with_molecule_mark())
    }

    /// Counts the hydrogens that are still atoms only to carry an isotope or a stereo mark.
    fn fold_hydrogens(&mut self) {
        let is_hydrogen = |atom: &Atom| atom.element == Some(Element::H);
        if !self.atoms.iter().any(is_hydrogen) {
            return;
        }
        let mut partners = vec![Vec::new(); self.atoms.len()];
        for &(from, to, _) in &self.bonds {
            partners[from as usize].push(to as usize);
            partners[to as usize].push(from as usize);
        }
        let mut kept = vec![true; self.atoms.len()];
        for (index, partners) in partners.iter().enumerate() {
            let atom = self.atoms[index];
            if let &[host] = &partners[..]
                && is_hydrogen(&atom)
                && atom.charge == Some(0)
                && !is_hydrogen(&self.atoms[host])
            {
                kept[index] = false;
                self.atoms[host].hydrogens = self.atoms[host].hydrogens.map(|count| count + 1);
            }
        }
        self.retain(&kept);
    }

    /// Drops the other atoms, and their bonds.
    pub fn retain(&mut self, kept: &[bool]) {
        let next = |count: &mut u32, &kept: &bool| {
            Some(std::mem::replace(count, *count + u32::from(kept)))
        };
        let new_index: Vec<u32> = kept.iter().scan(0, next).collect();
        self.bonds.retain_mut(|(from, to, _)| {
            let [old_from, old_to] = [*from as usize, *to as usize];
            (*from, *to) = (new_index[old_from], new_index[old_to]);
            kept[old_from] && kept[old_to]
        });
        let mut kept = kept.iter();
        self.atoms.retain(|_| kept.next() == Some(&true));
    }

    fn atom_labels(&self, in_ring: &[bool]) -> Result<Labels, Error> {
        let mut distinct = Vec::new();
        let mut encode = |label: AtomLabel| {
            distinct.iter().position(|&known| known == label).unwrap_or_else(|| {
                distinct.push(label);
                distinct.len() - 1
            }) as u32
        };
        let labels = self.atoms.iter().zip(in_ring);
        let codes = labels.map(|(&atom, &in_ring)| encode(AtomLabel { atom, in_ring })).collect();
        Ok(Labels::from_codes(distinct.iter().map(AtomLabel::to_string).collect(), codes)?)
    }
}

/// The bonds that are no bridges.
pub fn ring_bonds(atom_count: usize, bonds: &[(u32, u32)]) -> impl Iterator<Item = (u32, u32)> {
    let mut graph = UnGraph::<(), ()>::with_capacity(atom_count, bonds.len());
    graph.extend_with_edges(bonds);
    let mut is_bridge = vec![false; bonds.len()];
    petgraph::algo::bridges(&graph).for_each(|bond| is_bridge[bond.id().index()] = true);
    bonds.iter().zip(is_bridge).filter(|(_, is_bridge)| !is_bridge).map(|(&bond, _)| bond)
}

fn ring_members(atom_count: usize, bonds: &[(u32, u32)]) -> Vec<bool> {
    let mut in_ring = vec![false; atom_count];
    for (from, to) in ring_bonds(atom_count, bonds) {
        (in_ring[from as usize], in_ring[to as usize]) = (true, true);
    }
    in_ring
}

#[derive(Clone, Copy, PartialEq)]
struct AtomLabel {
    atom: Atom,
    in_ring: bool,
}

/// Saved models know atoms by this text, so it must not change.
impl fmt::Display for AtomLabel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.atom.element.map_or("*", Element::symbol))?;
        match self.atom.hydrogens {
            Some(count) => write!(f, " H{count}")?,
            None => f.write_str(" H?")?,
        }
        match self.atom.charge {
            Some(0) => {}
            Some(charge) => write!(f, " {charge:+}")?,
            None => f.write_str(" charged")?,
        }
        f.write_str(if self.atom.aromatic { " aromatic" } else { "" })?;
        f.write_str(if self.in_ring { " ring" } else { "" })
    }
}
