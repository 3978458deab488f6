//! What holds in every position of every game.

use paiyou_bots::{Level, Luck};
use paiyou_rules::{Data, Events, Record, Status, Viewer};

use crate::audits::Audit;
use crate::session::{bytes, hands};

pub(crate) fn cards_and_chips_are_conserved<G: Audit>() {
    for hand in hands::<G>() {
        for (game, _) in &hand.frames {
            let views: Vec<G::View> =
                (0..hand.seats).map(|seat| game.view(Viewer::Seat(seat))).collect();
            G::audit(&hand, &views);
            assert_eq!(game.outcome().is_some(), game.status() == Status::Over);
        }
        assert_eq!(hand.latest().outcome().unwrap().scores.len(), usize::from(hand.seats));
    }
}

/// Tries moves from other moments, for every seat and one that does not exist.
pub(crate) fn check_agrees_with_apply<G: Audit>() {
    let hands = hands::<G>();
    let mut luck = Luck::new(2);
    let mut accepted = 0;
    let mut refused = 0;
    for hand in &hands {
        let steps = hand.steps.iter().chain(&hands[luck.below(hands.len())].steps);
        let moves: Vec<&G::Move> = steps.flatten().map(|(_, mv)| mv).collect();
        for (game, _) in &hand.frames {
            let before = format!("{game:?}");
            let mut tried = game.clone();
            for seat in 0..=hand.seats {
                let view = game.view(Viewer::Seat(seat));
                let may_act = game.status().actors().contains(seat);
                for mv in (0..if may_act { 20 } else { 2 }).filter_map(|_| luck.pick(&moves)) {
                    let verdict = G::check(&view, mv);
                    let mut events = Events::kept();
                    if verdict.is_ok() {
                        assert!(
                            may_act && game.clone().apply(seat, mv, &mut events).is_ok(),
                            "{mv}"
                        );
                        accepted += 1;
                    } else {
                        assert_eq!(tried.apply(seat, mv, &mut events), verdict);
                        assert!(events.take().is_empty());
                        refused += 1;
                    }
                }
            }
            if !matches!(game.status(), Status::Stepping { .. }) {
                tried.advance(&mut Events::ignored());
            }
            assert_eq!(format!("{tried:?}"), before, "a refused move changed the hand");
        }
    }
    assert!(accepted > 100 && refused > 100);
}

pub(crate) fn listed_moves_and_hints_are_legal<G: Audit>() {
    for hand in hands::<G>() {
        for ((game, _), viewer) in
            hand.frames.iter().flat_map(|frame| hand.viewers().map(move |it| (frame, it)))
        {
            let view = game.view(viewer);
            let status = game.status();
            let listed = G::legal(&view);
            let hints = G::hints(&view, Level::Normal);
            let may_act = viewer.seat().is_some_and(|seat| status.actors().contains(seat));
            assert!(may_act || listed.is_empty() && hints.is_empty());
            if may_act && matches!(status, Status::Waiting(_)) {
                assert!(!listed.is_empty() && !hints.is_empty());
                assert_eq!(G::check(&view, &G::fallback(&view)), Ok(()));
            }
            let ends = listed.iter().flat_map(|text| {
                match (text.split_once(' '), text.split_once("..")) {
                    (Some((verb, _)), Some((least, most))) => {
                        vec![least.to_owned(), format!("{verb} {most}")]
                    }
                    _ => vec![text.clone()],
                }
            });
            for mv in ends.map(|text| text.parse().unwrap()).chain(hints) {
                assert_eq!(G::check(&view, &mv), Ok(()), "{mv}");
            }
        }
    }
}

/// From the deal, and from the middle of each hand.
pub(crate) fn fallback_play_ends<G: Audit>() {
    for mut hand in hands::<G>() {
        for kept in [hand.steps.len() / 2, 0] {
            hand.steps.truncate(kept);
            hand.frames.truncate(kept + 1);
            let fallback = |view: &G::View, _: &mut Luck| {
                Some(G::fallback(view)).filter(|mv| G::check(view, mv).is_ok())
            };
            hand.finish(&mut Luck::new(3), fallback);
            assert!(hand.latest().outcome().is_some());
        }
    }
}

fn assert_round_trip<T: Data>(value: &T) {
    assert_eq!(&postcard::from_bytes::<T>(&bytes(value)).unwrap(), value);
    assert_eq!(&serde_json::from_str::<T>(&serde_json::to_string(value).unwrap()).unwrap(), value);
}

pub(crate) fn data_round_trips<G: Audit>() {
    for hand in hands::<G>() {
        assert_round_trip(&(hand.rules.clone(), hand.carry.clone(), hand.start.clone()));
        for (_, mv) in hand.steps.iter().flatten() {
            assert_eq!(mv.to_string().parse().as_ref(), Ok(mv));
            assert_eq!(format!("  {mv} ").to_uppercase().parse().as_ref(), Ok(mv));
        }
        for ((game, events), turn) in hand.frames.iter().zip(0..) {
            assert!(hand.viewers().all(|viewer| G::is_sound(&game.view(viewer))), "{game:?}");
            assert_round_trip(
                &game.view(hand.viewers().nth(turn % usize::from(hand.seats + 1)).unwrap()),
            );
            assert_round_trip(events);
        }
    }
}

/// A client checks its host by this: the cards that it may know must explain all that it saw.
pub(crate) fn records_replay_what_each_viewer_saw<G: Audit>() {
    let mut merits = 0;
    for hand in hands::<G>() {
        for viewer in hand.viewers().map(Some).chain([None]) {
            let text = serde_json::to_string(&hand.record(viewer)).unwrap();
            let replay = serde_json::from_str::<Record>(&text).unwrap().replay::<G>().unwrap();
            assert_eq!((&replay.fault, replay.frames.len()), (&None, hand.frames.len()));
            let viewer = viewer.unwrap_or(Viewer::Spectator);
            for ((replayed, told), (game, events)) in replay.frames.iter().zip(&hand.frames) {
                assert_eq!((replayed.view(viewer), told), (game.view(viewer), events));
                assert_eq!(
                    (replayed.status(), replayed.outcome()),
                    (game.status(), game.outcome())
                );
            }
            let carried = |game: &G| {
                let mut carry = hand.carry.clone();
                (game.carry_over(&Vec::from_iter(0..hand.seats), &mut carry), carry)
            };
            assert_eq!(carried(&replay.frames.last().unwrap().0), carried(hand.latest()));
            if let Some((_, cards)) = G::merit(&hand.latest().view(viewer)) {
                assert!(viewer != Viewer::Spectator && !cards.is_empty());
                merits += 1;
            }
        }
    }
    assert!(merits > 0);
}
