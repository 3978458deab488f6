//! The time.

use std::cell::Cell;

use jiff::tz::{Offset, TimeZone};
use paiyou_netcode::Millis;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Date;
    #[wasm_bindgen(constructor)]
    fn new(time: f64) -> Date;
    #[wasm_bindgen(static_method_of = Date)]
    fn now() -> f64;
    #[wasm_bindgen(method, js_name = getTimezoneOffset)]
    fn minutes_behind_utc(date: &Date) -> i32;
}

thread_local! {
    /// The last reading of the phone's clock, and all the steps back that it has taken.
    static CLOCK: Cell<(Millis, Millis)> = const { Cell::new((0, 0)) };
}

/// The time of day, which never steps back. A browser's steady clock stops while the phone sleeps.
pub(crate) fn now() -> Millis {
    let (last, steps_back) = CLOCK.get();
    let reading = Date::now() as Millis;
    let steps_back = steps_back + last.saturating_sub(reading);
    CLOCK.set((reading, steps_back));
    reading + steps_back
}

/// In the phone's time zone.
pub(crate) fn local(time: Millis) -> jiff::Zoned {
    let offset = Offset::from_seconds(-60 * Date::new(time as f64).minutes_behind_utc());
    let time = jiff::Timestamp::from_millisecond(time as i64).unwrap_or_default();
    time.to_zoned(TimeZone::fixed(offset.unwrap_or(Offset::UTC)))
}
