//! Moves, clocks and bots.

use paiyou_rules::{Action, Seat, Status};
use rand::Rng;

use super::Table;
use super::hand::Hand;
use super::saved::{Occupant, Who};
use crate::host::hall::Hall;
use crate::host::{Entry, Job, Question, Thought};
use crate::protocol::{AccountId, HandId, Pace, Refusal, Skill};
use crate::{Millis, limits};

/// At the normal pace.
const BOT_PAUSE_MS: Millis = 900;
const FIRST_LOOK_MS: Millis = 1_200;

pub(super) const TIMEOUTS_TO_AUTOPLAY: u8 = 2;

impl Table {
    pub(super) fn make_move(
        &mut self,
        who: AccountId,
        id: HandId,
        decision: u32,
        text: &str,
        hall: &mut Hall,
    ) -> Result<(), Refusal> {
        let hand = self.hand.as_ref().filter(|hand| hand.saved.id == id).ok_or(Refusal::Stale)?;
        let (seat, play) = hand.seat_of(who).zip(hand.play.as_ref()).ok_or(Refusal::NotNow)?;
        if play.seats[usize::from(seat)].decisions != decision || hand.is_over() {
            return Err(Refusal::Stale);
        }
        if self.state.paused {
            return Err(Refusal::Paused);
        }
        if text.len() > limits::MOVE_BYTES {
            return Err(Refusal::Illegal("bad-move".to_owned()));
        }
        self.play(seat, text, hall).map_err(|code| Refusal::Illegal(code.to_owned()))?;
        self.occupant(who)?.timeouts_in_a_row = 0;
        hall.credit_move(who);
        Ok(())
    }

