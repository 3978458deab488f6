//! The client's link to the host that served the page.

use std::cell::RefCell;
use std::io;
use std::rc::{Rc, Weak};

use paiyou_netcode::client::{Client, Effect, Failure, Input, Memo};
pub(crate) use paiyou_netcode::discovery::Nearby;
use paiyou_netcode::{
    Address, Fingerprint, RelayAddress, RelayFailure, Tunnel, TunnelError, limits,
};
use wasm_bindgen::prelude::*;

use super::clock;
use crate::platform::path::Path;

/// Is called with `open`, `message` or `close`, and a message's bytes.
type Listener = Closure<dyn FnMut(String, Vec<u8>)>;

#[wasm_bindgen(raw_module = "./link.js")]
extern "C" {
    /// A WebSocket that keeps its heartbeat, and opens again by itself until it is stopped.
    type Line;
    #[wasm_bindgen(constructor)]
    fn new(idle_ms: u32, listener: &Listener) -> Line;
    #[wasm_bindgen(method)]
    fn send(line: &Line, bytes: &[u8]);
    /// The listener is not told of this close.
    #[wasm_bindgen(method)]
    fn redial(line: &Line);
    #[wasm_bindgen(method)]
    fn stop(line: &Line);
}

/// Is called as the socket has news, even while the page is hidden.
pub(crate) trait Observer: 'static {
    /// After each input.
    fn changed(&mut self, client: &mut Client);

    /// Nothing more is sent until this returns.
    fn remember(&mut self, host: Fingerprint, memo: &Memo);
}

pub(crate) struct Route {
    pin: Option<Fingerprint>,
}

/// A page reaches only the host that served it.
pub(crate) fn route_to(
    _: Vec<Address>,
    pin: Option<Fingerprint>,
    _: Option<RelayAddress>,
    _looks_nearby: bool,
) -> Route {
    Route { pin }
}

struct Driver {
    client: Client,
    observer: Box<dyn Observer>,
    /// Once a host has answered, only that one is accepted.
    pin: Option<Fingerprint>,
    /// `None` between connections.
    tunnel: Option<Tunnel>,
    line: Line,
    _listener: Listener,
}

impl Driver {
    fn new(
        itself: Weak<RefCell<Driver>>,
        client: Client,
        route: Route,
        observer: Box<dyn Observer>,
    ) -> Driver {
        let listener = Listener::new(move |event: String, bytes: Vec<u8>| {
            if let Some(driver) = itself.upgrade() {
                driver.borrow_mut().hear(&event, &bytes);
            }
        });
        let line = Line::new(limits::IDLE_MS as u32, &listener);
        Driver { client, observer, pin: route.pin, tunnel: None, line, _listener: listener }
    }

    fn host(&self) -> Option<Fingerprint> {
        self.tunnel.as_ref()?.host()
    }

    fn hear(&mut self, event: &str, bytes: &[u8]) {
        let result = match event {
            "open" => Tunnel::new(self.pin).map(|tunnel| self.tunnel = Some(tunnel)),
            "message" => self.receive(bytes),
            _ => return self.lose(Failure::NoAnswer),
        };
        match result {
            Ok(()) => self.carry_out_effects(),
            Err(TunnelError::OtherHost(found)) => self.hang_up(Failure::ChangedCertificate(found)),
            Err(_) => self.hang_up(Failure::Stranger),
        }
    }

    fn receive(&mut self, message: &[u8]) -> Result<(), TunnelError> {
        let Some(tunnel) = &mut self.tunnel else { return Ok(()) };
        let was_proved = tunnel.host().is_some();
        let stream = tunnel.receive(message)?;
        if let Some(host) = tunnel.host().filter(|_| !was_proved) {
            self.pin = Some(host);
            self.feed(Input::Connected(host));
        }
        if !stream.is_empty() {
            self.feed(Input::Bytes(&stream));
        }
        Ok(())
    }

    fn feed(&mut self, input: Input<'_>) {
        self.client.handle(clock::now(), input);
        self.observer.changed(&mut self.client);
    }

    fn carry_out_effects(&mut self) {
        let Some(tunnel) = &mut self.tunnel else { return };
        let mut goes_on = true;
        while let Some(host) = tunnel.host()
            && let Some(effect) = self.client.poll_effect()
        {
            match effect {
                Effect::Send(bytes) => goes_on &= tunnel.send(&bytes).is_ok(),
                Effect::Remember(memo) => self.observer.remember(host, &memo),
                Effect::Disconnect => goes_on = false,
            }
        }
        let message = tunnel.take_outgoing();
        if !message.is_empty() {
            self.line.send(&message);
        }
        if !goes_on {
            self.hang_up(Failure::NoAnswer);
        }
    }

    fn hang_up(&mut self, why: Failure) {
        self.line.redial();
        self.lose(why);
    }

    /// `why` counts only if the host had not yet answered.
    fn lose(&mut self, why: Failure) {
        let input = if self.host().is_some() { Input::Lost } else { Input::Unreachable(why) };
        self.tunnel = None;
        self.feed(input);
        if self.client.has_ended() {
            self.line.stop();
        }
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        self.line.stop();
    }
}

/// A client that runs on the socket's events.
pub(crate) struct RunningClient(Rc<RefCell<Driver>>);

impl RunningClient {
    pub(crate) fn start(
        client: Client,
        route: Route,
        observer: impl Observer,
    ) -> io::Result<RunningClient> {
        Ok(RunningClient(Rc::new_cyclic(|itself| {
            RefCell::new(Driver::new(itself.clone(), client, route, Box::new(observer)))
        })))
    }

    /// Whatever the client has to send afterwards is sent.
    pub(crate) fn with<T>(&self, act: impl FnOnce(&mut Client) -> T) -> T {
        let mut driver = self.0.borrow_mut();
        let result = act(&mut driver.client);
        driver.carry_out_effects();
        result
    }

    /// A WebSocket does not tell.
    pub(crate) fn path(&self) -> Option<Path> {
        None
    }

    /// A page uses no relay.
    pub(crate) fn relay_failure(&self) -> Option<RelayFailure> {
        None
    }

    /// The browser sends what is waiting before it closes the socket.
    pub(crate) fn close(self) {}
}

/// A page cannot listen to the local network, so there is no value of this.
pub(crate) enum NearbyHosts {}

impl NearbyHosts {
    pub(crate) fn start(_changed: impl Fn()) -> Option<NearbyHosts> {
        None
    }

    pub(crate) fn list(&self) -> Vec<Nearby> {
        match *self {}
    }
}
