//! Matches: their plan, their clock, their hands on the score sheet, and their end.

use paiyou_rules::{Outcome, Rhythm};

use super::Table;
use super::hand::TableHand;
use super::state::{Carryover, Question};
use crate::engine::HouseRules;
use crate::host::chairs::Occupant;
use crate::host::shared::Shared;
use crate::protocol::{
    AccountId, Column, Length, Match, MatchEnd, Pending, Plan, Player, Proposal, Refusal, Row,
    Score, Scoring,
};
use crate::{Millis, limits};

const MINUTE_MS: Millis = 60_000;

pub(super) fn scoring_of(rules: &HouseRules) -> Scoring {
    if rules.rhythm == Rhythm::Tournament {
        Scoring::Tournament
    } else if rules.is_for_chips {
        Scoring::Chips
    } else {
        Scoring::Points
    }
}

/// The table's clock runs on into the next match, so a time limit stays as it is.
fn length_left(full: &Match) -> Length {
    match full.length {
        Length::Hands(hands) => Length::Hands(hands.saturating_sub(full.hands).max(1)),
        other => other,
    }
}

impl Table {
    pub(super) fn plan(&self) -> Plan {
        self.evening.plan.unwrap_or_default()
    }

    /// A limit that is set during an open-ended match counts from now, as "four more hands" does.
    /// One that the players have started under stays, and the new one is for the next match.
    pub(in crate::host) fn set_plan(&mut self, who: AccountId, plan: Plan) -> Result<(), Refusal> {
        self.require_owner(who)?;
        if !plan.length.is_in_bounds() {
            return Err(Refusal::BadRules);
        }
        let is_new_length = plan.length != self.plan().length;
        self.evening.plan = Some(plan);
        self.changed = true;
        let Some(current) = self.scorer.current().filter(|_| is_new_length) else { return Ok(()) };
        if current.scoring == Scoring::Tournament || self.is_limit_binding() {
            return Ok(());
        }
        self.scorer.set_length(match plan.length {
            Length::Hands(more) => Length::Hands(current.hands + more),
            Length::Minutes(more) => Length::Minutes(self.minutes_played().saturating_add(more)),
            other => other,
        });
        Ok(())
    }

    /// Whether the players have started a match with a limit, which only a vote can cut short.
    pub(super) fn is_limit_binding(&self) -> bool {
        let current = self.scorer.current();
        current.is_some_and(|it| it.length.is_limited() && (it.hands > 0 || self.is_playing()))
    }

    pub(super) fn minutes_played(&self) -> u16 {
        u16::try_from(self.evening.played_ms / MINUTE_MS).unwrap_or(u16::MAX)
    }

    /// Adds the time since the table last moved on to the match's.
    pub(super) fn count_time(&mut self, now: Millis) {
        if let Some(counted_until) = &mut self.counted_until {
            self.evening.played_ms += now - *counted_until;
            *counted_until = now;
        }
    }

    pub(super) fn start_or_stop_clock(&mut self, shared: &Shared) {
        let is_held = self.holds.pause.is_some() || self.holds.outage.is_some();
        let runs = self.scorer.current().is_some() && !is_held && self.has_company(shared);
        if runs != self.counted_until.is_some() {
            self.counted_until = runs.then_some(shared.now);
            self.told_seating = None;
            self.changed = true;
        }
    }

    /// Makes sure of a match that has room for a hand among these players.
    pub(super) fn make_room_for(&mut self, players: &[Player], shared: &mut Shared) {
        let length = match self.scorer.current() {
            Some(_) if self.scorer.has_room_for(players) => return,
            Some(full) => length_left(full),
            None if self.rules.rhythm == Rhythm::Tournament => Length::OwnEnd,
            None => self.plan().length,
        };
        self.scorer.end(MatchEnd::Full);
        self.scorer.begin(Match {
            id: shared.new_id(),
            game: self.family().to_owned(),
            scoring: scoring_of(&self.rules),
            length,
            began_at: shared.now,
            ..Match::default()
        });
    }

    /// Gives the player a column, or brings it up to date. What `stack` has beyond the chips that
    /// they had is bought.
    pub(super) fn write_column(&mut self, player: Player, stack: Option<i64>, shared: &Shared) {
        let total = self.scorer.column(player).map_or(0, |column| column.total);
        let bought = stack.map_or(0, |stack| stack - total);
        let mut column = Column { player, nickname: String::new(), face: 0, total, bought };
        if let Player::Person(account) = player {
            let person = shared.person(account);
            column.nickname = person.nickname;
            column.face = person.face;
        }
        self.scorer.write_column(column);
    }

