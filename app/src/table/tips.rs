//! A first-time player's tips, each on a slip of paper with the button that moves on from it.

use egui::{Align2, Color32, Rect, vec2};

use super::actions::{Act, Button};
use super::brush::{Brush, id};
use super::controls::small_button;
use super::pieces::Pick;
use super::scene::Scene;
use crate::look::{ON_FELT, regular, size, space};
use crate::{i18n, tr};

/// A game's own, and then one on the keys.
pub(super) const TIPS: u8 = 3;

/// Shows tip `number` of `game`, counting from 1.
pub(super) fn show_tip(
    brush: &Brush<'_>,
    scene: &Scene<'_>,
    game: &str,
    number: u8,
    acts: &mut Vec<Act>,
) {
    let text = if number < TIPS {
        i18n::text(&format!("{game}-tip-{number}"))
    } else if scene.cards.iter().any(|card| card.pick != Pick::Never) {
        tr!("table-tip-card-keys")
    } else {
        tr!("table-tip-keys")
    };
    let words = brush.wrapped(&text, regular(size::BODY), 330.0, 5);
    let extent = vec2(450.0, words.size.y.max(52.0) + space::XL);
    let rect = Rect::from_center_size(scene.layout.tip(), extent);
    brush.glow(rect.translate(vec2(0.0, 4.0)), Color32::from_black_alpha(130), 14.0);
    brush.fill(rect, 12.0, ON_FELT.paper);
    brush.outline(rect, 12.0, 2.0, ON_FELT.gold);
    let left = rect.left_center() + vec2(space::L, 0.0);
    let written = brush.write(left, Align2::LEFT_CENTER, &words, ON_FELT.ink);
    brush.announce(written, id("tip"), &text);

    let side = rect.right_center() - vec2(50.0, 0.0);
    let count = brush.words(&format!("{number} / {TIPS}"), regular(size::SMALL));
    brush.write(side - vec2(0.0, 18.0), Align2::CENTER_CENTER, &count, ON_FELT.ink);
    let label = if number < TIPS { tr!("table-tip-next") } else { tr!("table-tip-done") };
    let button = Button::new(label, Act::NextTip);
    let rect = Rect::from_center_size(side + vec2(0.0, 10.0), vec2(76.0, 28.0));
    small_button(brush, rect, id("tip-button"), &button, &button.label, acts);
}
