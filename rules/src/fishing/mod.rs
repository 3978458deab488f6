//! 钓鱼 Fishing: catch table cards with your own, to make fourteen.

mod moves;
mod values;
mod view;

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

pub use self::moves::{Illegal, Move};
pub use self::values::{TARGET, baits, points, value};
use self::view::HAND;
pub use self::view::{Event, Player, Settlement, Table, View};
use crate::{
    BadDeal, Card, CardSet, Deal, Entrant, Events, Game, Layout, Lineup, NoRules, NoStart, Outcome,
    Seat, Seats, Status, Viewer,
};

/// The game has no options.
pub type Rules = NoRules;

/// One hand of Fishing, with every seat's cards and the stock.
#[derive(Clone, Debug)]
pub struct Fishing {
    table: Table,
    hands: ArrayVec<CardSet, 6>,
    /// The stock is the last `table.stock` of these.
    cards: ArrayVec<Card, 52>,
    /// By place: the seat that drew it. The others were turned up, or are still in the stock.
    owners: [Option<Seat>; 52],
}

impl Fishing {
    /// A hand that fits a sound `view`, for a bot to play out. `hidden` gives the other seats' cards
    /// in order, and then the stock.
    pub fn imagine(view: &View, hidden: &[Card]) -> Fishing {
        let mut hidden = hidden.iter().copied();
        let hand_of = |(seat, player): (Seat, &Player)| match view.seat {
            Some(own) if own == seat => view.hand,
            _ => hidden.by_ref().take(player.held.into()).collect(),
        };
        let hands = (0..).zip(&view.table.players).map(hand_of).collect();
        let cards: ArrayVec<Card, 52> = hidden.take(view.table.stock.into()).collect();
        let table = Table { stock: cards.len() as u8, ..view.table.clone() };
        Fishing { table, hands, cards, owners: [None; 52] }
    }

    /// What is public, without the copy that a view makes.
    pub const fn table(&self) -> &Table {
        &self.table
    }

    /// The cards of the seat in turn, for playouts that have no use for a view.
    pub fn hand_in_turn(&self) -> CardSet {
        self.table.turn.map_or(CardSet::EMPTY, |seat| self.hands[usize::from(seat)])
    }

    fn drawn(&self) -> usize {
        self.cards.len() - usize::from(self.table.stock)
    }

    fn draw(&mut self, owner: Option<Seat>) -> Option<Card> {
        let place = self.drawn();
        let card = *self.cards.get(place)?;
        self.owners[place] = owner;
        self.table.stock -= 1;
        Some(card)
    }

    /// Fills the table, putting the new cards in from place `at`.
    fn fill_pond(&mut self, mut at: usize, out: &mut Events<Self>) {
        while !self.table.pond.is_full()
            && let Some(card) = self.draw(None)
        {
            self.table.pond.insert(at, card);
            at += 1;
            out.emit(|| Event::Turned { card });
        }
    }

    /// Returns how many cards the seat drew.
    fn fill_hand(&mut self, seat: Seat) -> u8 {
        let index = usize::from(seat);
        let drawn: CardSet =
            (self.hands[index].len()..HAND).map_while(|_| self.draw(Some(seat))).collect();
        self.hands[index] |= drawn;
        self.table.players[index].held = self.hands[index].len() as u8;
        drawn.len() as u8
    }

    fn catch(&mut self, seat: Seat, fish: Card, with: CardSet, out: &mut Events<Self>) {
        let index = usize::from(seat);
        let at = self.table.pond.iter().position(|&card| card == fish).unwrap_or(0);
        self.table.pond.remove(at);
        self.table.passes = 0;
        self.hands[index] -= with;
        self.table.players[index].caught |= with | CardSet::only(fish);
        out.emit(|| Event::Caught { seat, fish, with });
        self.fill_pond(at, out);
        let count = self.fill_hand(seat);
        if count > 0 {
            self.table.players[index].passed_on = CardSet::EMPTY;
            out.emit(|| Event::Drew { seat, count });
        }
    }

    fn pass(&mut self, seat: Seat, out: &mut Events<Self>) {
        let table = &mut self.table;
        let cards = CardSet::from(&table.pond[..]);
        table.players[usize::from(seat)].passed_on |= cards;
        table.passes += 1;
        out.emit(|| Event::Passed { seat });
        if usize::from(table.passes) < table.players.len() {
            return;
        }
        if table.stock == 0 {
            table.turn = None;
            out.emit(|| Event::Ended);
            return;
        }
        table.pond.clear();
        table.passes = 0;
        table.thrown_away |= cards;
        out.emit(|| Event::ThrownAway { cards });
        self.fill_pond(0, out);
    }

