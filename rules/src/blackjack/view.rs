//! What is public in a round, which is all but the dealer's hole card, and the rules of each move.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Illegal, Move, Rules};
use crate::table::MOST_CHIPS;
use crate::{Card, Chips, Seat, Seats, Total};

/// Twenty aces and one more card.
pub type Cards = ArrayVec<Card, 21>;
/// How many hands a seat can split into.
pub const MOST_HANDS: usize = 4;

/// How far a hand has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// All seats bet at once.
    Betting,
    /// The dealer shows an ace, and all seats insure or decline at once.
    Insuring,
    /// The seats play their hands in turn.
    Playing,
    /// The dealer turns the hole card, and draws.
    Dealer,
    /// The hand is scored, and takes no more moves.
    Over,
}

/// How a hand ended.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Fate {
    /// 21 in the first two cards, paid 3 to 2.
    Natural,
    /// Closer to 21 than the dealer, or the dealer bust. Paid 1 to 1.
    Won,
    /// Level with the dealer: the bet comes back.
    Pushed,
    /// Beaten by the dealer.
    Lost,
    /// Over 21, and lost whatever the dealer draws.
    Bust,
    /// Given up for half the bet.
    Surrendered,
}

/// One bet and its cards. A seat that splits has several.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand {
    /// All face up, in the order dealt.
    pub cards: Cards,
    /// With the double, if there was one.
    pub bet: Chips,
    /// The bet was doubled for one last card.
    pub doubled: bool,
    /// It takes no more cards.
    pub done: bool,
    /// A bust or a surrender is known at once; the others when the round is over.
    pub fate: Option<Fate>,
}

impl Hand {
    /// What its cards count toward 21.
    pub fn total(&self) -> Total {
        Total::of(&self.cards)
    }

    /// The chips won or lost, once its fate is known.
    pub fn gain(&self) -> i64 {
        let bet = self.bet as i64;
        match self.fate {
            Some(Fate::Natural) => bet * 3 / 2,
            Some(Fate::Won) => bet,
            Some(Fate::Pushed) | None => 0,
            Some(Fate::Lost | Fate::Bust) => -bet,
            Some(Fate::Surrendered) => -bet / 2,
        }
    }
}

/// One seat's chips and hands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Chips not yet staked. Stakes and winnings come back when the round is over.
    pub stack: Chips,
    /// None until the seat has bet.
    pub hands: ArrayVec<Hand, MOST_HANDS>,
    /// The side bet on a dealer's natural; 0 if there is none.
    pub insurance: Chips,
}

impl Player {
    /// Which hand is played next.
    pub fn active(&self) -> Option<usize> {
        self.hands.iter().position(|hand| !hand.done)
    }

    /// Whether the first two cards make 21. After a split they do not count.
    pub fn has_natural(&self) -> bool {
        matches!(&self.hands[..], [hand] if hand.cards.len() == 2 && hand.total().points == 21)
    }

    /// All the seat's bets in this round, and its insurance.
    pub fn staked(&self) -> Chips {
        self.insurance + self.hands.iter().map(|hand| hand.bet).sum::<Chips>()
    }
}

/// All that is public in a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    /// The house rules that this hand was dealt under.
    pub rules: Rules,
    /// Decides which kinds of move are open.
    pub phase: Phase,
    /// The seats that must act.
    pub waiting: Seats,
    /// By seat.
    pub players: Vec<Player>,
    /// Who was given new chips before this round.
    pub refilled: Seats,
    /// The dealer's face-up cards. While there is just one, the hole card lies beside it.
    pub dealer: Cards,
    /// The cards left in the shoe, of [`Rules::shoe_size`].
    pub shoe: u16,
    /// The shoe was full when this round began.
    pub fresh_shoe: bool,
}

impl Table {
    /// Of the face-up cards alone.
    pub fn dealer_total(&self) -> Total {
        Total::of(&self.dealer)
    }

    /// Whether the dealer shows 21 in two cards. Never before the hole card is turned.
    pub fn dealer_has_natural(&self) -> bool {
        self.dealer.len() == 2 && self.dealer_total().points == 21
    }

    /// What `player`'s insurance won or lost, once the round is over.
    pub fn insurance_gain(&self, player: &Player) -> i64 {
        player.insurance as i64 * if self.dealer_has_natural() { 2 } else { -1 }
    }

    pub(super) fn judge(&self, seat: Seat, mv: Move) -> Result<(), Illegal> {
        if !self.waiting.contains(seat) {
            return Err(Illegal::NotYourTurn);
        }
        let player = self.players.get(usize::from(seat)).ok_or(Illegal::NotYourTurn)?;
        let hand = player.active().map(|index| &player.hands[index]);
        let price = match (self.phase, mv, hand) {
            (Phase::Betting, Move::Bet(chips), _) => self.rules.judge_bet(chips)?,
            (Phase::Insuring, Move::Insure, _) => player.staked() / 2,
            (Phase::Insuring, Move::Decline, _) => 0,
            (Phase::Playing, mv, Some(hand)) => self.price_of(mv, hand, player.hands.len())?,
            _ => return Err(Illegal::WrongPhase),
        };
        if price <= player.stack { Ok(()) } else { Err(Illegal::NotEnoughChips) }
    }

