//! A graph table, joined to named and to unnamed graphs.
#![no_main]

use graphent_fuzz::{check_with, reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let path = std::env::temp_dir().join(format!("graphent-fuzz-{}.csv", std::process::id()));
    std::fs::write(&path, bytes).unwrap();
    check_with(reader().graph_table(&path).class_column("y").group_column("1"), "a.txt", b"1 2");
    check_with(reader().graph_table(&path).value_column("2"), "a.g6", b"A_\nA?\n");
    std::fs::remove_file(path).unwrap();
});
