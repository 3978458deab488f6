//! tokio as quinn's runtime, with a least wait before a packet is taken for lost.
//!
//! On a quick network QUIC sends two probes for any packet whose answer is a few milliseconds late.
//! A host that falls that far behind then gets several times the packets, and never catches up.
//! TCP has such a least wait, and quinn has no setting for it.

use std::io;
use std::net::UdpSocket;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::{Duration, Instant};

use quinn::{AsyncTimer, AsyncUdpSocket, Runtime, TokioRuntime};

use crate::transport::load::Load;

/// Timers up to this pace packets and send acknowledgements. A probe's is always longer.
const LONGEST_ACK_DELAY: Duration = Duration::from_millis(25);
const LEAST_PROBE_WAIT: Duration = Duration::from_millis(150);
/// A host that is pressed has no time for needless probes.
const EXTRA_WAIT_WHEN_PRESSED: Duration = Duration::from_millis(250);
const MOST_EXTRA_WAIT: Duration = Duration::from_secs(1);

fn wake_time(deadline: Instant, now: Instant, extra_wait: Duration) -> Instant {
    if deadline <= now + LONGEST_ACK_DELAY {
        return deadline;
    }
    deadline.max(now + LEAST_PROBE_WAIT + extra_wait.min(MOST_EXTRA_WAIT))
}

#[derive(Clone, Debug)]
pub(super) struct PatientRuntime(pub(super) Load);

impl PatientRuntime {
    fn wake_time(&self, deadline: Instant) -> Instant {
        let now = self.now();
        let pressure = self.0.pressure(now);
        // An answer may lie unread for as long as the thread has had no rest.
        let extra_wait = pressure.map(|without_rest| EXTRA_WAIT_WHEN_PRESSED + without_rest);
        wake_time(deadline, now, extra_wait.unwrap_or_default())
    }
}

impl Runtime for PatientRuntime {
    fn new_timer(&self, deadline: Instant) -> Pin<Box<dyn AsyncTimer>> {
        let timer = TokioRuntime.new_timer(self.wake_time(deadline));
        Box::pin(PatientTimer { timer, runtime: self.clone() })
    }

    fn spawn(&self, future: Pin<Box<dyn Future<Output = ()> + Send>>) {
        TokioRuntime.spawn(future);
    }

    fn wrap_udp_socket(&self, socket: UdpSocket) -> io::Result<Arc<dyn AsyncUdpSocket>> {
        TokioRuntime.wrap_udp_socket(socket)
    }

    fn now(&self) -> Instant {
        TokioRuntime.now()
    }
}

#[derive(Debug)]
struct PatientTimer {
    timer: Pin<Box<dyn AsyncTimer>>,
    runtime: PatientRuntime,
}

impl AsyncTimer for PatientTimer {
    fn reset(mut self: Pin<&mut Self>, deadline: Instant) {
        let wake_time = self.runtime.wake_time(deadline);
        self.timer.as_mut().reset(wake_time);
    }

    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<()> {
        self.timer.as_mut().poll(context)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_probe_is_put_off_and_only_so_far() {
        let now = Instant::now();
        let waits = |extra_ms| {
            let extra_wait = Duration::from_millis(extra_ms);
            let wait = |ms| wake_time(now + Duration::from_millis(ms), now, extra_wait) - now;
            [2, 25, 27, 400, 7_000].map(|ms| wait(ms).as_millis())
        };
        assert_eq!(waits(0), [2, 25, 150, 400, 7_000]);
        assert_eq!(waits(300), [2, 25, 450, 450, 7_000]);
        assert_eq!(waits(60_000), [2, 25, 1_150, 1_150, 7_000]);
    }
}
