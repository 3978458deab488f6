//! The time.

use paiyou_netcode::Millis;

/// The time of day, which never steps back. Unlike a frame's time, it runs while nothing is drawn.
pub(crate) fn now() -> Millis {
    paiyou_netcode::now()
}

/// In this machine's time zone.
pub(crate) fn local(time: Millis) -> jiff::Zoned {
    let time = jiff::Timestamp::from_millisecond(time as i64).unwrap_or_default();
    time.to_zoned(jiff::tz::TimeZone::system())
}
