//! The bounded queue of what the host has said to one connection.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use tokio::io::{AsyncWrite, AsyncWriteExt};
use tokio::sync::{mpsc, oneshot};

use crate::limits;

/// The host's end. Dropping it closes the connection, after what is queued.
pub(super) struct Outbox {
    queue: mpsc::UnboundedSender<Vec<u8>>,
    queued_bytes: Arc<AtomicUsize>,
    _alive: oneshot::Sender<()>,
}

/// The connection's end.
pub(super) struct Queued {
    queue: mpsc::UnboundedReceiver<Vec<u8>>,
    queued_bytes: Arc<AtomicUsize>,
}

impl Outbox {
    /// The third part wakes as soon as the outbox is dropped, however much is still queued.
    pub(super) fn open() -> (Outbox, Queued, oneshot::Receiver<()>) {
        let (sender, receiver) = mpsc::unbounded_channel();
        let (alive, dropped) = oneshot::channel();
        let queued_bytes = Arc::new(AtomicUsize::new(0));
        let outbox = Outbox { queue: sender, queued_bytes: queued_bytes.clone(), _alive: alive };
        (outbox, Queued { queue: receiver, queued_bytes }, dropped)
    }

    /// Returns whether there was room.
    pub(super) fn push(&self, bytes: Vec<u8>) -> bool {
        let has_room = self.queued_bytes.fetch_add(bytes.len(), Relaxed) < limits::OUTBOX_BYTES;
        if has_room {
            let _ = self.queue.send(bytes);
        }
        has_room
    }
}

impl Queued {
    /// Ends when the outbox has been dropped, and all that it held is written.
    pub(super) async fn write_to(mut self, mut writer: impl AsyncWrite + Unpin) -> io::Result<()> {
        while let Some(bytes) = self.queue.recv().await {
            writer.write_all(&bytes).await?;
            writer.flush().await?;
            self.queued_bytes.fetch_sub(bytes.len(), Relaxed);
        }
        Ok(())
    }
}
