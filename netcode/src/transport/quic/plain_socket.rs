//! A socket for quinn that asks nothing of the system but `send_to` and `recv_from`.
//!
//! Windows always uses it. There quinn's own socket ends the endpoint at most errors of a read, and
//! hands drivers batches of datagrams that some of them lose.

use std::fmt::Debug;
use std::io::{self, IoSliceMut};
use std::net::{SocketAddr, UdpSocket};
use std::pin::Pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::task::{Context, Poll, ready};
use std::thread::JoinHandle;
use std::time::Duration;

use quinn::udp::{RecvMeta, Transmit};
use quinn::{AsyncUdpSocket, UdpPoller};
use tokio::sync::mpsc;

use crate::base::lock::locked;

/// How long the reader may take to notice that the endpoint has gone.
const READ_TIMEOUT: Duration = Duration::from_millis(200);
const QUEUED_DATAGRAMS: usize = 4096;
/// After this many failed reads in a row, the reader rests between them.
const FAILURES_BEFORE_REST: u32 = 100;
const REST: Duration = Duration::from_millis(10);

type Datagram = (Vec<u8>, SocketAddr);

/// A blocking UDP socket; in tests, a faulty one.
trait Datagrams: Debug + Send + Sync + 'static {
    fn send_to(&self, bytes: &[u8], to: SocketAddr) -> io::Result<usize>;
    fn recv_from(&self, buffer: &mut [u8]) -> io::Result<(usize, SocketAddr)>;
}

impl Datagrams for UdpSocket {
    fn send_to(&self, bytes: &[u8], to: SocketAddr) -> io::Result<usize> {
        UdpSocket::send_to(self, bytes, to)
    }

    fn recv_from(&self, buffer: &mut [u8]) -> io::Result<(usize, SocketAddr)> {
        UdpSocket::recv_from(self, buffer)
    }
}

#[derive(Debug)]
pub(super) struct PlainSocket {
    socket: Arc<dyn Datagrams>,
    address: SocketAddr,
    received: Mutex<mpsc::Receiver<Datagram>>,
    reader: Option<JoinHandle<()>>,
}

impl PlainSocket {
    pub(super) fn start(socket: UdpSocket) -> io::Result<Arc<dyn AsyncUdpSocket>> {
        socket.set_nonblocking(false)?;
        socket.set_read_timeout(Some(READ_TIMEOUT))?;
        let address = socket.local_addr()?;
        PlainSocket::over(Arc::new(socket), address)
    }

    fn over(
        socket: Arc<dyn Datagrams>,
        address: SocketAddr,
    ) -> io::Result<Arc<dyn AsyncUdpSocket>> {
        let (sender, received) = mpsc::channel(QUEUED_DATAGRAMS);
        let shared = socket.clone();
        let reader = std::thread::Builder::new()
            .name("udp reader".to_owned())
            .spawn(move || read_until_closed(&*shared, &sender))?;
        let received = Mutex::new(received);
        Ok(Arc::new(PlainSocket { socket, address, received, reader: Some(reader) }))
    }
}

fn read_until_closed(socket: &dyn Datagrams, sender: &mpsc::Sender<Datagram>) {
    let mut buffer = [0; 2048];
    let mut failures = 0;
    while !sender.is_closed() {
        match socket.recv_from(&mut buffer) {
            Ok((length, from)) => {
                failures = 0;
                let _ = sender.try_send((buffer[..length].to_vec(), from));
            }
            // A timeout; or Windows, reporting what became of an earlier send. Neither matters.
            Err(_) if failures < FAILURES_BEFORE_REST => failures += 1,
            Err(_) => std::thread::sleep(REST),
        }
    }
}

