//! A small cache. A hand's next choices mostly leave hands that were weighed before.

const BITS: u32 = 12;

/// Each key has one slot, which the latest key to want it takes. Key 0 starts as `T::default()`.
pub(crate) struct Memo<T>(Vec<(u64, T)>);

impl<T: Copy + Default> Memo<T> {
    pub(crate) fn new() -> Self {
        Memo(vec![Default::default(); 1 << BITS])
    }

    const fn slot(key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - BITS)) as usize
    }

    pub(crate) fn get(&self, key: u64) -> Option<T> {
        let (held, value) = self.0[Self::slot(key)];
        (held == key).then_some(value)
    }

    pub(crate) fn put(&mut self, key: u64, value: T) {
        self.0[Self::slot(key)] = (key, value);
    }
}
