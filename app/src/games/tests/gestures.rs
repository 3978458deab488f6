//! One gesture is one move, though the next decision arrives in the middle of it.

use std::collections::BTreeSet;

use egui::{Event, Modifiers, PointerButton};
use paiyou_bots::Level;

use super::*;

#[derive(Clone, Copy, Debug)]
enum Stroke {
    Click(PointerButton, Pos2),
    Key(Key),
}

impl Stroke {
    fn event(self, pressed: bool) -> Event {
        let modifiers = Modifiers::NONE;
        match self {
            Stroke::Click(button, pos) => Event::PointerButton { pos, button, pressed, modifiers },
            Stroke::Key(key) => {
                Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }
            }
        }
    }
}

/// A position that can be set up again and again.
#[derive(Clone, Copy, Debug)]
struct Position {
    game: &'static str,
    rules: &'static str,
    seats: u8,
    seed: u64,
    steps: usize,
    /// Changes the room once the hand has been played so far.
    prepare: fn(&mut Bench),
}

impl Position {
    fn deal(&self) -> Rehearsal {
        let rules = serde_json::from_str(self.rules).unwrap();
        let mut hand = find(self.game).unwrap().rehearse(&rules, self.seats, self.seed).unwrap();
        hand.level = Level::Easy;
        hand
    }
}

impl Bench {
    fn set_up(&mut self, position: &Position) {
        let room = self.0.state_mut();
        room.hand = position.deal();
        room.table = find(position.game).unwrap().new_table();
        room.adjust = |_| {};
        room.ready = false;
        room.autoplay = false;
        for _ in 0..position.steps {
            room.hand.step();
        }
        self.feed();
        (position.prepare)(self);
        self.wait(1.0);
        self.intents();
    }

    /// The next frame comes so much later.
    pub(super) fn wait(&mut self, seconds: f64) {
        let now = self.0.ctx.input(|input| input.time);
        self.0.input_mut().time = Some(now + seconds);
        self.0.step();
        self.0.input_mut().time = None;
    }

    /// Goes down and up within one frame, `seconds` after the last frame.
    fn strike(&mut self, stroke: Stroke, seconds: f64) {
        self.0.input_mut().events.extend([stroke.event(true), stroke.event(false)]);
        self.wait(seconds);
    }

    /// Does what a quick host would, up to the viewer's next decision. Takes 20 ms.
    fn answer(&mut self, next_deal: &Position) -> Vec<TableIntent> {
        for think in THINKING.take() {
            think();
        }
        self.wait(0.01);
        let intents = self.intents();
        let room = self.0.state_mut();
        for intent in &intents {
            match intent {
                TableIntent::Move(mv) => room.hand.apply(0, mv).unwrap(),
                TableIntent::Autoplay(on) => room.autoplay = *on,
                TableIntent::Ready(true) if room.hand.status() == Status::Over => {
                    room.table.clear();
                    room.hand = next_deal.deal();
                }
                TableIntent::Ready(ready) => room.ready = *ready,
                TableIntent::AddBot(_) | TableIntent::Sit(_) => room.adjust = manage,
                TableIntent::RemoveBot(_) => room.adjust = manage_empty_chair,
                TableIntent::ShowPlayer(_)
                | TableIntent::ShowChair(_)
                | TableIntent::Company(_)
                | TableIntent::PointersSeen => {}
            }
            while !room.hand.is_viewers_turn() && room.hand.status() != Status::Over {
                room.hand.step();
            }
            room.hand.feed(&mut *room.table, false);
        }
        self.wait(0.01);
        intents
    }

