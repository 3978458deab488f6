//! Tractor's table.

use egui::Key;
use paiyou_rules::tractor::{
    Event, Group, KITTY, Lead, Level, Move, Phase, Pile, Rules, Settlement, Shape, Table, Tractor,
    Trick, Trump, View,
};
use paiyou_rules::{Card, Game, Rank, Seat, Suit};

use super::house_rules::{Choice, HouseRule, field};
use super::listing::{Listed, pages_of};
use super::words::{called, count_jokers, shape_name};
use crate::i18n::{rank_name, suit_name};
use crate::look::{Mark, Tone};
use crate::sound::Sound;
use crate::table::{
    Act, Button, CardPlace, Cards, Count, Glow, Ink, NotePlace, Picks, Plan, Reaction, Scene,
    Sheet, SheetRow, Slot, Spot, Staged, Surroundings, refusal,
};
use crate::tr;

const PASS: Slot = Slot::column(0, 4);
const HINT: Slot = Slot::column(1, 4);
const PLAY: Slot = Slot::column(2, 4);
const DECLARATIONS: Slot = Slot::span(2..=3, 4);

const LEVELS: [Level; 13] = {
    use Rank::*;
    [
        Level(Two),
        Level(Three),
        Level(Four),
        Level(Five),
        Level(Six),
        Level(Seven),
        Level(Eight),
        Level(Nine),
        Level(Ten),
        Level(Jack),
        Level(Queen),
        Level(King),
        Level(Ace),
    ]
};

impl Choice for Level {
    fn word(self) -> String {
        level_name(self).to_owned()
    }
}

impl Listed for Tractor {
    const HOUSE_RULES: &[&dyn HouseRule<Rules>] = &[
        field!(Rules.start_level, "start-level", &LEVELS),
        field!(Rules.throw_penalty, "throw-penalty", &[0, 10]),
    ];
    const RULES_PAGE: [&str; 3] = pages_of!("tractor");

    fn presets() -> Vec<(&'static str, Rules, u8)> {
        let usual = Rules::default();
        vec![
            ("full", usual, 4),
            ("short", Rules { start_level: Level(Rank::Ten), ..usual }, 4),
            ("strict", Rules { throw_penalty: 10, ..usual }, 4),
        ]
    }
}

impl Staged for Tractor {
    const PLAN: Plan = Plan::Sides;
    const CLOCKWISE: bool = false;

    fn lay_out(view: &View, scene: &mut Scene<'_>) {
        let table = &view.table;
        let trump = view.table.trump;
        if let Some(seat) = view.seat {
            for card in scene.lay_hand(seat, trump.sorted(view.hand)) {
                if card.face.is_some_and(|face| trump.group(face) == Group::Trumps) {
                    card.glow = Glow::Starred;
                }
            }
        }
        for (seat, left) in (0..).zip(table.cards_left) {
            if view.seat != Some(seat) {
                scene.lay_backs(seat, left);
            }
            let marks = scene.marks(seat);
            if table.dealer == Some(seat) {
                marks.hat = Some(Mark::Crown);
            }
            if table.dealer.is_some() {
                let tone = if table.is_attacker(seat) { Tone::Secondary } else { Tone::Primary };
                marks.role = Some((role(table, seat), tone));
            }
        }
        if matches!(table.phase, Phase::Dealing | Phase::Declaring) {
            scene.lay(CardPlace::Kitty, Cards::down(KITTY));
        }
        match table.tricks.last() {
            Some(last) if scene.picks.switch || table.trick.plays.is_empty() => {
                lay_trick(last, trump, scene)
            }
            _ if !table.trick.plays.is_empty() => lay_trick(&table.trick, trump, scene),
            _ => {
                if let Some(standing) =
                    table.declarations.last().filter(|_| table.phase != Phase::Playing)
                {
                    let cards = Cards::played(standing.seat, standing.cards.iter());
                    scene.lay(CardPlace::Play(standing.seat), cards);
                }
            }
        }
        lay_standing(view, scene);
        if view.seat.is_some() {
            scene.counter = count_unseen(view);
        }
    }

