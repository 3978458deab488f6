//! How the blinds go round the chairs, by the dead-button rule.
//!
//! The big blind moves on to the next player. The small blind goes to the chair that had the big
//! one, and the button to the chair that had the small one, whether or not anybody is still there.

use serde::{Deserialize, Serialize};

use crate::{MAX_SEATS, Seat, Seats};

/// Where the blinds were, and who owes any. All of it goes by chair.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Rotation {
    /// `None` before the first hand.
    last: Option<BlindChairs>,
    /// Who has been dealt in, and has not been passed by the big blind since.
    paid_big: Seats,
    missed_small: Seats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct BlindChairs {
    /// A dead small blind has a chair too.
    small: u8,
    big: u8,
}

/// Who is dealt in, and where.
#[derive(Debug, Default)]
pub(super) struct Positions {
    pub chairs: Vec<u8>,
    /// `None` if it is drawn by lot.
    pub button: Option<Seat>,
    /// A chair, unlike the rest.
    pub dead_button: Option<u8>,
    pub dead_small_blind: bool,
    pub missed_big: Seats,
    pub missed_small: Seats,
}

/// Whether `chair` is met on the way round from `from` to `to`, which are left out themselves.
fn is_between(from: u8, chair: u8, to: u8) -> bool {
    if from < to { from < chair && chair < to } else { from < chair || chair < to }
}

/// The place in `chairs` of the first one after `chair`.
fn place_after(chairs: &[u8], chair: u8) -> usize {
    chairs.iter().position(|&other| other > chair).unwrap_or(0)
}

impl Rotation {
    /// The chair has a new player, who owes a big blind and no more.
    pub(super) fn forget(&mut self, chair: u8) {
        self.paid_big.remove(chair);
        self.missed_small.remove(chair);
    }

    fn owes(&self, chair: u8) -> bool {
        !self.paid_big.contains(chair) || self.missed_small.contains(chair)
    }

    /// At a cash table. Whoever owes a blind posts it, but waits for the button to pass first.
    /// With fewer than two who owe nothing there is no game to join, so nobody posts or waits.
    pub(super) fn seat_cash_game(&self, mut chairs: Vec<u8>) -> Positions {
        let regulars = chairs.iter().filter(|&&chair| !self.owes(chair)).count();
        let Some(last) = self.last.filter(|_| regulars > 0) else {
            return Positions { chairs, ..Positions::default() };
        };
        if regulars < 2 {
            return self.seat_all(chairs);
        }
        let big = chairs[place_after(&chairs, last.big)];
        let is_early = |chair: u8| chair == last.small || is_between(last.small, chair, big);
        chairs.retain(|&chair| chair == big || !(self.owes(chair) && is_early(chair)));
        let mut positions = self.seat_all(chairs);
        for (seat, &chair) in (0..).zip(&positions.chairs).filter(|(_, chair)| **chair != big) {
            if !self.paid_big.contains(chair) {
                positions.missed_big.insert(seat);
            }
            if self.missed_small.contains(chair) {
                positions.missed_small.insert(seat);
            }
        }
        positions
    }

    /// Deals in all of `chairs`, which are at least two, and asks for no missed blinds.
    pub(super) fn seat_all(&self, chairs: Vec<u8>) -> Positions {
        let Some(last) = self.last else { return Positions { chairs, ..Positions::default() } };
        let count = chairs.len();
        let before = |place: usize| (place + count - 1) % count;
        let before_big = before(place_after(&chairs, last.big));
        // With two players the button posts the small blind, and neither is ever dead.
        if count == 2 {
            return Positions { chairs, button: Some(before_big as Seat), ..Positions::default() };
        }
        let dead_small_blind = chairs[before_big] != last.big;
        let button = if dead_small_blind { before_big } else { before(before_big) };
        let is_dead = is_between(chairs[button], last.small, chairs[(button + 1) % count]);
        Positions {
            chairs,
            button: Some(button as Seat),
            dead_button: is_dead.then_some(last.small),
            dead_small_blind,
            ..Positions::default()
        }
    }

    /// Notes a hand that `dealt_in` played, with the blinds at these chairs.
    pub(super) fn advance(&mut self, dealt_in: &[u8], small: Option<u8>, big: u8) {
        if let Some(last) = self.last {
            for chair in 0..MAX_SEATS as u8 {
                let was_passed = is_between(last.big, chair, big);
                if self.paid_big.contains(chair) && (was_passed || chair == last.big) {
                    self.missed_small.insert(chair);
                }
                if was_passed {
                    self.paid_big.remove(chair);
                }
            }
        }
        for &chair in dealt_in {
            self.paid_big.insert(chair);
            self.missed_small.remove(chair);
        }
        let small = small.or(self.last.map(|last| last.big)).unwrap_or(big);
        self.last = Some(BlindChairs { small, big });
    }
}