    /// What is asked for and what is then on the table, after a stroke and its repeat `gap` later.
    fn result_of(
        &mut self,
        position: &Position,
        stroke: Stroke,
        gap: Option<f64>,
    ) -> (Vec<TableIntent>, BTreeSet<String>) {
        self.set_up(position);
        self.strike(stroke, 0.1);
        let mut intents = self.answer(position);
        if let Some(gap) = gap {
            self.strike(stroke, gap - 0.02);
            intents.extend(self.answer(position));
        }
        self.0.event(Event::PointerGone);
        self.0.step();
        let shown = [Role::Button, Role::Label].into_iter().flat_map(|role| self.rects_of(role));
        (intents, shown.map(|(name, _)| name).collect())
    }

    /// Every way to press a button, by name. A chair has a comma in its name.
    fn strokes(&self) -> Vec<(String, Stroke)> {
        let mut strokes = Vec::new();
        for button in self.0.query_all_by_role(Role::Button) {
            let node = button.accesskit_node();
            let name = node.label().unwrap().replace(char::is_numeric, "").trim().to_owned();
            if node.is_disabled() {
                continue;
            }
            let name = if name.contains(',') { "chair".to_owned() } else { name };
            let shortcut = node.data().keyboard_shortcut();
            if let Some(key) = shortcut.and_then(Key::from_name) {
                strokes.push((format!("{name} by {key:?}"), Stroke::Key(key)));
            }
            if shortcut == Some(MAIN_SHORTCUT) {
                let stroke = Stroke::Click(PointerButton::Secondary, egui::pos2(300.0, 10.0));
                strokes.push((format!("{name} by right click"), stroke));
            }
            strokes.push((name, Stroke::Click(PointerButton::Primary, button.rect().center())));
        }
        strokes
    }
}

fn manage(around: &mut Surroundings) {
    around.manages_bots = true;
}

fn manage_empty_chair(around: &mut Surroundings) {
    around.manages_bots = true;
    around.chairs[1] = None;
}

fn pick_by_hint(bench: &mut Bench) {
    bench.press(Key::H);
    bench.await_hint();
}

const DURING_A_HAND: [fn(&mut Bench); 5] = [
    |_| {},
    pick_by_hint,
    |bench| bench.0.state_mut().adjust = |around| around.aids.one_pass_button = false,
    |bench| bench.0.state_mut().autoplay = true,
    |bench| bench.0.state_mut().adjust = |around| around.pointers = true,
];

const AFTER_A_HAND: [fn(&mut Bench); 7] = [
    |_| {},
    |bench| bench.0.state_mut().ready = true,
    |bench| {
        bench.0.state_mut().table.clear();
        bench.0.state_mut().adjust = |around| around.deals_itself = true;
        bench.feed();
    },
    |bench| {
        bench.0.state_mut().ready = true;
        bench.0.state_mut().adjust = |around| around.deals_itself = true;
    },
    |bench| {
        bench.0.state_mut().table.clear();
        bench.0.state_mut().adjust = manage;
    },
    |bench| {
        bench.0.state_mut().table.clear();
        bench.0.state_mut().adjust = manage_empty_chair;
    },
    |bench| {
        bench.0.state_mut().table.clear();
        bench.0.state_mut().adjust = |around| {
            around.chairs[0] = None;
            around.my_chair = None;
        };
    },
];

/// Doubles every stroke that `position` offers and that is not yet among the `tried`.
fn double_strokes(bench: &mut Bench, position: &Position, tried: &mut BTreeSet<String>) {
    bench.set_up(position);
    for (name, stroke) in bench.strokes() {
        let steps = ["Hint", "Hint by H", "More", "Less"].contains(&name.as_str());
        if tried.contains(&name) {
            continue;
        }
        let once = bench.result_of(position, stroke, None);
        if steps && once.0.is_empty() {
            continue;
        }
        assert!(once.0.len() <= 1, "{name}: {:?}", once.0);
        for gap in [0.15, 0.49] {
            let twice = bench.result_of(position, stroke, Some(gap));
            assert_eq!(twice, once, "{name}, twice in {gap} s, at {position:?}");
        }
        tried.insert(name);
    }
}

