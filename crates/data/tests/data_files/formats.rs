//! GraphML, GXL, GML, Matrix Market, Pajek and graph6.

use graphent_core::internal::DataUse;
use graphent_core::{Graph, Schema};
use graphent_data::{Note, Reader};

use crate::*;

const GRAPHML: &str = r#"<?xml version="1.0"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
  <key id="w" for="edge" attr.name="weight" attr.type="double"><default>2</default></key>
  <key id="w2" for="edge" attr.name="weight" attr.type="long"/>
  <key id="e" for="node" attr.name="element" attr.type="string"><default>H</default></key>
  <key id="x" for="node" attr.name="x" attr.type="double"/>
  <key id="q" attr.name="charge" attr.type="double"/>
  <graph id="water" edgedefault="undirected">
    <edge source="o" target="h1"><data key="w2">3</data></edge>
    <node id="o"><data key="e">O</data><data key="x"> 0.5 </data><data key="q">-1</data></node>
    <node id="h1"><data key="x">1</data></node>
    <node id="h&amp;2"><data key="x"><!-- left -->-1</data></node>
    <edge source="o" target="h&amp;2"/>
  </graph>
</graphml>"#;

fn labels(graph: &Graph) -> Vec<&str> {
    graph.labels().unwrap().iter().collect()
}

fn attributes(graph: &Graph) -> Vec<f64> {
    graph.attributes().unwrap().iter().flatten().copied().collect()
}

#[test]
fn graphml_gives_weights_labels_and_attributes_with_their_defaults() {
    let reader = Reader::new().weighted(true).node_labels(true).node_attributes(true);
    let graphs = reader.read_bytes("g.xml", GRAPHML.as_bytes()).unwrap();
    assert_eq!(sketches(&graphs), "o,h1,h&2: o-h1=3 o-h&2=2");
    assert_eq!(graphs[0].name(), "water");
    assert_eq!(labels(graphs[0].graph()), ["O", "H", "H"]);
    assert_eq!(attributes(graphs[0].graph()), [0.5, 1.0, -1.0]);
    let incomplete = Note::IncompleteField { field: "charge".into() };
    let chosen = Note::ChosenLabel { field: "element".into() };
    assert_eq!(
        notes_of(reader, |r| r.read_bytes("g.xml", GRAPHML.as_bytes())),
        [chosen, incomplete]
    );
    assert_eq!(
        notes("g.xml", GRAPHML),
        [Note::UnusedWeights, Note::UnusedLabels, Note::UnusedAttributes]
    );
}

#[test]
fn keys_choose_among_node_fields() {
    let refusal = |reader: Reader| outcome(&reader, "g.graphml", GRAPHML);
    assert_says(refusal(Reader::new().label_key("atom")), &["\"atom\"", "element"]);
    assert_says(
        refusal(Reader::new().attribute_keys(["charge"])),
        &["node \"h1\" has no \"charge\""],
    );
    assert_says(refusal(Reader::new().attribute_keys(["element"])), &["not a finite number"]);

    let reader = Reader::new().label_key("x").attribute_keys(["x"]);
    let graphs = reader.read_bytes("g.graphml", GRAPHML.as_bytes()).unwrap();
    let uses = DataUse { labels: true, attributes: true, ..DataUse::default() };
    let schema = Schema::of(&[graphs[0].graph()], uses).unwrap();
    assert_eq!(
        Reader::new().schema(&schema).read_bytes("g.graphml", GRAPHML.as_bytes()).unwrap(),
        graphs
    );
}

