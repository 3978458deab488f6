//! Work that would freeze the window.

use std::sync::mpsc::{Receiver, channel};
use std::thread::JoinHandle;

/// Starts work whose result nobody waits for.
pub(crate) fn detach(work: Box<dyn FnOnce() + Send>) {
    std::thread::spawn(work);
}

pub(crate) struct Task<T>(Receiver<T>);

impl<T: Send + 'static> Task<T> {
    /// `wake` is called once the result can be had.
    pub(crate) fn start(
        work: impl FnOnce() -> T + Send + 'static,
        wake: impl FnOnce() + Send + 'static,
    ) -> Task<T> {
        let (done, result) = channel();
        std::thread::spawn(move || {
            let _ = done.send(work());
            wake();
        });
        Task(result)
    }

    /// The result, once.
    pub(crate) fn poll(&self) -> Option<T> {
        self.0.try_recv().ok()
    }

    /// As [`poll`](Self::poll); the task is then gone from its slot.
    pub(crate) fn finish(slot: &mut Option<Task<T>>) -> Option<T> {
        let result = slot.as_ref()?.poll()?;
        *slot = None;
        Some(result)
    }
}

/// Slow work that must be done in order, and finished before the program ends.
#[derive(Default)]
pub(crate) struct Queue(Option<JoinHandle<()>>);

impl Queue {
    pub(crate) fn push(&mut self, work: impl FnOnce() + Send + 'static) {
        let earlier = std::mem::take(self);
        self.0 = Some(std::thread::spawn(move || {
            earlier.wait();
            work();
        }));
    }

    pub(crate) fn wait(self) {
        if let Some(thread) = self.0 {
            let _ = thread.join();
        }
    }
}
