//! Acting on what the client has learnt.

use paiyou_netcode::client::{Evening, Failure, Link, Model, Notice};
use paiyou_netcode::fair::Verdict;
use paiyou_netcode::protocol::{
    ChatLine, Credential, Feature, Login, Query, Reason, Refusal, Room, ToHost,
};
use paiyou_netcode::{Millis, limits};

use super::destination::AfterLogin;
use super::outcome::Outcome;
use super::{Leaving, Visit, evening, login};
use crate::catalog::facts;
use crate::platform::{IN_BROWSER, clock};
use crate::profile::{Place, Profile, Resume, Settings};
use crate::{tr, words};

/// More frames than this at once are a backlog, which nobody wants to watch.
const FRAMES_ANIMATED: usize = 6;
/// The seat's time is rounded to this, so that the profile is not written at every move.
const RESUME_STEP_MS: Millis = 10 * 60_000;

impl Visit {
    pub(crate) fn take_news(&mut self, profile: &mut Profile) -> Vec<Outcome> {
        let Some((before, evening_before, notices)) = self.catch_up() else { return Vec::new() };
        let mut outcomes = Vec::new();
        self.follow_table(&before, &mut outcomes);
        let frames = notices.iter().filter(|notice| matches!(notice, Notice::Frame(_))).count();
        for notice in notices {
            let outcome = self.on_notice(notice, profile, frames <= FRAMES_ANIMATED);
            outcomes.extend(outcome);
        }
        while let Some(notice) = self.client.with(|client| client.poll_seat_notice()) {
            outcomes.extend(evening::outcome_of(notice));
        }
        self.follow_matches(&evening_before, profile, &mut outcomes);
        self.tell_of_arrivals(&before, &evening_before, &mut outcomes);
        self.log_in_as_guest(&profile.settings);
        outcomes.extend(self.go_on_from_login());
        self.follow_account(&before, &mut profile.settings);
        outcomes.extend(self.tell_of_fines(profile));
        if let Link::Ended(failure) = &self.model.link {
            outcomes.extend(self.ended_by(failure));
        }
        outcomes
    }

    /// Returns the model and the evening as they were, and what has happened since. `None` if nothing has.
    fn catch_up(&mut self) -> Option<(Model, Evening, Vec<Notice>)> {
        self.client.with(|client| {
            if client.revision() == self.revision {
                return None;
            }
            self.revision = client.revision();
            self.would_flee = client.would_flee();
            self.can_check = client.can_check();
            self.has_matches = client.host_offers(Feature::Matches);
            let mut notices: Vec<_> = std::iter::from_fn(|| client.poll_notice()).collect();
            // Those lines are in the log, and are no news.
            notices
                .retain(|notice| !matches!(notice, Notice::Chat(line) if client.is_retold(line)));
            let model = std::mem::replace(&mut self.model, client.model().clone());
            let evening = std::mem::replace(&mut self.evening, client.evening().clone());
            Some((model, evening, notices))
        })
    }

    fn follow_table(&mut self, before: &Model, outcomes: &mut Vec<Outcome>) {
        let table_of =
            |model: &Model| model.table.as_ref().map(|it| (it.id, it.setup.game.clone()));
        let table = table_of(&self.model);
        if table != table_of(before) {
            self.chat.unread = 0;
            self.seat.is_hesitating = false;
            let is_same_table =
                before.table.as_ref().map(|it| it.id) == table.as_ref().map(|it| it.0);
            if !is_same_table && table.is_some() {
                self.seat.leaving = None;
            }
            outcomes.push(Outcome::TableChanged(table.map(|(_, game)| game)));
        }
        if self.model.hand.is_none() && before.hand.is_some() {
            outcomes.push(Outcome::ClearTable);
        }
        if let Some(table) = &self.model.table {
            self.seat.last_table = Some(table.id);
            self.leave_if_hand_is_over();
        }
    }

    fn on_notice(
        &mut self,
        notice: Notice,
        profile: &mut Profile,
        is_animated: bool,
    ) -> Option<Outcome> {
        match notice {
            Notice::Dealing => Some(Outcome::ClearTable),
            Notice::Frame(_) if self.model.hand.is_none() => None,
            Notice::Frame(frame) => {
                Some(Outcome::Frame { is_animated: is_animated && !frame.events.is_empty(), frame })
            }
            Notice::LoggedIn { login, seated } => {
                self.logged_in(&login, seated, &mut profile.settings);
                None
            }
            Notice::Refused(refusal) if self.model.me.is_none() => {
                self.turned_away(&refusal, &mut profile.settings);
                None
            }
            Notice::Refused(refusal) => self.refused(refusal),
            Notice::PasswordSet => {
                self.login.passwords_set += 1;
                Some(Outcome::Toast(tr!("account-password-set")))
            }
            // Its player did not leave: the phone was only locked for longer than a seat is held.
            Notice::SeatLost if IN_BROWSER && let Some(table) = self.seat.last_table => {
                self.enter(table, true, self.seat.last_code.clone());
                None
            }
            Notice::SeatLost => {
                Some(Outcome::Tell { title: tr!("seat-lost-title"), text: tr!("seat-lost") })
            }
            Notice::Chat(line) => self.hear(line, &profile.settings),
            Notice::Voided { by } => Some(Outcome::Toast(tr!("vote-voided", name = by))),
            Notice::Finished { hand, verdict, transcript, won } => {
                if let Some(transcript) = transcript {
                    profile.keep_hand(hand, *transcript, &verdict, won);
                }
                let Verdict::Failed(fault) = verdict else { return None };
                let text = tr!("shield-failed-text", fault = words::fault(&fault));
                Some(Outcome::Tell { title: tr!("shield-failed"), text })
            }
        }
    }

