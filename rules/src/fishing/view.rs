//! What is public in a hand, what one viewer is shown, and the rules that depend on nothing else.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{HAND, Illegal, Move, POND, TARGET, points, value};
use crate::{Card, CardSet, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// How many cards the seat holds.
    pub held: u8,
    pub caught: CardSet,
    /// The table cards that the seat has passed on since it last drew: it cannot catch their like.
    pub passed_on: CardSet,
}

impl Player {
    pub fn points(&self) -> u32 {
        points(self.caught)
    }
}

/// All that is public in a hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    /// `None` once the hand is over.
    pub turn: Option<Seat>,
    pub players: ArrayVec<Player, 6>,
    /// The face-up cards. A new one takes the place of the one caught.
    pub pond: ArrayVec<Card, POND>,
    /// How many cards are left to draw.
    pub stock: u8,
    pub thrown_away: CardSet,
    /// Passes in a row.
    pub passes: u8,
}

/// Each part of `hand` but the empty one, with its sum.
pub fn baits(hand: CardSet) -> impl Iterator<Item = (CardSet, u32)> + Clone {
    let next = move |part: &u64| Some(part.wrapping_sub(1) & hand.bits());
    let parts = std::iter::successors(Some(hand.bits()), next).take_while(|&part| part != 0);
    parts.map(CardSet::from_bits).map(|part| (part, part.iter().map(value).sum()))
}

impl Table {
    /// Each table card that `hand` can catch, with each way to catch it.
    pub fn catches(&self, hand: CardSet) -> impl Iterator<Item = (Card, CardSet)> {
        baits(hand).flat_map(|(with, sum)| {
            let fitting = self.pond.iter().filter(move |&&fish| value(fish) + sum == TARGET);
            fitting.map(move |&fish| (fish, with))
        })
    }

    /// The cards that have been seen by all.
    pub fn seen(&self) -> CardSet {
        let lying = self.thrown_away | CardSet::from(&self.pond[..]);
        self.players.iter().fold(lying, |seen, player| seen | player.caught)
    }

    pub(super) fn judge(&self, seat: Seat, hand: CardSet, mv: Move) -> Result<(), Illegal> {
        match mv {
            _ if self.turn != Some(seat) => Err(Illegal::NotYourTurn),
            Move::Pass if self.catches(hand).next().is_some() => Err(Illegal::MustCatch),
            Move::Catch { fish, .. } if !self.pond.contains(&fish) => Err(Illegal::NotOnTable),
            Move::Catch { with, .. } if !hand.includes(with) => Err(Illegal::NotHeld),
            Move::Catch { fish, with }
                if with.iter().chain([fish]).map(value).sum::<u32>() != TARGET =>
            {
                Err(Illegal::NotFourteen)
            }
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Dealt,
    Caught {
        seat: Seat,
        fish: Card,
        with: CardSet,
    },
    /// A card goes from the stock to the table.
    Turned {
        card: Card,
    },
    Drew {
        seat: Seat,
        count: u8,
    },
    Passed {
        seat: Seat,
    },
    ThrownAway {
        cards: CardSet,
    },
    Ended,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settlement {
    /// The cards left, by seat.
    pub hands: Vec<CardSet>,
    pub scores: Vec<i64>,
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

    /// The other hands and the stock.
    pub fn unseen(&self) -> CardSet {
        CardSet::SUITED - self.hand - self.table.seen()
    }

    /// Every catch, or else the pass.
    pub fn moves(&self) -> Vec<Move> {
        let catches = self.table.catches(self.hand).map(|(fish, with)| Move::Catch { fish, with });
        let legal = |mv: &Move| {
            self.seat.is_some_and(|seat| self.table.judge(seat, self.hand, *mv).is_ok())
        };
        catches.chain([Move::Pass]).filter(legal).collect()
    }

    pub(super) fn is_sound(&self) -> bool {
        let (table, seats) = (&self.table, self.table.players.len());
        let own =
            self.seat.map_or(Some(0), |seat| Some(table.players.get(usize::from(seat))?.held));
        let held: usize = table.players.iter().map(|player| usize::from(player.held)).sum();
        let caught: usize = table.players.iter().map(|player| player.caught.len()).sum();
        let result_fits = |it: &Settlement| [it.hands.len(), it.scores.len()] == [seats; 2];
        seats >= 2
            && table
                .turn
                .is_none_or(|turn| usize::from(turn) < seats && usize::from(table.passes) < seats)
            && table.players.iter().all(|player| usize::from(player.held) <= HAND)
            && own.is_some_and(|own| usize::from(own) == self.hand.len())
            && CardSet::SUITED.includes(self.hand | table.seen())
            && (self.hand & table.seen()).is_empty()
            && table.seen().len() == caught + table.pond.len() + table.thrown_away.len()
            && table.seen().len() + held + usize::from(table.stock) == 52
            && self.result.as_ref().is_none_or(result_fits)
    }
}
