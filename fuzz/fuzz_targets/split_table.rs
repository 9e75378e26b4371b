//! Edge tables that are split by a graph column or by time.
#![no_main]

use graphent_fuzz::{check_with, reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let by_time = || reader().time_column("1").weighted(true);
    check_with(reader().graph_column("1").class_column("y").edge_labels(true), "g.csv", bytes);
    check_with(by_time(), "g.csv", bytes);
    let own =
        String::from_utf8_lossy(bytes.rsplit(|&byte| byte == b'#').next().unwrap_or_default());
    for window in ["0.5", "1w", "5mo", &own].into_iter().flat_map(str::parse) {
        check_with(by_time().window(window), "g.csv", bytes);
    }
});
