//! What every game provides.

use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{
    BadDeal, BadMove, BadRules, BuyIn, Card, Chips, Entrant, Lineup, Rhythm, Seat, Seats, Viewer,
};

/// Plain data that survives both JSON and postcard.
pub trait Data:
    Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
}

impl<T> Data for T where
    T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
}

/// The ids of the first release's games. Their rules, views, events, carries and scores never
/// change, since every client checks its host against its own copy of them.
pub const FIRST_RELEASE_GAMES: [&str; 7] =
    ["doudizhu", "bigtwo", "holdem", "blackjack", "duel21", "fishing", "tractor"];

/// One hand of a game.
///
/// A table calls [`lineup`](Game::lineup), shuffles [`deck`](Game::deck), calls [`deal`](Game::deal),
/// then [`apply`](Game::apply) and [`advance`](Game::advance) as [`status`](Game::status) directs,
/// and ends with [`carry_over`](Game::carry_over).
pub trait Game: Clone + Debug + Send + Sync + 'static {
    /// The name in records and in the referee protocol.
    const ID: &'static str;
    /// How many can be dealt in.
    const SEATS: RangeInclusive<u8>;
    /// How many play where nobody says otherwise.
    const DEFAULT_SEATS: u8;
    /// Whether seats bet chips of their own. Nobody else may do that for them.
    const IS_FOR_CHIPS: bool = false;
    /// The id of the game as players know it. Ids of one family share a ranking and a score sheet.
    const FAMILY: &'static str = Self::ID;
    /// Whether those who sit opposite each other are partners for a whole match.
    const HAS_PARTNERS: bool = false;
    /// Whether sides climb levels, so that the winners of a match's last hand win the match,
    /// whatever the totals.
    const HAS_LEVELS: bool = false;

    /// The house rules. In JSON, absent options take their defaults and unknown ones are refused.
    type Rules: Data + Default;
    /// What a table keeps between hands, by chair: stacks, levels, a shoe. All of it is public.
    type Carry: Data + Default;
    /// The position that one hand starts from, by seat: the referee's `start`. All of it is public.
    type Start: Data + Default;
    /// Written and read in the referee's notation.
    type Move: Clone + Debug + PartialEq + Display + FromStr<Err = BadMove> + Send + Sync + 'static;
    /// All that one viewer may know, built up from what is public and what its seat holds.
    type View: Data;
    /// Something that everyone at the table sees happen. Private cards travel in views alone.
    type Event: Data;
    /// Why a move is refused. Converts to a short code; the message is for programmers.
    type Illegal: std::error::Error + Clone + PartialEq + Into<&'static str> + strum::VariantNames;

    /// Refuses options that are out of range or contradict each other.
    fn validate(_rules: &Self::Rules) -> Result<(), BadRules> {
        Ok(())
    }

    /// How many can play under these rules: all of [`SEATS`](Game::SEATS), or some of them.
    fn seats_for(_rules: &Self::Rules) -> RangeInclusive<u8> {
        Self::SEATS
    }

    /// [`HAS_PARTNERS`](Game::HAS_PARTNERS), where the house rules have a say in it.
    fn has_partners(_rules: &Self::Rules) -> bool {
        Self::HAS_PARTNERS
    }

    /// When a table under these rules deals its next hand.
    fn rhythm(_rules: &Self::Rules) -> Rhythm {
        Rhythm::FullTable
    }

    /// Whether a hand's scores are points to keep. A tournament's chips are not.
    fn is_scored(_rules: &Self::Rules) -> bool {
        true
    }

    /// Whether [`carry_over`](Game::carry_over) can end a match under these rules.
    fn has_own_end(_rules: &Self::Rules) -> bool {
        false
    }

    /// The terms on which chips are bought; `None` where none can be.
    fn buy_in(_rules: &Self::Rules) -> Option<BuyIn> {
        None
    }

    /// The chips that `carry` holds for a chair; `None` in a game without stacks.
    fn stack_of(_carry: &Self::Carry, _chair: u8) -> Option<Chips> {
        None
    }

    /// Gives a chair the stack that its player has brought, or has topped up to.
    /// The table then enters that player as no [newcomer](Entrant::newcomer).
    fn set_stack(_carry: &mut Self::Carry, _chair: u8, _chips: Chips) {}

    /// Someone who brings a stack has taken the chair, so its place in the blinds is not theirs.
    fn change_player(_carry: &mut Self::Carry, _chair: u8) {}

    /// How many minutes of play each level of the stakes lasts, where they rise with time.
    fn level_minutes(_rules: &Self::Rules) -> Option<u16> {
        None
    }

    /// Sets the level, from 0, that the table's clock has reached.
    fn set_level(_carry: &mut Self::Carry, _level: u8) {}

    /// Chooses the next hand's players from `entrants`, which ascend by chair.
    /// `None`, with `carry` unchanged, if there are too few.
    fn lineup(
        rules: &Self::Rules,
        carry: &mut Self::Carry,
        entrants: &[Entrant],
    ) -> Option<Lineup<Self::Start>>;

    /// The cards to shuffle for this hand, in an order that depends on nothing hidden.
    fn deck(rules: &Self::Rules, start: &Self::Start) -> Vec<Card>;

    /// How the shuffled deck is given out.
    fn layout(seats: u8) -> Layout;

    /// The same, where the house rules have a say in it.
    fn layout_for(_rules: &Self::Rules, seats: u8) -> Layout {
        Self::layout(seats)
    }

    /// Adds to a start that no [`lineup`](Game::lineup) made what follows from the number of seats.
    fn fit_start(_start: &mut Self::Start, _seats: u8) {}

    /// The first seat where the position fixes it (the button, the dealer); else it is drawn by lot.
    fn fixed_first(_start: &Self::Start) -> Option<Seat> {
        None
    }

    /// Starts a hand. All chance enters here. Call it through [`Deal::begin`], which checks the
    /// rules, the number of seats, the first seat and the cards beforehand.
    fn deal(deal: &Deal<'_, Self>, out: &mut Events<Self>) -> Result<Self, BadDeal>;

    /// Who must act, or whether the game's own step is due.
    fn status(&self) -> Status;

    /// Makes a move. A refused one changes nothing and reports no event.
    fn apply(
        &mut self,
        seat: Seat,
        mv: &Self::Move,
        out: &mut Events<Self>,
    ) -> Result<(), Self::Illegal>;

    /// Takes the step that [`Status::Stepping`] announced. Does nothing at other times.
    fn advance(&mut self, _out: &mut Events<Self>) {}

    /// What `viewer` may know now. A seat that was not dealt in sees what a spectator does.
    fn view(&self, viewer: Viewer) -> Self::View;

    /// Whether `viewer` may know which card lay at `place` in the shuffled deck: its own cards and
    /// those turned up from the stock, and once the hand is over, all that were played or shown.
    /// The places known at the end must be enough to replay every view that the viewer had.
    fn may_know(&self, viewer: Viewer, place: usize) -> bool;

    /// Whether other seats are kept from seeing this move until the hand is over.
    fn is_secret(_mv: &Self::Move) -> bool {
        false
    }

    /// How the hand ended; `None` until it is over.
    fn outcome(&self) -> Option<Outcome>;

    /// Writes a finished hand into the table's carry. Returns whether that ended a match, in
    /// which case the carry is left ready for a new one.
    fn carry_over(&self, _chairs: &[u8], _carry: &mut Self::Carry) -> bool {
        false
    }

    // The rest take no `self`, so they cannot read a hidden card. A view may come from a stranger's
    // host, so none of them may panic on one that `is_sound`.

    /// Whether a decoded view is consistent enough to use: seats in range, lists of the right length.
    fn is_sound(view: &Self::View) -> bool;

    /// Agrees with [`apply`](Game::apply) for the view's seat.
    fn check(view: &Self::View, mv: &Self::Move) -> Result<(), Self::Illegal>;

    /// The move of a seat whose time has run out. Legal whenever the seat must act.
    fn fallback(view: &Self::View) -> Self::Move;

    /// The move of a seat whose player is absent, which stakes nothing new.
    /// `None` if the hand cannot go on without a stake from that seat.
    fn absent_move(view: &Self::View) -> Option<Self::Move> {
        Some(Self::fallback(view))
    }

    /// Whether the view's seat still has something to lose in the hand. If not, it may leave freely.
    fn has_stake(_view: &Self::View) -> bool {
        true
    }

    /// The legal moves as the referee lists them, ranges included; empty out of turn.
    fn legal(view: &Self::View) -> Vec<String>;

    /// Of a finished hand's view: how fine its seat's hand was, and the cards to show for it.
    /// Merits compare within one game. `None` if there is nothing to be proud of.
    fn merit(_view: &Self::View) -> Option<(u32, Vec<Card>)> {
        None
    }
}

