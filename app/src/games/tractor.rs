//! Tractor's table.

use egui::{Align, Key, pos2, vec2};
use paiyou_rules::tractor::{
    Event, Group, KITTY, Lead, Level, Move, Phase, Pile, Settlement, Shape, Table, Tractor, Trick,
    Trump, View,
};
use paiyou_rules::{Card, Game, Rank, Seat, Suit};

use super::house_rules::HouseRule;
use super::words::{called, count_jokers, shape_name};
use super::{Listed, pages_of};
use crate::i18n::{rank_name, suit_name};
use crate::look::{Mark, Tone};
use crate::sound::Sound;
use crate::table::{
    Act, Button, Cards, Count, Glow, Ink, Note, Picks, Plan, Reaction, Row, Scene, Sheet, SheetRow,
    Slot, Staged, Surroundings, refusal,
};
use crate::tr;

const PLAY_WIDTH: f32 = 54.0;
const PASS: Slot = Slot::column(0, 4);
const HINT: Slot = Slot::column(1, 4);
const PLAY: Slot = Slot::column(2, 4);
const DECLARATIONS: Slot = Slot::span(2..=3, 4);

impl Listed for Tractor {
    const HOUSE_RULES: &[HouseRule] = &[
        HouseRule(
            "start_level",
            &[
                r#""2""#, r#""3""#, r#""4""#, r#""5""#, r#""6""#, r#""7""#, r#""8""#, r#""9""#,
                "T", "J", "Q", "K", "A",
            ],
        ),
        HouseRule("throw_penalty", &["0", "10"]),
    ];
    const PRESETS: &[(&str, &str, u8)] = &[
        ("full", "{}", 4),
        ("short", r#"{"start_level":"T"}"#, 4),
        ("strict", r#"{"throw_penalty":10}"#, 4),
    ];
    const RULES_PAGE: [&str; 3] = pages_of!("tractor");
}

impl Staged for Tractor {
    const PLAN: Plan = Plan::Sides;
    const CLOCKWISE: bool = false;

    fn lay_out(view: &View, scene: &mut Scene<'_>) {
        let (table, trump) = (&view.table, view.table.trump);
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
            marks.hat = (table.dealer == Some(seat)).then_some(Mark::Crown);
            marks.role = table.dealer.map(|_| {
                (
                    role(table, seat),
                    if table.is_attacker(seat) { Tone::Secondary } else { Tone::Primary },
                )
            });
        }
        if matches!(table.phase, Phase::Dealing | Phase::Declaring) {
            scene.lay(Row::new(scene.deck, 48.0, 0.1), Cards::down(KITTY));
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
                    let row = scene.front_row(standing.seat, PLAY_WIDTH);
                    scene.lay_play(standing.seat, row, standing.cards.iter().collect());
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
                scene.prompt = Some(Ok(tr!(
                    "tractor-burying",
                    count = picked.len(),
                    points = picked.points()
                )));
            }
            Phase::Playing | Phase::Over => {
                scene.offer_hint(HINT);
                let lead = table.lead();
                scene.prompt =
                    Some(Ok(lead.as_ref().map_or_else(|| tr!("tractor-you-lead"), asked_for)));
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
    let (unseen, level) = (view.unseen(), view.table.trump.level.0);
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
    match (table.dealer == Some(seat), table.is_attacker(seat)) {
        (true, _) => tr!("tractor-dealer"),
        (_, true) => tr!("tractor-attacker"),
        _ => tr!("tractor-defender"),
    }
}

fn reckoning(table: &Table, result: &Settlement) -> String {
    let parts = [
        Some(tr!("tractor-from-tricks", points = table.points)),
        (result.kitty_multiplier > 0).then(|| {
            tr!("tractor-from-kitty", points = result.kitty_points, times = result.kitty_multiplier)
        }),
        (table.penalty != 0).then(|| tr!("tractor-from-throws", points = table.penalty)),
    ];
    tr!(
        "tractor-summary",
        points = result.points,
        parts = parts.into_iter().flatten().collect::<Vec<_>>().join(" + ")
    )
}

/// The level, the trumps and the points, in the top corners.
fn lay_standing(view: &View, scene: &mut Scene<'_>) {
    let table = &view.table;
    let (us, level) = (view.seat.unwrap_or(0), level_name(table.trump.level));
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
    scene.note(Note::new(pos2(10.0, 60.0), Ink::Gold, trumps).aligned(Align::Min));
    scene.note(Note::new(pos2(10.0, 86.0), Ink::Plain, levels).aligned(Align::Min));

    let right = scene.width - 10.0;
    let (note_y, cards_y) = if scene.around.card_counter { (59.0, 96.0) } else { (20.0, 62.0) };
    let row = Row { align: Align::Max, ..Row::new(pos2(right, cards_y), 34.0, 0.5).within(230.0) };
    let (ink, text, cards) =
        if !view.kitty.is_empty() && (scene.picks.switch || view.result.is_some()) {
            (
                Ink::Plain,
                tr!("tractor-kitty", points = view.kitty.points()),
                table.trump.sorted(view.kitty),
            )
        } else {
            let points = table.points + table.penalty;
            (
                if points >= 80 { Ink::Alarm } else { Ink::Gold },
                tr!("tractor-points", points = points),
                table.taken(),
            )
        };
    scene.note(Note::new(pos2(right, note_y), ink, text).aligned(Align::Max));
    scene.lay(row, Cards { source: Some(scene.deck), ..Cards::up(cards) });
}

fn lay_trick(trick: &Trick, trump: Trump, scene: &mut Scene<'_>) {
    let winner = trick.winner(trump);
    let exit = winner.map(|seat| scene.place(seat).face);
    for (seat, cards) in trick.by_seat() {
        let leads = seat == trick.leader;
        let taken_back = if leads { trick.taken_back } else { Pile::EMPTY };
        let row = Row { wraps: false, ..scene.front_row(seat, PLAY_WIDTH) };
        let laid =
            scene.lay_play(seat, row, [trump.sorted(cards), trump.sorted(taken_back)].concat());
        for (index, card) in laid.iter_mut().enumerate() {
            card.exit = exit;
            card.glow = if index < cards.len() { Glow::Plain } else { Glow::Dim };
        }
        let tag = match (leads, winner == Some(seat) && trick.plays.len() > 1) {
            _ if !taken_back.is_empty() => Some((Ink::Alarm, tr!("tractor-throw-failed"))),
            (true, true) => {
                Some((Ink::Gold, format!("{} · {}", tr!("tractor-led"), tr!("tractor-highest"))))
            }
            (_, true) => Some((Ink::Gold, tr!("tractor-highest"))),
            (true, _) => Some((Ink::Plain, tr!("tractor-led"))),
            _ => None,
        };
        if let (Some((ink, text)), Some(last)) = (tag, laid.last()) {
            let at = last.rect.right_bottom() + vec2(4.0, -9.0);
            scene.note(Note::new(at, ink, text).aligned(Align::Max));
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
