//! The shuffle lab, where a doubter can see for themselves.

mod maths;

use egui::{Color32, DragValue, Grid, Rect, RichText, Sense, Ui, ecolor::Hsva, vec2};
use num_bigint::BigUint;
use paiyou_netcode::Hash;
use paiyou_rules::{Card, Dice, Rank, Suit};

use crate::catalog::facts;
use crate::look::{self, CARD_ASPECT, space};
use crate::plot::{Plot, Series};
use crate::profile::{RANKS, Statistics};
use crate::{games, i18n, tr};

const CARDS: u8 = 52;
const MOST_RIFFLES: u32 = 12;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Shuffle,
    Mixing,
    Deals,
    MyCards,
}

pub(crate) struct Lab {
    tab: Tab,
    dice: Dice,
    by_hand: Vec<u8>,
    by_game: Vec<u8>,
    shuffles: u32,
    mixing: Vec<maths::Mixing>,
    /// Hands, cards in each, and the kitty.
    custom: [u32; 3],
}

impl Lab {
    pub(crate) fn new() -> Lab {
        let mut dice = Hash::random().map_or_else(
            |_| Dice::from_seed(crate::platform::clock::now()),
            |key| Dice::from_key(key.0),
        );
        let by_hand: Vec<u8> = (0..CARDS).collect();
        let mut by_game = by_hand.clone();
        dice.shuffle(&mut by_game);
        let mixing =
            (0..=MOST_RIFFLES).map(|riffles| maths::mixing(CARDS.into(), riffles)).collect();
        Lab { tab: Tab::Shuffle, dice, by_hand, by_game, shuffles: 0, mixing, custom: [4, 12, 4] }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, statistics: &Statistics) {
        let tabs = [
            (Tab::Shuffle, tr!("lab-shuffle")),
            (Tab::Mixing, tr!("lab-mixing")),
            (Tab::Deals, tr!("lab-deals")),
            (Tab::MyCards, tr!("lab-my-cards")),
        ];
        look::segmented(ui, &mut self.tab, tabs);
        match self.tab {
            Tab::Shuffle => self.show_shuffles(ui),
            Tab::Mixing => self.show_mixing(ui),
            Tab::Deals => self.show_deals(ui),
            Tab::MyCards => show_my_cards(ui, statistics),
        }
    }

    fn show_shuffles(&mut self, ui: &mut Ui) {
        look::muted(ui, tr!("lab-shuffle-intro"));
        ui.horizontal_wrapped(|ui| {
            let before = self.by_hand.clone();
            if look::primary_button(ui, tr!("lab-riffle")).clicked() {
                maths::riffle(&mut self.by_hand, &mut self.dice);
            }
            if look::secondary_button(ui, tr!("lab-overhand")).clicked() {
                maths::overhand(&mut self.by_hand, &mut self.dice);
            }
            if look::secondary_button(ui, tr!("lab-cut")).clicked() {
                maths::cut(&mut self.by_hand, &mut self.dice);
            }
            if self.by_hand != before {
                self.shuffles += 1;
            }
            if look::secondary_button(ui, tr!("lab-new-deck")).clicked() {
                self.by_hand = (0..CARDS).collect();
                self.shuffles = 0;
            }
            ui.label(tr!(
                "lab-by-hand",
                shuffles = self.shuffles,
                runs = maths::rising_sequences(&self.by_hand)
            ));
        });
        show_deck(ui, "by hand", &self.by_hand);
        ui.horizontal_wrapped(|ui| {
            if look::secondary_button(ui, tr!("lab-our-shuffle")).clicked() {
                self.dice.shuffle(&mut self.by_game);
            }
            ui.label(tr!("lab-by-game", runs = maths::rising_sequences(&self.by_game)));
        });
        show_deck(ui, "by game", &self.by_game);
    }

    fn show_mixing(&self, ui: &mut Ui) {
        look::muted(ui, tr!("lab-mixing-intro"));
        let plot =
            |ui: &mut Ui, title: String, decimals: usize, value: fn(&maths::Mixing) -> f64| {
                let points = (0..)
                    .zip(&self.mixing)
                    .map(|(riffles, it)| (f64::from(riffles), value(it)))
                    .collect();
                let ticks = (0..=MOST_RIFFLES)
                    .map(|riffles| (f64::from(riffles), riffles.to_string()))
                    .collect();
                Plot { title, height: 130.0, ticks, series: vec![Series::Bars(points, decimals)] }
                    .show(ui);
            };
        plot(ui, tr!("lab-bits"), 2, |mixing| mixing.bits_left);
        plot(ui, tr!("lab-distance"), 3, |mixing| mixing.distance);
    }

