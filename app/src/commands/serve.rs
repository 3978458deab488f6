//! `paiyou serve`: a host with no window.

use std::path::Path;

use paiyou_netcode::store::{Damage, OnLoss};
use paiyou_netcode::{InternetReach, PageLink, StartError};
use tracing::Level;

use super::common::{Outcome, listening, say};
use crate::catalog::catalog;
use crate::platform::hosting::{self, Plan};
use crate::platform::own_host::OwnHost;
use crate::platform::signals::StopSignal;
use crate::platform::{console, log};
use crate::{i18n, tr, words};

#[derive(Debug, clap::Args)]
pub(super) struct Options {
    /// By default, every address and port 27154; port 0 picks a free one
    #[arg(long, value_name = "ADDR")]
    listen: Option<String>,
    /// Also serves phones on this TCP address; port 0 picks a free one
    #[arg(long, value_name = "ADDR")]
    web: Option<String>,
    /// Also lets in friends from other homes, who find it through a relay
    #[arg(long)]
    internet: bool,
    /// As --internet, through this relay; up to four may be given
    #[arg(long = "relay", value_name = "URL")]
    relays: Vec<String>,
    /// Lets in this many clients, even from one address
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    max_clients: Option<u32>,
    /// Logs each message's kind, size and peer
    #[arg(long)]
    verbose: bool,
    /// Opens the room even though its key, its accounts or its settings are lost
    #[arg(long)]
    accept_loss: bool,
}

pub(super) fn run(data_dir: &Path, options: &Options) -> Outcome {
    console::open_if_unseen();
    let listen = listening(options.listen.as_deref())?;
    // Before anyone can know of the host, so that no signal finds it unprepared.
    let mut stop = StopSignal::listen().map_err(|error| words::io_cause(&error))?;
    let plan = Plan {
        folder: hosting::folder_in(data_dir),
        catalog: catalog(),
        listen: Some(listen),
        name: tr!("app-name"),
        max_clients: options.max_clients,
        on_loss: if options.accept_loss { OnLoss::Accept } else { OnLoss::Stop },
    };
    let mut mended = Vec::new();
    let mut host = OwnHost::start(plan, &mut mended).map_err(|error| why_not(&error, &mended))?;
    let link = serve_page(&mut host, options).map_err(|sentence| told_after(&mended, sentence))?;
    let address = host.address().unwrap_or(listen);
    say(&format!("listening on {address}"));
    if let Some(link) = link {
        say(&link.to_string());
    }
    log::start(if options.verbose { Level::DEBUG } else { Level::INFO });
    if ![0, address.port()].contains(&listen.port()) {
        say(&tr!(
            "host-port-moved",
            wanted = listen.port().to_string(),
            port = address.port().to_string()
        ));
    }
    open_to_internet(&mut host, options);
    say(&tr!("cli-fingerprint", fingerprint = host.invite().direct.fingerprint.grouped()));
    say(&tr!("cli-invite", invite = host.invite().to_string()));
    if !mended.is_empty() {
        say(&words::all_damage(&mended));
    }
    if !host.unresumed_tables().is_empty() {
        say(&words::unresumed(host.unresumed_tables()));
    }
    stop.wait(&host);
    if host.has_failed() {
        return Err(tr!("host-failed"));
    }
    drop(host);
    say(&tr!("cli-stopped"));
    Ok(())
}

/// Returns the link for phones; `None` if neither the flag nor the settings ask for them.
fn serve_page(host: &mut OwnHost, options: &Options) -> Result<Option<PageLink>, String> {
    let set = Some(host.web_setting()).filter(|it| !it.is_empty());
    let Some(typed) = options.web.as_deref().or(set) else { return Ok(None) };
    // Never the next port, since a reverse proxy would not follow.
    host.serve_page(Ok(words::listening_address(typed)?), false, words::start_error);
    let links = host.page_links().map_err(|why| words::no_page(&why))?;
    Ok(links.into_iter().next())
}

/// If the flags or the settings ask for it. The log then tells whether friends can get in.
fn open_to_internet(host: &mut OwnHost, options: &Options) {
    if !options.internet && options.relays.is_empty() && !host.internet_setting().enabled {
        return;
    }
    let language = i18n::language();
    host.open_to_internet(&options.relays, move |reach| {
        i18n::set_language(language);
        match reach {
            InternetReach::Open => tracing::info!("{}", words::internet_reach(reach)),
            _ => tracing::warn!("{}", words::internet_reach(reach)),
        }
    });
}

fn why_not(error: &StartError, mended: &[Damage]) -> String {
    let mut sentence = words::start_error(error);
    if hosting::is_stopped_by_loss(error) {
        sentence = format!("{sentence}\n\n{}", tr!("cli-accept-loss"));
    }
    told_after(mended, sentence)
}

/// What was mended is told even if the start then fails.
fn told_after(mended: &[Damage], sentence: String) -> String {
    if mended.is_empty() {
        sentence
    } else {
        format!("{}\n\n{sentence}", words::all_damage(mended))
    }
}
