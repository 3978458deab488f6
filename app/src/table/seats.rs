//! Paints the chairs: who sits there, and whose turn it is.

use std::f32::consts::{FRAC_PI_2, TAU};

use egui::{Align2, Color32, Pos2, Rect, Role, Sense, Shape, Stroke, Vec2, WidgetInfo, vec2};

use super::actions::{Act, Button};
use super::brush::{Brush, id};
use super::contract::{Clock, Sitter, Surroundings, TableIntent};
use super::controls::small_button;
use super::layout::{Chair, FACE_RADIUS};
use super::pieces::SeatMarks;
use super::scene::Scene;
use super::sheet::{score_colour, signed};
use crate::look::{self, Mark, ON_FELT, Tone, bold, regular, size};
use crate::tr;

/// A clock turns red and ticks from here down.
pub(super) const LAST_SECONDS: f32 = 5.0;

/// Whoever is on one chair, as this frame finds them.
pub(super) struct Occupant<'a> {
    number: u8,
    place: Chair,
    sitter: &'a Sitter,
    marks: &'a SeatMarks,
    in_turn: bool,
    clock: Option<Clock>,
    status: Option<(String, Tone)>,
    /// The finished hand's score, which is shown beside a stack.
    gain: Option<i64>,
    in_replay: bool,
    is_removable: bool,
}

const UNMARKED: &SeatMarks =
    &SeatMarks { hat: None, role: None, stack: None, cards_left: None, alarm: false, out: false };

/// Shows the empty chairs and the portraits, which cards may cover. Returns those who sit, for
/// their tags. `playing` is whether a hand is under way.
pub(super) fn show_chairs<'a>(
    brush: &Brush<'_>,
    scene: &'a Scene<'_>,
    playing: bool,
    acts: &mut Vec<Act>,
) -> Vec<Occupant<'a>> {
    let mut occupants = Vec::new();
    for (place, number) in scene.layout.chairs.iter().zip(0u8..) {
        match Occupant::find(scene, number, playing) {
            Some(occupant) => {
                occupant.show(brush, scene.around.my_chair == Some(number), acts);
                occupants.push(occupant);
            }
            None => show_empty(brush, scene, number, place.face, acts),
        }
    }
    occupants
}

/// The word on a portrait's rim for someone who is not simply playing.
fn status(
    around: &Surroundings,
    sitter: &Sitter,
    has_seat: bool,
    playing: bool,
) -> Option<(String, Tone)> {
    if around.read_only {
        None
    } else if sitter.left {
        Some((tr!("table-left"), Tone::Secondary))
    } else if sitter.away {
        Some((tr!("table-away"), Tone::Danger))
    } else if sitter.autoplay {
        Some((tr!("table-autoplay"), Tone::Secondary))
    } else if playing && !has_seat {
        Some((tr!("table-sitting-out"), Tone::Secondary))
    } else if sitter.ready && !(has_seat && (playing || around.deals_itself)) {
        Some((tr!("table-is-ready"), Tone::Good))
    } else {
        None
    }
}

fn show_empty(brush: &Brush<'_>, scene: &Scene<'_>, number: u8, at: Pos2, acts: &mut Vec<Act>) {
    let around = scene.around;
    let rect = Rect::from_center_size(at, Vec2::splat(FACE_RADIUS * 2.0));
    brush.fill(rect, FACE_RADIUS, ON_FELT.sheet.gamma_multiply(0.85));
    brush.outline(rect, FACE_RADIUS, 1.5, ON_FELT.muted.gamma_multiply(0.5));
    brush.text(at, Align2::CENTER_CENTER, &tr!("table-empty"), regular(size::SMALL), ON_FELT.muted);
    if around.read_only {
        return;
    }
    let (button, name) = match around.my_chair {
        None => (
            Button::asks(tr!("table-sit"), TableIntent::Sit(number)).tone(Tone::Good),
            tr!("table-sit-at", chair = number + 1),
        ),
        Some(_) if around.manages_bots => (
            Button::asks(tr!("table-add-bot"), TableIntent::AddBot(number)),
            tr!("table-add-bot-at", chair = number + 1),
        ),
        Some(_) => return,
    };
    let rect = Rect::from_center_size(at + vec2(0.0, FACE_RADIUS + 18.0), vec2(92.0, 28.0));
    small_button(brush, rect, id(("empty", number)), &button, &name, acts);
}

