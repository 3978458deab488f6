//! Managing a host from outside its process.

use std::fs;
use std::path::Path;

use super::orders::{AnswerFile, FOLDER, LOOK_EVERY, OrderFile, VERSION};
use super::{Server, ServerOptions, StartError};
use crate::host::{Order, OrderError};
use crate::store::{self, HostSettings, Loaded, StoreError};
use crate::{Bytes, Catalog, Fingerprint};

const LOOKS_FOR_ANSWER: usize = 25;

/// Why [`administer`] did not carry out its order.
#[derive(Debug, thiserror::Error)]
pub enum AdminError {
    /// The folder has no key, and so no accounts.
    #[error("no host has run on this data folder")]
    NoHost,
    /// A process holds the folder, but gave no answer in ten seconds.
    #[error("the host does not answer")]
    Silent,
    /// The host refused it.
    #[error(transparent)]
    Order(#[from] OrderError),
    /// The folder could not be read or written.
    #[error(transparent)]
    Start(#[from] StartError),
}

/// Gives an order to the host that runs on `folder`; or, if none does, carries it out on its files.
/// If one of those is [damaged](StoreError::damage), that is the error, and nothing changes.
pub fn administer(
    folder: &Path,
    catalog: Catalog,
    order: impl FnOnce(Fingerprint) -> Order,
) -> Result<(), AdminError> {
    let fingerprint = store::require_sound(folder).map_err(StartError::from)?;
    let order = order(fingerprint.ok_or(AdminError::NoHost)?);
    let settings = HostSettings::default();
    match Server::start(ServerOptions {
        folder: folder.to_owned(),
        catalog,
        settings,
        listen: None,
        or_next_port: false,
    }) {
        Ok(server) => Ok(server.obey(order)?),
        Err(StartError::Store(StoreError::InUse(_))) => post(folder, order),
        Err(error) => Err(error.into()),
    }
}

fn post(folder: &Path, order: Order) -> Result<(), AdminError> {
    let name = Bytes::<8>::random().map_err(StartError::from)?;
    let path = folder.join(FOLDER).join(format!("{name}.order"));
    store::save(&path, VERSION, &OrderFile { order }).map_err(StartError::from)?;
    let answer = path.with_extension("answer");
    for _ in 0..LOOKS_FOR_ANSWER {
        std::thread::sleep(LOOK_EVERY);
        if let Ok(Loaded::Found(AnswerFile { refused })) = store::load(&answer, VERSION) {
            let _ = fs::remove_file(answer);
            return refused.map_or(Ok(()), |error| Err(error.into()));
        }
    }
    let _ = fs::remove_file(path);
    Err(AdminError::Silent)
}
