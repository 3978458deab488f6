//! `ledger.jsonl`: every settlement, one a line, only ever added to.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{At, SetAside, StoreError, json};
use crate::host::Settlement;

const FILE: &str = "ledger.jsonl";
const VERSION: u32 = 1;
const FIRST_LOOK_BYTES: u64 = 1 << 16;

#[derive(Serialize)]
struct Line<'a> {
    version: u32,
    #[serde(flatten)]
    value: &'a Settlement,
}

pub(super) struct Ledger {
    path: PathBuf,
    file: File,
    length: u64,
}

impl Ledger {
    /// Returns the settlements from some point at or before number `after`, to the end. Only that
    /// tail is read, so a long history does not slow the start.
    pub(super) fn open(
        folder: &Path,
        after: u64,
        report: &mut Vec<SetAside>,
    ) -> Result<(Ledger, Vec<Settlement>), StoreError> {
        let path = folder.join(FILE);
        let mut ledger = Ledger::at_end(path.clone())?;
        if let Some(tail) = ledger.sound_tail(after).at(&path)? {
            return Ok((ledger, tail));
        }
        drop(ledger);
        let settlements = mend(&path, report)?;
        Ok((Ledger::at_end(path)?, settlements))
    }

    fn at_end(path: PathBuf) -> Result<Ledger, StoreError> {
        let file = json::open_for_update(&path)?;
        let length = file.metadata().at(&path)?.len();
        Ok(Ledger { path, file, length })
    }

    /// `None` if anything in it is not as this program writes it.
    fn sound_tail(&mut self, after: u64) -> io::Result<Option<Vec<Settlement>>> {
        let mut look = FIRST_LOOK_BYTES;
        loop {
            let start = self.length.saturating_sub(look);
            let mut bytes = Vec::new();
            self.file.seek(SeekFrom::Start(start))?;
            self.file.read_to_end(&mut bytes)?;
            let lines = bytes.split_inclusive(|&byte| byte == b'\n').skip(usize::from(start > 0));
            let read = |line: &[u8]| {
                json::parse(str::from_utf8(line).ok()?.strip_suffix('\n')?, VERSION).ok()?
            };
            let Some(tail) = lines.map(read).collect::<Option<Vec<Settlement>>>() else {
                return Ok(None);
            };
            if start == 0 || tail.first().is_some_and(|first| first.number <= after) {
                return Ok(Some(tail));
            }
            look *= 8;
        }
    }

    /// On failure the file is as it was.
    pub(super) fn append<'a>(
        &mut self,
        settlements: impl Iterator<Item = &'a Settlement>,
    ) -> Result<(), StoreError> {
        let mut lines = Vec::new();
        write_lines(&mut lines, settlements).at(&self.path)?;
        if !lines.is_empty() {
            append_or_restore(&mut self.file, &mut self.length, &lines, true).at(&self.path)?;
        }
        Ok(())
    }
}

pub(super) fn append_or_restore(
    file: &mut File,
    length: &mut u64,
    bytes: &[u8],
    sync: bool,
) -> io::Result<()> {
    let written = file.seek(SeekFrom::Start(*length)).and_then(|_| file.write_all(bytes));
    match written.and_then(|()| if sync { file.sync_data() } else { Ok(()) }) {
        Ok(()) => *length += bytes.len() as u64,
        Err(error) => return file.set_len(*length).and(Err(error)),
    }
    Ok(())
}

fn write_lines<'a>(
    out: &mut impl Write,
    settlements: impl Iterator<Item = &'a Settlement>,
) -> io::Result<()> {
    for value in settlements {
        serde_json::to_writer(&mut *out, &Line { version: VERSION, value })?;
        out.write_all(b"\n")?;
    }
    Ok(())
}

/// Rewrites a ledger that an editor has saved, a crash has torn, or something has damaged.
fn mend(path: &Path, report: &mut Vec<SetAside>) -> Result<Vec<Settlement>, StoreError> {
    let bytes = json::read_bounded(path)?.unwrap_or_default();
    let text = json::decode_text(&bytes);
    let (mut settlements, mut first_damaged) = (Vec::new(), None);
    for (number, line) in
        (1..).zip(text.split_inclusive(['\n', '\r'])).filter(|(_, it)| !it.trim().is_empty())
    {
        match json::parse(line, VERSION) {
            Ok(Some(settlement)) => settlements.push(settlement),
            Ok(None) => return Err(StoreError::Newer(path.to_owned())),
            // A last line that stops short was being written at a crash, and the journal has it.
            Err(error) if error.is_eof() && !line.ends_with(['\n', '\r']) => {}
            Err(_) => first_damaged = first_damaged.or(Some(number)),
        }
    }
    if let Some(number) = first_damaged {
        report.push(json::copy_aside(path, &format!("line {number} is not a settlement"))?);
    }
    json::replace(path, |out| write_lines(out, settlements.iter()))?;
    Ok(settlements)
}
