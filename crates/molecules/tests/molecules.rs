//! One molecule is one graph, from every source, and what is no molecule is an error.

use graphent_core::Graph;
use graphent_molecules::{
    Error, MAX_ATOMS, MAX_RING_WILDCARDS, MAX_RINGS, from_molfile, from_ogb, from_smiles,
    sdf_records,
};

fn smiles(text: &str) -> Graph {
    from_smiles(text).unwrap()
}

fn atoms(graph: &Graph) -> Vec<&str> {
    graph.labels().unwrap().iter().collect()
}

/// A V2000 file. An atom is its symbol and, in their columns, the fields after it.
fn v2000(atoms: &[&str], bonds: &[(usize, usize, u8)], properties: &str) -> String {
    let (atom_count, bond_count) = (atoms.len(), bonds.len());
    let mut text = format!("\n\n\n{atom_count:3}{bond_count:3}  0  0  0  0  0  0  0  0999 V2000\n");
    text.extend(atoms.iter().map(|atom| format!("    0.0000    0.0000    0.0000 {atom}\n")));
    text.extend(bonds.iter().map(|(from, to, kind)| format!("{from:3}{to:3}{kind:3}\n")));
    text + properties + "M  END\n"
}

fn ring(size: usize, kind: u8) -> Vec<(usize, usize, u8)> {
    (1..=size).map(|atom| (atom, atom % size + 1, kind)).collect()
}

#[test]
fn spellings_of_one_molecule_agree() {
    for (one, other) in [
        ("C1=CC=CC=C1", "c1ccccc1"),
        ("[H]OC", "OC"),
        ("[2H]C([2H])([2H])O", "CO"),
        ("[H]/N=C(/C)N", "N=C(C)N"),
        ("C[C@H](N)/C=C/F", "CC(N)C=CF"),
        ("CN(=O)=O", "C[N+]([O-])=O"),
        ("O=C1C=CC=CN1", "O=c1cccc[nH]1"),
        ("C%12CC%12", " C1CC1 |$;;$|\r\n"),
    ] {
        assert_eq!(smiles(one), smiles(other), "{one}");
    }
    assert_eq!(smiles("N(O)1CCC1"), smiles("N1(O)CCC1"));
}

#[test]
fn labels_say_what_an_atom_is() {
    let thiazole = smiles("Cc1cscn1");
    let rings =
        ["C H0", "C H1", "S H0", "C H1", "N H0"].map(|atom| format!("{atom} aromatic ring"));
    assert_eq!(atoms(&thiazole)[0], "C H3");
    assert_eq!(atoms(&thiazole)[1..], rings);
    assert!(thiazole.is_molecule());
    assert_eq!(
        atoms(&smiles("[H][H].[H+].*[NH3+]")),
        ["H H0", "H H0", "H H0 +1", "* H0", "N H3 +1"]
    );
    assert_eq!(atoms(&smiles("C1CC1CC1CC1"))[2..5], ["C H1 ring", "C H2", "C H1 ring"]);
    assert_eq!(atoms(&smiles("F[Al](F)(F)(F)(F)F"))[1], "Al H0");
    assert_eq!(atoms(&smiles("C[GeH2+](C)C"))[1], "Ge H2 +1");
}

#[test]
fn the_bond_between_two_aromatic_rings_is_single() {
    let graph = smiles("c1ccccc1c1ccncc1");
    let aromatic = graph.edge_labels().unwrap().iter().filter(|&bond| bond == "aromatic");
    assert_eq!((aromatic.count(), graph.edge_label(5, 6)), (12, Some("single")));
}

#[test]
fn what_is_no_molecule_is_refused() {
    for text in ["C1CC", "C(C", "CC O", "Xx", "é", "C=", "C12CC12"] {
        assert!(matches!(from_smiles(text), Err(Error::Smiles { .. })), "{text}");
    }
    for text in ["C(C)(C)(C)(C)C", "c1cccc1", "cc"] {
        assert!(matches!(from_smiles(text), Err(Error::Chemistry { .. })), "{text}");
    }
    assert!(matches!(from_smiles("C11"), Err(Error::Bond { .. })));
    assert_eq!(from_smiles(" "), Err(Error::Empty));
}

#[test]
fn limits_hold() {
    assert_eq!(smiles(&"C".repeat(MAX_ATOMS)).node_count(), MAX_ATOMS);
    for (unit, count) in [("C", MAX_ATOMS + 1), ("C1CC1", MAX_RINGS + 1), ("C", 1 << 20)] {
        assert!(matches!(from_smiles(&unit.repeat(count)), Err(Error::TooLarge { .. })));
    }
}

