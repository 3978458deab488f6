//! Fills a host's tables with real QUIC clients that play, chat and reconnect.
//!
//! `cargo run --release --example swarm -- 127.0.0.1:27154 --game doudizhu --tables 50 --hands 20`

mod host;
mod player;
mod tally;

use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use clap::Parser;
use paiyou::catalog::catalog;
use paiyou_netcode::protocol::{HandId, Length, Pace, Plan, Rotation, Setup};
use paiyou_netcode::{Dialer, limits};
use tokio::sync::Semaphore;
use tokio::task::JoinSet;

use host::Host;
use player::Group;
use tally::Tally;

/// A run in which nothing has happened for this long has failed.
const PATIENCE: Duration = Duration::from_secs(90);
const MOST_ERRORS_PRINTED: u64 = 20;
/// Together, half of what the dialer takes at once, so that those who reconnect stand behind no crowd.
const OWNERS_AT_ONCE: usize = 2;
const OTHERS_AT_ONCE: usize = 6;

#[derive(Parser)]
struct Options {
    /// An address on loopback, or an invite whose relays are in a test network
    #[arg(value_parser = Host::read)]
    host: Host,
    #[arg(long)]
    game: String,
    /// The house rules, as JSON
    #[arg(long, default_value = "{}")]
    rules: String,
    /// By default, the game's usual number
    #[arg(long)]
    seats: Option<u8>,
    #[arg(long)]
    tables: u32,
    /// At each table
    #[arg(long)]
    hands: u32,
    /// Plays matches of so many hands, and checks their standings
    #[arg(long = "match", value_name = "N", value_parser = hands_in_match)]
    match_length: Option<Length>,
    /// Leaves so many chairs at each table for other programs
    #[arg(long, value_name = "N", default_value_t = 0)]
    guests: u8,
    /// The pause before each move
    #[arg(long, default_value_t = 0)]
    pace_ms: u64,
    /// Also writes the number of each finished hand to this file, one a line
    #[arg(long, value_name = "FILE")]
    list_hands: Option<std::path::PathBuf>,
}

fn hands_in_match(text: &str) -> Result<Length, String> {
    let length = text.parse().map(Length::Hands).ok().filter(|length| length.is_in_bounds());
    length.ok_or(format!("a match has from 1 to {} hands", limits::MATCH_HANDS.end()))
}

struct Run {
    host: Host,
    setup: Setup,
    plan: Option<Plan>,
    /// At each table.
    members: u8,
    hands_wanted: u32,
    pace: Duration,
    dialer: Dialer,
    /// Apart, or every table would be opened before any was joined.
    owners_arriving: Arc<Semaphore>,
    others_arriving: Arc<Semaphore>,
    errors: AtomicU64,
    relayed_moves: AtomicU64,
    hands: Mutex<Vec<HandId>>,
    tally: Mutex<Tally>,
    logged_in: AtomicU64,
    most_at_once: AtomicU64,
    turned_away: AtomicU64,
    moves: Mutex<Vec<Move>>,
}

#[derive(Clone, Copy)]
struct Move {
    /// From sending it to seeing what it did.
    delay: Duration,
    /// Whether someone is on turn after it. If not, it may have waited for the disk with a result.
    is_mid_hand: bool,
}

impl Run {
    fn fail(&self, why: impl std::fmt::Debug) {
        if self.errors.fetch_add(1, Relaxed) < MOST_ERRORS_PRINTED {
            eprintln!("error: {why:?}");
        }
    }

    fn moves(&self) -> usize {
        locked(&self.moves).len()
    }
}

