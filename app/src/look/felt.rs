//! The cloth, the rail around it, and the room that the table stands in.

use std::f32::consts::FRAC_PI_2;

use egui::epaint::{RectShape, Vertex};
use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, TextureId, Vec2, vec2};

use super::appearance::Felt;
use super::art::{self, Art};
use super::theme::ON_FELT;

const TILE: usize = 128;

/// A rounded rectangle, always with the same number of points so that outlines can be joined.
fn outline(rect: Rect, radius: f32) -> Vec<Pos2> {
    const STEPS: u8 = 20;
    let radius = radius.clamp(0.0, rect.size().min_elem().max(0.0) / 2.0);
    let inner = rect.shrink(radius);
    let corners = [inner.right_bottom(), inner.left_bottom(), inner.left_top(), inner.right_top()];
    let arc = |(corner, quarter): (Pos2, u8)| {
        let turn =
            move |step| (f32::from(quarter) + f32::from(step) / f32::from(STEPS)) * FRAC_PI_2;
        (0..=STEPS).map(move |step| corner + Vec2::angled(turn(step)) * radius)
    };
    corners.into_iter().zip(0..).flat_map(arc).collect()
}

/// Fills the space between successive outlines, with a texture that repeats every `tile` points.
fn bands(
    texture: TextureId,
    tile: Vec2,
    rings: impl Iterator<Item = Vec<(Pos2, Color32)>>,
) -> Mesh {
    let mut mesh = Mesh::with_texture(texture);
    for ring in rings {
        let first = mesh.vertices.len() as u32;
        let count = ring.len() as u32;
        let vertex =
            |(pos, color): (Pos2, _)| Vertex { pos, uv: (pos.to_vec2() / tile).to_pos2(), color };
        mesh.vertices.extend(ring.into_iter().map(vertex));
        if first == 0 {
            continue;
        }
        for at in 0..count {
            let this = first + at;
            let next = first + (at + 1) % count;
            mesh.add_triangle(this, next, this - count);
            mesh.add_triangle(next, next - count, this - count);
        }
    }
    mesh
}

fn paint_cloth(painter: &Painter, rect: Rect, radius: f32, [lit, dim]: [Color32; 2]) {
    let texture = art::texture_in_pixels(painter.ctx(), Art::Cloth, [TILE; 2]);
    let edge = outline(rect, radius);
    let rings = [0.0, 0.3, 0.5, 0.7, 0.85, 1.0].into_iter().map(|reach: f32| {
        let shade = |&point: &Pos2| {
            let point = rect.center().lerp(point, reach);
            let away = ((point - rect.center()) / rect.size() * 2.0).length_sq();
            (point, lit.lerp_to_gamma(dim, (away * 0.72).min(1.0)))
        };
        edge.iter().map(shade).collect()
    });
    painter.add(bands(texture, Vec2::splat(TILE as f32 / painter.pixels_per_point()), rings));
}

/// Cloth from edge to edge, darker away from the middle. Use [`ON_FELT`]'s colours on it.
pub fn paint_felt(painter: &Painter, rect: Rect, felt: Felt) {
    paint_wall_to_wall(painter, rect, felt.colours());
}

fn paint_wall_to_wall(painter: &Painter, rect: Rect, colours: [Color32; 2]) {
    // The corners are rounded out of sight, since a vignette needs points all the way round.
    let beyond = rect.size().min_elem() * 0.15;
    let painter = painter.with_clip_rect(rect);
    paint_cloth(&painter, rect.expand(beyond), beyond * 3.3, colours);
}

/// The dark floor around a table.
pub fn paint_room(painter: &Painter, rect: Rect, felt: Felt) {
    let floor = ON_FELT.room.lerp_to_gamma(felt.colours()[1], 0.2);
    paint_wall_to_wall(painter, rect, [floor.lerp_to_gamma(ON_FELT.wood, 0.22), floor]);
}

/// A table that fills `rect`: cloth inside a wooden rail `rail` points wide.
pub fn paint_table(painter: &Painter, rect: Rect, radius: f32, rail: f32, felt: Felt) {
    let radius = radius.min(rect.size().min_elem() / 2.0);
    let inset = |by: f32| outline(rect.shrink(by), radius - by);
    let shadow = RectShape::filled(
        rect.translate(vec2(0.0, rail * 0.3)),
        radius,
        Color32::from_black_alpha(110),
    );
    painter.add(shadow.with_blur_width(rail * 1.5));
    paint_cloth(painter, rect.shrink(rail), radius - rail, felt.colours());

    let ring =
        |by: f32, colour: Color32| inset(by).into_iter().map(|point| (point, colour)).collect();
    let under_rail =
        [ring(rail, Color32::from_black_alpha(120)), ring(rail * 2.0, Color32::TRANSPARENT)];
    painter.add(bands(TextureId::default(), Vec2::INFINITY, under_rail.into_iter()));

    let grain = art::texture_in_pixels(painter.ctx(), Art::Grain, [TILE; 2]);
    let profile = [(0.0, 110), (0.2, 205), (0.45, 255), (0.75, 215), (1.0, 130)].into_iter();
    let wood = profile
        .map(|(across, light)| ring(rail * across, ON_FELT.wood * Color32::from_gray(light)));
    painter.add(bands(grain, vec2(rail * 26.0, rail * 7.0), wood));

    let hair = (rail * 0.08).max(1.0);
    for (by, colour) in [
        (0.0, ON_FELT.wood * Color32::from_gray(80)),
        (rail, ON_FELT.gold * Color32::from_gray(175)),
        (rail * 2.3, ON_FELT.gold.gamma_multiply(0.1)),
    ] {
        let mut points = inset(by);
        points.dedup_by(|next, last| next.distance(*last) < 0.1);
        if points
            .first()
            .zip(points.last())
            .is_some_and(|(first, last)| first.distance(*last) < 0.1)
        {
            points.pop();
        }
        painter.add(Shape::closed_line(points, Stroke::new(hair, colour)));
    }
}
