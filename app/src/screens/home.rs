//! The first launch's one question, and the three choices of Home.

use egui::{Align2, Painter, Rect, RichText, Sense, Ui, Vec2, vec2};
use paiyou_netcode::{limits, text};

use super::action::{Action, Actions, DialogKind, PageKind, Travel};
use super::state::State;
use super::{keyboard, pickers, widgets};
use crate::look::{self, Button, ON_FELT, Tone, bold, regular, size, space};
use crate::platform::clock;
use crate::profile::Change;
use crate::profile::photos::Slot;
use crate::tr;
use crate::visit::Destination;

pub(crate) struct Welcome {
    nickname: String,
    face: u8,
    /// The player's usual profile is open in another window.
    is_second_window: bool,
    focused: bool,
}

impl Welcome {
    pub(crate) fn new(is_second_window: bool) -> Welcome {
        let face = (clock::now() % u64::from(look::FACES)) as u8;
        Welcome { nickname: String::new(), face, is_second_window, focused: false }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, keys: bool, actions: &mut Actions) {
        let is_phone = look::is_phone(ui.ctx());
        let is_low = is_phone && !look::is_narrow(ui.ctx());
        widgets::card_on_felt(ui, if is_low { 660.0 } else { 460.0 }, |ui| {
            if is_low {
                ui.spacing_mut().item_spacing = Vec2::splat(space::XS);
            }
            look::title(ui, tr!("welcome-title"));
            let text =
                if self.is_second_window { tr!("welcome-second") } else { tr!("welcome-text") };
            look::muted(ui, text);
            ui.add_space(space::S);
            let field = look::text_field(&mut self.nickname, tr!("nickname"));
            let field = ui.add(field.char_limit(limits::NICKNAME_CHARS));
            widgets::focus_once(&field, &mut self.focused);
            ui.add_space(space::XS);
            pickers::face(ui, if is_phone { look::THUMB } else { 60.0 }, &mut self.face);
            ui.add_space(space::S);
            let nickname = text::nickname(&self.nickname);
            let start = Button::new(Tone::Primary, tr!("welcome-start"))
                .large()
                .min_width(ui.available_width());
            let starts = ui.add_enabled(nickname.is_some(), start).clicked()
                || (keys && keyboard::entered(ui));
            if starts && let Some(nickname) = nickname {
                actions.push(Action::change(Change::Name { nickname, face: self.face }));
            }
            pickers::language(ui, actions);
        });
    }
}

/// In a browser, once the player is out of the room; or why the link leads to none.
pub(crate) fn show_outside(
    ui: &mut Ui,
    way_in: &Result<Destination, String>,
    actions: &mut Actions,
) {
    widgets::card_on_felt(ui, 380.0, |ui| {
        look::title(ui, tr!("app-name"));
        let Ok(destination) = way_in else { return widgets::error(ui, way_in.as_ref().err()) };
        look::muted(ui, tr!("phone-outside"));
        let enter = Button::new(Tone::Primary, tr!("phone-enter")).large();
        if ui.add(enter.min_width(ui.available_width())).clicked() {
            actions.push(Action::Travel(Travel::Join(destination.clone())));
        }
    });
}

pub(crate) fn show(ui: &mut Ui, state: &State<'_>, actions: &mut Actions) {
    let settings = state.settings();
    widgets::on_felt(ui, 840.0, |ui| {
        show_title(ui);
        ui.add_space(space::L);
        ui.horizontal(|ui| show_choices(ui, settings.face, actions));
        ui.add_space(space::L);
        ui.horizontal(|ui| {
            let photo = state.own_picture(ui.ctx(), Slot::Face);
            widgets::face(ui, 40.0, settings.face, photo.as_ref());
            ui.label(RichText::new(&settings.nickname).font(bold(size::LARGE)).color(ON_FELT.text));
            widgets::at_right(ui, |ui| {
                if look::secondary_button(ui, tr!("settings")).clicked() {
                    actions.push(Action::open(DialogKind::Settings));
                }
                if look::secondary_button(ui, tr!("records")).clicked() {
                    actions.push(Action::open(DialogKind::Statistics));
                }
            });
        });
    });
}

fn show_choices(ui: &mut Ui, face: u8, actions: &mut Actions) {
    let size = vec2((ui.available_width() - 2.0 * space::XL) / 3.0, 270.0);
    ui.spacing_mut().item_spacing.x = space::XL;
    let full_table = |painter: &Painter, rect| {
        paint_gathering(painter, rect, &[face, face.wrapping_add(4), face.wrapping_add(7)]);
    };
    if widgets::tile(ui, size, &tr!("home-host"), tr!("home-host-about"), full_table).clicked() {
        actions.push(Action::open(DialogKind::NewRoom));
    }
    let free_chair = |painter: &Painter, rect| {
        paint_gathering(painter, rect, &[face.wrapping_add(2), face.wrapping_add(9)]);
    };
    if widgets::tile(ui, size, &tr!("home-join"), tr!("home-join-about"), free_chair).clicked() {
        actions.push(Action::show(PageKind::Join));
    }
    let cards = paiyou_rules::parse_cards("RJ As Kh Qc").unwrap_or_default();
    let hand = |painter: &Painter, rect: Rect| {
        widgets::paint_cards(painter, rect.shrink(space::M), &cards);
    };
    if widgets::tile(ui, size, &tr!("home-alone"), tr!("home-alone-about"), hand).clicked() {
        actions.push(Action::show(PageKind::Alone));
    }
}

fn show_title(ui: &mut Ui) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 96.0), Sense::hover());
    let painter = ui.painter();
    let name = painter.layout_no_wrap(tr!("app-name"), bold(size::DISPLAY), ON_FELT.gold);
    let motto = painter.layout_no_wrap(tr!("app-motto"), regular(size::LARGE), ON_FELT.text);
    let icon = Vec2::splat(88.0);
    let text_width = name.size().x.max(motto.size().x);
    let whole = Rect::from_center_size(rect.center(), vec2(icon.x + space::L + text_width, icon.y));
    look::paint_icon(painter, Rect::from_min_size(whole.min, icon));
    let left = whole.min + vec2(icon.x + space::L, -space::S);
    painter.galley(left + vec2(0.0, name.size().y - space::XS), motto, ON_FELT.text);
    painter.galley(left, name, ON_FELT.gold);
}

/// A small table for three, with a sign on any chair that is free.
fn paint_gathering(painter: &Painter, rect: Rect, faces: &[u8]) {
    let table = Rect::from_center_size(rect.center() - vec2(0.0, 6.0), vec2(150.0, 84.0));
    look::paint_table(painter, table, 42.0, 7.0, look::appearance(painter.ctx()).felt);
    let cards = paiyou_rules::parse_cards("Ah As").unwrap_or_default();
    widgets::paint_cards(
        painter,
        Rect::from_center_size(table.center() - vec2(0.0, 8.0), vec2(60.0, 40.0)),
        &cards,
    );
    for (at, place) in
        [vec2(-76.0, -22.0), vec2(76.0, -22.0), vec2(0.0, 44.0)].into_iter().enumerate()
    {
        let centre = table.center() + place;
        match faces.get(at) {
            Some(&face) => look::paint_face(
                painter,
                Rect::from_center_size(centre, Vec2::splat(50.0)),
                face,
                None,
            ),
            None => {
                painter.circle(centre, 24.0, ON_FELT.sheet, (2.0, ON_FELT.gold));
                painter.text(
                    centre - vec2(0.0, 1.0),
                    Align2::CENTER_CENTER,
                    "+",
                    bold(size::TITLE),
                    ON_FELT.gold,
                );
            }
        }
    }
}
