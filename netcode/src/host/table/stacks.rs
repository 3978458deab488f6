//! Chips belong to people. The score sheet keeps each stack, and lends it to a chair for a hand.

use paiyou_rules::Chips;

use super::Table;
use crate::engine::Restack;
use crate::host::chairs::{ChairId, Occupant};
use crate::host::shared::Shared;
use crate::protocol::{AccountId, Feature, Reason, Refusal};

impl Table {
    /// The chips that the occupant brings to the next hand; `None` if they are yet to buy any.
    pub(super) fn stack_of(&self, chair: ChairId, occupant: &Occupant) -> Option<Chips> {
        self.rules.buy_in.as_ref()?;
        match self.scorer.column(occupant.player()) {
            Some(column) => column.stack().try_into().ok(),
            None if occupant.newcomer => None,
            // They were playing before this match's sheet was begun.
            None => self.engine.book.stack_of(&self.carryover.carry, chair.0),
        }
    }

    /// The carry for the next hand, with each entrant's own stack on their chair, and the level
    /// that the clock has reached. Those who bring chips are then no newcomers to the game.
    pub(super) fn carry_for(&self, entrants: &mut [(u8, bool)]) -> String {
        let mut stacks = Vec::new();
        for (chair, newcomer) in entrants {
            let id = ChairId(*chair);
            if let Some(chips) = self.chairs.get(id).and_then(|it| self.stack_of(id, it)) {
                stacks.push(Restack { chair: *chair, chips, is_new_player: *newcomer });
                *newcomer = false;
            }
        }
        let level_of = |minutes: u16| self.minutes_played() / minutes.max(1);
        let level = self.rules.level_minutes.map(|it| level_of(it).try_into().unwrap_or(u8::MAX));
        self.engine.book.adjust_carry(&self.carryover.carry, &stacks, level)
    }

    /// The chips are bought when the hand that the person is in has ended. A later request takes
    /// the place of one that waits, and 0 withdraws it.
    pub(super) fn top_up(
        &mut self,
        who: AccountId,
        chips: Chips,
        shared: &mut Shared,
    ) -> Result<(), Refusal> {
        let chair = self.chairs.chair_of(who).ok_or(Refusal::NotNow)?;
        let allowed = &self.rules.buy_in.as_ref().ok_or(Refusal::NotNow)?.range;
        let stack = self.chairs.get(chair).and_then(|it| self.stack_of(chair, it)).unwrap_or(0);
        if chips > 0 && !allowed.contains(&stack.saturating_add(chips)) {
            return Err(shared.explain(who, Reason::BuyInOutOfBounds));
        }
        self.occupant(who)?.top_up = chips;
        self.changed = true;
        self.sell_chips(shared);
        Ok(())
    }

    /// To those who have asked for some, and are in no hand. Nobody gets beyond the table's bound.
    pub(super) fn sell_chips(&mut self, shared: &mut Shared) {
        let Some(most) = self.rules.buy_in.as_ref().map(|it| *it.range.end()) else { return };
        for chair in self.chairs.ids() {
            let Some(buyer) = self.chairs.get(chair).filter(|it| it.top_up > 0) else { continue };
            let player = buyer.player();
            // A full sheet cannot be turned over in the middle of a hand.
            let must_wait = self.is_playing() && self.scorer.column(player).is_none();
            if must_wait || self.is_in_hand(chair) {
                continue;
            }
            let stack = self.stack_of(chair, buyer).unwrap_or(0);
            let topped_up = (stack + buyer.top_up).min(most).max(stack);
            if !self.is_playing() {
                self.make_room_for(&[player], shared);
            }
            self.write_column(player, Some(topped_up as i64), shared);
            if let Some(buyer) = self.chairs.get_mut(chair) {
                buyer.top_up = 0;
            }
        }
    }

    /// A person who has run out is not dealt in, and so buys nothing, until they say that they are
    /// ready. The first release cannot ask, and its players rebuy as they always have.
    pub(super) fn sit_out_the_bust(&mut self, shared: &Shared) {
        let Some(least) = self.rules.buy_in.as_ref().map(|it| it.least_to_play) else { return };
        let can_be_asked = |who: AccountId| {
            let is_presumed_to = !shared.is_online(who) && self.evening.plan.is_some();
            shared.has(who, Feature::Matches) || is_presumed_to
        };
        let is_bust = |chair, it: &Occupant| self.stack_of(chair, it).is_some_and(|it| it < least);
        let bust = self.chairs.taken().filter(|&(chair, occupant)| is_bust(chair, occupant));
        let bust: Vec<_> =
            bust.filter_map(|(_, it)| it.person()).filter(|&it| can_be_asked(it)).collect();
        for who in bust {
            if let Ok(occupant) = self.occupant(who) {
                occupant.ready = false;
                occupant.autoplay = false;
            }
        }
    }
}
