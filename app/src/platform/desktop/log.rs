//! The log of a host that has no window.

use std::io::{self, Write};
use std::sync::mpsc::{SyncSender, sync_channel};

use tracing::Level;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt;
use tracing_subscriber::layer::SubscriberExt;
use tracing_subscriber::util::SubscriberInitExt;

const BACKLOG_LINES: usize = 16_384;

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

pub(crate) fn start(level: Level) {
    let (lines, queue) = sync_channel::<Vec<u8>>(BACKLOG_LINES);
    std::thread::spawn(move || {
        for line in queue {
            let _ = io::stderr().write_all(&line);
        }
    });
    let log = Log(lines);
    let format = fmt::layer().with_target(false).with_writer(move || log.clone());
    let _ = tracing_subscriber::registry()
        .with(format)
        .with(Targets::new().with_target("paiyou", level))
        .try_init();
}
