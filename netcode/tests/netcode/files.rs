//! A host's folder, as editors, crashes and other versions leave it.

use std::fs;
use std::path::Path;

use paiyou_netcode::host::{Batch, Checkpoint, Entry, Saved, Settlement};
use paiyou_netcode::store::{self, Flaw, HostSettings, SetAside, Store, StoreError};

use crate::formats::copy_of_sample_host;

fn open(folder: &Path) -> (Saved, Vec<SetAside>) {
    let mut report = Vec::new();
    (Store::open(folder, &mut report).unwrap().1, report)
}

fn edit(path: &Path, change: impl FnOnce(Vec<u8>) -> Vec<u8>) {
    fs::write(path, change(fs::read(path).unwrap())).unwrap();
}

#[test]
fn files_saved_by_notepad_open() {
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
    };
    type Saver<'a> = &'a dyn Fn(&str) -> Vec<u8>;
    let savers: [Saver<'_>; 5] = [
        &|text| format!("\u{feff}{text}").into_bytes(),
        &|text| utf16(text, u16::to_le_bytes),
        &|text| utf16(text, u16::to_be_bytes),
        &|text| encoding_rs::GB18030.encode(text).0.into_owned(),
        &|text| text.trim_end().into(),
    ];
    let expected = open(copy_of_sample_host().path()).0;
    // Both as the first release wrote them, and with this version's checksums.
    for (save, is_upgraded) in savers.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let folder = copy_of_sample_host();
        if is_upgraded {
            open(folder.path());
        }
        for name in ["accounts.json", "ledger.jsonl", "host.json", "key.json"] {
            edit(&folder.path().join(name), |bytes| {
                save(&String::from_utf8(bytes).unwrap().replace('\n', "\r\n"))
            });
        }
        let (saved, mut report) = open(folder.path());
        assert_eq!(
            HostSettings::load(folder.path(), &mut report).unwrap().unwrap().name,
            "梅的牌室"
        );
        assert_eq!(
            (&saved.accounts, &saved.tables, report),
            (&expected.accounts, &expected.tables, vec![])
        );
        assert_eq!(
            fs::read_to_string(folder.path().join("ledger.jsonl")).unwrap().lines().count(),
            1
        );
    }
}

#[test]
fn text_in_a_released_encoding_is_known_by_its_mark_and_read_strictly() {
    let text = r#"{"program": "牌友", "name": "梅"}"#;
    let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
    let gb18030 = encoding_rs::GB18030.encode(text).0.into_owned();
    for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), gb18030] {
        assert_eq!(store::read_text(&bytes).unwrap(), text);
        assert!(store::read_text(&[&bytes[..], b"\xff"].concat()).is_err());
    }
    let unmarked = encoding_rs::GB18030.encode(r#"{"name": "梅的牌室"}"#).0;
    assert_eq!(store::read_text(&unmarked).unwrap_err().0, Flaw::NotText(1));
}

#[test]
fn a_ledger_torn_at_any_byte_is_made_whole_from_the_journal() {
    let released = crate::formats::sample_file("host/ledger.jsonl");
    let upgraded = copy_of_sample_host();
    open(upgraded.path());
    let whole = fs::read(upgraded.path().join("ledger.jsonl")).unwrap();
    assert!(whole.starts_with(released.strip_suffix(b"}\n").unwrap()), "it only gains a checksum");
    let cuts = |bytes: &[u8]| (0..bytes.len()).step_by(7).map(|it| bytes[..it].to_vec()).collect();
    for torn in [cuts(&released), cuts(&whole)].into_iter().flat_map(|it: Vec<_>| it) {
        let length = torn.len();
        let folder = copy_of_sample_host();
        let path = folder.path().join("ledger.jsonl");
        fs::write(&path, torn).unwrap();
        let (saved, report) = open(folder.path());
        assert_eq!(
            (saved.settled, report, &fs::read(path).unwrap()),
            (1, vec![], &whole),
            "{length}"
        );
    }
}

