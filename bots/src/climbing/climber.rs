//! What a game tells the climbing bots.

use paiyou_rules::climbing::{Grammar, Move, Variant, View};
use paiyou_rules::{Pile, Seat};

use crate::{Level, Luck};

/// What a hand is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// To have a seat of one's side out first. Bombs from this
    /// [power](paiyou_rules::climbing::Power::bomb) up double the stake.
    FirstOut { doubling_bomb: u8 },
    /// That, and the partner out soon after.
    Levels,
    /// To be out first, or else to be left with few cards. A bomb that stands earns so much.
    Cards { for_bomb: u8 },
}

impl Goal {
    /// 报单: whether a single before a seat with one card has to be the highest.
    pub(super) const fn has_guard(self) -> bool {
        matches!(self, Goal::Cards { .. })
    }
}

/// What the bots need to know of a game beside its rules.
pub(crate) trait Climber: Variant<Shapes = Grammar> {
    fn goal(&self) -> Goal;

    /// Whether a seat that can beat a play has to.
    fn must_beat(&self) -> bool {
        false
    }

    /// Cards that all saw go into a seat's hand.
    fn seen_taken(&self, _seat: Seat) -> Pile {
        Pile::EMPTY
    }

    /// What the seat may answer before the play, best first.
    fn answers_in_order(view: &View<Self>, _level: Level, _luck: &mut Luck) -> Vec<Move> {
        view.moves()
    }
}

/// At Pao De Kuai: a point for each card that is left, unless it is the last, and two if none was played.
pub(super) const fn loser_pays(left: u8, has_played: bool) -> u8 {
    match left {
        1 => 0,
        _ if has_played => left,
        _ => 2 * left,
    }
}
