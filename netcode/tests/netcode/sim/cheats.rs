//! Hosts that cheat, and the verdicts that they earn.

use paiyou_netcode::Bytes;
use paiyou_netcode::client::Notice;
use paiyou_netcode::fair::{Doubt, Fault, Verdict};
use paiyou_netcode::protocol::*;
use paiyou_rules::{Card, Seats};

use super::{SimGame, World};

fn table(game: &SimGame, seed: u64, prepare: impl FnOnce(&mut World)) -> (World, [usize; 2]) {
    let mut world = World::new(std::slice::from_ref(game), seed);
    let people = [world.guest(), world.guest()];
    prepare(&mut world);
    let chairs = game.engine.default_seats.max(2);
    world.deal_in(&people, Setup { chairs, ..Setup::standard(&game.engine) });
    (world, people)
}

fn verdict(world: &World) -> Verdict {
    world.model(0).hand.as_ref().unwrap().verdict.clone()
}

fn verdict_with(game: &SimGame, tamper: impl FnMut(&mut ToClient) + 'static) -> Verdict {
    let (mut world, people) = table(game, 1, |world| world.tamper = Box::new(tamper));
    world.play_out(&people);
    verdict(&world)
}

pub(crate) fn all_are_noticed(game: &SimGame) {
    assert_eq!(verdict_with(game, |_| ()), Verdict::Proved, "{}", game.engine.id);
    let swapped = verdict_with(game, |message| {
        if let ToClient::Update(Update { openings, .. }) = message
            && let Some(opening) = openings.first_mut()
        {
            opening.card = Card::from_index((opening.card.index() + 1) % 52).unwrap();
        }
    });
    assert!(matches!(swapped, Verdict::Failed(Fault::Card(_))), "{swapped:?}");
    let misplaced = verdict_with(game, |message| {
        if let ToClient::Update(Update { openings, .. }) = message {
            for opening in openings {
                opening.place ^= 1;
            }
        }
    });
    assert!(matches!(misplaced, Verdict::Failed(Fault::Card(_))), "{misplaced:?}");
    let forged = verdict_with(game, |message| {
        if let ToClient::Values { values, .. } = message {
            values[0] = Some(Bytes([9; 32]));
        }
    });
    assert_eq!(forged, Verdict::Failed(Fault::Value(0)));
    let unopened = verdict_with(game, |message| {
        if let ToClient::Update(update) = message {
            update.openings.clear();
        }
    });
    assert!(matches!(unopened, Verdict::Failed(_)), "{unopened:?}");
    a_false_view_fails(game);
    a_dropped_value_is_unproved(game);
    a_quiet_redeal_is_unproved(game);
    a_stacked_deck_still_deals_evenly(game);
}

/// The openings are honest, but the cards on the screen are from another deal.
fn a_false_view_fails(game: &SimGame) {
    let (mut other, people) = table(game, 2, |_| ());
    other.play_out(&people);
    let view = other.model(0).hand.as_ref().unwrap().view.clone().unwrap();
    let (mut world, people) = table(game, 1, |_| ());
    let mut lie = Some(view);
    world.tamper = Box::new(move |message| {
        if let ToClient::Update(update) = message
            && let Some(view) = lie.take()
        {
            update.view = view;
        }
    });
    world.play_out(&people);
    assert!(matches!(verdict(&world), Verdict::Failed(Fault::Shown(_))), "{:?}", verdict(&world));
}

fn a_dropped_value_is_unproved(game: &SimGame) {
    let reveal = encode(&ToHost::Reveal { hand: 0, value: Bytes([0; 32]) })[0];
    let (mut world, people) = table(game, 1, |world| world.censored = Some(reveal));
    assert!(world.now < super::world::START + 6_000, "silence delays a deal by seconds at most");
    world.play_out(&people);
    assert_eq!(verdict(&world), Verdict::Unproved(Doubt::Missing(Seats::first(2))));
}

/// The host sees the cards, dislikes them, and restarts from before the deal.
fn a_quiet_redeal_is_unproved(game: &SimGame) {
    let (mut world, people) = table(game, 1, |_| ());
    world.play_out(&people);
    let before = world.disk.clone();
    let first = world.model(0).hand.as_ref().unwrap().id;
    world.deal_again(&people);
    let disliked = world.model(0).hand.as_ref().unwrap().id;
    // Nor does it help the host if the clients have restarted meanwhile.
    for who in people {
        world.restart_client(who);
    }
    world.crash_host();
    world.disk = before;
    world.start_host();
    world.until("a return", |world| people.iter().all(|&who| world.model(who).table.is_some()));
    // Some tables have dealt again by themselves.
    for who in people {
        world.people[who].client.send(ToHost::Ready(true));
    }
    world.until("another deal", |world| {
        world.model(0).hand.as_ref().is_some_and(|hand| hand.id != first && hand.view.is_some())
    });
    assert_ne!(world.model(0).hand.as_ref().unwrap().id, disliked);
    assert_eq!(verdict(&world), Verdict::Unproved(Doubt::Abandoned(None)));
}

/// The host commits to the same order each time; only the players' values differ.
fn a_stacked_deck_still_deals_evenly(game: &SimGame) {
    let deals = 160;
    let mut by_suit = [0.0f64; 4];
    let mut commitments = None;
    for seed in 0..deals {
        let mut world = World::new(std::slice::from_ref(game), 0);
        world.dice = paiyou_rules::Dice::from_seed(seed);
        let who = world.guest();
        let chairs = *game.engine.seats.start();
        world.deal_in(&[who], Setup { chairs, pace: Pace::Fast, ..Setup::standard(&game.engine) });
        world.play_out(&[who]);
        let first_hand = world.people[who].notices.iter().find_map(|notice| match notice {
            Notice::Finished { transcript, .. } => Some(transcript),
            _ => None,
        });
        // A hand that nobody bid for leaves no transcript.
        let Some(transcript) = first_hand.unwrap() else { continue };
        let committed = &transcript.proof.as_ref().unwrap().commitments;
        assert_eq!(commitments.get_or_insert_with(|| committed.clone()), committed);
        if let Some(suit) = transcript.record.cards().unwrap()[0].and_then(Card::suit) {
            by_suit[suit as usize] += 1.0;
        }
    }
    let expected = by_suit.iter().sum::<f64>() / 4.0;
    let chi_squared: f64 = by_suit.iter().map(|count| (count - expected).powi(2) / expected).sum();
    assert!(expected > deals as f64 / 8.0, "the stacked deck was used too seldom: {by_suit:?}");
    // Three degrees of freedom exceed this one time in a thousand.
    assert!(chi_squared < 16.3, "the first card dealt is uneven: {by_suit:?}");
}
