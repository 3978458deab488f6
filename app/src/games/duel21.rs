//! The table of 21 among players.

use egui::Key;
use paiyou_rules::Seat;
use paiyou_rules::duel21::{Duel21, Event, Move, Player, Rules, Standing, View};

use super::listing::{Listed, pages_of};
use super::twenty_one::{plainly_hits, plainly_stands};
use super::words::{total_name, winners};
use crate::sound::Sound;
use crate::table::{
    Button, CardPlace, Cards, Glow, Ink, NotePlace, Plan, Reaction, Scene, Sheet, SheetRow, Slot,
    Staged, Surroundings,
};
use crate::tr;

const HIT: Slot = Slot::column(0, 3);
const STAND: Slot = Slot::column(1, 3);
const HINT: Slot = Slot::column(2, 3);

impl Listed for Duel21 {
    const RULES_PAGE: [&str; 3] = pages_of!("duel21");

    fn presets() -> Vec<(&'static str, Rules, u8)> {
        vec![
            ("two", Rules::default(), 2),
            ("four", Rules::default(), 4),
            ("six", Rules::default(), 6),
        ]
    }
}

impl Staged for Duel21 {
    const PLAN: Plan = Plan::Ring;
    const CLOCKWISE: bool = true;

    fn lay_out(view: &View, scene: &mut Scene<'_>) {
        scene.lay_stock(CardPlace::Stock, view.table.stock());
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
    let bust = player.standing == Standing::Bust;
    scene.marks(seat).out = bust;
    let faces = std::iter::once(view.hole_of(seat)).chain(player.open.iter().copied().map(Some));
    for card in scene.lay(CardPlace::Drawn(seat), Cards::piled(0, faces).of(seat)) {
        card.glow = if bust { Glow::Dim } else { Glow::Plain };
    }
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
    scene.note(NotePlace::DrawnTotal(seat), ink, count(view, seat, player));
}
