//! Settings. Each takes effect at once.

use egui::{Painter, Rect, Sense, Slider, StrokeKind, Ui, vec2};
use paiyou_netcode::{limits, text};
use paiyou_rules::{Card, Rank, Suit};

use super::dialog::Dialog;
use crate::look::{self, Back, Chrome, Deck, Felt, Speed};
use crate::profile::photos::Slot;
use crate::profile::{Change, Settings};
use crate::screens::action::{Action, Actions, DialogKind};
use crate::screens::pickers;
use crate::screens::state::State;
use crate::screens::widgets::{self, row};
use crate::sound::{Sound, Volumes};
use crate::table::Aids;
use crate::tr;

const ZOOMS: [f32; 5] = [1.0, 1.25, 1.5, 1.75, 2.0];

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Me,
    Look,
    Aids,
    Sound,
}

pub(super) struct SettingsDialog {
    tab: Tab,
    nickname: String,
}

impl SettingsDialog {
    pub(super) fn new(settings: &Settings) -> SettingsDialog {
        SettingsDialog { tab: Tab::Me, nickname: settings.nickname.clone() }
    }

    fn show_name(&mut self, ui: &mut Ui, settings: &Settings, actions: &mut Actions) {
        let field = look::text_field(&mut self.nickname, tr!("nickname"));
        let field = row(ui, tr!("nickname"), |ui| ui.add(field.char_limit(limits::NICKNAME_CHARS)));
        let finished = text::nickname(&self.nickname).filter(|_| !look::is_being_edited(&field));
        let nickname = finished.unwrap_or_else(|| settings.nickname.clone());
        let mut face = settings.face;
        let side = if look::is_phone(ui.ctx()) { look::THUMB } else { 64.0 };
        row(ui, tr!("settings-face"), |ui| pickers::face(ui, side, &mut face));
        if nickname != settings.nickname || face != settings.face {
            actions.push(Action::change(Change::Name { nickname, face }));
        }
    }

    fn show_me(&mut self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions) {
        self.show_name(ui, state.settings(), actions);
        row(ui, String::new(), |ui| {
            if let Some(photo) = state.own_picture(ui.ctx(), Slot::Face) {
                widgets::face(ui, 34.0, 0, Some(&photo));
            }
            if look::secondary_button(ui, tr!("photo-face")).clicked() {
                actions.push(Action::open(DialogKind::Photo(Slot::Face)));
            }
        });
        row(ui, tr!("settings-language"), |ui| pickers::language(ui, actions));
        row(ui, tr!("setup-bots"), |ui| pickers::bot_skill(ui, state.settings(), actions));
        if row(ui, String::new(), |ui| look::secondary_button(ui, tr!("settings-pointers")))
            .clicked()
        {
            actions.push(Action::change(Change::ShowPointersAgain));
            actions.push(Action::toast(tr!("order-done")));
        }
    }
}

/// One of several small pictures, the chosen one framed.
fn picture_picker<T: Copy + PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    all: &[T],
    name: fn(T) -> String,
    paint: fn(&Painter, Rect, T),
) {
    for &choice in all {
        let response = widgets::pressable(ui, vec2(56.0, 76.0), &name(choice), 7.0);
        paint(ui.painter(), response.rect.shrink(4.0), choice);
        if choice == *chosen {
            let frame = (2.5, look::theme(ui.ctx()).accent);
            ui.painter().rect_stroke(response.rect, 7.0, frame, StrokeKind::Inside);
        }
        if response.on_hover_text(name(choice)).clicked() {
            *chosen = choice;
        }
    }
}

