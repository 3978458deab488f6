//! Seeded property tests over everything that reads a stranger's bytes.
//! `PROPTEST_CASES` makes them run longer.

use paiyou_netcode::client::Link;
use paiyou_netcode::fair::{Shuffle, Transcript};
use paiyou_netcode::host::Input;
use paiyou_netcode::protocol::*;
use paiyou_netcode::store::{self, HostSettings, Store, StoreError};
use paiyou_netcode::{Address, Bytes, Catalog, Invite};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::formats::{copy_of_sample_host, sample_file, to_client, to_host};
use crate::tables::three_in_a_hand;
use crate::toy;

fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn damage() -> impl Strategy<Value = Vec<(Index, u8)>> {
    vec(any::<(Index, u8)>(), 1..4)
}

fn damaged(mut bytes: Vec<u8>, from: usize, damage: &[(Index, u8)]) -> Vec<u8> {
    for (at, byte) in damage {
        if bytes.len() > from {
            let at = from + at.index(bytes.len() - from);
            bytes[at] = *byte;
        }
    }
    bytes
}

fn decode_all<M: Message>(
    pieces: impl Iterator<Item = impl AsRef<[u8]>>,
) -> Result<Vec<M>, BadStream> {
    let mut decoder = Decoder::default();
    let mut messages = Vec::new();
    for piece in pieces {
        decoder.push(piece.as_ref());
        while let Some((message, _)) = decoder.pop()? {
            messages.push(message);
        }
    }
    Ok(messages)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_stream_reads_the_same_however_it_is_cut(size in 1..200usize, damage in damage()) {
        let stream: Vec<u8> = GREETING.into_iter().chain(to_client().iter().flat_map(encode)).collect();
        prop_assert_eq!(decode_all(stream.chunks(size)), Ok(to_client()));
        let stream = damaged(stream, 0, &damage);
        prop_assert_eq!(decode_all::<ToClient>(stream.chunks(size)), decode_all([&stream].iter()));
    }

    #[test]
    fn a_rude_client_does_not_disturb_a_table(picks in vec((any::<Index>(), damage()), 1..20)) {
        let mut world = three_in_a_hand();
        let rude = world.guest();
        for (pick, damage) in picks {
            let bytes = damaged(encode(pick.get(&to_host())), 5, &damage[1..]);
            if let Some(connection) = world.people[rude].connection {
                world.host.handle(world.now, Input::Bytes { connection, bytes: &bytes });
            }
            world.pass(10);
        }
        world.play_out(&[0, 1, 2]);
        world.check_ledger();
    }

    #[test]
    fn no_message_from_a_host_panics_a_client(target in 0..40u32, damage in damage()) {
        let mut world = three_in_a_hand();
        let mut count = 0;
        world.tamper = Box::new(move |message| {
            let bytes = damaged(encode(message), 5, &damage);
            let altered = decode_all([&GREETING[..], &bytes].iter()).ok().and_then(|mut it| it.pop());
            count += 1;
            if let Some(altered) = altered.filter(|_| count % 40 == target) {
                *message = altered;
            }
        });
        for _ in 0..20 {
            for who in 0..3 {
                world.play(who);
                world.people[who].client.send(ToHost::Ready(true));
            }
            world.pass(100);
        }
        world.check_ledger();
    }

    #[test]
    fn whatever_is_read_as_an_address_or_invite_reads_back(text in "(paiyou://ae[a-z2-7 ]{0,90})?[0-9a-f:.。：\\[\\]% ]{0,24}\\PC{0,3}") {
        if let Ok(address) = text.parse::<Address>() {
            prop_assert_eq!(address.to_string().parse(), Ok(address));
        }
        if let Some(Ok(invite)) = Invite::find(&text) {
            prop_assert_eq!(Invite::find(&invite.to_string()), Some(Ok(invite)));
        }
    }

    #[test]
    fn an_invite_survives_any_text_around_it(before in "\\PC{0,20}", after in "\\PC{0,20}", port in 1..u16::MAX, key: [u8; 16], table: Option<u32>) {
        let invite = Invite { addresses: vec![Address::Name("cards.example".to_owned(), port)], fingerprint: Bytes(key), table };
        prop_assert_eq!(Invite::find(&format!("{before}{invite} {after}")), Some(Ok(invite)));
    }

    #[test]
    fn a_damaged_invite_is_refused_or_is_the_same(damage in vec((any::<Index>(), "[a-z2-7]"), 1..3), table: Option<u32>) {
        let addresses = ["10.0.0.1", "[::1]:9", "a.example"].map(|it| it.parse().unwrap()).to_vec();
        let invite = Invite { addresses, fingerprint: Bytes([7; 16]), table };
        let mut text = invite.to_string();
        for (at, letter) in damage {
            let at = "paiyou://".len() + at.index(text.len() - "paiyou://".len());
            text.replace_range(at..=at, &letter);
        }
        let found = Invite::find(&text).expect("it is still seen to be an invite");
        prop_assert!(found.is_err() || found == Ok(invite));
    }

    #[test]
    fn damaged_released_accounts_open_with_their_scores_or_are_named(damage in damage()) {
        let folder = copy_of_sample_host();
        let path = folder.path().join("accounts.json");
        std::fs::write(&path, damaged(sample_file("host/accounts.json"), 0, &damage)).unwrap();
        match Store::open(folder.path(), &mut Vec::new()) {
            Ok((_, saved)) => {
                let standings = saved.accounts.values().flat_map(|account| account.standings());
                let mut scores: Vec<_> = standings.map(|standing| standing.score).collect();
                scores.sort_unstable();
                prop_assert_eq!(scores, [-1, -1, 2]);
            }
            Err(StoreError::Io { path: named, .. } | StoreError::Newer(named)) => prop_assert_eq!(named, path),
            Err(other) => panic!("{other}"),
        }
    }

    #[test]
    fn a_damaged_file_is_refused_or_reads_back(damage in damage()) {
        let text = |name| String::from_utf8_lossy(&damaged(sample_file(name), 0, &damage)).into_owned();
        if let Ok(Some(settings)) = store::parse::<HostSettings>(&text("host/host.json"), 1) {
            prop_assert_eq!(store::parse(&serde_json::to_string(&settings).unwrap(), 1).unwrap(), Some(settings));
        }
        if let Ok(Some(transcript)) = store::parse::<Transcript>(&text("high-card.paiyou"), 1) {
            let original: Transcript = serde_json::from_slice(&sample_file("high-card.paiyou")).unwrap();
            let passes = transcript.check(&Catalog::new(vec![toy::game().engine])).is_ok();
            prop_assert!(!passes || transcript.record.scores == original.record.scores);
        }
    }
}

