//! What a game lays on the table for one view: plain data, in the stage's units.

use std::fmt::Display;
use std::ops::RangeInclusive;

use egui::{Align, Align2, Key, Pos2, Rect, pos2, vec2};
use paiyou_rules::{Card, Chips, MAX_SEATS, Seat};

use super::layout::{Place, Plan, RISE, Row};
use super::slots::Slot;
use super::{Surroundings, TableIntent};
use crate::look::{CARD_ASPECT, Mark, Tone};
use crate::tr;

/// What makes a card the same card from one view to the next, so that it can be seen to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum CardKey {
    /// `copy` tells the equal cards of two decks apart.
    Face { owner: Option<Seat>, card: Card, copy: usize },
    /// Says nothing of what the card is, so it serves for those that lie face down.
    Place { owner: Option<Seat>, pile: u8, index: usize },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Pick {
    #[default]
    Never,
    Freely,
    /// Picking one drops any other of this kind.
    Singly,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Glow {
    #[default]
    Plain,
    Dim,
    /// Outlined in gold.
    Lit,
    /// With a star under its index: a trump.
    Starred,
}

/// One card where it is to rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Placed {
    pub key: CardKey,
    /// `None` lies face down.
    pub face: Option<Card>,
    pub owner: Option<Seat>,
    pub rect: Rect,
    pub glow: Glow,
    pub pick: Pick,
    /// Where it comes from, face up; by default it is dealt from the deck.
    pub source: Option<Pos2>,
    /// Where it goes when it is no longer in the scene; by default it fades.
    pub exit: Option<Pos2>,
}

/// Cards to lay in a row.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cards {
    pub faces: Vec<Option<Card>>,
    pub owner: Option<Seat>,
    /// Keys the cards by their places in this pile, so that they turn over where they lie.
    pub pile: Option<u8>,
    pub pick: Pick,
    pub source: Option<Pos2>,
    pub exit: Option<Pos2>,
}

impl Cards {
    pub(crate) fn up(cards: impl IntoIterator<Item = Card>) -> Cards {
        Cards { faces: cards.into_iter().map(Some).collect(), ..Cards::default() }
    }

    pub(crate) fn down(count: usize) -> Cards {
        Cards::piled(0, std::iter::repeat_n(None, count))
    }

    pub(crate) fn piled(pile: u8, faces: impl IntoIterator<Item = Option<Card>>) -> Cards {
        Cards { faces: faces.into_iter().collect(), pile: Some(pile), ..Cards::default() }
    }

    pub(crate) fn of(self, seat: Seat) -> Cards {
        Cards { owner: Some(seat), ..self }
    }
}

/// What the player has chosen and not yet played.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Picks {
    pub keys: Vec<CardKey>,
    /// Where the slider stands, once it has been moved.
    pub amount: Option<Chips>,
    /// A game's one toggle: the order of the hand, the last trick, check/fold in advance.
    pub switch: bool,
}

