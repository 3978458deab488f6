//! Dials a host at its own addresses and through its relays, and takes the first that proves itself.

use std::pin::pin;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::sleep;

use super::route::QuicDial;
use crate::transport::{AnyStream, Dial, DialError, Dialed, iroh};
use crate::{Fingerprint, RelayAddress, RelayFailure};

/// Long enough for a host on the same Wi-Fi to answer, so that no relay hears of that visit.
const HEAD_START: Duration = Duration::from_millis(250);
/// Between direct attempts, which end sooner than one through a relay.
const DIRECT_RETRY: Duration = Duration::from_millis(500);

type Attempt = Result<Dialed<AnyStream>, DialError>;

pub(super) struct RacingDial {
    direct: QuicDial,
    relay: RelayAddress,
    pin: Fingerprint,
    has_connected: bool,
}

impl RacingDial {
    pub(super) fn new(direct: QuicDial, relay: RelayAddress, pin: Fingerprint) -> RacingDial {
        RacingDial { direct, relay, pin, has_connected: false }
    }
}

impl Dial for RacingDial {
    type Stream = AnyStream;

    async fn dial(&mut self) -> Attempt {
        let relayed = through_relay(self.relay.clone(), self.pin);
        let dialed = race(&mut self.direct, relayed, self.has_connected).await?;
        self.has_connected = true;
        Ok(dialed)
    }
}

async fn through_relay(relay: RelayAddress, pin: Fingerprint) -> Attempt {
    sleep(HEAD_START).await;
    // As a task, so that a panic in iroh ends this attempt and not the session.
    let mut task = JoinSet::new();
    task.spawn(iroh::dial(relay));
    let crashed = || Err(RelayFailure::CannotStart("it has crashed".to_owned()));
    let dialed = task.join_next().await.and_then(Result::ok).unwrap_or_else(crashed)?;
    if dialed.fingerprint == pin {
        Ok(dialed)
    } else {
        Err(DialError::OtherHost(dialed.fingerprint))
    }
}

/// Fails only when both ways have.
async fn race(
    direct: &mut impl Dial<Stream: 'static>,
    relayed: impl Future<Output = Attempt>,
    has_connected: bool,
) -> Attempt {
    let mut relayed = pin!(relayed);
    loop {
        let mut attempt = pin!(async { direct.dial().await.map(Dialed::boxed) });
        let (direct_error, relay_error) = tokio::select! {
            biased;
            result = &mut attempt => {
                let Err(direct_error) = result else { return result };
                let Ok(result) = tokio::time::timeout(DIRECT_RETRY, &mut relayed).await else {
                    continue;
                };
                let Err(relay_error) = result else { return result };
                (direct_error, relay_error)
            }
            result = &mut relayed => {
                let Err(relay_error) = result else { return result };
                let result = attempt.await;
                let Err(direct_error) = result else { return result };
                (direct_error, relay_error)
            }
        };
        return Err(more_telling(direct_error, relay_error, has_connected));
    }
}

/// Many homes have the same private addresses, so another host at one of them is no reason to end a
/// session. To a newcomer it may be the right host with a new key, which the relay cannot find.
fn more_telling(direct: DialError, relayed: DialError, has_connected: bool) -> DialError {
    match (&direct, &relayed) {
        (DialError::OtherHost(_), DialError::Relay(_)) if !has_connected => direct,
        _ => relayed,
    }
}

#[cfg(test)]
mod tests {
    use std::future::{pending, ready};

    use tokio::io::{DuplexStream, duplex};
    use tokio::task::yield_now;

    use super::*;
    use crate::Bytes;

    const DIRECT: Fingerprint = Bytes([1; 16]);
    const RELAYED: Fingerprint = Bytes([2; 16]);
    const NO_RELAY: DialError = DialError::Relay(RelayFailure::NoRelay);
    const OTHER: DialError = DialError::OtherHost(Bytes([3; 16]));

    /// Fails with each error in turn, a moment after it is asked, and then succeeds.
    struct Direct(Vec<DialError>);

    impl Dial for Direct {
        type Stream = DuplexStream;

        async fn dial(&mut self) -> Result<Dialed<DuplexStream>, DialError> {
            yield_now().await;
            self.0.pop().map_or_else(|| Ok(Dialed::new(duplex(1).0, DIRECT)), Err)
        }
    }

    async fn late(result: Result<Fingerprint, DialError>) -> Attempt {
        for _ in 0..10 {
            yield_now().await;
        }
        Ok(Dialed::new(duplex(1).0, result?).boxed())
    }

    async fn winner(
        direct: &[DialError],
        relayed: impl Future<Output = Attempt>,
        has_connected: bool,
    ) -> Result<Fingerprint, DialError> {
        Ok(race(&mut Direct(direct.to_vec()), relayed, has_connected).await?.fingerprint)
    }

    #[tokio::test]
    async fn either_way_is_enough_whichever_fails_first() {
        assert_eq!(winner(&[], pending(), false).await, Ok(DIRECT));
        assert_eq!(winner(&[], ready(Err(NO_RELAY)), false).await, Ok(DIRECT));
        assert_eq!(winner(&[OTHER], late(Ok(RELAYED)), false).await, Ok(RELAYED));
    }

    #[tokio::test]
    async fn a_slow_relay_does_not_keep_a_guest_from_a_host_that_is_back_nearby() {
        assert_eq!(winner(&[DialError::NoAnswer], pending(), true).await, Ok(DIRECT));
    }

    #[tokio::test]
    async fn a_neighbour_at_the_hosts_address_ends_no_session() {
        assert_eq!(winner(&[OTHER], late(Err(NO_RELAY)), true).await, Err(NO_RELAY));
        assert_eq!(winner(&[OTHER], late(Err(NO_RELAY)), false).await, Err(OTHER));
        assert_eq!(winner(&[DialError::NoAnswer], late(Err(NO_RELAY)), false).await, Err(NO_RELAY));
        assert_eq!(winner(&[DialError::NoAnswer], late(Err(OTHER)), true).await, Err(OTHER));
    }
}
