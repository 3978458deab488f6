//! Work that would freeze a frame. A page has one thread, so the work waits until the frame is out.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::mpsc::{Sender, channel};
use std::time::Duration;

use wasm_bindgen::prelude::*;

pub(crate) use crate::platform::task::Task;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: JsValue, delay_ms: u32);
}

fn after(delay: Duration, work: impl FnOnce() + 'static) {
    set_timeout(Closure::once_into_js(work), delay.as_millis() as u32);
}

/// Starts work whose result nobody waits for.
pub(crate) fn detach(work: Box<dyn FnOnce() + Send>) {
    after(Duration::ZERO, work);
}

impl<T: 'static> Task<T> {
    /// `wake` is called once the result can be had.
    pub(crate) fn start(work: impl FnOnce() -> T + 'static, wake: impl FnOnce() + 'static) -> Self {
        let (task, finish) = Task::finished_by_call(wake);
        after(Duration::ZERO, move || finish(work()));
        task
    }

    /// A task that ends when the function is called with its result.
    pub(super) fn finished_by_call(wake: impl FnOnce()) -> (Self, impl FnOnce(T)) {
        let (task, done) = Task::awaiting();
        let finish = move |value| {
            let _ = done.send(value);
            wake();
        };
        (task, finish)
    }
}

/// Nothing that a browser queues is slow, so it is done at once.
#[derive(Default)]
pub(crate) struct Queue {}

impl Queue {
    pub(crate) fn push(&mut self, work: impl FnOnce()) {
        work();
    }

    pub(crate) fn wait(self) {}
}

thread_local! {
    /// For each mailbox, what hands its messages to its worker. They last as long as the page.
    static DELIVERIES: RefCell<Vec<Rc<dyn Fn()>>> = RefCell::default();
}

/// Feeds a worker between frames.
#[derive(Debug)]
pub(crate) struct Mailbox<M> {
    messages: Sender<M>,
    number: usize,
}

impl<M> Clone for Mailbox<M> {
    fn clone(&self) -> Self {
        Mailbox { messages: self.messages.clone(), number: self.number }
    }
}

impl<M: 'static> Mailbox<M> {
    /// The worker that `hire` makes gets each message, and `None` after a `rest` without one.
    pub(crate) fn open<W: FnMut(Option<M>) + 'static>(
        rest: Duration,
        hire: impl FnOnce() -> W,
    ) -> Mailbox<M> {
        let (messages, inbox) = channel();
        let worker = Rc::new(RefCell::new(hire()));
        let rounds = Rc::new(Cell::new(0u64));
        let deliver = move || {
            for message in inbox.try_iter() {
                worker.borrow_mut()(Some(message));
            }
            rounds.update(|count| count + 1);
            let this_round = rounds.get();
            let (worker, rounds) = (worker.clone(), rounds.clone());
            after(rest, move || {
                if rounds.get() == this_round {
                    worker.borrow_mut()(None);
                }
            });
        };
        let number = DELIVERIES.with_borrow(Vec::len);
        DELIVERIES.with_borrow_mut(|all| all.push(Rc::new(deliver)));
        Mailbox { messages, number }
    }

    pub(crate) fn send(&self, message: M) {
        let _ = self.messages.send(message);
        let deliver = DELIVERIES.with_borrow(|all| all[self.number].clone());
        after(Duration::ZERO, move || deliver());
    }
}
