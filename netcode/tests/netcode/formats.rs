//! The promise to earlier releases: the bytes of each message stay, and each stored sample opens.
//! Samples are only ever added.

use std::path::{Path, PathBuf};

use paiyou_netcode::fair::{Opening, Transcript};
use paiyou_netcode::protocol::*;
use paiyou_netcode::store::{HostSettings, Store};
use paiyou_netcode::{Bytes, Catalog, Invite, stretch_password};
use paiyou_rules::{Action, Card, Outcome, Seats};
use serde_json::json;
use strum::{EnumCount, VariantNames};

use crate::sim::World;
use crate::tables::setup;
use crate::toy;

pub(crate) fn samples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/1")
}

pub(crate) fn sample_file(name: &str) -> Vec<u8> {
    std::fs::read(samples().join(name)).unwrap()
}

pub(crate) fn copy_of_sample_host() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for file in std::fs::read_dir(samples().join("host")).unwrap().map(Result::unwrap) {
        std::fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    folder
}

pub(crate) fn to_host() -> Vec<ToHost> {
    use ToHost::*;
    let hash = Bytes([3; 32]);
    let text = || "牌".to_owned();
    let login = |credential| Login(World::login(credential, "梅"));
    let paced = |pace| Setup { pace, ..setup() };
    vec![
        login(Credential::Guest),
        login(Credential::Register { name: text(), secret: hash }),
        login(Credential::Password { name: text(), secret: hash }),
        login(Credential::Ticket(Ticket { account: 300, token: hash })),
        Claim { name: text(), secret: hash },
        ChangePassword { old: hash, new: Bytes([4; 32]) },
        Logout { everywhere: true },
        Rename { nickname: text(), face: 2 },
        SetPhoto(vec![1, 2]),
        GetPhoto(300),
        Browse(Query { game: Some(setup().game), search: text(), only_open: true, page: 2 }),
        GetRanking { game: setup().game, with_bots: true },
        Chat(text()),
        Create { setup: paced(Pace::Instant), password: text() },
        Enter { table: 1, password: text(), sit: false },
        QuickStart(paced(Pace::Fast)),
        Leave,
        Sit(1),
        Stand,
        Ready(true),
        Autoplay(true),
        AddBot { chair: 2, skill: Skill::Easy },
        RemoveBot(2),
        Change(paced(Pace::Slow)),
        Pledge { hand: 300, pledge: hash },
        Reveal { hand: 300, value: hash },
        Move { hand: 300, decision: 4, text: "3s".to_owned() },
        Propose(Motion::Leave),
        Vote(true),
        Resume,
        Undo,
        Rehearse { setup: setup(), record: "{}".to_owned(), seat: 1, skill: Skill::Expert },
    ]
}

fn table_view(person: &Person) -> TableView {
    let chair = |sitter| Chair {
        sitter,
        score: -5,
        total: 6,
        ready: true,
        autoplay: false,
        away: true,
        left: false,
    };
    TableView {
        id: 1,
        setup: setup(),
        next_game: Some("next".to_owned()),
        has_password: true,
        owner: 300,
        chairs: vec![
            Some(chair(Sitter::Person(person.clone()))),
            Some(chair(Sitter::Bot(Skill::Normal))),
            None,
        ],
        spectators: 2,
        hand: Some(9),
        playing: true,
        paused: false,
        resuming: true,
        vote: Some(Vote { motion: Motion::Pause, by: 300, awaited: vec![301] }),
    }
}

pub(crate) fn to_client() -> Vec<ToClient> {
    [room_messages(), hand_messages()].concat()
}

fn room_messages() -> Vec<ToClient> {
    let hash = Bytes([3; 32]);
    let text = || "牌".to_owned();
    let person = Person { account: 300, nickname: text(), face: 1, level: 2, photo: 3 };
    let standing =
        Standing { game: text(), with_bots: true, score: -4, hands: 5, wins: 6, flights: 7 };
    let me = Me { person: person.clone(), name: Some(text()), standings: vec![standing.clone()] };
    vec![
        ToClient::Hello(HostInfo { name: text(), has_password: true, games: vec![text()] }),
        ToClient::Welcome {
            me: me.clone(),
            ticket: Ticket { account: 300, token: hash },
            seated: true,
        },
        ToClient::Refused(Refusal::Illegal(text())),
        ToClient::Bye(Refusal::Kicked),
        ToClient::Me(me),
        ToClient::PasswordSet,
        ToClient::Photo { account: 300, jpeg: vec![1] },
        ToClient::Lobby(LobbyPage {
            tables: vec![table_view(&person)],
            matching_tables: 8,
            people: vec![person.clone()],
            online: 9,
        }),
        ToClient::Ranking(Ranking {
            game: text(),
            with_bots: true,
            rows: vec![(person.clone(), standing)],
        }),
        ToClient::Chat(ChatLine {
            id: 1,
            room: Room::Table(2),
            account: 300,
            nickname: text(),
            text: "好".to_owned(),
        }),
        ToClient::Table(table_view(&person)),
        ToClient::Left,
    ]
}

