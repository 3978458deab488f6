//! What the command line asks of the window.

use std::net::SocketAddr;
use std::path::PathBuf;

use crate::i18n::Language;

/// How the window is opened.
#[derive(Clone, Debug)]
pub struct Launch {
    /// Where the profiles and the host's files are.
    pub data_dir: PathBuf,
    /// In place of the profile's, until the player chooses another.
    pub language: Option<Language>,
    /// What it does first.
    pub start: Start,
    /// Where Host listens.
    pub listen: SocketAddr,
    /// Whether to make sound, and to look for hosts on the network.
    pub devices: bool,
}

/// What the window does first.
#[derive(Clone, Debug)]
pub enum Start {
    /// Goes back to the player's seat, if they had one.
    Home,
    /// Opens the room.
    Host,
    /// Goes to an address or an invite, as typed.
    Join(String),
    /// In a browser: goes to the host that served the page at this URL.
    Page(String),
    /// Opens a replay.
    Replay(PathBuf),
}
