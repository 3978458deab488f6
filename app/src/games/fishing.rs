//! Fishing's table.

use std::cmp::Reverse;

use egui::{Align, Key, Rect, vec2};
use paiyou_rules::fishing::{Event, Fishing, Move, Player, TARGET, View, points, value};
use paiyou_rules::{Card, CardSet, Game, Seat, Suit};

use super::words::winners;
use super::{Listed, pages_of};
use crate::look::Tone;
use crate::sound::Sound;
use crate::table::{
    Button, Cards, Pick, Plan, Reaction, Row, Scene, Sheet, SheetRow, Slot, Staged, Surroundings,
};
use crate::tr;

const POND_WIDTH: f32 = 66.0;
const PASS: Slot = Slot::column(0, 3);
const HINT: Slot = Slot::column(1, 3);
const CATCH: Slot = Slot::column(2, 3);

impl Listed for Fishing {
    const PRESETS: &[(&str, &str, u8)] = &[("two", "{}", 2), ("four", "{}", 4), ("six", "{}", 6)];
    const RULES_PAGE: [&str; 3] = pages_of!("fishing");
}

impl Staged for Fishing {
    const PLAN: Plan = Plan::Ring;
    const CLOCKWISE: bool = false;

    // No card that is face up has an owner here, so each keeps its key from the pond to a catch.
    fn lay_out(view: &View, scene: &mut Scene<'_>) {
        let (table, playing) = (&view.table, view.seat.is_some() && view.result.is_none());
        scene.deck = scene.middle(262.0) - vec2(18.0 + 2.0 * scene.zoomed(POND_WIDTH), 0.0);
        scene.lay_stock(POND_WIDTH * 0.8, table.stock.into());
        let pond = Row::new(scene.deck + vec2(48.0, 0.0), scene.zoomed(POND_WIDTH), 1.08);
        let pond = Row { align: Align::Min, ..pond };
        scene.slots = pond.rects(4);
        let pick = if playing { Pick::Singly } else { Pick::Never };
        scene.lay(pond, Cards { pick, ..Cards::up(table.pond.iter().copied()) });
        for (seat, player) in (0..).zip(&table.players) {
            let held = scene.place(seat).held;
            if view.seat == Some(seat) {
                let mut hand = view.hand.to_vec();
                hand.sort_by_key(|&card| Reverse(value(card)));
                let pick = if playing { Pick::Freely } else { Pick::Never };
                let usual = Row::new(held + vec2(34.0, 0.0), 74.0, 0.9);
                let left = usual.rects(hand.len()).first().map_or(held, Rect::left_center);
                let row = scene.own_row(left, 74.0, 0.9).within(274.0);
                scene.lay(row, Cards { pick, ..Cards::up(hand) });
            } else {
                let width = if scene.is_bottom(seat) { 74.0 } else { 28.0 };
                scene.lay(Row::new(held, width, 0.28), Cards::down(player.held.into()).of(seat));
            }
            lay_catch(view, seat, player, scene);
        }
    }

    fn offer(view: &View, scene: &mut Scene<'_>) {
        if !view.is_my_turn() {
            return;
        }
        let stuck = view.moves() == [Move::Pass];
        let pass = Button::makes(tr!("fishing-move-pass"), &Move::Pass).key(Key::P).when(stuck);
        scene.offer(PASS, pass.main_if(stuck));
        scene.offer_hint(HINT);
        if stuck {
            scene.prompt = Some(Ok(tr!("fishing-stuck")));
            return;
        }
        let picked: CardSet = scene.picks.cards().collect();
        let (fish, with) = ((picked - view.hand).iter().next(), picked & view.hand);
        let mv = fish.map_or(Move::Pass, |fish| Move::Catch { fish, with });
        let catches = Fishing::check(view, &mv).is_ok();
        scene.offer(CATCH, Button::makes(tr!("fishing-move-catch"), &mv).main().when(catches));

        let values: Vec<u32> = fish.into_iter().chain(with.iter()).map(value).collect();
        let total: u32 = values.iter().sum();
        let added = values.iter().map(u32::to_string).collect::<Vec<_>>().join(" + ");
        let sum = if values.len() > 1 { format!("{added} = {total}") } else { added };
        scene.prompt = Some(match total {
            0 => Ok(tr!("fishing-pick")),
            _ if catches => Ok(tr!("fishing-worth", sum = sum, points = points(picked))),
            1..TARGET => Ok(tr!("fishing-short", sum = sum, more = TARGET - total)),
            _ if fish.is_none() => Err(tr!("fishing-no-fish", sum = sum)),
            _ => Err(tr!("fishing-over", sum = sum)),
        });
    }

    fn react(_: &View, event: &Event, out: &mut Reaction) {
        match event {
            Event::Dealt => {
                out.new_deal();
                out.sound(Sound::Deal);
            }
            Event::Caught { fish, with, .. } => {
                out.call(
                    Sound::Collect,
                    tr!("fishing-points", points = points(*with | CardSet::only(*fish))),
                );
            }
            Event::Passed { .. } => out.call(Sound::Pass, tr!("fishing-move-pass")),
            Event::ThrownAway { .. } => out.sound(Sound::Fold),
            Event::Turned { .. } | Event::Drew { .. } | Event::Ended => {}
        }
    }

    fn sheet(view: &View, around: &Surroundings) -> Sheet {
        let row = |player: &Player| {
            let count =
                |suit: Suit| player.caught.iter().filter(|card| card.suit() == Some(suit)).count();
            let suits =
                Suit::ALL.map(|suit| format!("{}{}", suit.symbol(), count(suit))).join("  ");
            SheetRow {
                detail: format!("{} · {suits}", tr!("fishing-points", points = player.points())),
                cards: by_worth(player.caught),
            }
        };
        Sheet {
            headline: winners(around),
            summary: tr!("fishing-summary"),
            rows: view.table.players.iter().map(row).collect(),
        }
    }

    fn cards_of(mv: &Move) -> Vec<Card> {
        if let Move::Catch { fish, with } = mv {
            with.iter().chain([*fish]).collect()
        } else {
            Vec::new()
        }
    }

    fn is_forced(_: &View, mv: &Move) -> bool {
        *mv == Move::Pass
    }
}

fn by_worth(cards: CardSet) -> Vec<Card> {
    let mut cards = cards.to_vec();
    cards.sort_by_key(|card| card.suit());
    cards
}

fn lay_catch(view: &View, seat: Seat, player: &Player, scene: &mut Scene<'_>) {
    let (table, place) = (&view.table, scene.place(seat));
    let (at, room) = match place.align {
        _ if scene.is_bottom(seat) => (place.front - vec2(0.0, 26.0), 190.0),
        Align::Center => (place.front, 170.0),
        _ if (place.front.y - scene.deck.y).abs() < 50.0 => (place.front, scene.deck.x - 160.0),
        _ => {
            (place.front - vec2(0.0, if place.front.y < scene.deck.y { 20.0 } else { 10.0 }), 110.0)
        }
    };
    let row = Row { align: place.align, ..Row::new(at, 32.0, 0.5).within(room.min(190.0)) };
    scene.lay(row, Cards { source: Some(place.held), ..Cards::up(by_worth(player.caught)) });
    let seats = table.players.len() as u8;
    let turns_ago = table.turn.map(|turn| (turn + seats - seat - 1) % seats);
    let mut tag = tr!("fishing-points", points = player.points());
    if turns_ago.is_some_and(|ago| ago < table.passes) {
        tag = format!("{} · {tag}", tr!("fishing-move-pass"));
    }
    scene.marks(seat).role = Some((tag, Tone::Primary));
}
