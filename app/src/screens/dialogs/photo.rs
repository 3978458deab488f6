//! Choosing and cropping a photo: from a file, by a drop, by a paste, or from the Camera app.

use std::path::PathBuf;

use egui::epaint::RectShape;
use egui::{
    Align2, Color32, Context, Event, Key, Painter, Pos2, Rect, Response, Role, Sense, Slider,
    StrokeKind, TextureHandle, Ui, Vec2, WidgetInfo, vec2,
};
use image::RgbImage;

use super::dialog::{Dialog, Flow, cancel_button, main_button};
use crate::platform::IN_BROWSER;
use crate::platform::camera::{self, Camera};
use crate::platform::chooser::{Chooser, Choosing, NoChooser};
use crate::profile::photos::{self, BadPhoto, Slot};
use crate::screens::action::{Action, Actions, ProfileAction};
use crate::screens::background::{self, Task};
use crate::screens::state::State;
use crate::screens::{pictures, widgets};
use crate::{look, tr, words};

const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, Pos2::new(1.0, 1.0));
/// How far Shift and an arrow move the crop.
const NUDGE: f32 = 10.0;

pub(super) struct PhotoDialog {
    slot: Slot,
    /// A picture dropped on the window has not said what it is for.
    asks_slot: bool,
    choosing: Option<Choosing>,
    loading: Option<Task<Result<RgbImage, BadPhoto>>>,
    camera: Option<Camera>,
    crop: Option<Crop>,
    problem: Option<String>,
}

struct Crop {
    picture: RgbImage,
    texture: TextureHandle,
    centre: Pos2,
    zoom: f32,
}

impl Crop {
    fn of(ctx: &Context, picture: RgbImage) -> Crop {
        Crop {
            texture: pictures::texture(ctx, &picture),
            picture,
            centre: WHOLE.center(),
            zoom: 1.0,
        }
    }

    fn picture_size(&self) -> Vec2 {
        vec2(self.picture.width() as f32, self.picture.height() as f32)
    }

    /// The part that is kept, from 0 to 1 each way.
    fn part(&self, slot: Slot) -> Rect {
        let [width, height] = slot.size();
        let share = vec2(width as f32, height as f32) / self.picture_size();
        let size = share / share.max_elem() / self.zoom;
        let centre = self.centre.clamp((size / 2.0).to_pos2(), WHOLE.max - size / 2.0);
        Rect::from_center_size(centre, size)
    }

    fn show(&mut self, ui: &mut Ui, area: &Response, slot: Slot) {
        let size = self.picture_size();
        let shown =
            Rect::from_center_size(area.rect.center(), size * (area.rect.size() / size).min_elem());
        self.centre = self.part(slot).center() + (area.drag_delta() + nudge(ui)) / shown.size();
        let part = self.part(slot);
        let kept = Rect::from_min_max(
            shown.lerp_inside(part.min.to_vec2()),
            shown.lerp_inside(part.max.to_vec2()),
        );
        let corner = if slot == Slot::Face { kept.width() / 2.0 } else { 8.0 };
        let painter = ui.painter_at(area.rect);
        painter.image(self.texture.id(), shown, WHOLE, Color32::from_gray(90));
        painter.add(
            RectShape::filled(kept, corner, Color32::WHITE).with_texture(self.texture.id(), part),
        );
        painter.rect_stroke(kept, corner, (2.0, look::ON_FELT.gold), StrokeKind::Inside);
        let how = if look::is_phone(ui.ctx()) { tr!("phone-crop") } else { tr!("photo-crop") };
        ui.add(Slider::new(&mut self.zoom, 1.0..=5.0).show_value(false).text(how));
    }
}

fn nudge(ui: &Ui) -> Vec2 {
    let arrows = [
        (Key::ArrowLeft, Vec2::LEFT),
        (Key::ArrowRight, Vec2::RIGHT),
        (Key::ArrowUp, Vec2::UP),
        (Key::ArrowDown, Vec2::DOWN),
    ];
    let mut total = Vec2::ZERO;
    for (key, direction) in arrows {
        if ui.input(|input| input.modifiers.shift && input.key_pressed(key)) {
            total += direction * NUDGE;
        }
    }
    total
}

impl PhotoDialog {
    pub(super) fn new(slot: Slot) -> PhotoDialog {
        PhotoDialog {
            slot,
            asks_slot: false,
            choosing: None,
            loading: None,
            camera: None,
            crop: None,
            problem: None,
        }
    }

    pub(super) fn dropped(ctx: &Context, path: PathBuf) -> PhotoDialog {
        let mut dialog = PhotoDialog { asks_slot: true, ..PhotoDialog::new(Slot::Back) };
        dialog.load(ctx, path);
        dialog
    }

    fn load(&mut self, ctx: &Context, path: PathBuf) {
        self.loading = Some(background::start(ctx, move || photos::read(&path)));
    }

