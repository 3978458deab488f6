//! A hand in play.

use paiyou_rules::{Events, Game, Outcome, Seat, Status, Viewer};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::protocol::Skill;

/// A computer player: from a view, a skill, a seed and a percentage of its full effort, to a move.
pub type BotFn<G> = fn(&<G as Game>::View, Skill, u64, u8) -> Option<<G as Game>::Move>;

/// A bot's work on one decision, waiting for the percentage of effort that can be spared.
pub(crate) type Thinking = Box<dyn FnOnce(u8) -> Option<String> + Send>;

pub(crate) trait Running: Send {
    fn status(&self) -> Status;
    /// Returns the move in its usual spelling, or the code of its refusal.
    fn play(&mut self, seat: Seat, text: &str) -> Result<String, &'static str>;
    fn advance(&mut self);
    fn take_events(&mut self) -> Vec<u8>;
    fn view(&self, viewer: Viewer) -> Vec<u8>;
    fn may_know(&self, viewer: Viewer, place: usize) -> bool;
    fn outcome(&self) -> Option<Outcome>;
    /// The next carry, and whether a match has ended.
    fn carry_over(&self, chairs: &[u8], carry: &str) -> (String, bool);
    fn fallback(&self, seat: Seat) -> String;
    fn absent_move(&self, seat: Seat) -> Option<String>;
    fn think(&self, seat: Seat, skill: Skill, seed: u64) -> Thinking;
}

pub(super) struct RunningGame<G: Game> {
    pub(super) game: G,
    pub(super) events: Events<G>,
    pub(super) bot: BotFn<G>,
}

/// Empty text stands for the default.
pub(super) fn from_json<T: DeserializeOwned + Default>(text: &str) -> Option<T> {
    if text.is_empty() { Some(T::default()) } else { serde_json::from_str(text).ok() }
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

pub(super) fn to_postcard(value: &impl Serialize) -> Vec<u8> {
    // Most views fit, and growing by halves costs more than the writing.
    postcard::to_extend(value, Vec::with_capacity(256)).unwrap_or_default()
}

impl<G: Game> Running for RunningGame<G> {
    fn status(&self) -> Status {
        self.game.status()
    }

    fn play(&mut self, seat: Seat, text: &str) -> Result<String, &'static str> {
        let mv: G::Move = text.parse().map_err(|_| "bad-move")?;
        self.game.apply(seat, &mv, &mut self.events).map_err(Into::into)?;
        Ok(mv.to_string())
    }

    fn advance(&mut self) {
        self.game.advance(&mut self.events);
    }

    fn take_events(&mut self) -> Vec<u8> {
        to_postcard(&self.events.take())
    }

    fn view(&self, viewer: Viewer) -> Vec<u8> {
        to_postcard(&self.game.view(viewer))
    }

    fn may_know(&self, viewer: Viewer, place: usize) -> bool {
        self.game.may_know(viewer, place)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.game.outcome()
    }

    fn carry_over(&self, chairs: &[u8], carry: &str) -> (String, bool) {
        let mut carry = from_json(carry).unwrap_or_default();
        let match_over = self.game.carry_over(chairs, &mut carry);
        (to_json(&carry), match_over)
    }

    fn fallback(&self, seat: Seat) -> String {
        G::fallback(&self.game.view(Viewer::Seat(seat))).to_string()
    }

    fn absent_move(&self, seat: Seat) -> Option<String> {
        G::absent_move(&self.game.view(Viewer::Seat(seat))).map(|mv| mv.to_string())
    }

    fn think(&self, seat: Seat, skill: Skill, seed: u64) -> Thinking {
        let view = self.game.view(Viewer::Seat(seat));
        let bot = self.bot;
        Box::new(move |effort| bot(&view, skill, seed, effort).map(|mv| mv.to_string()))
    }
}
