//! The host sleeps, or loses its network, and nobody may pay for it.

use paiyou_netcode::Millis;
use paiyou_netcode::client::{Link, Notice};
use paiyou_netcode::host::{Entry, Saved};
use paiyou_netcode::protocol::{AccountId, Motion, Pending, TableId};
use paiyou_rules::Action;
use serde_json::Value;

use super::world::World;

/// A link outlives a silence that is shorter than this.
const LINK_DIES_MS: Millis = 7_000;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Outage {
    /// Whether the host's steady clock counts the time.
    Sleep {
        is_counted: bool,
    },
    NetworkCut,
    /// The host starts again before its network does.
    Restart,
}

impl Outage {
    pub(crate) const ALL: [Outage; 4] = [
        Outage::Sleep { is_counted: true },
        Outage::Sleep { is_counted: false },
        Outage::NetworkCut,
        Outage::Restart,
    ];
}

/// Whether the entry moves for someone who is at the table, and has not asked for auto-play.
fn moves_for_a_person(entry: &Entry, disk: &Saved) -> bool {
    let Entry::Step(table, Action::Move { seat, .. }) = entry else { return false };
    let table = serde_json::to_value(&disk.tables[table]).unwrap();
    let player = &table["hand"]["players"][usize::from(*seat)];
    let mut chairs = table["chairs"].as_array().unwrap().iter();
    player.get("person").is_some()
        && chairs.any(|it| it["who"] == *player && it["left"] == false && it["autoplay"] == false)
}

/// As JSON, since only a host can read a saved table.
fn table_where_seated(who: AccountId, disk: &Saved) -> Option<Value> {
    let mut tables = disk.tables.values().map(|table| serde_json::to_value(table).unwrap());
    tables.find(|table| {
        let mut chairs = table["chairs"].as_array().unwrap().iter();
        chairs.any(|it| it["who"]["person"] == who && it["left"] == false)
    })
}

/// Whether the others have settled that the person stands, which may be just as the links die.
fn is_due_to_stand(who: AccountId, disk: &Saved) -> bool {
    let Some(table) = table_where_seated(who, disk) else { return false };
    let pending: Option<Vec<Pending>> =
        serde_json::from_value(table["evening"]["pending"].clone()).unwrap();
    let is_theirs = |it| it == Pending::GiveWay(who) || it == Pending::Stand(who);
    let chairs = table["chairs"].as_array().unwrap().iter();
    let people = chairs.filter(|it| it["who"].get("person").is_some()).count() as u64;
    pending.into_iter().flatten().any(is_theirs)
        || table["next_setup"]["chairs"].as_u64().is_some_and(|chairs| chairs < people)
}

impl World {
    /// Lets every link come back.
    pub(super) fn end_faults(&mut self) {
        self.disk_is_full = false;
        self.syncs.fail = false;
        self.syncs.delay_ms = 0;
        self.slowest_ms = 5;
        for person in &mut self.people {
            person.offline = false;
        }
        self.pass(15_000);
    }