/// Plays hands until every button among the `wanted` has been doubled, and all others met.
fn double_every_button(game: &'static str, rules: &'static str, seats: u8, wanted: &[&str]) {
    let shared = ["Auto-play", "End auto-play", "Again", "Not ready", "Result", "See the table"];
    let chairs = ["Sit out", "Deal me in", "Add a bot in chair", "Remove Goat", "Sit in chair"];
    let [mut bench, mut scout] = [(); 2].map(|()| Bench::new(game, &json!({}), seats, 0));
    let mut tried = BTreeSet::new();
    let mut offers = BTreeSet::new();
    for seed in 0..60 {
        let mut position = Position { game, rules, seats, seed, steps: 0, prepare: |_| {} };
        scout.set_up(&position);
        while scout.hand().status() != Status::Over {
            // Some buttons are for the others' turns.
            if scout.hand().status().actors().contains(0) || position.steps < 3 {
                scout.feed();
                let names = |buttons: Vec<String>| buttons.concat().replace(char::is_numeric, "");
                let shown = scout.rects_of(Role::Button).into_iter().map(|(name, _)| name);
                let shown = names(shown.filter(|name| !name.contains(',')).collect());
                let enabled = names(scout.strokes().into_iter().map(|(name, _)| name).collect());
                if offers.insert((shown, enabled, scout.has(&tr!("game-cannot-beat")))) {
                    for prepare in DURING_A_HAND {
                        double_strokes(&mut bench, &Position { prepare, ..position }, &mut tried);
                    }
                }
            }
            scout.hand().step();
            position.steps += 1;
        }
        if !tried.contains("Again") {
            for prepare in AFTER_A_HAND {
                double_strokes(&mut bench, &Position { prepare, ..position }, &mut tried);
            }
        }
        if [wanted, &shared, &chairs].concat().iter().all(|name| tried.contains(*name)) {
            return;
        }
    }
    panic!("{game} offered only {tried:?}");
}

