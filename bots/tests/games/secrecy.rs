//! With the moves held fixed, swapping two cards that a viewer has not seen changes nothing for it.

use paiyou_bots::{Effort, Luck};
use paiyou_rules::{Status, Viewer};

use crate::audits::Audit;
use crate::session::{Hand, LEVELS, bytes, hands};

const SWAPS_PER_VIEWER: usize = 8;

/// The first `steps` of `hand`, dealt from `cards`. `None` if a move is then illegal.
fn replayed<G: Audit>(
    hand: &Hand<G>,
    cards: Vec<paiyou_rules::Card>,
    steps: usize,
) -> Option<Hand<G>> {
    let rules = hand.rules.clone();
    let carry = hand.carry.clone();
    let start = hand.start.clone();
    let mut again =
        Hand { rules, carry, start, cards, steps: Vec::new(), frames: Vec::new(), ..*hand };
    again.restart();
    for step in &hand.steps[..steps] {
        again.take(step.clone()).ok()?;
    }
    Some(again)
}

/// Who was waited for, and what the rules made public of hidden cards.
fn public_outcomes<G: Audit>(hand: &Hand<G>) -> Vec<(Status, Vec<&G::Event>)> {
    let frames = hand.frames.iter();
    frames
        .map(|(game, events)| {
            (game.status(), events.iter().filter(|it| G::is_ruling(it)).collect())
        })
        .collect()
}

/// Calls `compare` with pairs of hands that a viewer should be unable to tell apart.
fn for_each_twin<G: Audit>(mut compare: impl FnMut(Viewer, &Hand<G>, &Hand<G>)) {
    let mut luck = Luck::new(4);
    let mut twins = 0;
    for hand in hands::<G>() {
        for viewer in hand.viewers().flat_map(|viewer| [viewer; SWAPS_PER_VIEWER]) {
            let steps = luck.below(hand.frames.len());
            let unseen = (0..hand.cards.len())
                .filter(|&place| !hand.frames[steps].0.may_know(viewer, place));
            let unseen: Vec<usize> = unseen.collect();
            // The first places are the ones in play: hands, hole cards and the top of the stock.
            let early = &unseen[..unseen.len().min(1 + luck.below(60))];
            let (Some(one), Some(other)) = (luck.pick(early), luck.pick(&unseen)) else { continue };
            let mut cards = hand.cards.clone();
            cards.swap(one, other);
            let Some(twin) = replayed(&hand, cards, steps).filter(|it| it.cards != hand.cards)
            else {
                continue;
            };
            let original = replayed(&hand, hand.cards.clone(), steps).unwrap();
            if public_outcomes(&original) == public_outcomes(&twin) {
                compare(viewer, &original, &twin);
                twins += 1;
            }
        }
    }
    assert!(twins > 100, "only {twins} swaps could be compared");
}

/// How many swaps change a byte of the events, the record, or the views that `view` builds.
fn leaks<G: Audit>(view: impl Fn(&Hand<G>, &G, Viewer) -> G::View) -> usize {
    let sent = |hand: &Hand<G>, viewer| {
        let frames =
            hand.frames.iter().map(|(game, events)| bytes(&(view(hand, game, viewer), events)));
        (frames.collect::<Vec<_>>(), serde_json::to_vec(&hand.record(Some(viewer))).unwrap())
    };
    let mut leaks = 0;
    for_each_twin(|viewer, hand, twin| {
        if sent(hand, viewer) != sent(twin, viewer) {
            leaks += 1;
        }
    });
    leaks
}

pub(crate) fn unseen_cards_change_no_byte<G: Audit>() {
    assert_eq!(leaks::<G>(|_, game, viewer| game.view(viewer)), 0);
}

/// The leak: a viewer is sent the hand as it will be once the game has taken its own next step,
/// and with the last seat's eyes.
pub(crate) fn a_planted_leak_is_caught<G: Audit>() {
    let leaky = |hand: &Hand<G>, game: &G, _| {
        let mut ahead = game.clone();
        ahead.advance(&mut paiyou_rules::Events::ignored());
        ahead.view(Viewer::Seat(hand.seats - 1))
    };
    assert!(leaks::<G>(leaky) > 0);
}

pub(crate) fn unseen_cards_change_no_bot_move<G: Audit>() {
    let mut compared = 0;
    for_each_twin::<G>(|viewer, hand, twin| {
        if compared < 30
            && viewer.seat().is_some_and(|seat| hand.latest().status().actors().contains(seat))
        {
            for level in LEVELS {
                let choice = |hand: &Hand<G>| {
                    G::choose(&hand.latest().view(viewer), level, compared, Effort::FULL)
                };
                assert_eq!(choice(hand), choice(twin));
                assert!(
                    choice(hand)
                        .is_none_or(|mv| G::check(&hand.latest().view(viewer), &mv).is_ok())
                );
            }
            compared += 1;
        }
    });
    assert!(compared >= 20);
}
