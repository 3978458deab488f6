//! The choices that a regular would consider, before a bot weighs them.

use paiyou_rules::Pile;
use paiyou_rules::climbing::{Play, Shape, View};

use super::climber::{Climber, Goal};
use super::ending::Race;
use super::plan::{Outlook, Plan};
use super::position::{Choice, Position};
use crate::Effort;
use crate::ending::{Whereabouts, not_outdone, sure_wins};
use crate::prefer::prefer;

/// Listing plays is dearer here than in Dou Dizhu, so endings get this share of the steps.
const ENDING_SHARE: usize = 15;
/// From this height up, a partner's play is too good to overtake.
const HIGH: u16 = 11;
/// At Guandan, the largest bombs aside.
const LONGEST_PLAY: u8 = 6;

pub(super) struct Shortlist<'a> {
    position: &'a Position,
    hand: Pile,
    outlook: Outlook,
    race: Race<'a>,
    cards: Whereabouts<Pile>,
}

impl<'a> Shortlist<'a> {
    pub(super) fn new<V: Climber>(
        view: &View<V>,
        position: &'a Position,
        plan: &Plan,
    ) -> Shortlist<'a> {
        let (race, cards) = Race::of(view, position);
        Shortlist { position, hand: view.hand, outlook: plan.outlook(), race, cards }
    }

    /// Of the choices that are sure of the most, those that leave the fewest plays to make.
    pub(super) fn sure_wins(&self, choices: &[Choice]) -> Vec<Choice> {
        let mut choices = choices.to_vec();
        if self.can_bomb_wait() {
            choices.retain(|it| it.is_none_or(|play| !play.is_bomb() || play.cards == self.hand));
        }
        let mut wins = sure_wins(&self.race, self.cards, &choices);
        let plays_left = |choice: &Choice| match choice {
            Some(play) => self.plays_left(*play),
            None if self.position.partners_play().is_some() => 0,
            None => i32::MAX,
        };
        let fewest = wins.iter().map(plays_left).min();
        wins.retain(|choice| Some(plays_left(choice)) == fewest);
        wins
    }

    /// Where a partner's place counts too, its play is not bombed while the bomb would win the lead
    /// as well later: that is, while no opponent is about to go out.
    fn can_bomb_wait(&self) -> bool {
        let position = self.position;
        let Some((partner, _)) = position.partners_play() else { return false };
        position.goal == Goal::Levels
            && position.yet_to_answer(partner).all(|seat| position.left_of(seat) > LONGEST_PLAY)
    }

    /// Small endings are solved first, so that a blunder is allowed where it alone is right.
    pub(super) fn sensible(&self, choices: &[Choice], effort: Effort) -> Vec<Choice> {
        let effort = Effort::percent(effort.of(ENDING_SHARE) as u8);
        let mut kept = not_outdone(&self.race, self.cards, choices, effort);
        prefer(&mut kept, |choice| !self.is_blunder(choice, choices));
        kept
    }

    fn plays_left(&self, play: Play) -> i32 {
        self.position.planner.plan(self.hand - play.cards).groups.len() as i32
    }

    fn is_blunder(&self, choice: Choice, choices: &[Choice]) -> bool {
        let Some(play) = choice else { return self.lets_an_opponent_lead_out() };
        self.beats_a_good_play_of_partners(play)
            || self.leads_to_a_last_card(play, choices)
            || self.breaks_a_bomb_for_nothing(play)
    }

    /// At Guandan the last of a side to answer does not leave the lead to an opponent who may be
    /// first out with it. Four cards are a bomb or two plays, and not worth stopping.
    fn lets_an_opponent_lead_out(&self) -> bool {
        let position = self.position;
        let Some((leader, _)) = position.trick.standing else { return false };
        position.goal == Goal::Levels
            && position.left.iter().all(|&left| left > 0)
            && position.others().next() == Some(leader)
            && matches!(position.left_of(leader), 1..=3 | 5..=LONGEST_PLAY)
    }

    /// A lead out of a bomb that leaves no fewer other plays to make, and feeds no partner.
    fn breaks_a_bomb_for_nothing(&self, play: Play) -> bool {
        let position = self.position;
        let is_fed = |seat| position.is_ally(seat) && position.left_of(seat) <= 2;
        if position.trick.standing.is_some() || play.is_bomb() || position.others().any(is_fed) {
            return false;
        }
        let before = self.outlook;
        before.bombs > 0 && {
            let after = position.planner.plan(self.hand - play.cards).outlook();
            after.bombs < before.bombs && after.plays - after.bombs >= before.plays - before.bombs
        }
    }

    /// A partner's play is never bombed, nor beaten from the aces up unless an opponent might go out
    /// on it. Once it is winning, it is not beaten before the partner's last card either. A seat
    /// that would then have one play left may do any of these.
    fn beats_a_good_play_of_partners(&self, play: Play) -> bool {
        let position = self.position;
        let Some((partner, lead)) = position.partners_play() else { return false };
        let unseen = position.planner.grammar.counts(position.unplayed - self.hand);
        let is_winning = position.yet_to_answer(partner).next().is_none()
            || !position.can_be_beaten(lead, unseen);
        let may_go_out = |seat| usize::from(position.left_of(seat)) == lead.cards.len();
        let is_high = lead.power.height >= HIGH
            && (is_winning || !position.yet_to_answer(partner).any(may_go_out));
        let is_last_but_one = is_winning && position.left_of(partner) <= 1;
        (play.is_bomb() || is_high || is_last_but_one) && self.plays_left(play) > 1
    }

    /// A single that most of the unseen cards beat, led to an opponent's last card when a longer
    /// play or a safer single is there. A partner who plays first can step in, so then it may be a feed.
    fn leads_to_a_last_card(&self, play: Play, choices: &[Choice]) -> bool {
        let position = self.position;
        let is_partner_next = position.others().next().is_some_and(|it| position.is_ally(it));
        let is_single_lead = position.trick.standing.is_none() && play.shape == Shape::Single;
        if !is_single_lead || is_partner_next || position.opponents_left().all(|left| left != 1) {
            return false;
        }
        let unseen = position.unplayed - self.hand;
        let beaters = |play: Play| position.beaters(play, unseen);
        let is_safer = |&other: &Play| match other.shape {
            Shape::Single => beaters(other) < beaters(play),
            _ => !other.is_bomb(),
        };
        2 * beaters(play) > unseen.len() && choices.iter().flatten().any(is_safer)
    }
}