impl<'a> Occupant<'a> {
    fn find(scene: &'a Scene<'_>, number: u8, playing: bool) -> Option<Occupant<'a>> {
        let around = scene.around;
        let sitter = around.sitter(number)?;
        let seat = around.seat_on(number);
        let is_in_hand = playing && seat.is_some();
        let scores = around.outcome.as_ref().map_or(&[][..], |outcome| &outcome.scores);
        Some(Occupant {
            number,
            place: *scene.layout.chairs.get(usize::from(number))?,
            sitter,
            marks: seat.and_then(|seat| scene.seats.get(usize::from(seat))).unwrap_or(UNMARKED),
            in_turn: playing && seat.is_some_and(|seat| around.waiting.contains(seat)),
            clock: around.clocks.iter().find(|(it, _)| Some(*it) == seat).map(|(_, clock)| *clock),
            status: status(around, sitter, seat.is_some(), playing),
            gain: seat.and_then(|seat| scores.get(usize::from(seat)).copied()),
            in_replay: around.read_only,
            is_removable: sitter.bot.is_some()
                && !is_in_hand
                && around.manages_bots
                && !around.read_only,
        })
    }

    /// What must stay in sight above any cards.
    pub(super) fn show_over_cards(&self, brush: &Brush<'_>, acts: &mut Vec<Act>) {
        self.paint_tags(brush);
        if self.is_removable {
            let button = Button::asks("×".to_owned(), TableIntent::RemoveBot(self.number));
            let rect =
                Rect::from_center_size(self.place.face + vec2(-42.0, 17.0), Vec2::splat(20.0));
            let name = tr!("table-remove-bot", name = &self.sitter.nickname);
            small_button(brush, rect, id(("remove", self.number)), &button, &name, acts);
        }
    }

    fn show(&self, brush: &Brush<'_>, is_mine: bool, acts: &mut Vec<Act>) {
        let at = self.place.face;
        let face = self.place.portrait();
        let plate = self.place.plate();
        let light = if self.in_turn { ON_FELT.gold } else { Color32::from_black_alpha(110) };
        brush.glow(face.expand(5.0), light, 14.0);
        brush.fill(face.expand(3.0), FACE_RADIUS + 3.0, ON_FELT.sheet);
        let is_absent = self.sitter.away || self.sitter.left;
        let portrait = brush.faded(if self.marks.out || is_absent { 0.4 } else { 1.0 });
        look::paint_face(
            &portrait.painter,
            brush.stage.rect(face),
            self.sitter.face,
            self.sitter.photo.as_ref(),
        );
        self.paint_ring(brush, face.expand(2.0));
        self.paint_plate(brush, plate, is_mine);
        if let Some(hat) = self.marks.hat {
            brush.mark(Rect::from_center_size(at - vec2(0.0, FACE_RADIUS), Vec2::splat(34.0)), hat);
        }
        let response = brush.sense(face.union(plate), id(("chair", self.number)), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, self.description()));
        let describe =
            |node: &mut egui::accesskit::Node| node.set_description(self.amount_explained());
        brush.ui.ctx().accesskit_node_builder(response.id, describe);
        brush.focus(&response, 8.0);
        let response = response.on_hover_ui(|ui| {
            ui.label(self.amount_explained());
        });
        if response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
            acts.push(Act::Ask(TableIntent::ShowPlayer(self.number)));
        }
    }

    /// It steps once a second, so that a running clock costs one repaint a second.
    fn paint_ring(&self, brush: &Brush<'_>, ring: Rect) {
        let radius = ring.width() / 2.0;
        let Some(Clock { seconds_left, seconds_total }) = self.clock.filter(|_| self.in_turn)
        else {
            let (width, colour) =
                if self.in_turn { (4.0, ON_FELT.gold) } else { (1.5, ON_FELT.muted) };
            return brush.outline(ring, radius, width, colour);
        };
        let share = (seconds_left.ceil() / seconds_total.max(1.0)).clamp(0.0, 1.0);
        let colour = if seconds_left <= LAST_SECONDS { ON_FELT.alarm } else { ON_FELT.gold };
        let point = |step: u8| {
            let angle = -FRAC_PI_2 - TAU * share * f32::from(step) / 40.0;
            brush.stage.point(ring.center() + Vec2::angled(angle) * radius)
        };
        brush.outline(ring, radius, 6.0, ON_FELT.sheet);
        if share > 0.0 {
            brush.painter.add(Shape::line(
                (0..=40).map(point).collect(),
                Stroke::new(4.5 * brush.stage.scale, colour),
            ));
        }
    }

    fn paint_plate(&self, brush: &Brush<'_>, plate: Rect, is_mine: bool) {
        brush.fill(plate, 9.0, ON_FELT.sheet);
        let edge = if self.in_turn { ON_FELT.gold } else { ON_FELT.muted.gamma_multiply(0.25) };
        brush.outline(plate, 9.0, 1.0, edge);
        let name =
            brush.wrapped(&self.sitter.nickname, regular(size::SMALL), plate.width() - 10.0, 1);
        let ink = if is_mine { ON_FELT.gold } else { ON_FELT.text };
        brush.write(plate.center() - vec2(0.0, 8.0), Align2::CENTER_CENTER, &name, ink);

        let gain = self.gain.filter(|gain| *gain != 0 && self.marks.stack.is_some());
        let rank = match self.sitter {
            // A long number needs the room more.
            Sitter { bot: Some(_), .. } if self.number().chars().count() > 3 => tr!("table-bot"),
            Sitter { bot: Some(kind), .. } => kind.clone(),
            Sitter { level: 0, .. } => String::new(),
            Sitter { level, .. } => tr!("table-level", level = *level),
        };
        let rank = brush.words(&gain.map_or(rank, signed), regular(size::SMALL));
        let gap = if rank.size.x > 0.0 { 6.0 } else { 0.0 };
        let room = plate.width() - 8.0 - rank.size.x - gap;
        let amount = brush.fitted(&self.amount(), bold(size::BODY), room);
        let left = plate.center() + vec2(-(rank.size.x + gap + amount.size.x) / 2.0, 8.0);
        brush.write(left, Align2::LEFT_CENTER, &rank, gain.map_or(ON_FELT.muted, score_colour));
        brush.write(
            left + vec2(rank.size.x + gap, 0.0),
            Align2::LEFT_CENTER,
            &amount,
            ON_FELT.gold,
        );
    }

    fn number(&self) -> String {
        match self.marks.stack {
            Some(stack) => stack.to_string(),
            None => self.sitter.total.to_string().replace('-', "−"),
        }
    }

    /// The chips, or else the score with its unit.
    fn amount(&self) -> String {
        match self.marks.stack {
            Some(_) => self.number(),
            None => tr!("table-points", points = self.number()),
        }
    }

    fn amount_explained(&self) -> String {
        let amount = self.number();
        if self.marks.stack.is_some() {
            tr!("table-stack-about", amount = amount)
        } else if self.in_replay {
            tr!("table-hand-score-about", amount = amount)
        } else if self.sitter.bot.is_some() {
            tr!("table-bot-score-about", amount = amount)
        } else {
            tr!("table-score-about", amount = amount)
        }
    }

    fn description(&self) -> String {
        let mut parts = vec![self.sitter.nickname.clone(), self.amount()];
        if let Some((role, _)) = &self.marks.role {
            parts.push(role.clone());
        }
        if let Some(count) = self.marks.cards_left {
            parts.push(tr!("table-cards-left", count = count));
        }
        if let Some((status, _)) = &self.status {
            parts.push(status.clone());
        }
        parts.join(", ")
    }

    fn paint_tags(&self, brush: &Brush<'_>) {
        let at = self.place.face;
        if let Some((text, tone)) = self.status.as_ref().or(self.marks.role.as_ref()) {
            let words = brush.words(text, bold(size::SMALL));
            brush.pill(at + vec2(0.0, 21.0), Align2::CENTER_CENTER, &words, tone.colours());
        }
        if let Some(clock) = self.clock.filter(|_| self.in_turn) {
            let tone =
                if clock.seconds_left <= LAST_SECONDS { Tone::Danger } else { Tone::Primary };
            let seconds =
                brush.words(&(clock.seconds_left.ceil() as u32).to_string(), bold(size::BODY));
            let outward = 34.0 * self.place.outward();
            brush.pill(at + vec2(outward, -18.0), Align2::CENTER_CENTER, &seconds, tone.colours());
        }
        if let Some(count) = self.marks.cards_left {
            let colours = if self.marks.alarm {
                Tone::Danger.colours()
            } else {
                (ON_FELT.sheet, ON_FELT.text)
            };
            let count = brush.words(&count.to_string(), bold(size::LARGE));
            brush.pill(self.place.held + vec2(0.0, 16.0), Align2::CENTER_CENTER, &count, colours);
            if self.marks.alarm {
                brush.mark(
                    Rect::from_center_size(self.place.held + vec2(26.0, -18.0), Vec2::splat(26.0)),
                    Mark::Bell,
                );
            }
        }
    }
}
