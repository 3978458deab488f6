//! A host, its disk, its bots and its people, joined by links that delay and break.

use std::collections::BTreeMap;
use std::net::Ipv4Addr;
use std::sync::Arc;

use paiyou_netcode::client::{self, Client, Link, Memo, Model, Notice};
use paiyou_netcode::host::{self, Batch, ConnectionId, Entry, Host, Job, Saved, Settlement};
use paiyou_netcode::limits::{HEARTBEAT_MS, Limits};
use paiyou_netcode::protocol::*;
use paiyou_netcode::{Bytes, Catalog, Hash, Millis};
use paiyou_rules::Dice;

use super::disk::Syncs;
use super::game::SimGame;
use super::sheets::Archive;

pub(crate) const START: Millis = 1_800_000_000_000;

pub(super) enum Event {
    ToHost(ConnectionId, Vec<u8>),
    ToPerson(ConnectionId, Vec<u8>),
    HostLoses(ConnectionId),
    PersonLoses(ConnectionId),
    Dial(usize),
    Think(Job),
    Write(Arc<Batch>),
    /// Of so many results and accounts.
    Sync {
        entries: usize,
    },
}

pub(crate) struct Person {
    pub(crate) client: Client,
    pub(crate) notices: Vec<Notice>,
    /// While set, the person cannot connect.
    pub(crate) offline: bool,
    pub(crate) connection: Option<ConnectionId>,
    pub(crate) program: Program,
    login: Option<Login>,
    memo: Option<Memo>,
    /// Each opening received: its hand, the receiver's seat, the step and the place.
    pub(super) openings: Vec<(HandId, Option<u8>, u32, u16)>,
    seat: Option<u8>,
    is_dialing: bool,
}

/// What someone plays with.
#[derive(Clone, Default)]
pub(crate) struct Program {
    /// Its games, where they are not the host's.
    pub(crate) catalog: Option<Catalog>,
    /// As with the first release at either end, no newer message passes.
    pub(crate) skips_ext: bool,
    /// It runs in the host's own process.
    pub(crate) is_local: bool,
    pub(crate) is_browser: bool,
    pub(crate) is_relayed: bool,
}

#[derive(Clone, Copy)]
enum Direction {
    ToHost,
    ToPerson,
}

struct Wire {
    person: usize,
    /// What the host sends is decoded on the way, to be inspected or tampered with.
    tap: Decoder<ToClient>,
    is_cut: bool,
    /// By `Direction`.
    busy_until: [Millis; 2],
}

pub(crate) struct World {
    pub(crate) now: Millis,
    pub(crate) dice: Dice,
    pub(crate) host: Host,
    pub(crate) config: host::Config,
    pub(crate) people: Vec<Person>,
    pub(crate) disk: Saved,
    pub(crate) ledger: Vec<Settlement>,
    pub(super) archive: Archive,
    pub(crate) disk_is_full: bool,
    pub(crate) syncs: Syncs,
    /// The longest that a message, a write or a bot may take.
    pub(crate) slowest_ms: u32,
    pub(crate) tamper: Box<dyn FnMut(&mut ToClient)>,
    /// Frames from clients, by kind, that never arrive.
    pub(crate) censored: Option<u8>,
    pub(super) games: Vec<SimGame>,
    /// While set, each entry is noted here with the disk as it was just before.
    pub(crate) observed: Option<Vec<(Entry, Saved)>>,
    /// The sleep that the host's steady clock has not counted.
    host_lag: Millis,
    events: BTreeMap<(Millis, u64), Event>,
    wires: BTreeMap<ConnectionId, Wire>,
    serial: u64,
}

