//! Choosing and cropping a photo: from a file, by a drop, by a paste, or from the Camera app.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use egui::{
    Color32, Event, Key, Pos2, Rect, Role, Sense, Slider, StrokeKind, TextureHandle, Ui, Vec2,
    WidgetInfo, vec2,
};
use image::RgbImage;
use paiyou_netcode::store;

use super::{Dialog, Flow, main_and_cancel};
use crate::platform::chooser::{Chooser, NoChooser};
use crate::profile::photos::{self, BadPhoto, Slot};
use crate::shell::env::Env;
use crate::shell::task::Task;
use crate::shell::{pictures, widgets};
use crate::{look, tr, words};

const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0));

pub(in crate::shell) struct PhotoDialog {
    slot: Slot,
    /// A picture dropped on the window has not said what it is for.
    asks_slot: bool,
    choosing: Option<Task<Result<Option<PathBuf>, NoChooser>>>,
    loading: Option<Task<Result<RgbImage, BadPhoto>>>,
    picture: Option<(RgbImage, TextureHandle)>,
    centre: Pos2,
    zoom: f32,
    problem: Option<String>,
    /// Pictures that the Camera app saves after this are offered.
    camera_since: Option<SystemTime>,
}

impl PhotoDialog {
    pub(in crate::shell) fn new(slot: Slot) -> PhotoDialog {
        PhotoDialog {
            slot,
            asks_slot: false,
            choosing: None,
            loading: None,
            picture: None,
            centre: WHOLE.center(),
            zoom: 1.0,
            problem: None,
            camera_since: None,
        }
    }

    pub(in crate::shell) fn dropped(env: &Env, path: PathBuf) -> PhotoDialog {
        let loading = Some(Task::start(&env.ctx, move || photos::read(&path)));
        PhotoDialog { asks_slot: true, loading, ..PhotoDialog::new(Slot::Back) }
    }

    fn take_pictures(&mut self, ui: &Ui) {
        let (dropped, pasted) = ui.input(|input| {
            let path = input.events.iter().find_map(|event| match event {
                Event::Paste(text) => {
                    Some(PathBuf::from(text.trim().trim_matches('"').trim_start_matches("file://")))
                }
                _ => None,
            });
            let picture = input.events.iter().find_map(|it| {
                if let Event::PasteImage(it) = it { Some(it.clone()) } else { None }
            });
            (input.raw.dropped_files.first().map(|file| file.path().to_owned()).or(path), picture)
        });
        let taken = self.camera_since.and_then(|since| newest_in(&camera_roll()?, since));
        if self.camera_since.is_some() {
            self.camera_since = taken.as_ref().map(|(time, _)| *time).or(self.camera_since);
            ui.ctx().request_repaint_after_secs(1.0);
        }
        let chosen =
            Task::finish(&mut self.choosing).unwrap_or(Ok(None)).unwrap_or_else(|NoChooser| {
                self.problem = Some(tr!("chooser-none-photo"));
                None
            });
        if let Some(path) = chosen.or(dropped).or(taken.map(|(_, path)| path)) {
            self.loading = Some(Task::start(ui.ctx(), move || photos::read(&path)));
        } else if let Some(picture) = pasted {
            self.loading = Some(Task::start(ui.ctx(), move || photos::pasted(&picture)));
        }
        match Task::finish(&mut self.loading) {
            Some(Ok(picture)) => {
                let texture = pictures::texture(ui.ctx(), &picture);
                (self.picture, self.centre, self.zoom, self.problem) =
                    (Some((picture, texture)), WHOLE.center(), 1.0, None);
            }
            Some(Err(error)) => self.problem = Some(error.sentence()),
            None => {}
        }
    }

    /// The part that is kept, from 0 to 1 each way.
    fn part(&self, picture: &RgbImage) -> Rect {
        let [width, height] = self.slot.size();
        let share =
            vec2(width as f32 / picture.width() as f32, height as f32 / picture.height() as f32);
        let size = share / share.max_elem() / self.zoom;
        Rect::from_center_size(
            self.centre.clamp((size / 2.0).to_pos2(), WHOLE.max - size / 2.0),
            size,
        )
    }