    fn show_deals(&mut self, ui: &mut Ui) {
        look::muted(ui, tr!("lab-deals-intro"));
        Grid::new("deals")
            .num_columns(3)
            .striped(true)
            .min_row_height(22.0)
            .spacing([space::XL, space::XS])
            .show(ui, |ui| {
                let mut row = |name: String, shape: String, count: &BigUint| {
                    ui.label(name);
                    look::muted(ui, shape);
                    ui.add(egui::Label::new(grouped(count)).wrap());
                    ui.end_row();
                };
                row(tr!("lab-lottery"), tr!("lab-lottery-shape"), &maths::choose(35, 7));
                for (game, facts) in
                    games::all().iter().filter_map(|game| Some((game, facts(game.id)?)))
                {
                    let (hands, cards, deck) = (facts.usual_deal)();
                    row(
                        game.name(),
                        format!("{hands} × {cards} + {}", deck - hands * cards),
                        &maths::deals(hands, cards, deck),
                    );
                }
            });
        ui.separator();
        ui.horizontal(|ui| {
            let fields = [
                (tr!("lab-hands"), 1..=10),
                (tr!("lab-cards"), 1..=39),
                (tr!("lab-kitty"), 0..=108),
            ];
            for (value, (name, range)) in self.custom.iter_mut().zip(fields) {
                let name = ui.label(name);
                ui.add(DragValue::new(value).range(range).speed(0.1)).labelled_by(name.id);
            }
        });
        let [hands, cards, kitty] = self.custom;
        let count = grouped(&maths::deals(hands, cards, hands * cards + kitty));
        ui.label(RichText::new(count).color(look::theme(ui.ctx()).accent));
    }
}

fn grouped(number: &BigUint) -> String {
    let digits = number.to_string();
    digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect::<Vec<_>>().join(",")
}

/// Under each card is a stripe whose colour and height are its place in a new deck.
fn show_deck(ui: &mut Ui, salt: &str, deck: &[u8]) {
    let card_width = 48.0;
    let stripe = 40.0;
    let (rect, _) = ui.allocate_exact_size(
        vec2(ui.available_width(), card_width * CARD_ASPECT + stripe + space::S),
        Sense::hover(),
    );
    let step = (rect.width() - card_width) / f32::from(CARDS - 1);
    let seconds = 0.5 * look::appearance(ui.ctx()).motion_scale();
    for (place, &number) in deck.iter().enumerate() {
        let x = ui.ctx().animate_value_with_time(
            ui.scope_id().with((salt, number)),
            place as f32,
            seconds,
        ) * step;
        let card =
            Card::new(Rank::ALL[usize::from(number % 13)], Suit::ALL[usize::from(number / 13)]);
        look::paint_card(
            ui.painter(),
            Rect::from_min_size(rect.min + vec2(x, 0.0), vec2(1.0, CARD_ASPECT) * card_width),
            card,
        );
        let share = f32::from(number) / f32::from(CARDS);
        let foot = rect.left_bottom() + vec2(x, 0.0);
        let bar =
            Rect::from_two_pos(foot, foot + vec2(step - 1.0, -stripe * (0.15 + 0.85 * share)));
        ui.painter().rect_filled(bar, 1.0, Color32::from(Hsva::new(0.8 * share, 0.75, 0.7, 1.0)));
    }
}

fn show_my_cards(ui: &mut Ui, statistics: &Statistics) {
    let total: f64 = statistics.dealt.iter().copied().map(f64::from).sum();
    if total == 0.0 {
        look::muted(ui, tr!("lab-no-cards"));
        return;
    }
    look::muted(ui, tr!("lab-my-cards-intro", count = total));
    let dealt = (0..RANKS).map(|rank| (rank as f64, statistics.dealt[rank].into())).collect();
    let names = Rank::ALL
        .map(|rank| i18n::rank_name(rank).to_owned())
        .into_iter()
        .chain([tr!("lab-jokers")]);
    let band = (0..RANKS).map(|rank| {
        let expected = statistics.expected[rank].max(0.0);
        (rank as f64, expected, 2.0 * (expected * (1.0 - expected / total)).max(0.0).sqrt())
    });
    let series = vec![Series::Bars(dealt, 0), Series::Ranges(band.collect())];
    Plot {
        title: tr!("lab-by-rank"),
        height: 280.0,
        ticks: (0..).map(f64::from).zip(names).collect(),
        series,
    }
    .show(ui);
}
