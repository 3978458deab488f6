//! One hand at a table, from its commitments to its last step.

use std::sync::Arc;

use paiyou_rules::{Action, Mode, Record, Seat, Status, Viewer};

use crate::engine::{Prepared, Running};
use crate::fair::{self, Opening, SealedDeck, Shuffle};
use crate::host::chairs::{ChairId, Flight, Who};
use crate::host::saved_table::{SavedHand, Stage};
use crate::protocol::{AccountId, Setup, Terms};
use crate::{Engine, Hash, Millis, limits};

pub(super) struct TableHand {
    /// Shared with any snapshot, and copied if it changes meanwhile.
    pub(super) saved: Arc<SavedHand>,
    pub(super) prepared: Prepared,
    pub(super) deck: SealedDeck,
    /// When the stage began.
    pub(super) since: Millis,
    /// `None` until the cards are dealt.
    pub(super) play: Option<Play>,
}

pub(super) struct Play {
    pub(super) game: Box<dyn Running>,
    /// Empty in a rehearsal.
    positions: Vec<u16>,
    /// For each seat and then for spectators: the places not yet opened to them.
    unopened: Vec<Vec<u16>>,
    pub(super) seats: Vec<SeatInPlay>,
    /// When the game's own next step began to wait.
    pub(super) stepping_since: Option<Millis>,
}

#[derive(Clone, Default)]
pub(super) struct SeatInPlay {
    pub(super) decisions: u32,
    /// When it came to have to act.
    pub(super) waiting_since: Option<Millis>,
    /// The serial number of the bot's work that is out for it, and the step that it saw.
    pub(super) thinking: Option<(u64, usize)>,
    /// The step at which its bot chose not to act.
    pub(super) declined_at: Option<usize>,
    /// The decision for which its clock has been put back, which happens once at most.
    pub(super) renewed_for: Option<u32>,
    /// The decision on which it has spent a time bank, which also happens once at most.
    pub(super) extended_for: Option<u32>,
}

impl TableHand {
    pub(super) fn new(saved: SavedHand, prepared: Prepared, now: Millis) -> TableHand {
        let deck = SealedDeck::new(saved.id, saved.secret, prepared.deck.clone());
        TableHand { saved: Arc::new(saved), prepared, deck, since: now, play: None }
    }

    pub(super) fn saved_mut(&mut self) -> &mut SavedHand {
        Arc::make_mut(&mut self.saved)
    }

    pub(super) fn resume(
        saved: SavedHand,
        setup: &Setup,
        engine: &Engine,
        now: Millis,
    ) -> Option<TableHand> {
        let prepared = match &saved.staged {
            Some(record) => Prepared {
                chairs: (0..record.seats).collect(),
                start: record.start.clone(),
                carry: String::new(),
                deck: Vec::new(),
                fixed_first: None,
            },
            None => {
                let entrants = Terms::read_entrants(&saved.entrants);
                engine.book.prepare(&setup.rules, &saved.carry, &entrants)?
            }
        };
        let mut hand = TableHand::new(saved, prepared, now);
        if matches!(hand.saved.stage, Stage::Playing | Stage::Over { .. }) {
            hand.restore(setup, engine, now)?;
        }
        Some(hand)
    }

    /// Rebuilds a hand that has been shown before, so none of its events is news.
    pub(super) fn restore(&mut self, setup: &Setup, engine: &Engine, now: Millis) -> Option<()> {
        self.deal(setup, engine, now)?;
        self.play.as_mut()?.game.take_events();
        Some(())
    }

    /// Deals, and takes again any steps that are on record.
    pub(super) fn deal(&mut self, setup: &Setup, engine: &Engine, now: Millis) -> Option<()> {
        let (record, positions) = self.shuffled(setup)?;
        let mut game = engine.book.begin(&record, self.saved.id).ok()?;
        let mut seats = vec![SeatInPlay::default(); self.saved.players.len()];
        for step in &self.saved.steps {
            match step {
                Action::Move { seat, text } => {
                    game.play(*seat, text).ok()?;
                    seats.get_mut(usize::from(*seat))?.decisions += 1;
                }
                Action::Advance => game.advance(),
            }
        }
        let unopened = vec![(0..positions.len() as u16).collect(); seats.len() + 1];
        let mut play = Play { game, positions, unopened, seats, stepping_since: None };
        play.set_clocks(now);
        self.play = Some(play);
        self.since = now;
        Some(())
    }

    fn shuffled(&self, setup: &Setup) -> Option<(Record, Vec<u16>)> {
        if let Some(record) = &self.saved.staged {
            return Some((Record::clone(record), Vec::new()));
        }
        let shuffle = Shuffle::new(self.saved.id, &self.deck.commitments(), &self.saved.values);
        let record = Record {
            version: Record::VERSION,
            game: setup.game.clone(),
            seats: self.prepared.chairs.len() as u8,
            rules: serde_json::from_str(&setup.rules).ok()?,
            start: self.prepared.start.clone(),
            first: self.prepared.fixed_first.unwrap_or(shuffle.lot),
            mode: Mode::Live,
            deck: fair::spell_deck(shuffle.positions.iter().map(|&at| Some(self.deck.card(at)))),
            steps: Vec::new(),
            scores: None,
        };
        Some((record, shuffle.positions))
    }

