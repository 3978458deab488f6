//! House rules as rows of choices, each of which sets part of a game's `Rules`.

use egui::{Align, Layout, Ui, vec2};
use paiyou_rules::Chips;

use crate::look::{self, space};
use crate::{i18n, tr};

/// A value that a house rule can have.
pub(super) trait Choice: Copy + PartialEq + 'static {
    /// The string `GAME-RULE-WORD`, if there is one, names this value by itself.
    fn word(self) -> String;

    /// What it is called beside the rule's name.
    fn name(self) -> String {
        self.word()
    }
}

impl Choice for bool {
    fn word(self) -> String {
        self.to_string()
    }

    fn name(self) -> String {
        if self { tr!("game-on") } else { tr!("game-off") }
    }
}

impl Choice for u8 {
    fn word(self) -> String {
        self.to_string()
    }
}

impl Choice for Chips {
    fn word(self) -> String {
        self.to_string()
    }
}

/// Two amounts that go together, such as the blinds.
impl Choice for (Chips, Chips) {
    fn word(self) -> String {
        format!("{}/{}", self.0, self.1)
    }
}

pub(super) const ON_OR_OFF: &[bool] = &[true, false];

/// One row of the house rules `R`, whatever the type of its choices.
pub(super) trait HouseRule<R> {
    /// Returns whether `rules` changed.
    fn edit(&self, ui: &mut Ui, game: &str, rules: &mut R) -> bool;

    /// The rule and its value, such as "Blinds 5/10".
    fn describe(&self, game: &str, rules: &R) -> String;

    /// Whether a description of `rules` should name it, where `usual` goes without saying.
    fn differs(&self, rules: &R, usual: &R) -> bool;

    /// Whether it has any bearing on a table with these rules.
    fn applies(&self, _rules: &R) -> bool {
        true
    }

    /// What each choice makes of the default rules.
    #[cfg(test)]
    fn outcomes(&self) -> Vec<R>;
}

/// A house rule that is named by the string `GAME-rule-KEY`.
pub(super) struct Choices<R, T: 'static> {
    pub key: &'static str,
    pub offered: &'static [T],
    pub get: fn(&R) -> T,
    pub set: fn(&mut R, T),
}

/// The house rule that sets one field: `field!(Rules.decks, "decks", &[1, 2])`.
macro_rules! field {
    ($rules:ident.$field:ident, $key:literal, $offered:expr) => {
        &$crate::games::house_rules::Choices {
            key: $key,
            offered: $offered,
            get: |rules: &$rules| rules.$field,
            set: |rules, value| rules.$field = value,
        }
    };
}
pub(super) use field;

pub(super) fn rule_name(game: &str, key: &str) -> String {
    i18n::text(&format!("{game}-rule-{key}"))
}

pub(super) fn show_label(ui: &mut Ui, name: String) {
    if look::is_narrow(ui.ctx()) {
        look::muted(ui, name);
        return;
    }
    let label = vec2(130.0, ui.spacing().interact_size.y);
    ui.allocate_ui_with_layout(label, Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_size(label);
        look::muted(ui, name);
    });
    ui.add_space(space::XS);
}

impl<R, T: Choice> Choices<R, T> {
    fn name(&self, game: &str) -> String {
        rule_name(game, self.key)
    }

    fn own_words(&self, game: &str, value: T) -> Option<String> {
        i18n::try_text(&format!("{game}-{}-{}", self.key, value.word()))
    }
}

impl<R: Default, T: Choice> HouseRule<R> for Choices<R, T> {
    fn edit(&self, ui: &mut Ui, game: &str, rules: &mut R) -> bool {
        show_label(ui, self.name(game));
        let name = |value: T| self.own_words(game, value).unwrap_or_else(|| value.name());
        let choices = self.offered.iter().map(|&value| (value, name(value)));
        let mut value = (self.get)(rules);
        let changed = ui.vertical(|ui| look::segmented(ui, &mut value, choices)).inner;
        if changed {
            (self.set)(rules, value);
        }
        changed
    }

    fn describe(&self, game: &str, rules: &R) -> String {
        let value = (self.get)(rules);
        self.own_words(game, value)
            .unwrap_or_else(|| format!("{} {}", self.name(game), value.name()))
    }

    fn differs(&self, one: &R, other: &R) -> bool {
        (self.get)(one) != (self.get)(other)
    }

    #[cfg(test)]
    fn outcomes(&self) -> Vec<R> {
        let outcome = |&value: &T| {
            let mut rules = R::default();
            (self.set)(&mut rules, value);
            rules
        };
        self.offered.iter().map(outcome).collect()
    }
}

/// A house rule that is shown and described only under the rules that pass a test.
pub(super) struct OnlyWhere<R: 'static>(pub fn(&R) -> bool, pub &'static dyn HouseRule<R>);

impl<R> HouseRule<R> for OnlyWhere<R> {
    fn edit(&self, ui: &mut Ui, game: &str, rules: &mut R) -> bool {
        self.1.edit(ui, game, rules)
    }

    fn describe(&self, game: &str, rules: &R) -> String {
        self.1.describe(game, rules)
    }

    fn differs(&self, rules: &R, usual: &R) -> bool {
        self.1.differs(rules, usual)
    }

    fn applies(&self, rules: &R) -> bool {
        (self.0)(rules)
    }

    #[cfg(test)]
    fn outcomes(&self) -> Vec<R> {
        self.1.outcomes()
    }
}
