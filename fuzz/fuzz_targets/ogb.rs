//! OGB collections. The input is the files of one, separated by `|`, and is read as a zip.
#![no_main]

const PARTS: [&str; 6] =
    ["num-node-list", "num-edge-list", "edge", "node-feat", "edge-feat", "graph-label"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let names = PARTS.map(|part| format!("raw/{part}.csv"));
    graphent_fuzz::check_reading("g.zip", &graphent_fuzz::zipped(&names, bytes));
});