impl World {
    pub(crate) fn new(games: &[SimGame], seed: u64) -> World {
        let catalog = Catalog::new(games.iter().map(|game| game.engine.clone()).collect());
        let mut dice = Dice::from_seed(seed);
        let name = "host".to_owned();
        let limits = Limits::default();
        let seed = key(&mut dice);
        let config = host::Config { name, catalog, limits, secret: None, alone: false, seed };
        let mut world = World {
            now: START,
            dice,
            host: Host::new(config.clone(), Saved::default(), START),
            config,
            people: Vec::new(),
            disk: Saved::default(),
            ledger: Vec::new(),
            archive: Archive::default(),
            disk_is_full: false,
            syncs: Syncs::default(),
            slowest_ms: 5,
            tamper: Box::new(|_| ()),
            censored: None,
            games: games.to_vec(),
            observed: None,
            host_lag: 0,
            events: BTreeMap::new(),
            wires: BTreeMap::new(),
            serial: 0,
        };
        world.syncs.are_separate = true;
        world.start_host();
        world
    }

    pub(crate) fn login(credential: Credential, nickname: &str) -> Login {
        Login {
            credential,
            host_secret: None,
            nickname: nickname.to_owned(),
            face: 0,
            remember: false,
        }
    }

    /// Connects someone, and waits for the host's answer.
    pub(crate) fn arrive(&mut self, login: Option<Login>) -> usize {
        self.arrive_with(login, Program::default())
    }

    pub(crate) fn arrive_with(&mut self, login: Option<Login>, program: Program) -> usize {
        let client = self.new_client(login.clone(), None, &program);
        self.people.push(Person {
            client,
            program,
            notices: Vec::new(),
            openings: Vec::new(),
            login,
            offline: false,
            connection: None,
            memo: None,
            seat: None,
            is_dialing: false,
        });
        let who = self.people.len() - 1;
        self.until("an answer", |world| world.model(who).link != Link::Dialing);
        who
    }

    pub(crate) fn guest(&mut self) -> usize {
        self.guest_with(Program::default())
    }

    pub(crate) fn guest_with(&mut self, program: Program) -> usize {
        let login = World::login(Credential::Guest, &format!("p{}", self.people.len()));
        self.arrive_with(Some(login), program)
    }

    fn new_client(&mut self, login: Option<Login>, memo: Option<Memo>, with: &Program) -> Client {
        let catalog = with.catalog.clone().unwrap_or(self.config.catalog.clone());
        let seed = key(&mut self.dice);
        Client::new(client::Config { catalog, seed, login, memo, patient: true })
    }

    pub(crate) fn model(&self, who: usize) -> &Model {
        self.people[who].client.model()
    }

    /// The link goes silent, and each end finds out in its own time.
    pub(crate) fn cut(&mut self, who: usize) {
        let Some(connection) = self.people[who].connection else { return };
        if let Some(wire) = self.wires.get_mut(&connection) {
            wire.is_cut = true;
        }
        let host_ms = self.dice.below(7_000);
        let person_ms = self.dice.below(7_000);
        self.after(host_ms.into(), Event::HostLoses(connection));
        self.after(person_ms.into(), Event::PersonLoses(connection));
    }

    /// Only what the program had put on disk survives.
    pub(crate) fn restart_client(&mut self, who: usize) {
        self.cut(who);
        let Person { login, memo, program, .. } = &self.people[who];
        self.people[who].client = self.new_client(login.clone(), memo.clone(), &program.clone());
        self.people[who].connection = None;
    }

    /// Nothing happens meanwhile. Windows' steady clock counts the time, and Linux's does not.
    pub(crate) fn suspend_host(&mut self, ms: Millis, is_counted: bool) {
        self.now += ms;
        if !is_counted {
            self.host_lag += ms;
        }
    }

    /// Whether all that the host has done is on its disk.
    pub(super) fn is_all_written(&self) -> bool {
        !self.events.values().any(|event| matches!(event, Event::Write(_) | Event::Sync { .. }))
    }

    pub(super) fn host_now(&self) -> Millis {
        self.now - self.host_lag
    }

    fn tell_host(&mut self, input: host::Input<'_>) {
        self.host.handle(self.host_now(), input);
    }

