//! A hand written down in the referee's notation, and its replay.

use serde::{Deserialize, Serialize};

use crate::{
    BadCard, BadDeal, Card, Deal, Events, Game, Mode, Seat, Status, Viewer, unnamed_cards,
};

/// Stands for a card or a move that the record's viewer may not know.
const UNKNOWN: &str = "??";

/// One step of a hand. In JSON: `"0 play 3s"`, or `"advance"` for the game's own step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Action {
    /// A seat's move.
    Move {
        /// Who made it.
        seat: Seat,
        /// In the referee's notation; `??` for a secret move that the viewer may not know yet.
        text: String,
    },
    /// The game's own step, such as dealing a street.
    Advance,
}

impl From<Action> for String {
    fn from(action: Action) -> String {
        match action {
            Action::Move { seat, text } => format!("{seat} {text}"),
            Action::Advance => "advance".to_owned(),
        }
    }
}

impl TryFrom<String> for Action {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Action, Self::Error> {
        if text.trim() == "advance" {
            return Ok(Action::Advance);
        }
        let parts = text.trim().split_once(' ');
        parts
            .and_then(|(seat, text)| {
                Some(Action::Move { seat: seat.parse().ok()?, text: text.to_owned() })
            })
            .ok_or("a step is a seat and a move, or \"advance\"")
    }
}

/// A hand, or as much of it as one viewer may know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Of the format: [`Record::VERSION`] when it was written.
    pub version: u32,
    /// Its [`Game::ID`].
    pub game: String,
    /// How many were dealt in.
    pub seats: u8,
    /// The game's [`Game::Rules`], as JSON.
    pub rules: serde_json::Value,
    /// The game's [`Game::Start`], as JSON.
    pub start: serde_json::Value,
    /// As in [`Deal::first`].
    pub first: Seat,
    /// Decides which steps the hand has.
    pub mode: Mode,
    /// The shuffled deck in dealing order, with `??` for each card that is not known.
    pub deck: String,
    /// All that happened after the deal, oldest first.
    pub steps: Vec<Action>,
    /// `None` until the hand is over.
    #[serde(default)]
    pub scores: Option<Vec<i64>>,
}

