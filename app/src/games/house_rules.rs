//! House rules as rows of choices over their JSON.

use egui::Ui;
use serde_json::Value;

use crate::look::{self, space};
use crate::{i18n, tr};

/// An option and the values offered. Options that go together are joined by `/`, as are their
/// values. A value is JSON, or else a bare string.
///
/// It is named by the string `GAME-rule-OPTION`, and a value by `GAME-OPTION-VALUE` if there is one.
pub(super) struct HouseRule(pub &'static str, pub &'static [&'static str]);

pub(super) const ON_OR_OFF: &[&str] = &["true", "false"];

impl HouseRule {
    fn key(&self) -> String {
        self.0.replace(['_', '/'], "-")
    }

    fn name(&self, game: &str) -> String {
        i18n::text(&format!("{game}-rule-{}", self.key()))
    }

    /// Its value in `rules`, written as the offered ones are but without quotes.
    fn value_in(&self, rules: &Value) -> String {
        let parts: Vec<String> =
            self.0.split('/').map(|option| rules[option].to_string()).collect();
        parts.join("/").replace('"', "")
    }

    pub(super) fn set(&self, rules: &mut Value, value: &str) {
        for (option, part) in self.0.split('/').zip(value.split('/')) {
            rules[option] = serde_json::from_str(part).unwrap_or_else(|_| part.into());
        }
    }

    fn own_words(&self, game: &str, value: &str) -> Option<String> {
        i18n::try_text(&format!("{game}-{}-{value}", self.key()))
    }

    fn value_name(&self, game: &str, value: &str) -> String {
        match value {
            "true" => tr!("game-on"),
            "false" => tr!("game-off"),
            "T" => "10".to_owned(),
            _ => self.own_words(game, value).unwrap_or_else(|| value.chars().take(16).collect()),
        }
    }
}

/// `rules`, with the options that it leaves out filled in.
pub(super) fn with_defaults(defaults: &Value, rules: &Value) -> Value {
    let options = [defaults, rules].into_iter().filter_map(Value::as_object).flatten();
    Value::Object(options.map(|(option, value)| (option.clone(), value.clone())).collect())
}

/// Returns whether `rules` changed.
pub(super) fn edit(ui: &mut Ui, game: &str, offered: &[HouseRule], rules: &mut Value) -> bool {
    if offered.is_empty() {
        look::muted(ui, tr!("game-no-house-rules"));
    }
    let mut changed = false;
    for rule in offered {
        ui.horizontal_top(|ui| {
            let label = egui::vec2(130.0, ui.spacing().interact_size.y);
            ui.allocate_ui_with_layout(
                label,
                egui::Layout::left_to_right(egui::Align::Center),
                |ui| {
                    ui.set_min_size(label);
                    look::muted(ui, rule.name(game));
                },
            );
            ui.add_space(space::XS);
            let bare = |value: &str| value.replace('"', "");
            let mut chosen =
                rule.1.iter().copied().find(|value| bare(value) == rule.value_in(rules));
            let choices =
                rule.1.iter().map(|&value| (Some(value), rule.value_name(game, &bare(value))));
            if ui.vertical(|ui| look::segmented(ui, &mut chosen, choices)).inner
                && let Some(value) = chosen
            {
                rule.set(rules, value);
                changed = true;
            }
        });
    }
    changed
}

pub(super) fn describe(
    game: &str,
    offered: &[HouseRule],
    rules: &Value,
    defaults: &Value,
) -> String {
    let unusual = |(index, rule): &(usize, &HouseRule)| {
        *index == 0 || rule.value_in(rules) != rule.value_in(defaults)
    };
    let words = offered.iter().enumerate().filter(unusual).map(|(_, rule)| {
        let value = rule.value_in(rules);
        rule.own_words(game, &value)
            .unwrap_or_else(|| format!("{} {}", rule.name(game), rule.value_name(game, &value)))
    });
    let line = words.collect::<Vec<_>>().join(" · ");
    if line.is_empty() { tr!("game-standard-rules") } else { line }
}
