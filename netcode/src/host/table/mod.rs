//! One table: its chairs, its hands, and its votes.

mod dealing;
mod ending;
mod hand;
mod playing;
mod report;
mod saved;
mod seating;
mod votes;

use paiyou_rules::Rhythm;

pub use saved::SavedTable;

use super::Entry;
use super::chat::ChatLog;
use super::hall::Hall;
use crate::protocol::{AccountId, ChatLine, Refusal, Setup, TableId, ToHost};
use crate::{Engine, Hash, Millis, limits, text};
use hand::Hand;
use saved::{Occupant, Stage, Who};
use votes::Ballot;

pub(super) struct Table {
    /// The hand is kept apart while the table is open.
    state: SavedTable,
    engine: Engine,
    rhythm: Rhythm,
    hand: Option<Hand>,
    /// Retold to a player who returns, who may have missed its end.
    previous: Option<Hand>,
    spectators: Vec<AccountId>,
    chat: ChatLog,
    ballot: Option<Ballot>,
    paused_until: Millis,
    /// After a restart: how long the table waits for its people.
    resume_by: Option<Millis>,
    /// The last result stays on show until then.
    rest_until: Millis,
    /// Since when a first hand could have been dealt without someone.
    gathering_since: Option<Millis>,
    alarm: Alarm,
    /// Whether there is something to save and to show.
    changed: bool,
}

/// Finds the next time at which a table has something to do, as a side effect of asking what is due.
#[derive(Default)]
struct Alarm(Option<Millis>);

impl Alarm {
    fn rings(&mut self, at: Millis, now: Millis) -> bool {
        if at > now {
            self.0 = Some(self.0.map_or(at, |earlier| earlier.min(at)));
        }
        at <= now
    }
}

fn check_setup(setup: &Setup, hall: &Hall) -> Result<(Engine, Rhythm), Refusal> {
    let engine = hall.config.catalog.find(&setup.game).ok_or(Refusal::UnknownGame)?;
    let is_in_bounds = setup.rules.len() <= limits::RULES_BYTES
        && engine.seats.contains(&setup.chairs)
        && setup.clock.is_none_or(|clock| limits::CLOCK_SECONDS.contains(&clock));
    let rhythm = engine.book.rhythm(&setup.rules).filter(|_| is_in_bounds);
    Ok((engine.clone(), rhythm.ok_or(Refusal::BadRules)?))
}

fn password_hash(password: &str) -> Option<Hash> {
    let password = text::folded(password);
    (!password.is_empty()).then(|| Hash::derive("paiyou 1 table password", &[password.as_bytes()]))
}

impl Table {
    pub(super) fn new(
        id: TableId,
        owner: AccountId,
        setup: Setup,
        password: &str,
        hall: &Hall,
    ) -> Result<Table, Refusal> {
        Table::around(SavedTable::new(id, owner, setup, password_hash(password)), hall)
    }

    fn around(state: SavedTable, hall: &Hall) -> Result<Table, Refusal> {
        let (engine, rhythm) = check_setup(&state.setup, hall)?;
        Ok(Table {
            state,
            engine,
            rhythm,
            hand: None,
            previous: None,
            spectators: Vec::new(),
            chat: ChatLog::default(),
            ballot: None,
            paused_until: hall.now + limits::PAUSE_MS,
            resume_by: None,
            rest_until: 0,
            gathering_since: None,
            alarm: Alarm::default(),
            changed: true,
        })
    }

    pub(super) fn resume(mut saved: SavedTable, hall: &mut Hall) -> Option<Table> {
        let hand = saved.hand.take();
        let mut table = Table::around(saved, hall).ok()?;
        if let Some(hand) = hand {
            table.hand = Some(Hand::resume(hand, &table.state.setup, &table.engine, hall.now)?);
        }
        table.resume_by = Some(hall.now + limits::RESUME_GRACE_MS);
        table.hold_all_seats(hall);
        Some(table)
    }

    pub(super) fn saved(&self) -> SavedTable {
        SavedTable { hand: self.hand.as_ref().map(|hand| hand.saved.clone()), ..self.state.clone() }
    }

    pub(super) fn id(&self) -> TableId {
        self.state.id
    }

    pub(super) fn game(&self) -> &str {
        self.engine.id
    }

    pub(super) fn has_password(&self) -> bool {
        self.state.password.is_some()
    }

    pub(super) fn opens_to(&self, password: &str) -> bool {
        self.state.password == password_hash(password)
    }

    pub(super) fn wake_at(&self) -> Option<Millis> {
        self.alarm.0
    }

    pub(super) fn mark_changed(&mut self) {
        self.changed = true;
    }

