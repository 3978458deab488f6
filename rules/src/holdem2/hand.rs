//! The start of a hand: who posts what.

use super::{Posts, Rules, Start};
use crate::holdem::{Blinds, Deed, Format, Holdem, Poker, Table};
use crate::table::starting_stacks;
use crate::{BadDeal, Chips, Deal, Events, MAX_SEATS, Seat};

/// One hand, with every seat's cards and the whole board.
#[derive(Clone, Debug)]
pub struct Holdem2 {
    pub(super) base: Holdem,
    pub(super) posts: Posts,
}

impl Poker for Holdem2 {
    fn hand(&self) -> &Holdem {
        &self.base
    }
}

impl Holdem2 {
    pub(super) fn new(deal: &Deal<'_, Self>, out: &mut Events<Self>) -> Result<Self, BadDeal> {
        let Deal { rules, start, .. } = *deal;
        start.check(deal.seats, deal.first)?;
        let stacks = starting_stacks(&start.stacks, deal.seats, rules.stack)?;
        let blinds = rules.blinds_at(start.level);
        let ante = if rules.big_blind_ante { 0 } else { blinds.ante };
        let mut base =
            Holdem::before_blinds(deal, (*rules).into(), &stacks, Blinds { ante, ..blinds }, out);
        base.table.rebought = start.rebought;

        let mut posts = positions(rules, start, &base.table);
        for (seat, player) in (0..).zip(&mut base.table.players) {
            let owed = if seat == posts.big_blind {
                blinds.ante - ante
            } else if start.missed_small.contains(seat) && posts.small_blind != Some(seat) {
                blinds.small
            } else {
                0
            };
            // A short stack pays its live blind first.
            let paid = owed.min(player.stack.saturating_sub(posts.live(seat, blinds)));
            player.stack -= paid;
            posts.dead[usize::from(seat)] = paid;
        }
        base.dead = posts.dead;

        let mut game = Holdem2 { base, posts };
        game.post_blinds(blinds, out);
        Ok(game)
    }

    fn post_blinds(&mut self, blinds: Blinds, out: &mut Events<Self>) {
        let Holdem2 { base, posts } = self;
        for seat in posts.in_order() {
            let is_small = posts.small_blind == Some(seat);
            let deed = if is_small { Deed::SmallBlind } else { Deed::BigBlind };
            base.act(seat, deed, posts.live(seat, blinds), out);
        }
        // Before the flop a straddle is the big blind in all but name.
        let last = posts.straddle.unwrap_or(posts.big_blind);
        base.table.bet = posts.live(last, blinds);
        base.table.full_raise = base.table.bet;
        base.pass_turn(last, out);
    }
}

/// Who posts a live blind. The dead chips are left at none.
fn positions(rules: &Rules, start: &Start, table: &Table) -> Posts {
    let after = |seat: Seat| (seat + 1) % table.seats();
    let small_blind = (!start.dead_small_blind).then(|| table.small_blind_seat());
    let big_blind = after(small_blind.unwrap_or(table.button));
    let next = after(big_blind);
    let straddles = rules.straddle
        && rules.format == Format::Cash
        && table.seats() > 2
        && table.players[usize::from(next)].stack > 2 * table.blinds.big;
    let straddle = straddles.then_some(next);
    let in_turn = [small_blind, Some(big_blind), straddle];
    let latecomers = start.missed_big.iter().filter(|&seat| !in_turn.contains(&Some(seat)));
    Posts {
        small_blind,
        big_blind,
        straddle,
        latecomers: latecomers.collect(),
        dead: [0; MAX_SEATS],
        dead_button: start.dead_button,
    }
}

impl Posts {
    /// The seats with a live blind, in the order that they post.
    pub(super) fn in_order(&self) -> impl Iterator<Item = Seat> + use<> {
        let in_turn = [self.small_blind, Some(self.big_blind), self.straddle];
        in_turn.into_iter().flatten().chain(self.latecomers.iter())
    }

    /// The blind that `seat` is due to post, which counts toward its call.
    pub(super) fn live(&self, seat: Seat, blinds: Blinds) -> Chips {
        if self.small_blind == Some(seat) {
            blinds.small
        } else if self.straddle == Some(seat) {
            2 * blinds.big
        } else if self.big_blind == seat || self.latecomers.contains(seat) {
            blinds.big
        } else {
            0
        }
    }
}
