//! Time, which the state machines are told and never read.

/// A time in milliseconds since 1970, or a span in milliseconds.
pub type Millis = u64;

/// The time of day, which never steps back while the program runs.
#[cfg(feature = "native")]
pub fn now() -> Millis {
    use std::sync::LazyLock;
    use std::time::Instant;

    static START: LazyLock<(Instant, Millis)> = LazyLock::new(|| (Instant::now(), wall_clock()));
    let (started, time_at_start) = *START;
    time_at_start + started.elapsed().as_millis() as Millis
}

/// The system's time of day, which may jump either way.
#[cfg(feature = "native")]
pub(crate) fn wall_clock() -> Millis {
    std::time::SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as Millis
}
