//! Acting on what the client has learnt.

use std::sync::Arc;

use paiyou_netcode::client::{Failure, Link, Model, Notice};
use paiyou_netcode::fair::Verdict;
use paiyou_netcode::protocol::{ChatLine, Credential, Login, Query, Refusal, Room, Ticket, ToHost};
use paiyou_netcode::{Fingerprint, Frame, now};

use super::dialogs::{Confirm, PasswordPrompt};
use super::env::Env;
use super::visit::Errand;
use crate::profile::{Place, Resume};
use crate::sound::Sound;
use crate::{games, tr, words};

const BUBBLE_SECONDS: f64 = 5.0;
/// More frames than this at once are a backlog, which nobody wants to watch.
const FRAMES_ANIMATED: usize = 6;

impl Env {
    pub(super) fn take_news(&mut self) {
        let Some(visit) = &mut self.visit else { return };
        let news = visit.session.with(|client| {
            let notices: Vec<_> = std::iter::from_fn(|| client.poll_notice()).collect();
            (client.revision() != visit.revision)
                .then(|| (client.revision(), client.model().clone(), notices))
        });
        let Some((revision, model, notices)) = news else { return };
        let (model, before) = (Arc::new(model), visit.model.clone());
        (visit.revision, visit.model) = (revision, model.clone());
        self.follow_table(&before, &model);
        let frames = notices.iter().filter(|notice| matches!(notice, Notice::Frame(_))).count();
        for notice in notices {
            self.heed(notice, &model, frames <= FRAMES_ANIMATED);
        }
        self.follow_account(&before, &model);
        if let Link::Ended(failure) = &model.link {
            self.link_ended(failure);
        }
    }

    fn follow_table(&mut self, before: &Model, model: &Model) {
        let Some(visit) = &mut self.visit else { return };
        let game = model.table.as_ref().and_then(|table| games::find(&table.setup.game));
        let is_other_table =
            before.table.as_ref().map(|it| it.id) != model.table.as_ref().map(|it| it.id);
        if is_other_table || game.map(|game| game.id) != visit.table.as_ref().map(|(game, _)| *game)
        {
            visit.table = game.map(|game| (game.id, game.new_table()));
            (visit.unread, visit.leaves_after_hand) = (0, false);
            self.speaker.set_music(game.is_some());
        }
        if let Some((_, table)) =
            visit.table.as_mut().filter(|_| model.hand.is_none() && before.hand.is_some())
        {
            table.clear();
        }
        if visit.leaves_after_hand
            && model.hand.as_ref().is_none_or(|it| it.outcome.is_some() || it.seat.is_none())
        {
            visit.leaves_after_hand = false;
            self.send(ToHost::Leave);
        }
    }

    fn heed(&mut self, notice: Notice, model: &Model, animate: bool) {
        let Some(visit) = &mut self.visit else { return };
        match (notice, &mut visit.table) {
            (Notice::Dealing, Some((_, table))) => table.clear(),
            (Notice::Frame(Frame { view, events }), Some((_, table))) if model.hand.is_some() => {
                table.update(&view, &events, animate && !events.is_empty());
            }
            (Notice::Dealing | Notice::Frame(_), _) => {}
            (Notice::LoggedIn { login, seated }, _) => {
                visit.expects_table = seated || matches!(visit.errand, Errand::Play(_));
                self.logged_in(login, model);
            }
            (Notice::Refused(refusal), _) => self.refused(&refusal, model),
            (Notice::PasswordSet, _) => {
                visit.passwords_set += 1;
                self.toast(tr!("account-password-set"));
            }
            (Notice::SeatLost, _) => self.tell(tr!("seat-lost-title"), tr!("seat-lost")),
            (Notice::Chat(line), _) => self.hear(line, model),
            (Notice::Voided { by }, _) => self.toast(tr!("vote-voided", name = by)),
            (Notice::Finished { hand, verdict, transcript, won }, _) => {
                if let Verdict::Failed(fault) = &verdict {
                    self.tell(
                        tr!("shield-failed"),
                        tr!("shield-failed-text", fault = words::fault(fault)),
                    );
                }
                transcript
                    .into_iter()
                    .for_each(|it| self.profile.keep_hand(hand, *it, &verdict, won));
            }
        }
    }

    fn logged_in(&mut self, login: Login, model: &Model) {
        let (Some(visit), Some(host), Some(me)) = (&mut self.visit, model.fingerprint, &model.me)
        else {
            return;
        };
        let Credential::Ticket(ticket) = login.credential else { return };
        let settings = &mut self.profile.settings;
        let known = settings.host_mut(host);
        (known.visited, known.host_secret) = (now(), login.host_secret);
        known.remembered = (login.remember || me.name.is_none()).then_some(ticket.into());
        if me.name.is_none() {
            known.guest = Some(ticket.into());
        }
        let (nickname, face) = (settings.nickname.clone(), settings.face);
        let is_stale =
            me.name.is_none() && (&nickname, face) != (&me.person.nickname, me.person.face);
        (visit.login, visit.login_error) = (Some(login), None);
        let messages = match std::mem::replace(&mut visit.errand, Errand::None) {
            Errand::Play(messages) => std::iter::once(ToHost::Leave).chain(messages).collect(),
            Errand::Enter(table) => {
                visit.asked_table = Some((table, false));
                vec![ToHost::Enter { table, password: String::new(), sit: false }]
            }
            Errand::None => Vec::new(),
        };
        let rename = is_stale.then_some(ToHost::Rename { nickname, face });
        let browse = (!std::mem::replace(&mut visit.browses, true))
            .then(|| ToHost::Browse(Query::default()));
        rename.into_iter().chain(messages).chain(browse).for_each(|message| _ = self.send(message));
    }

