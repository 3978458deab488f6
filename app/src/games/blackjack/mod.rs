//! Blackjack's table.

mod log;
mod words;

use egui::Key;
use paiyou_rules::blackjack::{
    Blackjack, Event, Fate, Hand, Move, Phase, Player, Rules, Table, View,
};
use paiyou_rules::{Chips, Game, Seat};

use self::words::{dealers_ending, first_bet, gains, insurance_result, standing};
use super::house_rules::{Choices, HouseRule, ON_OR_OFF, field};
use super::listing::{Listed, pages_of};
use super::twenty_one::{plainly_hits, plainly_stands};
use super::words::{total_name, verb};
use crate::i18n;
use crate::look::{Mark, Tone};
use crate::sound::Sound;
use crate::table::{
    BetHand, Button, CardPlace, Cards, Glow, Ink, LogLine, NotePlace, Picks, Plan, Reaction, Scene,
    Sheet, SheetRow, Slider, Slot, Spot, Staged, Surroundings,
};
use crate::tr;

const DEALERS_PILE: u8 = 0;
const SHOE_PILE: u8 = 1;
const DOUBLE: Slot = Slot::column(0, 6);
const SPLIT: Slot = Slot::column(1, 6);
const HIT: Slot = Slot::column(2, 6);
const STAND: Slot = Slot::column(3, 6);
const SURRENDER: Slot = Slot::column(4, 6);
const HINT: Slot = Slot::column(5, 6);
const BET: Slot = Slot::span(2..=3, 6);

impl Listed for Blackjack {
    const HOUSE_RULES: &[&dyn HouseRule<Rules>] = &[
        &Choices {
            key: "min-bet-max-bet",
            offered: &[(2, 100), (10, 500), (20, 1000)],
            get: |rules: &Rules| (rules.min_bet, rules.max_bet),
            set: |rules, (least, most)| {
                rules.min_bet = least;
                rules.max_bet = most;
            },
        },
        field!(Rules.decks, "decks", &[1, 2, 4, 6, 8]),
        field!(Rules.hit_soft_17, "hit-soft-17", ON_OR_OFF),
        field!(Rules.surrender, "surrender", ON_OR_OFF),
    ];
    const RULES_PAGE: [&str; 3] = pages_of!("blackjack");

    fn presets() -> Vec<(&'static str, Rules, u8)> {
        let usual = Rules::default();
        vec![
            ("classic", usual, 3),
            ("single-deck", Rules { decks: 1, hit_soft_17: true, surrender: false, ..usual }, 1),
            ("high", Rules { min_bet: 10, max_bet: 500, ..usual }, 6),
        ]
    }
}

impl Staged for Blackjack {
    const PLAN: Plan = Plan::Arc;
    const CLOCKWISE: bool = true;
    const HAS_LOG: bool = true;

    fn lay_out(view: &View, scene: &mut Scene<'_>) {
        let table = &view.table;
        let thickness = (usize::from(table.shoe) * 8).div_ceil(table.rules.shoe_size());
        let backs = Cards::piled(SHOE_PILE, vec![None; thickness]);
        scene.lay(CardPlace::Shoe, backs.coming_from(Spot::Deck));
        let shoe = if table.fresh_shoe && table.phase == Phase::Betting {
            tr!("blackjack-new-shoe")
        } else {
            tr!("blackjack-shoe", count = table.shoe)
        };
        scene.note(NotePlace::Shoe, Ink::Plain, shoe);
        let terms = if table.rules.hit_soft_17 {
            tr!("blackjack-terms-hits")
        } else {
            tr!("blackjack-terms-stands")
        };
        scene.note(NotePlace::Terms, Ink::Print, terms);

        for (seat, player) in (0..).zip(&table.players) {
            lay_seat(table, seat, player, scene);
        }
        lay_dealer(table, scene);
    }

