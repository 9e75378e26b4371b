//! MOL and SDF text.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    for record in graphent::molecules::sdf_records(text) {
        std::hint::black_box((record.title(), record.items()));
        if let Ok(graph) = record.graph() {
            assert!(graph.node_count() > 0 && graph.labels().is_some());
            assert_eq!(graph.cleaning(), Default::default(), "a bond was lost");
        }
    }
});