    /// The first release kept each chair's total, and no sheet. Those totals become its first row.
    pub(super) fn bring_totals_forward(&mut self, shared: &mut Shared) {
        if !self.scorer.sheet().is_empty() || scoring_of(&self.rules) == Scoring::Tournament {
            return;
        }
        let with_totals = self.chairs.taken().filter(|(_, occupant)| occupant.total != 0);
        let earlier: Vec<_> = with_totals
            .map(|(chair, it)| (it.player(), it.total, self.stack_of(chair, it)))
            .collect();
        if earlier.is_empty() {
            return;
        }
        self.make_room_for(&[], shared);
        let mut scores = Vec::new();
        for (column, (player, total, stack)) in (0..).zip(earlier) {
            let bought = stack.map(|stack| stack as i64 - total);
            self.write_column(player, bought, shared);
            scores.push(Score { column, points: total, won: total > 0 });
        }
        self.scorer.write_row(Row { hand: shared.new_id(), scores });
    }

    /// By seat.
    fn players_of(&self, hand: &TableHand) -> Vec<Player> {
        hand.chairs().filter_map(|chair| self.chairs.get(chair)).map(Occupant::player).collect()
    }

    /// Puts a hand's players on the sheet, with the stacks that it starts from.
    pub(super) fn enter_players(&mut self, hand: &TableHand, shared: &mut Shared) {
        let players = self.players_of(hand);
        self.make_room_for(&players, shared);
        for (player, chair) in players.into_iter().zip(hand.chairs()) {
            let stack = self.engine.book.stack_of(&hand.prepared.carry, chair.0);
            self.write_column(player, stack.map(|stack| stack as i64), shared);
        }
    }

    pub(super) fn write_hand(&mut self, hand: &TableHand, outcome: &Outcome, shared: &mut Shared) {
        // The first release dealt hands without a sheet, and one may have been resumed.
        self.enter_players(hand, shared);
        let Some(current) = self.scorer.current() else { return };
        let seats = (0..).zip(self.players_of(hand)).zip(&outcome.scores);
        let scores = seats.filter_map(|((seat, player), &points)| {
            let column = current.column_of(player)? as u8;
            Some(Score { column, points, won: outcome.winners.contains(seat) })
        });
        let row = Row { hand: hand.saved.id, scores: scores.collect() };
        self.scorer.write_row(row);
    }

    /// After a hand. `is_game_over` says whether the game has come to its own end.
    pub(super) fn reason_to_end_match(&self, is_game_over: bool) -> Option<MatchEnd> {
        let current = self.scorer.current()?;
        let has_run_its_length = match current.length {
            Length::OwnEnd if is_game_over && self.rules.has_levels => return Some(MatchEnd::Won),
            Length::OwnEnd => is_game_over,
            Length::Endless => false,
            Length::Hands(hands) => current.hands >= hands,
            Length::Minutes(minutes) => self.minutes_played() >= minutes,
            Length::Score(score) => current.columns.iter().any(|it| it.total >= score.into()),
        };
        if has_run_its_length {
            Some(MatchEnd::Played)
        } else {
            self.evening.pending.contains(&Pending::EndMatch).then_some(MatchEnd::Voted)
        }
    }

    /// Between hands. Stacks are cashed out and levels start again, once the players are ready.
    pub(super) fn end_match(&mut self, why: MatchEnd) {
        tracing::info!("table {} ended a match: {why:?}", self.id);
        self.scorer.end(why);
        self.carryover = Carryover::default();
        self.evening.played_ms = 0;
        self.evening.time_banks_used.clear();
        self.evening.pending.retain(|pending| *pending != Pending::EndMatch);
        self.ballot.take_if(|ballot| ballot.question == Question::Proposal(Proposal::EndMatch));
        for occupant in self.chairs.occupants_mut() {
            occupant.newcomer = true;
            occupant.top_up = 0;
            occupant.ready = occupant.is_bot();
            occupant.autoplay = false;
            occupant.timeouts_in_a_row = 0;
        }
        self.changed = true;
    }

    /// Whether those who have left a tournament have left it with nobody to play against.
    pub(super) fn is_tournament_won_by_default(&self) -> bool {
        let has_chips =
            |it: &&Occupant| self.scorer.column(it.player()).is_some_and(|it| it.stack() > 0);
        let current = self.scorer.current();
        current.is_some_and(|it| it.scoring == Scoring::Tournament && it.hands > 0)
            && self.chairs.occupants().filter(has_chips).count() < 2
    }

    /// An empty table keeps an unfinished match among friends for a while, as over a meal.
    pub(super) fn waits_for_its_players(&mut self, now: Millis) -> bool {
        if self.members().next().is_some() {
            self.empty_since = None;
            return false;
        }
        let is_among_friends = |it: &Match| {
            let people = it.columns.iter().filter(|it| matches!(it.player, Player::Person(_)));
            it.hands > 0 && it.scoring != Scoring::Tournament && people.count() > 1
        };
        let closes_at = *self.empty_since.get_or_insert(now) + limits::EMPTY_TABLE_MS;
        self.evening.plan.is_some()
            && self.scorer.current().is_some_and(is_among_friends)
            && !self.alarm.is_due(closes_at, now)
    }
}
