//! The threads on which bots think.

use std::io;
use std::sync::{Arc, Mutex, mpsc};
use std::time::Instant;

use super::events::Event;
use crate::base::lock::locked;
use crate::host::Job;

const MOST_THREADS: usize = 4;

/// The threads end when this is dropped.
pub(super) struct Thinkers(mpsc::Sender<(Job, Instant)>);

/// A job that has had to queue shows that the CPU is short, and gets less of it.
fn effort_after(waited_ms: u128) -> u8 {
    match waited_ms {
        0..100 => 100,
        100..300 => 40,
        300..1_000 => 10,
        _ => 0,
    }
}

impl Thinkers {
    pub(super) fn start(events: &tokio::sync::mpsc::Sender<Event>) -> io::Result<Thinkers> {
        let (jobs, queue) = mpsc::channel::<(Job, Instant)>();
        let queue = Arc::new(Mutex::new(queue));
        // One core is left to the host itself.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        for _ in 0..(cores - 1).clamp(1, MOST_THREADS) {
            let queue = queue.clone();
            let events = events.clone();
            let next = move || locked(&queue).recv();
            std::thread::Builder::new().name("bot".to_owned()).spawn(move || {
                while let Ok((job, asked)) = next() {
                    let thought = job.run(effort_after(asked.elapsed().as_millis()));
                    if events.blocking_send(Event::Thought(thought)).is_err() {
                        break;
                    }
                }
            })?;
        }
        Ok(Thinkers(jobs))
    }

    pub(super) fn ask(&self, job: Job) {
        let _ = self.0.send((job, Instant::now()));
    }
}
