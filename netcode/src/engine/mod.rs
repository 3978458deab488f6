//! A [`Game`] with its types erased, so that host and client serve every game alike.
//! Rules and carries travel as JSON, moves as text, and views and events as postcard.

mod rulebook;
mod running;

use std::ops::RangeInclusive;
use std::sync::Arc;

use paiyou_rules::{Game, Outcome, Record, RecordFault, Viewer};

pub use rulebook::Frame;
pub(crate) use rulebook::{HouseRules, Prepared, Replayed, Restack};
pub use running::BotFn;
pub(crate) use running::{Running, Thinking};

use crate::protocol::{Pace, Setup, Skill};
use rulebook::{Book, Rulebook};

/// The games that a host offers or a client knows.
#[derive(Clone)]
pub struct Catalog(Arc<[Engine]>);

impl Catalog {
    /// A host lists the games in this order.
    pub fn new(engines: Vec<Engine>) -> Catalog {
        Catalog(engines.into())
    }

    /// The game with this [`Game::ID`].
    pub fn find(&self, id: &str) -> Option<&Engine> {
        self.0.iter().find(|engine| engine.id == id)
    }

    /// Every game.
    pub fn engines(&self) -> &[Engine] {
        &self.0
    }

    pub(crate) fn ids(&self) -> Vec<String> {
        self.0.iter().map(|engine| engine.id.to_owned()).collect()
    }
}

/// One game, with its bot.
#[derive(Clone)]
pub struct Engine {
    /// The game's [`Game::ID`].
    pub id: &'static str,
    /// How many can play it.
    pub seats: RangeInclusive<u8>,
    /// How many usually do.
    pub default_seats: u8,
    family: &'static str,
    pub(crate) book: Arc<dyn Rulebook>,
}

impl Engine {
    /// Erases the types of `G`. `bot` plays for bots, and for people on auto-play.
    pub fn of<G: Game>(bot: BotFn<G>) -> Engine {
        let book = Arc::new(Book::<G> { bot });
        Engine {
            id: G::ID,
            seats: G::SEATS,
            default_seats: G::DEFAULT_SEATS,
            family: G::FAMILY,
            book,
        }
    }

    /// The game's [`Game::FAMILY`].
    pub fn family(&self) -> &'static str {
        self.family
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

/// A record, played through.
pub struct Playback {
    /// Whose views the frames hold.
    pub viewer: Viewer,
    /// After the deal, and after each step that is sound.
    pub frames: Vec<Frame>,
    /// What is wrong with the record after the last frame.
    pub fault: Option<RecordFault>,
    /// `None` if the record stops before the hand's end.
    pub outcome: Option<Outcome>,
}

impl Setup {
    /// The game's usual table: default rules, 30 seconds a turn, and every aid allowed.
    pub fn standard(engine: &Engine) -> Setup {
        Setup {
            game: engine.id.to_owned(),
            rules: "{}".to_owned(),
            chairs: engine.default_seats,
            clock: Some(30),
            pace: Pace::Normal,
            hints: true,
            card_counter: true,
        }
    }
}
