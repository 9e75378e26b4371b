//! TU collections. The input is the parts of one, separated by `|`, and is read as a zip.
#![no_main]

const PARTS: [&str; 12] = [
    "A",
    "graph_indicator",
    "graph_labels",
    "edge_attributes",
    "node_labels",
    "node_attributes",
    "graph_names",
    "node_ids",
    "direction",
    "edge_labels",
    "graph_attributes",
    "node_label_names",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let archive = graphent_fuzz::zipped(&PARTS.map(|part| format!("T_{part}.txt")), bytes);
    graphent_fuzz::check_reading("T.zip", &archive);
    graphent_fuzz::check_with(graphent_fuzz::reader().value_column("1"), "T.zip", &archive);
    graphent_fuzz::check_reading("raw.zip", bytes);
});
