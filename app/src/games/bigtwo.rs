//! Big Two's table.

use egui::Key;
use paiyou_rules::bigtwo::{
    BigTwo, Event, Flushes, Move, Penalty, Play, Rules, Scoring, Shape, Straights, View,
    for_each_play, sorted, sorted_by_suit,
};
use paiyou_rules::{Card, CardSet, Game, Rank, Seat};

use super::house_rules::{Choice, HouseRule, field};
use super::listing::{Listed, pages_of};
use super::words::{called, count_by_rank, shape_name, winners};
use crate::i18n::card_sign;
use crate::look::Mark;
use crate::sound::Sound;
use crate::table::{
    Act, Button, CardPlace, Cards, Glow, Ink, NotePlace, Plan, Reaction, Scene, Sheet, SheetRow,
    Slot, Staged, Surroundings, Turn, refusal,
};
use crate::tr;

const PASS: Slot = Slot::column(0, 3);
const HINT: Slot = Slot::column(1, 3);
const PLAY: Slot = Slot::column(2, 3);

impl Choice for Scoring {
    fn word(self) -> String {
        let word = match self {
            Scoring::Mainland => "mainland",
            Scoring::Plain => "plain",
        };
        word.to_owned()
    }
}

impl Choice for Straights {
    fn word(self) -> String {
        let word = match self {
            Straights::Poker => "poker",
            Straights::Cantonese => "cantonese",
            Straights::NoTwos => "no-twos",
        };
        word.to_owned()
    }
}

impl Choice for Flushes {
    fn word(self) -> String {
        let word = match self {
            Flushes::Rank => "rank",
            Flushes::Suit => "suit",
        };
        word.to_owned()
    }
}

impl Listed for BigTwo {
    const HOUSE_RULES: &[&dyn HouseRule<Rules>] = &[
        field!(Rules.scoring, "scoring", &[Scoring::Mainland, Scoring::Plain]),
        field!(
            Rules.straights,
            "straights",
            &[Straights::Poker, Straights::Cantonese, Straights::NoTwos]
        ),
        field!(Rules.flushes, "flushes", &[Flushes::Rank, Flushes::Suit]),
    ];
    const RULES_PAGE: [&str; 3] = pages_of!("bigtwo");

    fn presets() -> Vec<(&'static str, Rules, u8)> {
        let usual = Rules::default();
        vec![
            ("mainland", usual, 4),
            ("cantonese", Rules { straights: Straights::Cantonese, ..usual }, 4),
            ("simple", Rules { straights: Straights::NoTwos, scoring: Scoring::Plain, ..usual }, 4),
        ]
    }
}

impl Staged for BigTwo {
    const PLAN: Plan = Plan::Sides;
    const CLOCKWISE: bool = false;

    fn lay_out(view: &View, scene: &mut Scene<'_>) {
        if let Some(seat) = view.seat {
            let order = if scene.picks.switch { sorted_by_suit } else { sorted };
            scene.lay_hand(seat, order(view.hand));
            scene.counter = count_by_rank(view.unseen());
            // Which 2s and aces are out decides who can take the lead.
            for (count, rank) in scene.counter.iter_mut().zip([Rank::Two, Rank::Ace]) {
                count.cards = Some(view.unseen() & CardSet::of_rank(rank));
            }
        }
        for (seat, &left) in (0..).zip(&view.table.cards_left) {
            lay_seat(view, seat, left, scene);
        }
        if let Some((_, play)) = view.table.to_beat().filter(|_| view.result.is_none()) {
            let text = tr!("bigtwo-to-beat", shape = shape_name(BigTwo::ID, play.shape));
            scene.note(NotePlace::ToBeat, Ink::Gold, text);
        }
    }

    fn offer(view: &View, scene: &mut Scene<'_>) {
        let order = if scene.picks.switch { tr!("bigtwo-by-rank") } else { tr!("bigtwo-by-suit") };
        scene.offer(Slot::Switch, Button::new(order, Act::Switch).key(Key::S));
        if !view.is_my_turn() {
            return;
        }
        let following = view.table.to_beat().is_some();
        if !scene.offer_pass_and_hint([PASS, HINT, PLAY], &Move::Pass, following) {
            return;
        }
        if let Some(card) = view.table.required(view.hand).iter().next() {
            scene.advise(tr!("bigtwo-open-with", card = card_sign(card)));
        }
        let cards: CardSet = scene.picks.cards().collect();
        let name =
            || view.read(cards).map(|play| shape_name(BigTwo::ID, play.shape)).unwrap_or_default();
        let verdict = BigTwo::check(view, &Move::Play(cards)).map(|()| name());
        scene.offer_picked(
            PLAY,
            tr!("game-move-play"),
            &Move::Play(cards),
            verdict.map_err(|it| refusal::<BigTwo>(it.into())),
        );
    }

