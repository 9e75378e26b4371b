//! Help for loops that the compiler turns into vector instructions.

/// Call this in a loop whose body is already one vector wide.
///
/// With AVX-512 the compiler would otherwise vectorize across iterations, with gathers and scatters
/// that are several times slower. It emits no instruction and changes no result.
#[inline(always)]
pub fn one_vector_per_iteration() {
    std::hint::black_box(());
}
