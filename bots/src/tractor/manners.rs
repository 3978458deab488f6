//! What a partner would scold for, whatever the figures say. Each rule strikes choices out, unless
//! that would leave none.

use paiyou_rules::tractor::{Pile, Verdict};

use super::normal::keep;
use super::outlook::{Outlook, Standing};
use super::ranking::{COUNTERS, TRUMPS};
use crate::prefer::prefer;

/// With so many trumps, one can always be spared for a ruff.
const LONG_TRUMPS: usize = 6;

impl Outlook<'_> {
    /// Strikes out the plays that a partner would scold for.
    pub(super) fn mind_manners(&self, choices: &mut Vec<Pile>) {
        self.settle_the_hand(choices);
        if self.position.trick.is_some() {
            self.ruff_to_save_points(choices);
            self.keep_points_safe(choices);
            self.spare_high_cards(choices);
        }
    }

    /// In points, what a person sees in a play at a glance. It decides between plays that score alike.
    pub(super) fn thrift(&self, cards: Pile) -> f32 {
        let cost: f32 = cards.iter().map(|it| keep(self.position.order, self.hand, it)).sum();
        match self.after(cards).filter(|_| !self.is_burying()) {
            Some(it) if it.before == 0 => (2.0 * self.chance(&it) - 1.0) * (it.points + 5) as f32,
            Some(it) => (2.0 * self.chance(&it) - 1.0) * (it.points + 2) as f32 - cost,
            None => -cost,
        }
    }

    /// Whether no seat among `steps`, if it is yet to play, can beat the best play so far.
    fn is_safe_from(&self, steps: &[usize], standing: &Standing) -> bool {
        let to_play = steps.iter().filter(|&&step| step < 4 - standing.before);
        to_play.into_iter().all(|&step| !self.may_beat(step, standing))
    }

    fn is_surely_ours(&self, standing: &Standing) -> bool {
        standing.winner.is_multiple_of(2) && self.is_safe_from(&[1, 3], standing)
    }

    fn is_surely_theirs(&self, standing: &Standing) -> bool {
        !standing.winner.is_multiple_of(2) && self.is_safe_from(&[2], standing)
    }

    /// An attacker takes the deal when it surely can, and a dealer does not hand it over.
    fn settle_the_hand(&self, choices: &mut Vec<Pile>) {
        let position = self.position;
        if Verdict::of(position.points).taken {
            return;
        }
        let decides = |it: &Standing| Verdict::of(position.points + it.points).taken;
        prefer(choices, |cards| {
            let standing = self.after(cards).filter(decides);
            if position.is_attacker(position.turn) {
                standing.is_some_and(|it| self.is_surely_ours(&it) && !self.may_fail(cards))
            } else {
                !standing.is_some_and(|it| self.is_surely_theirs(&it))
            }
        });
    }

    /// Whether `cards` are a throw that an unseen card could break.
    fn may_fail(&self, cards: Pile) -> bool {
        let Outlook { position, ranking, out, .. } = *self;
        let out = out.within(ranking.members[ranking.group_of(cards)]);
        let lead = position.order.lead(cards).filter(|_| position.trick.is_none());
        lead.is_some_and(|lead| lead.forced_part(cards, [out; 3]).is_some())
    }

    /// A seat that is void, and can spare a trump, does not let an opponent's plain card take points.
    fn ruff_to_save_points(&self, choices: &mut Vec<Pile>) {
        let Some(trick) = &self.position.trick else { return };
        let trumps = self.held(TRUMPS);
        let is_theirs = trick.winner % 2 != self.position.turn % 2;
        let is_plain = self.ranking.group_of(trick.cards) != TRUMPS;
        if !is_theirs || !is_plain || trick.lead.size > 1 || !self.held(trick.group).is_empty() {
            return;
        }
        let is_master = self.ranking.head(trick.cards).is_some_and(|it| self.higher(it) == 0);
        let partner_may_win = trick.plays == 1 && (!is_master || self.is_out(2, trick.group));
        let may_be_overruffed =
            trick.plays < 3 && self.is_out(1, trick.group) && !self.is_out(1, TRUMPS);
        let to_come = self.out.within(self.ranking.members[trick.group]).points();
        let is_at_stake = trick.points > 0 || (trick.plays < 3 && to_come > 0);
        if is_at_stake && trumps.len() >= LONG_TRUMPS && !partner_may_win && !may_be_overruffed {
            prefer(choices, |cards| trumps.includes(cards));
        }
    }

    /// Points are not put on a single that is likely to be lost, while a spare card would do.
    fn keep_points_safe(&self, choices: &mut Vec<Pile>) {
        let is_spare = |cards: &Pile| cards.points() == 0 && self.is_cheap(*cards);
        if !choices.iter().any(is_spare) {
            return;
        }
        prefer(choices, |cards| {
            let Some(it) = self.after(cards).filter(|_| cards.points() > 0) else { return true };
            let is_exposed = it.before == 1
                && it.size == 1
                && cards.points() == 10
                && it.group != TRUMPS
                && !self.held(it.group).is_empty()
                && !self.is_out(2, it.group)
                && !self.is_out(1, it.group)
                && (it.winner != 0 || self.higher(it.head) > 0);
            !is_exposed && !self.is_surely_theirs(&it)
        });
    }

    /// Whether `cards` can go without regret: no trump but in following trumps, and none of the top.
    fn is_cheap(&self, cards: Pile) -> bool {
        let led = self.position.trick.as_ref().map(|trick| trick.group);
        cards.faces().iter().all(|card| match self.ranking.group(card) {
            TRUMPS => led == Some(TRUMPS) && self.ranking.power(card) < 11,
            _ => self.higher(card) > 0,
        })
    }

    /// The last seat does not overtake its partner with a high trump, or ruff its trick with a blank.
    fn spare_high_cards(&self, choices: &mut Vec<Pile>) {
        let Some(trick) = self.position.trick.as_ref().filter(|it| it.plays == 3) else { return };
        if trick.winner % 2 == self.position.turn % 2 {
            let is_high =
                |card| self.ranking.group(card) == TRUMPS && self.ranking.power(card) > 11;
            prefer(choices, |cards| !(cards.faces() - COUNTERS).iter().any(is_high));
        }
    }
}