fn locked<T>(mutex: &Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

fn plan(options: &Options) -> Result<Run, String> {
    let catalog = catalog();
    let ids: Vec<_> = catalog.engines().iter().map(|engine| engine.id).collect();
    let engine = catalog.find(&options.game).ok_or(format!("the games are {}", ids.join(", ")))?;
    let seats = options.seats.unwrap_or(engine.default_seats);
    let members = seats.saturating_sub(options.guests).max(1);
    let chairs = members.saturating_add(options.guests);
    Ok(Run {
        host: options.host.clone(),
        setup: Setup {
            rules: options.rules.clone(),
            chairs,
            pace: Pace::Instant,
            clock: None,
            ..Setup::standard(engine)
        },
        plan: options.match_length.map(|length| Plan::new(length, Rotation::Never)),
        members,
        hands_wanted: options.hands,
        pace: Duration::from_millis(options.pace_ms),
        dialer: Dialer::default(),
        owners_arriving: Arc::new(Semaphore::new(OWNERS_AT_ONCE)),
        others_arriving: Arc::new(Semaphore::new(OTHERS_AT_ONCE)),
        errors: AtomicU64::new(0),
        relayed_moves: AtomicU64::new(0),
        hands: Mutex::default(),
        tally: Mutex::default(),
        logged_in: AtomicU64::new(0),
        most_at_once: AtomicU64::new(0),
        turned_away: AtomicU64::new(0),
        moves: Mutex::default(),
    })
}

async fn play(run: &Arc<Run>, tables: u32) {
    let mut players = JoinSet::new();
    for table in 0..tables {
        let group = Arc::new(Group::new(run.clone(), table));
        for member in 0..run.members {
            players.spawn(player::play(group.clone(), member));
        }
    }
    let mut moves = 0;
    while !players.is_empty() {
        let patience = if moves + run.moves() == 0 { PATIENCE / 3 } else { PATIENCE } + run.pace;
        match tokio::time::timeout(patience, players.join_next()).await {
            Ok(Some(Err(panic))) => run.fail(panic),
            Ok(_) => {}
            Err(_) if run.moves() > moves => moves = run.moves(),
            Err(_) => {
                run.fail(format!("{} clients are stuck, or found no host", players.len()));
                return;
            }
        }
    }
}

/// Those that have ended, with standings that are right. Each of the others is an error.
fn count_matches(run: &Run, plan: Plan) -> u32 {
    let mut sound = 0;
    for verdict in locked(&run.tally).check(plan.length) {
        match verdict {
            Ok(()) => sound += 1,
            Err(why) => run.fail(why),
        }
    }
    sound
}

fn sorted_delays<'a>(moves: impl Iterator<Item = &'a Move>) -> Vec<Duration> {
    let mut delays: Vec<_> = moves.map(|it| it.delay).collect();
    delays.sort_unstable();
    delays
}

fn percentile_ms(sorted: &[Duration], percent: usize) -> f64 {
    let delay = sorted.get(sorted.len() * percent / 100).or(sorted.last());
    delay.map_or(0.0, |delay| delay.as_micros() as f64 / 1e3)
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let options = Options::parse();
    let run = match plan(&options) {
        Ok(run) => Arc::new(run),
        Err(sentence) => {
            eprintln!("{sentence}");
            return ExitCode::from(2);
        }
    };
    play(&run, options.tables).await;
    let hands = locked(&run.hands).clone();
    let moves = locked(&run.moves).clone();
    let listing = || hands.iter().map(|hand| format!("{hand}\n")).collect::<String>();
    if let Some(path) = options.list_hands
        && let Err(error) = std::fs::write(path, listing())
    {
        run.fail(error);
    }
    let delays = sorted_delays(moves.iter());
    let mid_hand = sorted_delays(moves.iter().filter(|it| it.is_mid_hand));
    let matches = run.plan.map(|plan| count_matches(&run, plan));
    let errors = run.errors.load(Relaxed);
    let mut summary = serde_json::json!({
        "clients": options.tables * u32::from(run.members),
        "hands": hands.len(),
        "moves": delays.len(),
        "errors": errors,
        "most_at_once": run.most_at_once.load(Relaxed),
        "turned_away": run.turned_away.load(Relaxed),
        "p50_ms": percentile_ms(&delays, 50),
        "p99_ms": percentile_ms(&delays, 99),
        "max_ms": percentile_ms(&delays, 100),
        "mid_hand_p99_ms": percentile_ms(&mid_hand, 99),
        "mid_hand_max_ms": percentile_ms(&mid_hand, 100),
    });
    if let Some(matches) = matches {
        summary["matches"] = matches.into();
    }
    if let Host::Invited(_) = run.host {
        summary["relayed_moves"] = run.relayed_moves.load(Relaxed).into();
    }
    println!("{summary}");
    if errors == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
