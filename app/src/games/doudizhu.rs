//! Dou Dizhu's table.

use std::cmp::Reverse;

use egui::Key;
use paiyou_rules::doudizhu::{
    Bidding, Call, DouDizhu, Event, Illegal, Kickers, Laid, Move, Phase, Ranks, Rules, Shape,
    Table, View, for_each_play, rank_of,
};
use paiyou_rules::{Card, CardSet, Game, Seat};

use super::house_rules::{Choice, HouseRule, ON_OR_OFF, field};
use super::listing::{Listed, pages_of};
use super::words::{called, count_by_rank, count_jokers, shape_name, suit_place};
use crate::look::{Mark, Tone};
use crate::sound::Sound;
use crate::table::{
    Button, CardPlace, Cards, Glow, Ink, NotePlace, Plan, Reaction, Scene, Sheet, SheetRow, Slot,
    Spot, Staged, Surroundings, Turn, refusal,
};
use crate::tr;

const PASS: Slot = Slot::column(1, 5);
const HINT: Slot = Slot::column(2, 5);
const PLAY: Slot = Slot::column(3, 5);
const BIDS: Slot = Slot::span(3..=4, 5);

impl Choice for Bidding {
    fn word(self) -> String {
        let word = match self {
            Bidding::Score => "score",
            Bidding::Rob => "rob",
            Bidding::Random => "random",
        };
        word.to_owned()
    }
}

impl Choice for Kickers {
    fn word(self) -> String {
        let word = match self {
            Kickers::Strict => "strict",
            Kickers::Loose => "loose",
        };
        word.to_owned()
    }
}

impl Listed for DouDizhu {
    const HOUSE_RULES: &[&dyn HouseRule<Rules>] = &[
        field!(Rules.bidding, "bidding", &[Bidding::Score, Bidding::Rob, Bidding::Random]),
        field!(Rules.kickers, "kickers", &[Kickers::Strict, Kickers::Loose]),
        field!(Rules.spring, "spring", ON_OR_OFF),
        field!(Rules.doubling, "doubling", ON_OR_OFF),
    ];
    const RULES_PAGE: [&str; 3] = pages_of!("doudizhu");

    fn presets() -> Vec<(&'static str, Rules, u8)> {
        let usual = Rules::default();
        vec![
            ("classic", usual, 3),
            ("rob", Rules { bidding: Bidding::Rob, doubling: true, ..usual }, 3),
            ("casual", Rules { bidding: Bidding::Random, kickers: Kickers::Loose, ..usual }, 3),
        ]
    }
}

impl Staged for DouDizhu {
    const PLAN: Plan = Plan::Sides;
    const CLOCKWISE: bool = false;

    fn lay_out(view: &View, scene: &mut Scene<'_>) {
        let table = &view.table;
        if let Some(seat) = view.seat {
            scene.lay_hand(seat, sorted(view.hand));
            scene.bring_from(Spot::Hole, table.hole);
            if table.turns.is_empty() {
                scene.mark_new(table.hole.to_vec());
            }
        }
        for seat in 0..3 {
            lay_seat(view, seat, scene);
        }
        let hole = sorted(table.hole);
        let faces = (0..3).map(|index| hole.get(index).copied());
        scene.lay(CardPlace::Hole, Cards::piled(0, faces));
        if table.stake() > 0 {
            let stake = tr!("doudizhu-stake", stake = table.stake());
            let multipliers = multipliers(view);
            let ink = if multipliers == [1] { Ink::Plain } else { Ink::Gold };
            let times: Vec<_> = multipliers.iter().map(|times| format!("×{times}")).collect();
            let times = tr!("doudizhu-multiplier", times = times.join(" / "));
            scene.note(NotePlace::Stake, Ink::Plain, stake);
            scene.note(NotePlace::Multiplier, ink, times);
        }
        if view.seat.is_some() {
            let unseen = view.unseen();
            scene.counter.extend(count_jokers(|joker| unseen.contains(joker).into()));
            scene.counter.extend(count_by_rank(unseen));
        }
    }

    fn offer(view: &View, scene: &mut Scene<'_>) {
        if !view.is_my_turn() {
            return;
        }
        if view.table.phase == Phase::Playing {
            offer_play(view, scene);
        } else {
            offer_calls(view, scene);
        }
    }

    fn react(view: &View, event: &Event, out: &mut Reaction) {
        match *event {
            Event::Dealt => {
                out.new_deal();
                out.sound(Sound::Deal);
            }
            Event::Called { call, .. } => {
                out.call(
                    if Move::from(call) == Move::Pass { Sound::Pass } else { Sound::Call },
                    call_name(call),
                );
            }
            Event::Landlord { .. } => out.sound(Sound::Draw),
            Event::Played { seat, laid } => {
                call_play(laid, out);
                if let Some(count @ 1..=2) = view.table.cards_left.get(usize::from(seat)).copied() {
                    out.call(Sound::Alarm, tr!("table-cards-left", count = count));
                }
            }
            Event::Passed { .. } => out.call(Sound::Pass, tr!("game-move-pass")),
            Event::Won { spring: true, .. } => {
                out.call(Sound::Flourish, tr!("doudizhu-spring"));
                out.banner(Mark::Blossom, tr!("doudizhu-spring"));
            }
            Event::Won { .. } | Event::AllPassed => {}
        }
    }

