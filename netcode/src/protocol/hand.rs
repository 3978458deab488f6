//! A hand, as a client sees it.

use paiyou_rules::{Action, Card, Entrant, Outcome, Seat, Seats};
use serde::{Deserialize, Serialize};

use crate::{Bytes, Hash};

/// Drawn at random, and small enough for any reader of JSON.
pub type HandId = u64;

/// Keeps a card from being guessed from its commitment. It is as secret as the card.
pub type Salt = Bytes<16>;

/// Shows which card was dealt from one place of the deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    /// In dealing order, from 0.
    pub place: u16,
    /// Sent only to those whom the rules let know it.
    pub card: Card,
    /// With the card, it gives the commitment that the shuffle put at this place.
    pub salt: Salt,
}

/// All that the host binds itself to before anybody reveals a value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    /// Every commitment and pledge covers it.
    pub hand: HandId,
    /// The game's id.
    pub game: String,
    /// The house rules, as JSON.
    pub rules: String,
    /// What the table kept from its last hand, as JSON; empty for nothing.
    pub carry: String,
    /// Each chair that asked to be dealt in, and whether someone new has it.
    pub entrants: Vec<(u8, bool)>,
    /// By seat: its chair.
    pub chairs: Vec<u8>,
    /// By seat: the nickname, or `None` for a bot.
    pub names: Vec<Option<String>>,
    /// The receiver's seat.
    pub seat: Option<Seat>,
    /// The seats that are asked for a value.
    pub contributors: Seats,
    /// Whether pledges are still taken. Not so when a snapshot retells the hand.
    pub collecting: bool,
    /// One for each card. None in a rehearsal, whose deal is known.
    pub commitments: Vec<Hash>,
}

impl Terms {
    pub(crate) fn read_entrants(entrants: &[(u8, bool)]) -> Vec<Entrant> {
        entrants.iter().map(|&(chair, newcomer)| Entrant { chair, newcomer }).collect()
    }
}

/// A hand after one more step, as one viewer may see it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Update {
    /// A client ignores an update for a hand whose terms it lacks.
    pub hand: HandId,
    /// How many steps have been taken since the deal.
    pub step: u32,
    /// The postcard of the game's `View`, for the receiver alone.
    pub view: Vec<u8>,
    /// Empty in a snapshot.
    pub events: Vec<u8>,
    /// For the places that have just become known; in a snapshot, for all that are.
    pub openings: Vec<Opening>,
    /// The number for the receiver's next move.
    pub decision: u32,
    /// Who acts next.
    pub turn: Turn,
    /// Whether the hand will go unscored. Only then may `step` go back without a doubt.
    pub practice: bool,
}

/// Who may act now, and for how long.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    /// The seats that must act, each with its milliseconds left if the table has a clock.
    pub waiting: Vec<(Seat, Option<u32>)>,
    /// The seats that may act, and need not.
    pub open: Seats,
}

/// The end of a hand, with all that a client needs to replay and check it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    /// Its result is on the host's disk by now.
    pub hand: HandId,
    /// Every step since the deal, in order.
    pub steps: Vec<Action>,
    /// The scores by seat, and the winners.
    pub outcome: Outcome,
    /// Whether the next hand starts a new match.
    pub match_over: bool,
}
