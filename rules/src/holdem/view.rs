//! What one viewer is shown.

use serde::{Deserialize, Serialize};

use super::{Act, Best, Move, Phase, Strength, Table};
use crate::{Card, CardSet, Chips, Seat};

/// All that one viewer may know of a hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// `None` for a spectator.
    pub seat: Option<Seat>,
    /// The seat's two cards, also after it has folded them.
    pub hand: CardSet,
    /// What every viewer sees alike.
    pub table: Table,
    /// `None` until the hand is over.
    pub result: Option<Settlement>,
}

/// Who got a pot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Award {
    /// The whole pot.
    pub chips: Chips,
    /// Each winner and its part, from the button's left.
    pub shares: Vec<(Seat, Chips)>,
}

/// How a hand came out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settlement {
    /// The main pot first.
    pub awards: Vec<Award>,
    /// What each seat won or lost. They add up to zero.
    pub scores: Vec<i64>,
}

/// What everyone at the table sees happen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// The antes are in, and each seat has two cards. The blinds follow.
    Dealt,
    /// A seat posted a blind, made a betting move or mucked.
    Acted(Act),
    /// A bet that nobody called goes back.
    Returned {
        /// Who gets them back.
        seat: Seat,
        /// The part of the bet that nobody matched.
        chips: Chips,
    },
    /// The street's bets go into the pots.
    Gathered,
    /// Shared cards were turned up.
    Board {
        /// The new ones only.
        cards: Vec<Card>,
    },
    /// A seat laid its hand open.
    Shown {
        /// Whose hand it is.
        seat: Seat,
        /// Its two hole cards.
        cards: CardSet,
    },
    /// A seat was paid its share of one pot.
    Won {
        /// Who was paid.
        seat: Seat,
        /// 0 for the main pot, and then the side pots.
        pot: u8,
        /// The share, its own stake included.
        chips: Chips,
    },
}

impl View {
    /// Whether the hand waits for this viewer. Never for a spectator.
    pub fn is_my_turn(&self) -> bool {
        self.seat.is_some_and(|seat| self.table.waiting.contains(seat))
    }

    /// The best hand of `seat` so far, if this viewer can see its cards.
    pub fn best_of(&self, seat: Seat) -> Option<Best> {
        let shown = self.table.players.get(usize::from(seat))?.shown;
        let cards = if self.seat == Some(seat) { self.hand } else { shown };
        (!cards.is_empty()).then(|| Best::of(cards | self.table.board_set()))
    }

    /// Whether a hand that lies open beats this seat's, so that showing would gain nothing.
    pub fn is_beaten(&self) -> bool {
        let strength = |cards| Strength::of(cards | self.table.board_set());
        let mut shown = self.table.players.iter().map(|player| player.shown);
        shown.any(|cards| !cards.is_empty() && strength(cards) > strength(self.hand))
    }

    /// Every legal move but the raises, which are [`Table::raise_range`].
    pub fn plain_moves(&self) -> Vec<Move> {
        let all = [Move::Fold, Move::Check, Move::Call, Move::Show, Move::Muck];
        let legal = |mv: &Move| self.seat.is_some_and(|seat| self.table.judge(seat, *mv).is_ok());
        all.into_iter().filter(legal).collect()
    }

    /// The totals that the seat may raise to now.
    pub fn raises(&self) -> Option<std::ops::RangeInclusive<Chips>> {
        if !self.is_my_turn() || self.table.phase != Phase::Betting {
            return None;
        }
        self.table.raise_range(self.seat?).ok()
    }

    pub(super) fn is_sound(&self) -> bool {
        let seats = self.table.seats();
        let result_fits = |result: &Settlement| {
            let mut shares = result.awards.iter().flat_map(|award| &award.shares);
            result.scores.len() == usize::from(seats) && shares.all(|(seat, _)| *seat < seats)
        };
        self.table.is_sound()
            && self.seat.is_none_or(|seat| seat < seats)
            && self.hand.len() == if self.seat.is_some() { 2 } else { 0 }
            && (CardSet::SUITED - self.table.board_set()).includes(self.hand)
            && self.result.as_ref().is_none_or(result_fits)
    }
}
