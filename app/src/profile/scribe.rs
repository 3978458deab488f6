//! Writes files in order on a thread of its own, so that the window never waits for the disk.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use paiyou_netcode::store::StoreError;

type Write = Box<dyn FnOnce() -> Result<(), StoreError> + Send>;

/// Dropping it waits for what it has been given.
#[derive(Default)]
pub(super) struct Scribe(Option<Desk>);

struct Desk {
    writes: Sender<Write>,
    errors: Receiver<StoreError>,
    thread: JoinHandle<()>,
}

impl Scribe {
    pub(super) fn write(
        &mut self,
        write: impl FnOnce() -> Result<(), StoreError> + Send + 'static,
    ) {
        let desk = self.0.get_or_insert_with(|| {
            let ((writes, queue), (failed, errors)) = (channel::<Write>(), channel());
            let work = move || {
                queue.iter().filter_map(|write| write().err()).for_each(|it| _ = failed.send(it))
            };
            Desk { writes, errors, thread: std::thread::spawn(work) }
        });
        let _ = desk.writes.send(Box::new(write));
    }

    pub(super) fn take_error(&mut self) -> Option<StoreError> {
        self.0.as_ref()?.errors.try_iter().last()
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        if let Some(Desk { writes, thread, .. }) = self.0.take() {
            drop(writes);
            let _ = thread.join();
        }
    }
}
