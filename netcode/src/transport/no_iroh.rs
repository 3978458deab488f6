//! Stands for iroh in a build without that feature. Invites are still read, and dialled directly.

use tokio::sync::mpsc;

use super::{AnyStream, Dialed};
use crate::base::identity::Identity;
use crate::{InternetReach, Relay, RelayAddress, RelayFailure};

pub(crate) fn address_of(_: &Identity, _: Vec<Relay>) -> Result<RelayAddress, RelayFailure> {
    Err(RelayFailure::NotBuilt)
}

pub(crate) async fn dial(_: RelayAddress) -> Result<Dialed<AnyStream>, RelayFailure> {
    Err(RelayFailure::NotBuilt)
}

pub(crate) async fn listen(
    _: &Identity,
    _: &RelayAddress,
    _: mpsc::Sender<AnyStream>,
    _: impl Fn(InternetReach),
) -> RelayFailure {
    RelayFailure::NotBuilt
}
