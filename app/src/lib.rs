//! The Paiyou program: its window and its commands.
pub mod i18n;
pub mod look;
pub mod sound;
pub mod table;
pub mod games;
