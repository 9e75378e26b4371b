//! Tables that are split by a graph column or by time.

use graphent_data::{Error, Limit, Limits, Reader, Window};

use crate::{assert_says, edge_labels, facts, outcome, said};

fn windows(width: &str, times: &[&str]) -> String {
    let rows: String = times.iter().map(|time| format!("{time},a,b\n")).collect();
    let reader = Reader::new().time_column("t");
    let reader = if width.is_empty() { reader } else { reader.window(width.parse().unwrap()) };
    facts(reader.read_bytes("g.csv", format!("t,from,to\n{rows}").as_bytes()))
}

#[test]
fn a_graph_column_splits_rows_in_any_order() {
    let reader = Reader::new().graph_column("g").class_column("y").weighted(true);
    let table = "g,u,v,weight,y\nB,x,y,2,no\nA,y,z,3,yes\nB,w,x,4,no\n";
    assert_eq!(outcome(&reader, "t.csv", table), "x,y,w: x-y=2 x-w=4 | y,z: y-z=3");
    assert_eq!(facts(reader.read_bytes("t.csv", table.as_bytes())), "B:no A:yes");
    assert_says(outcome(&reader, "t.csv", format!("{table}A,z,x,1,no")), &["line 5", "\"yes\""]);
    assert_eq!(
        outcome(&Reader::new().graph_column("1"), "t", "7 1 2\n8 2 3\n"),
        "1,2: 1-2 | 2,3: 2-3"
    );
    assert_says(said(Reader::new(), "t.csv", "graph,from,to\n1,a,b\n"), &["not read", "graph"]);
    let aligned = reader.aligned(true).read_bytes("t.csv", table.as_bytes()).unwrap();
    assert_eq!(aligned[1].graph().node_names().unwrap().get(0), Some("y"));
}

#[test]
fn windows_start_at_multiples_of_their_width() {
    assert_eq!(windows("10", &["20", "-1", "9"]), "-10 0 10 20");
    assert_eq!(windows("0.1", &["0.3", "0.29"]), "0.2 0.3");
    assert_eq!(windows("", &["10", "9", "9.0", "1700000000000000001"]), "9 10 1700000000000000001");
    assert_eq!(
        windows("1d", &["2023-03-01T01:00:00+02:00", "2023/03/01 23:59:59"]),
        "2023-02-28 2023-03-01"
    );
    assert_eq!(windows("1w", &["2023-01-01", "2023-01-02"]), "2022-12-26 2023-01-02");
    assert_eq!(windows("6h", &["1969-12-31 17:59"]), "1969-12-31T12:00:00Z");
    assert_eq!(windows("3mo", &["2023-03-31", "2023-08"]), "2023-01-01 2023-04-01 2023-07-01");
    assert_eq!(windows("1d", &["86400"]), "1970-01-02");
    assert_eq!(windows("1d", &["20230131", "20230201"]), "2023-01-31 2023-02-01");
}

#[test]
fn unclear_times_are_refused() {
    assert_says(windows("1d", &["01/02/2023"]), &["line 2", "ISO 8601"]);
    assert_says(windows("1d", &["2023-02-30"]), &["line 2", "ISO 8601"]);
    assert_says(windows("7", &["2023-01-02"]), &["needs a unit"]);
    assert_says(windows("", &["2023-01-02", "5"]), &["line 3", "mixes"]);
    assert_says(windows("1d", &["1700000000000"]), &["seconds since 1970"]);
    assert_says(windows("1", &["0", "1e15"]), &["graph limit"]);
    for width in ["0", "-1d", "1.5mo", "1M", "d", "nan", "1e18w"] {
        assert!(width.parse::<Window>().is_err(), "{width}");
    }
    let reader = Reader::new().graph_column("1").limits(Limits::new().graphs(1));
    assert!(matches!(
        reader.read_bytes("t", b"7 1 2\n8 2 3\n"),
        Err(Error::OverLimit { limit: Limit::Graphs, .. })
    ));
}

#[test]
fn events_add_up_whichever_end_is_first() {
    let reader = Reader::new().time_column("3").window("10".parse().unwrap());
    let events = "1 2 0\n2 1 5\n2 3 6\n1 3 25\n";
    assert_eq!(
        outcome(&reader.clone().weighted(true), "t", events),
        "1,2,3: 1-2=2 2-3=1 | :  | 1,3: 1-3=1"
    );
    assert_eq!(outcome(&reader.threshold(1.0), "t", events), "1,2,3: 1-2 | :  | 1,3: ");
}

#[test]
fn edge_labels_come_from_a_column_or_a_dictionary() {
    assert_eq!(edge_labels(Reader::new(), "t.csv", "from,to,type\na,b,x\nb,a,y\nb,c,x\n"), "x|y x");
    assert_eq!(edge_labels(Reader::new(), "t", "1 2 up\n2 3 down\n"), "up down");
    assert_eq!(edge_labels(Reader::new().weighted(true), "t", "1 2 5 up\n"), "up");
    assert_eq!(edge_labels(Reader::new().edge_label_key("k"), "t", "1 2 {'k': 'up'}\n"), "up");
    assert_says(outcome(&Reader::new().edge_labels(true), "t", "1 2\n"), &["edge labels"]);
}
