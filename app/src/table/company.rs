//! What a player may do at a table, beside playing the hand.

/// The player's part in the evening.
#[derive(Clone, Default)]
pub struct Company {
    /// By seat: the match's totals, where the host keeps them.
    pub totals: Vec<i64>,
    /// By seat: the portraits on the score sheet, for those who have left since.
    pub faces: Vec<u8>,
    pub next: Next,
    pub buying: Buying,
    /// How often the player can still ask for more time.
    pub time_banks: u8,
    /// Whether the player means to show their cards; `None` where that cannot be done.
    pub will_show: Option<bool>,
    /// What a spectator can do about a chair.
    pub line: Line,
}

/// What comes after the hand that has ended.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Next {
    #[default]
    Hand,
    /// The next in a match that has an end.
    HandOfMatch,
    /// The match is over, and its standings have not been seen.
    Standings,
    Match,
    /// The player gives up their chair to the next in line.
    GivingWay,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Buying {
    #[default]
    Closed,
    TopUp,
    /// The player has run out, and plays on only by buying more.
    Rebuy,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Line {
    /// There is a free chair, or the host keeps no line.
    #[default]
    Closed,
    Open,
    /// At this place, from 1.
    Waiting(usize),
}

/// What the player asks of the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CompanyIntent {
    MoreTime,
    BuyChips,
    ShowCards(bool),
    WaitInLine(bool),
    Standings,
}
