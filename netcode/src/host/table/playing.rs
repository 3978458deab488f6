//! Moves, clocks and bots.

use paiyou_rules::{Action, Seat, Status};
use rand::Rng;

use super::Table;
use super::hand::TableHand;
use crate::host::chairs::{Occupant, Who};
use crate::host::effects::{Job, Question, Thought};
use crate::host::saved::Entry;
use crate::host::shared::Shared;
use crate::protocol::{AccountId, HandId, Pace, Refusal, Skill};
use crate::{Millis, limits};

/// At the normal pace.
const BOT_PAUSE_MS: Millis = 900;
const FIRST_LOOK_MS: Millis = 1_200;

/// Who makes a seat's moves.
#[derive(Clone, Copy)]
enum Mover {
    Person,
    Bot(Skill),
    /// Nobody may bet an absent player's chips, so the seat checks, folds or stands.
    Nobody,
}

impl Table {
    pub(super) fn make_move(
        &mut self,
        who: AccountId,
        id: HandId,
        decision: u32,
        text: &str,
        shared: &mut Shared,
    ) -> Result<(), Refusal> {
        let hand = self.phase.hand().filter(|hand| hand.saved.id == id).ok_or(Refusal::Stale)?;
        let (seat, play) = hand.seat_of(who).zip(hand.play.as_ref()).ok_or(Refusal::NotNow)?;
        if play.seats[usize::from(seat)].decisions != decision {
            return Err(Refusal::Stale);
        }
        if self.holds.pause.is_some() {
            return Err(Refusal::Paused);
        }
        if text.len() > limits::MOVE_BYTES {
            return Err(Refusal::Illegal("bad-move".to_owned()));
        }
        self.play(seat, text, shared).map_err(|code| Refusal::Illegal(code.to_owned()))?;
        let occupant = self.occupant(who)?;
        let was_idle = occupant.is_idle();
        occupant.timeouts_in_a_row = 0;
        if was_idle {
            occupant.autoplay = false;
            self.changed = true;
        }
        shared.credit_move(who);
        Ok(())
    }

