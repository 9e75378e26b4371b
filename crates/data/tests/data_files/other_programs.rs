//! What R, NumPy, pandas and networkx write by default: read rightly, or refused by cause.

use graphent_data::{Limits, read_groups};

use crate::*;

#[test]
fn row_names_are_not_sources() {
    for header in ["\"from\" \"to\"", "V1 V2"] {
        assert_says(
            plain("g.txt", format!("{header}\n\"1\" 7 8\n\"2\" 8 9\n\"3\" 7 9\n")),
            &["row names"],
        );
    }
    assert_eq!(weighted("g.txt", "My path\n1 2 5\n2 3 6\n"), "1,2,3: 1-2=5 2-3=6");
}

#[test]
fn matrices_are_not_edge_lists() {
    for (name, text) in [
        ("a.txt", "0 1 1\n1 0 1\n1 1 0\n"),
        ("a.csv", ",x,y\nx,0,1\ny,1,0\n"),
        ("edge_index.txt", "0 1 2 3 4\n1 2 3 4 0\n"),
    ] {
        assert_says(plain(name, text), &["adjacency matrix"]);
    }
    assert_eq!(weighted("g.txt", "0 1 2\n1 2 1\n2 0 1\n"), "0,1,2: 0-1=2 0-2=1 1-2=1");
}

#[test]
fn networkx_ids_with_spaces_are_refused() {
    for text in ["(0, 0) (1, 0) {}\n(0, 0) (0, 1) {}\n", "Ann Lee E1 {}\nAnn Lee E2 {}\n"] {
        assert_says(plain("g.txt", text), &["line 1", "space or comma"]);
    }
}

#[test]
fn networkx_dictionaries_may_follow_commas() {
    let text = "a,b,{'weight': 4}\nc,d,{'kind': 'x', 'weight': 2}\n";
    assert_eq!(weighted("g.csv", text), "a,b,c,d: a-b=4 c-d=2");
}

#[test]
fn numbered_column_names_are_a_header() {
    assert_eq!(plain("g.txt", "gene1 gene2\nx y\ny z\n"), "x,y,z: x-y y-z");
    assert_eq!(plain("g.csv", "0,1\nx,y\ny,z\n"), "x,y,z: x-y y-z");
    assert_eq!(plain("g.txt", "n1 n2\nn3 n4\nn4 n5\n"), "n1,n2,n3,n4,n5: n1-n2 n3-n4 n4-n5");
}

#[test]
fn a_commented_header_finds_the_weight() {
    assert_eq!(weighted("g.txt", "# source target time weight\n1 2 1999 3\n"), "1,2: 1-2=3");
}

#[test]
fn parallel_edges_of_a_multigraph_add() {
    let edges = "edge [ source 0 target 1 weight 1 ] edge [ source 1 target 0 weight 1 ]";
    let text = format!("graph [ multigraph 1 node [ id 0 ] node [ id 1 ] {edges} ]");
    assert_eq!(weighted("g.gml", text), "0,1: 0-1=2");
}

#[test]
fn a_label_that_names_the_node_gives_way() {
    let text =
        br#"graph [ node [ id 0 label "0" element "C" ] node [ id 1 label "1" element "C" ] ]"#;
    let graphs = Reader::new().node_labels(true).read_bytes("g.gml", text).unwrap();
    assert_eq!(graphs[0].graph().labels().unwrap().key(), Some("element"));
}

#[test]
fn doubtful_readings_get_a_note() {
    let matrix = "%%MatrixMarket matrix coordinate pattern general\n2 2 2\n1 2\n2 1\n";
    assert_eq!(notes("g.mtx", matrix), [Note::SymmetricMatrix]);
    let folder = folder(&[("A/g.txt", "1 2\n"), ("labels.txt", "1 0\n")]);
    let given = notes_of(Reader::new(), |reader| reader.read(folder.path()));
    assert!(given.contains(&Note::NoClass { file: folder.path().join("labels.txt") }));
}

#[test]
fn a_header_alone_cannot_claim_millions_of_nodes() {
    assert_says(plain("g.net", "*Vertices 99000000\n"), &["node limit"]);
    let raised = Reader::new().limits(Limits::new().nodes(5_000_000));
    let graphs = raised.read_bytes("g.net", b"*Vertices 4100000\n").unwrap();
    assert_eq!(graphs[0].graph().node_count(), 4_100_000);
}

#[test]
fn groups_follow_file_names_and_never_half_match() {
    let tables =
        [("files.csv", "name,group\nb.txt,2\na.txt,1\n"), ("typo.csv", "name,group\nb,2\naa,1\n")];
    let folder = folder(&[("set/a.txt", "1 2\n"), ("set/b.txt", "1 2\n"), tables[0], tables[1]]);
    let graphs = graphent_data::read(folder.path().join("set")).unwrap();
    assert_eq!(read_groups(folder.path().join("files.csv"), &graphs).unwrap(), ["1", "2"]);
    assert_says(read_groups(folder.path().join("typo.csv"), &graphs).unwrap_err(), &["\"a\""]);
}
