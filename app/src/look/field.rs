//! A field for one line of text. In a browser, the browser's own lies over it and takes the typing.

use egui::{
    Align2, Color32, Context, Id, Margin, Painter, Pos2, Response, Role, Sense, TextEdit, Ui,
    Widget, WidgetInfo, vec2,
};

use super::phone::{THUMB, is_phone};
use super::theme::theme;
use crate::platform::IN_BROWSER;
use crate::tr;

const FIELD_MARGIN: Margin = Margin::symmetric(10, 7);
const EYE_WIDTH: i8 = 34;

/// As wide as there is room.
pub(crate) struct TextField<'t> {
    text: &'t mut String,
    name: String,
    is_secret: bool,
    most_chars: usize,
    width: f32,
}

/// The name is its hint while it is empty, and always its name for screen readers.
pub(crate) fn text_field(text: &mut String, name: String) -> TextField<'_> {
    TextField { text, name, is_secret: false, most_chars: usize::MAX, width: f32::INFINITY }
}

/// Whether Enter was pressed in one of the browser's fields that has been shown in this frame.
pub(crate) fn is_submitted(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp(submitted_id())) == Some(ctx.cumulative_pass_nr())
}

/// Whether the field has the keyboard: its own focus, or the browser's.
pub(crate) fn is_being_edited(field: &Response) -> bool {
    let pass = field.ctx.cumulative_pass_nr();
    field.has_focus() || field.ctx.data(|data| data.get_temp(edited_id())) == Some((field.id, pass))
}

fn edited_id() -> Id {
    Id::unique("edited")
}

fn submitted_id() -> Id {
    Id::unique("submitted")
}

impl TextField<'_> {
    /// Dots, typed with no input method. An eye shows the text and lets the input method back in,
    /// since a password may be Chinese. A browser's field has no eye, and so shows the text.
    pub(crate) fn password(self, is_secret: bool) -> Self {
        TextField { is_secret: is_secret && !IN_BROWSER, ..self }
    }

    pub(crate) fn char_limit(self, most_chars: usize) -> Self {
        TextField { most_chars, ..self }
    }

    pub(crate) fn desired_width(self, width: f32) -> Self {
        TextField { width, ..self }
    }

    #[cfg(target_arch = "wasm32")]
    fn overlay(&mut self, ui: &Ui, field: &mut Response) {
        use crate::platform::fields::{self, Field};

        let ctx = ui.ctx();
        let is_in_sight = ui.is_visible() && ui.clip_rect().expand(2.0).contains_rect(field.rect);
        let is_on_top = ctx.memory(|memory| memory.is_above_modal_layer(ui.layer_id()));
        if !(is_in_sight && is_on_top && ui.is_enabled()) {
            return;
        }
        let wanted = Field { text: self.text, name: &self.name, most_chars: self.most_chars };
        let colours = [theme(ctx).field, theme(ctx).text];
        let typing = fields::show(field.id, &wanted, field.rect * ctx.zoom_factor(), colours);
        if typing.text != *self.text {
            *self.text = typing.text;
            field.mark_changed();
            ctx.request_repaint();
        }
        let pass = ctx.cumulative_pass_nr();
        if typing.has_focus {
            ctx.data_mut(|data| data.insert_temp(edited_id(), (field.id, pass)));
        }
        if typing.is_entered {
            ctx.data_mut(|data| data.insert_temp(submitted_id(), pass));
        }
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn overlay(&mut self, _: &Ui, _: &mut Response) {}
}

impl Widget for TextField<'_> {
    fn ui(mut self, ui: &mut Ui) -> Response {
        let edit = TextEdit::singleline(self.text)
            .hint_text(&self.name)
            .margin(FIELD_MARGIN)
            .align(Align2::LEFT_CENTER)
            .min_size(vec2(0.0, if is_phone(ui.ctx()) { THUMB } else { 0.0 }))
            .char_limit(self.most_chars)
            .desired_width(self.width)
            .interactive(!IN_BROWSER);
        let mut response =
            if self.is_secret { secret_field(ui, edit, &self.name) } else { edit.ui(ui) };
        self.overlay(ui, &mut response);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(self.name));
        response
    }
}

fn secret_field(ui: &mut Ui, edit: TextEdit<'_>, name: &str) -> Response {
    // The last pass in which the text showed: a form that comes back has it hidden again.
    let id = Id::unique(("shown password", name));
    let pass = ui.ctx().cumulative_pass_nr();
    let mut shows = ui.data(|data| data.get_temp::<u64>(id)).is_some_and(|last| last + 1 >= pass);
    let field = edit.password(!shows).margin(Margin { right: EYE_WIDTH, ..FIELD_MARGIN }).ui(ui);
    if !shows && field.has_focus() {
        // Windows is not told that this is a password, and pinyin would take its letters.
        ui.output_mut(|output| output.ime = None);
    }
    let place = field.rect.with_min_x(field.rect.right() - f32::from(EYE_WIDTH));
    // Not focusable, so that Tab still goes from field to field.
    let eye = ui.interact(place, id, Sense::CLICK);
    let about = tr!("password-show");
    eye.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, shows, &about));
    let colours = theme(ui.ctx());
    paint_eye(ui.painter(), place.center(), if shows { colours.accent } else { colours.muted });
    if eye.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_text(about).clicked() {
        shows = !shows;
        field.request_focus();
    }
    if shows {
        ui.data_mut(|data| data.insert_temp(id, pass));
    } else {
        ui.data_mut(|data| data.remove::<u64>(id));
    }
    field
}

fn paint_eye(painter: &Painter, centre: Pos2, colour: Color32) {
    painter.add(egui::Shape::ellipse_stroke(centre, vec2(9.0, 5.5), (1.5, colour)));
    painter.circle_filled(centre, 2.5, colour);
}
