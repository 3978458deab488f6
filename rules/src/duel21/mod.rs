//! 21点对决: players draw toward 21 against each other, each with one card face down.

mod view;

use std::ops::RangeInclusive;

pub use self::view::{Event, Illegal, Move, Player, Standing, Table, View};
use crate::{
    BadDeal, Card, Deal, Entrant, Events, Game, Layout, Lineup, NoRules, NoStart, Outcome, Rhythm,
    Seat, Seats, Status, Total, Viewer,
};

/// The game has no options.
pub type Rules = NoRules;

/// One hand of 21点对决, with the face-down cards and the stock.
#[derive(Clone, Debug)]
pub struct Duel21 {
    table: Table,
    /// Each seat's face-down card, then the stock. Six hands cannot use it up.
    cards: Vec<Card>,
}

impl Duel21 {
    fn drawn(&self) -> usize {
        self.cards.len() - self.table.stock()
    }

    fn total(&self, seat: usize) -> Total {
        Total::of(self.table.players[seat].open.iter().chain([&self.cards[seat]]))
    }

    fn hit(&mut self, seat: Seat, out: &mut Events<Self>) {
        let index = usize::from(seat);
        let card = self.cards[self.drawn()];
        self.table.players[index].open.push(card);
        out.emit(|| Event::Drew { seat, card });
        if self.total(index).is_bust() {
            let player = &mut self.table.players[index];
            let hole = self.cards[index];
            player.standing = Standing::Bust;
            player.hole = Some(hole);
            out.emit(|| Event::Bust { seat, hole });
        }
    }

    fn pass_turn(&mut self, from: Seat, out: &mut Events<Self>) {
        let players = &mut self.table.players;
        let seats = players.len() as Seat;
        let contested = players.iter().filter(|it| it.standing != Standing::Bust).count() > 1;
        let drawing = |&seat: &Seat| players[usize::from(seat)].standing == Standing::Drawing;
        let next = (1..=seats).map(|step| (from + step) % seats).find(drawing);
        self.table.turn = if contested { next } else { None };
        if self.table.turn.is_none() {
            for (player, &hole) in players.iter_mut().zip(&self.cards) {
                player.hole = Some(hole);
            }
            out.emit(|| Event::Showdown);
        }
    }

    fn scores(&self) -> Option<Vec<i64>> {
        if self.table.turn.is_some() {
            return None;
        }
        let seats = self.table.players.len();
        let totals = (0..seats).map(|seat| Some(self.total(seat).points).filter(|&it| it <= 21));
        let best = totals.clone().max()?;
        let winners = totals.clone().filter(|&total| total == best).count() as i64;
        Some(
            totals
                .map(|total| if total == best { seats as i64 - winners } else { -winners })
                .collect(),
        )
    }
}

impl Game for Duel21 {
    const ID: &'static str = "duel21";
    const SEATS: RangeInclusive<u8> = 2..=6;
    const DEFAULT_SEATS: u8 = 2;

    type Rules = Rules;
    type Carry = ();
    type Start = NoStart;
    type Move = Move;
    type View = View;
    type Event = Event;
    type Illegal = Illegal;

    fn rhythm(_: &Rules) -> Rhythm {
        Rhythm::AnyoneStarts
    }

    fn lineup(_: &Rules, _: &mut (), entrants: &[Entrant]) -> Option<Lineup<NoStart>> {
        NoStart::lineup(Self::SEATS, entrants)
    }

    fn deck(_: &Rules, _: &NoStart) -> Vec<Card> {
        Card::suited().collect()
    }

    fn layout(_: u8) -> Layout {
        Layout { hand: 1, open_ended: true }
    }

    fn deal(deal: &Deal<'_, Self>, out: &mut Events<Self>) -> Result<Self, BadDeal> {
        let players = vec![Player::default(); deal.seats.into()];
        out.emit(|| Event::Dealt);
        Ok(Duel21 { table: Table { turn: Some(deal.first), players }, cards: deal.cards.to_vec() })
    }

    fn status(&self) -> Status {
        self.table.turn.map_or(Status::Over, |seat| Status::Waiting(Seats::only(seat)))
    }

    fn apply(&mut self, seat: Seat, mv: &Move, out: &mut Events<Self>) -> Result<(), Illegal> {
        match mv {
            _ if self.table.turn != Some(seat) => return Err(Illegal::NotYourTurn),
            Move::Hit => self.hit(seat, out),
            Move::Stand => {
                self.table.players[usize::from(seat)].standing = Standing::Stood;
                out.emit(|| Event::Stood { seat });
            }
        }
        self.pass_turn(seat, out);
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> View {
        let seat = viewer.seat().filter(|&seat| usize::from(seat) < self.table.players.len());
        let hole = seat.map(|seat| self.cards[usize::from(seat)]);
        View { seat, hole, table: self.table.clone(), result: self.scores() }
    }

    fn may_know(&self, viewer: Viewer, place: usize) -> bool {
        match self.table.players.get(place) {
            Some(player) => player.hole.is_some() || viewer == Viewer::Seat(place as Seat),
            None => place < self.drawn(),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.scores().map(Outcome::from_scores)
    }

    fn is_sound(view: &View) -> bool {
        view.is_sound()
    }

    fn check(view: &View, _: &Move) -> Result<(), Illegal> {
        if view.is_my_turn() { Ok(()) } else { Err(Illegal::NotYourTurn) }
    }

    fn fallback(_: &View) -> Move {
        Move::Stand
    }

    fn legal(view: &View) -> Vec<String> {
        if !view.is_my_turn() {
            return Vec::new();
        }
        vec![Move::Hit.to_string(), Move::Stand.to_string()]
    }

    /// A winning total, and then its number of cards.
    fn merit(view: &View) -> Option<(u32, Vec<Card>)> {
        let seat = view.seat?;
        let won = *view.result.as_ref()?.get(usize::from(seat))? > 0;
        let cards = view.cards_of(seat);
        won.then(|| (crate::total::merit(&cards), cards))
    }
}
