//! Blackjack's table.

use egui::{Align, Key, Pos2, pos2, vec2};
use paiyou_rules::blackjack::{Blackjack, Event, Fate, Hand, Move, Phase, Player, Table, View};
use paiyou_rules::{Chips, Game, Rank, Seat};

use super::house_rules::{HouseRule, ON_OR_OFF};
use super::twenty_one::{plainly_hits, plainly_stands};
use super::words::{total_name, verb};
use super::{Listed, pages_of};
use crate::i18n;
use crate::look::{CARD_ASPECT, Mark, Tone};
use crate::sound::Sound;
use crate::table::{
    Button, Cards, Glow, Ink, Note, Plan, Reaction, Row, Scene, Sheet, SheetRow, Slider, Slot,
    Spot, Staged, Surroundings,
};
use crate::tr;

/// The heights between which a seat's hands lie.
const TOP: f32 = 190.0;
const FOOT: f32 = 402.0;
/// Hands with less room than this are laid one above another.
const SIDE_BY_SIDE: f32 = 120.0;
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
    const HOUSE_RULES: &[HouseRule] = &[
        HouseRule("min_bet/max_bet", &["2/100", "10/500", "20/1000"]),
        HouseRule("decks", &["1", "2", "4", "6", "8"]),
        HouseRule("hit_soft_17", ON_OR_OFF),
        HouseRule("surrender", ON_OR_OFF),
    ];
    const PRESETS: &[(&str, &str, u8)] = &[
        ("classic", "{}", 3),
        ("single-deck", r#"{"decks":1,"hit_soft_17":true,"surrender":false}"#, 1),
        ("high", r#"{"min_bet":10,"max_bet":500}"#, 6),
    ];
    const RULES_PAGE: [&str; 3] = pages_of!("blackjack");
}

impl Staged for Blackjack {
    const PLAN: Plan = Plan::Arc;
    const CLOCKWISE: bool = true;

    fn lay_out(view: &View, scene: &mut Scene<'_>) {
        let table = &view.table;
        (scene.deck, scene.pot) = (pos2(scene.width - 112.0, 84.0), scene.middle(110.0));
        let thickness = (usize::from(table.shoe) * 8).div_ceil(table.rules.shoe_size());
        scene.lay(
            Row::new(scene.deck, 52.0, 0.08),
            Cards { source: Some(scene.deck), ..Cards::piled(SHOE_PILE, vec![None; thickness]) },
        );
        let shoe = if table.fresh_shoe && table.phase == Phase::Betting {
            tr!("blackjack-new-shoe")
        } else {
            tr!("blackjack-shoe", count = table.shoe)
        };
        scene.note(Note::new(scene.deck + vec2(0.0, 52.0), Ink::Plain, shoe));
        let terms = if table.rules.hit_soft_17 {
            tr!("blackjack-terms-hits")
        } else {
            tr!("blackjack-terms-stands")
        };
        scene.note(Note::new(scene.middle(54.0), Ink::Print, terms));

        for (seat, player) in (0..).zip(&table.players) {
            lay_seat(table, seat, player, scene);
        }
        let width = scene.zoomed(68.0).min(80.0);
        let grown = (width - 68.0) * CARD_ASPECT / 2.0;
        let hole = (table.dealer.len() == 1).then_some(None);
        let faces = table.dealer.iter().copied().map(Some).chain(hole);
        let row = Row::new(scene.middle(116.0 + grown), width, 0.7).within(320.0);
        if table.dealer.is_empty() {
            scene.slots.extend(Row { step: 1.08, ..row }.rects(2));
            return;
        }
        scene.lay(row, Cards::piled(DEALERS_PILE, faces));
        let total = if table.dealer_has_natural() {
            tr!("blackjack-fate-natural")
        } else {
            total_name(table.dealer_total())
        };
        let ink = if table.dealer_total().is_bust() { Ink::Alarm } else { Ink::Plain };
        scene.note(Note::new(
            scene.middle(177.0 + 2.0 * grown),
            ink,
            tr!("blackjack-dealer-has", total = total),
        ));
    }

    fn offer(view: &View, scene: &mut Scene<'_>) {
        if !view.is_my_turn() {
            return;
        }
        if let Some(range) = view.bets() {
            let (least, most) = (*range.start(), *range.end());
            let value = (scene.picks.amount.unwrap_or(least).min(most) / 2 * 2).max(least);
            let stops =
                [1, 5, 10].map(|times| least * times).into_iter().filter(|&chips| chips < most);
            let stops = stops
                .map(|chips| (chips.to_string(), chips))
                .chain([(tr!("blackjack-most"), most)])
                .collect();
            scene.slider =
                Some(Slider { name: tr!("game-move-bet"), range, step: 2, value, stops });
            scene.offer(
                BET,
                Button::makes(tr!("blackjack-bet-for", chips = value), &Move::Bet(value)).main(),
            );
        } else if view.table.phase == Phase::Insuring {
            scene.prompt = Some(Ok(tr!("blackjack-insurance-offer")));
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
            let hands =
                player.hands.iter().map(|hand| format!("{} {:+}", standing(hand).1, hand.gain()));
            let insured = (player.insurance > 0).then(|| {
                format!("{} {:+}", tr!("blackjack-insurance"), table.insurance_gain(player))
            });
            let cards =
                if let [only] = &player.hands[..] { only.cards.to_vec() } else { Vec::new() };
            SheetRow { detail: hands.chain(insured).collect::<Vec<_>>().join(" · "), cards }
        };
        let headline = match table.dealer_total() {
            _ if table.dealer_has_natural() => tr!("blackjack-dealer-natural"),
            total if total.is_bust() => tr!("blackjack-dealer-busts"),
            total => tr!("blackjack-dealer-ends", total = total.points),
        };
        let summary =
            table.dealer.iter().map(|&card| i18n::card_sign(card)).collect::<Vec<_>>().join("  ");
        Sheet { headline, summary, rows: table.players.iter().map(row).collect() }
    }

    fn amount_of(mv: &Move) -> Option<Chips> {
        if let Move::Bet(chips) = mv { Some(*chips) } else { None }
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
        scene.offer(SURRENDER, plain_button(view, Move::Surrender, Key::F));
    }
}

/// A hand's total, and its fate once that is known.
fn standing(hand: &Hand) -> (Ink, String) {
    let Some(fate) = hand.fate else {
        // Only an ace leaves any doubt.
        let (total, has_ace) =
            (hand.total(), hand.cards.iter().any(|it| it.rank() == Some(Rank::Ace)));
        let hard = (has_ace && !total.soft).then(|| tr!("game-hard", total = total.points));
        return (Ink::Plain, hard.unwrap_or_else(|| total_name(total)));
    };
    let word = i18n::text(&format!("blackjack-fate-{}", <&str>::from(fate)));
    let with_total = format!("{} {word}", hand.total().points);
    match fate {
        Fate::Natural => (Ink::Gold, word),
        Fate::Won => (Ink::Gold, with_total),
        Fate::Bust => (Ink::Alarm, with_total),
        Fate::Surrendered => (Ink::Plain, word),
        Fate::Pushed | Fate::Lost => (Ink::Plain, with_total),
    }
}

fn lay_seat(table: &Table, seat: Seat, player: &Player, scene: &mut Scene<'_>) {
    let marks = scene.marks(seat);
    marks.stack = Some(player.stack);
    if player.insurance > 0 {
        marks.role =
            Some((format!("{} {}", tr!("blackjack-insurance"), player.insurance), Tone::Primary));
    } else if table.refilled.contains(seat) && table.phase == Phase::Betting {
        marks.role = Some((tr!("game-refilled"), Tone::Secondary));
    }
    let (chairs, count) = (scene.places.len() as f32, player.hands.len() as f32);
    let column = if chairs > 1.0 { ((scene.width - 20.0) / chairs).min(300.0) } else { 680.0 };
    let in_play =
        player.active().filter(|_| table.phase == Phase::Playing && table.waiting.contains(seat));
    let x = scene.place(seat).face.x;
    if player.hands.iter().all(|hand| hand.cards.is_empty()) {
        scene.slots.extend(row_abreast(x, column, scene.zoomed(80.0)).rects(1));
    }
    for (hand, index) in player.hands.iter().zip(0u8..) {
        let (mut ink, text) = standing(hand);
        let is_active = in_play == Some(index.into());
        if is_active {
            ink = Ink::Gold;
        }
        let total = Note::new(Pos2::ZERO, ink, text);
        let bet = Note::new(Pos2::ZERO, Ink::Plain, hand.bet.to_string()).with_chips(hand.bet);
        let (row, notes) = if column / count >= SIDE_BY_SIDE {
            let room = (column / count).min(240.0);
            let x = x + room * ((count - 1.0) / 2.0 - f32::from(index));
            abreast(row_abreast(x, room, scene.zoomed(80.0)), total, bet)
        } else {
            let height = ((FOOT - TOP) / count).min(84.0);
            stacked(pos2(x, FOOT - height * f32::from(index)), vec2(column, height), total, bet)
        };
        let laid = scene.lay(row, Cards::up(hand.cards.iter().copied()).of(seat));
        let lost = matches!(hand.fate, Some(Fate::Bust | Fate::Lost | Fate::Surrendered));
        let glow = if lost {
            Glow::Dim
        } else if is_active {
            Glow::Lit
        } else {
            Glow::Plain
        };
        laid.iter_mut().for_each(|card| card.glow = glow);
        scene.notes.extend(notes.into_iter().skip(hand.cards.is_empty().into()));
    }
}

fn row_abreast(x: f32, room: f32, widest: f32) -> Row {
    let width = (room * 0.44 * widest / 80.0).min(widest);
    Row::new(pos2(x, FOOT - 30.0 - width * CARD_ASPECT / 2.0), width, 0.42).within(room - 8.0)
}

/// A hand with its total above it and its bet below.
fn abreast(row: Row, total: Note, bet: Note) -> (Row, [Note; 2]) {
    let x = row.at.x;
    let height = row.card_width * CARD_ASPECT;
    (
        row,
        [
            Note { at: pos2(x, FOOT - 44.0 - height), ..total },
            Note { at: pos2(x, FOOT - 14.0), ..bet },
        ],
    )
}

/// A hand in a box that stands on `foot`, with both notes across the lower edge of its cards.
fn stacked(foot: Pos2, room: egui::Vec2, total: Note, bet: Note) -> (Row, [Note; 2]) {
    let height = room.y - 8.0;
    let row = Row::new(foot - vec2(0.0, 7.0 + height / 2.0), height / CARD_ASPECT, 0.55)
        .within(room.x - 10.0);
    let edge = |side: f32| foot + vec2(side, -12.0);
    (
        row,
        [
            Note { at: edge(-1.0), ..total }.aligned(Align::Max),
            Note { at: edge(1.0), ..bet }.aligned(Align::Min),
        ],
    )
}
