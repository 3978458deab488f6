//! What Blackjack and Duel 21 share: the moves that are safe to give to Enter.
//!
//! From a hard 12 to 16 either move may lose the hand, so Enter makes neither.

use paiyou_rules::Total;

/// The hand is weak, and no card can bust it.
pub(super) fn plainly_hits(total: Total) -> bool {
    total.points <= if total.soft { 17 } else { 11 }
}

/// The hand is too good to risk.
pub(super) fn plainly_stands(total: Total) -> bool {
    total.points >= if total.soft { 18 } else { 17 }
}
