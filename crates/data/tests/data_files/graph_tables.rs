//! Classes, values and groups from a table.

use graphent_data::Reader;

use crate::{assert_says, facts, folder, streamed};

/// Three scans, joined with `table`, which lies among them.
fn joined(reader: Reader, table: &str) -> String {
    let dir = folder(&[
        ("p1.txt", "1 2"),
        ("p10.txt", "1 2"),
        ("ze\u{301}.txt", "1 2"),
        ("who.csv", table),
    ]);
    let reader = reader.graph_table(dir.path().join("who.csv"));
    let whole = facts(reader.read(dir.path()));
    assert_eq!(whole, facts(streamed(&reader, dir.path())));
    whole.replace("ze\u{301}", "z")
}

#[test]
fn rows_find_their_graphs_however_the_table_is_saved() {
    for table in [
        "name,ill\nzé,1\np1,1\np10,0\nextra,7\n",
        "Cohort of May\n\nIll;Subject\n1,0;zé\n1;p1\n0;p10\n",
        ",age,scan,ill\n0,5,data/p1.txt,1.0\n1,5,data\\p10.txt.gz,0.0\n2,6,zé.txt,1.0\n",
        "name,ill\nzé,１\np1,1E+00\np10,0e+00\n",
        "#id\till\np1\t1\np1\t1\np10\t0\nzé\t1\n",
    ] {
        assert_eq!(joined(Reader::new().class_column("ill"), table), "p1:1 p10:0 z:1", "{table}");
    }
    let broken = joined(Reader::new().class_column("ill"), "name,ill\nzé,1\np1,#REF!\np10,0\n");
    assert!(broken.contains("#REF! is a spreadsheet's error"), "{broken}");
    let table = "name;score;site\np1;2,5;A\np10;NA;B\nzé;;A\n";
    assert_eq!(
        joined(Reader::new().value_column("2").group_column("site"), table),
        "p1=2.5@A p10@B z@A"
    );
}

#[test]
fn a_graph_without_one_clear_row_is_named() {
    let by_class = || Reader::new().class_column("ill");
    assert_says(joined(by_class(), "name,ill\np1,a\nzé,b\n"), &["who.csv", "\"p10\"", "no row"]);
    assert_eq!(joined(by_class().skip_invalid(true), "name,ill\np1,a\nzé,b\n"), "p1:a z:b");
    assert_says(joined(by_class(), "name,ill\np1,a\np1,b\n"), &["line 3", "\"p1\"", "disagree"]);
    assert_says(joined(by_class(), "name,sick\np1,a\n"), &["\"ill\"", "\"sick\""]);
    assert_says(joined(by_class(), "name,ill\np1,a,b\n"), &["line 2", "3 fields"]);
    assert_says(
        joined(Reader::new().value_column("v"), "name,v\np1,<5\n"),
        &["line 2", "not a number"],
    );
    assert_says(facts(by_class().read_bytes("g.txt", b"1 2")), &["no field \"ill\""]);
}

#[test]
fn unnamed_graphs_take_the_rows_in_order_if_they_are_as_many() {
    let join = |table| {
        let dir = folder(&[("t.csv", table)]);
        facts(Reader::new().graph_table(dir.path().join("t.csv")).read_bytes("s.g6", b"A_\nA?\n"))
    };
    assert_eq!(join("class\nx\ny\n"), "s#1:x s#2:y");
    assert_says(join("class\nx\ny\nz\n"), &["3 rows for 2"]);
    assert_says(join("class\nx\n"), &["s#2", "no row"]);
}

#[test]
fn graph_fields_and_tu_attributes_are_a_table_too() {
    let gml = b"graph [ age 31 site \"Oslo\" node [ id 1 ] ]";
    assert_eq!(
        facts(Reader::new().value_column("age").group_column("site").read_bytes("g.gml", gml)),
        "g=31@Oslo"
    );
    let tu = folder(&[
        ("T_A.txt", "1,2\n2,1\n"),
        ("T_graph_indicator.txt", "1\n1\n2\n"),
        ("T_graph_attributes.txt", "7, 0.5\n8, -2\n"),
    ]);
    let reader = Reader::new().value_column("2");
    assert_eq!(facts(reader.read(tu.path())), "1=0.5 2=-2");
    assert_eq!(facts(streamed(&reader, tu.path())), "1=0.5 2=-2");
}

#[test]
fn invalid_files_are_skipped_only_on_request() {
    let dir = folder(&[("a.txt", "1 2"), ("b.gml", "graph ["), ("c.g6", "A_\n!\nA_\n")]);
    assert_says(facts(Reader::new().read(dir.path())), &["b.gml"]);
    let reader = Reader::new().skip_invalid(true);
    assert_eq!(facts(reader.read(dir.path())), "a c#1 c#3");
    assert_eq!(facts(streamed(&reader, dir.path())), "a c#1 c#3");
    assert_says(facts(reader.read(dir.path().join("b.gml"))), &["every graph was skipped"]);
}
