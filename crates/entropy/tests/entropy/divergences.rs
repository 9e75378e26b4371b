use std::f64::consts::LN_2;

use graphent_core::strategies::*;
use graphent_entropy::{Density, Entropy, Method, jensen_shannon, product_entropy, spectral_js};
use nalgebra::DMatrix;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::families::*;
use crate::{assert_close, value};

#[test]
fn known_divergences() {
    let halves = jensen_shannon(&[1.0], &[5.0, 5.0]).unwrap();
    assert_close(halves, 1.5 * LN_2 - 0.75 * 3f64.ln());
    assert_eq!(jensen_shannon(&[f64::MAX, f64::MAX], &[5e-324, 5e-324]), Ok(0.0));
    assert_eq!(jensen_shannon(&[], &[0.0]), Ok(0.0));
    assert_eq!(jensen_shannon(&[0.0], &[2.0]), Ok(LN_2));
    // The spectra in descending order are (2, 0) and (3/2, 3/2, 0).
    assert_close(spectral_js(&path(2), &complete(3)).unwrap(), halves);
    assert_eq!(spectral_js(&graph(3, []), &complete(3)), Ok(LN_2));
    assert_close(spectral_js(&graph(4, [(1, 2), (2, 3), (3, 1)]), &complete(3)).unwrap(), 0.0);
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn the_root_of_the_divergence_is_euclidean(lists in vec(vec(prop_oneof![Just(0.0), 0.0..9.0], 0..5), 8)) {
        let divergence = |i: usize, j: usize| jensen_shannon(&lists[i], &lists[j]).unwrap();
        let squared = DMatrix::from_fn(8, 8, divergence);
        prop_assert_eq!(&squared, &squared.transpose());
        prop_assert!(squared.diagonal().iter().all(|&own| own == 0.0));
        prop_assert!(squared.iter().all(|entry| (0.0..=LN_2).contains(entry)));
        let gram = DMatrix::from_fn(8, 8, |i, j| squared[(i, 0)] + squared[(0, j)] - squared[(i, j)]);
        prop_assert!(gram.symmetric_eigenvalues().min() > -1e-12);
    }

    #[test]
    fn renumbered_graphs_do_not_diverge((graph, shuffled) in renumbered(either(0..=12))) {
        prop_assert!(spectral_js(&graph, &shuffled)? < 1e-12);
    }

    #[test]
    fn the_product_formula_equals_the_built_product(a in undirected(0..=7), b in undirected(0..=7)) {
        let width = b.node_count() as u32;
        let arcs = b.to_directed();
        let edges = a.edges().flat_map(|(u, v)| arcs.edges().map(move |(x, y)| (u * width + x, v * width + y)));
        let product = graph(a.node_count() as u32 * width, edges);
        let entropy = |graph| value(&Entropy::new().density(Density::Half), Method::Quadratic, graph);
        assert_close(product_entropy(&a, &b), entropy(&product) - (entropy(&a) + entropy(&b)) / 2.0);
    }
}
