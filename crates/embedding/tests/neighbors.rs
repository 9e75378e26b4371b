//! The nearest graphs are the least entries of the table of distances.

use graphent_core::strategies::{seeded, undirected};
use graphent_core::{Graph, Record, UndirectedGraph};
use graphent_embedding::{Comparison, Error, Measure, Neighbor};
use nalgebra::DMatrix;
use proptest::collection::vec;
use proptest::prelude::*;

fn assert_least(found: &[Vec<Neighbor>], table: &DMatrix<f64>, count: usize, is_square: bool) {
    assert_eq!(found.len(), table.ncols());
    for (own, (found, column)) in found.iter().zip(table.column_iter()).enumerate() {
        let mut all: Vec<_> = column.iter().copied().enumerate().collect();
        all.retain(|entry| !is_square || entry.0 != own);
        all.sort_by(|a, b| a.1.total_cmp(&b.1));
        all.truncate(count);
        assert_eq!(
            found.iter().map(|near| (near.index(), near.distance())).collect::<Vec<_>>(),
            all
        );
    }
}

#[test]
fn too_many_rows_to_hold_give_the_same_distances() {
    let pairs = || (0..6).flat_map(|a| (0..a).map(move |b| (a, b)));
    let coded = |code: u32| {
        let edges = pairs().zip(0..).filter(|(_, bit)| code >> bit & 1 == 1).map(|edge| edge.0);
        UndirectedGraph::from_edges(6, edges).unwrap()
    };
    let graphs: Vec<_> = (0..8300).map(|index| coded(3 * index)).collect();
    let (references, queries) = graphs.split_at(8280);
    let comparison = Comparison::new().measure(Measure::Multiscale).quantiles(2);
    let table = comparison.between(references, queries).unwrap();
    assert_least(&comparison.nearest_among(queries, references, 700).unwrap(), &table, 700, false);
}

#[test]
fn what_is_not_a_distance_has_no_neighbours() {
    let graphs = [UndirectedGraph::from_edges(2, [(0, 1)]).unwrap()];
    for comparison in
        [Comparison::new().kernel(true), Comparison::new().measure(Measure::ProductEntropy)]
    {
        assert!(matches!(comparison.nearest(&graphs, 1), Err(Error::Unsupported { .. })));
    }
    assert!(matches!(Comparison::new().nearest(&graphs, 0), Err(Error::InvalidParameter { .. })));
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn every_measure_agrees_with_its_table(graphs in vec(undirected(0..=7), 2..40), count in 1..50usize) {
        let graphs: Vec<Graph> = graphs.into_iter().map(|graph| Record::new("", graph).aligned().into_graph()).collect();
        let (queries, references) = graphs.split_at(graphs.len() / 2);
        for name in Measure::NAMES.iter().filter(|&&name| name != "product-entropy") {
            let comparison = Comparison::new().measure(name.parse()?);
            assert_least(&comparison.nearest(&graphs, count)?, &comparison.pairwise(&graphs)?, count, true);
            let table = comparison.between(references, queries)?;
            assert_least(&comparison.nearest_among(queries, references, count)?, &table, count, false);
        }
    }
}
