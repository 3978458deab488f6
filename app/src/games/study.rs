//! What can be learnt from a hand's record: its tricks, the hands that it shows, and advice.

use std::sync::LazyLock;

use paiyou_bots::{Effort, Estimate, Level};
use paiyou_rules::blackjack::Blackjack;
use paiyou_rules::{Action, Card, Game, Record, Seat, Viewer};

use crate::each_game;
use crate::table::Staged;

/// How one game's records are studied, whatever its types.
pub(crate) struct Study {
    id: &'static str,
    /// The viewer is the one for whom the record was written.
    pub(crate) outline: fn(&Record, Viewer) -> Option<Outline>,
    /// Of an encoded view, and the move that was made in it. It takes too long for a frame.
    pub(crate) advise: fn(&[u8], &str) -> Option<Advice>,
    /// The cards that a seat began the play with.
    pub(crate) own_cards: fn(&Record, Seat) -> Option<Vec<Card>>,
}

#[derive(Debug, Default)]
pub(crate) struct Outline {
    /// The steps at which a trick is led; in a game without tricks, the viewer's turns.
    pub(crate) stops: Vec<usize>,
    pub(crate) has_tricks: bool,
    /// The step before the first play.
    pub(crate) first_play: usize,
    /// By step: what each seat holds, of those whose cards the viewer has seen by the end.
    pub(crate) hands: Vec<Vec<(Seat, Vec<Card>)>>,
}

/// What the expert would have done.
pub(crate) struct Advice {
    /// In the referee's notation; `None` where it would wait.
    pub(crate) mv: Option<String>,
    pub(crate) cards: Vec<Card>,
    pub(crate) estimate: Option<Estimate>,
    /// Whether it comes to the same as the move that was made.
    pub(crate) was_made: bool,
    pub(crate) estimate_of_made: Option<Estimate>,
}

pub(crate) fn find(game: &str) -> Option<&'static Study> {
    static ALL: LazyLock<Vec<Study>> = LazyLock::new(|| each_game!(study_of));
    ALL.iter().find(|study| study.id == game)
}

fn study_of<G: Staged>() -> Study {
    Study { id: G::ID, outline: outline::<G>, advise: advise::<G>, own_cards: own_cards::<G> }
}

/// After the deal, and after each step that is sound.
fn positions<G: Game>(record: &Record) -> Option<Vec<G>> {
    Some(record.replay::<G>().ok()?.frames.into_iter().map(|(hand, _)| hand).collect())
}

fn mover(record: &Record, step: usize) -> Option<Seat> {
    match record.steps.get(step)? {
        Action::Move { seat, .. } => Some(*seat),
        Action::Advance => None,
    }
}

fn held<G: Staged>(hand: &G, seat: Seat, deck: &[Option<Card>], seats: u8) -> Vec<Card> {
    G::held(&hand.view(Viewer::Seat(seat))).unwrap_or_else(|| {
        let count = G::layout(seats).hand;
        deck.iter().skip(usize::from(seat) * count).take(count).flatten().copied().collect()
    })
}

/// Whether the record holds all that `seat` came to know, and the rules have shown it to `viewer`.
fn is_shown<G: Game>(last: &G, deck: &[Option<Card>], seat: Seat, viewer: Viewer) -> bool {
    let mut known =
        deck.iter().enumerate().filter(|(place, _)| last.may_know(Viewer::Seat(seat), *place));
    known.all(|(place, card)| card.is_some() && last.may_know(viewer, place))
}

/// The first lead; or in a game without tricks, the first move with a card in sight.
fn first_play<G: Staged>(record: &Record, positions: &[G], viewer: Viewer) -> usize {
    let places = record.deck.split_whitespace().count();
    let is_first = |(step, hand): (usize, &G)| {
        let sees_a_card = || (0..places).any(|place| hand.may_know(viewer, place));
        mover(record, step).is_some() && G::is_lead(&hand.view(viewer)).unwrap_or_else(sees_a_card)
    };
    positions.iter().enumerate().position(is_first).unwrap_or(0)
}

fn outline<G: Staged>(record: &Record, viewer: Viewer) -> Option<Outline> {
    let positions = positions::<G>(record)?;
    let last = positions.last()?;
    let deck = record.cards().ok()?;
    let shown: Vec<Seat> =
        (0..record.seats).filter(|&it| is_shown(last, &deck, it, viewer)).collect();
    let hands_at =
        |hand: &G| shown.iter().map(|&it| (it, held(hand, it, &deck, record.seats))).collect();
    let is_stop = |step: &usize| {
        let Some(seat) = mover(record, *step) else { return false };
        G::is_lead(&positions[*step].view(viewer)).unwrap_or(seat == viewer.seat().unwrap_or(0))
    };
    Some(Outline {
        stops: (0..positions.len()).filter(is_stop).collect(),
        has_tricks: G::is_lead(&last.view(viewer)).is_some(),
        first_play: first_play(record, &positions, viewer),
        hands: positions.iter().map(hands_at).collect(),
    })
}

fn own_cards<G: Staged>(record: &Record, seat: Seat) -> Option<Vec<Card>> {
    if G::ID == Blackjack::ID {
        return first_two_cards(record, seat);
    }
    let positions = positions::<G>(record)?;
    let hand = positions.get(first_play(record, &positions, Viewer::Seat(seat)))?;
    Some(held(hand, seat, &record.cards().ok()?, record.seats))
}

/// Blackjack's come from the shoe, once all have bet.
fn first_two_cards(record: &Record, seat: Seat) -> Option<Vec<Card>> {
    positions::<Blackjack>(record)?.iter().find_map(|round| {
        let view = round.view(Viewer::Seat(seat));
        Some(view.player()?.hands.first()?.cards.get(..2)?.to_vec())
    })
}

fn advise<G: Staged>(view: &[u8], made: &str) -> Option<Advice> {
    let view: G::View = postcard::from_bytes(view).ok().filter(G::is_sound)?;
    let made: G::Move = made.parse().ok()?;
    let advised = G::choose(&view, Level::Expert, 0, Effort::FULL);
    let was_made = advised.as_ref().is_some_and(|advised| are_alike::<G>(&view, advised, &made));
    let advised = if was_made { Some(made.clone()) } else { advised };
    let estimate = advised.as_ref().and_then(|mv| G::estimate(&view, mv, 0));
    Some(Advice {
        cards: advised.as_ref().map(G::cards_of).unwrap_or_default(),
        mv: advised.map(|mv| mv.to_string()),
        estimate,
        was_made,
        estimate_of_made: if was_made { estimate } else { G::estimate(&view, &made, 0) },
    })
}

/// Whether two moves differ at most in suits that do not matter.
fn are_alike<G: Staged>(view: &G::View, one: &G::Move, other: &G::Move) -> bool {
    let Some(turn) = G::turn(view) else { return one == other };
    let kinds = |mv| {
        let mut kinds: Vec<u8> = G::cards_of(mv).into_iter().map(turn.kind).collect();
        kinds.sort_unstable();
        kinds
    };
    kinds(one) == kinds(other)
}
