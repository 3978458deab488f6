//! What is public in a round, which is all but the dealer's hole card, and the rules of each move.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Illegal, MOST_CHIPS, Move, Rules};
use crate::{Card, Chips, Game, Seat, Seats, Total};

/// Twenty aces and one more card.
pub type Cards = ArrayVec<Card, 21>;
pub const MOST_HANDS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Betting,
    Insuring,
    Playing,
    /// The dealer turns the hole card, and draws.
    Dealer,
    Over,
}

/// How a hand ended.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Fate {
    Natural,
    Won,
    Pushed,
    Lost,
    Bust,
    Surrendered,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand {
    pub cards: Cards,
    /// With the double, if there was one.
    pub bet: Chips,
    pub doubled: bool,
    /// It takes no more cards.
    pub done: bool,
    /// A bust or a surrender is known at once; the others when the round is over.
    pub fate: Option<Fate>,
}

impl Hand {
    pub fn total(&self) -> Total {
        Total::of(&self.cards)
    }

    /// The chips won or lost, once its fate is known.
    pub fn gain(&self) -> i64 {
        let bet = self.bet as i64;
        match self.fate {
            Some(Fate::Natural) => bet * 3 / 2,
            Some(Fate::Won) => bet,
            Some(Fate::Pushed) | None => 0,
            Some(Fate::Lost | Fate::Bust) => -bet,
            Some(Fate::Surrendered) => -bet / 2,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Chips not yet staked. Stakes and winnings come back when the round is over.
    pub stack: Chips,
    /// None until the seat has bet.
    pub hands: ArrayVec<Hand, MOST_HANDS>,
    pub insurance: Chips,
}

impl Player {
    /// Which hand is played next.
    pub fn active(&self) -> Option<usize> {
        self.hands.iter().position(|hand| !hand.done)
    }

    pub fn has_natural(&self) -> bool {
        matches!(&self.hands[..], [hand] if hand.cards.len() == 2 && hand.total().points == 21)
    }

    pub fn staked(&self) -> Chips {
        self.insurance + self.hands.iter().map(|hand| hand.bet).sum::<Chips>()
    }
}

/// All that is public in a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub rules: Rules,
    pub phase: Phase,
    /// The seats that must act.
    pub waiting: Seats,
    pub players: Vec<Player>,
    /// Who was given new chips before this round.
    pub refilled: Seats,
    /// The dealer's face-up cards. While there is just one, the hole card lies beside it.
    pub dealer: Cards,
    /// The cards left in the shoe, of [`Rules::shoe_size`].
    pub shoe: u16,
    /// The shoe was full when this round began.
    pub fresh_shoe: bool,
}

impl Table {
    pub fn dealer_total(&self) -> Total {
        Total::of(&self.dealer)
    }

    pub fn dealer_has_natural(&self) -> bool {
        self.dealer.len() == 2 && self.dealer_total().points == 21
    }

    /// What `player`'s insurance won or lost, once the round is over.
    pub fn insurance_gain(&self, player: &Player) -> i64 {
        player.insurance as i64 * if self.dealer_has_natural() { 2 } else { -1 }
    }

    pub(super) fn judge(&self, seat: Seat, mv: Move) -> Result<(), Illegal> {
        let player = self.players.get(usize::from(seat)).filter(|_| self.waiting.contains(seat));
        let player = player.ok_or(Illegal::NotYourTurn)?;
        let hand = player.active().map(|index| &player.hands[index]);
        let price = match (self.phase, mv, hand) {
            (Phase::Betting, Move::Bet(chips), _) => self.rules.judge_bet(chips)?,
            (Phase::Insuring, Move::Insure, _) => player.staked() / 2,
            (Phase::Insuring, Move::Decline, _) => 0,
            (Phase::Playing, mv, Some(hand)) => self.price_of(mv, hand, player.hands.len())?,
            _ => return Err(Illegal::WrongPhase),
        };
        if price <= player.stack { Ok(()) } else { Err(Illegal::NotEnoughChips) }
    }

