//! `journal.bin`: every change since the last checkpoint, sealed so that it gives no card away.
//!
//! A header of a word, a version and a salt is followed by records. Each is a length, a nonce, and
//! a JSON list of entries under ChaCha20-Poly1305; so a record counts whole or not at all. From
//! version 2, an empty list ends the part that the file began with, so that a cut in it shows.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, Nonce, UnboundKey};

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

fn seal(key: &LessSafeKey, count: u64, entries: &[Entry]) -> io::Result<Vec<u8>> {
    let mut body = serde_json::to_vec(entries)?;
    let count = count.to_le_bytes();
    key.seal_in_place_append_tag(nonce(count), Aad::empty(), &mut body)
        .or(Err(io::ErrorKind::InvalidInput))?;
    Ok([&(body.len() as u32).to_le_bytes()[..], &count, &body].concat())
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
    draft: Draft,
    key: LessSafeKey,
    nonce: u64,
}

impl Successor {
    pub(super) fn new<'a>(
        folder: &Path,
        secret: &Hash,
        tables: impl Iterator<Item = &'a SavedTable>,
    ) -> Result<Successor, StoreError> {
        let path = folder.join(FILE);
        let salt = Bytes::<16>::random().at(&path)?;
        let mut header = [0; HEADER_BYTES];
        header.copy_from_slice(&[&WORD[..], &[VERSION], &salt.0].concat());
        let mut successor =
            Successor { draft: Draft::of(&path)?, key: key(secret, &header), nonce: 0 };
        successor.draft.file().write_all(&header).at(&path)?;
        for table in tables {
            successor.add(&[Entry::Table(Box::new(table.clone()))]).at(&path)?;
        }
        // Now, so that committing it has little left to wait for.
        successor.draft.file().sync_data().at(&path)?;
        Ok(successor)
    }

    fn add(&mut self, entries: &[Entry]) -> io::Result<()> {
        self.nonce += 1;
        self.draft.file().write_all(&seal(&self.key, self.nonce, entries)?)
    }
}

pub(super) struct Journal {
    path: PathBuf,
    pub(super) secret: Hash,
    /// `None` while the file is being replaced, which Windows allows only once it is closed.
    open: Option<(File, LessSafeKey)>,
    length: u64,
    /// Never repeats under one key, even for a write that failed.
    nonce: u64,
}

impl Journal {
    /// Replaces the folder's journal with `successor`.
    pub(super) fn start(
        folder: &Path,
        secret: Hash,
        successor: Successor,
    ) -> Result<Journal, StoreError> {
        let mut journal =
            Journal { path: folder.join(FILE), secret, open: None, length: 0, nonce: 0 };
        journal.give_way_to(successor, &[])?;
        Ok(journal)
    }

    /// `later` is all that has happened since the successor's moment. On failure the old file stays
    /// in use.
    pub(super) fn give_way_to(
        &mut self,
        mut successor: Successor,
        later: &[Entry],
    ) -> Result<(), StoreError> {
        if !later.is_empty() {
            successor.add(later).at(&self.path)?;
        }
        successor.add(&[]).at(&self.path)?;
        self.open = None;
        self.nonce = self.nonce.max(successor.nonce);
        let replaced = successor.draft.commit();
        self.reopen()?;
        replaced
    }

    fn reopen(&mut self) -> Result<(), StoreError> {
        let mut file = files::open_for_update(&self.path)?;
        let mut header = [0; HEADER_BYTES];
        file.read_exact(&mut header).at(&self.path)?;
        self.length = file.metadata().at(&self.path)?.len();
        self.open = Some((file, key(&self.secret, &header)));
        Ok(())
    }

    /// Adds a record, and takes it out again unless `and_then` succeeds too.
    pub(super) fn append(
        &mut self,
        entries: &[Entry],
        sync: bool,
        and_then: impl FnOnce() -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        if self.open.is_none() {
            self.reopen()?;
        }
        let (file, key) = self.open.as_mut().ok_or(io::ErrorKind::NotFound.into()).at(&self.path)?;
        self.nonce += 1;
        let length_before = self.length;
        let record = seal(key, self.nonce, entries).at(&self.path)?;
        files::append_or_restore(file, &mut self.length, &record, sync).at(&self.path)?;
        if let Err(error) = and_then() {
            self.length = length_before;
            let _ = file.set_len(length_before);
            return Err(error);
        }
        Ok(())
    }
}
