//! What one viewer is shown.

use serde::{Deserialize, Serialize};

use super::trump::POWERS;
use super::{Group, KITTY, Lead, Level, Move, Phase, Pile, Shape, Table, Trump};
use crate::{Card, CardSet, Seat};

/// All that one viewer may know of a hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// `None` for a spectator.
    pub seat: Option<Seat>,
    /// The viewer's own cards; none for a spectator.
    pub hand: Pile,
    /// The buried cards: for the dealer, and for all once the hand is over. Otherwise empty.
    pub kitty: Pile,
    /// What every viewer sees alike.
    pub table: Table,
    /// `None` until the hand is over.
    pub result: Option<Settlement>,
}

/// What the attackers' points mean for the levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    /// The attackers take the deal.
    pub taken: bool,
    /// The levels that the winning side goes up.
    pub steps: u8,
}

impl Verdict {
    /// The attackers take the deal at 80 `points`, and go up a level for each 40 more.
    pub const fn of(points: i32) -> Verdict {
        let (taken, steps) = match points {
            ..=0 => (false, 3),
            1..40 => (false, 2),
            40..80 => (false, 1),
            80.. => (true, ((points - 80) / 40) as u8),
        };
        Verdict { taken, steps }
    }
}

/// How a hand came out. The points from tricks and penalties are on the [`Table`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settlement {
    /// What the buried cards are worth, before the multiplier.
    pub kitty_points: i32,
    /// 0 unless the attackers took the last trick.
    pub kitty_multiplier: i32,
    /// The attackers' points in all.
    pub points: i32,
    /// Which side won, and by how many levels.
    pub verdict: Verdict,
    /// The new levels of seats 0 and 2, and of seats 1 and 3.
    pub levels: [Level; 2],
    /// The dealer's partner, or the next seat if the attackers took the deal.
    pub next_dealer: Seat,
    /// The dealer's side held the deal at the ace.
    pub match_won: bool,
    /// From the referee, the attackers' points, and their negative for the others. At a live
    /// table each loser pays a winner 1 for each level gained, and 1 for losing the deal.
    pub scores: [i64; 4],
}

/// What everyone at the table sees happen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// Each seat now holds so many cards.
    Dealt {
        /// Up to 25, counting earlier rounds.
        each: u8,
    },
    /// A seat named the trump suit, or overturned another's.
    Declared {
        /// Who declared.
        seat: Seat,
        /// What it showed.
        cards: Pile,
    },
    /// A seat declined its last chance to declare.
    Passed {
        /// Who passed.
        seat: Seat,
    },
    /// The declaring is over, and the dealer takes up the kitty.
    KittyTaken {
        /// The only seat that sees those cards.
        dealer: Seat,
        /// Final for this hand.
        trump: Trump,
    },
    /// Eight cards went face down, and the play begins.
    Buried {
        /// Who buried them, and now leads.
        dealer: Seat,
    },
    /// Followed by the play of the forced part.
    ThrowFailed {
        /// Who threw.
        seat: Seat,
        /// All that it tried to lead.
        thrown: Pile,
        /// The points that this costs its side.
        penalty: i32,
    },
    /// A seat laid cards on the table.
    Played {
        /// Who played.
        seat: Seat,
        /// Its whole play to this trick.
        cards: Pile,
    },
    /// The fourth seat has played.
    TrickWon {
        /// Who won, and leads next.
        seat: Seat,
        /// In the trick. They count only if an attacker won it.
        points: i32,
    },
    /// The last trick is over, and the buried cards are turned.
    KittyShown {
        /// What the dealer buried.
        kitty: Pile,
        /// See [`Settlement::kitty_multiplier`].
        multiplier: i32,
    },
}

impl View {
    /// Whether the seat must or may act.
    pub fn is_my_turn(&self) -> bool {
        self.seat.is_some_and(|seat| self.table.waiting.contains(seat))
    }

    /// The cards that this viewer has not seen played, and does not hold or know to be buried.
    pub fn unseen(&self) -> Pile {
        Pile::DECK - self.hand - self.kitty - self.table.played()
    }

    /// What a selection would be called as a lead.
    pub fn shape(&self, cards: Pile) -> Option<Shape> {
        Lead::of(cards, self.table.trump).map(|lead| lead.shape())
    }

    /// The declarations open to the seat now, singles before pairs.
    pub fn declarations(&self) -> Vec<Pile> {
        let trumps = Trump { suit: None, ..self.table.trump }.members(Group::Trumps);
        let pairs = trumps.iter().map(|card| Pile::pairs(CardSet::only(card)));
        let legal = |cards: &Pile| {
            self.seat.is_some_and(|seat| {
                self.table.judge(seat, self.hand, Move::Declare(*cards)).is_ok()
            })
        };
        trumps.iter().map(Pile::only).chain(pairs).filter(legal).collect()
    }

    /// Passes, or gives up the lowest cards.
    pub(super) fn smallest_move(&self) -> Move {
        let trump = self.table.trump;
        let cost = |card: Card| {
            let lift = if trump.group(card) == Group::Trumps { POWERS } else { 0 };
            i32::from(trump.power(card) + lift)
        };
        let lowest = |count: usize| {
            let mut cards = Vec::from(self.hand);
            cards.sort_by_key(|&card| cost(card));
            cards.into_iter().take(count).collect()
        };
        match (self.table.phase, self.table.lead()) {
            (Phase::Burying, _) => Move::Bury(lowest(KITTY)),
            (Phase::Playing, Some(lead)) => Move::Play(lead.follow(self.hand, cost)),
            (Phase::Playing, None) => Move::Play(lowest(1)),
            _ => Move::Pass,
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        let held = match self.seat {
            Some(seat) => self.table.cards_left.get(usize::from(seat)).copied(),
            None => Some(0),
        };
        let known = self.hand.len() + self.kitty.len();
        let played = self.table.played();
        let sees_kitty = match self.table.phase {
            Phase::Playing => self.seat == self.table.dealer,
            phase => phase == Phase::Over,
        };
        self.table.is_sound()
            && held.is_some_and(|held| usize::from(held) == self.hand.len())
            && self.kitty.len() == if sees_kitty { KITTY } else { 0 }
            && (self.hand + self.kitty + played).len() == known + played.len()
            && self.result.as_ref().is_none_or(|result| result.next_dealer < 4)
    }
}
