//! From one hand to the next: stacks, buy-ins, and a sit-and-go's level.

use serde::{Deserialize, Serialize};

use super::rotation::Rotation;
use super::{Posts, Rules};
use crate::holdem::{Format, Table};
use crate::table::MOST_CHIPS;
use crate::{BadDeal, Chips, Entrant, Lineup, MAX_SEATS, Seat, Seats};

/// What a table keeps from one hand to the next.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Carry {
    /// By chair.
    pub stacks: [Chips; MAX_SEATS],
    /// How often a sit-and-go's blinds have risen.
    pub level: u8,
    pub(super) rotation: Rotation,
}

/// The stacks, the button and the blinds that a hand starts from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Start {
    /// Before antes and blinds. If empty, every seat has the rules' stack.
    pub stacks: Vec<Chips>,
    /// Fixes the first seat: the one that acts last after the flop.
    pub button: Option<Seat>,
    /// The chair at which the button lies, if nobody is dealt in there. It changes no move.
    pub dead_button: Option<u8>,
    /// Nobody posts the small blind, and the seat after the button posts the big one.
    pub dead_small_blind: bool,
    /// Who posts a live big blind to be dealt in, unless it has a blind of its own.
    pub missed_big: Seats,
    /// Who puts a dead small blind in the pot, unless it is the small or the big blind.
    pub missed_small: Seats,
    /// How often a sit-and-go's blinds have risen.
    pub level: u8,
    /// Who had run out, and was given a new stack for this hand.
    pub rebought: Seats,
}

impl Start {
    pub(super) fn check(&self, seats: u8, first: Seat) -> Result<(), BadDeal> {
        if self.button.is_some_and(|button| button != first) {
            Err(BadDeal::Start("the button is not the first seat"))
        } else if seats == 2 && (self.dead_small_blind || self.dead_button.is_some()) {
            Err(BadDeal::Start("with two seats, neither the button nor the small blind is dead"))
        } else if self.missed_big.iter().chain(self.missed_small.iter()).any(|it| it >= seats) {
            Err(BadDeal::Start("a seat that has missed a blind is not dealt in"))
        } else {
            Ok(())
        }
    }
}

impl Carry {
    /// `entrants` are at least two, in chairs that exist.
    pub(super) fn lineup(&mut self, rules: &Rules, entrants: &[Entrant]) -> Lineup<Start> {
        let chairs: Vec<u8> = entrants.iter().map(|entrant| entrant.chair).collect();
        let mut start = Start::default();
        let positions = match rules.format {
            Format::Cash => {
                for entrant in entrants.iter().filter(|entrant| entrant.newcomer) {
                    self.rotation.forget(entrant.chair);
                }
                let positions = self.rotation.seat_cash_game(chairs);
                start.rebought = self.buy_in(rules, entrants, &positions.chairs);
                positions
            }
            Format::SitAndGo => {
                let survivors = self.survivors(rules, chairs);
                start.level = self.level;
                self.rotation.seat_all(survivors)
            }
        };
        let stack = |&chair: &u8| self.stacks[usize::from(chair)].min(MOST_CHIPS);
        let start = Start {
            stacks: positions.chairs.iter().map(stack).collect(),
            button: positions.button,
            dead_button: positions.dead_button,
            dead_small_blind: positions.dead_small_blind,
            missed_big: positions.missed_big,
            missed_small: positions.missed_small,
            ..start
        };
        Lineup { chairs: positions.chairs, start }
    }

    /// Of those dealt in, gives a stack to each newcomer and to each who cannot pay a big blind.
    /// Returns the seats of the latter.
    fn buy_in(&mut self, rules: &Rules, entrants: &[Entrant], chairs: &[u8]) -> Seats {
        let mut rebought = Seats::NONE;
        for (seat, entrant) in (0..).zip(entrants.iter().filter(|it| chairs.contains(&it.chair))) {
            let stack = &mut self.stacks[usize::from(entrant.chair)];
            if entrant.newcomer {
                *stack = rules.stack;
            } else if *stack < rules.big_blind {
                *stack = rules.stack;
                rebought.insert(seat);
            }
        }
        rebought
    }

    /// Those with chips. If fewer than two are here, a new match starts.
    fn survivors(&mut self, rules: &Rules, chairs: Vec<u8>) -> Vec<u8> {
        let has_chips = |&chair: &u8| self.stacks[usize::from(chair)] > 0;
        let survivors: Vec<u8> = chairs.iter().copied().filter(has_chips).collect();
        if survivors.len() >= 2 {
            return survivors;
        }
        *self = Carry::default();
        for &chair in &chairs {
            self.stacks[usize::from(chair)] = rules.stack;
        }
        chairs
    }

    /// Returns whether the hand ended a sit-and-go.
    pub(super) fn record_hand(&mut self, table: &Table, posts: &Posts, chairs: &[u8]) -> bool {
        let standing = table.seats_where(|player| player.stack > 0);
        if table.rules.format == Format::SitAndGo && standing.len() < 2 {
            *self = Carry::default();
            return true;
        }
        for (&chair, player) in chairs.iter().zip(&table.players) {
            if let Some(stack) = self.stacks.get_mut(usize::from(chair)) {
                *stack = player.stack;
            }
        }
        let chair_of = |seat: Seat| chairs.get(usize::from(seat)).copied();
        if let Some(big) = chair_of(posts.big_blind) {
            self.rotation.advance(chairs, posts.small_blind.and_then(chair_of), big);
        }
        false
    }
}
