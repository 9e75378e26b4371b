//! The inner loops of distances. Sums are of whole numbers or in column order, so a distance is the
//! same on any processor and in any batch.

use super::quantizer::VECTOR;

/// The queries that meet each point at once.
pub(super) const QUERIES: usize = 4;
/// The points whose sums stay in registers while the columns pass.
const STRIP: usize = 64;

#[derive(Clone, Copy)]
pub(super) enum Term {
    Difference,
    Square,
    Product,
}

/// Adds `weight` times the L1 distance from each query to `point(0)`, `point(1)` and so on.
pub(super) fn add_byte_distances<'a>(
    queries: &[&[u8]],
    point: impl Fn(usize) -> &'a [u8],
    weight: f32,
    rows: &mut [&mut [f32]],
) {
    let padded =
        |some: &[&'_ [u8]]| -> [usize; QUERIES] { std::array::from_fn(|k| k.min(some.len() - 1)) };
    for index in 0..rows.iter().map(|row| row.len()).max().unwrap_or(0) {
        for (queries, rows) in queries.chunks(QUERIES).zip(rows.chunks_mut(QUERIES)) {
            let sums = byte_distances(padded(queries).map(|k| queries[k]), point(index));
            for (entry, sum) in rows.iter_mut().map(|row| row.get_mut(index)).zip(sums) {
                entry.into_iter().for_each(|entry| *entry += weight * sum as f32);
            }
        }
    }
}

#[inline]
fn byte_distances(queries: [&[u8]; QUERIES], point: &[u8]) -> [u32; QUERIES] {
    #[cfg(target_arch = "x86_64")]
    if let Some(simd) = pulp::x86::V3::try_new() {
        return simd.vectorize(
            #[inline(always)]
            || {
                let (avx, point) = (simd.avx2, point.as_chunks::<{ VECTOR / 2 }>().0);
                let queries =
                    queries.map(|query| &query.as_chunks::<{ VECTOR / 2 }>().0[..point.len()]);
                let mut sums = [simd.avx._mm256_setzero_si256(); QUERIES];
                for (at, &bytes) in point.iter().enumerate() {
                    for k in 0..QUERIES {
                        let differences =
                            avx._mm256_sad_epu8(pulp::cast(queries[k][at]), pulp::cast(bytes));
                        sums[k] = avx._mm256_add_epi32(sums[k], differences);
                    }
                }
                // Each sum is in every other 32 bits, so two fit side by side while they are added.
                let low = avx._mm256_or_si256(sums[0], avx._mm256_slli_epi64::<32>(sums[1]));
                let high = avx._mm256_or_si256(sums[2], avx._mm256_slli_epi64::<32>(sums[3]));
                let halves = avx._mm256_add_epi32(
                    avx._mm256_unpacklo_epi64(low, high),
                    avx._mm256_unpackhi_epi64(low, high),
                );
                let [first, second]: [[u32; QUERIES]; 2] = pulp::cast(halves);
                std::array::from_fn(|k| first[k] + second[k])
            },
        );
    }
    queries.map(|query| portable_byte_distance(query, point))
}

fn portable_byte_distance(a: &[u8], b: &[u8]) -> u32 {
    let of_vector = |(a, b): (&[u8; VECTOR], &[u8; VECTOR])| -> u32 {
        a.iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(*b))).sum()
    };
    a.as_chunks().0.iter().zip(b.as_chunks().0).map(of_vector).sum()
}

/// Adds `weight` times the sum of the terms of each query with each of `count` points, which
/// `values` holds column by column.
#[multiversion::multiversion(targets("x86_64+avx512f+avx512dq+avx512vl", "x86_64+avx2"))]
pub(super) fn add_terms(
    queries: &[&[f32]],
    values: &[f32],
    count: usize,
    term: Term,
    weight: f32,
    rows: &mut [&mut [f32]],
) {
    let mut strip = vec![[0.0; STRIP]; values.len() / count.max(1)];
    for start in (0..rows.iter().map(|row| row.len()).max().unwrap_or(0)).step_by(STRIP) {
        for (lanes, column) in strip.iter_mut().zip(values.chunks_exact(count)) {
            match column[start..].first_chunk() {
                Some(whole) => *lanes = *whole,
                None => lanes[..count - start].copy_from_slice(&column[start..]),
            }
        }
        for (query, row) in queries.iter().zip(&mut *rows) {
            let sums = match term {
                Term::Difference => strip_sums(query, &strip, |a, b| (a - b).abs()),
                Term::Square => strip_sums(query, &strip, |a, b| (a - b) * (a - b)),
                Term::Product => strip_sums(query, &strip, |a, b| a * b),
            };
            row.get_mut(start..)
                .unwrap_or_default()
                .iter_mut()
                .zip(sums)
                .for_each(|(entry, sum)| *entry += weight * sum);
        }
    }
}

#[inline(always)]
fn strip_sums(
    query: &[f32],
    strip: &[[f32; STRIP]],
    term: impl Fn(f32, f32) -> f32,
) -> [f32; STRIP] {
    let mut sums = [0.0; STRIP];
    for (&value, lanes) in query.iter().zip(strip) {
        for lane in 0..STRIP {
            sums[lane] += term(value, lanes[lane]);
        }
    }
    sums
}

/// Adds, for each column, the lesser of its amount and each of its entries.
#[multiversion::multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
pub(super) fn add_minima(columns: &[(&[u8], u8)], sums: &mut [u32]) {
    let mut narrow = vec![0_u16; sums.len()];
    // This many bytes cannot overflow 16 bits.
    for columns in columns.chunks(256) {
        let (fours, rest) = columns.as_chunks::<4>();
        for [a, b, c, d] in fours {
            for ((((sum, w), x), y), z) in narrow.iter_mut().zip(a.0).zip(b.0).zip(c.0).zip(d.0) {
                *sum += u16::from(a.1.min(*w))
                    + u16::from(b.1.min(*x))
                    + u16::from(c.1.min(*y))
                    + u16::from(d.1.min(*z));
            }
        }
        for &(column, amount) in rest {
            narrow
                .iter_mut()
                .zip(column)
                .for_each(|(sum, &other)| *sum += u16::from(amount.min(other)));
        }
        sums.iter_mut()
            .zip(&mut narrow)
            .for_each(|(sum, narrow)| *sum += u32::from(std::mem::take(narrow)));
    }
}

#[multiversion::multiversion(targets("x86_64+avx2"))]
pub(super) fn add_min_max_distances(
    shared: &[u32],
    total: f32,
    totals: &[f32],
    weight: f32,
    sums: &mut [f32],
) {
    for ((sum, &shared), other) in sums.iter_mut().zip(shared).zip(totals) {
        let shared = shared as i32 as f32;
        let either = total + other - shared;
        *sum += weight * ((either - shared) / either.max(1.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_vector_instructions_agree_with_the_definition() {
        let bytes = |seed: usize| {
            (0..3 * VECTOR).map(|at| (at * at * seed + seed) as u8).collect::<Vec<_>>()
        };
        let (queries, point) = ([3, 5, 7, 11].map(bytes), bytes(13));
        let expected = queries.each_ref().map(|query| {
            query.iter().zip(&point).map(|(a, b)| u32::from(a.abs_diff(*b))).sum::<u32>()
        });
        assert_eq!(byte_distances(queries.each_ref().map(|query| &query[..]), &point), expected);
        assert_eq!(portable_byte_distance(&queries[0], &point), expected[0]);
    }
}
