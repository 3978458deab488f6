//! Measures what the house wins from a Blackjack bot, with a fresh shoe for every hand.

use std::collections::HashMap;
use std::error::Error;

use clap::Parser;
use indicatif::ProgressBar;
use paiyou_bots::{Bot, Effort, Level, Luck};
use paiyou_rules::blackjack::{Blackjack, Move, Phase, Rules, Start, View};
use paiyou_rules::{Deal, Events, Game, Mode, Status, Total, Viewer};

/// Only so many cards of the shoe are shuffled to its front. A hand that reaches past them is an error.
const SHUFFLED: usize = 48;

#[derive(Parser)]
struct Options {
    #[arg(long, default_value_t = 100_000_000, value_parser = clap::value_parser!(u64).range(2..))]
    hands: u64,
    /// House rules, as JSON
    #[arg(long, default_value = "{}")]
    rules: String,
    /// normal or expert
    #[arg(long, default_value = "expert")]
    level: Level,
}

/// All that a normal or expert bot decides by: the phase, the dealer's card, the number of hands,
/// and how many cards of each value the hand has.
fn situation(view: &View) -> Option<(bool, u8, usize, u64)> {
    let player = view.player()?;
    let cards = player.active().into_iter().flat_map(|index| &player.hands[index].cards);
    let values = cards.map(|&card| 1 << (5 * Total::pips(card))).sum();
    Some((
        view.table.phase == Phase::Insuring,
        Total::pips(*view.table.dealer.first()?),
        player.hands.len(),
        values,
    ))
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    let rules: Rules = serde_json::from_str(&options.rules)?;
    Blackjack::validate(&rules)?;
    let start = Start { stacks: vec![100 * rules.min_bet], ..Start::default() };
    let mut cards = Blackjack::deck(&rules, &start);
    let mut luck = Luck::new(1);
    let events = &mut Events::ignored();
    let mut decided = HashMap::new();
    let bar = ProgressBar::new(options.hands);
    let mut sum = 0.0;
    let mut squares = 0.0;
    for hand in 0..options.hands {
        for place in 0..SHUFFLED {
            let other = place + luck.below(cards.len() - place);
            cards.swap(place, other);
        }
        let deal = Deal {
            rules: &rules,
            start: &start,
            seats: 1,
            first: 0,
            mode: Mode::Referee,
            cards: &cards,
        };
        let mut game = Blackjack::deal(&deal, events)?;
        game.apply(0, &Move::Bet(rules.min_bet), events)?;
        while let Status::Waiting(_) = game.status() {
            let view = game.view(Viewer::Seat(0));
            let mv = decided
                .entry(situation(&view))
                .or_insert_with(|| Blackjack::choose(&view, options.level, 0, Effort::FULL));
            game.apply(0, &mv.ok_or("the bot has no move")?, events)?;
        }
        while game.status() != Status::Over {
            game.advance(events);
        }
        let View { table, result, .. } = game.view(Viewer::Spectator);
        if usize::from(table.shoe) + SHUFFLED < cards.len() {
            return Err("a hand used more cards than were shuffled".into());
        }
        let loss = -100.0 * result.iter().flatten().sum::<i64>() as f64 / rules.min_bet as f64;
        sum += loss;
        squares += loss * loss;
        if hand.is_multiple_of(1 << 16) {
            bar.set_position(hand);
        }
    }
    bar.finish_and_clear();
    let hands = options.hands as f64;
    let edge = sum / options.hands as f64;
    let margin = 1.96 * ((squares / hands - edge * edge) / (hands - 1.0)).sqrt();
    println!("house edge {edge:.3}% ± {margin:.3}% over {hands} hands");
    Ok(())
}