impl Drop for PlainSocket {
    /// Waits until the port is free, since a room that reopens asks for it again at once.
    fn drop(&mut self) {
        self.received.get_mut().unwrap_or_else(PoisonError::into_inner).close();
        if let Some(reader) = self.reader.take() {
            let _ = reader.join();
        }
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

    fn max_transmit_segments(&self) -> usize {
        1
    }

    fn poll_recv(
        &self,
        context: &mut Context<'_>,
        buffers: &mut [IoSliceMut<'_>],
        meta: &mut [RecvMeta],
    ) -> Poll<io::Result<usize>> {
        let mut received = locked(&self.received);
        let (bytes, addr) = ready!(received.poll_recv(context)).ok_or(io::ErrorKind::BrokenPipe)?;
        let len = bytes.len().min(buffers[0].len());
        buffers[0][..len].copy_from_slice(&bytes[..len]);
        meta[0] = RecvMeta { addr, len, stride: len, ecn: None, dst_ip: None };
        Poll::Ready(Ok(1))
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        Ok(self.address)
    }
}

#[derive(Debug)]
struct AlwaysWritable;

impl UdpPoller for AlwaysWritable {
    fn poll_writable(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

    use quinn::{Endpoint, EndpointConfig, ServerConfig, TokioRuntime};

    use super::*;
    use crate::base::identity::Identity;
    use crate::base::tls::SERVER_NAME;
    use crate::transport::quic::tls;

    /// Every third read fails, as on Windows after a datagram has spent its hop limit.
    #[derive(Debug)]
    struct Faulty {
        socket: UdpSocket,
        reads: AtomicUsize,
        longest_sent: AtomicUsize,
    }

    impl Datagrams for Faulty {
        fn send_to(&self, bytes: &[u8], to: SocketAddr) -> io::Result<usize> {
            self.longest_sent.fetch_max(bytes.len(), Relaxed);
            self.socket.send_to(bytes, to)
        }

        fn recv_from(&self, buffer: &mut [u8]) -> io::Result<(usize, SocketAddr)> {
            if self.reads.fetch_add(1, Relaxed).is_multiple_of(3) {
                return Err(io::Error::from_raw_os_error(10052));
            }
            self.socket.recv_from(buffer)
        }
    }

    fn faulty_endpoint(server: Option<ServerConfig>) -> (Endpoint, Arc<Faulty>) {
        let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
        socket.set_read_timeout(Some(READ_TIMEOUT)).unwrap();
        let address = socket.local_addr().unwrap();
        let faulty = Arc::new(Faulty { socket, reads: 0.into(), longest_sent: 0.into() });
        let plain = PlainSocket::over(faulty.clone(), address).unwrap();
        let config = EndpointConfig::default();
        let endpoint =
            Endpoint::new_with_abstract_socket(config, server, plain, Arc::new(TokioRuntime));
        (endpoint.unwrap(), faulty)
    }

    #[tokio::test]
    async fn a_long_message_goes_in_single_datagrams_and_past_failed_reads() {
        let identity = Identity::generate().unwrap();
        let (host, _) = faulty_endpoint(Some(tls::server_config(&identity).unwrap()));
        let (guest, guest_socket) = faulty_endpoint(None);
        let config = tls::client_config().unwrap();
        let dial = guest.connect_with(config, host.local_addr().unwrap(), SERVER_NAME);
        let message = vec![7; 40_000];
        let send = async {
            let connection = dial.unwrap().await.unwrap();
            let (mut writer, _) = connection.open_bi().await.unwrap();
            writer.write_all(&message).await.unwrap();
            writer.finish().unwrap();
            connection
        };
        let receive = async {
            let connection = host.accept().await.unwrap().await.unwrap();
            let (_, mut reader) = connection.accept_bi().await.unwrap();
            reader.read_to_end(message.len()).await.unwrap()
        };
        let (_connection, received) = tokio::join!(send, receive);
        assert_eq!(received, message);
        assert_eq!(guest_socket.longest_sent.load(Relaxed), 1200);
    }

    #[test]
    fn the_port_is_free_as_soon_as_the_socket_is_dropped() {
        let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
        let address = socket.local_addr().unwrap();
        drop(PlainSocket::start(socket).unwrap());
        UdpSocket::bind(address).unwrap();
    }
}
