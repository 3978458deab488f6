//! A connection and its one stream, as plain bytes.

use quinn::{Connection, RecvStream, SendStream};

use crate::transport::lingering::Lingering;

pub(crate) type QuicStream = Lingering<RecvStream, SendStream>;

/// Closes its connection when it is dropped, whoever else still holds that.
pub(super) struct Closing(pub(super) Connection);

impl Closing {
    pub(super) async fn wait_for_peer(self) {
        self.0.closed().await;
    }
}

impl Drop for Closing {
    fn drop(&mut self) {
        self.0.close(0u8.into(), b"");
    }
}
