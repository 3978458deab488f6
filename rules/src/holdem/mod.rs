//! 德州扑克 No-limit Texas Hold'em, for cash or as a sit-and-go.

mod chances;
mod hand;
mod moves;
mod options;
mod phh;
mod session;
mod strength;
mod table;
mod view;

use std::ops::RangeInclusive;

pub use self::chances::Chance;
pub use self::hand::Holdem;
pub(crate) use self::hand::Poker;
pub use self::moves::{Illegal, Move};
pub use self::options::{Format, Rules};
pub use self::phh::phh;
pub(crate) use self::phh::{Forced, write_phh};
pub use self::session::{Carry, Start};
pub use self::strength::{Best, Category, Strength};
pub use self::table::{Act, Blinds, Deed, Phase, Player, Pot, Table};
pub use self::view::{Award, Event, Settlement, View};
use crate::table::{MOST_CHIPS, seats_all, starting_stacks};
use crate::{
    BadDeal, BadRules, BuyIn, Card, CardSet, Chips, Deal, Entrant, Events, Game, Layout, Lineup,
    Outcome, Rhythm, Seat, Seats, Status, Viewer,
};

const STREET_MS: u16 = 700;
const RUN_OUT_MS: u16 = 1100;

impl Game for Holdem {
    const ID: &'static str = "holdem";
    const SEATS: RangeInclusive<u8> = 2..=10;
    const DEFAULT_SEATS: u8 = 6;
    const IS_FOR_CHIPS: bool = true;

    type Rules = Rules;
    type Carry = Carry;
    type Start = Start;
    type Move = Move;
    type View = View;
    type Event = Event;
    type Illegal = Illegal;

    fn validate(rules: &Rules) -> Result<(), BadRules> {
        let some_chips = |chips| (1..=MOST_CHIPS).contains(&chips);
        BadRules::unless(some_chips(rules.big_blind), "big_blind", "from 1 to 10^12")?;
        let small_fits = (1..=rules.big_blind).contains(&rules.small_blind);
        BadRules::unless(small_fits, "small_blind", "from 1 to the big blind")?;
        BadRules::unless(rules.ante <= MOST_CHIPS, "ante", "from 0 to 10^12")?;
        BadRules::unless(some_chips(rules.stack), "stack", "from 1 to 10^12")?;
        BadRules::unless(rules.hands_per_level > 0, "hands_per_level", "from 1 to 255")
    }

    fn rhythm(rules: &Rules) -> Rhythm {
        match rules.format {
            Format::Cash => Rhythm::DropIn,
            Format::SitAndGo => Rhythm::Tournament,
        }
    }

    fn is_scored(rules: &Rules) -> bool {
        rules.format == Format::Cash
    }

    fn has_own_end(rules: &Rules) -> bool {
        rules.format == Format::SitAndGo
    }

    fn buy_in(rules: &Rules) -> Option<BuyIn> {
        let least_to_play = rules.big_blind.min(rules.stack);
        (rules.format == Format::Cash).then(|| BuyIn::up_to(rules.stack, least_to_play))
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
        carry.dealt_in.remove(chair);
    }

    fn lineup(rules: &Rules, carry: &mut Carry, entrants: &[Entrant]) -> Option<Lineup<Start>> {
        if !seats_all(Self::SEATS, entrants) {
            return None;
        }
        Some(carry.lineup(rules, entrants))
    }

    fn deck(_: &Rules, _: &Start) -> Vec<Card> {
        Card::suited().collect()
    }

    fn layout(_: u8) -> Layout {
        Layout { hand: 2, open_ended: true }
    }

    fn fixed_first(start: &Start) -> Option<Seat> {
        start.button
    }

    fn deal(deal: &Deal<'_, Self>, out: &mut Events<Self>) -> Result<Self, BadDeal> {
        if deal.start.button.is_some_and(|button| button != deal.first) {
            return Err(BadDeal::Start("the button is not the first seat"));
        }
        let stacks = starting_stacks(&deal.start.stacks, deal.seats, deal.rules.stack)?;
        Ok(Holdem::new(deal, &stacks, deal.rules.blinds_at(deal.start.level), out))
    }

    fn status(&self) -> Status {
        match self.table.phase {
            Phase::Betting | Phase::Showdown => Status::Waiting(self.table.waiting),
            Phase::Dealing => Status::Stepping { pause_ms: STREET_MS, open: Seats::NONE },
            Phase::RunOut => Status::Stepping { pause_ms: RUN_OUT_MS, open: Seats::NONE },
            Phase::Over => Status::Over,
        }
    }

    fn apply(&mut self, seat: Seat, mv: &Move, out: &mut Events<Self>) -> Result<(), Illegal> {
        self.table.judge(seat, *mv)?;
        self.perform(seat, *mv, out);
        Ok(())
    }

    fn advance(&mut self, out: &mut Events<Self>) {
        self.step(out);
    }

    fn view(&self, viewer: Viewer) -> View {
        let seat = viewer.seat().filter(|seat| *seat < self.table.seats());
        let hand = seat.map_or(CardSet::EMPTY, |seat| self.hands[usize::from(seat)]);
        View { seat, hand, table: self.table.clone(), result: self.result.clone() }
    }

    fn may_know(&self, viewer: Viewer, place: usize) -> bool {
        match self.table.players.get(place / 2) {
            Some(player) => viewer == Viewer::Seat((place / 2) as Seat) || !player.shown.is_empty(),
            None => place - 2 * self.table.players.len() < self.table.board.len(),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.result.as_ref().map(|result| Outcome::from_scores(result.scores.clone()))
    }

    fn carry_over(&self, chairs: &[u8], carry: &mut Carry) -> bool {
        carry.record_hand(&self.table, chairs)
    }

    fn is_sound(view: &View) -> bool {
        view.is_sound()
    }

    fn check(view: &View, mv: &Move) -> Result<(), Illegal> {
        view.table.judge(view.seat.ok_or(Illegal::NotYourTurn)?, *mv)
    }

    fn fallback(view: &View) -> Move {
        match view.table.phase {
            Phase::Showdown if view.is_beaten() => Move::Muck,
            Phase::Showdown => Move::Show,
            _ if view.seat.is_some_and(|seat| view.table.to_call(seat) > 0) => Move::Fold,
            _ => Move::Check,
        }
    }

    fn has_stake(view: &View) -> bool {
        let player = view.seat.and_then(|seat| view.table.players.get(usize::from(seat)));
        player.is_some_and(|player| !player.folded && player.staked > 0)
    }

    fn legal(view: &View) -> Vec<String> {
        let raises = view.raises().map(|range| format!("raise {}..{}", range.start(), range.end()));
        view.plain_moves().iter().map(Move::to_string).chain(raises).collect()
    }

    /// The best five of a hand that saw the flop and was not folded.
    fn merit(view: &View) -> Option<(u32, Vec<Card>)> {
        let stayed = |&seat: &Seat| view.table.contenders().contains(seat);
        let best = view.best_of(view.seat.filter(stayed)?).filter(|best| best.cards.len() == 5)?;
        Some((Strength::of(CardSet::from(&best.cards[..])).value().into(), best.cards))
    }
}
