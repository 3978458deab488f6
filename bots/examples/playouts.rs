//! Prints how many random hands of Dou Dizhu the tables' own rules play in a CPU second,
//! shuffle, deal and bidding included. Every move is chosen uniformly and checked as at a table.

use std::error::Error;
use std::time::Duration;

use cpu_time::ProcessTime;
use paiyou_bots::Luck;
use paiyou_rules::doudizhu::{DouDizhu, Move, Phase, Plays, Ranks, Rules};
use paiyou_rules::{Deal, Events, Game, Mode, NoStart};

const RUN: Duration = Duration::from_secs(3);
const HANDS_PER_LOOK: u64 = 1_000;

fn main() -> Result<(), Box<dyn Error>> {
    let rules = &Rules::default();
    let start = &NoStart {};
    let mut luck = Luck::new(1);
    let mut cards = DouDizhu::deck(rules, start);
    let mut plays = Plays::default();
    let started = ProcessTime::now();
    let mut hands = 0u64;
    let mut moves = 0u64;
    while !hands.is_multiple_of(HANDS_PER_LOOK) || started.elapsed() < RUN {
        luck.shuffle(&mut cards);
        let deal = Deal { rules, start, seats: 3, first: 0, mode: Mode::Live, cards: &cards };
        let mut game: DouDizhu = deal.begin(&mut Events::ignored())?;
        while game.table().phase != Phase::Over {
            let mv = random_move(&game, &mut plays, &mut luck);
            game.apply(game.table().turn, &mv, &mut Events::ignored())?;
            moves += 1;
        }
        std::hint::black_box(game.outcome());
        hands += 1;
    }
    let seconds = started.elapsed().as_secs_f64();
    println!("{hands} hands of {:.1} moves each; hands a CPU second:", moves as f64 / hands as f64);
    println!("{:.0}", hands as f64 / seconds);
    Ok(())
}

fn random_move(game: &DouDizhu, plays: &mut Plays, luck: &mut Luck) -> Move {
    let table = game.table();
    let hand = game.hand_in_turn();
    if table.phase != Phase::Playing {
        return luck.pick(&table.open_calls()).map_or(Move::Pass, Move::from);
    }
    let lead = table.lead();
    plays.fill(Ranks::of(hand), lead, table.rules.kickers);
    let choices = plays.count() + usize::from(lead.is_some());
    plays.get(luck.below(choices)).map_or(Move::Pass, |play| table.move_for(play, hand))
}
