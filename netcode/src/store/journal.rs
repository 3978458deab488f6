//! `journal.bin`: every change since the last checkpoint, sealed so that it gives no card away.
//!
//! A header of a word, a version and a salt is followed by records. Each is a length, a nonce, and
//! a JSON list of entries under ChaCha20-Poly1305; so a record counts whole or not at all. From
//! version 2, an empty list ends the part that the file began with, so that a cut in it shows.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, Nonce, UnboundKey};

use super::append::AppendFile;
use super::damage::Flaw;
use super::error::{At, StoreError};
use super::files::{self, Draft};
use crate::base::identity::Identity;
use crate::host::{Entry, SavedTable};
use crate::{Bytes, Hash};

pub(super) const FILE: &str = "journal.bin";
const WORD: &[u8; 7] = b"PAIYOUJ";
/// A new kind of entry raises it, since an older reader would call that entry damage.
const VERSION: u8 = 2;
const HEADER_BYTES: usize = WORD.len() + 1 + 16;

pub(super) fn secret_of(identity: &Identity) -> Hash {
    identity.secret_for("paiyou 1 journal")
}

fn key(secret: &Hash, header: &[u8; HEADER_BYTES]) -> LessSafeKey {
    let salt = &header[WORD.len() + 1..];
    let key = Hash::derive("paiyou 1 journal key", &[&secret.0, salt]);
    LessSafeKey::new(UnboundKey::new(&CHACHA20_POLY1305, &key.0).expect("the key has 32 bytes"))
}

fn nonce(count: [u8; 8]) -> Nonce {
    let mut bytes = [0; 12];
    bytes[..8].copy_from_slice(&count);
    Nonce::assume_unique_for_key(bytes)
}

/// A record's entries, before they are sealed.
pub(super) struct Text(Vec<u8>);

impl Text {
    fn of(entries: &[Entry], path: &Path) -> Result<Text, StoreError> {
        serde_json::to_vec(entries).map(Text).map_err(io::Error::from).at(path)
    }
}

fn seal(key: &LessSafeKey, count: u64, Text(text): &Text) -> io::Result<Vec<u8>> {
    let count = count.to_le_bytes();
    let length = text.len() + CHACHA20_POLY1305.tag_len();
    let mut record = [&(length as u32).to_le_bytes()[..], &count, text].concat();
    let body_at = record.len() - text.len();
    let tag = key.seal_in_place_separate_tag(nonce(count), Aad::empty(), &mut record[body_at..]);
    record.extend(tag.or(Err(io::ErrorKind::InvalidInput))?.as_ref());
    Ok(record)
}

/// Returns the first record's entries, and the bytes after it.
fn unseal<'a>(key: &LessSafeKey, bytes: &'a mut [u8]) -> Result<(Vec<Entry>, &'a mut [u8]), Flaw> {
    let (&mut length, rest) = bytes.split_first_chunk_mut::<4>().ok_or(Flaw::CutShort)?;
    let (&mut count, rest) = rest.split_first_chunk_mut::<8>().ok_or(Flaw::CutShort)?;
    let length = u32::from_le_bytes(length) as usize;
    let (body, rest) = rest.split_at_mut_checked(length).ok_or(Flaw::CutShort)?;
    let text = key.open_in_place(nonce(count), Aad::empty(), body).or(Err(Flaw::Altered))?;
    let entries = serde_json::from_slice(text).map_err(|it| Flaw::Malformed(it.to_string()))?;
    Ok((entries, rest))
}

/// Hands each entry of the folder's journal to `absorb`, as far as it is sound. Returns what is
/// wrong after that. A record that a power cut tore cannot be told from a cut, so it counts as one.
pub(super) fn read(
    folder: &Path,
    secret: &Hash,
    mut absorb: impl FnMut(Entry),
) -> Result<Option<Flaw>, StoreError> {
    let path = folder.join(FILE);
    let Some(mut bytes) = files::read(&path)? else { return Ok(Some(Flaw::Missing)) };
    if bytes.is_empty() {
        return Ok(Some(Flaw::Empty));
    }
    let Some((header, mut rest)) = bytes.split_first_chunk_mut::<HEADER_BYTES>() else {
        return Ok(Some(Flaw::CutShort));
    };
    let version = header[WORD.len()];
    if !header.starts_with(WORD) || version == 0 {
        return Ok(Some(Flaw::Altered));
    }
    if version > VERSION {
        return Err(StoreError::Newer(path));
    }
    let key = key(secret, header);
    let mut has_whole_start = false;
    while !rest.is_empty() {
        let (entries, after) = match unseal(&key, rest) {
            Ok(record) => record,
            Err(flaw) => return Ok(Some(flaw)),
        };
        has_whole_start |= entries.is_empty() || version == 1;
        for entry in entries {
            absorb(entry);
        }
        rest = after;
    }
    Ok((!has_whole_start).then_some(Flaw::CutShort))
}

/// The journal's successor, which can be written while the journal is still in use.
pub(super) struct Successor {
    path: PathBuf,
    draft: Draft,
    key: LessSafeKey,
    nonce: u64,
    length: u64,
}