/// Who conducts a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// A table of people: a deal that can be interrupted, a choice to show or muck.
    Live,
    /// The referee protocol, which has only the moves that it lists.
    Referee,
}

/// Seat 0 gets the first `hand` cards of the shuffled deck, seat 1 the next, and so on.
/// The rest is the stock, in drawing order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    /// How many cards each seat gets; 0 where all come from the stock.
    pub hand: usize,
    /// Whether a given deal may leave the end of the stock unnamed.
    pub open_ended: bool,
}

/// All that a hand starts from.
#[derive(Clone, Debug)]
pub struct Deal<'a, G: Game> {
    /// The table's house rules.
    pub rules: &'a G::Rules,
    /// The stacks, levels or shoe that earlier hands have left.
    pub start: &'a G::Start,
    /// How many are dealt in.
    pub seats: u8,
    /// The seat that the game starts from: the first bidder, the button or the dealer.
    pub first: Seat,
    /// Whether a table or the referee conducts the hand.
    pub mode: Mode,
    /// [`Game::deck`], shuffled.
    pub cards: &'a [Card],
}

impl<G: Game> Deal<'_, G> {
    /// Checks what all games require, and deals.
    pub fn begin(&self, out: &mut Events<G>) -> Result<G, BadDeal> {
        G::validate(self.rules)?;
        let allowed = G::seats_for(self.rules);
        if !allowed.contains(&self.seats) {
            return Err(BadDeal::Seats { given: self.seats, allowed });
        }
        if self.first >= self.seats {
            return Err(BadDeal::First(self.first));
        }
        match unnamed_cards::<G>(self.rules, self.start, self.cards.iter().copied())?.first() {
            Some(&card) => Err(BadDeal::Missing(card)),
            None => G::deal(self, out),
        }
    }
}

