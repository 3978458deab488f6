//! Sentences, in the player's language, for what the libraries report as values.

use std::io;

use paiyou_netcode::client::Failure;
use paiyou_netcode::discovery::Reach;
use paiyou_netcode::fair::{Doubt, Fault};
use paiyou_netcode::host::OrderError;
use paiyou_netcode::protocol::{Reason, Refusal, Skill, TableId, VERSION};
use paiyou_netcode::store::{Damage, Flaw, StoreError};
use paiyou_netcode::{
    BadAddress, BadInvite, InternetReach, Millis, RelayFailure, StartError, limits, text,
};
use paiyou_rules::RecordFault;

use crate::platform::clock;
use crate::platform::hosting::{HostStatus, NoPage};
use crate::{games, i18n, tr};

fn keyed(prefix: &str, name: &str) -> String {
    i18n::text(&format!("{prefix}-{name}"))
}

pub(crate) fn refusal(refusal: &Refusal) -> String {
    keyed("refusal", refusal.into())
}

pub(crate) fn reason(reason: Reason) -> String {
    keyed("reason", reason.into())
}

pub(crate) fn bad_address(error: BadAddress) -> String {
    keyed("address", error.into())
}

pub(crate) fn bad_invite(error: BadInvite) -> String {
    keyed("invite", error.into())
}

pub(crate) fn password_problem(password: &str, repeated: &str) -> Option<String> {
    let allowed = limits::PASSWORD_CHARS;
    if !allowed.contains(&password.chars().count()) {
        return Some(tr!("password-length", least = *allowed.start(), most = *allowed.end()));
    }
    (password != repeated).then(|| tr!("password-differs"))
}

pub(crate) fn failure(failure: &Failure) -> String {
    match failure {
        Failure::NoAnswer => tr!("failure-no-answer"),
        Failure::UnknownName(name) => tr!("failure-unknown-name", name = name.as_str()),
        Failure::NoNetwork(cause) => tr!("failure-no-network", cause = cause.as_str()),
        Failure::ChangedCertificate(_) => tr!("failure-changed"),
        Failure::Stranger => tr!("failure-stranger"),
        Failure::OtherVersion(version) if *version > VERSION => tr!("failure-newer"),
        Failure::OtherVersion(_) => tr!("failure-older"),
        Failure::Rubbish => tr!("failure-rubbish"),
        Failure::Refused(why) => refusal(why),
    }
}

/// For a guest whom neither the invite's addresses nor its relays have led to the host.
pub(crate) fn relay_failure(step: &RelayFailure) -> String {
    let sentence = match step {
        RelayFailure::NoRelay => tr!("failure-no-relay"),
        RelayFailure::NoHost => tr!("failure-no-host"),
        RelayFailure::Broken => tr!("failure-broken"),
        RelayFailure::CannotStart(cause) => tr!("failure-cannot-start", cause = cause.as_str()),
        other => relay_trouble(other),
    };
    format!("{}\n\n{sentence}", tr!("failure-direct"))
}

/// For the person who hosts.
pub(crate) fn relay_trouble(failure: &RelayFailure) -> String {
    match failure {
        RelayFailure::NotBuilt => tr!("internet-not-built"),
        RelayFailure::BadRelay(text) => tr!("internet-bad-relay", text = text.as_str()),
        RelayFailure::TooMany => tr!("internet-too-many", most = limits::RELAYS),
        RelayFailure::CannotStart(cause) => tr!("internet-cannot-start", cause = cause.as_str()),
        _ => tr!("internet-no-relay"),
    }
}

pub(crate) fn internet_reach(reach: &InternetReach) -> String {
    match reach {
        InternetReach::Open => tr!("internet-open"),
        InternetReach::Failed(failure) => relay_trouble(failure),
        _ => tr!("internet-connecting"),
    }
}

/// Why the invite may not work from another home, for the host who is about to send it.
pub(crate) fn doubt_of_invite(host: &HostStatus) -> Option<String> {
    match (&host.internet, host.reach) {
        (Some(InternetReach::Open), _) | (_, Some(Reach::Open(_))) => None,
        (Some(reach), _) => Some(internet_reach(reach)),
        (None, _) => Some(tr!("internet-off")),
    }
}

