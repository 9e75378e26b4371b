//! Entries are words after `M  V30`, and a final hyphen continues one on the next line.

use std::collections::HashMap;

use chematic_core::BondOrder;

use super::Lines;
use super::table::{self, ATOM, BOND, ListedAtom, Table};
use crate::Error;

pub fn read(lines: &mut Lines<'_>) -> Result<Table, Error> {
    expect(lines, "BEGIN CTAB")?;
    let (atoms, bonds) = parse(lines, "COUNTS", counts)?;
    let mut table = Table::with_capacity(atoms, bonds)?;
    let mut positions = HashMap::new();
    if atoms > 0 {
        expect(lines, "BEGIN ATOM")?;
        for position in 0..atoms as u32 {
            let (id, atom) = parse(lines, ATOM, atom)?;
            if positions.insert(id, position).is_some() {
                return Err(lines.error("an atom with a number of its own"));
            }
            table.atoms.push(atom);
        }
        expect(lines, "END ATOM")?;
    }
    if bonds > 0 {
        expect(lines, "BEGIN BOND")?;
        for _ in 0..bonds {
            table.bonds.push(parse(lines, BOND, |words| bond(words, &positions))?);
        }
        expect(lines, "END BOND")?;
    }
    Ok(table)
}

fn counts(words: &[&str]) -> Option<(usize, usize)> {
    let ["COUNTS", atoms, bonds, ..] = words else { return None };
    atoms.parse().ok().zip(bonds.parse().ok())
}

fn atom(words: &[&str]) -> Option<(u32, ListedAtom)> {
    let [id, symbol, _x, _y, _z, options @ ..] = words else { return None };
    let mut atom = ListedAtom::new(symbol)?;
    for (key, value) in options.iter().filter_map(|option| option.split_once('=')) {
        match (key.to_ascii_uppercase().as_str(), value) {
            ("CHG", _) => atom.charge = value.parse().ok()?,
            ("RAD", _) => atom.radical_electrons = table::radical_electrons(value.parse().ok()?)?,
            ("VAL", "0") => {}
            ("VAL", "-1") => atom.valence = Some(0),
            ("VAL", _) => atom.valence = Some(value.parse().ok()?),
            _ => {}
        }
    }
    Some((id.parse().ok()?, atom))
}

fn bond(words: &[&str], positions: &HashMap<u32, u32>) -> Option<(u32, u32, BondOrder)> {
    let [_id, kind, from, to, ..] = words else { return None };
    let position = |id: &str| positions.get(&id.parse().ok()?).copied();
    Some((position(from)?, position(to)?, table::bond_order(kind.parse().ok()?)?))
}

fn expect(lines: &mut Lines<'_>, entry: &'static str) -> Result<(), Error> {
    parse(lines, entry, |words| words.join(" ").eq_ignore_ascii_case(entry).then_some(()))
}

fn parse<T>(
    lines: &mut Lines<'_>,
    expected: &'static str,
    read: impl FnOnce(&[&str]) -> Option<T>,
) -> Result<T, Error> {
    let mut entry = String::new();
    loop {
        let line = lines.next(expected)?.trim_end();
        let part = line.strip_prefix("M  V30 ").ok_or(lines.error(expected))?;
        entry += part.strip_suffix('-').unwrap_or(part);
        if !part.ends_with('-') {
            let words: Vec<&str> = entry.split_whitespace().collect();
            return read(&words).ok_or(lines.error(expected));
        }
    }
}
