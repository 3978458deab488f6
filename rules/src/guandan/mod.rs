//! 掼蛋 Guandan: two partnerships race to shed two decks, and climb from level 2 past the ace.

mod levels;
mod options;
mod shapes;
mod state;
mod tribute;

use std::ops::RangeInclusive;

pub use self::levels::Settlement;
pub use self::options::{Carry, Rules, Start};
use self::state::partner;
pub use self::state::{Exchange, Gift, State, View};
pub use self::tribute::Event;
use crate::climbing::{Climb, Conduct, Dealt, Illegal, Move, Opening, Shapes, Table, Variant};
use crate::{BadDeal, Card, Entrant, Outcome, Pile, Seat, Seats};

/// One hand of Guandan, with every seat's cards.
pub type Guandan = Climb<State>;

impl Conduct for State {
    const ID: &'static str = "guandan";
    const SEATS: RangeInclusive<u8> = 4..=4;
    const DEFAULT_SEATS: u8 = 4;
    const HAS_PARTNERS: bool = true;
    const HAS_LEVELS: bool = true;

    type Rules = Rules;
    type Carry = Carry;
    type Start = Start;
    type Event = Event;
    /// By seat: the card that it has chosen to give, until the other has chosen too.
    type Hidden = [Option<Card>; 4];

    fn start(carry: &Carry, _: &[Entrant]) -> Start {
        carry.0
    }

    fn deck(_: &Rules, _: &Start) -> Pile {
        Pile::DECK
    }

    fn hand_size(_: &Rules, _: u8) -> usize {
        27
    }

    fn begin(
        opening: &Opening<'_, State>,
        dealt: &mut Dealt<Self::Hidden>,
        events: &mut Vec<Event>,
    ) -> Result<State, BadDeal> {
        let Start { level, levels, failures, last } = *opening.start;
        if !last.is_none_or(is_order) {
            return Err(BadDeal::Start("`last` names each of the four seats once"));
        }
        let rules = *opening.rules;
        let level = level.unwrap_or(rules.start_level);
        let levels = levels.unwrap_or([level; 2]);
        let exchange = match last {
            Some(last) if rules.tribute => Exchange::begin(last, &dealt.hands, events),
            _ => Exchange::default(),
        };
        if exchange.waiting.is_empty() {
            dealt.table.turn = Some(last.map_or(opening.first, |last| last[0]));
        }
        Ok(State { rules, level, levels, failures, last, exchange })
    }

    fn asked(&self) -> Seats {
        self.exchange.waiting
    }

    fn answers(view: &View) -> Vec<Move> {
        tribute::answers(view)
    }

    fn why_no_answer(view: &View, mv: Move) -> Illegal {
        match (mv, view.state.exchange.is_returning()) {
            (Move::Tribute(_), false) => Illegal::BadTribute,
            (Move::Return(_), true) => Illegal::BadReturn,
            _ => Illegal::WrongPhase,
        }
    }

    fn answer(
        &mut self,
        seat: Seat,
        mv: Move,
        dealt: &mut Dealt<Self::Hidden>,
        events: &mut Vec<Event>,
    ) {
        dealt.hidden[usize::from(seat)] = mv.cards().iter().next();
        self.exchange.waiting.remove(seat);
        if self.exchange.waiting.is_empty() {
            self.hand_over(dealt, events);
        }
    }

    fn open_to(&self, table: &Table, viewer: Option<Seat>) -> Seats {
        viewer.filter(|&seat| table.cards_of(seat) == 0).map(partner).into_iter().collect()
    }

    fn is_over(table: &Table) -> bool {
        (0..2).any(|seat| table.cards_of(seat) == 0 && table.cards_of(partner(seat)) == 0)
    }

    fn outcome(view: &View) -> Outcome {
        let Settlement { order, rise, .. } = Settlement::of(view);
        let rise = i64::from(rise);
        let score = |seat| if view.state.are_allied(seat, order[0]) { rise } else { -rise };
        Outcome::from_scores((0..4).map(score).collect())
    }

    fn carry_over(view: &View, _: &[u8], carry: &mut Carry) -> bool {
        let settlement = Settlement::of(view);
        *carry = settlement.carry();
        settlement.match_won
    }

    /// The highest bomb that the seat played.
    fn merit(view: &View) -> Option<(u32, Vec<Card>)> {
        let own =
            view.table.plays().filter(|(seat, play)| Some(*seat) == view.seat && play.is_bomb());
        let (_, best) = own.max_by_key(|(_, play)| (play.power.bomb, play.power.height))?;
        let merit = 16 * u32::from(best.power.bomb) + u32::from(best.power.height);
        Some((merit, view.state.shapes().in_order(best)))
    }

    fn is_sound(view: &View) -> bool {
        view.state.last.is_none_or(is_order) && view.state.exchange.is_sound()
    }
}

fn is_order(seats: [Seat; 4]) -> bool {
    Seats::from_iter(seats) == Seats::first(4)
}
