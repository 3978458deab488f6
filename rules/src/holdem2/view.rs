//! What one viewer is shown.

use serde::{Deserialize, Serialize};

use crate::holdem::{self, Pot};
use crate::table::MOST_CHIPS;
use crate::{Chips, MAX_SEATS, Seat, Seats};

/// Who made a hand's forced bets. The betting tells a straddle and a latecomer's post as
/// [`Deed::BigBlind`](holdem::Deed::BigBlind), and does not tell of dead chips.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Posts {
    /// `None` if the small blind is dead.
    pub small_blind: Option<Seat>,
    /// There is one in every hand.
    pub big_blind: Seat,
    /// Who posted twice the big blind.
    pub straddle: Option<Seat>,
    /// Who posted a big blind out of turn, to be dealt in.
    pub latecomers: Seats,
    /// By seat, the chips that went straight to the main pot: the big blind's ante, and any other
    /// seat's missed small blind.
    pub dead: [Chips; MAX_SEATS],
    /// The chair of a button at which nobody is dealt in. The table's button is then the seat before it.
    pub dead_button: Option<u8>,
}

impl Posts {
    /// The dead chips of all seats.
    pub fn dead_chips(&self) -> Chips {
        self.dead.iter().sum()
    }

    pub(super) fn is_sound(&self, seats: u8) -> bool {
        let named = [self.small_blind, Some(self.big_blind), self.straddle];
        named.into_iter().flatten().chain(self.latecomers.iter()).all(|seat| seat < seats)
            && self.dead.iter().all(|&chips| chips <= MOST_CHIPS)
    }
}

/// All that one viewer may know of a hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct View {
    /// The cards, the betting and the result. Its table knows nothing of dead chips or a dead small
    /// blind, so ask this view for the pots, and `posts` for the blinds' seats.
    pub base: holdem::View,
    /// The forced bets.
    pub posts: Posts,
}

impl View {
    /// All the chips in the middle, this street's bets included.
    pub fn total_pot(&self) -> Chips {
        self.base.table.total_pot() + self.posts.dead_chips()
    }

    /// The main pot and then the side pots, without this street's bets.
    pub fn pots(&self) -> Vec<Pot> {
        self.base.table.pots_with(self.posts.dead_chips())
    }

    /// All that `seat` has put in, live and dead.
    pub fn put_in(&self, seat: Seat) -> Chips {
        let mut seats = self.base.table.players.iter().zip(self.posts.dead);
        seats.nth(seat.into()).map_or(0, |(player, dead)| player.staked + dead)
    }

    /// The legal total nearest to a raise by `parts` in `whole` of the pot as it is after a call.
    pub fn pot_raise(&self, seat: Seat, parts: u8, whole: u8) -> Option<Chips> {
        self.base.table.raise_by_share(self.total_pot(), seat, parts, whole)
    }
}

/// A sound view of the first release's game is one with two plain blinds.
impl From<holdem::View> for View {
    fn from(base: holdem::View) -> View {
        let posts = Posts {
            small_blind: Some(base.table.small_blind_seat()),
            big_blind: base.table.big_blind_seat(),
            straddle: None,
            latecomers: Seats::NONE,
            dead: [0; MAX_SEATS],
            dead_button: None,
        };
        View { base, posts }
    }
}
