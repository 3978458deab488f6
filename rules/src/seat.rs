//! Places in the order of play, and who is looking.

use serde::{Deserialize, Serialize};

/// A place in one hand's order of play, from 0.
pub type Seat = u8;

/// The most chairs at a table of any game.
pub const MAX_SEATS: usize = 10;

/// Whose eyes a view is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Viewer {
    /// Sees what is public, and this seat's own cards.
    Seat(Seat),
    /// Sees what is public, and nothing else.
    Spectator,
}

impl Viewer {
    /// `None` for a spectator.
    pub const fn seat(self) -> Option<Seat> {
        match self {
            Viewer::Seat(seat) => Some(seat),
            Viewer::Spectator => None,
        }
    }
}

impl From<Option<Seat>> for Viewer {
    fn from(seat: Option<Seat>) -> Viewer {
        seat.map_or(Viewer::Spectator, Viewer::Seat)
    }
}

/// A set of seats. Seats from 16 up are never members.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Seats(u16);

impl Seats {
    /// The empty set.
    pub const NONE: Seats = Seats(0);

    /// The set of `seat` alone.
    pub const fn only(seat: Seat) -> Seats {
        if (seat as u32) < u16::BITS { Seats(1 << seat) } else { Seats::NONE }
    }

    /// Seats `0..count`.
    pub fn first(count: u8) -> Seats {
        (0..count).collect()
    }

    /// Whether `seat` is a member.
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 & Seats::only(seat).0 != 0
    }

    /// Adds `seat`, unless it is there already.
    pub const fn insert(&mut self, seat: Seat) {
        self.0 |= Seats::only(seat).0;
    }

    /// Takes `seat` out, if it is there.
    pub const fn remove(&mut self, seat: Seat) {
        self.0 &= !Seats::only(seat).0;
    }

    /// Whether it has no seat.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of members.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Lowest first.
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        let without_lowest = |bits: &u16| Some(bits & bits.wrapping_sub(1));
        std::iter::successors(Some(self.0), without_lowest)
            .take_while(|&bits| bits != 0)
            .map(|bits| bits.trailing_zeros() as Seat)
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Seats {
        Seats(seats.into_iter().fold(0, |bits, seat| bits | Seats::only(seat).0))
    }
}
