//! Shows a page of `docs/rules/`. The pages keep to a little Markdown: a paragraph to a line, `#`
//! and `##` headings, `-` lists, `**bold**`, and cards in backticks, which become pictures.

use egui::text::{LayoutJob, TextFormat};
use egui::{Align, Layout, Rect, RichText, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use paiyou_rules::Card;

use crate::i18n::card_name;
use crate::look::{self, CARD_ASPECT, bold, regular, size, space};

/// The cloth that shows around an example.
const MAT: Vec2 = vec2(space::S, 6.0);
const CARD_WIDTH: f32 = 40.0;
const CARD_STEP: f32 = 43.0;
const EXAMPLE_WIDTH: f32 = 212.0;

/// A line's words, and the cards of its example.
pub(super) fn split_example(line: &str) -> (String, Vec<Option<Card>>) {
    let mut parts = line.splitn(3, '`');
    let before = parts.next();
    let cards = parts.next();
    let after = parts.next();
    let read = |word: &str| match word {
        "joker" | "小王" => Some(Card::SMALL_JOKER),
        "JOKER" | "大王" => Some(Card::BIG_JOKER),
        _ => word.parse().ok(),
    };
    let words = [before, after].into_iter().flatten().collect::<String>().trim().to_owned();
    (words, cards.unwrap_or_default().split_whitespace().map(read).collect())
}

pub(super) fn show(ui: &mut Ui, page: &str) {
    for line in page.lines().filter(|line| !line.is_empty()) {
        if let Some(title) = line.strip_prefix("# ") {
            look::heading(ui, title);
        } else if let Some(heading) = line.strip_prefix("## ") {
            ui.add_space(space::S);
            ui.label(
                RichText::new(heading).font(bold(size::LARGE)).color(look::theme(ui.ctx()).accent),
            );
        } else if let Some(item) = line.strip_prefix("- ") {
            let (words, cards) = split_example(item);
            let align = if cards.is_empty() { Align::Min } else { Align::Center };
            ui.allocate_ui_with_layout(
                vec2(ui.available_width(), 0.0),
                Layout::left_to_right(align),
                |ui| {
                    if cards.is_empty() {
                        look::muted(ui, "·");
                    } else {
                        show_example(ui, &cards.into_iter().flatten().collect::<Vec<_>>());
                    }
                    show_words(ui, &words);
                },
            );
        } else {
            show_words(ui, line);
        }
    }
}

fn show_words(ui: &mut Ui, words: &str) {
    let mut job = LayoutJob::default();
    let colour = look::theme(ui.ctx()).text;
    let type_size = egui::TextStyle::Body.resolve(ui.style()).size;
    for (part, font) in words.split("**").zip([regular, bold].into_iter().cycle()) {
        job.append(part, 0.0, TextFormat::simple(font(type_size), colour));
    }
    ui.add(egui::Label::new(job).wrap());
}

fn show_example(ui: &mut Ui, cards: &[Card]) {
    let card = vec2(CARD_WIDTH, CARD_WIDTH * CARD_ASPECT);
    let (rect, response) =
        ui.allocate_exact_size(vec2(EXAMPLE_WIDTH, card.y) + MAT * 2.0, Sense::hover());
    let names = || cards.iter().map(|&card| card_name(card)).collect::<Vec<_>>().join(", ");
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, names()));
    let [cloth, _] = look::appearance(ui.ctx()).felt.colours();
    ui.painter().rect_filled(rect, look::radius::CONTROL, cloth);
    let step = CARD_STEP.min((EXAMPLE_WIDTH - CARD_WIDTH) / (cards.len().max(2) - 1) as f32);
    if !ui.is_rect_visible(rect) {
        return;
    }
    for (&face, index) in cards.iter().zip(0u8..) {
        let corner = rect.min + MAT + vec2(step * f32::from(index), 0.0);
        look::paint_card(ui.painter(), Rect::from_min_size(corner, card), face);
    }
}
