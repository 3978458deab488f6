//! What the real window costs: its launch beside an empty one's, and its repaints at rest.
//!
//! `scripts/desk target/release/examples/window_cost`
#![allow(clippy::unwrap_used, reason = "a step that fails should stop the measurement")]

#[path = "../tour/remote.rs"]
#[allow(dead_code, reason = "the tour uses the rest")]
mod remote;

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use egui::Context;
use paiyou::i18n::{self, Language};
use paiyou::shell::{App, Launch, Start};
use paiyou::{games, tr};

use remote::{Controlled, Remote};

const LAUNCHES: usize = 15;
const REST: Duration = Duration::from_secs(10);

/// Ends the process once its first frame is on the screen.
struct FirstFrame(Option<App>);

impl eframe::App for FirstFrame {
    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        if ui.ctx().cumulative_frame_nr() > 0 {
            std::process::exit(0);
        }
        match &mut self.0 {
            Some(app) => {
                app.logic(&ui.ctx().clone(), frame);
                app.ui(ui, frame);
            }
            None => {
                egui::CentralPanel::default().show(ui, |ui| ui.label(""));
            }
        }
        ui.ctx().request_repaint();
    }
}

fn open(data: &Path, create: impl FnOnce(&Context, Launch) -> Box<dyn eframe::App>) {
    let launch = Launch {
        data_dir: data.to_owned(),
        language: Some(Language::ZhCn),
        start: Start::Home,
        listen: "127.0.0.1:0".parse().unwrap(),
        devices: true,
    };
    let options = eframe::NativeOptions { viewport: App::viewport(&launch), ..Default::default() };
    eframe::run_native("paiyou", options, Box::new(|it| Ok(create(&it.egui_ctx, launch)))).unwrap();
}

fn compare_launches(data: &Path) {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..LAUNCHES {
        for (kind, times) in ["empty", "paiyou"].into_iter().zip(&mut times) {
            let mut launch = Command::new(std::env::current_exe().unwrap());
            let started = Instant::now();
            assert!(launch.arg(kind).arg(data).status().unwrap().success());
            times.push(started.elapsed().as_secs_f64() * 1e3);
        }
    }
    let [empty, ours] =
        times.map(|mut times| *times.select_nth_unstable_by(LAUNCHES / 2, f64::total_cmp).1);
    println!("launch: {ours:.0} ms, an empty window {empty:.0} ms, ratio {:.2}", ours / empty);
}

fn watch_at_rest(ctx: &Context, window: &Remote) {
    let rest = |place: &str| {
        std::thread::sleep(Duration::from_secs(4));
        let frames = ctx.cumulative_frame_nr();
        let cpu = ProcessTime::now();
        std::thread::sleep(REST);
        let frames = ctx.cumulative_frame_nr() - frames;
        let cpu = cpu.elapsed();
        let percent = 100.0 * cpu.div_duration_f64(REST);
        println!("{place}: {frames} repaints in {REST:?}, {percent:.2}% of a core");
    };
    let click_through = |buttons: &[&str]| {
        for button in buttons {
            window.click(&i18n::text(button));
        }
    };
    rest("home");
    window.click(&tr!("home-alone"));
    window.click(&games::all()[0].name());
    window.play(0);
    rest("at one's turn, with no clock");
    click_through(&["leave", "leave-now", "go-back", "home-host", "setup-create"]);
    window.wait_for(&tr!("welcome-fill"));
    rest("waiting for friends");
    click_through(&["leave", "leave-now"]);
    window.wait_for(&tr!("lobby-first-table"));
    rest("in the lobby, hosting");
    click_through(&["lobby-first-table", "setup-open", "welcome-fill"]);
    window.play(0);
    rest("at one's turn, with a clock");
}

fn main() {
    if let [kind, data] = &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        return open(Path::new(data), |ctx, launch| {
            Box::new(FirstFrame((kind == "paiyou").then(|| App::new(ctx, launch))))
        });
    }
    let data = tempfile::tempdir().unwrap();
    let profile = data.path().join("profiles/1");
    std::fs::create_dir_all(&profile).unwrap();
    std::fs::write(profile.join("profile.json"), r#"{"version":1,"nickname":"梅花"}"#).unwrap();
    compare_launches(data.path());
    open(data.path(), |ctx, launch| {
        let remote = Remote::new(ctx, launch.data_dir.clone());
        let ctx = ctx.clone();
        let app = Controlled { app: App::new(&ctx, launch), remote: remote.clone() };
        remote.drive(Language::ZhCn, move |window| watch_at_rest(&ctx, window));
        Box::new(app)
    });
}
