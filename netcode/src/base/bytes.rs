//! Hashes, salts and keys.

use std::fmt;
use std::str::FromStr;

use data_encoding::HEXLOWER_PERMISSIVE;
use serde::ser::SerializeTuple;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A fixed number of bytes: hexadecimal in JSON, and as they are on the wire.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bytes<const N: usize>(pub [u8; N]);

/// A BLAKE3 hash, or a secret of the same length.
pub type Hash = Bytes<32>;

/// The start of the hash of a host's certificate.
pub type Fingerprint = Bytes<16>;

impl<const N: usize> Bytes<N> {
    /// BLAKE3 in its key-derivation mode, with `purpose` as the context, over `parts` end to end.
    pub(crate) fn derive(purpose: &str, parts: &[&[u8]]) -> Self {
        let mut hasher = blake3::Hasher::new_derive_key(purpose);
        for part in parts {
            hasher.update(part);
        }
        let mut bytes = [0; N];
        hasher.finalize_xof().fill(&mut bytes);
        Bytes(bytes)
    }

    pub(crate) fn drawn(rng: &mut impl rand::Rng) -> Self {
        let mut bytes = [0; N];
        rng.fill_bytes(&mut bytes);
        Bytes(bytes)
    }

    /// From the system's generator.
    #[cfg(feature = "tunnel")]
    pub fn random() -> std::io::Result<Self> {
        let mut bytes = [0; N];
        getrandom::fill(&mut bytes).map_err(|error| std::io::Error::other(error.to_string()))?;
        Ok(Bytes(bytes))
    }

    /// In groups of four digits, for people to compare.
    pub fn grouped(&self) -> String {
        self.0
            .chunks(2)
            .map(|pair| data_encoding::HEXUPPER.encode(pair))
            .collect::<Vec<_>>()
            .join(" ")
    }
}

impl<const N: usize> fmt::Display for Bytes<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&HEXLOWER_PERMISSIVE.encode(&self.0))
    }
}

/// Some of these are secrets, so none is printed whole.
impl<const N: usize> fmt::Debug for Bytes<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}…", HEXLOWER_PERMISSIVE.encode(&self.0[..N.min(2)]))
    }
}

impl<const N: usize> FromStr for Bytes<N> {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bytes = HEXLOWER_PERMISSIVE.decode(text.as_bytes()).map_err(|_| "not hexadecimal")?;
        bytes.try_into().map(Bytes).map_err(|_| "the wrong number of digits")
    }
}

impl<const N: usize> Serialize for Bytes<N> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        if out.is_human_readable() {
            return out.collect_str(self);
        }
        let mut tuple = out.serialize_tuple(N)?;
        for byte in &self.0 {
            tuple.serialize_element(byte)?;
        }
        tuple.end()
    }
}

impl<'de, const N: usize> Deserialize<'de> for Bytes<N>
where
    [u8; N]: Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        if input.is_human_readable() {
            String::deserialize(input)?.parse().map_err(de::Error::custom)
        } else {
            Deserialize::deserialize(input).map(Bytes)
        }
    }
}
