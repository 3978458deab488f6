//! Paiyou's host and client, and all that lies between them. No game is named here: the program
//! hands in a [`Catalog`].
//!
//! [`protocol`], [`host`], [`client`] and [`fair`] do no I/O and read no clock, so they also run in
//! a browser, where the feature `tunnel` adds chance and the TLS for its socket. The default feature,
//! `native`, adds the rest: [`Server`] and [`Session`] drive them
//! over any [`transport`], with [`store`] for the disk. The feature `iroh` lets them meet
//! from different homes.
//!
//! # Example
//!
//! A guest logs in. With no socket, this loop carries the bytes, and stands in for the disk.
//!
//! ```
//! use paiyou_netcode::client::{self, Client, Link};
//! use paiyou_netcode::host::{self, Host, Saved};
//! use paiyou_netcode::protocol::{Credential, Login};
//! use paiyou_netcode::{Bytes, Catalog, Engine};
//! use paiyou_rules::duel21::Duel21;
//!
//! // A bot that gives no move leaves its seat to the game's fallback.
//! let catalog = Catalog::new(vec![Engine::of::<Duel21>(|_view, _skill, _seed, _effort| None)]);
//! let now = 1_800_000_000_000;
//! // A real program draws both seeds from the system's generator.
//! let config = host::Config {
//!     name: "Mei's room".to_owned(),
//!     catalog: catalog.clone(),
//!     limits: Default::default(),
//!     secret: None,
//!     alone: false,
//!     seed: Bytes([1; 32]),
//! };
//! let mut host = Host::new(config, Saved::default(), now);
//! let login = Login {
//!     credential: Credential::Guest,
//!     host_secret: None,
//!     nickname: "Lan".to_owned(),
//!     face: 0,
//!     remember: false,
//! };
//! let mut client = Client::new(client::Config {
//!     catalog,
//!     seed: Bytes([2; 32]),
//!     login: Some(login),
//!     memo: None,
//!     patient: false,
//! });
//!
//! let connection = 1;
//! host.connect_local(now, connection);
//! client.handle(now, client::Input::Connected(Bytes([3; 16])));
//! loop {
//!     while let Some(effect) = client.poll_effect() {
//!         if let client::Effect::Send(bytes) = effect {
//!             host.handle(now, host::Input::Bytes { connection, bytes: &bytes });
//!         }
//!     }
//!     match host.poll_effect() {
//!         Some(host::Effect::Send { bytes, .. }) => client.handle(now, client::Input::Bytes(&bytes)),
//!         Some(host::Effect::Store(_)) => host.handle(now, host::Input::Stored(true)),
//!         Some(host::Effect::Think(job)) => host.handle(now, host::Input::Thought(job.run(100))),
//!         Some(host::Effect::Close(_)) | None => break,
//!     }
//! }
//!
//! assert_eq!(client.model().link, Link::In);
//! assert_eq!(host.summary().online, 1);
//! ```

#![warn(missing_docs)]
#![cfg_attr(
    not(all(feature = "native", feature = "iroh")),
    allow(dead_code, reason = "some limits and methods serve only files, sockets or relays")
)]

mod base;
pub mod client;
mod engine;
pub mod fair;
pub mod host;
pub mod protocol;

pub mod discovery;
#[cfg(feature = "native")]
mod server;
#[cfg(feature = "native")]
mod session;
mod start_error;
pub mod store;
#[cfg(feature = "native")]
pub mod transport;

pub use base::address::{Address, BadAddress, DEFAULT_PORT, UnclearAddress};
pub use base::bytes::{Bytes, Fingerprint, Hash};
pub use base::invite::{BadInvite, FullInvite, Invite};
pub use base::page_link::PageLink;
#[cfg(feature = "tunnel")]
pub use base::password::temporary_password;
pub use base::password::{stretch_host_password, stretch_password};
pub use base::relay::{InternetReach, Relay, RelayAddress, RelayFailure};
pub use base::time::Millis;
pub use base::{level, limits, text};
pub use engine::{BotFn, Catalog, Engine, Frame, Playback};
pub use start_error::StartError;

#[cfg(feature = "native")]
pub use base::time::now;
#[cfg(feature = "tunnel")]
pub use base::tunnel::{Tunnel, TunnelError};
#[cfg(feature = "native")]
pub use server::{AdminError, Server, ServerOptions, administer};
#[cfg(feature = "native")]
pub use session::{Observer, Route, Session};
#[cfg(feature = "native")]
pub use transport::{memory::Door, quic::Dialer, web::Page};
