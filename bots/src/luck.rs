//! The bots' source of chance: quick, and the same on every machine.

/// SplitMix64.
#[derive(Clone, Debug)]
pub struct Luck(u64);

impl Luck {
    /// The stream that `seed` names. It is easy to predict, so never deal from it at a table.
    pub const fn new(seed: u64) -> Luck {
        Luck(seed)
    }

    /// The next 64 random bits.
    pub const fn word(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A number in `0..bound`; 0 if that is empty.
    pub const fn below(&mut self, bound: usize) -> usize {
        ((self.word() as u128 * bound as u128) >> 64) as usize
    }

    /// A number from 0 up to, but not including, 1.
    pub(crate) const fn fraction(&mut self) -> f32 {
        (self.word() >> 40) as f32 / (1 << 24) as f32
    }

    /// True with `probability`, from 0 to 1.
    pub const fn chance(&mut self, probability: f32) -> bool {
        self.fraction() < probability
    }

    /// One of `items`, each as likely; `None` if there are none.
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).cloned()
    }

    /// A place in `weights`, chosen in proportion to them. `None` if none is above zero.
    pub(crate) fn weighted(&mut self, weights: impl Iterator<Item = f32> + Clone) -> Option<usize> {
        let mut mark = self.fraction() * weights.clone().sum::<f32>();
        let mut chosen = None;
        for (place, weight) in weights.enumerate().filter(|(_, weight)| *weight > 0.0) {
            chosen = Some(place);
            mark -= weight;
            if mark < 0.0 {
                break;
            }
        }
        chosen
    }

    /// Fisher-Yates, from the last item down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