impl Successor {
    pub(super) fn new(
        folder: &Path,
        secret: &Hash,
        tables: impl IntoIterator<Item = SavedTable>,
    ) -> Result<Successor, StoreError> {
        let path = folder.join(FILE);
        let salt = Bytes::<16>::random().at(&path)?;
        let mut header = [0; HEADER_BYTES];
        header.copy_from_slice(&[&WORD[..], &[VERSION], &salt.0].concat());
        let mut draft = Draft::of(&path)?;
        draft.file().write_all(&header).at(&path)?;
        let length = HEADER_BYTES as u64;
        let mut successor = Successor { path, draft, key: key(secret, &header), nonce: 0, length };
        for table in tables {
            successor.add([Text::of(&[Entry::Table(Box::new(table))], &successor.path)?])?;
        }
        Ok(successor)
    }

    pub(super) fn length(&self) -> u64 {
        self.length
    }

    /// Returns the bytes that it has added.
    fn add(&mut self, texts: impl IntoIterator<Item = Text>) -> Result<Vec<u8>, StoreError> {
        let mut records = Vec::new();
        for text in texts {
            self.nonce += 1;
            records.extend(seal(&self.key, self.nonce, &text).at(&self.path)?);
        }
        self.draft.file().write_all(&records).at(&self.path)?;
        self.length += records.len() as u64;
        Ok(records)
    }

    pub(super) fn sync(&mut self) -> Result<(), StoreError> {
        self.draft.file().sync_data().at(&self.path)
    }

    /// Adds the backlog, marks the end of the part that the file begins with, and syncs.
    pub(super) fn end_start(&mut self, mut backlog: Vec<Text>) -> Result<(), StoreError> {
        backlog.push(Text::of(&[], &self.path)?);
        self.add(backlog)?;
        self.sync()
    }
}

/// The file that is in use, with its key.
pub(super) struct Opened {
    file: AppendFile,
    key: LessSafeKey,
}

impl Opened {
    fn new(path: &Path, secret: &Hash, unsynced: Vec<u8>) -> Result<Opened, StoreError> {
        let mut header = [0; HEADER_BYTES];
        files::open_for_update(path)?.read_exact(&mut header).at(path)?;
        Ok(Opened { file: AppendFile::open(path, unsynced)?, key: key(secret, &header) })
    }
}

pub(super) struct Journal {
    path: PathBuf,
    pub(super) secret: Hash,
    /// `None` after a failure to replace the file, until it is next needed.
    opened: Option<Opened>,
    /// Never repeats under one key, even for a write that failed.
    nonce: u64,
    /// While a successor is being written: the records that it lacks.
    backlog: Option<Vec<Text>>,
}

impl Journal {
    /// Replaces the folder's journal with `successor`.
    pub(super) fn start(
        folder: &Path,
        secret: Hash,
        mut successor: Successor,
    ) -> Result<Journal, StoreError> {
        let path = folder.join(FILE);
        let mut journal = Journal { path, secret, opened: None, nonce: 0, backlog: None };
        successor.end_start(Vec::new())?;
        journal.give_way_to(successor)?;
        journal.file()?.sync()?;
        Ok(journal)
    }

    fn opened(&mut self) -> Result<&mut Opened, StoreError> {
        let reopen = || Opened::new(&self.path, &self.secret, Vec::new());
        let opened = self.opened.take().map_or_else(reopen, Ok)?;
        Ok(self.opened.insert(opened))
    }

    pub(super) fn file(&mut self) -> Result<&mut AppendFile, StoreError> {
        Ok(&mut self.opened()?.file)
    }

    /// Adds one record, and returns its size.
    pub(super) fn append(&mut self, entries: &[Entry]) -> Result<u64, StoreError> {
        let text = Text::of(entries, &self.path)?;
        self.nonce += 1;
        let nonce = self.nonce;
        let record = seal(&self.opened()?.key, nonce, &text).at(&self.path)?;
        self.file()?.append(&record)?;
        if let Some(backlog) = &mut self.backlog {
            backlog.push(text);
        }
        Ok(record.len() as u64)
    }

    pub(super) fn start_backlog(&mut self, entries: &[Entry]) -> Result<(), StoreError> {
        // An empty list would mark the end of the successor's start too soon.
        let first = (!entries.is_empty()).then(|| Text::of(entries, &self.path)).transpose()?;
        self.backlog = Some(first.into_iter().collect());
        Ok(())
    }

    /// A new backlog starts.
    pub(super) fn take_backlog(&mut self) -> Vec<Text> {
        self.backlog.as_mut().map(std::mem::take).unwrap_or_default()
    }

    pub(super) fn drop_backlog(&mut self) {
        self.backlog = None;
    }

    /// Waits for no disk. Returns the old file, whose space is freed when it is dropped.
    pub(super) fn give_way_to(
        &mut self,
        mut successor: Successor,
    ) -> Result<Option<Opened>, StoreError> {
        let unsynced = successor.add(self.backlog.take().unwrap_or_default())?;
        // Windows replaces only a file that is closed.
        if cfg!(windows) {
            self.opened = None;
        }
        self.nonce = self.nonce.max(successor.nonce);
        successor.draft.rename()?;
        let old = self.opened.take();
        self.opened = Some(Opened::new(&self.path, &self.secret, unsynced)?);
        Ok(old)
    }
}
