//! graph6, sparse6 and digraph6.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    graphent_fuzz::check_reading("g.g6", bytes);
});
