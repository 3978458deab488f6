//! The sizes of the layers, and how the second one lies in memory.

/// The units of the first and the second hidden layer.
pub(super) const WIDE: usize = 256;
pub(super) const NARROW: usize = 64;
/// The odds of winning, the size of a win, and the size of a loss.
pub(super) const OUTPUTS: usize = 3;

/// The weights out of two neighbouring units, side by side for each unit of the next layer.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct PairRow(pub [[i16; 2]; NARROW]);
