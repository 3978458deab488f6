//! What a session's task shares with the threads that use it.

use std::sync::{Mutex, MutexGuard};

use tokio::sync::Notify;

use crate::RelayFailure;
use crate::base::lock::locked;
use crate::client::Client;
use crate::transport::PathFn;

pub(super) struct Shared {
    client: Mutex<Client>,
    path: Mutex<Option<PathFn>>,
    relay_failure: Mutex<Option<RelayFailure>>,
    pub(super) has_effects: Notify,
    pub(super) closing: Notify,
}

impl Shared {
    pub(super) fn new(client: Client) -> Shared {
        Shared {
            client: Mutex::new(client),
            path: Mutex::new(None),
            relay_failure: Mutex::new(None),
            has_effects: Notify::new(),
            closing: Notify::new(),
        }
    }

    pub(super) fn client(&self) -> MutexGuard<'_, Client> {
        locked(&self.client)
    }

    pub(super) fn relay_failure(&self) -> MutexGuard<'_, Option<RelayFailure>> {
        locked(&self.relay_failure)
    }

    pub(super) fn path(&self) -> MutexGuard<'_, Option<PathFn>> {
        locked(&self.path)
    }
}
