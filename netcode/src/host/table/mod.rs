//! One table: its chairs, its hands, its matches and its votes.

mod absence;
mod changing;
mod dealing;
mod ending;
mod hand;
mod matches;
mod playing;
mod report;
mod rotation;
mod scorer;
mod seating;
mod stacks;
mod state;
mod votes;

use std::sync::Arc;

use super::barrier::Mark;
use super::chairs::{ChairId, Chairs, Occupant};
use super::chat::ChatLog;
use super::directory::Listing;
use super::evening::Evening;
use super::saved::Entry;
use super::saved_table::{SavedTable, Stage};
use super::shared::Shared;
use crate::engine::HouseRules;
use crate::protocol::{
    AccountId, ChatLine, Refusal, ScoreSheet, Seating, Setup, TableId, ToHost, ToHostExt,
};
use crate::{Engine, Hash, Millis, limits, text};
use hand::TableHand;
use scorer::Scorer;
use state::{Alarm, Ballot, Carryover, Holds, Pause, Phase};

pub(super) struct Table {
    id: TableId,
    owner: AccountId,
    password: Option<Hash>,
    setup: Setup,
    /// Takes effect between hands.
    next_setup: Option<Setup>,
    engine: Engine,
    rules: HouseRules,
    chairs: Chairs,
    spectators: Vec<AccountId>,
    /// Those who have been called over, and need no table code.
    expected: Vec<AccountId>,
    carryover: Carryover,
    evening: Evening,
    scorer: Scorer,
    /// Up to when the match's time has been counted; `None` while it stands still.
    counted_until: Option<Millis>,
    empty_since: Option<Millis>,
    /// As last sent, but with no time played.
    told_seating: Option<Seating>,
    phase: Phase,
    holds: Holds,
    /// On show between hands. Later it is retold to a player who returns, and may have missed its end.
    last_hand: Option<Box<TableHand>>,
    chat: ChatLog,
    ballot: Option<Ballot>,
    alarm: Alarm,
    /// Whether there is something to save and to show.
    changed: bool,
    /// Nobody here hears more until the disk has come this far, and has the latest result.
    last_result: Mark,
}

