//! The device that plays samples, and the system's voice.

#[cfg(target_os = "linux")]
mod pulse;
#[cfg(not(target_os = "linux"))]
mod system;

#[cfg(target_os = "linux")]
pub(crate) use pulse::{Device, Voice};
#[cfg(not(target_os = "linux"))]
pub(crate) use system::{Device, Voice};