    fn show_crop(&mut self, ui: &mut Ui, env: &mut Env) {
        let (area, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 270.0), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("photo-crop")));
        let (painter, colours) = (ui.painter_at(area), look::theme(ui.ctx()));
        painter.rect(
            area,
            7.0,
            colours.field,
            (1.0, if response.has_focus() { colours.focus } else { colours.line }),
            StrokeKind::Inside,
        );
        let Some((picture, texture)) = &self.picture else {
            let (present, middle) = (env.own_picture(self.slot), area.center() - vec2(0.0, 20.0));
            match self.slot {
                Slot::Face => look::paint_face(
                    &painter,
                    Rect::from_center_size(middle, Vec2::splat(140.0)),
                    env.profile.settings.face,
                    present.as_ref(),
                ),
                _ => look::paint_back(
                    &painter,
                    Rect::from_center_size(middle, vec2(120.0, 168.0)),
                    env.profile.settings.appearance.back,
                    present.as_ref(),
                ),
            }
            let hint =
                if self.loading.is_some() { tr!("photo-loading") } else { tr!("photo-drop") };
            painter.text(
                area.center_bottom() - vec2(0.0, 28.0),
                egui::Align2::CENTER_CENTER,
                hint,
                look::regular(look::size::BODY),
                colours.muted,
            );
            return;
        };
        let size = vec2(picture.width() as f32, picture.height() as f32);
        let shown = Rect::from_center_size(area.center(), size * (area.size() / size).min_elem());
        let presses = |key| {
            if ui.input(|input| input.key_pressed(key) && input.modifiers.shift) {
                10.0
            } else {
                0.0
            }
        };
        let nudge = vec2(
            presses(Key::ArrowRight) - presses(Key::ArrowLeft),
            presses(Key::ArrowDown) - presses(Key::ArrowUp),
        );
        self.centre = self.part(picture).center() + (response.drag_delta() + nudge) / shown.size();
        let part = self.part(picture);
        let kept = Rect::from_min_max(
            shown.lerp_inside(part.min.to_vec2()),
            shown.lerp_inside(part.max.to_vec2()),
        );
        let corner = if self.slot == Slot::Face { kept.width() / 2.0 } else { 8.0 };
        painter.image(texture.id(), shown, WHOLE, Color32::from_gray(90));
        painter.add(
            egui::epaint::RectShape::filled(kept, corner, Color32::WHITE)
                .with_texture(texture.id(), part),
        );
        painter.rect_stroke(kept, corner, (2.0, look::ON_FELT.gold), StrokeKind::Inside);
        ui.add(Slider::new(&mut self.zoom, 1.0..=5.0).show_value(false).text(tr!("photo-crop")));
    }

    fn finish(&mut self, env: &mut Env, result: Result<(), String>) -> Flow {
        env.reload_pictures();
        self.problem = result.err();
        super::closing(self.problem.is_none())
    }
}

fn camera_roll() -> Option<PathBuf> {
    Some(directories::UserDirs::new()?.picture_dir()?.join("Camera Roll"))
}

fn newest_in(folder: &Path, since: SystemTime) -> Option<(SystemTime, PathBuf)> {
    let files = std::fs::read_dir(folder)
        .ok()?
        .flatten()
        .filter(|file| file.path().extension().is_some_and(|it| it == "jpg"));
    files
        .filter_map(|file| Some((file.metadata().ok()?.modified().ok()?, file.path())))
        .filter(|(time, _)| *time > since)
        .max()
}

/// The default for all card backs takes the single opponents' with it.
fn remove(slot: Slot, profile: &Path) -> std::io::Result<()> {
    let path = slot.path(profile);
    let files = path
        .parent()
        .and_then(|folder| std::fs::read_dir(folder).ok())
        .into_iter()
        .flatten()
        .flatten();
    let is_meant = |file: &std::fs::DirEntry| {
        file.path() == path
            || (slot == Slot::Back && file.file_name().to_string_lossy().starts_with("back-"))
    };
    files.filter(is_meant).try_for_each(|file| std::fs::remove_file(file.path()))
}

impl Dialog for PhotoDialog {
    fn title(&self) -> String {
        match self.slot {
            _ if self.asks_slot => tr!("photo-use"),
            Slot::Face => tr!("photo-face"),
            Slot::Back => tr!("photo-backs"),
            Slot::BackOf(_) | Slot::BackOfBot(_) => tr!("player-back"),
        }
    }

    fn width(&self) -> f32 {
        540.0
    }

    fn body(&mut self, ui: &mut Ui, env: &mut Env) {
        self.take_pictures(ui);
        if self.asks_slot {
            look::segmented(
                ui,
                &mut self.slot,
                [(Slot::Back, tr!("photo-backs")), (Slot::Face, tr!("photo-face"))],
            );
        }
        self.show_crop(ui, env);
        ui.horizontal(|ui| {
            if look::secondary_button(ui, tr!("photo-choose")).clicked() {
                let chooser = Chooser::new();
                self.choosing = Some(Task::start(ui.ctx(), || chooser.open()));
            }
            if cfg!(windows) && look::secondary_button(ui, tr!("photo-camera")).clicked() {
                let opened = std::process::Command::new("explorer.exe")
                    .arg("microsoft.windows.camera:")
                    .spawn();
                (self.camera_since, self.problem) =
                    (Some(SystemTime::now()), opened.err().map(|it| words::io_cause(&it)));
            }
        });
        widgets::error(ui, self.problem.as_ref());
    }

    fn buttons(&mut self, ui: &mut Ui, env: &mut Env) -> Flow {
        let flow = main_and_cancel(ui, tr!("photo-use"), self.picture.is_some(), || {
            let jpeg = self
                .picture
                .as_ref()
                .map(|(picture, _)| photos::cropped(picture, self.part(picture), self.slot));
            let saved =
                store::save_bytes(&self.slot.path(&env.profile.folder), &jpeg.unwrap_or_default());
            self.finish(env, saved.map_err(|error| words::store_error(&error)))
        });
        if look::secondary_button(ui, tr!("photo-default")).clicked() {
            let removed = remove(self.slot, &env.profile.folder);
            return self.finish(env, removed.map_err(|error| words::io_cause(&error)));
        }
        flow
    }
}
