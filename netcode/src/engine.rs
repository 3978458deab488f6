//! A [`Game`] with its types erased, so that host and client serve every game alike.
//! Rules and carries travel as JSON, moves as text, and views and events as postcard.

use std::ops::RangeInclusive;
use std::sync::Arc;

use paiyou_rules::{
    Card, Deal, Entrant, Events, Game, Mode, Outcome, Record, RecordFault, Rhythm, Seat, Status,
    Viewer,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::protocol::Skill;

/// A computer player: from a view, a skill, a seed and a percentage of its full effort, to a move.
pub type BotFn<G> = fn(&<G as Game>::View, Skill, u64, u8) -> Option<<G as Game>::Move>;

/// A bot's work on one decision, waiting for the percentage of effort that can be spared.
pub(crate) type Thinking = Box<dyn FnOnce(u8) -> Option<String> + Send>;

/// The games that a host offers or a client knows.
#[derive(Clone)]
pub struct Catalog(Arc<[Engine]>);

impl Catalog {
    pub fn new(engines: Vec<Engine>) -> Catalog {
        Catalog(engines.into())
    }

    pub fn find(&self, id: &str) -> Option<&Engine> {
        self.0.iter().find(|engine| engine.id == id)
    }

    pub fn engines(&self) -> &[Engine] {
        &self.0
    }
}

/// One game, with its bot.
#[derive(Clone)]
pub struct Engine {
    pub id: &'static str,
    pub seats: RangeInclusive<u8>,
    pub default_seats: u8,
    pub(crate) book: Arc<dyn Rulebook>,
}

impl Engine {
    pub fn of<G: Game>(bot: BotFn<G>) -> Engine {
        let book = Arc::new(Book::<G> { bot });
        Engine { id: G::ID, seats: G::SEATS, default_seats: G::DEFAULT_SEATS, book }
    }

    /// The hand as `viewer` saw it; or as a spectator did, if the record lacks that seat's cards.
    pub fn play_back(&self, record: &Record, viewer: Viewer) -> Result<Playback, RecordFault> {
        let Replayed { frames, fault, last, .. } = self.book.replay(record, viewer)?;
        let mut places = record.cards()?.into_iter().enumerate();
        let lacks_cards =
            places.any(|(place, card)| card.is_none() && last.may_know(viewer, place));
        if lacks_cards && viewer != Viewer::Spectator {
            return self.play_back(record, Viewer::Spectator);
        }
        Ok(Playback { viewer, frames, fault, outcome: last.outcome() })
    }

    /// The bot's move from an encoded view; `None` if it has none, or the view is not sound.
    pub fn advise(&self, view: &[u8], skill: Skill, seed: u64) -> Option<String> {
        self.book.advise(view, skill, seed)
    }
}

/// One moment of a hand, as one viewer gets it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// The game's `View`.
    pub view: Vec<u8>,
    /// The list of the game's `Event`s that led here; empty after a jump.
    pub events: Vec<u8>,
}

pub struct Playback {
    pub viewer: Viewer,
    /// After the deal, and after each step that is sound.
    pub frames: Vec<Frame>,
    pub fault: Option<RecordFault>,
    pub outcome: Option<Outcome>,
}

/// A hand before its shuffle. All of it is public.
#[derive(Clone)]
pub(crate) struct Prepared {
    pub(crate) chairs: Vec<u8>,
    pub(crate) start: serde_json::Value,
    /// The table's carry while this hand is played.
    pub(crate) carry: String,
    pub(crate) deck: Vec<Card>,
    pub(crate) fixed_first: Option<Seat>,
}

pub(crate) struct Replayed {
    pub(crate) frames: Vec<Frame>,
    pub(crate) fault: Option<RecordFault>,
    pub(crate) last: Box<dyn Running>,
    pub(crate) fixed_first: Option<Seat>,
}

