//! Whatever befalls a host's file, either nothing is lost or the loss is told.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use paiyou::catalog::catalog;
use paiyou_netcode::host::{Account, Order, SavedTable, Settlement};
use paiyou_netcode::store::{Consequence, Damage, Flaw, HostSettings, OnLoss, Store, StoreError};
use paiyou_netcode::{AdminError, Fingerprint, StartError, administer};
use proptest::prelude::*;
use tempfile::TempDir;

use crate::harm::{Harm, SAMPLES, as_edited, files_in, folder_of, harms, seeded};

#[derive(Debug, PartialEq)]
struct Room {
    settings: HostSettings,
    accounts: Vec<Account>,
    tables: Vec<SavedTable>,
    settled: u64,
    ledger: Vec<Settlement>,
    fingerprint: Fingerprint,
}

/// `Ok` with the fingerprint if `admin` takes the folder for sound.
fn ask_admin(folder: &Path) -> Result<Fingerprint, StoreError> {
    let mut seen = None;
    let order = |fingerprint| {
        seen = Some(fingerprint);
        Order::Kick { who: "nobody".to_owned() }
    };
    match administer(folder, catalog(), order) {
        Err(AdminError::Start(StartError::Store(error))) => Err(error),
        _ => Ok(seen.unwrap()),
    }
}

fn open(folder: &Path, on_loss: OnLoss, report: &mut Vec<Damage>) -> Result<Room, StoreError> {
    let settings = HostSettings::for_room(folder, HostSettings::default(), on_loss, report)?;
    let (store, saved) = Store::recover(folder, on_loss, report)?;
    drop(store);
    let ledger = fs::read_to_string(folder.join("ledger.jsonl")).unwrap();
    Ok(Room {
        settings,
        accounts: saved.accounts.into_values().collect(),
        tables: saved.tables.into_values().collect(),
        settled: saved.settled,
        ledger: ledger.lines().map(|line| serde_json::from_str(line).unwrap()).collect(),
        fingerprint: ask_admin(folder_of(&files_in(folder)).path()).expect("it has been mended"),
    })
}

fn released() -> TempDir {
    let folder = folder_of(&files_in(&Path::new(SAMPLES).join("host")));
    let settings = HostSettings::read(folder.path()).unwrap().unwrap();
    let locked = HostSettings { password: "芝麻 open".to_owned(), listed: false, ..settings };
    locked.save(folder.path()).unwrap();
    folder
}

/// The released sample once this version has had it, and what it holds.
fn current() -> (BTreeMap<PathBuf, Vec<u8>>, Room) {
    let folder = released();
    let mut report = Vec::new();
    let room = open(folder.path(), OnLoss::Stop, &mut report).unwrap();
    assert_eq!((report, room.tables.len(), room.ledger.len()), (vec![], 7, 25));
    (files_in(folder.path()), room)
}

fn names(error: &StoreError, path: &Path) -> bool {
    matches!(error, StoreError::Newer(newer) if newer == path)
        || error.damage().iter().any(|damage| damage.path == path)
}