fn check_setup(setup: &Setup, shared: &Shared) -> Result<(Engine, HouseRules), Refusal> {
    let engine = shared.config.catalog.find(&setup.game).ok_or(Refusal::UnknownGame)?;
    let is_in_bounds = setup.rules.len() <= limits::RULES_BYTES
        && setup.clock.is_none_or(|clock| limits::CLOCK_SECONDS.contains(&clock));
    if !is_in_bounds {
        return Err(Refusal::BadRules);
    }
    let rules = engine.book.house_rules(&setup.rules);
    let rules = rules.filter(|it| it.seats.contains(&setup.chairs)).ok_or(Refusal::BadRules)?;
    Ok((engine.clone(), rules))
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
        shared: &Shared,
    ) -> Result<Table, Refusal> {
        let (engine, rules) = check_setup(&setup, shared)?;
        Ok(Table {
            id,
            owner,
            password: password_hash(password),
            chairs: Chairs::empty(setup.chairs),
            setup,
            next_setup: None,
            engine,
            rules,
            spectators: Vec::new(),
            expected: Vec::new(),
            carryover: Carryover::default(),
            evening: Evening::default(),
            scorer: Scorer::default(),
            counted_until: None,
            empty_since: None,
            told_seating: None,
            phase: Phase::Waiting,
            holds: Holds::default(),
            last_hand: None,
            chat: ChatLog::default(),
            ballot: None,
            alarm: Alarm::default(),
            changed: true,
            last_result: Mark::default(),
        })
    }

    /// `None` if this version cannot play it.
    pub(super) fn resume(saved: SavedTable, shared: &mut Shared) -> Option<Table> {
        let SavedTable { carry, underway, left_by, .. } = saved;
        let mut table = Table {
            password: saved.password,
            next_setup: saved.next_setup,
            chairs: saved.chairs,
            carryover: Carryover { carry, underway, left_by, is_given_up: false },
            evening: saved.evening,
            scorer: Scorer::resume(saved.sheet),
            ..Table::new(saved.id, saved.owner, saved.setup, "", shared).ok()?
        };
        table.chairs.number_bots();
        table.bring_totals_forward(shared);
        if let Some(hand) = saved.hand {
            let hand = Arc::unwrap_or_clone(hand);
            let hand = Box::new(TableHand::resume(hand, &table.setup, &table.engine, shared.now)?);
            if hand.saved.is_over() {
                table.last_hand = Some(hand);
            } else {
                table.phase = Phase::InHand(hand);
            }
        }
        if saved.paused {
            table.holds.pause = Some(Pause { until: shared.now + limits::PAUSE_MS });
        }
        table.await_everyone(shared);
        Some(table)
    }

    pub(super) fn saved(&self) -> SavedTable {
        self.saved_with(self.scorer.sheet().clone())
    }

    fn saved_with(&self, sheet: Arc<ScoreSheet>) -> SavedTable {
        SavedTable {
            id: self.id,
            setup: self.setup.clone(),
            next_setup: self.next_setup.clone(),
            password: self.password,
            owner: self.owner,
            chairs: self.chairs.clone(),
            carry: self.carryover.carry.clone(),
            underway: self.carryover.underway,
            left_by: self.carryover.left_by.clone(),
            paused: self.holds.pause.is_some(),
            hand: self.shown_hand().map(|hand| hand.saved.clone()),
            evening: self.evening.clone(),
            sheet,
        }
    }

    pub(super) fn id(&self) -> TableId {
        self.id
    }

    pub(super) fn game(&self) -> &'static str {
        self.engine.id
    }

    pub(super) fn family(&self) -> &'static str {
        self.engine.family()
    }

    fn listing(&self, shared: &Shared) -> Listing {
        let holds_cards = self.chairs.occupants().any(|occupant| occupant.left);
        Listing {
            game: self.game(),
            family: self.family(),
            has_code: self.has_password(),
            has_free_chair: self.has_free_chair(),
            may_have_chair: self.has_free_chair() || holds_cards,
            has_place: self.has_place(),
            names: self.seated_people().map(|who| text::folded(&shared.nickname(who))).collect(),
        }
    }

    pub(super) fn is_owned_by(&self, who: AccountId) -> bool {
        who == self.owner
    }

    fn require_owner(&self, who: AccountId) -> Result<(), Refusal> {
        if self.is_owned_by(who) { Ok(()) } else { Err(Refusal::NotOwner) }
    }

    /// Whether someone who was not asked may be put here.
    pub(super) fn is_open_to(&self, who: AccountId, shared: &Shared) -> bool {
        !self.has_password() && self.has_company(shared) && !self.is_too_new_for(who, shared)
    }

    pub(super) fn expect(&mut self, who: AccountId) {
        self.expected.retain(|earlier| *earlier != who);
        self.expected.insert(0, who);
        self.expected.truncate(limits::LISTED_PEOPLE);
    }

    pub(super) fn expects(&self, who: AccountId) -> bool {
        self.expected.contains(&who)
    }

    pub(super) fn has_password(&self) -> bool {
        self.password.is_some()
    }

    pub(super) fn opens_to(&self, password: &str) -> bool {
        self.password == password_hash(password)
    }

    pub(super) fn wake_at(&self) -> Option<Millis> {
        self.alarm.next
    }

    pub(super) fn mark_changed(&mut self) {
        self.changed = true;
    }

    /// If it will be later, the alarm is set for then.
    pub(super) fn should_close(&mut self, shared: &Shared) -> bool {
        let is_kept = self.waits_for_its_players(shared.now) || self.keeps_match(shared);
        !is_kept && !self.is_playing() && self.members().next().is_none()
    }

    /// Whether the table outlasts its one player's leaving, so that they can come back to it.
    pub(super) fn keeps_match(&self, shared: &Shared) -> bool {
        let has_begun = self.carryover.underway || self.is_playing();
        let is_rehearsal = self.shown_hand().is_some_and(|hand| hand.saved.staged.is_some());
        shared.config.alone
            && ((self.rules.has_carry && has_begun) || self.is_limit_binding())
            && !is_rehearsal
            && !self.carryover.is_given_up
    }

    /// Whether the person's program lacks the table's game, or the one that it is changing to.
    pub(super) fn is_too_new_for(&self, who: AccountId, shared: &Shared) -> bool {
        let mut setups = std::iter::once(&self.setup).chain(&self.next_setup);
        setups.any(|setup| shared.lacks_game(who, &setup.game))
    }

    fn is_playing(&self) -> bool {
        self.phase.hand().is_some()
    }

    /// The hand in play, or else the one whose result is on show.
    fn shown_hand(&self) -> Option<&TableHand> {
        self.phase.hand().or(self.last_hand.as_deref())
    }

    /// Those whose seats are held count too.
    pub(super) fn seated_people(&self) -> impl Iterator<Item = AccountId> {
        self.chairs.occupants().filter_map(Occupant::person)
    }

    fn members(&self) -> impl Iterator<Item = AccountId> {
        self.seated_people().chain(self.spectators.iter().copied())
    }

    pub(super) fn has_company(&self, shared: &Shared) -> bool {
        self.seated_people().any(|account| shared.is_online(account))
    }

    pub(super) fn chat(&mut self, line: ChatLine, shared: &mut Shared) {
        let members: Vec<_> = self.members().collect();
        self.chat.post(line, members, shared);
    }

    pub(super) fn request(
        &mut self,
        who: AccountId,
        message: ToHost,
        shared: &mut Shared,
    ) -> Result<(), Refusal> {
        match message {
            ToHost::Leave => self.leave(who, shared),
            ToHost::Sit(chair) => self.sit(who, ChairId(chair))?,
            ToHost::Stand => self.stand(who)?,
            ToHost::Ready(ready) => self.set_ready(who, ready)?,
            ToHost::Autoplay(on) => self.set_autoplay(who, on, shared)?,
            ToHost::AddBot { chair, skill } => self.add_bot(who, ChairId(chair), skill, shared)?,
            ToHost::RemoveBot(chair) => self.remove_bot(who, ChairId(chair))?,
            ToHost::Change(setup) => self.plan_change(who, setup, shared)?,
            ToHost::Pledge { hand, pledge } => {
                self.contribute(who, hand, |hand, seat| hand.pledge(seat, pledge));
            }
            ToHost::Reveal { hand, value } => {
                self.contribute(who, hand, |hand, seat| hand.reveal(seat, value));
            }
            ToHost::Move { hand, decision, text } => {
                self.make_move(who, hand, decision, &text, shared)?;
            }
            ToHost::Propose(motion) => self.propose(who, motion, shared)?,
            ToHost::Vote(agrees) => self.vote(who, agrees)?,
            ToHost::Resume => self.go_on(who, shared)?,
            ToHost::Undo => self.undo(who, shared)?,
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    pub(super) fn request_ext(
        &mut self,
        who: AccountId,
        message: &ToHostExt,
        shared: &mut Shared,
    ) -> Result<(), Refusal> {
        match *message {
            // It has been heard, and the table looks again at what waited for that.
            ToHostExt::Pong => Ok(()),
            ToHostExt::LeaveIfFree => self.leave_if_free(who, shared),
            ToHostExt::GiveUpMatch => self.give_up_match(who, shared),
            ToHostExt::Plan(plan) => self.set_plan(who, plan),
            ToHostExt::WaitInLine(wants_chair) => self.wait_in_line(who, wants_chair),
            ToHostExt::Propose(proposal) => self.open_poll(who, proposal, shared),
            ToHostExt::DrawSeats => self.draw_seats(who),
            ToHostExt::AskToStand(other) => self.ask_to_stand(who, other),
            ToHostExt::TopUp(chips) => self.top_up(who, chips, shared),
            ToHostExt::MoreTime => self.spend_time_bank(who, shared),
            ToHostExt::ShowCards(hand) => self.show_cards(who, hand, shared),
            _ => Err(Refusal::NotNow),
        }
    }

    /// Does all that is due, saves and shows what changed, and sets the alarm.
    pub(super) fn proceed(&mut self, shared: &mut Shared) {
        self.alarm = Alarm::default();
        self.count_time(shared.now);
        if !shared.outbox.is_stalled() {
            self.count_votes(shared);
            while self.take_a_step(shared) {}
        }
        self.start_or_stop_clock(shared);
        self.publish(shared);
        debug_assert!(shared.directory.has(self.id, &self.listing(shared)), "a change is unmarked");
    }

    /// Call it after all else that happens here at one moment.
    pub(super) fn wait_for_disk(&mut self, has_settled: bool, shared: &mut Shared) {
        if has_settled {
            self.last_result = shared.outbox.mark();
        }
        if !shared.outbox.has_synced(self.last_result) {
            for who in self.members() {
                shared.hold(who, self.last_result);
            }
        }
    }

    /// Returns whether anything happened.
    fn take_a_step(&mut self, shared: &mut Shared) -> bool {
        if self.waits_out_outage(shared) || self.waits_out_pause(shared) {
            return false;
        }
        if self.release_a_seat(shared) || self.seat_next_in_line(shared) {
            return true;
        }
        match self.phase.hand().map(|hand| hand.saved.stage) {
            None => self.begin_next(shared),
            Some(Stage::Pledging | Stage::Revealing) => self.continue_deal(shared),
            Some(Stage::Playing | Stage::Over { .. }) => self.continue_play(shared),
        }
    }

    fn publish(&mut self, shared: &mut Shared) {
        if !self.changed && !self.scorer.has_news() {
            return;
        }
        self.changed = false;
        let news = self.scorer.take_news();
        shared.outbox.write(Entry::Table(Box::new(self.saved_with(Arc::new(news.clone())))));
        self.report_changes(news, shared);
        shared.directory.put(self.id, self.listing(shared));
        shared.lobby_changed = true;
    }

    /// For a change that does not show.
    fn save(&self, shared: &mut Shared) {
        shared.outbox.write(Entry::Table(Box::new(self.saved_with(Arc::default()))));
    }
}