    fn refused(&mut self, refusal: &Refusal, model: &Model) {
        let Some(visit) = &mut self.visit else { return };
        if let Some((_, table)) = &mut visit.table {
            match refusal {
                Refusal::Illegal(code) => return table.refused(code),
                Refusal::Stale | Refusal::Paused | Refusal::Stalled => table.refused("not-now"),
                _ => {}
            }
        }
        match refusal {
            _ if model.me.is_none() => self.turned_away(refusal, model),
            Refusal::TablePassword if let Some((table, sit)) = visit.asked_table => {
                let was_wrong = std::mem::replace(&mut visit.gave_table_password, false);
                self.open(PasswordPrompt::new(table, sit, was_wrong));
            }
            // The state has moved on, and the window already shows how.
            Refusal::Stale | Refusal::NotNow => {}
            _ => {
                visit.chat_refused |= *refusal == Refusal::ChatTooFast;
                self.toast(words::refusal(refusal));
            }
        }
    }

    fn turned_away(&mut self, refusal: &Refusal, model: &Model) {
        let (Some(visit), Some(host)) = (&mut self.visit, model.fingerprint) else { return };
        visit.login_error = (*refusal != Refusal::LoggedOut).then(|| words::refusal(refusal));
        let is_alone = visit.place == Place::Alone;
        let known = self.profile.settings.host_mut(host);
        match refusal {
            Refusal::HostPassword => known.host_secret = None,
            Refusal::LoggedOut => known.remembered = None,
            Refusal::LoginExpired => {
                let dead = known.remembered.take();
                known.guest.take_if(|guest| {
                    dead.is_none_or(|dead| dead == *guest) && visit.login.is_none()
                });
            }
            _ => {}
        }
        if is_alone && *refusal == Refusal::LoginExpired {
            let (session, login) =
                (visit.session.clone(), self.login_with(Credential::Guest, host));
            session.with(|client| client.log_in(login));
        }
    }

    fn hear(&mut self, line: ChatLine, model: &Model) {
        let time = self.time();
        let Some(visit) =
            self.visit.as_mut().filter(|_| !self.profile.settings.muted.contains(&line.account))
        else {
            return;
        };
        if line.room == Room::Lobby {
            return;
        }
        visit.bubbles.retain(|_, (_, until)| *until > time);
        visit.bubbles.insert(line.account, (line.text, time + BUBBLE_SECONDS));
        if Some(line.account) != model.account() {
            visit.unread += 1;
            if time > std::mem::replace(&mut visit.chimed_at, time) + 1.0 {
                self.speaker.play(Sound::Chat);
            }
        }
    }

    /// Keeps the profile in step: the pinned host, the guest that became an account, the seat.
    fn follow_account(&mut self, before: &Model, model: &Model) {
        let (Some(visit), Some(host), Some(info)) = (&self.visit, model.fingerprint, &model.host)
        else {
            return;
        };
        let settings = &mut self.profile.settings;
        if before.host.as_ref() != Some(info) {
            settings.pin(host, &visit.addresses);
            settings.host_mut(host).name.clone_from(&info.name);
        }
        let (Some(me), Some(Login { credential: Credential::Ticket(ticket), .. })) =
            (&model.me, &visit.login)
        else {
            return;
        };
        if let Some(name) = &me.name {
            let known = settings.host_mut(host);
            known.account_name.clone_from(name);
            known.guest.take_if(|guest| Ticket::from(*guest).account == ticket.account);
        }
        if model.link == Link::In {
            // Rounded, so that the profile is not written at every move.
            let time = now() / 600_000 * 600_000;
            settings.resume =
                model.my_chair().map(|_| Resume::new(visit.place, host, *ticket, time));
        }
        let Some(earlier) =
            before.me.as_ref().filter(|earlier| earlier.person.account == me.person.account)
        else {
            return;
        };
        for standing in &me.standings {
            let same = earlier
                .standings
                .iter()
                .find(|it| (&it.game, it.with_bots) == (&standing.game, standing.with_bots));
            let flights = standing.flights.saturating_sub(same.map_or(0, |it| it.flights));
            if flights > 0 && games::find(&standing.game).is_some() {
                self.profile.count_flights(&standing.game, flights);
            }
        }
    }

    fn link_ended(&mut self, failure: &Failure) {
        let Some(visit) = &mut self.visit else { return };
        let (addresses, errand) =
            (visit.addresses.clone(), std::mem::replace(&mut visit.errand, Errand::None));
        let title = if visit.login.is_some() { tr!("link-ended") } else { tr!("join-failed") };
        self.hang_up();
        match *failure {
            Failure::ChangedCertificate(found) => {
                self.offer_new_certificate(addresses, found, errand)
            }
            _ => self.tell(title, words::failure(failure)),
        }
    }

    fn offer_new_certificate(
        &mut self,
        addresses: Vec<paiyou_netcode::Address>,
        found: Fingerprint,
        errand: Errand,
    ) {
        let text = format!(
            "{}\n\n{}",
            tr!("failure-changed"),
            tr!("cli-fingerprint", fingerprint = found.grouped())
        );
        let trust = move |env: &mut Env| env.join(addresses, Some(found), errand);
        self.open(Confirm::new(tr!("join-changed-title"), text, tr!("join-trust"), trust));
    }
}
