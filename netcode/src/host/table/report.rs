//! What a table tells each person. Every card that leaves the host leaves through here.

use paiyou_rules::{Seat, Seats, Status, Viewer};

use super::Table;
use super::hand::{Play, TableHand};
use super::state::Ballot;
use crate::Millis;
use crate::host::chairs::{Occupant, Who};
use crate::host::missed::MissedHand;
use crate::host::saved_table::Stage;
use crate::host::shared::Shared;
use crate::protocol::{
    AccountId, Chair, Ending, HandId, Refusal, ScoreSheet, Seating, Sitter, Sitting, TableView,
    Terms, ToClient, ToClientExt, Turn, Update, encode,
};

impl Table {
    pub(in crate::host) fn view(&self, shared: &Shared) -> TableView {
        let occupants = self.chairs.ids().map(|chair| self.chairs.get(chair));
        TableView {
            id: self.id,
            setup: self.setup.clone(),
            next_game: self.next_setup.as_ref().map(|setup| setup.game.clone()),
            has_password: self.has_password(),
            owner: self.owner,
            chairs: occupants.map(|it| Some(self.chair(it?, shared))).collect(),
            spectators: self.spectators.len() as u16,
            hand: self.shown_hand().map(|hand| hand.saved.id),
            playing: self.is_playing(),
            paused: self.holds.pause.is_some(),
            resuming: self.holds.outage.is_some(),
            vote: self.ballot.as_ref().and_then(Ballot::as_vote),
        }
    }

    /// A client holds each hand's carry against what the last one left, unless it is told of a
    /// moment with no hand between them. So this goes before a hand whose carry has been adjusted.
    pub(super) fn view_without_hand(&self, shared: &Shared) -> ToClient {
        ToClient::Table(TableView { hand: None, playing: false, ..self.view(shared) })
    }

    /// With no time played, so that two can be compared.
    fn seating(&self, shared: &Shared) -> Seating {
        let sitting = |occupant: &Occupant| {
            let time_banks = occupant.person().map_or(0, |who| self.time_banks(who));
            Sitting {
                player: occupant.player(),
                top_up: occupant.top_up,
                time_banks: time_banks as u8,
            }
        };
        Seating {
            plan: self.plan(),
            chairs: self.chairs.ids().map(|chair| self.chairs.get(chair).map(sitting)).collect(),
            watchers: self.spectators.iter().map(|&who| shared.person(who)).collect(),
            line: self.line(),
            poll: self.ballot.as_ref().and_then(Ballot::as_poll),
            pending: self.evening.pending.clone(),
            played_ms: 0,
            is_clock_running: self.counted_until.is_some(),
        }
    }

    fn with_time_played(&self, seating: Seating, now: Millis) -> ToClientExt {
        let uncounted = self.counted_until.map_or(0, |counted_until| now - counted_until);
        ToClientExt::Seating(Seating { played_ms: self.evening.played_ms + uncounted, ..seating })
    }

    /// The table comes last, so that a client that acts on it has the rest.
    pub(super) fn report_changes(&mut self, news: ScoreSheet, shared: &mut Shared) {
        for changed in news.matches {
            self.broadcast_ext(&ToClientExt::Match(changed), shared);
        }
        let seating = self.seating(shared);
        if self.told_seating.as_ref() != Some(&seating) {
            self.told_seating = Some(seating.clone());
            self.broadcast_ext(&self.with_time_played(seating, shared.now), shared);
        }
        self.broadcast(&ToClient::Table(self.view(shared)), shared);
    }

    fn broadcast_ext(&self, message: &ToClientExt, shared: &mut Shared) {
        for who in self.members() {
            shared.tell_ext(who, message);
        }
    }

