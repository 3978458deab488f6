//! What people do, and waiting for what comes of it.

use paiyou_netcode::client::{self, Model, Notice};
use paiyou_netcode::protocol::*;

use super::world::World;

impl World {
    /// Sends, and lets a moment pass. Returns the refusal, if one came.
    pub(crate) fn ask(&mut self, who: usize, message: ToHost) -> Option<Refusal> {
        let before = self.people[who].notices.len();
        assert!(self.people[who].client.send(message), "{who} is not logged in");
        self.refusal_since(who, before)
    }

    /// As [`ask`](Self::ask).
    pub(crate) fn ask_ext(&mut self, who: usize, message: ToHostExt) -> Option<Refusal> {
        let before = self.people[who].notices.len();
        assert!(self.people[who].client.send_ext(&message), "{who} is not logged in");
        self.refusal_since(who, before)
    }

    pub(crate) fn evening(&self, who: usize) -> &client::Evening {
        self.people[who].client.evening()
    }

    pub(crate) fn account(&self, who: usize) -> AccountId {
        self.model(who).account().unwrap()
    }

    fn refusal_since(&mut self, who: usize, before: usize) -> Option<Refusal> {
        self.pass(100);
        self.people[who].notices[before..].iter().find_map(|notice| match notice {
            Notice::Refused(refusal) => Some(refusal.clone()),
            _ => None,
        })
    }

    /// Makes a move if it is this person's to make. Returns whether it was.
    pub(crate) fn play(&mut self, who: usize) -> bool {
        let seed = u64::from(self.dice.below(u32::MAX));
        let hand = self.model(who).hand.as_ref().filter(|hand| hand.outcome.is_none());
        let hand =
            hand.filter(|it| it.is_my_turn() || it.seat.is_some_and(|seat| it.open.contains(seat)));
        let advise = |hand: &client::HandModel| {
            self.config.catalog.find(&hand.game)?.advise(hand.view.as_ref()?, Skill::Easy, seed)
        };
        hand.and_then(advise).is_some_and(|text| self.people[who].client.play(text))
    }

    /// The first person makes a table, and all sit down at it and are dealt in.
    pub(crate) fn deal_in(&mut self, people: &[usize], setup: Setup) {
        assert_eq!(
            self.ask(people[0], ToHost::Create { setup: setup.clone(), password: String::new() }),
            None
        );
        let table = self.model(people[0]).table.as_ref().unwrap().id;
        for &who in &people[1..] {
            assert_eq!(
                self.ask(who, ToHost::Enter { table, password: String::new(), sit: true }),
                None
            );
        }
        for chair in people.len() as u8..setup.chairs {
            assert_eq!(self.ask(people[0], ToHost::AddBot { chair, skill: Skill::Easy }), None);
        }
        self.deal_again(people);
    }

    pub(crate) fn deal_again(&mut self, people: &[usize]) {
        let last = self.model(people[0]).hand.as_ref().map(|hand| hand.id);
        for &who in people {
            self.people[who].client.send(ToHost::Ready(true));
        }
        let is_dealt = |model: &Model| {
            model.hand.as_ref().is_some_and(|it| Some(it.id) != last && it.view.is_some())
        };
        self.until("a deal", |world| is_dealt(world.model(people[0])));
        self.pass(20);
    }

    /// Until the first of them sees the hand end.
    pub(crate) fn play_out(&mut self, people: &[usize]) {
        for _ in 0..20_000 {
            if self.model(people[0]).hand.as_ref().is_some_and(|hand| hand.outcome.is_some()) {
                return self.pass(20);
            }
            for &who in people {
                self.play(who);
            }
            self.pass(100);
        }
        panic!("the hand does not end");
    }

    pub(crate) fn until(&mut self, what: &str, holds: impl Fn(&World) -> bool) {
        let deadline = self.now + 30 * 60_000;
        while !holds(self) {
            assert!(self.now < deadline, "waited in vain for {what}");
            self.pass(20);
        }
    }
}
