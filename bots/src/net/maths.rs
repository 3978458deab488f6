//! Arithmetic that gives the same bits on every machine.

/// Close to `e^x`, by arithmetic alone: `f32::exp` differs between platforms.
pub(super) fn exp(x: f32) -> f32 {
    let small = x.clamp(-30.0, 30.0) / 64.0;
    let root = 1.0 + small * (1.0 + small * (0.5 + small / 6.0));
    (0..6).fold(root, |power, _| power * power)
}

pub(crate) fn logistic(x: f32) -> f32 {
    1.0 / (1.0 + exp(-x))
}

/// The place of the first of the largest values; 0 if there is none.
pub(super) fn best_of(values: impl IntoIterator<Item = f32>) -> usize {
    let better = |best: (usize, f32), next: (usize, f32)| if next.1 > best.1 { next } else { best };
    values.into_iter().enumerate().fold((0, f32::NEG_INFINITY), better).0
}