pub(crate) fn io_cause(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => tr!("io-not-found"),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => tr!("io-denied"),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => tr!("io-full"),
        io::ErrorKind::IsADirectory => tr!("io-folder"),
        io::ErrorKind::AddrInUse => tr!("io-port-in-use"),
        io::ErrorKind::AddrNotAvailable => tr!("io-not-our-address"),
        _ => error.to_string(),
    }
}

pub(crate) fn path(path: &std::path::Path) -> String {
    text::clean(&path.to_string_lossy())
}

pub(crate) fn store_error(error: &StoreError) -> String {
    match error {
        _ if !error.damage().is_empty() => all_damage(error.damage()),
        StoreError::Io { path: at, source } => {
            tr!("file-failed", path = path(at), cause = io_cause(source))
        }
        StoreError::Newer(at) => tr!("file-newer", path = path(at)),
        StoreError::InUse(at) => tr!("file-in-use", path = path(at)),
    }
}

/// As [`store_error`], but for a file that is only being looked at, so nothing follows from it.
pub(crate) fn unreadable(error: &StoreError) -> String {
    match error.damage().first() {
        Some(damage) => tr!("file-damaged", path = path(&damage.path), flaw = flaw(&damage.flaw)),
        None => store_error(error),
    }
}

pub(crate) fn flaw(flaw: &Flaw) -> String {
    match flaw {
        Flaw::Missing => tr!("flaw-missing"),
        Flaw::Empty => tr!("flaw-empty"),
        Flaw::CutShort => tr!("flaw-cut-short"),
        Flaw::NotText(line) => tr!("flaw-not-text", line = *line),
        Flaw::UnknownKey(key) => tr!("flaw-unknown-key", key = key.as_str()),
        Flaw::Altered => tr!("flaw-altered"),
        Flaw::BadLine(line) => tr!("flaw-bad-line", line = *line),
        Flaw::LinesGone(count) => tr!("flaw-lines-gone", count = *count),
        Flaw::Unbalanced => tr!("flaw-unbalanced"),
        other => tr!("flaw-malformed", cause = other.to_string()),
    }
}

fn damage(damage: &Damage) -> String {
    let mut sentences = vec![
        tr!("file-damaged", path = path(&damage.path), flaw = flaw(&damage.flaw)),
        keyed("consequence", damage.consequence.into()),
    ];
    if let Some(name) = damage.kept_as.as_ref().and_then(|copy| copy.file_name()) {
        sentences.push(tr!("file-kept", name = path(name.as_ref())));
    }
    sentences.join(&tr!("sentence-gap"))
}

/// A paragraph for each file.
pub(crate) fn all_damage(all: &[Damage]) -> String {
    all.iter().map(damage).collect::<Vec<_>>().join("\n\n")
}

pub(crate) fn unresumed(tables: &[TableId]) -> String {
    tr!("host-unresumed", tables = list(tables.iter().map(TableId::to_string)))
}

/// The socket that a typed address names, or the sentence that says why it names none.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn listening_address(typed: &str) -> Result<std::net::SocketAddr, String> {
    let address = paiyou_netcode::Address::parse_for_listening(typed).map_err(bad_address)?;
    let found = crate::platform::link::resolve(&address);
    found.ok_or_else(|| tr!("failure-unknown-name", name = address.to_string()))
}

pub(crate) fn no_page(why: &NoPage) -> String {
    match why {
        NoPage::Failed(sentence) => tr!("phones-failed", cause = sentence.as_str()),
        NoPage::NotAsked | NoPage::NotBuilt => tr!("phones-not-built"),
    }
}

pub(crate) fn start_error(error: &StartError) -> String {
    match error {
        StartError::Store(error) => store_error(error),
        StartError::Listen { address, source } => {
            tr!("host-cannot-listen", address = address.to_string(), cause = io_cause(source))
        }
        StartError::System(error) => io_cause(error),
    }
}

pub(crate) fn order_error(error: &OrderError) -> String {
    match error {
        OrderError::Unknown => tr!("order-unknown"),
        OrderError::Absent => tr!("order-absent"),
        OrderError::Ambiguous(accounts) => {
            tr!("order-ambiguous", accounts = list(accounts.iter().map(|&id| text::mark(id))))
        }
    }
}

pub(crate) fn reach(reach: Reach) -> String {
    match reach {
        Reach::Asking => tr!("reach-asking"),
        Reach::Open(address) => tr!("reach-open", address = address.to_string()),
        Reach::BehindCarrier => tr!("reach-carrier"),
        Reach::NoRouter => tr!("reach-no-router"),
        Reach::Refused => tr!("reach-refused"),
    }
}

