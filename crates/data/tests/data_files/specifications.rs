//! The corners of each format's specification, and what other programs need from our files.

use std::fs;

use graphent_core::{Collection, Direction, Graph, Labels, Record};
use graphent_data::{Reader, write};

use crate::{
    assert_says, edge_labels, facts, folder, gzipped, notes_of, plain, said, weighted, zipped,
};

/// The label and attributes of the first node.
fn first_node(name: &str, text: &str) -> String {
    let graphs = Reader::new()
        .node_labels(true)
        .node_attributes(true)
        .read_bytes(name, text.as_bytes())
        .unwrap();
    let graph = graphs[0].graph();
    format!(
        "{} {:?}",
        graph.labels().unwrap().get(0).unwrap(),
        graph.attributes().unwrap().get(0).unwrap()
    )
}

#[test]
fn konect() {
    assert_eq!(plain("g", "% sym dynamic\n1 2 1 0\n2 3 1 9\n2 1 -1 5\n2 3 -1 4\n"), "1,2,3: 2-3");
    assert_eq!(weighted("g", "% sym positive\n1 2\n2 1 3\n2 3 2 99\n"), "1,2,3: 1-2=4 2-3=2");
}

#[test]
fn graphml() {
    let text = r#"<!-- <!ENTITY --><graphml xmlns:y="y"><key id="class" for="graph"><default>ok</default></key>
        <graph edgedefault="undirected"><node y:id="z" id="a"><data key="d"><y:ShapeNode>
        <y:Geometry x="1" y="2"/><y:NodeLabel>Start<y:LabelModel/></y:NodeLabel></y:ShapeNode></data></node></graph></graphml>"#;
    assert_eq!(plain("g.graphml", text), "a: ");
    assert_eq!(first_node("g.graphml", text), "Start [1.0, 2.0]");
    assert_eq!(facts(Reader::new().read_bytes("g.graphml", text.as_bytes())), "g:ok");
    let edge = |from, to| {
        format!(r#"<edge source="{from}" target="{to}"><data key="weight">2</data></edge>"#)
    };
    let text = format!(
        r#"<graphml><graph edgedefault="undirected"><node id="1"/><node id="2"/>{}{}</graph></graphml>"#,
        edge(1, 2),
        edge(2, 1)
    );
    assert_eq!(weighted("g.graphml", text), "1,2: 1-2=4");
    assert_says(
        plain("g.xml", r#"<!DOCTYPE a SYSTEM "<!--" [<!ENTITY b "c">]><!-- --><a/>"#),
        &["entity"],
    );
}

#[test]
fn gml() {
    assert_eq!(
        first_node("g.gml", r#"graph [ node [ id 1 label "B&auml;r" pos 3 pos 4 ] ]"#),
        "Bär [3.0, 4.0]"
    );
    let text = r#"graph [ node [ id 1 ID "x" ] node [ ID 2 ] edge [ source 1 Source "book" Target 2 weight 1 weight 2 ] ]"#;
    assert_eq!(plain("g.gml", text), "1,2: 1-2");
    assert_says(weighted("g.gml", text), &["weight is given twice"]);
}

#[test]
fn gxl() {
    let text = r#"<gxl><graph><node id="a"><graph edgemode="undirected"><node id="b"/><node id="c"/>
        <edge from="b" to="c"/></graph></node><edge from="a" to="b"/></graph></gxl>"#;
    assert_eq!(plain("g.gxl", text), "a,b,c: a>b b>c c>b");
    let text = r#"<gxl><graph><node id="a"><attr name="type"><string>t</string></attr>
        <attr name="at"><tup><int>1</int><int>2</int></tup></attr></node></graph></gxl>"#;
    assert_eq!(first_node("g.gxl", text), "t [1.0, 2.0]");
}

#[test]
fn pajek_and_gephi() {
    let project = b"*Vertices 2\n*Arcs\n*Edges\n*Vertices 2\n*Arcs\n*Edges\n1 2\n";
    assert_eq!(
        Reader::new().read_bytes("g.paj", project).unwrap().direction(),
        Direction::Undirected
    );
    assert_eq!(plain("g.paj", "*Vertices 1\n*Arcs\n*Vertices 2\n*Arcs\n2 1\n"), "1:  | 1,2: 2>1");
    assert_eq!(
        edge_labels(
            Reader::new(),
            "g.net",
            "*Vertices 3\n*Arcs :1 \"likes\"\n1 2\n*Arcs :2\n2 3\n"
        ),
        "likes 2"
    );
    assert_eq!(
        plain("g.csv", "Source,Target,Type\na,b,Mixed\nb,c,Undirected\n"),
        "a,b,c: a>b b>c c>b"
    );
}

#[test]
fn archives_and_folders() {
    let archive = zipped(&[
        ("all\\x\\a.txt", "1 2"),
        ("all\\y\\citation.edges", "1 2"),
        ("all\\CITATION.txt", "Cite us"),
    ]);
    assert_eq!(facts(Reader::new().read_bytes("g.zip", &archive)), "a:x citation:y");
    assert_eq!(
        plain("g.gz", [gzipped(b"1 2\n"), gzipped(b"2 3\n"), vec![0; 9]].concat()),
        "1,2,3: 1-2 2-3"
    );
    assert_says(plain("g.gz", [gzipped(b"1 2\n"), b"not gzip data".to_vec()].concat()), &["gzip"]);
}

#[test]
fn doubts_are_spoken() {
    assert_says(
        said(
            Reader::new(),
            "g.graphml",
            "<graphml><graph><node id='é'/><node id='e\u{301}'/></graph></graphml>",
        ),
        &["look alike"],
    );
    assert_says(said(Reader::new(), "g.csv", "from,to\na,NA\n"), &["\"NA\"", "missing"]);
    let tu = folder(&[
        ("T_A.txt", ""),
        ("T_graph_indicator.txt", "1\n2\n"),
        ("T_graph_labels.txt", "Ill\nill\n"),
    ]);
    let notes = notes_of(Reader::new(), |reader| reader.read(tu.path()));
    assert_says(&notes[0], &["no graph has any edges"]);
    assert_says(&notes[1], &["two classes"]);
}

#[test]
fn labels_and_values_are_written_as_other_programs_need_them() {
    let graphs = Reader::new()
        .weighted(true)
        .edge_labels(true)
        .read_bytes("g", b"1 2 0.5 up\n2 3 2 <down>\n")
        .unwrap();
    let graph: Graph =
        graphs[0].graph().clone().with_labels(Labels::new(["a b", "7", "a b"])).unwrap();
    let graphs =
        Collection::new([Record::new("g", graph).with_class("ill").with_value(-0.5).unwrap()])
            .unwrap();
    let dir = folder(&[]);
    for (name, column) in [("T", "1"), ("g.graphml", "value")] {
        write(dir.path().join(name), &graphs).unwrap();
        let reader =
            Reader::new().weighted(true).node_labels(true).edge_labels(true).value_column(column);
        let back = reader.read(dir.path().join(name)).unwrap();
        assert_eq!(back[0].graph(), graphs[0].graph());
        assert_eq!(facts(Ok(back)), "g:ill=-0.5");
    }
    let text = |name: &str| fs::read_to_string(dir.path().join(name)).unwrap();
    let parts = ["graph", "node", "edge"].map(|part| text(&format!("T/T_{part}_labels.txt")));
    assert_eq!(parts, ["0\n", "0\n1\n0\n", "0\n0\n1\n1\n"]);
    write(dir.path().join("g.dot"), &graphs).unwrap();
    assert_says(text("g.dot"), &[r#""0" -- "1" [weight=25, value="0.5", label="up"];"#]);
}
