//! A stranger's host can send anything that decodes. None of it may bring a client down.

use paiyou_bots::{Effort, Level, Luck};
use paiyou_rules::{Data, Deal, Events, Status, Viewer};

use crate::audits::Audit;
use crate::session::{LEVELS, bytes, entrants, hands};

/// `value` with a few bytes changed, if it still decodes.
fn damaged<T: Data>(value: &T, luck: &mut Luck) -> Option<T> {
    let mut bytes = bytes(value);
    for _ in 0..=luck.below(2) {
        let place = luck.below(bytes.len());
        let byte = bytes.get_mut(place)?;
        match luck.below(5) {
            0 => *byte = luck.word() as u8,
            1 => *byte ^= 1 << luck.below(8),
            2 => *byte = luck.below(5) as u8,
            3 => drop(bytes.remove(place)),
            // The largest 64-bit number.
            _ => drop(bytes.splice(place..=place, [0xff; 9].into_iter().chain([1]))),
        }
    }
    postcard::from_bytes(&bytes).ok().filter(|damaged| damaged != value)
}

pub(crate) fn damaged_views_do_not_panic<G: Audit>() {
    let hands = hands::<G>();
    let mut luck = Luck::new(5);
    let mut sound = 0u64;
    for _ in 0..40_000 {
        let hand = &hands[luck.below(hands.len())];
        let game = &hand.frames[luck.below(hand.frames.len())].0;
        let viewer = Viewer::from(game.status().actors().iter().next().or(Some(0)));
        let Some(view) = damaged(&game.view(viewer), &mut luck).filter(G::is_sound) else {
            continue;
        };
        sound += 1;
        drop(G::check(&view, &G::fallback(&view)));
        G::legal(&view);
        G::merit(&view);
        if let Some(Some((_, mv))) = luck.pick(&hand.steps) {
            drop(G::check(&view, &mv));
        }
        if sound.is_multiple_of(4) {
            let effort = Effort::percent(if sound.is_multiple_of(20) { 30 } else { 0 });
            for level in LEVELS {
                G::choose(&view, level, sound, effort);
            }
            G::hints(&view, Level::Normal);
        }
        if sound.is_multiple_of(200) {
            G::estimate(&view, &G::fallback(&view), sound);
        }
    }
    assert!(sound > 200, "only {sound} damaged views were sound");
}

pub(crate) fn damaged_setups_do_not_panic<G: Audit>() {
    let hands = hands::<G>();
    let mut luck = Luck::new(6);
    let mut dealt = 0;
    for _ in 0..3_000 {
        let hand = &hands[luck.below(hands.len())];
        let setup =
            (hand.rules.clone(), hand.carry.clone(), hand.start.clone(), hand.seats, hand.first);
        let Some((rules, mut carry, start, seats, first)) = damaged(&setup, &mut luck) else {
            continue;
        };
        let lined_up = G::lineup(&rules, &mut carry, &entrants(seats, false)).map(|it| it.start);
        for start in lined_up.iter().chain([&start]) {
            let cards = &G::deck(&rules, start);
            let events = &mut Events::ignored();
            let deal = Deal::<G> { rules: &rules, start, seats, first, mode: hand.mode, cards };
            let Ok(mut game) = deal.begin(events) else { continue };
            while game.status() != Status::Over {
                let seat = game.status().actors().iter().next().unwrap_or(0);
                match G::choose(
                    &game.view(Viewer::Seat(seat)),
                    Level::Random,
                    luck.word(),
                    Effort::FULL,
                ) {
                    Some(mv) => game.apply(seat, &mv, events).unwrap(),
                    None => game.advance(events),
                }
            }
            game.carry_over(&Vec::from_iter(0..seats), &mut carry);
            dealt += 1;
        }
    }
    assert!(dealt > 0);
}
