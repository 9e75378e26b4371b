//! TU collections. The input is the parts of one, separated by `|`, and is read as a zip.
#![no_main]

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const PARTS: [&str; 9] = [
    "A",
    "graph_indicator",
    "graph_labels",
    "edge_attributes",
    "node_labels",
    "node_attributes",
    "graph_names",
    "node_ids",
    "direction",
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (part, text) in PARTS.iter().zip(bytes.split(|&byte| byte == b'|')) {
        if text != b"-" {
            archive.start_file(format!("T_{part}.txt"), stored).unwrap();
            archive.write_all(text).unwrap();
        }
    }
    graphent_fuzz::check_reading("T.zip", archive.finish().unwrap().get_ref());
    graphent_fuzz::check_reading("raw.zip", bytes);
});
