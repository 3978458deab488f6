//! Deciding when to deal, and the two rounds in which the players seed the shuffle.

use paiyou_rules::{Mode, Record, Rhythm, Seat, Seats};

use super::Table;
use super::hand::TableHand;
use super::state::{Carryover, Phase};
use crate::host::chairs::{ChairId, Occupant, Who};
use crate::host::saved_table::{SavedHand, Stage};
use crate::host::shared::Shared;
use crate::protocol::{AccountId, HandId, MatchEnd, Refusal, Skill, Terms, ToClient};
use crate::{Hash, Millis};

/// At the normal pace.
const GATHERING_MS: Millis = 5_000;

impl Table {
    fn can_deal(&self, shared: &Shared) -> bool {
        let all_are_ready = self.chairs.occupants().all(Occupant::is_ready);
        let one_is_ready = self.chairs.occupants().any(|it| !it.is_bot() && it.is_ready());
        let is_full = self.chairs.free().next().is_none();
        let is_wanted = match (self.rules.rhythm, self.carryover.underway) {
            (Rhythm::FullTable, _) | (Rhythm::Tournament, false) => is_full && all_are_ready,
            (Rhythm::Tournament, true) => true,
            (Rhythm::AnyoneStarts, false) => all_are_ready,
            (Rhythm::AnyoneStarts, true) | (Rhythm::DropIn, _) => one_is_ready,
        };
        is_wanted && self.has_company(shared)
    }

    /// The chairs that want a hand now, and whether a newcomer has each.
    fn entrants(&self) -> Vec<(u8, bool)> {
        let enters = |it: &Occupant| match (self.rules.rhythm, self.carryover.underway) {
            (Rhythm::Tournament, true) => true,
            (Rhythm::AnyoneStarts, true) => it.away.is_none() && (it.ready || !it.newcomer),
            _ => it.is_ready(),
        };
        let entrants = self.chairs.taken().filter(|(_, occupant)| enters(occupant));
        entrants.map(|(chair, occupant)| (chair.0, occupant.newcomer)).collect()
    }

    /// Between hands: changes the game or the seats, or starts a deal. Returns whether it did.
    pub(super) fn begin_next(&mut self, shared: &mut Shared) -> bool {
        let gathering_since = match self.phase {
            Phase::Resting { until } if !self.alarm.is_due(until, shared.now) => return false,
            Phase::Gathering { since } => since,
            _ => shared.now,
        };
        self.phase = Phase::Waiting;
        if let Some(setup) = self.next_setup.take() {
            self.change_to(setup, shared);
            return true;
        }
        if self.is_tournament_won_by_default() {
            self.end_match(MatchEnd::Played);
        }
        if self.rearrange(shared) {
            return true;
        }
        self.can_deal(shared) && self.deal_next(gathering_since, shared)
    }

    /// Returns whether a deal has started.
    fn deal_next(&mut self, gathering_since: Millis, shared: &mut Shared) -> bool {
        let mut entrants = self.entrants();
        let carry = self.carry_for(&mut entrants);
        let prepared =
            self.engine.book.prepare(&self.setup.rules, &carry, &Terms::read_entrants(&entrants));
        let Some(prepared) = prepared else {
            // Too few are left to finish the match.
            if self.rules.rhythm == Rhythm::Tournament && self.carryover.underway {
                self.carryover = Carryover::default();
                self.changed = true;
            }
            return false;
        };
        let gathered_at = gathering_since + self.pace().of(GATHERING_MS);
        if self.expects_a_friend() && !self.alarm.is_due(gathered_at, shared.now) {
            self.phase = Phase::Gathering { since: gathering_since };
            return false;
        }
        let is_carry_adjusted = carry != self.carryover.carry;
        let saved = SavedHand {
            carry,
            is_carry_adjusted,
            entrants,
            ..self.new_hand(&prepared.chairs, shared)
        };
        let hand = TableHand::new(saved, prepared, shared.now);
        self.enter_players(&hand, shared);
        self.announce(hand, shared);
        true
    }

    /// Where people drop in, the first hand waits a moment for those who are about to be ready.
    fn expects_a_friend(&self) -> bool {
        let is_coming = self.chairs.occupants().any(|it| !it.ready && it.away.is_none());
        self.rules.rhythm == Rhythm::DropIn && !self.carryover.underway && is_coming
    }

