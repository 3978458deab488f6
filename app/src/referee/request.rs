//! Reading a request, and refusing one.

use std::fmt::Display;

use paiyou_bots::Level;
use paiyou_rules::Seat;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// Messages quote the request, so they are cut to a length that suits a log.
const MAX_MESSAGE_CHARS: usize = 300;

#[derive(Debug)]
pub(super) struct Refusal {
    pub code: &'static str,
    pub message: String,
}

impl Refusal {
    pub(super) fn new(code: &'static str, message: impl Display) -> Refusal {
        Refusal { code, message: message.to_string().chars().take(MAX_MESSAGE_CHARS).collect() }
    }
}

pub(super) type Object = Map<String, Value>;

pub(super) enum Request {
    Deal(DealRequest),
    Move { seat: Seat, text: String },
    Check { seat: Seat, text: String },
    Legal { seat: Seat },
    View { seat: Seat },
    Bot { seat: Seat, level: Level, seed: u64 },
    Record { seat: Option<Seat> },
}

pub(super) struct DealRequest {
    pub game: String,
    seats: Option<u8>,
    pub rules: Object,
    pub start: Object,
    pub first: Option<Seat>,
    pub seed: Option<u64>,
    pub hands: Option<Vec<String>>,
    pub stock: Option<String>,
}

impl DealRequest {
    /// As stated, or else as many as there are hands or stacks.
    pub(super) fn seats(&self) -> Option<u8> {
        let stacks = self.start.get("stacks").and_then(Value::as_array).map(Vec::len);
        let counts = [self.hands.as_ref().map(Vec::len), stacks];
        let implied = counts.into_iter().flatten().find(|&count| count > 0);
        self.seats.or(implied.map(|count| u8::try_from(count).unwrap_or(u8::MAX)))
    }
}

impl Request {
    pub(super) fn parse(line: &str) -> Result<Request, Refusal> {
        let object =
            serde_json::from_str(line.trim_start_matches('\u{feff}')).map_err(|error| {
                Refusal::new("bad-json", format!("the line is not one JSON object: {error}"))
            })?;
        let mut fields = Fields(object);
        let request = match fields.required::<String>("do")?.as_str() {
            "deal" => Request::Deal(DealRequest {
                game: fields.required("game")?,
                seats: fields.optional("seats")?,
                rules: fields.optional("rules")?.unwrap_or_default(),
                start: fields.optional("start")?.unwrap_or_default(),
                first: fields.optional("first")?,
                seed: fields.optional("seed")?,
                hands: fields.optional("hands")?,
                stock: fields.optional("stock")?,
            }),
            "move" => {
                Request::Move { seat: fields.required("seat")?, text: fields.required("move")? }
            }
            "check" => {
                Request::Check { seat: fields.required("seat")?, text: fields.required("move")? }
            }
            "legal" => Request::Legal { seat: fields.required("seat")? },
            "view" => Request::View { seat: fields.required("seat")? },
            "bot" => Request::Bot {
                seat: fields.required("seat")?,
                level: fields.optional("level")?.unwrap_or(Level::Expert),
                seed: fields.optional("seed")?.unwrap_or(0),
            },
            "record" => Request::Record { seat: fields.optional("seat")? },
            other => {
                let known = "deal, move, check, legal, view, bot and record";
                let message = format!("the requests are {known}; there is no {other:?}");
                return Err(Refusal::new("unknown-request", message));
            }
        };
        match fields.0.keys().next() {
            Some(name) => Err(bad_request(format!("this request has no field {name:?}"))),
            None => Ok(request),
        }
    }
}

fn bad_request(message: String) -> Refusal {
    Refusal::new("bad-request", message)
}

/// The fields not yet read. They are taken one by one so that a refusal can name the bad one.
struct Fields(Object);

impl Fields {
    fn optional<T: DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>, Refusal> {
        serde_json::from_value(self.0.remove(name).unwrap_or_default())
            .map_err(|error| bad_request(format!("the field {name:?} cannot be read: {error}")))
    }

    fn required<T: DeserializeOwned>(&mut self, name: &str) -> Result<T, Refusal> {
        self.optional(name)?.ok_or_else(|| bad_request(format!("the field {name:?} is missing")))
    }
}

/// Reads rules or a start, in which every option may be left out.
pub(super) fn options<T: DeserializeOwned>(code: &'static str, all: &Object) -> Result<T, Refusal> {
    for (name, value) in all {
        let alone = Value::Object(Object::from_iter([(name.clone(), value.clone())]));
        T::deserialize(alone).map_err(|error| {
            Refusal::new(code, format!("the option {name:?} cannot be read: {error}"))
        })?;
    }
    T::deserialize(all).map_err(|error| Refusal::new(code, error))
}
