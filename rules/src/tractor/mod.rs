//! 双升 Tractor: two partnerships, two decks, and tricks for points.
//!
//! This is the first release's id. A hand is played by [`tractor2`](crate::tractor2) with every
//! later option off, and is shown in the views that the first release knows.

mod options;
mod table;
mod view;

use std::ops::RangeInclusive;

pub use self::options::Rules;
pub use self::table::Table;
pub use self::view::View;
pub use crate::Pile;
pub use crate::shengji::{
    Carry, DEALT, Declaration, Event, Group, Illegal, KITTY, Lead, Level, Move, Part, Phase,
    Settlement, Shape, Standing, Start, Strain, Trick, Trump, Verdict, parts,
};
use crate::tractor2::Tractor2;
use crate::{
    BadDeal, BadRules, Card, Deal, Entrant, Events, Game, Layout, Lineup, Outcome, Seat, Status,
    Viewer,
};

/// One hand of Tractor, with every seat's cards and the kitty.
#[derive(Clone, Debug)]
pub struct Tractor(Tractor2);

impl Game for Tractor {
    const ID: &'static str = Tractor2::FAMILY;
    const SEATS: RangeInclusive<u8> = Tractor2::SEATS;
    const DEFAULT_SEATS: u8 = Tractor2::DEFAULT_SEATS;
    const HAS_PARTNERS: bool = true;
    const HAS_LEVELS: bool = true;

    type Rules = Rules;
    type Carry = Carry;
    type Start = Start;
    type Move = Move;
    type View = View;
    type Event = Event;
    type Illegal = Illegal;

    fn validate(rules: &Rules) -> Result<(), BadRules> {
        Tractor2::validate(&(*rules).into())
    }

    fn has_own_end(_: &Rules) -> bool {
        true
    }

    fn lineup(rules: &Rules, carry: &mut Carry, entrants: &[Entrant]) -> Option<Lineup<Start>> {
        Tractor2::lineup(&(*rules).into(), carry, entrants)
    }

    fn deck(_: &Rules, _: &Start) -> Vec<Card> {
        Pile::DECK.into()
    }

    fn layout(seats: u8) -> Layout {
        Tractor2::layout(seats)
    }

    fn fixed_first(start: &Start) -> Option<Seat> {
        start.dealer
    }

    fn deal(deal: &Deal<'_, Self>, out: &mut Events<Self>) -> Result<Self, BadDeal> {
        Tractor2::new((*deal.rules).into(), deal, out).map(Tractor)
    }

    fn status(&self) -> Status {
        self.0.status()
    }

    fn apply(&mut self, seat: Seat, mv: &Move, out: &mut Events<Self>) -> Result<(), Illegal> {
        self.0.attempt(seat, *mv, out)
    }

    fn advance(&mut self, out: &mut Events<Self>) {
        self.0.step(out);
    }

    fn view(&self, viewer: Viewer) -> View {
        View::from_later(self.0.view(viewer))
    }

    fn may_know(&self, viewer: Viewer, place: usize) -> bool {
        self.0.may_know(viewer, place)
    }

    fn is_secret(mv: &Move) -> bool {
        Tractor2::is_secret(mv)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }

    fn carry_over(&self, chairs: &[u8], carry: &mut Carry) -> bool {
        self.0.carry_over(chairs, carry)
    }

    fn is_sound(view: &View) -> bool {
        Tractor2::is_sound(&view.into())
    }

    fn check(view: &View, mv: &Move) -> Result<(), Illegal> {
        Tractor2::check(&view.into(), mv)
    }

    fn fallback(view: &View) -> Move {
        Tractor2::fallback(&view.into())
    }

    fn legal(view: &View) -> Vec<String> {
        Tractor2::legal(&view.into())
    }

    fn merit(view: &View) -> Option<(u32, Vec<Card>)> {
        Tractor2::merit(&view.into())
    }
}
