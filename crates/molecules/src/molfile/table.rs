//! What both versions say about atoms and bonds.

use chematic_core::{Atom, AtomIdx, BondOrder, Element, MolError, Molecule, MoleculeBuilder};

use crate::error::check_limit;
use crate::{Error, MAX_ATOMS, MAX_RINGS};

pub const ATOM: &str = "an atom with a known element";
pub const BOND: &str = "a bond between listed atoms, of type 1, 2, 3, 4 or 9";

pub struct Table {
    pub atoms: Vec<ListedAtom>,
    pub bonds: Vec<(u32, u32, BondOrder)>,
}

pub struct ListedAtom {
    /// `None` for a placeholder such as an R group.
    element: Option<Element>,
    pub charge: i8,
    /// Electrons that are in no bond, and so displace hydrogens.
    pub radical_electrons: u8,
    /// Bond orders and hydrogens together, if the file states that.
    pub valence: Option<u8>,
}

impl ListedAtom {
    pub fn new(symbol: &str) -> Option<Self> {
        let (first, rest) = symbol.split_at_checked(1)?;
        let element = match symbol {
            "D" | "T" => Some(Element::H),
            "*" | "A" | "Q" | "X" | "R#" => None,
            _ if first == "R" && rest.bytes().all(|byte| byte.is_ascii_digit()) => None,
            _ => Some(Element::from_symbol(&(first.to_owned() + &rest.to_ascii_lowercase()))?),
        };
        Some(Self { element, charge: 0, radical_electrons: 0, valence: None })
    }
}

/// For the codes of no radical, a singlet, a doublet and a triplet.
pub fn radical_electrons(code: i8) -> Option<u8> {
    [0, 2, 1, 2].get(usize::try_from(code).ok()?).copied()
}

/// The other types are search patterns and hydrogen bonds.
pub fn bond_order(code: u8) -> Option<BondOrder> {
    match code {
        1 => Some(BondOrder::Single),
        2 => Some(BondOrder::Double),
        3 => Some(BondOrder::Triple),
        4 => Some(BondOrder::Aromatic),
        9 => Some(BondOrder::Dative),
        _ => None,
    }
}

impl Table {
    pub fn with_capacity(atoms: usize, bonds: usize) -> Result<Self, Error> {
        check_limit("atoms", atoms, MAX_ATOMS)?;
        check_limit("rings", bonds.saturating_sub(atoms), MAX_RINGS)?;
        Ok(Self { atoms: Vec::with_capacity(atoms), bonds: Vec::with_capacity(bonds) })
    }

    pub fn into_molecule(self) -> Result<Molecule, Error> {
        // In halves, since an aromatic bond counts one and a half.
        let mut used = vec![0_u32; self.atoms.len()];
        let mut aromatic = vec![false; self.atoms.len()];
        for &(from, to, order) in &self.bonds {
            for (atom, is_donor) in [(from as usize, true), (to as usize, false)] {
                aromatic[atom] |= order == BondOrder::Aromatic;
                used[atom] += match order {
                    BondOrder::Aromatic => 3,
                    BondOrder::Dative if is_donor => 0,
                    _ => 2 * u32::from(order.order_int()),
                };
            }
        }
        let mut builder = MoleculeBuilder::with_capacity(self.atoms.len(), self.bonds.len());
        for ((listed, used), aromatic) in self.atoms.iter().zip(used).zip(aromatic) {
            let hydrogen_count = listed.stated_hydrogens(u8::try_from(used / 2).unwrap_or(u8::MAX));
            let plain = listed.element.map_or_else(Atom::wildcard, Atom::new);
            builder.add_atom(Atom { charge: listed.charge, hydrogen_count, aromatic, ..plain });
        }
        for (from, to, order) in self.bonds {
            let twice = |_: MolError| Error::Bond { from, to, fault: "is listed twice" };
            builder.add_bond(AtomIdx(from), AtomIdx(to), order).map_err(twice)?;
        }
        Ok(builder.build())
    }
}

impl ListedAtom {
    /// The hydrogen count, where it is not the usual one for an atom whose bonds add to `used`.
    fn stated_hydrogens(&self, used: u8) -> Option<u8> {
        if let Some(valence) = self.valence {
            return Some(valence.saturating_sub(used));
        }
        if self.radical_electrons == 0 {
            return None;
        }
        // An ion has the valences of the element with as many electrons.
        let number =
            self.element?.atomic_number().checked_add_signed(self.charge.checked_neg()?)?;
        let taken = used.saturating_add(self.radical_electrons);
        let valences = Element::from_atomic_number(number)?.normal_valences();
        Some(valences.iter().find_map(|valence| valence.checked_sub(taken)).unwrap_or(0))
    }
}
