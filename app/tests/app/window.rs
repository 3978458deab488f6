//! One copy of the real program, driven by the names that a screen reader would give.

use std::net::{SocketAddr, UdpSocket};
use std::path::Path;
use std::time::{Duration, Instant};

use egui::Role;
use egui::accesskit::Toggled;
use egui_kittest::kittest::{AccessKitNode, NodeT, Queryable};
use egui_kittest::{Harness, Node};
use paiyou::i18n::Language;
use paiyou::shell::{App, Launch, Start};
use paiyou::table::MAIN_SHORTCUT;
use paiyou::tr;

/// Only a test that has hung waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

pub(crate) struct Window(pub(crate) Harness<'static, Option<App>>);

pub(crate) fn any_port() -> SocketAddr {
    "127.0.0.1:0".parse().unwrap()
}

pub(crate) fn free_port() -> SocketAddr {
    UdpSocket::bind(any_port()).unwrap().local_addr().unwrap()
}

/// A player who has been here before, and wants no pauses.
pub(crate) fn write_profile(data_dir: &Path, nickname: &str) {
    let learnt: Vec<_> = paiyou::games::all().iter().map(|game| game.family).collect();
    let profile = serde_json::json!({"version": 1, "nickname": nickname, "pace": "instant", "bot_skill": "easy",
        "learnt": learnt, "aids": {"complete": false}, "appearance": {"reduced_motion": true}});
    std::fs::create_dir_all(data_dir.join("profiles/1")).unwrap();
    std::fs::write(data_dir.join("profiles/1/profile.json"), profile.to_string()).unwrap();
}

/// Runs all the windows until something holds.
pub(crate) fn until(
    windows: &mut [Window],
    what: &str,
    mut holds: impl FnMut(&mut [Window]) -> bool,
) {
    let started = Instant::now();
    loop {
        for window in windows.iter_mut() {
            window.0.step();
        }
        if holds(windows) {
            return;
        }
        assert!(
            started.elapsed() < PATIENCE,
            "no {what} among {:#?}",
            windows.iter().map(Window::texts).collect::<Vec<_>>()
        );
        std::thread::sleep(Duration::from_millis(2));
    }
}

fn presses_id() -> egui::Id {
    egui::Id::unique("presses")
}

fn click_if_there(node: Option<Node<'_>>) {
    if let Some(node) = node {
        node.click();
    }
}

impl Window {
    pub(crate) fn open(data_dir: &Path, start: Start, listen: SocketAddr) -> Window {
        let launch = Launch {
            data_dir: data_dir.to_owned(),
            language: Some(Language::En),
            start,
            listen,
            devices: false,
        };
        let frame = move |ui: &mut egui::Ui, app: &mut Option<App>| match app {
            // The fonts that it installs are there from the next frame.
            None => *app = Some(App::new(ui.ctx(), launch.clone())),
            Some(app) => {
                let is_pressed = ui.input(|input| input.pointer.any_pressed());
                ui.data_mut(|data| {
                    *data.get_temp_mut_or(presses_id(), 0) += usize::from(is_pressed)
                });
                app.catch_up();
                app.show(ui);
            }
        };
        Window(
            Harness::builder()
                .with_size([1180.0, 700.0])
                .with_step_dt(0.1)
                .build_ui_state(frame, None),
        )
    }

    /// How often a button of the mouse has gone down in this window.
    pub(crate) fn presses(&self) -> usize {
        self.0.ctx.data(|data| data.get_temp(presses_id())).unwrap_or(0)
    }

    /// Clicks, and returns the text that this puts on the clipboard.
    pub(crate) fn copy_by(&mut self, name: &str) -> String {
        self.wait_for(name);
        self.0.run_steps(6);
        let pos = self.button(name).unwrap().rect().center();
        let button = egui::PointerButton::Primary;
        let press = |pressed| egui::Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Default::default(),
        };
        self.0.input_mut().events.extend([
            egui::Event::PointerMoved(pos),
            press(true),
            press(false),
        ]);
        self.0.step();
        match &self.0.output().platform_output.commands[..] {
            [egui::OutputCommand::CopyText(text)] => text.clone(),
            other => panic!("{name} gave {other:?}, among {:?}", self.texts()),
        }
    }

    pub(crate) fn texts(&self) -> Vec<String> {
        let nodes = self.0.root().children_recursive().map(|node| node.accesskit_node());
        nodes.filter_map(|node| node.label().or(node.value())).collect()
    }

    pub(crate) fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }

    pub(crate) fn wait_for(&mut self, text: &str) {
        until(std::slice::from_mut(self), text, |it| it[0].shows(text));
    }

    /// Deals are random, and a hand that cannot beat the last play is offered no hint.
    pub(crate) fn has_the_turn(&self) -> bool {
        self.shows(&tr!("table-hint")) || self.shows(&tr!("table-cannot-beat"))
    }

    pub(crate) fn wait_for_the_turn(&mut self) {
        until(std::slice::from_mut(self), "turn", |it| it[0].has_the_turn());
    }

    fn enabled(&self, wanted: impl Fn(&AccessKitNode<'_>) -> bool) -> Option<Node<'_>> {
        self.0
            .root()
            .children_recursive()
            .filter(|it| !it.accesskit_node().is_disabled() && wanted(&it.accesskit_node()))
            .last()
    }

    fn button(&self, name: &str) -> Option<Node<'_>> {
        self.enabled(|node| node.role() != Role::Label && node.label().as_deref() == Some(name))
    }

    pub(crate) fn click(&mut self, name: &str) {
        until(std::slice::from_mut(self), name, |it| it[0].button(name).is_some());
        // A dialog finds its place in its first frames.
        self.0.run_steps(3);
        self.button(name).unwrap().click();
        self.0.run_steps(2);
    }

    pub(crate) fn open_account(&mut self) {
        self.0.key_press_modifiers(egui::Modifiers::COMMAND, egui::Key::U);
        self.0.run_steps(2);
    }

    pub(crate) fn fill(&mut self, field: &str, text: &str) {
        let is_field = |node: &AccessKitNode<'_>| {
            node.is_text_input() && node.label().as_deref() == Some(field)
        };
        until(std::slice::from_mut(self), field, |it| it[0].enabled(is_field).is_some());
        self.0.run_steps(3);
        self.enabled(is_field).unwrap().click();
        self.0.step();
        self.0.key_press_modifiers(egui::Modifiers::COMMAND, egui::Key::A);
        self.0.event(egui::Event::Text(text.to_owned()));
        self.0.step();
    }

    pub(crate) fn picked_cards(&self) -> Vec<String> {
        let cards = self.0.query_all_by_role(Role::CheckBox).map(|card| card.accesskit_node());
        cards
            .filter(|card| card.toggled() == Some(Toggled::True))
            .filter_map(|card| card.label())
            .collect()
    }

    pub(crate) fn sees_result(&self) -> bool {
        self.button(&tr!("table-see-table")).is_some()
    }

    /// Clicks those of `cards` that are in `state`.
    fn click_cards(&mut self, cards: &[String], state: Toggled) {
        for card in cards {
            click_if_there(
                self.enabled(|it| it.toggled() == Some(state) && it.label().as_ref() == Some(card)),
            );
            // Long enough not to be a double click.
            self.0.run_steps(5);
        }
    }

    /// Does the next thing toward a move: asks for a hint, or makes it by clicking its cards down
    /// and up again, and then the main button. Returns how many cards were clicked up.
    pub(crate) fn nudge(&mut self, has_hint: &mut bool) -> usize {
        // A hint to give up is only marked, and not gold.
        let is_main = |node: &AccessKitNode<'_>| {
            node.data().keyboard_shortcut() == Some(MAIN_SHORTCUT)
                || (node.role() == Role::Button && node.is_selected() == Some(true))
        };
        if self.button(&tr!("table-cannot-beat")).is_some() {
            // Long enough not to be a double click.
            self.0.run_steps(5);
            click_if_there(self.button(&tr!("table-cannot-beat")));
            self.0.step();
        }
        if self.sees_result() || self.button(&tr!("table-hint")).is_none() {
            *has_hint = false;
            return 0;
        }
        if !*has_hint || self.enabled(is_main).is_none() {
            click_if_there(self.button(&tr!("table-hint")));
            *has_hint = true;
            self.0.run_steps(4);
            return 0;
        }
        let picked = self.picked_cards();
        self.click_cards(&picked, Toggled::True);
        self.click_cards(&picked, Toggled::False);
        // The table completes a play by itself, and may choose other suits than the hint did.
        let mut spare = self.picked_cards();
        spare.retain(|card| !picked.contains(card));
        self.click_cards(&spare, Toggled::True);
        if !self.sees_result() {
            click_if_there(self.enabled(is_main));
        }
        self.0.step();
        *has_hint = false;
        picked.len()
    }
}

/// Returns how many cards were played by clicking on them.
pub(crate) fn play_hand(windows: &mut [Window]) -> usize {
    let mut hints = vec![false; windows.len()];
    let mut cards = 0;
    until(windows, "result", |windows| {
        cards += windows
            .iter_mut()
            .zip(&mut hints)
            .map(|(window, hint)| window.nudge(hint))
            .sum::<usize>();
        windows.iter().all(Window::sees_result)
    });
    cards
}