    /// A player may show their own cards once the hand is over, whether they folded or won.
    pub(super) fn show_cards(
        &self,
        who: AccountId,
        id: HandId,
        shared: &mut Shared,
    ) -> Result<(), Refusal> {
        let hand =
            self.last_hand.as_deref().filter(|it| it.saved.id == id).ok_or(Refusal::Stale)?;
        let seat = hand.dealt_to(who).filter(|_| self.rules.is_for_chips).ok_or(Refusal::NotNow)?;
        let own = self.engine.book.places_of(seat, hand.prepared.chairs.len() as u8);
        let mut openings = hand.open_all(Viewer::Seat(seat));
        openings.retain(|opening| own.contains(&usize::from(opening.place)));
        self.broadcast_ext(&ToClientExt::Shown { hand: id, seat, openings }, shared);
        Ok(())
    }

    fn chair(&self, occupant: &Occupant, shared: &Shared) -> Chair {
        let (sitter, score) = match occupant.who {
            Who::Person(id) => {
                let with_bots = self.chairs.occupants().any(Occupant::is_bot);
                let score =
                    shared.accounts.get(id).and_then(|it| it.score(self.family(), with_bots));
                (Sitter::Person(shared.person(id)), score.unwrap_or(0))
            }
            Who::Bot(skill) => (Sitter::Bot(skill), occupant.total),
        };
        let Occupant { total, ready, autoplay, left, .. } = *occupant;
        Chair { sitter, score, total, ready, autoplay, away: occupant.away.is_some(), left }
    }

    pub(super) fn broadcast(&self, message: &ToClient, shared: &mut Shared) {
        for who in self.members() {
            shared.tell(who, message);
        }
    }

