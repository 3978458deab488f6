//! The drawings themselves. `art` makes textures of them, and the painters put those on the screen.

pub(super) mod deck;
pub(super) mod small;
pub(super) mod tiles;
