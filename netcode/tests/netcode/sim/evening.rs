//! A seeded evening: people come, go, vote and play, while links, clients, disk and host fail.

use paiyou_netcode::client::Link;
use paiyou_netcode::protocol::*;

use super::checks::Tally;
use super::{Outage, Program, SimGame, World};

const PEOPLE: usize = 6;
/// Only these ask for more chips, so that the others' stacks can be checked exactly.
const BUYERS: [usize; 2] = [0, 1];
const BEAT_MS: u64 = 400;

/// Names the seed of a failing evening.
struct Seed(u64);

impl Drop for Seed {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("the evening with seed {} failed", self.0);
        }
    }
}

pub(crate) fn evening(games: &[SimGame], seed: u64, hands: usize) -> Tally {
    let _seed = Seed(seed);
    let mut world = World::new(games, seed);
    // Some keep to the contract under which every write is synced.
    world.syncs.are_separate = seed % 5 != 4;
    world.start_host();
    let mut tally = Tally::default();
    for number in 1..=PEOPLE {
        let is_first_release = number == PEOPLE && seed % 2 == 1;
        let who = world.guest_with(Program { skips_ext: is_first_release, ..Program::default() });
        world.ask(who, ToHost::Browse(Query::default()));
    }
    let settled = |world: &World| world.ledger.iter().filter(|it| !it.flight).count();
    let mut progressed_at = world.now;
    let mut ledger_lines = 0;
    while settled(&world) < hands {
        world.inject_fault(&mut tally);
        for who in 0..PEOPLE {
            world.act(who);
        }
        world.pass(BEAT_MS);
        world.check_news(&mut tally);
        if world.ledger.len() > ledger_lines {
            progressed_at = world.now;
            ledger_lines = world.ledger.len();
        }
        assert!(world.now < progressed_at + 3 * 3_600_000, "no hand has ended for hours");
    }
    world.wind_down(&mut tally);
    world.check_ledger();
    world.check_matches(&BUYERS.map(|who| world.account(who)), &mut tally);
    Tally { hands: settled(&world), ..tally }
}

