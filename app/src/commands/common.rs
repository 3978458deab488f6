//! What the commands share: reading their flags, and answering.

use std::io::{self, Write};
use std::net::{Ipv6Addr, SocketAddr};
use std::path::Path;

use paiyou_netcode::DEFAULT_PORT;

use crate::platform::data_dir::{self, Mistake};
use crate::{tr, words};

/// A command's error is a sentence for the user.
pub(super) type Outcome = Result<(), String>;

pub(super) fn check_data_dir(named: &Path) -> Result<&Path, String> {
    let path = words::path(named);
    match data_dir::mistake(named) {
        None => Ok(named),
        Some(Mistake::Inside(above)) => {
            Err(tr!("cli-inside-data-dir", path = path, above = words::path(&above)))
        }
        Some(Mistake::LooseHostFiles) => Err(tr!("cli-loose-host-files", path = path)),
    }
}

pub(super) fn listening(typed: Option<&str>) -> Result<SocketAddr, String> {
    typed.map_or(Ok((Ipv6Addr::UNSPECIFIED, DEFAULT_PORT).into()), words::listening_address)
}

/// Unlike `println!`, this does not panic when the reader has gone.
pub(super) fn say(line: &str) {
    let _ = writeln!(io::stdout(), "{line}");
}
