//! The trained network, in integers, so that every machine gets the same bits.

use super::{Menu, NARROW, OUTPUTS, Prospect, WIDE};

/// The bits after the binary point in the weights of the first layer, and of the later ones.
pub(super) const FIRST_BITS: u32 = 10;
pub(super) const LATER_BITS: u32 = 11;
/// The same for the second layer's results.
const NARROW_BITS: u32 = 9;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row<const N: usize>([i16; N]);

/// A dense layer: the weights into each unit, and its bias.
struct Layer<const IN: usize> {
    rows: Vec<Row<IN>>,
    biases: Vec<i16>,
}

pub(crate) struct Net {
    first: Vec<Row<WIDE>>,
    second: Layer<WIDE>,
    third: Layer<NARROW>,
}

fn rows<const N: usize>(count: usize, next: &mut impl FnMut() -> i16) -> Vec<Row<N>> {
    (0..count).map(|_| Row(std::array::from_fn(|_| next()))).collect()
}

impl<const IN: usize> Layer<IN> {
    fn read(units: usize, next: &mut impl FnMut() -> i16) -> Self {
        Layer { rows: rows(units, next), biases: (0..units).map(|_| next()).collect() }
    }

    /// The sums have `input_bits + LATER_BITS` bits after the point.
    #[inline(always)]
    fn sums<const OUT: usize>(&self, input: &[i16; IN], input_bits: u32) -> [i32; OUT] {
        let mut sums = [0; OUT];
        for ((sum, row), &bias) in sums.iter_mut().zip(&self.rows).zip(&self.biases) {
            let products = input.iter().zip(&row.0).map(|(&a, &b)| i32::from(a) * i32::from(b));
            *sum = products.fold(i32::from(bias) << input_bits, i32::wrapping_add);
        }
        sums
    }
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
            second: Layer::read(NARROW, &mut next),
            third: Layer::read(OUTPUTS, &mut next),
        })
    }

    /// Replaces `prospects` with one for each choice on the menu.
    pub(crate) fn judge(&self, menu: &Menu, prospects: &mut Vec<Prospect>) {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            #[expect(unsafe_code, reason = "SIMD, chosen at run time")]
            // SAFETY: the processor has AVX2, which is all that the function requires.
            return unsafe { self.judge_with_avx2(menu, prospects) };
        }
        self.judge_portably(menu, prospects);
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn judge_with_avx2(&self, menu: &Menu, prospects: &mut Vec<Prospect>) {
        self.judge_portably(menu, prospects);
    }

    /// Always inlined, so that it is vectorised for whatever its caller may use.
    #[inline(always)]
    pub(crate) fn judge_portably(&self, menu: &Menu, prospects: &mut Vec<Prospect>) {
        prospects.clear();
        let mut position = [0; WIDE];
        self.accumulate(&mut position, &menu.position, i16::wrapping_add);
        for (on, off) in menu.choices() {
            let mut wide = position;
            self.accumulate(&mut wide, on, i16::wrapping_add);
            self.accumulate(&mut wide, off, i16::wrapping_sub);
            for value in &mut wide {
                *value = (*value).max(0);
            }
            let mut narrow = [0; NARROW];
            for (value, sum) in narrow.iter_mut().zip(self.second.sums::<NARROW>(&wide, FIRST_BITS))
            {
                let rescaled = sum >> (FIRST_BITS + LATER_BITS - NARROW_BITS);
                *value = rescaled.clamp(0, i16::MAX.into()) as i16;
            }
            let unit = (1 << (NARROW_BITS + LATER_BITS)) as f32;
            let outputs = self.third.sums(&narrow, NARROW_BITS).map(|sum| sum as f32 / unit);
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