    fn react(view: &View, event: &Event, out: &mut Reaction) {
        match *event {
            Event::Dealt => {
                out.new_deal();
                out.sound(Sound::Deal);
            }
            Event::Played { seat, play } => {
                call_play(play, out);
                if view.table.cards_left.get(usize::from(seat)) == Some(&1) {
                    out.call(Sound::Alarm, tr!("table-cards-left", count = 1));
                }
            }
            Event::Passed { .. } => out.call(Sound::Pass, tr!("game-move-pass")),
            Event::Won { .. } => {}
        }
    }

    fn sheet(view: &View, around: &Surroundings) -> Sheet {
        let row = |penalty: &Penalty| match view.table.plays().last() {
            Some((_, last)) if penalty.cards.is_empty() => SheetRow {
                detail: format!("{} · {}", reckoning(*penalty), tr!("game-last-play")),
                cards: sorted(last.cards),
            },
            _ => SheetRow { detail: reckoning(*penalty), cards: sorted(penalty.cards) },
        };
        Sheet {
            headline: winners(around),
            summary: tr!("bigtwo-summary"),
            rows: view.result.iter().flat_map(|result| &result.penalties).map(row).collect(),
        }
    }

    fn turn(view: &View) -> Option<Turn<Self>> {
        let is_lead = view.table.to_beat().is_none();
        view.is_my_turn().then(|| Turn {
            hand: sorted(view.hand),
            is_lead,
            may_pass: !is_lead,
            kind: Card::index,
            plays_among,
            play: |cards| Move::Play(cards.into()),
        })
    }

    fn held(view: &View) -> Option<Vec<Card>> {
        Some(sorted(view.hand))
    }

    fn is_lead(view: &View) -> Option<bool> {
        Some(view.table.to_beat().is_none())
    }

    fn cards_of(mv: &Move) -> Vec<Card> {
        if let Move::Play(cards) = mv { cards.to_vec() } else { Vec::new() }
    }

    fn is_forced(_: &View, mv: &Move) -> bool {
        *mv == Move::Pass
    }
}

fn plays_among(view: &View, cards: &[Card]) -> Vec<Vec<Card>> {
    let lead = view.table.to_beat().map(|(_, play)| play);
    let required = view.table.required(view.hand);
    let mut plays = Vec::new();
    for_each_play(cards.into(), lead, &view.table.rules, |play| plays.push(play));
    plays.retain(|play| play.cards.includes(required));
    plays.sort_by_key(|play| (play.shape as u8, play.height));
    plays.into_iter().map(|play| play.cards.to_vec()).collect()
}

fn lay_seat(view: &View, seat: Seat, left: u8, scene: &mut Scene<'_>) {
    if view.seat != Some(seat) {
        scene.lay_backs(seat, left);
    }
    scene.marks(seat).alarm = left <= 2;
    match view.table.showing(seat).map(|turn| turn.play) {
        Some(Some(play)) => {
            let standing = view.table.plays().last() == Some((seat, play));
            for card in scene.lay(CardPlace::Play(seat), Cards::played(seat, play.in_order())) {
                card.glow = if standing { Glow::Plain } else { Glow::Dim };
            }
        }
        Some(None) => scene.note(NotePlace::Front(seat), Ink::Spoken, tr!("game-move-pass")),
        None => {}
    }
}

fn reckoning(penalty: Penalty) -> String {
    if penalty.cards.is_empty() {
        return tr!("bigtwo-out");
    }
    let times = if penalty.times > 1 { format!(" × {}", penalty.times) } else { String::new() };
    let two = if penalty.two_of_spades { " × 2 (♠2)" } else { "" };
    tr!(
        "bigtwo-penalty",
        count = penalty.cards.len(),
        times = times + two,
        points = penalty.points()
    )
}

fn call_play(play: Play, out: &mut Reaction) {
    let name = shape_name(BigTwo::ID, play.shape);
    let of_a_kind =
        || play.cards.iter().next().map(|card| called(card, play.cards.len())).unwrap_or_default();
    match play.shape {
        Shape::Single => out.call(Sound::Single, of_a_kind()),
        Shape::Pair => out.call(Sound::Pair, of_a_kind()),
        Shape::Triple => out.call(Sound::Triple, of_a_kind()),
        Shape::Straight | Shape::Flush => out.call(Sound::Run, name),
        Shape::FullHouse => out.call(Sound::Heap, name),
        Shape::FourAndOne => {
            out.banner(Mark::Bomb, name.clone());
            out.call(Sound::Bomb, name);
        }
        Shape::StraightFlush => {
            out.banner(Mark::Rocket, name.clone());
            out.call(Sound::Rocket, name);
        }
    }
}