/// `names` is by seat.
pub(crate) fn doubt(doubt: &Doubt, names: &[Option<String>]) -> String {
    match doubt {
        Doubt::Missing(seats) => {
            let name = |seat: u8| {
                names.get(usize::from(seat)).cloned().flatten().unwrap_or_else(|| seat_name(seat))
            };
            tr!("doubt-missing", names = list(seats.iter().map(name)))
        }
        Doubt::Abandoned(Some(name)) => tr!("doubt-voided", name = text::clean(name)),
        Doubt::Abandoned(None) => tr!("doubt-abandoned"),
        Doubt::Rewound => tr!("doubt-rewound"),
        Doubt::NoValues => tr!("doubt-no-values"),
    }
}

pub(crate) fn fault(fault: &Fault) -> String {
    match fault {
        Fault::Terms => tr!("fault-terms"),
        Fault::Carry => tr!("fault-carry"),
        Fault::Value(seat) => tr!("fault-value", seat = seat_name(*seat)),
        Fault::Card(place) => tr!("fault-card", place = place + 1),
        Fault::First => tr!("fault-first"),
        Fault::Shown(step) => tr!("fault-shown", step = *step),
        Fault::UnknownGame(game) => tr!("fault-game", game = game.as_str()),
        Fault::Record(RecordFault::Step { step, reason }) => {
            tr!("fault-step", step = *step, reason = text::clean(reason))
        }
        Fault::Record(RecordFault::Scores { recorded, replayed }) => {
            let scores = |scores: &Option<Vec<i64>>| match scores {
                Some(scores) => list(scores.iter().take(16).map(i64::to_string)),
                None => tr!("fault-unfinished"),
            };
            tr!("fault-scores", recorded = scores(recorded), replayed = scores(replayed))
        }
        Fault::Record(other) => tr!("fault-deal", reason = text::clipped(&other.to_string(), 200)),
    }
}

pub(crate) fn seat_name(seat: u8) -> String {
    tr!("seat-number", number = u32::from(seat) + 1)
}

pub(crate) fn game_name(id: &str) -> String {
    games::find(id).map_or_else(|| text::clipped(id, 24), |game| game.name())
}

pub(crate) fn skill(skill: Skill) -> String {
    keyed("skill", &crate::catalog::level(skill).to_string())
}

/// A bot is called after its face, so that the bots at a table can be told apart.
pub(crate) fn bot_name(face: u8) -> String {
    crate::look::face_name(face)
}

pub(crate) fn bot_of_skill(of: Skill) -> String {
    tr!("bot-of-skill", skill = skill(of))
}

pub(crate) fn level(level: u8) -> String {
    tr!("level", level = level, title = keyed("level", &level.to_string()))
}

pub(crate) fn list(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(&tr!("list-comma"))
}

pub(crate) fn signed(points: i64) -> String {
    if points > 0 { format!("+{points}") } else { points.to_string() }
}

/// In this machine's time zone.
pub(crate) fn moment(time: Millis) -> String {
    clock::local(time).strftime("%Y-%m-%d %H:%M").to_string()
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    use super::*;

    #[test]
    fn every_value_has_its_own_sentence() {
        let levels: Vec<_> =
            (1..=paiyou_netcode::level::WINS.len()).map(|it| it.to_string()).collect();
        let levels: Vec<_> = levels.iter().map(String::as_str).collect();
        let reasons = <Reason as strum::VariantArray>::VARIANTS.iter().map(<&str>::from);
        let reasons: Vec<_> = reasons.collect();
        let kinds = [
            ("refusal", Refusal::VARIANTS),
            ("consequence", paiyou_netcode::store::Consequence::VARIANTS),
            ("reason", &reasons),
            ("address", BadAddress::VARIANTS),
            ("invite", BadInvite::VARIANTS),
            ("skill", &["easy", "normal", "expert"]),
            ("level", &levels),
        ];
        let mut sentences = std::collections::BTreeSet::new();
        for (prefix, names) in kinds {
            for name in names {
                let sentence = i18n::try_text(&format!("{prefix}-{name}"));
                assert!(
                    sentence.is_some_and(|it| sentences.insert((prefix, it))),
                    "{prefix}-{name}"
                );
            }
        }
    }
}
