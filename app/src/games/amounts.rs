//! House rules that are amounts of chips, which can be typed.

use std::ops::RangeInclusive;

use egui::{Align2, Area, Frame, Id, Label, Order, Rect, RichText, Ui, vec2};
use paiyou_rules::{Chips, Data};

use super::house_rules::{HouseRule, rule_name, show_label};
use crate::look::{self, size, space};
use crate::table::{read_chips, select_all};
use crate::tr;

const FIELD_WIDTH: f32 = 88.0;

/// A number of chips that is typed, and named by the string `GAME-rule-KEY`.
pub(super) struct Amount<R> {
    pub key: &'static str,
    pub get: fn(&R) -> Chips,
    pub limits: fn(&R) -> RangeInclusive<Chips>,
    /// Given an amount within the limits, it leaves rules that can be played.
    pub set: fn(&mut R, Chips),
}

/// What is being typed in a field.
#[derive(Clone)]
struct Draft<R> {
    text: String,
    /// Each keystroke starts from these, so that the 1 of 100 moves no other amount for good.
    rules_before: R,
}

impl<R: Data> Amount<R> {
    fn set_nearest(&self, rules: &mut R, chips: Chips) {
        let (least, most) = (self.limits)(rules).into_inner();
        (self.set)(rules, chips.min(most).max(least));
    }

    /// Returns the line that states the limits, while the field has the keyboard.
    fn edit(&self, ui: &mut Ui, game: &str, rules: &mut R) -> Option<RichText> {
        let id = Id::unique(("amount", self.key));
        let name = rule_name(game, self.key);
        let fresh = || Draft { text: (self.get)(rules).to_string(), rules_before: rules.clone() };
        let mut draft = ui
            .data_mut(|data| data.remove_temp::<Option<Draft<R>>>(id))
            .flatten()
            .unwrap_or_else(fresh);
        let field = look::text_field(&mut draft.text, name.clone()).char_limit(16);
        let response = ui.add(field.desired_width(FIELD_WIDTH));
        if response.gained_focus() {
            select_all(ui.ctx(), response.id, &draft.text);
        }
        let typed = read_chips(&draft.text);
        if response.changed() {
            rules.clone_from(&draft.rules_before);
            if let Some(chips) = typed {
                self.set_nearest(rules, chips);
            }
        }
        if !look::is_being_edited(&response) {
            return None;
        }
        let limits = (self.limits)(&draft.rules_before);
        ui.data_mut(|data| data.insert_temp(id, Some(draft)));
        let least = *limits.start();
        let most = *limits.end();
        let theme = look::theme(ui.ctx());
        Some(if typed.is_some_and(|chips| limits.contains(&chips)) {
            let text = tr!("amount-limits", name = name, least = least, most = most);
            RichText::new(text).color(theme.muted)
        } else {
            let used = (self.get)(rules);
            let text = tr!("amount-refused", name = name, least = least, most = most, used = used);
            RichText::new(text).color(theme.danger)
        })
    }
}

/// A house rule of `N` amounts that go together. Each can be typed, and the usual ones clicked.
pub(super) struct Amounts<R, const N: usize> {
    pub key: &'static str,
    /// The sign between two amounts.
    pub between: &'static str,
    pub offered: &'static [[Chips; N]],
    pub amounts: [Amount<R>; N],
    /// False while they only follow from the other rules, and so go without saying.
    pub are_chosen: fn(&R) -> bool,
}

impl<R> Amounts<R, 1> {
    pub(super) const fn single(amount: Amount<R>, offered: &'static [[Chips; 1]]) -> Self {
        Amounts { key: amount.key, between: "", offered, amounts: [amount], are_chosen: |_| true }
    }
}

impl<R: Data, const N: usize> Amounts<R, N> {
    fn values(&self, rules: &R) -> [Chips; N] {
        self.amounts.each_ref().map(|amount| (amount.get)(rules))
    }

    fn words(&self, values: [Chips; N]) -> String {
        values.map(|chips| chips.to_string()).join(self.between)
    }

    /// From the last, since a small blind must not push up the big one that comes with it.
    fn choose(&self, rules: &mut R, values: [Chips; N]) {
        for (amount, chips) in self.amounts.iter().zip(values).rev() {
            amount.set_nearest(rules, chips);
        }
    }

    /// Those of the usual amounts that are within the limits.
    fn show_offered(&self, ui: &mut Ui, rules: &mut R) {
        let fits = |values: &&[Chips; N]| {
            let mut pairs = self.amounts.iter().zip(*values);
            pairs.all(|(amount, chips)| (amount.limits)(rules).contains(chips))
        };
        let choices: Vec<_> =
            self.offered.iter().filter(fits).map(|&it| (it, self.words(it))).collect();
        let mut values = self.values(rules);
        if look::segmented(ui, &mut values, choices) {
            self.choose(rules, values);
        }
    }
}

impl<R: Data + Default, const N: usize> HouseRule<R> for Amounts<R, N> {
    fn edit(&self, ui: &mut Ui, game: &str, rules: &mut R) -> bool {
        show_label(ui, rule_name(game, self.key));
        let before = rules.clone();
        let row = ui.horizontal(|ui| {
            let mut limits = None;
            for (index, amount) in self.amounts.iter().enumerate() {
                if index > 0 {
                    look::muted(ui, self.between);
                }
                limits = amount.edit(ui, game, rules).or(limits);
            }
            let fields = ui.min_rect();
            if !look::is_narrow(ui.ctx()) {
                self.show_offered(ui, rules);
            }
            (fields, limits)
        });
        if look::is_narrow(ui.ctx()) {
            self.show_offered(ui, rules);
        }
        if let (fields, Some(limits)) = row.inner {
            show_limits(ui, fields, limits);
        }
        *rules != before
    }

    fn describe(&self, game: &str, rules: &R) -> String {
        format!("{} {}", rule_name(game, self.key), self.words(self.values(rules)))
    }

    fn differs(&self, rules: &R, usual: &R) -> bool {
        (self.are_chosen)(rules) && self.values(rules) != self.values(usual)
    }

    #[cfg(test)]
    fn outcomes(&self) -> Vec<R> {
        let mut outcomes = Vec::new();
        let extremes = [[0; N], [Chips::MAX; N]];
        for &values in self.offered.iter().chain(&extremes) {
            let mut rules = R::default();
            self.choose(&mut rules, values);
            outcomes.push(rules);
        }
        outcomes
    }
}

/// It floats above the fields, so that no row moves under the pointer when it comes or goes.
fn show_limits(ui: &Ui, fields: Rect, limits: RichText) {
    let area = Area::new(Id::unique("amount-limits")).order(Order::Tooltip).interactable(false);
    let area = area.pivot(Align2::LEFT_BOTTOM).fixed_pos(fields.left_top() - vec2(0.0, space::XS));
    area.show(ui.ctx(), |ui| {
        Frame::popup(ui.style())
            .show(ui, |ui| ui.add(Label::new(limits.size(size::SMALL)).extend()))
    });
}
