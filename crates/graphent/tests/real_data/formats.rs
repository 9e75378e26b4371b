//! Readers on files from public projects.

use graphent::data::{Reader, read, read_group_column, write};
use graphent::{Collection, Direction, Graph};

use crate::{data_path, table};

#[test]
#[ignore = "needs GRAPHENT_DATA"]
fn every_sample_has_its_direction_and_counts() {
    let (header, rows) = table("data/formats/expected.tsv");
    assert!(rows.len() > 30);
    for row in rows {
        let cell = |name| row[header.iter().position(|column| column == name).unwrap()].as_str();
        let count = |name| cell(name).parse::<usize>().unwrap();
        let reader = match cell("flag") {
            "--directed" => Reader::new().direction(Direction::Directed),
            _ => Reader::new(),
        };
        let file = cell("file");
        let graphs = reader.read(data_path(&format!("data/formats/{file}"))).unwrap();
        let found = (
            graphs.direction() == Direction::Directed,
            graphs.len(),
            graphs.graphs().map(Graph::node_count).sum(),
            graphs.graphs().map(Graph::edge_count).sum(),
            graphs.cleaning().self_loops_dropped(),
            graphs.cleaning().duplicates_merged(),
        );
        let (graphs, nodes, edges) = (count("graphs"), count("nodes"), count("edges"));
        let directed = cell("directed") == "yes";
        assert_eq!(
            found,
            (directed, graphs, nodes, edges, count("self_loops"), count("duplicate_edges")),
            "{file}"
        );
    }
}

#[test]
#[ignore = "needs GRAPHENT_DATA"]
fn a_downloaded_zip_equals_its_folder() {
    let reader = Reader::new().node_labels(true);
    let folder = reader.read(data_path("data/tu/MUTAG")).unwrap();
    assert_eq!(folder.class_counts(), [("-1", 63), ("1", 125)]);
    assert_eq!(reader.read(data_path("data/tu/MUTAG.zip")).unwrap(), folder);
}

#[test]
#[ignore = "needs GRAPHENT_DATA"]
fn streams_give_the_records_of_a_whole_read() {
    let cases = [
        ("tu/NCI1", Reader::new().node_labels(true)),
        ("tu/COIL20-3NN", Reader::new().node_attributes(true)),
        ("tu/COIL-RAG", Reader::new().weighted(true)),
        ("tu/MUTAG.zip", Reader::new()),
        ("iam/Protein/train.cxl", Reader::new().node_labels(true)),
        ("iam/CMU-house", Reader::new().node_attributes(true)),
    ];
    for (name, reader) in cases {
        let path = data_path(&format!("data/{name}"));
        let streamed = Collection::new(reader.stream(&path).unwrap().map(Result::unwrap)).unwrap();
        assert!(streamed == reader.read(&path).unwrap(), "{name}");
    }
}

#[test]
#[ignore = "needs GRAPHENT_DATA"]
fn one_network_has_the_same_weights_in_every_format() {
    let weights = |file: &str| {
        let graphs =
            Reader::new().weighted(true).read(data_path(&format!("data/formats/{file}"))).unwrap();
        let mut weights: Vec<f64> = graphs[0].graph().weighted_edges().map(|edge| edge.2).collect();
        weights.sort_by(f64::total_cmp);
        weights
    };
    let konect = weights("konect/out.moreno_lesmis");
    assert_eq!(konect.iter().sum::<f64>(), 820.0);
    assert_eq!(weights("gml/lesmis.gml"), konect);
    assert_eq!(weights("graphml/lesmis.graphml"), konect);
}

#[test]
#[ignore = "needs GRAPHENT_DATA"]
fn a_collection_survives_being_written() {
    let reader = Reader::new().node_labels(true).node_attributes(true);
    let graphs = reader.read(data_path("data/tu/PROTEINS")).unwrap();
    for name in ["proteins", "proteins.graphml"] {
        let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        write(&path, &graphs).unwrap();
        assert!(reader.read(&path).unwrap() == graphs, "{name}");
    }
}

#[test]
#[ignore = "needs GRAPHENT_DATA"]
fn food_webs_are_grouped_by_study() {
    let graphs = read(data_path("data/tu/FOODWEBS")).unwrap();
    let groups =
        read_group_column(data_path("data/tu/FOODWEBS/graphs.tsv"), &graphs, "study").unwrap();
    assert_eq!((groups.len(), groups[0].as_str()), (246, "single:WEB4"));
}