pub(crate) trait Rulebook: Send + Sync {
    /// `None` if the rules cannot be played.
    fn rhythm(&self, rules: &str) -> Option<Rhythm>;
    /// An empty `carry` is a new table's. `None` if these entrants cannot play.
    fn prepare(&self, rules: &str, carry: &str, entrants: &[Entrant]) -> Option<Prepared>;
    /// Deals the record's deck, with unknown places drawn by `seed`. Its steps are ignored.
    fn begin(&self, record: &Record, seed: u64) -> Result<Box<dyn Running>, RecordFault>;
    fn replay(&self, record: &Record, viewer: Viewer) -> Result<Replayed, RecordFault>;
    fn advise(&self, view: &[u8], skill: Skill, seed: u64) -> Option<String>;
}

/// A hand in play.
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
    fn think(&self, seat: Seat, skill: Skill, seed: u64) -> Thinking;
}

struct Book<G: Game> {
    bot: BotFn<G>,
}

struct Hand<G: Game> {
    game: G,
    events: Events<G>,
    bot: BotFn<G>,
}

fn from_json<T: DeserializeOwned + Default>(text: &str) -> Option<T> {
    if text.is_empty() { Some(T::default()) } else { serde_json::from_str(text).ok() }
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

fn to_postcard(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).unwrap_or_default()
}

fn valid_rules<G: Game>(text: &str) -> Option<G::Rules> {
    from_json(text).filter(|rules| G::validate(rules).is_ok())
}

impl<G: Game> Rulebook for Book<G> {
    fn rhythm(&self, rules: &str) -> Option<Rhythm> {
        valid_rules::<G>(rules).map(|rules| G::rhythm(&rules))
    }

    fn prepare(&self, rules: &str, carry: &str, entrants: &[Entrant]) -> Option<Prepared> {
        let rules = valid_rules::<G>(rules)?;
        let mut carry = from_json(carry)?;
        let lineup = G::lineup(&rules, &mut carry, entrants)?;
        G::SEATS.contains(&(lineup.chairs.len() as u8)).then_some(())?;
        Some(Prepared {
            start: serde_json::to_value(&lineup.start).ok()?,
            carry: to_json(&carry),
            deck: G::deck(&rules, &lineup.start),
            fixed_first: G::fixed_first(&lineup.start),
            chairs: lineup.chairs,
        })
    }

    fn begin(&self, record: &Record, seed: u64) -> Result<Box<dyn Running>, RecordFault> {
        let (rules, start) = record.setup::<G>()?;
        let cards = record.completed_deck::<G>(seed)?;
        let (seats, first, mode): (u8, Seat, Mode) = (record.seats, record.first, record.mode);
        let mut events = Events::kept();
        let deal = Deal { rules: &rules, start: &start, seats, first, mode, cards: &cards };
        let game: G = deal.begin(&mut events)?;
        Ok(Box::new(Hand { game, events, bot: self.bot }))
    }

    fn replay(&self, record: &Record, viewer: Viewer) -> Result<Replayed, RecordFault> {
        let viewer = Viewer::from(viewer.seat().filter(|seat| *seat < record.seats));
        let fixed_first = G::fixed_first(&record.setup::<G>()?.1);
        let mut replay = record.replay::<G>()?;
        let frames = replay.frames.iter().map(|(game, events)| Frame {
            view: to_postcard(&game.view(viewer)),
            events: to_postcard(events),
        });
        let frames = frames.collect();
        let (game, _) = replay.frames.pop().ok_or(RecordFault::Setup("no deal".to_owned()))?;
        let last = Box::new(Hand { game, events: Events::ignored(), bot: self.bot });
        Ok(Replayed { frames, fault: replay.fault, last, fixed_first })
    }

    fn advise(&self, view: &[u8], skill: Skill, seed: u64) -> Option<String> {
        let view = postcard::from_bytes(view).ok().filter(G::is_sound)?;
        (self.bot)(&view, skill, seed, 100).map(|mv| mv.to_string())
    }
}

impl<G: Game> Running for Hand<G> {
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

    fn think(&self, seat: Seat, skill: Skill, seed: u64) -> Thinking {
        let (view, bot) = (self.game.view(Viewer::Seat(seat)), self.bot);
        Box::new(move |effort| bot(&view, skill, seed, effort).map(|mv| mv.to_string()))
    }
}
