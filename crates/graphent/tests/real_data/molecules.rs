use graphent::data::Reader;
use graphent::{Collection, Graph};

use crate::data_path;

fn splits(name: &str, reader: Reader) -> Collection {
    let path = |split| data_path(&format!("data/molecules/{name}/{split}.csv"));
    reader.read_all(["train", "valid", "test"].map(path)).unwrap()
}

/// Each bond with its atoms, in an order that does not depend on their numbers.
fn bonds(graph: &Graph) -> Vec<[&str; 3]> {
    let atom = |node| graph.labels().unwrap().get(node).unwrap();
    let bond =
        |(a, b)| [atom(a).min(atom(b)), atom(a).max(atom(b)), graph.edge_label(a, b).unwrap()];
    let mut bonds: Vec<_> = graph.edges().map(bond).collect();
    bonds.sort_unstable();
    bonds
}

#[test]
#[ignore = "needs GRAPHENT_DATA"]
fn hiv_loads_in_one_call() {
    let graphs = splits("hiv", Reader::new().class_column("y"));
    assert_eq!(graphs.class_counts(), [("0", 39_684), ("1", 1443)]);
}

#[test]
#[ignore = "needs GRAPHENT_DATA"]
fn esol_is_the_same_from_smiles_and_from_ogb() {
    let smiles = splits("esol", Reader::new().value_column("y"));
    let ogb = Reader::new().read(data_path("data/molecules/ogbg_molesol")).unwrap();
    // The two sources differ in the last digit of some values.
    let [from_smiles, from_ogb] = [&smiles, &ogb].map(|graphs| {
        let mut all: Vec<_> = graphs
            .iter()
            .map(|record| ((record.value().unwrap() * 1e6).round() as i64, bonds(record.graph())))
            .collect();
        all.sort_unstable();
        all
    });
    assert_eq!(from_smiles.len(), 1128);
    assert!(from_smiles == from_ogb);
}
