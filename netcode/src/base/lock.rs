//! Locks that outlast a panic.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Takes the lock even if a thread panicked while it held it, so that one fault does not stop the rest.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
