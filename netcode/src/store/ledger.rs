//! `ledger.jsonl`: every settlement, one a line, only ever added to.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::append::AppendFile;
use super::checksum::{self, Verdict};
use super::error::{At, StoreError};
use super::{files, json, text};
use crate::host::Settlement;

pub(super) const FILE: &str = "ledger.jsonl";
const VERSION: u32 = 1;

#[derive(Serialize)]
struct Line<'a> {
    version: u32,
    #[serde(flatten)]
    value: &'a Settlement,
}

/// What a ledger was found to hold.
#[derive(Default)]
pub(super) struct Reading {
    /// By number.
    pub(super) settlements: BTreeMap<u64, Settlement>,
    /// The sound lines that were not asked for.
    pub(super) passed_over: u64,
    /// From 1.
    pub(super) first_bad_line: Option<usize>,
    /// Whether it is not as this version writes it. If so, no line was passed over.
    pub(super) needs_rewriting: bool,
}

/// Checks every line, and keeps at least those whose numbers are above `after`.
pub(super) fn read(folder: &Path, after: u64) -> Result<Reading, StoreError> {
    let path = folder.join(FILE);
    if !path.exists() {
        return Ok(Reading::default());
    }
    match read_if_pristine(&path, after).at(&path)? {
        Some(reading) => Ok(reading),
        None => salvage(&path),
    }
}

/// A line at a time, so that a long history takes no memory.
fn read_if_pristine(path: &Path, after: u64) -> io::Result<Option<Reading>> {
    let mut file = BufReader::new(File::open(path)?);
    let mut reading = Reading::default();
    let mut line = Vec::new();
    let mut last_number = 0;
    while file.read_until(b'\n', &mut line)? > 0 {
        let settlement = pristine(&line).filter(|settlement| settlement.number > last_number);
        let Some(settlement) = settlement else { return Ok(None) };
        last_number = settlement.number;
        if settlement.number > after {
            reading.settlements.insert(settlement.number, settlement);
        } else {
            reading.passed_over += 1;
        }
        line.clear();
    }
    Ok(Some(reading))
}

fn pristine(line: &[u8]) -> Option<Settlement> {
    let line = str::from_utf8(line).ok()?.strip_suffix('\n')?;
    if checksum::verify(line) != Verdict::Right {
        return None;
    }
    json::parse(line, VERSION).ok()?
}

/// For a ledger that the first release wrote, an editor saved, a crash tore, or something damaged.
fn salvage(path: &Path) -> Result<Reading, StoreError> {
    let bytes = fs::read(path).at(path)?;
    let (text, _) = text::decode(&bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut reading = Reading { needs_rewriting: true, ..Reading::default() };
    for (line_number, line) in (1..).zip(text.split_inclusive('\n')) {
        let is_altered =
            checksum::verify(line) == Verdict::Wrong || line.contains(char::REPLACEMENT_CHARACTER);
        let settlement = match json::parse::<Settlement>(line, VERSION) {
            _ if line.trim().is_empty() => continue,
            _ if is_altered => None,
            Ok(None) => return Err(StoreError::Newer(path.to_owned())),
            Ok(settlement) => settlement,
            // A last line that stops short was being written at a crash, and the journal has it.
            // If not, it is counted among those that are gone.
            Err(error) if error.is_eof() && !line.ends_with('\n') => continue,
            Err(_) => None,
        };
        let is_new =
            |settlement: &Settlement| !reading.settlements.contains_key(&settlement.number);
        if let Some(settlement) = settlement.filter(is_possible).filter(is_new) {
            reading.settlements.insert(settlement.number, settlement);
        } else {
            reading.first_bad_line.get_or_insert(line_number);
        }
    }
    Ok(reading)
}

/// All that can be asked of a line with no checksum.
fn is_possible(settlement: &Settlement) -> bool {
    let points: i128 = settlement.postings.iter().map(|posting| i128::from(posting.points)).sum();
    let is_countable = (1..u64::MAX / 2).contains(&settlement.number);
    is_countable && points + i128::from(settlement.house) == 0
}

fn write_lines<'a>(
    out: &mut impl Write,
    settlements: impl Iterator<Item = &'a Settlement>,
) -> io::Result<()> {
    for value in settlements {
        let line = serde_json::to_string(&Line { version: VERSION, value })?;
        checksum::write_checked(&mut *out, &line)?;
    }
    Ok(())
}

pub(super) fn rewrite<'a>(
    folder: &Path,
    settlements: impl Iterator<Item = &'a Settlement>,
) -> Result<(), StoreError> {
    files::replace(&folder.join(FILE), |out| write_lines(out, settlements))
}

pub(super) struct Ledger {
    path: PathBuf,
    file: AppendFile,
}

impl Ledger {
    pub(super) fn open(folder: &Path) -> Result<Ledger, StoreError> {
        let path = folder.join(FILE);
        Ok(Ledger { file: AppendFile::open(&path, Vec::new())?, path })
    }

    /// On failure the file is as it was.
    pub(super) fn append<'a>(
        &mut self,
        settlements: impl Iterator<Item = &'a Settlement>,
    ) -> Result<(), StoreError> {
        let mut lines = Vec::new();
        write_lines(&mut lines, settlements).at(&self.path)?;
        self.file.append(&lines)
    }

    pub(super) fn sync(&mut self) -> Result<(), StoreError> {
        self.file.sync()
    }
}
