//! The result of work that goes on away from the frame. Each platform has its own way to start it.

use std::sync::mpsc::{Receiver, Sender, channel};

pub(crate) struct Task<T>(Receiver<T>);

impl<T> Task<T> {
    /// A task that ends when its result is sent.
    pub(super) fn awaiting() -> (Task<T>, Sender<T>) {
        let (done, result) = channel();
        (Task(result), done)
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
