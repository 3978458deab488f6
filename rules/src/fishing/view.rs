//! What is public in a hand, what one viewer is shown, and the rules that depend on nothing else.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Illegal, Move, TARGET, baits, points, value};
use crate::{Card, CardSet, Seat};

/// How many cards a seat holds, and how many lie face up, while the stock lasts.
pub(super) const HAND: usize = 3;
const POND: usize = 4;

/// What all can see of one seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// How many cards the seat holds.
    pub held: u8,
    /// Its fish, and the cards that it caught them with. Both score.
    pub caught: CardSet,
    /// The table cards that the seat has passed on since it last drew: it cannot catch their like.
    pub passed_on: CardSet,
}

impl Player {
    /// Its score so far.
    pub fn points(&self) -> u32 {
        points(self.caught)
    }
}

/// All that is public in a hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    /// `None` once the hand is over.
    pub turn: Option<Seat>,
    /// By seat.
    pub players: ArrayVec<Player, 6>,
    /// The face-up cards. A new one takes the place of the one caught.
    pub pond: ArrayVec<Card, POND>,
    /// How many cards are left to draw.
    pub stock: u8,
    /// Table cards on which every seat passed. They score for nobody.
    pub thrown_away: CardSet,
    /// Passes in a row.
    pub passes: u8,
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

/// What everyone at the table sees happen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// Each seat has its cards, which only its own view shows.
    Dealt,
    /// A seat made fourteen, and keeps all the cards of it.
    Caught {
        /// Who caught.
        seat: Seat,
        /// The card from the table.
        fish: Card,
        /// The cards from the seat's hand.
        with: CardSet,
    },
    /// A card goes from the stock to the table.
    Turned {
        /// Face up.
        card: Card,
    },
    /// A seat filled its hand from the stock.
    Drew {
        /// Who drew.
        seat: Seat,
        /// How many cards. Which they are is for that seat alone.
        count: u8,
    },
    /// A seat let its turn go by.
    Passed {
        /// Who passed.
        seat: Seat,
    },
    /// Every seat passed, so the table is cleared for new cards.
    ThrownAway {
        /// What lay on the table.
        cards: CardSet,
    },
    /// Every seat passed, and the stock is empty.
    Ended,
}

/// How a hand came out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settlement {
    /// The cards left, by seat.
    pub hands: Vec<CardSet>,
    /// The points of each seat's catch.
    pub scores: Vec<i64>,
}

/// All that one viewer may know of a hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// `None` for a spectator.
    pub seat: Option<Seat>,
    /// The viewer's own cards; none for a spectator.
    pub hand: CardSet,
    /// What every viewer sees alike.
    pub table: Table,
    /// `None` until the hand is over.
    pub result: Option<Settlement>,
}

impl View {
    /// Whether the hand waits for this viewer. Never for a spectator.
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
        let table = &self.table;
        let seats = self.table.players.len();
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
