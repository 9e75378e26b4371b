//! TU collections.

use graphent_core::{Direction, Record};
use graphent_data::{Error, Note, Reader, SmallWorld, read, write};

use crate::*;

const TIDY: [(&str, &str); 6] = [
    ("T_A.txt", "1, 2\n2, 1\n3, 4\n4, 3\n"),
    ("T_graph_indicator.txt", "1\n1\n2\n2\n2\n"),
    ("T_graph_labels.txt", "-1\n1\n"),
    ("T_node_labels.txt", "0\n1\n1\n2\n0\n"),
    ("T_node_attributes.txt", "0, 1\n2, 3\n4, 5\n6, 7\n8, 9\n"),
    ("T_edge_attributes.txt", "2\n2\n0.5\n0.5\n"),
];

fn everything() -> Reader {
    Reader::new().weighted(true).node_labels(true).node_attributes(true)
}

fn changed(changes: &[(&str, &str)]) -> TempDir {
    folder(&[&TIDY[..], changes].concat())
}

#[test]
fn a_tidy_collection_has_all_its_data() {
    let tidy = folder(&TIDY);
    let graphs = everything().read(&tidy).unwrap();
    assert_eq!(sketches(&graphs), "1,2: 1-2=2 | 3,4,5: 3-4=0.5");
    assert_eq!((graphs[1].name(), graphs.classes().unwrap()), ("2", vec!["-1", "1"]));
    assert_eq!(graphs[1].graph().labels().unwrap().get(1), Some("2"));
    assert_eq!(graphs[1].graph().attributes().unwrap().get(2), Some(&[8.0, 9.0][..]));
    assert_eq!(graphs.cleaning().duplicates_merged(), 0);
    let unused = [Note::UnusedWeights, Note::UnusedLabels, Note::UnusedAttributes];
    assert_eq!(notes_of(Reader::new(), |reader| reader.read(&tidy)), unused);
    let second = Reader::new().attribute_keys(["2"]).read(&tidy).unwrap();
    assert_eq!(second[0].graph().attributes().unwrap().get(1), Some(&[3.0][..]));
}

#[test]
fn untidy_files_read_as_the_tidy_ones() {
    let tidy = everything().read(folder(&TIDY)).unwrap();
    let untidy = [
        changed(&[
            ("T_A.txt", "1, 2\n2, 1\n3, 4\n4, 3"),
            ("T_graph_indicator.txt", "1\n1\n2\n2\n2"),
        ]),
        changed(&[
            ("T_A.txt", "\u{feff}1,2\r\n\r\n 2 ,1\r\n3\t4\r\n4.0e+00, 3.0\r\n"),
            ("T_graph_labels.txt", "-1\r1\r\r"),
        ]),
        changed(&[
            ("T_A.txt", "3, 4\n1, 2\n4, 3\n2, 1\n"),
            ("T_edge_attributes.txt", ".5\n2\n.5\n2\n"),
        ]),
    ];
    for folder in untidy {
        assert_eq!(everything().read(&folder).unwrap(), tidy);
    }
    let names = TIDY.map(|(name, _)| format!("T/{name}"));
    let mut members: Vec<_> =
        names.iter().zip(TIDY).map(|(name, file)| (name.as_str(), file.1)).collect();
    members.push(("__MACOSX/T/._T_graph_indicator.txt", "junk"));
    assert_eq!(everything().read_bytes("T.zip", &zipped(&members)).unwrap(), tidy);
    assert_eq!(everything().read(folder(&members)).unwrap(), tidy);
}

#[test]
fn the_nodes_of_graphs_may_be_interleaved() {
    let mixed =
        changed(&[("T_graph_indicator.txt", "2\n1\n2\n1\n2\n"), ("T_A.txt", "2, 4\n5, 1\n")]);
    let graphs = Reader::new().node_labels(true).read(&mixed).unwrap();
    assert_eq!(sketches(&graphs), "2,4: 2>4 | 1,3,5: 5>1");
    assert!(graphs[1].graph().labels().unwrap().iter().eq(["0", "1", "0"]));
    assert!(matches!(Reader::new().stream(mixed.path()), Err(Error::Interleaved { line: 2, .. })));
}

