//! Edge lists and edge tables.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    graphent_fuzz::check_reading("g.txt", bytes);
    graphent_fuzz::check_reading("g.csv", bytes);
});
