//! `paiyou serve`: a host with no window.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{SyncSender, sync_channel};

use paiyou_netcode::StartError;
use paiyou_netcode::store::{Damage, OnLoss};
use tokio::sync::Notify;
use tracing::Level;

use super::{Outcome, listening, say};
use crate::hosting::{self, Plan};
use crate::platform::{awake, console, shutdown};
use crate::{tr, words};

const LOG_BACKLOG_LINES: usize = 16_384;

#[derive(Debug, clap::Args)]
pub(super) struct Options {
    /// By default, every address and port 27154; port 0 picks a free one
    #[arg(long, value_name = "ADDR")]
    listen: Option<String>,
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
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.map_err(|error| words::io_cause(&error))?;
    // Before anyone can know of the host, so that no signal finds it unprepared.
    let stop = runtime.block_on(stop_signal()).map_err(|error| words::io_cause(&error))?;
    let plan = Plan {
        folder: hosting::folder_in(data_dir),
        listen: Some(listen),
        name: tr!("app-name"),
        max_clients: options.max_clients,
        on_loss: if options.accept_loss { OnLoss::Accept } else { OnLoss::Stop },
    };
    let mut mended = Vec::new();
    let server = hosting::start(plan, &mut mended).map_err(|error| why_not(&error, &mended))?;
    awake::while_guests_are_in(&server);
    let address = server.address().unwrap_or(listen);
    say(&format!("listening on {address}"));
    start_log(if options.verbose { Level::DEBUG } else { Level::INFO });
    if ![0, address.port()].contains(&listen.port()) {
        say(&tr!(
            "host-port-moved",
            wanted = listen.port().to_string(),
            port = address.port().to_string()
        ));
    }
    say(&tr!("cli-fingerprint", fingerprint = server.fingerprint().grouped()));
    say(&tr!("cli-invite", invite = server.invite().to_string()));
    if !mended.is_empty() {
        say(&words::all_damage(&mended));
    }
    if !server.unresumed_tables().is_empty() {
        say(&words::unresumed(server.unresumed_tables()));
    }
    runtime.block_on(async {
        tokio::select! {
            () = stop => Ok(()),
            () = server.failure() => Err(tr!("host-failed")),
        }
    })?;
    drop(server);
    say(&tr!("cli-stopped"));
    Ok(())
}

fn why_not(error: &StartError, mended: &[Damage]) -> String {
    let mut paragraphs = vec![words::all_damage(mended), words::start_error(error)];
    if hosting::is_stopped_by_loss(error) {
        paragraphs.push(tr!("cli-accept-loss"));
    }
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join("\n\n")
}

async fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let shutting_down = Arc::new(Notify::new());
    let notice = shutting_down.clone();
    shutdown::on_own_thread(move || {
        notice.notify_one();
        // Windows would end the process on our return. It ends by itself, once it has saved.
        loop {
            std::thread::park();
        }
    });
    #[cfg(unix)]
    let (mut interrupt, mut end) = {
        use tokio::signal::unix::{SignalKind, signal};
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?)
    };
    #[cfg(windows)]
    let (mut interrupt, mut end) =
        (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
    // A process that owns a console may be told this way instead of through a window.
    #[cfg(windows)]
    {
        let mut shutdown = tokio::signal::windows::ctrl_shutdown()?;
        let notice = shutting_down.clone();
        tokio::spawn(async move {
            shutdown.recv().await;
            notice.notify_one();
        });
    }
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = end.recv() => {}
            () = shutting_down.notified() => {}
        }
    })
}

/// Lines go through a thread, and are dropped when it falls behind: a terminal that nobody reads
/// must not stop the tables.
#[derive(Clone)]
struct Log(SyncSender<Vec<u8>>);

impl Write for Log {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let _ = self.0.try_send(line.to_vec());
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn start_log(level: Level) {
    use tracing_subscriber::{filter::Targets, fmt, layer::SubscriberExt, util::SubscriberInitExt};
    let (lines, queue) = sync_channel::<Vec<u8>>(LOG_BACKLOG_LINES);
    std::thread::spawn(move || queue.iter().for_each(|line| _ = io::stderr().write_all(&line)));
    let log = Log(lines);
    let format = fmt::layer().with_target(false).with_writer(move || log.clone());
    let _ = tracing_subscriber::registry()
        .with(format)
        .with(Targets::new().with_target("paiyou", level))
        .try_init();
}
