//! From one hand to the next: stacks, rebuys, the moving blinds, and a sit-and-go's levels.

use serde::{Deserialize, Serialize};

use super::{Blinds, Format, Rules, Table};
use crate::table::MOST_CHIPS;
use crate::{Chips, Entrant, Lineup, MAX_SEATS, Seat, Seats};

/// What the rules' blinds are multiplied by at each level of a sit-and-go.
const RISE: [Chips; 16] = [1, 2, 3, 5, 8, 12, 20, 30, 50, 80, 120, 200, 300, 500, 800, 1000];

/// What a table keeps from one hand to the next.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Carry {
    /// By chair.
    pub stacks: [Chips; MAX_SEATS],
    /// The chairs that were dealt the last hand, and the one among them that had the big blind.
    pub dealt_in: Seats,
    /// The chair that posted it last; `None` before the first hand.
    pub big_blind: Option<u8>,
    /// Hands played; in a sit-and-go, in this match.
    pub hands: u32,
}

/// The stacks, the button and the blinds that a hand starts from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Start {
    /// Before antes and blinds. If empty, every seat has the rules' stack.
    pub stacks: Vec<Chips>,
    /// Fixes the first seat.
    pub button: Option<Seat>,
    /// How often a sit-and-go's blinds have risen.
    pub level: u8,
    /// Who had run out, and was given a new stack for this hand.
    pub rebought: Seats,
}

impl Rules {
    pub(crate) fn blinds_at(&self, level: u8) -> Blinds {
        let times = RISE[usize::from(level).min(RISE.len() - 1)];
        let risen = |chips: Chips| chips.saturating_mul(times).min(MOST_CHIPS);
        Blinds {
            small: risen(self.small_blind),
            big: risen(self.big_blind),
            ante: risen(self.ante),
        }
    }
}

impl Carry {
    /// `entrants` are at least two, in chairs that exist.
    pub(super) fn lineup(&mut self, rules: &Rules, entrants: &[Entrant]) -> Lineup<Start> {
        let (chairs, rebought, level) = match rules.format {
            Format::Cash => {
                let chairs = self.cash_chairs(entrants);
                let rebought = self.buy_in(rules, entrants, &chairs);
                (chairs, rebought, 0)
            }
            Format::SitAndGo => {
                let chairs = self.survivors(rules, entrants);
                let level = self.hands / u32::from(rules.hands_per_level.max(1));
                (chairs, Seats::NONE, level.min(RISE.len() as u32 - 1) as u8)
            }
        };
        let stacks =
            chairs.iter().map(|&chair| self.stacks[usize::from(chair)].min(MOST_CHIPS)).collect();
        let button = self.blind_seats(&chairs).map(|[_, button]| button as Seat);
        Lineup { chairs, start: Start { stacks, button, level, rebought } }
    }

    /// The seats of the small blind and the button among `chairs`. They follow from the big blind,
    /// which moves on to the next player, so that nobody skips it or posts it twice running.
    fn blind_seats(&self, chairs: &[u8]) -> Option<[usize; 2]> {
        let last = self.big_blind?;
        let count = chairs.len();
        let big = chairs.iter().position(|&chair| chair > last).unwrap_or(0);
        let before = |steps: usize| (big + count - steps) % count;
        Some([before(1), before(if count == 2 { 1 } else { 2 })])
    }

    /// Someone who joins three or more waits while it would get the small blind or the button.
    fn cash_chairs(&self, entrants: &[Entrant]) -> Vec<u8> {
        let staying = entrants.iter().filter(|it| !it.newcomer && self.dealt_in.contains(it.chair));
        let staying: Seats = staying.map(|entrant| entrant.chair).collect();
        let mut chairs: Vec<u8> = entrants.iter().map(|entrant| entrant.chair).collect();
        while staying.len() >= 3
            && let Some(seats) = self.blind_seats(&chairs)
            && let Some(early) = seats.into_iter().find(|&seat| !staying.contains(chairs[seat]))
        {
            chairs.remove(early);
        }
        chairs
    }

    /// Gives a stack to each newcomer, and a new one to each seat that cannot pay a big blind.
    fn buy_in(&mut self, rules: &Rules, entrants: &[Entrant], chairs: &[u8]) -> Seats {
        let mut rebought = Seats::NONE;
        for (seat, entrant) in (0..).zip(entrants.iter().filter(|it| chairs.contains(&it.chair))) {
            let stack = &mut self.stacks[usize::from(entrant.chair)];
            if entrant.newcomer {
                *stack = rules.stack;
            } else if *stack < rules.big_blind.min(rules.stack) {
                *stack = rules.stack;
                rebought.insert(seat);
            }
        }
        rebought
    }

    /// Those with chips. If fewer than two are here, a new match starts.
    fn survivors(&mut self, rules: &Rules, entrants: &[Entrant]) -> Vec<u8> {
        let chairs = entrants.iter().map(|entrant| entrant.chair);
        if chairs.clone().filter(|&chair| self.stacks[usize::from(chair)] > 0).count() < 2 {
            *self = Carry::default();
            for chair in chairs.clone() {
                self.stacks[usize::from(chair)] = rules.stack;
            }
        }
        chairs.filter(|&chair| self.stacks[usize::from(chair)] > 0).collect()
    }

    /// Returns whether the hand ended a sit-and-go.
    pub(super) fn record_hand(&mut self, table: &Table, chairs: &[u8]) -> bool {
        if table.rules.format == Format::SitAndGo && table.seats_where(|it| it.stack > 0).len() < 2
        {
            *self = Carry::default();
            return true;
        }
        for (&chair, player) in chairs.iter().zip(&table.players) {
            if let Some(stack) = self.stacks.get_mut(usize::from(chair)) {
                *stack = player.stack;
            }
        }
        self.dealt_in = chairs.iter().copied().collect();
        self.big_blind = chairs.get(usize::from(table.big_blind_seat())).copied();
        self.hands = self.hands.saturating_add(1);
        false
    }
}
