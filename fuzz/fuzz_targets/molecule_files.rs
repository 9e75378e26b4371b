//! Tables of SMILES, `.smi` and SDF files, with their columns.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for name in ["m.csv", "m.smi", "m.sdf"] {
        graphent_fuzz::check_with(graphent_fuzz::reader().skip_invalid(true), name, bytes);
        graphent_fuzz::check_with(graphent_fuzz::reader().value_column("y"), name, bytes);
    }
});
