//! A WebSocket as a stream of bytes, with a heartbeat.
//!
//! A browser answers pings even for a page that is frozen, and tells the page of none. So the beat
//! is an empty message, which the page itself sends back.

use std::time::Duration;

use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream, ReadHalf, WriteHalf};
use tokio::time::{Instant, MissedTickBehavior, interval, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};

use crate::limits;

pub(super) const BUFFER_BYTES: usize = 8 * 1024;
const IDLE: Duration = Duration::from_millis(limits::IDLE_MS);

type Socket = WebSocketStream<TokioIo<Upgraded>>;

/// Carries bytes between the socket and `stream`, until either ends.
pub(super) async fn relay(upgraded: Upgraded, stream: DuplexStream) {
    let config = WebSocketConfig::default()
        .read_buffer_size(BUFFER_BYTES)
        .write_buffer_size(0)
        .max_write_buffer_size(limits::WEB_MESSAGE_BYTES)
        .max_message_size(Some(limits::WEB_MESSAGE_BYTES))
        .max_frame_size(Some(limits::WEB_MESSAGE_BYTES));
    let socket = Socket::from_raw_socket(TokioIo::new(upgraded), Role::Server, Some(config)).await;
    let (outgoing, incoming) = socket.split();
    let (reader, writer) = tokio::io::split(stream);
    tokio::select! {
        _ = pass_out(reader, outgoing) => {}
        _ = pass_in(incoming, writer) => {}
    }
}

async fn pass_in(
    mut socket: SplitStream<Socket>,
    mut stream: WriteHalf<DuplexStream>,
) -> Option<()> {
    let mut second_began = Instant::now();
    let mut messages = 0;
    while messages < limits::WEB_MESSAGES_PER_SECOND {
        match timeout(IDLE, socket.next()).await.ok()??.ok()? {
            Message::Binary(bytes) => {
                // If the host has closed its end, its last words may still be on their way out.
                let _ = stream.write_all(&bytes).await;
            }
            Message::Ping(_) | Message::Pong(_) => {}
            _ => return None,
        }
        messages += 1;
        if second_began.elapsed() > Duration::from_secs(1) {
            second_began = Instant::now();
            messages = 0;
        }
    }
    None
}

async fn pass_out(
    mut stream: ReadHalf<DuplexStream>,
    mut socket: SplitSink<Socket, Message>,
) -> Option<()> {
    let mut buffer = vec![0; BUFFER_BYTES];
    let mut beats = interval(Duration::from_millis(limits::KEEP_ALIVE_MS));
    beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        let length = tokio::select! {
            read = stream.read(&mut buffer) => match read {
                Ok(length @ 1..) => length,
                _ => break,
            },
            _ = beats.tick() => 0,
        };
        let message = Message::binary(buffer[..length].to_vec());
        timeout(IDLE, socket.send(message)).await.ok()?.ok()?;
    }
    timeout(IDLE, socket.close()).await.ok()?.ok()
}