    fn settlement(&self) -> Option<Settlement> {
        self.table.turn.is_none().then(|| Settlement {
            hands: self.hands.to_vec(),
            scores: self.table.players.iter().map(|player| player.points().into()).collect(),
        })
    }
}

impl Game for Fishing {
    const ID: &'static str = "fishing";
    const SEATS: RangeInclusive<u8> = 2..=6;
    const DEFAULT_SEATS: u8 = 2;

    type Rules = Rules;
    type Carry = ();
    type Start = NoStart;
    type Move = Move;
    type View = View;
    type Event = Event;
    type Illegal = Illegal;

    fn lineup(_: &Rules, _: &mut (), entrants: &[Entrant]) -> Option<Lineup<NoStart>> {
        NoStart::lineup(Self::SEATS, entrants)
    }

    fn deck(_: &Rules, _: &NoStart) -> Vec<Card> {
        Card::suited().collect()
    }

    fn layout(_: u8) -> Layout {
        Layout { hand: HAND, open_ended: false }
    }

    fn deal(deal: &Deal<'_, Self>, out: &mut Events<Self>) -> Result<Self, BadDeal> {
        let cards: ArrayVec<Card, 52> = deal.cards.iter().copied().take(52).collect();
        let table = Table {
            turn: Some(deal.first),
            players: (0..deal.seats).map(|_| Player::default()).collect(),
            pond: ArrayVec::new(),
            stock: cards.len() as u8,
            thrown_away: CardSet::EMPTY,
            passes: 0,
        };
        let hands = (0..deal.seats).map(|_| CardSet::EMPTY).collect();
        let mut game = Fishing { table, hands, cards, owners: [None; 52] };
        for seat in 0..deal.seats {
            game.fill_hand(seat);
        }
        out.emit(|| Event::Dealt);
        game.fill_pond(0, out);
        Ok(game)
    }

    fn status(&self) -> Status {
        self.table.turn.map_or(Status::Over, |seat| Status::Waiting(Seats::only(seat)))
    }

    fn apply(&mut self, seat: Seat, mv: &Move, out: &mut Events<Self>) -> Result<(), Illegal> {
        self.table.judge(seat, self.hand_in_turn(), *mv)?;
        self.table.turn = Some((seat + 1) % self.hands.len() as Seat);
        match *mv {
            Move::Catch { fish, with } => self.catch(seat, fish, with, out),
            Move::Pass => self.pass(seat, out),
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> View {
        let seat = viewer.seat().filter(|&seat| usize::from(seat) < self.hands.len());
        let hand = seat.map_or(CardSet::EMPTY, |seat| self.hands[usize::from(seat)]);
        View { seat, hand, table: self.table.clone(), result: self.settlement() }
    }

    fn may_know(&self, viewer: Viewer, place: usize) -> bool {
        let own = |owner| self.table.turn.is_none() || viewer == Viewer::Seat(owner);
        place < self.drawn() && self.owners[place].is_none_or(own)
    }

    fn outcome(&self) -> Option<Outcome> {
        let scores = self.settlement()?.scores;
        let best = scores.iter().max();
        let winners = (0..).zip(&scores).filter(|(_, score)| Some(*score) == best);
        Some(Outcome { winners: winners.map(|(seat, _)| seat).collect(), scores, redeal: false })
    }

    fn is_sound(view: &View) -> bool {
        view.is_sound()
    }

    fn check(view: &View, mv: &Move) -> Result<(), Illegal> {
        view.table.judge(view.seat.ok_or(Illegal::NotYourTurn)?, view.hand, *mv)
    }

    fn fallback(view: &View) -> Move {
        let catches = view.table.catches(view.hand);
        let smallest = catches.min_by_key(|&(fish, with)| points(with | CardSet::only(fish)));
        smallest.map_or(Move::Pass, |(fish, with)| Move::Catch { fish, with })
    }

    fn legal(view: &View) -> Vec<String> {
        view.moves().iter().map(Move::to_string).collect()
    }

    /// The seat's points, with its catch.
    fn merit(view: &View) -> Option<(u32, Vec<Card>)> {
        let mut cards = view.table.players.get(usize::from(view.seat?))?.caught.to_vec();
        cards.sort_by_key(|card| card.suit());
        (!cards.is_empty()).then(|| (points(CardSet::from(&cards[..])), cards))
    }
}
