//! The messages added since the first release, which skips them.
//!
//! Features and reasons travel as text, so that a peer can pass over one that it does not know.

use paiyou_rules::{Chips, Seat};
use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

use super::hand::Opening;
use super::{
    AccountId, HandId, Match, Message, Person, Plan, Proposal, SeatNotice, Seating, Setup, TableId,
};
use crate::limits;

const FIRST_EXT_KIND: u8 = 64;

/// From a client, in the order of their kinds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, EnumCount, IntoStaticStr)]
#[non_exhaustive]
pub enum ToHostExt {
    /// Sent before `Login`. Silence means the first release's games, and no feature.
    Knows {
        /// The ids of the games that the client can show and check.
        games: Vec<String>,
        /// The names of the offered [`Feature`]s that it has too.
        features: Vec<String>,
    },
    /// Answers [`ToClientExt::Ping`].
    Pong,
    /// Leaves the table, unless that would be fleeing.
    LeaveIfFree,
    /// Alone: leaves the table, and drops the match that would have been kept.
    GiveUpMatch,
    /// The owner sets how long matches are, and who gives way. This and the rest take
    /// [`Feature::Matches`].
    Plan(Plan),
    /// Goes from the lobby to a table: onto a free chair, or else into the line for one.
    Join {
        /// Its number.
        table: TableId,
        /// The table code, if it has one.
        code: String,
    },
    /// Joins an open table where people are playing, whatever its game, and is ready there.
    JoinOthers {
        /// Its game is preferred. The table is made if there is no other.
        setup: Setup,
        /// For a table that is made.
        plan: Plan,
    },
    /// Whether a spectator wants the next chair.
    WaitInLine(bool),
    /// Asks someone in the lobby to come to one's table.
    CallOver(AccountId),
    /// Opens a poll, with one's own yes.
    Propose(Proposal),
    /// The owner has all who sit draw lots for their chairs, and so for partners.
    DrawSeats,
    /// The owner has this person give up their chair, once the hand is over.
    AskToStand(AccountId),
    /// Buys so many chips, once the hand that one is in has ended. 0 withdraws that.
    TopUp(Chips),
    /// Spends a time bank on the decision that one is making, at a game for chips.
    MoreTime,
    /// Shows the cards that one was dealt in this hand, which is the last to have ended.
    ShowCards(HandId),
}

/// From a host, in the order of their kinds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, EnumCount, IntoStaticStr)]
#[non_exhaustive]
pub enum ToClientExt {
    /// Sent before `Hello`. Silence means no feature.
    Offers {
        /// The names of the host's [`Feature`]s.
        features: Vec<String>,
    },
    /// Asks for a sign of life.
    Ping,
    /// Says more of the `Refused` that follows.
    Reason {
        /// The name of a [`Reason`].
        code: String,
    },
    /// More about the table where one is. This and the rest take [`Feature::Matches`].
    Seating(Seating),
    /// A match of that table's, for [`ScoreSheet::absorb`](super::ScoreSheet::absorb).
    Match(Match),
    /// To those at a table: who is in the lobby. Nobody is listed in a large room.
    InLobby(Vec<Person>),
    /// Something that others have done to the receiver.
    Notice(SeatNotice),
    /// A player has chosen to show their cards after a hand.
    Shown {
        /// It has ended.
        hand: HandId,
        /// The player's.
        seat: Seat,
        /// Those of the places that were dealt to that seat.
        openings: Vec<Opening>,
    },
}

impl Message for ToHostExt {
    const MAX_BODY: usize = limits::FRAME_TO_HOST_BYTES;
    const FIRST_KIND: u8 = FIRST_EXT_KIND;
}

impl Message for ToClientExt {
    const MAX_BODY: usize = limits::FRAME_TO_CLIENT_BYTES;
    const FIRST_KIND: u8 = FIRST_EXT_KIND;
}

/// Something that a peer can do and the first release cannot. Its name is in kebab case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Feature {
    /// [`ToClientExt::Ping`] is answered.
    Ping,
    /// [`ToClientExt::Reason`] is shown to the player.
    Reasons,
    /// A seat with nothing at stake leaves without a fine, and [`ToHostExt::LeaveIfFree`] is obeyed.
    FreeLeave,
    /// Matches, the score sheet, the line for a chair, swaps and top-ups.
    Matches,
}

impl Feature {
    /// Those of `names` that this version has.
    pub(crate) fn among(names: &[String]) -> Vec<Feature> {
        let is_named = |feature: &Feature| names.iter().any(|name| name == <&str>::from(feature));
        Feature::VARIANTS.iter().copied().filter(is_named).collect()
    }

    pub(crate) fn names(features: &[Feature]) -> Vec<String> {
        features.iter().map(|feature| <&str>::from(feature).to_owned()).collect()
    }
}

/// Why a request was refused, where a [`Refusal`](super::Refusal) cannot say it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// The receiver's program lacks the table's game.
    UpdateNeeded,
    /// The program of someone else at the table lacks the game that was asked for.
    OtherMustUpdate,
    /// Leaving now would be fleeing.
    AtStake,
    /// Another vote is open.
    VoteOpen,
    /// The other player is offline, or their program cannot ask them.
    CannotBeAsked,
    /// The stack would be outside the table's bounds.
    BuyInOutOfBounds,
    /// The change would cut a match short, which takes a vote.
    MatchUnfinished,
}
