//! The trained network, in integers, so that every machine gets the same bits.

use super::shape::{NARROW, OUTPUTS, PairRow, WIDE};
use super::{Inputs, Prospect};

/// The bits after the binary point in the weights of the first layer, and of the later ones.
pub(super) const FIRST_BITS: u32 = 10;
pub(super) const LATER_BITS: u32 = 11;
/// The same for the second layer's results.
const NARROW_BITS: u32 = 9;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row<const N: usize>([i16; N]);

pub(crate) struct Net {
    first: Vec<Row<WIDE>>,
    second: Box<[PairRow; WIDE / 2]>,
    second_biases: [i32; NARROW],
    /// The weights into each output.
    third: Vec<Row<NARROW>>,
    third_biases: [i32; OUTPUTS],
}

fn rows<const N: usize>(count: usize, next: &mut impl FnMut() -> i16) -> Vec<Row<N>> {
    (0..count).map(|_| Row(std::array::from_fn(|_| next()))).collect()
}

/// Shifted to match the sums of a layer whose inputs have `input_bits` after the point.
fn biases<const N: usize>(input_bits: u32, next: &mut impl FnMut() -> i16) -> [i32; N] {
    std::array::from_fn(|_| i32::from(next()) << input_bits)
}

fn in_pairs(rows: &[Row<WIDE>]) -> Box<[PairRow; WIDE / 2]> {
    let pair = |pair: usize| PairRow(std::array::from_fn(|unit| rows[unit].0.as_chunks().0[pair]));
    Box::new(std::array::from_fn(pair))
}

#[inline(always)]
fn dot(start: i32, left: &[i16], right: &[i16]) -> i32 {
    let products = left.iter().zip(right).map(|(&a, &b)| i32::from(a) * i32::from(b));
    products.fold(start, i32::wrapping_add)
}

impl Net {
    pub(crate) const fn size_in_bytes(features: usize) -> usize {
        2 * (features * WIDE + (WIDE + 1) * NARROW + (NARROW + 1) * OUTPUTS)
    }

    /// Reads `N` networks of little-endian weights, layer by layer.
    pub(crate) fn read<const N: usize>(bytes: &[u8], features: usize) -> [Net; N] {
        let mut words = bytes.as_chunks().0.iter();
        let mut next = || words.next().map_or(0, |&word| i16::from_le_bytes(word));
        std::array::from_fn(|_| Net {
            first: rows(features, &mut next),
            second: in_pairs(&rows(NARROW, &mut next)),
            second_biases: biases(FIRST_BITS, &mut next),
            third: rows(OUTPUTS, &mut next),
            third_biases: biases(NARROW_BITS, &mut next),
        })
    }

    /// Replaces `prospects` with one for each choice in `inputs`.
    pub(crate) fn judge(&self, inputs: &Inputs, prospects: &mut Vec<Prospect>) {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            #[expect(unsafe_code, reason = "SIMD, chosen at run time")]
            // SAFETY: the processor has AVX2, which is all that the function requires.
            return unsafe { self.judge_with_avx2(inputs, prospects) };
        }
        self.judge_portably(inputs, prospects);
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn judge_with_avx2(&self, inputs: &Inputs, prospects: &mut Vec<Prospect>) {
        self.judge_with(inputs, prospects, |wide| {
            super::avx2::layer(wide, &self.second, self.second_biases)
        });
    }

    pub(super) fn judge_portably(&self, inputs: &Inputs, prospects: &mut Vec<Prospect>) {
        self.judge_with(inputs, prospects, |wide| {
            let mut sums = self.second_biases;
            let pairs = wide.as_chunks::<2>().0.iter().zip(self.second.iter());
            for (pair, row) in pairs.filter(|(pair, _)| **pair != [0, 0]) {
                for (sum, weights) in sums.iter_mut().zip(&row.0) {
                    *sum = dot(*sum, pair, weights);
                }
            }
            sums
        });
    }

    /// Always inlined, so that the first and last layers are vectorised as the caller allows.
    #[inline(always)]
    fn judge_with(
        &self,
        inputs: &Inputs,
        prospects: &mut Vec<Prospect>,
        second_layer: impl Fn(&[i16; WIDE]) -> [i32; NARROW],
    ) {
        prospects.clear();
        let mut position = [0; WIDE];
        self.accumulate(&mut position, &inputs.position, i16::wrapping_add);
        for (on, off) in inputs.choices() {
            let mut wide = position;
            self.accumulate(&mut wide, on, i16::wrapping_add);
            self.accumulate(&mut wide, off, i16::wrapping_sub);
            for value in &mut wide {
                *value = (*value).max(0);
            }
            let mut narrow = [0; NARROW];
            for (value, sum) in narrow.iter_mut().zip(second_layer(&wide)) {
                let rescaled = sum >> (FIRST_BITS + LATER_BITS - NARROW_BITS);
                *value = rescaled.clamp(0, i16::MAX.into()) as i16;
            }
            let unit = (1 << (NARROW_BITS + LATER_BITS)) as f32;
            let mut outputs = [0.0; OUTPUTS];
            for ((output, row), bias) in outputs.iter_mut().zip(&self.third).zip(self.third_biases)
            {
                *output = dot(bias, &narrow, &row.0) as f32 / unit;
            }
            prospects.push(Prospect::from_outputs(outputs));
        }
    }

    /// Works on half a row at a time, which fits in AVX2's registers.
    #[inline(always)]
    fn accumulate(&self, sums: &mut [i16; WIDE], features: &[u16], op: impl Fn(i16, i16) -> i16) {
        const HALF: usize = WIDE / 2;
        for (half, sums) in sums.as_chunks_mut::<HALF>().0.iter_mut().enumerate() {
            let mut held = *sums;
            for &feature in features {
                let row = &self.first[usize::from(feature)].0.as_chunks::<HALF>().0[half];
                for (sum, &weight) in held.iter_mut().zip(row) {
                    *sum = op(*sum, weight);
                }
            }
            *sums = held;
        }
    }
}