    fn offer(view: &View, scene: &mut Scene<'_>) {
        if !view.is_my_turn() {
            return;
        }
        if let Some(range) = view.bets() {
            let least = *range.start();
            let most = *range.end();
            let wanted = scene.picks.amount.or(scene.picks.last_bet).unwrap_or(least);
            let value = (wanted.min(most) / 2 * 2).max(least);
            let stops =
                [1, 5, 10].map(|times| least * times).into_iter().filter(|&chips| chips < most);
            let stops = stops
                .map(|chips| (chips.to_string(), chips))
                .chain([(tr!("blackjack-most"), most)])
                .collect();
            scene.slider = Some(Slider {
                name: tr!("game-move-bet"),
                range,
                step: 2,
                unit: 2,
                move_for: |chips| Move::Bet(chips).to_string(),
                value,
                stops,
            });
            scene.offer(
                BET,
                Button::makes(tr!("blackjack-bet-for", chips = value), &Move::Bet(value)).main(),
            );
        } else if view.table.phase == Phase::Insuring {
            scene.advise(tr!("blackjack-insurance-offer"));
            scene.offer(HIT, plain_button(view, Move::Insure, Key::Y));
            scene.offer(STAND, plain_button(view, Move::Decline, Key::N).main());
        } else {
            offer_plays(view, scene);
        }
        scene.offer_hint(HINT);
    }

    fn react(view: &View, event: &Event, out: &mut Reaction) {
        match *event {
            Event::Bet { seat, chips } | Event::Insured { seat, chips: chips @ 1.. } => {
                out.chips(Spot::Seat(seat), Spot::Front(seat), chips)
            }
            Event::Card { .. } | Event::DealerCard { .. } | Event::HoleShown { .. } => {
                out.sound(Sound::Draw)
            }
            Event::HoleDealt if view.player().is_some_and(Player::has_natural) => {
                out.banner(Mark::Crown, tr!("blackjack-fate-natural"));
                out.call(Sound::Flourish, tr!("blackjack-fate-natural"));
            }
            Event::Stood { .. } => out.call(Sound::Knock, tr!("game-move-stand")),
            Event::Doubled { .. } => out.call(Sound::Chips, tr!("game-move-double")),
            Event::Split { .. } => out.call(Sound::Chips, tr!("blackjack-move-split")),
            Event::Surrendered { .. } => out.call(Sound::Fold, tr!("blackjack-move-surrender")),
            Event::Bust { .. } => out.call(Sound::Fold, tr!("game-bust")),
            Event::Settled => {
                for (seat, &score) in
                    (0..).zip(view.result.iter().flatten()).filter(|(_, score)| **score != 0)
                {
                    let (from, to) = if score > 0 {
                        (Spot::Pot, Spot::Seat(seat))
                    } else {
                        (Spot::Front(seat), Spot::Pot)
                    };
                    out.chips(from, to, score.unsigned_abs());
                }
            }
            Event::Insured { .. } | Event::HoleDealt | Event::Peeked => {}
        }
    }

    fn sheet(view: &View, _: &Surroundings) -> Sheet {
        let table = &view.table;
        let row = |player: &Player| {
            let cards =
                if let [only] = &player.hands[..] { only.cards.to_vec() } else { Vec::new() };
            SheetRow { detail: gains(table, player).join(" · "), cards }
        };
        let headline = dealers_ending(table);
        let summary =
            table.dealer.iter().map(|&card| i18n::card_sign(card)).collect::<Vec<_>>().join("  ");
        Sheet { headline, summary, rows: table.players.iter().map(row).collect() }
    }

    fn amount_of(mv: &Move) -> Option<Chips> {
        if let Move::Bet(chips) = mv { Some(*chips) } else { None }
    }

    fn log(view: &View, around: &Surroundings) -> Vec<LogLine> {
        log::log(view, around)
    }

    fn settle(view: &View, picks: &mut Picks) -> Option<Move> {
        if let Some(bet) = view.player().and_then(first_bet) {
            picks.last_bet = Some(bet);
            picks.amount = None;
        }
        None
    }
}

