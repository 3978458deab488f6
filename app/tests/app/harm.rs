//! The things that happen to a stored file. The profile's own tests use this too.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::Value;
use tempfile::TempDir;

pub(crate) const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/1");

#[derive(Clone, Debug)]
pub(crate) enum Harm {
    FlipBit(Index, u8),
    Cut(Index),
    Empty,
    Delete,
}

impl Harm {
    /// Returns what the file then holds.
    pub(crate) fn befall(&self, path: &Path) -> Option<Vec<u8>> {
        let mut bytes = fs::read(path).unwrap();
        match self {
            Harm::FlipBit(at, bit) => *at.get_mut(&mut bytes) ^= 1 << bit,
            Harm::Cut(at) => bytes.truncate(at.index(bytes.len())),
            Harm::Empty => bytes.clear(),
            Harm::Delete => {
                fs::remove_file(path).unwrap();
                return None;
            }
        }
        fs::write(path, &bytes).unwrap();
        Some(bytes)
    }
}

/// One of each kind, and more flips.
pub(crate) fn harms() -> impl Strategy<Value = Vec<Harm>> {
    let flip = (any::<Index>(), 0..8u8).prop_map(|(at, bit)| Harm::FlipBit(at, bit));
    (proptest::collection::vec(flip, 4), any::<Index>())
        .prop_map(|(flips, at)| [flips, vec![Harm::Cut(at), Harm::Empty, Harm::Delete]].concat())
}

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |more| more.parse().unwrap());
    ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Default::default()
    }
}

/// By path from the folder. A lock holds no data.
pub(crate) fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            files.extend(
                files_in(&entry.path()).into_iter().map(|(it, bytes)| (name.join(it), bytes)),
            );
        } else if name != Path::new("lock") {
            files.insert(name, fs::read(entry.path()).unwrap());
        }
    }
    files
}

pub(crate) fn folder_of(files: &BTreeMap<PathBuf, Vec<u8>>) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

/// The value that a file of settings now has, if a person could have edited it to that: one of
/// its values differs, and its keys are as they were.
pub(crate) fn as_edited(before: &[u8], after: Option<&[u8]>) -> Option<Value> {
    fn shape(value: &Value) -> Value {
        match value {
            Value::Object(members) => members.iter().map(|(key, it)| (key, shape(it))).collect(),
            Value::Array(items) => items.iter().map(shape).collect(),
            _ => Value::Null,
        }
    }
    let before: Value = serde_json::from_slice(before).unwrap();
    serde_json::from_slice(after?).ok().filter(|after| shape(after) == shape(&before))
}