    /// A write that was under way may or may not have landed.
    pub(crate) fn crash_host(&mut self) {
        let unfinished = self.events.extract_if(.., |_, event| {
            matches!(event, Event::Write(_) | Event::Sync { .. } | Event::Think(_))
        });
        for (_, event) in unfinished.collect::<Vec<_>>() {
            let has_landed = self.dice.below(2) == 0;
            if has_landed && let Event::Write(batch) = event {
                self.write(&batch);
            }
        }
        for who in 0..self.people.len() {
            self.cut(who);
        }
        self.config.seed = key(&mut self.dice);
        self.start_host();
        self.host_lag = 0;
    }

    pub(super) fn after(&mut self, ms: Millis, event: Event) {
        self.serial += 1;
        self.events.insert((self.now + ms, self.serial), event);
    }

    fn soon(&mut self, event: Event) {
        let ms = self.dice.below(self.slowest_ms);
        self.after(ms.into(), event);
    }

    /// A stream keeps its order.
    fn carry(&mut self, connection: ConnectionId, direction: Direction, event: Event) {
        let arrival = self.now + Millis::from(self.dice.below(self.slowest_ms));
        let Some(wire) = self.wires.get_mut(&connection) else { return };
        wire.busy_until[direction as usize] = wire.busy_until[direction as usize].max(arrival);
        let ms = wire.busy_until[direction as usize] - self.now;
        self.after(ms, event);
    }

    pub(crate) fn pass(&mut self, ms: Millis) {
        let end = self.now + ms;
        for who in 0..self.people.len() {
            self.drain_person(who);
        }
        loop {
            self.drain_host();
            let next_event = self.events.first_key_value().map_or(Millis::MAX, |((at, _), _)| *at);
            let deadline = self.host.next_deadline().map_or(Millis::MAX, |at| at + self.host_lag);
            let next = next_event.min(deadline).min(self.now + HEARTBEAT_MS);
            self.now = next.clamp(self.now, end);
            self.host.heartbeat(self.host_now(), self.now);
            match self.events.first_entry() {
                _ if next > end => return,
                Some(entry) if next == next_event => {
                    let event = entry.remove();
                    self.happen(event);
                }
                _ => self.tell_host(host::Input::Tick),
            }
        }
    }

    fn happen(&mut self, event: Event) {
        let is_live =
            |world: &World, id| world.wires.get(&id).is_some_and(|wire: &Wire| !wire.is_cut);
        match event {
            Event::ToHost(connection, bytes) if is_live(self, connection) => {
                self.tell_host(host::Input::Bytes { connection, bytes: &bytes });
            }
            Event::ToPerson(id, bytes) if is_live(self, id) => {
                self.tell(id, client::Input::Bytes(&bytes))
            }
            Event::ToHost(..) | Event::ToPerson(..) => {}
            Event::HostLoses(connection) => self.tell_host(host::Input::Lost(connection)),
            Event::PersonLoses(connection) => {
                self.tell(connection, client::Input::Lost);
                self.wires.remove(&connection);
            }
            Event::Dial(who) => self.dial(who),
            Event::Think(job) => self.tell_host(host::Input::Thought(job.run(0))),
            Event::Write(batch) => {
                let written = self.write(&batch);
                self.tell_host(host::Input::Stored(written));
            }
            Event::Sync { entries } => self.finish_sync(entries),
        }
    }

    fn dial(&mut self, who: usize) {
        self.people[who].is_dialing = false;
        if !self.people[who].offline {
            self.serial += 1;
            let connection = self.serial;
            self.wires.insert(
                connection,
                Wire { person: who, tap: Decoder::default(), is_cut: false, busy_until: [0; 2] },
            );
            self.people[who].connection = Some(connection);
            let address = Ipv4Addr::LOCALHOST.into();
            if self.people[who].program.is_local {
                self.host.connect_local(self.host_now(), connection);
            } else if self.people[who].program.is_browser {
                self.host.connect_browser(self.host_now(), connection, address);
            } else if self.people[who].program.is_relayed {
                self.host.connect_relayed(self.host_now(), connection);
            } else {
                self.tell_host(host::Input::Connected { connection, address });
            }
            self.tell(connection, client::Input::Connected(Bytes([0; 16])));
        }
    }