    /// As a spectator gets them.
    fn terms(&self, hand: &TableHand) -> Terms {
        Terms {
            hand: hand.saved.id,
            game: self.setup.game.clone(),
            rules: self.setup.rules.clone(),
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

    pub(super) fn send_terms(&self, shared: &mut Shared) {
        let Some(hand) = self.phase.hand() else { return };
        let terms = self.terms(hand);
        for who in self.members() {
            shared.tell(who, &ToClient::Terms(Terms { seat: hand.seat_of(who), ..terms.clone() }));
        }
    }

    fn turn(&self, play: &Play, now: Millis) -> Turn {
        let waiting = (0..).zip(&play.seats).filter_map(|(seat, state)| {
            let since = state.waiting_since?;
            Some((seat, self.turn_ms().map(|turn_ms| (since + turn_ms).saturating_sub(now) as u32)))
        });
        let open = match play.game.status() {
            Status::Stepping { open, .. } => open,
            _ => Seats::NONE,
        };
        Turn { waiting: waiting.collect(), open }
    }

    pub(super) fn send_turn(&self, shared: &mut Shared) {
        if let Some(play) = self.phase.hand().and_then(|hand| hand.play.as_ref()) {
            self.broadcast(&ToClient::Turn(self.turn(play, shared.now)), shared);
        }
    }

    /// Without events or openings.
    fn update(&self, hand: &TableHand, viewer: Viewer, now: Millis) -> Option<Update> {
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

    /// The step just taken, with the cards that it lets the viewer know.
    fn news_for(&mut self, viewer: Viewer, events: &[u8], now: Millis) -> Option<ToClient> {
        let openings = self.phase.hand_mut()?.open_new(viewer);
        let update = self.update(self.phase.hand()?, viewer, now)?;
        Some(ToClient::Update(Update { events: events.to_vec(), openings, ..update }))
    }

    /// Tells everyone of the step just taken, each as much as they may see.
    pub(super) fn send_updates(&mut self, shared: &mut Shared) {
        let Some(play) = self.phase.hand_mut().and_then(|hand| hand.play.as_mut()) else { return };
        let events = play.game.take_events();
        let mut onlookers = Vec::new();
        for who in self.members().collect::<Vec<_>>() {
            let Some(seat) = self.phase.hand().and_then(|hand| hand.seat_of(who)) else {
                onlookers.push(who);
                continue;
            };
            if let Some(news) = self.news_for(Viewer::Seat(seat), &events, shared.now) {
                shared.tell(who, &news);
            }
        }
        if !onlookers.is_empty()
            && let Some(news) = self.news_for(Viewer::Spectator, &events, shared.now)
        {
            for who in onlookers {
                shared.tell(who, &news);
            }
        }
    }

    /// Those who were dealt in and are not here get the hand when they next can.
    pub(super) fn report_ending(&self, hand: &TableHand, shared: &mut Shared) {
        if let Some(ending) = ending(hand) {
            self.broadcast(&ToClient::Ended(ending), shared);
        }
        for player in &hand.saved.players {
            let Who::Person(who) = *player else { continue };
            if hand.seat_of(who).is_some() && shared.is_online(who) {
                continue;
            }
            self.keep_for(who, hand, shared);
            if !shared.whereabouts.contains_key(&who) {
                shared.retell_missed_hands(who);
            }
        }
    }

    /// Keeps a finished hand for someone who was dealt in, so that they get its replay.
    pub(super) fn keep_for(&self, player: AccountId, hand: &TableHand, shared: &mut Shared) {
        let Some(seat) = hand.dealt_to(player) else { return };
        let frames = self.retelling(hand, Some(seat), shared.now).iter().flat_map(encode).collect();
        let missed = MissedHand { player, hand: hand.saved.id, game: self.game(), frames };
        shared.missed_hands.keep(missed);
    }

    /// All that someone who arrives or returns needs, in the messages that they would have had.
    pub(super) fn send_snapshot(&self, who: AccountId, shared: &mut Shared) {
        let played = self.last_hand.as_deref().filter(|hand| hand.dealt_to(who).is_some());
        if let Some(hand) = played {
            shared.missed_hands.forget(who, hand.saved.id);
        }
        shared.retell_missed_hands(who);
        shared.tell(who, &ToClient::Table(self.view(shared)));
        self.chat.retell(who, shared);
        for whole in &self.scorer.sheet().matches {
            shared.tell_ext(who, &ToClientExt::Match(whole.clone()));
        }
        shared.tell_ext(who, &self.with_time_played(self.seating(shared), shared.now));
        shared.tell_ext(who, &ToClientExt::InLobby(shared.in_lobby.clone()));
        let mut messages = Vec::new();
        let last = if self.is_playing() { played } else { self.last_hand.as_deref() };
        if let Some(hand) = last {
            messages.extend(self.retelling(hand, hand.dealt_to(who), shared.now));
        }
        if let Some(hand) = self.phase.hand() {
            if last.is_some() && hand.saved.is_carry_adjusted {
                messages.push(self.view_without_hand(shared));
                messages.push(ToClient::Table(self.view(shared)));
            }
            messages.extend(self.retelling(hand, hand.seat_of(who), shared.now));
        }
        for message in &messages {
            shared.tell(who, message);
        }
    }

    fn retelling(&self, hand: &TableHand, seat: Option<Seat>, now: Millis) -> Vec<ToClient> {
        let saved = &hand.saved;
        let mut messages = vec![ToClient::Terms(Terms { seat, ..self.terms(hand) })];
        if saved.stage != Stage::Pledging {
            messages.push(ToClient::Pledges { hand: saved.id, pledges: saved.pledges.clone() });
        }
        if let Some(update) = self.update(hand, seat.into(), now) {
            let openings = hand.open_all(seat.into());
            messages.push(ToClient::Values { hand: saved.id, values: saved.values.clone() });
            messages.push(ToClient::Update(Update { openings, ..update }));
        }
        messages.extend(ending(hand).map(ToClient::Ended));
        messages
    }
}

fn ending(hand: &TableHand) -> Option<Ending> {
    let Stage::Over { match_over } = hand.saved.stage else { return None };
    let outcome = hand.play.as_ref()?.game.outcome()?;
    Some(Ending { hand: hand.saved.id, steps: hand.saved.steps.clone(), outcome, match_over })
}