    fn new_hand(&self, chairs: &[u8], shared: &mut Shared) -> SavedHand {
        let occupants: Vec<_> = chairs.iter().map(|&it| self.chairs.get(ChairId(it))).collect();
        let people: Vec<_> = occupants.iter().map(|it| it.and_then(Occupant::person)).collect();
        let present =
            (0..).zip(&people).filter(|(_, who)| who.is_some_and(|who| shared.is_online(who)));
        let players = occupants.iter().map(|it| it.map_or(Who::Bot(Skill::Normal), |it| it.who));
        SavedHand {
            contributors: present.map(|(seat, _)| seat).collect(),
            id: shared.new_id(),
            secret: Hash::drawn(&mut shared.rng),
            carry: String::new(),
            is_carry_adjusted: false,
            entrants: Vec::new(),
            staged: None,
            players: players.collect(),
            names: people.iter().map(|who| who.map(|who| shared.nickname(who))).collect(),
            pledges: vec![None; chairs.len()],
            values: vec![None; chairs.len()],
            gone: Seats::NONE,
            stage: Stage::Pledging,
            steps: Vec::new(),
            practice: false,
        }
    }

    fn announce(&mut self, hand: TableHand, shared: &mut Shared) {
        if hand.saved.is_carry_adjusted {
            self.broadcast(&self.view_without_hand(shared), shared);
        }
        self.phase = Phase::InHand(Box::new(hand));
        self.changed = true;
        self.publish(shared);
        self.send_terms(shared);
    }

    /// Seats a person among bots, and deals them the cards of `record`.
    pub(in crate::host) fn stage(
        &mut self,
        who: AccountId,
        record: Record,
        seat: Seat,
        skill: Skill,
        shared: &mut Shared,
    ) -> Result<(), Refusal> {
        let record = Record { steps: Vec::new(), scores: None, mode: Mode::Live, ..record };
        self.engine.book.begin(&record, 0).or(Err(Refusal::BadRules))?;
        // Every chair is dealt in, so each has its seat's number.
        self.admit(who, Some(ChairId(seat)), shared)?;
        self.set_ready(who, true)?;
        for chair in self.chairs.free().collect::<Vec<_>>() {
            self.chairs.put_bot(chair, skill);
        }
        let chairs: Vec<u8> = (0..record.seats).collect();
        let saved = SavedHand {
            staged: Some(Box::new(record)),
            contributors: Seats::NONE,
            practice: true,
            ..self.new_hand(&chairs, shared)
        };
        if let Some(hand) = TableHand::resume(saved, &self.setup, &self.engine, shared.now) {
            self.announce(hand, shared);
        }
        Ok(())
    }

    /// A contribution that comes too late is dropped in silence: the verdict tells of it.
    pub(super) fn contribute(
        &mut self,
        who: AccountId,
        id: HandId,
        add: impl FnOnce(&mut TableHand, Seat),
    ) {
        if let Some(hand) = self.phase.hand_mut().filter(|hand| hand.saved.id == id)
            && let Some(seat) = hand.seat_of(who)
        {
            add(hand, seat);
        }
    }

    /// Closes a round once all have answered or its time is up. Returns whether it did.
    pub(super) fn continue_deal(&mut self, shared: &mut Shared) -> bool {
        let Some(hand) = self.phase.hand() else { return false };
        // The deal itself may post a blind.
        if self.rules.is_for_chips
            && let Some(seat) = hand.saved.gone.iter().next()
        {
            self.redeal_without(seat, shared);
            return true;
        }
        if hand.awaits_a_contribution() {
            let ends_at = hand.round_ends_at();
            if !self.alarm.is_due(ends_at, shared.now) || !self.network_worked_at(ends_at, shared) {
                return false;
            }
        }
        let Some(hand) = self.phase.hand_mut() else { return false };
        let id = hand.saved.id;
        if hand.saved.stage == Stage::Pledging {
            hand.saved_mut().stage = Stage::Revealing;
            hand.since = shared.now;
            let pledges = hand.saved.pledges.clone();
            self.save(shared);
            self.broadcast(&ToClient::Pledges { hand: id, pledges }, shared);
            return true;
        }
        hand.saved_mut().stage = Stage::Playing;
        if hand.deal(&self.setup, &self.engine, shared.now).is_none() {
            tracing::error!("table {} could not deal, and starts afresh", self.id);
            self.phase = Phase::Waiting;
            self.start_afresh(self.setup.clone(), shared);
            return true;
        }
        let values = hand.saved.values.clone();
        self.save(shared);
        self.broadcast(&ToClient::Values { hand: id, values }, shared);
        self.send_updates(shared);
        true
    }
}
