//! The table of 21 among players.

use egui::{Align, Key, vec2};
use paiyou_rules::Seat;
use paiyou_rules::duel21::{Duel21, Event, Move, Player, Standing, View};

use super::twenty_one::{plainly_hits, plainly_stands};
use super::words::{total_name, winners};
use super::{Listed, pages_of};
use crate::look::CARD_ASPECT;
use crate::sound::Sound;
use crate::table::{
    Button, Cards, Glow, Ink, Note, Plan, Reaction, Row, Scene, Sheet, SheetRow, Slot, Staged,
    Surroundings,
};
use crate::tr;

const HIT: Slot = Slot::column(0, 3);
const STAND: Slot = Slot::column(1, 3);
const HINT: Slot = Slot::column(2, 3);

impl Listed for Duel21 {
    const PRESETS: &[(&str, &str, u8)] = &[("two", "{}", 2), ("four", "{}", 4), ("six", "{}", 6)];
    const RULES_PAGE: [&str; 3] = pages_of!("duel21");
}

impl Staged for Duel21 {
    const PLAN: Plan = Plan::Ring;
    const CLOCKWISE: bool = true;

    fn lay_out(view: &View, scene: &mut Scene<'_>) {
        scene.deck = scene.middle(286.0);
        scene.lay_stock(50.0, view.table.stock());
        for (seat, player) in (0..).zip(&view.table.players) {
            lay_seat(view, seat, player, scene);
        }
    }

    fn offer(view: &View, scene: &mut Scene<'_>) {
        let Some(seat) = view.seat.filter(|_| view.is_my_turn()) else { return };
        let total = view.total_of(seat);
        let hit = Button::makes(tr!("game-move-hit"), &Move::Hit).key(Key::Y);
        let stand = Button::makes(tr!("game-move-stand"), &Move::Stand).key(Key::N);
        scene.offer(HIT, hit.main_if(plainly_hits(total)));
        scene.offer(STAND, stand.main_if(plainly_stands(total)));
        scene.offer_hint(HINT);
    }

    fn react(_: &View, event: &Event, out: &mut Reaction) {
        match event {
            Event::Dealt => {
                out.new_deal();
                out.sound(Sound::Deal);
            }
            Event::Drew { .. } | Event::Showdown => out.sound(Sound::Draw),
            Event::Stood { .. } => out.call(Sound::Knock, tr!("game-move-stand")),
            Event::Bust { .. } => out.call(Sound::Fold, tr!("game-bust")),
        }
    }

    fn sheet(view: &View, around: &Surroundings) -> Sheet {
        let row = |(seat, player)| SheetRow {
            detail: count(view, seat, player),
            cards: view.cards_of(seat),
        };
        Sheet {
            headline: winners(around),
            summary: tr!("duel21-summary"),
            rows: (0..).zip(&view.table.players).map(row).collect(),
        }
    }
}

/// A seat's total as far as the viewer can tell it, and whether it has stopped.
fn count(view: &View, seat: Seat, player: &Player) -> String {
    let seen = view.total_of(seat);
    let total = match view.hole_of(seat) {
        Some(_) => total_name(seen),
        None if player.open.is_empty() => "?".to_owned(),
        None => format!("{} + ?", total_name(seen)),
    };
    match player.standing {
        Standing::Bust => format!("{total} · {}", tr!("game-bust")),
        Standing::Stood if view.result.is_none() => format!("{total} · {}", tr!("duel21-stood")),
        Standing::Stood | Standing::Drawing => total,
    }
}

fn lay_seat(view: &View, seat: Seat, player: &Player, scene: &mut Scene<'_>) {
    let (place, bust) = (scene.place(seat), player.standing == Standing::Bust);
    scene.marks(seat).out = bust;
    let (row, note_at) = if scene.is_bottom(seat) {
        let row = scene.own_row(place.held - vec2(70.0, 0.0), 76.0, 0.5).within(230.0);
        // Zoomed cards leave no room above them.
        let offset = if scene.zoom > 1.0 { vec2(8.0, 50.0) } else { vec2(0.0, -68.0) };
        (row, row.at + offset)
    } else {
        let (width, room) = if scene.places.len() > 4 { (50.0, 150.0) } else { (64.0, 200.0) };
        let zoomed = scene.zoomed(width).min(68.0);
        let lowered = if place.align == Align::Center { width * 0.3 } else { 0.0 };
        // It grows downward, away from the name plate.
        let lowered = lowered + (zoomed - width) * CARD_ASPECT / 2.0;
        let width = zoomed;
        let row = Row::new(place.front + vec2(0.0, lowered), width, 0.5).within(room);
        (Row { align: place.align, ..row }, row.at + vec2(0.0, width * CARD_ASPECT / 2.0 + 14.0))
    };
    let faces = std::iter::once(view.hole_of(seat)).chain(player.open.iter().copied().map(Some));
    let laid = scene.lay(row, Cards::piled(0, faces).of(seat));
    laid.iter_mut().filter(|_| bust).for_each(|card| card.glow = Glow::Dim);
    let won = view
        .result
        .as_ref()
        .and_then(|scores| scores.get(usize::from(seat)))
        .is_some_and(|score| *score > 0);
    let ink = if bust {
        Ink::Alarm
    } else if won {
        Ink::Gold
    } else {
        Ink::Plain
    };
    scene.note(Note::new(note_at, ink, count(view, seat, player)).aligned(row.align));
}
