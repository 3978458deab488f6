//! The choices that a regular would consider, before a bot weighs them.

use paiyou_rules::doudizhu::Ranks;

use super::ending::Race;
use super::manners::is_blunder;
use super::plan::Plan;
use super::position::{Choice, Position, allied};
use crate::Effort;
use crate::ending::{not_outdone, sure_wins};
use crate::prefer::prefer;

/// What the seat in turn may do, and what it holds.
pub(super) struct Options<'a> {
    pub position: &'a Position,
    pub hand: Ranks,
    pub choices: Vec<Choice>,
}

impl<'a> Options<'a> {
    pub(super) fn new(position: &'a Position, hand: Ranks) -> Options<'a> {
        let mut choices = Vec::new();
        position.list(hand, &mut choices);
        Options { position, hand, choices }
    }

    /// Of the choices that are sure of the most, those that leave the fewest plays to make.
    pub(super) fn sure_wins(&self) -> Vec<Choice> {
        let Options { position, hand, .. } = *self;
        let (race, cards) = Race::of(position, hand);
        let mut wins = sure_wins(&race, cards, &self.choices);
        let plays_left = |choice: &Choice| match (choice, position.lead) {
            (Some(play), _) => Plan::of(hand - play.ranks).plays,
            (None, Some((by, _))) if allied(by, position.turn) => 0,
            (None, _) => u8::MAX,
        };
        let fewest = wins.iter().map(plays_left).min();
        wins.retain(|choice| Some(plays_left(choice)) == fewest);
        self.without_blunders(wins)
    }

    /// Small endings are solved first, so that a blunder is allowed where it alone is right.
    pub(super) fn sensible(&self, effort: Effort) -> Vec<Choice> {
        let (race, cards) = Race::of(self.position, self.hand);
        self.without_blunders(not_outdone(&race, cards, &self.choices, effort))
    }

    fn without_blunders(&self, mut some: Vec<Choice>) -> Vec<Choice> {
        let is_blunder = |play| is_blunder(self.position, self.hand, play, &self.choices);
        prefer(&mut some, |choice| !choice.is_some_and(is_blunder));
        some
    }
}
