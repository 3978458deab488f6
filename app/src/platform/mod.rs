//! What the program asks of the system that it runs on: files, threads, clocks, dialogs and sockets.
//!
//! `desktop` and `browser` each give the same modules. The other files hold what both speak of.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
pub(crate) mod hosting;
pub(crate) mod path;
mod task;

#[cfg(target_arch = "wasm32")]
pub(crate) use browser::*;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use desktop::*;

/// A browser is a guest of the host that served it, and can do nothing else.
pub(crate) const IN_BROWSER: bool = cfg!(target_arch = "wasm32");
