//! What a game tells the shared table.

use paiyou_bots::Bot;
use paiyou_rules::{Card, Chips, Game};

use super::contract::Surroundings;
use super::layout::{Plan, Spot};
use super::log::LogLine;
use super::moments::Moment;
use super::picking::Turn;
use super::pieces::{Picks, Sheet};
use super::scene::Scene;
use crate::i18n;
use crate::look::Mark;
use crate::sound::{Cue, Sound};

/// A game that can be shown. Every function is handed a sound view, and must not panic on it.
pub(crate) trait Staged: Bot {
    const PLAN: Plan;
    const CLOCKWISE: bool;
    /// Whether the game has a [`log`](Self::log).
    const HAS_LOG: bool = false;

    /// Lays out the cards and the notes.
    fn lay_out(view: &Self::View, scene: &mut Scene<'_>);

    /// Adds the buttons of the view's seat. Not called for a replay or a spectator.
    fn offer(view: &Self::View, scene: &mut Scene<'_>);

    /// The sounds and the moments of an event. `view` is the one after it.
    fn react(view: &Self::View, event: &Self::Event, out: &mut Reaction);

    /// Of a finished hand.
    fn sheet(view: &Self::View, around: &Surroundings) -> Sheet;

    /// What has happened in the hand so far, oldest first.
    fn log(_view: &Self::View, _around: &Surroundings) -> Vec<LogLine> {
        Vec::new()
    }

    /// Whether the view's seat is out of the hand, or has won it, with cards that nobody has seen.
    fn has_cards_to_show(_view: &Self::View) -> bool {
        false
    }

    /// The seat's turn to play cards, for the [aids](super::Aids); `None` at any other time.
    fn turn(_view: &Self::View) -> Option<Turn<Self>> {
        None
    }

    /// The answer to a question that leaves the seat no choice, which the table gives by itself.
    fn only_answer(_view: &Self::View) -> Option<Self::Move> {
        None
    }

    /// Keeps in `arrived` what a view alone does not tell: which cards have come, and in what order.
    fn note_arrivals(_before: &Self::View, _view: &Self::View, _arrived: &mut Vec<Vec<Card>>) {}

    /// The cards that the view's seat holds, in order; `None` where they stay as they were dealt.
    fn held(_view: &Self::View) -> Option<Vec<Card>> {
        None
    }

    /// Whether the next move leads a trick; `None` in a game without tricks.
    fn is_lead(_view: &Self::View) -> Option<bool> {
        None
    }

    /// The cards that Hint picks for a move.
    fn cards_of(_mv: &Self::Move) -> Vec<Card> {
        Vec::new()
    }

    /// Where Hint sets the slider for a move.
    fn amount_of(_mv: &Self::Move) -> Option<Chips> {
        None
    }

    /// Whether Hint makes this move at once when it has no other to offer.
    fn is_forced(_view: &Self::View, _mv: &Self::Move) -> bool {
        false
    }

    /// Brings the picks up to date with a new view. Returns a move that was chosen in advance.
    fn settle(_view: &Self::View, _picks: &mut Picks) -> Option<Self::Move> {
        None
    }
}

/// Why a move was refused, in the player's language.
pub(crate) fn refusal<G: Game>(code: &str) -> String {
    i18n::try_text(&format!("{}-illegal-{code}", G::FAMILY))
        .or_else(|| i18n::try_text(&format!("illegal-{code}")))
        .unwrap_or_else(|| crate::tr!("table-refused"))
}

/// What is heard and seen when something happens, beside the cards' own motion.
#[derive(Debug, Default)]
pub(crate) struct Reaction {
    pub(super) cues: Vec<Cue>,
    pub(super) moments: Vec<Moment>,
    pub(super) new_deal: bool,
}

impl Reaction {
    /// The cards on the table belong to an earlier hand.
    pub(crate) fn new_deal(&mut self) {
        self.new_deal = true;
    }

    pub(crate) fn sound(&mut self, sound: Sound) {
        if !self.cues.contains(&sound.into()) {
            self.cues.push(sound.into());
        }
    }

    /// A sound, and words for the voice.
    pub(crate) fn call(&mut self, sound: Sound, words: String) {
        self.sound(sound);
        self.cues.push(Cue::Say(words, i18n::language()));
    }

    pub(crate) fn banner(&mut self, mark: Mark, text: String) {
        self.moments.push(Moment::Banner { mark, text });
    }

    pub(crate) fn chips(&mut self, from: Spot, to: Spot, amount: Chips) {
        self.sound(Sound::Chips);
        self.moments.push(Moment::Chips { from, to, amount });
    }
}