    fn offer(view: &View, scene: &mut Scene<'_>) {
        let table = &view.table;
        if !table.tricks.is_empty() {
            let label = if scene.picks.switch {
                tr!("tractor-this-trick")
            } else {
                tr!("tractor-last-trick")
            };
            scene.offer(Slot::Switch, Button::new(label, Act::Switch).key(Key::L));
        }
        let picked: Pile = scene.picks.cards().collect();
        let judge =
            |mv: &Move| Tractor::check(view, mv).map_err(|it| refusal::<Tractor>(it.into()));
        match table.phase {
            Phase::Dealing => offer_declarations(view, picked, scene),
            _ if !view.is_my_turn() => {}
            Phase::Declaring => {
                scene.offer(PASS, Button::makes(tr!("tractor-move-pass"), &Move::Pass).key(Key::P));
                offer_declarations(view, picked, scene);
                scene.offer_hint(HINT);
            }
            Phase::Burying => {
                scene.offer_hint(HINT);
                let mv = Move::Bury(picked);
                scene.offer_picked(
                    PLAY,
                    tr!("tractor-move-bury"),
                    &mv,
                    judge(&mv).map(|()| String::new()),
                );
                scene.advise(tr!(
                    "tractor-burying",
                    count = picked.len(),
                    points = picked.points()
                ));
            }
            Phase::Playing | Phase::Over => {
                scene.offer_hint(HINT);
                let lead = table.lead();
                scene.advise(lead.as_ref().map_or_else(|| tr!("tractor-you-lead"), asked_for));
                let mv = Move::Play(picked);
                let verdict = judge(&mv).map(|()| play_name(lead.as_ref(), picked, table.trump));
                scene.offer_picked(PLAY, tr!("game-move-play"), &mv, verdict);
            }
        }
    }

    fn react(view: &View, event: &Event, out: &mut Reaction) {
        match *event {
            Event::Dealt { each } => {
                if each <= 1 {
                    out.new_deal();
                }
                out.sound(Sound::Draw);
            }
            Event::Declared { cards, .. } => {
                let suit = cards.iter().next().and_then(Card::suit);
                out.call(Sound::Call, suit.map_or_else(|| tr!("tractor-no-trump"), suit_name));
            }
            Event::Passed { .. } => out.sound(Sound::Pass),
            Event::KittyTaken { .. } | Event::Buried { .. } => out.sound(Sound::Collect),
            Event::ThrowFailed { .. } => out.call(Sound::Refused, tr!("tractor-throw-failed")),
            Event::Played { cards, .. } => call_play(&view.table, cards, out),
            Event::TrickWon { points: 1.., .. } => out.sound(Sound::Collect),
            Event::KittyShown { multiplier: 1.., kitty } if kitty.points() > 0 => {
                out.banner(Mark::Crown, tr!("tractor-kitty-taken"));
                out.call(Sound::Flourish, tr!("tractor-kitty-taken"));
            }
            Event::TrickWon { .. } | Event::KittyShown { .. } => {}
        }
    }

    fn sheet(view: &View, _: &Surroundings) -> Sheet {
        let (table, Some(result)) = (&view.table, &view.result) else { return Sheet::default() };
        let row = |seat: Seat| {
            let level = level_name(result.levels[usize::from(seat % 2)]);
            let mut detail =
                format!("{} · {} → {level}", role(table, seat), level_name(table.level_of(seat)));
            if seat == result.next_dealer && !result.match_won {
                detail = format!("{detail} · {}", tr!("tractor-deals-next"));
            }
            let buried = table.dealer == Some(seat);
            if buried {
                detail =
                    format!("{detail} · {}", tr!("tractor-kitty", points = view.kitty.points()));
            }
            SheetRow {
                detail,
                cards: if buried { table.trump.sorted(view.kitty) } else { Vec::new() },
            }
        };
        Sheet {
            headline: if result.verdict.taken {
                tr!("tractor-attackers-win")
            } else {
                tr!("tractor-dealers-win")
            },
            summary: reckoning(table, result),
            rows: (0..4).map(row).collect(),
        }
    }

    fn cards_of(mv: &Move) -> Vec<Card> {
        match mv {
            Move::Declare(cards) | Move::Bury(cards) | Move::Play(cards) => cards.iter().collect(),
            Move::Pass => Vec::new(),
        }
    }

