//! What the felt, the result sheet and the log all say of a round.

use paiyou_rules::blackjack::{Fate, Hand, Player, Table};
use paiyou_rules::{Chips, Rank};

use crate::games::words::total_name;
use crate::table::Ink;
use crate::{i18n, tr};

/// What the seat bet before the deal.
pub(super) fn first_bet(player: &Player) -> Option<Chips> {
    player.hands.first().map(|hand| if hand.doubled { hand.bet / 2 } else { hand.bet })
}

/// How each of a seat's hands came out, and its insurance.
pub(super) fn gains(table: &Table, player: &Player) -> Vec<String> {
    let gain = |hand: &Hand| format!("{} {}", standing(hand).1, signed(hand.gain()));
    let mut parts: Vec<String> = player.hands.iter().map(gain).collect();
    if player.insurance > 0 {
        parts.push(insurance_result(table, player));
    }
    parts
}

pub(super) fn insurance_result(table: &Table, player: &Player) -> String {
    format!("{} {}", tr!("blackjack-insurance"), signed(table.insurance_gain(player)))
}

fn signed(chips: i64) -> String {
    if chips == 0 { "0".to_owned() } else { format!("{chips:+}").replace('-', "−") }
}

pub(super) fn dealers_ending(table: &Table) -> String {
    let total = table.dealer_total();
    if table.dealer_has_natural() {
        tr!("blackjack-dealer-natural")
    } else if total.is_bust() {
        tr!("blackjack-dealer-busts")
    } else {
        tr!("blackjack-dealer-ends", total = total.points)
    }
}

/// A hand's total, and its fate once that is known.
pub(super) fn standing(hand: &Hand) -> (Ink, String) {
    let Some(fate) = hand.fate else {
        // Only an ace leaves any doubt.
        let total = hand.total();
        let has_ace = hand.cards.iter().any(|it| it.rank() == Some(Rank::Ace));
        let is_hard = has_ace && !total.soft;
        let name = if is_hard { tr!("game-hard", total = total.points) } else { total_name(total) };
        return (Ink::Plain, name);
    };
    let word = i18n::text(&format!("blackjack-fate-{}", <&str>::from(fate)));
    let with_total = format!("{} {word}", hand.total().points);
    match fate {
        Fate::Natural => (Ink::Gold, word),
        Fate::Won => (Ink::Gold, with_total),
        Fate::Bust => (Ink::Alarm, with_total),
        Fate::Surrendered => (Ink::Plain, word),
        Fate::Pushed | Fate::Lost => (Ink::Plain, with_total),
    }
}
