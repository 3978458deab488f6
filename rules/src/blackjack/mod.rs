//! 21点 Blackjack against the dealer.

mod moves;
mod options;
mod round;
mod view;

use std::ops::RangeInclusive;

pub use self::moves::{Illegal, Move};
pub use self::options::{Carry, Rules, Start};
pub use self::round::Blackjack;
pub use self::view::{Cards, Event, Fate, Hand, MOST_HANDS, Phase, Player, Table, View};
use crate::table::{MOST_CHIPS, seats_all, starting_stacks};
use crate::{
    BadDeal, BadRules, BuyIn, Card, Chips, Deal, Entrant, Events, Game, Layout, Lineup, Outcome,
    Rhythm, Seat, Seats, Status, Viewer,
};

const DEALER_MS: u16 = 700;
/// A small shoe is renewed early rather than start a round with fewer cards than this for each hand.
const RESERVE_PER_HAND: usize = 10;

impl Game for Blackjack {
    const ID: &'static str = "blackjack";
    const SEATS: RangeInclusive<u8> = 1..=6;
    const DEFAULT_SEATS: u8 = 1;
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

    fn rhythm(_: &Rules) -> Rhythm {
        Rhythm::DropIn
    }

    fn buy_in(rules: &Rules) -> Option<BuyIn> {
        Some(BuyIn::up_to(rules.buy_in(), rules.min_bet))
    }

    fn stack_of(carry: &Carry, chair: u8) -> Option<Chips> {
        carry.stacks.get(usize::from(chair)).copied()
    }

    fn set_stack(carry: &mut Carry, chair: u8, chips: Chips) {
        if let Some(stack) = carry.stacks.get_mut(usize::from(chair)) {
            *stack = chips;
        }
    }

    fn lineup(rules: &Rules, carry: &mut Carry, entrants: &[Entrant]) -> Option<Lineup<Start>> {
        if !seats_all(Self::SEATS, entrants) {
            return None;
        }
        let left = rules.shoe_size().saturating_sub(carry.discards.len());
        if 4 * left <= rules.shoe_size() || left < RESERVE_PER_HAND * (entrants.len() + 1) {
            carry.discards.clear();
        }
        let mut start = Start { discards: carry.discards.clone(), ..Start::default() };
        for (seat, entrant) in (0..).zip(entrants) {
            let stack = &mut carry.stacks[usize::from(entrant.chair)];
            if entrant.newcomer {
                *stack = rules.buy_in();
            } else if *stack < rules.min_bet {
                *stack = rules.buy_in();
                start.refilled.insert(seat);
            }
            start.stacks.push(MOST_CHIPS.min(*stack));
        }
        Some(Lineup::of_all(entrants, start))
    }

    fn deck(rules: &Rules, start: &Start) -> Vec<Card> {
        let mut copies = [rules.decks; Card::FACES];
        for card in &start.discards {
            let left = &mut copies[usize::from(card.index())];
            *left = left.saturating_sub(1);
        }
        let mut deck = Vec::with_capacity(rules.shoe_size());
        for (card, copies) in Card::suited().zip(copies) {
            deck.extend(std::iter::repeat_n(card, copies.into()));
        }
        deck
    }

    fn layout(_: u8) -> Layout {
        Layout { hand: 0, open_ended: true }
    }

    fn deal(deal: &Deal<'_, Self>, _: &mut Events<Self>) -> Result<Self, BadDeal> {
        let stacks = starting_stacks(&deal.start.stacks, deal.seats, deal.rules.buy_in())?;
        if stacks.iter().any(|&stack| stack < deal.rules.min_bet) {
            Err(BadDeal::Start("a stack is below the smallest bet"))
        } else if deal.cards.len() + deal.start.discards.len() != deal.rules.shoe_size() {
            Err(BadDeal::Start("the discards are not all from this shoe"))
        } else if deal.cards.len() < 2 * (stacks.len() + 1) {
            Err(BadDeal::Start("the shoe has too few cards for a round"))
        } else {
            Ok(Blackjack::new(deal, &stacks))
        }
    }

    fn status(&self) -> Status {
        match self.table.phase {
            Phase::Dealer => Status::Stepping { pause_ms: DEALER_MS, open: Seats::NONE },
            Phase::Over => Status::Over,
            _ => Status::Waiting(self.table.waiting),
        }
    }

    fn apply(&mut self, seat: Seat, mv: &Move, out: &mut Events<Self>) -> Result<(), Illegal> {
        self.table.judge(seat, *mv)?;
        self.perform(seat, *mv, out);
        Ok(())
    }

    fn advance(&mut self, out: &mut Events<Self>) {
        if self.table.phase == Phase::Dealer {
            self.step(out);
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        let seat = viewer.seat().filter(|&seat| usize::from(seat) < self.table.players.len());
        View { seat, table: self.table.clone(), result: self.scores() }
    }

    /// The undrawn cards are shuffled anew for the next round, so their order is no secret at the end.
    fn may_know(&self, _: Viewer, place: usize) -> bool {
        self.table.phase == Phase::Over || self.is_face_up(place)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.scores().map(Outcome::from_scores)
    }

    fn carry_over(&self, chairs: &[u8], carry: &mut Carry) -> bool {
        for (&chair, player) in chairs.iter().zip(&self.table.players) {
            if let Some(stack) = carry.stacks.get_mut(usize::from(chair)) {
                *stack = player.stack;
            }
        }
        carry.discards.extend(self.drawn());
        false
    }

    fn is_sound(view: &View) -> bool {
        view.is_sound()
    }

    fn check(view: &View, mv: &Move) -> Result<(), Illegal> {
        view.table.judge(view.seat.ok_or(Illegal::NotYourTurn)?, *mv)
    }

    fn fallback(view: &View) -> Move {
        match view.table.phase {
            Phase::Betting => Move::Bet(view.table.rules.min_bet),
            Phase::Insuring => Move::Decline,
            _ => Move::Stand,
        }
    }

    fn absent_move(view: &View) -> Option<Move> {
        (view.table.phase != Phase::Betting).then(|| Self::fallback(view))
    }

    fn has_stake(view: &View) -> bool {
        let player = view.seat.and_then(|seat| view.table.players.get(usize::from(seat)));
        player.is_some_and(|player| player.hands.iter().any(|hand| hand.fate.is_none()))
    }

    fn legal(view: &View) -> Vec<String> {
        let bets = view.bets().map(|range| format!("bet {}..{}", range.start(), range.end()));
        view.plain_moves().iter().map(Move::to_string).chain(bets).collect()
    }

    /// The highest total that won, and of those the one with the most cards.
    fn merit(view: &View) -> Option<(u32, Vec<Card>)> {
        let won = view.player()?.hands.iter().filter(|hand| hand.gain() > 0);
        won.map(|hand| (crate::total::merit(&hand.cards), hand.cards.to_vec())).max()
    }
}
