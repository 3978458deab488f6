//! A connection and its one stream, as plain bytes.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use quinn::{Connection, RecvStream, SendStream};
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};

/// Dropping it closes the connection at once, which may lose the last message.
pub(crate) struct QuicStream {
    connection: Connection,
    writer: SendStream,
    reader: RecvStream,
    /// `None` once it has run.
    farewell: Option<Pin<Box<dyn Future<Output = ()> + Send>>>,
}

impl QuicStream {
    /// A shutdown runs `farewell`, which waits until the peer has everything.
    pub(super) fn new(
        connection: Connection,
        (writer, reader): (SendStream, RecvStream),
        farewell: impl Future<Output = ()> + Send + 'static,
    ) -> QuicStream {
        QuicStream { connection, writer, reader, farewell: Some(Box::pin(farewell)) }
    }
}

pub(super) fn close(connection: &Connection) {
    connection.close(0u8.into(), b"");
}

impl Drop for QuicStream {
    fn drop(&mut self) {
        close(&self.connection);
    }
}

impl AsyncRead for QuicStream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        AsyncRead::poll_read(Pin::new(&mut self.reader), context, buffer)
    }
}

impl AsyncWrite for QuicStream {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        AsyncWrite::poll_write(Pin::new(&mut self.writer), context, bytes)
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        // It fails only if the stream is finished already, as at every poll but the first.
        let _ = self.writer.finish();
        if let Some(farewell) = &mut self.farewell {
            ready!(farewell.as_mut().poll(context));
            self.farewell = None;
        }
        Poll::Ready(Ok(()))
    }
}