/// What is left of the deck once `named` are taken out of it.
pub fn unnamed_cards<G: Game>(
    rules: &G::Rules,
    start: &G::Start,
    named: impl IntoIterator<Item = Card>,
) -> Result<Vec<Card>, BadDeal> {
    let mut wanted = [0usize; Card::FACES];
    for card in named {
        wanted[usize::from(card.index())] += 1;
    }
    let mut rest = G::deck(rules, start);
    rest.retain(|card| {
        let count = &mut wanted[usize::from(card.index())];
        let left_over = *count == 0;
        *count = count.saturating_sub(1);
        left_over
    });
    match Card::all().find(|card| wanted[usize::from(card.index())] > 0) {
        Some(card) => Err(BadDeal::TooOften(card)),
        None => Ok(rest),
    }
}

/// What a hand is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    /// These seats must act, each on its own clock.
    Waiting(Seats),
    /// The game's own next step is due after a pause. Meanwhile the `open` seats may act, and need not.
    Stepping {
        /// How long a live table waits before [`Game::advance`].
        pause_ms: u16,
        /// Who may act during the pause.
        open: Seats,
    },
    /// Nothing: [`Game::outcome`] has the result.
    Over,
}

impl Status {
    /// The seats that must or may act.
    pub const fn actors(self) -> Seats {
        match self {
            Status::Waiting(seats) | Status::Stepping { open: seats, .. } => seats,
            Status::Over => Seats::NONE,
        }
    }
}

/// How a hand ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// By seat.
    pub scores: Vec<i64>,
    /// Whose records count the hand as won.
    pub winners: Seats,
    /// Nobody played, so the table deals again at once and the hand counts for nothing.
    pub redeal: bool,
}

impl Outcome {
    /// The winners are those who gained.
    pub fn from_scores(scores: Vec<i64>) -> Outcome {
        let winners = (0..).zip(&scores).filter(|(_, score)| **score > 0).map(|(seat, _)| seat);
        Outcome { winners: winners.collect(), scores, redeal: false }
    }
}

/// Where a hand reports what happens.
#[derive(Debug)]
pub struct Events<G: Game>(Option<Vec<G::Event>>);

impl<G: Game> Events<G> {
    /// For a table or a replay: events wait for [`Events::take`].
    pub const fn kept() -> Self {
        Events(Some(Vec::new()))
    }

    /// For search and playouts: events are never built, so nothing is allocated.
    pub const fn ignored() -> Self {
        Events(None)
    }

    /// Reports an event. `event` is called only if events are kept.
    pub fn emit(&mut self, event: impl FnOnce() -> G::Event) {
        if let Some(events) = &mut self.0 {
            events.push(event());
        }
    }

    /// The events since the last call.
    pub fn take(&mut self) -> Vec<G::Event> {
        self.0.as_mut().map(std::mem::take).unwrap_or_default()
    }
}