    fn tell(&mut self, connection: ConnectionId, input: client::Input<'_>) {
        let Some(who) = self.wires.get(&connection).map(|wire| wire.person) else { return };
        let person = &mut self.people[who];
        if person.connection == Some(connection) {
            if matches!(input, client::Input::Lost) {
                person.connection = None;
            }
            person.client.handle(self.now, input);
            self.drain_person(who);
        }
    }

    fn drain_person(&mut self, who: usize) {
        while let Some(effect) = self.people[who].client.poll_effect() {
            match (effect, self.people[who].connection) {
                (client::Effect::Remember(memo), _) => self.people[who].memo = Some(memo),
                (client::Effect::Send(bytes), _)
                    if self.people[who].program.skips_ext
                        && bytes != GREETING
                        && bytes[0] >= ToHostExt::FIRST_KIND => {}
                (client::Effect::Send(bytes), Some(id)) if Some(bytes[0]) != self.censored => {
                    self.carry(id, Direction::ToHost, Event::ToHost(id, bytes));
                }
                (client::Effect::Disconnect, Some(id)) => {
                    self.people[who].connection = None;
                    self.carry(id, Direction::ToHost, Event::HostLoses(id));
                }
                _ => {}
            }
        }
        let person = &mut self.people[who];
        while let Some(notice) = person.client.poll_notice() {
            if let Notice::LoggedIn { login, .. } = &notice {
                person.login = Some(login.clone());
            }
            person.notices.push(notice);
        }
        if person.connection.is_none() && !person.client.has_ended() && !person.is_dialing {
            person.is_dialing = true;
            self.after(300, Event::Dial(who));
        }
    }

    fn drain_host(&mut self) {
        while let Some(effect) = self.host.poll_effect() {
            match effect {
                host::Effect::Send { connection, bytes } => self.relay(connection, &bytes),
                host::Effect::Close(id) => {
                    self.carry(id, Direction::ToPerson, Event::PersonLoses(id))
                }
                host::Effect::Think(job) => self.soon(Event::Think(job)),
                host::Effect::Store(batch) => self.soon(Event::Write(batch)),
            }
        }
        self.attend_to_disk();
    }

    fn relay(&mut self, connection: ConnectionId, bytes: &[u8]) {
        let Some(wire) = self.wires.get_mut(&connection).filter(|wire| !wire.is_cut) else {
            return;
        };
        let mut relayed = if bytes == GREETING { bytes.to_vec() } else { Vec::new() };
        let who = wire.person;
        let person = &mut self.people[wire.person];
        wire.tap.push(bytes);
        while let Some((received, _)) = wire.tap.pop_with::<ToClientExt>().unwrap() {
            let mut message = match received {
                Received::Base(message) => message,
                Received::Ext(message) if !person.program.skips_ext => {
                    relayed.extend(encode(&message));
                    continue;
                }
                _ => continue,
            };
            match &message {
                ToClient::Terms(terms) => {
                    let name =
                        terms.seat.map(|seat| terms.names[usize::from(seat)].clone().unwrap());
                    assert!(
                        name.is_none_or(|name| {
                            name.split('#').next() == Some(&person.login.as_ref().unwrap().nickname)
                        }),
                        "{who} got another's seat"
                    );
                    person.seat = terms.seat;
                    let game = self.games.iter().find(|game| game.engine.id == terms.game);
                    if let Some(stacks) = game.and_then(|game| (game.stacks)(terms)) {
                        self.archive.stacks.insert(terms.hand, stacks);
                    }
                }
                ToClient::Update(update) => {
                    let opened = update
                        .openings
                        .iter()
                        .map(|it| (update.hand, person.seat, update.step, it.place));
                    person.openings.extend(opened);
                }
                _ => {}
            }
            self.syncs.assert_may_tell(&message);
            (self.tamper)(&mut message);
            relayed.extend(encode(&message));
        }
        self.carry(connection, Direction::ToPerson, Event::ToPerson(connection, relayed));
    }
}

fn key(dice: &mut Dice) -> Hash {
    Bytes(std::array::from_fn(|_| dice.below(256) as u8))
}
