//! Fishing's table.

use std::cmp::Reverse;

use egui::Key;
use paiyou_rules::fishing::{Event, Fishing, Move, Player, Rules, TARGET, View, points, value};
use paiyou_rules::{Card, CardSet, Game, Seat, Suit};

use super::listing::{Listed, pages_of};
use super::words::{suit_place, winners};
use crate::i18n::card_sign;
use crate::look::Tone;
use crate::sound::Sound;
use crate::table::{
    Button, CardKey, CardPlace, Cards, Glow, Ink, NotePlace, Pick, Plan, Prompt, Reaction, Scene,
    Sheet, SheetRow, Slot, Spot, Staged, Surroundings,
};
use crate::tr;

const PASS: Slot = Slot::column(0, 3);
const HINT: Slot = Slot::column(1, 3);
const CATCH: Slot = Slot::column(2, 3);

/// Tells the backs of a catch from those of a hand.
const CATCH_PILE: u8 = 1;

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
                let pick = if playing { Pick::Freely } else { Pick::Never };
                Cards { pick, ..Cards::up(by_value(view.hand)) }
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

    /// Each catch, oldest first.
    fn note_arrivals(before: &View, view: &View, arrived: &mut Vec<Vec<Card>>) {
        for (before, player) in before.table.players.iter().zip(&view.table.players) {
            if !player.caught.includes(before.caught) {
                arrived.clear();
            } else if player.caught != before.caught {
                arrived.push(by_value(player.caught - before.caught));
            }
        }
    }

    fn held(view: &View) -> Option<Vec<Card>> {
        Some(by_value(view.hand))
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

fn by_value(cards: CardSet) -> Vec<Card> {
    let mut cards = cards.to_vec();
    cards.sort_by_key(|&card| (Reverse(value(card)), suit_place(card)));
    cards
}

fn by_worth(cards: CardSet) -> Vec<Card> {
    let mut cards = cards.to_vec();
    cards.sort_by_key(|card| card.suit());
    cards
}

/// In the order caught, with the newest lit. What does not fit lies face down at the start.
fn lay_caught(seat: Seat, caught: CardSet, scene: &mut Scene<'_>) {
    let place = CardPlace::Catch(seat);
    let is_own = |catch: &&Vec<Card>| caught.includes(CardSet::from(&catch[..]));
    let catches: Vec<&Vec<Card>> = scene.arrived.iter().filter(is_own).collect();
    let newest = catches.last().map_or(0, |catch| catch.len());
    let watched: Vec<Card> = catches.into_iter().flatten().copied().collect();
    let mut cards = by_worth(caught - CardSet::from(&watched[..]));
    cards.extend(watched);

    let room = scene.capacity(place);
    // Two backs lie under the number of those that are hidden.
    let shown = if cards.len() > room { room.saturating_sub(2).max(newest) } else { room };
    let hidden = cards.len().saturating_sub(shown);
    let backs = std::iter::repeat_n(None, hidden.min(2));
    let faces: Vec<_> = backs.chain(cards[hidden..].iter().copied().map(Some)).collect();
    let count = faces.len();
    let laid = scene.lay(place, Cards { faces, ..Cards::default() }.coming_from(Spot::Held(seat)));
    for (index, back) in laid.iter_mut().take(hidden.min(2)).enumerate() {
        back.key = CardKey::Place { owner: Some(seat), pile: CATCH_PILE, index };
    }
    for card in laid.iter_mut().rev().take(newest) {
        card.glow = Glow::Lit;
    }
    if hidden > 0 {
        let all: Vec<_> = by_worth(caught).into_iter().map(card_sign).collect();
        scene.note_about(
            NotePlace::FirstCard(place, count),
            Ink::Token,
            format!("+{hidden}"),
            all.join(" "),
        );
    }
}

fn lay_catch(view: &View, seat: Seat, player: &Player, scene: &mut Scene<'_>) {
    let table = &view.table;
    lay_caught(seat, player.caught, scene);
    let seats = table.players.len() as u8;
    let turns_ago = table.turn.map(|turn| (turn + seats - seat - 1) % seats);
    let mut tag = if scene.is_on_phone() {
        tr!("fishing-points-short", points = player.points())
    } else {
        tr!("fishing-points", points = player.points())
    };
    if turns_ago.is_some_and(|ago| ago < table.passes) {
        tag = format!("{} · {tag}", tr!("fishing-move-pass"));
    }
    scene.marks(seat).role = Some((tag, Tone::Primary));
}
