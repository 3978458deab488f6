//! The stream: a greeting, then frames of kind, length and body.

use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub const VERSION: u16 = 1;

/// The first bytes in each direction: a word, and [`VERSION`] in little-endian.
pub const GREETING: [u8; 8] = {
    let [low, high] = VERSION.to_le_bytes();
    [b'P', b'A', b'I', b'Y', b'O', b'U', low, high]
};

const HEADER: usize = 5;

/// One direction's enum of messages.
pub trait Message: Serialize + DeserializeOwned + strum::EnumCount {
    const MAX_BODY: usize;
}

/// One frame: the kind, the body's length in four little-endian bytes, and the body.
pub fn encode(message: &impl Message) -> Vec<u8> {
    let mut padded = Vec::with_capacity(256);
    padded.extend([0; HEADER - 1]);
    let mut frame = postcard::to_extend(message, padded).expect("a Vec takes any message");
    // postcard's first byte is the variant's number, which is the kind.
    frame[0] = frame[HEADER - 1];
    let length = (frame.len() - HEADER) as u32;
    frame[1..HEADER].copy_from_slice(&length.to_le_bytes());
    frame
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadStream {
    #[error("the peer is not Paiyou")]
    Stranger,
    #[error("the peer speaks version {0} of the protocol")]
    Version(u16),
    #[error("a frame of {0} bytes is too long")]
    TooLong(usize),
    #[error("a frame of kind {0} is malformed")]
    Malformed(u8),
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

    /// The next message and the size of its frame. Kinds from a later release are skipped.
    pub fn pop(&mut self) -> Result<Option<(M, usize)>, BadStream> {
        if !self.greeted && !self.read_greeting()? {
            return Ok(None);
        }
        while let Some(&[kind, length @ ..]) = self.buffer[self.consumed..].first_chunk::<HEADER>()
        {
            let length = u32::from_le_bytes(length) as usize;
            if length > M::MAX_BODY {
                return Err(BadStream::TooLong(length));
            }
            let (start, end) = (self.consumed + HEADER - 1, self.consumed + HEADER + length);
            let Some(encoded) = self.buffer.get_mut(start..end) else { break };
            self.consumed = end;
            if usize::from(kind) < M::COUNT {
                encoded[0] = kind;
                let message = postcard::from_bytes(encoded).or(Err(BadStream::Malformed(kind)))?;
                return Ok(Some((message, HEADER + length)));
            }
        }
        self.buffer.drain(..std::mem::take(&mut self.consumed));
        if self.buffer.is_empty() {
            self.buffer.shrink_to(256);
        }
        Ok(None)
    }

    fn read_greeting(&mut self) -> Result<bool, BadStream> {
        let Some(&[word @ .., low, high]) = self.buffer.first_chunk::<8>() else {
            return Ok(false);
        };
        match u16::from_le_bytes([low, high]) {
            _ if !GREETING.starts_with(&word) => return Err(BadStream::Stranger),
            VERSION => (self.greeted, self.consumed) = (true, GREETING.len()),
            other => return Err(BadStream::Version(other)),
        }
        Ok(true)
    }
}