impl Picks {
    pub(crate) fn cards(&self) -> impl Iterator<Item = Card> + Clone {
        self.keys.iter().filter_map(|key| match key {
            CardKey::Face { card, .. } => Some(*card),
            CardKey::Place { .. } => None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    /// Light, on a dark plate.
    Plain,
    /// Dark, on gold.
    Gold,
    /// Light, on red.
    Alarm,
    /// Large, straight on the felt: what a seat says.
    Spoken,
    /// Dark, on a white disc: the dealer's button.
    Token,
    /// Printed on the felt.
    Print,
}

/// A few words on the table.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Note {
    pub at: Pos2,
    pub anchor: Align2,
    pub text: String,
    pub ink: Ink,
    /// A stack of chips before the words.
    pub chips: Chips,
}

impl Note {
    pub(crate) fn new(at: Pos2, ink: Ink, text: impl Into<String>) -> Note {
        Note { at, anchor: Align2::CENTER_CENTER, text: text.into(), ink, chips: 0 }
    }

    pub(crate) fn aligned(self, align: Align) -> Note {
        Note { anchor: Align2([align, Align::Center]), ..self }
    }

    pub(crate) fn with_chips(self, chips: Chips) -> Note {
        Note { chips, ..self }
    }
}

/// What a game adds to a seat's portrait.
#[derive(Clone, Debug, Default)]
pub(crate) struct SeatMarks {
    pub hat: Option<Mark>,
    /// A word on the portrait's rim: the seat's part in the hand.
    pub role: Option<(String, Tone)>,
    /// Shown in place of the player's score.
    pub stack: Option<Chips>,
    pub cards_left: Option<u8>,
    pub alarm: bool,
    /// Out of this hand.
    pub out: bool,
}

/// What a click or a key comes to.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Act {
    Ask(TableIntent),
    Hint,
    Amount(Chips),
    Switch,
    Toggle(Vec<(CardKey, Pick)>),
    DropPicks,
    /// Enter: presses the gold button.
    Main,
    /// A right click: presses the gold button, if that is a move.
    MainMove,
    FoldSheet(bool),
    NextPointer,
}

impl Act {
    /// Whether it is one of several small steps, which a player may take in quick succession.
    pub(super) fn is_step(&self) -> bool {
        matches!(self, Act::Hint | Act::Amount(_) | Act::Toggle(_))
    }

    pub(super) fn is_move(&self) -> bool {
        matches!(self, Act::Ask(TableIntent::Move(_)))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Button {
    pub label: String,
    /// Painted in place of the label, where there is room for no more.
    pub sign: Option<String>,
    pub act: Act,
    /// Enter presses the gold one, so a scene has at most one.
    pub tone: Tone,
    pub key: Option<Key>,
    pub enabled: bool,
}

impl Button {
    pub(crate) fn new(label: String, act: Act) -> Button {
        Button { label, sign: None, act, tone: Tone::Secondary, key: None, enabled: true }
    }

    pub(crate) fn makes(label: String, mv: &impl Display) -> Button {
        Button::new(label, Act::Ask(TableIntent::Move(mv.to_string())))
    }

    pub(crate) fn key(self, key: Key) -> Button {
        Button { key: Some(key), ..self }
    }

    pub(crate) fn tone(self, tone: Tone) -> Button {
        Button { tone, ..self }
    }

    pub(crate) fn when(self, enabled: bool) -> Button {
        Button { enabled, ..self }
    }

    pub(crate) fn main(self) -> Button {
        self.tone(Tone::Primary)
    }

    pub(crate) fn main_if(self, is_main: bool) -> Button {
        if is_main { self.main() } else { self }
    }

    pub(crate) fn sign(self, sign: String) -> Button {
        Button { sign: Some(sign), ..self }
    }

    pub(super) fn is_main(&self) -> bool {
        self.tone == Tone::Primary
    }
}

/// An amount to choose, with shortcuts to some.
#[derive(Clone, Debug)]
pub(crate) struct Slider {
    pub name: String,
    pub range: RangeInclusive<Chips>,
    pub step: Chips,
    pub value: Chips,
    pub stops: Vec<(String, Chips)>,
}

/// One column of the card counter.
#[derive(Clone, Debug)]
pub(crate) struct Count {
    pub name: String,
    pub unseen: u8,
    /// Enough are unseen to make a bomb.
    pub alarm: bool,
}

/// How a hand came out, beside the scores.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sheet {
    pub headline: String,
    pub summary: String,
    /// By seat.
    pub rows: Vec<SheetRow>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct SheetRow {
    pub detail: String,
    pub cards: Vec<Card>,
}

pub(crate) struct Scene<'a> {
    pub around: &'a Surroundings,
    pub picks: &'a Picks,
    pub width: f32,
    /// The window's zoom, from 1 up.
    pub zoom: f32,
    /// By chair.
    pub places: Vec<Place>,
    /// Where cards are dealt from.
    pub deck: Pos2,
    /// Where chips gather.
    pub pot: Pos2,
    pub cards: Vec<Placed>,
    /// Outlines on the felt, where cards will lie.
    pub slots: Vec<Rect>,
    pub notes: Vec<Note>,
    pub seats: [SeatMarks; MAX_SEATS],
    /// The card counter: how many of each rank are unseen.
    pub counter: Vec<Count>,
    /// What is picked; or, as an error, why it cannot be played.
    pub prompt: Option<Result<String, String>>,
    pub buttons: Vec<(Slot, Button)>,
    pub slider: Option<Slider>,
}

impl<'a> Scene<'a> {
    pub(super) fn new(
        around: &'a Surroundings,
        picks: &'a Picks,
        width: f32,
        plan: Plan,
        clockwise: bool,
    ) -> Scene<'a> {
        let mut places = plan.places(width, around.chairs.len().clamp(1, MAX_SEATS));
        if plan != Plan::Arc {
            if !clockwise {
                places[1..].reverse();
            }
            let bottom = usize::from(around.bottom_chair.or(around.my_chair).unwrap_or(0));
            let count = places.len();
            places.rotate_right(bottom % count);
        }
        Scene {
            around,
            picks,
            width,
            zoom: 1.0,
            places,
            deck: pos2(width / 2.0, 220.0),
            pot: pos2(width / 2.0, 220.0),
            cards: Vec::new(),
            slots: Vec::new(),
            notes: Vec::new(),
            seats: Default::default(),
            counter: Vec::new(),
            prompt: None,
            buttons: Vec::new(),
            slider: None,
        }
    }

