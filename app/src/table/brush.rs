//! Painting in the stage's units, and naming what is painted.

use std::fmt::Debug;
use std::hash::Hash;
use std::sync::Arc;

use egui::epaint::RectShape;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align, Align2, Color32, FontId, Galley, Id, Painter, Pos2, Rect, Response, Role, Sense,
    StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::layout::Stage;
use crate::look::{self, Mark, ON_FELT};

pub(super) struct Brush<'a> {
    pub ui: &'a Ui,
    pub painter: Painter,
    pub stage: Stage,
}

/// Text that has been laid out. Its size is in the stage's units.
pub(super) struct Words {
    galley: Arc<Galley>,
    pub size: Vec2,
}

pub(super) fn id(salt: impl Hash + Debug) -> Id {
    Id::unique(("table", salt))
}

/// Cut after the space or slash that is nearest to the middle, or else at the middle.
fn halves(text: &str) -> (&str, &str) {
    let breaks = text.match_indices([' ', '/']).map(|(at, _)| at + 1);
    let middle = text.char_indices().nth(text.chars().count() / 2).map_or(0, |(at, _)| at);
    let is_one_word = text.is_ascii();
    let cut = breaks.min_by_key(|at| at.abs_diff(middle));
    let (first, second) =
        text.split_at(cut.unwrap_or(if is_one_word { text.len() } else { middle }));
    (first.trim_end(), second)
}