fn hand_messages() -> Vec<ToClient> {
    let hash = Bytes([3; 32]);
    let text = || "牌".to_owned();
    let hand = 9;
    let turn = Turn { waiting: vec![(1, Some(30_000))], open: Seats::only(2) };
    let openings = vec![Opening { place: 2, card: Card::BIG_JOKER, salt: Bytes([5; 16]) }];
    let steps = vec![Action::Move { seat: 1, text: "3s".to_owned() }, Action::Advance];
    let entrants = vec![(0, true)];
    let chairs = vec![0];
    let names = vec![Some(text())];
    let contributors = Seats::only(0);
    let commitments = vec![hash];
    let game = text();
    let rules = "{}".to_owned();
    let carry = "1".to_owned();
    vec![
        ToClient::Terms(Terms {
            hand,
            game,
            rules,
            carry,
            entrants,
            chairs,
            names,
            seat: Some(0),
            contributors,
            collecting: true,
            commitments,
        }),
        ToClient::Pledges { hand, pledges: vec![Some(hash), None] },
        ToClient::Values { hand, values: vec![None, Some(hash)] },
        ToClient::Update(Update {
            hand,
            step: 1,
            view: vec![2],
            events: vec![3],
            openings,
            decision: 4,
            turn: turn.clone(),
            practice: true,
        }),
        ToClient::Turn(turn),
        ToClient::Ended(Ending {
            hand,
            steps,
            outcome: Outcome::from_scores(vec![1, -1]),
            match_over: true,
        }),
        ToClient::Voided { hand, by: text() },
        ToClient::Stalled(true),
    ]
}

fn listing<M: Message + EnumCount>(messages: &[M]) -> Vec<String>
where
    for<'a> &'a M: Into<&'static str>,
{
    let frames: Vec<_> = messages.iter().map(encode).collect();
    let mut kinds = (M::FIRST_KIND..).take(M::COUNT);
    assert!(kinds.all(|kind| frames.iter().any(|frame| frame[0] == kind)), "a kind has no sample");
    let line = |(message, frame): (&M, &Vec<u8>)| {
        format!("{} {}", message.into(), data_encoding::HEXLOWER.encode(frame))
    };
    messages.iter().zip(&frames).map(line).collect()
}

fn wire() -> String {
    let invite = Invite {
        addresses: ["10.0.0.1", "[::1]:9", "a.example"].map(|it| it.parse().unwrap()).to_vec(),
        fingerprint: Bytes([7; 16]),
        table: Some(3),
    };
    let others = vec![
        format!("refusals {}", Refusal::VARIANTS.join(" ")),
        format!("invite {invite}"),
        format!("password {}", stretch_password(&Bytes([7; 16]), "梅", "口令1234")),
    ];
    [listing(&to_host()), listing(&to_client()), others].concat().join("\n") + "\n"
}

#[test]
fn every_message_keeps_its_bytes() {
    let golden = String::from_utf8(sample_file("wire.txt")).unwrap();
    let now = wire();
    assert_eq!(now.lines().collect::<Vec<_>>(), golden.lines().collect::<Vec<_>>());
}

pub(crate) fn to_host_ext() -> Vec<ToHostExt> {
    let knows =
        ToHostExt::Knows { games: vec!["牌".to_owned()], features: vec!["ping".to_owned()] };
    let plan = Plan::new(Length::Hands(8), Rotation::Loser);
    vec![
        knows,
        ToHostExt::Pong,
        ToHostExt::LeaveIfFree,
        ToHostExt::GiveUpMatch,
        ToHostExt::Plan(plan),
        ToHostExt::Join { table: 3, code: "码".to_owned() },
        ToHostExt::JoinOthers { setup: setup(), plan },
        ToHostExt::WaitInLine(true),
        ToHostExt::CallOver(7),
        ToHostExt::Propose(Proposal::Swap(Player::Bot(2))),
        ToHostExt::DrawSeats,
        ToHostExt::AskToStand(7),
        ToHostExt::TopUp(300),
        ToHostExt::MoreTime,
        ToHostExt::ShowCards(9),
    ]
}