    /// The stage fills the window at any zoom, so it is the cards on it that grow, into the gaps.
    pub(crate) fn zoomed(&self, card_width: f32) -> f32 {
        card_width * (1.0 + self.zoom) / 2.0
    }

    /// On the stage's middle line.
    pub(crate) fn middle(&self, y: f32) -> Pos2 {
        pos2(self.width / 2.0, y)
    }

    pub(crate) fn place(&self, seat: Seat) -> Place {
        self.places[usize::from(self.around.chair_of(seat)) % self.places.len()]
    }

    pub(crate) fn is_bottom(&self, seat: Seat) -> bool {
        self.around.chair_of(seat) == self.around.bottom_chair.or(self.around.my_chair).unwrap_or(0)
    }

    pub(crate) fn marks(&mut self, seat: Seat) -> &mut SeatMarks {
        &mut self.seats[usize::from(seat) % MAX_SEATS]
    }

    pub(crate) fn note(&mut self, note: Note) {
        self.notes.push(note);
    }

    /// A note where a seat plays or bets.
    pub(crate) fn note_before(&self, seat: Seat, ink: Ink, text: String) -> Note {
        let place = self.place(seat);
        Note::new(place.front, ink, text).aligned(place.align)
    }

    /// Lays `cards`, and returns them as laid.
    pub(crate) fn lay(&mut self, row: Row, cards: Cards) -> &mut [Placed] {
        let Cards { faces, owner, pile, source, exit, .. } = cards;
        let pick = if self.around.read_only { Pick::Never } else { cards.pick };
        let first = self.cards.len();
        for (index, (&face, mut rect)) in faces.iter().zip(row.rects(faces.len())).enumerate() {
            let key = match (pile, face) {
                (None, Some(card)) => {
                    let twin = |it: &&Placed| it.owner == owner && it.face == face;
                    CardKey::Face { owner, card, copy: self.cards.iter().filter(twin).count() }
                }
                _ => CardKey::Place { owner, pile: pile.unwrap_or(0), index },
            };
            if pick != Pick::Never && self.picks.keys.contains(&key) {
                rect = rect.translate(vec2(0.0, -RISE));
            }
            self.cards.push(Placed {
                key,
                face,
                owner,
                rect,
                glow: Glow::Plain,
                pick,
                source,
                exit,
            });
        }
        &mut self.cards[first..]
    }

