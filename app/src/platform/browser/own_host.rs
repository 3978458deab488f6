//! A page cannot host. The shell is the desktop's too, so it is given a host that never starts.

use std::io;
use std::net::SocketAddr;

use paiyou_netcode::host::{Order, OrderError};
use paiyou_netcode::protocol::TableId;
use paiyou_netcode::store::{Damage, StoreError};
use paiyou_netcode::{FullInvite, Hash, StartError};

use super::link::Route;
use crate::platform::hosting::{HostStatus, Plan, RoomSettings};

pub(crate) enum OwnHost {}

impl OwnHost {
    pub(crate) fn start(_: Plan, _: &mut Vec<Damage>) -> Result<OwnHost, StartError> {
        Err(StartError::System(io::ErrorKind::Unsupported.into()))
    }

    pub(crate) fn route(&self) -> Route {
        match *self {}
    }

    pub(crate) fn address(&self) -> Option<SocketAddr> {
        match *self {}
    }

    pub(crate) fn secret(&self) -> Option<Hash> {
        match *self {}
    }

    pub(crate) fn invite(&self) -> FullInvite {
        match *self {}
    }

    pub(crate) fn status(&mut self) -> HostStatus {
        match *self {}
    }

    pub(crate) fn unresumed_tables(&self) -> &[TableId] {
        match *self {}
    }

    pub(crate) fn has_failed(&self) -> bool {
        match *self {}
    }

    pub(crate) fn obey(&self, _: Order) -> Result<(), OrderError> {
        match *self {}
    }

    pub(crate) fn read_settings(&self) -> Result<RoomSettings, StoreError> {
        match *self {}
    }

    pub(crate) fn save_settings(&self, _: &RoomSettings) -> Result<(), StoreError> {
        match *self {}
    }

    pub(crate) fn switch_internet(&mut self, _: bool, _: impl Fn()) -> Result<(), StoreError> {
        match *self {}
    }

    pub(crate) fn map_port(&mut self, _: bool) -> Result<(), StoreError> {
        match *self {}
    }
}