#[test]
fn bad_streams_are_named_and_later_kinds_are_skipped() {
    let read = |bytes: &[u8]| decode_all::<ToHost>([&GREETING[..], bytes].iter());
    assert_eq!(
        read(&[&[200, 2, 0, 0, 0, 7, 7][..], &encode(&ToHost::Leave)].concat()),
        Ok(vec![ToHost::Leave])
    );
    assert_eq!(read(&[0, 255, 255, 255, 255]), Err(BadStream::TooLong(u32::MAX as usize)));
    assert_eq!(read(&[0, 0, 0, 0, 0]), Err(BadStream::Malformed(0)));
    assert_eq!(decode_all::<ToHost>([b"PAIYOU\x02\0"].iter()), Err(BadStream::Version(2)));
    assert_eq!(decode_all::<ToHost>([b"GET / HTTP"].iter()), Err(BadStream::Stranger));
}

#[test]
fn a_flood_is_dropped() {
    let mut world = three_in_a_hand();
    let rude = world.guest();
    for _ in 0..300 {
        world.people[rude].client.send(ToHost::Stand);
    }
    world.pass(100);
    assert!(matches!(world.model(rude).link, Link::Reconnecting { .. }));
    assert_eq!(world.model(0).link, Link::In);
}

/// Pearson's statistic for how often each of 12 cards lands in each place.
fn unevenness(shuffle: impl Fn(u64) -> Vec<u16>) -> f64 {
    let deals = 24_000;
    let mut counts = [[0.0f64; 12]; 12];
    for seed in 0..deals {
        for (place, card) in shuffle(seed).into_iter().enumerate() {
            counts[place][usize::from(card)] += 1.0;
        }
    }
    let expected = deals as f64 / 12.0;
    counts.as_flattened().iter().map(|count| (count - expected).powi(2) / expected).sum::<f64>()
        * 11.0
        / 12.0
}

#[test]
fn cards_are_uniform_over_places_and_a_biased_shuffle_would_show() {
    // 121 degrees of freedom exceed this one time in a thousand.
    let bound = 175.0;
    let fair = |seed: u64| {
        let value = Bytes(std::array::from_fn(|at| seed.to_le_bytes()[at % 8]));
        Shuffle::new(1, &[Bytes([0; 32]); 12], &[Some(value), None]).positions
    };
    let swap_with_any = |seed| {
        let mut dice = paiyou_rules::Dice::from_seed(seed);
        let mut cards = (0..12).collect::<Vec<_>>();
        for at in 0..12 {
            cards.swap(at, dice.below(12) as usize);
        }
        cards
    };
    assert!(unevenness(fair) < bound, "{}", unevenness(fair));
    assert!(unevenness(swap_with_any) > bound);
}
