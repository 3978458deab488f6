//! Work that would freeze the window.

use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::Duration;

pub(crate) use crate::platform::task::Task;

/// Starts work whose result nobody waits for.
pub(crate) fn detach(work: Box<dyn FnOnce() + Send>) {
    std::thread::spawn(work);
}

impl<T: Send + 'static> Task<T> {
    /// `wake` is called once the result can be had.
    pub(crate) fn start(
        work: impl FnOnce() -> T + Send + 'static,
        wake: impl FnOnce() + Send + 'static,
    ) -> Task<T> {
        let (task, done) = Task::awaiting();
        std::thread::spawn(move || {
            let _ = done.send(work());
            wake();
        });
        task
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

/// Feeds a worker that has a thread of its own. The thread ends with the last clone.
#[derive(Debug)]
pub(crate) struct Mailbox<M>(Sender<M>);

impl<M> Clone for Mailbox<M> {
    fn clone(&self) -> Self {
        Mailbox(self.0.clone())
    }
}

impl<M: Send + 'static> Mailbox<M> {
    /// The worker that `hire` makes gets each message, and `None` after each `rest` without one.
    pub(crate) fn open<W: FnMut(Option<M>)>(
        rest: Duration,
        hire: impl FnOnce() -> W + Send + 'static,
    ) -> Mailbox<M> {
        let (messages, inbox) = channel();
        std::thread::spawn(move || {
            let mut worker = hire();
            loop {
                match inbox.recv_timeout(rest) {
                    Err(RecvTimeoutError::Disconnected) => return,
                    received => worker(received.ok()),
                }
            }
        });
        Mailbox(messages)
    }

    /// If the worker has died, the message is dropped.
    pub(crate) fn send(&self, message: M) {
        let _ = self.0.send(message);
    }
}
