//! The second layer with AVX2. It is most of the work, and compilers vectorise it badly.

#![expect(unsafe_code, reason = "SIMD: arrays of integers are viewed as vectors")]

use std::arch::x86_64::{
    __m256i, _mm256_add_epi32, _mm256_castsi256_ps, _mm256_cmpgt_epi32, _mm256_madd_epi16,
    _mm256_movemask_ps, _mm256_set1_epi32, _mm256_setzero_si256,
};
use std::mem::transmute;

use super::shape::{NARROW, PairRow, WIDE};

/// `start`, plus each pair of `inputs` times its row. No input is negative, and most are zero.
#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn layer(
    inputs: &[i16; WIDE],
    rows: &[PairRow; WIDE / 2],
    start: [i32; NARROW],
) -> [i32; NARROW] {
    // SAFETY: here and below, the types have the same size, and any bits are a value of either.
    let mut sums: [__m256i; NARROW / 8] = unsafe { transmute(start) };
    // SAFETY: as above.
    let vectors: [__m256i; WIDE / 16] = unsafe { transmute(*inputs) };
    // Finding the pairs that fire first saves a mispredicted branch for each.
    let mut firing = [0u64; WIDE / 128];
    for (place, &pairs) in vectors.iter().enumerate() {
        let fires = _mm256_castsi256_ps(_mm256_cmpgt_epi32(pairs, _mm256_setzero_si256()));
        firing[place / 8] |= (_mm256_movemask_ps(fires) as u64) << (8 * (place % 8));
    }
    for (word, mut bits) in firing.into_iter().enumerate() {
        while bits != 0 {
            let pair = 64 * word + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            let both = _mm256_set1_epi32(
                i32::from(inputs[2 * pair]) | i32::from(inputs[2 * pair + 1]) << 16,
            );
            // SAFETY: as above.
            let weights: [__m256i; NARROW / 8] = unsafe { transmute(rows[pair].0) };
            for lane in 0..sums.len() {
                sums[lane] = _mm256_add_epi32(sums[lane], _mm256_madd_epi16(both, weights[lane]));
            }
        }
    }
    // SAFETY: as above.
    unsafe { transmute(sums) }
}
