//! Adjacency and incidence matrices as tables.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    graphent_fuzz::check_reading("g.adjacency", bytes);
    graphent_fuzz::check_reading("g.incidence", bytes);
});
