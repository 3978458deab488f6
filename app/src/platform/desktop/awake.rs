//! Keeping the host's computer from falling asleep under its guests. Only Windows is asked.

use paiyou_netcode::Server;

/// The request belongs to the host's thread, and so ends with the host at the latest.
pub(crate) fn while_guests_are_in(server: &Server) {
    server.watch_guests(keep_awake);
}

#[cfg(not(windows))]
fn keep_awake(_wanted: bool) {}

#[cfg(windows)]
#[allow(unsafe_code, reason = "a system call")]
fn keep_awake(wanted: bool) {
    use windows_sys::Win32::System::Power::{
        ES_CONTINUOUS, ES_DISPLAY_REQUIRED, ES_SYSTEM_REQUIRED, SetThreadExecutionState,
    };
    // A laptop with Modern Standby sleeps as soon as its display is off.
    let needs = if wanted { ES_SYSTEM_REQUIRED | ES_DISPLAY_REQUIRED } else { 0 };
    // SAFETY: the call takes only flags.
    unsafe { SetThreadExecutionState(ES_CONTINUOUS | needs) };
}
