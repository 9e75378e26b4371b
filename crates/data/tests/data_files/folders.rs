//! Folders, archives and lists of graph files, and the groups of their graphs.

use graphent_core::Direction;
use graphent_data::{Note, Reader, read, read_group_column, read_groups};

use crate::*;

const FILES: [(&str, &str); 5] = [
    ("rings/b.txt", "1 2\n2 3\n3 1\n"),
    ("paths/c.gml", "graph [ node [ id 0 ] ]"),
    ("paths/a.g6", "A_\nA?\n"),
    ("paths/.DS_Store", "\0"),
    ("README.txt", "Three files of graphs."),
];

fn catalogue(graphs: &Collection) -> Vec<String> {
    graphs
        .iter()
        .map(|record| format!("{}/{}", record.class().unwrap_or("-"), record.name()))
        .collect()
}

#[test]
fn sub_folders_are_classes() {
    let root = folder(&FILES);
    let graphs = read(&root).unwrap();
    assert_eq!(catalogue(&graphs), ["paths/a#1", "paths/a#2", "paths/c", "rings/b"]);
    assert_eq!(streamed(&Reader::new(), root.path()).unwrap(), graphs);
    assert_eq!(Reader::new().read_bytes("all.zip", &zipped(&FILES)).unwrap(), graphs);
    let skipped = Note::SkippedFile { file: root.path().join("README.txt") };
    assert_eq!(
        notes_of(Reader::new(), |reader| reader.read(&root)),
        [skipped, Note::AssumedUndirected]
    );
}

#[test]
fn several_inputs_become_one_collection_of_one_direction() {
    let root = folder(&[("b.txt", "1 2\n"), ("a.txt", "1 2\n"), ("c.d6", "&AG\n")]);
    let paths = ["b.txt", "a.txt", "c.d6"].map(|name| root.path().join(name));
    assert_eq!(catalogue(&Reader::new().read_all(&paths[..2]).unwrap()), ["-/b", "-/a"]);
    assert_eq!(
        notes_of(Reader::new(), |reader| reader.read_all(&paths[..2])),
        [Note::AssumedUndirected]
    );
    assert_says(Reader::new().read_all(&paths).unwrap_err(), &["c.d6", "is directed"]);
    assert_says(streamed(&Reader::new(), root.path()).unwrap_err(), &["c.d6", "is directed"]);
    assert_eq!(Reader::new().direction(Direction::Directed).read_all(&paths).unwrap().len(), 3);
}

#[test]
fn attributes_line_up_by_name_across_files() {
    let node = |fields: &str| format!("graph [ node [ id 1 {fields} ] ]");
    let root = folder(&[("a.gml", &node("x 1 y 2")), ("b.gml", &node("y 4 x 3"))]);
    let reader = Reader::new().node_attributes(true);
    let graphs = reader.read(&root).unwrap();
    assert_eq!(graphs[1].graph().attributes().unwrap().get(0), Some(&[3.0, 4.0][..]));
    assert_eq!(streamed(&reader, root.path()).unwrap(), graphs);
    for fields in ["x 5", "x 5 z 6", "x 5 y 6 z 7"] {
        fs::write(root.path().join("c.gml"), node(fields)).unwrap();
        assert_says(reader.read(&root).unwrap_err(), &["c.gml", r#""a" has ["x", "y"]"#]);
        assert!(reader.clone().attribute_keys(["x"]).read(&root).is_ok());
    }
}

#[test]
fn a_missing_or_empty_input_is_an_error() {
    let empty = folder(&[]);
    assert_says(read(&empty).unwrap_err(), &["no graph files"]);
    assert_says(read(empty.path().join("absent.gml")).unwrap_err(), &["absent.gml"]);
}

#[test]
fn a_list_gives_order_and_classes() {
    let gxl = r#"<gxl><graph edgemode="undirected"><node id="a"/></graph></gxl>"#;
    let list = |file| {
        format!(
            "<GraphCollection><set>\n<print file='y.gxl' class='Y'/>\n<print file='{file}' class='X'/></set></GraphCollection>"
        )
    };
    let root = folder(&[
        ("x.gxl", gxl),
        ("y.gxl", gxl),
        ("l.cxl", &list("x.gxl")),
        ("bad.cxl", &list("z.gxl")),
    ]);
    let graphs = read(root.path().join("l.cxl")).unwrap();
    assert_eq!(catalogue(&graphs), ["Y/y", "X/x"]);
    assert_eq!(streamed(&Reader::new(), &root.path().join("l.cxl")).unwrap(), graphs);
    assert_says(read(root.path().join("bad.cxl")).unwrap_err(), &["line 3", "z.gxl"]);
    assert_eq!(catalogue(&read(&root).unwrap()), ["-/x", "-/y"]);
}

#[test]
fn groups_come_from_lines_or_a_column() {
    let graphs = Reader::new().read_bytes("g.g6", b"A_\nA?\n").unwrap();
    let groups = |text: &str, column: Option<&str>| {
        let root = folder(&[("groups", text)]);
        let path = root.path().join("groups");
        let groups = match column {
            Some(column) => read_group_column(path, &graphs, column),
            None => read_groups(path, &graphs),
        };
        groups.map_or_else(|error| error.to_string(), |groups| groups.join("|"))
    };
    assert_eq!(groups("Ito, 1999\r\nb\r\n\r\n", None), "Ito, 1999|b");
    assert_eq!(groups("Group\na\nb\n", None), "a|b");
    assert_eq!(groups("name,group\ng#2,b\ng#1,a\n", None), "a|b");
    assert_eq!(groups("n\tstudy\n1\ta, b\n2\tc\n", Some("study")), "a, b|c");
    assert_says(groups("n\tstudy\n1\ta\n2\tc\n", None), &["\"group\"", "\"study\""]);
    assert_says(groups("a\nb\nc\n", None), &["3 groups for 2 graphs"]);
    assert_says(groups("n,group\n1,a\n2,\n", None), &["line 3"]);
}
