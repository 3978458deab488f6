//! The stream: a greeting, then frames of kind, length and body.

use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Peers of different versions cannot talk at all, so the protocol grows without raising it.
pub const VERSION: u16 = 1;

/// The first bytes in each direction: a word, and [`VERSION`] in little-endian.
pub const GREETING: [u8; 8] = {
    let [low, high] = VERSION.to_le_bytes();
    [b'P', b'A', b'I', b'Y', b'O', b'U', low, high]
};

const HEADER: usize = 5;

/// One direction's enum of messages.
pub trait Message: Serialize + DeserializeOwned + strum::EnumCount {
    /// The longest body that a frame may have, in bytes.
    const MAX_BODY: usize;
    /// The kind of the enum's first variant. The others follow in order.
    const FIRST_KIND: u8 = 0;
}

/// One frame: the kind, the body's length in four little-endian bytes, and the body.
pub fn encode(message: &impl Message) -> Vec<u8> {
    frame_of(message)
}

fn frame_of<M: Message>(message: &M) -> Vec<u8> {
    let mut padded = Vec::with_capacity(256);
    padded.extend([0; HEADER - 1]);
    let mut frame = postcard::to_extend(message, padded).expect("a Vec takes any message");
    // postcard's first byte is the variant's number.
    frame[0] = M::FIRST_KIND + frame[HEADER - 1];
    let length = (frame.len() - HEADER) as u32;
    frame[1..HEADER].copy_from_slice(&length.to_le_bytes());
    frame
}

/// Why a stream cannot be read any further.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadStream {
    /// It does not begin with the greeting's word.
    #[error("the peer is not Paiyou")]
    Stranger,
    /// It greets with this version, which is not [`VERSION`].
    #[error("the peer speaks version {0} of the protocol")]
    Version(u16),
    /// A frame claims so many bytes, more than [`Message::MAX_BODY`]. None was kept for it.
    #[error("a frame of {0} bytes is too long")]
    TooLong(usize),
    /// A frame of this kind, which is known, does not hold that kind's fields.
    #[error("a frame of kind {0} is malformed")]
    Malformed(u8),
}

/// A message of the first release, or one that was added since.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Received<M, E> {
    /// A [`ToHost`](super::ToHost) or a [`ToClient`](super::ToClient).
    Base(M),
    /// A [`ToHostExt`](super::ToHostExt) or a [`ToClientExt`](super::ToClientExt).
    Ext(E),
}

/// `None` if `kind` is not one of `M`'s. `encoded` is one spare byte and then the body.
fn decode<M: Message>(kind: u8, encoded: &mut [u8]) -> Result<Option<M>, BadStream> {
    let variant = kind.checked_sub(M::FIRST_KIND).filter(|&number| usize::from(number) < M::COUNT);
    let Some(variant) = variant else { return Ok(None) };
    encoded[0] = variant;
    postcard::from_bytes(encoded).map(Some).or(Err(BadStream::Malformed(kind)))
}

/// Turns bytes, however they are cut, into messages. After an error the stream is useless.
pub struct Decoder<M> {
    buffer: Vec<u8>,
    consumed: usize,
    greeted: bool,
    direction: PhantomData<fn() -> M>,
}

impl<M> Default for Decoder<M> {
    fn default() -> Self {
        Decoder { buffer: Vec::new(), consumed: 0, greeted: false, direction: PhantomData }
    }
}

impl<M: Message> Decoder<M> {
    /// Follow each call with [`pop`](Self::pop) until that gives `None`, and the buffer is bounded.
    pub fn push(&mut self, bytes: &[u8]) {
        self.buffer.extend_from_slice(bytes);
    }

    /// The next message and the size of its frame. Kinds that `M` lacks are skipped.
    pub fn pop(&mut self) -> Result<Option<(M, usize)>, BadStream> {
        self.pop_by(decode::<M>)
    }

    /// As [`pop`](Self::pop), but the kinds of `E` are read too.
    #[allow(clippy::type_complexity, reason = "it is the type of `pop`, with one more choice")]
    pub fn pop_with<E: Message>(&mut self) -> Result<Option<(Received<M, E>, usize)>, BadStream> {
        self.pop_by(|kind, encoded| match decode(kind, encoded)? {
            Some(message) => Ok(Some(Received::Base(message))),
            None => Ok(decode(kind, encoded)?.map(Received::Ext)),
        })
    }

    fn pop_by<T>(
        &mut self,
        decode: impl Fn(u8, &mut [u8]) -> Result<Option<T>, BadStream>,
    ) -> Result<Option<(T, usize)>, BadStream> {
        if !self.greeted && !self.read_greeting()? {
            return Ok(None);
        }
        while let Some(&[kind, length @ ..]) = self.buffer[self.consumed..].first_chunk::<HEADER>()
        {
            let length = u32::from_le_bytes(length) as usize;
            if length > M::MAX_BODY {
                return Err(BadStream::TooLong(length));
            }
            let start = self.consumed + HEADER - 1;
            let end = self.consumed + HEADER + length;
            let Some(encoded) = self.buffer.get_mut(start..end) else { break };
            self.consumed = end;
            if let Some(message) = decode(kind, encoded)? {
                return Ok(Some((message, HEADER + length)));
            }
        }
        self.buffer.drain(..self.consumed);
        self.consumed = 0;
        if self.buffer.is_empty() {
            self.buffer.shrink_to(256);
        }
        Ok(None)
    }

    fn read_greeting(&mut self) -> Result<bool, BadStream> {
        let Some(&[word @ .., low, high]) = self.buffer.first_chunk::<8>() else {
            return Ok(false);
        };
        if !GREETING.starts_with(&word) {
            return Err(BadStream::Stranger);
        }
        let version = u16::from_le_bytes([low, high]);
        if version != VERSION {
            return Err(BadStream::Version(version));
        }
        self.greeted = true;
        self.consumed = GREETING.len();
        Ok(true)
    }
}
