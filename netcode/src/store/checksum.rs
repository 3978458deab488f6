//! Checksums. In a JSON object one is the last key, and covers the text before it but for white
//! space; so a file still matches once an editor has changed its line ends or its encoding.

use std::io::{self, Write};

use crate::Bytes;

const KEY: &str = "\"checksum\"";
const PURPOSE: &str = "paiyou 1 checksum";

/// Finds accidents. It is no proof against someone who can write the file.
pub type Checksum = Bytes<8>;

/// For data that has no room for a checksum inside it.
pub fn checksum(bytes: &[u8]) -> Checksum {
    Checksum::derive(PURPOSE, &[bytes])
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    /// The first release wrote none, and a file that people edit has none.
    Absent,
    Right,
    Wrong,
}

pub(super) fn verify(object: &str) -> Verdict {
    let Some((body, tail)) = object.rsplit_once(KEY) else { return Verdict::Absent };
    let tail: String = tail.split_ascii_whitespace().collect();
    let Some(stated) = tail.strip_prefix(":\"").and_then(|rest| rest.strip_suffix("\"}")) else {
        return Verdict::Absent;
    };
    let mut summing = Summing::new(io::sink());
    summing.add(body.as_bytes());
    if summing.sum().to_string() == stated { Verdict::Right } else { Verdict::Wrong }
}

/// Passes on an object's text up to the comma after its last member, and then ends it.
pub(super) struct Summing<W> {
    out: W,
    hasher: blake3::Hasher,
}

impl<W: Write> Summing<W> {
    pub(super) fn new(out: W) -> Summing<W> {
        Summing { out, hasher: blake3::Hasher::new_derive_key(PURPOSE) }
    }

    fn add(&mut self, bytes: &[u8]) {
        for word in bytes.split(u8::is_ascii_whitespace) {
            self.hasher.update(word);
        }
    }

    fn sum(&self) -> Checksum {
        let mut sum = Bytes([0; _]);
        self.hasher.finalize_xof().fill(&mut sum.0);
        sum
    }

    pub(super) fn finish(mut self) -> io::Result<()> {
        let sum = self.sum();
        writeln!(self.out, "{KEY}:\"{sum}\"}}")
    }
}

impl<W: Write> Write for Summing<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.out.write(bytes)?;
        self.add(&bytes[..written]);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

/// Writes a JSON object that has members, with a checksum as one more, and a line's end.
pub(super) fn write_checked(out: impl Write, object: &str) -> io::Result<()> {
    let members = object.strip_suffix('}').ok_or(io::ErrorKind::InvalidInput)?;
    let gap = if members.ends_with('\n') { "\n  " } else { "" };
    let mut summing = Summing::new(out);
    write!(summing, "{},{gap}", members.trim_end())?;
    summing.finish()
}