    fn sheet(view: &View, _: &Surroundings) -> Sheet {
        let (table, Some(result)) = (&view.table, &view.result) else { return Sheet::default() };
        let mut factors = vec![tr!("doudizhu-stake", stake = table.stake())];
        if table.robs() > 0 {
            factors.push(tr!("doudizhu-for-robs", times = 1u64 << table.robs()));
        }
        if table.bombs() > 0 {
            factors.push(tr!("doudizhu-for-bombs", times = 1u64 << table.bombs()));
        }
        if result.spring {
            factors.push(tr!("doudizhu-for-spring"));
        }
        factors.push(tr!("doudizhu-for-landlord"));
        let row = |(seat, left): (Seat, CardSet)| match table.to_beat() {
            Some((_, last)) if left.is_empty() => SheetRow {
                detail: format!("{} · {}", role(table, seat), tr!("game-last-play")),
                cards: sorted(last.cards),
            },
            _ => SheetRow { detail: role(table, seat), cards: sorted(left) },
        };
        Sheet {
            headline: if result.landlord_won {
                tr!("doudizhu-landlord-wins")
            } else {
                tr!("doudizhu-peasants-win")
            },
            summary: factors.join(" · "),
            rows: (0..).zip(result.hands).map(row).collect(),
        }
    }

    fn turn(view: &View) -> Option<Turn<Self>> {
        let is_lead = view.table.to_beat().is_none();
        (view.is_my_turn() && view.table.phase == Phase::Playing).then(|| Turn {
            hand: sorted(view.hand),
            is_lead,
            may_pass: !is_lead,
            kind: rank_of,
            plays_among,
            play: |cards| Move::play(cards.into()),
        })
    }

    fn held(view: &View) -> Option<Vec<Card>> {
        Some(sorted(view.hand))
    }

    fn is_lead(view: &View) -> Option<bool> {
        Some(view.table.phase == Phase::Playing && view.table.to_beat().is_none())
    }

    fn cards_of(mv: &Move) -> Vec<Card> {
        if let Move::Play { cards, .. } = mv { cards.to_vec() } else { Vec::new() }
    }

    fn is_forced(view: &View, mv: &Move) -> bool {
        view.table.phase == Phase::Playing && *mv == Move::Pass
    }
}

/// From high to low.
fn sorted(cards: CardSet) -> Vec<Card> {
    let mut cards = cards.to_vec();
    cards.sort_by_key(|&card| (Reverse(rank_of(card)), suit_place(card)));
    cards
}

fn plays_among(view: &View, cards: &[Card]) -> Vec<Vec<Card>> {
    let cards = CardSet::from(cards);
    let mut plays = Vec::new();
    for_each_play(Ranks::of(cards), view.table.lead(), view.table.rules.kickers, |play| {
        plays.push(play);
    });
    plays.sort_by_key(|play| (play.shape.is_bomb(), play.top));
    plays.into_iter().map(|play| play.ranks.pick_from(cards).to_vec()).collect()
}

/// What the stake is multiplied by between the landlord and a peasant. A peasant has one answer;
/// the landlord and a spectator have two if only one peasant has doubled.
fn multipliers(view: &View) -> Vec<i64> {
    let table = &view.table;
    let Some(landlord) = table.landlord else { return vec![table.multiplier().into()] };
    let spring = if view.result.as_ref().is_some_and(|result| result.spring) { 2 } else { 1 };
    let peasants = match view.seat {
        Some(seat) if seat != landlord => vec![seat],
        _ => (0..3).filter(|&seat| seat != landlord).collect(),
    };
    let times = |peasant| table.at_stake(peasant) / i64::from(table.stake().max(1)) * spring;
    let mut multipliers: Vec<i64> = peasants.into_iter().map(times).collect();
    multipliers.sort_unstable();
    multipliers.dedup();
    multipliers
}

fn role(table: &Table, seat: Seat) -> String {
    let role = if table.landlord == Some(seat) {
        tr!("doudizhu-landlord")
    } else {
        tr!("doudizhu-peasant")
    };
    if table.doubled().contains(seat) { tr!("doudizhu-doubled", role = role) } else { role }
}

