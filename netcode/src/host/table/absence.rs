//! People whose links are lost, and whose fault that is.
//!
//! One person who drops out is played for after a moment, and has fled if they never return. When
//! the cause may be the host's, the table waits, and nobody is blamed.

use super::Table;
use super::state::Outage;
use crate::host::chairs::{Absence, Cause};
use crate::host::connection::Origin;
use crate::host::shared::{Shared, SignOfLife};
use crate::protocol::AccountId;
use crate::{Millis, limits};

/// Links that die together are noticed some seconds apart.
fn began_near(absence: &Absence, time: Millis) -> bool {
    time <= absence.since + limits::LOSS_NOTICED_MS
}

impl Table {
    pub(in crate::host) fn lost(&mut self, who: AccountId, origin: Origin, shared: &mut Shared) {
        // The link may have been dead for a while, and the last hand ended meanwhile.
        if let Some(hand) = &self.last_hand {
            self.keep_for(who, hand, shared);
        }
        let are_all_cut_off = origin.is_remote() && self.remote_people(shared).is_empty();
        if self.chairs.chair_of(who).is_none() {
            // This person may have sat here, and been stood up after all the links had died.
            if are_all_cut_off && self.has_lost_a_link_near(shared.now) {
                self.begin_outage(shared);
            }
            return self.remove(who, shared);
        }
        let cause = Cause::Dropped { had_stake: self.has_stake(who) };
        self.hold_seat(who, cause, origin.seat_held_ms(), shared);
        let has_just_woken =
            shared.network.links_in_doubt_until().is_some_and(|at| shared.now < at);
        if are_all_cut_off || has_just_woken || shared.config.alone {
            self.begin_outage(shared);
        }
    }

    /// After a restart.
    pub(super) fn await_everyone(&mut self, shared: &mut Shared) {
        for who in self.seated_people().collect::<Vec<_>>() {
            shared.whereabouts.insert(who, self.id);
            self.hold_seat(who, Cause::Outage, limits::SEAT_HELD_MS, shared);
        }
        self.begin_outage(shared);
    }

    fn hold_seat(&mut self, who: AccountId, cause: Cause, held_ms: Millis, shared: &Shared) {
        let is_playing = self.chairs.chair_of(who).is_some_and(|chair| self.is_in_hand(chair));
        let held_until = (!is_playing).then_some(shared.now + held_ms);
        if let Ok(occupant) = self.occupant(who) {
            occupant.away =
                Some(Absence { since: shared.now, cause, held_ms, held_until, fled: None });
        }
        self.changed = true;
    }

    fn has_lost_a_link_near(&self, time: Millis) -> bool {
        self.chairs.occupants().filter_map(|it| it.away).any(|it| began_near(&it, time))
    }

    fn begin_outage(&mut self, shared: &Shared) {
        for absence in self.chairs.occupants_mut().filter_map(|it| it.away.as_mut()) {
            if began_near(absence, shared.now) {
                absence.cause = Cause::Outage;
                absence.fled = None;
            }
        }
        self.holds.outage = Some(Outage::NobodyBack { since: shared.now });
    }

    pub(in crate::host) fn returned(&mut self, who: AccountId, shared: &mut Shared) {
        if self.is_too_new_for(who, shared) {
            self.remove(who, shared);
            return shared.tell_to_update(who);
        }
        if let Ok(occupant) = self.occupant(who) {
            occupant.away = None;
        }
        self.changed = true;
        self.renew_clock(who, shared);
        self.send_snapshot(who, shared);
    }

    /// Those who sit here and are connected over the network.
    fn remote_people(&self, shared: &Shared) -> Vec<AccountId> {
        self.seated_people()
            .filter(|&who| shared.origin_of(who).is_some_and(Origin::is_remote))
            .collect()
    }

    /// Ends an outage that is over. Returns whether one goes on.
    pub(super) fn waits_out_outage(&mut self, shared: &mut Shared) -> bool {
        let Some(outage) = self.holds.outage else { return false };
        let mut absences = self.chairs.occupants().filter_map(|occupant| occupant.away);
        let is_anyone_awaited = absences.any(|absence| absence.cause == Cause::Outage);
        drop(absences);
        if is_anyone_awaited && !self.has_waited_enough(outage, shared) {
            return true;
        }
        self.holds.outage = None;
        self.restart_clocks(shared);
        false
    }

    fn has_waited_enough(&mut self, outage: Outage, shared: &Shared) -> bool {
        let is_anyone_back = !self.remote_people(shared).is_empty();
        let outage = match outage {
            Outage::NobodyBack { .. } if is_anyone_back => Outage::SomeBack { since: shared.now },
            Outage::SomeBack { .. } if !is_anyone_back => Outage::NobodyBack { since: shared.now },
            unchanged => unchanged,
        };
        self.holds.outage = Some(outage);
        let give_up_at = match (outage, shared.network.reachable_since()) {
            // Alone, nobody else is kept waiting.
            _ if shared.config.alone => return false,
            (Outage::SomeBack { since }, _) => since + limits::RESUME_GRACE_MS,
            (Outage::NobodyBack { .. }, None) => return false,
            (Outage::NobodyBack { since }, Some(reachable)) if self.is_playing() => {
                since.max(reachable) + limits::DESERTED_HAND_MS
            }
            (Outage::NobodyBack { since }, Some(reachable)) => {
                since.max(reachable) + limits::RESUME_GRACE_MS
            }
        };
        self.alarm.is_due(give_up_at, shared.now)
    }

    /// Whether someone may be blamed for a silence at that time: only once the network is known
    /// to have worked then, or every dead link would have been noticed.
    pub(super) fn network_worked_at(&mut self, time: Millis, shared: &mut Shared) -> bool {
        let people = self.remote_people(shared);
        let signs: Vec<_> = people.into_iter().map(|who| shared.sign_of_life(who, time)).collect();
        if signs.is_empty() || signs.contains(&SignOfLife::Heard) {
            return true;
        }
        // Clients that cannot be asked are doubted only if another link has just been lost.
        let is_in_doubt = signs.contains(&SignOfLife::Asked) || self.has_lost_a_link_near(time);
        let in_doubt_until = if is_in_doubt {
            Some(time + limits::LOSS_NOTICED_MS)
        } else {
            shared.network.links_in_doubt_until()
        };
        in_doubt_until.is_none_or(|until| self.alarm.is_due(until, shared.now))
    }

    /// After the table has stood still, everyone who is away gets their whole time to return.
    pub(super) fn restart_absences(&mut self, now: Millis) {
        for absence in self.chairs.occupants_mut().filter_map(|it| it.away.as_mut()) {
            absence.since = now;
            if let Some(held_until) = &mut absence.held_until {
                *held_until = now + absence.held_ms;
            }
        }
        if let Some(outage) = &mut self.holds.outage {
            *outage = Outage::NobodyBack { since: now };
        }
    }

    /// Gives up one seat that has been held for long enough. Returns whether there was one.
    pub(super) fn release_a_seat(&mut self, shared: &mut Shared) -> bool {
        let held = self.chairs.occupants().filter_map(|it| {
            let absence = it.away?;
            Some((absence.held_until?, it.person()?, absence.fled))
        });
        let Some((held_until, who, fled)) = held.min_by_key(|(held_until, ..)| *held_until) else {
            return false;
        };
        if !self.alarm.is_due(held_until, shared.now) || !self.network_worked_at(held_until, shared)
        {
            return false;
        }
        if let Some(flight) = fled {
            self.fine(who, flight, shared);
        }
        self.remove(who, shared);
        true
    }
}
