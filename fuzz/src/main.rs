//! `FUZZ_TARGET` names what reads the bytes: `frames`, `invites`, `files` or `web`. See `fuzz/run`.
#![no_main]
#![allow(clippy::unwrap_used, reason = "a panic is how a fault is reported")]

mod invites;
mod web;

use std::net::Ipv4Addr;
use std::sync::LazyLock;

use paiyou_netcode::client::{self, Client};
use paiyou_netcode::fair::Transcript;
use paiyou_netcode::host::{self, Effect, Host, Input, Saved};
use paiyou_netcode::protocol::{Credential, Feature, GREETING, Login, ToHost, ToHostExt, encode};
use paiyou_netcode::store::{self, HostSettings, Store};
use paiyou_netcode::{Bytes, Catalog, Engine};
use paiyou_rules::*;
use strum::VariantArray;

const SAMPLE_HOST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../netcode/tests/samples/1/host");
const HOST_FILES: [&str; 5] =
    ["accounts.json", "host.json", "journal.bin", "key.json", "ledger.jsonl"];
const START_MS: u64 = 1_800_000_000_000;

/// Without bots, so every seat makes its fallback move.
static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    fn engine<G: Game>() -> Engine {
        Engine::of::<G>(|_, _, _, _| None)
    }
    Catalog::new(vec![
        engine::<doudizhu::DouDizhu>(),
        engine::<bigtwo::BigTwo>(),
        engine::<doudizhu2::DouDizhu2>(),
        engine::<bigtwo2::BigTwo2>(),
        engine::<guandan::Guandan>(),
        engine::<paodekuai::PaoDeKuai>(),
        engine::<tractor::Tractor>(),
        engine::<holdem::Holdem>(),
        engine::<blackjack::Blackjack>(),
        engine::<duel21::Duel21>(),
        engine::<fishing::Fishing>(),
        engine::<gongzhu::GongZhu>(),
        engine::<holdem2::Holdem2>(),
        engine::<tractor2::Tractor2>(),
    ])
});

static TARGET: LazyLock<fn(&[u8])> =
    LazyLock::new(|| match std::env::var("FUZZ_TARGET").as_deref() {
        Ok("frames") => frames,
        Ok("invites") => invites::invites,
        Ok("files") => files,
        Ok("web") => web::web,
        _ => panic!("FUZZ_TARGET is frames, invites, files or web"),
    });

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| TARGET(bytes));

fn start_host(saved: Saved) -> Host {
    let config = host::Config {
        name: String::new(),
        catalog: CATALOG.clone(),
        limits: Default::default(),
        secret: None,
        alone: true,
        seed: Bytes([1; 32]),
    };
    Host::new(config, saved, START_MS)
}

/// Lets a host do what it has to, for a bounded while, and returns what it sent.
fn run(host: &mut Host) -> Vec<u8> {
    let mut now = START_MS;
    let mut sent = Vec::new();
    for _ in 0..200 {
        match (host.poll_effect(), host.next_deadline()) {
            (Some(Effect::Send { bytes, .. }), _) => sent.extend(bytes),
            (Some(Effect::Store(_)), _) => host.handle(now, Input::Stored(true)),
            (Some(Effect::Think(job)), _) => host.handle(now, Input::Thought(job.run(0))),
            (Some(Effect::Close(_)), _) | (None, None) => break,
            (None, Some(deadline)) => {
                now = now.max(deadline);
                host.handle(now, Input::Tick);
            }
        }
    }
    sent
}

/// A host reads the bytes as a guest's; a client reads that host's answers, and then the bytes.
fn frames(bytes: &[u8]) {
    let login = Login {
        credential: Credential::Guest,
        host_secret: None,
        nickname: "梅".to_owned(),
        face: 0,
        remember: false,
    };
    let mut host = start_host(Saved::default());
    host.handle(START_MS, Input::Connected { connection: 1, address: Ipv4Addr::LOCALHOST.into() });
    // Or the host would keep the guest from all that the first release lacks.
    let knows = ToHostExt::Knows {
        games: CATALOG.engines().iter().map(|engine| engine.id.to_owned()).collect(),
        features: Feature::VARIANTS.iter().map(|it| <&str>::from(it).to_owned()).collect(),
    };
    for bytes in [&GREETING[..], &encode(&knows), &encode(&ToHost::Login(login.clone())), bytes] {
        host.handle(START_MS, Input::Bytes { connection: 1, bytes });
    }
    let mut client = Client::new(client::Config {
        catalog: CATALOG.clone(),
        seed: Bytes([2; 32]),
        login: Some(login),
        memo: None,
        patient: false,
    });
    client.handle(START_MS, client::Input::Connected(Bytes([3; 16])));
    client.handle(START_MS, client::Input::Bytes(&run(&mut host)));
    client.handle(START_MS, client::Input::Bytes(bytes));
}

/// The first byte is a digit that picks one of the host's files; anything else means a replay.
fn files(bytes: &[u8]) {
    let Some((&kind, bytes)) = bytes.split_first() else { return };
    let Some(name) = HOST_FILES.get(usize::from(kind.wrapping_sub(b'0'))) else {
        return replay(bytes);
    };
    let folder = tempfile::tempdir().unwrap();
    for name in HOST_FILES {
        std::fs::copy(format!("{SAMPLE_HOST}/{name}"), folder.path().join(name)).unwrap();
    }
    std::fs::write(folder.path().join(name), bytes).unwrap();
    let _ = HostSettings::load(folder.path(), &mut Vec::new());
    if let Ok((_, saved)) = Store::open(folder.path(), &mut Vec::new()) {
        run(&mut start_host(saved));
    }
}

fn replay(bytes: &[u8]) {
    let Ok(text) = store::read_text(bytes) else { return };
    let Ok(transcript) = serde_json::from_str::<Transcript>(&text) else { return };
    let _ = transcript.check(&CATALOG);
    if let Some(engine) = CATALOG.find(&transcript.record.game) {
        let _ = engine.play_back(&transcript.record, transcript.seat.into());
    }
}