    /// What a move on one of a seat's `hands` adds to its stake.
    fn price_of(&self, mv: Move, hand: &Hand, hands: usize) -> Result<Chips, Illegal> {
        let is_pair = matches!(hand.cards[..], [a, b] if Total::pips(a) == Total::pips(b));
        let untouched = hand.cards.len() == 2;
        match mv {
            Move::Hit | Move::Stand => Ok(0),
            Move::Double if !untouched => Err(Illegal::CannotDouble),
            Move::Split if !is_pair => Err(Illegal::CannotSplit),
            Move::Split if hands == MOST_HANDS => Err(Illegal::TooManyHands),
            Move::Double | Move::Split => Ok(hand.bet),
            Move::Surrender if self.rules.surrender && untouched && hands == 1 => Ok(0),
            Move::Surrender => Err(Illegal::CannotSurrender),
            Move::Bet(_) | Move::Insure | Move::Decline => Err(Illegal::WrongPhase),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Bet {
        seat: Seat,
        chips: Chips,
    },
    Card {
        seat: Seat,
        hand: u8,
        card: Card,
    },
    /// The up card, or a draw.
    DealerCard {
        card: Card,
    },
    HoleDealt,
    /// 0 chips for a seat that declines.
    Insured {
        seat: Seat,
        chips: Chips,
    },
    /// The dealer looked at the hole card, and has no natural.
    Peeked,
    Stood {
        seat: Seat,
        hand: u8,
    },
    Doubled {
        seat: Seat,
        hand: u8,
    },
    /// The hand's second card becomes the next hand.
    Split {
        seat: Seat,
        hand: u8,
    },
    Surrendered {
        seat: Seat,
    },
    Bust {
        seat: Seat,
        hand: u8,
    },
    HoleShown {
        card: Card,
    },
    Settled,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// `None` for a spectator.
    pub seat: Option<Seat>,
    pub table: Table,
    /// The scores, once the round is over.
    pub result: Option<Vec<i64>>,
}

impl View {
    pub fn is_my_turn(&self) -> bool {
        self.seat.is_some_and(|seat| self.table.waiting.contains(seat))
    }

    pub fn player(&self) -> Option<&Player> {
        self.table.players.get(usize::from(self.seat?))
    }

    /// The bets open to the seat now: the even numbers in this range.
    pub fn bets(&self) -> Option<RangeInclusive<Chips>> {
        let player =
            self.player().filter(|_| self.is_my_turn() && self.table.phase == Phase::Betting)?;
        let Rules { min_bet, max_bet, .. } = self.table.rules;
        Some(min_bet..=max_bet.min(player.stack / 2 * 2)).filter(|range| !range.is_empty())
    }

    /// Every legal move but the bets.
    pub fn plain_moves(&self) -> Vec<Move> {
        let legal = |mv: &Move| self.seat.is_some_and(|seat| self.table.judge(seat, *mv).is_ok());
        Move::PLAIN.into_iter().filter(legal).collect()
    }

    pub(super) fn is_sound(&self) -> bool {
        let (table, seats) = (&self.table, self.table.players.len());
        let player_fits = |player: &Player| {
            let amounts = player.hands.iter().map(|hand| hand.bet);
            amounts.chain([player.stack, player.insurance]).all(|chips| chips <= 4 * MOST_CHIPS)
        };
        let hands = table.players.iter().flat_map(|player| &player.hands);
        super::Blackjack::validate(&table.rules).is_ok()
            && (1..=6).contains(&seats)
            && self
                .seat
                .into_iter()
                .chain(table.waiting.iter())
                .all(|seat| usize::from(seat) < seats)
            && table.players.iter().all(player_fits)
            && hands.flat_map(|hand| &hand.cards).chain(&table.dealer).all(|card| !card.is_joker())
            && usize::from(table.shoe) <= table.rules.shoe_size()
            && self.result.as_ref().is_none_or(|scores| scores.len() == seats)
    }
}
