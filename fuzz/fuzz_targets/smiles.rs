//! SMILES.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(graph) = graphent::molecules::from_smiles(text) {
        assert!(graph.node_count() > 0 && graph.labels().is_some());
        assert_eq!(graph.cleaning(), Default::default(), "a bond was lost");
    }
});