    pub(super) fn is_deserted(&self) -> bool {
        !self.is_playing() && self.members().next().is_none()
    }

    fn is_playing(&self) -> bool {
        self.hand.as_ref().is_some_and(|hand| !hand.is_over())
    }

    fn occupants(&self) -> impl Iterator<Item = (u8, &Occupant)> {
        (0..).zip(&self.state.chairs).filter_map(|(chair, taken)| Some((chair, taken.as_ref()?)))
    }

    /// Those whose seats are held count too.
    pub(super) fn seated_people(&self) -> impl Iterator<Item = AccountId> {
        self.occupants().filter_map(|(_, occupant)| occupant.person())
    }

    fn members(&self) -> impl Iterator<Item = AccountId> {
        self.seated_people().chain(self.spectators.iter().copied())
    }

    pub(super) fn has_company(&self, hall: &Hall) -> bool {
        self.seated_people().any(|account| hall.is_online(account))
    }

    pub(super) fn chat(&mut self, line: ChatLine, hall: &mut Hall) {
        let members: Vec<_> = self.members().collect();
        self.chat.post(line, members.into_iter(), hall);
    }

    pub(super) fn request(
        &mut self,
        who: AccountId,
        message: ToHost,
        hall: &mut Hall,
    ) -> Result<(), Refusal> {
        match message {
            ToHost::Leave => self.leave(who, hall),
            ToHost::Sit(chair) => self.sit(who, chair),
            ToHost::Stand => self.stand(who),
            ToHost::Ready(ready) => self.set_ready(who, ready),
            ToHost::Autoplay(on) => self.set_autoplay(who, on, hall),
            ToHost::AddBot { chair, skill } => self.add_bot(who, chair, skill),
            ToHost::RemoveBot(chair) => self.remove_bot(who, chair),
            ToHost::Change(setup) => self.plan_change(who, setup, hall),
            ToHost::Pledge { hand, pledge } => {
                self.contribute(who, hand, |it, seat| it.pledge(seat, pledge))
            }
            ToHost::Reveal { hand, value } => {
                self.contribute(who, hand, |it, seat| it.reveal(seat, value))
            }
            ToHost::Move { hand, decision, text } => {
                self.make_move(who, hand, decision, &text, hall)
            }
            ToHost::Propose(motion) => self.propose(who, motion, hall),
            ToHost::Vote(agrees) => self.vote(who, agrees, hall),
            ToHost::Resume => self.unpause(who, hall),
            ToHost::Undo => self.undo(who, hall),
            _ => Err(Refusal::NotNow),
        }
    }

    /// Does all that is due, saves and shows what changed, and sets the alarm.
    pub(super) fn proceed(&mut self, hall: &mut Hall) {
        self.alarm = Alarm::default();
        if !hall.outbox.is_stalled() {
            self.count_votes(hall);
            while !self.is_held_up(hall) && (self.release_a_seat(hall) || self.take_a_step(hall)) {}
        }
        self.publish(hall);
    }

    fn is_held_up(&mut self, hall: &mut Hall) -> bool {
        if let Some(by) = self.resume_by {
            let all_are_back = self.seated_people().all(|account| hall.is_online(account));
            // Alone, nobody else is kept waiting.
            if !all_are_back && (hall.config.alone || !self.alarm.rings(by, hall.now)) {
                return true;
            }
            self.resume_by = None;
            self.restart_clocks(hall);
        }
        let is_wanted = self.seated_people().next().is_some();
        if self.state.paused && (!is_wanted || self.alarm.rings(self.paused_until, hall.now)) {
            self.state.paused = false;
            self.restart_clocks(hall);
        }
        self.state.paused
    }

    /// Returns whether anything happened.
    fn take_a_step(&mut self, hall: &mut Hall) -> bool {
        match self.hand.as_ref().map(|hand| hand.saved.stage) {
            None | Some(Stage::Over { .. }) => self.begin_next(hall),
            Some(Stage::Pledging | Stage::Revealing) => self.continue_deal(hall),
            Some(Stage::Playing) => self.continue_play(hall),
        }
    }

    fn publish(&mut self, hall: &mut Hall) {
        if std::mem::take(&mut self.changed) {
            self.save(hall);
            self.broadcast(&crate::protocol::ToClient::Table(self.view(hall)), hall);
            hall.lobby_changed = true;
        }
    }

    fn save(&self, hall: &mut Hall) {
        hall.outbox.write(Entry::Table(Box::new(self.saved())));
    }

    fn has_bots(&self) -> bool {
        self.occupants().any(|(_, occupant)| matches!(occupant.who, Who::Bot(_)))
    }
}
