//! Files of molecules.

use graphent_data::{Limits, Reader};

use crate::{assert_says, facts, folder, said, streamed};

const METHANOL: &str = "\n\n\n  2  1  0  0  0  0  0  0  0  0999 V2000
    0.0000    0.0000    0.0000 C   0  0
    1.0000    0.0000    0.0000 O   0  0
  1  2  1  0
M  END\n";

fn read(reader: Reader, name: &str, text: &str) -> String {
    facts(reader.read_bytes(name, text.as_bytes()))
}

#[test]
fn a_table_of_smiles_is_its_own_graph_table() {
    let by_class = || Reader::new().class_column("hit");
    for (name, text) in [
        ("m.csv", "Name,SMILES,hit\nwood spirit,CO,1\nnitrile,C#N,\n"),
        ("m.csv", "SMILES of May\nhit;Canonical_SMILES;id\n1.0;CO;wood spirit\nNA;C#N;nitrile\n"),
        ("m.txt", "smiles\tname\thit\nCO\twood spirit\t1\nC#N\tnitrile\t\n"),
        ("m.smi", "SMILES Name hit\nCO \"wood spirit\" 1\nC#N nitrile NA\n"),
    ] {
        assert_eq!(read(by_class(), name, text), "wood spirit:1 nitrile", "{text}");
    }
    assert_eq!(
        read(Reader::new().smiles_column("mol").value_column("y"), "m.csv", "y,mol\n-1.5,CO\n"),
        "CO=-1.5"
    );
    assert_eq!(read(Reader::new(), "m.csv", "smiles\nCO\nCN\n"), "CO CN");
    assert_eq!(
        read(Reader::new(), "m.smi", "SMILES Name\nCO wood spirit\r\nCC |c:0| gas\t7\n\nCN\n"),
        "wood spirit gas CN"
    );
    assert_eq!(read(Reader::new(), "words.txt", "she smiles\nsmiles at\nat them\n"), "words");
}

#[test]
fn an_invalid_molecule_is_named_with_its_row() {
    let text = "CO fine\nC11 loop\nCN good\n";
    assert_says(read(Reader::new(), "m.smi", text), &["line 2", "\"loop\""]);
    assert_eq!(read(Reader::new().skip_invalid(true), "m.smi", text), "fine good");
    assert_says(said(Reader::new().skip_invalid(true), "m.smi", text), &["line 2", "\"loop\""]);
    assert_says(read(Reader::new().weighted(true), "m.smi", "CO"), &["edge weights"]);
    assert_says(
        read(Reader::new().limits(Limits::new().nodes(3)), "m.smi", "CO\nCO"),
        &["node limit"],
    );
}

#[test]
fn sdf_items_are_columns() {
    let text = format!("{METHANOL}$$$$\nnamed{METHANOL}> <pKa>\n15.5\n\n$$$$\n");
    assert_eq!(read(Reader::new().value_column("pka"), "m.sdf", &text), "m#1 named=15.5");
    assert_says(read(Reader::new().value_column("logp"), "m.sdf", &text), &["\"logp\"", "\"pKa\""]);
    let long = format!("{}broken{}", text.repeat(2000), METHANOL.replace("  1  2  1", "  1  9  1"));
    assert_says(read(Reader::new(), "m.sdf", &long), &["line 42001", "line 42007", "\"broken\""]);
}

#[test]
fn every_source_gives_the_same_graph_whole_or_streamed() {
    let rows = format!("smiles\n{}", "CO\n".repeat(2100));
    let dir = folder(&[
        ("m.csv", &rows),
        ("m.mol", METHANOL),
        ("ogb/raw/num-node-list.csv", "2\n2\n"),
        ("ogb/raw/num-edge-list.csv", "1\n1\n"),
        ("ogb/raw/edge.csv", "0,1\n0,1\n"),
        ("ogb/raw/edge-feat.csv", "0,0,0\n0,0,0\n"),
        ("ogb/raw/node-feat.csv", &"5,0,4,5,3,0,2,0,0\n7,0,2,5,1,0,2,0,0\n".repeat(2)),
        ("ogb/raw/graph-label.csv", "1.0\n\"\"\n"),
    ]);
    let expected = Reader::new().read_bytes("m.smi", b"CO").unwrap();
    for (name, count) in [("m.csv", 2100), ("m.mol", 1), ("ogb", 2)] {
        let graphs = Reader::new().read(dir.path().join(name)).unwrap();
        assert_eq!(graphs.graphs().filter(|&graph| graph == expected[0].graph()).count(), count);
        assert_eq!(streamed(&Reader::new(), &dir.path().join(name)).unwrap(), graphs);
    }
    assert_eq!(facts(Reader::new().read(dir.path().join("ogb"))), "0:1 1");
    assert_eq!(facts(Reader::new().value_column("1").read(dir.path().join("ogb"))), "0=1 1");
}
