//! What one climbing game has to say for itself.

use std::fmt::Debug;
use std::ops::RangeInclusive;

use super::{Illegal, Move, Play, Shapes, Table, View};
use crate::{BadDeal, BadRules, Card, Data, Entrant, Outcome, Pile, Seat, Seats};

/// A climbing game. Its value is what is public in a hand beside the plays: the house rules, a
/// level, a landlord. Only this crate implements it.
pub trait Variant: Conduct {
    /// What reads its cards.
    type Shapes: Shapes;

    /// The order of the cards in this hand, and the plays that they make.
    fn shapes(&self) -> Self::Shapes;

    /// Every card that was shuffled for this hand.
    fn cards(&self) -> Pile;

    /// Whether two seats win and lose together.
    fn are_allied(&self, one: Seat, other: Seat) -> bool {
        one == other
    }
}

/// What a hand starts from, beside the seats' cards.
pub struct Opening<'a, V: Conduct> {
    pub(crate) rules: &'a V::Rules,
    pub(crate) start: &'a V::Start,
    /// Drawn by lot.
    pub(crate) first: Seat,
    /// The cards that nobody was dealt.
    pub(crate) stock: &'a [Card],
}

/// The plays of a hand, with all that is hidden in it.
#[derive(Clone, Debug)]
pub struct Dealt<Hidden> {
    pub(crate) table: Table,
    pub(crate) hands: Vec<Pile>,
    pub(crate) hidden: Hidden,
}

impl<Hidden> Dealt<Hidden> {
    /// The seat that holds the card for which `order` is least.
    pub(crate) fn holder_of_lowest<K: Ord>(&self, order: fn(Card) -> K) -> Option<Seat> {
        let lowest = |&seat: &Seat| self.hands[usize::from(seat)].iter().map(order).min();
        (0..self.table.seats()).min_by_key(lowest)
    }

    /// Changes a seat's cards before the play.
    pub(crate) fn change_hand(&mut self, seat: Seat, change: impl FnOnce(Pile) -> Pile) {
        let seat = usize::from(seat);
        self.hands[seat] = change(self.hands[seat]);
        self.table.cards_left[seat] = self.hands[seat].len() as u8;
    }
}

/// The part of a [`Variant`] that only [`Climb`](super::Climb) calls. Items that are named as in
/// [`Game`](crate::Game) mean what they do there.
pub trait Conduct: Data {
    const ID: &'static str;
    const FAMILY: &'static str = Self::ID;
    const SEATS: RangeInclusive<u8>;
    const DEFAULT_SEATS: u8;
    const HAS_PARTNERS: bool = false;
    const HAS_LEVELS: bool = false;
    /// Whether a given deal may leave out the cards that nobody gets.
    const IS_OPEN_ENDED: bool = false;

    type Rules: Data + Default;
    type Carry: Data + Default;
    type Start: Data + Default;
    /// What can happen beside the plays.
    type Event: Data;
    /// What nobody may know, beside the hands.
    type Hidden: Clone + Debug + Default + Send + Sync;

    fn validate(_rules: &Self::Rules) -> Result<(), BadRules> {
        Ok(())
    }

    fn seats_for(_rules: &Self::Rules) -> RangeInclusive<u8> {
        Self::SEATS
    }

    /// What the next hand of these `entrants` starts from.
    fn start(carry: &Self::Carry, entrants: &[Entrant]) -> Self::Start;

    fn fit_start(_start: &mut Self::Start, _seats: u8) {}

    fn deck(rules: &Self::Rules, start: &Self::Start) -> Pile;

    /// How many cards each seat is dealt.
    fn hand_size(rules: &Self::Rules, seats: u8) -> usize;

    /// Begins a hand: names the leader in the table, or has somebody [asked](Self::asked).
    fn begin(
        opening: &Opening<'_, Self>,
        dealt: &mut Dealt<Self::Hidden>,
        events: &mut Vec<Self::Event>,
    ) -> Result<Self, BadDeal>;

    // What comes before the first lead.

    /// The seats that must answer before the play can start.
    fn asked(&self) -> Seats {
        Seats::NONE
    }

    /// What a seat that is asked may answer. The first is for one whose time has run out.
    fn answers(_view: &View<Self>) -> Vec<Move> {
        Vec::new()
    }

    /// Why `mv` is not among the answers.
    fn why_no_answer(_view: &View<Self>, _mv: Move) -> Illegal {
        Illegal::WrongPhase
    }

    /// Takes one of the [answers](Self::answers).
    fn answer(
        &mut self,
        _seat: Seat,
        _mv: Move,
        _dealt: &mut Dealt<Self::Hidden>,
        _events: &mut Vec<Self::Event>,
    ) {
    }

    // The play.

    /// Whether a seat's last cards may be short of kickers.
    fn may_be_short(&self, _is_lead: bool) -> bool {
        false
    }

    /// Whether a leader must say which shape it means, where its cards make two.
    fn asks_for_shape(&self) -> bool {
        false
    }

    /// Why `cards` make no play.
    fn why_no_shape(&self, _cards: Pile) -> Illegal {
        Illegal::NoShape
    }

    /// Refuses a play that beats the last one, or a follower's pass, for the game's own reasons.
    fn allows(_view: &View<Self>, _play: Option<Play>) -> Result<(), Illegal> {
        Ok(())
    }

    /// The seats whose cards `viewer` sees while the hand lasts, beside its own.
    fn open_to(&self, _table: &Table, _viewer: Option<Seat>) -> Seats {
        Seats::NONE
    }

    /// Whether all have seen the cards that nobody was dealt.
    fn is_stock_shown(&self) -> bool {
        false
    }

    fn is_over(table: &Table) -> bool {
        table.cards_left.contains(&0)
    }

    // The end.

    /// Of a hand that was played to its end, so that the view has every seat's cards.
    fn outcome(view: &View<Self>) -> Outcome;

    fn carry_over(_view: &View<Self>, _chairs: &[u8], _carry: &mut Self::Carry) -> bool {
        false
    }

    fn merit(view: &View<Self>) -> Option<(u32, Vec<Card>)>;

    /// Whether the game's own part of a decoded view can be used.
    fn is_sound(view: &View<Self>) -> bool;
}
