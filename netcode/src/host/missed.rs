//! The ends of hands, kept for the players who were not there to see them.

use std::collections::VecDeque;

use crate::limits;
use crate::protocol::{AccountId, HandId};

pub(super) struct MissedHand {
    pub(super) player: AccountId,
    pub(super) hand: HandId,
    pub(super) game: &'static str,
    /// The frames that retell it, as that player's seat may see it.
    pub(super) frames: Vec<u8>,
}

/// Oldest first. The oldest give way when there are too many.
#[derive(Default)]
pub(super) struct MissedHands(VecDeque<MissedHand>);

impl MissedHands {
    pub(super) fn keep(&mut self, missed: MissedHand) {
        self.forget(missed.player, missed.hand);
        if self.0.len() == limits::MISSED_HANDS {
            self.0.pop_front();
        }
        self.0.push_back(missed);
    }

    pub(super) fn forget(&mut self, player: AccountId, hand: HandId) {
        self.0.retain(|missed| missed.player != player || missed.hand != hand);
    }

    /// The player's oldest missed hand, among the games that their program has.
    pub(super) fn take(
        &mut self,
        player: AccountId,
        knows_game: impl Fn(&str) -> bool,
    ) -> Option<MissedHand> {
        let position = self.0.iter().position(|it| it.player == player && knows_game(it.game))?;
        self.0.remove(position)
    }
}