#[test]
fn one_arc_without_its_reverse_makes_all_graphs_directed() {
    let one_way = changed(&[("T_A.txt", "1, 2\n2, 1\n3, 4\n3, 4\n")]);
    assert_eq!(sketches(&read(&one_way).unwrap()), "1,2: 1>2 2>1 | 3,4,5: 3>4");
    let graphs = Reader::new().direction(Direction::Undirected).read(&one_way).unwrap();
    assert_eq!(
        (sketches(&graphs).as_str(), graphs.cleaning().duplicates_merged()),
        ("1,2: 1-2 | 3,4,5: 3-4", 1)
    );
}

#[test]
fn faults_name_their_file_and_line() {
    let cases = [
        ("T_A.txt", "1, 2\n\n2, 3\n", "line 3: the edge joins two graphs"),
        ("T_A.txt", "1, 2\n5, 6\n", "line 2: the edge names node 6"),
        ("T_A.txt", "0, 1\n", "line 1: nodes are numbered from 1"),
        ("T_A.txt", "1, 2\n1, 2, 3\n", "line 2: expected two node numbers"),
        ("T_graph_indicator.txt", "0\n0\n1\n1\n1\n", "line 1: graphs are numbered from 1"),
        ("T_graph_indicator.txt", "1\n1\ntwo\n", "line 3: expected a graph number"),
        ("T_graph_labels.txt", "1\n", "line 2: the file is too short"),
        ("T_graph_labels.txt", "1\n1\n1\n", "line 3: the file is too long"),
        ("T_node_labels.txt", "0\n1\n1\n", "line 4: the file is too short"),
        ("T_node_attributes.txt", "0, 1\n2\n", "line 2: expected 2 attributes"),
        ("T_node_attributes.txt", "0, nan\n", "line 1: an attribute is NaN"),
        ("T_edge_attributes.txt", "1\n0\n", "line 2: the weight is \"0\""),
        ("T_edge_attributes.txt", "1, 2\n", "line 1: the edge has several attributes"),
    ];
    for (file, text, cause) in cases {
        let broken = changed(&[(file, text)]);
        assert_says(everything().read(&broken).unwrap_err(), &[file, cause]);
        assert_says(streamed(&everything(), broken.path()).unwrap_err(), &[file, cause]);
    }
    assert_says(read(folder(&TIDY).path().join("T_A.txt")).unwrap_err(), &["name its folder"]);
    assert_says(read(folder(&TIDY[1..])).unwrap_err(), &["T_A.txt is missing"]);
    assert_says(everything().read(folder(&TIDY[..3])).unwrap_err(), &["_edge_attributes.txt"]);
}

#[test]
fn a_stream_equals_a_whole_read_over_many_batches() {
    let record = |seed: u64| {
        let model = SmallWorld::new().nodes(500 + seed as usize).mean_degree(2).seed(seed);
        let reciprocity = if seed == 99 { 0.5 } else { 1.0 };
        let graph =
            model.direction(Direction::Directed).reciprocity(reciprocity).generate().unwrap();
        Record::new(format!("g{seed}"), graph).with_class((seed % 3).to_string())
    };
    let graphs = Collection::new((0..100).map(record)).unwrap();
    let root = folder(&[]);
    let path = root.path().join("S");
    write(&path, &graphs).unwrap();
    let whole = read(&path).unwrap();
    assert!(whole.graphs().eq(graphs.graphs()));
    assert!(streamed(&Reader::new(), &path).unwrap() == whole);

    // A stream holds few nodes at once, so a limit that stops a whole read lets it pass.
    let limited = Reader::new().limits(graphent_data::Limits::new().nodes(20_000));
    assert!(limited.read(&path).is_err());
    assert_eq!(streamed(&limited, &path).unwrap().len(), 100);

    let arcs = fs::read_to_string(path.join("S_A.txt")).unwrap();
    fs::write(path.join("S_A.txt"), format!("{arcs}1, 2\n")).unwrap();
    let last_line = arcs.lines().count() as u64 + 1;
    assert!(
        matches!(Reader::new().stream(&path), Err(Error::Interleaved { line, .. }) if line == last_line)
    );
    assert!(read(&path).is_ok());
}
