//! A table's chairs, and who is on them.

use paiyou_rules::Chips;
use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::protocol::{AccountId, HandId, Player, Skill};

/// After so many timeouts in a row, a person is taken to have walked off.
const TIMEOUTS_TO_IDLE: u8 = 2;

/// A place at the table. A seat is a place in one hand, which need not use every chair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct ChairId(pub(super) u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Who {
    Person(AccountId),
    Bot(Skill),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Occupant {
    pub(super) who: Who,
    pub(super) ready: bool,
    pub(super) autoplay: bool,
    /// Not yet dealt in on this chair.
    pub(super) newcomer: bool,
    /// Gone, but the chair is in use until the hand ends.
    pub(super) left: bool,
    pub(super) total: i64,
    #[serde(default)]
    pub(super) timeouts_in_a_row: u8,
    /// Names a bot's column of the score sheet. The first release gave none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) bot_number: Option<u8>,
    /// Since sitting down.
    #[serde(default)]
    pub(super) hands_played: u32,
    /// The chips to be bought when the hand ends.
    #[serde(default)]
    pub(super) top_up: Chips,
    #[serde(skip)]
    pub(super) away: Option<Absence>,
}

/// A seat that is held for someone whose link is lost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Absence {
    pub(super) since: Millis,
    pub(super) cause: Cause,
    /// How long it is held between hands.
    pub(super) held_ms: Millis,
    /// `None` until the hand that the person is in has ended.
    pub(super) held_until: Option<Millis>,
    /// The hand that they have fled if they never return.
    pub(super) fled: Option<Flight>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    /// The person's own link failed. `had_stake` says whether that walked out on a hand.
    Dropped { had_stake: bool },
    /// The host slept, restarted or was cut off, so nobody is to blame.
    Outage,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Flight {
    pub(super) hand: HandId,
    pub(super) with_bots: bool,
}

impl Occupant {
    pub(super) fn new(who: Who) -> Occupant {
        Occupant {
            who,
            ready: matches!(who, Who::Bot(_)),
            autoplay: false,
            newcomer: true,
            left: false,
            total: 0,
            timeouts_in_a_row: 0,
            bot_number: None,
            hands_played: 0,
            top_up: 0,
            away: None,
        }
    }

    pub(super) fn player(&self) -> Player {
        match self.who {
            Who::Person(account) => Player::Person(account),
            Who::Bot(_) => Player::Bot(self.bot_number.unwrap_or_default()),
        }
    }

    /// `None` for a bot, and for someone who has left.
    pub(super) fn person(&self) -> Option<AccountId> {
        match self.who {
            Who::Person(account) if !self.left => Some(account),
            _ => None,
        }
    }

    pub(super) fn is_bot(&self) -> bool {
        matches!(self.who, Who::Bot(_))
    }

    pub(super) fn is_ready(&self) -> bool {
        self.ready && self.away.is_none()
    }

    pub(super) fn is_idle(&self) -> bool {
        self.timeouts_in_a_row >= TIMEOUTS_TO_IDLE
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Chairs(Vec<Option<Occupant>>);

impl Chairs {
    pub(super) fn empty(count: u8) -> Chairs {
        Chairs(vec![None; count.into()])
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = ChairId> + use<> {
        (0..self.0.len() as u8).map(ChairId)
    }

    pub(super) fn get(&self, chair: ChairId) -> Option<&Occupant> {
        self.0.get(usize::from(chair.0))?.as_ref()
    }

    pub(super) fn get_mut(&mut self, chair: ChairId) -> Option<&mut Occupant> {
        self.0.get_mut(usize::from(chair.0))?.as_mut()
    }

    /// Whether the chair exists, with nobody on it.
    pub(super) fn is_free(&self, chair: ChairId) -> bool {
        self.0.get(usize::from(chair.0)) == Some(&None)
    }

    pub(super) fn free(&self) -> impl Iterator<Item = ChairId> {
        self.ids().filter(|&chair| self.is_free(chair))
    }

    pub(super) fn taken(&self) -> impl Iterator<Item = (ChairId, &Occupant)> {
        self.ids().filter_map(|chair| Some((chair, self.get(chair)?)))
    }

    pub(super) fn occupants(&self) -> impl Iterator<Item = &Occupant> {
        self.0.iter().flatten()
    }

    pub(super) fn occupants_mut(&mut self) -> impl Iterator<Item = &mut Occupant> {
        self.0.iter_mut().flatten()
    }

    pub(super) fn chair_of(&self, account: AccountId) -> Option<ChairId> {
        self.taken().find(|(_, it)| it.person() == Some(account)).map(|(chair, _)| chair)
    }

    /// `None` for someone who has left.
    pub(super) fn find(&self, player: Player) -> Option<ChairId> {
        self.taken().find(|(_, it)| it.player() == player && !it.left).map(|(chair, _)| chair)
    }

    /// A bot takes the number of its first chair, or the next that no other has.
    pub(super) fn number_bots(&mut self) {
        for chair in self.ids() {
            let is_free = |&number: &u8| self.occupants().all(|it| it.bot_number != Some(number));
            let number = (chair.0..=u8::MAX).find(is_free);
            if let Some(bot) = self.get_mut(chair).filter(|it| it.is_bot()) {
                bot.bot_number = bot.bot_number.or(number);
            }
        }
    }

    pub(super) fn put_bot(&mut self, chair: ChairId, skill: Skill) {
        self.put(chair, Occupant::new(Who::Bot(skill)));
        self.number_bots();
    }

    /// Returns whoever was there.
    pub(super) fn put(&mut self, chair: ChairId, occupant: Occupant) -> Option<Occupant> {
        self.0.get_mut(usize::from(chair.0))?.replace(occupant)
    }

    pub(super) fn take(&mut self, chair: ChairId) -> Option<Occupant> {
        self.0.get_mut(usize::from(chair.0))?.take()
    }

    /// Returns those who had left, with their chairs.
    pub(super) fn free_those_left(&mut self) -> Vec<(ChairId, Occupant)> {
        let chairs = self.ids().zip(&mut self.0);
        chairs.filter_map(|(chair, place)| Some((chair, place.take_if(|it| it.left)?))).collect()
    }

    /// Returns those whose chairs are gone.
    pub(super) fn resize(&mut self, count: u8) -> Vec<Occupant> {
        let kept = usize::from(count).min(self.0.len());
        let displaced = self.0.drain(kept..).flatten().collect();
        self.0.resize(count.into(), None);
        displaced
    }
}
