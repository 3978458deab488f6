//! A hand of any climbing game.

use std::ops::RangeInclusive;

use super::{Dealt, Event, Illegal, Move, Opening, Play, Table, Variant, View};
use crate::table::seats_all;
use crate::{
    BadDeal, BadRules, Card, Deal, Entrant, Events, Game, Layout, Lineup, Outcome, Pile, Seat,
    Seats, Status, Viewer,
};

/// One hand of the game `V`, with every seat's cards.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Climb<V: Variant> {
    state: V,
    dealt: Dealt<V::Hidden>,
    hand_size: usize,
}

impl<V: Variant> Climb<V> {
    /// The seats whose cards `viewer` sees, beside its own.
    fn open_to(&self, viewer: Option<Seat>) -> Seats {
        let table = &self.dealt.table;
        if table.is_finished() {
            Seats::first(table.seats())
        } else {
            self.state.open_to(table, viewer)
        }
    }

    fn seat_of(&self, viewer: Viewer) -> Option<Seat> {
        viewer.seat().filter(|&seat| seat < self.dealt.table.seats())
    }

    fn take_turn(&mut self, seat: Seat, play: Option<Play>, out: &mut Events<Self>) {
        let Dealt { table, hands, .. } = &mut self.dealt;
        table.take(seat, play);
        let Some(play) = play else { return out.emit(|| Event::Passed { seat }) };
        let hand = &mut hands[usize::from(seat)];
        *hand = *hand - play.cards;
        out.emit(|| Event::Played { seat, play });
        if hand.is_empty() {
            out.emit(|| Event::Out { seat });
        }
        if V::is_over(table) {
            table.finish();
        }
    }
}

fn report<V: Variant>(events: Vec<V::Event>, out: &mut Events<Climb<V>>) {
    for event in events {
        out.emit(|| Event::Own(event));
    }
}

impl<V: Variant> Game for Climb<V> {
    const ID: &'static str = V::ID;
    const FAMILY: &'static str = V::FAMILY;
    const SEATS: RangeInclusive<u8> = V::SEATS;
    const DEFAULT_SEATS: u8 = V::DEFAULT_SEATS;
    const HAS_PARTNERS: bool = V::HAS_PARTNERS;
    const HAS_LEVELS: bool = V::HAS_LEVELS;

    type Rules = V::Rules;
    type Carry = V::Carry;
    type Start = V::Start;
    type Move = Move;
    type View = View<V>;
    type Event = Event<V::Event>;
    type Illegal = Illegal;

    fn validate(rules: &V::Rules) -> Result<(), BadRules> {
        V::validate(rules)
    }

    fn seats_for(rules: &V::Rules) -> RangeInclusive<u8> {
        V::seats_for(rules)
    }

    fn has_own_end(_: &V::Rules) -> bool {
        V::HAS_LEVELS
    }

    fn lineup(
        rules: &V::Rules,
        carry: &mut V::Carry,
        entrants: &[Entrant],
    ) -> Option<Lineup<V::Start>> {
        let lineup = || Lineup::of_all(entrants, V::start(carry, entrants));
        seats_all(V::seats_for(rules), entrants).then(lineup)
    }

    fn fit_start(start: &mut V::Start, seats: u8) {
        V::fit_start(start, seats);
    }

    fn deck(rules: &V::Rules, start: &V::Start) -> Vec<Card> {
        V::deck(rules, start).into()
    }

    fn layout(seats: u8) -> Layout {
        Self::layout_for(&V::Rules::default(), seats)
    }

    fn layout_for(rules: &V::Rules, seats: u8) -> Layout {
        Layout { hand: V::hand_size(rules, seats), open_ended: V::IS_OPEN_ENDED }
    }

    fn deal(deal: &Deal<'_, Self>, out: &mut Events<Self>) -> Result<Self, BadDeal> {
        let Deal { rules, start, seats, first, cards, .. } = *deal;
        let hand_size = V::hand_size(rules, seats);
        let (held, stock) = cards
            .split_at_checked(hand_size * usize::from(seats))
            .ok_or(BadDeal::Start("the deck is too small for so many seats"))?;
        let hands = held.chunks(hand_size).map(|cards| cards.iter().copied().collect()).collect();
        let cards_left = vec![hand_size as u8; seats.into()];
        let table = Table { turn: None, to_beat: None, cards_left, turns: Vec::new() };
        let mut dealt = Dealt { table, hands, hidden: V::Hidden::default() };
        let mut events = Vec::new();
        let state = V::begin(&Opening { rules, start, first, stock }, &mut dealt, &mut events)?;
        out.emit(|| Event::Dealt);
        report(events, out);
        Ok(Climb { state, dealt, hand_size })
    }

    fn status(&self) -> Status {
        let waiting = self.dealt.table.turn.map_or(self.state.asked(), Seats::only);
        if waiting.is_empty() { Status::Over } else { Status::Waiting(waiting) }
    }

    fn apply(&mut self, seat: Seat, mv: &Move, out: &mut Events<Self>) -> Result<(), Illegal> {
        let view = self.view(Viewer::Seat(seat));
        let play = view.judge(*mv)?;
        if view.is_asked() {
            let mut events = Vec::new();
            self.state.answer(seat, *mv, &mut self.dealt, &mut events);
            report(events, out);
        } else {
            self.take_turn(seat, play, out);
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> View<V> {
        let seat = self.seat_of(viewer);
        let hand_of = |seat: Seat| self.dealt.hands[usize::from(seat)];
        let open = self.open_to(seat).iter().filter(|&other| Some(other) != seat);
        View {
            seat,
            hand: seat.map_or(Pile::EMPTY, hand_of),
            open: open.map(|other| (other, hand_of(other))).collect(),
            table: self.dealt.table.clone(),
            state: self.state.clone(),
        }
    }

    fn may_know(&self, viewer: Viewer, place: usize) -> bool {
        let owner = place / self.hand_size;
        if owner >= self.dealt.hands.len() {
            return self.state.is_stock_shown();
        }
        let seat = self.seat_of(viewer);
        seat == Some(owner as Seat) || self.open_to(seat).contains(owner as Seat)
    }

    /// Seats that pay or return at the same time do not see each other's choice.
    fn is_secret(mv: &Move) -> bool {
        matches!(mv, Move::Tribute(_) | Move::Return(_))
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.dealt.table.is_finished() {
            return Some(V::outcome(&self.view(Viewer::Spectator)));
        }
        let scores = vec![0; self.dealt.hands.len()];
        let nobody_played = Outcome { scores, winners: Seats::NONE, redeal: true };
        (self.status() == Status::Over).then_some(nobody_played)
    }

    fn carry_over(&self, chairs: &[u8], carry: &mut V::Carry) -> bool {
        self.dealt.table.is_finished()
            && V::carry_over(&self.view(Viewer::Spectator), chairs, carry)
    }

    fn is_sound(view: &View<V>) -> bool {
        view.is_sound()
    }

    fn check(view: &View<V>, mv: &Move) -> Result<(), Illegal> {
        view.judge(*mv).map(drop)
    }

    fn fallback(view: &View<V>) -> Move {
        view.smallest_move()
    }

    fn legal(view: &View<V>) -> Vec<String> {
        view.moves().iter().map(Move::to_string).collect()
    }

    fn merit(view: &View<V>) -> Option<(u32, Vec<Card>)> {
        V::merit(view).filter(|_| view.table.is_finished())
    }
}