    fn settle(_: &View, picks: &mut Picks) -> Option<Move> {
        picks.switch = false;
        None
    }
}

/// The card counter, in the order of the trumps: the jokers, the level, and then from the ace down.
fn count_unseen(view: &View) -> Vec<Count> {
    let unseen = view.unseen();
    let level = view.table.trump.level.0;
    let mut counts =
        count_jokers(|joker| unseen.iter().filter(|&it| it == joker).count() as u8).to_vec();
    let others = Rank::ALL.into_iter().rev().filter(|&rank| rank != level);
    for rank in std::iter::once(level).chain(others) {
        let unseen = unseen.iter().filter(|card| card.rank() == Some(rank)).count() as u8;
        counts.push(Count { name: rank_name(rank).to_owned(), unseen, alarm: false });
    }
    counts
}

fn level_name(level: Level) -> &'static str {
    rank_name(level.0)
}

fn strain_name(suit: Option<Suit>) -> String {
    suit.map_or_else(
        || tr!("tractor-no-trump"),
        |suit| format!("{} {}", suit.symbol(), suit_name(suit)),
    )
}

fn role(table: &Table, seat: Seat) -> String {
    if table.dealer == Some(seat) {
        tr!("tractor-dealer")
    } else if table.is_attacker(seat) {
        tr!("tractor-attacker")
    } else {
        tr!("tractor-defender")
    }
}

fn reckoning(table: &Table, result: &Settlement) -> String {
    let mut parts = vec![tr!("tractor-from-tricks", points = table.points)];
    if result.kitty_multiplier > 0 {
        let times = result.kitty_multiplier;
        parts.push(tr!("tractor-from-kitty", points = result.kitty_points, times = times));
    }
    if table.penalty != 0 {
        parts.push(tr!("tractor-from-throws", points = table.penalty));
    }
    tr!("tractor-summary", points = result.points, parts = parts.join(" + "))
}

/// The level, the trumps and the points, in the top corners.
fn lay_standing(view: &View, scene: &mut Scene<'_>) {
    let table = &view.table;
    let us = view.seat.unwrap_or(0);
    let level = level_name(table.trump.level);
    let levels = tr!(
        "tractor-levels",
        ours = level_name(table.level_of(us)),
        theirs = level_name(table.level_of((us + 1) % 4))
    );
    let trumps = match table.declarations.last() {
        Some(standing) => {
            let mut name = scene.around.nickname(standing.seat);
            if let Some((end, _)) = name.char_indices().nth(8) {
                name.replace_range(end.., "...");
            }
            tr!("tractor-named", level = level, suit = strain_name(table.trump.suit), name = name)
        }
        None if matches!(table.phase, Phase::Dealing | Phase::Declaring) => {
            tr!("tractor-unnamed", level = level)
        }
        None => tr!("tractor-trumps", level = level, suit = strain_name(table.trump.suit)),
    };
    scene.note(NotePlace::Trumps, Ink::Gold, trumps);
    scene.note(NotePlace::Levels, Ink::Plain, levels);

    let shows_kitty = !view.kitty.is_empty() && (scene.picks.switch || view.result.is_some());
    let cards = if shows_kitty {
        let text = tr!("tractor-kitty", points = view.kitty.points());
        scene.note(NotePlace::Points, Ink::Plain, text);
        table.trump.sorted(view.kitty)
    } else {
        let points = table.points + table.penalty;
        let ink = if points >= 80 { Ink::Alarm } else { Ink::Gold };
        scene.note(NotePlace::Points, ink, tr!("tractor-points", points = points));
        table.taken()
    };
    scene.lay(CardPlace::Points, Cards::up(cards).coming_from(Spot::Deck));
}

