//! The shuffle, written out so that a seed gives the same order in every release.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha20Rng;

/// A stream of uniform numbers: ChaCha20's key stream, read as little-endian 32-bit words.
pub struct Dice(ChaCha20Rng);

impl Dice {
    /// The stream of a whole 256-bit key, as a live deal needs.
    pub fn from_key(key: [u8; 32]) -> Dice {
        Dice(ChaCha20Rng::from_seed(key))
    }

    /// The key is the seed's eight little-endian bytes, then zeros.
    pub fn from_seed(seed: u64) -> Dice {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Dice::from_key(key)
    }

    /// A number in `0..bound`; 0 if that is empty.
    pub fn below(&mut self, bound: u32) -> u32 {
        let bound = u64::from(bound.max(1));
        // Words past the last whole multiple of the bound would favour small results.
        let fair_words = (1 << 32) / bound * bound;
        loop {
            let word = u64::from(self.0.next_u32());
            if word < fair_words {
                return (word % bound) as u32;
            }
        }
    }

    /// Fisher-Yates, from the last item down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

/// `items` in the order that `seed` names.
pub fn shuffled<T>(mut items: Vec<T>, seed: u64) -> Vec<T> {
    Dice::from_seed(seed).shuffle(&mut items);
    items
}
