//! 双升 Tractor with the house rules that its regulars play by: see [`Rules`].
//!
//! Its moves, events and carry are those of [`tractor`](crate::tractor). With every option of its
//! own off, so is the whole game.

mod hand;
mod options;
mod settlement;
mod table;
mod view;

use std::ops::RangeInclusive;

pub use self::hand::Tractor2;
pub use self::options::{KittyMultiplier, Rules};
pub use self::table::Table;
pub use self::view::View;
pub use crate::shengji::Order;
use crate::shengji::{
    Carry, DEALT, Event, Illegal, Move, Phase, Settlement, Standing, Start, Trick,
};
use crate::table::seats_all;
use crate::{
    BadDeal, BadRules, Card, Deal, Entrant, Events, Game, Layout, Lineup, Outcome, Pile, Seat,
    Status, Viewer,
};

/// Long enough to notice a level card and reach for the button.
const ROUND_MS: u16 = 380;

/// What a card adds to a tractor's merit. Two outweigh any difference in power.
const MERIT_OF_CARD: u32 = 16;

impl Game for Tractor2 {
    const ID: &'static str = "tractor-2";
    const FAMILY: &'static str = "tractor";
    const SEATS: RangeInclusive<u8> = 4..=4;
    const DEFAULT_SEATS: u8 = 4;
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
        match rules.throw_penalty {
            0 | 10 => Ok(()),
            _ => Err(BadRules { option: "throw_penalty", expected: "0 or 10" }),
        }
    }

    fn has_own_end(_: &Rules) -> bool {
        true
    }

    fn lineup(_: &Rules, carry: &mut Carry, entrants: &[Entrant]) -> Option<Lineup<Start>> {
        let start = match carry.0 {
            Some(Standing { levels, dealer }) => Start {
                level: Some(levels[usize::from(dealer % 2)]),
                attackers_level: Some(levels[usize::from(1 - dealer % 2)]),
                dealer: Some(dealer),
                ..Start::default()
            },
            None => Start { opening: true, ..Start::default() },
        };
        seats_all(Self::SEATS, entrants).then(|| Lineup::of_all(entrants, start))
    }

    fn deck(_: &Rules, _: &Start) -> Vec<Card> {
        Pile::DECK.into()
    }

    fn layout(_: u8) -> Layout {
        Layout { hand: DEALT, open_ended: false }
    }

    fn fixed_first(start: &Start) -> Option<Seat> {
        start.dealer
    }

    fn deal(deal: &Deal<'_, Self>, out: &mut Events<Self>) -> Result<Self, BadDeal> {
        Tractor2::new(*deal.rules, deal, out)
    }

    fn status(&self) -> Status {
        match self.table.phase {
            Phase::Dealing => Status::Stepping { pause_ms: ROUND_MS, open: self.table.waiting },
            Phase::Over => Status::Over,
            _ => Status::Waiting(self.table.waiting),
        }
    }

    fn apply(&mut self, seat: Seat, mv: &Move, out: &mut Events<Self>) -> Result<(), Illegal> {
        self.attempt(seat, *mv, out)
    }

    fn advance(&mut self, out: &mut Events<Self>) {
        self.step(out);
    }

    fn view(&self, viewer: Viewer) -> View {
        self.seen_by(viewer)
    }

    fn may_know(&self, viewer: Viewer, place: usize) -> bool {
        self.has_seen(viewer, place)
    }

    fn is_secret(mv: &Move) -> bool {
        matches!(mv, Move::Bury(_))
    }

    fn outcome(&self) -> Option<Outcome> {
        let Settlement { scores, verdict, .. } = self.settlement()?;
        let winners =
            (0..4).filter(|&seat| self.table.is_attacker(seat) == verdict.taken).collect();
        Some(Outcome { scores: scores.to_vec(), winners, redeal: false })
    }

    fn carry_over(&self, _: &[u8], carry: &mut Carry) -> bool {
        let Some(Settlement { levels, next_dealer, match_won, .. }) = self.settlement() else {
            return false;
        };
        carry.0 = (!match_won).then_some(Standing { levels, dealer: next_dealer });
        match_won
    }

    fn is_sound(view: &View) -> bool {
        view.is_sound()
    }

    fn check(view: &View, mv: &Move) -> Result<(), Illegal> {
        view.table.judge(view.seat.ok_or(Illegal::NotYourTurn)?, view.hand, *mv)
    }

    fn fallback(view: &View) -> Move {
        view.smallest_move()
    }

    /// Every declaration, but only one way to bury or to play.
    fn legal(view: &View) -> Vec<String> {
        let smallest = Some(view.smallest_move()).filter(|mv| Self::check(view, mv).is_ok());
        let declarations = view.declarations().into_iter().map(Move::Declare);
        smallest.into_iter().chain(declarations).map(|mv| mv.to_string()).collect()
    }

    /// The longest tractor that the seat played, and then the highest.
    fn merit(view: &View) -> Option<(u32, Vec<Card>)> {
        let seat = view.seat?;
        let order = view.table.order();
        let own = view.table.tricks.iter().flat_map(Trick::by_seat).filter(|(by, _)| *by == seat);
        own.filter(|(_, cards)| order.common_group(*cards).is_some())
            .flat_map(|(_, cards)| order.parts(cards).next())
            .filter(|part| part.cards.len() > 2)
            .map(|part| {
                (
                    MERIT_OF_CARD * part.cards.len() as u32 + u32::from(part.top),
                    order.sorted(part.cards),
                )
            })
            .max()
    }
}