/// It keeps its place, greyed, while the move cannot be made.
fn plain_button(view: &View, mv: Move, key: Key) -> Button {
    let label = verb(Blackjack::ID, &mv.to_string()).unwrap_or_default();
    Button::makes(label, &mv).key(key).when(Blackjack::check(view, &mv).is_ok())
}

fn offer_plays(view: &View, scene: &mut Scene<'_>) {
    let hand = view.player().and_then(|player| player.hands.get(player.active()?));
    let Some(total) = hand.map(Hand::total) else { return };
    scene.offer(DOUBLE, plain_button(view, Move::Double, Key::D));
    scene.offer(SPLIT, plain_button(view, Move::Split, Key::S));
    scene.offer(HIT, plain_button(view, Move::Hit, Key::Y).main_if(plainly_hits(total)));
    scene.offer(STAND, plain_button(view, Move::Stand, Key::N).main_if(plainly_stands(total)));
    if view.table.rules.surrender {
        scene.offer(SURRENDER, plain_button(view, Move::Surrender, Key::F).tone(Tone::Danger));
    }
}

fn lay_seat(table: &Table, seat: Seat, player: &Player, scene: &mut Scene<'_>) {
    let marks = scene.marks(seat);
    marks.stack = Some(player.stack);
    if player.insurance > 0 && table.phase == Phase::Over {
        let tone = if table.dealer_has_natural() { Tone::Primary } else { Tone::Secondary };
        marks.role = Some((insurance_result(table, player), tone));
    } else if player.insurance > 0 {
        marks.role =
            Some((format!("{} {}", tr!("blackjack-insurance"), player.insurance), Tone::Primary));
    } else if table.refilled.contains(seat) && table.phase == Phase::Betting {
        marks.role = Some((tr!("game-refilled"), Tone::Secondary));
    }
    if player.hands.iter().all(|hand| hand.cards.is_empty()) {
        scene.outline(CardPlace::BetSlot(seat), 1);
    }
    let is_asked = table.phase == Phase::Playing && table.waiting.contains(seat);
    for (index, hand) in player.hands.iter().enumerate() {
        let place = BetHand { seat, index, count: player.hands.len() };
        let is_active = is_asked && player.active() == Some(index);
        let glow = if matches!(hand.fate, Some(Fate::Bust | Fate::Lost | Fate::Surrendered)) {
            Glow::Dim
        } else if is_active {
            Glow::Lit
        } else {
            Glow::Plain
        };
        let cards = Cards::up(hand.cards.iter().copied()).of(seat);
        for card in scene.lay(CardPlace::BetHand(place), cards) {
            card.glow = glow;
        }
        if !hand.cards.is_empty() {
            let (ink, total) = standing(hand);
            scene.note(NotePlace::HandTotal(place), if is_active { Ink::Gold } else { ink }, total);
        }
        scene.note_with_chips(NotePlace::Bet(place), Ink::Plain, hand.bet.to_string(), hand.bet);
    }
}

fn lay_dealer(table: &Table, scene: &mut Scene<'_>) {
    if table.dealer.is_empty() {
        scene.outline(CardPlace::DealerSlots, 2);
        return;
    }
    let mut faces: Vec<_> = table.dealer.iter().copied().map(Some).collect();
    if faces.len() == 1 {
        // The hole card, face down.
        faces.push(None);
    }
    scene.lay(CardPlace::Dealer, Cards::piled(DEALERS_PILE, faces));
    let total = if table.dealer_has_natural() {
        tr!("blackjack-fate-natural")
    } else {
        total_name(table.dealer_total())
    };
    let ink = if table.dealer_total().is_bust() { Ink::Alarm } else { Ink::Plain };
    scene.note(NotePlace::DealerTotal, ink, tr!("blackjack-dealer-has", total = total));
}
