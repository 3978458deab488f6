//! Waiting until a host with no window is told to stop.

use std::io;
use std::pin::Pin;
use std::sync::Arc;

use tokio::runtime::{Builder, Runtime};
use tokio::sync::Notify;

use super::own_host::OwnHost;
use super::shutdown;

/// Hears Ctrl+C, a closed console and the system's shutdown, from the moment that it is made.
pub(crate) struct StopSignal {
    signal: Pin<Box<dyn Future<Output = ()>>>,
    runtime: Runtime,
}

impl StopSignal {
    pub(crate) fn listen() -> io::Result<StopSignal> {
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let signal = Box::pin(runtime.block_on(stop_signal())?);
        Ok(StopSignal { signal, runtime })
    }

    /// Returns early if the host fails.
    pub(crate) fn wait(&mut self, host: &OwnHost) {
        self.runtime.block_on(async {
            tokio::select! {
                () = &mut self.signal => {}
                () = host.failure() => {}
            }
        });
    }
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