fn show_look(ui: &mut Ui, settings: &Settings, actions: &mut Actions) {
    let mut appearance = settings.appearance;
    let chromes = Chrome::ALL.iter().map(|it| (*it, it.name()));
    row(ui, tr!("settings-chrome"), |ui| look::segmented(ui, &mut appearance.chrome, chromes));
    row(ui, tr!("settings-felt"), |ui| {
        picture_picker(ui, &mut appearance.felt, Felt::ALL, Felt::name, |painter, rect, felt| {
            look::paint_table(painter, rect, 8.0, 3.0, felt);
        });
    });
    row(ui, tr!("settings-back"), |ui| {
        picture_picker(ui, &mut appearance.back, Back::ALL, Back::name, |painter, rect, back| {
            look::paint_back(painter, rect, back, None);
        });
        if look::secondary_button(ui, tr!("settings-back-photo")).clicked() {
            actions.push(Action::open(DialogKind::Photo(Slot::Back)));
        }
    });
    row(ui, tr!("settings-deck"), |ui| {
        look::segmented(ui, &mut appearance.deck, Deck::ALL.iter().map(|it| (*it, it.name())));
    });
    row(ui, String::new(), |ui| {
        for (rank, suit) in [(Rank::King, Suit::Hearts), (Rank::Seven, Suit::Spades)] {
            let (rect, _) = ui.allocate_exact_size(vec2(30.0, 42.0), Sense::hover());
            look::paint_sample(ui.painter(), rect, Card::new(rank, suit), appearance.deck);
        }
        ui.checkbox(&mut appearance.four_colours, tr!("settings-four-colours"))
    });
    row(ui, tr!("settings-speed"), |ui| {
        look::segmented(ui, &mut appearance.speed, Speed::ALL.iter().map(|it| (*it, it.name())));
        if look::is_phone(ui.ctx()) {
            ui.end_row();
        }
        ui.checkbox(&mut appearance.reduced_motion, tr!("settings-reduced-motion"));
    });
    if appearance != settings.appearance {
        actions.push(Action::change(Change::Appearance(appearance)));
    }
    if look::is_phone(ui.ctx()) {
        return;
    }
    let mut zoom = settings.zoom;
    let sizes = ZOOMS.map(|size| (size, format!("{}%", size * 100.0)));
    if row(ui, tr!("settings-size"), |ui| look::segmented(ui, &mut zoom, sizes)) {
        actions.push(Action::change(Change::Zoom(zoom)));
    }
}

fn show_aids(ui: &mut Ui, before: Aids, actions: &mut Actions) {
    let mut aids = before;
    let switches = [
        (&mut aids.sweep, tr!("aid-sweep"), tr!("aid-sweep-about")),
        (&mut aids.complete, tr!("aid-complete"), tr!("aid-complete-about")),
        (&mut aids.dim, tr!("aid-dim"), tr!("aid-dim-about")),
        (&mut aids.raise, tr!("aid-raise"), tr!("aid-raise-about")),
        (&mut aids.one_pass_button, tr!("aid-pass"), tr!("aid-pass-about")),
        (&mut aids.play_last, tr!("aid-last"), tr!("aid-last-about")),
    ];
    for (is_on, name, about) in switches {
        ui.horizontal_wrapped(|ui| {
            ui.checkbox(is_on, name);
            look::muted(ui, about);
        });
    }
    ui.separator();
    look::muted(ui, tr!("aid-no-hints"));
    if aids != before {
        actions.push(Action::change(Change::Aids(aids)));
    }
}

fn show_sound(ui: &mut Ui, before: Volumes, actions: &mut Actions) {
    let mut volumes = before;
    let sliders = [
        (tr!("settings-effects"), &mut volumes.effects),
        (tr!("settings-music"), &mut volumes.music),
        (tr!("settings-voice"), &mut volumes.voice),
    ];
    for (name, volume) in sliders {
        let slider =
            row(ui, name.clone(), |ui| ui.add(Slider::new(volume, 0.0..=1.0).show_value(false)));
        slider.widget_info(|| egui::WidgetInfo::slider(true, (*volume).into(), &name));
        if slider.drag_stopped() {
            actions.push(Action::Sound(Sound::Pair.into()));
        }
    }
    row(ui, String::new(), |ui| ui.checkbox(&mut volumes.muted, tr!("menu-mute")));
    if volumes != before {
        actions.push(Action::change(Change::Volumes(volumes)));
    }
}

impl Dialog for SettingsDialog {
    fn title(&self) -> String {
        tr!("settings")
    }

    fn width(&self) -> f32 {
        600.0
    }

    fn body(&mut self, ui: &mut Ui, state: &State<'_>, actions: &mut Actions) {
        ui.set_min_height(390.0);
        let tabs = [
            (Tab::Me, tr!("settings-me")),
            (Tab::Look, tr!("settings-look")),
            (Tab::Aids, tr!("settings-aids")),
            (Tab::Sound, tr!("settings-sound")),
        ];
        look::segmented(ui, &mut self.tab, tabs);
        ui.separator();
        match self.tab {
            Tab::Me => self.show_me(ui, state, actions),
            Tab::Look => show_look(ui, state.settings(), actions),
            Tab::Aids => show_aids(ui, state.settings().aids, actions),
            Tab::Sound => show_sound(ui, state.settings().volumes, actions),
        }
    }
}