/// Only the library can build these types, so they are read from JSON.
fn about_the_evening() -> [ToClientExt; 5] {
    let person = json!({ "account": 7, "nickname": "梅", "face": 1, "level": 2, "photo": 3 });
    let seating = json!({
        "plan": { "length": { "minutes": 90 }, "rotation": "longest-seated" },
        "chairs": [{ "player": { "person": 7 }, "top_up": 50, "time_banks": 3 }, null],
        "watchers": [person],
        "line": [7],
        "poll": { "proposal": "end-match", "by": 7, "awaited": [8] },
        "pending": [
            { "swap": [{ "person": 7 }, { "bot": 2 }] }, "draw", { "stand": 7 }, { "give-way": 8 },
            "end-match",
        ],
        "played_ms": 1000,
        "is_clock_running": true,
    });
    let played = json!({
        "id": 5, "game": "牌", "scoring": "chips", "length": { "score": 100 }, "began_at": 6,
        "end": "voted", "hands": 1,
        "columns": [{ "player": { "bot": 2 }, "nickname": "", "face": 0, "total": -4, "bought": 9 }],
        "rows": [{ "hand": 9, "scores": [{ "column": 0, "points": -4, "won": false }] }],
    });
    let opening = json!({ "place": 1, "card": "As", "salt": Bytes([3; 16]) });
    let messages = json!([
        { "Seating": seating },
        { "Match": played },
        { "InLobby": [person] },
        { "Notice": { "Called": { "table": 3, "by": "梅" } } },
        { "Shown": { "hand": 9, "seat": 1, "openings": [opening] } },
    ]);
    serde_json::from_value(messages).unwrap()
}

#[test]
fn every_added_message_keeps_its_bytes() {
    let mut to_client = vec![
        ToClientExt::Offers { features: vec!["ping".to_owned()] },
        ToClientExt::Ping,
        ToClientExt::Reason { code: "at-stake".to_owned() },
    ];
    to_client.extend(about_the_evening());
    let features = <Feature as strum::VariantArray>::VARIANTS.iter().map(<&str>::from);
    let reasons = <Reason as strum::VariantArray>::VARIANTS.iter().map(<&str>::from);
    let names = vec![
        format!("features {}", features.collect::<Vec<_>>().join(" ")),
        format!("reasons {}", reasons.collect::<Vec<_>>().join(" ")),
    ];
    let now = [listing(&to_host_ext()), listing(&to_client), names].concat();
    let now = now.join("\n") + "\n";
    assert!(now == include_str!("../samples/wire-ext.txt"), "they are now:\n{now}");
}

#[test]
fn a_stored_host_opens_whole_and_finishes_its_hand() {
    let folder = copy_of_sample_host();
    let mut report = Vec::new();
    assert_eq!(HostSettings::load(folder.path(), &mut report).unwrap().unwrap().name, "梅的牌室");
    let (_store, saved) = Store::open(folder.path(), &mut report).unwrap();
    let mut scores: Vec<i64> =
        saved.accounts.values().flat_map(|it| it.standings()).map(|it| it.score).collect();
    scores.sort_unstable();
    assert_eq!(
        (scores, saved.settled, saved.tables.len(), report),
        (vec![-1, -1, 2], 1, 1, vec![])
    );

    let mut world = World::new(&[toy::game()], 0);
    world.disk = saved;
    world.crash_host();
    // A table waits for its people for as long as nobody at all can reach the host.
    world.guest();
    world.until("the hand's end", |world| world.ledger.first().is_some_and(|it| it.number == 2));
    // The totals from before there was a score sheet are on it.
    let table = json!(world.disk.tables.values().next().unwrap());
    let played: Match = serde_json::from_value(table["sheet"][0].clone()).unwrap();
    let mut earlier: Vec<_> = played.rows[0].scores.iter().map(|it| it.points).collect();
    earlier.sort_unstable();
    assert_eq!((earlier, played.hands, played.is_sound()), (vec![-1, -1, 2], 2, true));
}

#[test]
fn a_stored_replay_is_still_proved() {
    let transcript: Transcript = serde_json::from_slice(&sample_file("high-card.paiyou")).unwrap();
    let checked = transcript.check(&Catalog::new(vec![toy::game().engine])).unwrap();
    assert_eq!((checked.has_proof, checked.doubt, checked.unknown_cards), (true, None, 8));
}