impl<'a> Brush<'a> {
    pub(super) fn faded(&self, opacity: f32) -> Brush<'a> {
        let mut painter = self.painter.clone();
        painter.multiply_opacity(opacity.clamp(0.0, 1.0));
        Brush { painter, ..*self }
    }

    /// At most `rows` lines, each at most `room` wide; what is left over becomes an ellipsis.
    pub(super) fn wrapped(&self, text: &str, mut font: FontId, room: f32, rows: usize) -> Words {
        font.size *= self.stage.scale;
        let mut job = LayoutJob::simple_singleline(text.to_owned(), font, Color32::PLACEHOLDER);
        let max_width = room * self.stage.scale;
        job.wrap = TextWrapping {
            max_width,
            max_rows: rows,
            break_anywhere: rows == 1,
            ..Default::default()
        };
        let galley = self.painter.layout_job(job);
        Words { size: galley.size() / self.stage.scale, galley }
    }

    pub(super) fn words(&self, text: &str, font: FontId) -> Words {
        self.wrapped(text, font, f32::INFINITY, 1)
    }

    /// One line, in smaller type if that is what it takes to fit in `room`.
    pub(super) fn fitted(&self, text: &str, font: FontId, room: f32) -> Words {
        let words = self.words(text, font.clone());
        if words.size.x <= room {
            return words;
        }
        let size = (font.size * room / words.size.x - 0.3).max(font.size * 0.6).floor();
        self.wrapped(text, FontId { size, ..font }, room, 1)
    }

    /// As [`fitted`](Self::fitted), but on two lines where one would be too small to read.
    pub(super) fn squeezed(&self, text: &str, font: FontId, room: f32) -> Words {
        let one_line = self.words(text, font.clone()).size.x;
        let (first, second) = halves(text);
        let least = (look::size::SMALL - 1.0).max(font.size * 0.8);
        if second.is_empty() || font.size * room / one_line >= least {
            return self.fitted(text, font, room);
        }
        let font = FontId { size: font.size.min(look::size::BODY), ..font };
        let widest =
            self.words(first, font.clone()).size.x.max(self.words(second, font.clone()).size.x);
        let size = (font.size * room / widest).min(font.size).floor() * self.stage.scale;
        let mut job = LayoutJob::simple(
            format!("{first}\n{second}"),
            FontId { size, ..font },
            Color32::PLACEHOLDER,
            f32::INFINITY,
        );
        job.halign = Align::Center;
        let galley = self.painter.layout_job(job);
        Words { size: galley.size() / self.stage.scale, galley }
    }

    pub(super) fn write(&self, at: Pos2, anchor: Align2, words: &Words, colour: Color32) -> Rect {
        let rect = anchor.anchor_size(at, words.size);
        self.painter.galley(
            self.stage.point(rect.min) - words.galley.rect.min.to_vec2(),
            words.galley.clone(),
            colour,
        );
        rect
    }

    pub(super) fn text(
        &self,
        at: Pos2,
        anchor: Align2,
        text: &str,
        font: FontId,
        colour: Color32,
    ) -> Rect {
        self.write(at, anchor, &self.words(text, font), colour)
    }

    /// Bold, with a dark edge that sets it off from whatever is behind.
    pub(super) fn outlined(
        &self,
        at: Pos2,
        anchor: Align2,
        text: &str,
        size: f32,
        colour: Color32,
    ) -> Rect {
        let words = self.words(text, look::bold(size));
        for way in
            [vec2(-1.0, 0.0), vec2(1.0, 0.0), vec2(0.0, -1.0), vec2(-0.7, 1.5), vec2(0.7, 1.5)]
        {
            self.write(at + way * size / 22.0, anchor, &words, ON_FELT.sheet);
        }
        self.write(at, anchor, &words, colour)
    }

    pub(super) fn fill(&self, rect: Rect, corner: f32, colour: Color32) {
        self.painter.rect_filled(self.stage.rect(rect), corner * self.stage.scale, colour);
    }

    pub(super) fn outline(&self, rect: Rect, corner: f32, width: f32, colour: Color32) {
        let scale = self.stage.scale;
        self.painter.rect_stroke(
            self.stage.rect(rect),
            corner * scale,
            (width * scale, colour),
            StrokeKind::Middle,
        );
    }

    /// A soft patch of light or shade.
    pub(super) fn glow(&self, rect: Rect, colour: Color32, blur: f32) {
        let rect = self.stage.rect(rect);
        let patch = RectShape::filled(
            rect,
            (rect.size().min_elem() / 2.0).min(blur * 2.0 * self.stage.scale),
            colour,
        );
        self.painter.add(patch.with_blur_width(blur * self.stage.scale));
    }

    /// Moved across, if it would be cut off at a side.
    pub(super) fn kept_on_stage(&self, rect: Rect) -> Rect {
        let left = rect.left().min(self.stage.width - 1.0 - rect.width()).max(1.0);
        rect.translate(vec2(left - rect.left(), 0.0))
    }

    /// Words on a rounded plate.
    pub(super) fn pill(
        &self,
        at: Pos2,
        anchor: Align2,
        words: &Words,
        (fill, ink): (Color32, Color32),
    ) -> Rect {
        let height = words.size.y + 1.0;
        let rect = anchor.anchor_size(at, vec2((words.size.x + height * 0.6).max(height), height));
        let rect = self.kept_on_stage(rect);
        self.fill(rect, height / 2.0, fill);
        self.write(rect.center(), Align2::CENTER_CENTER, words, ink);
        rect
    }

    pub(super) fn mark(&self, rect: Rect, mark: Mark) {
        look::paint_mark(&self.painter, self.stage.rect(rect), mark);
    }

    pub(super) fn chips(&self, foot: Pos2, width: f32, amount: u64) {
        look::paint_chips(&self.painter, self.stage.point(foot), width * self.stage.scale, amount);
    }

    pub(super) fn focus(&self, response: &Response, corner: f32) {
        if response.has_focus() {
            look::paint_focus(
                &self.painter,
                response.rect,
                corner * self.stage.scale,
                ON_FELT.focus,
            );
        }
    }

    pub(super) fn sense(&self, rect: Rect, id: Id, sense: Sense) -> Response {
        self.ui.interact(self.stage.rect(rect), id, sense)
    }

    /// Names `rect`, and has screen readers say the name whenever it changes.
    pub(super) fn announce(&self, rect: Rect, id: Id, text: &str) {
        self.name(rect, id, Role::Label, || text.to_owned());
        self.ui
            .ctx()
            .accesskit_node_builder(id, |node| node.set_live(egui::accesskit::Live::Polite));
    }

    /// Tells screen readers what is at `rect`.
    pub(super) fn name(
        &self,
        rect: Rect,
        id: Id,
        role: Role,
        name: impl Fn() -> String,
    ) -> Response {
        let response = self.sense(rect, id, Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(role, true, name()));
        response
    }
}