    fn take_pictures(&mut self, ctx: &Context) {
        for event in ctx.input(|input| input.events.clone()) {
            match event {
                Event::Paste(text) => {
                    let path = text.trim().trim_matches('"').trim_start_matches("file://");
                    self.load(ctx, path.into());
                }
                Event::PasteImage(picture) => {
                    self.loading = Some(background::start(ctx, move || photos::pasted(&picture)));
                }
                _ => {}
            }
        }
        if let Some(path) = ctx.input(|it| Some(it.raw.dropped_files.first()?.path().to_owned())) {
            self.load(ctx, path);
        }
        if let Some(camera) = &mut self.camera {
            ctx.request_repaint_after_secs(1.0);
            if let Some(path) = camera.take_picture() {
                self.load(ctx, path);
            }
        }
        match Task::finish(&mut self.choosing) {
            Some(Ok(Some(path))) => self.load(ctx, path),
            Some(Err(NoChooser)) => self.problem = Some(tr!("chooser-none-photo")),
            Some(Ok(None)) | None => {}
        }
        match Task::finish(&mut self.loading) {
            Some(Ok(picture)) => {
                self.crop = Some(Crop::of(ctx, picture));
                self.problem = None;
            }
            Some(Err(error)) => self.problem = Some(error.sentence()),
            None => {}
        }
    }

    fn show_picture(&mut self, ui: &mut Ui, state: &State<'_>) {
        let height = (ui.ctx().content_rect().height() - 200.0).clamp(150.0, 270.0);
        let (rect, area) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click_and_drag());
        area.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("photo-crop")));
        let colours = look::theme(ui.ctx());
        let edge = if area.has_focus() { colours.focus } else { colours.line };
        ui.painter().rect(rect, 7.0, colours.field, (1.0, edge), StrokeKind::Inside);
        match &mut self.crop {
            Some(crop) => crop.show(ui, &area, self.slot),
            None => self.paint_present(ui.painter(), rect, state),
        }
    }

    /// What the slot shows today.
    fn paint_present(&self, painter: &Painter, area: Rect, state: &State<'_>) {
        let photo = state.own_picture(painter.ctx(), self.slot);
        let scale = area.height() / 270.0;
        let middle = area.center() - vec2(0.0, 20.0 * scale);
        if self.slot == Slot::Face {
            let rect = Rect::from_center_size(middle, Vec2::splat(140.0 * scale));
            look::paint_face(painter, rect, state.settings().face, photo.as_ref());
        } else {
            let rect = Rect::from_center_size(middle, vec2(120.0, 168.0) * scale);
            look::paint_back(painter, rect, state.settings().appearance.back, photo.as_ref());
        }
        let text = match self.loading {
            Some(_) => tr!("photo-loading"),
            None if IN_BROWSER => return,
            None => tr!("photo-drop"),
        };
        painter.text(
            area.center_bottom() - vec2(0.0, 28.0 * scale),
            Align2::CENTER_CENTER,
            text,
            look::regular(look::size::BODY),
            look::theme(painter.ctx()).muted,
        );
    }

    fn show_sources(&mut self, ui: &mut Ui) {
        if look::secondary_button(ui, tr!("photo-choose")).clicked() {
            let chooser = Chooser::new().for_pictures();
            self.choosing = Some(chooser.open(background::waker(ui.ctx())));
        }
        if camera::IS_AVAILABLE && look::secondary_button(ui, tr!("photo-camera")).clicked() {
            let camera = Camera::open();
            self.problem = camera.as_ref().err().map(words::io_cause);
            self.camera = camera.ok();
        }
    }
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

    fn body(&mut self, ui: &mut Ui, state: &State<'_>, _: &mut Actions) {
        self.take_pictures(ui.ctx());
        if self.asks_slot {
            let slots = [(Slot::Back, tr!("photo-backs")), (Slot::Face, tr!("photo-face"))];
            look::segmented(ui, &mut self.slot, slots);
        }
        self.show_picture(ui, state);
        ui.horizontal(|ui| self.show_sources(ui));
        widgets::error(ui, self.problem.as_ref());
    }

    fn buttons(&mut self, ui: &mut Ui, _: &State<'_>, actions: &mut Actions) -> Flow {
        if main_button(ui, tr!("photo-use"), self.crop.is_some())
            && let Some(crop) = &self.crop
        {
            let jpeg = photos::cropped(&crop.picture, crop.part(self.slot), self.slot);
            actions.push(Action::Profile(ProfileAction::SetPhoto(self.slot, Some(jpeg))));
        }
        let flow = cancel_button(ui);
        if look::secondary_button(ui, tr!("photo-default")).clicked() {
            actions.push(Action::Profile(ProfileAction::SetPhoto(self.slot, None)));
        }
        flow
    }
}
