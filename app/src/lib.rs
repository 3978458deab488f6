//! The Paiyou program: its window and its commands.
//!
//! This library is how the program's own tests and examples reach it. It is not for other programs,
//! which have the referee protocol, the wire protocol and the three crates beneath this one.

// `clippy.toml` lists what only `platform` may name.
#![cfg_attr(not(test), warn(clippy::disallowed_methods, clippy::disallowed_types))]

pub mod catalog;
#[cfg(not(target_arch = "wasm32"))]
pub mod commands;
mod conventions;
pub mod games;
pub mod i18n;
mod lab;
pub mod look;
#[cfg(target_arch = "wasm32")]
pub mod page;
#[allow(clippy::disallowed_methods, clippy::disallowed_types)]
mod platform;
mod plot;
mod profile;
#[cfg(not(target_arch = "wasm32"))]
mod referee;
mod replay_file;
mod screens;
pub mod shell;
pub mod sound;
pub mod table;
mod visit;
mod words;

/// With thousands of clients, glibc's allocator is a host's largest single cost.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
