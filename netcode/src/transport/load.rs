//! How much of its time a runtime's thread is at work.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use tokio::runtime::{Builder, Runtime};

use crate::base::lock::locked;

/// Above this share, of the last moment, handshakes and probes are put off.
const PRESSED: f64 = 0.70;
const MOMENT: Duration = Duration::from_millis(50);
/// Above this share, of the last while, newcomers are turned away. The rest is kept for the peaks:
/// a thread that falls behind is sent everything again, and falls further behind.
const BUSY: f64 = 0.80;
const WHILE: Duration = Duration::from_secs(2);

/// Shares of the time, in which the recent past counts most.
#[derive(Clone, Copy, Debug)]
struct Averages {
    at: Instant,
    is_working: bool,
    over_moment: f64,
    over_while: f64,
}

impl Averages {
    fn idle(at: Instant) -> Averages {
        Averages { at, is_working: false, over_moment: 0.0, over_while: 0.0 }
    }

    fn carried_to(self, now: Instant) -> Averages {
        let present = f64::from(u8::from(self.is_working));
        let passed = now.saturating_duration_since(self.at);
        let blend = |average: f64, span: Duration| {
            present + (average - present) * (-passed.div_duration_f64(span)).exp()
        };
        Averages {
            at: now,
            over_moment: blend(self.over_moment, MOMENT),
            over_while: blend(self.over_while, WHILE),
            ..self
        }
    }
}

/// Clones read the same thread. It shows no work until it is given one to measure.
#[derive(Clone, Debug)]
pub(crate) struct Load(Arc<Mutex<Averages>>);

impl Default for Load {
    fn default() -> Load {
        Load(Arc::new(Mutex::new(Averages::idle(Instant::now()))))
    }
}

impl Load {
    /// A runtime on one thread, whose work this measures.
    pub(crate) fn measured_runtime(&self) -> io::Result<Runtime> {
        let noting = |is_working| {
            let load = self.clone();
            move || load.note(is_working)
        };
        let mut builder = Builder::new_current_thread();
        builder.enable_all().on_thread_unpark(noting(true)).on_thread_park(noting(false)).build()
    }

    fn averages(&self) -> MutexGuard<'_, Averages> {
        locked(&self.0)
    }

    fn note(&self, is_working: bool) {
        let mut averages = self.averages();
        *averages = Averages { is_working, ..averages.carried_to(Instant::now()) };
    }

    /// `None` unless the thread is pressed. Else, how long it has worked since it last had a rest.
    pub(crate) fn pressure(&self, now: Instant) -> Option<Duration> {
        let averages = *self.averages();
        let since_change = now.saturating_duration_since(averages.at);
        let without_rest = if averages.is_working { since_change } else { Duration::ZERO };
        (averages.carried_to(now).over_moment > PRESSED).then_some(without_rest)
    }

    pub(crate) fn is_busy(&self, now: Instant) -> bool {
        self.averages().carried_to(now).over_while > BUSY
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Works for `percent` of each 10 ms.
    fn work(mut averages: Averages, percent: u64, for_ms: u64) -> Averages {
        for _ in 0..for_ms / 10 {
            for (is_working, share) in [(false, 100 - percent), (true, percent)] {
                let until = averages.at + Duration::from_micros(100 * share);
                averages = Averages { is_working, ..averages }.carried_to(until);
            }
        }
        averages
    }

    #[test]
    fn a_burst_presses_and_only_lasting_work_makes_busy() {
        let steady = work(Averages::idle(Instant::now()), 50, 20_000);
        assert!(steady.over_moment < PRESSED && (steady.over_while - 0.5).abs() < 0.01);
        let burst = work(steady, 100, 1_000);
        assert!(burst.over_moment > PRESSED && burst.over_while < BUSY);
        let overload = work(burst, 95, 5_000);
        assert!(overload.over_while > BUSY);
        assert!(work(overload, 50, 1_000).over_while < BUSY);
    }
}
