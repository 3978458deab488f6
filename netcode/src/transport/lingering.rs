//! A stream whose shutdown waits until the peer has everything.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, AsyncWrite, Join, ReadBuf};

/// Dropping it drops the farewell unrun, which may lose the last message.
pub(crate) struct Lingering<R, W> {
    /// `None` once it has run.
    farewell: Option<Pin<Box<dyn Future<Output = ()> + Send>>>,
    halves: Join<R, W>,
}

impl<R: AsyncRead, W: AsyncWrite> Lingering<R, W> {
    /// A shutdown ends `writer`, and then runs `farewell`.
    pub(super) fn new(
        (writer, reader): (W, R),
        farewell: impl Future<Output = ()> + Send + 'static,
    ) -> Self {
        Lingering { farewell: Some(Box::pin(farewell)), halves: tokio::io::join(reader, writer) }
    }
}

impl<R: AsyncRead + Unpin, W: Unpin> AsyncRead for Lingering<R, W> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.halves).poll_read(context, buffer)
    }
}

impl<R: Unpin, W: AsyncWrite + Unpin> AsyncWrite for Lingering<R, W> {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.halves).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.halves).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        // It fails only if the writer has ended already, as at every poll but the first.
        let _ = ready!(Pin::new(&mut self.halves).poll_shutdown(context));
        if let Some(farewell) = &mut self.farewell {
            ready!(farewell.as_mut().poll(context));
            self.farewell = None;
        }
        Poll::Ready(Ok(()))
    }
}
