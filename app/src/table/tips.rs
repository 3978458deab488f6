//! A first-time player's tips, each on a slip of paper with the button that moves on from it.

use egui::{Align2, Color32, Id, Pos2, Rect, Vec2, vec2};

use super::actions::{Act, Button};
use super::brush::{Brush, Words, id};
use super::controls::small_button;
use super::obstacles::Obstacles;
use super::pieces::Pick;
use super::scene::Scene;
use crate::look::{ON_FELT, THUMB, regular, size, space};
use crate::{i18n, tr};

/// A game's own, and then one on the keys.
const TIPS: u8 = 3;
/// How wide the words may be, best first.
const WIDTHS: [f32; 4] = [330.0, 520.0, 220.0, 130.0];
/// What the count and the button add to the width.
const SIDE: f32 = 116.0;
/// How many places are tried each way from the usual one, and how far apart they are.
const STEPS: i8 = 24;
const STEP: Vec2 = vec2(16.0, 10.0);

#[derive(Clone, Copy, Default)]
pub(super) struct Tips {
    read: u8,
    /// The slip's middle and the width of its words. It stays there until a card comes.
    place: Option<(Pos2, f32)>,
    /// What was in the way when no place was last found. The search is too slow for every frame.
    blocked_by: Option<Id>,
}

fn button_height(brush: &Brush<'_>) -> f32 {
    if brush.stage.is_phone { THUMB } else { 28.0 }
}

fn slip(brush: &Brush<'_>, text: &str, width: f32) -> (Words, Vec2) {
    let words = brush.wrapped(text, regular(size::BODY), width, 12);
    let extent = vec2(width + SIDE, words.size.y.max(button_height(brush) + 16.0) + space::L);
    (words, extent)
}

impl Tips {
    pub(super) fn next(&mut self) {
        self.read += 1;
    }

    pub(super) fn are_read(self) -> bool {
        self.read >= TIPS
    }

    /// Shows the next tip of `game` where it covers no card and no button. With no such place, it waits.
    pub(super) fn show(
        &mut self,
        brush: &Brush<'_>,
        scene: &Scene<'_>,
        game: &str,
        taken: &[Rect],
        acts: &mut Vec<Act>,
    ) {
        if self.are_read() {
            return;
        }
        let number = self.read + 1;
        let has_picks = scene.cards.iter().any(|card| card.pick != Pick::Never);
        let text = match (brush.stage.is_phone, has_picks) {
            _ if number < TIPS => i18n::text(&format!("{game}-tip-{number}")),
            (true, true) => tr!("phone-tip-cards"),
            (true, false) => tr!("phone-tip"),
            (false, true) => tr!("table-tip-card-keys"),
            (false, false) => tr!("table-tip-keys"),
        };
        let mut obstacles = Obstacles::new(brush, scene, taken);
        obstacles.forbidden.extend(super::controls::rects(scene));
        obstacles.forbidden.extend(&scene.outlines);
        obstacles.forbidden.extend(brush.stage.kept_corners());
        let is_free = |&(at, width): &(Pos2, f32)| {
            let (_, extent) = slip(brush, &text, width);
            obstacles.allows(Rect::from_center_size(at, extent))
        };
        self.place = self.place.filter(is_free);
        let edges =
            |rect: &Rect| [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(f32::to_bits);
        let in_the_way =
            Id::unique((&text, obstacles.forbidden.iter().map(edges).collect::<Vec<_>>()));
        if self.place.is_none() && self.blocked_by != Some(in_the_way) {
            self.place = find_place(brush, scene, &obstacles, &text);
            self.blocked_by = self.place.is_none().then_some(in_the_way);
        }
        if let Some((at, width)) = self.place {
            let (words, extent) = slip(brush, &text, width);
            show_slip(brush, Rect::from_center_size(at, extent), &words, &text, number, acts);
        }
    }
}

fn find_place(
    brush: &Brush<'_>,
    scene: &Scene<'_>,
    obstacles: &Obstacles,
    text: &str,
) -> Option<(Pos2, f32)> {
    let usual = scene.layout.fixtures().tip;
    let places = WIDTHS.into_iter().filter_map(|width| {
        let (_, extent) = Some(slip(brush, text, width)).filter(|it| it.1.x < brush.stage.width)?;
        let offsets = (-STEPS..=STEPS).flat_map(|down| {
            (-STEPS..=STEPS).map(move |across| vec2(across.into(), down.into()) * STEP)
        });
        let rects = offsets.map(|it| (it.length(), Rect::from_center_size(usual + it, extent)));
        let (cost, rect) = obstacles.best(rects)?;
        Some((cost, rect.center(), width))
    });
    places.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, at, width)| (at, width))
}

fn show_slip(
    brush: &Brush<'_>,
    rect: Rect,
    words: &Words,
    text: &str,
    number: u8,
    acts: &mut Vec<Act>,
) {
    brush.glow(rect.translate(vec2(0.0, 4.0)), Color32::from_black_alpha(130), 14.0);
    brush.fill(rect, 12.0, ON_FELT.paper);
    brush.outline(rect, 12.0, 2.0, ON_FELT.gold);
    let left = rect.left_center() + vec2(space::L, 0.0);
    brush.write(left, Align2::LEFT_CENTER, words, ON_FELT.ink);
    brush.announce(rect, id("tip"), text);

    let side = rect.right_center() - vec2(50.0, 0.0);
    let count = brush.words(&format!("{number} / {TIPS}"), regular(size::SMALL));
    brush.write(
        side - vec2(0.0, button_height(brush) / 2.0 + 3.0),
        Align2::CENTER_CENTER,
        &count,
        ON_FELT.ink,
    );
    let label = if number < TIPS { tr!("table-tip-next") } else { tr!("table-tip-done") };
    let button = Button::new(label, Act::NextTip);
    let rect = Rect::from_center_size(side + vec2(0.0, 8.0), vec2(76.0, button_height(brush)));
    small_button(brush, rect, id("tip-button"), &button, &button.label, acts);
}
