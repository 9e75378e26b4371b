//! Fields have fixed columns, and run together once numbers reach three digits.

use std::ops::Range;
use std::str::FromStr;

use chematic_core::BondOrder;

use super::table::{self, ATOM, BOND, ListedAtom, Table};
use super::{Lines, is_end};
use crate::Error;

pub fn read(counts: &str, lines: &mut Lines<'_>) -> Result<Table, Error> {
    let count = |columns| field(counts, columns)?.parse::<usize>().ok();
    let (atoms, bonds) = count(0..3).zip(count(3..6)).ok_or(lines.error("a counts line"))?;
    let mut table = Table::with_capacity(atoms, bonds)?;
    for _ in 0..atoms {
        table.atoms.push(atom(lines.next(ATOM)?).ok_or(lines.error(ATOM))?);
    }
    for _ in 0..bonds {
        table.bonds.push(bond(lines.next(BOND)?, atoms).ok_or(lines.error(BOND))?);
    }
    read_properties(lines, &mut table.atoms)?;
    Ok(table)
}

fn atom(line: &str) -> Option<ListedAtom> {
    let mut atom = ListedAtom::new(field(line, 30..34)?)?;
    match number::<i8>(line, 36..39)? {
        0 => {}
        4 => atom.radical_electrons = 1,
        code @ 1..=7 => atom.charge = 4 - code,
        _ => return None,
    }
    atom.valence = match number(line, 48..51)? {
        0 => None,
        15 => Some(0),
        valence => Some(valence),
    };
    Some(atom)
}

fn bond(line: &str, atom_count: usize) -> Option<(u32, u32, BondOrder)> {
    let end = |columns| {
        number::<u32>(line, columns)?.checked_sub(1).filter(|&atom| (atom as usize) < atom_count)
    };
    Some((end(0..3)?, end(3..6)?, table::bond_order(number(line, 6..9)?)?))
}

fn read_properties(lines: &mut Lines<'_>, atoms: &mut [ListedAtom]) -> Result<(), Error> {
    let mut superseded = false;
    loop {
        let line = lines.next("\"M  END\"")?;
        match line.split_at_checked(6) {
            _ if is_end(line) => return Ok(()),
            Some((kind @ ("M  CHG" | "M  RAD"), entries)) => {
                // One such line voids every charge and radical of the atom block.
                if !std::mem::replace(&mut superseded, true) {
                    atoms
                        .iter_mut()
                        .for_each(|atom| (atom.charge, atom.radical_electrons) = (0, 0));
                }
                set_properties(kind, entries, atoms)
                    .ok_or(lines.error("a count, and that many pairs of an atom and its value"))?;
            }
            // Its next line is free text.
            _ if line.starts_with("A  ") || line.starts_with("G  ") => drop(lines.next("a name")?),
            _ if bond(line, atoms.len()).is_some() => {
                return Err(lines.error("no more bonds than the counts line gives"));
            }
            _ => {}
        }
    }
}

fn set_properties(kind: &str, entries: &str, atoms: &mut [ListedAtom]) -> Option<()> {
    let mut words = entries.split_whitespace();
    for _ in 0..words.next()?.parse::<u8>().ok()? {
        let atom = atoms.get_mut(words.next()?.parse::<usize>().ok()?.checked_sub(1)?)?;
        let value = words.next()?.parse().ok()?;
        match kind {
            "M  CHG" => atom.charge = value,
            _ => atom.radical_electrons = table::radical_electrons(value)?,
        }
    }
    words.next().is_none().then_some(())
}

/// Lines may stop short of their last fields.
fn field(line: &str, columns: Range<usize>) -> Option<&str> {
    line.get(columns.start.min(line.len())..columns.end.min(line.len())).map(str::trim)
}

/// A blank field is zero.
fn number<T: FromStr + Default>(line: &str, columns: Range<usize>) -> Option<T> {
    match field(line, columns)? {
        "" => Some(T::default()),
        text => text.parse().ok(),
    }
}