    /// The viewer's long hand. Lay it before other cards, so that it keeps the first of equal ones.
    pub(crate) fn lay_hand(&mut self, seat: Seat, cards: Vec<Card>) -> &mut [Placed] {
        let pick = if self.around.outcome.is_none() { Pick::Freely } else { Pick::Never };
        self.lay(
            Row::hand(self.width, cards.len(), self.zoom),
            Cards { pick, ..Cards::up(cards).of(seat) },
        )
    }

    /// The backs of a long hand that the viewer cannot see, with their number.
    pub(crate) fn lay_backs(&mut self, seat: Seat, count: u8) {
        if self.is_bottom(seat) {
            self.lay(
                Row::hand(self.width, count.into(), self.zoom),
                Cards::down(count.into()).of(seat),
            );
        } else {
            let row = Row::new(self.place(seat).held, 40.0, 0.12);
            self.lay(row, Cards::down(count.min(6).into()).of(seat));
        }
        self.marks(seat).cards_left = (count > 0).then_some(count);
    }

    /// The cards left to draw, where the deck is, with their number.
    pub(crate) fn lay_stock(&mut self, card_width: f32, count: usize) {
        let cards = Cards { source: Some(self.deck), ..Cards::down(count.div_ceil(10)) };
        self.lay(Row::new(self.deck, card_width, 0.05), cards);
        let at = self.deck + vec2(0.0, card_width * 0.7 + 14.0);
        self.note(Note::new(at, Ink::Plain, tr!("table-stock", count = count)));
    }

    /// The viewer's few cards, from `left`. Zoomed, they grow to the right and upward.
    pub(crate) fn own_row(&self, left: Pos2, card_width: f32, step: f32) -> Row {
        let width = self.zoomed(card_width);
        let at = left - vec2(0.0, (width - card_width) * CARD_ASPECT / 4.0);
        Row { align: Align::Min, ..Row::new(at, width, step) }
    }

    /// The row before a seat, for cards of that width.
    pub(crate) fn front_row(&self, seat: Seat, card_width: f32) -> Row {
        let place = self.place(seat);
        let to_middle = (self.width / 2.0 - place.front.x).abs() - 6.0;
        let room = if place.align == Align::Center { 470.0 } else { to_middle };
        let width = self.zoomed(card_width);
        // Under the top chair it grows downward, away from the name plate.
        let is_top = place.align == Align::Center && !self.is_bottom(seat);
        let lowered = if is_top { (width - card_width) * CARD_ASPECT / 2.0 } else { 0.0 };
        Row {
            align: place.align,
            wraps: true,
            ..Row::new(place.front + vec2(0.0, lowered), width, 0.44).within(room)
        }
    }

    /// What `seat` has just played.
    pub(crate) fn lay_play(&mut self, seat: Seat, row: Row, cards: Vec<Card>) -> &mut [Placed] {
        let source = Some(self.place(seat).held);
        self.lay(row, Cards { source, ..Cards::up(cards).of(seat) })
    }

    pub(crate) fn offer(&mut self, slot: Slot, button: Button) {
        self.buttons.push((slot, button));
    }

    /// Adds Hint to the buttons, if the table allows it.
    pub(crate) fn offer_hint(&mut self, slot: Slot) {
        if self.around.hint.is_some() {
            self.offer(slot, Button::new(tr!("table-hint"), Act::Hint).key(Key::H));
        }
    }

    /// Adds the main button for the picked cards, and says what they are or why they won't do.
    pub(crate) fn offer_picked(
        &mut self,
        slot: Slot,
        label: String,
        mv: &impl Display,
        verdict: Result<String, String>,
    ) {
        self.offer(slot, Button::makes(label, mv).main().when(verdict.is_ok()));
        if !self.picks.keys.is_empty() {
            self.prompt = Some(verdict);
        }
    }
}
