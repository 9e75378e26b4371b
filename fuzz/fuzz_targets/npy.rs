//! NumPy arrays.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    graphent_fuzz::check_reading("g.npy", bytes);
});
