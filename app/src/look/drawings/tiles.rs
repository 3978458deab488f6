//! The cloth, the wood and a button's sheen, as grey tiles that take any colour.

use std::f32::consts::TAU;

use egui::{Color32, ColorImage};

/// A repeatable number from 0 to 1.
fn noise(seed: usize) -> f32 {
    let mut bits = (seed as u32).wrapping_mul(0x9e37_79b9);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x85eb_ca6b);
    f32::from(((bits ^ (bits >> 13)) >> 8) as u8) / 255.0
}

fn greys(size: [usize; 2], lightness: impl Fn(usize, usize) -> f32) -> ColorImage {
    let grey = |at| Color32::from_gray((255.0 * lightness(at % size[0], at / size[0])) as u8);
    ColorImage::new(size, (0..size[0] * size[1]).map(grey).collect())
}

pub(in crate::look) fn cloth(size: [usize; 2]) -> ColorImage {
    greys(size, |x, y| 0.93 + 0.07 * noise(x + y * size[0]))
}

pub(in crate::look) fn grain(size: [usize; 2]) -> ColorImage {
    greys(size, |x, y| {
        let sway = (x as f32 / size[0] as f32 * TAU + noise(y) * TAU).sin();
        0.82 + 0.12 * noise(y + 7) + 0.05 * sway
    })
}

/// How light the foot of a filled button is, out of 255.
pub(in crate::look) const SHADE: u8 = 208;

pub(in crate::look) fn sheen(size: [usize; 2]) -> ColorImage {
    let drop = usize::from(u8::MAX - SHADE);
    let grey = |at| Color32::from_gray(u8::MAX - (drop * (at / size[0]) / size[1]) as u8);
    ColorImage::new(size, (0..size[0] * size[1]).map(grey).collect())
}
