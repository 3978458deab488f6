//! Fishing's table.

use std::cmp::Reverse;

use egui::Key;
use paiyou_rules::fishing::{Event, Fishing, Move, Player, Rules, TARGET, View, points, value};
use paiyou_rules::{Card, CardSet, Game, Seat, Suit};

use super::listing::{Listed, pages_of};
use super::words::winners;
use crate::look::Tone;
use crate::sound::Sound;
use crate::table::{
    Button, CardPlace, Cards, Pick, Plan, Prompt, Reaction, Scene, Sheet, SheetRow, Slot, Spot,
    Staged, Surroundings,
};
use crate::tr;

const PASS: Slot = Slot::column(0, 3);
const HINT: Slot = Slot::column(1, 3);
const CATCH: Slot = Slot::column(2, 3);

impl Listed for Fishing {
    const RULES_PAGE: [&str; 3] = pages_of!("fishing");

    fn presets() -> Vec<(&'static str, Rules, u8)> {
        vec![
            ("two", Rules::default(), 2),
            ("four", Rules::default(), 4),
            ("six", Rules::default(), 6),
        ]
    }
}

impl Staged for Fishing {
    const PLAN: Plan = Plan::Ring;
    const CLOCKWISE: bool = false;

    // No card that is face up has an owner here, so each keeps its key from the pond to a catch.
    fn lay_out(view: &View, scene: &mut Scene<'_>) {
        let table = &view.table;
        let playing = view.seat.is_some() && view.result.is_none();
        scene.lay_stock(CardPlace::PondStock, table.stock.into());
        scene.outline(CardPlace::Pond, 4);
        let pick = if playing { Pick::Singly } else { Pick::Never };
        scene.lay(CardPlace::Pond, Cards { pick, ..Cards::up(table.pond.iter().copied()) });
        for (seat, player) in (0..).zip(&table.players) {
            let is_open = view.seat == Some(seat);
            let cards = if is_open {
                let mut hand = view.hand.to_vec();
                hand.sort_by_key(|&card| Reverse(value(card)));
                let pick = if playing { Pick::Freely } else { Pick::Never };
                Cards { pick, ..Cards::up(hand) }
            } else {
                Cards::down(player.held.into()).of(seat)
            };
            scene.lay(CardPlace::Bait { seat, is_open }, cards);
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
            scene.advise(tr!("fishing-stuck"));
            return;
        }
        let picked: CardSet = scene.picks.cards().collect();
        let fish = (picked - view.hand).iter().next();
        let with = picked & view.hand;
        let mv = fish.map_or(Move::Pass, |fish| Move::Catch { fish, with });
        let catches = Fishing::check(view, &mv).is_ok();
        scene.offer(CATCH, Button::makes(tr!("fishing-move-catch"), &mv).main().when(catches));

        let values: Vec<u32> = fish.into_iter().chain(with.iter()).map(value).collect();
        let total: u32 = values.iter().sum();
        let added = values.iter().map(u32::to_string).collect::<Vec<_>>().join(" + ");
        let sum = if values.len() > 1 { format!("{added} = {total}") } else { added };
        scene.prompt = Some(if total == 0 {
            Prompt::Advice(tr!("fishing-pick"))
        } else if catches {
            Prompt::Advice(tr!("fishing-worth", sum = sum, points = points(picked)))
        } else if total < TARGET {
            Prompt::Advice(tr!("fishing-short", sum = sum, more = TARGET - total))
        } else if fish.is_none() {
            Prompt::Problem(tr!("fishing-no-fish", sum = sum))
        } else {
            Prompt::Problem(tr!("fishing-over", sum = sum))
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
    let table = &view.table;
    let caught = Cards::up(by_worth(player.caught)).coming_from(Spot::Held(seat));
    scene.lay(CardPlace::Catch(seat), caught);
    let seats = table.players.len() as u8;
    let turns_ago = table.turn.map(|turn| (turn + seats - seat - 1) % seats);
    let mut tag = tr!("fishing-points", points = player.points());
    if turns_ago.is_some_and(|ago| ago < table.passes) {
        tag = format!("{} · {tag}", tr!("fishing-move-pass"));
    }
    scene.marks(seat).role = Some((tag, Tone::Primary));
}