    fn play(&mut self, seat: Seat, text: &str, shared: &mut Shared) -> Result<(), &'static str> {
        let play = self.phase.hand_mut().and_then(|hand| hand.play.as_mut()).ok_or("no-hand")?;
        let text = play.game.play(seat, text)?;
        let state = &mut play.seats[usize::from(seat)];
        state.decisions += 1;
        state.waiting_since = None;
        state.thinking = None;
        self.record(Action::Move { seat, text }, shared);
        Ok(())
    }

    fn record(&mut self, action: Action, shared: &mut Shared) {
        let Some(hand) = self.phase.hand_mut() else { return };
        let Some(play) = &mut hand.play else { return };
        play.set_clocks(shared.now);
        hand.saved_mut().steps.push(action.clone());
        shared.outbox.write(Entry::Step(self.id, action));
        self.send_updates(shared);
    }

    /// For a bot that has no move of its own.
    fn fall_back(&mut self, seat: Seat, shared: &mut Shared) {
        let Some(play) = self.phase.hand().and_then(|hand| hand.play.as_ref()) else { return };
        if let Err(code) = self.play(seat, &play.game.fallback(seat), shared) {
            tracing::error!("table {} was refused its fallback move: {code}", self.id);
        }
    }

    /// Returns whether anything happened, as it should.
    fn move_for_absent(&mut self, seat: Seat, shared: &mut Shared) -> bool {
        let Some(play) = self.phase.hand().and_then(|hand| hand.play.as_ref()) else {
            return false;
        };
        if let Some(text) = play.game.absent_move(seat) {
            return self.play(seat, &text, shared).is_ok();
        }
        // Someone who is only away is dealt in again once they are back.
        if let Some(occupant) = self.occupant_in(seat).filter(|it| it.away.is_none()) {
            occupant.ready = false;
        }
        self.redeal_without(seat, shared);
        true
    }

    pub(super) fn pace(&self) -> Pace {
        if self.members().next().is_some() { self.setup.pace } else { Pace::Instant }
    }

    pub(super) fn turn_ms(&self) -> Option<Millis> {
        self.setup.clock.map(|seconds| Millis::from(seconds) * 1_000)
    }

    /// Returns whether anything happened.
    pub(super) fn continue_play(&mut self, shared: &mut Shared) -> bool {
        let pace = self.pace();
        let Some(play) = self.phase.hand_mut().and_then(|hand| hand.play.as_mut()) else {
            return false;
        };
        let status = play.game.status();
        if let Some(outcome) = play.game.outcome() {
            self.finish(outcome, shared);
            return true;
        }
        if let (Status::Stepping { pause_ms, .. }, Some(since)) = (status, play.stepping_since)
            && self.alarm.is_due(since + pace.of(pause_ms.into()), shared.now)
        {
            play.game.advance();
            play.stepping_since = None;
            self.record(Action::Advance, shared);
            return true;
        }
        for seat in status.actors().iter() {
            if self.attend_to(seat, shared) {
                return true;
            }
        }
        false
    }

    fn occupant_in(&mut self, seat: Seat) -> Option<&mut Occupant> {
        let chair = self.phase.hand()?.chairs().nth(seat.into())?;
        self.chairs.get_mut(chair)
    }

    fn mover(&mut self, seat: Seat) -> Mover {
        let is_for_chips = self.rules.is_for_chips;
        let Some(occupant) = self.occupant_in(seat) else { return Mover::Person };
        let is_absent = occupant.left || occupant.away.is_some() || occupant.is_idle();
        match occupant.who {
            Who::Bot(skill) => Mover::Bot(skill),
            Who::Person(_) if is_absent && is_for_chips => Mover::Nobody,
            Who::Person(_) if is_absent || occupant.autoplay => Mover::Bot(Skill::Normal),
            Who::Person(_) => Mover::Person,
        }
    }

    /// Sets a bot thinking, or ends a turn whose time is up. Returns whether anything happened.
    fn attend_to(&mut self, seat: Seat, shared: &mut Shared) -> bool {
        let waiting_since = self.phase.hand().and_then(|hand| hand.waiting_since(seat));
        match self.mover(seat) {
            Mover::Person => {
                let Some((since, turn_ms)) = waiting_since.zip(self.turn_ms()) else {
                    return false;
                };
                self.alarm.is_due(since + turn_ms, shared.now)
                    && self.network_worked_at(since + turn_ms, shared)
                    && self.time_out(seat, shared)
            }
            Mover::Bot(skill) => {
                self.think_for(seat, skill, shared);
                false
            }
            Mover::Nobody => {
                waiting_since.is_some()
                    && self.is_time_to_stand_in(seat, shared)
                    && self.move_for_absent(seat, shared)
            }
        }
    }

    /// A move that no person makes waits for the eye, and for someone who has only just dropped out.
    fn is_time_to_stand_in(&mut self, seat: Seat, shared: &mut Shared) -> bool {
        let Some(hand) = self.phase.hand() else { return false };
        let pace = self.pace();
        let first_look_ends = hand.since + pace.of(FIRST_LOOK_MS);
        if let Some(since) = hand.waiting_since(seat)
            && !self.alarm.is_due(since.max(first_look_ends) + pace.of(BOT_PAUSE_MS), shared.now)
        {
            return false;
        }
        let is_for_chips = self.rules.is_for_chips;
        let unasked = self.occupant_in(seat).filter(|it| is_for_chips || !it.autoplay);
        let Some(absence) = unasked.and_then(|occupant| occupant.away) else { return true };
        self.alarm.is_due(absence.since + limits::AWAY_GRACE_MS, shared.now)
            && self.network_worked_at(absence.since, shared)
    }

    fn think_for(&mut self, seat: Seat, skill: Skill, shared: &mut Shared) {
        let needs_thought = self.phase.hand().is_some_and(|hand| hand.needs_thought(seat));
        if !needs_thought || !self.is_time_to_stand_in(seat, shared) {
            return;
        }
        let Some(TableHand { saved, play: Some(play), .. }) = self.phase.hand_mut() else { return };
        let serial = shared.next_serial();
        play.seats[usize::from(seat)].thinking = Some((serial, saved.steps.len()));
        let question = Question { table: self.id, hand: saved.id, seat, serial };
        let work = play.game.think(seat, skill, shared.rng.next_u64());
        shared.outbox.think(Job { question, work });
    }

    fn time_out(&mut self, seat: Seat, shared: &mut Shared) -> bool {
        if let Some(occupant) = self.occupant_in(seat) {
            occupant.timeouts_in_a_row += 1;
            if occupant.is_idle() {
                occupant.autoplay = true;
                self.changed = true;
            }
        }
        self.move_for_absent(seat, shared)
    }

    pub(in crate::host) fn thought(&mut self, thought: Thought, shared: &mut Shared) {
        let Question { hand: id, seat, serial, .. } = thought.question;
        let is_held = self.holds.pause.is_some() || self.holds.outage.is_some();
        let is_wanted = !is_held && matches!(self.mover(seat), Mover::Bot(_));
        let hand = self.phase.hand_mut().filter(|hand| hand.saved.id == id);
        let Some(TableHand { saved, play: Some(play), .. }) = hand else { return };
        let state = &mut play.seats[usize::from(seat)];
        let Some((_, step)) = state.thinking.take_if(|(asked, _)| *asked == serial) else { return };
        if !is_wanted {
            return;
        }
        let is_current = step == saved.steps.len();
        let must_act = state.waiting_since.is_some();
        if !must_act {
            state.declined_at = Some(step);
        }
        let has_moved = thought.text.is_some_and(|text| self.play(seat, &text, shared).is_ok());
        // If others have moved meanwhile and this no longer fits, the bot is simply asked again.
        if !has_moved && is_current && must_act {
            self.fall_back(seat, shared);
        }
    }

    pub(super) fn set_autoplay(
        &mut self,
        who: AccountId,
        on: bool,
        shared: &mut Shared,
    ) -> Result<(), Refusal> {
        let occupant = self.occupant(who)?;
        occupant.timeouts_in_a_row = 0;
        if occupant.autoplay != on {
            occupant.autoplay = on;
            self.changed = true;
        }
        self.renew_clock(who, shared);
        Ok(())
    }

    /// Someone who takes over from their bot gets a few seconds, however late in the turn.
    pub(super) fn renew_clock(&mut self, who: AccountId, shared: &mut Shared) {
        let Some(turn_ms) = self.turn_ms() else { return };
        let Some(hand) = self.phase.hand_mut() else { return };
        let Some((seat, play)) = hand.seat_of(who).zip(hand.play.as_mut()) else { return };
        let state = &mut play.seats[usize::from(seat)];
        let earliest = (shared.now + limits::AWAY_GRACE_MS).saturating_sub(turn_ms);
        if state.renewed_for != Some(state.decisions)
            && state.waiting_since.is_some_and(|since| since < earliest)
        {
            state.waiting_since = Some(earliest);
            state.renewed_for = Some(state.decisions);
            self.send_turn(shared);
        }
    }

    /// How often the person can still ask for more time in this match.
    pub(super) fn time_banks(&self, who: AccountId) -> u16 {
        if !self.rules.is_for_chips || self.setup.clock.is_none() {
            return 0;
        }
        let earned = self.scorer.current().map_or(0, |it| it.hands / limits::HANDS_PER_TIME_BANK);
        let used = self.evening.time_banks_used.get(&who).copied().unwrap_or(0);
        (limits::TIME_BANKS + earned).saturating_sub(used)
    }

    pub(super) fn spend_time_bank(
        &mut self,
        who: AccountId,
        shared: &mut Shared,
    ) -> Result<(), Refusal> {
        let has_one = self.time_banks(who) > 0;
        let hand = self.phase.hand_mut().filter(|_| has_one).ok_or(Refusal::NotNow)?;
        let (seat, play) = hand.seat_of(who).zip(hand.play.as_mut()).ok_or(Refusal::NotNow)?;
        let state = &mut play.seats[usize::from(seat)];
        if state.extended_for == Some(state.decisions) {
            return Err(Refusal::NotNow);
        }
        *state.waiting_since.as_mut().ok_or(Refusal::NotNow)? += limits::TIME_BANK_MS;
        state.extended_for = Some(state.decisions);
        *self.evening.time_banks_used.entry(who).or_default() += 1;
        self.changed = true;
        self.send_turn(shared);
        Ok(())
    }

    /// After the table has stood still, everyone gets a whole turn, and all that waits waits anew.
    pub(in crate::host) fn restart_clocks(&mut self, shared: &mut Shared) {
        self.changed = true;
        self.counted_until = None;
        self.restart_absences(shared.now);
        if let Some(ballot) = &mut self.ballot {
            ballot.closes_at = shared.now + limits::VOTE_MS;
        }
        if let Some(pause) = &mut self.holds.pause {
            pause.until = shared.now + limits::PAUSE_MS;
        }
        if let Some(hand) = self.phase.hand_mut() {
            hand.restart_clocks(shared.now);
            self.send_turn(shared);
        }
    }

    pub(super) fn undo(&mut self, who: AccountId, shared: &mut Shared) -> Result<(), Refusal> {
        let hand = self.phase.hand_mut().filter(|_| shared.config.alone).ok_or(Refusal::NotNow)?;
        let mine = hand.seat_of(who);
        let is_mine =
            |step: &Action| matches!(step, Action::Move { seat, .. } if Some(*seat) == mine);
        let last = hand.saved.steps.iter().rposition(is_mine).ok_or(Refusal::NotNow)?;
        hand.saved_mut().steps.truncate(last);
        hand.saved_mut().practice = true;
        hand.restore(&self.setup, &self.engine, shared.now);
        self.occupant(who)?.autoplay = false;
        self.changed = true;
        self.publish(shared);
        self.send_snapshot(who, shared);
        Ok(())
    }
}