impl World {
    fn one_in(&mut self, chances: u32) -> bool {
        self.dice.below(chances) == 0
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.dice.below(choices.len() as u32) as usize].clone()
    }

    fn inject_fault(&mut self, tally: &mut Tally) {
        let who = self.dice.below(PEOPLE as u32) as usize;
        match self.dice.below(1_000) {
            0..6 => self.cut(who),
            6..9 => self.restart_client(who),
            9..11 => self.crash_host(),
            11..13 => self.disk_is_full = true,
            13..15 => {
                self.people[who].offline = true;
                self.cut(who);
            }
            15..30 => self.people[who].offline = false,
            30..45 => self.slowest_ms = self.pick(&[3, 30, 30, 300, 1_500]),
            200..210 => {
                let ms = self.pick(&[5_000, 40_000, 150_000, 1_200_000]);
                let outage = self.pick(&Outage::ALL);
                tally.outages += usize::from(self.suffer(outage, ms));
            }
            210..212 => self.syncs.fail = true,
            212..225 => self.syncs.delay_ms = self.pick(&[0, 0, 200, 1_000]),
            45..200 => {
                self.disk_is_full = false;
                self.syncs.fail = false;
            }
            _ => {}
        }
    }

    fn any_setup(&mut self) -> Setup {
        let game = self.pick(&self.games.clone());
        Setup {
            rules: self.pick(&game.rules),
            chairs: self.pick(&game.engine.seats.clone().collect::<Vec<_>>()),
            clock: self.pick(&[None, Some(5), Some(30)]),
            pace: self.pick(&[Pace::Instant, Pace::Instant, Pace::Fast]),
            ..Setup::standard(&game.engine)
        }
    }

    fn act(&mut self, who: usize) {
        if self.model(who).link != Link::In || (!self.one_in(5) && self.play(who)) {
            return;
        }
        let message = match self.model(who).table.clone() {
            None => self.request_in_lobby(who),
            Some(table) => self.request_at_table(who, &table),
        };
        if let Some(message) = message {
            self.people[who].client.send(message);
        } else if let Some(message) = self.request_about_evening(who) {
            self.people[who].client.send_ext(&message);
        }
    }

    fn any_plan(&mut self) -> Plan {
        let lengths = [
            Length::OwnEnd,
            Length::Endless,
            Length::Hands(2),
            Length::Hands(8),
            Length::Minutes(3),
            Length::Score(10),
        ];
        let rotation = self.pick(&[Rotation::Never, Rotation::Loser, Rotation::LongestSeated]);
        Plan::new(self.pick(&lengths), rotation)
    }

    fn request_about_evening(&mut self, who: usize) -> Option<ToHostExt> {
        let someone = self.dice.below(PEOPLE as u32) as usize;
        let someone = self.model(someone).account()?;
        let Some(table) = &self.model(who).table else {
            let join = ToHostExt::JoinOthers { setup: self.any_setup(), plan: self.any_plan() };
            return self.one_in(4).then_some(join);
        };
        let last_hand = table.hand.unwrap_or(0);
        let chairs = self.evening(who).seating.chairs.clone();
        Some(match self.dice.below(1_000) {
            0..12 => ToHostExt::Plan(self.any_plan()),
            12..15 => ToHostExt::Propose(Proposal::EndMatch),
            15..35 if !chairs.is_empty() => {
                ToHostExt::Propose(Proposal::Swap(self.pick(&chairs)?.player))
            }
            35..45 => ToHostExt::DrawSeats,
            45..55 => ToHostExt::AskToStand(someone),
            55..60 => ToHostExt::CallOver(someone),
            60..160 => ToHostExt::WaitInLine(!self.one_in(8)),
            160..260 if BUYERS.contains(&who) => ToHostExt::TopUp(self.pick(&[0, 2, 10, 60])),
            260..280 => ToHostExt::MoreTime,
            280..300 => ToHostExt::ShowCards(last_hand),
            _ => return None,
        })
    }

    fn request_in_lobby(&mut self, who: usize) -> Option<ToHost> {
        let tables: Vec<_> = self.model(who).lobby.tables.iter().map(|table| table.id).collect();
        match self.dice.below(12) {
            0 => Some(ToHost::QuickStart(self.any_setup())),
            1 => Some(ToHost::Browse(Query::default())),
            2..8 if !tables.is_empty() => Some(ToHost::Enter {
                table: self.pick(&tables),
                password: String::new(),
                sit: !self.one_in(4),
            }),
            _ => None,
        }
    }

    fn request_at_table(&mut self, who: usize, table: &TableView) -> Option<ToHost> {
        let chair = self.dice.below(table.chairs.len() as u32) as u8;
        let is_free = table.chairs[usize::from(chair)].is_none();
        let is_seated = self.model(who).my_chair().is_some();
        let is_voting = table.vote.is_some() || self.evening(who).seating.poll.is_some();
        Some(match self.dice.below(2_000) {
            0..2 => ToHost::Leave,
            2..4 => ToHost::Propose(Motion::Leave),
            4..6 => ToHost::Propose(Motion::Pause),
            6..10 => ToHost::Change(self.any_setup()),
            10..14 => ToHost::Stand,
            14..20 => ToHost::RemoveBot(chair),
            20..40 => ToHost::Autoplay(self.one_in(3)),
            40..50 => ToHost::Chat("好牌".to_owned()),
            50..100 if !is_seated => ToHost::Leave,
            100..400 if is_free && !is_seated => ToHost::Sit(chair),
            400..600 if is_free => ToHost::AddBot { chair, skill: Skill::Easy },
            600..900 if is_voting => ToHost::Vote(!self.one_in(6)),
            900..1_000 if table.paused => ToHost::Resume,
            1_000.. if is_seated && !table.playing => ToHost::Ready(true),
            _ => return None,
        })
    }

    /// What this person can do to keep a table from dealing again.
    fn way_to_stop(&self, who: usize, table: &TableView) -> Option<ToHost> {
        let model = self.model(who);
        let chair = model.my_chair().and_then(|chair| table.chairs[usize::from(chair)].as_ref());
        let seats = &self.config.catalog.find(&table.setup.game)?.seats;
        let is_changed = table.next_game.is_some() || table.setup.clock == Some(7);
        if table.paused {
            Some(ToHost::Resume)
        } else if chair.is_some_and(|chair| chair.ready) {
            Some(ToHost::Ready(false))
        } else if !is_changed {
            // Another number of chairs starts a new match, which stops even a tournament.
            let other = seats.clone().rev().find(|&count| count != table.setup.chairs);
            let chairs = other.unwrap_or(table.setup.chairs);
            Some(ToHost::Change(Setup { clock: Some(7), chairs, ..table.setup.clone() }))
        } else {
            None
        }
    }

    /// The faults stop, the hands in play end, and everyone must then agree.
    fn wind_down(&mut self, tally: &mut Tally) {
        self.end_faults();
        let is_busy =
            |world: &World, who| world.model(who).table.as_ref().is_some_and(|table| table.playing);
        let deadline = self.now + 3_600_000;
        let mut calm_since = self.now;
        while self.now < calm_since + 15_000 {
            assert!(self.now < deadline, "a hand does not end");
            for who in 0..PEOPLE {
                let Some(table) = self.model(who).table.as_ref() else { continue };
                let stop = self.way_to_stop(who, table);
                self.play(who);
                if let Some(stop) = stop {
                    self.people[who].client.send(stop);
                }
            }
            self.pass(BEAT_MS);
            self.check_news(tally);
            if (0..PEOPLE).any(|who| is_busy(self, who)) {
                calm_since = self.now;
            }
        }
        self.check_agreement();
        self.check_sheets_agree();
        for person in &mut self.people {
            person.client.send(ToHost::Leave);
        }
        // A table with an unfinished match waits an hour for its players.
        self.pass(3_600_000);
        self.until("every table to close", |world| world.disk.tables.is_empty());
    }
}
