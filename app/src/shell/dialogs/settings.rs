//! Settings. Each takes effect at once.

use egui::{Slider, Ui, vec2};
use paiyou_netcode::protocol::ToHost;
use paiyou_netcode::{limits, text};

use super::{Dialog, PhotoDialog};
use crate::look::{self, Back, Chrome, Felt, Speed};
use crate::profile::Settings;
use crate::profile::photos::Slot;
use crate::shell::env::Env;
use crate::shell::widgets::{self, row};
use crate::sound::Sound;
use crate::tr;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Me,
    Look,
    Sound,
}

pub(in crate::shell) struct SettingsDialog {
    tab: Tab,
    nickname: String,
}

impl SettingsDialog {
    pub(in crate::shell) fn new(env: &Env) -> SettingsDialog {
        SettingsDialog { tab: Tab::Me, nickname: env.profile.settings.nickname.clone() }
    }

    fn show_me(&mut self, ui: &mut Ui, env: &mut Env) {
        let settings = &mut env.profile.settings;
        let field = row(ui, tr!("nickname"), |ui| {
            ui.add(
                look::text_field(&mut self.nickname, tr!("nickname"))
                    .char_limit(limits::NICKNAME_CHARS),
            )
        });
        let nickname = text::nickname(&self.nickname)
            .filter(|it| *it != settings.nickname && !field.has_focus());
        let has_new_face =
            row(ui, tr!("settings-face"), |ui| widgets::face_picker(ui, 64.0, &mut settings.face));
        if nickname.map(|nickname| settings.nickname = nickname).is_some() || has_new_face {
            let rename =
                ToHost::Rename { nickname: settings.nickname.clone(), face: settings.face };
            env.send(rename);
        }
        row(ui, String::new(), |ui| {
            env.own_picture(Slot::Face).inspect(|photo| widgets::face(ui, 34.0, 0, Some(photo)));
            look::secondary_button(ui, tr!("photo-face"))
                .clicked()
                .then(|| env.open(PhotoDialog::new(Slot::Face)));
        });
        row(ui, tr!("settings-language"), widgets::language_picker)
            .into_iter()
            .for_each(|it| env.set_language(it));
        row(ui, tr!("setup-bots"), |ui| {
            widgets::skill_picker(ui, &mut env.profile.settings.bot_skill)
        });
        let again = row(ui, String::new(), |ui| {
            look::secondary_button(ui, tr!("settings-pointers")).clicked()
        });
        if again {
            env.profile.settings.learnt.clear();
            env.toast(tr!("order-done"));
        }
    }
}

/// One of several small pictures, the chosen one framed.
fn picture_picker<T: Copy + PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    all: &[T],
    name: fn(T) -> String,
    paint: impl Fn(&egui::Painter, egui::Rect, T),
) {
    for &choice in all {
        let response = widgets::pressable(ui, vec2(56.0, 76.0), &name(choice), 7.0);
        paint(ui.painter(), response.rect.shrink(4.0), choice);
        if choice == *chosen {
            ui.painter().rect_stroke(
                response.rect,
                7.0,
                (2.5, look::theme(ui.ctx()).accent),
                egui::StrokeKind::Inside,
            );
        }
        if response.on_hover_text(name(choice)).clicked() {
            *chosen = choice;
        }
    }
}

fn show_look(ui: &mut Ui, env: &mut Env) {
    let Settings { appearance, zoom, .. } = &mut env.profile.settings;
    row(ui, tr!("settings-chrome"), |ui| {
        look::segmented(ui, &mut appearance.chrome, Chrome::ALL.iter().map(|it| (*it, it.name())))
    });
    row(ui, tr!("settings-felt"), |ui| {
        picture_picker(ui, &mut appearance.felt, Felt::ALL, Felt::name, |painter, rect, felt| {
            look::paint_table(painter, rect, 8.0, 3.0, felt)
        })
    });
    let wants_photo = row(ui, tr!("settings-back"), |ui| {
        picture_picker(ui, &mut appearance.back, Back::ALL, Back::name, |painter, rect, back| {
            look::paint_back(painter, rect, back, None)
        });
        look::secondary_button(ui, tr!("settings-back-photo")).clicked()
    });
    row(ui, String::new(), |ui| {
        ui.checkbox(&mut appearance.four_colours, tr!("settings-four-colours"))
    });
    row(ui, tr!("settings-speed"), |ui| {
        look::segmented(ui, &mut appearance.speed, Speed::ALL.iter().map(|it| (*it, it.name())));
        ui.checkbox(&mut appearance.reduced_motion, tr!("settings-reduced-motion"));
    });
    let sizes = [1.0, 1.25, 1.5, 1.75, 2.0].map(|size: f32| (size, format!("{}%", size * 100.0)));
    row(ui, tr!("settings-size"), |ui| look::segmented(ui, zoom, sizes));
    wants_photo.then(|| env.open(PhotoDialog::new(Slot::Back)));
}

fn show_sound(ui: &mut Ui, env: &mut Env) {
    let volumes = &mut env.profile.settings.volumes;
    let sliders = [
        (tr!("settings-effects"), &mut volumes.effects),
        (tr!("settings-music"), &mut volumes.music),
        (tr!("settings-voice"), &mut volumes.voice),
    ];
    for (name, volume) in sliders {
        let slider =
            row(ui, name.clone(), |ui| ui.add(Slider::new(volume, 0.0..=1.0).show_value(false)));
        slider.widget_info(|| egui::WidgetInfo::slider(true, (*volume).into(), &name));
        slider.drag_stopped().then(|| env.speaker.play(Sound::Pair));
    }
    row(ui, String::new(), |ui| ui.checkbox(&mut volumes.muted, tr!("menu-mute")));
}

impl Dialog for SettingsDialog {
    fn title(&self) -> String {
        tr!("settings")
    }

    fn width(&self) -> f32 {
        600.0
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) {
        ui.set_min_height(390.0);
        look::segmented(
            ui,
            &mut self.tab,
            [
                (Tab::Me, tr!("settings-me")),
                (Tab::Look, tr!("settings-look")),
                (Tab::Sound, tr!("settings-sound")),
            ],
        );
        ui.separator();
        let before = env.profile.settings.clone();
        match self.tab {
            Tab::Me => self.show_me(ui, env),
            Tab::Look => show_look(ui, env),
            Tab::Sound => show_sound(ui, env),
        }
        if before != env.profile.settings {
            ui.ctx().request_repaint();
        }
    }
}
