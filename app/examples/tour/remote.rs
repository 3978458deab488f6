//! Drives a real window from another thread, by the names that a screen reader would give.

use std::collections::VecDeque;
use std::panic::AssertUnwindSafe;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::thread::sleep;
use std::time::{Duration, Instant};

use egui::accesskit::{Node, Role};
use egui::{Context, Event, Key, Modifiers, PointerButton, pos2};
use paiyou::i18n::{self, Language};
use paiyou::shell::App;
use paiyou::table::MAIN_SHORTCUT;
use paiyou::tr;

#[derive(Clone)]
pub(crate) struct Remote {
    ctx: Context,
    folder: PathBuf,
    nodes: Arc<Mutex<Vec<Node>>>,
    /// A list for each frame.
    events: Arc<Mutex<VecDeque<Vec<Event>>>>,
}

pub(crate) struct Controlled {
    pub(crate) app: App,
    pub(crate) remote: Remote,
}

impl eframe::App for Controlled {
    /// Not the app's own, which would shrink the window to leave room for a taskbar.
    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        self.app.catch_up();
    }

    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        self.app.ui(ui, frame);
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut egui::RawInput) {
        ctx.enable_accesskit();
        input.focused = true;
        input.events.extend(self.remote.events.lock().unwrap().pop_front().unwrap_or_default());
    }

    fn output_hook(&mut self, _: &Context, output: &mut egui::FullOutput) {
        if let Some(update) = &output.platform_output.accesskit_update {
            *self.remote.nodes.lock().unwrap() =
                update.nodes.iter().map(|(_, node)| node.clone()).collect();
        }
    }
}

fn is_named(node: &Node, name: &str) -> bool {
    [node.label(), node.placeholder(), node.value()].contains(&Some(name))
}

impl Remote {
    pub(crate) fn new(ctx: &Context, folder: PathBuf) -> Remote {
        Remote { ctx: ctx.clone(), folder, nodes: Arc::default(), events: Arc::default() }
    }

    /// Runs `steps` on a thread of their own, and then ends the process.
    pub(crate) fn drive(self, language: Language, steps: impl FnOnce(&Remote) + Send + 'static) {
        std::thread::spawn(move || {
            i18n::set_language(language);
            let driven = std::panic::catch_unwind(AssertUnwindSafe(|| steps(&self)));
            std::process::exit(i32::from(driven.is_err()));
        });
    }

    fn frames(&self, count: u64) {
        let until = self.ctx.cumulative_frame_nr() + count;
        while self.ctx.cumulative_frame_nr() < until {
            self.ctx.request_repaint();
            sleep(Duration::from_millis(10));
        }
    }

    fn send(&self, events: impl IntoIterator<Item = Event>) {
        self.events.lock().unwrap().push_back(events.into_iter().collect());
        self.frames(2);
    }

    /// The uppermost on the screen.
    fn find(&self, wanted: impl Fn(&Node) -> bool) -> Option<Node> {
        let nodes = self.nodes.lock().unwrap();
        let found = nodes.iter().filter(|node| !node.is_disabled() && wanted(node));
        found.min_by_key(|node| node.bounds().map(|bounds| bounds.y0 as i32)).cloned()
    }

    fn until<T>(&self, what: &str, look: impl Fn() -> Option<T>) -> T {
        let started = Instant::now();
        loop {
            if let Some(found) = look() {
                return found;
            }
            if started.elapsed() > Duration::from_secs(180) {
                self.picture("stuck");
                panic!("waited in vain for {what}");
            }
            sleep(Duration::from_millis(100));
        }
    }

    pub(crate) fn wait_for(&self, name: &str) {
        self.until(name, || self.find(|node| is_named(node, name)));
    }

    pub(crate) fn wait_until_gone(&self, name: &str) {
        self.until(name, || self.find(|node| is_named(node, name)).is_none().then_some(()));
    }

    fn press(&self, node: &Node) {
        let bounds = node.bounds().unwrap();
        let pos = pos2((bounds.x0 + bounds.x1) as f32 / 2.0, (bounds.y0 + bounds.y1) as f32 / 2.0);
        let button = |pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.send([Event::PointerMoved(pos)]);
        // In one frame, or on a slow machine it would be a long press.
        self.send([button(true), button(false)]);
        self.send([Event::PointerGone]);
    }

    fn control(&self, name: &str) -> Option<Node> {
        self.find(|node| {
            !matches!(node.role(), Role::Label | Role::TextRun | Role::Image)
                && is_named(node, name)
        })
    }

    pub(crate) fn click(&self, name: &str) {
        self.until(name, || self.control(name));
        self.frames(2);
        self.press(&self.until(name, || self.control(name)));
    }

    /// The one furthest to the right, of those with this name.
    pub(crate) fn click_last(&self, name: &str) {
        let last = self.until(name, || {
            let nodes = self.nodes.lock().unwrap();
            let found = nodes.iter().filter(|it| it.role() == Role::Button && is_named(it, name));
            found.max_by_key(|node| node.bounds().map(|bounds| bounds.x0 as i32)).cloned()
        });
        self.press(&last);
    }

    pub(crate) fn fill(&self, field: &str, text: &str) {
        self.click(field);
        self.send([Event::Text(text.to_owned())]);
    }

    pub(crate) fn paste(&self, text: &str) {
        self.send([Event::Paste(text.to_owned())]);
    }

    pub(crate) fn key(&self, key: Key) {
        self.key_with(key, Modifiers::NONE);
    }

    pub(crate) fn shortcut(&self, key: Key) {
        self.key_with(key, Modifiers::COMMAND);
    }

    fn key_with(&self, key: Key, modifiers: Modifiers) {
        self.send([true, false].map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        }));
    }

    /// Makes so many of Hint's moves, and stops with the next one picked; or at the result.
    pub(crate) fn play(&self, moves: usize) {
        let hint = tr!("table-hint");
        let result = tr!("table-see-table");
        for made in 0..=moves {
            self.until(&hint, || {
                if let Some(pass) = self.control(&tr!("table-cannot-beat")) {
                    self.press(&pass);
                }
                self.control(&hint).or(self.control(&result))
            });
            while let Some(pointer) =
                self.control(&tr!("table-tip-next")).or(self.control(&tr!("table-tip-done")))
            {
                self.press(&pointer);
            }
            let Some(button) = self.control(&hint) else { return };
            self.press(&button);
            sleep(Duration::from_millis(300));
            let main = self.find(|node| {
                let is_hinted = node.role() == Role::Button && node.is_selected() == Some(true);
                is_hinted || node.keyboard_shortcut() == Some(MAIN_SHORTCUT)
            });
            if let Some(main) = main
                && made < moves
                && self.control(&result).is_none()
            {
                self.press(&main);
            }
        }
    }

    pub(crate) fn picture(&self, name: &str) {
        // For what is in motion to come to rest.
        sleep(Duration::from_millis(1_200));
        self.frames(2);
        let mut import = std::process::Command::new("import");
        import
            .args(["-window", "root", "-quality", "72"])
            .arg(self.folder.join(name).with_extension("webp"));
        assert!(import.status().unwrap().success());
    }

    /// Takes a picture, and closes what it shows.
    pub(crate) fn dialog(&self, name: &str) {
        self.picture(name);
        self.key(Key::Escape);
    }
}
