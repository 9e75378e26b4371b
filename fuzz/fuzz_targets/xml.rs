//! GraphML, GXL and GEXF.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    graphent_fuzz::check_reading("g.xml", bytes);
});
