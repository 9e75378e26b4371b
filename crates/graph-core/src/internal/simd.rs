//! Hints for the innermost loops. None changes a result.

/// Call this in a loop whose body is already one vector wide.
///
/// With AVX-512 the compiler would otherwise vectorize across iterations, with gathers and scatters
/// that are several times slower. It emits no instruction.
#[inline(always)]
pub fn one_vector_per_iteration() {
    std::hint::black_box(());
}

/// Starts to load `values[index]`, which will soon be used. Any index is harmless.
#[inline(always)]
pub fn prefetch<T>(values: &[T], index: usize) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse) = pulp::core_arch::x86::Sse::try_new() {
        let address = values.as_ptr().wrapping_add(index);
        sse._mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = (values, index);
}
