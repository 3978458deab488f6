//! What there is to hear.

use crate::i18n::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Sound {
    /// A whole hand is dealt.
    Deal,
    /// One card is drawn or turned over.
    Draw,
    Select,
    Single,
    Pair,
    Triple,
    /// A straight, a chain of pairs, a tractor.
    Run,
    /// Any other play of many cards.
    Heap,
    Plane,
    Bomb,
    Rocket,
    Pass,
    /// A check.
    Knock,
    Fold,
    /// A bid, a declaration.
    Call,
    Chips,
    /// A trick, a catch or a pot is taken.
    Collect,
    /// A spring, a natural.
    Flourish,
    /// A seat is nearly out of cards.
    Alarm,
    Refused,
    YourTurn,
    /// One of the last seconds.
    Tick,
    Chat,
    Win,
    Loss,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cue {
    Sound(Sound),
    /// Words for the system's voice.
    Say(String, Language),
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Cue {
        Cue::Sound(sound)
    }
}
