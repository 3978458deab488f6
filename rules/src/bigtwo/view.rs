//! What is public in a hand, what one viewer is shown, and the rules that depend on nothing else.

use serde::{Deserialize, Serialize};

use super::{DEALT, Illegal, Move, Play, Rules, Scoring, for_each_play, power};
use crate::{Card, CardSet, Rank, Seat, Suit};

/// A seat's turn. A pass plays nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub seat: Seat,
    pub play: Option<Play>,
}

/// All that is public in a hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub rules: Rules,
    /// `None` once the hand is over.
    pub turn: Option<Seat>,
    /// By seat.
    pub cards_left: Vec<u8>,
    pub turns: Vec<Turn>,
}

impl Table {
    pub fn seats(&self) -> u8 {
        self.cards_left.len() as u8
    }

    fn last_round(&self, turns: usize) -> impl Iterator<Item = &Turn> {
        self.turns.iter().rev().take(turns)
    }

    /// The play that the seat in turn must beat, and whose it is. `None` for a leader.
    pub fn to_beat(&self) -> Option<(Seat, Play)> {
        self.last_round(self.cards_left.len() - 1).find_map(|turn| Some((turn.seat, turn.play?)))
    }

    /// What lies before `seat`: its latest turn, until it is to move again.
    pub fn showing(&self, seat: Seat) -> Option<Turn> {
        let mut latest = self.last_round(self.cards_left.len());
        latest.find(|turn| turn.seat == seat && self.turn != Some(seat)).copied()
    }

    pub fn plays(&self) -> impl Iterator<Item = (Seat, Play)> + Clone {
        self.turns.iter().filter_map(|turn| Some((turn.seat, turn.play?)))
    }

    pub fn played(&self) -> CardSet {
        self.plays().fold(CardSet::EMPTY, |cards, (_, play)| cards | play.cards)
    }

    /// What the next play from `hand` must contain: at the start, the leader's lowest card.
    pub fn required(&self, hand: CardSet) -> CardSet {
        let lowest = hand.iter().filter(|_| self.turns.is_empty()).min_by_key(|&card| power(card));
        lowest.into_iter().collect()
    }

    /// The play that `mv` makes; `None` for a pass.
    pub(super) fn judge(
        &self,
        seat: Seat,
        hand: CardSet,
        mv: Move,
    ) -> Result<Option<Play>, Illegal> {
        if self.turn != Some(seat) {
            return Err(Illegal::NotYourTurn);
        }
        let lead = self.to_beat().map(|(_, lead)| lead);
        let cards = match mv {
            Move::Pass => return lead.map(|_| None).ok_or(Illegal::MustLead),
            Move::Play(cards) if cards.is_empty() => return Err(Illegal::NoCards),
            Move::Play(cards) if !hand.includes(cards) => return Err(Illegal::NotHeld),
            Move::Play(cards) => cards,
        };
        let play = Play::read(cards, &self.rules).ok_or(Illegal::NoShape)?;
        match lead {
            None if !cards.includes(self.required(hand)) => Err(Illegal::MustOpenLowest),
            Some(lead) if lead.cards.len() != cards.len() => Err(Illegal::WrongCount),
            Some(lead) if !play.beats(lead) => Err(Illegal::TooLow),
            _ => Ok(Some(play)),
        }
    }

    fn is_sound(&self) -> bool {
        let counts_fit = (0..=Seat::MAX).zip(&self.cards_left).all(|(seat, &left)| {
            let own = self.plays().filter(|(player, _)| *player == seat);
            own.map(|(_, play)| play.cards.len()).sum::<usize>() + usize::from(left) == DEALT
                && (left > 0 || self.turn.is_none())
        });
        let held: usize = self.cards_left.iter().copied().map(usize::from).sum();
        let order = self.turns.iter().map(|turn| turn.seat).chain(self.turn);
        (2..=4).contains(&self.cards_left.len())
            && counts_fit
            && order.clone().all(|seat| seat < self.seats())
            && order
                .clone()
                .zip(order.skip(1))
                .all(|(seat, next)| next == (seat + 1) % self.seats())
            && self.plays().all(|(_, play)| Play::read(play.cards, &self.rules) == Some(play))
            && self.played().len() + held == DEALT * self.cards_left.len()
    }
}

/// What a seat's last cards cost it: their number, times `times`, doubled for the 2♠.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Penalty {
    pub cards: CardSet,
    pub times: u8,
    pub two_of_spades: bool,
}

impl Penalty {
    pub fn of(cards: CardSet, scoring: Scoring) -> Penalty {
        let times = match (scoring, cards.len()) {
            (Scoring::Plain, _) | (_, ..8) => 1,
            (_, 8..10) => 2,
            (_, 10..13) => 3,
            (_, 13..) => 4,
        };
        let two_of_spades = times > 1 && cards.contains(Card::new(Rank::Two, Suit::Spades));
        Penalty { cards, times, two_of_spades }
    }

    pub fn points(self) -> i64 {
        (self.cards.len() as i64 * i64::from(self.times)) << u8::from(self.two_of_spades)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settlement {
    /// By seat, with the cards left.
    pub penalties: Vec<Penalty>,
    pub scores: Vec<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Dealt,
    Played { seat: Seat, play: Play },
    Passed { seat: Seat },
    Won { seat: Seat },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// `None` for a spectator.
    pub seat: Option<Seat>,
    pub hand: CardSet,
    pub table: Table,
    pub result: Option<Settlement>,
}

impl View {
    pub fn is_my_turn(&self) -> bool {
        self.seat.is_some() && self.seat == self.table.turn
    }

    /// The card counter: what is neither in this hand nor played, whether dealt or not.
    pub fn unseen(&self) -> CardSet {
        CardSet::SUITED - self.hand - self.table.played()
    }

    /// What a selection makes, whether or not it could be played now.
    pub fn read(&self, cards: CardSet) -> Option<Play> {
        Play::read(cards, &self.table.rules)
    }

    /// Every legal move, a pass first.
    pub fn moves(&self) -> Vec<Move> {
        if !self.is_my_turn() {
            return Vec::new();
        }
        let (lead, required) = (self.table.to_beat(), self.table.required(self.hand));
        let mut moves = Vec::from_iter(lead.map(|_| Move::Pass));
        for_each_play(self.hand, lead.map(|(_, play)| play), &self.table.rules, |play| {
            moves.extend(play.cards.includes(required).then_some(Move::Play(play.cards)));
        });
        moves
    }

    pub(super) fn is_sound(&self) -> bool {
        let counts = &self.table.cards_left;
        let held = self.seat.map_or(Some(&0), |seat| counts.get(usize::from(seat)));
        let result_fits =
            |it: &Settlement| [it.penalties.len(), it.scores.len()] == [counts.len(); 2];
        self.table.is_sound()
            && held.is_some_and(|&held| usize::from(held) == self.hand.len())
            && (CardSet::SUITED - self.table.played()).includes(self.hand)
            && self.result.as_ref().is_none_or(result_fits)
    }
}
