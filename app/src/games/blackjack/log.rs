//! A round in words.

use paiyou_rules::blackjack::{Fate, Hand, Phase, Player, View};
use paiyou_rules::{Card, Chips};

use super::words::{dealers_ending, first_bet, gains};
use crate::games::words::total_name;
use crate::i18n::card_sign;
use crate::table::{LogLine, Surroundings};
use crate::tr;

pub(super) fn log(view: &View, around: &Surroundings) -> Vec<LogLine> {
    let table = &view.table;
    let mut lines = Vec::new();
    let of_each_seat = |words: &dyn Fn(&Player) -> Vec<String>| -> Vec<LogLine> {
        let of_seat = |(seat, player)| {
            words(player).into_iter().map(move |what| LogLine::of(around.nickname(seat), what))
        };
        (0..).zip(&table.players).flat_map(of_seat).collect()
    };
    lines.push(LogLine::heading(tr!("game-move-bet")));
    let bet = |chips: Chips| tr!("blackjack-bet-for", chips = chips);
    lines.extend(of_each_seat(&|player| Vec::from_iter(first_bet(player).map(bet))));
    let Some(&up) = table.dealer.first() else { return lines };

    lines.push(LogLine::heading(tr!("blackjack-log-up-card", card = card_sign(up))));
    lines.extend(of_each_seat(&|player| Vec::from_iter(insurance(player))));
    lines.extend(of_each_seat(&|player| player.hands.iter().map(|it| play(player, it)).collect()));
    if table.dealer.len() > 1 {
        lines.push(LogLine::heading(tr!("blackjack-dealer-has", total = signs(&table.dealer))));
    }
    if table.phase == Phase::Over {
        lines.push(LogLine::plain(dealers_ending(table)));
        lines.push(LogLine::heading(tr!("poker-log-result")));
        lines.extend(of_each_seat(&|player| vec![gains(table, player).join(" · ")]));
    }
    lines
}

fn signs(cards: &[Card]) -> String {
    cards.iter().copied().map(card_sign).collect::<Vec<_>>().join(" ")
}

fn insurance(player: &Player) -> Option<String> {
    (player.insurance > 0).then(|| format!("{} {}", tr!("blackjack-insurance"), player.insurance))
}

/// A hand's cards and total, and what was done with it.
fn play(player: &Player, hand: &Hand) -> String {
    let mut parts = vec![signs(&hand.cards), total_name(hand.total())];
    if player.hands.len() > 1 {
        parts.insert(0, tr!("blackjack-move-split"));
    }
    if hand.doubled {
        parts.push(tr!("game-move-double"));
    }
    match hand.fate {
        Some(Fate::Bust) => parts.push(tr!("game-bust")),
        Some(Fate::Surrendered) => parts.push(tr!("blackjack-move-surrender")),
        _ if player.has_natural() => parts.push(tr!("blackjack-fate-natural")),
        _ => {}
    }
    parts.join(" · ")
}