fn lay_seat(view: &View, seat: Seat, scene: &mut Scene<'_>) {
    let table = &view.table;
    let left = view.table.cards_left[usize::from(seat)];
    if view.seat != Some(seat) {
        scene.lay_backs(seat, left);
    }
    let marks = scene.marks(seat);
    if table.landlord == Some(seat) {
        marks.hat = Some(Mark::Hat);
        marks.role = Some((role(table, seat), Tone::Primary));
    } else if table.landlord.is_some() {
        marks.role = Some((role(table, seat), Tone::Secondary));
    }
    marks.alarm = left <= 2;

    let front = NotePlace::LargeFront(seat);
    let in_turn = table.turn == seat && table.phase != Phase::Over;
    match table.showing(seat).map(|turn| turn.laid) {
        Some(Some(laid)) => {
            let standing = table.plays().last() == Some((seat, laid));
            for card in scene.lay(CardPlace::LargePlay(seat), Cards::played(seat, laid.in_order()))
            {
                card.glow = if standing { Glow::Plain } else { Glow::Dim };
            }
        }
        Some(None) => scene.note(front, Ink::Spoken, tr!("game-move-pass")),
        None if table.turns.is_empty() && !in_turn => {
            if let Some(call) = table.last_call(seat) {
                scene.note(front, Ink::Spoken, call_name(call));
            }
        }
        None => {}
    }
}

/// None is gold: a call raises the stake, so it is not made by habit.
fn offer_calls(view: &View, scene: &mut Scene<'_>) {
    let open = view.table.open_calls();
    let button = |call: Call| Button::makes(call_name(call), &Move::from(call));
    for &call in &open {
        match call {
            Call::NoBid | Call::NoRob | Call::NoDouble => {
                scene.offer(PASS, button(call).key(Key::P));
            }
            Call::Call | Call::Rob | Call::Double => {
                scene.offer(PLAY, button(call).tone(Tone::Good).key(Key::Y));
            }
            Call::Bid(_) => {}
        }
    }
    if open.contains(&Call::Bid(3)) {
        for (index, key) in (0..).zip([Key::Num1, Key::Num2, Key::Num3]) {
            let bid = Call::Bid(index + 1);
            let button = button(bid).tone(Tone::Good).key(key).when(open.contains(&bid));
            scene.offer(BIDS.part(index, 3), button);
        }
    }
    scene.offer_hint(HINT);
}

fn offer_play(view: &View, scene: &mut Scene<'_>) {
    let following = view.table.to_beat().is_some();
    if !scene.offer_pass_and_hint([PASS, HINT, PLAY], &Move::Pass, following) {
        return;
    }
    let cards: CardSet = scene.picks.cards().collect();
    let name = |shape: Shape| shape_name(DouDizhu::ID, shape);
    let verdict = view.table.read(cards, None);
    let why_not = |illegal: Illegal| refusal::<DouDizhu>(illegal.into());
    if verdict == Err(Illegal::Ambiguous) {
        scene.advise(why_not(Illegal::Ambiguous));
        scene.offer(PLAY, Button::makes(tr!("game-move-play"), &Move::play(cards)).when(false));
        let readings = view.readings(cards);
        for (index, play) in readings.iter().enumerate() {
            let mv = Move::Play { cards, shape: Some(play.shape) };
            let button = Button::makes(name(play.shape), &mv).tone(Tone::Good);
            scene.offer(Slot::Answer { index, count: readings.len() }, button);
        }
        return;
    }
    scene.offer_picked(
        PLAY,
        tr!("game-move-play"),
        &Move::play(cards),
        verdict.map(|laid| name(laid.shape)).map_err(why_not),
    );
}

fn call_name(call: Call) -> String {
    match call {
        Call::NoBid => tr!("doudizhu-no-bid"),
        Call::Bid(stake) => tr!("doudizhu-bid", stake = stake),
        Call::Call => tr!("doudizhu-move-call"),
        Call::NoRob => tr!("doudizhu-no-rob"),
        Call::Rob => tr!("doudizhu-move-rob"),
        Call::NoDouble => tr!("doudizhu-no-double"),
        Call::Double => tr!("game-move-double"),
    }
}

fn call_play(laid: Laid, out: &mut Reaction) {
    let name = shape_name(DouDizhu::ID, laid.shape);
    let of_a_kind =
        || laid.cards.iter().next().map(|card| called(card, laid.cards.len())).unwrap_or_default();
    let (sound, mark) = match laid.shape {
        Shape::Single => return out.call(Sound::Single, of_a_kind()),
        Shape::Pair => return out.call(Sound::Pair, of_a_kind()),
        Shape::Triple => return out.call(Sound::Triple, of_a_kind()),
        Shape::TripleWithSingle | Shape::TripleWithPair => (Sound::Triple, None),
        Shape::Straight | Shape::PairChain => (Sound::Run, None),
        Shape::FourWithSingles | Shape::FourWithPairs => (Sound::Heap, None),
        Shape::Plane | Shape::PlaneWithSingles | Shape::PlaneWithPairs => {
            (Sound::Plane, Some(Mark::Plane))
        }
        Shape::Bomb => (Sound::Bomb, Some(Mark::Bomb)),
        Shape::Rocket => (Sound::Rocket, Some(Mark::Rocket)),
    };
    if let Some(mark) = mark {
        out.banner(mark, name.clone());
    }
    out.call(sound, name);
}