    fn logged_in(&mut self, login: &Login, is_seated: bool, settings: &mut Settings) {
        self.login.was_seated = is_seated;
        self.seat.expects_table = is_seated;
        let (Some(host), Some(me)) = (self.model.fingerprint, &self.model.me) else { return };
        let Credential::Ticket(ticket) = login.credential else { return };
        login::remember_login(settings.host_mut(host), login, ticket, me);
        let looks_differ =
            me.person.nickname != settings.nickname || me.person.face != settings.face;
        if me.name.is_none() && looks_differ {
            self.send(ToHost::Rename { nickname: settings.nickname.clone(), face: settings.face });
        }
        match std::mem::take(&mut self.login.after) {
            AfterLogin::Enter(table) => self.enter(table, self.has_matches, String::new()),
            AfterLogin::Play(messages) => self.play_alone(messages, None),
            AfterLogin::PlayMatch(messages, plan) => self.play_alone(messages, Some(plan)),
            // These wait for the lobby, or for the seat that was held.
            later => self.login.after = later,
        }
        // From then on the client asks again by itself.
        if self.login.ticket.is_none() {
            self.send(ToHost::Browse(Query::default()));
        }
        self.login.ticket = Some(ticket);
        self.login.error = None;
    }

    fn refused(&mut self, refusal: Refusal) -> Option<Outcome> {
        let reason = self.client.with(|client| client.take_reason());
        let is_at_table = self.model.table.is_some();
        Some(match (refusal, reason) {
            (_, Some(Reason::AtStake)) => Outcome::AskToLeave,
            (_, Some(reason)) => Outcome::Toast(words::reason(reason)),
            (Refusal::Illegal(code), _) if is_at_table => Outcome::MoveRefused(code),
            // A banner says what holds the table, or it has moved on and shows how.
            (Refusal::Stale | Refusal::Paused | Refusal::Stalled, _) if is_at_table => {
                Outcome::MoveRefused("not-now".to_owned())
            }
            (Refusal::Stale | Refusal::NotNow, _) => return None,
            (Refusal::TablePassword, _) if let Some(entry) = self.seat.asked_for => {
                Outcome::AskTableCode {
                    table: entry.table,
                    sit: entry.sit,
                    was_wrong: entry.gave_code,
                }
            }
            (Refusal::ChatTooFast, _) => Outcome::ChatRefused,
            (refusal, _) => Outcome::Toast(words::refusal(&refusal)),
        })
    }

    fn turned_away(&mut self, refusal: &Refusal, settings: &mut Settings) {
        let Some(host) = self.model.fingerprint else { return };
        self.login.error = (*refusal != Refusal::LoggedOut).then(|| words::refusal(refusal));
        login::forget_refused(settings.host_mut(host), refusal, self.login.ticket.is_some());
        if self.place == Place::Alone && *refusal == Refusal::LoginExpired {
            self.log_in(login::login_with(Credential::Guest, host, settings));
        }
    }

    fn hear(&mut self, line: ChatLine, settings: &Settings) -> Option<Outcome> {
        if line.room == Room::Lobby || settings.muted.contains(&line.account) {
            return None;
        }
        let is_own = Some(line.account) == self.model.account();
        self.chat.hear(line, is_own, clock::now()).then_some(Outcome::Chime)
    }

    /// Keeps the profile in step: the pinned host, the guest that became an account, the seat.
    fn follow_account(&self, before: &Model, settings: &mut Settings) {
        let (Some(host), Some(info)) = (self.model.fingerprint, &self.model.host) else { return };
        if before.host.as_ref() != Some(info) {
            match self.invite().filter(|invite| invite.relay.is_some()) {
                // Its addresses are not pinned, since other homes have the same private ones.
                Some(invite) => settings.host_mut(host).far_invite = Some(invite.to_string()),
                None => settings.pin(host, &self.addresses),
            }
            settings.host_mut(host).name.clone_from(&info.name);
        }
        let (Some(me), Some(ticket)) = (&self.model.me, self.login.ticket) else { return };
        login::note_account_name(settings.host_mut(host), me);
        if self.model.link == Link::In {
            let time = clock::now() / RESUME_STEP_MS * RESUME_STEP_MS;
            let takes_part = self.model.my_chair().is_some() || self.place_in_line().is_some();
            settings.resume = takes_part.then(|| Resume::new(self.place, host, ticket, time));
        }
    }

    fn tell_of_fines(&self, profile: &mut Profile) -> Option<Outcome> {
        let known =
            profile.settings.host_mut(self.model.fingerprint.filter(|_| self.model.me.is_some())?);
        let mut sentences = Vec::new();
        for (game, count) in login::take_new_fines(known, self.model.me.as_ref()?) {
            if facts(&game).is_some() {
                profile.count_flights(&game, count);
            }
            let points = limits::FLIGHT_PENALTY * i64::from(count);
            sentences.push(tr!("fined", game = words::game_name(&game), points = points));
        }
        let text = sentences.join("\n");
        match self.seat.leaving {
            _ if sentences.is_empty() => None,
            Some(Leaving::Fleeing) => Some(Outcome::Toast(text)),
            _ => Some(Outcome::Tell { title: tr!("fined-title"), text }),
        }
    }

    fn ended_by(&self, failure: &Failure) -> Vec<Outcome> {
        if let Failure::ChangedCertificate(found) = failure {
            return vec![Outcome::OtherHost(*found)];
        }
        let title =
            if self.login.ticket.is_some() { tr!("link-ended") } else { tr!("join-failed") };
        let text = match self.client.relay_failure() {
            Some(step) => words::relay_failure(&step),
            None => words::failure(failure),
        };
        vec![Outcome::Ended, Outcome::Tell { title, text }]
    }
}
