use paiyou_rules::Game;
use strum::VariantNames;

use super::*;
use crate::games::listing::Listed;
use crate::games::rules_page;
use crate::i18n::{Language, set_language};
use crate::table::refusal;

fn unexplained<G: Game>() -> Vec<String> {
    let codes =
        G::Illegal::VARIANTS.iter().filter(|code| refusal::<G>(code) == tr!("table-refused"));
    codes.map(|code| format!("{}-illegal-{code}", G::ID)).collect()
}

#[test]
fn every_refusal_has_a_sentence_of_its_own() {
    assert_eq!(crate::each_game!(unexplained).concat(), [""; 0]);
}

/// The options that no house rule offers. Every choice that is offered must be playable.
fn unoffered<G: Listed>() -> Vec<String> {
    let game = find(G::ID).unwrap();
    let defaults = json!(G::Rules::default());
    let outcomes = G::HOUSE_RULES.iter().flat_map(|rule| rule.outcomes());
    let outcomes: Vec<Value> = outcomes.map(|rules| json!(rules)).collect();
    for rules in &outcomes {
        assert!(game.rehearse(rules, game.default_seats, 0).is_some(), "{rules}");
    }
    let options = defaults.as_object().unwrap().keys().cloned();
    options.filter(|option| outcomes.iter().all(|it| it[option] == defaults[option])).collect()
}

#[test]
fn every_preset_and_every_choice_can_be_played() {
    for game in all() {
        for preset in game.presets() {
            assert!(game.rehearse(&preset.rules, preset.seats, 0).is_some(), "{}", preset.name);
        }
    }
    assert_eq!(crate::each_game!(unoffered).concat(), [""; 0]);
}

#[test]
fn rules_that_cannot_be_read_are_not_described_as_the_usual_ones() {
    let game = find("doudizhu").unwrap();
    for rules in [json!({ "bidding": "auction" }), json!({ "wild_cards": true })] {
        assert_eq!(game.describe_rules(&rules), tr!("game-unknown-rules"));
    }
}

#[test]
fn house_rules_are_edited_and_described() {
    let game = find("holdem").unwrap();
    let edit = |ui: &mut egui::Ui, rules: &mut Value| {
        look::install(ui.ctx(), &Appearance::default());
        game.edit_rules(ui, rules);
    };
    let mut harness = Harness::new_ui_state(edit, json!({}));
    assert_eq!(game.describe_rules(harness.state()), "Cash table");
    for label in ["Sit-and-go", "5/10"] {
        harness.get_by_label(label).click();
        harness.run();
    }
    assert_eq!(harness.state()["big_blind"], 10);
    assert_eq!(game.describe_rules(harness.state()), "Sit-and-go · Blinds 5/10");
}

#[test]
fn moves_are_put_into_words() {
    for (game, text, words) in [
        ("doudizhu", "play As 3h RJ", "Play ♠A ♥3 big joker"),
        ("doudizhu", "play 3s 3h as plane", "Play ♠3 ♥3 Plane"),
        ("fishing", "catch 9s with 5h", "Catch ♠9 + ♥5"),
        ("holdem", "raise 40", "Raise 40"),
        ("blackjack", "decline", "No insurance"),
        ("tractor", "??", "?"),
    ] {
        assert_eq!(find(game).unwrap().describe_move(text), words);
    }
}

/// The harness fails on a missing glyph.
#[test]
fn every_rules_page_shows_with_the_same_examples_in_every_language() {
    for game in all() {
        let examples = game.rules_page.map(|page| {
            page.lines().map(|line| rules_page::split_example(line).1).collect::<Vec<_>>()
        });
        assert!(examples.iter().all(|page| *page == examples[0]), "{}", game.id);
        let cards = examples[0].concat();
        assert!(!cards.is_empty() && cards.iter().all(Option::is_some), "{}", game.id);
        for language in Language::ALL {
            set_language(language);
            let harness = Harness::new_ui(|ui| {
                look::install(ui.ctx(), &Appearance::default());
                game.edit_rules(ui, &mut Value::Null);
                game.show_rules_page(ui);
            });
            assert!(
                harness.query_all_by_label(&game.name()).next().is_some()
                    && !game.blurb().is_empty()
            );
        }
    }
}
