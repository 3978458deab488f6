//! Writes files in order on a thread of its own, so that the window never waits for the disk.
//! A write that fails is tried again until it succeeds, or a later one replaces it.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::Duration;

use paiyou_netcode::store::StoreError;

const RETRY_EVERY: Duration = Duration::from_secs(2);

type Write = dyn Fn(&Path) -> Result<(), StoreError> + Send;

struct Job {
    path: PathBuf,
    write: Box<Write>,
    has_failed: bool,
}

/// Dropping it waits for what it has been given, and tries once more what has failed.
#[derive(Default)]
pub(crate) struct Writer(Option<Worker>);

struct Worker {
    jobs: Sender<Job>,
    errors: Receiver<StoreError>,
    thread: JoinHandle<()>,
}

impl Writer {
    pub(crate) fn write(
        &mut self,
        path: PathBuf,
        write: impl Fn(&Path) -> Result<(), StoreError> + Send + 'static,
    ) {
        let worker = self.0.get_or_insert_with(|| {
            let (jobs, queue) = channel();
            let (failures, errors) = channel();
            Worker { jobs, errors, thread: std::thread::spawn(move || work(&queue, &failures)) }
        });
        let _ = worker.jobs.send(Job { path, write: Box::new(write), has_failed: false });
    }

    /// The writes that have begun to fail since the last call.
    pub(crate) fn take_errors(&mut self) -> Vec<StoreError> {
        self.0.iter().flat_map(|worker| worker.errors.try_iter()).collect()
    }
}

fn work(queue: &Receiver<Job>, failures: &Sender<StoreError>) {
    let mut waiting: Vec<Job> = Vec::new();
    loop {
        let patience = if waiting.is_empty() { Duration::MAX } else { RETRY_EVERY };
        let received = queue.recv_timeout(patience);
        let is_last_round = matches!(received, Err(RecvTimeoutError::Disconnected));
        for mut job in received.into_iter().chain(queue.try_iter()) {
            if let Some(replaced) = waiting.iter().position(|earlier| earlier.path == job.path) {
                job.has_failed = waiting.remove(replaced).has_failed;
            }
            waiting.push(job);
        }
        waiting.retain_mut(|job| {
            let Err(error) = (job.write)(&job.path) else { return false };
            if !job.has_failed {
                job.has_failed = true;
                let _ = failures.send(error);
            }
            true
        });
        if is_last_round {
            return;
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some(Worker { jobs, thread, .. }) = self.0.take() {
            drop(jobs);
            let _ = thread.join();
        }
    }
}
