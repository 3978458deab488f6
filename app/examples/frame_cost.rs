//! What a frame of each game's fullest table costs the processor: layout, shapes and tessellation.
//!
//! `cargo run --release --example frame_cost`. Bots play whole hands on a table of 1366 by 712
//! points, with every motion on and a move every 20 frames. The first hand is counted too, so the
//! figures include drawing each card's picture for the first time. No window is opened.
//! An argument sets the least number of frames for each game.

use std::time::{Duration, Instant};

use egui::{Context, Pos2, RawInput, Rect, vec2};
use paiyou::games::{self, GameEntry};
use paiyou::i18n::{self, Language};
use paiyou::look::{self, Appearance};
use paiyou::table::Clock;
use paiyou_rules::Status;

const USUAL_FRAMES: usize = 12_000;
const FRAMES_A_MOVE: usize = 20;
/// Long enough for the result sheet to open.
const FRAMES_AT_THE_END: usize = 180;

/// The cost of each frame, cheapest first.
fn measure(game: &GameEntry, frames: usize) -> Option<Vec<Duration>> {
    let ctx = Context::default();
    let mut table = game.new_table();
    look::install(&ctx, &Appearance::default());
    let mut costs = Vec::new();
    let mut seed = 0;
    while costs.len() < frames.max(1) {
        seed += 1;
        let mut hand = game.rehearse(&serde_json::json!({}), *game.seats.end(), seed)?;
        loop {
            hand.feed(&mut *table, true);
            let mut around = hand.surroundings();
            let over = hand.status() == Status::Over;
            let clock = Clock { seconds_left: 20.0, seconds_total: 30.0 };
            around.clocks = around.waiting.iter().map(|seat| (seat, clock)).collect();
            for _ in 0..if over { FRAMES_AT_THE_END } else { FRAMES_A_MOVE } {
                let input = RawInput {
                    screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1366.0, 712.0))),
                    time: Some(costs.len() as f64 / 60.0),
                    ..RawInput::default()
                };
                let start = Instant::now();
                let mut output = ctx.run_ui(input, |ui| drop(table.show(ui, &around)));
                let shapes = std::mem::take(&mut output.shapes);
                std::hint::black_box(ctx.tessellate(shapes, output.pixels_per_point));
                costs.push(start.elapsed());
                output.textures_delta.clear();
            }
            if over {
                break;
            }
            hand.step();
        }
    }
    costs.sort();
    Some(costs)
}

fn main() -> Result<(), &'static str> {
    let frames = match std::env::args().nth(1) {
        Some(number) => number.parse().map_err(|_| "the argument is a number of frames")?,
        None => USUAL_FRAMES,
    };
    i18n::set_language(Language::ZhCn);
    println!("| game | seats | frames | median, ms | 99th percentile, ms | worst, ms |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for game in games::all() {
        let costs = measure(game, frames).ok_or("a game could not be dealt")?;
        let at = |percent: usize| costs[(costs.len() - 1) * percent / 100].as_secs_f64() * 1000.0;
        let id = game.id;
        let seats = game.seats.end();
        let frames = costs.len();
        println!("| {id} | {seats} | {frames} | {:.2} | {:.2} | {:.2} |", at(50), at(99), at(100));
    }
    Ok(())
}
