//! Changing a table's game, rules or settings.

use paiyou_rules::Rhythm;

use super::matches::scoring_of;
use super::state::Carryover;
use super::{Table, check_setup};
use crate::host::chairs::{Absence, Occupant};
use crate::host::shared::Shared;
use crate::protocol::{AccountId, MatchEnd, Reason, Refusal, Scoring, Setup};

impl Table {
    pub(super) fn plan_change(
        &mut self,
        who: AccountId,
        setup: Setup,
        shared: &mut Shared,
    ) -> Result<(), Refusal> {
        self.require_owner(who)?;
        check_setup(&setup, shared)?;
        self.require_all_to_have(&setup.game, shared)?;
        if self.is_limit_binding() && !self.can_match_go_on_with(&setup, shared) {
            return Err(shared.explain(who, Reason::MatchUnfinished));
        }
        let suits_hand_in_play =
            setup.chairs == self.setup.chairs && setup.clock == self.setup.clock;
        if suits_hand_in_play && self.can_go_on_with(&setup, shared) {
            self.next_setup = None;
            self.adjust(setup);
        } else {
            self.next_setup = Some(setup);
        }
        self.changed = true;
        Ok(())
    }

    fn require_all_to_have(&self, game: &str, shared: &mut Shared) -> Result<(), Refusal> {
        if shared.lacks_game(self.owner, game) {
            return Err(shared.explain(self.owner, Reason::UpdateNeeded));
        }
        let outdated: Vec<_> = self.members().filter(|&who| shared.lacks_game(who, game)).collect();
        if outdated.is_empty() {
            return Ok(());
        }
        for who in outdated {
            shared.tell_to_update(who);
        }
        Err(shared.explain(self.owner, Reason::OtherMustUpdate))
    }

    pub(in crate::host) fn plays_like(&self, other: &Table) -> bool {
        self.game() == other.game()
            && self.rules == other.rules
            && self.setup.chairs == other.setup.chairs
    }

    /// Whether the hands under `setup` add up with those so far. Other rules alone do not stop that.
    fn can_match_go_on_with(&self, setup: &Setup, shared: &Shared) -> bool {
        let Ok((engine, rules)) = check_setup(setup, shared) else { return false };
        let scoring = scoring_of(&rules);
        engine.family() == self.family()
            && scoring == scoring_of(&self.rules)
            && scoring != Scoring::Tournament
    }

    /// Whether the carry, with its blinds or levels, can outlast the change.
    fn can_go_on_with(&self, setup: &Setup, shared: &Shared) -> bool {
        let Ok((_, rules)) = check_setup(setup, shared) else { return false };
        let can_resize = self.rules.rhythm == Rhythm::DropIn
            && self.chairs.taken().all(|(chair, _)| chair.0 < setup.chairs);
        setup.game == self.setup.game
            && rules == self.rules
            && (setup.chairs == self.setup.chairs || can_resize)
    }

    /// Between hands.
    pub(super) fn change_to(&mut self, setup: Setup, shared: &mut Shared) {
        if self.can_go_on_with(&setup, shared) {
            self.adjust(setup);
        } else {
            self.start_afresh(setup, shared);
        }
    }

    /// Takes the settings of a setup whose game and rules are the table's own.
    pub(in crate::host) fn adjust(&mut self, setup: Setup) {
        if setup.chairs != self.setup.chairs {
            self.chairs.resize(setup.chairs);
            self.last_hand = None;
        }
        // A hand is retold with the rules as they were spelt when it was dealt.
        self.setup = Setup { rules: self.setup.rules.clone(), ..setup };
        self.changed = true;
    }

    /// With an empty carry. Stacks are on the score sheet, and last as long as its match does.
    pub(super) fn start_afresh(&mut self, setup: Setup, shared: &mut Shared) {
        self.changed = true;
        let Ok((engine, rules)) = check_setup(&setup, shared) else { return };
        if self.scorer.current().is_some() && !self.can_match_go_on_with(&setup, shared) {
            self.end_match(MatchEnd::Changed);
        }
        let keeps_totals = setup.game == self.setup.game && rules.is_scored && self.rules.is_scored;
        self.chairs.free_those_left();
        let standing = self.reseat(setup.chairs);
        for occupant in self.chairs.occupants_mut() {
            *occupant = Occupant {
                total: if keeps_totals { occupant.total } else { 0 },
                away: occupant.away.map(|away| Absence { fled: None, ..away }),
                bot_number: occupant.bot_number,
                ..Occupant::new(occupant.who)
            };
        }
        self.engine = engine;
        self.rules = rules;
        self.setup = setup;
        self.last_hand = None;
        self.carryover = Carryover::default();
        for who in standing {
            if shared.is_online(who) {
                self.spectators.push(who);
                // They were playing, so they come before those who were not.
                self.evening.line.insert(0, who);
            } else {
                self.remove(who, shared);
            }
        }
        self.pass_ownership();
    }

    /// Where chairs run short, bots go first. Returns the people who are left standing.
    fn reseat(&mut self, count: u8) -> Vec<AccountId> {
        let mut displaced = self.chairs.resize(count);
        displaced.sort_by_key(Occupant::is_bot);
        let mut standing = Vec::new();
        for occupant in displaced {
            let of_bot = self.chairs.taken().find(|(_, it)| it.is_bot() && !occupant.is_bot());
            let chair = self.chairs.free().next().or(of_bot.map(|(chair, _)| chair));
            if let Some(chair) = chair {
                self.chairs.put(chair, occupant);
            } else if let Some(person) = occupant.person() {
                standing.push(person);
            }
        }
        standing
    }
}
