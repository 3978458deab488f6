//! 德州扑克 as a cardroom deals it: a dead button, missed blinds, a big-blind ante, a straddle,
//! buy-ins within bounds, and levels that rise with time.
//!
//! After the forced bets a hand is played as in [`holdem`](crate::holdem), whose moves, events and
//! table it shares.

mod hand;
mod options;
mod phh;
mod rotation;
mod session;
mod view;

use std::ops::RangeInclusive;

pub use self::hand::Holdem2;
pub use self::options::Rules;
pub use self::phh::phh;
pub use self::session::{Carry, Start};
pub use self::view::{Posts, View};
use crate::holdem::{Event, Format, Holdem, Illegal, Move};
use crate::table::seats_all;
use crate::{
    BadDeal, BadRules, BuyIn, Card, Chips, Deal, Entrant, Events, Game, Layout, Lineup, Outcome,
    Rhythm, Seat, Status, Viewer,
};

impl Game for Holdem2 {
    const ID: &'static str = "holdem-2";
    const FAMILY: &'static str = Holdem::ID;
    const SEATS: RangeInclusive<u8> = Holdem::SEATS;
    const DEFAULT_SEATS: u8 = Holdem::DEFAULT_SEATS;
    const IS_FOR_CHIPS: bool = true;

    type Rules = Rules;
    type Carry = Carry;
    type Start = Start;
    type Move = Move;
    type View = View;
    type Event = Event;
    type Illegal = Illegal;

    fn validate(rules: &Rules) -> Result<(), BadRules> {
        rules.validate()
    }

    fn rhythm(rules: &Rules) -> Rhythm {
        Holdem::rhythm(&(*rules).into())
    }

    fn is_scored(rules: &Rules) -> bool {
        rules.format == Format::Cash
    }

    fn has_own_end(rules: &Rules) -> bool {
        rules.format == Format::SitAndGo
    }

    fn buy_in(rules: &Rules) -> Option<BuyIn> {
        (rules.format == Format::Cash).then(|| BuyIn {
            usual: rules.stack,
            range: rules.buy_ins(),
            least_to_play: rules.big_blind,
        })
    }

    fn stack_of(carry: &Carry, chair: u8) -> Option<Chips> {
        carry.stacks.get(usize::from(chair)).copied()
    }

    fn set_stack(carry: &mut Carry, chair: u8, chips: Chips) {
        if let Some(stack) = carry.stacks.get_mut(usize::from(chair)) {
            *stack = chips;
        }
    }

    fn change_player(carry: &mut Carry, chair: u8) {
        carry.rotation.forget(chair);
    }

    fn level_minutes(rules: &Rules) -> Option<u16> {
        (rules.format == Format::SitAndGo).then_some(rules.level_minutes.into())
    }

    fn set_level(carry: &mut Carry, level: u8) {
        carry.level = level;
    }

    fn lineup(rules: &Rules, carry: &mut Carry, entrants: &[Entrant]) -> Option<Lineup<Start>> {
        seats_all(Self::SEATS, entrants).then(|| carry.lineup(rules, entrants))
    }

    fn deck(_: &Rules, _: &Start) -> Vec<Card> {
        Card::suited().collect()
    }

    fn layout(seats: u8) -> Layout {
        Holdem::layout(seats)
    }

    fn fixed_first(start: &Start) -> Option<Seat> {
        start.button
    }

    fn deal(deal: &Deal<'_, Self>, out: &mut Events<Self>) -> Result<Self, BadDeal> {
        Holdem2::new(deal, out)
    }

    fn status(&self) -> Status {
        self.base.status()
    }

    fn apply(&mut self, seat: Seat, mv: &Move, out: &mut Events<Self>) -> Result<(), Illegal> {
        self.base.table.judge(seat, *mv)?;
        self.base.perform(seat, *mv, out);
        Ok(())
    }

    fn advance(&mut self, out: &mut Events<Self>) {
        self.base.step(out);
    }

    fn view(&self, viewer: Viewer) -> View {
        View { base: self.base.view(viewer), posts: self.posts.clone() }
    }

    fn may_know(&self, viewer: Viewer, place: usize) -> bool {
        self.base.may_know(viewer, place)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.base.outcome()
    }

    fn carry_over(&self, chairs: &[u8], carry: &mut Carry) -> bool {
        carry.record_hand(&self.base.table, &self.posts, chairs)
    }

    fn is_sound(view: &View) -> bool {
        Holdem::is_sound(&view.base) && view.posts.is_sound(view.base.table.seats())
    }

    fn check(view: &View, mv: &Move) -> Result<(), Illegal> {
        Holdem::check(&view.base, mv)
    }

    fn fallback(view: &View) -> Move {
        Holdem::fallback(&view.base)
    }

    fn has_stake(view: &View) -> bool {
        Holdem::has_stake(&view.base)
    }

    fn legal(view: &View) -> Vec<String> {
        Holdem::legal(&view.base)
    }

    fn merit(view: &View) -> Option<(u32, Vec<Card>)> {
        Holdem::merit(&view.base)
    }
}
