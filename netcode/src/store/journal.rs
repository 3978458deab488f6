//! `journal.bin`: every change since the last checkpoint, sealed so that it gives no card away.
//!
//! A header of a word, a version and a salt is followed by records. Each is a length, a nonce, and
//! a JSON list of entries under ChaCha20-Poly1305; so a record counts whole or not at all.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, Nonce, UnboundKey};

use super::ledger::append_or_restore;
use super::{At, SetAside, StoreError, json};
use crate::host::{Entry, SavedTable};
use crate::{Bytes, Hash};

const FILE: &str = "journal.bin";
const WORD: &[u8; 7] = b"PAIYOUJ";
const VERSION: u8 = 1;
const HEADER_BYTES: usize = WORD.len() + 1 + 16;

pub(super) struct Journal {
    path: PathBuf,
    pub(super) secret: Hash,
    /// `None` while the file is being replaced, which Windows allows only once it is closed.
    open: Option<(File, LessSafeKey)>,
    length: u64,
    /// Never repeats under one key, even for a write that failed.
    nonce: u64,
}

fn key(secret: &Hash, salt: &[u8]) -> LessSafeKey {
    let key = Hash::derive("paiyou 1 journal key", &[&secret.0, salt]);
    LessSafeKey::new(UnboundKey::new(&CHACHA20_POLY1305, &key.0).expect("the key has 32 bytes"))
}

fn nonce(count: [u8; 8]) -> Nonce {
    let mut bytes = [0; 12];
    bytes[..8].copy_from_slice(&count);
    Nonce::assume_unique_for_key(bytes)
}

fn seal(key: &LessSafeKey, count: u64, entries: &[Entry]) -> io::Result<Vec<u8>> {
    let (mut body, count) = (serde_json::to_vec(entries)?, count.to_le_bytes());
    key.seal_in_place_append_tag(nonce(count), Aad::empty(), &mut body)
        .or(Err(io::ErrorKind::InvalidInput))?;
    Ok([&(body.len() as u32).to_le_bytes()[..], &count, &body].concat())
}

/// Hands each entry of the folder's journal to `absorb`, as far as it is sound.
pub(super) fn read(
    folder: &Path,
    secret: &Hash,
    report: &mut Vec<SetAside>,
    mut absorb: impl FnMut(Entry),
) -> Result<(), StoreError> {
    let path = folder.join(FILE);
    let Some(mut bytes) = json::read_bounded(&path)? else { return Ok(()) };
    let mut set_aside = |cause| json::copy_aside(&path, cause).map(|aside| report.push(aside));
    let parts = bytes
        .split_first_chunk_mut::<HEADER_BYTES>()
        .filter(|(header, _)| header.starts_with(WORD));
    let Some((header, mut rest)) = parts else { return set_aside("it is not a journal") };
    if header[WORD.len()] > VERSION {
        return Err(StoreError::Newer(path));
    }
    let key = key(secret, &header[WORD.len() + 1..]);
    // A record that stops short was being written at a crash, so nobody was told of it.
    while let Some((&mut [a, b, c, d, count @ ..], after)) = rest.split_first_chunk_mut::<12>()
        && let Some((body, after)) =
            after.split_at_mut_checked(u32::from_le_bytes([a, b, c, d]) as usize)
    {
        let text = key.open_in_place(nonce(count), Aad::empty(), body).ok();
        let Some(entries) = text.and_then(|text| serde_json::from_slice::<Vec<Entry>>(text).ok())
        else {
            return set_aside("a record is damaged, or sealed with another key");
        };
        entries.into_iter().for_each(&mut absorb);
        rest = after;
    }
    Ok(())
}

/// The journal's successor, which can be written while the journal is still in use.
pub(super) struct Draft {
    file: AtomicWriteFile,
    key: LessSafeKey,
    nonce: u64,
}

impl Draft {
    pub(super) fn new<'a>(
        folder: &Path,
        secret: &Hash,
        tables: impl Iterator<Item = &'a SavedTable>,
    ) -> Result<Draft, StoreError> {
        let path = folder.join(FILE);
        let (file, salt) = (json::replacement(&path)?, Bytes::<16>::random().at(&path)?);
        let mut draft = Draft { file, key: key(secret, &salt.0), nonce: 0 };
        draft.file.write_all(&[&WORD[..], &[VERSION], &salt.0].concat()).at(&path)?;
        for table in tables {
            draft.add(&[Entry::Table(Box::new(table.clone()))]).at(&path)?;
        }
        // Now, so that committing it has little left to wait for.
        draft.file.sync_data().at(&path).map(|()| draft)
    }

    fn add(&mut self, entries: &[Entry]) -> io::Result<()> {
        self.nonce += 1;
        self.file.write_all(&seal(&self.key, self.nonce, entries)?)
    }
}

impl Journal {
    /// Replaces the folder's journal with `draft`.
    pub(super) fn start(folder: &Path, secret: Hash, draft: Draft) -> Result<Journal, StoreError> {
        let mut journal =
            Journal { path: folder.join(FILE), secret, open: None, length: 0, nonce: 0 };
        journal.give_way_to(draft, &[]).map(|()| journal)
    }

    /// `later` is all that has happened since the draft's moment. On failure the old file stays in use.
    pub(super) fn give_way_to(
        &mut self,
        mut draft: Draft,
        later: &[Entry],
    ) -> Result<(), StoreError> {
        draft.add(later).at(&self.path)?;
        (self.open, self.nonce) = (None, self.nonce.max(draft.nonce));
        let replaced = draft.file.commit().at(&self.path);
        self.reopen().and(replaced)
    }

    fn reopen(&mut self) -> Result<(), StoreError> {
        let mut file = json::open_for_update(&self.path)?;
        let mut header = [0; HEADER_BYTES];
        io::Read::read_exact(&mut file, &mut header).at(&self.path)?;
        self.length = file.metadata().at(&self.path)?.len();
        self.open = Some((file, key(&self.secret, &header[WORD.len() + 1..])));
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
        let (before, record) = (self.length, seal(key, self.nonce, entries).at(&self.path)?);
        append_or_restore(file, &mut self.length, &record, sync).at(&self.path)?;
        and_then().inspect_err(|_| {
            self.length = before;
            let _ = file.set_len(before);
        })
    }
}