    fn play(&mut self, seat: Seat, text: &str, hall: &mut Hall) -> Result<(), &'static str> {
        let play = self.hand.as_mut().and_then(|hand| hand.play.as_mut()).ok_or("no-hand")?;
        let text = play.game.play(seat, text)?;
        let state = &mut play.seats[usize::from(seat)];
        (state.decisions, state.waiting_since, state.thinking) = (state.decisions + 1, None, None);
        self.record(Action::Move { seat, text }, hall);
        Ok(())
    }

    fn record(&mut self, action: Action, hall: &mut Hall) {
        let Some(Hand { saved, play: Some(play), .. }) = &mut self.hand else { return };
        play.set_clocks(hall.now);
        saved.steps.push(action.clone());
        hall.outbox.write(Entry::Step(self.state.id, action));
        self.send_updates(hall);
    }

    /// Returns whether the rules took the move, as they should.
    fn fall_back(&mut self, seat: Seat, hall: &mut Hall) -> bool {
        let play = self.hand.as_ref().and_then(|hand| hand.play.as_ref());
        let text = play.map(|play| play.game.fallback(seat)).unwrap_or_default();
        self.play(seat, &text, hall).is_ok()
    }

    pub(super) fn pace(&self) -> Pace {
        if self.members().next().is_some() { self.state.setup.pace } else { Pace::Instant }
    }

    /// Returns whether anything happened.
    pub(super) fn continue_play(&mut self, hall: &mut Hall) -> bool {
        let pace = self.pace();
        let Some(play) = self.hand.as_mut().and_then(|hand| hand.play.as_mut()) else {
            return false;
        };
        let status = play.game.status();
        if let Some(outcome) = play.game.outcome() {
            self.finish(outcome, hall);
            return true;
        }
        if let (Status::Stepping { pause_ms, .. }, Some(since)) = (status, play.stepping_since)
            && self.alarm.rings(since + pace.of(pause_ms.into()), hall.now)
        {
            play.game.advance();
            play.stepping_since = None;
            self.record(Action::Advance, hall);
            return true;
        }
        status.actors().iter().any(|seat| self.attend_to(seat, hall))
    }

    fn occupant_in(&mut self, seat: Seat) -> Option<&mut Occupant> {
        let chair = *self.hand.as_ref()?.prepared.chairs.get(usize::from(seat))?;
        self.state.chairs.get_mut(usize::from(chair))?.as_mut()
    }

    /// The bot that plays for a seat, and from when; `None` while its person does.
    fn stand_in(&mut self, seat: Seat) -> Option<(Skill, Millis)> {
        let occupant = self.occupant_in(seat)?;
        match (occupant.who, occupant.away) {
            (Who::Bot(skill), _) => Some((skill, 0)),
            _ if occupant.left || occupant.autoplay => Some((Skill::Normal, 0)),
            (_, Some(absence)) => Some((Skill::Normal, absence.since + limits::AWAY_GRACE_MS)),
            (_, None) => None,
        }
    }

    /// Sets a bot thinking, or ends a turn whose time is up. Returns whether a move was made.
    fn attend_to(&mut self, seat: Seat, hall: &mut Hall) -> bool {
        let (stand_in, pace) = (self.stand_in(seat), self.pace());
        let Some(Hand { saved, play: Some(play), since: dealt_at, .. }) = &mut self.hand else {
            return false;
        };
        let (state, step) = (&mut play.seats[usize::from(seat)], saved.steps.len());
        let Some((skill, not_before)) = stand_in else {
            let clock = self.state.setup.clock.map(|seconds| Millis::from(seconds) * 1_000);
            let ends_at = state.waiting_since.zip(clock).map(|(since, clock)| since + clock);
            return ends_at.is_some_and(|at| self.alarm.rings(at, hall.now))
                && self.time_out(seat, hall);
        };
        let paused_until =
            |since: Millis| since.max(*dealt_at + pace.of(FIRST_LOOK_MS)) + pace.of(BOT_PAUSE_MS);
        let due = state.waiting_since.map_or(0, paused_until).max(not_before);
        if state.thinking.is_none()
            && state.declined_at != Some(step)
            && self.alarm.rings(due, hall.now)
        {
            let serial = hall.next_serial();
            state.thinking = Some((serial, step));
            let question = Question { table: self.state.id, hand: saved.id, seat, serial };
            hall.outbox
                .think(Job { question, work: play.game.think(seat, skill, hall.rng.next_u64()) });
        }
        false
    }

    fn time_out(&mut self, seat: Seat, hall: &mut Hall) -> bool {
        if let Some(occupant) = self.occupant_in(seat) {
            occupant.timeouts_in_a_row += 1;
            occupant.autoplay = occupant.timeouts_in_a_row >= TIMEOUTS_TO_AUTOPLAY;
            self.changed |= occupant.autoplay;
        }
        self.fall_back(seat, hall)
    }

    pub(in crate::host) fn thought(
        &mut self,
        Thought { question, text }: Thought,
        hall: &mut Hall,
    ) {
        let seat = question.seat;
        let is_wanted = self.stand_in(seat).is_some() && !self.state.paused;
        let hand = self.hand.as_mut().filter(|hand| hand.saved.id == question.hand);
        let Some(Hand { saved, play: Some(play), .. }) = hand else { return };
        let state = &mut play.seats[usize::from(seat)];
        let Some((_, step)) = state.thinking.take_if(|(serial, _)| *serial == question.serial)
        else {
            return;
        };
        let (is_current, must_act) = (step == saved.steps.len(), state.waiting_since.is_some());
        if is_wanted && !must_act {
            state.declined_at = Some(step);
        }
        // If others have moved meanwhile and this no longer fits, the bot is simply asked again.
        if is_wanted
            && text.is_none_or(|text| self.play(seat, &text, hall).is_err())
            && is_current
            && must_act
        {
            self.fall_back(seat, hall);
        }
    }

    pub(super) fn set_autoplay(
        &mut self,
        who: AccountId,
        on: bool,
        hall: &mut Hall,
    ) -> Result<(), Refusal> {
        let occupant = self.occupant(who)?;
        occupant.timeouts_in_a_row = 0;
        self.changed |= std::mem::replace(&mut occupant.autoplay, on) != on;
        self.renew_clock(who, hall);
        Ok(())
    }

    /// Someone who takes over from their bot gets a few seconds, however late in the turn.
    pub(super) fn renew_clock(&mut self, who: AccountId, hall: &mut Hall) {
        let Some((hand, clock)) = self.hand.as_mut().zip(self.state.setup.clock) else { return };
        let Some((seat, play)) = hand.seat_of(who).zip(hand.play.as_mut()) else { return };
        let state = &mut play.seats[usize::from(seat)];
        let earliest =
            (hall.now + limits::AWAY_GRACE_MS).saturating_sub(Millis::from(clock) * 1_000);
        if state.renewed_for != Some(state.decisions)
            && state.waiting_since.is_some_and(|since| since < earliest)
        {
            (state.waiting_since, state.renewed_for) = (Some(earliest), Some(state.decisions));
            self.send_turn(hall);
        }
    }

    /// After the table has stood still, everyone gets a whole turn.
    pub(in crate::host) fn restart_clocks(&mut self, hall: &mut Hall) {
        self.changed = true;
        let Some(hand) = &mut self.hand else { return };
        hand.since = hall.now;
        if let Some(play) = &mut hand.play {
            play.seats.iter_mut().for_each(|seat| seat.waiting_since = None);
            play.stepping_since = None;
            play.set_clocks(hall.now);
            self.send_turn(hall);
        }
    }

    pub(super) fn undo(&mut self, who: AccountId, hall: &mut Hall) -> Result<(), Refusal> {
        let hand = self.hand.as_mut().filter(|hand| hall.config.alone && !hand.is_over());
        let hand = hand.ok_or(Refusal::NotNow)?;
        let mine = hand.seat_of(who);
        let is_mine =
            |step: &Action| matches!(step, Action::Move { seat, .. } if Some(*seat) == mine);
        let last = hand.saved.steps.iter().rposition(is_mine).ok_or(Refusal::NotNow)?;
        hand.saved.steps.truncate(last);
        hand.saved.practice = true;
        hand.restore(&self.state.setup, &self.engine, hall.now);
        self.occupant(who)?.autoplay = false;
        self.changed = true;
        self.publish(hall);
        self.send_snapshot(who, hall);
        Ok(())
    }
}