#[test]
fn a_torn_journal_loses_only_its_last_record_and_is_kept_like_a_damaged_one() {
    let folder = copy_of_sample_host();
    edit(&folder.path().join("journal.bin"), |bytes| bytes[..bytes.len() - 3].to_vec());
    let (saved, report) = open(folder.path());
    assert_eq!((saved.tables.len(), report.len()), (1, 1));
    assert!(report[0].kept_as.exists());

    let folder = copy_of_sample_host();
    edit(&folder.path().join("journal.bin"), |mut bytes| {
        bytes[100] ^= 1;
        bytes
    });
    let (saved, report) = open(folder.path());
    assert_eq!((saved.tables.len(), saved.settled, report.len()), (0, 1, 1));
    assert!(report[0].kept_as.exists());
}

#[test]
fn a_hand_that_the_ledger_has_paid_is_not_played_again_from_a_journal_that_lost_its_end() {
    let journal = crate::formats::sample_file("host/journal.bin");
    let paid =
        serde_json::from_slice::<Settlement>(&crate::formats::sample_file("host/ledger.jsonl"));
    let paid = paid.unwrap().hand;
    for length in (0..journal.len()).step_by(197) {
        let folder = copy_of_sample_host();
        edit(&folder.path().join("journal.bin"), |bytes| bytes[..length].to_vec());
        for table in open(folder.path()).0.tables.values() {
            let hand = &serde_json::to_value(table).unwrap()["hand"];
            assert!(hand["id"] != paid || hand["stage"].get("over").is_some(), "{length}");
        }
    }
}

#[test]
fn the_journal_gives_nothing_away() {
    let journal = crate::formats::sample_file("host/journal.bin");
    assert!(!String::from_utf8_lossy(&journal).contains("secret"));
}

#[test]
fn damaged_accounts_are_set_aside_and_rebuilt() {
    let folder = copy_of_sample_host();
    let before = open(folder.path()).0;
    fs::write(folder.path().join("accounts.json"), "{\"accounts\": [").unwrap();
    let (saved, report) = open(folder.path());
    assert_eq!(saved.accounts, before.accounts);
    assert_eq!(fs::read_to_string(&report[0].kept_as).unwrap(), "{\"accounts\": [");
}

#[test]
fn a_newer_file_is_left_alone() {
    for name in ["accounts.json", "ledger.jsonl", "key.json"] {
        let folder = copy_of_sample_host();
        let newer = "{\"version\": 2, \"accounts\": 5}\n";
        fs::write(folder.path().join(name), newer).unwrap();
        assert!(
            matches!(Store::open(folder.path(), &mut Vec::new()), Err(StoreError::Newer(_))),
            "{name}"
        );
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), newer);
    }
}

#[test]
fn a_folder_has_one_host_and_its_secrets_have_one_reader() {
    let folder = tempfile::tempdir().unwrap();
    let _first = Store::open(folder.path(), &mut Vec::new()).unwrap();
    assert!(matches!(Store::open(folder.path(), &mut Vec::new()), Err(StoreError::InUse(_))));
    #[cfg(unix)]
    for file in fs::read_dir(folder.path()).unwrap().map(Result::unwrap) {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0, "{file:?}");
    }
}

#[test]
fn what_is_written_during_a_checkpoint_outlives_it() {
    let folder = copy_of_sample_host();
    let (mut store, saved) = Store::open(folder.path(), &mut Vec::new()).unwrap();
    let (id, table) = saved.tables.first_key_value().unwrap();
    let accounts: Vec<_> = saved.accounts.values().cloned().collect();
    let mut renamed = accounts[0].clone();
    renamed.nickname = "later".to_owned();
    let checkpoint = Checkpoint { accounts, settled: saved.settled, tables: vec![table.clone()] };
    let checkpoint = Some((0, checkpoint.into()));
    store.write(&Batch { entries: vec![Entry::Closed(*id)], checkpoint }).unwrap();
    let entries = vec![Entry::Account(renamed.clone().into())];
    store.write(&Batch { entries, checkpoint: None }).unwrap();
    drop(store);
    let (saved, report) = open(folder.path());
    assert_eq!((saved.tables.len(), &saved.accounts[&renamed.id], report), (0, &renamed, vec![]));
}
