//! A socket for quinn that asks nothing of the system but `send_to` and `recv_from`.

use std::io::{self, IoSliceMut};
use std::net::{SocketAddr, UdpSocket};
use std::pin::Pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use quinn::udp::{RecvMeta, Transmit};
use quinn::{AsyncUdpSocket, UdpPoller};
use tokio::sync::mpsc;

type Datagram = (Vec<u8>, SocketAddr);

#[derive(Debug)]
pub(super) struct PlainSocket {
    socket: UdpSocket,
    received: Mutex<mpsc::Receiver<Datagram>>,
}

impl PlainSocket {
    pub(super) fn start(socket: UdpSocket) -> io::Result<Arc<dyn AsyncUdpSocket>> {
        socket.set_nonblocking(false)?;
        // So that the reader notices when the endpoint has gone, and frees the port.
        socket.set_read_timeout(Some(Duration::from_millis(200)))?;
        let (reader, (sender, received)) = (socket.try_clone()?, mpsc::channel(1024));
        std::thread::Builder::new().name("udp reader".to_owned()).spawn(move || {
            let mut buffer = [0; 2048];
            while !sender.is_closed() {
                // Windows reports an earlier send's failure here; neither that nor a timeout matters.
                if let Ok((length, from)) = reader.recv_from(&mut buffer) {
                    let _ = sender.try_send((buffer[..length].to_vec(), from));
                }
            }
        })?;
        Ok(Arc::new(PlainSocket { socket, received: Mutex::new(received) }))
    }
}

impl AsyncUdpSocket for PlainSocket {
    fn create_io_poller(self: Arc<Self>) -> Pin<Box<dyn UdpPoller>> {
        Box::pin(AlwaysWritable)
    }

    fn try_send(&self, transmit: &Transmit<'_>) -> io::Result<()> {
        // To QUIC a datagram that could not be sent is one that was lost.
        let _ = self.socket.send_to(transmit.contents, transmit.destination);
        Ok(())
    }

    fn poll_recv(
        &self,
        context: &mut Context<'_>,
        buffers: &mut [IoSliceMut<'_>],
        meta: &mut [RecvMeta],
    ) -> Poll<io::Result<usize>> {
        let mut received = self.received.lock().unwrap_or_else(PoisonError::into_inner);
        let (bytes, addr) = ready!(received.poll_recv(context)).ok_or(io::ErrorKind::BrokenPipe)?;
        let len = bytes.len().min(buffers[0].len());
        buffers[0][..len].copy_from_slice(&bytes[..len]);
        meta[0] = RecvMeta { addr, len, stride: len, ecn: None, dst_ip: None };
        Poll::Ready(Ok(1))
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.socket.local_addr()
    }
}

#[derive(Debug)]
struct AlwaysWritable;

impl UdpPoller for AlwaysWritable {
    fn poll_writable(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
