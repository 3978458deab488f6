//! High card: each seat has two cards and shows one in turn. The highest takes a point from each.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use paiyou_rules::*;
use serde::{Deserialize, Serialize};

use crate::sim::SimGame;

pub(crate) fn game() -> SimGame {
    game_of::<HighCard<false>>()
}

/// The same game, under an id that the first release has.
pub(crate) fn released_game() -> SimGame {
    game_of::<HighCard<true>>()
}

fn game_of<G: Game<View = View, Move = Show>>() -> SimGame {
    SimGame::of::<G>(|view, _, seed, _| Some(Show(view.hand?[seed as usize % 2])))
}

#[derive(Clone, Debug)]
pub(crate) struct HighCard<const IS_RELEASED: bool> {
    cards: Vec<Card>,
    shown: Vec<Option<Card>>,
    turn: Option<Seat>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NoOptions {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct View {
    hand: Option<[Card; 2]>,
    shown: Vec<Option<Card>>,
    my_turn: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Show(Card);

impl fmt::Display for Show {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Show {
    type Err = BadMove;

    fn from_str(text: &str) -> Result<Show, BadMove> {
        Ok(Show(text.parse()?))
    }
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
pub(crate) enum Illegal {
    #[error("not this seat's card or turn")]
    NotYours,
}

impl<const IS_RELEASED: bool> Game for HighCard<IS_RELEASED> {
    const ID: &'static str = if IS_RELEASED { FIRST_RELEASE_GAMES[0] } else { "high-card" };
    const SEATS: RangeInclusive<u8> = 2..=4;
    const DEFAULT_SEATS: u8 = 3;
    type Rules = NoOptions;
    /// The hands played so far.
    type Carry = u8;
    type Start = NoOptions;
    type Move = Show;
    type View = View;
    type Event = Card;
    type Illegal = Illegal;

    fn lineup(_: &NoOptions, _: &mut u8, entrants: &[Entrant]) -> Option<Lineup<NoOptions>> {
        Some(Lineup::of_all(entrants, NoOptions {}))
    }

    fn deck(_: &NoOptions, _: &NoOptions) -> Vec<Card> {
        Card::suited().take(12).collect()
    }

    fn layout(_: u8) -> Layout {
        Layout { hand: 2, open_ended: false }
    }

    fn deal(deal: &Deal<'_, Self>, _: &mut Events<Self>) -> Result<Self, BadDeal> {
        Ok(HighCard {
            cards: deal.cards.to_vec(),
            shown: vec![None; deal.seats.into()],
            turn: Some(deal.first),
        })
    }

    fn status(&self) -> Status {
        self.turn.map_or(Status::Over, |seat| Status::Waiting(Seats::only(seat)))
    }

    fn apply(&mut self, seat: Seat, mv: &Show, out: &mut Events<Self>) -> Result<(), Illegal> {
        Self::check(&self.view(Viewer::Seat(seat)), mv)?;
        self.shown[usize::from(seat)] = Some(mv.0);
        let next = (seat + 1) % self.shown.len() as u8;
        self.turn = self.shown[usize::from(next)].is_none().then_some(next);
        out.emit(|| mv.0);
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> View {
        let hand =
            viewer.seat().and_then(|seat| self.cards.chunks(2).nth(seat.into())?.try_into().ok());
        View {
            hand,
            shown: self.shown.clone(),
            my_turn: self.turn.is_some() && self.turn == viewer.seat(),
        }
    }

    fn may_know(&self, viewer: Viewer, place: usize) -> bool {
        let was_shown = self.turn.is_none() && self.shown.contains(&Some(self.cards[place]));
        viewer.seat() == Some(place as u8 / 2) || was_shown
    }

    fn outcome(&self) -> Option<Outcome> {
        let best = self.shown.iter().max().filter(|_| self.turn.is_none())?;
        let score = |card| if card == best { self.shown.len() as i64 - 1 } else { -1 };
        Some(Outcome::from_scores(self.shown.iter().map(score).collect()))
    }

    fn carry_over(&self, _: &[u8], hands: &mut u8) -> bool {
        *hands = hands.wrapping_add(1);
        false
    }

    fn is_sound(_: &View) -> bool {
        true
    }

    fn check(view: &View, mv: &Show) -> Result<(), Illegal> {
        let is_legal = view.my_turn && view.hand.is_some_and(|hand| hand.contains(&mv.0));
        if is_legal { Ok(()) } else { Err(Illegal::NotYours) }
    }

    fn fallback(view: &View) -> Show {
        Show(view.hand.map_or(Card::BIG_JOKER, |hand| hand[0]))
    }

    fn legal(view: &View) -> Vec<String> {
        view.hand.iter().flatten().filter(|_| view.my_turn).map(Card::to_string).collect()
    }
}