#[test]
fn graphml_may_mix_directions_nest_and_hold_several_graphs() {
    let file = |body: &str| plain("g.graphml", format!("<graphml>\n{body}</graphml>"));
    let nodes = r#"<node id="a"/><node id="b"><graph edgedefault="undirected"><node id="c"/>
        <edge source="c" target="b"/></graph></node>"#;
    let graph =
        format!(r#"<graph edgedefault="directed">{nodes}<edge source="a" target="c"/></graph>"#);
    assert_eq!(file(&graph), "a,b,c: a>c b>c c>b");
    assert_eq!(file(r#"<graph><node id="a"/></graph><graph/>"#), "a:  | : ");
    assert_says(
        file(r#"<graph><edge source="a" target="b"/></graph>"#),
        &["line 2", "not declared"],
    );
    assert_says(file(r#"<graph><node id="a"/><node id="a"/></graph>"#), &["line 2", "second node"]);
    assert_says(file("<graph><hyperedge/></graph>"), &["hyperedges"]);
    assert_says(file("<graph>"), &["line 2", "invalid XML"]);
    assert_says(file(""), &["no graph"]);
    assert_says(plain("g.xml", "<svg/>"), &["<svg>"]);
}

#[test]
fn xml_is_decoded_as_it_declares() {
    let body = b"<graphml><graph><node id='caf\xe9'/></graph></graphml>";
    let declared = [b"<?xml version='1.0' encoding='ISO-8859-1'?>", &body[..]].concat();
    assert_eq!(plain("g.graphml", declared), "café: ");
    assert_says(plain("g.graphml", body), &["line 1", "not UTF-8"]);
}

#[test]
fn gxl_is_directed_unless_it_says_otherwise() {
    let file = |mode: &str| {
        format!(
            r#"<!DOCTYPE gxl SYSTEM "gxl-1.0.dtd"><gxl><graph id="1" {mode}>
            <node id="_0"><attr name="type"><int>4</int></attr><attr name="x"><Float>1.5</Float></attr></node>
            <node id="_1"><attr name="x"><float>2</float></attr><attr name="type"><int>5</int></attr></node>
            <edge from="_1" to="_0"><attr name="weight"><int>3</int></attr></edge></graph></gxl>"#
        )
    };
    assert_eq!(weighted("g.gxl", file("")), "_0,_1: _1>_0=3");
    assert_eq!(plain("g.xml", file("edgemode='defaultundirected'")), "_0,_1: _0-_1");
    let reader = Reader::new().node_labels(true).node_attributes(true);
    let graphs = reader.read_bytes("g.gxl", file("").as_bytes()).unwrap();
    assert_eq!((graphs[0].name(), labels(graphs[0].graph())), ("g", vec!["4", "5"]));
    assert_eq!(attributes(graphs[0].graph()), [4.0, 1.5, 5.0, 2.0]);
}

#[test]
fn gml_follows_its_grammar() {
    let text = r#"# made by hand
        Creator "a [ b" graph[ directed 1 comment "two
        lines" edge[source 7 target -2 value 1.5E1 style [ deep [ source 9 ] ] ]
        node [ id -2 label "R&amp;D &#233;" graphics [ x 1 y 2 w 9 ] ]
        node [ id 7 label "say \"hi\" now" graphics [ x 3 y 4 ] ] ]"#;
    assert_eq!(weighted("g.gml", text), r#"R&D é,say \"hi\" now: say \"hi\" now>R&D é=15"#);
    let graphs = Reader::new().node_attributes(true).read_bytes("g.gml", text.as_bytes()).unwrap();
    assert_eq!(attributes(graphs[0].graph()), [1.0, 2.0, 3.0, 4.0]);

    let nodes = "node [ id 5 label \"C\" ] node [ id 3 label \"C\" ]";
    assert_eq!(plain("g.gml", format!("graph [ {nodes} edge [ source 3 target 5 ] ]")), "5,3: 5-3");
    let broken = [
        ("edge [ source 3 target 4 ] ]", "not declared"),
        ("edge [ source 3 ] ]", "no target"),
        ("edge [ source 3 source 5 target 5 ] ]", "twice"),
        ("node [ id 3 ] ]", "second node"),
        ("edge [ source 3 target 5 ]", "ends inside"),
        ("label \"open ]", "never closed"),
        ("directed 2 ]", "not 0 or 1"),
        ("] ]", "expected a key"),
    ];
    for (rest, cause) in broken {
        assert_says(plain("g.gml", format!("graph [ {nodes}\n{rest}")), &["line 2", cause]);
    }
}

#[test]
fn matrix_market_has_every_layout_and_symmetry() {
    let file = |kind: &str, body: &str| format!("%%MatrixMarket matrix {kind}\n% remark\n{body}");
    let cases = [
        ("coordinate real general", "3 3 2\n1 2 -5\n2 2 1\n", "1,2,3: 1>2"),
        ("Coordinate Pattern Symmetric", "3 3 1\n3 1\n", "1,2,3: 1-3"),
        ("coordinate complex hermitian", "2 2 1\n2 1 0 1\n", "1,2: 1-2"),
        ("coordinate integer general", "1 2 1\n1 2 7\n", "1,2,3: 1-3"),
        ("array real general", "2 2\n0\n0\n3\n0\n", "1,2: 1>2"),
        ("array real symmetric", "3 3\n1\n0\n2\n1\n0\n1\n", "1,2,3: 1-3"),
        ("array integer skew-symmetric", "3 3\n0\n0\n-4\n", "1,2,3: 2-3"),
    ];
    for (kind, body, expected) in cases {
        assert_eq!(plain("g.mtx", file(kind, body)), expected, "{kind}");
    }
    let real = |body| file("coordinate real general", body);
    assert_eq!(weighted("g.mtx", real("2 2 2\n1 1 -1\n2 1 2.5\n")), "1,2: 2>1=2.5");
    assert_says(weighted("g.mtx", real("2 2 1\n1 2 -5\n")), &["line 4", "-5"]);
    assert_says(plain("g.mtx", real("2 2 2\n1 2 1\n")), &["1 of its 2 entries"]);
    assert_says(plain("g.mtx", real("2 2 1\n1 2 1\n2 1 1\n")), &["line 5", "more"]);
    assert_says(plain("g.mtx", real("2 2 1\n0 1 1\n")), &["line 4", "1..=2"]);
    assert_says(plain("g.mtx", "2 2 1\n1 2 1\n"), &["line 1", "banner"]);
    assert!(notes("g.mtx", real("2 2 1\n1 2 0\n")).contains(&Note::StoredZeros));
}

#[test]
fn pajek_has_every_kind_of_section() {
    let cases = [
        ("*Vertices 3\n*Arcs\n*Edges\n1 2 c Blue\n", "1,2,3: 1-2"),
        ("*Vertices 3\n*Arcs :1 \"likes\"\n1 2\n*Edges\n2 3\n", "1,2,3: 1>2 2>3 3>2"),
        ("*vertices 3\n*ARCSLIST\n1 2 3\n2\n", "1,2,3: 1>2 1>3"),
        ("*Vertices 3\n*Edgeslist\n3 1 -2\n", "1,2,3: 1-3 2-3"),
        ("*Vertices 2\n2 b\n1 \"a a\"\n*Matrix\n0 0\n1 0\n", "a a,b: b>a a"),
        ("*Vertices 3 1\n*Matrix\n0 1\n", "1,2,3: 1-3"),
        ("*Vertices 2\n1 a\n2 b\n*Edges\na b\n", "a,b: a-b"),
        ("Notes first.\n*Vertices 2\n*Edges\n1 2\nCollected in spring.\n", "1,2: 1-2"),
        (
            "*Partition p\n*Vertices 2\n1\n2\n*Network a\n*Vertices 2\n*Arcs\n1 2\n\
             *Vector v\n*Vertices 2\n0.5\n7\n*Network b\n*Vertices 1\n*Arcs\n",
            "1,2: 1>2 | 1: ",
        ),
    ];
    for (text, expected) in cases {
        assert_eq!(plain("g.net", text), expected, "{text}");
    }
    let text = "*Vertices 2\n1 \"a\" 0.1 0.2 box\n2 \"b\" 0.3 0.4\n*Arcs\n1 2 2.5\n2 1\n";
    assert_eq!(weighted("g.paj", text), "a,b: a>b=2.5 b>a=1");
    let graphs = Reader::new().node_attributes(true).read_bytes("g.net", text.as_bytes()).unwrap();
    assert_eq!(attributes(graphs[0].graph()), [0.1, 0.2, 0.3, 0.4]);
    for (rest, cause) in [
        ("*Edges\n1 3\n", "from 1 to 2"),
        ("*Edges\nl 2\n", "from 1 to 2"),
        ("*Edges\n1\n", "two ends"),
        ("*Matrix\n0 1 1\n", "3 of 2 x 2"),
        ("\n*Egdes\n", "unknown section"),
    ] {
        assert_says(plain("g.net", format!("*Vertices 2\n{rest}")), &["line 3", cause]);
    }
}

#[test]
fn graph6_and_its_relatives_decode_bit_by_bit() {
    // 101001 over the pairs 01, 02, 12, 03, 13, 23.
    assert_eq!(plain("g.g6", ">>graph6<<Ch\n\n?\n"), "0,1,2,3: 0-1 1-2 2-3 | : ");
    // 0010 over the pairs 00, 01, 10, 11.
    assert_eq!(plain("g.d6", "&AG"), "0,1: 1>0");
    // Steps and nodes 1 00, 1 01, 1 10, and three bits of padding.
    assert_eq!(plain("g.s6", ":Cdv"), "0,1,2,3: 0-1 1-2 2-3");
    // Padding of 011 jumps to the last node and adds no self-loop.
    let padded = Reader::new().read_bytes("g.s6", b":CcJ").unwrap();
    assert_eq!(
        (sketches(&padded).as_str(), padded.cleaning().self_loops_dropped()),
        ("0,1,2,3: 0-1 0-2 1-2", 0)
    );
    let long =
        Reader::new().read_bytes("g.g6", format!("~?@?{}", "~".repeat(336)).as_bytes()).unwrap();
    assert_eq!(long[0].graph().edge_count(), 64 * 63 / 2);
    for (line, cause) in [
        ("D?", "need 2"),
        ("Chh", "need 1"),
        ("C 1", "character"),
        ("~?", "cut off"),
        (";A", "incremental"),
    ] {
        assert_says(plain("g.g6", format!("Ch\n{line}")), &["line 2", cause]);
    }
    assert_eq!(notes("g.s6", ":Cdv~~"), []);
    assert_says(&notes("g.s6", ":B~A")[0], &["after the last edge"]);
    assert_says(plain("g.g6", "Ch\n&AG"), &["\"g#2\" is directed"]);
}
