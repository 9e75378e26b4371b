//! Node-link JSON, GEXF, SIF and METIS.

use graphent_data::{Limits, Reader};

use crate::{assert_says, edge_labels, facts, folder, outcome, plain, weighted};

#[test]
fn json_of_several_programs() {
    for text in [
        r#"{"nodes": [{"id": "a", "x": NaN}, {"id": "b"}], "edges": [{"source": "a", "target": "b", "weight": 3}]}"#,
        r#"{"nodes": [{"id": "a"}, {"id": "b"}], "links": [{"source": 0, "target": 1, "value": 3}]}"#,
        r#"{"nodes": [{"name": "a"}, {"name": "b"}], "links": [{"source": 0, "target": "b", "value": 3}]}"#,
        r#"{"elements": {"nodes": [{"data": {"id": "a"}}, {"data": {"id": "b"}}], "edges": [{"data": {"source": "a", "target": "b", "weight": 3}}]}}"#,
        r#"{"multigraph": true, "links": [{"source": "a", "target": "b", "weight": 1}, {"source": "b", "target": "a", "weight": 2}]}"#,
    ] {
        assert_eq!(weighted("g.json", text), "a,b: a-b=3", "{text}");
    }
    let one = r#"{"directed": true, "graph": {"class": 4}, "nodes": [{"id": [0, 1]}, {"id": 5}], "links": [{"source": 5, "target": [0, 1]}]}"#;
    assert_eq!(plain("g.json", one), "[0,1],5: 5>[0,1]");
    assert_eq!(
        facts(Reader::new().read_bytes("g.jsonl", format!("{one}\n[{one}]").as_bytes())),
        "g#1:4 g#2:4"
    );
    assert_says(
        plain("g.json", one.replace("\"source\": 5", "\"source\": 0")),
        &["edge 1", "not declared"],
    );
    assert_says(plain("g.json", r#"{"nodes": [], "adjacency": []}"#), &["not node-link"]);
    assert_says(plain("g.json", "[".repeat(101)), &["nesting limit"]);
    assert_eq!(facts(Reader::new().read(folder(&[("a.json", one)]).path())), "a:4");
    assert_eq!(
        facts(Reader::new().read(folder(&[("a.json", "{}"), ("b.txt", "1 2")]).path())),
        "b"
    );
}

#[test]
fn gexf_with_defaults_and_mixed_edges() {
    let text = r#"<gexf xmlns:viz="v"><graph defaultedgetype="directed">
        <attributes class="node"><attribute id="0" title="size"><default>9</default></attribute></attributes>
        <nodes><node id="a"><attvalues><attvalue for="0" value="1"/></attvalues><viz:position x="5"/></node>
        <node id="b"><viz:position x="6"/><nodes><node id="c"><viz:position x="7"/></node></nodes></node></nodes>
        <edges><edge source="a" target="b" weight="2" label="p"/><edge source="b" target="c" type="mutual" label="q"/></edges>
        </graph></gexf>"#;
    assert_eq!(weighted("g.gexf", text), "a,b,c: a>b=2 b>c=1 c>b=1");
    assert_eq!(edge_labels(Reader::new(), "g.gexf", text), "p q q");
    let graphs = Reader::new().node_attributes(true).read_bytes("g.gexf", text.as_bytes()).unwrap();
    assert_eq!(graphs[0].graph().attributes().unwrap().get(1), Some(&[6.0, 9.0][..]));
}

#[test]
fn sif_names_hold_spaces_only_beside_tabs() {
    assert_eq!(plain("g.sif", "a pp b c\nd\n"), "a,b,c,d: a-b a-c");
    assert_eq!(plain("g.sif", "a b\tpp\tc\nd e\n"), "a b,c,d e: a b-c");
    assert_eq!(edge_labels(Reader::new(), "g.sif", "a pp b\nb pd c\n"), "pp pd");
    assert_says(plain("g.sif", "a pp b\nb c\n"), &["line 2", "relation"]);
}

#[test]
fn metis_lists_each_edge_at_both_ends() {
    assert_eq!(plain("g.metis", "% note\n4 1\n3\n\n1\n"), "1,2,3,4: 1-3");
    assert_eq!(weighted("g.metis", "2 1 011 2\n7 8 2 5\n7 8 1 5\n"), "1,2: 1-2=5");
    assert_says(plain("g.metis", "3 2\n2 3\n1\n"), &["nodes 1 and 3"]);
    assert_says(plain("g.metis", "2 2\n2\n1\n"), &["gives 2 edges"]);
    assert_says(plain("g.metis", "2 1\n0\n1\n"), &["line 2", "from 1 to 2"]);
    assert_says(plain("g.metis", "99999999 0\n"), &["node limit"]);
    assert_says(
        outcome(&Reader::new().limits(Limits::new().edges(1)), "g.metis", "3 2\n"),
        &["edge limit"],
    );
}