fn check_harm(files: &BTreeMap<PathBuf, Vec<u8>>, whole: &Room, name: &Path, harm: &Harm) {
    let folder = folder_of(files);
    let path = folder.path().join(name);
    let harmed = harm.befall(&path);
    let before = files_in(folder.path());
    let for_admin = folder_of(&before);
    let admin_tells = ask_admin(for_admin.path()).is_err_and(|error| {
        assert_eq!(files_in(for_admin.path()), before, "admin changes nothing");
        names(&error, &for_admin.path().join(name))
    });

    let mut report = Vec::new();
    let room = match open(folder.path(), OnLoss::Stop, &mut report) {
        Ok(room) => room,
        Err(error) => {
            assert!(names(&error, &path) && admin_tells, "{name:?}, {harm:?}: {error}");
            assert_eq!(fs::read(&path).ok(), harmed);
            return;
        }
    };
    let edited = as_edited(
        &files[Path::new("host.json")],
        before.get(Path::new("host.json")).map(Vec::as_slice),
    );
    let asked_for = edited.map_or(whole.settings.clone(), |it| serde_json::from_value(it).unwrap());
    assert_eq!(room.settings, asked_for, "{name:?}, {harm:?}");
    assert_eq!((&room.accounts, room.fingerprint), (&whole.accounts, whole.fingerprint));
    match &report[..] {
        [] => assert_eq!(
            Room { settings: whole.settings.clone(), ..room },
            *whole,
            "{name:?}, {harm:?}"
        ),
        [damage] => {
            assert!(damage.path == path && admin_tells, "{name:?}, {harm:?}: {damage:?}");
            assert_eq!(damage.kept_as.as_ref().map(|copy| fs::read(copy).unwrap()), harmed);
        }
        several => panic!("{name:?}, {harm:?}: {several:?}"),
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn harm_to_any_file_of_a_host_loses_nothing_or_is_told(harms in harms()) {
        let (files, whole) = current();
        prop_assert_eq!(files.len(), 7);
        for name in files.keys() {
            for harm in &harms {
                check_harm(&files, &whole, name, harm);
            }
        }
    }
}

fn edit(folder: &TempDir, name: &str, change: impl FnOnce(&mut Vec<u8>)) {
    let path = folder.path().join(name);
    let mut bytes = fs::read(&path).unwrap();
    change(&mut bytes);
    fs::write(path, bytes).unwrap();
}

fn position(bytes: &[u8], text: &str) -> usize {
    bytes.windows(text.len()).position(|window| window == text.as_bytes()).unwrap()
}

fn replace(bytes: &mut Vec<u8>, from: &str, to: &str) {
    let start = position(bytes, from);
    bytes.splice(start..start + from.len(), to.bytes());
}

fn told(folder: &TempDir, on_loss: OnLoss) -> (Option<Room>, Vec<(String, Flaw, Consequence)>) {
    let mut report = Vec::new();
    let room = open(folder.path(), on_loss, &mut report);
    report.extend(room.as_ref().err().into_iter().flat_map(StoreError::damage).cloned());
    let name = |damage: &Damage| damage.path.file_name().unwrap().to_string_lossy().into_owned();
    (room.ok(), report.into_iter().map(|it| (name(&it), it.flaw, it.consequence)).collect())
}

fn one(name: &str, flaw: Flaw, consequence: Consequence) -> Vec<(String, Flaw, Consequence)> {
    vec![(name.to_owned(), flaw, consequence)]
}

#[test]
fn settings_that_may_have_lost_their_password_keep_the_room_closed() {
    let unknown = |key: &str| Flaw::UnknownKey(key.to_owned());
    type Change = fn(&mut Vec<u8>);
    let changes: [(Change, Flaw); 4] = [
        (|it| replace(it, "\"password", "\"Password"), unknown("Password")),
        (|it| replace(it, "\"clients\"", "\"client\""), unknown("limits.client")),
        (|it| *it = b"[]".to_vec(), Flaw::Malformed("expected `{` at the start".to_owned())),
        (
            |it| {
                let at = position(it, "芝");
                it[at] ^= 0x80;
            },
            Flaw::NotText(5),
        ),
    ];
    let (files, whole) = current();
    for (change, flaw) in changes {
        let folder = folder_of(&files);
        edit(&folder, "host.json", change);
        for _ in 0..2 {
            let closed = one("host.json", flaw.clone(), Consequence::NeedsSettings);
            assert_eq!(told(&folder, OnLoss::Stop), (None, closed));
        }
        assert_eq!(told(&folder, OnLoss::Accept).0.unwrap().settings, whole.settings);
    }
    let folder = released();
    fs::remove_file(folder.path().join("host.json")).unwrap();
    let closed = one("host.json", Flaw::Missing, Consequence::NeedsSettings);
    assert_eq!(told(&folder, OnLoss::Stop), (None, closed));
}

#[test]
fn a_released_key_is_checked_by_its_signature_and_replaced_only_when_asked() {
    let folder = released();
    edit(&folder, "key.json", |bytes| {
        let at = position(bytes, "\",\n  \"key\"") - 18;
        bytes[at] = if bytes[at] == b'A' { b'B' } else { b'A' };
    });
    let closed = one("key.json", Flaw::Altered, Consequence::NeedsKey);
    assert_eq!(told(&folder, OnLoss::Stop), (None, closed));
    let (room, report) = told(&folder, OnLoss::Accept);
    assert_eq!(report[0].2, Consequence::KeyReplaced);
    assert_eq!(room.unwrap().ledger, current().1.ledger);
}

#[test]
fn a_room_with_a_ledger_and_no_accounts_stays_closed() {
    let folder = folder_of(&current().0);
    for name in ["accounts.json", "accounts.earlier.json"] {
        fs::remove_file(folder.path().join(name)).unwrap();
    }
    let closed = one("accounts.json", Flaw::Missing, Consequence::NeedsAccounts);
    assert_eq!(told(&folder, OnLoss::Stop), (None, closed));
    assert_eq!(told(&folder, OnLoss::Accept).0.unwrap().settled, 25);
}

#[test]
fn released_accounts_are_checked_against_the_ledger() {
    let whole = current().1;
    for wrong in ["\"settled\":5", "\"settled\":65"] {
        let folder = released();
        edit(&folder, "accounts.json", |bytes| replace(bytes, "\"settled\":25", wrong));
        let (room, report) = told(&folder, OnLoss::Stop);
        assert_eq!(report, one("accounts.json", Flaw::Unbalanced, Consequence::Rebuilt));
        assert_eq!(room.as_ref(), Some(&whole));
    }
}

#[test]
fn one_bad_byte_in_released_accounts_is_damage_and_the_spare_is_used() {
    let folder = released();
    fs::copy(folder.path().join("accounts.json"), folder.path().join("accounts.earlier.json"))
        .unwrap();
    edit(&folder, "accounts.json", |bytes| {
        let at = position(bytes, "swarm");
        bytes[at] ^= 0x80;
    });
    let (room, report) = told(&folder, OnLoss::Stop);
    assert_eq!(report, one("accounts.json", Flaw::NotText(2), Consequence::SpareUsed));
    assert_eq!(room, Some(current().1));
    assert_eq!(told(&folder, OnLoss::Stop), (room, vec![]));
}

#[test]
fn a_short_ledger_is_told_once() {
    for folder in [released(), folder_of(&current().0)] {
        edit(&folder, "ledger.jsonl", Vec::clear);
        let short = one("ledger.jsonl", Flaw::LinesGone(25), Consequence::RecordsLost);
        assert_eq!(told(&folder, OnLoss::Stop).1, short);
        assert_eq!(told(&folder, OnLoss::Stop).1, []);
    }
}

#[test]
fn a_journal_with_a_wrong_length_or_cut_between_records_is_told() {
    let cut_short = one("journal.bin", Flaw::CutShort, Consequence::TablesLost);
    let folder = released();
    edit(&folder, "journal.bin", |bytes| bytes[27] ^= 1);
    assert_eq!(told(&folder, OnLoss::Stop).1, cut_short);

    let files = current().0;
    let journal = &files[Path::new("journal.bin")];
    let mut end = 24;
    while end < journal.len() {
        let folder = folder_of(&files);
        edit(&folder, "journal.bin", |bytes| bytes.truncate(end));
        assert_eq!(told(&folder, OnLoss::Stop).1, cut_short);
        end += 12 + u32::from_le_bytes(journal[end..end + 4].try_into().unwrap()) as usize;
    }
}