/// The first thing that is wrong with a record. Steps count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordFault {
    /// The rules or the start are not this game's. Holds the JSON reader's message.
    #[error("the rules or the start cannot be read: {0}")]
    Setup(String),
    /// The deck has a word that is no card.
    #[error(transparent)]
    Card(#[from] BadCard),
    /// The hand cannot be dealt as written.
    #[error(transparent)]
    Deal(#[from] BadDeal),
    /// A step cannot be read, or the rules refuse it.
    #[error("step {step} is not legal: {reason}")]
    Step {
        /// Which one, from 1.
        step: usize,
        /// In English, for programmers.
        reason: String,
    },
    /// The steps are legal, but lead to another result.
    #[error("the recorded scores are {recorded:?}, but the moves give {replayed:?}")]
    Scores {
        /// What the record claims; `None` for an unfinished hand.
        recorded: Option<Vec<i64>>,
        /// What the rules give; `None` if the steps do not finish the hand.
        replayed: Option<Vec<i64>>,
    },
}

/// Every position of a record, as far as it is sound.
#[derive(Debug)]
pub struct Replay<G: Game> {
    /// After the deal and after each step: the hand, and the events that led to it.
    pub frames: Vec<(G, Vec<G::Event>)>,
    /// Why the frames stop short, or why the ending is wrong.
    pub fault: Option<RecordFault>,
}

impl Record {
    /// The format that this program writes.
    pub const VERSION: u32 = 1;

    /// Writes down `game`, which `steps` made of `deal`: all of it, or what `viewer` may know.
    pub fn of<G: Game>(
        deal: &Deal<'_, G>,
        steps: &[Action],
        game: &G,
        viewer: Option<Viewer>,
    ) -> Record {
        let scores = game.outcome().map(|outcome| outcome.scores);
        let deck = deal.cards.iter().enumerate().map(|(place, card)| {
            let known = viewer.is_none_or(|viewer| game.may_know(viewer, place));
            if known { card.to_string() } else { UNKNOWN.to_owned() }
        });
        let hidden = |seat: Seat, text: &str| {
            scores.is_none()
                && viewer.is_some_and(|viewer| viewer != Viewer::Seat(seat))
                && text.parse().is_ok_and(|mv| G::is_secret(&mv))
        };
        let steps = steps.iter().map(|step| match step {
            Action::Move { seat, text } if hidden(*seat, text) => {
                Action::Move { seat: *seat, text: UNKNOWN.to_owned() }
            }
            step => step.clone(),
        });
        Record {
            version: Record::VERSION,
            game: G::ID.to_owned(),
            seats: deal.seats,
            rules: serde_json::to_value(deal.rules).unwrap_or_default(),
            start: serde_json::to_value(deal.start).unwrap_or_default(),
            first: deal.first,
            mode: deal.mode,
            deck: deck.collect::<Vec<_>>().join(" "),
            steps: steps.collect(),
            scores,
        }
    }

    /// The deck by place; `None` where the card is not known.
    pub fn cards(&self) -> Result<Vec<Option<Card>>, BadCard> {
        let read = |word: &str| if word == UNKNOWN { Ok(None) } else { word.parse().map(Some) };
        self.deck.split_whitespace().map(read).collect()
    }

    /// The rules, validated, and the start.
    pub fn setup<G: Game>(&self) -> Result<(G::Rules, G::Start), RecordFault> {
        let unreadable = |error: serde_json::Error| RecordFault::Setup(error.to_string());
        let rules = G::Rules::deserialize(&self.rules).map_err(unreadable)?;
        G::validate(&rules).map_err(BadDeal::from)?;
        Ok((rules, G::Start::deserialize(&self.start).map_err(unreadable)?))
    }

    /// The whole deck, with the cards that are not known dealt anew by `seed`.
    pub fn completed_deck<G: Game>(&self, seed: u64) -> Result<Vec<Card>, RecordFault> {
        let (rules, start) = self.setup::<G>()?;
        let known = self.cards()?;
        let spare = unnamed_cards::<G>(&rules, &start, known.iter().flatten().copied())?;
        let mut spare = crate::shuffled(spare, seed);
        let too_long = || BadDeal::Start("the deck has more places than cards").into();
        known.into_iter().map(|card| card.or_else(|| spare.pop()).ok_or_else(too_long)).collect()
    }

    /// Plays the record through the rules. Unknown places hold stand-ins, so only the views of a
    /// seat whose cards the record holds are true. Fails outright only if there is no deal.
    pub fn replay<G: Game>(&self) -> Result<Replay<G>, RecordFault> {
        let mut frames = Vec::new();
        let (_, fault) =
            self.play_through::<G>(|game, events| frames.push((game.clone(), events)))?;
        Ok(Replay { frames, fault })
    }

    /// As [`replay`](Self::replay), but shows each frame to `watch` and keeps none. Returns the
    /// game after its last sound step, and what is wrong with the record after that.
    pub fn play_through<G: Game>(
        &self,
        mut watch: impl FnMut(&G, Vec<G::Event>),
    ) -> Result<(G, Option<RecordFault>), RecordFault> {
        let (rules, start) = self.setup::<G>()?;
        let cards = self.completed_deck::<G>(0)?;
        let seats = self.seats;
        let first = self.first;
        let mode = self.mode;
        let mut events = Events::kept();
        let mut game: G = Deal { rules: &rules, start: &start, seats, first, mode, cards: &cards }
            .begin(&mut events)?;
        watch(&game, events.take());
        for (step, action) in (1..).zip(&self.steps) {
            if let Err(reason) = action.perform(&mut game, &mut events) {
                return Ok((game, Some(RecordFault::Step { step, reason })));
            }
            watch(&game, events.take());
        }
        let replayed = game.outcome().map(|outcome| outcome.scores);
        let fault = (replayed != self.scores)
            .then(|| RecordFault::Scores { recorded: self.scores.clone(), replayed });
        Ok((game, fault))
    }
}

impl Action {
    fn perform<G: Game>(&self, game: &mut G, events: &mut Events<G>) -> Result<(), String> {
        match self {
            Action::Move { seat, text } => {
                let mv = text.parse::<G::Move>().map_err(|error| error.to_string())?;
                game.apply(*seat, &mv, events).map_err(|error| error.to_string())
            }
            Action::Advance if matches!(game.status(), Status::Stepping { .. }) => {
                game.advance(events);
                Ok(())
            }
            Action::Advance => Err("the game had no step of its own to take".to_owned()),
        }
    }
}