fn lay_trick(trick: &Trick, trump: Trump, scene: &mut Scene<'_>) {
    let winner = trick.winner(trump);
    for (seat, cards) in trick.by_seat() {
        let leads = seat == trick.leader;
        let taken_back = if leads { trick.taken_back } else { Pile::EMPTY };
        let shown = [trump.sorted(cards), trump.sorted(taken_back)].concat();
        let place = CardPlace::Trick(seat);
        let tag = NotePlace::LastCard(place, shown.len());
        let laid =
            scene.lay(place, Cards { exit: winner.map(Spot::Seat), ..Cards::played(seat, shown) });
        for card in laid.iter_mut().skip(cards.len()) {
            card.glow = Glow::Dim;
        }
        let is_best = winner == Some(seat) && trick.plays.len() > 1;
        if !taken_back.is_empty() {
            scene.note(tag, Ink::Alarm, tr!("tractor-throw-failed"));
        } else if leads && is_best {
            let text = format!("{} · {}", tr!("tractor-led"), tr!("tractor-highest"));
            scene.note(tag, Ink::Gold, text);
        } else if is_best {
            scene.note(tag, Ink::Gold, tr!("tractor-highest"));
        } else if leads {
            scene.note(tag, Ink::Plain, tr!("tractor-led"));
        }
    }
}

/// A button for each strain, always in the same place, lit while the seat can declare it.
fn offer_declarations(view: &View, picked: Pile, scene: &mut Scene<'_>) {
    let open = view.declarations();
    let strains =
        [Some(Suit::Spades), Some(Suit::Hearts), Some(Suit::Clubs), Some(Suit::Diamonds), None];
    let keys = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5];
    for (index, (strain, key)) in (0..).zip(strains.into_iter().zip(keys)) {
        let mut ways =
            open.iter().copied().filter(|cards| cards.iter().all(|card| card.suit() == strain));
        let chosen = ways.clone().find(|&cards| cards == picked);
        let cards = chosen.or(ways.next());
        let button =
            Button::makes(strain_name(strain), &Move::Declare(cards.unwrap_or(Pile::EMPTY)));
        let sign =
            strain.map_or_else(|| tr!("tractor-no-trump-sign"), |it| it.symbol().to_string());
        let button = button.sign(sign).tone(Tone::Good).key(key).when(cards.is_some());
        scene.offer(DECLARATIONS.part(index, 5), button.main_if(chosen.is_some()));
    }
}

fn asked_for(lead: &Lead) -> String {
    let suit = match lead.group {
        Group::Trumps => tr!("tractor-trump-cards"),
        Group::Plain(suit) => strain_name(Some(suit)),
    };
    tr!(
        "tractor-follow",
        shape = shape_name(Tractor::ID, lead.shape()),
        suit = suit,
        count = lead.size
    )
}

fn trumps_it(lead: &Lead, cards: Pile, trump: Trump) -> bool {
    lead.group != Group::Trumps
        && trump.common_group(cards) == Some(Group::Trumps)
        && lead.strength(cards).is_some()
}

fn play_name(lead: Option<&Lead>, cards: Pile, trump: Trump) -> String {
    match lead {
        None => Lead::of(cards, trump)
            .map(|own| shape_name(Tractor::ID, own.shape()))
            .unwrap_or_default(),
        Some(lead) if trumps_it(lead, cards, trump) => tr!("tractor-trumped"),
        Some(lead) if trump.common_group(cards) == Some(lead.group) => tr!("tractor-followed"),
        Some(_) => tr!("tractor-discarded"),
    }
}

fn call_play(table: &Table, cards: Pile, out: &mut Reaction) {
    let trick = table.all_tricks().filter(|trick| !trick.plays.is_empty()).last();
    let Some((trick, lead)) = trick.and_then(|trick| Some((trick, trick.lead(table.trump)?)))
    else {
        return;
    };
    let sound = match lead.shape() {
        Shape::Single => Sound::Single,
        Shape::Pair => Sound::Pair,
        Shape::Tractor if trick.plays.len() == 1 => Sound::Run,
        Shape::Tractor | Shape::Throw => Sound::Heap,
    };
    match (trick.plays.len(), lead.shape(), cards.iter().next()) {
        (1, Shape::Single | Shape::Pair, Some(card)) => out.call(sound, called(card, cards.len())),
        (1, shape, _) => {
            let name = shape_name(Tractor::ID, shape);
            if shape == Shape::Tractor {
                out.banner(Mark::Tractor, name.clone());
            }
            out.call(sound, name);
        }
        _ if trumps_it(&lead, cards, table.trump) => out.call(sound, tr!("tractor-trumped")),
        _ => out.sound(sound),
    }
}