#[test]
fn a_double_click_is_one_move_in_dou_dizhu() {
    let wanted = [
        "No bid",
        "Bid",
        "Pass",
        "Play",
        "Hint",
        "Play by Enter",
        "Play by right click",
        "Can't beat it",
        "Can't beat it by Enter",
    ];
    double_every_button("doudizhu", "{}", 3, &wanted);
    let wanted = ["Call", "Rob", "No rob", "Double", "No double"];
    double_every_button("doudizhu", r#"{"bidding":"rob","doubling":true}"#, 3, &wanted);
}

#[test]
fn a_double_click_is_one_move_in_big_two() {
    double_every_button("bigtwo", "{}", 4, &["Pass", "Play", "Hint", "Sort by suit"]);
}

#[test]
fn a_double_click_is_one_move_in_tractor() {
    double_every_button("tractor", "{}", 4, &["♠ spades", "Pass", "Bury", "Play", "Last trick"]);
}

#[test]
fn a_double_click_is_one_move_in_holdem() {
    let wanted = ["Fold", "Check", "Call", "Bet", "Raise to", "Check/fold", "Show", "Muck"];
    double_every_button("holdem", "{}", 2, &wanted);
}

#[test]
fn a_double_click_is_one_move_in_blackjack() {
    let wanted = ["Bet", "Hit", "Stand", "Double", "Split", "Surrender", "Insure", "No insurance"];
    double_every_button("blackjack", "{}", 2, &wanted);
}

#[test]
fn a_double_click_is_one_move_in_duel_21() {
    double_every_button("duel21", "{}", 2, &["Hit", "Stand", "Hit by Enter", "Stand by Enter"]);
}

#[test]
fn a_double_click_is_one_move_in_fishing() {
    double_every_button("fishing", "{}", 2, &["Catch", "Pass", "Hint"]);
}

/// Duel 21, where the viewer holds a 2 and draws more of them.
fn low_duel() -> (Bench, Position) {
    let bench = Bench::scripted("duel21", json!({}), 2, "2s Ks 2h 2d 2c 3s 3h", "");
    (bench, Position { game: "duel21", rules: "{}", seats: 2, seed: 0, steps: 0, prepare: |_| {} })
}

fn click_on(bench: &Bench, label: &str) -> Stroke {
    Stroke::Click(PointerButton::Primary, bench.0.get_by_label(label).rect().center())
}

#[test]
fn a_quick_player_is_held_up_only_on_the_same_spot_and_for_half_a_second() {
    let (mut bench, position) = low_duel();
    let hit = click_on(&bench, "Hit");
    let stand = click_on(&bench, "Stand");
    let mut moves = Vec::new();
    for (stroke, gap) in [(hit, 1.0), (hit, 0.3), (hit, 0.2), (stand, 0.1)] {
        bench.strike(stroke, gap);
        moves.push(bench.answer(&position).len());
    }
    assert_eq!(moves, [1, 0, 1, 1]);
}

#[test]
fn a_held_enter_is_one_move_even_on_a_button_with_the_focus() {
    for has_focus in [false, true] {
        let (mut bench, position) = low_duel();
        if has_focus {
            bench.0.get_by_label("Hit").focus();
            bench.0.run();
        }
        let mut moves = Vec::new();
        for _ in 0..4 {
            bench.0.input_mut().events.push(Stroke::Key(Key::Enter).event(true));
            bench.wait(0.6);
            moves.extend(bench.answer(&position));
            if has_focus {
                bench.0.get_by_label("Hit").focus();
                bench.0.step();
            }
        }
        assert_eq!(moves, [TableIntent::Move("hit".to_owned())]);
    }
}

#[test]
fn hint_and_the_sliders_buttons_step_as_fast_as_they_are_clicked() {
    let mut bench = Bench::landlord(&json!({}), 1);
    let hint = click_on(&bench, "Hint");
    let mut picks = BTreeSet::new();
    for _ in 0..3 {
        bench.strike(hint, 0.1);
        for think in THINKING.take() {
            think();
        }
        bench.wait(0.01);
        bench.wait(0.01);
        picks.insert(bench.picked());
    }
    assert_eq!(picks.len(), 3);

    let mut bench = Bench::new("holdem", &json!({}), 3, 1);
    let more = click_on(&bench, "More");
    for _ in 0..3 {
        bench.strike(more, 0.1);
    }
    bench.0.run();
    assert!(bench.has("Raise to 7"));
}

#[test]
fn neither_a_right_click_nor_enter_skips_the_result_as_a_hand_ends() {
    let mut bench = Bench::landlord(&json!({}), 1);
    let Room { hand, table, .. } = bench.0.state_mut();
    while hand.status() != Status::Over {
        hand.step();
    }
    hand.feed(&mut **table, true);
    let right_click = Stroke::Click(PointerButton::Secondary, egui::pos2(300.0, 560.0));
    bench.strike(right_click, 0.1);
    bench.strike(Stroke::Key(Key::Enter), 0.1);
    bench.wait(2.0);
    bench.strike(right_click, 0.1);
    assert!(bench.has("See the table") && !bench.has_sent());
    bench.strike(Stroke::Key(Key::Enter), 0.1);
    assert_eq!(bench.intents(), [TableIntent::Ready(true)]);
}

#[test]
fn a_finger_that_rests_on_the_table_plays_nothing() {
    let mut bench = Bench::landlord(&json!({}), 1);
    bench.cards()[19].click();
    bench.0.run();
    let pos = egui::pos2(300.0, 200.0);
    let device_id = egui::TouchDeviceId(0);
    let id = egui::TouchId(0);
    let touch = Event::Touch { device_id, id, phase: egui::TouchPhase::Start, pos, force: None };
    let press = Stroke::Click(PointerButton::Primary, pos).event(true);
    bench.0.input_mut().events.extend([Event::PointerMoved(pos), touch, press]);
    bench.0.run_steps(15);
    assert_eq!((bench.intents(), bench.picked()), (Vec::new(), vec![19]));
}
