//! Following a table's evening: its matches, who has come, and what others do to one's seat.

use paiyou_netcode::client::{Evening, Model};
use paiyou_netcode::protocol::{
    AccountId, Chair, Match, MatchEnd, Pending, Person, Player, SeatNotice, Sitting,
};
use paiyou_rules::Chips;

use super::Visit;
use super::outcome::Outcome;
use crate::profile::{KeptMatch, Place, Profile};
use crate::tr;

impl Visit {
    /// `None` for a free chair, and at a host that keeps no sheet.
    pub(crate) fn sitting(&self, chair: u8) -> Option<Sitting> {
        *self.evening.seating.chairs.get(usize::from(chair))?
    }

    /// The number that gives the bot on `chair` its face and its name.
    pub(crate) fn bot_number(&self, chair: u8) -> u8 {
        match self.sitting(chair).map(|sitting| sitting.player) {
            Some(Player::Bot(number)) => number,
            _ => chair,
        }
    }

    /// Whether the player may ask for the match to end now.
    pub(crate) fn can_end_match(&self) -> bool {
        let (Some(me), Some(current)) = (self.model.account(), self.evening.sheet.current()) else {
            return false;
        };
        let takes_part =
            self.my_chair().is_some() || current.column_of(Player::Person(me)).is_some();
        takes_part && !self.evening.seating.pending.contains(&Pending::EndMatch)
    }

    /// The match that goes on, or else the last, for as long as its result is on the table.
    pub(crate) fn shown_match(&self) -> Option<&Match> {
        let hand = self.model.hand.as_ref().map(|hand| hand.id);
        let is_on_show = |last: &&Match| {
            last.end.is_none() || (hand.is_some() && last.rows.last().map(|row| row.hand) == hand)
        };
        self.evening.sheet.matches.last().filter(is_on_show)
    }

    /// In a match for chips that goes on; `None` for someone who has bought none.
    pub(crate) fn stack_of(&self, player: Player) -> Option<Chips> {
        let current = self.evening.sheet.current()?;
        let column = current.columns.get(current.column_of(player)?)?;
        column.stack().try_into().ok().filter(|_| column.bought > 0)
    }

    pub(crate) fn my_stack(&self) -> Option<Chips> {
        self.stack_of(Player::Person(self.model.account()?))
    }

    /// From 1; `None` unless the player waits for a chair.
    pub(crate) fn place_in_line(&self) -> Option<usize> {
        let me = self.model.account()?;
        self.evening.seating.line.iter().position(|who| *who == me).map(|at| at + 1)
    }

    /// Someone who sits or watches here.
    pub(crate) fn person(&self, account: AccountId) -> Option<&Person> {
        people_at(&self.model, &self.evening).find(|person| person.account == account)
    }

    pub(super) fn follow_matches(
        &self,
        before: &Evening,
        profile: &mut Profile,
        outcomes: &mut Vec<Outcome>,
    ) {
        let Some(account) = self.model.account() else { return };
        for played in self.evening.sheet.matches.iter().filter(|played| played.hands > 0) {
            let known = before.sheet.find(played.id);
            if known == Some(played) {
                continue;
            }
            let was_running =
                known.map_or_else(|| profile.has_unfinished(played), |it| it.end.is_none());
            if played.column_of(Player::Person(account)).is_some() {
                profile.keep_match(KeptMatch {
                    room: self.room_name(),
                    account,
                    played: played.clone(),
                });
            }
            let is_after_hand = known.is_some_and(|known| known.hands < played.hands);
            match played.end.filter(|_| was_running) {
                Some(MatchEnd::Full) => outcomes.push(Outcome::Toast(tr!("match-full"))),
                Some(_) => outcomes.push(Outcome::MatchEnded { id: played.id, is_after_hand }),
                None => {}
            }
        }
    }

    /// Empty for a game alone.
    pub(crate) fn room_name(&self) -> String {
        let host = self.model.host.as_ref().filter(|_| self.place != Place::Alone);
        host.map(|host| host.name.clone()).unwrap_or_default()
    }

    /// Tells those at a table of each person who has come into the room, or come to watch.
    pub(super) fn tell_of_arrivals(
        &self,
        model: &Model,
        before: &Evening,
        outcomes: &mut Vec<Outcome>,
    ) {
        let table_of = |model: &Model| model.table.as_ref().map(|table| table.id);
        if table_of(model).is_none() || table_of(model) != table_of(&self.model) {
            return;
        }
        let was_at_table =
            |who: &Person| people_at(model, before).any(|it| it.account == who.account);
        let was_in_lobby =
            |who: &Person| before.in_lobby.iter().any(|it| it.account == who.account);
        for person in
            self.evening.in_lobby.iter().filter(|it| !was_at_table(it) && !was_in_lobby(it))
        {
            outcomes.push(Outcome::Toast(tr!("arrival", name = person.nickname.as_str())));
        }
        let watchers = self.evening.seating.watchers.iter();
        for person in watchers.filter(|it| !was_at_table(it) && !was_in_lobby(it)) {
            if Some(person.account) != self.model.account() {
                outcomes.push(Outcome::Toast(tr!("arrival", name = person.nickname.as_str())));
            }
        }
    }
}

fn people_at<'a>(model: &'a Model, evening: &'a Evening) -> impl Iterator<Item = &'a Person> {
    let chairs = model.table.iter().flat_map(|table| table.chairs.iter().flatten());
    chairs.filter_map(Chair::person).chain(&evening.seating.watchers)
}

pub(super) fn outcome_of(notice: SeatNotice) -> Option<Outcome> {
    Some(match notice {
        SeatNotice::Called { table, by } => Outcome::Called { table, by },
        SeatNotice::AskedToStand => Outcome::Toast(tr!("seat-asked-to-stand")),
        SeatNotice::GaveWay => Outcome::Toast(tr!("seat-gave-way")),
        SeatNotice::Seated => Outcome::Seated,
        _ => return None,
    })
}