    /// Nobody moves until all are back. Returns whether it struck while someone's turn was running.
    pub(crate) fn suffer(&mut self, outage: Outage, ms: Millis) -> bool {
        self.end_faults();
        self.until("the disk", World::is_all_written);
        let people = 0..self.people.len();
        let is_on_turn = |who| self.model(who).hand.as_ref().is_some_and(|hand| hand.is_my_turn());
        let was_in_a_turn = people.clone().any(is_on_turn);
        let heard: Vec<usize> = self.people.iter().map(|person| person.notices.len()).collect();
        let staying: Vec<bool> = people.clone().map(|who| self.means_to_stay_seated(who)).collect();
        let in_a_hand: Vec<bool> = people.clone().map(|who| self.has_hand_on_disk(who)).collect();
        let unasked = self.tables_that_cannot_be_pinged();
        self.observed = Some(Vec::new());

        match outage {
            Outage::Sleep { is_counted } if ms < LINK_DIES_MS => self.suspend_host(ms, is_counted),
            Outage::Sleep { is_counted } => {
                self.suspend_host(ms, is_counted);
                self.cut_everyone_for(20_000);
            }
            Outage::NetworkCut => self.cut_everyone_for(ms.max(LINK_DIES_MS)),
            Outage::Restart => {
                self.crash_host();
                self.cut_everyone_for(ms.max(LINK_DIES_MS));
            }
        }
        self.pass(1_000);

        let observed = self.observed.take().unwrap();
        for (entry, disk) in &observed {
            // There a turn that ends before the cut is noticed cannot be told from an idle player's.
            let is_unknowable = matches!(outage, Outage::NetworkCut)
                && matches!(entry, Entry::Step(table, _) if unasked.contains(table));
            let costs_a_turn = moves_for_a_person(entry, disk) && !is_unknowable;
            assert!(!costs_a_turn, "{outage:?} cost a turn: {entry:?}");
            assert!(!matches!(entry, Entry::Settled(it) if it.flight), "{outage:?} cost a fine");
        }
        for who in people {
            let is_loss = |notice: &Notice| match notice {
                Notice::SeatLost => {
                    let account = self.account(who);
                    staying[who] && !observed.iter().any(|(_, disk)| is_due_to_stand(account, disk))
                }
                Notice::Voided { .. } => in_a_hand[who],
                _ => false,
            };
            let loss = self.people[who].notices[heard[who]..].iter().find(|it| is_loss(it));
            assert!(loss.is_none(), "{outage:?} of {ms} ms told {who}: {loss:?}");
            assert_eq!(self.model(who).link, Link::In);
            assert!(self.model(who).table.as_ref().is_none_or(|table| !table.resuming));
        }
        was_in_a_turn
    }

    /// Someone may have left and not heard so yet; or have asked to, which the hand's end grants.
    fn means_to_stay_seated(&self, who: usize) -> bool {
        let account = self.account(who);
        let vote = self.model(who).table.as_ref().and_then(|table| table.vote.as_ref());
        let asks_to_leave = vote.is_some_and(|it| it.motion == Motion::Leave && it.by == account);
        table_where_seated(account, &self.disk).is_some() && !asks_to_leave
    }

    /// A hand may have been dropped, and its table not have heard so yet.
    fn has_hand_on_disk(&self, who: usize) -> bool {
        let table = self.model(who).table.as_ref().and_then(|it| self.disk.tables.get(&it.id));
        table.is_some_and(|table| !serde_json::to_value(table).unwrap()["hand"].is_null())
    }

    /// Those at which all the people have the first release, and a turn may end soon.
    fn tables_that_cannot_be_pinged(&self) -> Vec<TableId> {
        let seats = (0..self.people.len()).filter(|&who| self.model(who).my_chair().is_some());
        let (old, new): (Vec<_>, Vec<_>) =
            seats.partition(|&who| self.people[who].program.skips_ext);
        let table_of = |who: &usize| self.model(*who).table.as_ref().unwrap();
        let ends_soon = |who: &&usize| {
            let turns = self.model(**who).hand.iter().flat_map(|hand| &hand.waiting);
            let is_short = table_of(who)
                .setup
                .clock
                .is_some_and(|it| 1_000 * Millis::from(it) <= LINK_DIES_MS);
            is_short || turns.filter_map(|turn| turn.1).any(|end| end <= self.now + LINK_DIES_MS)
        };
        let tables = old.iter().filter(ends_soon).map(|who| table_of(who).id);
        tables.filter(|&id| new.iter().all(|who| table_of(who).id != id)).collect()
    }

    /// All but someone who plays at the host's own machine.
    pub(crate) fn cut_everyone_for(&mut self, ms: Millis) {
        let remote = (0..self.people.len()).filter(|&who| !self.people[who].program.is_local);
        let remote: Vec<usize> = remote.collect();
        for &who in &remote {
            self.people[who].offline = true;
            self.cut(who);
        }
        self.pass(ms);
        for who in remote {
            self.people[who].offline = false;
        }
    }
}