    /// What a move on one of a seat's `hands` adds to its stake.
    fn price_of(&self, mv: Move, hand: &Hand, hands: usize) -> Result<Chips, Illegal> {
        let is_pair = matches!(hand.cards[..], [a, b] if Total::pips(a) == Total::pips(b));
        let untouched = hand.cards.len() == 2;
        match mv {
            Move::Hit | Move::Stand => Ok(0),
            Move::Double if !untouched => Err(Illegal::CannotDouble),
            Move::Split if !is_pair => Err(Illegal::CannotSplit),
            Move::Split if hands == MOST_HANDS => Err(Illegal::TooManyHands),
            Move::Double | Move::Split => Ok(hand.bet),
            Move::Surrender if self.rules.surrender && untouched && hands == 1 => Ok(0),
            Move::Surrender => Err(Illegal::CannotSurrender),
            Move::Bet(_) | Move::Insure | Move::Decline => Err(Illegal::WrongPhase),
        }
    }
}

/// What everyone at the table sees happen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    /// A seat made its bet for the round.
    Bet {
        /// Who bet.
        seat: Seat,
        /// Taken from the seat's stack.
        chips: Chips,
    },
    /// A hand was dealt a card.
    Card {
        /// Who got it.
        seat: Seat,
        /// Its place in [`Player::hands`].
        hand: u8,
        /// Face up.
        card: Card,
    },
    /// The up card, or a draw.
    DealerCard {
        /// Face up.
        card: Card,
    },
    /// The dealer took a second card, face down.
    HoleDealt,
    /// 0 chips for a seat that declines.
    Insured {
        /// Who answered the offer of insurance.
        seat: Seat,
        /// Half the bet, or 0.
        chips: Chips,
    },
    /// The dealer looked at the hole card, and has no natural.
    Peeked,
    /// A seat chose to keep a hand as it is.
    Stood {
        /// Who takes no more cards.
        seat: Seat,
        /// Its place in [`Player::hands`].
        hand: u8,
    },
    /// A hand's bet was doubled. Its last card follows.
    Doubled {
        /// Who doubled.
        seat: Seat,
        /// Its place in [`Player::hands`].
        hand: u8,
    },
    /// The hand's second card becomes the next hand.
    Split {
        /// Who split.
        seat: Seat,
        /// The pair's place in [`Player::hands`].
        hand: u8,
    },
    /// A seat gave up its only hand for half the bet.
    Surrendered {
        /// Who gave up.
        seat: Seat,
    },
    /// A hand went over 21, and has lost.
    Bust {
        /// Who went over 21.
        seat: Seat,
        /// Its place in [`Player::hands`].
        hand: u8,
    },
    /// The dealer turned the face-down card.
    HoleShown {
        /// The hole card, which nobody had seen.
        card: Card,
    },
    /// The bets are paid, and the round is over.
    Settled,
}

/// All that one viewer may know of a hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// `None` for a spectator.
    pub seat: Option<Seat>,
    /// What every viewer sees alike.
    pub table: Table,
    /// The scores, once the round is over.
    pub result: Option<Vec<i64>>,
}

impl View {
    /// Whether the hand waits for this viewer. Never for a spectator.
    pub fn is_my_turn(&self) -> bool {
        self.seat.is_some_and(|seat| self.table.waiting.contains(seat))
    }

    /// The viewer's own chips and hands; `None` for a spectator.
    pub fn player(&self) -> Option<&Player> {
        self.table.players.get(usize::from(self.seat?))
    }

    /// The bets open to the seat now: the even numbers in this range.
    pub fn bets(&self) -> Option<RangeInclusive<Chips>> {
        if !self.is_my_turn() || self.table.phase != Phase::Betting {
            return None;
        }
        let player = self.player()?;
        let Rules { min_bet, max_bet, .. } = self.table.rules;
        Some(min_bet..=max_bet.min(player.stack / 2 * 2)).filter(|range| !range.is_empty())
    }

    /// Every legal move but the bets.
    pub fn plain_moves(&self) -> Vec<Move> {
        let legal = |mv: &Move| self.seat.is_some_and(|seat| self.table.judge(seat, *mv).is_ok());
        Move::PLAIN.into_iter().filter(legal).collect()
    }

    pub(super) fn is_sound(&self) -> bool {
        let table = &self.table;
        let seats = self.table.players.len();
        let player_fits = |player: &Player| {
            let amounts = player.hands.iter().map(|hand| hand.bet);
            amounts.chain([player.stack, player.insurance]).all(|chips| chips <= 4 * MOST_CHIPS)
        };
        let hands = table.players.iter().flat_map(|player| &player.hands);
        table.rules.validate().is_ok()
            && (1..=6).contains(&seats)
            && self
                .seat
                .into_iter()
                .chain(table.waiting.iter())
                .all(|seat| usize::from(seat) < seats)
            && table.players.iter().all(player_fits)
            && hands.flat_map(|hand| &hand.cards).chain(&table.dealer).all(|card| !card.is_joker())
            && usize::from(table.shoe) <= table.rules.shoe_size()
            && self.result.as_ref().is_none_or(|scores| scores.len() == seats)
    }
}