#[test]
fn wildcards_are_limited_only_in_aromatic_ring_systems() {
    let (most, over) = (MAX_RING_WILDCARDS, MAX_RING_WILDCARDS + 1);
    let stars = |count| "*".repeat(count);
    assert_eq!(smiles(&format!("c1{}c1", stars(most))).node_count(), most + 2);
    assert_eq!(smiles(&format!("C1{}C1c1ccccc1", stars(over))).node_count(), over + 8);
    assert_eq!(smiles(&"c1c*cc(c1)".repeat(over)).node_count(), 6 * over);
    let atoms = [vec!["C"], vec!["*"; over]].concat();
    for refused in [
        from_smiles(&format!("c1{}c1", stars(over))),
        from_smiles(&format!("C1:{}C1", stars(over))),
        from_smiles(&format!("c1{}c1", "[Al](F)(F)(F)(F)".repeat(over))),
        from_smiles("c7SS0oo*:In*7ncSo*7*cccc*7***************/*******So0S"),
        from_molfile(&v2000(&atoms, &ring(over + 1, 4), "")),
    ] {
        assert!(
            matches!(refused, Err(Error::TooLarge { limit, .. }) if limit == most),
            "{refused:?}"
        );
    }
}

#[test]
fn molfiles_give_the_graphs_of_their_smiles() {
    let pair = [(1, 2, 1)];
    for (text, expected) in [
        (v2000(&["C", "O", "H"], &[(1, 2, 1), (2, 3, 1)], ""), "CO"),
        (v2000(&["C"; 6], &ring(6, 4), ""), "c1ccccc1"),
        (v2000(&["C", "N   0  3"], &pair, ""), "C[NH3+]"),
        (v2000(&["C   0  3", "O"], &pair, "M  CHG  1   2  -1\n"), "C[O-]"),
        (v2000(&["C", "O"], &pair, "M  RAD  1   2   2\n"), "C[O]"),
        (v2000(&["C", "CL"], &pair, "A    1\nM  END\n"), "CCl"),
        (v2000(&["C   0  0  0  0  0  2", "Na  0  0  0  0  0 15"], &[], ""), "[CH2].[Na]"),
        (v2000(&["C"; 120], &ring(120, 1), ""), &format!("C1{}1", "C".repeat(119))),
    ] {
        for text in [&text, &text.replace('\n', "\r\n"), &text[1..], &format!("\n{text}")] {
            assert_eq!(from_molfile(text), Ok(smiles(expected)), "{text}");
        }
    }
}

#[test]
fn v3000_joins_lines_and_follows_atom_numbers() {
    let entries = "BEGIN CTAB\nCOUNTS 2 1 0 0 0\nBEGIN ATOM\n7 C 0 0 0 0\n3 O 0 0 0 0 CH-\nG=-1\n\
        END ATOM\nBEGIN BOND\n1 1 3 7\nEND BOND\nEND CTAB";
    let body: String = entries.lines().map(|entry| format!("M  V30 {entry}\n")).collect();
    let text = format!("\n\n\n  0  0  0     0  0            999 V3000\n{body}M  END\n");
    assert_eq!(from_molfile(&text), Ok(smiles("C[O-]")));
    assert!(from_molfile(&text.replace("COUNTS 2", "COUNTS 1")).is_err());
}

#[test]
fn a_damaged_molfile_names_its_line() {
    let good = v2000(&["C", "O"], &[(1, 2, 1)], "");
    for (from, to, at) in [
        (" O\n", " Oo\n", 6),
        ("  1  2  1", "  1  3  1", 7),
        ("  1  2  1", "  1  2  8", 7),
        ("  2  1  0", "  2  0  0", 7),
        ("M  END\n", "", 8),
        ("M  END", "M  CHG  2   1   1\nM  END", 8),
    ] {
        let result = from_molfile(&good.replace(from, to));
        assert!(matches!(result, Err(Error::Molfile { line, .. }) if line == at), "{result:?}");
    }
}

#[test]
fn sdf_records_keep_titles_items_and_lines_past_a_bad_one() {
    let water = v2000(&["O"], &[], "");
    let text = format!(
        "{water}>  <a>  (1)\n>10\n\n> <b>\nx\ny\n> <empty>\n\n$$$$\nbad\n$$$$\nlast {water}$$$$\n\n"
    );
    for text in [text.replace('\n', "\r\n"), text] {
        let records: Vec<_> = sdf_records(&text).collect();
        let heads: Vec<_> = records.iter().map(|record| (record.title(), record.line())).collect();
        assert_eq!(heads, [("", 1), ("bad", 16), ("last", 18)]);
        let items = [("a", ">10"), ("b", "x\ny"), ("empty", "")];
        assert_eq!(records[0].items(), items.map(|(name, value)| (name, value.to_owned())));
        assert!(matches!(records[1].graph(), Err(Error::Molfile { line: 17, .. })));
        assert_eq!(records[2].graph(), Ok(smiles("O")));
    }
}

#[test]
fn ogb_codes_are_checked() {
    let atoms = [[5, 0, 3, 5, 2, 0, 1, 0, 0], [6, 0, 3, 6, 2, 0, 1, 0, 0]];
    assert_eq!(from_ogb(&atoms, &[(0, 1, 1), (1, 0, 1)]), Ok(smiles("C=[NH2+]")));
    for bonds in [&[(0, 1, 1), (1, 0, 0)][..], &[(0, 2, 0)], &[(1, 1, 0)], &[(0, 1, 5)]] {
        assert!(from_ogb(&atoms, bonds).is_err());
    }
    assert!(from_ogb(&[[119, 0, 0, 5, 0, 0, 0, 0, 0]], &[]).is_err());
}