    /// By seat.
    pub(super) fn chairs(&self) -> impl Iterator<Item = ChairId> {
        self.prepared.chairs.iter().copied().map(ChairId)
    }

    /// The seat that the person was dealt, even if they have left it.
    pub(super) fn dealt_to(&self, account: AccountId) -> Option<Seat> {
        let position = self.saved.players.iter().position(|who| *who == Who::Person(account));
        position.map(|position| position as Seat)
    }

    pub(super) fn seat_of(&self, account: AccountId) -> Option<Seat> {
        self.dealt_to(account).filter(|&seat| !self.saved.gone.contains(seat))
    }

    /// The people who were dealt in, and have not left.
    pub(super) fn people(&self) -> impl Iterator<Item = (Seat, AccountId)> {
        (0..).zip(&self.saved.players).filter_map(|(seat, who)| match who {
            Who::Person(account) if !self.saved.gone.contains(seat) => Some((seat, *account)),
            _ => None,
        })
    }

    pub(super) fn has_bots(&self) -> bool {
        self.saved.players.iter().any(|who| matches!(who, Who::Bot(_)))
    }

    /// What walking out on this hand would be; `None` if there is no other person in it to wrong.
    pub(super) fn flight(&self) -> Option<Flight> {
        let flight = Flight { hand: self.saved.id, with_bots: self.has_bots() };
        (self.people().count() > 1).then_some(flight)
    }

    /// `None` unless the seat must act.
    pub(super) fn waiting_since(&self, seat: Seat) -> Option<Millis> {
        self.play.as_ref()?.seats.get(usize::from(seat))?.waiting_since
    }

    /// Whether no bot is at work on the seat's decision, or has already passed it up.
    pub(super) fn needs_thought(&self, seat: Seat) -> bool {
        let state = self.play.as_ref().and_then(|play| play.seats.get(usize::from(seat)));
        state.is_some_and(|it| {
            it.thinking.is_none() && it.declined_at != Some(self.saved.steps.len())
        })
    }

    pub(super) fn restart_clocks(&mut self, now: Millis) {
        self.since = now;
        let Some(play) = &mut self.play else { return };
        for state in &mut play.seats {
            state.waiting_since = None;
        }
        play.stepping_since = None;
        play.set_clocks(now);
    }

    /// Whether a player's part of the present round of the deal is still to come.
    pub(super) fn awaits_a_contribution(&self) -> bool {
        self.saved.contributors.iter().map(usize::from).any(|seat| {
            let has_pledged = self.saved.pledges[seat].is_some();
            match self.saved.stage {
                Stage::Pledging => !has_pledged,
                _ => has_pledged && self.saved.values[seat].is_none(),
            }
        })
    }

    pub(super) fn pledge(&mut self, seat: Seat, pledge: Hash) {
        if self.saved.stage == Stage::Pledging && self.saved.contributors.contains(seat) {
            self.saved_mut().pledges[usize::from(seat)].get_or_insert(pledge);
        }
    }

    pub(super) fn reveal(&mut self, seat: Seat, value: Hash) {
        let pledged = self.saved.pledges[usize::from(seat)];
        if self.saved.stage == Stage::Revealing
            && pledged == Some(fair::pledge(self.saved.id, seat, &value))
        {
            self.saved_mut().values[usize::from(seat)] = Some(value);
        }
    }

    pub(super) fn round_ends_at(&self) -> Millis {
        self.since + limits::DEAL_ROUND_MS
    }

    /// The openings of the places that `viewer` has come to know since the last call.
    pub(super) fn open_new(&mut self, viewer: Viewer) -> Vec<Opening> {
        let Some(Play { game, positions, unopened, seats, .. }) = &mut self.play else {
            return Vec::new();
        };
        let unopened = &mut unopened[viewer.seat().map_or(seats.len(), usize::from)];
        let known = unopened.extract_if(.., |place| game.may_know(viewer, usize::from(*place)));
        known.map(usize::from).map(|place| self.deck.open(place, positions[place])).collect()
    }

    pub(super) fn open_all(&self, viewer: Viewer) -> Vec<Opening> {
        let Some(play) = &self.play else { return Vec::new() };
        let places = play.positions.iter().enumerate();
        let known = places.filter(|(place, _)| play.game.may_know(viewer, *place));
        known.map(|(place, &position)| self.deck.open(place, position)).collect()
    }
}

impl Play {
    /// Starts the clocks of those who have come to have to act, and stops the rest.
    pub(super) fn set_clocks(&mut self, now: Millis) {
        let status = self.game.status();
        for (seat, state) in (0..).zip(&mut self.seats) {
            let must_act = matches!(status, Status::Waiting(seats) if seats.contains(seat));
            state.waiting_since = must_act.then(|| state.waiting_since.unwrap_or(now));
        }
        let is_stepping = matches!(status, Status::Stepping { .. });
        self.stepping_since = is_stepping.then(|| self.stepping_since.unwrap_or(now));
    }
}
