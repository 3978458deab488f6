//! Any game's table with bots on its chairs, for looking at: `cargo run --example gallery -- tractor`.
//!
//! The bottom chair is yours. F2 has a bot make your move, and F3 deals the next seed.

use clap::Parser;
use egui::Key;
use paiyou::games::{self, GameEntry, Rehearsal, Staging};
use paiyou::i18n::{self, Language};
use paiyou::look::{self, Appearance};
use paiyou::sound::{Speaker, Volumes};
use paiyou::table::{AnyTable, Clock, TableIntent};
use paiyou_bots::Level;
use paiyou_rules::Status;

const BOT_SECONDS: f64 = 0.9;

#[derive(Parser)]
struct Options {
    game: String,
    #[arg(long, default_value = "zh-CN")]
    lang: Language,
    /// The house rules, as JSON.
    #[arg(long, default_value = "{}")]
    rules: String,
    /// The referee's `start`, as JSON.
    #[arg(long)]
    start: Option<String>,
    /// The first cards of the deck.
    #[arg(long, default_value = "")]
    top: String,
    /// The appearance, as JSON.
    #[arg(long, default_value = "{}")]
    looks: String,
    /// A line of chat for every chair to say.
    #[arg(long)]
    say: Option<String>,
    #[arg(long)]
    music: bool,
    #[arg(long)]
    seats: Option<u8>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value = "normal")]
    level: Level,
    /// Moves to make first, such as "0 bid 3;1 pass". A bare number is that many steps by bots.
    #[arg(long, default_value = "")]
    moves: String,
    /// Nobody moves by themselves.
    #[arg(long)]
    still: bool,
    #[arg(long)]
    spectate: bool,
    #[arg(long)]
    pointers: bool,
    /// Shows the chairs before the first deal.
    #[arg(long)]
    chairs: bool,
    /// Shows the house rules and the rules page.
    #[arg(long)]
    page: bool,
    #[arg(long, default_value_t = 1.0)]
    zoom: f32,
    #[arg(long, default_value_t = 1024.0)]
    width: f32,
    #[arg(long, default_value_t = 584.0)]
    height: f32,
}

struct Gallery {
    options: Options,
    game: &'static GameEntry,
    rules: serde_json::Value,
    hand: Rehearsal,
    table: Box<dyn AnyTable>,
    speaker: Speaker,
    moved_at: f64,
}

fn deal(game: &GameEntry, rules: &serde_json::Value, options: &Options) -> Option<Rehearsal> {
    let mut hand = game.rehearse_from(&Staging {
        rules: rules.clone(),
        start: options.start.as_deref().map(serde_json::from_str).transpose().ok()?,
        seats: options.seats.unwrap_or(game.default_seats),
        seed: options.seed,
        top: paiyou_rules::parse_cards(&options.top).ok()?,
    })?;
    hand.level = options.level;
    hand.viewer = if options.spectate { None } else { Some(0) };
    Some(hand)
}

impl Gallery {
    fn new(options: Options) -> Result<Gallery, Box<dyn std::error::Error>> {
        let game = games::find(&options.game).ok_or("no such game")?;
        let rules = serde_json::from_str(&options.rules)?;
        let mut hand = deal(game, &rules, &options).ok_or("that hand cannot be dealt")?;
        hand.run(&options.moves)?;
        let mut table = game.new_table();
        if !options.chairs {
            hand.feed(&mut *table, options.moves.is_empty());
        }
        let speaker = Speaker::new(Volumes::default());
        speaker.set_music(options.music);
        Ok(Gallery { options, game, rules, hand, table, speaker, moved_at: 0.0 })
    }

    fn show_table(&mut self, ui: &mut egui::Ui) {
        let now = ui.input(|input| input.time);
        let mut around = self.hand.surroundings();
        let clock = Clock {
            seconds_left: (30.0 - (now - self.moved_at) as f32).max(0.0),
            seconds_total: 30.0,
        };
        around.clocks = around.waiting.iter().map(|seat| (seat, clock)).collect();
        around.pointers = self.options.pointers;
        for (sitter, chair) in around.chairs.iter_mut().flatten().zip(0..) {
            sitter.bubble.clone_from(&self.options.say);
            sitter.is_owner = chair == 0;
            if sitter.bot.is_some() {
                sitter.face = look::bot_face(chair);
                sitter.nickname = look::face_name(sitter.face);
            }
        }
        if self.options.chairs {
            around.seat_chairs.clear();
            around.manages_bots = true;
            for sitter in around.chairs.iter_mut().flatten() {
                sitter.ready = sitter.bot.is_some();
            }
            for chair in around.chairs.iter_mut().skip(2).step_by(2) {
                *chair = None;
            }
        }
        let mut moved = false;
        let mut again = ui.input(|input| input.key_pressed(Key::F3));
        for intent in self.table.show(ui, &around) {
            match intent {
                TableIntent::Move(mv) => match self.hand.apply(0, &mv) {
                    Ok(()) => moved = true,
                    Err(code) => self.table.refused(code),
                },
                intent => again |= intent == TableIntent::Ready(true),
            }
        }
        for cue in self.table.take_cues() {
            self.speaker.play(cue);
        }
        let pause = match self.hand.status() {
            _ if self.options.still || self.options.chairs || self.hand.is_viewers_turn() => None,
            Status::Waiting(_) => Some(BOT_SECONDS),
            Status::Stepping { pause_ms, .. } => Some(f64::from(pause_ms) / 1000.0),
            Status::Over => None,
        };
        let wait = pause.map(|pause| self.moved_at + pause - now);
        if wait.is_some_and(|wait| wait <= 0.0) || ui.input(|input| input.key_pressed(Key::F2)) {
            self.hand.step();
            moved = true;
        }
        if again {
            self.options.seed += 1;
            if let Some(hand) = deal(self.game, &self.rules, &self.options) {
                self.hand = hand;
                self.options.chairs = false;
            }
        }
        if moved || again {
            self.hand.feed(&mut *self.table, true);
            self.moved_at = now;
            ui.ctx().request_repaint();
        } else if let Some(wait) = wait {
            ui.ctx().request_repaint_after_secs(wait as f32);
        }
    }
}

impl eframe::App for Gallery {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        if !self.options.page {
            return self.show_table(ui);
        }
        look::surface(ui).show(ui, |ui| {
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                self.game.edit_rules(ui, &mut self.rules);
                look::muted(ui, self.game.describe_rules(&self.rules));
                self.game.show_rules_page(ui);
            })
        });
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let options = Options::parse();
    i18n::set_language(options.lang);
    let viewport =
        egui::ViewportBuilder::default().with_inner_size([options.width, options.height]);
    let looks: Appearance = serde_json::from_str(&options.looks)?;
    let zoom = options.zoom;
    let gallery = Gallery::new(options)?;
    let window = eframe::NativeOptions { viewport, ..Default::default() };
    let start: eframe::AppCreator<'_> = Box::new(|creation| {
        look::install(&creation.egui_ctx, &looks);
        creation.egui_ctx.set_zoom_factor(zoom);
        Ok(Box::new(gallery))
    });
    Ok(eframe::run_native("Paiyou gallery", window, start)?)
}
