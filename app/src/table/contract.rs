//! What passes between a table and the program around it.

use egui::{TextureHandle, Ui};
use paiyou_bots::Level;
use paiyou_rules::{Card, Chips, Outcome, Seat, Seats};

use super::aids::Aids;
use super::company::{Company, CompanyIntent};
use super::log::LogLine;
use crate::sound::Cue;

/// One game's table, whatever the game.
pub trait AnyTable {
    /// Shows a new position: the postcard of a `G::View`, and of the `Vec<G::Event>` that led to it
    /// (no bytes for none). Without `animate` it appears at once and in silence, as a snapshot should.
    /// Returns false, and changes nothing, if either cannot be read or the view is not sound.
    fn update(&mut self, view: &[u8], events: &[u8], animate: bool) -> bool;

    /// There is no hand: the chairs alone are shown.
    fn clear(&mut self);

    /// The host refused the move that was sent. `code` is the game's own, or anything else.
    fn refused(&mut self, code: &str);

    /// Fills all the room left in `ui`, but for 260 by 44 points at the top left.
    fn show(&mut self, ui: &mut Ui, around: &Surroundings) -> Vec<TableIntent>;

    /// The sounds since the last call. Those of events come from `update`; the last seconds'
    /// ticks and a hand's ending come from `show`. [`Sound::YourTurn`](crate::sound::Sound) is left
    /// to the caller, who can sound it while the window is not being drawn.
    fn take_cues(&mut self) -> Vec<Cue>;

    /// What a replay adds to the view, until the next call or [`clear`](Self::clear).
    fn annotate(&mut self, _annotations: Annotations) {}

    /// What has happened in this hand, oldest first; `None` in a game that keeps no log.
    fn log(&self, around: &Surroundings) -> Option<Vec<LogLine>>;
}

/// What a replay shows beside one seat's view.
#[derive(Clone, Debug, Default)]
pub struct Annotations {
    /// The cards that other seats hold, in the order to lay them.
    pub open_hands: Vec<(Seat, Vec<Card>)>,
    /// The cards of the move that is advised, which rise.
    pub advised: Vec<Card>,
}

/// Someone on a chair.
#[derive(Clone, Default)]
pub struct Sitter {
    pub nickname: String,
    pub face: u8,
    pub photo: Option<TextureHandle>,
    /// Shown as the back of this player's cards.
    pub back: Option<TextureHandle>,
    /// 0 is not shown.
    pub level: u8,
    /// Won or lost in this match, the finished hand included; in a replay, in that hand.
    pub total: i64,
    /// At a game for chips: the stack that the next hand would start from.
    pub stack: Option<Chips>,
    /// Whether the table is theirs.
    pub is_owner: bool,
    pub ready: bool,
    pub autoplay: bool,
    /// The connection is lost, and the chair is held.
    pub away: bool,
    /// Has left for good, while the hand goes on.
    pub left: bool,
    /// What kind of bot this is; `None` for a person.
    pub bot: Option<String>,
    /// A line of chat, for as long as it is to show.
    pub bubble: Option<String>,
}

/// A seat's time to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    pub seconds_left: f32,
    pub seconds_total: f32,
}

/// Starts work that is too slow for a frame, and returns at once.
pub type Background = fn(Box<dyn FnOnce() + Send>);

/// All that a table shows beside the game's view. Build it anew for each frame.
#[derive(Clone, Default)]
pub struct Surroundings {
    /// Every chair of the table, in the order of play.
    pub chairs: Vec<Option<Sitter>>,
    /// `None` for a spectator.
    pub my_chair: Option<u8>,
    /// The chair of each seat of the hand. A chair that is not listed sits the hand out.
    pub seat_chairs: Vec<u8>,
    /// The seats whose players have given up their chairs, each with the player's name.
    pub departed: Vec<(Seat, String)>,
    /// The seats that must act, whether or not the table has a clock.
    pub waiting: Seats,
    /// The running clocks. The table asks for the repaints that they need.
    pub clocks: Vec<(Seat, Clock)>,
    /// Present once the hand is over.
    pub outcome: Option<Outcome>,
    pub match_over: bool,
    /// The game and its house rules, said before the first deal where no status bar does.
    pub house_rules: Option<String>,
    /// Hands follow by themselves, so that not to be ready is to sit out.
    pub deals_itself: bool,
    /// Who Hint asks; `None` hides it.
    pub hint: Option<Level>,
    /// Where Hint thinks. With `None` the frame waits for it.
    pub background: Option<Background>,
    pub card_counter: bool,
    /// Whether this player may add and remove bots.
    pub manages_bots: bool,
    /// A replay: nothing can be pressed.
    pub read_only: bool,
    /// The chair at the bottom, where that is not to be `my_chair`.
    pub bottom_chair: Option<u8>,
    /// Whether to show a first-time player's pointers.
    pub pointers: bool,
    pub aids: Aids,
    /// The cards that players have chosen to show once the hand was over.
    pub shown: Vec<(Seat, Vec<Card>)>,
    pub company: Company,
    /// False while a dialog is open or a line of chat is being typed.
    pub keys: bool,
}

/// What the player asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TableIntent {
    /// In the referee's notation. Until the next `update` or `refused`, no other is sent.
    Move(String),
    /// Again is `Ready(true)`.
    Ready(bool),
    Autoplay(bool),
    Sit(u8),
    AddBot(u8),
    RemoveBot(u8),
    /// The face on this chair was clicked.
    ShowPlayer(u8),
    /// This empty chair was clicked.
    ShowChair(u8),
    Company(CompanyIntent),
    PointersSeen,
}

impl Surroundings {
    pub(crate) fn chair_of(&self, seat: Seat) -> u8 {
        self.seat_chairs.get(usize::from(seat)).copied().unwrap_or(seat)
    }

    /// The seat that whoever is on `chair` plays, or has just played.
    pub(crate) fn seat_on(&self, chair: u8) -> Option<Seat> {
        let seat = self.seat_chairs.iter().position(|&it| it == chair)? as Seat;
        Some(seat).filter(|&seat| self.departed_name(seat).is_none())
    }

    fn departed_name(&self, seat: Seat) -> Option<&String> {
        self.departed.iter().find(|(it, _)| *it == seat).map(|(_, name)| name)
    }

    /// Who plays `seat`, unless they have given up the chair.
    pub(crate) fn player(&self, seat: Seat) -> Option<&Sitter> {
        self.sitter(self.chair_of(seat)).filter(|_| self.departed_name(seat).is_none())
    }

    pub(crate) fn sitter(&self, chair: u8) -> Option<&Sitter> {
        self.chairs.get(usize::from(chair))?.as_ref()
    }

    pub(crate) fn chair_at_bottom(&self) -> u8 {
        self.bottom_chair.or(self.my_chair).unwrap_or(0)
    }

    pub(crate) fn my_seat(&self) -> Option<Seat> {
        self.seat_on(self.my_chair?)
    }

    pub(crate) fn nickname(&self, seat: Seat) -> String {
        let name = self.departed_name(seat).or(self.player(seat).map(|it| &it.nickname));
        name.cloned().unwrap_or_else(|| crate::tr!("table-gone"))
    }
}
