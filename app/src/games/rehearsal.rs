//! One hand among bots, with no host: what the gallery, the benchmark and the tests put on a table.

use paiyou_bots::{Bot, Effort, Level};
use paiyou_rules::{
    Card, Deal, Entrant, Events, Mode, Outcome, Seat, Seats, Status, shuffled, unnamed_cards,
};
use serde::Deserialize;
use serde_json::Value;

use crate::table::{AnyTable, Sitter, Surroundings};
use crate::{look, tr};

/// A hand of any game.
trait AnyHand {
    fn status(&self) -> Status;
    fn outcome(&self) -> Option<Outcome>;
    fn choose(&self, seat: Seat, level: Level, seed: u64) -> Option<String>;
    fn apply(&mut self, seat: Seat, text: &str) -> Result<(), &'static str>;
    fn advance(&mut self);
    /// The view, and the events since the last call.
    fn encode(&mut self, seat: Option<Seat>) -> postcard::Result<[Vec<u8>; 2]>;
}

struct Dealt<G: Bot> {
    game: G,
    events: Events<G>,
}

impl<G: Bot> AnyHand for Dealt<G> {
    fn status(&self) -> Status {
        self.game.status()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn choose(&self, seat: Seat, level: Level, seed: u64) -> Option<String> {
        let view = self.game.view(Some(seat).into());
        G::choose(&view, level, seed, Effort::FULL).map(|mv| mv.to_string())
    }

    fn apply(&mut self, seat: Seat, text: &str) -> Result<(), &'static str> {
        let mv = text.parse().map_err(|_| "not-a-move")?;
        self.game.apply(seat, &mv, &mut self.events).map_err(Into::into)
    }

    fn advance(&mut self) {
        self.game.advance(&mut self.events);
    }

    fn encode(&mut self, seat: Option<Seat>) -> postcard::Result<[Vec<u8>; 2]> {
        Ok([
            postcard::to_stdvec(&self.game.view(seat.into()))?,
            postcard::to_stdvec(&self.events.take())?,
        ])
    }
}

/// What a rehearsal starts from.
#[derive(Clone, Debug, Default)]
pub struct Staging {
    pub rules: Value,
    /// The referee's `start`; by default that of a table's first hand.
    pub start: Option<Value>,
    pub seats: u8,
    pub seed: u64,
    /// Cards to put first in the deck. The seed shuffles the rest.
    pub top: Vec<Card>,
}

pub struct Rehearsal {
    hand: Box<dyn AnyHand>,
    seats: u8,
    seed: u64,
    /// Whose table it is; `None` for a spectator's.
    pub viewer: Option<Seat>,
    pub level: Level,
}

impl Rehearsal {
    pub(super) fn of<G: Bot>(staging: &Staging) -> Option<Rehearsal> {
        let seats = staging.seats;
        let seed = staging.seed;
        let rules = G::Rules::deserialize(&staging.rules).ok()?;
        let entrants: Vec<_> = (0..seats).map(|chair| Entrant { chair, newcomer: true }).collect();
        let start = match &staging.start {
            Some(start) => G::Start::deserialize(start).ok()?,
            None => G::lineup(&rules, &mut G::Carry::default(), &entrants)?.start,
        };
        let rest = unnamed_cards::<G>(&rules, &start, staging.top.iter().copied()).ok()?;
        let cards = [staging.top.clone(), shuffled(rest, seed)].concat();
        let first = G::fixed_first(&start).unwrap_or(0);
        let mut events = Events::kept();
        let deal = Deal::<G> {
            rules: &rules,
            start: &start,
            seats,
            first,
            mode: Mode::Live,
            cards: &cards,
        };
        let hand = Box::new(Dealt { game: deal.begin(&mut events).ok()?, events });
        Some(Rehearsal { hand, seats, seed, viewer: Some(0), level: Level::Normal })
    }

    pub fn status(&self) -> Status {
        self.hand.status()
    }

    /// Whether the hand waits for the viewer's seat.
    pub fn is_viewers_turn(&self) -> bool {
        self.viewer.is_some_and(|seat| self.waiting().contains(seat))
    }

    fn waiting(&self) -> Seats {
        if let Status::Waiting(seats) = self.status() { seats } else { Seats::NONE }
    }

    /// Makes one bot's move, the viewer's seat being played too, or else the game's own step.
    pub fn step(&mut self) {
        self.seed = self.seed.wrapping_add(1);
        let chosen = |seat| Some((seat, self.hand.choose(seat, self.level, self.seed)?));
        let mv = self.status().actors().iter().find_map(chosen);
        if let Some((seat, text)) = mv
            && self.hand.apply(seat, &text).is_ok()
        {
            return;
        }
        self.hand.advance();
    }

    /// Takes the game's own step, though a bot might have cut in.
    pub fn advance(&mut self) {
        self.hand.advance();
    }

    /// Makes a move in the referee's notation, or returns the code of its refusal.
    pub fn apply(&mut self, seat: Seat, text: &str) -> Result<(), &'static str> {
        self.hand.apply(seat, text)
    }

    /// Plays a script such as `0 bid 3;1 pass;4`, in which a bare number is so many [steps](Self::step).
    pub fn run(&mut self, script: &str) -> Result<(), &'static str> {
        for part in script.split_terminator(';') {
            let (number, mv) = part.trim().split_once(' ').unwrap_or((part.trim(), ""));
            let number: u16 = number.parse().map_err(|_| "not-a-number")?;
            if mv.is_empty() {
                for _ in 0..number {
                    self.step();
                }
            } else {
                self.apply(number.try_into().map_err(|_| "not-a-seat")?, mv)?;
            }
        }
        Ok(())
    }

    /// Hands the present position to `table`. Returns whether the table took it.
    pub fn feed(&mut self, table: &mut dyn AnyTable, animate: bool) -> bool {
        self.hand
            .encode(self.viewer)
            .is_ok_and(|[view, events]| table.update(&view, &events, animate))
    }

    /// With an animal of the zodiac on each chair.
    pub fn surroundings(&self) -> Surroundings {
        let outcome = self.hand.outcome();
        let sitter = |seat: Seat| {
            let face = (seat * 5 + 2) % look::FACES;
            let won = outcome.as_ref().and_then(|it| it.scores.get(usize::from(seat)).copied());
            Some(Sitter {
                nickname: look::face_name(face),
                face,
                level: 1,
                total: won.unwrap_or(0),
                bot: if Some(seat) == self.viewer { None } else { Some(tr!("table-bot")) },
                ..Sitter::default()
            })
        };
        Surroundings {
            chairs: (0..self.seats).map(sitter).collect(),
            my_chair: self.viewer,
            seat_chairs: (0..self.seats).collect(),
            waiting: self.waiting(),
            outcome,
            hint: Some(Level::Normal),
            card_counter: true,
            keys: true,
            ..Surroundings::default()
        }
    }
}
