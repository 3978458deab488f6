//! What a table tells each person. Every card that leaves the host leaves through here.

use paiyou_rules::{Seats, Status, Viewer};

use super::Table;
use super::hand::{Hand, Play};
use super::saved::{Occupant, Stage, Who};
use crate::Millis;
use crate::host::hall::Hall;
use crate::protocol::{AccountId, Chair, Ending, Sitter, TableView, Terms, ToClient, Turn, Update};

impl Table {
    pub(in crate::host) fn view(&self, hall: &Hall) -> TableView {
        let state = &self.state;
        TableView {
            id: state.id,
            setup: state.setup.clone(),
            next_game: state.next_setup.as_ref().map(|setup| setup.game.clone()),
            has_password: self.has_password(),
            owner: state.owner,
            chairs: state
                .chairs
                .iter()
                .map(|it| it.as_ref().map(|it| self.chair(it, hall)))
                .collect(),
            spectators: self.spectators.len() as u16,
            hand: self.hand.as_ref().map(|hand| hand.saved.id),
            playing: self.is_playing(),
            paused: state.paused,
            resuming: self.resume_by.is_some(),
            vote: self.ballot.as_ref().map(|ballot| ballot.vote.clone()),
        }
    }

    fn chair(&self, occupant: &Occupant, hall: &Hall) -> Chair {
        let (sitter, score) = match occupant.who {
            Who::Person(id) => {
                let score =
                    hall.accounts.get(id).and_then(|it| it.score(self.game(), self.has_bots()));
                (Sitter::Person(hall.person(id)), score.unwrap_or(0))
            }
            Who::Bot(skill) => (Sitter::Bot(skill), occupant.total),
        };
        let Occupant { total, ready, autoplay, left, .. } = *occupant;
        Chair { sitter, score, total, ready, autoplay, away: occupant.away.is_some(), left }
    }

    pub(super) fn broadcast(&self, message: &ToClient, hall: &mut Hall) {
        self.members().for_each(|who| hall.tell(who, message));
    }

    /// As a spectator gets them.
    pub(super) fn terms(&self, hand: &Hand) -> Terms {
        Terms {
            hand: hand.saved.id,
            game: self.state.setup.game.clone(),
            rules: self.state.setup.rules.clone(),
            carry: hand.saved.carry.clone(),
            entrants: hand.saved.entrants.clone(),
            chairs: hand.prepared.chairs.clone(),
            names: hand.saved.names.clone(),
            seat: None,
            contributors: hand.saved.contributors,
            collecting: hand.saved.stage == Stage::Pledging,
            commitments: hand.deck.commitments(),
        }
    }

    fn turn(&self, play: &Play, now: Millis) -> Turn {
        let clock = self.state.setup.clock.map(|seconds| Millis::from(seconds) * 1_000);
        let waiting = (0..).zip(&play.seats).filter_map(|(seat, state)| {
            let since = state.waiting_since?;
            Some((seat, clock.map(|clock| (since + clock).saturating_sub(now) as u32)))
        });
        let open = match play.game.status() {
            Status::Stepping { open, .. } => open,
            _ => Seats::NONE,
        };
        Turn { waiting: waiting.collect(), open }
    }

    pub(super) fn send_turn(&self, hall: &mut Hall) {
        if let Some(play) = self.hand.as_ref().and_then(|hand| hand.play.as_ref()) {
            self.broadcast(&ToClient::Turn(self.turn(play, hall.now)), hall);
        }
    }

    /// Without events or openings.
    fn update(&self, hand: &Hand, viewer: Viewer, now: Millis) -> Option<Update> {
        let play = hand.play.as_ref()?;
        Some(Update {
            hand: hand.saved.id,
            step: hand.saved.steps.len() as u32,
            view: play.game.view(viewer),
            events: Vec::new(),
            openings: Vec::new(),
            decision: viewer.seat().map_or(0, |seat| play.seats[usize::from(seat)].decisions),
            turn: self.turn(play, now),
            practice: hand.saved.practice,
        })
    }

    /// Tells everyone of the step just taken, each as much as they may see.
    pub(super) fn send_updates(&mut self, hall: &mut Hall) {
        let Some(mut hand) = self.hand.take() else { return };
        let events = hand.play.as_mut().map(|play| play.game.take_events()).unwrap_or_default();
        let mut for_spectators = None;
        for who in self.members() {
            let viewer = Viewer::from(hand.seat_of(who));
            let mut compose = || {
                let (events, openings) = (events.clone(), hand.open_new(viewer));
                let update = self.update(&hand, viewer, hall.now)?;
                Some(ToClient::Update(Update { events, openings, ..update }))
            };
            let for_seat = viewer.seat().and_then(|_| compose());
            let message = match viewer {
                Viewer::Seat(_) => &for_seat,
                Viewer::Spectator => for_spectators.get_or_insert_with(compose),
            };
            message.iter().for_each(|message| hall.tell(who, message));
        }
        self.hand = Some(hand);
    }

    /// All that someone who arrives or returns needs, in the messages that they would have had.
    pub(super) fn send_snapshot(&self, who: AccountId, hall: &mut Hall) {
        hall.tell(who, &ToClient::Table(self.view(hall)));
        self.chat.retell(who, hall);
        let missed = self.previous.as_ref().filter(|hand| hand.seat_of(who).is_some());
        for hand in missed.into_iter().chain(&self.hand) {
            self.retell(hand, who, hall);
        }
    }

    fn retell(&self, hand: &Hand, who: AccountId, hall: &mut Hall) {
        let (saved, seat) = (&hand.saved, hand.seat_of(who));
        hall.tell(who, &ToClient::Terms(Terms { seat, ..self.terms(hand) }));
        if saved.stage != Stage::Pledging {
            hall.tell(who, &ToClient::Pledges { hand: saved.id, pledges: saved.pledges.clone() });
        }
        if let Some(update) = self.update(hand, seat.into(), hall.now) {
            hall.tell(who, &ToClient::Values { hand: saved.id, values: saved.values.clone() });
            hall.tell(
                who,
                &ToClient::Update(Update { openings: hand.open_all(seat.into()), ..update }),
            );
        }
        if let Some(ending) = hand.ending() {
            hall.tell(who, &ToClient::Ended(ending));
        }
    }
}

impl Hand {
    pub(super) fn ending(&self) -> Option<Ending> {
        let Stage::Over { match_over } = self.saved.stage else { return None };
        let outcome = self.play.as_ref()?.game.outcome()?;
        Some(Ending { hand: self.saved.id, steps: self.saved.steps.clone(), outcome, match_over })
    }
}
